//! Turns testcases that share their state into one case, or says why they cannot be one.

use anyhow::{Context as _, Result, ensure};
use serde_json::Value as Json;

use super::{
    custom_check::{CustomCheck, is_custom},
    long_form::IGNORES_STDOUT,
    statement::Dialect,
    testcase::Testcase,
    value::{self, Lists},
    yaml,
};
use crate::{
    calls::{self, Call, Ending, RUN_PROGRAM, Value},
    course::{EXPECTED_STDERR, STDIN},
    import::{
        dodona::{
            draft::Draft,
            python_code,
            script::{self, Script},
        },
        exercise::{Case, in_memory},
        overrides::Overrides,
        source::NamedFile,
    },
};

/// That of Python's `math.isclose`, with which TESTed compares floats.
const RELATIVE_TOLERANCE: f64 = 1e-9;

/// A run of the program, or code, or the one and then the other.
pub(super) struct Context<'a> {
    pub(super) first: &'a Testcase,
    /// With the first.
    pub(super) testcases: &'a [Testcase],
    /// The context as the suite has it.
    pub(super) keys: &'a Json,
    pub(super) dialect: &'a Dialect<'a>,
}

impl Context<'_> {
    pub(super) fn to_case(&self, draft: &mut Draft, name: String) -> Result<Case> {
        for testcase in self.testcases {
            testcase.ensure_supported()?;
        }
        let mut case = if self.testcases.iter().any(Testcase::needs_calls) {
            self.to_calls(draft, name)?
        } else {
            self.to_run(draft, name)?
        };
        case.settings.set_all(self.comparison()?);
        if let Some(seed) = random_seed(self.keys)? {
            case.settings.set("random_seed", seed);
        }
        case.set_arguments(self.first.arguments()?);
        self.add_endings(draft, &mut case)?;
        self.add_files(draft, &mut case)?;
        Ok(case)
    }

    fn to_run(&self, draft: &mut Draft, name: String) -> Result<Case> {
        let input = self.first.text(draft, "stdin")?;
        let mut case = Case::new(name, input, self.first.text(draft, "stdout")?);
        if let Some(check) = CustomCheck::of(draft, &self.first.keys["stdout"])? {
            // The path leads from the case's own folder, which lies in that of its tab.
            let path = draft.add_checker(&check.checker());
            case.settings.set("checker", format!("../../{path}"));
        }
        Ok(case)
    }

    fn to_calls(&self, draft: &mut Draft, name: String) -> Result<Case> {
        ensure!(
            draft.is_python,
            "expressions, statements and exceptions are only imported for Python"
        );
        ensure!(
            !is_custom(&self.first.keys["stdout"]),
            "a custom check of `stdout` is not supported beside expressions"
        );
        let mut lists = Lists::default();
        let mut calls = Vec::new();
        for testcase in self.testcases {
            calls.extend(self.calls_of(draft, testcase, &mut lists)?);
        }
        let script = Script::of(&calls)?;
        let mut case = Case::of_calls(name, &script.input, &script.expected);
        if self.first.has("stdin") {
            let stdin = self.first.text(draft, "stdin")?;
            case.files.push(NamedFile::new(STDIN, stdin));
        }
        case.settings.set("returns.exact_types", true);
        case.settings
            .set("returns.relative_tolerance", RELATIVE_TOLERANCE);
        if lists.has_loose {
            case.settings.set("returns.tuple_for_list", true);
        }
        if lists.has_loose && lists.has_strict {
            draft.note("the demand for a `!list` beside plain sequences: a tuple passes there too");
        }
        Ok(case)
    }

    fn calls_of(
        &self,
        draft: &mut Draft,
        testcase: &Testcase,
        lists: &mut Lists,
    ) -> Result<Vec<Call>> {
        let code = match testcase.code() {
            Some(code) => self.dialect.to_python(code)?,
            None => RUN_PROGRAM.to_owned(),
        };
        let mut calls = Vec::new();
        for statement in calls::statements(&code) {
            let has_value = python_code::is_expression(&statement);
            let mut call = Call::giving_nothing(statement);
            if has_value && testcase.has("statement") {
                call.ending = Ending::ReturnsAnything;
            }
            calls.push(call);
        }
        let expects_more = ["stdout", "exception", "return"]
            .iter()
            .any(|key| testcase.has(key));
        ensure!(
            calls.len() == 1 || !expects_more,
            "a test with an expected result must be one whole Python statement"
        );
        let mut call = calls.pop().context("its code is empty")?;
        if testcase.keys[IGNORES_STDOUT] == true {
            call.printed = None;
        } else {
            call.printed = Some(testcase.text(draft, "stdout")?.text()?);
        }
        if testcase.has("exception") {
            call.ending = exception(&testcase.keys["exception"]);
        } else if testcase.has("return") {
            let result = &testcase.keys["return"];
            let mut value = value::read(&result["value"], lists)?;
            if let Some(check) = CustomCheck::of(draft, result)? {
                let [import, test] = check.statements(draft, &call.statement, &value);
                calls.push(Call::giving_nothing(import));
                call.statement = test;
                value = Value::Bool(true);
            }
            call.ending = Ending::Returns(value);
        }
        calls.push(call);
        Ok(calls)
    }

    /// A case has one way to compare all its texts.
    fn comparison(&self) -> Result<Overrides> {
        let mut all = Vec::new();
        for testcase in self.testcases {
            all.extend(testcase.comparisons()?);
        }
        all.dedup();
        ensure!(
            all.len() <= 1,
            "the texts of one context are compared in different ways"
        );
        let mut exact = Overrides::default();
        exact.set("compare.mode", "exact");
        Ok(all.pop().unwrap_or(exact))
    }

    /// Standard error and the exit status.
    fn add_endings(&self, draft: &Draft, case: &mut Case) -> Result<()> {
        let mut stderr = String::new();
        for testcase in self.testcases {
            stderr += &testcase.text(draft, "stderr")?.text()?;
        }
        if !stderr.is_empty() {
            case.files
                .push(NamedFile::new(EXPECTED_STDERR, in_memory(&stderr)));
        }
        if let Some(status) = self.testcases.last().and_then(Testcase::exit_code)
            && status != 0
        {
            ensure!(
                !case.is_calls(),
                "an `exit_code` is only supported for a run of the program alone"
            );
            case.settings.set("exit_status", status);
        }
        Ok(())
    }

    fn add_files(&self, draft: &mut Draft, case: &mut Case) -> Result<()> {
        let mut given = Vec::new();
        let mut written = Vec::new();
        for testcase in self.testcases {
            given.extend(testcase.input_files(draft)?);
            written.extend(testcase.output_files(draft)?);
        }
        case.expect_files(written)?;
        draft.give_files(&case.name, given);
        Ok(())
    }
}

/// A message, or a map with a message and a type for each programming language.
fn exception(expected: &Json) -> Ending {
    let kind = expected["types"]["python"].as_str().unwrap_or("Exception");
    let message = yaml::python_text(expected.get("message").unwrap_or(expected));
    script::raises(kind, message.as_deref())
}

/// A context may run code around the program. Only the most usual kind, a seed, has a setting.
fn random_seed(context: &Json) -> Result<Option<i64>> {
    let seed = seed_set_by(&context["before"]["python"]);
    let runs_more_before = has_code(&context["before"]) && seed.is_none();
    ensure!(
        !runs_more_before && !has_code(&context["after"]),
        "running code before or after the program is not supported"
    );
    Ok(seed)
}

fn has_code(by_language: &Json) -> bool {
    by_language.as_object().is_some_and(|code| !code.is_empty())
}

/// N, if the code is `import random; random.seed(N)` and nothing else.
fn seed_set_by(python: &Json) -> Option<i64> {
    let code = python["data"].as_str().or(python["content"].as_str())?;
    let squeezed = code.replace(';', "").replace(char::is_whitespace, "");
    let argument = squeezed.strip_prefix("importrandomrandom.seed(")?;
    argument.strip_suffix(')')?.parse().ok()
}
