//! Runs a program once on what the student types, and explains a bad ending.

use std::{io, slice, sync::Arc, time::Duration};

use askama::Template;

use super::{
    check::{compile_error, explain_failures, html, unrun},
    host::Host,
    python::{Program, reason_of},
    wire::{Answer, TryOrder},
};
use crate::{
    case::{Case, Content, Extras, Prompts, Settings},
    code::CodeRules,
    messages::Lang,
    practice::Task,
    present::failed_case::FailedCase,
    round::{Ruling, Scheme, Trial, Wording},
    text::{inert, inert_lines, units::Seconds},
    verdict::{Facts, ProgramResult, Verdict},
};

const UNNAMED: &str = "program.py";
const LEAST_TIME: Duration = Duration::from_secs(5);

pub(super) async fn try_out(order: TryOrder, host: Host) -> io::Result<Answer> {
    let name = order.task.as_ref().map_or(UNNAMED, |task| &task.file_name);
    let program = Program::new(name, &order.source, host);
    let settings = settings(order.task.as_ref(), order.seed)?;
    let typed = program.run_on_typed_input(&settings).await?;
    let scheme = Scheme {
        id: name,
        cases: &[],
        points: 0.0,
        zero_for_one_answer: false,
        code: &CodeRules::default(),
    };
    let shown = |result: ProgramResult| html(&result.into(), order.lang);
    let mut stderr = String::new();
    let html = match typed.facts {
        Err(lack) => shown(unrun(
            scheme,
            &program,
            Verdict::JudgeError,
            reason_of(lack),
        ))?,
        Ok(facts) if facts.succeeded() => {
            stderr = inert_lines(&String::from_utf8_lossy(&facts.stderr));
            String::new()
        }
        Ok(facts) => match compile_error(scheme, &program).await {
            Some(result) => shown(result)?,
            None => {
                let case = typed_case(name, &typed.input, settings);
                bad_ending(&case, &program, facts, order.lang).await?
            }
        },
    };
    Ok(Answer::Tried { html, stderr })
}

/// The program finds the first case's arguments and data. Each run has the same seed, so that it
/// can be run again with one more answer.
fn settings(task: Option<&Task>, seed: u32) -> io::Result<Settings> {
    let mut settings = Settings {
        prompts: Prompts::Keep,
        random_seed: Some(seed.into()),
        time: Seconds(LEAST_TIME),
        ..Settings::default()
    };
    if let Some(task) = task
        && let Some(first) = task.unpack()?.first()
    {
        settings.arguments.clone_from(&first.settings.arguments);
        settings.data.clone_from(&first.settings.data);
        settings.memory = first.settings.memory;
        settings.time = Seconds(first.settings.time.0.max(LEAST_TIME));
    }
    Ok(settings)
}

fn typed_case(name: &str, input: &str, settings: Settings) -> Case {
    Case {
        name: name.to_owned(),
        input: Content::Memory(input.as_bytes().into()),
        expected: Content::Memory(Arc::default()),
        extras: Extras::default(),
        settings: Arc::new(settings),
    }
}

async fn bad_ending(
    case: &Case,
    program: &Program,
    facts: Facts,
    lang: Lang,
) -> io::Result<String> {
    let given = case.given()?;
    let expected = case.answer(&given.input)?;
    let trial = Trial::of(case, &given, &expected);
    let ruling = Ruling::from(trial.criteria().verdict(&facts));
    let mut result = ruling.explain(&trial, facts, &[]);
    let results = slice::from_mut(&mut result);
    explain_failures(slice::from_ref(case), &Wording::default(), program, results).await;
    // The student has seen it come.
    if let Some(failure) = &mut result.failure {
        failure.output.clear();
    }
    let shown = FailedCase::named(inert(&case.name), &result, true, lang);
    shown.render().map_err(io::Error::other)
}
