//! Keywords that are misspelt or misused.

use super::{
    broken::{ANY_NAME, Broken, shown},
    grammar::{Wanted, is_assignment},
    mistake::{Kind, Mistake},
    tokens::{Class, KEYWORDS, Token},
};
use crate::messages::message;

/// Names that Python knows, and that are one letter from a keyword.
const LOOK_ALIKES: [&str; 8] = ["int", "min", "bin", "ord", "any", "abs", "id", "os"];

pub(super) fn misspelt(broken: &Broken) -> Option<Mistake> {
    let is_unknown = |token: &Token| {
        let is_known = broken.known_names.contains(token.text) || LOOK_ALIKES.contains(&token.text);
        let uses = broken.tokens.iter().filter(|it| it.text == token.text);
        let is_capitalised = KEYWORDS.contains(&token.text.to_lowercase().as_str());
        token.class == Class::Name && !is_known && (is_capitalised || uses.count() == 1)
    };
    nearest_keyword(broken, is_unknown)
}

/// Such as `i` for `if`, or `or` for `for`. It is tried only when nothing else explains more.
pub(super) fn misspelt_as_known_word(broken: &Broken) -> Option<Mistake> {
    nearest_keyword(broken, |it| {
        matches!(it.class, Class::Name | Class::Keyword)
    })
}

fn nearest_keyword(broken: &Broken, is_suspect: impl Fn(&Token) -> bool) -> Option<Mistake> {
    // A misspelt keyword reads as a name, so the reading may stop only at the token after it.
    for position in [0, broken.at, broken.at.saturating_sub(1)] {
        let Some(token) = broken.tokens.get(position).filter(|it| is_suspect(it)) else {
            continue;
        };
        let small = token.text.to_lowercase();
        let written = shown(token);
        let range = position..position + 1;
        let is_capitalised = small != token.text && KEYWORDS.contains(&small.as_str());
        if is_capitalised && broken.at <= position + 2 && broken.is_helped_by(range, &[&small]) {
            let text = message!("syntax-capital-keyword", right = small, written);
            return broken.mistake(position, Kind::MisspeltKeyword, text);
        }
        // `ef` is nearer to `def`, which has all its letters, than to `if`.
        let mut keywords = KEYWORDS;
        keywords.sort_by_key(|keyword| small.matches(|c| !keyword.contains(c)).count());
        for right in keywords {
            if is_near(&small, right) && broken.is_mended_by_changing(position, right) {
                let text = message!("syntax-misspelt-keyword", right, written);
                return broken.mistake(position, Kind::MisspeltKeyword, text);
            }
        }
    }
    None
}

fn is_near(word: &str, keyword: &str) -> bool {
    const LONG_KEYWORD: usize = 6;
    let slips = if keyword.len() >= LONG_KEYWORD { 2 } else { 1 };
    word.len().abs_diff(keyword.len()) <= slips && strsim::osa_distance(word, keyword) <= slips
}

pub(super) fn used_as_name(broken: &Broken) -> Option<Mistake> {
    for position in broken.at.saturating_sub(1)..=broken.at {
        let next = broken.text(position + 1);
        let is_wanted = position == broken.at && broken.wanted == Wanted::Name;
        // In `for in (1, 2)` or `a. or b`, the name is simply missing.
        let is_in_place = !broken.is_mended_by_adding(position, ANY_NAME);
        let names_something = is_assignment(next) || (is_wanted && is_in_place);
        if broken.is(position, Class::Keyword)
            && names_something
            && broken.is_mended_by_changing(position, ANY_NAME)
        {
            let text = message!("syntax-keyword-as-name", written = broken.text(position));
            return broken.mistake(position, Kind::InvalidName, text);
        }
    }
    None
}

pub(super) fn condition_after_else(broken: &Broken) -> Option<Mistake> {
    if broken.text(0) != "else" || !broken.is_mended_by_changing(0, "elif") {
        return None;
    }
    broken.mistake(
        0,
        Kind::ConditionAfterElse,
        message!("syntax-condition-after-else"),
    )
}

pub(super) fn elif_without_condition(broken: &Broken) -> Option<Mistake> {
    if broken.text(0) != "elif" || broken.text(1) != ":" {
        return None;
    }
    broken.mistake(
        0,
        Kind::MissingValue,
        message!("syntax-elif-without-condition"),
    )
}
