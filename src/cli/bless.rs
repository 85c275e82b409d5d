//! `judge bless`: fills in and mends expected.txt files.

use std::{
    io::{
        IsTerminal, {self},
    },
    sync::mpsc::{
        RecvTimeoutError, {self},
    },
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;

use super::{
    Context, Outcome, Status, console, context::Format, interrupt::interrupted, named::AnyExercise,
};
use crate::{
    authoring::{
        bless::{AnswerFile, Finding, answer_files, examine},
        root_of,
    },
    compare::diff::Diff,
    judging::Reference,
    messages::Lang,
    report::{diff_lines, json, style::BOLD},
    text::{inert, slashed},
};

const FAULTS_SHOWN: usize = 10;

/// Write the missing expected.txt files, and offer to mend wrong ones
#[derive(Args)]
#[command(after_help = "Examples:\n  judge bless\n  judge bless -e knight --yes")]
pub(super) struct Bless {
    #[command(flatten)]
    exercise: AnyExercise,
    /// Replace every expected.txt that differs from the reference's answer, without asking
    #[arg(short, long)]
    yes: bool,
}

/// The paths of the expected.txt files, by what became of them.
#[derive(Default, Serialize)]
struct Blessed {
    version: u32,
    filled: Vec<String>,
    replaced: Vec<String>,
    differing: Vec<String>,
    unchanged: usize,
    errors: Vec<String>,
}

impl Bless {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        root_of(&course)?;
        let only = self
            .exercise
            .name()
            .map(|name| course.find(name))
            .transpose()?;
        course.raise(|fault| {
            !fault.unfinished && only.is_none_or(|exercise| fault.spoils(exercise))
        })?;
        let judge = context.judge(&course, &[])?;
        let mut blessed = Blessed {
            version: json::VERSION,
            ..Blessed::default()
        };
        for exercise in only.map_or_else(
            || course.exercises.iter().collect(),
            |exercise| vec![exercise],
        ) {
            let files = answer_files(&course, exercise);
            match Reference::new(&judge, &course, exercise) {
                _ if files.is_empty() => {
                    console::warn(&format!("{}: this exercise has no cases", exercise.id))
                }
                Err(why) if only.is_some() || files.iter().any(AnswerFile::is_missing) => {
                    blessed.errors.push(why.to_string());
                }
                Err(why) => console::warn(&format!("not compared: {why}")),
                Ok(reference) => {
                    let checkers = judge
                        .checkers(exercise)
                        .map_err(|why| blessed.errors.push(why.to_string()));
                    let Ok(checkers) = checkers else { continue };
                    let work = |progress: &(dyn Fn(usize) + Sync)| {
                        examine(&files, &reference, &checkers, judge.jobs(), progress)
                    };
                    for (file, finding) in
                        files.iter().zip(console::with_progress(files.len(), work)?)
                    {
                        if let Err(error) = finding
                            .and_then(|found| self.settle(context, file, found, &mut blessed))
                        {
                            blessed.errors.push(format!("{error:#}"));
                        }
                        ensure!(!interrupted(), "interrupted");
                    }
                }
            }
        }
        console::print(&if context.format == Format::Json {
            json::render(&blessed)
        } else {
            blessed.summary()
        })?;
        Ok(blessed.conclude())
    }

    fn settle(
        &self,
        context: &Context,
        file: &AnswerFile,
        finding: Finding,
        blessed: &mut Blessed,
    ) -> Result<()> {
        let path = slashed(&file.path);
        let show = |text: String| {
            if context.format == Format::Json {
                Ok(())
            } else {
                console::print(&text)
            }
        };
        match finding {
            Finding::Agrees => blessed.unchanged += 1,
            Finding::Filled => {
                show(format!("Wrote {}\n", inert(&path)))?;
                blessed.filled.push(path);
            }
            Finding::Differs { diff, answer } => {
                show(difference(&path, &diff))?;
                // Nobody can agree to a diff that they do not see.
                let can_ask = context.format != Format::Json
                    && io::stdin().is_terminal()
                    && io::stdout().is_terminal();
                if self.yes || can_ask && agrees_to_replace()? {
                    file.replace(&answer)?;
                    blessed.replaced.push(path);
                } else {
                    blessed.differing.push(path);
                }
            }
        }
        Ok(())
    }
}

fn difference(path: &str, diff: &Diff) -> String {
    let mut out = format!(
        "{BOLD}{}{BOLD:#} differs from the reference's answer\n",
        inert(path)
    );
    let labels = diff_lines::Labels {
        expected: "file",
        output: "reference",
    };
    diff_lines::write(&mut out, diff, &labels, Lang::ENGLISH);
    out
}

fn agrees_to_replace() -> Result<bool> {
    console::print("Replace it with the reference's answer? [y/N] ")?;
    // Ctrl-C only raises a flag, which a thread that waits for a line would never see.
    let (sender, typed) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        let line = io::stdin().lines().next();
        _ = sender.send(line.and_then(Result::ok).unwrap_or_default());
    })?;
    while !interrupted() {
        match typed.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => {
                return Ok(["y", "yes", "j", "ja"].contains(&line.trim().to_lowercase().as_str()));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(false)
}

impl Blessed {
    fn summary(&self) -> String {
        let (filled, replaced, differing) =
            (self.filled.len(), self.replaced.len(), self.differing.len());
        let unchanged = self.unchanged;
        format!(
            "Filled in: {filled}. Replaced: {replaced}. Different and left: {differing}. Already right: {unchanged}.\n"
        )
    }

    fn conclude(&self) -> Status {
        // A broken reference gives the same traceback for every case.
        let mut details = std::collections::HashSet::new();
        for error in self.errors.iter().take(FAULTS_SHOWN) {
            let repeated = error
                .split_once('\n')
                .filter(|(_, detail)| !details.insert(*detail));
            console::error(&repeated.map_or(error.clone(), |(headline, _)| {
                format!("{headline}, as above")
            }));
        }
        if self.errors.len() > FAULTS_SHOWN {
            console::error(&format!(
                "and {} more; --format json lists them all",
                self.errors.len() - FAULTS_SHOWN
            ));
        }
        if !self.differing.is_empty() {
            console::note(
                "If the reference is right, run this again with --yes; if the files are, mend the reference.",
            );
        }
        match (&self.errors[..], &self.differing[..]) {
            ([], []) => Status::Passed,
            ([], _) => Status::Failed,
            _ => Status::CouldNotJudge,
        }
    }
}
