//! Checks the statements of a case against the calls that are described.

use std::collections::{HashMap, HashSet};

use super::{Brackets, Collection, Notation, Pattern, Term};
use crate::{
    calls,
    course::description::{
        Columns, Description, Domain, Line, Number, ONE, Value, parse_number, whole,
    },
    messages::{Message, message},
    solvers::InvalidInput,
    text::{inert, shorten},
};

const LONGEST_QUOTE: usize = 30;

struct Statement {
    line: usize,
    source: String,
    /// `None` unless it is written with plain values only.
    term: Option<Term>,
}

fn statements(input: &str) -> Vec<Statement> {
    let mut lines = (1..).zip(input.lines());
    let mut statements = Vec::new();
    for source in calls::statements(input) {
        let start = source.lines().next().unwrap_or_default().trim();
        let line = lines.find(|(_, line)| line.contains(start) && !line.starts_with('#'));
        statements.push(Statement {
            line: line.map_or(1, |(number, _)| number),
            term: Term::parse(&source),
            source,
        });
    }
    statements
}

impl Description {
    /// The values of a case that has the described calls, in their order, and nothing else.
    pub(in crate::course::description) fn read_calls(&self, input: &str) -> Option<Columns> {
        let mut terms = Vec::new();
        for statement in statements(input) {
            terms.push(statement.term?);
        }
        let mut reader = Reader::new(self);
        let mut rest = &terms[..];
        for (at, line) in self.lines.iter().enumerate() {
            let later = &self.lines[at + 1..];
            let reserved = later.iter().filter(|line| line.repeat.is_none()).count();
            let available = &rest[..rest.len().checked_sub(reserved)?];
            rest = &rest[reader.read_repeats(line, available)?..];
        }
        rest.is_empty().then_some(reader.columns)
    }

    /// Each described call must have arguments that fit. A case may hold any other statement, and
    /// may have the calls in any number and order.
    pub(in crate::course::description) fn validate_calls(
        &self,
        input: &str,
    ) -> Result<(), InvalidInput> {
        if self.read_calls(input).is_some() {
            return Ok(());
        }
        let mut reader = Reader::new(self);
        for Statement { line, term, .. } in statements(input) {
            match term {
                Some(term) => reader
                    .read_any_line(&term)
                    .map_err(|reason| InvalidInput { line, reason })?,
                // It may have been a call that later bounds depend on.
                None => reader = Reader::new(self),
            }
        }
        Ok(())
    }

    /// The input with its calls spaced and quoted as made-up ones are.
    pub(crate) fn usual_form(&self, input: &str) -> String {
        if !self.has_calls() {
            return input.to_owned();
        }
        let mut text = String::new();
        for Statement { source, term, .. } in statements(input) {
            text += &term.map_or(source, |term| term.as_statement());
            text.push('\n');
        }
        text
    }

    /// Those calls of a case that are a whole input by themselves.
    pub(crate) fn lone_calls(&self, input: &str) -> Vec<String> {
        let mut calls = Vec::new();
        if self.has_calls() {
            for term in statements(input).into_iter().filter_map(|it| it.term) {
                calls.push(term.as_statement() + "\n");
            }
        }
        calls.retain(|call| self.read_calls(call).is_some());
        calls
    }
}

struct Reader<'a> {
    description: &'a Description,
    columns: Columns,
    /// The latest of each collection that has a name, by its count.
    named: HashMap<usize, Term>,
}

impl<'a> Reader<'a> {
    fn new(description: &'a Description) -> Self {
        Self {
            description,
            columns: vec![Vec::new(); description.fields.len()],
            named: HashMap::new(),
        }
    }

    /// Reads as many of the terms as the line takes, and says how many that is.
    fn read_repeats(&mut self, line: &Line, terms: &[Term]) -> Option<usize> {
        let Some(repeat) = line.repeat else {
            return self.read_line(line, terms.first()?).ok().map(|()| 1);
        };
        let (least, most) = self.count_bounds(repeat)?;
        let mut seen = HashSet::new();
        let mut count = 0;
        for term in terms.iter().take(most) {
            if (line.distinct && !seen.insert(term)) || self.read_line(line, term).is_err() {
                break;
            }
            count += 1;
        }
        self.note_count(repeat, count);
        (count >= least).then_some(count)
    }

    /// Passes a call that no line describes, and one whose bounds are not known.
    fn read_any_line(&mut self, term: &Term) -> Result<(), Message> {
        let mut first_refusal = None;
        for line in &self.description.lines {
            if !line
                .call
                .as_ref()
                .is_some_and(|call| is_same_call(call, term))
            {
                continue;
            }
            if !self.knows_bounds_of(line) {
                return Ok(());
            }
            match self.read_line(line, term) {
                Ok(()) => return Ok(()),
                Err(reason) => first_refusal.get_or_insert(reason),
            };
        }
        first_refusal.map_or(Ok(()), Err)
    }

    fn knows_bounds_of(&self, line: &Line) -> bool {
        let mut named = line.compares();
        for field in &self.description.fields[line.fields.clone()] {
            named.extend(field.names());
        }
        let is_known = |field: &usize| !self.columns[*field].is_empty();
        named
            .iter()
            .all(|field| line.fields.contains(field) || is_known(field))
    }

    /// Keeps no value of a call that does not fit.
    fn read_line(&mut self, line: &Line, term: &Term) -> Result<(), Message> {
        let lengths: Vec<_> = self.columns[line.fields.clone()]
            .iter()
            .map(Vec::len)
            .collect();
        let mut read = match &line.call {
            Some(call) => self.read(call, term),
            None => Ok(()),
        };
        if read.is_ok()
            && let Some(condition) = line.broken_condition(&self.columns)
        {
            read = Err(message!("input-breaks-rule", rule = condition.source));
        }
        if read.is_err() {
            for (column, length) in self.columns[line.fields.clone()].iter_mut().zip(lengths) {
                column.truncate(length);
            }
        }
        read
    }

    fn read(&mut self, pattern: &Pattern, term: &Term) -> Result<(), Message> {
        match (pattern, term) {
            (&Pattern::Single { field, notation }, _) => self.read_single(field, notation, term),
            (Pattern::Row(brackets, patterns), _) => {
                let members = members_of(term, brackets)?;
                if members.len() != patterns.len() {
                    let values = message!("input-values", count = patterns.len());
                    return Err(refusal(term, message!("input-must-have", values)));
                }
                for (pattern, member) in patterns.iter().zip(members) {
                    self.read(pattern, member)?;
                }
                Ok(())
            }
            (Pattern::Collection(collection), _) => self.read_collection(collection, term),
            (Pattern::Entry(keys, values), Term::Entry(key, value)) => {
                self.read(keys, key)?;
                self.read(values, value)
            }
            (Pattern::Entry(..), _) => Err(refusal(term, message!("input-write-entry"))),
            (Pattern::Assigned(wanted, pattern), Term::Assigned(name, value)) if wanted == name => {
                self.read(pattern, value)
            }
            (Pattern::Assigned(name, _), _) => {
                Err(refusal(term, message!("input-write-keyword", name)))
            }
            (Pattern::Again(count), _) => match self.named.get(count) {
                Some(earlier) if earlier != term => Err(refusal(
                    term,
                    message!("input-must-equal", earlier = quoted(earlier)),
                )),
                _ => Ok(()),
            },
        }
    }

    fn read_single(&mut self, at: usize, notation: Notation, term: &Term) -> Result<(), Message> {
        let field = &self.description.fields[at];
        let Some(domain) = field.domain(&self.columns) else {
            return Err(message!("input-bad-bound"));
        };
        let value = match (notation, term) {
            (Notation::Number, Term::Number(written)) => parse_number(written)
                .filter(|&(_, decimals)| decimals <= field.decimals)
                .map(|(number, _)| Value::Number(number)),
            (Notation::Quoted, Term::Text(text)) => Some(Value::Text(text.clone())),
            (Notation::Verbatim, _) => Some(Value::Text(term.to_string())),
            _ => None,
        };
        if let Some(value) = value.filter(|value| domain.holds(value)) {
            self.columns[at].push(value);
            return Ok(());
        }
        let mut wanted = domain.described(field.decimals);
        if notation == Notation::Quoted {
            wanted = match domain {
                Domain::Word { spaces: false, .. } => {
                    message!("input-string-without-spaces", wanted)
                }
                _ => message!("input-string", wanted),
            };
        }
        Err(refusal(term, field.must_be(wanted)))
    }

    fn read_collection(&mut self, collection: &Collection, term: &Term) -> Result<(), Message> {
        let members = members_of(term, &collection.brackets)?;
        self.read_count(collection.count, term, members.len())?;
        if let Some(width) = collection.width {
            self.read_width(width, members)?;
        }
        let mut keys = HashSet::new();
        for member in members {
            self.read(&collection.member, member)?;
            if collection.distinct && !keys.insert(member.key()) {
                let twice = quoted(member.key());
                return Err(message!("input-value-twice", twice));
            }
        }
        if collection.sorted
            && let Pattern::Single { field, .. } = collection.member
        {
            let column = &self.columns[field];
            if !column[column.len() - members.len()..].is_sorted() {
                return Err(refusal(term, message!("input-must-be-sorted")));
            }
        }
        if collection.name.is_some() {
            self.named.insert(collection.count, term.clone());
        }
        Ok(())
    }

    /// The first row says how wide a grid is.
    fn read_width(&mut self, field: usize, rows: &[Term]) -> Result<(), Message> {
        if let Some(row) = rows.first() {
            return self.read_count(field, row, members_of(row, &Brackets::List)?.len());
        }
        let (least, _) = self.count_bounds(field).unwrap_or_default();
        self.note_count(field, least);
        Ok(())
    }

    fn read_count(&mut self, field: usize, term: &Term, count: usize) -> Result<(), Message> {
        let (least, most) = self.count_bounds(field).unwrap_or_default();
        if (least..=most).contains(&count) {
            self.note_count(field, count);
            return Ok(());
        }
        let mut wanted = message!("input-values", count = most);
        if least < most {
            wanted = message!("input-from-to", least, most = wanted);
        }
        Err(refusal(term, message!("input-other-count", wanted, count)))
    }

    /// The least and the most.
    fn count_bounds(&self, field: usize) -> Option<(usize, usize)> {
        match self.description.fields[field].domain(&self.columns)? {
            Domain::Range { low, high, .. } => Some((whole(low.min(high)), whole(high))),
            _ => None,
        }
    }

    fn note_count(&mut self, field: usize, count: usize) {
        self.columns[field].push(Value::Number(count as Number * ONE));
    }
}

/// Whether the same function is called, with as many arguments and the same keywords.
fn is_same_call(pattern: &Pattern, term: &Term) -> bool {
    match (pattern, term) {
        (Pattern::Assigned(wanted, pattern), Term::Assigned(name, term)) => {
            wanted == name && is_same_call(pattern, term)
        }
        (Pattern::Row(wanted, patterns), Term::Group(function, arguments)) => {
            wanted == function
                && patterns.len() == arguments.len()
                && patterns.iter().zip(arguments).all(is_passed_alike)
        }
        _ => false,
    }
}

fn is_passed_alike(argument: (&Pattern, &Term)) -> bool {
    match argument {
        (Pattern::Assigned(wanted, _), Term::Assigned(name, _)) => wanted == name,
        (Pattern::Assigned(..), _) | (_, Term::Assigned(..)) => false,
        (Pattern::Row(wanted @ Brackets::Call(_), _), Term::Group(function, _)) => {
            wanted == function
        }
        // What another call gives, such as `range(5)`, is not known.
        (_, Term::Group(Brackets::Call(_), _)) => false,
        _ => true,
    }
}

fn members_of<'t>(term: &'t Term, wanted: &Brackets) -> Result<&'t [Term], Message> {
    match term {
        Term::Group(brackets, members) if brackets == wanted => Ok(members),
        _ => Err(refusal(
            term,
            message!("input-must-be", wanted = wanted.noun()),
        )),
    }
}

fn refusal(term: &Term, mend: Message) -> Message {
    message!("input-not-allowed", word = quoted(term), mend)
}

fn quoted(term: &Term) -> String {
    inert(&shorten(&term.to_string(), LONGEST_QUOTE))
}
