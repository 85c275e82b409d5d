//! Every sentence that is translated, in one Fluent file for each language.

mod deferred;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use std::{fmt, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub(crate) use self::deferred::{Message, Translations};

/// To add a language, translate `en.ftl` and add its line here. English stays first.
const CATALOGUES: &[Catalogue] = &[
    Catalogue::new("en", include_str!("en.ftl")),
    Catalogue::new("nl", include_str!("nl.ftl")),
];

struct Catalogue {
    code: &'static str,
    source: &'static str,
}

impl Catalogue {
    const fn new(code: &'static str, source: &'static str) -> Self {
        Self { code, source }
    }

    /// The tests hold that every catalogue parses, so no fault is reported here.
    fn load(&self, quote: char) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
        // Fluent's marks around each argument would end up in terminals, sheets and JSON.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source.replace('`', &quote.to_string()));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

/// The language of a report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Lang {
    catalogue: usize,
    marks_code: bool,
    is_for_window: bool,
}

/// Stands for the backticks of our own sentences, so that a page can tell them from those in a
/// student's text. Unicode keeps this code point for a program's internal use.
pub(crate) const CODE_MARK: char = '\u{fdd0}';

impl Lang {
    pub(crate) const ENGLISH: Self = Self::of_catalogue(0);

    const fn of_catalogue(catalogue: usize) -> Self {
        Self {
            catalogue,
            marks_code: false,
            is_for_window: false,
        }
    }

    /// The same language, with [`CODE_MARK`] around code. It is only for wording sentences.
    pub(crate) fn marking_code(self) -> Self {
        Self {
            marks_code: true,
            ..self
        }
    }

    /// The same language, in which a message's `.window` wording goes before its own. That is for
    /// a sentence that would otherwise send the teacher to a terminal.
    pub(crate) fn for_window(self) -> Self {
        Self {
            is_for_window: true,
            ..self
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self::of_catalogue)
    }

    /// The language of a code such as `nl`, or of a locale such as `nl_BE.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        CATALOGUES[self.catalogue].code
    }

    /// A message without arguments. [`say!`] takes those that have some.
    pub(crate) fn say(self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        type Bundles = [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()];
        static PLAIN: Bundles = [const { OnceLock::new() }; CATALOGUES.len()];
        static MARKED: Bundles = [const { OnceLock::new() }; CATALOGUES.len()];
        let catalogue = &CATALOGUES[self.catalogue];
        if self.marks_code {
            MARKED[self.catalogue].get_or_init(|| catalogue.load(CODE_MARK))
        } else {
            PLAIN[self.catalogue].get_or_init(|| catalogue.load('`'))
        }
    }

    fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let message = bundle.get_message(id);
        let pattern = message.and_then(|message| match message.get_attribute("window") {
            Some(wording) if self.is_for_window => Some(wording.value()),
            _ => message.value(),
        });
        let Some(pattern) = pattern else {
            debug_assert!(false, "there is no message {id}");
            return id.to_owned();
        };
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        text.into_owned()
    }
}

impl TryFrom<String> for Lang {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let known = Self::all().find(|lang| lang.code() == code);
        known.ok_or_else(|| format!("`{code}` is not one of the judge's languages"))
    }
}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// A [`Message`] with its arguments: `message!("tally", passed, total = cases.len())`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new($id)
            $(.with(stringify!($name), &$crate::messages::value_of!($name $(= $value)?)))*
    };
}

/// An argument without `= value` is the variable of that name, as in `format!`.
macro_rules! value_of {
    ($name:ident) => {
        &$name
    };
    ($name:ident = $value:expr) => {
        &$value
    };
}

/// A message's text in one language: `say!(lang, "tally", passed, total)`.
macro_rules! say {
    ($lang:expr, $($message:tt)+) => {
        $crate::messages::message!($($message)+).text($lang)
    };
}

pub(crate) use {message, say, value_of};
