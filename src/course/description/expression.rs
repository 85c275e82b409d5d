//! The sums and conditions in a description, and their values.

use super::{Number, ONE, Value};

const TRUE: Value = Value::Number(1);
const FALSE: Value = Value::Number(0);

#[derive(Debug)]
pub(super) enum Expr {
    Literal(Value),
    /// The latest value of a field.
    Field(usize),
    /// How many characters that value has.
    Length(usize),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Expr {
    pub(super) fn literal(number: Number) -> Self {
        Self::Literal(Value::Number(number))
    }

    /// `None` after a division by zero or an overflow.
    pub(super) fn value(&self, known: &[Vec<Value>]) -> Option<Value> {
        match self {
            Self::Literal(value) => Some(value.clone()),
            Self::Field(field) => known[*field].last().cloned(),
            Self::Length(field) => match known[*field].last()? {
                Value::Text(text) => Some(Value::Number(text.chars().count() as Number * ONE)),
                Value::Number(_) => None,
            },
            Self::Binary(operator, left, right) => operator.apply(left, right, known),
        }
    }

    pub(super) fn number(&self, known: &[Vec<Value>]) -> Option<Number> {
        self.value(known)?.number()
    }

    pub(super) fn holds(&self, known: &[Vec<Value>]) -> bool {
        self.value(known) == Some(TRUE)
    }

    /// The fields that it names.
    pub(super) fn fields(&self) -> Vec<usize> {
        match self {
            Self::Literal(_) => Vec::new(),
            Self::Field(field) | Self::Length(field) => vec![*field],
            Self::Binary(_, left, right) => [left.fields(), right.fields()].concat(),
        }
    }

    pub(super) fn is_constant(&self) -> bool {
        self.fields().is_empty()
    }
}

impl Operator {
    fn apply(self, left: &Expr, right: &Expr, known: &[Vec<Value>]) -> Option<Value> {
        let a = || left.number(known);
        let b = || right.number(known);
        let value = match self {
            Self::Or => truth(left.holds(known) || right.holds(known)),
            Self::And => truth(left.holds(known) && right.holds(known)),
            Self::Equal => truth(left.value(known)? == right.value(known)?),
            Self::Unequal => truth(left.value(known)? != right.value(known)?),
            Self::Less => truth(a()? < b()?),
            Self::AtMost => truth(a()? <= b()?),
            Self::Greater => truth(a()? > b()?),
            Self::AtLeast => truth(a()? >= b()?),
            Self::Add => Value::Number(a()?.checked_add(b()?)?),
            Self::Subtract => Value::Number(a()?.checked_sub(b()?)?),
            Self::Multiply => Value::Number(multiply(a()?, b()?)?),
            Self::Divide => Value::Number(a()?.checked_mul(ONE)?.checked_div(b()?)?),
            Self::Remainder => Value::Number(a()?.checked_rem_euclid(b()?)?),
        };
        Some(value)
    }
}

fn truth(holds: bool) -> Value {
    if holds { TRUE } else { FALSE }
}

/// In two parts, since the product of two numbers in billionths overflows long before the result.
fn multiply(a: Number, b: Number) -> Option<Number> {
    let of_whole = (a / ONE).checked_mul(b)?;
    let of_fraction = (a % ONE).checked_mul(b)? / ONE;
    of_whole.checked_add(of_fraction)
}
