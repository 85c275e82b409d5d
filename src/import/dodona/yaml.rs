//! Reads YAML as TESTed does: version 1.1, with each bare number as the text that Python prints.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StrInput};

/// The key of the map that stands for `!path FILE`.
pub(super) const PATH: &str = "!path";

/// `<<: *other` copies the keys of another map.
const MERGE_KEY: &str = "<<";
/// The parser's anchor id for a node that has none.
const NO_ANCHOR: usize = 0;
const DEEPEST: usize = 100;
/// Aliases of aliases can make a short file fill all memory.
const MOST_REPEATED_BYTES: usize = 64 << 20;
/// Roughly what a value takes in memory for each byte of its JSON text.
const MEMORY_PER_BYTE: usize = 16;

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Value>,
    repeated_bytes: usize,
}

pub(super) fn parse(text: &str) -> Result<Value> {
    let mut reader = Reader {
        parser: Parser::new_from_str(text),
        anchors: HashMap::new(),
        repeated_bytes: 0,
    };
    Ok(reader.node(0)?.unwrap_or_default())
}

impl Reader<'_> {
    /// The next value, or `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Value>> {
        let Some((event, span)) = self.parser.next().transpose()? else {
            return Ok(None);
        };
        let line = span.start.line();
        ensure!(depth < DEEPEST, "line {line} is nested too deeply");
        let (anchor, value) = match event {
            Event::Alias { anchor_id, .. } => (NO_ANCHOR, self.alias(anchor_id, line)?),
            Event::Scalar {
                value: text,
                style,
                anchor_id,
                tag,
                ..
            } => {
                let value = match tag {
                    Some(tag) if tag.suffix() == "path" => json!({ PATH: text }),
                    None if matches!(style, ScalarStyle::Plain { .. }) => bare(&text),
                    _ => text.into(),
                };
                (anchor_id, value)
            }
            Event::SequenceStart { anchor_id, .. } => (anchor_id, self.list(depth + 1)?),
            Event::MappingStart { anchor_id, .. } => (anchor_id, self.map(depth + 1, line)?),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } | Event::StreamEnd { .. } => {
                return Ok(None);
            }
            _ => return self.node(depth),
        };
        if anchor != NO_ANCHOR {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }

    fn alias(&mut self, anchor: usize, line: usize) -> Result<Value> {
        // An anchor is stored when its value is complete, so a missing one is still being read.
        let value = self
            .anchors
            .get(&anchor)
            .with_context(|| format!("line {line} refers to itself"))?;
        self.repeated_bytes += value.to_string().len() * MEMORY_PER_BYTE;
        ensure!(
            self.repeated_bytes < MOST_REPEATED_BYTES,
            "the aliases up to line {line} repeat too much"
        );
        Ok(value.clone())
    }

    fn list(&mut self, depth: usize) -> Result<Value> {
        let mut items = Vec::new();
        while let Some(item) = self.node(depth)? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn map(&mut self, depth: usize, line: usize) -> Result<Value> {
        let mut map = Map::new();
        while let Some(key) = self.node(depth)? {
            let Some(value) = self.node(depth)? else {
                bail!("a key after line {line} has no value")
            };
            let key = match key {
                Value::String(text) => text,
                other => other.to_string(),
            };
            if key == MERGE_KEY {
                add_missing_keys(&mut map, &value);
            } else {
                map.insert(key, value);
            }
        }
        Ok(Value::Object(map))
    }
}

/// `merged` is one map or a list of maps.
fn add_missing_keys(map: &mut Map<String, Value>, merged: &Value) {
    let others = match merged {
        Value::Array(several) => several.as_slice(),
        one => std::slice::from_ref(one),
    };
    for other in others.iter().filter_map(Value::as_object) {
        for (key, value) in other {
            map.entry(key).or_insert_with(|| value.clone());
        }
    }
}

/// What a scalar without quotes or a tag stands for.
fn bare(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => true.into(),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => false.into(),
        ".nan" | ".NaN" | ".NAN" => "nan".into(),
        _ => number(text).unwrap_or_else(|| text.to_owned()).into(),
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
    use super::*;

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
