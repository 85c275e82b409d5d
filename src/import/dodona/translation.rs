//! The `<LANGUAGE>` blocks of the Python judge, which turn the expected text into another natural language.

use anyhow::{Context, Result};
use regex_lite::{Regex, escape};

pub(super) struct Translation {
    replacements: Vec<(Regex, String)>,
}

pub(super) fn parse(options: &str) -> Result<Vec<Translation>> {
    let tags = Regex::new(r#"<(\w+)((?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*/?>"#)?;
    let attributes = Regex::new(r#"(\w+)\s*=\s*("[^"]*"|'[^']*')"#)?;
    let reference = Regex::new(r"\\(\d)")?;
    let mut translations: Vec<Translation> = Vec::new();
    for tag in tags.captures_iter(options) {
        let attribute = |name: &str| {
            let found = attributes
                .captures_iter(&tag[2])
                .find(|pair| pair[1] == *name)?;
            let entities = [
                ("&lt;", "<"),
                ("&gt;", ">"),
                ("&quot;", "\""),
                ("&apos;", "'"),
                ("&amp;", "&"),
            ];
            let written = found[2][1..found[2].len() - 1].to_owned();
            Some(
                entities
                    .iter()
                    .fold(written, |text, (entity, plain)| text.replace(entity, plain)),
            )
        };
        if &tag[1] == "LANGUAGE" {
            translations.push(Translation {
                replacements: Vec::new(),
            });
        } else if let (Some(from), Some(to), Some(last)) =
            (attribute("from"), attribute("to"), translations.last_mut())
        {
            let to = to.replace('$', "$$");
            let (pattern, to) = match &tag[1] {
                "fixed" => (escape(&from), to),
                "token" => (format!(r"\b{}\b", escape(&from)), to),
                "regex" => (
                    format!("(?m){from}"),
                    reference.replace_all(&to, "$${${1}}").into_owned(),
                ),
                _ => continue,
            };
            let pattern = Regex::new(&pattern)
                .ok()
                .with_context(|| format!("the pattern `{from}` is not supported"))?;
            last.replacements.push((pattern, to));
        }
    }
    Ok(translations)
}

impl Translation {
    pub(super) fn apply(&self, text: &str) -> String {
        self.replacements
            .iter()
            .fold(text.to_owned(), |text, (from, to)| {
                from.replace_all(&text, to).into_owned()
            })
    }
}
