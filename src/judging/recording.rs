//! Turns a run of the reference into the answer for a case.

use crate::{
    calls::{Observed, Outcome, Trouble, Unshowable},
    course::{LONGEST_STDERR, Settings},
    messages::{Message, message},
    text::with_plain_line_ends,
    verdict::{Answer, Ending, Exceeded, ExpectedFile, Facts, LeftFile},
};

/// What a crash leaves on standard error, which tells it from an exit that the program chose.
const SIGNS_OF_A_CRASH: [&str; 4] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "\nNode.js v",
    "' panicked at",
];

/// Which of the reference's failures are answers. Any other is how it refuses an input.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recording {
    /// Standard error and the exit status are part of the answer.
    pub(crate) errors: bool,
    /// So is an exception that the reference did not raise on purpose.
    pub(crate) accidents: bool,
}

impl Recording {
    /// For an input that the judge made up.
    pub(crate) fn by_settings(settings: &Settings) -> Self {
        Self {
            errors: settings.exit_status.is_some() || !settings.arguments.is_empty(),
            accidents: false,
        }
    }

    /// For an input that the teacher chose, and whose answer they get to see.
    pub(crate) fn for_a_teacher(settings: &Settings, errors: bool) -> Self {
        Self {
            errors: errors || Self::by_settings(settings).errors,
            accidents: true,
        }
    }

    /// The answer, or why the run gives none.
    pub(super) fn answer_in(self, facts: &Facts, settings: &Settings) -> Result<Answer, Message> {
        if let Some(limit) = facts.exceeded {
            return Err(match limit {
                Exceeded::Cpu | Exceeded::Wall => message!("reference-too-slow"),
                Exceeded::Memory => message!("reference-too-much-memory"),
                Exceeded::Output => message!("reference-too-much-output"),
                Exceeded::Scratch => message!("reference-too-much-on-disk"),
            });
        }
        let stderr = String::from_utf8_lossy(&facts.stderr);
        let has_crashed = SIGNS_OF_A_CRASH.iter().any(|sign| stderr.contains(sign));
        let exit_status = match facts.ending {
            Ending::Exit(0) => 0,
            Ending::Exit(status) if settings.exit_status == Some(status) => status,
            Ending::Exit(status) if self.errors && !has_crashed => status,
            _ => return Err(message!("reference-crashed", stderr = stderr.trim_end())),
        };
        let Ok(output) = str::from_utf8(&facts.stdout) else {
            return Err(message!("reference-not-utf8"));
        };
        let mut answer = Answer::from(output.replace("\r\n", "\n"));
        answer.exit_status = exit_status;
        if let Some(observed) = &facts.calls {
            self.require_results(observed, &stderr)?;
            answer.transcript = settings.compares_calls().then(|| observed.transcript());
        }
        if self.errors && !has_crashed && !stderr.trim().is_empty() {
            if stderr.len() >= LONGEST_STDERR {
                return Err(message!("reference-too-much-stderr"));
            }
            answer.stderr = Some(with_plain_line_ends(stderr.into_owned()));
        }
        for (name, left) in settings.output_files.iter().zip(&facts.files) {
            match left {
                LeftFile::Written(bytes) => answer.files.push(ExpectedFile {
                    name: name.clone(),
                    bytes: bytes.clone(),
                }),
                // A program that reports an error need not write anything.
                LeftFile::Missing if exit_status != 0 => {}
                LeftFile::Missing => return Err(message!("reference-lacks-file", name)),
                LeftFile::TooLarge => return Err(message!("reference-file-too-large", name)),
            }
        }
        Ok(answer)
    }

    fn require_results(self, observed: &Observed, stderr: &str) -> Result<(), Message> {
        if !observed.is_loaded {
            return Err(message!("reference-crashed", stderr = stderr.trim_end()));
        }
        if observed.calls.is_empty() {
            return Err(message!("reference-no-statement"));
        }
        for call in &observed.calls {
            let statement = call.statement.lines().next().unwrap_or_default();
            let problem = match &call.outcome {
                Outcome::Returned(_) => continue,
                Outcome::Unfinished => message!("reference-call-ends", statement),
                Outcome::Unshowable(Unshowable::Cyclic) => {
                    message!("reference-call-cyclic", statement)
                }
                Outcome::Unshowable(Unshowable::Huge) => message!("reference-call-huge", statement),
                Outcome::Unshowable(Unshowable::Unprintable) => {
                    message!("reference-call-unprintable", statement)
                }
                Outcome::Raised(raised) => match &raised.trouble {
                    Some(Trouble::OtherParameters { .. }) => {
                        message!("reference-call-misfit", statement, why = raised.message)
                    }
                    Some(_) => message!("reference-call-lacks", statement, why = raised.message),
                    None if raised.is_deliberate || self.accidents => continue,
                    None => {
                        let traceback = raised.traceback.trim_end();
                        message!("reference-call-crashed", statement, traceback)
                    }
                },
            };
            return Err(problem);
        }
        Ok(())
    }
}
