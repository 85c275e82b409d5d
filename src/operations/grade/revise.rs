//! Decisions from a front end that showed the marks some time ago, and that offers to undo them.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Destination, GradeOptions, Graded, require_results, term::Term};
use crate::{
    class::{
        Stamp,
        decisions::{Change, Decision, Decisions},
    },
    course::Course,
    operations::Job,
};

pub(crate) enum Revision {
    /// All of them are saved, or none.
    Decide(Vec<Decision>),
    /// An earlier change again, or its reverse.
    Apply(Box<Change>),
}

pub(crate) struct Revised {
    pub(crate) graded: Graded,
    pub(crate) change: Change,
}

/// The error of a revision that was meant for results which have changed since.
#[derive(Debug, thiserror::Error)]
#[error("the results have changed")]
pub(crate) struct Outdated;

/// Saves the revision if the results are still as `seen`, and brings the marks up to date.
pub(crate) fn revise(
    job: &Job,
    course: &Course,
    revision: &Revision,
    seen: &Stamp,
    to: &Destination,
) -> Result<Revised> {
    require_results(&to.out)?;
    let judge = job.quiet_judge(course, &[&to.out])?;
    let mut term = Term::open(course, to, false)?;
    ensure!(term.stamp()? == *seen, Outdated);
    let before = term.decisions().clone();
    match revision {
        Revision::Decide(decisions) => term.decide(decisions)?,
        Revision::Apply(change) => term.apply(change)?,
    }
    let change = Change::between(&before, term.decisions());
    let graded = term.publish(job, &judge, &GradeOptions::default())?;
    Ok(Revised { graded, change })
}

/// The stamp of the results in `out` as they are at this moment.
pub(crate) fn stamp_of(out: &Path) -> Result<Stamp> {
    Stamp::of(out, &Decisions::read(out)?)
}
