//! Reads C, C++, Java and JavaScript by their tokens, without parsing them.

mod constructs;
mod imports;
mod names;
mod outline;
mod tokens;

pub(crate) use self::{outline::Outline, tokens::Kind};
use super::{
    CodeFile, Reading,
    reading::{Certainty, Position, Thing},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Dialect {
    pub(crate) fn has_preprocessor(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    fn has_overloads(self) -> bool {
        matches!(self, Self::Cpp | Self::Java)
    }
}

pub(crate) fn read(files: &[CodeFile], dialect: Dialect) -> Reading {
    let mut outlines = Vec::new();
    for file in files {
        outlines.push(Outline::of(&file.text, dialect));
    }
    let own = names::OwnNames::of(&outlines);
    let mut reading = Reading::default();
    for (file, code) in outlines.iter().enumerate() {
        let mut notes = Notes {
            file,
            code,
            reading: &mut reading,
        };
        notes.constructs();
        let wildcards = notes.imports();
        notes.names(&own, &wildcards);
    }
    reading
}

/// Adds what one file uses to a reading.
struct Notes<'a> {
    file: usize,
    code: &'a Outline<'a>,
    reading: &'a mut Reading,
}

impl Notes<'_> {
    fn position(&self, token: usize) -> Position {
        Position {
            file: self.file,
            line: self.code.tokens[token].line,
        }
    }

    fn note(&mut self, thing: Thing, token: usize, certainty: Certainty) {
        self.reading.note(thing, self.position(token), certainty);
    }
}
