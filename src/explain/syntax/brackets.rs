//! Brackets that do not pair up.

use super::{
    broken::Broken,
    grammar::Wanted,
    mistake::{Kind, Mistake},
    statements::Statement,
    tokens::{Class, Token},
};
use crate::messages::message;

const PAIRS: [Pair; 3] = [Pair::of("(", ")"), Pair::of("[", "]"), Pair::of("{", "}")];

#[derive(Clone, Copy)]
struct Pair {
    open: &'static str,
    close: &'static str,
}

impl Pair {
    const fn of(open: &'static str, close: &'static str) -> Self {
        Self { open, close }
    }
}

/// A bracket without a partner.
struct Single {
    pair: Pair,
    line: usize,
}

/// Each kind is paired by itself, so that one missing bracket does not upset the other kinds.
#[derive(Default)]
struct Singles {
    unclosed: Option<Single>,
    unopened: Option<Single>,
}

impl Singles {
    fn of(tokens: &[Token]) -> Self {
        let mut singles = Self::default();
        for pair in PAIRS {
            let mut open_lines = Vec::new();
            for &Token { text, line, .. } in tokens {
                if text == pair.open {
                    open_lines.push(line);
                } else if text == pair.close && open_lines.pop().is_none() {
                    singles.unopened.get_or_insert(Single { pair, line });
                }
            }
            if let Some(&line) = open_lines.first() {
                singles.unclosed.get_or_insert(Single { pair, line });
            }
        }
        singles
    }
}

pub(super) fn never_opened(tokens: &[Token]) -> Option<Mistake> {
    let Single { pair, line } = Singles::of(tokens).unopened?;
    let text = message!(
        "syntax-unopened-bracket",
        open = pair.open,
        close = pair.close
    );
    Some(Kind::UnmatchedBracket.at(line, text))
}

/// In a table of several lines, a `(` that is missing ends the statement at that row. Python
/// blames a later row, which is the statement at `position`.
pub(super) fn closed_too_early(all: &[Statement], position: usize) -> Option<Mistake> {
    let is_row = |it: &&Statement| matches!(it.tokens, [.., end, comma] if end.closes() && comma.text == ",");
    let start = position - all[..position].iter().rev().take_while(is_row).count();
    let end = start + all[start..].iter().take_while(is_row).count();
    let last_row = all
        .get(end)
        .filter(|it| it.indent() > all[start].indent())?;
    let Single { pair, .. } = Singles::of(last_row.tokens).unopened?;
    let [.., bracket, _] = all[start].tokens else {
        return None;
    };
    let text = message!(
        "syntax-closed-too-early",
        open = pair.open,
        close = pair.close
    );
    (bracket.text == pair.close).then(|| Kind::UnmatchedBracket.at(bracket.line, text))
}

/// Such as `items = }]` and `def f(x[:`: a bracket that should face the other way.
pub(super) fn reversed(broken: &Broken) -> Option<Mistake> {
    let written = broken.after().filter(|it| it.opens() || it.closes())?;
    let facing = |pair: Pair| {
        if written.opens() {
            pair.close
        } else {
            pair.open
        }
    };
    let mut brackets = PAIRS.into_iter().map(facing);
    let right = brackets.find(|it| broken.is_mended_by_changing(broken.at, it))?;
    broken.expected_instead(broken.at, Kind::UnmatchedBracket, right)
}

/// Such as `def f<x):`.
pub(super) fn other_sign_for_bracket(broken: &Broken) -> Option<Mistake> {
    let (at, right) = (broken.at, "(");
    let is_in_its_place = broken.wanted == Wanted::Word(right) && broken.is(at, Class::Symbol);
    if !is_in_its_place || !broken.is_mended_by_changing(at, right) {
        return None;
    }
    broken.expected_instead(at, Kind::UnmatchedBracket, right)
}

pub(super) fn unmatched(broken: &Broken) -> Option<Mistake> {
    let Singles { unclosed, unopened } = Singles::of(broken.tokens);
    match (unclosed, unopened) {
        (Some(first), Some(last)) if first.pair.open != last.pair.open => {
            let (open, close) = (first.pair.open, last.pair.close);
            let text = message!("syntax-other-bracket", open, close);
            Some(Kind::UnmatchedBracket.at(last.line, text))
        }
        (_, Some(_)) => never_opened(broken.tokens),
        (Some(Single { pair, line }), None) => {
            let text = message!(
                "syntax-unclosed-bracket",
                open = pair.open,
                close = pair.close
            );
            let place = unfinished_row(broken.tokens, pair).or_else(|| left_open(broken, pair));
            Some(Kind::UnmatchedBracket.at(place.unwrap_or(line), text))
        }
        (None, None) => crossed(broken),
    }
}

/// In a table of several lines, the row whose bracket is still open when the next row starts.
fn unfinished_row(tokens: &[Token], pair: Pair) -> Option<usize> {
    let mut open: Vec<&Token> = Vec::new();
    for token in tokens.iter().skip(1) {
        if token.text == pair.close {
            open.pop();
        } else if token.text == pair.open {
            let is_beside = |row: &&&Token| row.indent.is_some() && row.indent == token.indent;
            if let Some(row) = open.last().filter(is_beside) {
                return Some(row.line);
            }
            open.push(token);
        }
    }
    None
}

/// In a statement of several lines, the line of the bracket that is open where it goes wrong.
fn left_open(broken: &Broken, pair: Pair) -> Option<usize> {
    let bracket = broken.tokens[broken.open_bracket()?];
    (bracket.text == pair.open).then_some(bracket.line)
}

/// Such as `f(a[1)]`.
fn crossed(broken: &Broken) -> Option<Mistake> {
    let open = broken.text(broken.open_bracket()?);
    let close = broken.after().filter(|token| token.closes())?.text;
    if PAIRS.iter().any(|it| it.open == open && it.close == close) {
        return None;
    }
    let text = message!("syntax-other-bracket", open, close);
    broken.mistake(broken.at, Kind::UnmatchedBracket, text)
}
