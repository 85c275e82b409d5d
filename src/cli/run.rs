//! `judge run`: one program on one exercise.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::Args;

use super::{Context, Outcome, console, reporting::Reporting};
use crate::{
    course::{Course, Exercise, exercises_named_in, ids},
    judging::{Judge, Program},
    language::{Source, stem},
    messages::{Lang, say},
    report::{
        Entry,
        ci::{Report, TestedProgram},
        terminal::Terminal,
    },
    text::inert,
    verdict::{StudentView, Verdict},
};

/// Judge one program on an exercise's cases
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge run knight.py\n  judge run -e knight -- python3 knight.py"
)]
pub(super) struct Run {
    #[command(flatten)]
    subject: Subject,
    /// Show every failed case in full
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reporting: Reporting,
}

/// A program and its exercise, as the command line names them.
#[derive(Args)]
pub(super) struct Subject {
    /// A source file, a folder or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    program: Option<PathBuf>,
    /// The exercise [default: the one that the file is named after]
    #[arg(short, long)]
    exercise: Option<String>,
    /// Any command, after `--`
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Subject {
    pub(super) fn resolve<'a>(
        &self,
        context: &Context,
        course: &'a Course,
    ) -> Result<(&'a Exercise, Program, Judge)> {
        let program = match &self.program {
            Some(path) => Program::Source(Source::read(path)?),
            None => Program::Command(self.command.clone()),
        };
        let exercise = match &self.exercise {
            Some(name) => course.find(name)?,
            None => self.guess(course, &program, context.lang())?,
        };
        // Classmates' work may lie beside the program, and that may be in a system folder.
        let real = self
            .program
            .as_ref()
            .and_then(|path| path.canonicalize().ok());
        let beside = real
            .as_deref()
            .and_then(Path::parent)
            .filter(|folder| !folder.ends_with("bin"));
        Ok((
            course.sound(exercise)?,
            program,
            context.judge(course, beside.as_slice())?,
        ))
    }

    fn guess<'a>(&self, course: &'a Course, program: &Program, lang: Lang) -> Result<&'a Exercise> {
        let all: Vec<_> = course.exercises.iter().collect();
        let mut names: Vec<String> = self
            .command
            .iter()
            .rev()
            .map(|word| stem(&word.to_string_lossy()).to_owned())
            .collect();
        if let (Some(path), Program::Source(source)) = (&self.program, program) {
            names.push(stem(&source.name).to_owned());
            names.extend(source.files.iter().map(|(name, _)| stem(name).to_owned()));
            names.extend(
                path.ancestors()
                    .skip(1)
                    .filter_map(Path::file_name)
                    .map(|name| name.to_string_lossy().into()),
            );
        }
        let found = names
            .iter()
            .map(|name| exercises_named_in(&all, name))
            .find(|found| !found.is_empty());
        let choices = found.unwrap_or(all);
        if let [only] = choices[..] {
            return Ok(only);
        }
        course.raise(|fault| fault.exercise.is_none() || !fault.unfinished)?;
        let (name, ids) = (inert(&program.name()), ids(choices));
        bail!(say!(lang, "exercise-unclear", name, ids))
    }
}

impl Run {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        self.reporting.around(context, || self.run(context))
    }

    fn run(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let (exercise, program, judge) = self.subject.resolve(context, &course)?;
        let result = console::with_progress(exercise.cases.len(), |progress| {
            judge.judge(exercise, &program, judge.jobs(), progress)
        })?;
        let view = StudentView::from(result);
        let entry = Entry::for_student(&view);
        let lang = context.lang();
        let never_ran = view.verdict == Verdict::JudgeError && view.message.is_some();
        let text = &if never_ran {
            String::new()
        } else {
            Terminal {
                lang,
                all: self.all,
            }
            .result(&entry)
        };
        let path = self.subject.program.as_deref();
        let programs = &[TestedProgram {
            entry,
            exercise,
            program: &program,
            path,
            is_reference: false,
        }];
        Ok(self.reporting.deliver(
            context,
            &Report {
                programs,
                errors: &[],
                warnings: &[],
                text,
                lang,
            },
        ))
    }
}
