//! `judge hunt`: looks for an input that breaks one program.

use std::time::Duration;

use clap::Args;

use super::{Context, Outcome, Status, console, subject::SubjectArguments};
use crate::{
    authoring::cautions,
    hunt::{Budget, DEFAULT_SEED},
    operations::hunt::{HuntOptions, hunt},
    text::units::Seconds,
};

/// Look for an input on which a program is wrong, beyond the cases
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge hunt knight.py\n  judge hunt ada.py -e bowling --time 1m --save"
)]
pub(super) struct Hunt {
    #[command(flatten)]
    subject: SubjectArguments,
    /// How long to look [default: 10s, or up to a minute if that is enough for every input]
    #[arg(long)]
    time: Option<Seconds>,
    /// Stop after this many inputs, however long they take unless --time is given too
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tries: Option<u32>,
    /// Another number gives other inputs
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Add the input that is found to the exercise's cases
    #[arg(long)]
    save: bool,
}

impl Hunt {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let options = HuntOptions {
            subject: self.subject.subject(),
            budget: self.budget(),
            seed: self.seed,
            save: self.save,
        };
        let report = hunt(&context.job()?, course, &options)?;
        if report.saved.is_some() {
            let course = context.find_course()?;
            let exercise = course.find(&report.exercise)?;
            console::warn_of_all(&cautions::about_new_cases(&course, exercise));
        }
        if context.wants_json() {
            console::print(&report.json(context.lang()))?;
        } else {
            console::print(&report.text(context.lang()))?;
        }
        if report.hunted.has_failed() {
            Ok(Status::Failed)
        } else {
            Ok(Status::Passed)
        }
    }

    fn budget(&self) -> Budget {
        let time = match (self.time, self.tries) {
            (Some(Seconds(time)), _) => Some(time),
            (None, Some(_)) => Some(Duration::MAX),
            (None, None) => None,
        };
        Budget {
            time: time.unwrap_or(Budget::USUAL.time),
            time_for_all: time.unwrap_or(Budget::USUAL.time_for_all),
            inputs: self.tries.map_or(usize::MAX, |tries| tries as usize),
        }
    }
}
