//! Grading a class, and deciding on its marks. Each job ends by writing all the reports again.

mod download;
mod hunt;
mod preview;
mod revise;
mod sheet;
mod term;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use self::{download::Inputs, term::Term};
pub(crate) use self::{
    download::{DownloadOptions, is_lone_program},
    preview::preview,
    revise::{Outdated, Revision, revise, stamp_of},
    sheet::{SheetOptions, sheet_columns},
    term::Graded,
};
use super::Job;
use crate::{
    class::{
        decisions::{Decision, Decisions, FileNames},
        record::Stored,
    },
    course::Course,
    language::ProgramSource,
    messages::Lang,
    report::commands::Commands,
};

/// Where the results go, and how they are worded.
pub(crate) struct Destination {
    pub(crate) out: PathBuf,
    /// The language that the teacher asked for.
    pub(crate) lang: Option<Lang>,
    /// For a new download, or for results that do not say which language they are in.
    pub(crate) default_lang: Lang,
    pub(crate) commands: Commands,
}

#[derive(Default)]
pub(crate) struct GradeOptions {
    /// Without one, only the stored work is judged.
    pub(crate) download: Option<DownloadOptions>,
    pub(crate) exercise: Option<String>,
    pub(crate) roster: Option<PathBuf>,
    pub(crate) sheet: Option<SheetOptions>,
    /// The files are passing copies. They count as lying in this folder, so that one of the same
    /// name is taken for a corrected version.
    pub(crate) as_if_in: Option<PathBuf>,
    pub(crate) hunt: bool,
}

impl GradeOptions {
    fn place_of(&self, path: &Path) -> PathBuf {
        match (&self.as_if_in, path.file_name()) {
            (Some(folder), Some(name)) => folder.join(name),
            _ => path.to_owned(),
        }
    }
}

/// Adds what is new to the record, and judges whatever is stale.
pub(crate) fn grade(
    job: &Job,
    course: &Course,
    options: &GradeOptions,
    to: &Destination,
) -> Result<Graded> {
    let mut secret = vec![to.out.as_path()];
    secret.extend(options.download.as_ref().map(|it| it.path.as_path()));
    let judge = job.quiet_judge(course, &secret)?;

    // All that can be refused is, before the folder is made or changed.
    let inputs = Inputs::read(course, &judge, options, Some(&to.out))?;
    match &inputs.download {
        Some(download) => {
            require_sandbox(job)?;
            download.require_a_program()?;
        }
        None => require_results(&to.out)?,
    }
    let mut term = Term::open(course, to, inputs.download.is_some())?;
    term.add(&inputs)?;
    term.publish(job, &judge, options)
}

/// Saves one decision, and brings the marks up to date.
pub(crate) fn decide(
    job: &Job,
    course: &Course,
    decision: &Decision,
    to: &Destination,
) -> Result<Graded> {
    require_results(&to.out)?;
    let judge = job.quiet_judge(course, &[&to.out])?;
    let mut term = Term::open(course, to, false)?;
    term.decide(std::slice::from_ref(decision))?;
    term.publish(job, &judge, &GradeOptions::default())
}

/// The course that these results were last graded with, if it is still there.
pub(crate) fn remembered_course(out: &Path) -> Option<Course> {
    Course::read(&Stored::read(out).ok()?.record.course?).ok()
}

/// The stored programs that the answers to a question call by these names.
pub(crate) fn stored_programs(out: &Path, names: &[&str]) -> Result<Vec<ProgramSource>> {
    let stored = Stored::read(out)?;
    let files = FileNames::of(&stored.record, &Decisions::read(out)?);
    let mut programs = Vec::new();
    for &name in names {
        let program = files.program_called(name);
        if let Some(source) = program.and_then(|it| stored.programs.source(it)) {
            let name = name.to_owned();
            programs.push(ProgramSource { name, ..source });
        }
    }
    Ok(programs)
}

fn require_results(out: &Path) -> Result<()> {
    let out_shown = out.display();
    ensure!(
        Stored::is_in(out),
        "{out_shown} holds no results yet; first grade a download into it, \
         as in `judge grade download.zip --out results`"
    );
    Ok(())
}

fn require_sandbox(job: &Job) -> Result<()> {
    if let Some(reason) = job.missing_sandbox() {
        bail!(
            "there is no sandbox here, limits only: {reason}.\n\
             Without one, a student's program can do all that you can: \
             read the answers, change your files, use the network.\n\
             Grade on Linux 5.13 or newer (on Windows: in WSL 2), \
             or in a virtual machine or an account with nothing to lose.\n\
             If you trust these programs, add --no-sandbox."
        );
    }
    Ok(())
}
