//! `judge marks`: the marks and the open questions, and the teacher's last word on them.

use std::path::PathBuf;

use anyhow::Context as _;
use clap::{ArgGroup, Args, Subcommand};

use super::{
    Context, Outcome, Status, console,
    graded::{Attention, SheetGiven, course_for, destination, report_faults, tell_of_files},
};
use crate::{
    class::decisions::{Decision, Kept},
    operations::grade::{GradeOptions, decide, grade},
    report::class,
    text::units::typed_number,
};

/// Show a class's marks and questions, or change a mark
#[derive(Args)]
#[command(after_help = "\
Each of these writes the reports again. Your decisions are kept in decisions.toml, among the results.

Examples:
  judge marks --out results
  judge marks set \"Ada Example\" -e knight --score 8 --comment \"Nearly!\" --out results
  judge marks late --penalty 20% --out results")]
pub(super) struct Marks {
    #[command(subcommand)]
    change: Option<Change>,
    /// The folder with the results of `judge grade`
    #[arg(long, value_name = "DIR", global = true)]
    out: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Change {
    /// Set a score, add a comment, or both
    #[command(group = ArgGroup::new("what").required(true).multiple(true))]
    Set {
        #[command(flatten)]
        mark: Mark,
        /// The final mark, in the exercise's points; no late penalty comes off it
        #[arg(long, value_name = "N", group = "what", value_parser = score)]
        #[arg(allow_negative_numbers = true)]
        score: Option<f64>,
        /// For the student to read; "" removes it
        #[arg(long, value_name = "TEXT", group = "what", allow_hyphen_values = true)]
        comment: Option<String>,
    },
    /// Go back to the automatic mark: forget the score, the comment and the chosen file
    Reset {
        #[command(flatten)]
        mark: Mark,
        /// Do not forget the comment
        #[arg(long)]
        keep_comment: bool,
        /// Do not forget the chosen file
        #[arg(long)]
        keep_file: bool,
    },
    /// Choose the file that counts
    Assign {
        /// Its path within the download, as the judge shows it, or a file or folder on disk
        file: String,
        #[command(flatten)]
        mark: Mark,
    },
    /// Say that two names are one student
    Same(Pair),
    /// Say that two names are two students
    Apart(Pair),
    /// Say that a name is nobody on the class list or the grade sheet
    Unlisted {
        /// The name, as the marks show it
        #[arg(value_name = "NAME")]
        student: String,
    },
    /// Set the penalty for all late work
    Late {
        /// The part of its score that late work loses, such as 20%; 0% takes the penalty away
        #[arg(long, value_name = "PERCENT", value_parser = percentage)]
        #[arg(allow_hyphen_values = true)]
        penalty: f64,
    },
}

#[derive(Args)]
struct Mark {
    /// A name or an id
    student: String,
    /// The exercise
    #[arg(short, long)]
    exercise: String,
}

#[derive(Args)]
struct Pair {
    /// A name or an id
    #[arg(value_name = "A")]
    one: String,
    /// Another name or id
    #[arg(value_name = "B")]
    other: String,
}

fn score(typed: &str) -> Result<f64, &'static str> {
    typed_number(typed).ok_or("give a number of 0 or more, such as 7.5")
}

/// A bare `2` could be meant as points, and `0.2` as a fifth.
fn percentage(typed: &str) -> Result<f64, &'static str> {
    let percent = match typed.trim().strip_suffix('%') {
        Some(digits) => typed_number(digits),
        None => typed_number(typed).filter(|&number| number == 0.0),
    };
    let percent = percent.filter(|&percent| percent <= 100.0);
    percent.ok_or("give a percentage from 0% to 100%, with its sign, such as 20%")
}

impl Change {
    fn decision(&self) -> Decision {
        match self {
            Self::Set {
                mark,
                score,
                comment,
            } => Decision::Set {
                student: mark.student.clone(),
                exercise: mark.exercise.clone(),
                score: *score,
                comment: comment.clone(),
            },
            Self::Reset {
                mark,
                keep_comment,
                keep_file,
            } => Decision::Reset {
                student: mark.student.clone(),
                exercise: mark.exercise.clone(),
                kept: Kept {
                    comment: *keep_comment,
                    file: *keep_file,
                },
            },
            Self::Assign { file, mark } => Decision::Assign {
                file: file.clone(),
                student: mark.student.clone(),
                exercise: mark.exercise.clone(),
            },
            Self::Same(pair) => Decision::Same([pair.one.clone(), pair.other.clone()]),
            Self::Apart(pair) => Decision::Apart([pair.one.clone(), pair.other.clone()]),
            Self::Unlisted { student } => Decision::Unlisted(student.clone()),
            Self::Late { penalty } => Decision::LatePenalty { percent: *penalty },
        }
    }
}

impl Marks {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let out = self.out.as_deref();
        let out = out.context("name the folder with the results, as in --out results")?;
        let course = course_for(context, Some(out))?;
        let to = destination(context, out);
        let job = context.job()?;
        let graded = match &self.change {
            Some(change) => decide(&job, &course, &change.decision(), &to)?,
            None => grade(&job, &course, &GradeOptions::default(), &to)?,
        };

        let (grades, changes, lang) = (&graded.grades, &graded.changes, graded.lang);
        let attention = if context.wants_json() {
            console::print(&graded.json)?;
            Attention::NotListed
        } else if self.change.is_some() {
            console::print(&class::after_decision(grades, changes, &to.commands, lang))?;
            Attention::NotListed
        } else {
            console::print(&class::summary(grades, changes, &to.commands, lang))?;
            Attention::Listed
        };
        tell_of_files(&graded, out, SheetGiven::Earlier, attention);
        let status = report_faults(&changes.faults, lang);
        // The decision has been taken, whatever else could not be judged.
        Ok(if self.change.is_some() {
            Status::Passed
        } else {
            status
        })
    }
}
