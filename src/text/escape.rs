//! Makes strangers' text harmless and short enough to show.

use unicode_width::UnicodeWidthStr;

/// Characters that command a terminal, reorder text, are illegal in XML or cannot be seen.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' // soft hyphen
            | '\u{61c}' // Arabic letter mark
            | '\u{200b}'..='\u{200f}' // zero-width characters and marks of direction
            | '\u{2028}'..='\u{202e}' // line separators and overrides of direction
            | '\u{2060}'..='\u{2069}' // invisible operators and isolates of direction
            | '\u{feff}' // byte order mark
            | '\u{fffe}' | '\u{ffff}' // not characters
        )
}

/// The character itself, or an escape if it is unsafe.
pub(crate) fn inert_char(c: char) -> String {
    match c {
        '\t' => "\\t".into(),
        '\r' => "\\r".into(),
        '\n' => "\\n".into(),
        _ if !is_unsafe(c) => c.into(),
        _ if c.is_ascii() => format!("\\x{:02x}", u32::from(c)),
        _ => format!("\\u{{{:x}}}", u32::from(c)),
    }
}

/// One line, with every unsafe character spelled out.
pub(crate) fn inert(text: &str) -> String {
    if text.contains(is_unsafe) {
        text.chars().map(inert_char).collect()
    } else {
        text.to_owned()
    }
}

/// Like [`inert`], keeping the lines and their indentation.
pub(crate) fn inert_lines(text: &str) -> String {
    text.lines()
        .map(|line| inert(&line.replace('\t', "    ")))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A word for a command that people copy. Double quotes go first, since every shell knows them.
pub(crate) fn shell_word(word: &str) -> String {
    let needs_no_quotes = |c: char| c.is_alphanumeric() || "-_./:".contains(c);
    if !word.is_empty() && word.chars().all(needs_no_quotes) {
        word.to_owned()
    } else if !word.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// In columns of a terminal.
pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// The first `most` characters, and an ellipsis if there were more.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The start of a text, at most `bytes` long.
pub(crate) fn excerpt(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_a_quoted_word_as_it_was() {
        for word in ["ada", "", "Zoë O'Neil", "$(id) `x` \\ \"it's\"!", "a;b #2"] {
            assert_eq!(shlex::split(&shell_word(word)).unwrap(), [word]);
        }
        assert_eq!(shell_word("$HOME"), "'$HOME'");
    }

    #[test]
    fn commands_are_spelled_out() {
        assert_eq!(
            inert("a\0\x1b[2J\u{9b}\u{202e}é"),
            "a\\x00\\x1b[2J\\u{9b}\\u{202e}é"
        );
        assert_eq!(inert_lines("\ta\r\nb\x07"), "    a\nb\\x07");
    }
}
