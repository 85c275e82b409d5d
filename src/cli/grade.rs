//! `judge grade`: from a class's download to the files in `--out`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    class::{
        Changes, Marking, OutFolder,
        gradebook::Gradebook,
        intake::{Intake, Request, take_in},
    },
    course::{Course, Exercise},
    judging::Judge,
    messages::say,
    report::{class, csv, gradebook, html, xlsx},
};

const GRADEBOOK: &str = "gradebook.csv";

/// Grade a whole class: marks, a report and feedback
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge grade download.zip --out results\n  judge grade download.zip -e knight --dry-run\n  \
                  judge grade download.zip --out results --roster class.csv --gradebook grades-from-moodle.csv"
)]
pub(super) struct Grade {
    /// A folder, or the zip from your school's platform
    submissions: PathBuf,
    /// Only this exercise [default: each one that was handed in]
    #[arg(short, long)]
    exercise: Option<String>,
    /// The folder for the results; give it again to carry on or to regrade
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// Show who and what is recognised, and run nothing
    #[arg(long)]
    dry_run: bool,
    /// How files are named on a platform that is not recognised, such as "{name}_{exercise}.py"
    #[arg(long)]
    pattern: Option<String>,
    /// The class list, so that absentees get a row
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The grade sheet from Moodle, Canvas or Brightspace; a filled copy is written as gradebook.csv
    #[arg(long, value_name = "SHEET")]
    gradebook: Option<PathBuf>,
    /// The sheet's column for the marks [default: the only one, or the one named for the exercise]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Also look for inputs that break the programs with full marks, and suggest cases; no mark changes
    #[arg(long)]
    hunt: bool,
}

impl Grade {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let mut exercises = course.select(self.exercise.as_deref())?;
        let secret: Vec<&Path> = [&self.submissions]
            .into_iter()
            .chain(&self.out)
            .map(PathBuf::as_path)
            .collect();
        let job = context.job()?;
        let judge = job.quiet_judge(&course, &secret)?;
        let intake = self.take_in(&course, &exercises, &judge)?;
        let has_choice = exercises.len() > 1;
        let unattempted: Vec<_> = exercises
            .extract_if(.., |it| has_choice && !intake.attempted.contains(&it.id))
            .collect();
        let sheet = self
            .gradebook
            .as_ref()
            .map(|path| {
                Gradebook::read(path, self.column.as_deref(), &exercises, &course.exercises)
            })
            .transpose()?;
        let lang = context.lang();
        let Some(out) = self.out.as_ref().filter(|_| !self.dry_run) else {
            console::print(&if context.format == Format::Json {
                class::dry_run_json(&intake, lang)
            } else {
                class::dry_run(&intake, lang)
            })?;
            return Ok(Status::Passed);
        };
        require_sandbox(&job)?;
        if exercises.is_empty() || intake.students.is_empty() {
            console::print(&class::dry_run(&intake, lang))?;
            bail!(
                "found no program to grade in {}; name the exercise with -e, or describe the names with --pattern",
                self.submissions.display()
            );
        }

        let mut folder = OutFolder::open(out)?;
        let marking = Marking {
            judge: &judge,
            course: &course,
            exercises: &exercises,
            unattempted: &unattempted,
            submissions: &self.submissions,
            folder: &folder,
            lang,
        };
        let programs = intake
            .students
            .iter()
            .map(|received| received.programs.len())
            .sum();
        let (mut grades, changes) =
            job.in_steps(programs, |progress| marking.grade(intake, progress))??;
        for exercise in exercises.iter().filter(|_| self.hunt) {
            grades.hunts.push(super::grade_hunt::hunt(
                &job,
                &judge,
                &course,
                exercise,
                &grades,
                &mut folder,
                lang,
            )?);
        }

        let json = class::results_json(&grades, lang);
        folder.write("results.json", json.as_bytes())?;
        html::write_pages(&grades, lang, |name, text| {
            folder.write(name, text.as_bytes())
        })?;
        folder.write("grades.csv", &csv::grades(&grades, lang)?)?;
        folder.write("grades.xlsx", &xlsx::grades(&grades, lang)?)?;
        console::print(&if context.format == Format::Json {
            json
        } else {
            class::summary(&grades, &changes, lang)
        })?;
        let copy = out.join(GRADEBOOK);
        if let Some(filled) = sheet.map(|sheet| sheet.fill(&grades)) {
            folder.write(GRADEBOOK, &filled.bytes)?;
            console::note(&gradebook::summary(&filled, &copy, lang));
            if self.exercise.is_some() && filled.exercises.len() > exercises.len() {
                console::warn(&gradebook::counts_more_than_asked(lang));
            }
            gradebook::warnings(&filled, lang)
                .iter()
                .for_each(|warning| console::warn(warning));
        } else if copy.exists() {
            console::warn(&format!(
                "{} is from an earlier run; give --gradebook to update it",
                copy.display()
            ));
        }
        for (name, copy) in folder.finish()? {
            console::warn(&format!(
                "{name} had been edited; that version is kept as {}",
                out.join(copy).display()
            ));
        }
        let out = out.display().to_string();
        console::note(&say!(lang, "grade-results-in", out));
        Ok(report_faults(&changes))
    }

    fn take_in(&self, course: &Course, exercises: &[&Exercise], judge: &Judge) -> Result<Intake> {
        ensure!(
            self.submissions.exists(),
            "there is no folder or zip {}",
            self.submissions.display()
        );
        let same = |out: &PathBuf| {
            out.canonicalize()
                .is_ok_and(|out| self.submissions.canonicalize().is_ok_and(|it| it == out))
        };
        ensure!(
            !self.out.as_ref().is_some_and(same),
            "--out is the folder of submissions; give the results a folder of their own"
        );
        let others: Vec<_> = course
            .exercises
            .iter()
            .filter(|other| exercises.iter().all(|it| it.id != other.id))
            .collect();
        let skipped: Vec<_> = course
            .secret_folders()
            .into_iter()
            .skip(1)
            .chain(self.out.clone())
            .collect();
        take_in(&Request {
            submissions: &self.submissions,
            exercises,
            others: &others,
            recipes: &judge.recipes,
            pattern: self.pattern.as_deref(),
            roster: self.roster.as_deref(),
            skipped: &skipped,
        })
    }
}

fn require_sandbox(job: &crate::operations::Job) -> Result<()> {
    match job.missing_sandbox() {
        Some(reason) => bail!(
            "there is no sandbox here, limits only: {reason}.\n\
             Without one, a student's program can do all that you can: read the answers, change your files, use the network.\n\
             Grade on Linux 5.13 or newer (on Windows: in WSL 2), or in a virtual machine or an account with nothing to lose.\n\
             If you trust these programs, add --no-sandbox."
        ),
        _ => Ok(()),
    }
}

fn report_faults(changes: &Changes) -> Status {
    let mut students: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    changes
        .faults
        .iter()
        .for_each(|(student, fault)| students.entry(fault).or_default().push(student));
    for (fault, names) in &students {
        let others = if names.len() > 1 {
            format!(" and {} more", names.len() - 1)
        } else {
            String::new()
        };
        console::error(&format!("could not judge {}{others}: {fault}", names[0]));
    }
    if students.is_empty() {
        Status::Passed
    } else {
        Status::CouldNotJudge
    }
}
