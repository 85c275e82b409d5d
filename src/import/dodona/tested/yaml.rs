//! Reads YAML as TESTed does: version 1.1, with each bare number as the text that Python prints.

use std::{collections::HashMap, rc::Rc};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StrInput};

use super::node::{Entry, Node, Shape};

/// `<<: *other` copies the keys of another map.
const MERGE_KEY: &str = "<<";
/// The parser's anchor id for a node that has none.
const NO_ANCHOR: usize = 0;
const DEEPEST: usize = 100;
/// Each value takes memory, and aliases of aliases can give a short file very many.
const MOST_VALUES: usize = 1_000_000;
/// A text counts as one more value for each run of this many bytes.
const BYTES_PER_VALUE: usize = 100;

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Anchored>,
    /// How many values were read or repeated.
    values: usize,
}

/// What an alias repeats.
struct Anchored {
    node: Rc<Node>,
    values: usize,
}

pub(super) fn parse(text: &str) -> Result<Value> {
    let mut reader = Reader {
        parser: Parser::new_from_str(text),
        anchors: HashMap::new(),
        values: 0,
    };
    Ok(reader.node(0)?.map_or(Value::Null, |root| root.to_json()))
}

impl Reader<'_> {
    /// The next value, or `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Rc<Node>>> {
        loop {
            let Some((event, span)) = self.parser.next().transpose()? else {
                return Ok(None);
            };
            let line = span.start.line();
            ensure!(depth < DEEPEST, "line {line} is nested too deeply");
            let values_before = self.values;
            let (anchor, tag, shape) = match event {
                Event::Alias { anchor_id, .. } => {
                    return self.alias(anchor_id, depth, line).map(Some);
                }
                Event::Scalar {
                    value: text,
                    style,
                    anchor_id,
                    tag,
                    ..
                } => {
                    self.values += text.len() / BYTES_PER_VALUE;
                    let is_bare = tag.is_none() && matches!(style, ScalarStyle::Plain { .. });
                    let shape = if is_bare {
                        bare(&text)
                    } else {
                        Shape::Text(text.to_string())
                    };
                    (anchor_id, tag, shape)
                }
                Event::SequenceStart { anchor_id, tag, .. } => {
                    (anchor_id, tag, self.list(depth + 1)?)
                }
                Event::MappingStart { anchor_id, tag, .. } => {
                    (anchor_id, tag, self.map(depth + 1, line)?)
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } | Event::StreamEnd { .. } => {
                    return Ok(None);
                }
                _ => continue,
            };
            self.count(1, line)?;
            let node = Rc::new(Node::new(tag.map(|tag| tag.suffix().to_owned()), shape));
            if anchor != NO_ANCHOR {
                let values = self.values - values_before;
                let node = node.clone();
                self.anchors.insert(anchor, Anchored { node, values });
            }
            return Ok(Some(node));
        }
    }

    fn count(&mut self, values: usize, line: usize) -> Result<()> {
        self.values += values;
        ensure!(
            self.values <= MOST_VALUES,
            "it has more than {MOST_VALUES} values up to line {line}; split the exercise"
        );
        Ok(())
    }

    fn alias(&mut self, anchor: usize, depth: usize, line: usize) -> Result<Rc<Node>> {
        // An anchor is stored when its value is complete, so a missing one is still being read.
        let anchored = self
            .anchors
            .get(&anchor)
            .with_context(|| format!("line {line} refers to itself"))?;
        let node = anchored.node.clone();
        ensure!(
            depth + node.height < DEEPEST,
            "line {line} is nested too deeply"
        );
        self.count(anchored.values, line)?;
        Ok(node)
    }

    fn list(&mut self, depth: usize) -> Result<Shape> {
        let mut items = Vec::new();
        while let Some(item) = self.node(depth)? {
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn map(&mut self, depth: usize, line: usize) -> Result<Shape> {
        let mut merged = Vec::new();
        let mut own = Vec::new();
        while let Some(key) = self.node(depth)? {
            let Some(value) = self.node(depth)? else {
                bail!("a key after line {line} has no value")
            };
            if key.as_key() == MERGE_KEY {
                merged.extend(entries_to_merge(&value));
            } else {
                own.push(Entry { key, value });
            }
        }
        merged.append(&mut own);
        Ok(Shape::Map(merged))
    }
}

/// `merged` is one map or a list of maps, of which the first wins.
fn entries_to_merge(merged: &Node) -> Vec<Entry> {
    match &merged.shape {
        Shape::Map(entries) => entries.clone(),
        Shape::List(maps) => maps
            .iter()
            .rev()
            .flat_map(|map| entries_to_merge(map))
            .collect(),
        _ => Vec::new(),
    }
}

/// What a scalar without quotes or a tag stands for.
fn bare(text: &str) -> Shape {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Shape::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Shape::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Shape::Bool(false)
        }
        ".nan" | ".NaN" | ".NAN" => Shape::Number("nan".to_owned()),
        _ => number(text).map_or_else(|| Shape::Text(text.to_owned()), Shape::Number),
    }
}

/// What Python prints for `text`, if that is a number in YAML 1.1.
fn number(text: &str) -> Option<String> {
    let sign = if text.starts_with('-') { "-" } else { "" };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if matches!(unsigned, ".inf" | ".Inf" | ".INF") {
        return Some(format!("{sign}inf"));
    }
    // `.5` is a number, but `-.5` is text.
    let starts_as_number = unsigned.chars().next()?.is_ascii_digit() || text.starts_with('.');
    if !starts_as_number {
        return None;
    }
    let digits = unsigned.replace('_', "");
    if digits.contains('.') {
        return Some(format!("{sign}{}", python_float(float(&digits)?)));
    }
    // This may be too long for any of Rust's integers.
    if !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(format!("{sign}{digits}"));
    }
    match integer(&digits)? {
        0 => Some("0".to_owned()),
        value => Some(format!("{sign}{value}")),
    }
}

/// An exponent needs a sign: `1.0e3` is text.
fn float(digits: &str) -> Option<f64> {
    if let Some((_, power)) = digits.split_once(['e', 'E'])
        && !power.starts_with(['-', '+'])
    {
        return None;
    }
    digits.parse().ok()
}

fn integer(digits: &str) -> Option<u128> {
    if let Some(hexadecimal) = digits.strip_prefix("0x") {
        in_radix(hexadecimal, 16)
    } else if let Some(binary) = digits.strip_prefix("0b") {
        in_radix(binary, 2)
    } else if digits.starts_with('0') {
        in_radix(digits, 8)
    } else {
        decimal_or_base_sixty(digits)
    }
}

/// `1:30` is ninety, as on a clock.
fn decimal_or_base_sixty(digits: &str) -> Option<u128> {
    let mut parts = digits.split(':');
    let mut total = in_radix(parts.next()?, 10)?;
    for part in parts {
        let value = in_radix(part, 10)?;
        if value >= 60 || part.len() > 2 {
            return None;
        }
        total = total.checked_mul(60)?.checked_add(value)?;
    }
    Some(total)
}

fn in_radix(digits: &str, radix: u32) -> Option<u128> {
    // Rust would accept a sign here.
    if digits.starts_with('+') {
        return None;
    }
    u128::from_str_radix(digits, radix).ok()
}

/// A text, a boolean or a number as Python prints it.
pub(super) fn python_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(true) => Some("True".into()),
        Value::Bool(false) => Some("False".into()),
        Value::Number(number) if number.is_f64() => number.as_f64().map(python_float),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Python's `str`, which differs from Rust's `Debug` only in how it writes an exponent.
fn python_float(value: f64) -> String {
    let text = format!("{value:?}");
    if let Some((digits, power)) = text.split_once('e')
        && let Ok(power) = power.parse::<i32>()
    {
        return format!("{digits}e{power:+03}");
    }
    text
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{super::node::PATH, *};

    #[test]
    fn bare_numbers_become_what_python_prints() {
        let table = "1.50=1.5 3.=3.0 +7=7 -0=0 010=8 089=089 0x1F=31 1_000=1000 1:30=90 \
                     1:75=1:75 1e3=1e3 1.0e+3=1000.0 1.0e3=1.0e3 0.00001=1e-05 1.0e+16=1e+16 \
                     .5=0.5 -.5=-.5 -2.50=-2.5 1.2.3=1.2.3 '1.50'=1.50 ...x=...x";
        for (written, read) in table.split(' ').filter_map(|pair| pair.split_once('=')) {
            assert_eq!(
                parse(&format!("a: {written}")).unwrap()["a"],
                read,
                "{written}"
            );
        }
    }

    #[test]
    fn tags_aliases_and_merges_are_read() {
        let read = parse("a: &x {b: !list [yes], c: 1}\nd: {c: !path f, <<: *x}").unwrap();
        assert_eq!(read["d"], json!({"b": [true], "c": {PATH: "f"}}));
    }

    #[test]
    fn endless_documents_are_refused() {
        let doubling: String = (0..60)
            .map(|level| format!("- &a{} [*a{level}, *a{level}]\n", level + 1))
            .collect();
        for text in [
            format!("- &a0 {}\n{doubling}", "x".repeat(999)),
            "- ".repeat(5000),
            "&a [*a]".into(),
        ] {
            assert!(parse(&text).is_err());
        }
    }
}
