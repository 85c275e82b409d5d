//! Folder names that every system accepts, and that a course will find again.

use anyhow::{Result, bail};

use super::{EXPECTED, INPUT, SETTINGS};
use crate::{
    messages::{Message, message},
    text::{inert, is_junk, is_unfit_for_names, is_windows_device},
};

const LONGEST_PART: usize = 100;

/// Checks a path such as `week-3/bowling`, and gives it back with `/` between its parts.
pub(crate) fn safe_path(name: &str) -> Result<String> {
    let path = name.replace('\\', "/");
    let path = path.strip_suffix('/').unwrap_or(&path);
    if let Some(problem) = path.split('/').find_map(problem_with) {
        bail!(message!("name-is-unfit", name = inert(name), problem));
    }
    Ok(path.to_owned())
}

fn problem_with(part: &str) -> Option<Message> {
    if let Some(unfit) = part.matches(is_unfit_for_names).next() {
        return Some(message!("name-holds", sign = inert(unfit)));
    }
    let problem = if part.is_empty() {
        message!("name-is-empty")
    } else if part == ".." {
        message!("name-leads-out")
    } else if is_junk(part) {
        message!("name-is-junk")
    } else if part.ends_with(['.', ' ']) || part.starts_with(' ') {
        message!("name-has-outer-dots")
    } else if is_windows_device(part) {
        message!("name-is-a-device")
    } else if [INPUT, EXPECTED, SETTINGS].contains(&part.to_lowercase().as_str()) {
        message!("name-is-a-file")
    } else if part.len() > LONGEST_PART {
        message!("name-is-long", most = LONGEST_PART)
    } else {
        return None;
    };
    Some(problem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_pass() {
        for (typed, path) in [
            ("week-3\\één/", "week-3/één"),
            ("big 1.5", "big 1.5"),
            ("comma", "comma"),
        ] {
            assert_eq!(safe_path(typed).unwrap(), path);
        }
    }

    #[test]
    fn names_that_escape_hide_or_break_elsewhere_are_refused() {
        let names = "|..|a/../b|/a|a//b|C:\\a|.git|a~|venv|a.|a |nul|COM1.txt|a?|a\nb|a/Input.txt";
        for name in names.split('|') {
            assert!(safe_path(name).is_err(), "{name:?}");
        }
    }
}
