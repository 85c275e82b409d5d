//! `judge generate`: new cases from the description of the input.

use std::collections::BTreeMap;

use anyhow::ensure;
use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format, named::OneExercise};
use crate::{
    authoring::{free_name, generate::choose, root_of, save_case},
    explain::wording,
    hunt::{DEFAULT_SEED, inputs::Inputs},
    judging::Reference,
    messages::say,
    report::json,
    text::{counted, inert, shorten, slashed},
};

const ANSWERS_LISTED: usize = 8;

/// Write varied cases from the description of the input, with the answers in balance
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge generate knight\n  judge generate bowling --count 50 --seed 7"
)]
pub(super) struct Generate {
    #[command(flatten)]
    exercise: OneExercise,
    /// How many cases to add
    #[arg(short = 'n', long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Another number gives other cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

impl Generate {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        let root = root_of(&course)?;
        let exercise = course.find(self.exercise.name())?;
        course.raise(|fault| fault.spoils(exercise) && !fault.unfinished)?;
        let judge = context.judge(&course, &[])?;
        let reference = Reference::new(&judge, &course, exercise)?;
        let mut inputs = Inputs::new(&judge, exercise, &reference, self.seed)?;
        let samples = choose(&course, exercise, &mut inputs, self.count.into())?;
        super::hunt::warn_of_refusals(&inputs);
        ensure!(
            !samples.is_empty(),
            "found no input that {} does not have already",
            exercise.id
        );
        if samples.len() < self.count.into() {
            console::warn(&format!(
                "found only {}",
                counted(samples.len(), "new input", "new inputs")
            ));
        }

        let (mut cases, mut names, mut answers) =
            (Vec::new(), Vec::new(), BTreeMap::<_, usize>::new());
        for sample in &samples {
            let name = free_name(&course, exercise, "generated")?;
            let path = slashed(&save_case(
                &course,
                exercise,
                &name,
                &sample.input,
                &sample.expected,
            )?);
            cases.push(json!({"name": name, "path": path, "input": sample.input, "expected": sample.expected}));
            names.push(name);
            *answers.entry(sample.expected.trim_end()).or_default() += 1;
        }
        if context.format == Format::Json {
            let document = json!({"version": json::VERSION, "exercise": exercise.id, "seed": self.seed, "cases": cases});
            return console::print(&json::render(&document)).map(|()| Status::Passed);
        }
        let (lang, different) = (context.lang(), answers.len());
        let (count, folder) = (
            wording::cases(names.len(), lang),
            inert(&slashed(&root.join("cases").join(&exercise.id))),
        );
        if names.len() > 2 {
            names.splice(1..names.len() - 1, ["…".to_owned()]);
        }
        let names = names.join(", ");
        let mut text = say!(lang, "generated", cases = count, folder, names) + "\n";
        if different > ANSWERS_LISTED {
            text += &(say!(lang, "generated-answers", different) + "\n");
        } else {
            answers.iter().for_each(|(answer, times)| {
                text += &format!("{times:>5} × {}\n", inert(&shorten(answer, 70)))
            });
        }
        console::print(&text).map(|()| Status::Passed)
    }
}
