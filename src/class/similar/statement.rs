//! A statement, in the same form for every language.

use std::ops::RangeInclusive;

/// They say how a statement is laid out rather than what it does.
const PUNCTUATION: [&str; 7] = ["(", ")", "{", "}", ",", ":", ";"];
/// A statement that starts with one of these follows from the rest of the program, or does nothing.
const IDLE_STARTS: [&str; 5] = ["import", "from", "package", "using", "pass"];
const TYPES: [&str; 8] = [
    "int", "long", "float", "double", "char", "unsigned", "let", "var",
];

/// A simple statement, or the head of a compound one.
pub(super) struct Statement<'a> {
    /// At least one.
    pub(super) pieces: Vec<Piece<'a>>,
    pub(super) lines: RangeInclusive<usize>,
    /// The number of the function that it is in, or 0 outside any.
    pub(super) function: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece<'a> {
    /// A word that the student chose.
    Name(&'a str),
    /// Between quotes. It is as easily changed as a name.
    Text,
    /// A keyword, a word from the library, a number or a sign.
    Fixed(&'a str),
}

/// Collects a file's statements, piece by piece.
#[derive(Default)]
pub(super) struct Statements<'a> {
    done: Vec<Statement<'a>>,
    open: Option<Statement<'a>>,
}

impl<'a> Statements<'a> {
    pub(super) fn add(&mut self, piece: Piece<'a>, line: usize, function: usize) {
        if matches!(piece, Piece::Fixed(sign) if PUNCTUATION.contains(&sign)) {
            return;
        }
        let open = self.open.get_or_insert_with(|| Statement {
            pieces: Vec::new(),
            lines: line..=line,
            function,
        });
        open.pieces.push(piece);
        open.lines = *open.lines.start()..=line;
        // A function's head belongs to it, although its type comes before its name.
        open.function = function;
    }

    pub(super) fn end_statement(&mut self) {
        let statement = self.open.take();
        self.done.extend(statement.filter(|it| !it.is_idle()));
    }

    /// For a statement that has reached its semicolon. Where variables are declared, and in which
    /// order, is layout.
    pub(super) fn drop_bare_declaration(&mut self) {
        self.open.take_if(|open| open.is_bare_declaration());
    }

    pub(super) fn finish(mut self) -> Vec<Statement<'a>> {
        self.end_statement();
        self.done
    }
}

impl<'a> Statement<'a> {
    /// A text by itself is a comment.
    fn is_idle(&self) -> bool {
        match self.pieces[..] {
            [Piece::Text] => true,
            [Piece::Fixed(first), ..] => IDLE_STARTS.contains(&first),
            _ => false,
        }
    }

    fn is_bare_declaration(&self) -> bool {
        let has_type = matches!(self.pieces[0], Piece::Fixed(word) if TYPES.contains(&word));
        has_type && !self.pieces.contains(&Piece::Fixed("="))
    }

    /// The name before its first `=`.
    pub(super) fn target(&self) -> Option<&'a str> {
        let sign = self.pieces.iter().position(|it| *it == Piece::Fixed("="))?;
        match self.pieces[..sign] {
            [.., Piece::Name(name)] => Some(name),
            _ => None,
        }
    }
}
