//! A package's YAML files, in which one key takes several shapes from one version to the next.

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Map, Value};

/// A file's keys, or those of one map in it. A key without a value counts as absent.
#[derive(Clone, Default)]
pub(super) struct Yaml {
    /// For messages.
    path: String,
    keys: Map<String, Value>,
}

impl Yaml {
    pub(super) fn parse(path: &str, text: &str) -> Result<Self> {
        // Otherwise an argument such as `y` would become `true`.
        let options = serde_saphyr::options! { strict_booleans: true };
        let value = serde_saphyr::from_str_with_options(text, options)
            .map_err(|error| anyhow!("{path}: {error}"))?;
        let keys = match value {
            Value::Object(keys) => keys,
            Value::Null => Map::new(),
            _ => bail!("{path}: write this file as `key: value` lines"),
        };
        Ok(Self {
            path: path.to_owned(),
            keys,
        })
    }

    fn get(&self, key: &str) -> Option<&Value> {
        self.keys.get(key).filter(|value| !value.is_null())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.keys.keys().map(String::as_str)
    }

    /// The map under a key; empty if there is none.
    pub(super) fn part(&self, key: &str) -> Self {
        let keys = self.get(key).and_then(Value::as_object);
        Self {
            path: self.path.clone(),
            keys: keys.cloned().unwrap_or_default(),
        }
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.get(key).and_then(as_text)
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        let number = as_number(value).with_context(|| self.must_be(key, "a number"))?;
        Ok(Some(number))
    }

    /// A list, or a text with spaces between the words. Empty if the key is absent.
    pub(super) fn words(&self, key: &str) -> Result<Vec<String>> {
        let Some(value) = self.get(key) else {
            return Ok(Vec::new());
        };
        as_words(value).with_context(|| self.must_be(key, "a text or a list"))
    }

    pub(super) fn has_word(&self, key: &str, word: &str) -> Result<bool> {
        Ok(self.words(key)?.iter().any(|found| found == word))
    }

    fn must_be(&self, key: &str, what: &str) -> String {
        format!("{}: `{key}` must be {what}", self.path)
    }

    /// With the keys that it lacks taken from `base`.
    pub(super) fn laid_over(&self, base: &Self) -> Self {
        let mut merged = base.clone();
        if !self.is_empty() {
            merged.path.clone_from(&self.path);
        }
        for (key, value) in &self.keys {
            if !value.is_null() {
                merged.keys.insert(key.clone(), value.clone());
            }
        }
        merged
    }
}

fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn as_number(value: &Value) -> Option<f64> {
    let number: f64 = as_text(value)?.trim().parse().ok()?;
    if number.is_finite() {
        Some(number)
    } else {
        None
    }
}

fn as_words(value: &Value) -> Option<Vec<String>> {
    if let Value::Array(items) = value {
        return items.iter().map(as_text).collect();
    }
    let text = as_text(value)?;
    Some(text.split_whitespace().map(str::to_owned).collect())
}
