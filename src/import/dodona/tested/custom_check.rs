//! A teacher's Python function that decides on what a program prints or a call returns.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;

use super::value::{self, Lists};
use crate::{
    calls::Value,
    import::dodona::{draft::Draft, python_code},
};

/// Goes before the teacher's code.
const SUPPORT: &str = include_str!("custom_check.py");
const DEFAULT_FUNCTION: &str = "evaluate";
/// Code with one of these names needs Dodona's files or settings.
const DODONAS_OWN: [&str; 9] = [
    "open",
    "submission_path",
    "execution_directory",
    "evaluation_directory",
    "natural_language",
    "programming_language",
    "__file__",
    "__name__",
    "__import__",
];
/// Modules that every Python has, and that look at no files.
const PLAIN_MODULES: &str = "evaluation_utils ast cmath collections dataclasses datetime decimal \
    difflib fractions functools itertools json math operator random re statistics string textwrap \
    typing unicodedata";

pub(super) struct CustomCheck {
    code: String,
    function: String,
    /// What the function gets after the context, each with a comma before it.
    arguments: String,
}

impl CustomCheck {
    /// `None` if this output of a testcase is compared as usual.
    pub(super) fn of(draft: &Draft, output: &Json) -> Result<Option<Self>> {
        if !is_custom(output) {
            return Ok(None);
        }
        let file = output["file"].as_str().filter(|file| file.ends_with(".py"));
        let file = file.context("a custom check is only supported in Python")?;
        let code = draft.source.text(&draft.evaluation_path(file))?;
        ensure!(
            stands_alone(&code),
            "the custom check in {file} needs Dodona's files, settings or modules"
        );
        let function = output["name"].as_str().unwrap_or(DEFAULT_FUNCTION);
        ensure!(
            code.contains(&format!("def {function}(")),
            "{file} has no function `{function}`"
        );
        let mut arguments = String::new();
        for argument in output["arguments"].as_array().into_iter().flatten() {
            arguments += &format!(", {}", value::read(argument, &mut Lists::default())?);
        }
        Ok(Some(Self {
            code: format!("{SUPPORT}\n\n{}\n", code.trim()),
            function: function.to_owned(),
            arguments,
        }))
    }

    /// A program that gives its verdict on an output.
    pub(super) fn checker(&self) -> String {
        let Self {
            code,
            function,
            arguments,
        } = self;
        format!("{code}\n\n_judge_output({function}{arguments})\n")
    }

    /// An import, and then an expression that is True if the check accepts `expression`.
    pub(super) fn statements(
        &self,
        draft: &mut Draft,
        expression: &str,
        expected: &Value,
    ) -> [String; 2] {
        let Self {
            code,
            function,
            arguments,
        } = self;
        let module = draft.add_module(code);
        let actual = python_code::enclosed(&python_code::without_comments(expression));
        [
            format!("import {module}"),
            format!("{module}.accepts({actual}, {expected}, {module}.{function}{arguments})"),
        ]
    }
}

pub(super) fn is_custom(output: &Json) -> bool {
    output["oracle"] == "custom_check" || output["oracle"] == "programmed"
}

fn stands_alone(code: &str) -> bool {
    let tokens = python_code::significant(code);
    let imports_more = code.lines().flat_map(imported_by).any(|module| {
        !PLAIN_MODULES
            .split_whitespace()
            .any(|plain| plain == module)
    });
    !imports_more && !tokens.iter().any(|token| DODONAS_OWN.contains(&token.text))
}

fn imported_by(line: &str) -> Vec<&str> {
    let line = line.trim_start();
    match (line.strip_prefix("from "), line.strip_prefix("import ")) {
        (Some(rest), _) => vec![python_code::first_word(rest)],
        (_, Some(rest)) => rest.split(',').map(python_code::first_word).collect(),
        _ => Vec::new(),
    }
}
