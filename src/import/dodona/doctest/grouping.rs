//! Cuts a doctest into cases, without parting examples that depend on each other.
//!
//! All examples of a doctest run in one program, one after another. Cases each start afresh.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::examples::Example;
use crate::import::{
    dodona::python_code::{self, NameUse},
    source::{NamedFile, has_path},
};

/// A test that reads one of these looks at files, which any earlier test may have changed.
const FILE_NAMES: [&str; 5] = ["open", "os", "Path", "pathlib", "filecmp"];
const LONGEST_EXTENSION: usize = 4;

/// Which examples start a case, if they depend on no earlier one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    EveryExample,
    AtNewContext,
}

/// The examples of each case. Imports tie nothing together, since a case can repeat them.
pub(super) fn cases(examples: &[Example], cut: Cut, workdir: &[NamedFile]) -> Vec<Range<usize>> {
    let mut history = History::new(examples, cut, workdir);
    let mut starts: Vec<usize> = Vec::new();
    for (place, example) in examples.iter().enumerate() {
        if place == 0 || cut == Cut::EveryExample || example.has_flag("NEWCONTEXT") {
            starts.push(place);
        }
        let earliest = history.add(place, example);
        while starts.last().is_some_and(|&start| start > earliest) {
            starts.pop();
        }
    }
    let ends = starts.iter().skip(1).copied().chain([examples.len()]);
    starts.iter().zip(ends).map(|(&a, b)| a..b).collect()
}

/// What the examples so far have left behind. The numbers are places of examples.
struct History<'a> {
    cut: Cut,
    workdir: &'a [NamedFile],
    /// The functions that give an answer somewhere, and so are not called for their effect.
    answering: HashSet<&'a str>,
    imported: HashSet<&'a str>,
    /// Where each variable was last set, and each new file first named.
    origins: HashMap<&'a str, usize>,
    /// What each statement gave the first time.
    first_answers: HashMap<&'a str, &'a str>,
    /// The first example that may matter to every later one.
    first_effect: Option<usize>,
}

impl<'a> History<'a> {
    fn new(examples: &'a [Example], cut: Cut, workdir: &'a [NamedFile]) -> Self {
        let mut answering = HashSet::new();
        for example in examples {
            if !example.answer.is_empty() {
                answering.insert(python_code::first_word(&example.statement));
            }
        }
        Self {
            cut,
            workdir,
            answering,
            imported: HashSet::new(),
            origins: HashMap::new(),
            first_answers: HashMap::new(),
            first_effect: None,
        }
    }

    /// Returns the place of the earliest example that this one needs, which may be its own.
    fn add(&mut self, place: usize, example: &'a Example) -> usize {
        let statement = example.statement.as_str();
        if statement.is_empty() {
            return place;
        }
        let names = NameUse::of(statement);
        if python_code::is_import(statement) {
            self.imported.extend(names.binds);
            return place;
        }
        let mut earliest = self.first_effect.unwrap_or(place);
        for name in &names.reads {
            let origin = if FILE_NAMES.contains(name) {
                Some(&0)
            } else {
                self.origins.get(name)
            };
            earliest = earliest.min(*origin.unwrap_or(&place));
        }
        for text in python_code::strings(statement) {
            if looks_like_file(text) && !has_path(self.workdir, text) {
                earliest = earliest.min(*self.origins.entry(text).or_insert(place));
            }
        }
        if self.shows_hidden_state(example) {
            earliest = 0;
            self.first_effect = Some(0);
        }
        if self.first_effect.is_none() && self.has_lasting_effect(example) {
            self.first_effect = Some(place);
        }
        for name in names.binds {
            self.origins.insert(name, place);
        }
        earliest
    }

    /// The same call with another answer shows that the program remembers something.
    fn shows_hidden_state(&mut self, example: &'a Example) -> bool {
        let statement = example.statement.as_str();
        let first = *self
            .first_answers
            .entry(statement)
            .or_insert(&example.answer);
        let reads = NameUse::of(statement).reads;
        let uses_variable = reads.iter().any(|name| self.origins.contains_key(name));
        first != example.answer && !uses_variable
    }

    /// Such as `random.seed(1)`, or a call that is only there for what it changes.
    fn has_lasting_effect(&self, example: &Example) -> bool {
        let subject = python_code::first_word(&example.statement);
        if !example.answer.is_empty() {
            return false;
        }
        if self.imported.contains(subject) {
            return true;
        }
        let checks_file = example.tags_named("OUTPUTPROCESSOR").next().is_some();
        self.cut == Cut::EveryExample
            && python_code::is_expression(&example.statement)
            && !self.answering.contains(subject)
            && !checks_file
    }
}

fn looks_like_file(text: &str) -> bool {
    let Some((_, ending)) = text.rsplit_once('.') else {
        return false;
    };
    let is_extension = (1..=LONGEST_EXTENSION).contains(&ending.len())
        && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    is_extension && !text.contains([' ', '@'])
}
