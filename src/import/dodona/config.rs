//! An exercise's config.json, laid over each dirconfig.json above it.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{CONFIG, Source, join};
use crate::text::decode;

const SHARED: &str = "dirconfig.json";

pub(super) fn merged(source: &Source, folder: &str) -> Result<Value> {
    let mut config = json!({});
    for path in folders_above(&source.root)
        .into_iter()
        .rev()
        .map(|folder| folder.join(SHARED))
    {
        if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            merge(
                &mut config,
                &parse(
                    &decode(&bytes).with_context(|| format!("cannot read {}", path.display()))?,
                    &path.display().to_string(),
                )?,
            );
        }
    }
    let ends = [0]
        .into_iter()
        .chain(folder.match_indices('/').map(|(end, _)| end))
        .chain([folder.len()]);
    let shared = ends
        .map(|end| join(&folder[..end], SHARED))
        .filter(|path| source.file(path).is_some());
    for path in shared.chain([join(folder, CONFIG)]) {
        merge(&mut config, &parse(&source.text(&path)?, &path)?);
    }
    Ok(config)
}

/// The source may be a part of a repository: up to its `.git`, or all the way in an unpacked download.
fn folders_above(root: &Path) -> Vec<&Path> {
    let top = root
        .ancestors()
        .position(|folder| folder.join(".git").exists());
    root.ancestors()
        .skip(1)
        .take(top.unwrap_or(usize::MAX))
        .collect()
}

fn parse(text: &str, path: &str) -> Result<Value> {
    let config: Value =
        serde_json::from_str(text).with_context(|| format!("{path} is not valid JSON"))?;
    ensure!(
        config.is_object(),
        "{path} must hold settings between {{ and }}"
    );
    Ok(config)
}

pub(super) fn merge(base: &mut Value, over: &Value) {
    match (base, over) {
        (Value::Object(base), Value::Object(over)) => {
            over.iter()
                .for_each(|(key, value)| merge(base.entry(key).or_insert(Value::Null), value));
        }
        (_, Value::Null) => {}
        (base, over) => *base = over.clone(),
    }
}

/// With or without quotes.
pub(super) fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}
