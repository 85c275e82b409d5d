//! A YAML value with its tag, and what it is in JSON.

use std::rc::Rc;

use serde_json::{Map, Value, json};

/// The key of the map that stands for `!path FILE`.
pub(super) const PATH: &str = "!path";

pub(super) struct Node {
    /// Without its `!`.
    tag: Option<String>,
    pub(super) shape: Shape,
    /// How many lists and maps lie inside each other here.
    pub(super) height: usize,
}

pub(super) enum Shape {
    Null,
    Bool(bool),
    /// As Python prints it.
    Number(String),
    Text(String),
    List(Vec<Rc<Node>>),
    /// Of two entries with one key, the last counts.
    Map(Vec<Entry>),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) key: Rc<Node>,
    pub(super) value: Rc<Node>,
}

impl Node {
    pub(super) fn new(tag: Option<String>, shape: Shape) -> Self {
        let height_of = |entry: &Entry| entry.key.height.max(entry.value.height);
        let tallest = match &shape {
            Shape::List(items) => items.iter().map(|item| item.height).max(),
            Shape::Map(entries) => entries.iter().map(height_of).max(),
            _ => None,
        };
        let height = tallest.map_or(0, |height| height + 1);
        Self { tag, shape, height }
    }

    pub(super) fn as_key(&self) -> String {
        match &self.shape {
            Shape::Number(text) | Shape::Text(text) => text.clone(),
            _ => self.to_json().to_string(),
        }
    }

    /// Numbers become text. What stands under `return` becomes as in TESTed's JSON form.
    pub(super) fn to_json(&self) -> Value {
        match &self.shape {
            Shape::Null => Value::Null,
            Shape::Bool(truth) => json!(truth),
            Shape::Text(text) if self.has_tag("path") => json!({ PATH: text }),
            Shape::Number(text) | Shape::Text(text) => json!(text),
            Shape::List(items) => items.iter().map(|item| item.to_json()).collect(),
            Shape::Map(entries) => {
                let is_oracle = entries.iter().any(|entry| entry.key.as_key() == "oracle");
                let mut map = Map::new();
                for Entry { key, value } in entries {
                    let key = key.as_key();
                    let value = match key.as_str() {
                        "return" => value.to_result(),
                        "value" if self.has_tag("oracle") => value.to_typed(),
                        "arguments" if is_oracle => value.to_typed()["data"].take(),
                        _ => value.to_json(),
                    };
                    map.insert(key, value);
                }
                Value::Object(map)
            }
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tag.as_deref() == Some(name)
    }

    /// A map with the `value`, and perhaps an `oracle` that checks it.
    fn to_result(&self) -> Value {
        match self.shape {
            Shape::Null => Value::Null,
            Shape::Map(_) if self.has_tag("oracle") => self.to_json(),
            _ => json!({"value": self.to_typed()}),
        }
    }

    /// A map with `type` and `data`.
    fn to_typed(&self) -> Value {
        let is_whole = |number: &str| !number.contains(['.', 'e', 'n']);
        let (untagged, data) = match &self.shape {
            Shape::Null => ("nothing", Value::Null),
            Shape::Bool(truth) => ("boolean", json!(truth)),
            Shape::Number(number) if is_whole(number) => ("integer", json!(number)),
            Shape::Number(number) => ("real", json!(number)),
            Shape::Text(text) => ("text", json!(text)),
            Shape::List(items) => (
                "sequence",
                items.iter().map(|item| item.to_typed()).collect(),
            ),
            // YAML's own `!!set` is a map without values.
            Shape::Map(entries) if self.has_tag("set") => (
                "set",
                entries.iter().map(|entry| entry.key.to_typed()).collect(),
            ),
            Shape::Map(entries) => ("map", entries.iter().map(Entry::to_typed).collect()),
        };
        let kind = match self.tag.as_deref() {
            None | Some("str" | "seq" | "map") => untagged,
            Some("int") => "integer",
            Some("float") => "real",
            Some(tag) => tag,
        };
        pair_of(("type", kind.into()), ("data", data))
    }
}

impl Entry {
    fn to_typed(&self) -> Value {
        pair_of(
            ("key", self.key.to_typed()),
            ("value", self.value.to_typed()),
        )
    }
}

/// `json!` would copy the values, again at every level.
fn pair_of(first: (&str, Value), second: (&str, Value)) -> Value {
    [first, second].into_iter().collect()
}
