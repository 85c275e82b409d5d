//! What a teacher must know about the cases that were just added.

use super::scaffold::Example;
use crate::{
    course::{Course, Exercise},
    messages::{Message, message},
    verdict::Verdict,
};

pub(crate) fn about_new_cases(course: &Course, exercise: &Exercise) -> Vec<String> {
    let cautions = [
        example_in_the_way(course, exercise),
        untranslated(exercise).map(|it| it.to_string()),
    ];
    cautions.into_iter().flatten().collect()
}

/// A solution in another language has another name, so it does not replace that of `judge new`.
fn example_in_the_way(course: &Course, exercise: &Exercise) -> Option<String> {
    let solutions = course.filed_solutions(exercise);
    let mut accepted = solutions
        .iter()
        .filter(|it| it.verdict == Verdict::Accepted);
    let (first, second) = (accepted.next()?, accepted.next()?);
    let (_, content) = first.files.first()?;
    let is_example = Example::has_reference(&content.text().ok()?);
    (is_example && exercise.solver.is_none()).then(|| {
        format!(
            "the answers come from {}, which is still the example that adds up numbers; \
             if {} should give them, delete the example and run `judge bless`",
            first.path(),
            second.name
        )
    })
}

pub(crate) fn untranslated(exercise: &Exercise) -> Option<Message> {
    let mut of_cases = exercise
        .cases
        .iter()
        .map(|case| &case.settings.translations);
    let language = of_cases.find_map(|languages| languages.keys().next())?;
    Some(message!("new-case-untranslated", language))
}
