//! Decides which printed line is held against which expected one.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{CHANGED_ROWS_SHOWN, CONTEXT};
use crate::{
    compare::{Mode, NumberedLine, Rules, words},
    text::excerpt,
};

/// Bounds the diff's work, so that it needs no deadline and never depends on load.
const LINES_COMPARED: usize = 60;
/// How much of two lines is looked at to tell how alike they are.
const BYTES_LIKENED: usize = 200;

/// One step down both texts.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    /// A printed line that is right.
    Same(NumberedLine<'a>),
    Missing(NumberedLine<'a>),
    Extra(NumberedLine<'a>),
    Changed {
        expected: NumberedLine<'a>,
        output: NumberedLine<'a>,
    },
}

/// The steps from just before the first difference.
pub(super) fn steps<'a>(rules: &Rules, expected: &'a str, output: &'a str) -> Vec<Step<'a>> {
    let (right_in_expected, right_in_output) = lines_before_difference(rules, expected, output);
    let context = CONTEXT.min(right_in_expected).min(right_in_output);
    let wanted = stretch(rules, expected, right_in_expected - context);
    let got = stretch(rules, output, right_in_output - context);
    let stretches = Stretches::new(rules, wanted, got);
    if stretches.line_up() {
        stretches.side_by_side()
    } else {
        stretches.shortest_edit()
    }
}

/// How many lines of the expected text, and how many of the output, come before any difference.
fn lines_before_difference(rules: &Rules, expected: &str, output: &str) -> (usize, usize) {
    let matches = |(wanted, got): &(&str, &str)| rules.piece_matches(wanted, got);
    if rules.mode == Mode::Tokens {
        let pairs = words(expected).zip(words(output));
        let right_words = pairs.take_while(matches).count();
        let in_expected = lines_within(rules, expected, right_words);
        let in_output = lines_within(rules, output, right_words);
        return (in_expected, in_output);
    }
    let pairs = rules.lines(expected).zip(rules.lines(output));
    let right_lines = pairs.take_while(matches).count();
    (right_lines, right_lines)
}

/// How many whole lines lie within the first so many words of a text.
fn lines_within(rules: &Rules, text: &str, word_count: usize) -> usize {
    let mut lines = 0;
    let mut words_seen = 0;
    for line in rules.lines(text) {
        words_seen += words(line).count();
        if words_seen > word_count {
            break;
        }
        lines += 1;
    }
    lines
}

fn stretch<'a>(rules: &Rules, text: &'a str, skipped: usize) -> Vec<NumberedLine<'a>> {
    let from_there = rules.numbered_lines(text).skip(skipped);
    from_there.take(LINES_COMPARED).collect()
}

/// Whether at most a third of the places differ.
pub(super) fn is_mostly_equal<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    let differing = a.iter().zip(b).filter(|(a, b)| a != b).count();
    differing * 3 <= a.len()
}

/// The lines of both texts that are compared.
struct Stretches<'a> {
    wanted: Vec<NumberedLine<'a>>,
    got: Vec<NumberedLine<'a>>,
    /// What each line is compared as. A printed line that the rules accept takes the text of its
    /// counterpart, so that it is not marked.
    wanted_keys: Vec<&'a str>,
    got_keys: Vec<&'a str>,
}

impl<'a> Stretches<'a> {
    fn new(rules: &Rules, wanted: Vec<NumberedLine<'a>>, got: Vec<NumberedLine<'a>>) -> Self {
        let wanted_keys: Vec<_> = wanted.iter().map(|line| line.text).collect();
        let mut got_keys = Vec::new();
        for line in &got {
            let accepts = |key: &&str| rules.accepts_text(key, line.text);
            let counterpart = wanted_keys.iter().copied().find(accepts);
            got_keys.push(counterpart.unwrap_or(line.text));
        }
        Self {
            wanted,
            got,
            wanted_keys,
            got_keys,
        }
    }

    fn line_up(&self) -> bool {
        self.wanted.len() == self.got.len()
            && self.wanted_keys.first() == self.got_keys.first()
            && is_mostly_equal(&self.wanted_keys, &self.got_keys)
    }

    fn side_by_side(&self) -> Vec<Step<'a>> {
        let mut steps = Vec::new();
        for (at, (&expected, &output)) in self.wanted.iter().zip(&self.got).enumerate() {
            if self.wanted_keys[at] == self.got_keys[at] {
                steps.push(Step::Same(output));
            } else {
                steps.push(Step::Changed { expected, output });
            }
        }
        steps
    }

    fn shortest_edit(&self) -> Vec<Step<'a>> {
        let mut steps = Vec::new();
        for edit in capture_diff_slices(Algorithm::Myers, &self.wanted_keys, &self.got_keys) {
            let (tag, old, new) = edit.as_tag_tuple();
            if tag == DiffTag::Equal {
                steps.extend(self.got[new].iter().copied().map(Step::Same));
                continue;
            }
            let (in_front, got) = self.got[new.clone()].split_at(self.extra_in_front(&old, &new));
            let wanted = &self.wanted[old];
            let paired = wanted.len().min(got.len());
            steps.extend(in_front.iter().copied().map(Step::Extra));
            for (&expected, &output) in wanted.iter().zip(got) {
                steps.push(Step::Changed { expected, output });
            }
            steps.extend(wanted[paired..].iter().copied().map(Step::Missing));
            steps.extend(got[paired..].iter().copied().map(Step::Extra));
        }
        steps
    }

    /// How many of the `new` lines come before those that stand for the `old` ones. A question that
    /// is printed before the answer should not be the line that the answer is held against.
    fn extra_in_front(&self, old: &Range<usize>, new: &Range<usize>) -> usize {
        if old.is_empty() || old.len() >= new.len() || new.len() >= CHANGED_ROWS_SHOWN {
            return 0;
        }
        let surplus = new.len() - old.len();
        let answer = self.wanted_keys[old.start];
        let if_in_front = likeness(answer, self.got_keys[new.start + surplus]);
        let if_behind = likeness(answer, self.got_keys[new.start]);
        if if_in_front > if_behind { surplus } else { 0 }
    }
}

fn likeness(a: &str, b: &str) -> f64 {
    strsim::sorensen_dice(excerpt(a, BYTES_LIKENED), excerpt(b, BYTES_LIKENED))
}
