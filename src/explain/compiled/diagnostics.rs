//! Reads the errors and warnings that gcc, clang and javac print.

use super::code::{Code, Place};
use crate::text::shorten;

const LONGEST_QUOTE: usize = 60;
const LABELS: [(&str, Severity); 3] = [
    (": fatal error: ", Severity::Error),
    (": error: ", Severity::Error),
    (": warning: ", Severity::Warning),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Severity {
    Error,
    Warning,
}

pub(super) struct Diagnostic<'a> {
    pub(super) severity: Severity,
    /// `None` outside the student's code.
    pub(super) place: Option<Place<'a>>,
    /// With plain quotation marks.
    pub(super) words: String,
    /// The lines up to the next diagnostic.
    pub(super) details: String,
}

pub(super) fn read<'a>(said: &str, code: &'a Code) -> Vec<Diagnostic<'a>> {
    let mut diagnostics = Vec::new();
    for line in said.lines() {
        if let Some(diagnostic) = Diagnostic::starting_at(line, code) {
            diagnostics.push(diagnostic);
        } else if let Some(last) = diagnostics.last_mut() {
            last.details.extend([line, "\n"]);
        }
    }
    diagnostics
}

pub(super) fn first_error<'a>(said: &str, code: &'a Code) -> Option<Diagnostic<'a>> {
    let mut diagnostics = read(said, code).into_iter();
    diagnostics.find(|it| it.severity == Severity::Error)
}

impl<'a> Diagnostic<'a> {
    fn starting_at(line: &str, code: &'a Code) -> Option<Self> {
        // Quoted code is indented.
        if line.starts_with(' ') {
            return None;
        }
        for (label, severity) in LABELS {
            if let Some((location, words)) = line.split_once(label) {
                return Some(Self {
                    severity,
                    place: code.place_at(location),
                    words: words.replace(['‘', '’'], "'"),
                    details: String::new(),
                });
            }
        }
        None
    }

    pub(super) fn says(&self, phrase: &str) -> bool {
        self.words.contains(phrase)
    }

    pub(super) fn says_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.says(phrase))
    }

    /// The text in quotation marks at this position, from 0.
    pub(super) fn quoted(&self, position: usize) -> Option<String> {
        let quote = self.words.split('\'').skip(1).step_by(2).nth(position)?;
        Some(short(quote))
    }
}

pub(super) fn short(text: &str) -> String {
    shorten(text, LONGEST_QUOTE)
}

/// What stands between the first `start` and the `end` that follows it.
pub(super) fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    Some(rest.split_once(end)?.0)
}
