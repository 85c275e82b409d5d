//! The student's own code, and causes that point into it.

use crate::{
    code::scan::{Dialect, Outline},
    messages::{Message, message},
    text::last_part,
    verdict::{Hint, SourceLine},
};

/// The files that a hint may quote. A teacher's driver is not among them.
pub(crate) struct Code {
    pub(crate) dialect: Dialect,
    /// Each file's name and text.
    pub(crate) files: Vec<(String, String)>,
}

/// A line in one of those files.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place<'a> {
    /// Only in a program of several files.
    file: Option<&'a str>,
    pub(super) source: &'a str,
    pub(super) line: usize,
}

/// A cause that has no line yet.
pub(super) struct Mistake {
    pub(super) kind: &'static str,
    text: Message,
}

impl Code {
    /// `path` is a file's name as a tool prints it.
    pub(super) fn place(&self, path: &str, line: usize) -> Option<Place<'_>> {
        let path = path.replace('\\', "/");
        if path.contains("judge-driver/") {
            return None;
        }
        let is_meant = |name: &str| last_part(name) == last_part(&path);
        let mut candidates = self.files.iter().filter(|(name, _)| is_meant(name));
        let (Some((name, source)), None) = (candidates.next(), candidates.next()) else {
            return None;
        };
        let file = (self.files.len() > 1).then_some(name.as_str());
        let exists = (1..=source.lines().count()).contains(&line);
        exists.then_some(Place { file, source, line })
    }

    /// From `file:line` or `file:line:column`.
    pub(super) fn place_at(&self, location: &str) -> Option<Place<'_>> {
        let (before, last) = location.rsplit_once(':')?;
        if let Some((path, line)) = before.rsplit_once(':')
            && let Ok(line) = line.parse()
        {
            return self.place(path, line);
        }
        self.place(before, last.parse().ok()?)
    }

    /// Outside comments and strings.
    pub(super) fn first_use(&self, word: &str) -> Option<Place<'_>> {
        self.places_of(|text| text == word).next()
    }

    /// The line of each token that is wanted.
    pub(super) fn places_of(
        &self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> std::vec::IntoIter<Place<'_>> {
        let mut places = Vec::new();
        for (name, source) in &self.files {
            for token in Outline::of(source, self.dialect).tokens {
                if is_wanted(token.text) {
                    places.extend(self.place(name, token.line));
                }
            }
        }
        places.into_iter()
    }

    /// Whether the braces of this file do not pair up.
    pub(super) fn has_odd_braces(&self, place: Place) -> bool {
        let tokens = Outline::of(place.source, self.dialect).tokens;
        let count = |sign| tokens.iter().filter(|token| token.text == sign).count();
        count("{") != count("}")
    }
}

impl<'a> Place<'a> {
    pub(super) fn text(&self) -> &'a str {
        self.source.lines().nth(self.line - 1).unwrap_or("").trim()
    }

    pub(super) fn has_word(&self, word: &str) -> bool {
        let mut words = self.text().split(|c: char| !is_name_character(c));
        words.any(|found| found == word)
    }

    pub(super) fn has_curly_quotes(&self) -> bool {
        self.text().contains(['“', '”', '‘', '’'])
    }

    pub(super) fn moved_to(self, line: usize) -> Self {
        Self { line, ..self }
    }
}

pub(super) fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl Mistake {
    pub(super) fn new(kind: &'static str, text: Message) -> Self {
        Self { kind, text }
    }

    pub(super) fn at(self, place: Place) -> Hint {
        self.near(Some(place))
    }

    pub(super) fn near(self, place: Option<Place>) -> Hint {
        let headline = message!("headline-compiled", kind = self.kind);
        let line = place.and_then(|it| SourceLine::of(it.source, it.line, it.file));
        Hint::found(self.kind, self.text, headline, line)
    }
}
