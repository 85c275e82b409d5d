//! Reads just enough of a Python statement to tell its names from its strings and comments.

/// A statement that starts with one of these has no value.
const STATEMENT_WORDS: [&str; 16] = [
    "import", "from", "def", "class", "for", "while", "if", "with", "try", "del", "assert", "pass",
    "raise", "global", "async", "@",
];
const COMPARISONS: [&str; 5] = ["==", "!=", "<=", ">=", ":="];
/// These end in what looks like a comparison.
const SHIFTS: [&str; 2] = ["<<=", ">>="];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name, a keyword or digits.
    Word,
    Text,
    Comment,
    Space,
    Sign,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// How many brackets are open around it.
    pub(super) depth: usize,
}

/// Joined, the tokens are the code again.
pub(super) fn tokens(code: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = code;
    let mut depth: usize = 0;
    while let Some(first) = rest.chars().next() {
        let kind = kind_starting_with(first);
        let length = match kind {
            Kind::Word => rest.find(|next| !is_in_word(next)).unwrap_or(rest.len()),
            Kind::Text => string_length(rest),
            Kind::Comment => rest.find('\n').unwrap_or(rest.len()),
            Kind::Space | Kind::Sign => sign_length(rest).unwrap_or(first.len_utf8()),
        };
        let (text, after) = rest.split_at(length);
        if matches!(text, ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        tokens.push(Token { kind, text, depth });
        if matches!(text, "(" | "[" | "{") {
            depth += 1;
        }
        rest = after;
    }
    tokens
}

fn kind_starting_with(first: char) -> Kind {
    match first {
        '\'' | '"' => Kind::Text,
        '#' => Kind::Comment,
        _ if is_in_word(first) => Kind::Word,
        _ if first.is_whitespace() => Kind::Space,
        _ => Kind::Sign,
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_name(text: &str) -> bool {
    text.chars().all(is_in_word) && text.starts_with(|first: char| !first.is_numeric())
}

/// Of a sign with several characters.
fn sign_length(code: &str) -> Option<usize> {
    let mut signs = SHIFTS.iter().chain(&COMPARISONS);
    Some(signs.find(|sign| code.starts_with(**sign))?.len())
}

/// With its quotes. A string that is never closed takes all the rest.
fn string_length(code: &str) -> usize {
    let is_triple = code.starts_with("'''") || code.starts_with("\"\"\"");
    let quote = &code[..if is_triple { 3 } else { 1 }];
    let mut characters = code.char_indices().skip(quote.len());
    while let Some((place, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if code[place..].starts_with(quote) {
            return place + quote.len();
        }
    }
    code.len()
}

/// The tokens without white space and comments.
pub(super) fn significant(code: &str) -> Vec<Token<'_>> {
    let mut all = tokens(code);
    all.retain(|token| !matches!(token.kind, Kind::Space | Kind::Comment));
    all
}

pub(super) fn without_comments(code: &str) -> String {
    let mut kept = String::new();
    for token in tokens(code) {
        if token.kind != Kind::Comment {
            kept += token.text;
        }
    }
    kept.trim().to_owned()
}

pub(super) fn first_word(code: &str) -> &str {
    significant(code).first().map_or("", |token| token.text)
}

pub(super) fn is_import(code: &str) -> bool {
    matches!(first_word(code), "import" | "from") && !code.contains(';')
}

/// So that `a, b` stays one argument.
pub(super) fn enclosed(expression: &str) -> String {
    let tokens = tokens(expression);
    if tokens
        .iter()
        .any(|sign| sign.text == "," && sign.depth == 0)
    {
        format!("({expression})")
    } else {
        expression.to_owned()
    }
}

/// Whether the statement has a value.
pub(super) fn is_expression(code: &str) -> bool {
    let tokens = significant(code);
    let is_several = tokens.iter().any(|token| token.text == ";");
    let assigns = tokens.iter().any(is_assignment_sign);
    !STATEMENT_WORDS.contains(&first_word(code)) && !is_several && !assigns
}

fn is_assignment_sign(token: &Token) -> bool {
    token.depth == 0 && (token.text == "=" || SHIFTS.contains(&token.text))
}

/// The names that a statement gives a value, and those whose value it needs.
#[derive(Default)]
pub(super) struct NameUse<'a> {
    pub(super) binds: Vec<&'a str>,
    pub(super) reads: Vec<&'a str>,
}

impl<'a> NameUse<'a> {
    /// Where it is unclear, a name is in both lists.
    pub(super) fn of(code: &'a str) -> Self {
        let tokens = significant(code);
        let mut names = Self::default();
        if is_expression(code) {
            names.reads = free_names(&tokens);
            return names;
        }
        match tokens.as_slice() {
            [keyword, name, body @ ..] if matches!(keyword.text, "def" | "class") => {
                names.binds.push(name.text);
                names.reads = free_names(body);
            }
            [name, sign, value @ ..] if sign.text == "=" && is_one_value(value) => {
                names.binds.push(name.text);
                names.reads = free_names(value);
            }
            all => {
                names.binds = free_names(all);
                names.reads = free_names(all);
            }
        }
        names
    }
}

fn is_one_value(tokens: &[Token]) -> bool {
    !tokens.iter().any(is_assignment_sign)
}

/// The names that do not follow a dot, and all words in formatted strings.
fn free_names<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut previous = "";
    for token in tokens {
        if is_name(token.text) && previous != "." {
            names.push(token.text);
        } else if token.kind == Kind::Text && previous.eq_ignore_ascii_case("f") {
            names.extend(token.text.split(|sign| !is_in_word(sign)));
        }
        previous = token.text;
    }
    names
}

/// What stands between the quotes of each string.
pub(super) fn strings(code: &str) -> Vec<&str> {
    let mut strings = Vec::new();
    for token in tokens(code) {
        if token.kind == Kind::Text {
            strings.push(token.text.trim_matches(['\'', '"']));
        }
    }
    strings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_statement_with_a_value_is_an_expression() {
        for code in ["f(a=1)", "a == b", "'a = 1'", "a <= b # c = 1", "iffy"] {
            assert!(is_expression(code), "{code}");
        }
        for code in ["a = 1", "a.b += 1", "a >>= 1", "if a: b", "f(); g()"] {
            assert!(!is_expression(code), "{code}");
        }
    }

    #[test]
    fn names_in_strings_and_after_dots_are_not_read() {
        let names = NameUse::of(r#"a = b.c('d\'', """e"g""") # h"#);
        assert_eq!((names.binds, names.reads), (vec!["a"], vec!["b"]));
        assert!(NameUse::of("f'{total}'").reads.contains(&"total"));
    }
}
