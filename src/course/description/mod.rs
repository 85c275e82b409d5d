//! The `input` key of `exercise.toml`, which says what inputs are valid.
//!
//! `parse` makes a description, `read` checks an input against it, and `write` makes an input.
//! `calls` does the last two for lines that are calls.

mod calls;
mod domain;
mod expression;
mod parse;
mod read;
#[cfg(test)]
mod tests;
mod value;
mod write;

use std::ops::Range;

use calls::Pattern;
pub(crate) use domain::Domain;
use expression::Expr;
use toml::Spanned;
pub(crate) use value::{Number, ONE, Value, parse_number, whole};
pub(crate) use write::{Slot, Written};

use crate::text::toml_file::{MOST_FAULTS, TomlFile};

/// An input as values: for each field, all those that it takes, in order.
pub(crate) type Columns = Vec<Vec<Value>>;

/// The lines of a valid input. They refer to a field by its index.
#[derive(Debug, Default)]
pub(crate) struct Description {
    pub(crate) lines: Vec<Line>,
    pub(crate) fields: Vec<Field>,
}

/// A line of the input, or several of one kind.
#[derive(Debug)]
pub(crate) struct Line {
    /// As the teacher wrote it, for messages.
    source: String,
    /// The field that holds how often the line occurs.
    pub(crate) repeat: Option<usize>,
    distinct: bool,
    /// A line has either items or a call.
    pub(crate) items: Vec<Item>,
    call: Option<Pattern>,
    /// Those of its items or its call.
    pub(crate) fields: Range<usize>,
    condition: Option<Condition>,
}

/// What follows `where`.
#[derive(Debug)]
struct Condition {
    expr: Expr,
    /// As the teacher wrote it, for messages.
    source: String,
}

/// A value on a line, or several of one kind.
#[derive(Debug)]
pub(crate) struct Item {
    /// The field that holds how many there are.
    pub(crate) times: Option<usize>,
    distinct: bool,
    pub(crate) field: usize,
}

/// A value, or a count. A count is not in the input: it is the number of lines or values that are.
#[derive(Debug)]
pub(crate) struct Field {
    name: Option<String>,
    kind: Kind,
    decimals: usize,
    is_count: bool,
    /// The count of the list, or of the repeated line, in whose every member it has one value.
    pub(crate) within: Option<usize>,
}

/// What a field may be, in terms of earlier ones.
#[derive(Debug)]
enum Kind {
    Range(Expr, Expr),
    Choice(Vec<Expr>),
    Word {
        shortest: Expr,
        longest: Expr,
        letters: Option<String>,
        spaces: bool,
        may_be_empty: bool,
    },
}

impl Description {
    #[cfg(test)]
    pub(crate) fn parse(text: &str) -> Self {
        parse::description(text).unwrap()
    }

    /// Each fault has its caret in `file`.
    pub(super) fn from_setting(
        setting: &Spanned<String>,
        file: &TomlFile,
    ) -> Result<Self, Vec<String>> {
        let mistakes = match parse::description(setting.get_ref()) {
            Ok(description) => return Ok(description),
            Err(mistakes) => mistakes,
        };
        let mut faults = Vec::new();
        for mistake in mistakes.into_iter().take(MOST_FAULTS) {
            let span = span_in_file(mistake.span, setting, file);
            faults.push(file.fault(span, &mistake.title, &mistake.mend));
        }
        Err(faults)
    }

    pub(crate) fn is_count(&self, field: usize) -> bool {
        self.fields[field].is_count
    }

    /// Either every line is a call, or none is.
    pub(crate) fn has_calls(&self) -> bool {
        self.lines.first().is_some_and(|line| line.call.is_some())
    }
}

/// Escapes make a setting's text differ from the file, and then the span is all of the setting.
fn span_in_file(span: Range<usize>, setting: &Spanned<String>, file: &TomlFile) -> Range<usize> {
    let quoted = file.text.get(setting.span()).unwrap_or_default();
    let Some(past_quotes) = quoted.rfind(setting.get_ref().as_str()) else {
        return setting.span();
    };
    let start = setting.span().start + past_quotes;
    start + span.start..start + span.end
}

impl Line {
    /// The fields that its condition names.
    pub(crate) fn compares(&self) -> Vec<usize> {
        match &self.condition {
            Some(condition) => condition.expr.fields(),
            None => Vec::new(),
        }
    }

    /// Its condition, if the latest values break it.
    fn broken_condition(&self, known: &[Vec<Value>]) -> Option<&Condition> {
        let condition = self.condition.as_ref()?;
        (!condition.expr.holds(known)).then_some(condition)
    }
}

impl Field {
    /// The distance between two of its numbers.
    pub(crate) fn step(&self) -> Number {
        value::step(self.decimals)
    }

    pub(crate) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word { .. })
    }

    /// The earlier field whose value it must have.
    pub(crate) fn equals(&self) -> Option<usize> {
        match self.kind {
            Kind::Range(Expr::Field(low), Expr::Field(high)) if low == high => Some(low),
            _ => None,
        }
    }

    /// The fields that its bounds or its options name.
    fn names(&self) -> Vec<usize> {
        match &self.kind {
            Kind::Choice(options) => options.iter().flat_map(Expr::fields).collect(),
            _ => self.depends_on(),
        }
    }

    /// The fields that its bounds name.
    pub(crate) fn depends_on(&self) -> Vec<usize> {
        match &self.kind {
            Kind::Range(low, high) => [high.fields(), low.fields()].concat(),
            Kind::Word {
                shortest, longest, ..
            } => [longest.fields(), shortest.fields()].concat(),
            Kind::Choice(_) => Vec::new(),
        }
    }
}
