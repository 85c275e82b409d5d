//! Reads a TOML file into a type and reports its faults, each with a line and a caret.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::nearest;

/// Each fault costs a pass over the whole file.
pub(crate) const MOST_FAULTS: usize = 20;

/// Says where a key belongs, for one that is spelled right but stands in the wrong table.
type Home = fn(&str) -> Option<&'static str>;

/// A file's text, with its path for messages.
pub(crate) struct TomlFile<'a> {
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
}

impl TomlFile<'_> {
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Vec<String>> {
        self.parse_with_homes(|_| None)
    }

    /// The faults come in the order of the file.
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
            // The field may be missing only because it was taken out.
            if !faults.is_empty() && error.message().starts_with("missing field") {
                break;
            }
            let span = error.span().unwrap_or(0..0);
            let Complaint { title, mend } = Complaint::from_serde(error.message(), home);
            faults.push((span.start, self.fault(span.clone(), &title, &mend)));
            if faults.len() == MOST_FAULTS || !remove_entry_at(table.get_mut(), &span) {
                break;
            }
        }
        faults.sort();
        Err(faults.into_iter().map(|(_, fault)| fault).collect())
    }

    fn syntax_fault(&self, error: &toml::de::Error) -> String {
        let span = error.span().unwrap_or(0..0);
        let mend = syntax_mend(self.line_at(span.start), error.message());
        self.fault(span, error.message(), mend)
    }

    fn line_at(&self, byte: usize) -> &str {
        let before = &self.text[..self.text.floor_char_boundary(byte)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        self.text[line_start..].lines().next().unwrap_or_default()
    }

    /// The title, and under it the line with a caret that carries the mend.
    pub(crate) fn fault(&self, span: Range<usize>, title: &str, mend: &str) -> String {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.floor_char_boundary(span.end);
        let caret = AnnotationKind::Primary.span(start..end).label(mend);
        let snippet = Snippet::source(self.text).path(self.path).annotation(caret);
        let report = Level::ERROR.primary_title(title).element(snippet);
        let rendered = Renderer::plain().render(&[report]);
        let without_level = rendered.strip_prefix("error: ").unwrap_or(&rendered);
        without_level.to_owned()
    }
}

/// The line that a [`TomlFile::fault`] points at, if it is about the file at `path`.
pub(crate) fn line_of_fault(fault: &str, path: &str) -> Option<usize> {
    let (_, place) = fault.split_once("--> ")?;
    let (file, line_and_column) = place.split_at_checked(path.len())?;
    if file.replace('\\', "/") != path.replace('\\', "/") {
        return None;
    }
    line_and_column.split(':').nth(1)?.parse().ok()
}

fn syntax_mend(line: &str, message: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes: \"...\""
    } else if has_decimal_comma(line) {
        "write a decimal point, not a comma"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line has a special space, such as a no-break space; type it again"
    } else if message.contains("duplicate") {
        "keep one of the two"
    } else {
        "a setting looks like: name = \"text\", or: name = 10"
    }
}

fn has_decimal_comma(line: &str) -> bool {
    let has_text_or_list = line.contains(['"', '[']);
    let mut triples = line.as_bytes().windows(3);
    !has_text_or_list && triples.any(|triple| matches!(triple, [b'0'..=b'9', b',', b'0'..=b'9']))
}

/// What is wrong, and how to mend it.
struct Complaint {
    title: String,
    mend: String,
}

impl Complaint {
    fn new(title: impl Into<String>, mend: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            mend: mend.into(),
        }
    }

    fn from_serde(message: &str, home: Home) -> Self {
        if let Some(names) = message.strip_prefix("unknown field ") {
            return Self::unknown("key", names, home);
        }
        if let Some(names) = message.strip_prefix("unknown variant ") {
            return Self::unknown("value", names, |_| None);
        }
        // The judge's own types word their errors as "fault; mend".
        if let Some((title, mend)) = message.split_once("; ") {
            return Self::new(title, mend);
        }
        match message.split_once(", expected ") {
            Some((title, "a boolean")) => Self::new(title, "write true or false, without quotes"),
            Some((title, "a sequence")) => Self::new(title, "write a list: [\"...\", \"...\"]"),
            Some((title, "f64")) => Self::new(title, "write a number, without quotes"),
            Some((title, "u32")) => Self::new(title, "write a whole number, without quotes"),
            Some((title, wanted)) => Self::new(title, format!("write {wanted}")),
            None => Self::new(message, ""),
        }
    }

    /// `names` holds the name that was typed and then the valid ones, each in backticks.
    fn unknown(noun: &str, names: &str, home: Home) -> Self {
        let mut quoted = names.split('`').skip(1).step_by(2);
        let typed = quoted.next().unwrap_or_default();
        if let Some(place) = home(typed) {
            let title = format!("`{typed}` is in the wrong place");
            return Self::new(title, format!("move it {place}"));
        }
        let valid: Vec<_> = quoted.collect();
        let mend = match nearest(typed, valid.iter().copied()) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!("valid here: {}", valid.join(", ")),
        };
        Self::new(format!("unknown {noun} `{typed}`"), mend)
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
