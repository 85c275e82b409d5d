//! Works out who handed in what.
//!
//! 1. `download` reads the files into memory.
//! 2. `arrange` finds the layout, which reads each path as a `Claim`.
//! 3. `enrol` holds the students against the roster.
//! 4. `programs` sorts each student's files into a program for each exercise.

mod arrange;
mod blackboard;
mod canvas;
mod catalogue;
mod claim;
mod dodona;
mod download;
mod empty_folders;
mod enrol;
mod fields;
mod gradescope;
mod identifiers;
mod lists;
mod lookalikes;
mod moment;
mod moodle;
mod names;
mod pattern;
mod plain;
mod platforms;
mod programs;
mod received;
mod request;
mod roll_call;
mod roster;
mod unclaimed;
mod wording;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};

use self::{
    arrange::{Arranged, Arranger},
    catalogue::Catalogue,
    claim::{ClaimedFile, Reading, Work},
    download::{Download, File},
    enrol::enrol,
    pattern::Pattern,
    roster::Roster,
};
#[allow(unused_imports)]
pub(crate) use self::{
    moment::Sent,
    names::{is_for_late_work, word_runs},
    received::{Intake, Received},
    request::Request,
    wording::{Arrangement, Reason},
};
use super::Problem;
use crate::{
    messages::Lang,
    text::{inert, natural_order, without_accents},
};

pub(crate) fn take_in(request: &Request) -> Result<Intake> {
    let pattern = request.pattern.map(Pattern::new).transpose()?;
    let roster = request.roster.map(Roster::read).transpose()?;
    let download = read_download(request)?;
    let catalogue = Catalogue::new(request);
    let arranger = Arranger {
        pattern: pattern.as_ref(),
        catalogue: &catalogue,
        roster: roster.as_ref(),
    };
    let Arranged {
        arrangement: layout,
        files,
        readings,
    } = arranger.arrange(download)?;
    let mut intake = Intake {
        layout,
        ..Intake::default()
    };
    let Gathered { work, stray_doubt } = gather(files, readings, &catalogue, &mut intake);
    if work.is_empty() {
        return Err(no_students(request.submissions, &intake.problems));
    }
    enrol(work, roster.as_ref(), stray_doubt, &catalogue, &mut intake);
    intake.students.sort_by(|a, b| {
        natural_order(
            &without_accents(&a.student.name),
            &without_accents(&b.student.name),
        )
    });
    Ok(intake)
}

fn read_download(request: &Request) -> Result<Download> {
    let mut skipped: Vec<_> = request.skipped.iter().map(PathBuf::as_path).collect();
    skipped.extend(request.roster);
    let download = download::read(request.submissions, &skipped)?;
    ensure!(
        !download.files.is_empty(),
        no_submissions(request.submissions)
    );
    Ok(download)
}

struct Gathered {
    work: Vec<Work>,
    /// Points at the first work without an owner. An absentee may have made that, whatever its
    /// name: `Ada Knight.py` need not be for `knight`.
    stray_doubt: Option<Reason>,
}

/// Puts each student's files together, and lists the other files in `intake`.
fn gather(
    files: Vec<File>,
    readings: Vec<Reading>,
    catalogue: &Catalogue,
    intake: &mut Intake,
) -> Gathered {
    let mut work_by_key = BTreeMap::new();
    let mut stray_doubt = None;
    for (file, reading) in files.into_iter().zip(readings) {
        match reading {
            Reading::Claimed(claim) => {
                let student = claim.student();
                let work = work_by_key.entry(student.key.clone()).or_insert(Work {
                    student,
                    files: Vec::new(),
                });
                let claim = *claim;
                work.files.push(ClaimedFile { claim, file });
            }
            Reading::Harmless(reason) => intake.passed_over.push(Problem {
                student: None,
                file: inert(&file.path),
                reason,
            }),
            Reading::Ownerless => {
                let doubt = unclaimed::add(&file, catalogue, intake);
                stray_doubt = stray_doubt.or(doubt);
            }
        }
    }
    Gathered {
        work: work_by_key.into_values().collect(),
        stray_doubt,
    }
}

fn no_students(download: &Path, problems: &[Problem]) -> anyhow::Error {
    let Some(problem) = problems.first() else {
        return no_submissions(download);
    };
    anyhow!(
        "found no students in {}\n{}: {}",
        download.display(),
        problem.file,
        problem.reason.text(Lang::ENGLISH)
    )
}

fn no_submissions(download: &Path) -> anyhow::Error {
    anyhow!(
        "{} holds no submissions; give the folder or zip with the students' files",
        download.display()
    )
}
