//! From the facts of a run to a verdict, with its evidence.

use super::results::{CaseResult, Cause, Failure, Usage};
use crate::{
    compare::{
        diff::Diff,
        hints::{Hint, Mismatch, diagnose_crash},
    },
    course::{Settings, Verdict},
    process::{Ending, Exceeded, Facts, SCRATCH_BYTES},
    text::{
        excerpt,
        units::{Seconds, Size},
    },
};

const TEXT_KEPT: usize = 1024;
const STDERR_KEPT: usize = 2048;

/// One input with its answer.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub(crate) name: &'a str,
    pub(crate) settings: &'a Settings,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
}

impl<'a> Trial<'a> {
    fn answers(&self) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        [self.expected]
            .into_iter()
            .chain(self.settings.also_accept.iter().map(String::as_str))
    }

    fn accepts(&self, output: &[u8]) -> bool {
        self.answers()
            .any(|answer| self.settings.compare.accepts(answer, output))
    }

    /// The answer that the program seems to be after, which is the one to show.
    fn nearest_answer(&self, output: &[u8]) -> &'a str {
        let shared = |answer: &&str| {
            answer
                .bytes()
                .zip(output)
                .take_while(|(a, b)| a.eq_ignore_ascii_case(b))
                .count()
        };
        self.answers()
            .rev()
            .max_by_key(shared)
            .unwrap_or(self.expected)
    }

    /// The verdict where no checker has a say. `Referee::decide` is the way in.
    pub(super) fn verdict(&self, facts: &Facts) -> Verdict {
        match facts.exceeded {
            Some(Exceeded::Cpu | Exceeded::Wall) => Verdict::TimeLimit,
            Some(Exceeded::Memory) => Verdict::MemoryLimit,
            Some(Exceeded::Output | Exceeded::Scratch) => Verdict::OutputLimit,
            None if !facts.succeeded() => Verdict::RuntimeError,
            None if self.accepts(&facts.stdout) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }

    /// Adds the evidence and the hints to a verdict.
    pub(super) fn explain(
        &self,
        verdict: Verdict,
        facts: Facts,
        known_answers: &[String],
    ) -> CaseResult {
        let Self {
            name,
            settings,
            input,
            ..
        } = *self;
        let mut result = CaseResult::bare(name, settings.hidden, verdict);
        result.usage = Some(Usage {
            cpu_ms: facts.cpu.as_millis() as u64,
            memory_kib: facts.memory >> 10,
        });
        result.refusals = facts.refusals;
        if verdict == Verdict::Accepted {
            return result;
        }
        let expected = self.nearest_answer(&facts.stdout);
        let (output, stderr) = (
            spell_out_broken_bytes(&facts.stdout),
            String::from_utf8_lossy(&facts.stderr),
        );
        let cause = match facts.exceeded {
            Some(limit) => Cause::Exceeded(limit, describe(limit, settings)),
            None if verdict == Verdict::RuntimeError => {
                result.hints.extend(diagnose_crash(input, &stderr));
                if !output.trim().is_empty()
                    && settings.checker.is_none()
                    && self.accepts(&facts.stdout)
                {
                    let is_quiet =
                        matches!(facts.ending, Ending::Exit(1..=255)) && stderr.trim().is_empty();
                    result.hints.push(if is_quiet {
                        Hint::StatusAfterAnswer
                    } else {
                        Hint::CrashAfterAnswer
                    });
                }
                Cause::Crashed(facts.ending)
            }
            // Any other hint, like a diff, would suppose that expected.txt holds the only right answer.
            None if settings.checker.is_some() => {
                let is_silent = output.trim().is_empty() && !expected.trim().is_empty();
                result.hints.extend(is_silent.then_some(Hint::NoOutput));
                result
                    .hints
                    .extend((output.len() != facts.stdout.len()).then_some(Hint::InvalidText));
                Cause::Rejected {
                    output_lines: output.lines().count(),
                }
            }
            None => {
                let rules = &settings.compare;
                result.hints = match output.len() == facts.stdout.len() {
                    true => Mismatch {
                        rules,
                        input,
                        expected,
                        output: &output,
                        known_answers,
                    }
                    .diagnose(),
                    false => vec![Hint::InvalidText],
                };
                Cause::Differs(Diff::new(rules, expected, &output))
            }
        };
        result.failure = Some(Box::new(Failure::new(
            cause, input, expected, &output, &stderr,
        )));
        result
    }
}

impl Failure {
    pub(super) fn new(
        cause: Cause,
        input: &str,
        expected: &str,
        output: &str,
        stderr: &str,
    ) -> Self {
        Self {
            cause,
            input: excerpt(input, TEXT_KEPT).to_owned(),
            expected: excerpt(expected, TEXT_KEPT).to_owned(),
            output: excerpt(output, TEXT_KEPT).to_owned(),
            stderr: telling_part(stderr),
            input_lines: input.lines().count(),
            truncated: [input, expected, output]
                .iter()
                .any(|text| text.len() > TEXT_KEPT),
        }
    }

    /// An excerpt ends at most one character short of its limit.
    pub(crate) fn input_is_cut(&self) -> bool {
        self.truncated && self.input.len() + 4 > TEXT_KEPT
    }

    pub(crate) fn output_is_cut(&self) -> bool {
        self.truncated && self.output.len() + 4 > TEXT_KEPT
    }
}

/// Python names the error at the end, and Java at the start.
pub(super) fn telling_part(stderr: &str) -> String {
    let stderr = stderr.trim_end();
    if stderr.len() <= STDERR_KEPT {
        return stderr.to_owned();
    }
    let end = &stderr[stderr.ceil_char_boundary(stderr.len() - STDERR_KEPT / 2)..];
    format!("{}\n«…»\n{end}", excerpt(stderr, STDERR_KEPT / 2))
}

fn spell_out_broken_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

fn describe(limit: Exceeded, settings: &Settings) -> String {
    match limit {
        Exceeded::Cpu => settings.time.to_string(),
        Exceeded::Wall => Seconds(crate::process::wall_limit(settings.time.0)).to_string(),
        Exceeded::Memory => settings.memory.to_string(),
        Exceeded::Output => settings.output.to_string(),
        Exceeded::Scratch => Size(SCRATCH_BYTES).to_string(),
    }
}

pub(super) fn overall(cases: &[CaseResult]) -> Verdict {
    let mut verdicts = cases.iter().map(|case| case.verdict);
    if verdicts
        .clone()
        .any(|verdict| verdict == Verdict::JudgeError)
    {
        return Verdict::JudgeError;
    }
    verdicts
        .find(|&verdict| verdict != Verdict::Accepted)
        .unwrap_or(Verdict::Accepted)
}
