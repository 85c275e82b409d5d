//! Runs a few failed cases of a Python program again, to see what it did.

use std::io;

use crate::{
    course::{Case, Exercise, Test},
    explain::python::{Question, add_findings, questions, share_findings},
    judging::{Prepared, Request, Session, prepared::Form, translations::Wording},
    language::Support,
    text::clean,
    verdict::{CaseResult, Facts},
};

pub(super) fn explain(
    exercise: &Exercise,
    program: &Prepared,
    wording: &Wording,
    results: &mut [CaseResult],
) {
    // With a driver, the lines that run are the teacher's too.
    if exercise.has_driver() {
        return;
    }
    let Some(source) = main_source(program) else {
        return;
    };
    let is_calls = |position: usize| exercise.cases[position].settings.test == Test::Calls;
    let mut session = Session::new(program);
    for question in questions(results, is_calls) {
        let case = wording.translate(&exercise.cases[question.case]);
        let Ok(facts) = run_again(&mut session, &case, &question) else {
            return;
        };
        add_findings(
            &mut results[question.case],
            &question,
            &facts.stdout,
            &source,
        );
    }
    share_findings(results);
}

/// The text of the main file. `None` for anything but Python files.
fn main_source(program: &Prepared) -> Option<String> {
    let Prepared::External(external) = program else {
        return None;
    };
    if !external.has(Support::Python) {
        return None;
    }
    let Form::Files { program, .. } = &external.form else {
        return None;
    };
    let (_, bytes) = program
        .files
        .iter()
        .find(|(name, _)| *name == program.main)?;
    clean(bytes).ok()
}

fn run_again(session: &mut Session, case: &Case, question: &Question) -> io::Result<Facts> {
    let given = case.given()?;
    session.serve(Request {
        question: Some(question),
        ..Request::of(&case.settings, &given)
    })
}
