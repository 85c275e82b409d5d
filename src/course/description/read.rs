//! Checks an input against a description, in one pass.

use std::{
    collections::{HashMap, HashSet},
    iter::Peekable,
    str::Lines,
};

use super::{
    Columns, Description, Domain, Field, Item, Line, Number, ONE, Value, parse_number, whole,
};
use crate::{
    messages::{Message, message},
    solvers::InvalidInput,
    text::{inert, shorten},
};

const LONGEST_QUOTE: usize = 30;

impl Description {
    pub(crate) fn validate(&self, input: &str) -> Result<(), InvalidInput> {
        if self.has_calls() {
            return self.validate_calls(input);
        }
        Reader::new(self, input, Keep::Latest).read()?;
        Ok(())
    }

    pub(crate) fn read(&self, input: &str) -> Result<Columns, InvalidInput> {
        if self.has_calls() {
            return self.read_calls(input).ok_or_else(|| InvalidInput {
                line: 1,
                reason: message!("input-other-calls"),
            });
        }
        Reader::new(self, input, Keep::All).read()
    }
}

/// Which of each field's values are kept. Checking needs only the latest.
#[derive(PartialEq)]
enum Keep {
    Latest,
    All,
}

/// How often a line or a value may occur.
struct Counts {
    least: usize,
    most: usize,
}

struct Reader<'a> {
    description: &'a Description,
    keep: Keep,
    columns: Columns,
    lines: Peekable<Lines<'a>>,
    lines_read: usize,
    /// Without the blank lines that end the input.
    line_count: usize,
    /// Why the last line that was tried as one more of a repeat did not fit.
    misfit: Option<InvalidInput>,
}

/// A line of the input that is being held against a line of the description.
struct Cursor<'a> {
    rule: &'a Line,
    line: &'a str,
    rest: &'a str,
    /// The values so far, if lines must be distinct.
    values: Vec<Value>,
}

impl<'a> Reader<'a> {
    fn new(description: &'a Description, input: &'a str, keep: Keep) -> Self {
        Self {
            description,
            keep,
            columns: vec![Vec::new(); description.fields.len()],
            lines: input.lines().peekable(),
            lines_read: 0,
            line_count: input.trim_end().lines().count(),
            misfit: None,
        }
    }

    fn read(mut self) -> Result<Columns, InvalidInput> {
        let rules = &self.description.lines;
        for (at, rule) in rules.iter().enumerate() {
            let later = &rules[at + 1..];
            let reserved = later.iter().filter(|rule| rule.repeat.is_none()).count();
            self.read_lines(rule, reserved)?;
        }
        self.finish()
    }

    /// Reads as many lines as the rule takes. It leaves `reserved` ones for later, if it may.
    fn read_lines(&mut self, rule: &Line, reserved: usize) -> Result<(), InvalidInput> {
        let Counts { least, most } = self.counts(rule.repeat);
        let mut seen = HashMap::new();
        let mut count = 0;
        while count < most {
            let values = if count < least {
                self.required_line(rule, least - count)?
            } else if let Some(values) = self.optional_line(rule, reserved) {
                values
            } else {
                break;
            };
            if rule.distinct
                && let Some(earlier) = seen.insert(values, self.next_line_number())
            {
                let reason = message!("input-line-twice", earlier);
                return Err(self.invalid(reason));
            }
            self.lines.next();
            self.lines_read += 1;
            count += 1;
        }
        self.note_count(rule.repeat, count);
        Ok(())
    }

    fn required_line(&mut self, rule: &Line, missing: usize) -> Result<Vec<Value>, InvalidInput> {
        if let Some(&line) = self.lines.peek() {
            let is_past_the_end = self.lines_read >= self.line_count;
            match self.read_line(rule, line) {
                Ok(values) => return Ok(values),
                Err(_) if is_past_the_end => {}
                Err(reason) => return Err(self.invalid(reason)),
            }
        }
        let reason = message!("input-ends", missing, rule = rule.source);
        Err(self.invalid(reason))
    }

    /// A line that does not fit is left for the next rule.
    fn optional_line(&mut self, rule: &Line, reserved: usize) -> Option<Vec<Value>> {
        if self.lines_read + reserved >= self.line_count {
            return None;
        }
        let line = *self.lines.peek()?;
        let lengths_before: Vec<_> = self.columns.iter().map(Vec::len).collect();
        match self.read_line(rule, line) {
            Ok(values) => Some(values),
            Err(reason) => {
                for (column, length) in self.columns.iter_mut().zip(lengths_before) {
                    column.truncate(length);
                }
                self.misfit = Some(self.invalid(reason));
                None
            }
        }
    }

    /// Refuses any line that is left.
    fn finish(mut self) -> Result<Columns, InvalidInput> {
        let Some(blanks) = self.lines.position(|line| !line.trim().is_empty()) else {
            return Ok(self.columns);
        };
        let first_unread = self.next_line_number();
        if let Some(misfit) = self.misfit
            && misfit.line == first_unread
        {
            return Err(misfit);
        }
        Err(InvalidInput {
            line: first_unread + blanks,
            reason: message!("input-too-long", count = self.lines_read),
        })
    }

    fn next_line_number(&self) -> usize {
        self.lines_read + 1
    }

    fn invalid(&self, reason: Message) -> InvalidInput {
        let line = self.next_line_number();
        InvalidInput { line, reason }
    }

    /// The line's values, if lines must be distinct.
    fn read_line(&mut self, rule: &Line, line: &str) -> Result<Vec<Value>, Message> {
        let mut cursor = Cursor {
            rule,
            line,
            rest: line.trim_ascii(),
            values: Vec::new(),
        };
        for (at, item) in rule.items.iter().enumerate() {
            let items_after = rule.items.len() - at - 1;
            self.read_item(item, items_after, &mut cursor)?;
        }
        if !cursor.rest.is_empty() {
            let rest = inert(&shorten(cursor.rest, LONGEST_QUOTE));
            let reason = message!("input-too-many", rest);
            return Err(cursor.plainest(reason));
        }
        if let Some(condition) = rule.broken_condition(&self.columns) {
            return Err(message!("input-breaks-rule", rule = condition.source));
        }
        Ok(cursor.values)
    }

    fn read_item(
        &mut self,
        item: &Item,
        items_after: usize,
        cursor: &mut Cursor,
    ) -> Result<(), Message> {
        let field = &self.description.fields[item.field];
        let Some(domain) = field.domain(&self.columns) else {
            return Err(message!("input-bad-bound"));
        };
        let Counts { least, most } = self.counts(item.times);
        let mut count = least;
        if least < most {
            let words = cursor.rest.split_ascii_whitespace().count();
            count = words.saturating_sub(items_after).clamp(least, most);
        }
        let mut seen = HashSet::new();
        for _ in 0..count {
            let value = cursor.take(field, &domain)?;
            if item.distinct && !seen.insert(value.clone()) {
                let twice = inert(&value.written(field.decimals));
                return Err(message!("input-value-twice", twice));
            }
            if cursor.rule.distinct {
                cursor.values.push(value.clone());
            }
            self.note(item.field, value);
        }
        self.note_count(item.times, count);
        Ok(())
    }

    /// Without a field for the count, it is one.
    fn counts(&self, field: Option<usize>) -> Counts {
        let Some(field) = field else {
            return Counts { least: 1, most: 1 };
        };
        match self.description.fields[field].domain(&self.columns) {
            Some(Domain::Range { low, high, .. }) => Counts {
                least: whole(low.min(high)),
                most: whole(high),
            },
            _ => Counts { least: 0, most: 0 },
        }
    }

    fn note_count(&mut self, field: Option<usize>, count: usize) {
        if let Some(field) = field {
            self.note(field, Value::Number(count as Number * ONE));
        }
    }

    fn note(&mut self, field: usize, value: Value) {
        if self.keep == Keep::Latest {
            self.columns[field].clear();
        }
        self.columns[field].push(value);
    }
}

impl<'a> Cursor<'a> {
    /// Takes a value of the domain off the start of the rest.
    fn take(&mut self, field: &Field, domain: &Domain) -> Result<Value, Message> {
        if let Some((value, length)) = self.next_value(domain, field.decimals)
            && domain.holds(&value)
        {
            self.rest = self.rest[length..].trim_ascii_start();
            return Ok(value);
        }
        let wanted = domain.described(field.decimals);
        let reason = if self.rest.is_empty() {
            message!("input-too-few", wanted)
        } else {
            let word = inert(&shorten(self.next_word(), LONGEST_QUOTE));
            message!("input-not-allowed", word, mend = field.must_be(wanted))
        };
        Err(self.plainest(reason))
    }

    fn next_word(&self) -> &'a str {
        let mut words = self.rest.split_ascii_whitespace();
        words.next().unwrap_or_default()
    }

    /// What comes next, read as the kind of value that the domain holds, with its length in bytes.
    fn next_value(&self, domain: &Domain, most_decimals: usize) -> Option<(Value, usize)> {
        let text = match domain {
            Domain::Word { spaces: true, .. } => self.rest,
            Domain::Word { .. } => self.next_word(),
            Domain::Choice(options) if matches!(options[..], [Value::Text(_), ..]) => {
                self.longest_option(options)?
            }
            Domain::Choice(_) | Domain::Range { .. } => {
                let word = self.next_word();
                let (number, decimals) = parse_number(word)?;
                return (decimals <= most_decimals).then_some((Value::Number(number), word.len()));
            }
        };
        Some((Value::Text(text.to_owned()), text.len()))
    }

    /// An option may be several words, and may be the start of another.
    fn longest_option<'o>(&self, options: &'o [Value]) -> Option<&'o str> {
        let mut fitting = Vec::new();
        for option in options {
            if let Value::Text(text) = option
                && let Some(after) = self.rest.strip_prefix(text)
                && (after.is_empty() || after.starts_with([' ', '\t']))
            {
                fitting.push(text.as_str());
            }
        }
        fitting.into_iter().max_by_key(|text| text.len())
    }

    /// The reason for refusing the line, unless there is a plainer one.
    fn plainest(&self, reason: Message) -> Message {
        if self.line.contains("<--") || self.line.contains('←') {
            message!("input-remark")
        } else if self.line.trim().is_empty() {
            message!("input-blank", rule = self.rule.source)
        } else {
            reason
        }
    }
}
