//! Parses what one value may be: a range, a choice, a word or a text.

use super::{
    expressions::{self, Name, Type, Typed},
    tokens::{Parsed, Tokens},
};
use crate::course::description::{
    Expr, Kind, Number, ONE, Value, calls::Term, expression::Operator,
};

pub(super) struct TypedKind {
    pub(super) kind: Kind,
    pub(super) of_type: Type,
}

struct Bounds {
    low: Expr,
    high: Expr,
    decimals: usize,
}

pub(super) fn kind(tokens: &mut Tokens, names: &[Name]) -> Parsed<TypedKind> {
    if tokens.eat("integer") {
        let low = Expr::literal(Number::from(i64::MIN) * ONE);
        let high = Expr::literal(Number::from(i64::MAX) * ONE);
        return Ok(TypedKind {
            kind: Kind::Range(low, high),
            of_type: Type::Number(0),
        });
    }
    if matches!(tokens.peek(), "word" | "text") {
        return word(tokens, names);
    }
    let from = tokens.at;
    let first = expressions::sum(tokens, names)?;
    if first.of_type == Type::Text || tokens.peek() == "|" {
        return choice(tokens, names, from, first);
    }
    // That was the start of a range.
    tokens.at = from;
    let bounds = bounds(tokens, names)?;
    Ok(TypedKind {
        kind: Kind::Range(bounds.low, bounds.high),
        of_type: Type::Number(bounds.decimals),
    })
}

/// What one value in a call may be. That includes Python's constants.
pub(super) fn argument(tokens: &mut Tokens, names: &[Name]) -> Parsed<TypedKind> {
    if tokens.eat("boolean") {
        return Ok(in_python(vec![
            Term::Constant("False".into()),
            Term::Constant("True".into()),
        ]));
    }
    if matches!(tokens.peek(), "integer" | "word" | "text") {
        return kind(tokens, names);
    }
    let from = tokens.at;
    let mut options = vec![expressions::sum(tokens, names)?];
    while tokens.eat("|") {
        options.push(expressions::sum(tokens, names)?);
    }
    if options
        .iter()
        .all(|option| option.of_type != Type::Constant)
    {
        tokens.at = from;
        return kind(tokens, names);
    }
    if options.len() == 1 {
        return Ok(TypedKind {
            kind: Kind::Choice(vec![options.remove(0).expr]),
            of_type: Type::Constant,
        });
    }
    let mut terms = Vec::new();
    for option in &options {
        let Some(term) = as_term(option) else {
            let mend = "beside True, False or None, write each value out";
            return tokens.refuse(from, "these choices are not of one kind", mend);
        };
        terms.push(term);
    }
    Ok(in_python(terms))
}

/// `None` if the option depends on another value.
fn as_term(option: &Typed) -> Option<Term> {
    if !option.expr.is_constant() {
        return None;
    }
    let written = option.expr.value(&[])?.written(option.of_type.decimals());
    match option.of_type {
        Type::Number(_) => Some(Term::number(&written)),
        Type::Text => Some(Term::Text(written)),
        Type::Constant => Some(Term::Constant(written)),
        _ => None,
    }
}

/// A choice between values of any type, each held as its Python.
fn in_python(terms: Vec<Term>) -> TypedKind {
    let mut options = Vec::new();
    for term in terms {
        options.push(Expr::Literal(Value::Text(term.to_string())));
    }
    TypedKind {
        kind: Kind::Choice(options),
        of_type: Type::Constant,
    }
}

/// `word 1..8 of "ACGT"`, or the same with `text`.
fn word(tokens: &mut Tokens, names: &[Name]) -> Parsed<TypedKind> {
    let from = tokens.at;
    let keyword = tokens.peek();
    tokens.advance();
    if tokens.peek() == "of" && !tokens.peek_second().starts_with(['"', '\'']) {
        tokens.advance();
    }
    if matches!(tokens.peek(), "" | "," | ")" | "]" | "of" | "where") {
        let title = format!("this {keyword} has no length");
        return tokens.refuse(from, &title, &format!("write `{keyword} 1..10`"));
    }
    let length = bounds(tokens, names)?;
    let mut letters = None;
    let mut spaces = keyword == "text";
    if tokens.eat("of") {
        match expressions::sum(tokens, &[])?.expr {
            Expr::Literal(Value::Text(text)) if !text.trim().is_empty() => {
                // A string in a call has no characters but those that are listed.
                spaces &= !tokens.is_in_call || text.contains(' ');
                letters = Some(text.replace(' ', ""));
            }
            _ => {
                let mend = "write them in quotes: of \"ACGT\"";
                return tokens.refuse(from, "the letters are missing", mend);
            }
        }
    }
    let kind = Kind::Word {
        shortest: length.low,
        longest: length.high,
        letters,
        spaces,
        // Among other values on a line, an empty word could not be seen.
        may_be_empty: keyword == "text" || tokens.is_in_call,
    };
    Ok(TypedKind {
        kind,
        of_type: Type::Text,
    })
}

/// `"yes" | "no"`, of which the `first` option, starting at `from`, has been taken.
fn choice(tokens: &mut Tokens, names: &[Name], from: usize, first: Typed) -> Parsed<TypedKind> {
    let mut of_type = first.of_type;
    let mut options = vec![first.expr];
    while tokens.eat("|") {
        let option = expressions::sum(tokens, names)?;
        of_type = match (of_type, option.of_type) {
            (Type::Number(a), Type::Number(b)) => Type::Number(a.max(b)),
            (Type::Text, Type::Text) => Type::Text,
            _ => {
                let title = "these choices are not of one kind";
                return tokens.refuse(from, title, "put each in quotes");
            }
        };
        options.push(option.expr);
    }
    if tokens.peek() == ".." && of_type == Type::Text {
        let mend = "a range is for numbers; for one letter write: word 1 of \"abcdefgh\"";
        return tokens.unexpected(mend);
    }
    Ok(TypedKind {
        kind: Kind::Choice(options),
        of_type,
    })
}

/// `1..n`. One number alone is both ends.
fn bounds(tokens: &mut Tokens, names: &[Name]) -> Parsed<Bounds> {
    let from = tokens.at;
    let low = expressions::number(tokens, names)?;
    if !tokens.eat("..") {
        let has_minus = matches!(low.expr, Expr::Binary(Operator::Subtract, ..));
        let is_negative = tokens.source(from).starts_with('-');
        if has_minus && !is_negative && low.expr.is_constant() {
            let mend = "write a range with two dots: 1..10";
            return tokens.refuse(from, "this is a subtraction", mend);
        }
        tokens.at = from;
    }
    let high = expressions::number(tokens, names)?;
    if is_always_empty(&low.expr, &high.expr) {
        return tokens.refuse(from, "this range is empty", "write the lowest value first");
    }
    Ok(Bounds {
        low: low.expr,
        high: high.expr,
        decimals: low.of_type.decimals().max(high.of_type.decimals()),
    })
}

fn is_always_empty(low: &Expr, high: &Expr) -> bool {
    if !low.is_constant() || !high.is_constant() {
        return false;
    }
    match (low.number(&[]), high.number(&[])) {
        (Some(low), Some(high)) => low > high,
        _ => true,
    }
}
