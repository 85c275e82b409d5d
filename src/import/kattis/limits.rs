//! A package's limits on time, memory and output.

use anyhow::Result;

use super::{package::Package, validation::Validator};
use crate::{course::Content, disk::files::is_plain_file, import::exercise::Imported};

/// Kattis allows five times what the slowest accepted submission needs, and a second at least. A
/// submission that is meant to be too slow must need twice that limit. Two seconds therefore tells
/// the two kinds apart for any limit from 1 to 10 s.
const USUAL_SECONDS: f64 = 2.0;
const USUAL_VALIDATOR_SECONDS: f64 = 60.0;
const USUAL_MEMORY_MIB: f64 = 2048.0;

pub(super) fn add(package: &Package, validator: Validator, exercise: &mut Imported) -> Result<()> {
    let limits = package.metadata.part("limits");
    let stated_seconds = limits
        .number("time_limit")?
        .or_else(|| time_limit_of_tools(package));
    if stated_seconds.is_none() {
        exercise.leave_out(format!(
            "a time limit, which the package does not state: it is {USUAL_SECONDS} s; \
             see `time` in exercise.toml"
        ));
    }
    let settings = &mut exercise.settings;
    let seconds = stated_seconds.unwrap_or(USUAL_SECONDS);
    settings.set("limits.time", format!("{seconds}s"));

    let memory = limits.number("memory")?.unwrap_or(USUAL_MEMORY_MIB);
    settings.set("limits.memory", format!("{memory}MiB"));

    if let Some(output) = limits.number("output")? {
        settings.set("limits.output", format!("{output}MiB"));
    }

    let usual_validator_seconds = match validator {
        Validator::Custom => Some(USUAL_VALIDATOR_SECONDS),
        Validator::Default => None,
    };
    if let Some(seconds) = limits
        .number("validation_time")?
        .or(usual_validator_seconds)
    {
        settings.set("limits.checker_time", format!("{seconds}s"));
    }
    Ok(())
}

/// DOMjudge and BAPCtools keep the limit in files of their own.
fn time_limit_of_tools(package: &Package) -> Option<f64> {
    let seconds = from_timelimit_file(package).or_else(|| from_domjudge_settings(package))?;
    seconds.trim().trim_matches(['\'', '"']).parse().ok()
}

fn from_timelimit_file(package: &Package) -> Option<String> {
    let path = package.path_on_disk(".timelimit");
    if !is_plain_file(&path) {
        return None;
    }
    Content::File(path).text().ok()
}

fn from_domjudge_settings(package: &Package) -> Option<String> {
    let settings = package.text("domjudge-problem.ini").ok()?;
    for line in settings.lines() {
        if let Some((key, value)) = line.split_once('=')
            && key.trim() == "timelimit"
        {
            return Some(value.to_owned());
        }
    }
    None
}
