//! Reads what the teacher gives `grade`: a download, a roster and a grade sheet.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

use super::{GradeOptions, sheet::GivenSheet};
use crate::{
    class::{
        intake::{Intake, Request, take_in},
        record::{Delivery, Lateness, Record, Stored},
        roster,
        who::{FoundIn, SignatureId},
    },
    course::{Course, Exercise},
    judging::Judge,
    language::Recipes,
    messages::{Lang, message},
    text::{fold_name, last_part},
};

pub(crate) struct DownloadOptions {
    /// A folder or a zip.
    pub(crate) path: PathBuf,
    pub(crate) pattern: Option<String>,
    /// Whose it is, if `path` is one program.
    pub(crate) owner: Option<String>,
    pub(crate) lateness: Lateness,
}

pub(super) struct Inputs<'a> {
    pub(super) download: Option<ReadDownload<'a>>,
    roster: Option<ReadRoster>,
    pub(super) sheet: Option<GivenSheet>,
}

pub(super) struct ReadDownload<'a> {
    options: &'a DownloadOptions,
    place: PathBuf,
    pub(super) intake: Intake,
    /// The exercises that were looked for.
    considered: BTreeSet<String>,
    /// Those of them that get a column.
    graded: BTreeSet<String>,
}

struct ReadRoster {
    place: PathBuf,
    entries: Vec<roster::Entry>,
}

impl<'a> Inputs<'a> {
    pub(super) fn read(
        course: &Course,
        judge: &Judge,
        options: &'a GradeOptions,
        out: Option<&Path>,
    ) -> Result<Self> {
        let record = earlier_record(course, out)?;
        let mut inputs = Self {
            download: None,
            roster: None,
            sheet: None,
        };
        if let Some(path) = &options.roster {
            let entries = roster::read(path)?;
            let place = options.place_of(path);
            inputs.roster = Some(ReadRoster { place, entries });
        }
        let mut graded: Vec<&Exercise>;
        if let Some(download) = &options.download {
            graded = course.select(options.exercise.as_deref())?;
            if let Some(out) = out {
                download.require_other_than(out)?;
            }
            let skipped = not_submissions(course, options, out);
            let listed = inputs.listed(options, &record);
            let all = with_former_names(course, &record);
            let intake = download.take_in(&graded, &all, judge, &listed, &skipped)?;
            let considered = ids(&graded);
            // A single exercise gets its column even if nobody attempted it.
            if graded.len() > 1 {
                graded.retain(|exercise| intake.attempted.contains(&exercise.id));
            }
            inputs.download = Some(ReadDownload {
                options: download,
                place: options.place_of(&download.path),
                intake,
                considered,
                graded: ids(&graded),
            });
        } else if let Some(name) = &options.exercise {
            graded = course.select(Some(name))?;
        } else {
            let attempted = record.attempted();
            graded = course.exercises.iter().collect();
            graded.retain(|exercise| attempted.contains(&exercise.id));
        }
        if let Some(sheet) = &options.sheet {
            inputs.sheet = Some(GivenSheet::read(sheet, &graded, course)?);
        }
        Ok(inputs)
    }

    /// Everybody on a list, given today or earlier. They tell a name from the words around it.
    fn listed(&self, options: &GradeOptions, record: &Record) -> Vec<roster::Entry> {
        let mut listed = Vec::new();
        if let Some(roster) = &self.roster {
            listed.clone_from(&roster.entries);
        }
        if let Some(sheet) = &options.sheet {
            // Its faults are reported once the exercises are known.
            listed.extend(roster::read(&sheet.path).unwrap_or_default());
        }
        for signature in &record.signatures {
            if matches!(signature.found_in, FoundIn::Roster | FoundIn::Sheet) {
                listed.push(roster::Entry {
                    name: signature.name.clone(),
                    ids: Vec::new(),
                    group: None,
                });
            }
        }
        listed
    }

    /// Adds the roster, the sheet's groups and the download to the record. Returns the signature
    /// of each name in the download.
    pub(super) fn add_to(&self, stored: &mut Stored) -> Vec<SignatureId> {
        let record = &mut stored.record;
        let given_roster = self.roster.as_ref();
        let roster = given_roster.map(|it| record.add_roster(&it.place, &it.entries));
        if let Some(sheet) = &self.sheet {
            record.add_groups_of_sheet(&sheet.book);
        }
        let Some(download) = &self.download else {
            return Vec::new();
        };
        stored.add(&Delivery {
            path: &download.options.path,
            place: &download.place,
            intake: &download.intake,
            considered: &download.considered,
            graded: &download.graded,
            roster,
            has_sheet: self.sheet.is_some(),
            lateness: download.options.lateness,
        })
    }
}

impl ReadDownload<'_> {
    pub(super) fn require_a_program(&self) -> Result<()> {
        const MOST_SHOWN: usize = 5;
        if !self.graded.is_empty() {
            return Ok(());
        }
        let mut problems = String::new();
        for problem in self.intake.problems.iter().take(MOST_SHOWN) {
            problems += &format!("\n{}: {}", problem.path, problem.reason.text(Lang::ENGLISH));
        }
        bail!(
            "found no program to grade in {}; name the exercise with -e, \
             or describe the names with --pattern{problems}",
            self.options.path.display()
        )
    }
}

impl DownloadOptions {
    fn take_in(
        &self,
        selected: &[&Exercise],
        all: &[Exercise],
        judge: &Judge,
        listed: &[roster::Entry],
        skipped: &[PathBuf],
    ) -> Result<Intake> {
        let path = &self.path;
        ensure!(
            path.exists(),
            "there is no folder or zip {}",
            path.display()
        );
        let place = path.display().to_string();
        ensure!(
            self.owner.is_some() || !is_lone_program(path, &judge.recipes),
            message!("download-is-one-program", place)
        );
        let selected = ids(selected);
        let (exercises, others): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| selected.contains(&it.id));
        take_in(&Request {
            submissions: path,
            exercises: &exercises,
            others: &others,
            recipes: &judge.recipes,
            pattern: self.pattern.as_deref(),
            owner: self.owner.as_deref(),
            roster: Some(listed),
            skipped,
        })
    }

    fn require_other_than(&self, out: &Path) -> Result<()> {
        let real = self.path.canonicalize().ok();
        ensure!(
            real.is_none() || real != out.canonicalize().ok(),
            "--out is the folder of submissions; give the results a folder of their own"
        );
        Ok(())
    }
}

/// A program in place of a download, such as one that came by e-mail.
pub(crate) fn is_lone_program(path: &Path, recipes: &Recipes) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    let mut recipes = recipes.0.iter();
    path.is_file() && recipes.any(|it| it.owns(name) || it.is_header(name))
}

/// The record in `out`, with exercises that were moved or renamed under their present ids.
fn earlier_record(course: &Course, out: Option<&Path>) -> Result<Record> {
    let mut record = match out {
        Some(out) => Stored::read(out)?.record,
        None => Record::default(),
    };
    for moved in record.moves(course) {
        record.follow(&moved);
    }
    Ok(record)
}

fn ids(exercises: &[&Exercise]) -> BTreeSet<String> {
    exercises.iter().map(|it| it.id.clone()).collect()
}

/// What may lie among the submissions without being one.
fn not_submissions(course: &Course, options: &GradeOptions, out: Option<&Path>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Some(root) = &course.root {
        paths.extend([root.join("cases"), root.join("solutions")]);
    }
    paths.extend(out.map(Path::to_owned));
    paths.extend(options.roster.clone());
    paths.extend(options.sheet.as_ref().map(|sheet| sheet.path.clone()));
    paths
}

/// The students' files still bear the name that an exercise had when it was set.
fn with_former_names(course: &Course, record: &Record) -> Vec<Exercise> {
    let names = course.exercises.iter().flat_map(Exercise::names);
    let taken: BTreeSet<_> = names.map(fold_name).collect();
    let mut exercises = course.exercises.clone();
    for exercise in &mut exercises {
        let known = record.exercises.get(&exercise.id);
        for former in known.into_iter().flat_map(|known| &known.former_ids) {
            let name = last_part(former);
            if !taken.contains(&fold_name(name)) {
                exercise.aliases.push(name.to_owned());
            }
        }
    }
    exercises
}
