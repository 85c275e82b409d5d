//! Gathers a run of a doctest's examples into what one case needs.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};

use super::{
    answer::{self, Channels},
    examples::{Example, Tag},
    processors::{Definitions, Processing},
};
use crate::{
    calls::{self, Call, Ending, Value},
    import::dodona::{draft::Draft, python_code},
};

/// What holds for the rest of a doctest once an example has brought it in.
#[derive(Default)]
pub(super) struct Preamble {
    /// Imports and helper definitions.
    statements: Vec<String>,
    processors: Definitions,
}

impl Preamble {
    /// Returns the statements in the example's `<DEFINITION>` tags.
    pub(super) fn add(&mut self, example: &Example) -> Vec<String> {
        let mut defined = Vec::new();
        for tag in example.tags_named("DEFINITION") {
            let code = tag.body.as_deref().unwrap_or_default();
            if Definitions::is_processor(code) {
                self.processors.add(code);
            } else {
                defined.extend(calls::statements(code));
            }
        }
        let is_import = python_code::is_import(&example.statement);
        for statement in defined
            .iter()
            .chain(is_import.then_some(&example.statement))
        {
            self.statements.retain(|earlier| earlier != statement);
            self.statements.push(statement.clone());
        }
        defined
    }
}

/// What a case needs beside its statements.
#[derive(Default)]
pub(super) struct Needs {
    /// Up to how many decimals floats are equal, if it expects any.
    pub(super) decimals: Option<i32>,
    pub(super) is_hidden: bool,
    /// The text of files by their name.
    pub(super) given: BTreeMap<String, String>,
}

impl Needs {
    /// A case has one set of needs, which must serve all its examples and translations.
    pub(super) fn add(&mut self, other: &Self) -> Result<()> {
        self.is_hidden |= other.is_hidden;
        if let Some(decimals) = other.decimals {
            self.set_decimals(decimals)?;
        }
        for (name, text) in &other.given {
            self.give(name, text)?;
        }
        Ok(())
    }

    fn set_decimals(&mut self, decimals: i32) -> Result<()> {
        let first = *self.decimals.get_or_insert(decimals);
        ensure!(
            first == decimals,
            "tests that belong together ask for different precisions"
        );
        Ok(())
    }

    fn give(&mut self, name: &str, text: &str) -> Result<()> {
        let first = self.given.entry(name.to_owned()).or_insert(text.to_owned());
        ensure!(
            first == text,
            "tests that belong together have different files of one name"
        );
        Ok(())
    }
}

/// One case in one language.
#[derive(Default)]
pub(super) struct Gathered {
    pub(super) calls: Vec<Call>,
    pub(super) needs: Needs,
}

impl Gathered {
    /// Reads all the examples into the preamble, also when the case must be left out.
    pub(super) fn of(
        examples: &[Example],
        usual: Channels,
        preamble: &mut Preamble,
        draft: &mut Draft,
    ) -> Result<Self> {
        let mut case = Self::default();
        case.calls.extend(
            preamble
                .statements
                .iter()
                .cloned()
                .map(Call::giving_nothing),
        );
        let mut outcome = Ok(());
        for example in examples {
            let defined = preamble.add(example);
            case.calls
                .extend(defined.into_iter().map(Call::giving_nothing));
            if outcome.is_ok() && !example.statement.is_empty() {
                outcome = case.add(example, usual, &preamble.processors, draft);
            }
        }
        // An import at the end is there for the next case.
        while case.calls.last().is_some_and(is_import) {
            case.calls.pop();
        }
        outcome.map(|()| case)
    }

    fn add(
        &mut self,
        example: &Example,
        usual: Channels,
        definitions: &Definitions,
        draft: &mut Draft,
    ) -> Result<()> {
        ensure_no_demands_on_code(example)?;
        let processing = Processing::of(example, definitions)?;
        let mut call = answer::call(example, usual, processing.expects_text)?;
        if let Ending::Returns(value) = &call.ending
            && python_code::is_expression(&call.statement)
        {
            match &processing.own_check {
                Some(check) if !example.has_flag("REPR") => {
                    let module = draft.add_module(&definitions.module());
                    self.add_once(Call::giving_nothing(format!("import {module}")));
                    let tested = python_code::enclosed(&call.statement);
                    call.statement = format!(
                        "{module}.accepts(lambda: {tested}, {module}.{check}, lambda: {value})"
                    );
                    call.ending = Ending::Returns(Value::Bool(true));
                }
                _ if has_float(&value.to_string()) => {
                    self.needs.set_decimals(processing.decimals)?
                }
                _ => {}
            }
        }
        self.needs.is_hidden |= example.has_flag("NOSHOW") && !example.answer.is_empty();
        if is_import(&call) {
            self.add_once(call);
        } else {
            self.calls.push(call);
        }
        self.add_files(example, &processing.written, draft)
    }

    fn add_once(&mut self, call: Call) {
        let mut statements = self.calls.iter().map(|earlier| &earlier.statement);
        if !statements.any(|earlier| *earlier == call.statement) {
            self.calls.push(call);
        }
    }

    fn add_files(&mut self, example: &Example, written: &[String], draft: &Draft) -> Result<()> {
        let mut unchecked: BTreeSet<_> = written.iter().collect();
        for tag in example.tags_named("FILE") {
            let name = tag.attribute("name").context("a <FILE> has no name")?;
            let Some(text) = text_of(tag, &name, draft)? else {
                continue;
            };
            if unchecked.remove(&name) {
                self.calls.push(reading_back(name, text));
            } else {
                self.needs.give(&name, &text)?;
            }
        }
        ensure!(
            unchecked.is_empty(),
            "no <FILE> says what the written file must hold"
        );
        Ok(())
    }
}

/// Unlike `output_files`, this looks at the file right after the call, and can be translated.
fn reading_back(name: String, text: String) -> Call {
    let name = Value::Text(name);
    Call {
        printed: Some(text),
        ..Call::giving_nothing(format!(
            "print(open({name}, encoding='utf-8').read(), end='')"
        ))
    }
}

fn is_import(call: &Call) -> bool {
    python_code::is_import(&call.statement) && call.gives_nothing()
}

/// `None` for a tag that only links to a file in the working folder.
fn text_of(file: &Tag, name: &str, draft: &Draft) -> Result<Option<String>> {
    if file.body.is_some() {
        return Ok(file.body.clone());
    }
    match file.attribute("src") {
        Some(path) if !path.is_empty() && path != name => {
            let path = format!("{}/{path}", draft.workdir());
            let text = draft.source.text(&path).ok();
            Ok(Some(text.context("a <FILE> lies outside workdir")?))
        }
        _ => Ok(None),
    }
}

/// A plain `<NAMESPACE>` only asks for names, without which the tests fail anyway.
fn ensure_no_demands_on_code(example: &Example) -> Result<()> {
    for tag in example.tags_named("NAMESPACE") {
        let body = tag.body.as_deref().unwrap_or_default();
        if body.contains("args=") || body.contains("names=") {
            bail!("a <NAMESPACE> with `args` or `names` is not supported");
        }
    }
    Ok(())
}

fn has_float(value: &str) -> bool {
    let is_part_of_float = |text: &str| {
        text == "."
            || (text.starts_with(|first: char| first.is_ascii_digit()) && text.contains('e'))
    };
    let tokens = python_code::tokens(value);
    tokens.iter().any(|token| is_part_of_float(token.text))
}
