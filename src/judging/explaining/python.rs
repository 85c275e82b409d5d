//! Runs a few failed cases of a Python program again, to see what it did.

use std::io;

use crate::{
    course::{Case, Exercise, Test},
    explain::python::{Question, add_findings, drop_outdone_hints, questions},
    judging::{Prepared, Request, Session, build::COMPILER_LIMITS, prepared::External},
    language::Support,
    process::{Launch, Runner},
    round::Wording,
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
    let Prepared::External(external) = program else {
        return;
    };
    let main = program
        .main_file()
        .filter(|_| external.has(Support::Python));
    let Some(Ok(source)) = main.map(clean) else {
        return;
    };
    let is_calls = |position: usize| exercise.cases[position].settings.test == Test::Calls;
    let mut session = Session::new(program);
    for question in questions(results, is_calls) {
        external.compile_explaining_modules();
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
    drop_outdone_hints(results);
}

fn run_again(session: &mut Session, case: &Case, question: &Question) -> io::Result<Facts> {
    let given = case.given()?;
    session.serve(Request {
        question: Some(question),
        ..Request::of(&case.settings, &given)
    })
}

impl External<'_> {
    /// Has Python keep our own modules compiled, which shortens each second run.
    /// That takes writing, so it is done outside the sandbox. No code of a student's runs.
    fn compile_explaining_modules(&self) {
        const SCRIPT: &str = "import sys; sys.dont_write_bytecode = False; \
            sys.path[0] = sys.argv[1]; import judge_explain";
        self.python.compiled.call_once(|| {
            let command = vec![
                self.toolchain.program.clone().into(),
                "-c".into(),
                SCRIPT.into(),
                self.python.folder().into(),
            ];
            let launch = Launch {
                sandbox: None,
                ..self.launch(command, COMPILER_LIMITS)
            };
            if let Ok(mut runner) = Runner::start(&launch) {
                _ = runner.run(&[], b"", &|| self.is_cancelled());
            }
        });
    }
}
