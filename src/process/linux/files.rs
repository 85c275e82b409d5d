//! Which files a sandboxed program can reach, enforced by Landlock.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};

use crate::process::Grants;

const NEWEST_ABI_TESTED: u32 = 7;
const DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];

/// Programs and libraries. Not all of /usr, /etc or /opt, where people keep courses and secrets.
static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let parts = [
        "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
    ];
    let installed = ["/", "/usr", "/usr/local"]
        .into_iter()
        .flat_map(|prefix| parts.map(|part| Path::new(prefix).join(part)));
    let others = [
        "/nix/store",
        "/etc/ld.so.cache",
        "/etc/ld.so.conf",
        "/etc/ld.so.conf.d",
        "/etc/ssl/openssl.cnf",
        "/etc/mime.types",
    ];
    // Distributions keep parts of these toolchains in /etc.
    let is_toolchain = |name: &str| {
        ["java", "python", "perl", "crypto-policies"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let configured = fs::read_dir("/etc").into_iter().flatten().flatten();
    let configured = configured
        .filter(|entry| is_toolchain(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path());
    installed
        .chain(others.map(PathBuf::from))
        .chain(configured)
        .filter_map(|path| path.canonicalize().ok())
        .collect()
});

/// The kernel's ABI, or a lower one from `JUDGE_LANDLOCK_ABI`. 0 means no Landlock.
pub(super) fn landlock_abi() -> u32 {
    // SAFETY: with flag 1 this call only returns the version.
    let kernel =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1_u32) };
    let held = std::env::var("JUDGE_LANDLOCK_ABI")
        .ok()
        .and_then(|abi| abi.parse().ok())
        .unwrap_or(u32::MAX);
    u32::try_from(kernel)
        .unwrap_or(0)
        .min(held)
        .min(NEWEST_ABI_TESTED)
}

/// The real paths to grant, with the secrets cut out.
pub(super) fn readable(grants: &Grants) -> Vec<PathBuf> {
    let real = |paths: &[OsString]| {
        paths
            .iter()
            .filter_map(|path| fs::canonicalize(path).ok())
            .collect::<Vec<_>>()
    };
    let secret = real(&grants.secret);
    let mut granted = Vec::new();
    for path in SYSTEM.iter().cloned().chain(real(&grants.readable)) {
        grant_around(path, &secret, &mut granted);
    }
    granted.sort();
    granted.dedup();
    granted
}

/// Landlock cannot deny a part of a granted folder, so grant the secret's neighbours instead.
fn grant_around(path: PathBuf, secret: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if !secret.iter().any(|secret| secret.starts_with(&path)) {
        granted.push(path);
    } else if !secret.contains(&path) {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                grant_around(entry.path(), secret, granted);
            }
        }
    }
}

pub(super) fn restrict(readable: &[OsString], scratch: &Path, level: u32) -> io::Result<()> {
    let abi = ABI::from(level as i32);
    let restrict = || -> Result<RulesetStatus, RulesetError> {
        let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
        if level >= 4 {
            ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
        }
        if level >= 6 {
            ruleset = ruleset.scope(Scope::from_all(abi))?;
        }
        let in_scratch = AccessFs::from_all(abi)
            & !(AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock);
        let status = ruleset
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(
                DEVICES,
                AccessFs::ReadFile | AccessFs::WriteFile,
            ))?
            .add_rules(path_beneath_rules([scratch], in_scratch))?
            .restrict_self()?;
        Ok(status.ruleset)
    };
    match restrict().map_err(|error| io::Error::other(format!("Landlock failed: {error}")))? {
        RulesetStatus::NotEnforced => Err(io::Error::other("Landlock is not enforced")),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grant_never_takes_in_a_secret() {
        let root = crate::process::Scratch::new().unwrap();
        for file in ["lib/a", "share/tool/b", "share/course/cases/c"] {
            root.write(file, b"").unwrap();
        }
        let at = |name| root.path().join(name);
        std::os::unix::fs::symlink(at("share/course"), at("share/link")).unwrap();
        let mut granted = Vec::new();
        grant_around(root.path().into(), &[at("share/course")], &mut granted);
        granted.sort();
        assert_eq!(granted, [at("lib"), at("share/tool")]);
    }
}
