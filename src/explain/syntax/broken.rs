//! A statement that is not Python, and the mends that can be tried on it.

use std::{collections::BTreeSet, ops::Range};

use super::{
    grammar::{self, Stuck, Wanted},
    mistake::{Kind, Mistake},
    statements::Statement,
    tokens::{Class, Token},
};
use crate::{
    messages::{Message, message},
    text::shorten,
};

/// Stands for any name in a mend.
pub(super) const ANY_NAME: &str = "name";

pub(super) struct Broken<'a> {
    pub(super) tokens: &'a [Token<'a>],
    /// The position of the first token that does not fit.
    pub(super) at: usize,
    pub(super) wanted: Wanted,
    /// Whether the next statement is indented further.
    pub(super) has_body: bool,
    /// How the next statement starts; empty if there is none.
    pub(super) next_word: &'a str,
    /// The names in the program's sound statements.
    pub(super) known_names: BTreeSet<&'a str>,
}

impl<'a> Broken<'a> {
    /// `None` if the statement, which is at `position` in `all`, is sound.
    pub(super) fn new(
        statement: Statement<'a>,
        all: &[Statement<'a>],
        position: usize,
    ) -> Option<Self> {
        let Stuck { at, wanted } = grammar::read(statement.tokens).err()?;
        if wanted == Wanted::LessNesting {
            return None;
        }
        let mut known_names = BTreeSet::new();
        for sound in all.iter().filter(|it| grammar::read(it.tokens).is_ok()) {
            let names = sound.tokens.iter().filter(|it| it.class == Class::Name);
            known_names.extend(names.map(|name| name.text));
        }
        let next = all.get(position + 1);
        Some(Self {
            tokens: statement.tokens,
            at,
            wanted,
            has_body: next.is_some_and(|next| next.indent() > statement.indent()),
            next_word: next.map_or("", Statement::first_word),
            known_names,
        })
    }

    /// Empty past the end.
    pub(super) fn text(&self, position: usize) -> &'a str {
        self.tokens.get(position).map_or("", |token| token.text)
    }

    pub(super) fn is(&self, position: usize, class: Class) -> bool {
        self.tokens
            .get(position)
            .is_some_and(|it| it.class == class)
    }

    /// The last token that fits.
    pub(super) fn before(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at.checked_sub(1)?)
    }

    /// The first token that does not fit.
    pub(super) fn after(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    /// The position of the innermost bracket that is open where the reading stopped.
    pub(super) fn open_bracket(&self) -> Option<usize> {
        let mut open = Vec::new();
        for (position, token) in self.tokens[..self.at].iter().enumerate() {
            if token.opens() {
                open.push(position);
            } else if token.closes() {
                open.pop();
            }
        }
        open.pop()
    }

    /// Whether the statement is Python with `words` in place of the tokens in `range`.
    pub(super) fn is_mended_by(&self, range: Range<usize>, words: &[&str]) -> bool {
        self.read_with(range, words).is_ok()
    }

    pub(super) fn is_mended_by_adding(&self, position: usize, word: &str) -> bool {
        self.is_mended_by(position..position, &[word])
    }

    pub(super) fn is_mended_by_changing(&self, position: usize, word: &str) -> bool {
        self.is_mended_by(position..position + 1, &[word])
    }

    /// Whether the reading gets well past the change, though a second mistake may follow.
    pub(super) fn is_helped_by(&self, range: Range<usize>, words: &[&str]) -> bool {
        let past_change = range.start + words.len();
        match self.read_with(range, words) {
            Ok(()) => true,
            Err(stuck) => stuck.at > past_change,
        }
    }

    fn read_with(&self, range: Range<usize>, words: &[&str]) -> Result<(), Stuck> {
        let (Some(head), Some(tail)) =
            (self.tokens.get(..range.start), self.tokens.get(range.end..))
        else {
            let (at, wanted) = (0, self.wanted);
            return Err(Stuck { at, wanted });
        };
        let mut tokens = head.to_vec();
        tokens.extend(words.iter().map(|word| Token::made(word)));
        tokens.extend(tail);
        grammar::read(&tokens)
    }

    /// The token at `position` stands where `right` belongs.
    pub(super) fn expected_instead(
        &self,
        position: usize,
        kind: Kind,
        right: &str,
    ) -> Option<Mistake> {
        let written = shown(self.tokens.get(position)?);
        self.mistake(
            position,
            kind,
            message!("syntax-expected-instead", right, written),
        )
    }

    /// A mistake on the line of the token at `position`, or of the last token.
    pub(super) fn mistake(&self, position: usize, kind: Kind, text: Message) -> Option<Mistake> {
        let token = self.tokens.get(position).or(self.tokens.last())?;
        Some(kind.at(token.line, text))
    }
}

/// A token as a sentence quotes it.
pub(super) fn shown(token: &Token) -> String {
    const LONGEST: usize = 30;
    shorten(token.text.lines().next().unwrap_or_default(), LONGEST)
}
