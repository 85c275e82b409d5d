//! What the failures of one program have in common. Hidden cases are never looked at.

mod differences;
mod forms;
mod inputs;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;

use self::{differences::WrongAnswer, inputs::Traits};
use crate::{
    calls::statements,
    messages::{Message, message},
    verdict::{CaseResult, Cause, Failure, Hint, Part, Verdict},
};

/// A case's result, with what the program was given.
pub(crate) struct Tried<'a> {
    pub(crate) result: &'a CaseResult,
    /// `None` if it is too long to look at.
    pub(crate) input: Option<String>,
    pub(crate) arguments: &'a [String],
    /// The input holds Python statements.
    pub(crate) is_calls: bool,
}

/// Something that failures share.
struct Pattern {
    kind: &'static str,
    text: Message,
    headline: Message,
}

/// How a program, or one of its functions, did. An input that cannot be read is `None`.
#[derive(Default)]
struct Record<'a> {
    passed: Vec<Option<Traits>>,
    /// By input, so that a case that is there twice counts once.
    failed: BTreeMap<String, Option<Traits>>,
    wrong_answers: Vec<WrongAnswer<'a>>,
}

/// The records by the name of the function. A whole program has the empty name.
#[derive(Default)]
struct Records<'a>(BTreeMap<String, Record<'a>>);

/// `known_answers` are what the visible cases expect.
pub(crate) fn shared_by_failures(cases: &[Tried], known_answers: &[String]) -> Vec<Hint> {
    let mut records = Records::default();
    for case in cases {
        let result = case.result;
        if result.hidden || result.verdict == Verdict::Skipped {
            continue;
        }
        // Which cases such a program passes is chance.
        if result.hints.contains(&Hint::SameAnswer) {
            return Vec::new();
        }
        if case.is_calls {
            records.add_calls(case);
        } else {
            records.add_run(case);
        }
    }

    let mut hints = Vec::new();
    for (function, record) in &records.0 {
        let mut patterns = inputs::patterns(record);
        patterns.extend(differences::pattern(record, known_answers));
        for pattern in patterns {
            hints.push(pattern.into_hint(function));
        }
    }
    hints
}

impl<'a> Records<'a> {
    fn of(&mut self, function: &str) -> &mut Record<'a> {
        self.0.entry(function.to_owned()).or_default()
    }

    fn add_run(&mut self, case: &Tried<'a>) {
        let input = case.input.as_deref();
        let traits = input.map(|input| Traits::of_input(input, case.arguments));
        let record = self.of("");
        if case.result.is_accepted() {
            record.passed.push(traits);
        } else {
            let given = format!("{:?} {input:?}", case.arguments);
            record.add_failure(given, traits, case.result);
        }
    }

    /// The statements before the one that failed have passed.
    fn add_calls(&mut self, case: &Tried<'a>) {
        let failure = case.result.failure.as_deref();
        let failed_call = failure.and_then(|failure| failure.call.as_ref());
        if failed_call.is_none() && !case.result.is_accepted() {
            return;
        }
        let failed = failed_call.map(|call| call.statement.as_str());
        for statement in statements(case.input.as_deref().unwrap_or_default()) {
            if Some(statement.as_str()) == failed {
                break;
            }
            if let Some(function) = function_in(&statement) {
                self.of(function).passed.push(Traits::of_call(&statement));
            }
        }
        if let Some(statement) = failed
            && let Some(function) = function_in(statement)
        {
            let traits = Traits::of_call(statement);
            self.of(function)
                .add_failure(statement.to_owned(), traits, case.result);
        }
    }
}

impl<'a> Record<'a> {
    fn add_failure(&mut self, given: String, traits: Option<Traits>, result: &'a CaseResult) {
        self.failed.insert(given, traits);
        if let Some(failure) = &result.failure
            && is_wrong_answer(failure)
        {
            self.wrong_answers.push(WrongAnswer {
                input: &failure.input,
                expected: failure.expected.trim(),
                written: failure.output.trim(),
                is_value: failure.part == Part::Returned,
                is_whole: !failure.truncated,
                has_hint: !result.hints.iter().all(Hint::only_counts),
            });
        }
    }
}

fn is_wrong_answer(failure: &Failure) -> bool {
    matches!(failure.cause, Cause::Differs(_)) && failure.part != Part::Raised
}

/// The `f` of `f(1, 2)`. What a method gives rests on more than its arguments, so it has none.
fn function_in(statement: &str) -> Option<&str> {
    let (name, _) = statement.split_once('(')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then_some(name)
}

impl Pattern {
    fn into_hint(self, function: &str) -> Hint {
        let mut text = self.text;
        if !function.is_empty() {
            text = message!("shared-in-function", function, text);
        }
        Hint::found(self.kind, text, self.headline, None)
    }
}
