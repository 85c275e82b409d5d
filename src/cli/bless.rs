//! `judge bless`: fills in and mends expected.txt files.

use std::{
    collections::HashSet,
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;

use super::{Context, Outcome, Status, console, interrupt::interrupted, named::AnyExercise};
use crate::{
    authoring::bless::Finding,
    compare::diff::Diff,
    messages::Lang,
    operations::bless::{Examined, bless},
    report::{diff_lines, json, style::BOLD},
    text::{inert, slashed},
};

const FAULTS_SHOWN: usize = 10;
const WAYS_TO_AGREE: [&str; 4] = ["y", "yes", "j", "ja"];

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
        let blessing = bless(&context.job()?, &course, self.exercise.name())?;
        console::warn_of_all(&blessing.warnings);
        let mut blessed = Blessed {
            version: json::VERSION,
            errors: blessing.errors,
            ..Blessed::default()
        };
        for examined in &blessing.examined {
            if !context.wants_json() {
                console::print(&describe(examined))?;
            }
            if let Err(error) = self.settle(context, examined, &mut blessed) {
                blessed.errors.push(format!("{error:#}"));
            }
            ensure!(!interrupted(), "interrupted");
        }
        if context.wants_json() {
            console::print_json(&blessed)?;
        } else {
            console::print(&blessed.summary())?;
        }
        Ok(blessed.conclude())
    }

    fn settle(&self, context: &Context, examined: &Examined, blessed: &mut Blessed) -> Result<()> {
        let path = slashed(&examined.file.path);
        match &examined.finding {
            Finding::Agrees => blessed.unchanged += 1,
            Finding::Filled => blessed.filled.push(path),
            Finding::Differs { answer, .. } => {
                if self.yes || can_ask(context) && agrees_to_replace()? {
                    examined.file.replace(answer)?;
                    blessed.replaced.push(path);
                } else {
                    blessed.differing.push(path);
                }
            }
        }
        Ok(())
    }
}

fn describe(examined: &Examined) -> String {
    let path = inert(&slashed(&examined.file.path));
    match &examined.finding {
        Finding::Agrees => String::new(),
        Finding::Filled => format!("Wrote {path}\n"),
        Finding::Differs { diff, .. } => difference(&path, diff),
    }
}

fn difference(path: &str, diff: &Diff) -> String {
    let mut out = format!("{BOLD}{path}{BOLD:#} differs from the reference's answer\n");
    let labels = diff_lines::Labels {
        expected: "file",
        output: "reference",
    };
    diff_lines::write(&mut out, diff, &labels, Lang::ENGLISH);
    out
}

/// Nobody can agree to a diff that they do not see.
fn can_ask(context: &Context) -> bool {
    !context.wants_json() && io::stdin().is_terminal() && io::stdout().is_terminal()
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
            Ok(line) => return Ok(WAYS_TO_AGREE.contains(&line.trim().to_lowercase().as_str())),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(false)
}

impl Blessed {
    fn summary(&self) -> String {
        format!(
            "Filled in: {}. Replaced: {}. Different and left: {}. Already right: {}.\n",
            self.filled.len(),
            self.replaced.len(),
            self.differing.len(),
            self.unchanged
        )
    }

    fn conclude(&self) -> Status {
        self.show_errors();
        if !self.differing.is_empty() {
            console::note(
                "If the reference is right, run this again with --yes; \
                 if the files are, mend the reference.",
            );
        }
        if !self.errors.is_empty() {
            Status::CouldNotJudge
        } else if !self.differing.is_empty() {
            Status::Failed
        } else {
            Status::Passed
        }
    }

    fn show_errors(&self) {
        // A broken reference gives the same traceback for every case.
        let mut details_shown = HashSet::new();
        for error in self.errors.iter().take(FAULTS_SHOWN) {
            if let Some((headline, detail)) = error.split_once('\n')
                && !details_shown.insert(detail)
            {
                console::error(&format!("{headline}, as above"));
            } else {
                console::error(error);
            }
        }
        if self.errors.len() > FAULTS_SHOWN {
            let more = self.errors.len() - FAULTS_SHOWN;
            console::error(&format!("and {more} more; --format json lists them all"));
        }
    }
}
