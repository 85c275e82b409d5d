//! The flags that commands share, and what follows from them.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ColorChoice, ValueEnum};

use super::{console, events::EventPrinter, interrupt};
use crate::{
    course::{Clue, Course},
    judging::Options,
    messages::Lang,
    operations::Job,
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
        let mut names = Vec::new();
        for value in formats.iter().filter_map(Self::to_possible_value) {
            names.push(value.get_name().to_owned());
        }
        names.join(", ")
    }
}

// Students read the help of these flags too, so `help.rs` takes it from the translated messages.
#[derive(Args)]
pub(super) struct Context {
    #[arg(short = 'C', long = "course", value_name = "DIR", global = true)]
    pub(super) course: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "text", global = true)]
    pub(super) format: Format,
    #[arg(long, global = true, value_parser = |code: &str| Lang::try_from(code.to_owned()))]
    lang: Option<Lang>,
    #[arg(short, long, value_name = "N", global = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    color: ColorChoice,
    #[arg(long, global = true)]
    no_sandbox: bool,
    #[arg(long, value_name = "PATH", global = true)]
    allow_read: Vec<PathBuf>,
    #[arg(long, global = true)]
    cold: bool,
}

pub(super) fn system_language() -> Lang {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Lang::of_locale(&locale).unwrap_or(Lang::ENGLISH)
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
        self.lang.unwrap_or_else(system_language)
    }

    pub(super) fn lang_asked_for(&self) -> Option<Lang> {
        self.lang
    }

    /// The flags that another command needs in order to judge as this one does.
    pub(super) fn flags_to_repeat(&self) -> Vec<String> {
        let mut flags = Vec::new();
        if let Some(course) = &self.course {
            flags.extend(["-C".into(), course.display().to_string()]);
        }
        for path in &self.allow_read {
            flags.extend(["--allow-read".into(), path.display().to_string()]);
        }
        if self.no_sandbox {
            flags.push("--no-sandbox".into());
        }
        if self.cold {
            flags.push("--cold".into());
        }
        flags
    }

    pub(super) fn wants_json(&self) -> bool {
        self.format == Format::Json
    }

    /// The course, which may have faults.
    pub(super) fn find_course(&self) -> Result<Course> {
        match &self.course {
            Some(root) => Ok(Course::read(root)?),
            None => Ok(Course::nearest()),
        }
    }

    /// Like `find_course`, and says so if it is the built-in one.
    pub(super) fn course(&self) -> Result<Course> {
        let course = self.find_course()?;
        if course.root.is_none() {
            console::note(&self.lang().say("built-in-course"));
        }
        Ok(course)
    }

    /// Like `course`, but without the exercises that the clue cannot mean.
    pub(super) fn course_for(&self, clue: &Clue) -> Result<Course> {
        match Course::in_part(clue, self.course.as_deref()) {
            Some(course) => Ok(course),
            None => self.course(),
        }
    }

    /// Read any input before calling this: afterwards Ctrl-C cancels the job, but cannot stop a
    /// wait for input.
    pub(super) fn job(&self) -> Result<Job> {
        let printer = EventPrinter::new(self.lang());
        Ok(Job::new(self.options()?, move |event| printer.show(event)))
    }

    /// How programs are to be run. Ctrl-C raises the cancellation.
    pub(super) fn options(&self) -> Result<Options> {
        if let Some(path) = self.allow_read.iter().find(|path| !path.exists()) {
            let path = path.display();
            bail!("--allow-read: there is no file or folder {path}");
        }
        Ok(Options {
            jobs: self.jobs.map_or(0, usize::from),
            no_sandbox: self.no_sandbox,
            cold: self.cold,
            readable: self.allow_read.clone(),
            secret: Vec::new(),
            cancellation: interrupt::catch(),
        })
    }
}
