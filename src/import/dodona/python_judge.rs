//! The older Python judge: N.in and N.out, with options at the foot of N.out.

use anyhow::{Context, Result, ensure};

use super::{
    doctest,
    draft::Draft,
    python_options::FootOptions,
    translation::{self, Translation},
};
use crate::import::{
    exercise::{Case, in_memory},
    names::legal,
    source::NamedFile,
};

/// Makes a checker of the `customEvaluate` function that is put before it.
const CHECKER: &str = include_str!("custom_evaluate.py");

/// One of these shows that a line of hyphens starts the options, and is not a part of the output.
const OPTION_STARTS: [&str; 17] = [
    "python input",
    "block",
    "input block",
    "output block",
    "comparison",
    "ignore fp",
    "case sensitive",
    "field ",
    "line order",
    "time limit",
    "continue upon",
    "tab name",
    "show line",
    "used output",
    "independent examples",
    "<language",
    "<definition",
];

/// Reads the pairs of files with these names, given without their ending.
pub(super) fn read(draft: &mut Draft, names: &[&str], are_doctests: bool) {
    for name in names {
        if let Err(reason) = read_pair(draft, name, are_doctests) {
            let note = format!("evaluation/{name}.in: {reason:#}");
            draft.exercise.leave_out(note);
        }
    }
}

fn read_pair(draft: &mut Draft, name: &str, is_doctest: bool) -> Result<()> {
    let source = draft.source;
    let input = source.text(&draft.evaluation_path(&format!("{name}.in")))?;
    let answers = source.text(&draft.evaluation_path(&format!("{name}.out")));
    // A doctest holds its own answers, so it needs no N.out.
    let (expected, foot) = split_foot(answers.as_deref().unwrap_or_default());
    let looks_like_doctest = input.trim_start().starts_with(">>> ") && expected.trim().is_empty();
    if is_doctest || looks_like_doctest {
        return doctest::read(draft, name, &input, foot);
    }
    read_outputs(draft, name, &input, &answers?)
}

fn read_outputs(draft: &mut Draft, name: &str, input: &str, answers: &str) -> Result<()> {
    let (expected, foot) = split_foot(answers);
    let foot = Foot::parse(foot)?;
    let options = FootOptions::parse(&foot.options);
    let mut settings = options.settings()?;
    let translations = translation::parse(&foot.options)?;
    let blocks = options.blocks(input, expected)?;
    // Several blocks become a group, with a case for each.
    let is_group = blocks.len() > 1;
    if let Some(code) = foot.definition {
        let checker = checker_file(name, code)?;
        // The checker's path leads from the case's own folder, up to the exercise's.
        let pair_depth = name.split('/').count();
        let case_depth = if is_group { pair_depth + 1 } else { pair_depth };
        settings.set("checker", "../".repeat(case_depth) + &checker.path);
        draft.exercise.files.push(checker);
    }
    for (number, block) in (1..).zip(blocks) {
        let mut settings = settings.clone();
        let alternatives = translated(&block.expected, &translations);
        if !alternatives.is_empty() {
            settings.set("also_accept", alternatives);
        }
        draft.exercise.cases.push(Case {
            name: if is_group {
                format!("{name}/{number}")
            } else {
                name.to_owned()
            },
            input: in_memory(&block.input),
            expected: in_memory(&block.expected),
            files: Vec::new(),
            settings,
        });
    }
    Ok(())
}

/// What stands below the expected output.
struct Foot<'a> {
    /// The Python code between `<DEFINITION>` and `</DEFINITION>`.
    definition: Option<&'a str>,
    /// All the rest.
    options: String,
}

impl<'a> Foot<'a> {
    fn parse(foot: &'a str) -> Result<Self> {
        let Some((before, rest)) = foot.split_once("<DEFINITION>") else {
            return Ok(Self {
                definition: None,
                options: foot.to_owned(),
            });
        };
        let (code, after) = rest
            .split_once("</DEFINITION>")
            .context("<DEFINITION> is never closed")?;
        Ok(Self {
            definition: Some(code),
            options: format!("{before}{after}"),
        })
    }
}

fn checker_file(name: &str, definition: &str) -> Result<NamedFile> {
    ensure!(
        definition.contains("customEvaluate"),
        "its <DEFINITION> has no function customEvaluate"
    );
    let path = format!("checkers/{}.py", legal(name));
    let code = format!("{}\n\n\n{CHECKER}", definition.trim());
    Ok(NamedFile::new(path, in_memory(&code)))
}

/// The expected text in each language that changes it.
fn translated(expected: &str, translations: &[Translation]) -> Vec<String> {
    let mut alternatives = Vec::new();
    for translation in translations {
        let alternative = translation.apply(expected);
        if alternative != expected {
            alternatives.push(alternative);
        }
    }
    alternatives
}

/// The expected output, and the foot below its closing line of hyphens.
fn split_foot(answers: &str) -> (&str, &str) {
    let mut line_end = answers.len();
    for line in answers.split_inclusive('\n').rev() {
        let line_start = line_end - line.len();
        let below = &answers[line_end..];
        if is_line_of_hyphens(line) && can_be_foot(below) {
            return (&answers[..line_start], below);
        }
        line_end = line_start;
    }
    (answers, "")
}

fn is_line_of_hyphens(line: &str) -> bool {
    line.starts_with("---") && line.trim_end().bytes().all(|byte| byte == b'-')
}

fn can_be_foot(text: &str) -> bool {
    text.trim().is_empty() || text.lines().any(is_option)
}

fn is_option(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    OPTION_STARTS.iter().any(|start| line.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hyphens_in_the_output_are_not_the_start_of_options() {
        assert_eq!(split_foot("a\n---\nsum: 3\n"), ("a\n---\nsum: 3\n", ""));
        assert_eq!(
            split_foot("---\nb\n----\ntab name: x\n"),
            ("---\nb\n", "tab name: x\n")
        );
    }
}
