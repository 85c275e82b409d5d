//! `judge add`: a new case, answered by the reference.

use std::{fs::File, io::IsTerminal, path::PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::Args;
use serde_json::json;

use super::{
    Context, Outcome, Status, console,
    context::Format,
    solve::{read_input, read_standard_input},
};
use crate::{
    authoring::{duplicates::case_with, free_name, new_case_name, root_of, save_case},
    judging::Reference,
    report::{json, style::labelled},
    text::{inert, shorten, slashed},
};

const LINES_SHOWN: usize = 20;

/// Add a case: you give the input, and the reference gives the answer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  judge add knight corner\n  judge add bowling secret/long --input long.txt"
)]
pub(super) struct Add {
    /// The exercise, with or without -e
    #[arg(required_unless_present = "flagged")]
    exercise: Option<String>,
    #[arg(
        short = 'e',
        long = "exercise",
        value_name = "EXERCISE",
        hide = true,
        conflicts_with = "name"
    )]
    flagged: Option<String>,
    /// The case's folder, which may lie in a group [default: the first free one of case-1, case-2, ...]
    name: Option<String>,
    /// The file with the input [default: standard input]
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
}

impl Add {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        root_of(&course)?;
        let exercise = course.find(
            self.flagged
                .as_deref()
                .or(self.exercise.as_deref())
                .unwrap_or_default(),
        )?;
        course.raise(|fault| fault.spoils(exercise) && !fault.unfinished)?;
        let name = match self.case_name() {
            Some(name) => new_case_name(&course, exercise, name)?,
            None => free_name(&course, exercise, "case")?,
        };
        let input = self.read_input()?;
        let settings = course.settings_for(exercise, &name);
        if let Some(other) = case_with(&course, exercise, &input, settings)? {
            bail!(
                "the case `{other}` of {} has this input already",
                exercise.id
            );
        }
        let judge = if exercise.solver.is_some() {
            context.quiet_judge(&course, &[])
        } else {
            context.judge(&course, &[])
        }?;
        let reference = Reference::new(&judge, &course, exercise)?;
        let expected = reference
            .answer(&mut reference.session(), settings, &input)
            .with_context(|| self.source())?;
        let path = slashed(&save_case(&course, exercise, &name, &input, &expected)?);

        console::print(&if context.format == Format::Json {
            json::render(&json!({
                "version": json::VERSION, "exercise": exercise.id, "name": name, "path": path,
                "input": input, "expected": expected,
            }))
        } else {
            format!(
                "Added {}\n{}{}",
                inert(&path),
                shown("input", &input),
                shown("expected", &expected)
            )
        })?;
        Ok(Status::Passed)
    }

    /// After `-e EXERCISE`, the first bare word is the case's name.
    fn case_name(&self) -> Option<&String> {
        if self.flagged.is_some() {
            self.exercise.as_ref()
        } else {
            self.name.as_ref()
        }
    }

    fn file(&self) -> Option<&PathBuf> {
        self.input.as_ref().filter(|path| path.as_os_str() != "-")
    }

    fn source(&self) -> String {
        self.file()
            .map_or("standard input".into(), |path| path.display().to_string())
    }

    fn read_input(&self) -> Result<String> {
        if let Some(path) = self.file() {
            let name = self.source();
            return read_input(
                File::open(path).with_context(|| format!("cannot read {name}"))?,
                &name,
            );
        }
        if std::io::stdin().is_terminal() {
            let keys = crate::process::END_OF_INPUT_KEYS;
            console::note(&format!(
                "Type the input. To end it, press {keys} on a new line."
            ));
            if let Some(file) = self
                .case_name()
                .filter(|name| std::path::Path::new(name).is_file())
            {
                console::note(&format!(
                    "To read the file {file} instead, press Ctrl-C and use --input {file}."
                ));
            }
        }
        read_standard_input()
    }
}

fn shown(label: &str, text: &str) -> String {
    let mut lines: Vec<_> = text
        .lines()
        .take(LINES_SHOWN)
        .map(|line| inert(&shorten(line, 200)))
        .collect();
    match text.lines().count() {
        0 => lines.push("«empty»".into()),
        total if total > LINES_SHOWN => lines.push(format!("«{total} lines in all»")),
        _ => {}
    }
    let mut out = String::new();
    lines
        .iter()
        .enumerate()
        .for_each(|(at, line)| labelled(&mut out, if at == 0 { label } else { "" }, line));
    out
}
