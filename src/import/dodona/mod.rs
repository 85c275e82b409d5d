//! Dodona repositories. An exercise is a folder with config.json, and its judge decides the form of its tests.

mod config;
mod material;
mod python_judge;
mod tested;
mod translation;
mod yaml;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde_json::Value;

use super::{Found, Imported, Source, is_within, join};
use crate::text::counted;

const CONFIG: &str = "config.json";
const DEFAULT_SECONDS: f64 = 42.0;

pub(super) fn read(source: &Source) -> Vec<Found> {
    let mut folders = source.folders_with(CONFIG);
    folders.retain(|folder| {
        let has = |part| !source.under(&join(folder, part)).is_empty();
        (has("description") || has("evaluation"))
            && !folder.split('/').any(|part| part == "preparation")
    });
    let is_material = |folder: &str| {
        let parts = ["description", "evaluation", "solution", "workdir"];
        folders.iter().any(|outer| {
            parts
                .iter()
                .any(|part| is_within(folder, &join(outer, part)))
        })
    };
    let exercises = folders.iter().filter(|folder| !is_material(folder));
    exercises
        .map(|&folder| Found {
            folder: folder.to_owned(),
            exercise: exercise(source, folder),
        })
        .collect()
}

/// An exercise while its tests are read.
struct Draft<'a> {
    source: &'a Source,
    folder: &'a str,
    exercise: Imported,
    /// How many tests are left out for each reason.
    dropped: BTreeMap<String, usize>,
}

impl Draft<'_> {
    fn evaluation(&self, name: &str) -> String {
        join(
            &join(self.folder, "evaluation"),
            name.trim_start_matches("./"),
        )
    }

    fn drop_test(&mut self, reason: impl ToString) {
        *self.dropped.entry(reason.to_string()).or_default() += 1;
    }
}

fn exercise(source: &Source, folder: &str) -> Result<Imported> {
    let config = config::merged(source, folder)?;
    if config["type"] == "content" {
        bail!("it is reading matter, without tests");
    }
    let exercise = Imported {
        id: source.id_for(folder),
        ..Imported::default()
    };
    let mut draft = Draft {
        source,
        folder,
        exercise,
        dropped: BTreeMap::new(),
    };
    let evaluation = &config["evaluation"];
    // It covers all tests together, so any one of them may use it up.
    let seconds = config::number(&evaluation["time_limit"]).unwrap_or(DEFAULT_SECONDS);
    draft
        .exercise
        .settings
        .set("limits.time", format!("{seconds}s"));
    read_tests(&mut draft, evaluation)?;
    let Draft {
        mut exercise,
        dropped,
        ..
    } = draft;
    if let Some(bytes) = config::number(&evaluation["memory_limit"]) {
        exercise
            .settings
            .set("limits.memory", format!("{}MB", bytes / 1e6));
    }
    let dropped = dropped
        .iter()
        .map(|(reason, &count)| format!("{}: {reason}", counted(count, "test", "tests")));
    exercise.left_out.extend(dropped);
    if !exercise.cases.is_empty() {
        if evaluation["network_enabled"] == true {
            exercise
                .left_out
                .push("access to the network, which the sandbox refuses".into());
        }
        material::add(&mut exercise, source, folder, &config);
        exercise.share_settings();
    }
    Ok(exercise)
}

/// A repository's default judge is set on the site, so without a `handler` the files tell.
fn read_tests(draft: &mut Draft, evaluation: &Value) -> Result<()> {
    let handler = evaluation["handler"].as_str().unwrap_or_default();
    let is = |names: &[&str]| {
        names
            .iter()
            .any(|name| handler.to_lowercase().contains(name))
    };
    let files = draft.source.under(&draft.evaluation(""));
    let named = ["test_suite", "plan_name", "testplan"]
        .iter()
        .find_map(|key| evaluation[key].as_str());
    let usual = [
        "suite.yaml",
        "tests.yaml",
        "suite.yml",
        "tests.yml",
        "plan.yaml",
        "plan.json",
        "suite.json",
    ];
    let suite = named.or_else(|| {
        usual
            .into_iter()
            .find(|name| files.iter().any(|(file, _)| file == name))
    });
    let inputs: Vec<_> = files
        .iter()
        .filter_map(|(name, _)| name.strip_suffix(".in"))
        .collect();
    let has_suite =
        suite.is_some_and(|suite| draft.source.file(&draft.evaluation(suite)).is_some());
    if is(&["tested", "universal"]) || handler.is_empty() && has_suite {
        tested::read(draft, suite.unwrap_or(usual[0]))
    } else if !handler.is_empty() && !is(&["python", "pythia"]) {
        bail!(
            "its tests are for Dodona's `{handler}` judge; only those for TESTed and the Python judge can be imported"
        )
    } else if inputs.is_empty() {
        bail!("its evaluation folder has no TESTed suite in use, and no .in and .out files")
    } else {
        python_judge::read(draft, &inputs, evaluation["pythia_judge"] == "doctest")
    }
}
