//! Looks for entry points and imports in source code of any language, without parsing it.

use std::path::Path;

const IMPORT_WORDS: [&str; 3] = ["import", "require", "source"];

/// Whether `entry`, such as `main(`, starts a word outside C-style comments.
pub(super) fn has_entry(text: &str, entry: &str) -> bool {
    let code = with_plain_spacing(&without_comments(text));
    code.match_indices(entry)
        .any(|(start, _)| !code[..start].ends_with(is_word_character))
}

/// Each comment becomes a space, as does any other slash.
fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('/') {
        code.push_str(before);
        code.push(' ');
        rest = match after.chars().next() {
            Some('/') => skip_past("\n", after),
            Some('*') => skip_past("*/", after),
            _ => after,
        };
    }
    code + rest
}

/// Skips nothing if `end` never comes.
fn skip_past<'a>(end: &str, text: &'a str) -> &'a str {
    match text.split_once(end) {
        Some((_, rest)) => rest,
        None => text,
    }
}

/// One space between words, and none before a bracket.
fn with_plain_spacing(code: &str) -> String {
    let words: Vec<_> = code.split_whitespace().collect();
    words.join(" ").replace(" (", "(")
}

/// Whether `text` has `#include "name"`.
pub(super) fn includes(text: &str, name: &str) -> bool {
    let mut included = text.lines().filter_map(included_path);
    included.any(|path| Path::new(name).ends_with(path))
}

/// The path in an `#include "..."`, without any `../` in front.
fn included_path(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix("#include")?;
    let quoted = rest.split('"').nth(1)?;
    Some(quoted.trim_start_matches(['.', '/']))
}

/// Whether this line may load another file, in Python, JavaScript or the shell.
pub(crate) fn is_import(line: &str) -> bool {
    IMPORT_WORDS.iter().any(|word| has_word(line, word)) || line.starts_with(". ")
}

pub(super) fn imports(text: &str, module: &str) -> bool {
    let mut lines = text.lines().map(before_comment);
    lines.any(|line| is_import(line) && names_module(line, module))
}

fn before_comment(mut line: &str) -> &str {
    for opening in ["#", "//"] {
        if let Some((code, _)) = line.split_once(opening) {
            line = code;
        }
    }
    line
}

fn names_module(line: &str, module: &str) -> bool {
    // A name with a hyphen is never one word.
    if module.contains('-') {
        return line.contains(module);
    }
    has_word(line, module)
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    let mut words = text.split(|c| !is_word_character(c));
    words.any(|found| found == word)
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
