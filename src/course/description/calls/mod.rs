//! Lines that describe a call in Python, such as `total(list 0..10 of -100..100)`.
//!
//! A `Pattern` says what may be written, and a `Term` is what is written. `write` makes a term out
//! of a pattern, and `read` holds one against it. The values lie in columns, as for any input.

mod read;
mod term;
#[cfg(test)]
mod tests;
mod write;

use std::ops::Range;

pub(super) use term::{Brackets, Term};

/// A call, or a part of one.
#[derive(Debug)]
pub(super) enum Pattern {
    Single {
        field: usize,
        notation: Notation,
    },
    /// Members that are described one by one.
    Row(Brackets, Vec<Pattern>),
    Collection(Box<Collection>),
    /// A key of a dict, with its value.
    Entry(Box<Pattern>, Box<Pattern>),
    /// `name=…`: a keyword argument, or a statement that keeps its result.
    Assigned(String, Box<Pattern>),
    /// The latest collection that has this field as its count, once more.
    Again(usize),
}

/// How the value of a field is written in Python.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Number,
    Quoted,
    /// The value's text is Python already, as `True` is.
    Verbatim,
}

/// Any number of members of one kind.
#[derive(Debug)]
pub(super) struct Collection {
    pub(super) brackets: Brackets,
    /// The field that holds how many members there are.
    pub(super) count: usize,
    /// In a grid, the field that holds the length of all its rows.
    pub(super) width: Option<usize>,
    pub(super) member: Pattern,
    pub(super) member_fields: Range<usize>,
    pub(super) distinct: bool,
    pub(super) sorted: bool,
    pub(super) name: Option<String>,
}

impl Pattern {
    /// Whether Python takes it as a member of a set, or as a key.
    pub(super) fn is_hashable(&self) -> bool {
        match self {
            Self::Single { .. } | Self::Row(Brackets::Call(_), _) => true,
            Self::Row(Brackets::Tuple, members) => members.iter().all(Self::is_hashable),
            Self::Collection(tuple) if tuple.brackets == Brackets::Tuple => {
                tuple.member.is_hashable()
            }
            Self::Entry(key, _) => key.is_hashable(),
            _ => false,
        }
    }
}
