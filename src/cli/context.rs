//! The flags that commands share, and what follows from them.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ColorChoice, ValueEnum};

use super::console;
use crate::{
    course::Course,
    judging::{Judge, Options},
    messages::Lang,
    process::sandbox_level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Junit,
    Github,
    Gradescope,
}

impl Format {
    pub(super) fn names(formats: &[Self]) -> String {
        let values = formats.iter().filter_map(Self::to_possible_value);
        values
            .map(|value| value.get_name().to_owned())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Context {
    /// The course [default: the nearest folder with `cases`, else the built-in exercises]
    #[arg(short = 'C', long = "course", value_name = "DIR", global = true)]
    pub(super) course: Option<PathBuf>,
    /// How to print the results; only `run` and `check` have the last three
    #[arg(long, value_enum, default_value = "text", global = true)]
    pub(super) format: Format,
    /// The language of reports [default: the system's]
    #[arg(
        long,
        value_parser = |code: &str| Lang::try_from(code.to_owned()),
        global = true,
        value_name = "en|nl"
    )]
    lang: Option<Lang>,
    /// How many programs run at once [default: one for each processor]
    #[arg(short, long, value_name = "N", global = true, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    color: ColorChoice,
    /// Run programs with limits only: they can read and change your files
    #[arg(long, global = true)]
    pub(super) no_sandbox: bool,
    /// Let programs read this file or folder too
    #[arg(long, value_name = "PATH", global = true)]
    allow_read: Vec<PathBuf>,
    /// Start Python afresh for each case, which is slower
    #[arg(long, global = true)]
    cold: bool,
}

impl Context {
    pub(super) fn apply_colour(&self) {
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
    }

    pub(super) fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(|| {
            sys_locale::get_locale()
                .and_then(|locale| Lang::of_locale(&locale))
                .unwrap_or(Lang::ENGLISH)
        })
    }

    /// The course, which may have faults.
    pub(super) fn find_course(&self) -> Result<Course> {
        Ok(self
            .course
            .as_deref()
            .map_or_else(|| Ok(Course::nearest()), Course::read)?)
    }

    /// Like `find_course`, and says so if it is the built-in one.
    pub(super) fn course(&self) -> Result<Course> {
        let course = self.find_course()?;
        if course.root.is_none() {
            console::note(&self.lang().say("built-in-course"));
        }
        Ok(course)
    }

    /// A judge that keeps programs out of `secret` too, and does not mention a missing sandbox.
    pub(super) fn quiet_judge(&self, course: &Course, secret: &[&Path]) -> Result<Judge> {
        if let Some(path) = self.allow_read.iter().find(|path| !path.exists()) {
            anyhow::bail!(
                "--allow-read: there is no file or folder {}",
                path.display()
            );
        }

        let options = Options {
            jobs: self.jobs.map_or(0, usize::from),
            no_sandbox: self.no_sandbox,
            cold: self.cold,
            cancellation: super::interrupt::catch(),
            readable: self.allow_read.clone(),
            secret: secret.iter().map(|path| path.to_path_buf()).collect(),
        };
        Judge::with_options(course, options).map_err(|fault| anyhow!(fault))
    }

    /// Warns once where there is no sandbox.
    pub(super) fn judge(&self, course: &Course, secret: &[&Path]) -> Result<Judge> {
        if let Some(Err(reason)) = (!self.no_sandbox).then(sandbox_level) {
            console::warn(&format!(
                "no sandbox, limits only ({reason}): a program can read and change your files"
            ));
        }
        self.quiet_judge(course, secret)
    }
}
