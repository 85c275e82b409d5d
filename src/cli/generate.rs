//! `judge generate`: new cases from the description of the input.

use std::{collections::BTreeMap, fmt::Write};

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, named::OneExercise};
use crate::{
    authoring::cautions,
    explain::wording,
    hunt::{DEFAULT_SEED, answers::without_statements},
    messages::{Lang, say},
    operations::generate::{GenerateOptions, Generated, generate},
    report::json,
    text::{counted, inert, shorten, slashed},
};

const ANSWERS_LISTED: usize = 8;
const LONGEST_ANSWER: usize = 70;

/// Write varied cases from the description of the input, with the answers in balance
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge generate knight\n  judge generate bowling --count 50 --seed 7"
)]
pub(super) struct Generate {
    #[command(flatten)]
    exercise: OneExercise,
    /// How many cases to add
    #[arg(short = 'n', long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Another number gives other cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

impl Generate {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        let options = GenerateOptions {
            exercise: self.exercise.name(),
            count: self.count.into(),
            seed: self.seed,
        };
        let generated = generate(&context.job()?, &course, &options)?;
        let exercise = course.find(&generated.exercise)?;
        console::warn_of_all(&cautions::about_new_cases(&course, exercise));
        if generated.cases.len() < options.count {
            let found = counted(generated.cases.len(), "new input", "new inputs");
            console::warn(&format!("found only {found}"));
        }
        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "exercise": generated.exercise,
                "seed": self.seed,
                "cases": generated.cases,
            }))?;
        } else {
            let lang = context.lang();
            console::print(&format!(
                "{}\n{}",
                headline(&generated, lang),
                answers(&generated, lang)
            ))?;
        }
        Ok(Status::Passed)
    }
}

fn headline(generated: &Generated, lang: Lang) -> String {
    let names: Vec<_> = generated.cases.iter().map(|case| &*case.name).collect();
    let names = match names[..] {
        [first, _, .., last] => format!("{first}, …, {last}"),
        _ => names.join(", "),
    };
    let cases = wording::cases(generated.cases.len(), lang);
    let folder = inert(&slashed(&generated.folder));
    say!(lang, "generated", cases, folder, names)
}

/// How often each answer occurs, or else how many different ones there are.
fn answers(generated: &Generated, lang: Lang) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for case in &generated.cases {
        let answer = without_statements(&case.in_full);
        *counts.entry(answer.trim_end().to_owned()).or_default() += 1;
    }
    if counts.len() > ANSWERS_LISTED {
        return say!(lang, "generated-answers", different = counts.len()) + "\n";
    }
    let mut text = String::new();
    for (answer, times) in counts {
        let answer = inert(&shorten(&answer, LONGEST_ANSWER));
        _ = writeln!(text, "{times:>5} × {answer}");
    }
    text
}
