//! Dodona repositories.
//!
//! An exercise is a folder with config.json. Which of Dodona's judges it uses decides the form of
//! its tests: see `tested` and `python_judge`.

mod config;
mod doctest;
mod draft;
mod material;
mod python_code;
mod python_judge;
mod python_options;
mod script;
mod tested;
mod translation;

use anyhow::{Result, bail, ensure};
use draft::Draft;
use serde_json::Value;

use super::{
    exercise::{Found, Imported},
    paths::join,
    source::{NamedFile, SourceTree, has_path},
};
use crate::text::is_within;

const DEFAULT_SECONDS: f64 = 42.0;
const BYTES_PER_MB: f64 = 1e6;

/// A config.json in one of these folders of an exercise is only one of its files.
const MATERIAL_FOLDERS: [&str; 4] = ["description", "evaluation", "solution", "workdir"];
/// The keys under `evaluation` that can name TESTed's suite.
const SUITE_KEYS: [&str; 3] = ["test_suite", "plan_name", "testplan"];
const DEFAULT_SUITE: &str = "suite.yaml";
const USUAL_SUITES: [&str; 9] = [
    DEFAULT_SUITE,
    "tests.yaml",
    "suite.yml",
    "tests.yml",
    "plan.yaml",
    "plan.json",
    "suite.json",
    "plan.tson",
    "suite.tson",
];

pub(super) fn read(source: &SourceTree) -> Vec<Found> {
    let mut folders = source.folders_with(config::NAME);
    folders.retain(|folder| looks_like_exercise(source, folder));
    let mut found = Vec::new();
    for &folder in &folders {
        if !folders.iter().any(|outer| is_material_of(outer, folder)) {
            found.push(Found {
                folder: folder.to_owned(),
                exercise: convert(source, folder),
            });
        }
    }
    found
}

fn looks_like_exercise(source: &SourceTree, folder: &str) -> bool {
    let has_files_in = |part| !source.under(&join(folder, part)).is_empty();
    (has_files_in("description") || has_files_in("evaluation")) && !material::is_preparation(folder)
}

fn is_material_of(exercise: &str, folder: &str) -> bool {
    MATERIAL_FOLDERS
        .iter()
        .any(|part| is_within(folder, &join(exercise, part)))
}

fn convert(source: &SourceTree, folder: &str) -> Result<Imported> {
    let config = config::merged(source, folder)?;
    if config["type"] == "content" {
        bail!("it is reading matter, without tests");
    }
    let evaluation = &config["evaluation"];
    let language = material::programming_language(&config).to_lowercase();
    let mut draft = Draft::new(source, folder, language.starts_with("python"));
    read_tests(&mut draft, evaluation)?;
    let mut exercise = draft.finish();
    if exercise.cases.is_empty() {
        return Ok(exercise);
    }
    set_limits(&mut exercise, evaluation);
    material::add(&mut exercise, source, folder, &config);
    exercise.share_settings();
    Ok(exercise)
}

fn set_limits(exercise: &mut Imported, evaluation: &Value) {
    // Dodona's limit covers all tests together, so any one of them may use it up.
    let seconds = config::number(&evaluation["time_limit"]).unwrap_or(DEFAULT_SECONDS);
    exercise.settings.set("limits.time", format!("{seconds}s"));
    if let Some(bytes) = config::number(&evaluation["memory_limit"]) {
        let size = format!("{}MB", bytes / BYTES_PER_MB);
        exercise.settings.set("limits.memory", size);
    }
    if evaluation["network_enabled"] == true {
        exercise.leave_out("access to the network, which the sandbox refuses");
    }
}

/// The judge that an exercise's `handler` names.
enum Handler {
    Tested,
    Python,
    /// A repository's default judge is set on the site, so the files must tell.
    Unstated,
}

impl Handler {
    fn of(evaluation: &Value) -> Result<Self> {
        let handler = evaluation["handler"].as_str().unwrap_or_default();
        let name = handler.to_lowercase();
        if name.is_empty() {
            Ok(Self::Unstated)
        } else if name.contains("tested") || name.contains("universal") {
            Ok(Self::Tested)
        } else if name.contains("python") || name.contains("pythia") {
            Ok(Self::Python)
        } else {
            bail!(
                "its tests are for Dodona's `{handler}` judge; \
                 only those for TESTed and the Python judge can be imported"
            )
        }
    }
}

fn read_tests(draft: &mut Draft, evaluation: &Value) -> Result<()> {
    let files = draft.source.under(&draft.evaluation_path(""));
    let suite = suite_name(evaluation, &files);
    let has_suite = draft.source.file(&draft.evaluation_path(suite)).is_some();
    match Handler::of(evaluation)? {
        Handler::Tested => tested::read(draft, suite),
        Handler::Unstated if has_suite => tested::read(draft, suite),
        Handler::Python | Handler::Unstated => read_pairs(draft, evaluation, &files),
    }
}

/// The suite that the settings name, or else the first usual one among the `files`.
fn suite_name<'a>(evaluation: &'a Value, files: &[NamedFile]) -> &'a str {
    let named = SUITE_KEYS.iter().find_map(|key| evaluation[key].as_str());
    let usual = USUAL_SUITES.into_iter().find(|name| has_path(files, name));
    named.or(usual).unwrap_or(DEFAULT_SUITE)
}

fn read_pairs(draft: &mut Draft, evaluation: &Value, files: &[NamedFile]) -> Result<()> {
    let names: Vec<_> = files
        .iter()
        .filter_map(|file| file.path.strip_suffix(".in"))
        .collect();
    ensure!(
        !names.is_empty(),
        "its evaluation folder has no TESTed suite in use, and no .in and .out files"
    );
    python_judge::read(draft, &names, evaluation["pythia_judge"] == "doctest");
    Ok(())
}
