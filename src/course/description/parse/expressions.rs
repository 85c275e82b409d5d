//! Parses the sums and conditions in a line, and checks their types.

use super::tokens::{CALL_KEYWORDS, KEYWORDS, Parsed, Tokens, is_name_or_keyword};
use crate::{
    course::description::{
        Number, Value,
        calls::Term,
        expression::{Expr, Operator, Operator::*},
        value::{MOST_DECIMALS, parse_number},
    },
    text::nearest,
};

const DEEPEST_BRACKETS: usize = 20;
/// 28 digits, in billionths.
const LARGEST_LITERAL: Number = Number::pow(10, 37);
/// How the title of that mistake starts.
pub(super) const UNKNOWN_NAME: &str = "there is no earlier value";

/// Operators that bind equally tightly, each with its sign.
type Level = &'static [(&'static str, Operator)];

const COMPARISONS: Level = &[
    ("==", Equal),
    ("!=", Unequal),
    ("<=", AtMost),
    (">=", AtLeast),
    ("<", Less),
    (">", Greater),
];
const SUMS: Level = &[("+", Add), ("-", Subtract)];
const PRODUCTS: Level = &[("*", Multiply), ("/", Divide), ("%", Remainder)];

// The loosest first.
const ARITHMETIC: &[Level] = &[SUMS, PRODUCTS];
const ALL_LEVELS: &[Level] = &[&[("or", Or)], &[("and", And)], COMPARISONS, SUMS, PRODUCTS];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    /// With this many decimals.
    Number(usize),
    Text,
    Truth,
    /// Several values under one name.
    List,
    /// `True`, `False`, `None`, or a choice with one of these.
    Constant,
    /// A list or the like in a call. Its field is its count.
    Collection,
}

impl Type {
    pub(super) fn decimals(self) -> usize {
        match self {
            Self::Number(decimals) => decimals,
            _ => 0,
        }
    }

    /// `None` if the operator does not work on these two.
    fn of_result(operator: Operator, left: Self, right: Self) -> Option<Self> {
        match (left, right) {
            (Self::Truth, Self::Truth) if matches!(operator, And | Or) => Some(Self::Truth),
            (Self::Text, Self::Text) | (Self::Constant, Self::Constant)
                if matches!(operator, Equal | Unequal) =>
            {
                Some(Self::Truth)
            }
            (Self::Number(a), Self::Number(b)) => match operator {
                And | Or => None,
                Equal | Unequal | Less | AtMost | Greater | AtLeast => Some(Self::Truth),
                Add | Subtract | Multiply | Divide | Remainder => Some(Self::Number(a.max(b))),
            },
            _ => None,
        }
    }
}

/// An earlier field that an expression can use.
pub(super) struct Name<'a> {
    pub(super) name: &'a str,
    pub(super) field: usize,
    pub(super) of_type: Type,
}

pub(super) struct Typed {
    pub(super) expr: Expr,
    pub(super) of_type: Type,
}

/// Arithmetic, or a single value of any type.
pub(super) fn sum(tokens: &mut Tokens, names: &[Name]) -> Parsed<Typed> {
    ExpressionParser::new(tokens, names).operations(ARITHMETIC)
}

pub(super) fn number(tokens: &mut Tokens, names: &[Name]) -> Parsed<Typed> {
    let from = tokens.at;
    let number = sum(tokens, names)?;
    if !matches!(number.of_type, Type::Number(_)) {
        let mend = "write a number, or the name of an earlier one";
        return tokens.refuse(from, "this is not a number", mend);
    }
    Ok(number)
}

pub(super) fn condition(tokens: &mut Tokens, names: &[Name]) -> Parsed<Expr> {
    let from = tokens.at;
    let condition = ExpressionParser::new(tokens, names).operations(ALL_LEVELS)?;
    if condition.of_type == Type::Truth {
        return Ok(condition.expr);
    }
    if tokens.peek() == "=" {
        return tokens.stray_equals_sign();
    }
    let mend = "compare two values, as in: a < b";
    tokens.refuse(from, "this is not a condition", mend)
}

struct ExpressionParser<'a, 'text> {
    tokens: &'a mut Tokens<'text>,
    names: &'a [Name<'a>],
    /// The brackets and minus signs around the place that is being parsed.
    depth: usize,
}

impl<'a, 'text> ExpressionParser<'a, 'text> {
    fn new(tokens: &'a mut Tokens<'text>, names: &'a [Name<'a>]) -> Self {
        Self {
            tokens,
            names,
            depth: 0,
        }
    }

    /// Operands, joined by the operators of these levels.
    fn operations(&mut self, levels: &[Level]) -> Parsed<Typed> {
        let Some((loosest, tighter)) = levels.split_first() else {
            return self.operand();
        };
        let from = self.tokens.at;
        let mut left = self.operations(tighter)?;
        while let Some(&(sign, operator)) = loosest.iter().find(|(sign, _)| self.tokens.eat(sign)) {
            let right = self.operations(tighter)?;
            let Some(of_type) = Type::of_result(operator, left.of_type, right.of_type) else {
                let title = format!("`{sign}` does not work on these two");
                let mend = if matches!(operator, And | Or) || left.of_type == Type::Truth {
                    "join whole comparisons, as in: a < b and b < c"
                } else {
                    "text can only be compared with text, by == or !="
                };
                return self.tokens.refuse(from, &title, mend);
            };
            let expr = Expr::Binary(operator, left.expr.into(), right.expr.into());
            left = Typed { expr, of_type };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Typed> {
        match self.tokens.peek() {
            "(" if self.depth < DEEPEST_BRACKETS => self.bracketed(),
            "-" if self.depth < DEEPEST_BRACKETS => self.negated(),
            "len" if self.tokens.is_in_call && self.tokens.peek_second() == "(" => self.length(),
            token => {
                let value = self.single_value(token)?;
                self.tokens.advance();
                Ok(value)
            }
        }
    }

    fn bracketed(&mut self) -> Parsed<Typed> {
        self.tokens.advance();
        self.depth += 1;
        let inner = self.operations(ALL_LEVELS)?;
        self.depth -= 1;
        if !self.tokens.eat(")") {
            return self.tokens.unexpected("close the bracket");
        }
        Ok(inner)
    }

    /// `len(NAME)`
    fn length(&mut self) -> Parsed<Typed> {
        self.tokens.advance();
        self.tokens.advance();
        let token = self.tokens.peek();
        let Some(name) = self.names.iter().rfind(|name| name.name == token) else {
            return self.refuse_unknown(token);
        };
        let expr = match name.of_type {
            Type::Collection => Expr::Field(name.field),
            Type::Text => Expr::Length(name.field),
            _ => return self.refuse_token("this has no length", "name a list or a string"),
        };
        self.tokens.advance();
        if !self.tokens.eat(")") {
            return self.tokens.unexpected("close the bracket");
        }
        let of_type = Type::Number(0);
        Ok(Typed { expr, of_type })
    }

    fn negated(&mut self) -> Parsed<Typed> {
        let from = self.tokens.at;
        self.tokens.advance();
        self.depth += 1;
        let Typed { expr, of_type } = self.operand()?;
        self.depth -= 1;
        if !matches!(of_type, Type::Number(_)) {
            let mend = "remove the minus sign";
            return self.tokens.refuse(from, "this is not a number", mend);
        }
        let expr = Expr::Binary(Subtract, Expr::literal(0).into(), expr.into());
        Ok(Typed { expr, of_type })
    }

    /// The next token as a number, a text or a name.
    fn single_value(&self, token: &str) -> Parsed<Typed> {
        if let Some((number, decimals)) = parse_number(&token.replace('_', "")) {
            if decimals > MOST_DECIMALS || number > LARGEST_LITERAL {
                let mend = "use at most 28 digits and 9 decimals";
                return self.refuse_token("this number is too long", mend);
            }
            return Ok(Typed {
                expr: Expr::literal(number),
                of_type: Type::Number(decimals),
            });
        }
        if token.starts_with(['"', '\'']) {
            let mut text = token[1..token.len() - 1].to_owned();
            if !self.tokens.is_in_call {
                text = Vec::from_iter(text.split_whitespace()).join(" ");
            }
            let expr = Expr::Literal(Value::Text(text));
            return Ok(Typed {
                expr,
                of_type: Type::Text,
            });
        }
        if self.tokens.is_in_call && Term::is_constant(token) {
            return Ok(Typed {
                expr: Expr::Literal(Value::Text(token.to_owned())),
                of_type: Type::Constant,
            });
        }
        let Some(name) = self.names.iter().rfind(|name| name.name == token) else {
            return self.refuse_unknown(token);
        };
        if name.of_type == Type::Collection {
            let title = format!("`{token}` has several values");
            return self.refuse_token(&title, &format!("for its length, write len({token})"));
        }
        if name.of_type == Type::List {
            let title = format!("`{token}` has several values");
            return self.refuse_token(&title, "use a name that has one");
        }
        Ok(Typed {
            expr: Expr::Field(name.field),
            of_type: name.of_type,
        })
    }

    fn refuse_unknown<T>(&self, token: &str) -> Parsed<T> {
        if !is_name_or_keyword(token) || KEYWORDS.contains(&token) {
            let mend = "write a value, such as 1..10, \"yes\" | \"no\", or word 1..8";
            return self.tokens.unexpected(mend);
        }
        let mut known: Vec<_> = self.names.iter().map(|name| name.name).collect();
        known.extend(KEYWORDS);
        if self.tokens.is_in_call {
            known.extend(CALL_KEYWORDS.iter().filter(|keyword| **keyword != token));
        }
        let mend = match nearest(token, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("name an earlier value, as in `{token}: 1..10`, or put text in quotes"),
        };
        self.refuse_token(&format!("{UNKNOWN_NAME} `{token}`"), &mend)
    }

    fn refuse_token<T>(&self, title: &str, mend: &str) -> Parsed<T> {
        self.tokens.refuse(self.tokens.at, title, mend)
    }
}
