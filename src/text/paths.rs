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
    let stem = name.split('.').next().unwrap_or(name);
    let stem = stem.trim_end().to_ascii_uppercase();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(port) => port.parse::<char>().is_ok_and(char::is_numeric),
        None => matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL"),
    }
}

/// A relative path with `/` between its parts on every platform.
pub(crate) fn slashed(path: &Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether `path` is `folder` or lies in it. The empty folder is the top.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    match path.strip_prefix(folder) {
        Some(rest) => folder.is_empty() || rest.is_empty() || rest.starts_with('/'),
        None => false,
    }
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
        for name in ["nul", "Aux.py", "con .tar.gz", "COM1", "lpt¹.txt"] {
            assert!(is_windows_device(name), "{name}");
        }
        for name in ["", "com", "com10", "comma", "null.py", "a.nul"] {
            assert!(!is_windows_device(name), "{name}");
        }
    }
}
