//! Relative paths as text, with `/` between their parts on every system. The top folder is "".

pub(super) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

/// `a/b` for `a/b/c`.
pub(super) fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// `a` for `a/b/c`.
pub(super) fn first_part(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}
