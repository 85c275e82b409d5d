//! Turns a run of the reference into the answer for a case.

use crate::{
    calls::{Observed, Outcome, Trouble},
    course::{LONGEST_STDERR, Settings},
    text::with_plain_line_ends,
    verdict::{Answer, Ending, ExpectedFile, Facts, LeftFile},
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
    pub(super) fn answer_in(self, facts: &Facts, settings: &Settings) -> Result<Answer, String> {
        if let Some(limit) = facts.exceeded {
            let limit = format!("{limit:?}").to_lowercase();
            return Err(format!("it passed its {limit} limit"));
        }
        let stderr = String::from_utf8_lossy(&facts.stderr);
        let has_crashed = SIGNS_OF_A_CRASH.iter().any(|sign| stderr.contains(sign));
        let exit_status = match facts.ending {
            Ending::Exit(0) => 0,
            Ending::Exit(status) if settings.exit_status == Some(status) => status,
            Ending::Exit(status) if self.errors && !has_crashed => status,
            _ => return Err(format!("it crashed\n{}", stderr.trim_end())),
        };
        let Ok(output) = str::from_utf8(&facts.stdout) else {
            return Err("its output is not UTF-8".into());
        };
        let mut answer = Answer::from(output.replace("\r\n", "\n"));
        answer.exit_status = exit_status;
        if let Some(observed) = &facts.calls {
            self.require_results(observed, &stderr)?;
            answer.transcript = settings.compares_calls().then(|| observed.transcript());
        }
        if self.errors && !has_crashed && !stderr.trim().is_empty() {
            if stderr.len() >= LONGEST_STDERR {
                return Err("it wrote too much to standard error".into());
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
                LeftFile::Missing => return Err(format!("it did not write {name}")),
                LeftFile::TooLarge => return Err(format!("its {name} passed the output limit")),
            }
        }
        Ok(answer)
    }

    fn require_results(self, observed: &Observed, stderr: &str) -> Result<(), String> {
        if !observed.is_loaded {
            return Err(format!("it crashed\n{}", stderr.trim_end()));
        }
        if observed.calls.is_empty() {
            return Err("the input has no statement; write a call, such as total([1, 2])".into());
        }
        for call in &observed.calls {
            let statement = call.statement.lines().next().unwrap_or_default();
            let problem = match &call.outcome {
                Outcome::Returned(_) => continue,
                Outcome::Unfinished => "ended it".into(),
                Outcome::Unshowable(why) => {
                    format!("returns a value that is {why:?}").to_lowercase()
                }
                Outcome::Raised(raised) => match &raised.trouble {
                    Some(Trouble::OtherParameters { .. }) => {
                        format!("does not fit it: {}", raised.message)
                    }
                    Some(_) => format!("needs what it lacks: {}", raised.message),
                    None if raised.is_deliberate || self.accidents => continue,
                    None => format!("crashed\n{}", raised.traceback.trim_end()),
                },
            };
            return Err(format!("`{statement}` {problem}"));
        }
        Ok(())
    }
}
