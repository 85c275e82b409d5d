//! What the name of a file or folder says by itself, whatever the course.

use std::ops::Range;

use crate::{
    language::{extension, stem},
    process::RESERVES_DEVICE_NAMES,
    text::{fold_name, is_unfit_for_names, is_windows_device, word_spans},
};

pub(super) const GRADESCOPE_LIST: &str = "submission_metadata.yml";

const MOST_WORDS_IN_A_RUN: usize = 8;
const MOST_DIGITS_IN_A_COPY_NUMBER: usize = 2;
const MOST_LETTERS_IN_A_CLASS: usize = 4;
const MOST_BYTES_IN_A_NAME: usize = 120;

/// Every stretch of a few whole words.
pub(crate) fn word_runs(name: &str) -> Vec<Range<usize>> {
    let words = word_spans(name);
    let mut runs = Vec::new();
    for (index, first) in words.iter().enumerate() {
        for last in words[index..].iter().take(MOST_WORDS_IN_A_RUN) {
            runs.push(first.start..last.end);
        }
    }
    runs
}

/// A file's stem, and its extension with the dot.
pub(super) fn split_extension(name: &str) -> (&str, &str) {
    let start = if name.contains('/') { name } else { stem(name) };
    (start, name.strip_prefix(start).unwrap_or_default())
}

/// A name that is taken apart into the original's name and a copy number.
#[derive(Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub(super) original: &'a str,
    pub(super) number: u64,
}

impl<'a> Numbered<'a> {
    /// A name that is no copy.
    pub(super) fn zero(original: &'a str) -> Self {
        Self {
            original,
            number: 0,
        }
    }

    /// `knight (2)`, as browsers and file managers number a copy.
    pub(super) fn in_brackets(name: &'a str) -> Option<Self> {
        let (original, digits) = name.strip_suffix(')')?.rsplit_once('(')?;
        Self::new(original.trim_end(), digits)
    }

    /// `knight-2`, which is a copy only if something else says so.
    pub(super) fn after_dash(name: &'a str) -> Option<Self> {
        let (original, digits) = name.rsplit_once('-')?;
        Self::new(original, digits)
    }

    fn new(original: &'a str, digits: &str) -> Option<Self> {
        if original.is_empty() || digits.len() > MOST_DIGITS_IN_A_COPY_NUMBER {
            return None;
        }
        let number = digits.parse().ok()?;
        Some(Self { original, number })
    }
}

/// `Week 3` becomes `week`.
pub(super) fn fold_without_number(name: &str) -> String {
    let folded = fold_name(name);
    folded
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_owned()
}

pub(crate) fn is_for_late_work(folder: &str) -> bool {
    ["late", "telaat"].contains(&fold_name(folder).as_str())
}

pub(super) fn lies_in_late_folder(folders: &[String]) -> bool {
    folders.iter().any(|folder| is_for_late_work(folder))
}

/// Such as `5B`, `6WEWI` or `Klas 2`.
pub(super) fn is_class(name: &str) -> bool {
    let folded = fold_name(name);
    let after_word = folded.strip_prefix("class").or(folded.strip_prefix("klas"));
    let [b'1'..=b'9', letters @ ..] = after_word.unwrap_or(&folded).as_bytes() else {
        return false;
    };
    let is_mere_digit = after_word.is_none() && letters.is_empty();
    !is_mere_digit
        && letters.len() <= MOST_LETTERS_IN_A_CLASS
        && letters.iter().all(u8::is_ascii_lowercase)
}

/// The folded name of the outermost of these folders that is a class's.
pub(crate) fn class_among(folders: &[String]) -> Option<String> {
    let class = folders.iter().find(|folder| is_class(folder))?;
    Some(fold_name(class))
}

/// A list or a read-me, which is nobody's work when it lies beside the submissions.
pub(super) fn is_paperwork(name: &str) -> bool {
    const EXTENSIONS: [&str; 6] = ["csv", "xlsx", "ods", "md", "json", "toml"];
    const STEMS: [&str; 4] = ["readme", "leesmij", "license", "roster"];
    EXTENSIONS.contains(&extension(name).as_str())
        || ["index.html", GRADESCOPE_LIST].contains(&name)
        || STEMS.contains(&fold_name(stem(name)).as_str())
}

/// How many folders all these files lie in together.
pub(super) fn shared_folders<'a>(paths: impl IntoIterator<Item = &'a [String]>) -> usize {
    let mut shared: Option<&[String]> = None;
    for path in paths {
        let Some((_name, folders)) = path.split_last() else {
            continue;
        };
        let so_far = shared.unwrap_or(folders);
        let equal = so_far.iter().zip(folders).take_while(|(a, b)| a == b);
        shared = Some(&so_far[..equal.count()]);
    }
    shared.unwrap_or_default().len()
}

/// A name that every file system takes.
pub(super) fn portable(name: &str) -> String {
    let replaced = name.replace(is_unfit_for_names, "_");
    let trimmed = replaced.trim_end_matches(['.', ' ']);
    // A long name loses its start, since the extension matters most.
    let excess = trimmed.len().saturating_sub(MOST_BYTES_IN_A_NAME);
    let safe = &trimmed[trimmed.ceil_char_boundary(excess)..];
    // Only Windows reserves these, and elsewhere `import aux` must keep working.
    let is_device = RESERVES_DEVICE_NAMES && is_windows_device(safe);
    // A compiler would take `-o.c` or `@x.c` for an option.
    if is_device || safe.is_empty() || safe.starts_with(['.', '-', '@']) {
        format!("_{safe}")
    } else {
        safe.to_owned()
    }
}
