//! Cuts Python into statements.

use super::{
    statement::{Piece, Statement, Statements},
    words::OwnFunctions,
};
use crate::explain::syntax::tokens::{Class, Token, tokenize};

/// A function whose body has not ended yet.
struct OpenFunction {
    indent: usize,
    number: usize,
}

pub(super) fn statements(code: &str) -> Vec<Statement<'_>> {
    let tokens = tokenize(code);
    let heads = tokens.windows(2).filter(|pair| pair[0].text == "def");
    let own = OwnFunctions(heads.map(|pair| pair[1].text).collect());
    let mut statements = Statements::default();
    let mut functions: Vec<OpenFunction> = Vec::new();
    let mut open_brackets = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        let starts_function = token.text == "def";
        // A bracket that is never closed spoils only its own function.
        if starts_function {
            open_brackets = 0;
        }
        if let Some(indent) = token.indent.map(str::len)
            && open_brackets == 0
        {
            statements.end_statement();
            while functions.pop_if(|open| open.indent >= indent).is_some() {}
            if starts_function {
                let number = token.line;
                functions.push(OpenFunction { indent, number });
            }
        }
        let function = functions.last().map_or(0, |open| open.number);
        statements.add(piece(&tokens, at, &own), token.line, function);
        if token.opens() {
            open_brackets += 1;
        } else if token.closes() {
            open_brackets = open_brackets.saturating_sub(1);
        } else if open_brackets == 0 && matches!(token.text, ":" | ";") {
            statements.end_statement();
        }
    }
    statements.finish()
}

fn piece<'a>(tokens: &[Token<'a>], at: usize, own: &OwnFunctions) -> Piece<'a> {
    let Token { class, text, .. } = tokens[at];
    match class {
        Class::Text | Class::UnclosedText => Piece::Text,
        Class::Name => {
            let before = tokens[..at].last().map_or("", |token| token.text);
            let after = tokens.get(at + 1).map_or("", |token| token.text);
            own.piece(before, text, after)
        }
        Class::Keyword | Class::Number | Class::Symbol | Class::Stray => Piece::Fixed(text),
    }
}
