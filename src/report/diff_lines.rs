//! A diff for a terminal, with carets under what differs.

use std::fmt::Write;

use anstyle::Style;

use super::style::{BAD, DIM, GOOD, dim, labelled};
use crate::{
    compare::diff::{Diff, Row, Side},
    messages::{Lang, say},
    text::width,
};

/// What the two sides of a diff are called.
pub(crate) struct Labels<'a> {
    pub(crate) expected: &'a str,
    pub(crate) output: &'a str,
}

pub(crate) fn write(out: &mut String, diff: &Diff, labels: &Labels, lang: Lang) {
    let nothing = dim(&lang.say("text-nothing"));
    if diff.expected_lines == 0 {
        labelled(out, labels.expected, &nothing);
    }
    write_rows(out, diff, labels, lang);
    if diff.output_lines == 0 {
        labelled(out, labels.output, &nothing);
    }
    if diff.has_cut_rows() {
        labelled(out, "", &dim(&lang.say("diff-cut")));
    }
    if diff.continues {
        let note = say!(
            lang,
            "diff-continues",
            wanted = diff.expected_lines,
            got = diff.output_lines
        );
        labelled(out, "", &dim(&note));
    }
}

fn write_rows(out: &mut String, diff: &Diff, labels: &Labels, lang: Lang) {
    let is_numbered = diff.expected_lines.max(diff.output_lines) > 1;
    let highest_number = diff.rows.iter().map(|row| row.line).max().unwrap_or(0);
    let digits = highest_number.to_string().len();
    let both = lang.say("label-both");
    for (index, row) in diff.rows.iter().enumerate() {
        let (label, style) = match row.side {
            Side::Both => (both.as_str(), DIM),
            Side::Expected => (labels.expected, GOOD),
            Side::Output => (labels.output, BAD),
        };
        let number = if is_numbered {
            format!("{:>digits$} │ ", row.line)
        } else {
            String::new()
        };
        labelled(out, label, &(dim(&number) + &styled_text(row, style)));
        if needs_carets(row, diff.rows.get(index + 1)) {
            let indent = " ".repeat(width(&number));
            labelled(out, "", &format!("{indent}{style}{}{style:#}", carets(row)));
        }
    }
}

/// One line of carets is enough for a pair, unless only the expected line has marks.
fn needs_carets(row: &Row, next: Option<&Row>) -> bool {
    let output_has_them = next.is_some_and(|next| next.side == Side::Output && is_marked(next));
    is_marked(row) && !(row.side == Side::Expected && output_has_them)
}

fn is_marked(row: &Row) -> bool {
    row.spans.iter().any(|span| span.differs)
}

fn left_out_before(row: &Row) -> String {
    match row.cut_before {
        0 => String::new(),
        count => format!("«+{count}» "),
    }
}

fn styled_text(row: &Row, marked: Style) -> String {
    let mut text = dim(&left_out_before(row));
    for span in &row.spans {
        let style = if span.differs { marked } else { Style::new() };
        _ = write!(text, "{style}{}{style:#}", span.text);
    }
    if row.cut_after > 0 {
        text += &dim(&format!(" «+{}»", row.cut_after));
    }
    text
}

fn carets(row: &Row) -> String {
    let mut carets = " ".repeat(width(&left_out_before(row)));
    for span in &row.spans {
        if span.differs {
            carets += &"^".repeat(width(&span.text).max(1));
        } else {
            carets += &" ".repeat(width(&span.text));
        }
    }
    carets.trim_end().to_owned()
}
