//! A package's YAML files, in which one key takes several shapes from one version to the next.

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Map, Value};

#[derive(Clone, Default)]
pub(super) struct Yaml {
    path: String,
    keys: Map<String, Value>,
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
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

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.keys.keys().map(String::as_str)
    }

    /// The map under a key; empty if there is none.
    pub(super) fn part(&self, key: &str) -> Self {
        Self {
            path: self.path.clone(),
            keys: self
                .get(key)
                .and_then(Value::as_object)
                .cloned()
                .unwrap_or_default(),
        }
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.get(key).and_then(scalar)
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>> {
        let number = |value| {
            scalar(value)?
                .trim()
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
        };
        self.get(key)
            .map(|value| number(value).with_context(|| self.must_be(key, "a number")))
            .transpose()
    }

    /// A list, or a text with spaces between the words.
    pub(super) fn words(&self, key: &str) -> Result<Option<Vec<String>>> {
        let words = |value: &Value| match value {
            Value::Array(items) => items.iter().map(scalar).collect(),
            other => Some(
                scalar(other)?
                    .split_whitespace()
                    .map(str::to_owned)
                    .collect(),
            ),
        };
        self.get(key)
            .map(|value| words(value).with_context(|| self.must_be(key, "a text or a list")))
            .transpose()
    }

    pub(super) fn has_word(&self, key: &str, word: &str) -> Result<bool> {
        Ok(self
            .words(key)?
            .is_some_and(|words| words.iter().any(|found| found == word)))
    }

    fn must_be(&self, key: &str, what: &str) -> String {
        format!("{}: `{key}` must be {what}", self.path)
    }

    /// With the keys that it lacks taken from `above`.
    pub(super) fn below(&self, above: &Self) -> Self {
        let mut keys = above.keys.clone();
        keys.extend(
            self.keys
                .iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(k, v)| (k.clone(), v.clone())),
        );
        Self {
            path: if self.keys.is_empty() {
                &above.path
            } else {
                &self.path
            }
            .clone(),
            keys,
        }
    }

    /// Each `name` and `name.variant` under `constants`, with its value.
    pub(super) fn constants(&self) -> Vec<(String, String)> {
        let (all, mut found) = (self.part("constants"), Vec::new());
        for name in all.names() {
            let variants = all.part(name);
            let value = all
                .text(name)
                .or_else(|| variants.text("value"))
                .unwrap_or_default();
            found.extend(
                variants
                    .names()
                    .filter_map(|key| Some((format!("{name}.{key}"), variants.text(key)?))),
            );
            found.extend([
                (format!("{name}.value"), value.clone()),
                (name.to_owned(), value),
            ]);
        }
        found
    }
}
