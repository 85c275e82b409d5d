//! An error message whose carets stay under what they point at, however its lines are wrapped.

use askama::{Template, filters::HtmlSafe};

#[derive(Template)]
#[template(path = "traceback.html", config = "src/present/askama.toml")]
pub(crate) struct Traceback<'a> {
    lines: Vec<Line<'a>>,
}

impl HtmlSafe for Traceback<'_> {}

/// With its line end.
struct Line<'a> {
    text: &'a str,
    /// The next line, if that points into this one.
    carets: Option<&'a str>,
}

impl<'a> Traceback<'a> {
    pub(crate) fn new(message: &'a str) -> Self {
        let mut lines = Vec::new();
        let mut texts = message.split_inclusive('\n').peekable();
        while let Some(text) = texts.next() {
            let carets = texts.next_if(|next| is_of_carets(next));
            lines.push(Line { text, carets });
        }
        Self { lines }
    }
}

/// As Python, Java and Node write it, or after the bar in the margin of a C compiler.
fn is_of_carets(line: &str) -> bool {
    line.contains('^') && line.chars().all(|c| "^~| \t\n".contains(c))
}
