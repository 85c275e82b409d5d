//! The Python judge's `<LANGUAGE>` blocks, which translate texts and names, say into Dutch.

use std::{collections::HashMap, sync::LazyLock};

use anyhow::{Result, bail};
use regex_lite::{Captures, Regex, escape};

use super::python_code;
use crate::course::{LanguageSigns, is_language_code};

/// An opening tag. The groups are its name and all of its attributes.
const TAG: &str = r#"<(\w+)((?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*/?>"#;
/// The groups are its name, and its value with the quotes.
const ATTRIBUTE: &str = r#"(\w+)\s*=\s*("[^"]*"|'[^']*')"#;
/// The group is a name that a bracket follows.
const CALLED: &str = r"(\w+)\(";
const NAME_TAGS: [&str; 4] = ["function", "class", "method", "kwarg"];
/// `\1` in a replacement, which is `${1}` to `regex_lite`.
const PYTHON_GROUP: &str = r"\\(\d)";
/// What `PYTHON_GROUP` is replaced by: a plain `$`, and its digit in braces.
const OUR_GROUP: &str = "$${${1}}";
/// `&amp;` is last, so that `&amp;lt;` becomes `&lt;` and not `<`.
const ENTITIES: [(&str, &str); 5] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&amp;", "&"),
];

/// One `<LANGUAGE>` block.
#[derive(Default)]
pub(super) struct Translation {
    /// Such as `nl`.
    pub(super) code: String,
    replacements: Vec<Replacement>,
    /// The other name of each function, class, method and keyword argument.
    names: HashMap<String, String>,
    /// By these a program in this language is recognised.
    pub(super) signs: LanguageSigns,
}

struct Replacement {
    from: Regex,
    to: String,
}

impl Translation {
    pub(super) fn apply(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for Replacement { from, to } in &self.replacements {
            text = from.replace_all(&text, to).into_owned();
        }
        text
    }

    /// In a doctest's statement, names are replaced too.
    pub(super) fn apply_to_code(&self, code: &str) -> String {
        let mut renamed = String::new();
        for token in python_code::tokens(code) {
            renamed += self
                .names
                .get(token.text)
                .map_or(token.text, String::as_str);
        }
        self.apply(&renamed)
    }

    /// In a doctest's answer, a name is replaced where it is called, as in `Card(2)`.
    pub(super) fn apply_to_answer(&self, answer: &str) -> String {
        let renamed = Syntax::get().called.replace_all(answer, |call: &Captures| {
            let name = &call[1];
            format!("{}(", self.names.get(name).map_or(name, String::as_str))
        });
        self.apply(&renamed)
    }

    /// Dodona uses a translation for a doctest only if it can detect the language in a program.
    pub(super) fn can_be_detected(&self) -> bool {
        self.signs != LanguageSigns::default() && is_language_code(&self.code)
    }

    fn add(&mut self, tag: &str, attributes: &str) -> Result<()> {
        let syntax = Syntax::get();
        let from = syntax.value_of("from", attributes);
        let (Some(from), Some(to)) = (from, syntax.value_of("to", attributes)) else {
            return Ok(());
        };
        let detects = syntax.value_of("detect", attributes).as_deref() != Some("false");
        let is_name = NAME_TAGS.contains(&tag);
        let is_recognisable = from != to && !to.trim().is_empty() && tag != "regex";
        if detects && is_recognisable {
            let signs = if is_name {
                &mut self.signs.names
            } else {
                &mut self.signs.texts
            };
            signs.insert(to.clone());
        }
        if is_name {
            self.names.insert(from, to);
        } else if let Some(replacement) = syntax.replacement(tag, &from, &to)? {
            self.replacements.push(replacement);
        }
        Ok(())
    }
}

pub(super) fn parse(options: &str) -> Result<Vec<Translation>> {
    let syntax = Syntax::get();
    let mut translations = Vec::new();
    for tag in syntax.tag.captures_iter(options) {
        let (_, [name, attributes]) = tag.extract();
        if name == "LANGUAGE" {
            translations.push(Translation {
                code: syntax.value_of("code", attributes).unwrap_or_default(),
                ..Translation::default()
            });
        } else if let Some(current) = translations.last_mut() {
            current.add(name, attributes)?;
        }
    }
    Ok(translations)
}

/// The compiled patterns for reading tags.
pub(super) struct Syntax {
    tag: Regex,
    attribute: Regex,
    python_group: Regex,
    called: Regex,
}

impl Syntax {
    pub(super) fn get() -> &'static Self {
        static SYNTAX: LazyLock<Syntax> = LazyLock::new(|| {
            let compiled = |pattern| Regex::new(pattern).expect("these patterns are valid");
            Syntax {
                tag: compiled(TAG),
                attribute: compiled(ATTRIBUTE),
                python_group: compiled(PYTHON_GROUP),
                called: compiled(CALLED),
            }
        });
        &SYNTAX
    }

    /// `None` for a tag that replaces nothing.
    fn replacement(&self, tag: &str, from: &str, to: &str) -> Result<Option<Replacement>> {
        let pattern = match tag {
            "fixed" => escape(from),
            "token" => format!(r"\b{}\b", escape(from)),
            "regex" => format!("(?m){from}"),
            _ => return Ok(None),
        };
        let Ok(from) = Regex::new(&pattern) else {
            bail!("the pattern `{from}` is not supported");
        };
        // To `regex_lite` a single `$` names a group.
        let mut to = to.replace('$', "$$");
        if tag == "regex" {
            to = self.python_group.replace_all(&to, OUR_GROUP).into_owned();
        }
        Ok(Some(Replacement { from, to }))
    }

    pub(super) fn value_of(&self, wanted: &str, attributes: &str) -> Option<String> {
        for attribute in self.attribute.captures_iter(attributes) {
            let (_, [name, quoted]) = attribute.extract();
            if name == wanted {
                let between_quotes = &quoted[1..quoted.len() - 1];
                return Some(unescape(between_quotes));
            }
        }
        None
    }
}

fn unescape(written: &str) -> String {
    let mut text = written.to_owned();
    for (entity, plain) in ENTITIES {
        text = text.replace(entity, plain);
    }
    text
}
