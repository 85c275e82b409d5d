//! Checks an input against a description, in one pass.

use std::collections::{HashMap, HashSet};

use super::{Columns, Description, Domain, Line, Number, ONE, Value, value::parse_number, whole};
use crate::{
    solvers::InvalidInput,
    text::{counted, inert, shorten},
};

struct Reader<'a> {
    description: &'a Description,
    columns: Columns,
    /// Without it only each field's latest value is kept, which is all that checking needs.
    keeps_all: bool,
}

impl Description {
    pub(crate) fn validate(&self, input: &str) -> Result<(), InvalidInput> {
        self.reader(false).input(input).map(drop)
    }

    pub(crate) fn read(&self, input: &str) -> Result<Columns, InvalidInput> {
        self.reader(true).input(input)
    }

    fn reader(&self, keeps_all: bool) -> Reader<'_> {
        Reader {
            description: self,
            columns: vec![Vec::new(); self.fields.len()],
            keeps_all,
        }
    }
}

impl Reader<'_> {
    fn input(mut self, input: &str) -> Result<Columns, InvalidInput> {
        let (rules, total) = (&self.description.lines, input.trim_end().lines().count());
        let (mut lines, mut done) = (input.lines().peekable(), 0);
        // Why a line did not belong to a repeat of no fixed length.
        let mut misfit = None;
        for (at, rule) in rules.iter().enumerate() {
            let (least, most) = self.counts(rule.repeat);
            let reserved = rules[at + 1..]
                .iter()
                .filter(|later| later.repeat.is_none())
                .count();
            let (mut seen, mut count) = (HashMap::new(), 0);
            while count < least || (count < most && done + reserved < total) {
                let invalid = |reason| InvalidInput {
                    line: done + 1,
                    reason,
                };
                let lengths: Option<Vec<_>> =
                    (count >= least).then(|| self.columns.iter().map(Vec::len).collect());
                let read = lines.peek().map(|line| self.line(rule, line));
                let values = match (read, lengths) {
                    (Some(Ok(values)), _) => values,
                    (Some(Err(reason)), Some(lengths)) => {
                        self.columns
                            .iter_mut()
                            .zip(lengths)
                            .for_each(|(column, length)| column.truncate(length));
                        misfit = Some(invalid(reason));
                        break;
                    }
                    (Some(Err(reason)), None) if done < total => return Err(invalid(reason)),
                    _ => {
                        let missing = counted(least.saturating_sub(count), "line", "lines");
                        return Err(invalid(format!(
                            "the input ends here; add {missing} with `{}`",
                            rule.source
                        )));
                    }
                };
                if let Some(earlier) = rule
                    .distinct
                    .then(|| seen.insert(values, done + 1))
                    .flatten()
                {
                    return Err(invalid(format!(
                        "this is the same as line {earlier}; these lines must all differ"
                    )));
                }
                lines.next();
                (done, count) = (done + 1, count + 1);
            }
            self.note_count(rule.repeat, count);
        }
        let Some(blanks) = lines.position(|line| !line.trim().is_empty()) else {
            return Ok(self.columns);
        };
        let reason = format!(
            "the input should end after {}; remove the rest",
            counted(done, "line", "lines")
        );
        Err(misfit
            .filter(|misfit| misfit.line == done + 1)
            .unwrap_or(InvalidInput {
                line: done + blanks + 1,
                reason,
            }))
    }

    fn counts(&self, field: Option<usize>) -> (usize, usize) {
        match field.map(|field| self.description.fields[field].domain(&self.columns)) {
            None => (1, 1),
            Some(Some(Domain::Range { low, high, .. })) => (whole(low.min(high)), whole(high)),
            Some(_) => (0, 0),
        }
    }

    fn note_count(&mut self, field: Option<usize>, count: usize) {
        field
            .into_iter()
            .for_each(|field| self.note(field, Value::Number(count as Number * ONE)));
    }

    fn note(&mut self, field: usize, value: Value) {
        if !self.keeps_all {
            self.columns[field].clear();
        }
        self.columns[field].push(value);
    }

    /// The line's values, if lines must be distinct.
    fn line(&mut self, rule: &Line, line: &str) -> Result<Vec<Value>, String> {
        let explain = |reason: String| match line.contains("<--") || line.contains('←') {
            true => "a `<--` remark is not input; remove it".to_owned(),
            false if line.trim().is_empty() => {
                format!("the line is blank; remove it, or write `{}`", rule.source)
            }
            false => reason,
        };
        let (mut rest, mut values) = (line.trim_ascii(), Vec::new());
        for (at, item) in rule.items.iter().enumerate() {
            let field = &self.description.fields[item.field];
            let domain = field
                .domain(&self.columns)
                .ok_or("a bound of this line divides by zero or is too large")?;
            let (least, mut most) = self.counts(item.times);
            if least < most {
                most = most.min(
                    rest.split_ascii_whitespace()
                        .count()
                        .saturating_sub(rule.items.len() - at - 1),
                );
            }
            let (mut seen, count) = (HashSet::new(), least.max(most));
            for _ in 0..count {
                let Some(value) = take(&mut rest, &domain, field.decimals) else {
                    let word = inert(&shorten(
                        rest.split_ascii_whitespace().next().unwrap_or_default(),
                        30,
                    ));
                    let (name, wanted) = (
                        field.name.as_deref().unwrap_or("this value"),
                        wanted(&domain, field.decimals),
                    );
                    return Err(explain(match rest.is_empty() {
                        true => format!("the line has too few values; write `{}`", rule.source),
                        false => format!("`{word}` is not allowed; {name} must be {wanted}"),
                    }));
                };
                if item.distinct && !seen.insert(value.clone()) {
                    return Err(format!(
                        "`{}` occurs twice; these values must all differ",
                        inert(&value.written(field.decimals))
                    ));
                }
                values.extend(rule.distinct.then(|| value.clone()));
                self.note(item.field, value);
            }
            self.note_count(item.times, count);
        }
        match &rule.condition {
            _ if !rest.is_empty() => Err(explain(format!(
                "the line has too many values; write `{}`",
                rule.source
            ))),
            Some((condition, source)) if !condition.holds(&self.columns) => {
                Err(format!("this breaks the rule `{source}`"))
            }
            _ => Ok(values),
        }
    }
}

/// Takes a value of `domain` off the start of `rest`.
fn take(rest: &mut &str, domain: &Domain, decimals: usize) -> Option<Value> {
    let word = rest.split_ascii_whitespace().next().unwrap_or_default();
    let (value, length) = match domain {
        Domain::Word { spaces: true, .. } => (Value::Text((*rest).to_owned()), rest.len()),
        Domain::Word { .. } => (Value::Text(word.to_owned()), word.len()),
        Domain::Choice(options) if matches!(options.first(), Some(Value::Text(_))) => {
            let starts = |text: &String| {
                rest.strip_prefix(text)
                    .is_some_and(|after| after.is_empty() || after.starts_with([' ', '\t']))
            };
            let fitting = options.iter().filter_map(|option| match option {
                Value::Text(text) if starts(text) => Some((option.clone(), text.len())),
                _ => None,
            });
            fitting.max_by_key(|(_, length)| *length)?
        }
        _ => (
            Value::Number(
                parse_number(word)
                    .filter(|(_, written)| *written <= decimals)?
                    .0,
            ),
            word.len(),
        ),
    };
    domain.holds(&value).then(|| {
        *rest = rest[length..].trim_ascii_start();
        value
    })
}

fn wanted(domain: &Domain, decimals: usize) -> String {
    let number = |number: &Number| Value::Number(*number).written(decimals);
    match domain {
        Domain::Range { low, high, .. } if low == high => number(low),
        Domain::Range { low, high, .. } if decimals == 0 => {
            format!("a whole number from {} to {}", number(low), number(high))
        }
        Domain::Range { low, high, .. } => {
            format!(
                "a number from {} to {}, with at most {}",
                number(low),
                number(high),
                counted(decimals, "decimal", "decimals")
            )
        }
        Domain::Choice(options) => {
            format!(
                "one of: {}",
                options
                    .iter()
                    .map(|option| inert(&option.written(decimals)))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        Domain::Word {
            shortest,
            longest,
            letters,
            ..
        } => {
            let from = letters
                .map(|letters| format!(" out of `{}`", inert(letters)))
                .unwrap_or_default();
            format!("{shortest} to {longest} characters{from}")
        }
    }
}
