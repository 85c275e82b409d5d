//! The Python judge's `key: value` options: how to compare, and how to split a file into blocks.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use crate::import::overrides::Overrides;

/// The block size which says that a block's first line gives the number of lines after it.
const COUNTED: &str = "first line";

/// The options at the foot of one N.out, by their key in lower case.
pub(super) struct FootOptions(HashMap<String, String>);

/// What one run of the program reads and must print.
pub(super) struct Block {
    pub(super) input: String,
    pub(super) expected: String,
}

impl FootOptions {
    pub(super) fn parse(foot: &str) -> Self {
        let mut options = HashMap::new();
        for line in foot.lines() {
            if let Some((key, value)) = line.split_once(':') {
                options.insert(key.trim().to_lowercase(), value.trim().to_owned());
            }
        }
        Self(options)
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub(super) fn says(&self, key: &str, value: &str) -> bool {
        self.get(key)
            .is_some_and(|written| written.eq_ignore_ascii_case(value))
    }

    pub(super) fn settings(&self) -> Result<Overrides> {
        let mut settings = Overrides::default();
        let hides_prompts = self.says("python input without prompt", "true");
        settings.set("prompts", if hides_prompts { "ignore" } else { "line" });
        settings.set("compare.mode", self.compare_mode()?);
        if let Some(tolerance) = self.tolerance()? {
            settings.set("compare.absolute_tolerance", tolerance);
        }
        if self.says("case sensitive", "false") {
            settings.set("compare.ignore_case", true);
        }
        if self.says("line order sensitive", "false") {
            settings.set("compare.any_order", true);
        }
        ensure!(
            !self.says("field order sensitive", "false"),
            "fields in any order are not supported"
        );
        self.set_time_limit(&mut settings);
        Ok(settings)
    }

    pub(super) fn set_time_limit(&self, settings: &mut Overrides) {
        if let Some(limit) = self.get("time limit")
            && let Ok(seconds) = limit.parse::<f64>()
        {
            settings.set("limits.time", format!("{seconds}s"));
        }
    }

    fn compare_mode(&self) -> Result<&'static str> {
        match self.get("comparison").map(str::to_lowercase).as_deref() {
            None | Some("ignore extra whitespace") => Ok("tokens"),
            Some("exact match") => Ok("exact"),
            Some("ignore whitespace") => Ok("characters"),
            Some(other) => bail!("`comparison: {other}` is unknown"),
        }
    }

    /// The option's last word is a power of ten: -2 stands for 0.01.
    fn tolerance(&self) -> Result<Option<f64>> {
        let written = match self.get("ignore fp rounding") {
            None | Some("default") => return Ok(None),
            Some(written) => written,
        };
        let power = written.rsplit(' ').next().unwrap_or(written);
        let Ok(tolerance) = format!("1e{power}").parse() else {
            bail!("`ignore fp rounding: {written}` needs a whole number");
        };
        Ok(Some(tolerance))
    }

    /// Only with `block count: multi` does a program run once for each block of its input.
    pub(super) fn blocks(&self, input: &str, expected: &str) -> Result<Vec<Block>> {
        let runs_by_block =
            self.says("block count", "multi") && !self.says("blockwise execution", "false");
        if !runs_by_block {
            return Ok(vec![Block {
                input: input.to_owned(),
                expected: expected.to_owned(),
            }]);
        }
        let inputs = self.split_by("input block size", input)?;
        let mut outputs = self.split_by("output block size", expected)?;
        // Blank lines above the options are no more blocks.
        while outputs.len() > inputs.len()
            && outputs.pop_if(|last| last.trim().is_empty()).is_some()
        {}
        if self.says("output block size", "ends with") {
            outputs.iter_mut().for_each(drop_closing_blank_line);
        }
        ensure!(
            inputs.len() == outputs.len(),
            "it has {} blocks of input and {} of output; check the block sizes",
            inputs.len(),
            outputs.len()
        );
        let mut blocks = Vec::new();
        for (input, expected) in inputs.into_iter().zip(outputs) {
            blocks.push(Block { input, expected });
        }
        Ok(blocks)
    }

    fn split_by(&self, key: &str, text: &str) -> Result<Vec<String>> {
        let size = self.get(key).unwrap_or(COUNTED);
        split_blocks(text, size).with_context(|| format!("the text does not fit `{key}: {size}`"))
    }
}

/// It ends the block, and is not a part of what the program prints.
fn drop_closing_blank_line(block: &mut String) {
    if block == "\n" || block.ends_with("\n\n") {
        block.pop();
    }
}

/// `size` is a number of lines, `first line` or `ends with MARK`. `None` if the text does not fit.
fn split_blocks(text: &str, size: &str) -> Option<Vec<String>> {
    let lines: Vec<_> = text.lines().collect();
    match size.strip_prefix("ends with") {
        Some(mark) => Some(split_at_mark(&lines, mark.trim())),
        None => split_by_length(&lines, size),
    }
}

/// A mark that also ends the last block belongs to each block. Otherwise it only separates them.
fn split_at_mark(lines: &[&str], mark: &str) -> Vec<String> {
    let is_mark = |line: &&str| *line == mark;
    if lines.last() == Some(&mark) {
        lines.split_inclusive(is_mark).map(joined).collect()
    } else {
        lines.split(is_mark).map(joined).collect()
    }
}

fn split_by_length(lines: &[&str], size: &str) -> Option<Vec<String>> {
    let mut blocks = Vec::new();
    let mut rest = lines;
    while let Some(first_line) = rest.first()
        && let Some(length) = block_length(size, first_line)
        && let Some((block, after)) = rest.split_at_checked(length)
    {
        blocks.push(joined(block));
        rest = after;
    }
    let has_text_left = rest.iter().any(|line| !line.trim().is_empty());
    if has_text_left { None } else { Some(blocks) }
}

/// In lines, the first one included.
fn block_length(size: &str, first_line: &str) -> Option<usize> {
    if size == COUNTED {
        let lines_after: usize = first_line.trim().parse().ok()?;
        return lines_after.checked_add(1);
    }
    size.parse().ok().filter(|&length| length > 0)
}

fn joined(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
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
}
