//! Cuts C, C++, Java and JavaScript into statements.

use super::{
    statement::{Piece, Statement, Statements},
    words::{self, OwnFunctions},
};
use crate::code::scan::{Dialect, Kind, Outline};

/// A statement ends after each of these.
const ENDS: [&str; 5] = [";", "{", "}", "else", "do"];
/// A statement ends after the brackets that follow each of these, so braces make no difference.
const HEADS: [&str; 3] = ["if", "for", "while"];

pub(super) fn statements(code: &str, dialect: Dialect) -> Vec<Statement<'_>> {
    let outline = Outline::of(code, dialect);
    let functions = function_of_each_token(&outline);
    let own = OwnFunctions(outline.functions.iter().map(|it| it.name).collect());
    let mut statements = Statements::default();
    let mut end_of_head = None;
    let mut line_of_directive = None;
    for (at, token) in outline.tokens.iter().enumerate() {
        let ends_directive = line_of_directive.take_if(|line| *line < token.line);
        if ends_directive.is_some() || (dialect == Dialect::JavaScript && lacks_end(&outline, at)) {
            statements.end_statement();
        }
        if token.kind == Kind::Directive {
            line_of_directive = Some(token.line);
            continue;
        }
        statements.add(piece(&outline, at, &own), token.line, functions[at]);
        if HEADS.contains(&token.text) {
            end_of_head = outline.partner(at + 1);
        }
        if token.text == ";" {
            let is_within_head = end_of_head > Some(at);
            if is_within_head {
                continue;
            }
            statements.drop_bare_declaration();
        }
        if ENDS.contains(&token.text) || end_of_head == Some(at) {
            statements.end_statement();
        }
    }
    statements.finish()
}

/// Functions count from 1. One inside another is a part of it.
fn function_of_each_token(outline: &Outline) -> Vec<usize> {
    let mut numbers = vec![0; outline.tokens.len()];
    let mut end_of_last = 0;
    for (number, function) in (1..).zip(&outline.functions) {
        if function.name_at >= end_of_last
            && let Some(own) = numbers.get_mut(function.name_at..function.body.end)
        {
            own.fill(number);
            end_of_last = function.body.end;
        }
    }
    numbers
}

/// Whether JavaScript supplies a semicolon before this token.
fn lacks_end(outline: &Outline, at: usize) -> bool {
    let token = &outline.tokens[at];
    let Some(before) = outline.tokens[..at].last() else {
        return false;
    };
    let is_whole = before.kind != Kind::Sign || [")", "]", "++", "--"].contains(&before.text);
    is_whole && token.kind == Kind::Word && token.line > before.line
}

fn piece<'a>(outline: &Outline<'a>, at: usize, own: &OwnFunctions) -> Piece<'a> {
    let token = &outline.tokens[at];
    let text = token.text;
    match token.kind {
        Kind::Literal if !text.starts_with(|c: char| c.is_ascii_digit()) => Piece::Text,
        Kind::Word if !words::is_reserved(text) => {
            own.piece(outline.before(at), text, outline.text(at + 1))
        }
        _ => Piece::Fixed(text),
    }
}
