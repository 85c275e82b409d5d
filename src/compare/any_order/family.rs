//! The expected and the printed lines that differ in nothing but their numbers.

use std::{cmp::Ordering, collections::HashSet, ops::Range};

use crate::compare::{NumberedLine, Rules, numbers};

pub(super) struct Line<'a> {
    pub(super) source: NumberedLine<'a>,
    /// The numbers that a tolerance covers. All lines of a family have equally many.
    pub(super) values: Vec<f64>,
}

#[derive(Default)]
pub(super) struct Family<'a> {
    pub(super) wanted: Vec<Line<'a>>,
    pub(super) got: Vec<Line<'a>>,
}

impl Family<'_> {
    /// Puts first the value that varies most, since it narrows a search best, and sorts by it.
    pub(super) fn sorted(mut self) -> Self {
        let columns = self.wanted.first().map_or(0, |line| line.values.len());
        let most_varied = (0..columns).rev().max_by_key(|&at| self.variety(at));
        for lines in [&mut self.wanted, &mut self.got] {
            if let Some(column) = most_varied {
                for line in lines.iter_mut() {
                    line.values.swap(0, column);
                }
            }
            lines.sort_by(|a, b| a.values.partial_cmp(&b.values).unwrap_or(Ordering::Equal));
        }
        self
    }

    /// How many different values the expected lines have in a column.
    fn variety(&self, column: usize) -> usize {
        let values = self.wanted.iter().map(|line| line.values[column].to_bits());
        values.collect::<HashSet<_>>().len()
    }

    /// The printed lines whose first value is near that of an expected line.
    pub(super) fn candidates(&self, rules: &Rules, wanted: usize) -> Range<usize> {
        let Some(&value) = self.wanted[wanted].values.first() else {
            return 0..self.got.len();
        };
        let reach = numbers::reach(rules, value);
        let got = &self.got;
        let start = got.partition_point(|line| value - line.values[0] > reach);
        let end = got.partition_point(|line| line.values[0] - value <= reach);
        start..end
    }

    /// Whether the rules accept a printed line for an expected one.
    pub(super) fn fits(&self, rules: &Rules, wanted: usize, got: usize) -> bool {
        let (wanted, got) = (&self.wanted[wanted], &self.got[got]);
        // The values refuse most pairs, far more cheaply than the texts would.
        for (&expected, &printed) in wanted.values.iter().zip(&got.values) {
            if (expected - printed).abs() > numbers::reach(rules, expected) {
                return false;
            }
        }
        let (wanted, got) = (wanted.source.text, got.source.text);
        wanted == got || rules.line_matches(wanted, got)
    }
}
