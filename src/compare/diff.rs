//! A short diff around the first difference, as data that any report can draw.

use std::{collections::HashSet, ops::Range};

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Mode, Rules, any_order, words};
use crate::text::{excerpt, inert_char};

/// These bound the diff's work as well as its size, so it needs no deadline and never depends on load.
const LINES_COMPARED: usize = 60;
const CHANGED_ROWS_SHOWN: usize = 8;
const CONTEXT: usize = 2;
const LINE_WIDTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Both,
    Expected,
    Output,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Span {
    /// Already inert.
    pub(crate) text: String,
    pub(crate) differs: bool,
}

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
    pub(crate) fn new(rules: &Rules, expected: &str, output: &str) -> Self {
        if rules.any_order {
            return Self::of_unpaired(rules, expected, output);
        }
        let (expected_start, output_start) = first_difference(rules, expected, output);
        let back = CONTEXT.min(expected_start).min(output_start);
        let (expected_start, output_start) = (expected_start - back, output_start - back);
        let window = |text, start| {
            rules
                .lines(text)
                .skip(start)
                .take(LINES_COMPARED)
                .collect::<Vec<_>>()
        };
        let (wanted, got) = (
            window(expected, expected_start),
            window(output, output_start),
        );

        // A line that the rules accept stands in for its counterpart, so that it is not marked.
        let accepted = |line| {
            wanted
                .iter()
                .copied()
                .find(|other| rules.accepts_text(other, line))
        };
        let keys: Vec<_> = got
            .iter()
            .map(|&line| accepted(line).unwrap_or(line))
            .collect();
        let aligned = wanted.len() == got.len()
            && wanted.first() == keys.first()
            && is_mostly_equal(&wanted, &keys);
        let steps = if aligned {
            side_by_side(&wanted, &keys)
        } else {
            steps(&wanted, &keys)
        };

        let mut diff = Self {
            expected_lines: rules.lines(expected).count(),
            output_lines: rules.lines(output).count(),
            ..Self::default()
        };
        let (mut changed, mut unchanged_run) = (0, 0);
        for step in &steps {
            if changed >= CHANGED_ROWS_SHOWN || (changed > 0 && unchanged_run > CONTEXT) {
                diff.continues = true;
                break;
            }
            let old = step
                .expected
                .map(|at| (expected_start + at + 1, wanted[at]));
            let new = step.output.map(|at| (output_start + at + 1, got[at]));
            if let (true, Some((line, text))) = (step.equal, new) {
                diff.rows
                    .push(Window::new(text, 0).row(Side::Both, line, &[]));
                unchanged_run += 1;
            } else {
                let rows = changed_rows(rules, old, new);
                changed += rows.len();
                unchanged_run = 0;
                diff.rows.extend(rows);
            }
        }
        diff
    }

    fn of_unpaired(rules: &Rules, expected: &str, output: &str) -> Self {
        let left = any_order::unpaired(rules, expected, output);
        let most = CHANGED_ROWS_SHOWN / 2;
        let rows = match (&left.expected[..], &left.output[..]) {
            (&[old], &[new]) => changed_rows(rules, Some(old), Some(new)),
            // Which line was meant for which is anyone's guess, so nothing is marked.
            (old, new) => {
                let old = old
                    .iter()
                    .take(most)
                    .flat_map(|&line| changed_rows(rules, Some(line), None));
                old.chain(
                    new.iter()
                        .take(most)
                        .flat_map(|&line| changed_rows(rules, None, Some(line))),
                )
                .collect()
            }
        };
        Self {
            rows,
            expected_lines: rules.lines(expected).count(),
            output_lines: rules.lines(output).count(),
            continues: left.expected.len().max(left.output.len()) > most,
            any_order: true,
        }
    }
}

/// The index of the first line that differs, in each text.
fn first_difference(rules: &Rules, expected: &str, output: &str) -> (usize, usize) {
    if rules.mode != Mode::Tokens {
        let pairs = rules.lines(expected).zip(rules.lines(output));
        let equal = pairs
            .take_while(|(wanted, got)| rules.piece_matches(wanted, got))
            .count();
        return (equal, equal);
    }
    let equal = words(expected)
        .zip(words(output))
        .take_while(|(a, b)| rules.piece_matches(a, b))
        .count();
    let line_of_word = |text| {
        let mut seen = 0;
        let before = rules.lines(text).take_while(|line| {
            seen += words(line).count();
            seen <= equal
        });
        before.count()
    };
    (line_of_word(expected), line_of_word(output))
}

struct Step {
    expected: Option<usize>,
    output: Option<usize>,
    equal: bool,
}

fn is_mostly_equal<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().zip(b).filter(|(a, b)| a != b).count() * 3 <= a.len()
}

fn side_by_side(wanted: &[&str], got: &[&str]) -> Vec<Step> {
    (0..wanted.len())
        .map(|at| Step {
            expected: Some(at),
            output: Some(at),
            equal: wanted[at] == got[at],
        })
        .collect()
}

fn steps(wanted: &[&str], got: &[&str]) -> Vec<Step> {
    let mut steps = Vec::new();
    for op in capture_diff_slices(Algorithm::Myers, wanted, got) {
        let (tag, mut old, mut new) = op.as_tag_tuple();
        // A question printed before the answer should not be the line that the answer is held against.
        if tag == DiffTag::Replace && old.len() < new.len() && new.len() < CHANGED_ROWS_SHOWN {
            let likeness = |at: usize| {
                strsim::sorensen_dice(excerpt(wanted[old.start], 200), excerpt(got[at], 200))
            };
            let aligned = new.end - old.len();
            if likeness(aligned) > likeness(new.start) {
                steps.extend((new.start..aligned).map(|at| Step {
                    expected: None,
                    output: Some(at),
                    equal: false,
                }));
                new.start = aligned;
            }
        }
        for _ in 0..old.len().max(new.len()) {
            steps.push(Step {
                expected: old.next(),
                output: new.next(),
                equal: tag == DiffTag::Equal,
            });
        }
    }
    steps
}

fn changed_rows(rules: &Rules, old: Option<(usize, &str)>, new: Option<(usize, &str)>) -> Vec<Row> {
    let (Some((old_line, old_text)), Some((new_line, new_text))) = (old, new) else {
        let sides = [(Side::Expected, old), (Side::Output, new)].into_iter();
        let alone = |(side, line): (Side, Option<(usize, &str)>)| {
            line.map(|(number, text)| Window::new(text, 0).row(side, number, &[]))
        };
        return sides.filter_map(alone).collect();
    };
    let (old_at, new_at) = first_differing_characters(rules, old_text, new_text);
    let (old, new) = (Window::new(old_text, old_at), Window::new(new_text, new_at));
    let fold = |window: &Window| -> Vec<char> {
        let lower = |&c: &char| {
            rules
                .fold_case(c.encode_utf8(&mut [0; 4]))
                .chars()
                .next()
                .unwrap_or(c)
        };
        window.chars.iter().map(lower).collect()
    };
    let (old_marks, new_marks) = marks(&fold(&old), &fold(&new), old.length == new.length);
    vec![
        old.row(Side::Expected, old_line, &old_marks),
        new.row(Side::Output, new_line, &new_marks),
    ]
}

/// Where two lines part ways, past any words that the rules accept.
fn first_differing_characters(rules: &Rules, old: &str, new: &str) -> (usize, usize) {
    let offset = |line: &str, word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
    let lenient = *rules
        != Rules {
            mode: rules.mode,
            ..Rules::default()
        }
        || rules.mode == Mode::Tokens;
    let accepted = words(old)
        .zip(words(new))
        .take_while(|(a, b)| lenient && rules.piece_matches(a, b));
    let (old_from, new_from) = accepted.last().map_or((0, 0), |(a, b)| {
        (offset(old, a) + a.len(), offset(new, b) + b.len())
    });
    let common = old[old_from..]
        .chars()
        .zip(new[new_from..].chars())
        .take_while(|(a, b)| a == b)
        .count();
    (
        old[..old_from].chars().count() + common,
        new[..new_from].chars().count() + common,
    )
}

type Marks = Vec<Range<usize>>;

fn marks(old: &[char], new: &[char], equally_long: bool) -> (Marks, Marks) {
    // In a row of pins, a shortest edit shifts the row; a reader wants the pins that differ.
    let few_symbols = old.iter().chain(new).collect::<HashSet<_>>().len() <= 4;
    let spaces_line_up = old.iter().zip(new).all(|(a, b)| (*a == ' ') == (*b == ' '));
    if few_symbols && (equally_long || spaces_line_up) || equally_long && is_mostly_equal(old, new)
    {
        let differing = (0..old.len().max(new.len())).filter(|&at| old.get(at) != new.get(at));
        let marks: Marks = differing.map(|at| at..at + 1).collect();
        return (marks.clone(), marks);
    }
    if old.ends_with(new) || new.ends_with(old) {
        let shared = old.len().min(new.len());
        let front = |line: &[char]| std::iter::once(0..line.len() - shared).collect();
        return (front(old), front(new));
    }
    let changes = capture_diff_slices(Algorithm::Myers, old, new)
        .into_iter()
        .filter(|op| op.tag() != DiffTag::Equal);
    changes.map(|op| (op.old_range(), op.new_range())).unzip()
}

/// The part of a line that is shown.
struct Window {
    chars: Vec<char>,
    start: usize,
    length: usize,
}

impl Window {
    fn new(line: &str, centre: usize) -> Self {
        let start = if centre < LINE_WIDTH - 5 {
            0
        } else {
            centre - LINE_WIDTH / 2
        };
        Self {
            chars: line.chars().skip(start).take(LINE_WIDTH).collect(),
            start,
            length: line.chars().count(),
        }
    }

    fn row(&self, side: Side, line: usize, marks: &[Range<usize>]) -> Row {
        let cut_after = self.length - self.start - self.chars.len();
        let ends_at = self
            .chars
            .iter()
            .rposition(|&c| c != ' ')
            .map_or(0, |last| last + 1);
        let mut spans: Vec<Span> = Vec::new();
        for (at, &c) in self.chars.iter().enumerate() {
            let differs = marks.iter().any(|mark| mark.contains(&at));
            let trailing = side != Side::Both && cut_after == 0 && at >= ends_at;
            let amid_marks = |at: usize| {
                self.chars.get(at).is_some_and(|&c| c != ' ')
                    && marks.iter().any(|mark| mark.contains(&at))
            };
            let lone = differs && !amid_marks(at + 1) && !at.checked_sub(1).is_some_and(amid_marks);
            let text = match c {
                ' ' if trailing || lone => "␣".into(),
                _ if differs && c != ' ' && c != '\t' && c.is_whitespace() => {
                    c.escape_unicode().to_string()
                }
                _ => inert_char(c),
            };
            match spans.last_mut() {
                Some(span) if span.differs == differs => span.text.push_str(&text),
                _ => spans.push(Span { text, differs }),
            }
        }
        Row {
            side,
            line,
            spans,
            cut_before: self.start,
            cut_after,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn marked(row: &Row) -> String {
        row.spans
            .iter()
            .filter(|span| span.differs)
            .map(|span| span.text.as_str())
            .collect()
    }

    #[test]
    fn one_wrong_pin_of_500_is_shown_and_marked() {
        let mut pins = vec!["I"; 500];
        let expected = pins.join(" ");
        pins[300] = ".";
        let diff = Diff::new(&Rules::default(), &expected, &pins.join(" "));
        assert_eq!(
            (marked(&diff.rows[0]), marked(&diff.rows[1])),
            ("I".into(), ".".into())
        );
        assert!(diff.rows[1].cut_before > 500 && diff.rows[1].cut_after > 300);
    }

    #[test]
    fn only_what_stands_in_front_of_the_answer_is_marked() {
        for (expected, output, extra) in [
            (". . I", " . . I", "␣"),
            ("GELDIG", "Geef rij GELDIG", "Geef rij "),
            ("GELDIG", "Kolom\nRij: GELDIG", "Rij: "),
        ] {
            let diff = Diff::new(&Rules::default(), expected, output);
            assert_eq!(diff.rows.iter().map(marked).collect::<String>(), extra);
        }
    }

    #[test]
    fn trailing_spaces_are_drawn() {
        let diff = Diff::new(
            &Rules {
                mode: Mode::Exact,
                ..Rules::default()
            },
            "a  \n",
            "a\n",
        );
        assert_eq!(marked(&diff.rows[0]), "␣␣");
    }

    #[test]
    fn lines_that_the_rules_accept_are_not_marked() {
        let rules = Rules {
            float_tolerance: Some(0.01),
            ..Rules::default()
        };
        let diff = Diff::new(&rules, "1.0\n2.0\n3.0\n", "1.001\n2.5\n3.001\n");
        let sides: Vec<_> = diff.rows.iter().map(|row| row.side).collect();
        assert_eq!(
            sides,
            [Side::Both, Side::Expected, Side::Output, Side::Both]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded(1024))]

        #[test]
        fn every_rejected_output_shows_a_difference(
            expected in "[ab1é. \n]{0,90}", output in "[aB1é. \n\r]{0,90}", mode in 0..3_usize, ignore_case: bool,
            any_order: bool,
        ) {
            let rules = Rules { mode: [Mode::Lines, Mode::Exact, Mode::Tokens][mode], ignore_case, any_order, ..Rules::default() };
            let diff = Diff::new(&rules, &expected, &output);
            let shown = diff.rows.iter().any(|row| row.side != Side::Both);
            prop_assert!(shown || rules.accepts_text(&expected, &output));
        }
    }
}
