//! Names for feedback pages and zips that every file system takes and keeps apart.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::{
    class::moodle::Assignment,
    text::{excerpt, is_windows_device, without_accents},
};

const LONGEST_STEM: usize = 80;

/// One path for each name. They need no escaping in a link.
pub(super) fn feedback_paths<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut paths = Vec::new();
    for name in names {
        paths.push(format!("feedback/{}.html", unique_stem(name, &mut taken)));
    }
    paths
}

/// The first is `feedback.zip`, and the others are named after their exercises.
pub(super) fn zip_names(assignments: &[&Assignment]) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for assignment in assignments {
        let mut words = vec!["feedback"];
        if !names.is_empty() {
            words.extend(assignment.exercises.iter().map(String::as_str));
        }
        names.push(format!("{}.zip", unique_stem(&words.join(" "), &mut taken)));
    }
    names
}

fn unique_stem(name: &str, taken: &mut HashSet<String>) -> String {
    let stem = stem(name);
    let mut unique = stem.clone();
    let mut number = 1;
    while !taken.insert(as_a_file_system_sees_it(&unique)) {
        number += 1;
        unique = format!("{stem}_{number}");
    }
    unique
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
