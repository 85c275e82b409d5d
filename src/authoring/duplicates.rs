//! Recognises the same input, whatever its line ends and trailing spaces.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{
    course::{Course, Exercise, Settings},
    judging::parallel,
};

/// Equal for cases that a program cannot tell apart, so their data files count too.
pub(super) fn input_hash(input: &str, settings: &Settings) -> u64 {
    let mut hasher = DefaultHasher::new();
    input
        .trim_ascii_end()
        .lines()
        .for_each(|line| line.trim_ascii_end().hash(&mut hasher));
    settings
        .data
        .iter()
        .for_each(|(_, content)| content.label().hash(&mut hasher));
    hasher.finish()
}

/// The name of a case, with or without an answer, that has this input.
pub(crate) fn case_with<'a>(
    course: &'a Course,
    exercise: &'a Exercise,
    input: &str,
    settings: &Settings,
) -> std::io::Result<Option<&'a str>> {
    let wanted = input_hash(input, settings);
    let answered = exercise
        .cases
        .iter()
        .map(|case| (&case.name, &case.input, &case.settings));
    let unanswered = course
        .unanswered
        .iter()
        .filter(|case| case.exercise == exercise.id);
    for (name, input, settings) in
        answered.chain(unanswered.map(|case| (&case.name, &case.input, &case.settings)))
    {
        if input_hash(&input.text()?, settings) == wanted {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// Each case that repeats an earlier one, after the name of that one. Unreadable cases are left out.
pub(super) fn repeats(exercise: &Exercise, jobs: usize) -> Vec<(&str, &str)> {
    let hashes = parallel::map(
        &exercise.cases,
        jobs,
        || (),
        |(), _, case| {
            case.input
                .text()
                .ok()
                .map(|input| input_hash(&input, &case.settings))
        },
    );
    let mut first = std::collections::HashMap::new();
    // A harder subtask rightly repeats the cases of an easier one.
    let pairs = exercise
        .cases
        .iter()
        .zip(hashes)
        .filter_map(|(case, hash)| {
            let earlier = *first
                .entry((hash?, &case.settings.all_or_nothing))
                .or_insert(case);
            (!std::ptr::eq(earlier, case)).then_some((&*earlier.name, &*case.name))
        });
    pairs.collect()
}
