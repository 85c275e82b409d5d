//! Takes a program through a task's cases, in the steps that `judging` takes.

use std::io;

use askama::Template;

use super::{
    host::Host,
    python::{Program, reason_of},
    wire::{Answer, CheckOrder},
};
use crate::{
    case::{Case, Test},
    explain::{
        python::{add_findings, drop_outdone_hints, questions},
        syntax::{diagnose, diagnose_crashes},
    },
    messages::{Lang, Message},
    present::{
        Entry,
        detail::{Depth, Detail, Remarks},
        json::JsonResult,
    },
    round::{CaseOutcome, Round, Scheme, Trial, Wording, shared_hints},
    verdict::{CaseResult, ProgramResult, Protections, StudentView, Verdict},
};

pub(super) async fn check(order: CheckOrder, host: Host) -> io::Result<Answer> {
    let CheckOrder { task, source, lang } = order;
    let cases = task.unpack()?;
    let scheme = task.scheme(&cases);
    let program = Program::new(&task.file_name, &source, host.clone());
    let result = match judge(scheme, &program, &host).await {
        Ok(result) => result,
        Err(reason) => unrun(scheme, &program, Verdict::JudgeError, reason),
    };
    let view = StudentView::from(result);
    Ok(Answer::Checked {
        verdict: view.verdict,
        passed: view.passed(),
        total: cases.len(),
        html: html(&view, lang)?,
        result: serde_json::to_value(JsonResult::new(&Entry::for_student(&view), lang))?,
    })
}

/// An error says why the program cannot be judged here.
async fn judge(
    scheme: Scheme<'_>,
    program: &Program,
    host: &Host,
) -> Result<ProgramResult, Message> {
    let round = Round::new(scheme, program.source.as_bytes());
    let mut outcomes = Vec::new();
    for (position, case) in scheme.cases.iter().enumerate() {
        if round.is_hopeless() {
            break;
        }
        let case = round.wording.translate(case);
        let outcome = run_case(&round, &case, program).await.map_err(reason_of)?;
        round.note(position, &outcome);
        outcomes.push(outcome);
        host.count_case();
    }
    let mut findings = round.findings(outcomes);
    if findings.has_always_crashed()
        && let Some(result) = compile_error(scheme, program).await
    {
        return Ok(result);
    }
    findings.deductions.broken_rules = program.broken_rules(scheme.code).await?;
    explain_failures(scheme.cases, &round.wording, program, &mut findings.cases).await;

    let mut result = findings.into_result(scheme, program.name.clone(), Protections::new(None));
    if result.failed_cases().next().is_some() {
        result.hints = shared_hints(&result.cases, scheme.cases);
    }
    Ok(result)
}

async fn run_case(round: &Round<'_>, case: &Case, program: &Program) -> io::Result<CaseOutcome> {
    let given = case.given()?;
    let expected = case.answer(&given.input)?;
    let trial = Trial::of(case, &given, &expected);
    let facts = program.run(&case.settings, &given, None).await?;
    let verdict = trial.criteria().verdict(&facts);
    round.outcome(case, &trial, facts, verdict.into())
}

pub(super) async fn compile_error(scheme: Scheme<'_>, program: &Program) -> Option<ProgramResult> {
    let said = program.syntax_error().await?;
    let hint = diagnose(&said.to_string(), &program.files());
    let mut result = unrun(scheme, program, Verdict::CompileError, said);
    result.hints.extend(hint);
    Some(result)
}

pub(super) fn unrun(
    scheme: Scheme,
    program: &Program,
    verdict: Verdict,
    reason: Message,
) -> ProgramResult {
    let name = program.name.clone();
    ProgramResult::unrun(scheme, name, verdict, Protections::new(None)).explained_by(reason)
}

/// Runs a few of the failed cases again. `results` are in the order of `cases`.
pub(super) async fn explain_failures(
    cases: &[Case],
    wording: &Wording,
    program: &Program,
    results: &mut [CaseResult],
) {
    diagnose_crashes(results, &program.files());
    let is_calls = |position: usize| cases[position].settings.test == Test::Calls;
    for question in questions(results, is_calls) {
        let case = wording.translate(&cases[question.case]);
        if let Ok(given) = case.given()
            && let Ok(facts) = program.run(&case.settings, &given, Some(&question)).await
        {
            let result = &mut results[question.case];
            add_findings(result, &question, &facts.stdout, &program.source);
        }
    }
    drop_outdone_hints(results);
}

pub(super) fn html(view: &StudentView, lang: Lang) -> io::Result<String> {
    // A student's page leaves a judge error to the teacher, and here there is none.
    let entry = match view.verdict {
        Verdict::JudgeError => Entry::for_teacher(view, None),
        _ => Entry::for_student(view),
    };
    let detail = Detail::new(Remarks::default(), &entry, Depth::FULL, lang);
    detail.render().map_err(io::Error::other)
}
