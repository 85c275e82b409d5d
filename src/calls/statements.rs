//! Splits a case's input into statements, as Python's prompt would.

/// These go on with the statement before them, though they are not indented.
const CONTINUING_WORDS: [&str; 4] = ["else", "elif", "except", "finally"];

/// Without comment lines and blank lines, and without the prompts of a pasted session.
pub(crate) fn statements(input: &str) -> Vec<String> {
    let mut statements: Vec<String> = Vec::new();
    let mut open = Open::default();
    let mut follows_decorator = false;
    let has_prompts = input.trim_start().starts_with(">>>");
    for line in input.lines() {
        let line = if has_prompts {
            without_prompt(line)
        } else {
            line
        };
        let is_inside = open.is_any();
        if !is_inside && (line.trim().is_empty() || line.trim_start().starts_with('#')) {
            continue;
        }
        open.read(line);
        let line = if open.quote.is_some() {
            line
        } else {
            line.trim_end()
        };
        match statements.last_mut() {
            Some(last) if is_inside || follows_decorator || continues(line, last) => {
                last.push('\n');
                last.push_str(line);
            }
            _ => statements.push(line.trim_start().to_owned()),
        }
        if !is_inside {
            follows_decorator = line.starts_with('@');
        }
    }
    statements
}

pub(super) fn without_prompt(line: &str) -> &str {
    let mut prompts = [">>> ", "... ", ">>>"].into_iter();
    let after_prompt = prompts.find_map(|prompt| line.strip_prefix(prompt));
    after_prompt.unwrap_or(if line == "..." { "" } else { line })
}

/// A stray space in front of a call does not make it a part of the call before.
fn continues(line: &str, statement: &str) -> bool {
    let first_word = line
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .next();
    let is_a_block = || statement.lines().any(|line| line.contains(':'));
    let goes_on = line.starts_with([' ', '\t'])
        || first_word.is_some_and(|it| CONTINUING_WORDS.contains(&it));
    goes_on && is_a_block()
}

/// What the lines so far have opened and not closed.
#[derive(Default)]
struct Open {
    brackets: usize,
    quote: Option<&'static str>,
    ends_in_backslash: bool,
}

impl Open {
    fn is_any(&self) -> bool {
        self.brackets > 0 || self.quote.is_some() || self.ends_in_backslash
    }

    fn read(&mut self, line: &str) {
        const QUOTES: [&str; 4] = ["'''", "\"\"\"", "'", "\""];
        let mut rest = line;
        self.ends_in_backslash = false;
        while let Some(c) = rest.chars().next() {
            let mut length = c.len_utf8();
            if c == '\\' {
                self.ends_in_backslash = rest.len() == 1;
                length += rest[1..].chars().next().map_or(0, char::len_utf8);
            } else if let Some(quote) = self.quote {
                if rest.starts_with(quote) {
                    self.quote = None;
                    length = quote.len();
                }
            } else if let Some(quote) = QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
                self.quote = Some(quote);
                length = quote.len();
            } else if c == '#' {
                break;
            } else if "([{".contains(c) {
                self.brackets += 1;
            } else if ")]}".contains(c) {
                self.brackets = self.brackets.saturating_sub(1);
            }
            rest = &rest[length..];
        }
        // Only three quotes reach the next line.
        if !self.ends_in_backslash {
            self.quote.take_if(|quote| quote.len() == 1);
        }
    }
}
