//! An exercise's config.json, laid over each dirconfig.json above it.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::{
    disk::files::is_plain_file,
    import::{paths::join, source::SourceTree},
    text::decode,
};

pub(super) const NAME: &str = "config.json";
const SHARED: &str = "dirconfig.json";

/// The settings of the exercise in `folder`. The nearest file wins.
pub(super) fn merged(source: &SourceTree, folder: &str) -> Result<Value> {
    let mut config = json!({});
    for outside in folders_above(&source.root) {
        let path = outside.join(SHARED);
        if is_plain_file(&path) {
            merge(&mut config, &read_outside_source(&path)?);
        }
    }
    for inside in folders_down_to(folder) {
        if source.has(inside, SHARED) {
            merge(&mut config, &read(source, &join(inside, SHARED))?);
        }
    }
    merge(&mut config, &read(source, &join(folder, NAME))?);
    Ok(config)
}

/// The source may be a part of a repository. That starts at the folder with `.git`, and an unpacked
/// download, which has none, may start anywhere above. The outermost folder comes first.
fn folders_above(root: &Path) -> Vec<&Path> {
    let mut folders = Vec::new();
    let mut folder = root;
    while !folder.join(".git").exists()
        && let Some(above) = folder.parent()
    {
        folders.push(above);
        folder = above;
    }
    folders.reverse();
    folders
}

/// The top, `a` and `a/b` for `a/b`.
fn folders_down_to(folder: &str) -> Vec<&str> {
    let mut folders = vec![""];
    for (slash, _) in folder.match_indices('/') {
        folders.push(&folder[..slash]);
    }
    if !folder.is_empty() {
        folders.push(folder);
    }
    folders
}

fn read(source: &SourceTree, path: &str) -> Result<Value> {
    parse(&source.short_text(path)?, path)
}

fn read_outside_source(path: &Path) -> Result<Value> {
    let shown = path.display().to_string();
    let cannot_read = || format!("cannot read {shown}");
    let bytes = fs::read(path).with_context(cannot_read)?;
    let text = decode(&bytes).with_context(cannot_read)?;
    parse(&text, &shown)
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

/// Lays `over` on `base`, key by key at every depth. A null changes nothing.
pub(super) fn merge(base: &mut Value, over: &Value) {
    match (base, over) {
        (Value::Object(base), Value::Object(over)) => {
            for (key, value) in over {
                merge(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (_, Value::Null) => {}
        (base, over) => *base = over.clone(),
    }
}

/// A number, written with or without quotes.
pub(super) fn number(value: &Value) -> Option<f64> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64(),
    }
}
