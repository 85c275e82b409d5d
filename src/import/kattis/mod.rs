//! Kattis / ICPC problem packages: the legacy format, and 2023-07 and 2025-09.

mod cases;
mod programs;
mod scoring;
mod statements;
mod validation;
mod yaml;

use anyhow::{Result, bail, ensure};
use yaml::Yaml;

use super::{Found, Imported, Source, exercise::text, is_within, join};
use crate::course::Content;

const METADATA: &str = "problem.yaml";
/// Kattis gives five times what the slowest accepted submission needs, a second at least, and wants slow ones to need
/// twice that. Two seconds therefore tells them apart for any limit from 1 to 10 s.
const USUAL_SECONDS: f64 = 2.0;
const USUAL_VALIDATOR_SECONDS: f64 = 60.0;
const USUAL_MEMORY_MIB: f64 = 2048.0;

struct Package<'a> {
    source: &'a Source,
    folder: &'a str,
    metadata: Yaml,
    /// Each `{{name}}` with what it stands for.
    constants: Vec<(String, String)>,
}

pub(super) fn read(source: &Source) -> Vec<Found> {
    let folders = source.folders_with(METADATA);
    let outermost = folders.iter().filter(|it| {
        !folders
            .iter()
            .any(|outer| outer != *it && is_within(it, outer))
    });
    let found = |&folder: &&str| Found {
        folder: folder.to_owned(),
        exercise: convert(source, folder),
    };
    outermost.map(found).collect()
}

fn convert(source: &Source, folder: &str) -> Result<Imported> {
    let metadata = Yaml::parse(METADATA, &source.text(&join(folder, METADATA))?)?;
    let package = Package {
        source,
        folder,
        constants: metadata.constants(),
        metadata,
    };
    package.ensure_batch()?;
    let mut exercise = Imported {
        id: source.id_for(folder),
        ..Imported::default()
    };
    exercise.settings.set("prompts", "keep");
    exercise.settings.set("filing", "kattis");
    let has_checker = validation::add_checker(&package, &mut exercise)?;
    package.add_limits(has_checker, &mut exercise)?;
    let included = programs::add_included(&package, &mut exercise)?;
    cases::add(&package, has_checker, &mut exercise)?;
    statements::add(&package, &mut exercise)?;
    programs::add_submissions(&package, &included, &mut exercise)?;
    package.note_unused(&mut exercise.left_out)?;
    Ok(exercise)
}

impl Package<'_> {
    fn under(&self, folder: &str) -> Vec<(String, Content)> {
        self.source.under(&join(self.folder, folder))
    }

    /// Empty if there is no such file.
    fn yaml(&self, path: &str) -> Result<Yaml> {
        let is_there = self.source.has(self.folder, path);
        let text = if is_there {
            self.source.text(&join(self.folder, path))?
        } else {
            String::new()
        };
        Yaml::parse(path, &self.fill(text))
    }

    fn fill(&self, text: String) -> String {
        self.constants.iter().fold(text, |text, (name, value)| {
            text.replace(&format!("{{{{{name}}}}}"), value)
        })
    }

    /// The files in a folder, with the package's constants filled in.
    fn filled(&self, folder: &str) -> Result<Vec<(String, Content)>> {
        let mut files = self.under(folder);
        for (_, content) in files.iter_mut().filter(|_| !self.constants.is_empty()) {
            if let Ok(plain) = String::from_utf8(content.bytes()?.into_owned()) {
                *content = text(&self.fill(plain));
            }
        }
        Ok(files)
    }

    fn is_legacy(&self) -> bool {
        self.metadata
            .text("problem_format_version")
            .is_none_or(|version| version.starts_with("legacy"))
    }

    fn is_scoring(&self) -> Result<bool> {
        self.metadata.has_word("type", "scoring")
    }

    fn ensure_batch(&self) -> Result<()> {
        for key in ["type", "validation"] {
            for word in self.metadata.words(key)?.unwrap_or_default() {
                match word.as_str() {
                    "pass-fail" | "scoring" | "default" | "custom" => {}
                    "interactive" => bail!(
                        "it is interactive: a program must talk with the validator as it runs"
                    ),
                    "multi-pass" => bail!(
                        "it is multi-pass: a program must run again on what the validator makes"
                    ),
                    "submit-answer" => bail!("students hand in answers, not a program"),
                    "score" => {
                        bail!("its validator gives scores, and a checker can only accept or reject")
                    }
                    _ => bail!("{METADATA}: `{word}` is not a known value of `{key}`"),
                }
            }
        }
        ensure!(
            !self.under("data").is_empty(),
            "it has no data folder with test cases"
        );
        Ok(())
    }

    fn add_limits(&self, has_checker: bool, exercise: &mut Imported) -> Result<()> {
        let limits = self.metadata.part("limits");
        let stated = limits
            .number("time_limit")?
            .or_else(|| self.time_limit_of_tools());
        if stated.is_none() {
            exercise.left_out.push(format!(
                "a time limit, which the package does not state: it is {USUAL_SECONDS} s; see `time` in exercise.toml"
            ));
        }
        for (key, amount, unit) in [
            ("limits.time", stated.or(Some(USUAL_SECONDS)), "s"),
            (
                "limits.memory",
                limits.number("memory")?.or(Some(USUAL_MEMORY_MIB)),
                "MiB",
            ),
            ("limits.output", limits.number("output")?, "MiB"),
            (
                "limits.checker_time",
                limits
                    .number("validation_time")?
                    .or(has_checker.then_some(USUAL_VALIDATOR_SECONDS)),
                "s",
            ),
        ] {
            amount
                .into_iter()
                .for_each(|amount| exercise.settings.set(key, format!("{amount}{unit}")));
        }
        Ok(())
    }

    /// DOMjudge and BAPCtools keep the limit in files of their own.
    fn time_limit_of_tools(&self) -> Option<f64> {
        // The source lists no file whose name starts with a dot.
        let dotted = self.source.root.join(self.folder).join(".timelimit");
        let is_plain = dotted
            .symlink_metadata()
            .is_ok_and(|metadata| metadata.is_file());
        let seconds = is_plain
            .then(|| Content::File(dotted).text().ok())
            .flatten()
            .or_else(|| {
                let ini = self
                    .source
                    .text(&join(self.folder, "domjudge-problem.ini"))
                    .ok()?;
                let (_, value) = ini
                    .lines()
                    .filter_map(|line| line.split_once('='))
                    .find(|it| it.0.trim() == "timelimit")?;
                Some(value.to_owned())
            })?;
        seconds.trim().trim_matches(['\'', '"']).parse().ok()
    }

    fn note_unused(&self, left_out: &mut Vec<String>) -> Result<()> {
        for (folder, reason) in [
            ("input_validators", "inputs are not validated"),
            ("input_format_validators", "inputs are not validated"),
            (
                "static_validator",
                "source code is not inspected, so what it would reject or score is ignored",
            ),
            ("generators", "only the cases in data/ are imported"),
            ("solution", "an exercise has no place for an editorial"),
        ] {
            left_out
                .extend((!self.under(folder).is_empty()).then(|| format!("{folder}/: {reason}")));
        }
        if self
            .metadata
            .words("languages")?
            .is_some_and(|languages| languages != ["all"])
        {
            left_out.push("`languages`: a program may be in any language".into());
        }
        if self.metadata.part("limits").has("code") {
            left_out.push("`limits.code`: a program's size is not limited".into());
        }
        Ok(())
    }
}
