//! `judge check`: the references and solutions against the cases.

use clap::Args;

use super::{Context, Outcome, console, named::AnyExercise, reporting::Reporting};
use crate::{
    messages::{Lang, say},
    operations::check::{CheckedSolution, check},
    report::{
        self, Entry,
        ci::{Report, TestedProgram},
        terminal::Terminal,
    },
    text::inert,
};

/// Check the references and solutions against the cases
#[derive(Args)]
#[command(after_help = "Examples:\n  judge check\n  judge check -e knight")]
pub(super) struct Check {
    #[command(flatten)]
    exercise: AnyExercise,
    /// Exit with 2 if a solution is skipped because its language is not installed
    #[arg(long)]
    strict: bool,
    /// Show every failed case in full
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reporting: Reporting,
}

impl Check {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        self.reporting.around(context, || self.check(context))
    }

    fn check(&self, context: &Context) -> Outcome {
        let lang = context.lang();
        let course = context.course()?;
        let checked = check(&context.job()?, &course, self.exercise.name())?;

        let programs: Vec<_> = checked.solutions.iter().map(tested_program).collect();
        let entries: Vec<_> = programs.iter().map(|program| program.entry).collect();
        let errors = if self.strict {
            checked.missing_toolchains()
        } else {
            Vec::new()
        };
        let all = self.all;
        let report = Report {
            programs: &programs,
            errors: &errors,
            warnings: &checked.warnings,
            text: &report::check::render(&entries, Terminal { lang, all }),
            lang,
        };
        let status = self.reporting.deliver(context, &report);
        if course.root.is_some() {
            for files in checked.disputed_answers() {
                note_dispute(&files, lang);
            }
        }
        Ok(status)
    }
}

fn tested_program<'a>(solution: &'a CheckedSolution) -> TestedProgram<'a> {
    let filed = &solution.filed;
    let entry = Entry::for_teacher(&solution.result, Some(filed.under));
    TestedProgram {
        entry: entry.filed_by(filed.exercise.filing),
        exercise: filed.exercise,
        program: &filed.program,
        path: filed.path.as_deref(),
        is_reference: filed.is_reference,
    }
}

fn note_dispute(files: &[String], lang: Lang) {
    let files = match files {
        [] => return,
        [only] => inert(only),
        [first, rest @ ..] => say!(
            lang,
            "and-more-files",
            file = inert(first),
            more = rest.len()
        ),
    };
    console::note(&say!(lang, "check-disputed", files));
}
