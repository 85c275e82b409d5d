//! The settings that most exercises need, read from and put into the text of an exercise.toml.
//! Comments and all other settings stay as they are.

use anyhow::Result;

use toml::de::DeTable;
use toml_edit::{DocumentMut, Item, Value};

use crate::{
    course::{Exercise, Title},
    messages::Lang,
    text::with_plain_line_ends,
};

const DESCRIPTION: &str = "input";

#[derive(Clone, Debug)]
pub(crate) struct Basics {
    pub(crate) title: String,
    pub(crate) points: f64,
    /// Of the valid inputs. Empty if there is none.
    pub(crate) description: String,
    pub(crate) time: String,
    pub(crate) ignore_case: bool,
}

impl Basics {
    /// `text` is the exercise's exercise.toml.
    pub(crate) fn read(exercise: &Exercise, text: &str, lang: Lang) -> Result<Self> {
        let file: DocumentMut = text.parse()?;
        let description = file.get(DESCRIPTION).and_then(Item::as_str);
        let time = file.get("limits").and_then(|it| it.get("time")?.as_str());
        Ok(Self {
            title: exercise.title(lang).to_owned(),
            points: exercise.points,
            description: description.unwrap_or_default().to_owned(),
            time: time.map_or(exercise.settings.time.to_string(), str::to_owned),
            ignore_case: exercise.settings.compare.ignore_case,
        })
    }

    /// `text`, with only the values changed that differ from these.
    pub(crate) fn put_into(&self, exercise: &Exercise, text: &str, lang: Lang) -> Result<String> {
        let before = Self::read(exercise, text, lang)?;
        let mut file: DocumentMut = text.parse()?;
        if self.title != before.title {
            match exercise.title {
                Some(Title::Translated(_)) => set_in(&mut file, "title", lang.code(), &self.title),
                _ => set(&mut file["title"], &self.title),
            }
        }
        if self.points != before.points && self.points.fract() == 0.0 {
            set(&mut file["points"], self.points as i64);
        } else if self.points != before.points {
            set(&mut file["points"], self.points);
        }
        if self.time != before.time {
            set_in(&mut file, "limits", "time", self.time.trim());
        }
        if self.ignore_case != before.ignore_case {
            set_in(&mut file, "compare", "ignore_case", self.ignore_case);
        }
        let description = with_plain_line_ends(self.description.clone());
        if description.trim().is_empty() {
            return without_description(&file.to_string());
        }
        if description != with_plain_line_ends(before.description) {
            set(&mut file[DESCRIPTION], description);
        }
        Ok(file.to_string())
    }
}

/// A case's own exercise.toml, which may be empty, with `hidden` set.
pub(crate) fn with_hidden(text: &str, is_hidden: bool) -> Result<String> {
    let mut file: DocumentMut = text.parse()?;
    set(&mut file["hidden"], is_hidden);
    Ok(file.to_string())
}

/// Turns the description into a comment. Removing its key would take the comments above it along.
pub(crate) fn without_description(text: &str) -> Result<String> {
    let table = DeTable::parse(text)?;
    let mut entries = table.get_ref().iter();
    let Some((key, value)) = entries.find(|(key, _)| key.get_ref() == DESCRIPTION) else {
        return Ok(text.to_owned());
    };
    let span = key.span().start..value.span().end;
    let comment = format!("# {}", text[span.clone()].replace('\n', "\n# "));
    let mut text = text.to_owned();
    text.replace_range(span, &comment);
    Ok(text)
}

fn set_in(file: &mut DocumentMut, table: &str, key: &str, value: impl Into<Value>) {
    let table = file.entry(table).or_insert_with(toml_edit::table);
    if !table.is_table_like() {
        *table = toml_edit::table();
    }
    set(&mut table[key], value);
}

/// Keeps the comment behind the old value.
fn set(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
