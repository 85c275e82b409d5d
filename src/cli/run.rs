//! `judge run`: one program on one exercise. Its help is in the catalogue.

use clap::Args;

use super::{Context, Outcome, reporting::Reporting, subject::SubjectArguments};
use crate::{
    operations::run::run,
    report::{
        Entry,
        ci::{Report, TestedProgram},
        terminal::Terminal,
    },
    verdict::Verdict,
};

#[derive(Args)]
pub(super) struct Run {
    #[command(flatten)]
    subject: SubjectArguments,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reporting: Reporting,
}

impl Run {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        self.reporting.around(context, || self.run(context))
    }

    fn run(&self, context: &Context) -> Outcome {
        let lang = context.lang();
        let subject = self.subject.subject();
        let program = subject.read()?;
        let course = context.course_for(&subject.clue(&program))?;
        let ran = run(&context.job()?, &course, &subject, program)?;

        let entry = Entry::for_student(&ran.view);
        let never_ran = ran.view.verdict == Verdict::JudgeError && ran.view.message.is_some();
        let all = self.all;
        let text = if never_ran {
            String::new()
        } else {
            Terminal { lang, all }.result(&entry)
        };
        let program = TestedProgram {
            entry,
            exercise: ran.exercise,
            program: &ran.program,
            path: subject.path(),
            is_reference: false,
        };
        let report = Report {
            programs: &[program],
            errors: &[],
            warnings: &[],
            text: &text,
            lang,
        };
        Ok(self.reporting.deliver(context, &report))
    }
}
