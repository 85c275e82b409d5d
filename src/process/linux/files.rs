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

use crate::process::{Grants, level::ABI_WITH_SCOPES};

/// Before this ABI, Landlock lets no file move to another folder.
pub(super) const ABI_WITH_MOVES: u32 = 2;
/// Before this ABI, Landlock lets a file be truncated that may not be written.
pub(super) const ABI_WITH_TRUNCATION: u32 = 3;
const ABI_WITH_NETWORK: u32 = 4;
const NEWEST_ABI_TESTED: u32 = 7;

const DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];
const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const FOLDERS_IN_A_PREFIX: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];
const OTHER_SYSTEM_PATHS: [&str; 6] = [
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/ssl/openssl.cnf",
    "/etc/mime.types",
];
/// Distributions keep parts of toolchains in /etc, under names that start with these.
const TOOLCHAINS_IN_ETC: [&str; 4] = ["java", "python", "perl", "crypto-policies"];

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(system_paths);

/// Programs and libraries. Not all of /usr, /etc or /opt, where people keep courses and secrets.
fn system_paths() -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for prefix in PREFIXES {
        for folder in FOLDERS_IN_A_PREFIX {
            paths.push(Path::new(prefix).join(folder));
        }
    }
    paths.extend(OTHER_SYSTEM_PATHS.map(PathBuf::from));
    for entry in entries(Path::new("/etc")) {
        if is_toolchain(&entry.file_name().to_string_lossy()) {
            paths.push(entry.path());
        }
    }
    real_paths(&paths)
}

fn is_toolchain(name: &str) -> bool {
    TOOLCHAINS_IN_ETC
        .iter()
        .any(|start| name.starts_with(start))
}

/// What can be listed of a folder.
fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Follows links, and leaves out what does not exist.
fn real_paths(paths: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    paths.iter().flat_map(fs::canonicalize).collect()
}

/// The kernel's ABI, or a lower one from `JUDGE_LANDLOCK_ABI`. 0 means no Landlock.
pub(super) fn landlock_abi() -> u32 {
    let abi = kernel_abi().min(NEWEST_ABI_TESTED);
    if let Ok(text) = std::env::var("JUDGE_LANDLOCK_ABI")
        && let Ok(wanted) = text.parse()
    {
        return abi.min(wanted);
    }
    abi
}

fn kernel_abi() -> u32 {
    const ONLY_ASK_VERSION: u32 = 1;
    let call = libc::SYS_landlock_create_ruleset;
    // SAFETY: with this flag, the call reads no memory and makes no ruleset.
    let version = unsafe { libc::syscall(call, 0_usize, 0_usize, ONLY_ASK_VERSION) };
    u32::try_from(version).unwrap_or(0)
}

/// The real paths to grant, with the secrets cut out.
pub(super) fn readable(grants: &Grants) -> Vec<PathBuf> {
    let secrets = real_paths(&grants.secret);
    let mut wanted = SYSTEM.clone();
    wanted.extend(real_paths(&grants.readable));

    let mut granted = Vec::new();
    for path in wanted {
        grant_around(path, &secrets, &mut granted);
    }
    granted.sort();
    granted.dedup();
    granted
}

/// Landlock cannot deny a part of a granted folder, so grant the secret's neighbours instead.
fn grant_around(path: PathBuf, secrets: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if secrets.contains(&path) {
        return;
    }
    let holds_a_secret = secrets.iter().any(|secret| secret.starts_with(&path));
    if !holds_a_secret {
        granted.push(path);
        return;
    }
    for entry in entries(&path) {
        // A link could lead to the secret.
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            grant_around(entry.path(), secrets, granted);
        }
    }
}

/// From here on, this process can read only `readable` and change only `scratch`.
pub(super) fn restrict(readable: &[OsString], scratch: &Path, level: u32) -> io::Result<()> {
    match apply_ruleset(readable, scratch, level) {
        Ok(RulesetStatus::NotEnforced) => Err(io::Error::other("Landlock is not enforced")),
        Ok(_) => Ok(()),
        Err(error) => Err(io::Error::other(format!("Landlock failed: {error}"))),
    }
}

fn apply_ruleset(
    readable: &[OsString],
    scratch: &Path,
    level: u32,
) -> Result<RulesetStatus, RulesetError> {
    let abi = ABI::from(level as i32);
    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
    if level >= ABI_WITH_NETWORK {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if level >= ABI_WITH_SCOPES {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }

    let on_devices = AccessFs::ReadFile | AccessFs::WriteFile;
    let make_special_files = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock;
    let in_scratch = AccessFs::from_all(abi) & !make_special_files;
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(DEVICES, on_devices))?
        .add_rules(path_beneath_rules([scratch], in_scratch))?
        .restrict_self()?;
    Ok(status.ruleset)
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
        let inside = |name| root.path().join(name);
        std::os::unix::fs::symlink(inside("share/course"), inside("share/link")).unwrap();
        let mut granted = Vec::new();
        grant_around(root.path().into(), &[inside("share/course")], &mut granted);
        granted.sort();
        assert_eq!(granted, [inside("lib"), inside("share/tool")]);
    }
}
