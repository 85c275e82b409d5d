//! The terminal's colours, and its labelled lines.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Yellow.on_default();

const LABEL_WIDTH: usize = 11;

pub(crate) fn labelled(out: &mut String, label: &str, text: &str) {
    _ = writeln!(out, "  {DIM}{label:<LABEL_WIDTH$}{DIM:#}{text}");
}

/// Several lines, with the label beside the first.
pub(crate) fn labelled_lines(out: &mut String, mut label: &str, lines: &[String]) {
    for line in lines {
        labelled(out, label, line);
        label = "";
    }
}

pub(super) fn dim(text: &str) -> String {
    format!("{DIM}{text}{DIM:#}")
}

/// The text without its styles.
pub(super) fn plain(styled: &str) -> String {
    anstream::adapter::strip_str(styled).to_string()
}
