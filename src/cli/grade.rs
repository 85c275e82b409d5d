//! `judge grade`: from a class's download to the files in `--out`.

use std::path::PathBuf;

use clap::{Args, builder::NonEmptyStringValueParser};

use super::{
    Context, Outcome, Status, console,
    graded::{Attention, SheetGiven, course_for, destination, report_faults, tell_of_files},
};
use crate::{
    class::record::Lateness,
    operations::grade::{DownloadOptions, GradeOptions, SheetOptions, grade, preview},
    report::class,
};

/// Grade a whole class: marks, a report and feedback
#[derive(Args)]
#[command(after_help = "\
Examples:
  judge grade download.zip --out results
  judge grade download.zip -e knight --dry-run
  judge grade download.zip --out results --roster class.csv --gradebook grades-from-moodle.csv
  judge grade --out results")]
pub(super) struct Grade {
    /// A folder, the zip from your school's platform, or one program [default: only the work that is in --out]
    submissions: Option<PathBuf>,
    /// Take only this exercise from the download [default: each one that was handed in]
    #[arg(short, long)]
    exercise: Option<String>,
    /// The folder for the results; give it again to add work, to carry on or to regrade
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// All that is new in this download is late
    #[arg(long, requires = "submissions")]
    late: bool,
    /// Undo --late for this download
    #[arg(long, requires = "submissions", conflicts_with = "late")]
    on_time: bool,
    /// Show who and what is recognised, and run nothing
    #[arg(long, requires = "submissions")]
    dry_run: bool,
    /// How files are named on a platform that is not recognised, such as "{name}_{exercise}.py"
    #[arg(long, requires = "submissions")]
    pattern: Option<String>,
    /// Whose program it is, when you give one file in place of a download
    #[arg(
        long,
        value_name = "NAME",
        requires = "submissions",
        conflicts_with = "pattern"
    )]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    student: Option<String>,
    /// The class list, so that absentees get a row
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The grade sheet from Moodle, Canvas or Brightspace, or your own; the judge fills in a copy
    #[arg(long, value_name = "SHEET")]
    gradebook: Option<PathBuf>,
    /// The sheet's column for the marks [default: the only one, or the one named for the exercise]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Also look for inputs that break programs with full marks, and suggest cases; no mark changes
    #[arg(long)]
    hunt: bool,
}

impl Grade {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = course_for(context, self.out.as_deref())?;
        let job = context.job()?;
        let options = self.options();
        let Some(out) = self.out.as_deref().filter(|_| !self.dry_run) else {
            let preview = preview(&job, &course, &options, self.out.as_deref())?;
            if context.wants_json() {
                console::print(&preview.json(context.lang()))?;
            } else {
                console::print(&preview.text(context.lang()))?;
            }
            return Ok(Status::Passed);
        };

        let to = destination(context, out);
        let graded = grade(&job, &course, &options, &to)?;
        let (changes, lang) = (&graded.changes, graded.lang);
        let attention = if context.wants_json() {
            console::print(&graded.json)?;
            Attention::NotListed
        } else {
            console::print(&class::summary(&graded.grades, changes, &to.commands, lang))?;
            Attention::Listed
        };
        tell_of_files(&graded, out, self.sheet_given(), attention);
        Ok(report_faults(&changes.faults, lang))
    }

    fn options(&self) -> GradeOptions {
        GradeOptions {
            download: self.submissions.clone().map(|path| DownloadOptions {
                path,
                pattern: self.pattern.clone(),
                owner: self.student.clone(),
                lateness: self.lateness(),
            }),
            exercise: self.exercise.clone(),
            roster: self.roster.clone(),
            sheet: self.gradebook.clone().map(|path| SheetOptions {
                path,
                column: self.column.clone(),
            }),
            as_if_in: None,
            hunt: self.hunt,
        }
    }

    fn lateness(&self) -> Lateness {
        if self.late {
            Lateness::Late
        } else if self.on_time {
            Lateness::OnTime
        } else {
            Lateness::Unsaid
        }
    }

    fn sheet_given(&self) -> SheetGiven {
        match (&self.gradebook, &self.exercise) {
            (None, _) => SheetGiven::Earlier,
            (Some(_), None) => SheetGiven::Now,
            (Some(_), Some(_)) => SheetGiven::NowForOneExercise,
        }
    }
}
