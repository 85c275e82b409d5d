//! A short diff around the first difference, as data that any report can draw.

mod align;
mod marks;
#[cfg(test)]
mod tests;
mod window;

use align::Step;
use serde::{Deserialize, Serialize};
use window::Window;

use super::{NumberedLine, Rules, any_order};

const CHANGED_ROWS_SHOWN: usize = 8;
/// Unchanged lines around a change.
const CONTEXT: usize = 2;

/// The text that a row comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Both,
    Expected,
    Output,
}

/// A run of characters that are all marked, or all not.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Span {
    /// Already inert.
    pub(crate) text: String,
    pub(crate) differs: bool,
}

/// One line as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Row {
    pub(crate) side: Side,
    pub(crate) line: usize,
    pub(crate) spans: Vec<Span>,
    /// Characters left out on each side.
    pub(crate) cut_before: usize,
    pub(crate) cut_after: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Diff {
    pub(crate) rows: Vec<Row>,
    pub(crate) expected_lines: usize,
    pub(crate) output_lines: usize,
    /// Whether lines follow the last row.
    pub(crate) continues: bool,
    /// The rows are the lines without a counterpart, wherever they stand.
    #[serde(default)]
    pub(crate) any_order: bool,
}

impl Diff {
    pub(crate) fn has_cut_rows(&self) -> bool {
        let mut rows = self.rows.iter();
        rows.any(|row| row.cut_before + row.cut_after > 0)
    }

    pub(crate) fn new(rules: &Rules, expected: &str, output: &str) -> Self {
        let mut diff = Self {
            expected_lines: rules.trimmed_lines(expected).count(),
            output_lines: rules.trimmed_lines(output).count(),
            any_order: rules.any_order,
            ..Self::default()
        };
        if rules.any_order {
            diff.add_unpaired(rules, &any_order::unpaired(rules, expected, output));
        } else {
            diff.add_steps(rules, &align::steps(rules, expected, output));
        }
        diff
    }

    fn add_steps(&mut self, rules: &Rules, steps: &[Step]) {
        let mut changed_rows = 0;
        let mut unchanged_run = 0;
        for &step in steps {
            let is_past_the_change = changed_rows > 0 && unchanged_run > CONTEXT;
            if changed_rows >= CHANGED_ROWS_SHOWN || is_past_the_change {
                self.continues = true;
                break;
            }
            let rows_before = self.rows.len();
            match step {
                Step::Same(line) => self.add_unmarked(Side::Both, line),
                Step::Missing(line) => self.add_unmarked(Side::Expected, line),
                Step::Extra(line) => self.add_unmarked(Side::Output, line),
                Step::Changed { expected, output } => self.add_marked(rules, expected, output),
            }
            if matches!(step, Step::Same(_)) {
                unchanged_run += 1;
            } else {
                changed_rows += self.rows.len() - rows_before;
                unchanged_run = 0;
            }
        }
    }

    fn add_unpaired(&mut self, rules: &Rules, left: &any_order::Unpaired) {
        const MOST_PER_SIDE: usize = CHANGED_ROWS_SHOWN / 2;
        if let (&[expected], &[output]) = (&left.expected[..], &left.output[..]) {
            return self.add_marked(rules, expected, output);
        }
        // Which line was meant for which is anyone's guess, so nothing is marked.
        for &line in left.expected.iter().take(MOST_PER_SIDE) {
            self.add_unmarked(Side::Expected, line);
        }
        for &line in left.output.iter().take(MOST_PER_SIDE) {
            self.add_unmarked(Side::Output, line);
        }
        self.continues = left.expected.len().max(left.output.len()) > MOST_PER_SIDE;
    }

    fn add_unmarked(&mut self, side: Side, line: NumberedLine) {
        self.rows.push(Window::around(line, 0).row(side));
    }

    fn add_marked(&mut self, rules: &Rules, expected: NumberedLine, output: NumberedLine) {
        let (expected, output) = marks::marked_windows(rules, expected, output);
        self.rows.push(expected.row(Side::Expected));
        self.rows.push(output.row(Side::Output));
    }
}
