//! Delivers what `check` and `run` found: one format to standard output, and any others to files.

use std::{
    collections::HashSet,
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, ensure};
use clap::{Args, ValueEnum};

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    course::CourseError,
    messages::Message,
    report::{ci::Report, github, github_summary, gradescope, json, junit},
};

#[derive(Args)]
pub(super) struct Reporting {
    /// Also write the results to a file, as in junit=report.xml; may be repeated
    #[arg(long = "report", value_name = "FORMAT=FILE", value_parser = ReportFile::parse)]
    files: Vec<ReportFile>,
}

#[derive(Clone)]
struct ReportFile {
    format: Format,
    path: PathBuf,
}

impl ReportFile {
    fn parse(argument: &str) -> Result<Self, String> {
        let (name, path) = match argument.split_once('=') {
            Some((name, path)) if !path.is_empty() => (name, path.into()),
            _ => return Err("give a format and a file, as in junit=report.xml".into()),
        };
        let Ok(format) = Format::from_str(name, false) else {
            let choices = Format::names(Format::value_variants());
            return Err(format!("`{name}` is not a format; choose from: {choices}"));
        };
        Ok(Self { format, path })
    }

    fn save(&self, report: &Report) -> io::Result<()> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(&self.path, render(self.format, report))
    }
}

impl Reporting {
    /// Runs `judge`, which ends by calling [`Self::deliver`].
    /// If it fails before that, the reports say why.
    pub(super) fn around(&self, context: &Context, judge: impl FnOnce() -> Outcome) -> Outcome {
        let mut paths = HashSet::new();
        for ReportFile { path, .. } in &self.files {
            ensure!(
                paths.insert(path),
                "--report names {} twice; give each report its own file",
                path.display()
            );
        }
        judge().inspect_err(|error| self.write_failure(context, error))
    }

    pub(super) fn deliver(&self, context: &Context, report: &Report) -> Status {
        let is_written = self.write(context, report);
        console::warn_of_all(report.warnings);
        let faults = report.faults();
        for fault in &faults {
            console::error_in(report.lang, fault);
        }
        if !is_written || !faults.is_empty() {
            Status::CouldNotJudge
        } else if report.has_failures() {
            Status::Failed
        } else {
            Status::Passed
        }
    }

    fn write_failure(&self, context: &Context, error: &anyhow::Error) {
        let lang = context.lang();
        let errors = match error.downcast_ref() {
            Some(CourseError::Broken(faults)) => faults.0.clone(),
            _ => vec![Message::of_error(error.as_ref()).text(lang)],
        };
        let report = Report {
            programs: &[],
            errors: &errors,
            warnings: &[],
            text: "",
            lang,
        };
        self.write(context, &report);
    }

    /// Whether every report was written. One that fails does not stop the others.
    fn write(&self, context: &Context, report: &Report) -> bool {
        let mut errors = Vec::new();
        errors.extend(print(context.format, report).err());
        for file in &self.files {
            let failed = || format!("cannot write the report {}", file.path.display());
            errors.extend(file.save(report).with_context(failed).err());
        }
        if self.is_for_github(context)
            && let Some(file) = path_in("GITHUB_STEP_SUMMARY")
            && let Err(error) = append_summary(&file, report)
        {
            let file = file.display();
            console::warn(&format!("cannot write the step summary {file}: {error}"));
        }
        for error in &errors {
            console::error(&format!("{error:#}"));
        }
        errors.is_empty()
    }

    fn is_for_github(&self, context: &Context) -> bool {
        let is_saved = self.files.iter().any(|file| file.format == Format::Github);
        is_saved || context.format == Format::Github
    }
}

fn print(format: Format, report: &Report) -> anyhow::Result<()> {
    match format {
        Format::Text => console::print(report.text),
        Format::Json if report.programs.is_empty() => Ok(()),
        _ => console::print_raw(render(format, report).as_bytes()),
    }
}

fn render(format: Format, report: &Report) -> String {
    match format {
        Format::Text => github::defuse(&report.plain_text()),
        Format::Json => json::results(report),
        Format::Junit => junit::render(report),
        Format::Github => {
            github::render(report, &path_in("GITHUB_WORKSPACE").unwrap_or(".".into()))
        }
        Format::Gradescope => gradescope::render(report),
    }
}

fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// Earlier commands of the same step have used part of the room.
fn append_summary(file: &Path, report: &Report) -> io::Result<()> {
    let mut file = fs::OpenOptions::new()
        .create(true)
        .append(true)
        .open(file)?;
    let used = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    let room = github_summary::MOST_BYTES.saturating_sub(used);
    file.write_all(github_summary::render(report, room).as_bytes())
}
