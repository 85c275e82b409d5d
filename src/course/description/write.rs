//! Makes an input that fits a description, out of values that the caller chooses.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{Columns, Description, Domain, Item, Line, Value, calls::Term, whole};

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

/// An input, as text and as values.
pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) columns: Columns,
}

pub(super) struct Writer<'a> {
    pub(super) description: &'a Description,
    choose: &'a mut dyn FnMut(Slot) -> Option<Value>,
    pub(super) tries: usize,
    pub(super) columns: Columns,
    /// The latest of each collection that has a name, by its count.
    pub(super) named: HashMap<usize, Term>,
    /// Counts the choices that were refused too.
    values_asked: usize,
}

/// How many values some fields had, before a try that may fail.
pub(super) struct Mark {
    fields: Range<usize>,
    lengths: Vec<usize>,
}

impl Description {
    /// `None` if a line still breaks a rule after so many `tries`, or the input grows too long.
    pub(crate) fn write(
        &self,
        tries: usize,
        choose: &mut dyn FnMut(Slot) -> Option<Value>,
    ) -> Option<Written> {
        let mut writer = Writer {
            description: self,
            choose,
            tries,
            columns: vec![Vec::new(); self.fields.len()],
            named: HashMap::new(),
            values_asked: 0,
        };
        let mut text = String::new();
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
}

impl Writer<'_> {
    /// A line that keeps to its condition and, if it must, differs from those `seen`.
    fn fitting_line(&mut self, line: &Line, seen: &mut HashSet<String>) -> Option<String> {
        // Only the line's own fields: a description may have thousands.
        let mark = self.mark(line.fields.clone());
        for attempt in 0..self.tries {
            if let Some(text) = self.line(line, attempt > 0)
                && line.broken_condition(&self.columns).is_none()
                && (!line.distinct || seen.insert(text.clone()))
            {
                return Some(text);
            }
            self.go_back_to(&mark);
        }
        None
    }

    pub(super) fn mark(&self, fields: Range<usize>) -> Mark {
        let lengths = self.columns[fields.clone()].iter().map(Vec::len).collect();
        Mark { fields, lengths }
    }

    pub(super) fn go_back_to(&mut self, mark: &Mark) {
        for (field, &length) in mark.fields.clone().zip(&mark.lengths) {
            self.columns[field].truncate(length);
        }
    }

    fn line(&mut self, line: &Line, is_retry: bool) -> Option<String> {
        if let Some(call) = &line.call {
            return self.call(call, is_retry);
        }
        let mut words = Vec::new();
        for item in &line.items {
            let field = &self.description.fields[item.field];
            let domain = field.domain(&self.columns)?;
            let first_on_line = self.columns[item.field].len();
            for _ in 0..self.count(item.times, is_retry)? {
                let value = if item.distinct {
                    self.distinct_value(item, &domain, first_on_line, is_retry)?
                } else {
                    self.value(item.field, &domain, is_retry)?
                };
                let written = value.written(field.decimals);
                // Outer spaces would be lost when the input is read.
                if written.trim() != written {
                    return None;
                }
                if !written.is_empty() {
                    words.push(written);
                }
                self.columns[item.field].push(value);
            }
        }
        Some(words.join(" "))
    }

    fn distinct_value(
        &mut self,
        item: &Item,
        domain: &Domain,
        first_on_line: usize,
        is_retry: bool,
    ) -> Option<Value> {
        for attempt in 0..self.tries {
            if let Some(value) = self.value(item.field, domain, is_retry || attempt > 0)
                && !self.columns[item.field][first_on_line..].contains(&value)
            {
                return Some(value);
            }
        }
        None
    }

    /// `None` once the input has grown too long.
    pub(super) fn spend(&mut self, values: usize) -> Option<()> {
        self.values_asked += values;
        (self.values_asked <= MOST_VALUES).then_some(())
    }

    pub(super) fn value(&mut self, field: usize, domain: &Domain, is_retry: bool) -> Option<Value> {
        self.spend(1)?;
        if !can_be_filled(domain) {
            return None;
        }
        let slot = Slot {
            field,
            domain,
            known: &self.columns,
            is_retry,
        };
        let value = (self.choose)(slot)?;
        domain.holds(&value).then_some(value)
    }

    /// Chooses how often a line or a value occurs. Without a field for that, it is once.
    pub(super) fn count(&mut self, field: Option<usize>, is_retry: bool) -> Option<usize> {
        let Some(field) = field else { return Some(1) };
        let described = self.description.fields[field].domain(&self.columns)?;
        let Domain::Range { low, high, step } = described else {
            return None;
        };
        let domain = Domain::Range {
            low: low.min(high).max(0),
            high: high.max(0),
            step,
        };
        let number = self.value(field, &domain, is_retry)?.number()?;
        self.columns[field].push(Value::Number(number));
        let count = whole(number);
        (count <= MOST_VALUES).then_some(count)
    }
}

fn can_be_filled(domain: &Domain) -> bool {
    match domain {
        Domain::Range { low, high, .. } => low <= high,
        Domain::Choice(options) => !options.is_empty(),
        Domain::Word {
            shortest, longest, ..
        } => shortest <= longest && *shortest <= MOST_VALUES,
    }
}
