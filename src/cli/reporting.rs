//! Delivers what `check` and `run` found: in one format to standard output, and in any others to files.

use std::{
    env, fs,
    io::{
        Write, {self},
    },
    path::{Path, PathBuf},
};

use anyhow::Context as _;
use clap::{Args, ValueEnum};

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    course::CourseError,
    report::{ci::Report, github, github_summary, gradescope, json, junit},
};

#[derive(Args)]
pub(super) struct Reporting {
    /// Also write the results to a file, as in junit=report.xml; may be repeated
    #[arg(long = "report", value_name = "FORMAT=FILE", value_parser = format_and_file)]
    files: Vec<(Format, PathBuf)>,
}

fn format_and_file(argument: &str) -> Result<(Format, PathBuf), String> {
    let parts = argument
        .split_once('=')
        .filter(|(_, file)| !file.is_empty());
    let (name, file) = parts.ok_or("give a format and a file, as in junit=report.xml")?;
    let unknown = |_| {
        format!(
            "`{name}` is not a format; choose from: {}",
            Format::names(Format::value_variants())
        )
    };
    Ok((Format::from_str(name, false).map_err(unknown)?, file.into()))
}

impl Reporting {
    /// Runs `judge`, which ends by calling [`Self::deliver`]. If it fails before that, the reports say why.
    pub(super) fn around(&self, context: &Context, judge: impl FnOnce() -> Outcome) -> Outcome {
        let mut files = self.files.iter().map(|(_, file)| file).enumerate();
        if let Some((_, file)) =
            files.find(|(at, file)| self.files[..*at].iter().any(|(_, other)| other == *file))
        {
            anyhow::bail!(
                "--report names {} twice; give each report its own file",
                file.display()
            );
        }
        judge().inspect_err(|error| {
            let errors = match error.downcast_ref() {
                Some(CourseError::Broken(faults)) => faults.0.clone(),
                _ => vec![format!("{error:#}")],
            };
            self.write(
                context,
                &Report {
                    programs: &[],
                    errors: &errors,
                    warnings: &[],
                    text: "",
                    lang: context.lang(),
                },
            );
        })
    }

    pub(super) fn deliver(&self, context: &Context, report: &Report) -> Status {
        let (is_written, faults) = (self.write(context, report), report.faults());
        report
            .warnings
            .iter()
            .for_each(|warning| console::warn(warning));
        faults.iter().for_each(|fault| console::error(fault));
        match !report.has_failures() {
            _ if !is_written || !faults.is_empty() => Status::CouldNotJudge,
            true => Status::Passed,
            false => Status::Failed,
        }
    }

    /// Whether every report was written. One that fails does not stop the others.
    fn write(&self, context: &Context, report: &Report) -> bool {
        let mut written = vec![match context.format {
            Format::Text => console::print(report.text),
            Format::Json if report.programs.is_empty() => Ok(()),
            format => console::print_raw(render(format, report).as_bytes()),
        }];
        for (format, file) in &self.files {
            let saved = save(file, &render(*format, report));
            written
                .push(saved.with_context(|| format!("cannot write the report {}", file.display())));
        }
        let is_for_github = self
            .files
            .iter()
            .map(|file| file.0)
            .chain([context.format])
            .any(|f| f == Format::Github);
        if let Some(file) = path_in("GITHUB_STEP_SUMMARY").filter(|_| is_for_github)
            && let Err(error) = append_summary(&file, report)
        {
            console::warn(&format!(
                "cannot write the step summary {}: {error}",
                file.display()
            ));
        }
        let errors: Vec<_> = written.into_iter().filter_map(Result::err).collect();
        errors
            .iter()
            .for_each(|error| console::error(&format!("{error:#}")));
        errors.is_empty()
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

fn save(file: &Path, text: &str) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, text)
}

/// Earlier commands of the same step have used part of the room.
fn append_summary(file: &Path, report: &Report) -> io::Result<()> {
    let mut file = fs::OpenOptions::new()
        .create(true)
        .append(true)
        .open(file)?;
    let used = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    file.write_all(
        github_summary::render(report, github_summary::MOST_BYTES.saturating_sub(used)).as_bytes(),
    )
}
