//! The JSON that `check`, `run` and `grade` share. These types are a promise; the inner ones are not.

use serde::Serialize;

use super::{
    Entry,
    hint::{Hint, worded},
};
use crate::{
    code::{BrokenRule, Quote},
    explain::wording,
    messages::Lang,
    verdict::{CaseResult, Part, Protections, Verdict},
};

#[derive(Serialize)]
pub(crate) struct JsonResult<'a> {
    exercise: &'a str,
    program: &'a str,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_verdict: Option<Verdict>,
    score: Option<f64>,
    max_score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    broken_rules: Vec<JsonBrokenRule<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score_note: Option<String>,
    hints: Vec<Hint>,
    protections: Protections,
    cases: Vec<JsonCase<'a>>,
}

#[derive(Serialize)]
struct JsonBrokenRule<'a> {
    rule: &'a str,
    kind: &'static str,
    message: String,
    #[serde(flatten)]
    found: Option<&'a Quote>,
}

#[derive(Serialize)]
struct JsonCase<'a> {
    name: &'a str,
    verdict: Verdict,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    hints: Vec<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cpu_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory_kib: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checker_message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teacher_message: Option<&'a str>,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trace: Vec<JsonMoment<'a>>,
}

#[derive(Serialize)]
struct JsonMoment<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    message: String,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    /// What `expected` and `output` are of.
    part: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    arguments: &'a [String],
    input: &'a str,
    expected: &'a str,
    output: &'a str,
    stderr: &'a str,
    truncated: bool,
}

impl<'a> JsonResult<'a> {
    pub(crate) fn new(entry: &Entry<'a>, lang: Lang) -> Self {
        let result = entry.result;
        Self {
            exercise: &result.exercise,
            program: &result.program,
            verdict: result.verdict,
            expected_verdict: entry.filed_under,
            score: result.score,
            max_score: result.max_score,
            message: result.why_not_judged(lang),
            broken_rules: broken_rules(&result.deductions.broken_rules, lang),
            score_note: wording::score_note(&result.deductions, lang),
            hints: worded(&result.hints, lang),
            protections: result.protections,
            cases: result
                .cases
                .iter()
                .map(|case| json_case(case, lang))
                .collect(),
        }
    }
}

fn broken_rules(rules: &[BrokenRule], lang: Lang) -> Vec<JsonBrokenRule<'_>> {
    let mut worded = Vec::new();
    for broken in rules {
        worded.push(JsonBrokenRule {
            rule: &broken.rule,
            kind: if broken.found.is_some() {
                "forbid"
            } else {
                "require"
            },
            message: wording::broken_rule(broken, lang),
            found: broken.found.as_ref(),
        });
    }
    worded
}

fn json_case(case: &CaseResult, lang: Lang) -> JsonCase<'_> {
    JsonCase {
        name: &case.name,
        verdict: case.verdict,
        hidden: case.hidden,
        hints: hints(case, lang),
        trace: story(case, lang),
        cpu_ms: case.usage.map(|usage| usage.cpu_ms),
        memory_kib: case.usage.map(|usage| usage.memory_kib),
        checker_message: case.checker_message.as_deref(),
        teacher_message: case.teacher_message.as_deref(),
        failure: case.failure.as_deref().map(|failure| JsonFailure {
            message: wording::cause(failure, lang),
            part: part_name(&failure.part),
            file: match &failure.part {
                Part::File(name) => Some(name),
                _ => None,
            },
            call: failure.call.as_ref().map(|call| &*call.statement),
            arguments: &failure.arguments,
            input: &failure.input,
            expected: &failure.expected,
            output: &failure.output,
            stderr: &failure.stderr,
            truncated: failure.truncated,
        }),
    }
}

fn story(case: &CaseResult, lang: Lang) -> Vec<JsonMoment<'_>> {
    let (Some(trace), Some(failure)) = (&case.trace, &case.failure) else {
        return Vec::new();
    };
    let mut story = Vec::new();
    for moment in &trace.story {
        story.push(JsonMoment {
            line: moment.line.as_ref().map(|line| line.number),
            code: moment.line.as_ref().map(|line| &*line.text),
            message: wording::moment(moment, &failure.part, lang),
        });
    }
    story
}

fn part_name(part: &Part) -> &'static str {
    match part {
        Part::Output => "output",
        Part::Returned => "returned",
        Part::Printed => "printed",
        Part::Raised => "raised",
        Part::Stderr => "stderr",
        Part::File(_) => "file",
    }
}

pub(crate) fn hints(case: &CaseResult, lang: Lang) -> Vec<Hint> {
    let mut hints = worded(&case.hints, lang);
    for refusal in &case.refusals {
        hints.push(Hint {
            kind: "refused".into(),
            message: wording::refusal(refusal, lang),
            line: None,
            file: None,
        });
    }
    hints
}
