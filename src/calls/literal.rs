//! Reads a value as Python writes it.

use std::str::Chars;

use super::Value;

/// The harness refuses to write a value that is nested as deeply.
const DEEPEST: usize = 128;
const UNCLOSED: &str = "a bracket or a quote is not closed";
const TOO_DEEP: &str = "it is nested too deeply";

type Parsed<T> = Result<T, &'static str>;

pub(super) fn parse(text: &str) -> Parsed<Value> {
    let mut reader = Reader {
        rest: text,
        depth: 0,
    };
    reader.element(&[])
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    /// A value that runs up to one of `ends`, or to the end of the text.
    fn element(&mut self, ends: &[char]) -> Parsed<Value> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        if let Some(value) = self.literal()? {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(ends) {
                return Ok(value);
            }
        }
        let (repr, rest) = start.split_at(length_of_repr(start, ends)?);
        self.rest = rest;
        match repr.trim_end() {
            "" => Err("a value is missing"),
            repr => Ok(Value::Object(repr.to_owned())),
        }
    }

    /// `None` if no literal starts here.
    fn literal(&mut self) -> Parsed<Option<Value>> {
        let words = [
            ("None", Value::None),
            ("True", Value::Bool(true)),
            ("False", Value::Bool(false)),
            ("set()", Value::Set(Vec::new())),
            ("frozenset()", Value::FrozenSet(Vec::new())),
            ("inf", Value::Float(f64::INFINITY)),
            ("-inf", Value::Float(f64::NEG_INFINITY)),
            ("nan", Value::Float(f64::NAN)),
        ];
        for (word, value) in words {
            if self.take(word) {
                return Ok(Some(value));
            }
        }
        if self.rest.starts_with(['\'', '"']) {
            return Ok(Some(Value::Text(self.quoted()?)));
        }
        if self.rest.starts_with("b'") || self.rest.starts_with("b\"") {
            self.take("b");
            return Ok(Some(Value::Bytes(self.quoted()?)));
        }
        if self.depth == DEEPEST {
            return Err(TOO_DEEP);
        }
        self.depth += 1;
        let nested = self.nested();
        self.depth -= 1;
        Ok(nested?.or_else(|| self.number()))
    }

    fn nested(&mut self) -> Parsed<Option<Value>> {
        Ok(if self.take("[") {
            Some(Value::List(self.items(Vec::new(), ']')?))
        } else if self.take("(") {
            self.parenthesised()?
        } else if self.take("{") {
            Some(self.braced()?)
        } else if self.take("frozenset({") {
            let items = self.items(Vec::new(), '}')?;
            self.take(")").then_some(Value::FrozenSet(items))
        } else if self.rest.starts_with("object('") || self.rest.starts_with("object(\"") {
            self.take("object(");
            let repr = self.quoted()?;
            self.take(")").then_some(Value::Object(repr))
        } else {
            None
        })
    }

    fn take(&mut self, start: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(start);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// The rest of the items, and the closing bracket.
    fn items(&mut self, mut items: Vec<Value>, close: char) -> Parsed<Vec<Value>> {
        let closing = close.to_string();
        loop {
            let may_go_on = items.is_empty() || self.take(",");
            if self.take(&closing) {
                return Ok(items);
            }
            if !may_go_on || self.rest.trim().is_empty() {
                return Err(UNCLOSED);
            }
            items.push(self.element(&[',', close])?);
        }
    }

    fn parenthesised(&mut self) -> Parsed<Option<Value>> {
        if self.take(")") {
            return Ok(Some(Value::Tuple(Vec::new())));
        }
        let first = self.element(&[',', ')'])?;
        if !self.take(")") {
            return Ok(Some(Value::Tuple(self.items(vec![first], ')')?)));
        }
        // The brackets of `(1+2j)` are a part of its `repr`.
        Ok(Some(first).filter(|it| !matches!(it, Value::Object(_))))
    }

    fn braced(&mut self) -> Parsed<Value> {
        let mut pairs = Vec::new();
        while !self.take("}") {
            let key = self.element(&[',', ':', '}'])?;
            if !self.take(":") {
                if pairs.is_empty() {
                    return Ok(Value::Set(self.items(vec![key], '}')?));
                }
                return Err("a key has no value");
            }
            pairs.push((key, self.element(&[',', '}'])?));
            if !self.take(",") && !self.rest.starts_with('}') {
                return Err(UNCLOSED);
            }
        }
        Ok(Value::Dict(pairs))
    }

    fn number(&mut self) -> Option<Value> {
        let is_part = |c: char| c.is_ascii_digit() || "+-.eE".contains(c);
        let length = self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len());
        let (number, rest) = self.rest.split_at(length);
        let digits = number.strip_prefix('-').unwrap_or(number);
        let value = if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            // Python has no `007`, so that is some object's `repr`.
            if digits.starts_with('0') && number != "0" {
                return None;
            }
            Value::Int(number.to_owned())
        } else {
            Value::Float(number.parse().ok()?)
        };
        self.rest = rest;
        Some(value)
    }

    fn quoted(&mut self) -> Parsed<String> {
        let mut chars = self.rest.chars();
        let quote = chars.next();
        let mut text = String::new();
        loop {
            match chars.next().ok_or(UNCLOSED)? {
                '\\' => push_escaped(&mut text, &mut chars)?,
                c if Some(c) == quote => break,
                c => text.push(c),
            }
        }
        self.rest = chars.as_str();
        Ok(text)
    }
}

/// Reads what follows a backslash.
fn push_escaped(text: &mut String, chars: &mut Chars) -> Parsed<()> {
    let meant = match chars.next().ok_or(UNCLOSED)? {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        '0' => '\0',
        'x' => by_code(chars, 2)?,
        'u' => by_code(chars, 4)?,
        'U' => by_code(chars, 8)?,
        c @ ('\\' | '\'' | '"') => c,
        other => {
            text.push('\\');
            other
        }
    };
    text.push(meant);
    Ok(())
}

fn by_code(chars: &mut Chars, digits: usize) -> Parsed<char> {
    let code: String = chars.take(digits).collect();
    let code = u32::from_str_radix(&code, 16).map_err(|_| "an escape has too few digits")?;
    // Half a surrogate pair is no character.
    Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// How far a `repr` runs: up to the first of `ends` that is outside its brackets and quotes.
fn length_of_repr(text: &str, ends: &[char]) -> Parsed<usize> {
    let mut depth = 0_usize;
    let mut quote = None;
    let mut is_escaped = false;
    for (at, c) in text.char_indices() {
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' if quote.is_some() => is_escaped = true,
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => {}
            _ if depth == 0 && ends.contains(&c) => return Ok(at),
            '\'' | '"' => quote = Some(c),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1).ok_or("a bracket is not opened")?,
            _ => {}
        }
    }
    if depth == 0 && quote.is_none() {
        Ok(text.len())
    } else {
        Err(UNCLOSED)
    }
}
