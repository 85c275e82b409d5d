//! The environment variables that every program starts with.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};
const FIXED: [(&str, &str); 5] = [
    ("LANG", LOCALE),
    ("LC_ALL", LOCALE),
    ("TZ", "UTC"),
    ("TERM", "dumb"),
    ("USER", "student"),
];
const SET_TO_SCRATCH: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];
/// Programs do not start without the first few; linkers need the rest.
const INHERITED_ON_WINDOWS: [&str; 8] = [
    "SystemRoot",
    "SystemDrive",
    "ComSpec",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles(x86)",
    "LIB",
    "INCLUDE",
];
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// The same on every machine, so that no locale or time zone changes a verdict.
pub(super) fn base_environment(scratch: &Path) -> Vec<(OsString, OsString)> {
    let mut variables = Vec::new();
    for (name, value) in FIXED {
        variables.push((name.into(), value.into()));
    }
    for name in SET_TO_SCRATCH {
        variables.push((name.into(), scratch.into()));
    }
    if cfg!(windows) {
        for name in INHERITED_ON_WINDOWS {
            if let Some(value) = std::env::var_os(name) {
                variables.push((name.into(), value));
            }
        }
    }
    variables
}

/// Where a program looks for the commands that it starts.
pub(crate) fn system_path() -> Vec<PathBuf> {
    SYSTEM_PATH.map(PathBuf::from).into()
}
