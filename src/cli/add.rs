//! `judge add`: a new case, answered by the reference.

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, input};
use crate::{
    authoring::cautions,
    operations::add::{NewCase, Typed},
    process::END_OF_INPUT_KEYS,
    report::{json, style::labelled_lines},
    text::{inert, shorten},
};

const LINES_SHOWN: usize = 20;
const LONGEST_LINE: usize = 200;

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
    /// Record standard error and the exit status too [default: if the exercise uses those or arguments]
    #[arg(long)]
    errors: bool,
    /// The program's arguments, after `--`
    #[arg(last = true)]
    arguments: Option<Vec<String>>,
}

impl Add {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        let case = NewCase::named(&course, self.exercise_name(), self.case_name())?;
        let (input, origin) = match self.file() {
            Some(path) => (input::from_file(path)?, path.display().to_string()),
            None => {
                self.explain_typing();
                (input::from_standard_input()?, input::STANDARD_INPUT.into())
            }
        };
        let typed = Typed {
            input: &input,
            origin: &origin,
            arguments: self.arguments.as_deref(),
            with_errors: self.errors,
            hidden: None,
        };
        let saved = case.add(&context.job()?, &typed)?;
        console::warn_of_all(&cautions::about_new_cases(&course, case.exercise));

        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "exercise": case.exercise.id,
                "name": saved.name,
                "path": saved.path,
                "input": saved.input,
                "expected": saved.expected,
            }))?;
        } else {
            let mut text = format!("Added {}\n", inert(&saved.path));
            labelled_lines(&mut text, "input", &first_lines(&saved.input));
            labelled_lines(&mut text, "expected", &first_lines(&saved.in_full));
            console::print(&text)?;
        }
        Ok(Status::Passed)
    }

    fn exercise_name(&self) -> &str {
        let name = self.flagged.as_deref().or(self.exercise.as_deref());
        name.unwrap_or_default()
    }

    /// After `-e EXERCISE`, the first bare word is the case's name.
    fn case_name(&self) -> Option<&str> {
        if self.flagged.is_some() {
            self.exercise.as_deref()
        } else {
            self.name.as_deref()
        }
    }

    fn file(&self) -> Option<&Path> {
        self.input.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn explain_typing(&self) {
        if !std::io::stdin().is_terminal() {
            return;
        }
        console::note(&format!(
            "Type the input. To end it, press {END_OF_INPUT_KEYS} on a new line."
        ));
        if let Some(file) = self.case_name()
            && Path::new(file).is_file()
        {
            console::note(&format!(
                "To read the file {file} instead, press Ctrl-C and use --input {file}."
            ));
        }
    }
}

fn first_lines(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines().take(LINES_SHOWN) {
        lines.push(inert(&shorten(line, LONGEST_LINE)));
    }
    let total = text.lines().count();
    if total == 0 {
        lines.push("«empty»".into());
    } else if total > LINES_SHOWN {
        lines.push(format!("«{total} lines in all»"));
    }
    lines
}
