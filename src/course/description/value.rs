//! The values in an input, and arithmetic on them.

/// A number in billionths, so that decimals are exact.
pub(crate) type Number = i128;
pub(crate) const ONE: Number = 1_000_000_000;
pub(super) const MOST_DECIMALS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    Number(Number),
    Text(String),
}

impl Value {
    pub(crate) fn number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    pub(super) fn written(&self, decimals: usize) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => {
                let (sign, whole) = (
                    if *number < 0 { "-" } else { "" },
                    number.unsigned_abs() / ONE as u128,
                );
                if decimals == 0 {
                    return format!("{sign}{whole}");
                }
                let fraction = format!("{:09}", number.unsigned_abs() % ONE as u128);
                format!("{sign}{whole}.{}", &fraction[..decimals])
            }
        }
    }
}

/// A number with how many decimals it was written with. One that is too large for any range saturates.
pub(crate) fn parse_number(word: &str) -> Option<(Number, usize)> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let parse = |part: &str| {
        let add = |sum: Number, c: u8| {
            c.is_ascii_digit()
                .then(|| sum.saturating_mul(10).saturating_add((c - b'0').into()))
        };
        part.bytes().try_fold(0, add).filter(|_| !part.is_empty())
    };
    let billionths = parse(fraction)?.saturating_mul(step(fraction.len()));
    let size = parse(whole)?.saturating_mul(ONE).saturating_add(billionths);
    Some((
        if word.starts_with('-') { -size } else { size },
        if whole == digits { 0 } else { fraction.len() },
    ))
}

/// The distance between two numbers with this many decimals.
pub(super) fn step(decimals: usize) -> Number {
    (10 as Number).pow(MOST_DECIMALS.saturating_sub(decimals) as u32)
}

#[derive(Debug)]
pub(crate) enum Expr {
    Literal(Value),
    /// The latest value of a field.
    Field(usize),
    Binary(&'static str, Box<Expr>, Box<Expr>),
}

impl Expr {
    /// True is 1 and false is 0. `None` after a division by zero or an overflow.
    pub(super) fn value(&self, known: &[Vec<Value>]) -> Option<Value> {
        let (operator, left, right) = match self {
            Self::Literal(value) => return Some(value.clone()),
            Self::Field(field) => return known[*field].last().cloned(),
            Self::Binary(operator, left, right) => (*operator, left, right),
        };
        let truth = |holds: bool| Some(Value::Number(holds.into()));
        match operator {
            "and" => return truth(left.holds(known) && right.holds(known)),
            "or" => return truth(left.holds(known) || right.holds(known)),
            "==" => return truth(left.value(known)? == right.value(known)?),
            "!=" => return truth(left.value(known)? != right.value(known)?),
            _ => {}
        }
        let (a, b) = (left.number(known)?, right.number(known)?);
        let number = match operator {
            "<" => Some((a < b).into()),
            "<=" => Some((a <= b).into()),
            ">" => Some((a > b).into()),
            ">=" => Some((a >= b).into()),
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => (a / ONE)
                .checked_mul(b)?
                .checked_add((a % ONE).checked_mul(b)? / ONE),
            "/" => a.checked_mul(ONE)?.checked_div(b),
            _ => a.checked_rem_euclid(b),
        };
        number.map(Value::Number)
    }

    pub(super) fn number(&self, known: &[Vec<Value>]) -> Option<Number> {
        self.value(known)?.number()
    }

    pub(super) fn holds(&self, known: &[Vec<Value>]) -> bool {
        self.number(known) == Some(1)
    }

    pub(super) fn fields(&self) -> Vec<usize> {
        match self {
            Self::Literal(_) => Vec::new(),
            Self::Field(field) => vec![*field],
            Self::Binary(_, left, right) => [left.fields(), right.fields()].concat(),
        }
    }
}
