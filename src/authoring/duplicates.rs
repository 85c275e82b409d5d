//! Recognises the same input, whatever its line ends and trailing spaces.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

use crate::{
    course::{Content, Course, Exercise, Extras, Given, Settings, Test},
    judging::parallel,
};

/// The names of two cases with the same input.
pub(super) struct Repeat<'a> {
    pub(super) first: &'a str,
    pub(super) again: &'a str,
}

/// The name of a case, with or without an answer, that has this input.
pub(crate) fn case_with<'a>(
    course: &'a Course,
    exercise: &'a Exercise,
    input: &str,
    settings: &Settings,
) -> io::Result<Option<&'a str>> {
    let wanted = input_hash(&exercise.usual_form(input), settings);
    for case in &exercise.cases {
        if case_hash(exercise, &case.input, &case.extras, &case.settings)? == wanted {
            return Ok(Some(&case.name));
        }
    }
    for case in &course.unanswered {
        if case.exercise == exercise.id
            && case_hash(exercise, &case.input, &case.extras, &case.settings)? == wanted
        {
            return Ok(Some(&case.name));
        }
    }
    Ok(None)
}

/// Each case that repeats an earlier one. Unreadable cases are left out.
pub(super) fn repeats(exercise: &Exercise, jobs: usize) -> Vec<Repeat<'_>> {
    let hashes = parallel::each(&exercise.cases, jobs, |case| {
        case_hash(exercise, &case.input, &case.extras, &case.settings)
    });
    let mut first_with = HashMap::<_, &str>::new();
    let mut repeats = Vec::new();
    for (case, hash) in exercise.cases.iter().zip(hashes) {
        let Ok(hash) = hash else { continue };
        // A harder subtask rightly repeats the cases of an easier one.
        let subtask = &case.settings.all_or_nothing;
        match first_with.entry((hash, subtask)) {
            Entry::Occupied(first) => repeats.push(Repeat {
                first: first.get(),
                again: &case.name,
            }),
            Entry::Vacant(place) => {
                place.insert(&case.name);
            }
        }
    }
    repeats
}

fn case_hash(
    exercise: &Exercise,
    input: &Content,
    extras: &Extras,
    settings: &Settings,
) -> io::Result<u64> {
    let Given { input, stdin } = extras.given(input, settings)?;
    let mut input = exercise.usual_form(&input);
    if let Some(stdin) = stdin.filter(|_| settings.test == Test::Calls) {
        input += &String::from_utf8_lossy(&stdin);
    }
    Ok(input_hash(&input, settings))
}

/// Equal for cases that a program cannot tell apart, so their arguments and data count too.
fn input_hash(input: &str, settings: &Settings) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in input.trim_ascii_end().lines() {
        line.trim_ascii_end().hash(&mut hasher);
    }
    if settings.exact_input {
        input.hash(&mut hasher);
    }
    settings.arguments.hash(&mut hasher);
    for (_, content) in settings.data.iter() {
        content.label().hash(&mut hasher);
    }
    hasher.finish()
}
