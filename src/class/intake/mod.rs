//! Works out who handed in what.
//!
//! 1. `download` reads the files into memory.
//! 2. `arrange` finds the layout, which reads each path as a `Claim`.
//! 3. `programs` sorts each student's files into a program for each exercise.

mod arrange;
mod blackboard;
mod canvas;
mod catalogue;
mod claim;
mod dodona;
mod download;
mod empty_folders;
mod fields;
mod gradescope;
mod identifiers;
mod lists;
mod moment;
mod names;
mod pattern;
mod plain;
mod platforms;
mod programs;
mod received;
mod request;
mod roster;
mod unclaimed;
mod wording;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use self::{
    arrange::{Arranged, Arranger},
    catalogue::Catalogue,
    claim::{ClaimedFile, Reading, Work},
    download::{Download, File},
    pattern::Pattern,
    roster::Roster,
};
pub(crate) use self::{
    download::MOST_MIB_OF_A_DOWNLOAD,
    moment::Sent,
    names::{class_among, is_for_late_work, word_runs},
    received::{Intake, LooseFile, Received},
    request::Request,
    wording::{Arrangement, Reason},
};
use super::who::Issuer;
use crate::messages::{Message, message};

pub(crate) fn take_in(request: &Request) -> Result<Intake> {
    let pattern = request.owner.map(|_| "{name}/{file}").or(request.pattern);
    let pattern = pattern.map(Pattern::new).transpose()?;
    let roster = Roster::of(request.roster.unwrap_or_default());
    let download = read_download(request)?;
    let catalogue = Catalogue::new(request);
    let arranger = Arranger {
        pattern: pattern.as_ref(),
        catalogue: &catalogue,
        roster: &roster,
    };
    let Arranged {
        arrangement,
        files,
        readings,
    } = arranger.arrange(download)?;
    let mut intake = Intake {
        arrangement,
        ..Intake::default()
    };
    let class_work = gather(files, readings, &catalogue, &mut intake);
    ensure!(
        !class_work.is_empty(),
        no_students(request.submissions, &intake.problems)
    );
    for work in class_work {
        programs::receive(work, &catalogue, &mut intake);
    }
    Ok(intake)
}

fn read_download(request: &Request) -> Result<Download> {
    let skipped: Vec<_> = request.skipped.iter().map(PathBuf::as_path).collect();
    let download = match request.owner {
        Some(owner) => download::of_one_student(request.submissions, owner)?,
        None => download::read(request.submissions, &skipped)?,
    };
    ensure!(
        !download.files.is_empty(),
        no_students(request.submissions, &[])
    );
    Ok(download)
}

/// Puts the files of each name together, and lists the other files in `intake`.
fn gather(
    files: Vec<File>,
    readings: Vec<Reading>,
    catalogue: &Catalogue,
    intake: &mut Intake,
) -> Vec<Work> {
    let issuer = match intake.arrangement {
        Arrangement::Platform(name) => Issuer::of_platform(name),
        _ => Issuer::Pattern,
    };
    let mut work_by_key = BTreeMap::new();
    for (file, reading) in files.into_iter().zip(readings) {
        match reading {
            Reading::Claimed(claim) => {
                let work = work_by_key.entry(claim.key()).or_insert_with(|| Work {
                    signature: claim.signature(&issuer),
                    files: Vec::new(),
                });
                let claim = *claim;
                work.files.push(ClaimedFile { claim, file });
            }
            Reading::Harmless(reason) => {
                let note = LooseFile::new(None, &file.path, reason);
                intake.passed_over.push(note);
            }
            Reading::Ownerless => unclaimed::add(&file, catalogue, intake),
        }
    }
    work_by_key.into_values().collect()
}

fn no_students(download: &Path, problems: &[LooseFile]) -> Message {
    let place = download.display().to_string();
    match problems.first() {
        Some(LooseFile { path, reason, .. }) => {
            message!(
                "download-no-students",
                place,
                path,
                reason = reason.message()
            )
        }
        None => message!("download-empty", place),
    }
}
