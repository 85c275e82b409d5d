//! TESTed's values, which are a `type` with `data`, as Python values.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use crate::{
    calls::Value,
    import::dodona::python_code::{self, Kind},
};

/// Stands in for the type of a value that is written as `!expression CODE`.
pub(super) const CODE: &str = "expression";
const DEEPEST: usize = 100;

/// What one of TESTed's types is in Python.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Nothing,
    Boolean,
    Integer,
    Real,
    Decimal,
    Text,
    /// A list or a tuple.
    Sequence,
    List,
    Tuple,
    Set,
    Map,
}

impl Type {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "nothing" | "null" | "undefined" => Self::Nothing,
            "boolean" => Self::Boolean,
            "integer" | "bigint" | "int8" | "int16" | "int32" | "int64" => Self::Integer,
            "uint8" | "uint16" | "uint32" | "uint64" => Self::Integer,
            "real" | "rational" | "single_precision" | "double_precision" => Self::Real,
            "fixed_precision" | "double_extended" => Self::Decimal,
            "text" | "string" | "char" => Self::Text,
            "sequence" | "array" => Self::Sequence,
            "list" => Self::List,
            "tuple" => Self::Tuple,
            "set" => Self::Set,
            "map" | "dictionary" | "object" => Self::Map,
            _ => return None,
        })
    }
}

/// The kinds of list in the values that were read.
#[derive(Default)]
pub(super) struct Lists {
    /// One for which a tuple will do.
    pub(super) has_loose: bool,
    pub(super) has_strict: bool,
}

pub(super) fn read(typed: &Json, lists: &mut Lists) -> Result<Value> {
    let data = &typed["data"];
    let name = typed["type"].as_str().context("a value lacks its type")?;
    if name == CODE {
        return read_code(data.as_str().unwrap_or_default(), lists);
    }
    let unfit = || format!("a value of the type `{name}` is not supported as it is written");
    let kind = Type::named(name).with_context(unfit)?;
    lists.has_loose |= kind == Type::Sequence;
    lists.has_strict |= kind == Type::List;
    // A tag with nothing after it is an empty collection.
    let no_items = Json::Array(Vec::new());
    let is_collection = matches!(kind, Type::Sequence | Type::List | Type::Tuple | Type::Set);
    let data = if is_collection && data == "" {
        &no_items
    } else {
        data
    };
    let value = match (kind, data) {
        (Type::Nothing, _) => Value::None,
        (Type::Boolean, Json::Bool(truth)) => Value::Bool(*truth),
        (Type::Text, Json::String(text)) => Value::Text(text.clone()),
        (Type::Integer, _) => integer(&digits(data)).with_context(unfit)?,
        (Type::Real, _) => Value::Float(digits(data).parse().ok().with_context(unfit)?),
        (Type::Sequence | Type::List, Json::Array(items)) => Value::List(read_all(items, lists)?),
        (Type::Tuple, Json::Array(items)) => Value::Tuple(read_all(items, lists)?),
        (Type::Set, Json::Array(items)) => Value::Set(distinct(read_all(items, lists)?)),
        (Type::Map, Json::Array(pairs)) => {
            let mut entries = Vec::new();
            for pair in pairs {
                entries.push((read(&pair["key"], lists)?, read(&pair["value"], lists)?));
            }
            Value::Dict(entries)
        }
        _ => bail!(unfit()),
    };
    Ok(value)
}

fn read_all(items: &[Json], lists: &mut Lists) -> Result<Vec<Value>> {
    items.iter().map(|item| read(item, lists)).collect()
}

fn distinct(mut items: Vec<Value>) -> Vec<Value> {
    let mut seen = std::collections::HashSet::new();
    items.retain(|item| seen.insert(item.to_string()));
    items
}

fn digits(number: &Json) -> String {
    number.as_str().map_or(number.to_string(), str::to_owned)
}

fn integer(digits: &str) -> Option<Value> {
    let value = Value::parse(digits).ok()?;
    matches!(value, Value::Int(_)).then_some(value)
}

fn read_code(code: &str, lists: &mut Lists) -> Result<Value> {
    let unfit = || "an `!expression` is not a plain value".to_owned();
    let literal = without_casts(code, lists)?;
    let value = Value::parse(&literal).ok().with_context(unfit)?;
    if has_object(&value) {
        bail!(unfit());
    }
    Ok(value)
}

fn has_object(value: &Value) -> bool {
    match value {
        Value::Object(_) => true,
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            items.iter().any(has_object)
        }
        Value::Dict(pairs) => pairs
            .iter()
            .any(|(key, value)| has_object(key) || has_object(value)),
        _ => false,
    }
}

/// TESTed's Python-like code with plain literals for `int8(1)`, `set([1])`, `Null` and the like.
pub(super) fn without_casts(code: &str, lists: &mut Lists) -> Result<String> {
    let tokens = python_code::tokens(code.trim());
    ensure!(
        tokens.iter().all(|token| token.depth < DEEPEST),
        "its brackets are nested too deeply"
    );
    let mut python = String::new();
    let mut place = 0;
    while let Some(token) = tokens.get(place) {
        let opens = tokens.get(place + 1).is_some_and(|next| next.text == "(");
        let cast = Type::named(token.text).filter(|_| opens && !python.ends_with('.'));
        place += 1;
        if let Some(kind) = cast {
            let inside = tokens[place + 1..].iter();
            let inside: Vec<_> = inside.take_while(|next| next.depth > token.depth).collect();
            place += inside.len() + 2;
            let argument: String = inside.iter().map(|token| token.text).collect();
            python += &cast_to(kind, argument.trim(), lists)?;
            continue;
        }
        lists.has_loose |= token.text == "[";
        python += match token.text {
            "Null" | "Undefined" => "None",
            _ if token.kind == Kind::Comment => "",
            "\n" => " ",
            text => text,
        };
    }
    Ok(python.trim().to_owned())
}

fn cast_to(kind: Type, argument: &str, lists: &mut Lists) -> Result<String> {
    lists.has_loose |= kind == Type::Sequence;
    lists.has_strict |= kind == Type::List;
    let (open, close) = match kind {
        Type::Decimal => bail!("values of the type `fixed_precision` are not supported"),
        Type::Sequence | Type::List => ("[", "]"),
        Type::Tuple => ("(", ",)"),
        Type::Set => ("{", "}"),
        Type::Map if argument.is_empty() => return Ok("{}".to_owned()),
        Type::Real if integer(argument).is_some() => return Ok(format!("{argument}.0")),
        _ => return without_casts(argument, lists),
    };
    let items = argument.strip_prefix(['[', '(', '{']);
    let items = items.and_then(|rest| rest.strip_suffix([']', ')', '}']));
    ensure!(
        items.is_some() || argument.is_empty(),
        "only a literal can be cast"
    );
    let items = without_casts(items.unwrap_or_default(), lists)?;
    Ok(match (kind, items.trim_end_matches(',')) {
        (Type::Tuple, "") => "()".to_owned(),
        (Type::Set, "") => "set()".to_owned(),
        (_, items) => format!("{open}{items}{close}"),
    })
}
