//! Makes an input that fits a description, out of values that the caller chooses.

use std::collections::HashSet;

use super::{Columns, Description, Domain, Field, Kind, Line, Number, Value, value, whole};

const MOST_VALUES: usize = 20_000;

/// A place in the input that needs a value.
pub(crate) struct Slot<'a> {
    pub(crate) field: usize,
    pub(crate) domain: &'a Domain<'a>,
    /// The values so far.
    pub(crate) known: &'a [Vec<Value>],
    /// An earlier choice for this place broke a rule.
    pub(crate) is_retry: bool,
}

pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) columns: Columns,
}

struct Writer<'a> {
    description: &'a Description,
    choose: &'a mut dyn FnMut(Slot) -> Option<Value>,
    tries: usize,
    columns: Columns,
    values: usize,
}

impl Description {
    /// `None` if a rule is still broken after so many `tries` at a line, or the input grows too long.
    pub(crate) fn write(
        &self,
        tries: usize,
        choose: &mut dyn FnMut(Slot) -> Option<Value>,
    ) -> Option<Written> {
        let columns = vec![Vec::new(); self.fields.len()];
        let (mut writer, mut text) = (
            Writer {
                description: self,
                choose,
                tries,
                columns,
                values: 0,
            },
            String::new(),
        );
        for line in &self.lines {
            let mut seen = HashSet::new();
            for _ in 0..writer.count(line.repeat, false)? {
                text.push_str(&writer.fitting_line(line, &mut seen)?);
                text.push('\n');
            }
        }
        Some(Written {
            text,
            columns: writer.columns,
        })
    }

    pub(crate) fn is_count(&self, field: usize) -> bool {
        let counts = |line: &Line| {
            line.repeat == Some(field) || line.items.iter().any(|item| item.times == Some(field))
        };
        self.lines.iter().any(counts)
    }
}

impl Writer<'_> {
    fn fitting_line(&mut self, line: &Line, seen: &mut HashSet<String>) -> Option<String> {
        let fields = line
            .items
            .iter()
            .flat_map(|item| item.times.into_iter().chain([item.field]));
        let lengths: Vec<_> = fields
            .map(|field| (field, self.columns[field].len()))
            .collect();
        for attempt in 0..self.tries {
            if let Some(text) = self.line(line, attempt > 0)
                && line
                    .condition
                    .as_ref()
                    .is_none_or(|(condition, _)| condition.holds(&self.columns))
                && (!line.distinct || seen.insert(text.clone()))
            {
                return Some(text);
            }
            lengths
                .iter()
                .for_each(|&(field, length)| self.columns[field].truncate(length));
        }
        None
    }

    fn line(&mut self, line: &Line, is_retry: bool) -> Option<String> {
        let mut text = String::new();
        for item in &line.items {
            let field = &self.description.fields[item.field];
            let (domain, start) = (field.domain(&self.columns)?, self.columns[item.field].len());
            for _ in 0..self.count(item.times, is_retry)? {
                let value =
                    (0..if item.distinct { self.tries } else { 1 }).find_map(|attempt| {
                        let value = self.value(item.field, &domain, is_retry || attempt > 0)?;
                        (!item.distinct || !self.columns[item.field][start..].contains(&value))
                            .then_some(value)
                    })?;
                let written = value.written(field.decimals);
                if written.trim() != written {
                    return None;
                }
                text.push_str(if text.is_empty() || written.is_empty() {
                    ""
                } else {
                    " "
                });
                text.push_str(&written);
                self.columns[item.field].push(value);
            }
        }
        Some(text)
    }

    fn value(&mut self, field: usize, domain: &Domain, is_retry: bool) -> Option<Value> {
        self.values += 1;
        if self.values > MOST_VALUES || domain.is_empty() {
            return None;
        }
        (self.choose)(Slot {
            field,
            domain,
            known: &self.columns,
            is_retry,
        })
        .filter(|value| domain.holds(value))
    }

    fn count(&mut self, field: Option<usize>, is_retry: bool) -> Option<usize> {
        let Some(field) = field else { return Some(1) };
        let Domain::Range { low, high, step } =
            self.description.fields[field].domain(&self.columns)?
        else {
            return None;
        };
        let domain = Domain::Range {
            low: low.min(high).max(0),
            high: high.max(0),
            step,
        };
        let count = self.value(field, &domain, is_retry)?.number()?;
        self.columns[field].push(Value::Number(count));
        Some(whole(count)).filter(|count| *count <= MOST_VALUES)
    }
}

impl Domain<'_> {
    fn is_empty(&self) -> bool {
        match self {
            Self::Range { low, high, .. } => low > high,
            Self::Choice(options) => options.is_empty(),
            Self::Word {
                shortest, longest, ..
            } => shortest > longest || *shortest > MOST_VALUES,
        }
    }
}

impl Line {
    /// The fields that its condition names.
    pub(crate) fn compares(&self) -> Vec<usize> {
        self.condition
            .iter()
            .flat_map(|(condition, _)| condition.fields())
            .collect()
    }
}

impl Field {
    pub(crate) fn step(&self) -> Number {
        value::step(self.decimals)
    }

    pub(crate) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word { .. })
    }

    /// The fields that its bounds name.
    pub(crate) fn depends_on(&self) -> Vec<usize> {
        match &self.kind {
            Kind::Range(low, high)
            | Kind::Word {
                shortest: low,
                longest: high,
                ..
            } => [high.fields(), low.fields()].concat(),
            Kind::Choice(_) => Vec::new(),
        }
    }
}
