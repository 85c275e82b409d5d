//! Works out which exercise a student's file name means.

use super::Exercise;
use crate::text::{fold_name, without_accents};

/// The exercises that a file or folder name points at: by the whole name, else by words within it.
pub(crate) fn exercises_named_in<'a>(exercises: &[&'a Exercise], name: &str) -> Vec<&'a Exercise> {
    let words = name_words(name);
    // The longest run of words that spells one of the exercise's names.
    let fit = |exercise: &Exercise| {
        let spelled = |wanted: &String| {
            (0..words.len()).any(|start| {
                let mut rest = wanted.as_str();
                let mut run = words[start..].iter();
                while let Some(shorter) = run.next().and_then(|word| rest.strip_prefix(word.as_str())) {
                    rest = shorter;
                    if rest.is_empty() {
                        return true;
                    }
                }
                false
            })
        };
        exercise.names().map(fold_name).filter(spelled).max_by_key(String::len)
    };
    let fits: Vec<_> = exercises.iter().filter_map(|&exercise| Some((exercise, fit(exercise)?))).collect();
    // `sum-of-squares.py` is not also `sum`, but `knight-queens.py` is both.
    let outdone = |short: &str| fits.iter().any(|(_, long)| long.len() > short.len() && long.contains(short));
    fits.iter().filter(|(_, name)| !outdone(name)).map(|&(exercise, _)| exercise).collect()
}

/// Splits at punctuation, between letters and digits, and inside camelCase.
fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in without_accents(name).chars() {
        if previous.is_numeric() != c.is_numeric() || previous.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        previous = c;
    }
    spaced.split_whitespace().map(fold_name).collect()
}
