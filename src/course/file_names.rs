//! Works out which exercise a student's file name means.

use super::Exercise;
use crate::text::{fold_name, without_accents, word_spans};

/// The exercises that a file or folder name points at: by the whole name, else by words within it.
pub(crate) fn exercises_named_in<'a>(exercises: &[&'a Exercise], name: &str) -> Vec<&'a Exercise> {
    let name = without_accents(name);
    let words: Vec<_> = word_spans(&name)
        .into_iter()
        .map(|span| fold_name(&name[span]))
        .collect();
    // The longest run of words that spells one of the exercise's names.
    let fit = |exercise: &Exercise| {
        let spelled = |wanted: &String| {
            (0..words.len()).any(|start| {
                let mut rest = wanted.as_str();
                let mut run = words[start..].iter();
                while let Some(shorter) =
                    run.next().and_then(|word| rest.strip_prefix(word.as_str()))
                {
                    rest = shorter;
                    if rest.is_empty() {
                        return true;
                    }
                }
                false
            })
        };
        exercise
            .names()
            .map(fold_name)
            .filter(spelled)
            .max_by_key(String::len)
    };
    let fits: Vec<_> = exercises
        .iter()
        .filter_map(|&exercise| Some((exercise, fit(exercise)?)))
        .collect();
    // `sum-of-squares.py` is not also `sum`, but `knight-queens.py` is both.
    let outdone = |short: &str| {
        fits.iter()
            .any(|(_, long)| long.len() > short.len() && long.contains(short))
    };
    fits.iter()
        .filter(|(_, name)| !outdone(name))
        .map(|&(exercise, _)| exercise)
        .collect()
}
