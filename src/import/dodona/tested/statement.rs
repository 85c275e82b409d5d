//! A testcase's expression or statement, as Python.

use anyhow::{Context, Result, bail};
use serde_json::Value as Json;

use super::value::{self, Lists, Type};
use crate::{calls::Value, import::dodona::python_code};

/// How a suite writes its code.
pub(super) struct Dialect<'a> {
    /// Plain Python, and not TESTed's own notation.
    pub(super) is_python: bool,
    /// The name by which tests know the program.
    pub(super) namespace: &'a str,
}

impl Dialect<'_> {
    /// `written` is code, or a map with code for each programming language.
    pub(super) fn to_python(&self, written: &Json) -> Result<String> {
        let code = match written {
            Json::String(code) if self.is_python => code.trim().to_owned(),
            Json::String(code) => {
                let code = value::without_casts(code, &mut Lists::default())?;
                without_annotation(&code)
            }
            _ => {
                let code = written["python"].as_str();
                code.context("it has no code for Python")?.trim().to_owned()
            }
        };
        Ok(self.without_namespace(&code))
    }

    /// Here statements run among the program's own names.
    fn without_namespace(&self, code: &str) -> String {
        let mut python = String::new();
        let mut tokens = python_code::tokens(code).into_iter().peekable();
        while let Some(token) = tokens.next() {
            let names_program = token.text == self.namespace && !python.ends_with('.');
            let is_prefix = names_program && tokens.next_if(|next| next.text == ".").is_some();
            if !is_prefix {
                python += token.text;
            }
        }
        python
    }
}

/// `a = 1` for `a: integer = 1`, since Python does not know TESTed's types.
fn without_annotation(code: &str) -> String {
    if let [name, colon, ..] = python_code::significant(code).as_slice()
        && colon.text == ":"
        && let Some((_, value)) = code.split_once('=')
    {
        return format!("{} = {}", name.text, value.trim_start());
    }
    code.to_owned()
}

/// The JSON form has a tree of assignments, calls, names and values.
pub(super) fn from_tree(tree: &Json) -> Result<String> {
    if let Some(name) = tree.as_str() {
        return Ok(name.to_owned());
    }
    if let Some(variable) = tree["variable"].as_str() {
        return Ok(format!("{variable} = {}", from_tree(&tree["expression"])?));
    }
    if tree["property"].is_object() {
        let property = from_tree(&tree["property"])?;
        return Ok(format!("{property} = {}", from_tree(&tree["expression"])?));
    }
    match (tree["type"].as_str(), tree["name"].as_str()) {
        (None, Some(name)) => Ok(format!("{name}={}", from_tree(&tree["value"])?)),
        (Some(kind), Some(name)) => call(tree, kind, name),
        (Some(kind), None) => literal(tree, kind),
        (None, None) => bail!("its input is not a call, an assignment or a value"),
    }
}

fn call(tree: &Json, kind: &str, name: &str) -> Result<String> {
    let owner = match &tree["namespace"] {
        Json::Null => String::new(),
        owner => from_tree(owner)? + ".",
    };
    let arguments = list_of(&tree["arguments"])?;
    Ok(match kind {
        "property" if owner.is_empty() => name.to_uppercase(),
        "property" => format!("{owner}{name}"),
        "constructor" => format!("{owner}{}({arguments})", class_name(name)),
        _ => format!("{owner}{name}({arguments})"),
    })
}

/// `BankAccount` for `bank_account`.
fn class_name(name: &str) -> String {
    let mut class = String::new();
    for word in name.split('_') {
        let mut letters = word.chars();
        class.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        class.extend(letters);
    }
    class
}

/// Unlike an expected value, this one may hold names and calls.
fn literal(tree: &Json, kind: &str) -> Result<String> {
    let data = &tree["data"];
    let has_items = data.as_array().is_some_and(|items| !items.is_empty());
    Ok(match Type::named(kind).filter(|_| has_items) {
        Some(Type::Sequence | Type::List) => format!("[{}]", list_of(data)?),
        Some(Type::Tuple) => format!("({},)", list_of(data)?),
        Some(Type::Set) => format!("{{{}}}", list_of(data)?),
        Some(Type::Map) => {
            let mut entries = Vec::new();
            for pair in data.as_array().into_iter().flatten() {
                let key = from_tree(&pair["key"])?;
                entries.push(format!("{key}: {}", from_tree(&pair["value"])?));
            }
            format!("{{{}}}", entries.join(", "))
        }
        _ => match value::read(tree, &mut Lists::default())? {
            Value::Float(number) if !number.is_finite() => format!("float('{number}')"),
            value => value.to_string(),
        },
    })
}

fn list_of(trees: &Json) -> Result<String> {
    let trees = trees.as_array().into_iter().flatten();
    Ok(trees.map(from_tree).collect::<Result<Vec<_>>>()?.join(", "))
}
