//! Quotes that do not pair up, and characters that came with pasting.

use super::{
    broken::{ANY_NAME, Broken, shown},
    complaint::Complaint,
    mistake::{Kind, Mistake},
    statements::Statement,
    tokens::{Class, TRIPLE_QUOTES, Token},
};
use crate::messages::message;

const FALSE_QUOTES: &str = "“”„‘’‚´`«»″′";

pub(super) fn pasted_prompt(broken: &Broken) -> Option<Mistake> {
    if broken.text(0) != ">>" || broken.text(1) != ">" {
        return None;
    }
    broken.mistake(0, Kind::PastedPrompt, message!("syntax-pasted-prompt"))
}

pub(super) fn curly_quotes(broken: &Broken) -> Option<Mistake> {
    // A single backtick is a slip of the finger rather than a quote.
    let backticks = broken.tokens.iter().filter(|it| it.text == "`").count();
    for token in broken.tokens {
        let suspect = match token.class {
            Class::Stray => token.text,
            Class::UnclosedText => token.text.trim_end_matches([')', ':', ' ']),
            _ => continue,
        };
        let written = suspect.chars().next_back()?;
        if FALSE_QUOTES.contains(written) && backticks != 1 {
            let text = message!("syntax-curly-quotes", written);
            return Some(Kind::CurlyQuotes.at(token.line, text));
        }
    }
    None
}

pub(super) fn stray_character(broken: &Broken) -> Option<Mistake> {
    let token = broken.tokens.iter().find(|it| it.class == Class::Stray)?;
    let written = token.text.chars().next()?;
    let text = if let Some(right) = plain_form(written) {
        message!("syntax-write-instead", right, written)
    } else if is_invisible(written) {
        let code = format!("U+{:04X}", u32::from(written));
        message!("syntax-invisible-character", code)
    } else if written == '\\' {
        message!("syntax-stray-backslash")
    } else {
        message!("syntax-stray-character", written)
    };
    Some(Kind::StrayCharacter.at(token.line, text))
}

fn plain_form(sign: char) -> Option<&'static str> {
    Some(match sign {
        '–' | '—' | '−' | '‐' | '‑' => "-",
        '×' | '·' | '∗' => "*",
        '÷' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '²' => "**2",
        '³' => "**3",
        '（' => "(",
        '）' => ")",
        '，' => ",",
        '：' => ":",
        _ => return None,
    })
}

fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(c, '\u{ad}' | '\u{200b}'..='\u{206f}' | '\u{feff}');
    c.is_whitespace() || c.is_control() || (has_no_width && !('‐'..='‧').contains(&c))
}

pub(super) fn unclosed_text(broken: &Broken) -> Option<Mistake> {
    let is_unclosed = |token: &&Token| token.class == Class::UnclosedText;
    let token = broken.tokens.iter().find(is_unclosed)?;
    let inside = token.text.trim_end_matches([')', ' ']);
    let quote = token.quoted().get(..1)?;
    let text = if inside.ends_with(&format!("\\{quote}")) {
        message!("syntax-backslash-in-text")
    } else if quote == "'" && has_apostrophe(broken) {
        message!("syntax-apostrophe")
    } else {
        message!("syntax-unclosed-text")
    };
    Some(Kind::MissingQuote.at(token.line, text))
}

/// Such as `print(Hello world!)` and `input(Name: )`.
pub(super) fn bare_text(broken: &Broken) -> Option<Mistake> {
    let open = broken.open_bracket()?;
    let takes_text = matches!(broken.text(open.checked_sub(1)?), "print" | "input");
    let is_new_word = |position| {
        let is_known = broken.known_names.contains(broken.text(position));
        broken.is(position, Class::Name) && !is_known
    };
    let stops_at_word = is_new_word(broken.at) && is_new_word(broken.at - 1);
    let stops_at_punctuation = matches!(broken.text(broken.at), ":" | "!" | "?");
    let is_prose = is_new_word(open + 1) && (stops_at_word || stops_at_punctuation);
    let is_code = |token: &Token| token.opens() || token.class == Class::Text;
    if !takes_text || !is_prose || broken.tokens[open + 1..].iter().any(is_code) {
        return None;
    }
    broken.mistake(open, Kind::MissingQuote, message!("syntax-bare-text"))
}

/// Such as `"She said "no" to me"` and `"Hello "name"!"`.
pub(super) fn word_between_texts(broken: &Broken) -> Option<Mistake> {
    let at = broken.at;
    let is_between = broken.before()?.class == Class::Text && broken.is(at + 1, Class::Text);
    let is_word = broken.is(at, Class::Name);
    if !is_between || !is_word || !broken.is_mended_by(at..at + 1, &[",", ANY_NAME, ","]) {
        return None;
    }
    let text = message!("syntax-between-texts", written = shown(broken.after()?));
    broken.mistake(at, Kind::MissingOperator, text)
}

/// Such as `'it's'`: a quote with a letter on either side ends the text.
fn has_apostrophe(broken: &Broken) -> bool {
    let (Some(before), Some(after)) = (broken.before(), broken.after()) else {
        return false;
    };
    let inside = before.text.strip_suffix('\'').unwrap_or_default();
    let is_word = matches!(after.class, Class::Name | Class::UnclosedText);
    let goes_on = is_word && after.is_glued && after.text.starts_with(char::is_alphabetic);
    inside.ends_with(char::is_alphabetic) && goes_on
}

/// From a missing `"""` on, code and text have changed places.
pub(super) fn unclosed_long_text(tokens: &[Token], complaint: &Complaint) -> Option<Mistake> {
    let last = tokens.last().filter(|it| it.class == Class::UnclosedText)?;
    let starts_last = |quotes: &&str| last.quoted().starts_with(quotes);
    let quotes = TRIPLE_QUOTES.into_iter().find(starts_last)?;
    let first = tokens.iter().find(|it| it.quoted().starts_with(quotes))?;
    if complaint.line < first.line {
        return None;
    }
    Some(Mistake {
        kind: Kind::MissingQuote,
        line: (first.line == last.line).then_some(last.line),
        text: message!("syntax-unclosed-long-text", quotes),
    })
}

/// Whether an f-string's braces do not pair up. From Python 3.12 on it may then go on past its
/// quote, so our tokens cannot be trusted.
pub(super) fn has_open_brace(statement: Statement) -> bool {
    statement.tokens.iter().any(|token| {
        let prefix = token.text.strip_suffix(token.quoted()).unwrap_or_default();
        let is_f_string = token.class == Class::Text && prefix.contains(['f', 'F']);
        is_f_string && token.text.matches('{').count() != token.text.matches('}').count()
    })
}

pub(super) fn f_string(complaint: &Complaint) -> Option<Mistake> {
    let text = message!("syntax-f-string-brace");
    let is_blamed = complaint.says("f-string");
    is_blamed.then(|| Kind::UnmatchedBracket.at(complaint.line, text))
}
