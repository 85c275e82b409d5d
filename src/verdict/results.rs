//! What judging produces. `report` turns these into text, JSON and pages.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Deductions, Ending, Exceeded, Hint, Moment, Refusal, Trace, Verdict};
use crate::{
    calls::Unshowable,
    compare::diff::Diff,
    messages::{Lang, Message},
};

/// How one program did on one exercise.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct ProgramResult {
    /// The exercise's id.
    pub exercise: String,
    /// The program's name.
    pub program: String,
    /// The verdict of the first case that failed, unless the judge failed on any.
    pub verdict: Verdict,
    /// `None` after a judge error, which is never a zero.
    pub score: Option<f64>,
    /// The exercise's points.
    pub max_score: f64,
    /// The compiler's message, or why the program was not judged.
    pub message: Option<String>,
    /// In the exercise's order.
    pub cases: Vec<CaseResult>,
    /// `message`, before it was put into English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<Message>,
    #[serde(default, skip_serializing_if = "Deductions::is_empty")]
    pub(crate) deductions: Deductions,
    /// About the whole program. None may rest on the texts or values of a hidden case.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hints: Vec<Hint>,
    pub(crate) protections: Protections,
    #[serde(skip)]
    pub(crate) lacks_toolchain: bool,
    /// What was handed in is no program, or more than one.
    #[serde(skip)]
    pub(crate) is_no_program: bool,
}

/// How a program did on one case.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// The case's path within its exercise.
    pub name: String,
    /// What the program got for it.
    pub verdict: Verdict,
    pub(crate) hidden: bool,
    pub(crate) usage: Option<Usage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hints: Vec<Hint>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) refusals: Vec<Refusal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) failure: Option<Box<Failure>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) trace: Option<Box<Trace>>,
    /// The checker's teammessage.txt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) checker_message: Option<String>,
    /// The checker's judgemessage.txt, which no student sees.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) teacher_message: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Usage {
    pub(crate) cpu_ms: u64,
    pub(crate) memory_kib: u64,
}

/// The evidence of a failed case. Each text is an excerpt of bounded size.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Failure {
    pub(crate) cause: Cause,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) output: String,
    pub(crate) stderr: String,
    /// The whole input's number of lines.
    pub(crate) input_lines: usize,
    /// Whether any of the texts was cut.
    pub(crate) truncated: bool,
    /// What `expected` and `output` are of.
    #[serde(default)]
    pub(crate) part: Part,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) arguments: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) call: Option<FailedCall>,
    /// Of all that the run printed and wrote. It means something only while the judge runs.
    #[serde(skip)]
    pub(crate) digest: u64,
}

impl Failure {
    /// Whether a program that ran out of time had printed something.
    pub(crate) fn has_output_so_far(&self) -> bool {
        let is_out_of_time = matches!(
            self.cause,
            Cause::Exceeded(Exceeded::Cpu | Exceeded::Wall, _)
        );
        is_out_of_time && self.call.is_none() && !self.output.is_empty()
    }

    /// The last line of standard error that names an error.
    pub(crate) fn error_line(&self) -> Option<&str> {
        let mut lines = self.stderr.lines();
        lines.rfind(|line| line.contains("Error") || line.contains("Exception"))
    }
}

/// One of the things that a run gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    #[default]
    Output,
    Returned,
    Printed,
    Raised,
    Stderr,
    File(String),
}

/// The statement at which a case that calls functions failed.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct FailedCall {
    pub(crate) statement: String,
    /// Among the case's statements, from 0.
    #[serde(default)]
    pub(crate) position: usize,
    /// The statements that set it up.
    pub(crate) before: String,
    /// What there was for it to read.
    pub(crate) stdin: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Differs(Diff),
    /// By a checker.
    Rejected {
        output_lines: usize,
    },
    Crashed(Ending),
    /// Found by `memory_checks`.
    InvalidAccess,
    OtherStatus {
        written: i32,
        expected: i32,
    },
    /// A call raised an exception that it should not have.
    Raised,
    /// The program ended in the middle of a call.
    Unfinished,
    Unshowable(Unshowable),
    FileMissing(String),
    /// With the limit as people read it.
    FileTooLarge(String, String),
    /// A file that is not text has other bytes.
    FileDiffers(String),
    /// With the limit as people read it.
    Exceeded(Exceeded, String),
    Judge(String),
}

/// What held the program in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Protections {
    /// Without it there are limits only.
    pub(crate) sandbox: bool,
    pub(crate) landlock_abi: Option<u32>,
    seccomp: bool,
    limits: bool,
    /// The sandbox lacked what takes a seccomp listener.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) listener_refused: bool,
}

impl Protections {
    pub(crate) fn new(landlock_abi: Option<u32>) -> Self {
        Self {
            sandbox: landlock_abi.is_some(),
            landlock_abi,
            seccomp: landlock_abi.is_some(),
            limits: true,
            listener_refused: false,
        }
    }
}

impl Failure {
    /// The place and the kind of an error, whatever value it names.
    pub(crate) fn way_of_crashing(&self) -> &str {
        let before_value = self.stderr.rsplit_once(": ");
        before_value.map_or(&self.stderr, |(start, _)| start)
    }
}

impl CaseResult {
    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The way to the wrong answer, unless it would add nothing to the hints.
    pub(crate) fn story(&self) -> Option<&[Moment]> {
        let story = &self.trace.as_ref()?.story;
        let has_a_line = story.iter().any(|moment| moment.line.is_some());
        (has_a_line && !self.hints.iter().any(Hint::tells_all)).then_some(story)
    }

    pub(crate) fn quotes_a_line(&self) -> bool {
        self.hints.iter().any(|hint| hint.line().is_some())
    }

    pub(crate) fn bare(name: &str, hidden: bool, verdict: Verdict) -> Self {
        Self {
            name: name.to_owned(),
            verdict,
            hidden,
            usage: None,
            hints: Vec::new(),
            refusals: Vec::new(),
            failure: None,
            trace: None,
            checker_message: None,
            teacher_message: None,
        }
    }
}

impl ProgramResult {
    pub(crate) fn cases_with(&self, verdict: Verdict) -> impl Iterator<Item = &CaseResult> {
        self.cases
            .iter()
            .filter(move |case| case.verdict == verdict)
    }

    /// The cases that it ran on, and failed.
    pub(crate) fn failed_cases(&self) -> impl Iterator<Item = &CaseResult> {
        const OTHERS: [Verdict; 3] = [Verdict::Accepted, Verdict::Skipped, Verdict::CompileError];
        let cases = self.cases.iter();
        cases.filter(|case| !OTHERS.contains(&case.verdict))
    }

    pub(crate) fn passed(&self) -> usize {
        self.cases_with(Verdict::Accepted).count()
    }

    /// Whether each case passed, in the exercise's order.
    pub(crate) fn passes(&self) -> Vec<bool> {
        self.cases.iter().map(CaseResult::is_accepted).collect()
    }

    /// With this as its [`Self::message`].
    pub(crate) fn explained_by(self, reason: Message) -> Self {
        Self {
            message: Some(reason.to_string()),
            reason: Some(reason),
            ..self
        }
    }

    /// [`Self::message`] in the reader's language.
    pub(crate) fn message_in(&self, lang: Lang) -> Option<String> {
        match &self.reason {
            Some(reason) => Some(reason.text(lang)),
            None => self.message.clone(),
        }
    }

    /// The first fault of the judge or the course.
    pub(crate) fn fault(&self, lang: Lang) -> Option<String> {
        if self.verdict != Verdict::JudgeError {
            return None;
        }
        for failure in self.cases.iter().flat_map(|case| &case.failure) {
            if let Cause::Judge(message) = &failure.cause {
                return Some(message.clone());
            }
        }
        self.message_in(lang)
    }

    /// Why the program has no ordinary result: a fault, or else the compiler's message.
    pub(crate) fn why_not_judged(&self, lang: Lang) -> Option<String> {
        self.fault(lang).or_else(|| self.message_in(lang))
    }
}

/// A result with nothing left of a hidden case but its name and verdict, and no message meant for teachers.
pub(crate) struct StudentView(ProgramResult);

impl From<ProgramResult> for StudentView {
    fn from(mut result: ProgramResult) -> Self {
        for case in &mut result.cases {
            if case.hidden {
                *case = CaseResult::bare(&case.name, true, case.verdict);
            }
            case.teacher_message = None;
        }
        Self(result)
    }
}

impl Deref for StudentView {
    type Target = ProgramResult;

    fn deref(&self) -> &ProgramResult {
        &self.0
    }
}
