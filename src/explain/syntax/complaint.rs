//! What Python itself said about a syntax error.

const ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

/// The last entry of a traceback that ends in a syntax error.
pub(super) struct Complaint<'a> {
    pub(super) path: &'a str,
    pub(super) line: usize,
    /// Such as `SyntaxError: invalid syntax`.
    words: &'a str,
}

impl<'a> Complaint<'a> {
    pub(super) fn read(traceback: &'a str) -> Option<Self> {
        let mut lines = traceback.trim_end().lines().rev();
        let words = lines.next()?;
        if !ERRORS.contains(&words.split_once(": ")?.0) {
            return None;
        }
        let place = lines.find_map(|line| line.strip_prefix("  File \""))?;
        let (path, line) = place.rsplit_once("\", line ")?;
        // An error that the program raises itself has `, in NAME` after the number.
        let line = line.parse().ok()?;
        Some(Self { path, line, words })
    }

    pub(super) fn says(&self, phrase: &str) -> bool {
        self.words.contains(phrase)
    }

    /// The first thing that Python put in quotes.
    pub(super) fn quoted(&self) -> Option<&'a str> {
        self.words.split('\'').nth(1)
    }
}
