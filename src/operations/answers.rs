//! Blessing in two steps, for a front end that cannot wait for an answer: first show what would
//! change, and later replace just that.

use anyhow::Result;

use super::{
    Job,
    bless::{Examined, bless},
};
use crate::{
    authoring::{bless::Finding, edit::Version},
    compare::diff::Diff,
    course::Course,
};

#[derive(Default)]
pub(crate) struct Answers {
    /// They were missing, and are written.
    pub(crate) filled: usize,
    pub(crate) replaced: usize,
    /// Those that are left as they were.
    pub(crate) changed: Vec<ChangedAnswer>,
    pub(crate) errors: Vec<String>,
}

/// A case to which the reference gives another answer.
pub(crate) struct ChangedAnswer {
    pub(crate) case: String,
    pub(crate) input: String,
    pub(crate) diff: Diff,
    /// Of the case, its input and both answers.
    pub(crate) version: Version,
}

/// Replaces the answers that were `accepted`, unless the case or the reference has changed since.
pub(crate) fn review(
    job: &Job,
    course: &Course,
    exercise: &str,
    accepted: &[Version],
) -> Result<Answers> {
    let blessing = bless(job, course, Some(exercise))?;
    let mut answers = Answers {
        errors: blessing.errors,
        ..Answers::default()
    };
    for examined in blessing.examined {
        if let Err(error) = answers.settle(examined, accepted) {
            answers.errors.push(format!("{error:#}"));
        }
    }
    Ok(answers)
}

impl Answers {
    fn settle(&mut self, Examined { file, finding }: Examined, accepted: &[Version]) -> Result<()> {
        match finding {
            Finding::Agrees => {}
            Finding::Filled => self.filled += 1,
            Finding::Differs { diff, answer } => {
                let input = file.input.text()?;
                let parts = [file.name, &input, &file.as_written()?, &answer.in_full()];
                let version = Version::of(&serde_json::to_vec(&parts)?);
                if accepted.contains(&version) {
                    file.replace(&answer)?;
                    self.replaced += 1;
                } else {
                    self.changed.push(ChangedAnswer {
                        case: file.name.to_owned(),
                        input,
                        diff,
                        version,
                    });
                }
            }
        }
        Ok(())
    }
}
