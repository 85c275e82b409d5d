//! What a teacher must know about the cases that were just added.

use super::scaffold::Example;
use crate::{
    course::{Course, Exercise},
    verdict::Verdict,
};

pub(crate) fn about_new_cases(course: &Course, exercise: &Exercise) -> Vec<String> {
    let cautions = [example_in_the_way(course, exercise), untranslated(exercise)];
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

fn untranslated(exercise: &Exercise) -> Option<String> {
    let mut of_cases = exercise
        .cases
        .iter()
        .map(|case| &case.settings.translations);
    let language = of_cases.find_map(|languages| languages.keys().next())?;
    Some(format!(
        "a new case has no translation, so a program that is written for one may fail it; \
         give the case an input.{language}.txt and an expected.{language}.txt"
    ))
}
