//! Adds the evidence and the hints to a verdict.

use super::{
    calls,
    diagnosis::Diagnosis,
    hints::{Mismatch, diagnose_crash},
    likeness,
};
use crate::{
    text::{
        excerpt,
        units::{Seconds, Size},
    },
    verdict::{
        Allowance, BrokenByte, CaseResult, Cause, Criteria, Ending, Exceeded, ExpectedFile, Facts,
        FailedCall, Failure, Hint, Lapse, LeftFile, Part, SCRATCH_BYTES, Usage, Verdict,
        wall_limit,
    },
};

/// In bytes, of each of the input, the expected output and the output.
const TEXT_KEPT: usize = 1024;
const STDERR_KEPT: usize = 2048;
/// In bytes of UTF-8.
const LONGEST_CHARACTER: usize = 4;

/// A case's result. `known_answers` are what other cases expect.
pub(crate) fn explain(
    criteria: &Criteria,
    verdict: Verdict,
    facts: Facts,
    known_answers: &[String],
) -> CaseResult {
    let mut result = CaseResult::bare(criteria.name, criteria.hidden, verdict);
    result.usage = Some(Usage {
        cpu_ms: facts.cpu.as_millis() as u64,
        memory_kib: facts.memory / 1024,
    });
    if verdict != Verdict::Accepted {
        let run = FailedRun::new(criteria, &facts);
        let lapse = criteria.first_lapse(&facts);
        let diagnosis = run.diagnose(lapse.as_ref(), known_answers);
        let stderr = diagnosis.stderr.as_ref().unwrap_or(&run.stderr);
        let failure = Failure {
            part: diagnosis.part,
            arguments: criteria.arguments.to_vec(),
            call: run.failed_call(lapse.as_ref()),
            digest: likeness::digest(&facts),
            ..Failure::new(
                diagnosis.cause,
                criteria.input,
                &diagnosis.expected,
                &diagnosis.output,
                stderr,
            )
        };
        result.failure = Some(Box::new(failure));
        result.hints = diagnosis.hints;
    }
    result.refusals = facts.refusals;
    result
}

/// A failed run, with its bytes as text.
struct FailedRun<'a> {
    criteria: &'a Criteria<'a>,
    facts: &'a Facts,
    expected: &'a str,
    output: String,
    stderr: String,
}

impl<'a> FailedRun<'a> {
    fn new(criteria: &'a Criteria, facts: &'a Facts) -> Self {
        Self {
            criteria,
            facts,
            expected: nearest_answer(criteria, &facts.stdout),
            output: spell_out_broken_bytes(&facts.stdout),
            stderr: String::from_utf8_lossy(&facts.stderr).into_owned(),
        }
    }

    /// Without a lapse, it is a checker that has rejected the output.
    fn diagnose(&self, lapse: Option<&Lapse>, known_answers: &[String]) -> Diagnosis {
        let criteria = self.criteria;
        match (lapse, &self.facts.calls) {
            (Some(Lapse::Limit(limit)), _) => self.exceeded(*limit),
            (Some(Lapse::Call(shortfall)), Some(observed)) => {
                calls::diagnose(shortfall, observed, criteria)
            }
            (Some(Lapse::Crash | Lapse::Call(_)), _) => self.crashed(),
            (Some(Lapse::Status(written)), _) => self.of_output(
                Cause::OtherStatus {
                    written: *written,
                    expected: criteria.expected.exit_status,
                },
                Vec::new(),
            ),
            (Some(Lapse::Output), _) => self.differs(known_answers),
            (Some(Lapse::Stderr), _) => {
                let expected = criteria.expected.stderr.clone().unwrap_or_default();
                self.other_text(Part::Stderr, expected, self.stderr.clone())
            }
            (Some(Lapse::File(file, left)), _) => self.other_file(file, left),
            (Some(Lapse::InvalidAccess(hint)), _) => {
                self.of_output(Cause::InvalidAccess, vec![(*hint).clone()])
            }
            (None, _) => self.rejected(),
        }
    }

    fn failed_call(&self, lapse: Option<&Lapse>) -> Option<FailedCall> {
        let observed = self.facts.calls.as_ref()?;
        let position = match lapse? {
            Lapse::Call(shortfall) => shortfall.position,
            _ => observed.unfinished()?,
        };
        Some(calls::failed_call(position, observed, self.criteria))
    }

    fn of_output(&self, cause: Cause, hints: Vec<Hint>) -> Diagnosis {
        Diagnosis {
            expected: self.expected.to_owned(),
            output: self.output.clone(),
            hints,
            ..Diagnosis::of(cause)
        }
    }

    fn other_text(&self, part: Part, expected: String, written: String) -> Diagnosis {
        let rules = self.criteria.rules;
        Diagnosis {
            hints: calls::slips_in_text(rules, &expected, &written),
            ..Diagnosis::differing(part, rules, expected, written)
        }
    }

    fn other_file(&self, file: &ExpectedFile, left: &LeftFile) -> Diagnosis {
        let name = file.name.clone();
        Diagnosis::of(match (left, file.text()) {
            (LeftFile::Written(bytes), Some(expected)) => {
                return self.other_text(Part::File(name), expected, spell_out_broken_bytes(bytes));
            }
            (LeftFile::Written(_), None) => Cause::FileDiffers(name),
            (LeftFile::Missing, _) => Cause::FileMissing(name),
            (LeftFile::TooLarge, _) => {
                Cause::FileTooLarge(name, self.criteria.allowance.output.to_string())
            }
        })
    }

    fn printed_something(&self) -> bool {
        !self.output.trim().is_empty()
    }

    fn broken_bytes(&self) -> Option<Hint> {
        let chunk = self.facts.stdout.utf8_chunks().next()?;
        let value = *chunk.invalid().first()?;
        let before = chunk.valid();
        let start_of_line = before.rsplit('\n').next().unwrap_or_default();
        let first = Some(BrokenByte {
            value,
            line: before.matches('\n').count() + 1,
            column: start_of_line.chars().count() + 1,
        });
        Some(Hint::InvalidText { first })
    }

    fn exceeded(&self, limit: Exceeded) -> Diagnosis {
        let amount = amount_of(limit, &self.criteria.allowance);
        let mut diagnosis = self.of_output(Cause::Exceeded(limit, amount), Vec::new());
        // A transcript has no way to write a call that never ended.
        if let Some(observed) = &self.facts.calls {
            diagnosis.output = observed.calls.iter().map(|it| &*it.printed).collect();
        }
        diagnosis
    }

    fn crashed(&self) -> Diagnosis {
        if self.facts.ending == Ending::Exit(0) {
            return Diagnosis::of(Cause::Unfinished);
        }
        let mut hints = Vec::new();
        hints.extend(diagnose_crash(self.criteria.input, &self.stderr));
        let gave_the_answer = self.printed_something()
            && self.facts.calls.is_none()
            && !self.criteria.has_checker
            && self.criteria.accepts(&self.facts.stdout);
        if gave_the_answer {
            let chose_its_status = matches!(self.facts.ending, Ending::Exit(1..=255));
            if chose_its_status && self.stderr.trim().is_empty() {
                hints.push(Hint::StatusAfterAnswer);
            } else {
                hints.push(Hint::CrashAfterAnswer);
            }
        }
        self.of_output(Cause::Crashed(self.facts.ending), hints)
    }

    /// Any other hint, like a diff, would suppose that expected.txt holds the only right answer.
    fn rejected(&self) -> Diagnosis {
        let mut hints = Vec::new();
        if !self.printed_something() && !self.expected.trim().is_empty() {
            hints.push(Hint::NoOutput);
        }
        hints.extend(self.broken_bytes());
        let output_lines = self.output.lines().count();
        self.of_output(Cause::Rejected { output_lines }, hints)
    }

    fn differs(&self, known_answers: &[String]) -> Diagnosis {
        let rules = self.criteria.rules;
        let hints = if let Some(hint) = self.broken_bytes() {
            vec![hint]
        } else {
            let mismatch = Mismatch {
                rules,
                input: self.criteria.input,
                expected: self.expected,
                output: &self.output,
                known_answers,
            };
            mismatch.diagnose()
        };
        let (expected, output) = (self.expected.to_owned(), self.output.clone());
        Diagnosis {
            hints,
            ..Diagnosis::differing(Part::Output, rules, expected, output)
        }
    }
}

/// The answer that the program seems to be after, which is the one to show. Of equals, the first.
fn nearest_answer<'a>(criteria: &Criteria<'a>, output: &[u8]) -> &'a str {
    let nearest = criteria
        .answers()
        .rev()
        .max_by_key(|answer| shared_start(answer, output));
    nearest.unwrap_or(criteria.expected)
}

fn shared_start(answer: &str, output: &[u8]) -> usize {
    let pairs = answer.bytes().zip(output);
    pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
}

impl Failure {
    pub(crate) fn new(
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
            truncated: input.len().max(expected.len()).max(output.len()) > TEXT_KEPT,
            part: Part::Output,
            arguments: Vec::new(),
            call: None,
            digest: 0,
        }
    }

    /// An excerpt ends at most one character short of its limit.
    pub(crate) fn input_is_cut(&self) -> bool {
        self.truncated && self.input.len() + LONGEST_CHARACTER > TEXT_KEPT
    }

    pub(crate) fn output_is_cut(&self) -> bool {
        self.truncated && self.output.len() + LONGEST_CHARACTER > TEXT_KEPT
    }
}

/// Python names the error at the end, and Java at the start.
pub(crate) fn telling_part(stderr: &str) -> String {
    let stderr = stderr.trim_end();
    if stderr.len() <= STDERR_KEPT {
        return stderr.to_owned();
    }
    let half = STDERR_KEPT / 2;
    let start = excerpt(stderr, half);
    let end = &stderr[stderr.ceil_char_boundary(stderr.len() - half)..];
    format!("{start}\n«…»\n{end}")
}

pub(crate) fn spell_out_broken_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The limit that was passed, as people read it.
fn amount_of(limit: Exceeded, allowance: &Allowance) -> String {
    match limit {
        Exceeded::Cpu => allowance.time.to_string(),
        Exceeded::Wall => Seconds(wall_limit(allowance.time.0)).to_string(),
        Exceeded::Memory => allowance.memory.to_string(),
        Exceeded::Output => allowance.output.to_string(),
        Exceeded::Scratch => Size(SCRATCH_BYTES).to_string(),
    }
}
