//! Reads a TOML file into a type and reports all its faults, each with a line and a caret.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::nearest;

type Home = fn(&str) -> Option<&'static str>;

pub(crate) struct TomlFile<'a> {
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
}

impl TomlFile<'_> {
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Vec<String>> {
        self.parse_with_homes(|_| None)
    }

    /// `home` says where a key belongs, for one that is spelled right but stands in the wrong table.
    pub(crate) fn parse_with_homes<T: DeserializeOwned>(
        &self,
        home: Home,
    ) -> Result<T, Vec<String>> {
        let mut table =
            DeTable::parse(self.text).map_err(|error| vec![self.syntax_fault(&error)])?;
        let mut faults = Vec::new();
        // Serde stops at the first fault, so take the faulty entry out and ask again.
        loop {
            let error = match T::deserialize(Deserializer::from(table.clone())) {
                Ok(value) if faults.is_empty() => return Ok(value),
                Ok(_) => break,
                Err(error) => error,
            };
            if !faults.is_empty() && error.message().starts_with("missing field") {
                break;
            }
            let span = error.span().unwrap_or(0..0);
            let (title, mend) = explain(error.message(), home);
            faults.push((span.start, self.fault(span.clone(), &title, &mend)));
            if !remove_entry_at(table.get_mut(), &span) {
                break;
            }
        }
        faults.sort();
        Err(faults.into_iter().map(|(_, fault)| fault).collect())
    }

    fn syntax_fault(&self, error: &toml::de::Error) -> String {
        let span = error.span().unwrap_or(0..0);
        let start = self.text.floor_char_boundary(span.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[line_start..].lines().next().unwrap_or_default();
        let decimal_comma =
            |w: &[u8]| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit();
        let mend = if line.contains(['“', '”', '‘', '’']) {
            "use straight quotes: \"...\""
        } else if !line.contains(['"', '[']) && line.as_bytes().windows(3).any(decimal_comma) {
            "write a decimal point, not a comma"
        } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            "this line has a special space, such as a no-break space; type it again"
        } else if error.message().contains("duplicate") {
            "keep one of the two"
        } else {
            "a setting looks like: name = \"text\", or: name = 10"
        };
        self.fault(span, error.message(), mend)
    }

    pub(crate) fn fault(&self, span: Range<usize>, title: &str, mend: &str) -> String {
        let span =
            self.text.floor_char_boundary(span.start)..self.text.floor_char_boundary(span.end);
        let caret = AnnotationKind::Primary.span(span).label(mend);
        let snippet = Snippet::source(self.text).path(self.path).annotation(caret);
        let rendered =
            Renderer::plain().render(&[Level::ERROR.primary_title(title).element(snippet)]);
        rendered
            .strip_prefix("error: ")
            .unwrap_or(&rendered)
            .to_owned()
    }
}

/// Turns serde's wording into what is wrong and how to mend it.
fn explain(message: &str, home: Home) -> (String, String) {
    for (prefix, noun) in [("unknown field ", "key"), ("unknown variant ", "value")] {
        let Some(rest) = message.strip_prefix(prefix) else {
            continue;
        };
        let mut quoted = rest.split('`').skip(1).step_by(2);
        let typed = quoted.next().unwrap_or_default();
        if let Some(place) = home(typed).filter(|_| noun == "key") {
            return (
                format!("`{typed}` is in the wrong place"),
                format!("move it {place}"),
            );
        }
        let valid: Vec<_> = quoted.collect();
        let mend = match nearest(typed, valid.iter().copied()) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!("valid here: {}", valid.join(", ")),
        };
        return (format!("unknown {noun} `{typed}`"), mend);
    }
    match message
        .split_once("; ")
        .or_else(|| message.split_once(", expected "))
    {
        Some((title, mend)) if message.contains("; ") => (title.into(), mend.into()),
        Some((title, "a boolean")) => (title.into(), "write true or false, without quotes".into()),
        Some((title, "a sequence")) => (title.into(), "write a list: [\"...\", \"...\"]".into()),
        Some((title, wanted)) => (title.into(), format!("write {wanted}")),
        None => (message.into(), String::new()),
    }
}

/// Removes the innermost entry whose key or value holds `span`.
fn remove_entry_at(table: &mut DeTable<'_>, span: &Range<usize>) -> bool {
    let holds = |outer: Range<usize>| outer.start <= span.start && span.end <= outer.end;
    let mut found: Option<Spanned<_>> = None;
    for (key, value) in table.iter_mut() {
        if let DeValue::Table(inner) = value.get_mut()
            && remove_entry_at(inner, span)
        {
            return true;
        }
        if holds(key.span()) || holds(value.span()) {
            found = Some(key.clone());
        }
    }
    found.is_some_and(|key| table.remove(&key).is_some())
}
