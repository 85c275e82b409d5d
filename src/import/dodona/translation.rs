//! The Python judge's `<LANGUAGE>` blocks, which translate the expected text, say into Dutch.

use anyhow::{Result, bail};
use regex_lite::{Regex, escape};

/// An opening tag. The groups are its name and all of its attributes.
const TAG: &str = r#"<(\w+)((?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*/?>"#;
/// The groups are its name, and its value with the quotes.
const ATTRIBUTE: &str = r#"(\w+)\s*=\s*("[^"]*"|'[^']*')"#;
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
    replacements: Vec<Replacement>,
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
}

pub(super) fn parse(options: &str) -> Result<Vec<Translation>> {
    let syntax = Syntax {
        tag: Regex::new(TAG)?,
        attribute: Regex::new(ATTRIBUTE)?,
        python_group: Regex::new(PYTHON_GROUP)?,
    };
    let mut translations = Vec::new();
    for tag in syntax.tag.captures_iter(options) {
        let (_, [name, attributes]) = tag.extract();
        if name == "LANGUAGE" {
            translations.push(Translation::default());
        } else if let Some(current) = translations.last_mut()
            && let Some(replacement) = syntax.replacement(name, attributes)?
        {
            current.replacements.push(replacement);
        }
    }
    Ok(translations)
}

/// The compiled patterns for reading tags.
struct Syntax {
    tag: Regex,
    attribute: Regex,
    python_group: Regex,
}

impl Syntax {
    /// `None` for a tag that replaces nothing.
    fn replacement(&self, tag: &str, attributes: &str) -> Result<Option<Replacement>> {
        let from = self.value_of("from", attributes);
        let to = self.value_of("to", attributes);
        let (Some(from), Some(to)) = (from, to) else {
            return Ok(None);
        };
        let pattern = match tag {
            "fixed" => escape(&from),
            "token" => format!(r"\b{}\b", escape(&from)),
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

    fn value_of(&self, wanted: &str, attributes: &str) -> Option<String> {
        for attribute in self.attribute.captures_iter(attributes) {
            let (_, [name, quoted]) = attribute.extract();
            if name == wanted {
                return Some(unescape(&quoted[1..quoted.len() - 1]));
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
