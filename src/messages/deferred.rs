//! A sentence that has no language until it is shown.

use std::{borrow::Cow, collections::BTreeMap, error::Error, fmt, iter};

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use super::Lang;

/// The id of a message in the catalogue, with its arguments. As an error it reads in English.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    /// Only a number can choose a plural form.
    Number(u64),
    Text(String),
    Message(Message),
    Translations(Translations),
}

/// A teacher's own text, by the code of each language.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Translations(BTreeMap<String, String>);

impl Translations {
    pub(crate) fn new<'a>(text_in: impl Fn(Lang) -> &'a str) -> Self {
        let mut texts = BTreeMap::new();
        for lang in Lang::all() {
            texts.insert(lang.code().to_owned(), text_in(lang).to_owned());
        }
        Self(texts)
    }

    pub(crate) fn has_gap(&self) -> bool {
        self.0.values().any(String::is_empty)
    }

    fn text(&self, lang: Lang) -> &str {
        self.0.get(lang.code()).map_or("", String::as_str)
    }
}

impl Message {
    pub(crate) fn new(id: &'static str) -> Self {
        Self {
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    /// Words that are not ours to translate, such as a compiler's.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        super::message!("verbatim", text = text.to_string())
    }

    /// The message that an error is, if the catalogue has it.
    pub(crate) fn behind<'e>(error: &'e (dyn Error + 'static)) -> Option<&'e Self> {
        error.downcast_ref()
    }

    /// An error that the catalogue lacks stays in English, with its causes.
    pub(crate) fn of_error(error: &(dyn Error + 'static)) -> Self {
        if let Some(message) = Self::behind(error) {
            return message.clone();
        }
        let causes = iter::successors(Some(error), |&it| it.source());
        Self::verbatim(Vec::from_iter(causes.map(ToString::to_string)).join(": "))
    }

    pub(crate) fn with(mut self, name: &'static str, argument: &impl Argument) -> Self {
        self.arguments.push((name.into(), argument.value()));
        self
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for (name, value) in &self.arguments {
            match value {
                Value::Number(number) => arguments.set(name.as_ref(), *number),
                Value::Text(text) => arguments.set(name.as_ref(), text.as_str()),
                Value::Message(inner) => arguments.set(name.as_ref(), inner.text(lang)),
                Value::Translations(texts) => arguments.set(name.as_ref(), texts.text(lang)),
            }
        }
        lang.format(&self.id, &arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(Lang::ENGLISH))
    }
}

impl Error for Message {}

/// What can fill a place in a message.
pub(crate) trait Argument {
    fn value(&self) -> Value;
}

impl Argument for usize {
    fn value(&self) -> Value {
        Value::Number(*self as u64)
    }
}

impl Argument for u64 {
    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

impl Argument for str {
    fn value(&self) -> Value {
        Value::Text(self.to_owned())
    }
}

impl Argument for String {
    fn value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl Argument for char {
    fn value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Argument for Message {
    fn value(&self) -> Value {
        Value::Message(self.clone())
    }
}

impl Argument for Translations {
    fn value(&self) -> Value {
        Value::Translations(self.clone())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}
