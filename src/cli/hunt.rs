//! `judge hunt`: looks for an input that breaks one program.

use std::{io::IsTerminal, time::Duration};

use clap::Args;

use super::{Context, Outcome, Status, console, context::Format, run::Subject};
use crate::{
    authoring::{duplicates::case_with, free_name, root_of, save_case},
    hunt::{Budget, DEFAULT_SEED, Hunter, inputs::Inputs},
    judging::Reference,
    report::hunt::HuntReport,
    text::{counted, slashed, units::Seconds},
};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const TIME_FOR_ALL: Duration = Duration::from_secs(60);

/// Look for an input on which a program is wrong, beyond the cases
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge hunt knight.py\n  judge hunt ada.py -e bowling --time 1m --save"
)]
pub(super) struct Hunt {
    #[command(flatten)]
    subject: Subject,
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
        let (mut course, lang) = (context.course()?, context.lang());
        if self.save {
            root_of(&course)?;
        }
        // A hunt needs no cases.
        course
            .faults
            .retain(|fault| !fault.unfinished || fault.exercise.is_none());
        let (exercise, program, judge) = self.subject.resolve(context, &course)?;
        let reference = Reference::new(&judge, &course, exercise)?;
        let hunter = Hunter::new(&judge, exercise, &reference, self.seed)?;
        if std::io::stderr().is_terminal() {
            console::note(&lang.say("hunt-looking"));
        }
        let hunted = hunter.hunt(&program, self.budget(), judge.jobs())?;
        warn_of_refusals(&hunter.inputs());

        let mut report = HuntReport {
            exercise: exercise.id.clone(),
            program: program.name(),
            seed: self.seed,
            hunted,
            case: None,
            saved: None,
        };
        if let Some(sample) = report.hunted.find.as_ref().map(|find| &find.sample) {
            report.case =
                case_with(&course, exercise, &sample.input, &exercise.settings)?.map(str::to_owned);
            if self.save && report.case.is_none() {
                let name = free_name(&course, exercise, "found")?;
                report.saved = Some(slashed(&save_case(
                    &course,
                    exercise,
                    &name,
                    &sample.input,
                    &sample.expected,
                )?));
            }
        }
        console::print(&if context.format == Format::Json {
            report.json(lang)
        } else {
            report.text(lang)
        })?;
        Ok(if report.hunted.has_failed() {
            Status::Failed
        } else {
            Status::Passed
        })
    }

    fn budget(&self) -> Budget {
        let time = self
            .time
            .map(|time| time.0)
            .or(self.tries.map(|_| Duration::MAX));
        let inputs = self.tries.map_or(usize::MAX, |tries| tries as usize);
        Budget {
            time: time.unwrap_or(DEFAULT_TIME),
            time_for_all: time.unwrap_or(TIME_FOR_ALL),
            inputs,
        }
    }
}

/// A reference that crashes may be refusing an input, or may have a fault of its own.
pub(super) fn warn_of_refusals(inputs: &Inputs) {
    if let Some(why) = inputs.refusal() {
        console::warn(&format!(
            "left out {} without an answer. The first: {why}",
            counted(inputs.refused, "input", "inputs")
        ));
    }
}
