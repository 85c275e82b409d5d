//! A Python value, apart from the process that made it.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{literal, transcript};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    None,
    Bool(bool),
    /// Its digits, of which there may be any number, after a `-` if it is negative.
    Int(String),
    Float(f64),
    Text(String),
    /// Each character stands for one byte.
    Bytes(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Set(Vec<Value>),
    FrozenSet(Vec<Value>),
    Dict(Vec<(Value, Value)>),
    /// Anything else, by its `repr`.
    Object(String),
}

/// What a value is, as far as that makes two values differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ValueKind {
    None,
    Bool,
    Number,
    Text,
    Bytes,
    List,
    Tuple,
    Set,
    Dict,
    Object,
}

impl Value {
    /// From a literal on one line. What is no literal stands for an object with that `repr`.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        literal::parse(text)
    }

    pub(crate) fn kind(&self) -> ValueKind {
        match self {
            Self::None => ValueKind::None,
            Self::Bool(_) => ValueKind::Bool,
            Self::Int(_) | Self::Float(_) => ValueKind::Number,
            Self::Text(_) => ValueKind::Text,
            Self::Bytes(_) => ValueKind::Bytes,
            Self::List(_) => ValueKind::List,
            Self::Tuple(_) => ValueKind::Tuple,
            Self::Set(_) | Self::FrozenSet(_) => ValueKind::Set,
            Self::Dict(_) => ValueKind::Dict,
            Self::Object(_) => ValueKind::Object,
        }
    }
}

/// As Python writes it, and so that [`Value::parse`] reads it back.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(true) => f.write_str("True"),
            Self::Bool(false) => f.write_str("False"),
            Self::Int(digits) => f.write_str(digits),
            Self::Float(number) if number.is_nan() => f.write_str("nan"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => write_quoted(f, text, |c| !c.is_control()),
            Self::Bytes(bytes) => {
                f.write_char('b')?;
                write_quoted(f, bytes, |c| c == ' ' || c.is_ascii_graphic())
            }
            Self::List(items) => write_items(f, "[", items, "]"),
            Self::Tuple(items) if items.len() == 1 => write_items(f, "(", items, ",)"),
            Self::Tuple(items) => write_items(f, "(", items, ")"),
            Self::Set(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) => write_items(f, "{", items, "}"),
            Self::FrozenSet(items) if items.is_empty() => f.write_str("frozenset()"),
            Self::FrozenSet(items) => write_items(f, "frozenset({", items, "})"),
            Self::Dict(pairs) => {
                f.write_char('{')?;
                for (at, (key, value)) in pairs.iter().enumerate() {
                    let separator = if at == 0 { "" } else { ", " };
                    write!(f, "{separator}{key}: {value}")?;
                }
                f.write_char('}')
            }
            Self::Object(repr) if can_stand_bare(repr) => f.write_str(repr),
            Self::Object(repr) => write!(f, "object({})", Self::Text(repr.clone())),
        }
    }
}

/// Whether this `repr` is read back as itself wherever it stands.
fn can_stand_bare(repr: &str) -> bool {
    let object = Value::Object(repr.to_owned());
    let as_key = Value::Dict(vec![(object.clone(), object.clone())]);
    !repr.contains(char::is_control)
        && !transcript::has_a_meaning(repr)
        && Value::parse(repr) == Ok(object)
        && Value::parse(&format!("{{{repr}: {repr}}}")) == Ok(as_key)
}

fn write_items(f: &mut fmt::Formatter, open: &str, items: &[Value], close: &str) -> fmt::Result {
    f.write_str(open)?;
    for (at, item) in items.iter().enumerate() {
        let separator = if at == 0 { "" } else { ", " };
        write!(f, "{separator}{item}")?;
    }
    f.write_str(close)
}

fn write_quoted(f: &mut fmt::Formatter, text: &str, is_plain: fn(char) -> bool) -> fmt::Result {
    let quote = if text.contains('\'') && !text.contains('"') {
        '"'
    } else {
        '\''
    };
    f.write_char(quote)?;
    for c in text.chars() {
        match c {
            '\n' => f.write_str("\\n")?,
            '\r' => f.write_str("\\r")?,
            '\t' => f.write_str("\\t")?,
            _ if c == quote || c == '\\' => write!(f, "\\{c}")?,
            _ if is_plain(c) => f.write_char(c)?,
            _ => write!(f, "\\x{:02x}", u32::from(c))?,
        }
    }
    f.write_char(quote)
}
