//! The part of a line that is shown, and how its characters are drawn.

use std::ops::Range;

use super::{Row, Side, Span};
use crate::{compare::NumberedLine, text::inert_char};

const WIDTH: usize = 60;
/// A window that starts with its line shows at least this much from the difference on.
const LEAST_AFTER: usize = 5;
const VISIBLE_SPACE: &str = "␣";

/// At most `WIDTH` characters of a line. Every position counts characters.
pub(super) struct Window {
    pub(super) chars: Vec<char>,
    pub(super) line_length: usize,
    line_number: usize,
    start: usize,
    marks: Vec<Range<usize>>,
}

impl Window {
    pub(super) fn around(line: NumberedLine, centre: usize) -> Self {
        let fits_from_the_start = centre + LEAST_AFTER < WIDTH;
        let start = if fits_from_the_start {
            0
        } else {
            centre - WIDTH / 2
        };
        Self {
            chars: line.text.chars().skip(start).take(WIDTH).collect(),
            line_length: line.text.chars().count(),
            line_number: line.number,
            start,
            marks: Vec::new(),
        }
    }

    pub(super) fn mark(&mut self, positions: Range<usize>) {
        self.marks.push(positions);
    }

    pub(super) fn row(&self, side: Side) -> Row {
        let mut spans: Vec<Span> = Vec::new();
        for at in 0..self.chars.len() {
            let differs = self.is_marked(at);
            let text = self.drawn(at, side);
            match spans.last_mut() {
                Some(span) if span.differs == differs => span.text.push_str(&text),
                _ => spans.push(Span { text, differs }),
            }
        }
        Row {
            side,
            line: self.line_number,
            spans,
            cut_before: self.start,
            cut_after: self.cut_after(),
        }
    }

    /// White space is spelled out where the reader would otherwise miss it.
    fn drawn(&self, at: usize, side: Side) -> String {
        let c = self.chars[at];
        if c == ' ' {
            let ends_a_changed_line = side != Side::Both && self.is_trailing_space(at);
            if ends_a_changed_line || self.is_marked_alone(at) {
                return VISIBLE_SPACE.into();
            }
        } else if c != '\t' && c.is_whitespace() && self.is_marked(at) {
            return c.escape_unicode().to_string();
        }
        inert_char(c)
    }

    fn cut_after(&self) -> usize {
        self.line_length - self.start - self.chars.len()
    }

    fn is_marked(&self, at: usize) -> bool {
        self.marks.iter().any(|mark| mark.contains(&at))
    }

    fn is_trailing_space(&self, at: usize) -> bool {
        self.cut_after() == 0 && self.chars[at..].iter().all(|&c| c == ' ')
    }

    /// Marked, with no marked ink beside it that would show the reader where it is.
    fn is_marked_alone(&self, at: usize) -> bool {
        let follows_ink = at > 0 && self.is_marked_ink(at - 1);
        self.is_marked(at) && !follows_ink && !self.is_marked_ink(at + 1)
    }

    fn is_marked_ink(&self, at: usize) -> bool {
        self.is_marked(at) && self.chars.get(at).is_some_and(|&c| c != ' ')
    }
}
