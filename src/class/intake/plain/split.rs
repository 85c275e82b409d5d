//! The ways to read one name as a student and an exercise.

use std::ops::Range;

use super::tree::{is_impersonal, is_remark};
use crate::{
    class::intake::{catalogue::Catalogue, roster::Roster},
    text::word_spans,
};

const DIVIDERS: [char; 2] = ['_', '-'];
const PADDING: [char; 4] = [' ', '_', '-', '.'];
/// A shorter number counts weeks or attempts.
const LEAST_DIGITS_IN_AN_ID: usize = 3;
/// More than any real name has, and reading each takes time.
const MOST_EXERCISES_IN_A_NAME: usize = 8;

#[derive(Clone)]
pub(super) struct Split<'a> {
    pub(super) student: String,
    /// Empty if the whole text is the student's name.
    pub(super) exercise: &'a str,
    /// By `_` or `-`, and not by a space alone.
    pub(super) is_set_apart: bool,
}

impl<'a> Split<'a> {
    pub(super) fn whole(text: &str) -> Self {
        Self {
            student: text.to_owned(),
            exercise: "",
            is_set_apart: false,
        }
    }

    /// One for each exercise in the text that has something beside it, from left to right.
    pub(super) fn all(text: &'a str, catalogue: &Catalogue, roster: &Roster) -> Vec<Self> {
        let spans = catalogue.spans(text);
        let outermost = spans
            .iter()
            .filter(|span| !lies_within_another(span, &spans));
        let mut splits = Vec::new();
        for span in outermost.take(MOST_EXERCISES_IN_A_NAME) {
            let (before, after) = (&text[..span.start], &text[span.end..]);
            let student = student_in(
                before.trim_matches(PADDING),
                after.trim_matches(PADDING),
                roster,
            );
            let is_set_apart = if before.is_empty() {
                after.trim_start().starts_with(DIVIDERS)
            } else {
                before.trim_end().ends_with(DIVIDERS)
            };
            if !student.is_empty() {
                splits.push(Self {
                    student,
                    exercise: &text[span.clone()],
                    is_set_apart,
                });
            }
        }
        splits
    }
}

fn lies_within_another(span: &Range<usize>, all: &[Range<usize>]) -> bool {
    all.iter()
        .any(|other| other != span && other.start <= span.start && span.end <= other.end)
}

/// The student's name, from what stands before and after the exercise. If either could be it,
/// both are kept: one alone could be the same for the whole class.
fn student_in(before: &str, after: &str, roster: &Roster) -> String {
    if before.is_empty() || after.is_empty() {
        return format!("{before}{after}");
    }
    for side in [before, after] {
        if roster.lists(side) {
            return side.to_owned();
        }
    }
    match (may_name_somebody(before), may_name_somebody(after)) {
        (true, true) => format!("{before} {after}"),
        (false, false) if !is_impersonal(before) => before.to_owned(),
        (true, false) => before.to_owned(),
        (false, _) => after.to_owned(),
    }
}

/// Not so for `lab1`, `v2`, `(1)` or a date.
fn may_name_somebody(side: &str) -> bool {
    if side.bytes().all(|byte| byte.is_ascii_digit()) {
        return side.len() >= LEAST_DIGITS_IN_AN_ID;
    }
    for span in word_spans(side) {
        let word = &side[span];
        if word.contains(char::is_alphabetic) && !is_impersonal(word) && !is_remark(word) {
            return true;
        }
    }
    false
}
