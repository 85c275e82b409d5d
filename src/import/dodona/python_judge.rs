//! The older Python judge: N.in and N.out, with options at the foot of N.out.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::{Draft, translation};
use crate::import::{Case, Overrides, exercise::text, names::legal};

const CHECKER: &str = include_str!("custom_evaluate.py");

/// One of these shows that a line of hyphens starts the options, and is not a part of the output.
const OPTION_STARTS: &str = "python input|block|input block|output block|comparison|ignore fp|case sensitive|field |\
                             line order|time limit|continue upon|tab name|show line|used output|<language|<definition";

struct Options(HashMap<String, String>);

pub(super) fn read(draft: &mut Draft, names: &[&str], doctest: bool) -> Result<()> {
    ensure!(
        !doctest,
        "its tests are doctests: calling functions is not supported"
    );
    for name in names {
        if let Err(reason) = read_pair(draft, name) {
            draft
                .exercise
                .left_out
                .push(format!("evaluation/{name}.in: {reason:#}"));
        }
    }
    Ok(())
}

fn read_pair(draft: &mut Draft, name: &str) -> Result<()> {
    let input = draft
        .source
        .text(&draft.evaluation(&format!("{name}.in")))?;
    let answers = draft.source.text(&draft.evaluation(&format!("{name}.out")));
    let is_doctest = input.starts_with(">>> ")
        && answers
            .as_ref()
            .map_or(true, |all| split_foot(all).0.is_empty());
    ensure!(
        !is_doctest,
        "it is a doctest: calling functions is not supported"
    );
    let answers = answers?;
    let (expected, foot) = split_foot(&answers);
    let (definition, foot) = match foot.split_once("<DEFINITION>") {
        Some((before, rest)) => {
            let (code, after) = rest
                .split_once("</DEFINITION>")
                .context("<DEFINITION> is never closed")?;
            (Some(code), format!("{before}{after}"))
        }
        None => (None, foot.to_owned()),
    };
    let options = Options::parse(&foot);
    let mut settings = options.settings()?;
    let translations = translation::parse(&foot)?;
    let blocks = options.blocks(&input, expected)?;
    let is_split = blocks.len() > 1;
    if let Some(code) = definition {
        ensure!(
            code.contains("customEvaluate"),
            "its <DEFINITION> has no function customEvaluate"
        );
        let file = format!("checkers/{}.py", legal(name));
        let up = "../".repeat(name.split('/').count() + usize::from(is_split));
        settings.set("checker", format!("{up}{file}"));
        draft
            .exercise
            .files
            .push((file, text(&format!("{}\n\n\n{CHECKER}", code.trim()))));
    }
    for (number, (input, expected)) in (1..).zip(blocks) {
        let name = if is_split {
            format!("{name}/{number}")
        } else {
            name.to_owned()
        };
        let mut settings = settings.clone();
        let translated = translations
            .iter()
            .map(|translation| translation.apply(&expected));
        let alternatives: Vec<_> = translated
            .filter(|translated| *translated != expected)
            .collect();
        if !alternatives.is_empty() {
            settings.set("also_accept", alternatives);
        }
        draft.exercise.cases.push(Case {
            name,
            input: text(&input),
            expected: text(&expected),
            settings,
        });
    }
    Ok(())
}

/// The expected output, and the options below it.
fn split_foot(answers: &str) -> (&str, &str) {
    let mut end = answers.len();
    for line in answers.split_inclusive('\n').rev() {
        let (start, foot) = (end - line.len(), &answers[end..]);
        let is_option = |line: &str| {
            OPTION_STARTS
                .split('|')
                .any(|start| line.trim().to_lowercase().starts_with(start))
        };
        let is_rule = line.starts_with("---") && line.trim_end().bytes().all(|byte| byte == b'-');
        if is_rule && (foot.trim().is_empty() || foot.lines().any(is_option)) {
            return (&answers[..start], foot);
        }
        end = start;
    }
    (answers, "")
}

impl Options {
    fn parse(foot: &str) -> Self {
        let pairs = foot.lines().filter_map(|line| line.split_once(':'));
        Self(
            pairs
                .map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned()))
                .collect(),
        )
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.get(key)
            .is_some_and(|written| written.eq_ignore_ascii_case(value))
    }

    fn settings(&self) -> Result<Overrides> {
        let mut settings = Overrides::default();
        settings.set(
            "prompts",
            if self.is("python input without prompt", "true") {
                "ignore"
            } else {
                "line"
            },
        );
        let mode = match self.get("comparison").map(str::to_lowercase).as_deref() {
            None | Some("ignore extra whitespace") => "tokens",
            Some("exact match") => "exact",
            Some("ignore whitespace") => "characters",
            Some(other) => bail!("`comparison: {other}` is unknown"),
        };
        settings.set("compare.mode", mode);
        if let Some(power) = self
            .get("ignore fp rounding")
            .filter(|power| *power != "default")
        {
            let whole = power
                .rsplit(' ')
                .next()
                .and_then(|power| format!("1e{power}").parse::<f64>().ok());
            let tolerance = whole
                .with_context(|| format!("`ignore fp rounding: {power}` needs a whole number"))?;
            settings.set("compare.absolute_tolerance", tolerance);
        }
        if self.is("case sensitive", "false") {
            settings.set("compare.ignore_case", true);
        }
        if self.is("line order sensitive", "false") {
            settings.set("compare.any_order", true);
        }
        ensure!(
            !self.is("field order sensitive", "false"),
            "fields in any order are not supported"
        );
        if let Some(seconds) = self
            .get("time limit")
            .and_then(|seconds| seconds.parse::<f64>().ok())
        {
            settings.set("limits.time", format!("{seconds}s"));
        }
        Ok(settings)
    }

    /// Only `multi` runs a program once for each block. With any other count it reads the whole input.
    fn blocks(&self, input: &str, expected: &str) -> Result<Vec<(String, String)>> {
        if !self.is("block count", "multi") || self.is("blockwise execution", "false") {
            return Ok(vec![(input.to_owned(), expected.to_owned())]);
        }
        let split = |text, key: &str| {
            let size = self.get(key).unwrap_or("first line");
            split_blocks(text, size)
                .with_context(|| format!("the text does not fit `{key}: {size}`"))
        };
        let (inputs, outputs) = (
            split(input, "input block size")?,
            split(expected, "output block size")?,
        );
        let (asked, answered) = (inputs.len(), outputs.len());
        ensure!(
            asked == answered,
            "it has {asked} blocks of input and {answered} of output; check the block sizes"
        );
        Ok(inputs.into_iter().zip(outputs).collect())
    }
}

fn split_blocks(text: &str, size: &str) -> Option<Vec<String>> {
    let lines: Vec<_> = text.lines().collect();
    let joined = |block: &[&str]| {
        block
            .iter()
            .flat_map(|line| [line, "\n"])
            .collect::<String>()
    };
    if let Some(mark) = size.strip_prefix("ends with").map(str::trim) {
        // A mark that also ends the last block belongs to each block. Otherwise it only parts them.
        return Some(if lines.last() == Some(&mark) {
            lines
                .split_inclusive(|line| *line == mark)
                .map(joined)
                .collect()
        } else {
            lines.split(|line| *line == mark).map(joined).collect()
        });
    }
    let (mut blocks, mut rest) = (Vec::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let length = match size {
            "first line" => first
                .trim()
                .parse::<usize>()
                .ok()
                .and_then(|count| count.checked_add(1)),
            _ => size.parse().ok().filter(|&length| length > 0),
        };
        let Some((block, after)) = length.and_then(|length| rest.split_at_checked(length)) else {
            return rest
                .iter()
                .all(|line| line.trim().is_empty())
                .then_some(blocks);
        };
        blocks.push(joined(block));
        rest = after;
    }
    Some(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_split_by_each_kind_of_size() {
        let table: [(&str, &str, Option<&[&str]>); 7] = [
            ("a\nb\nc\nd\n\n", "2", Some(&["a\nb\n", "c\nd\n"])),
            ("a\nb\nc\n", "2", None),
            ("a\n", "0", None),
            ("1\na\n0\n", "first line", Some(&["1\na\n", "0\n"])),
            ("a\n\nb\nc", "ends with", Some(&["a\n", "b\nc\n"])),
            (
                "a\nstop\nstop\n",
                "ends with stop",
                Some(&["a\nstop\n", "stop\n"]),
            ),
            ("a\nstop\nb\n", "ends with stop", Some(&["a\n", "b\n"])),
        ];
        for (text, size, blocks) in table {
            let blocks = blocks.map(|blocks| blocks.iter().map(ToString::to_string).collect());
            assert_eq!(split_blocks(text, size), blocks, "{text:?} {size}");
        }
    }

    #[test]
    fn hyphens_in_the_output_are_not_the_start_of_options() {
        assert_eq!(split_foot("a\n---\nsum: 3\n"), ("a\n---\nsum: 3\n", ""));
        assert_eq!(
            split_foot("---\nb\n----\ntab name: x\n"),
            ("---\nb\n", "tab name: x\n")
        );
    }
}
