//! Names for feedback pages that every file system takes and keeps apart.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::text::{excerpt, is_windows_device, without_accents};

const LONGEST_STEM: usize = 80;

/// One path for each name. They need no escaping in a link.
pub(super) fn feedback_paths<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut paths = Vec::new();
    for name in names {
        let stem = stem(name);
        let mut unique = stem.clone();
        let mut number = 1;
        while !taken.insert(as_a_file_system_sees_it(&unique)) {
            number += 1;
            unique = format!("{stem}_{number}");
        }
        paths.push(format!("feedback/{unique}.html"));
    }
    paths
}

/// Equal for two names that some file system takes for one.
fn as_a_file_system_sees_it(name: &str) -> String {
    without_accents(name).to_lowercase().to_uppercase()
}

fn stem(name: &str) -> String {
    let name: String = name.nfkc().collect();
    let words: Vec<_> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    match excerpt(&words.join("-"), LONGEST_STEM) {
        "" => "student".to_owned(),
        stem if is_windows_device(stem) => format!("{stem}_"),
        stem => stem.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gets_a_legal_file_of_its_own() {
        let long = "é".repeat(300);
        let names = [
            "Zoë A.",
            "zoe\u{308} a",
            "Zoë A 2",
            "../<b>:x?",
            "nul",
            "COM¹",
            "***",
            "",
            "李 明",
            &long,
        ];
        let cut = "é".repeat(40);
        let stems = [
            "Zoë-A",
            "zoë-a_2",
            "Zoë-A-2",
            "b-x",
            "nul_",
            "COM1_",
            "student",
            "student_2",
            "李-明",
            &cut,
        ];
        assert_eq!(
            feedback_paths(names.into_iter()),
            stems.map(|stem| format!("feedback/{stem}.html"))
        );
    }
}
