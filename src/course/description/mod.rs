//! The `input` key of `exercise.toml`: which inputs are valid. `read` checks an input and `write` makes one.

mod expression;
mod parse;
mod read;
#[cfg(test)]
mod tests;
mod value;
mod write;

use std::ops::Range;

use toml::Spanned;
use value::Expr;
pub(crate) use value::{Number, ONE, Value, parse_number};
pub(crate) use write::{Slot, Written};

use crate::text::toml_file::TomlFile;

/// An input as values: for each field, all those that it takes, in order.
pub(crate) type Columns = Vec<Vec<Value>>;

#[derive(Debug, Default)]
pub(crate) struct Description {
    pub(crate) lines: Vec<Line>,
    pub(crate) fields: Vec<Field>,
}

#[derive(Debug)]
pub(crate) struct Line {
    /// As the teacher wrote it, for messages.
    source: String,
    /// The field that holds how often the line occurs.
    pub(crate) repeat: Option<usize>,
    distinct: bool,
    pub(crate) items: Vec<Item>,
    condition: Option<(Expr, String)>,
}

/// A value on a line, or several of one kind.
#[derive(Debug)]
pub(crate) struct Item {
    /// The field that holds how many there are.
    pub(crate) times: Option<usize>,
    distinct: bool,
    pub(crate) field: usize,
}

/// A value, or a count. A count is not written in the input: it is the number of lines or values that are.
#[derive(Debug)]
pub(crate) struct Field {
    name: Option<String>,
    kind: Kind,
    decimals: usize,
}

#[derive(Debug)]
enum Kind {
    Range(Expr, Expr),
    Choice(Vec<Expr>),
    Word {
        shortest: Expr,
        longest: Expr,
        letters: Option<String>,
        spaces: bool,
    },
}

/// What a field may be, given the values before it.
#[derive(Clone, Debug)]
pub(crate) enum Domain<'a> {
    /// Both ends are multiples of the step.
    Range {
        low: Number,
        high: Number,
        step: Number,
    },
    Choice(Vec<Value>),
    Word {
        shortest: usize,
        longest: usize,
        letters: Option<&'a str>,
        spaces: bool,
    },
}

/// What is wrong in a description, and the mend.
#[derive(Debug)]
struct Mistake {
    span: Range<usize>,
    title: String,
    mend: String,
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
        let text = setting.get_ref();
        parse::description(text).map_err(|mistakes| {
            // Escapes make the text differ from the file, and then the caret marks all of it.
            let start = file
                .text
                .get(setting.span())
                .and_then(|raw| raw.rfind(text.as_str()));
            let start = start.map(|at| setting.span().start + at);
            let place = |span: &Range<usize>| {
                start.map_or(setting.span(), |at| at + span.start..at + span.end)
            };
            mistakes
                .iter()
                .map(|mistake| file.fault(place(&mistake.span), &mistake.title, &mistake.mend))
                .collect()
        })
    }
}

impl Field {
    /// `None` where a bound cannot be worked out.
    fn domain(&self, known: &[Vec<Value>]) -> Option<Domain<'_>> {
        let ends = |low: &Expr, high: &Expr, step: Number| {
            // Far from the ends of the type, so that sums of bounds cannot overflow.
            let bound =
                |end: &Expr| Some(end.number(known)?.clamp(Number::MIN / 8, Number::MAX / 8));
            Some((
                -(-bound(low)?).div_euclid(step) * step,
                bound(high)?.div_euclid(step) * step,
            ))
        };
        Some(match &self.kind {
            Kind::Range(low, high) => {
                let step = value::step(self.decimals);
                let (low, high) = ends(low, high, step)?;
                Domain::Range { low, high, step }
            }
            Kind::Choice(options) => Domain::Choice(
                options
                    .iter()
                    .filter_map(|option| option.value(known))
                    .collect(),
            ),
            Kind::Word {
                shortest,
                longest,
                letters,
                spaces,
            } => {
                let (low, high) = ends(shortest, longest, ONE)?;
                let (shortest, longest) = (whole(low).max(usize::from(!spaces)), whole(high));
                Domain::Word {
                    shortest,
                    longest,
                    letters: letters.as_deref(),
                    spaces: *spaces,
                }
            }
        })
    }
}

/// A number as a count, where less than none is none.
pub(crate) fn whole(number: Number) -> usize {
    usize::try_from(number.max(0) / ONE).unwrap_or(usize::MAX)
}

impl Domain<'_> {
    pub(crate) fn holds(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Range { low, high, step }, Value::Number(number)) => {
                (low..=high).contains(&number) && number % step == 0
            }
            (Self::Choice(options), _) => options.contains(value),
            (
                Self::Word {
                    shortest,
                    longest,
                    letters,
                    spaces,
                },
                Value::Text(text),
            ) => {
                (*shortest..=*longest).contains(&text.chars().count())
                    && (*spaces || !text.contains([' ', '\t']))
                    && letters.is_none_or(|letters| {
                        text.chars()
                            .all(|c| letters.contains(c) || (*spaces && c == ' '))
                    })
            }
            _ => false,
        }
    }
}
