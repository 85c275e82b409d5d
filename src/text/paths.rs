//! File names as systems restrict them, and relative paths with `/` between their parts.

use std::path::Path;

use super::is_unsafe;

/// Files and folders that editors and operating systems leave behind.
pub(crate) fn is_junk(name: &str) -> bool {
    const JUNK: [&str; 6] = [
        "__MACOSX",
        "__pycache__",
        "node_modules",
        "venv",
        "Thumbs.db",
        "desktop.ini",
    ];
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || JUNK.iter().any(|junk| junk.eq_ignore_ascii_case(name))
}

/// Whether some system refuses this character in a file's name, or it could not be shown.
pub(crate) fn is_unfit_for_names(c: char) -> bool {
    is_unsafe(c) || r#"<>:"/\|?*"#.contains(c)
}

/// Whether Windows takes a file of this name for a device, whatever its extension.
pub(crate) fn is_windows_device(name: &str) -> bool {
    let stem = name
        .split('.')
        .next()
        .unwrap_or(name)
        .trim_end()
        .to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    port.is_some_and(|number| number.parse().is_ok_and(char::is_numeric))
        || ["CON", "PRN", "AUX", "NUL"].contains(&&*stem)
}

/// A relative path with `/` between its parts on every platform.
pub(crate) fn slashed(path: &Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether `path` is `folder` or lies in it. The empty folder is the top.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty()
        || path
            .strip_prefix(folder)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// `bowling` for `week-3/bowling`.
pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_known_by_its_stem() {
        assert!(
            ["nul", "Aux.py", "con .tar.gz", "COM1", "lpt¹.txt"]
                .into_iter()
                .all(is_windows_device)
        );
        assert!(
            !["", "com", "com10", "comma", "null.py", "a.nul"]
                .into_iter()
                .any(is_windows_device)
        );
    }
}
