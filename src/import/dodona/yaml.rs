//! Reads YAML as TESTed does: version 1.1, with each bare number turned into the text that Python prints for it.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StrInput};

/// The key of the map that stands for `!path FILE`.
pub(super) const PATH: &str = "!path";

const DEEPEST: usize = 100;
const MOST_REPEATED_BYTES: usize = 64 << 20;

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
    /// `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Value>> {
        let Some((event, span)) = self.parser.next().transpose()? else {
            return Ok(None);
        };
        let line = span.start.line();
        ensure!(depth < DEEPEST, "line {line} is nested too deeply");
        let (anchor, value) = match event {
            Event::Alias {
                anchor_id: anchor, ..
            } => {
                let value = self
                    .anchors
                    .get(&anchor)
                    .with_context(|| format!("line {line} refers to itself"))?;
                self.repeated_bytes += value.to_string().len() * 16;
                ensure!(
                    self.repeated_bytes < MOST_REPEATED_BYTES,
                    "the aliases up to line {line} repeat too much"
                );
                (0, value.clone())
            }
            Event::Scalar {
                value: text,
                style,
                anchor_id: anchor,
                tag,
                ..
            } => match tag {
                Some(tag) if tag.suffix() == "path" => (anchor, json!({ PATH: text })),
                None if matches!(style, ScalarStyle::Plain { .. }) => (anchor, bare(&text)),
                _ => (anchor, text.into()),
            },
            Event::SequenceStart {
                anchor_id: anchor, ..
            } => (
                anchor,
                std::iter::from_fn(|| self.node(depth + 1).transpose()).collect::<Result<_>>()?,
            ),
            Event::MappingStart {
                anchor_id: anchor, ..
            } => (anchor, self.map(depth + 1, line)?.into()),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } | Event::StreamEnd { .. } => {
                return Ok(None);
            }
            _ => return self.node(depth),
        };
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }

    fn map(&mut self, depth: usize, line: usize) -> Result<Map<String, Value>> {
        let mut map = Map::new();
        while let Some(key) = self.node(depth)? {
            let Some(value) = self.node(depth)? else {
                bail!("a key after line {line} has no value")
            };
            if key != "<<" {
                map.insert(
                    key.as_str().map_or_else(|| key.to_string(), str::to_owned),
                    value,
                );
                continue;
            }
            let merged = value
                .as_array()
                .map_or(std::slice::from_ref(&value), Vec::as_slice);
            for (key, value) in merged.iter().filter_map(Value::as_object).flatten() {
                map.entry(key).or_insert_with(|| value.clone());
            }
        }
        Ok(map)
    }
}

fn bare(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => true.into(),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => false.into(),
        ".nan" | ".NaN" | ".NAN" => "nan".into(),
        _ => number(text).unwrap_or_else(|| text.to_owned()).into(),
    }
}

fn number(text: &str) -> Option<String> {
    let sign = if text.starts_with('-') { "-" } else { "" };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if matches!(unsigned, ".inf" | ".Inf" | ".INF") {
        return Some(format!("{sign}inf"));
    }
    // `-.5` is text, and `.5` is a number.
    let is_start = |c: char| c.is_ascii_digit() || c == '.' && unsigned == text;
    let digits = unsigned
        .starts_with(is_start)
        .then(|| unsigned.replace('_', ""))?;
    if digits.contains('.') {
        let has_signed_exponent = digits
            .split_once(['e', 'E'])
            .is_none_or(|(_, power)| power.starts_with(['-', '+']));
        return has_signed_exponent
            .then_some(format!("{sign}{}", python_float(digits.parse().ok()?)));
    }
    let whole = |digits: &str, radix| {
        u128::from_str_radix(digits, radix)
            .ok()
            .filter(|_| !digits.starts_with('+'))
    };
    let value = match digits.as_bytes() {
        [b'0', b'x', ..] => whole(&digits[2..], 16)?,
        [b'0', b'b', ..] => whole(&digits[2..], 2)?,
        [b'0', ..] => whole(&digits, 8)?,
        // `1:30` is ninety.
        _ => {
            let mut parts = digits.split(':');
            let first = whole(parts.next()?, 10)?;
            parts.try_fold(first, |sum, part| {
                sum.checked_mul(60)?
                    .checked_add(whole(part, 10).filter(|&value| value < 60 && part.len() <= 2)?)
            })?
        }
    };
    Some(format!("{}{value}", if value == 0 { "" } else { sign }))
}

/// Python's `str`, which differs from Rust's `Debug` only in how it writes an exponent.
pub(super) fn python_float(value: f64) -> String {
    let text = format!("{value:?}");
    match text
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)))
    {
        Some((digits, power)) => format!("{digits}e{power:+03}"),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_numbers_become_what_python_prints() {
        let table = "1.50=1.5 3.=3.0 +7=7 -0=0 010=8 089=089 0x1F=31 1_000=1000 1:30=90 1:75=1:75 1e3=1e3 1.0e+3=1000.0 \
                     1.0e3=1.0e3 0.00001=1e-05 1.0e+16=1e+16 .5=0.5 -.5=-.5 -2.50=-2.5 1.2.3=1.2.3 '1.50'=1.50 ...x=...x";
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
            .map(|at| format!("- &a{} [*a{at}, *a{at}]\n", at + 1))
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
