//! A token that is missing, or one too many.

use super::{
    broken::{ANY_NAME, Broken, shown},
    grammar::{Wanted, is_assignment},
    mistake::{Kind, Mistake},
    tokens::Class,
};
use crate::messages::message;

const COMMON_METHODS: [&str; 24] = [
    "append", "extend", "insert", "remove", "pop", "sort", "reverse", "copy", "count", "index",
    "split", "strip", "join", "lower", "upper", "replace", "format", "find", "keys", "values",
    "items", "get", "add", "clear",
];

pub(super) fn colon(broken: &Broken) -> Option<Mistake> {
    let before = broken.before()?;
    let at = broken.at;
    let is_match = matches!(broken.text(0), "match" | "case") && broken.has_body;
    let lacks_last = broken.is_mended_by_adding(broken.tokens.len(), ":");
    if lacks_last && (is_match || broken.after().is_none()) {
        let text = message!("syntax-colon-at-end");
        return broken.mistake(broken.tokens.len(), Kind::MissingColon, text);
    }
    // With a block below it, the colon belongs at the end and something else is wrong here.
    let is_midway = broken.has_body && broken.open_bracket().is_none();
    if broken.wanted != Wanted::Word(":") || is_midway || !broken.is_mended_by_adding(at, ":") {
        return None;
    }
    let text = message!("syntax-colon-after", before = shown(before));
    Some(Kind::MissingColon.at(before.line, text))
}

/// Such as `if x > 0;`.
pub(super) fn other_sign_for_colon(broken: &Broken) -> Option<Mistake> {
    let last = broken.tokens.len() - 1;
    if !broken.is(last, Class::Symbol) || !broken.is_mended_by_changing(last, ":") {
        return None;
    }
    broken.expected_instead(last, Kind::MissingColon, ":")
}

/// Such as `f(a; b)` and `{"a" = 1}`.
pub(super) fn other_separator(broken: &Broken) -> Option<Mistake> {
    let written = broken.text(broken.at);
    let right = match (broken.text(broken.open_bracket()?), written) {
        (_, ";") => ",",
        ("{", "=") => ":",
        _ => return None,
    };
    if !broken.is_helped_by(broken.at..broken.at + 1, &[right]) {
        return None;
    }
    broken.expected_instead(broken.at, Kind::WrongSign, right)
}

/// `items []` reads as an index that is missing.
pub(super) fn equals_before_list(broken: &Broken) -> Option<Mistake> {
    let [name, open, close] = broken.tokens else {
        return None;
    };
    if name.class != Class::Name || open.text != "[" || close.text != "]" {
        return None;
    }
    let text = message!("syntax-missing-equals", before = shown(name), after = "[]");
    broken.mistake(0, Kind::MissingOperator, text)
}

pub(super) fn doubled(broken: &Broken) -> Option<Mistake> {
    // A doubled `:` or `not` can be read as something else, so the reading may stop later.
    for second in (broken.at.saturating_sub(1).max(1)..=broken.at + 1).rev() {
        let Some(token) = broken.tokens.get(second) else {
            continue;
        };
        let is_doubled = token.text == broken.text(second - 1) && !token.opens() && !token.closes();
        if !is_doubled || !broken.is_mended_by(second..second + 1, &[]) {
            continue;
        }
        let written = shown(token);
        let filler = if token.is_value() { "," } else { ANY_NAME };
        let text = if broken.is_mended_by_adding(second, filler) {
            message!("syntax-doubled-or-gap", written)
        } else {
            message!("syntax-doubled", written)
        };
        return broken.mistake(second, Kind::DoubledWord, text);
    }
    None
}

/// Such as `[x x in items]`.
pub(super) fn comprehension_without_for(broken: &Broken) -> Option<Mistake> {
    let open = broken.open_bracket()?;
    let is_call = open > 0 && broken.tokens[open - 1].ends_value();
    let only_groups = broken.text(open) == "(" && !is_call;
    if only_groups || !broken.is_mended_by_adding(broken.at, "for") {
        return None;
    }
    let before = shown(broken.before()?);
    let text = message!("syntax-missing-word", right = "for", before);
    broken.mistake(broken.at, Kind::MissingKeyword, text)
}

/// A line that has a block's colon, without the keyword.
pub(super) fn first_word(broken: &Broken) -> Option<Mistake> {
    let last = broken.tokens.len() - 1;
    let ends_in_colon = broken.text(last) == ":";
    if ends_in_colon && !broken.has_body && last > 0 {
        if !broken.is_mended_by(last..last + 1, &[]) {
            return None;
        }
        return broken.mistake(last, Kind::StrayCharacter, message!("syntax-stray-colon"));
    }
    let mends = |word: &&str| broken.is_mended_by_adding(0, word);
    if !["if", "for", "def", "else"].iter().any(mends) {
        return None;
    }
    broken.mistake(
        0,
        Kind::MissingKeyword,
        message!("syntax-missing-first-word"),
    )
}

/// The grammar allows only one word or sign here, and it is missing or another is in its place.
pub(super) fn wanted_word(broken: &Broken) -> Option<Mistake> {
    let Wanted::Word(right @ ("in" | "import" | "else" | ":")) = broken.wanted else {
        return None;
    };
    let at = broken.at;
    if broken.before()?.text == "not" && !broken.is(at, Class::Name) {
        return None;
    }
    // `for i item in items` has its `in`.
    if right == "in" && broken.tokens[at..].iter().any(|it| it.text == right) {
        return None;
    }
    if right != ":" && broken.is_mended_by_adding(at, right) {
        let text = message!(
            "syntax-missing-word",
            right,
            before = shown(broken.before()?)
        );
        return broken.mistake(at - 1, Kind::MissingKeyword, text);
    }
    if right == "else" && broken.is_mended_by(at..at, &["else", ANY_NAME]) {
        return broken.mistake(
            at - 1,
            Kind::MissingKeyword,
            message!("syntax-missing-else"),
        );
    }
    let after = broken.after()?;
    let could_be_meant = right != ":" || after.class == Class::Symbol;
    if !could_be_meant || !broken.is_mended_by_changing(at, right) {
        return None;
    }
    let kind = if right == ":" {
        Kind::MissingColon
    } else {
        Kind::MissingKeyword
    };
    broken.expected_instead(at, kind, right)
}

/// An `else` without `if`, or a lambda's colon without `lambda`, in the middle of a line.
pub(super) fn inner_keyword(broken: &Broken) -> Option<Mistake> {
    let at = broken.at;
    let before = broken.before()?;
    if broken.text(at) == ":" && broken.is_mended_by_adding(at - 1, "lambda") {
        let text = message!("syntax-missing-lambda", after = shown(before));
        return broken.mistake(at, Kind::MissingKeyword, text);
    }
    if broken.is_mended_by_adding(at, "if") {
        return broken.mistake(at, Kind::MissingKeyword, message!("syntax-missing-if"));
    }
    None
}

pub(super) fn digit_before_name(broken: &Broken) -> Option<Mistake> {
    for start in broken.at.saturating_sub(1)..=broken.at {
        if let Some([number, name]) = broken.tokens.get(start..start + 2)
            && number.class == Class::Number
            && number.text.ends_with(|c: char| c.is_ascii_digit())
            && name.class == Class::Name
            && name.is_glued
        {
            let text = message!(
                "syntax-digit-before-name",
                number = shown(number),
                name = shown(name)
            );
            return broken.mistake(start, Kind::InvalidName, text);
        }
    }
    None
}

pub(super) fn value(broken: &Broken) -> Option<Mistake> {
    let at = gap_for_value(broken)?;
    let before = at.checked_sub(1).map(|last| shown(&broken.tokens[last]));
    let text = match (before, broken.tokens.get(at).map(shown)) {
        (Some(before), Some(after)) => message!("syntax-value-between", before, after),
        (Some(before), None) => message!("syntax-value-after", before),
        (None, after) => message!("syntax-value-before", after = after?),
    };
    broken.mistake(at, Kind::MissingValue, text)
}

fn gap_for_value(broken: &Broken) -> Option<usize> {
    // Python would take what follows a second colon for a type.
    if broken.after().is_none() && broken.before()?.text == ":" {
        return None;
    }
    let lacks_value = matches!(broken.wanted, Wanted::Value | Wanted::Name);
    let follows_comma = broken.before().is_some_and(|before| before.text == ",");
    if (lacks_value || follows_comma) && broken.is_mended_by_adding(broken.at, ANY_NAME) {
        // `not in` is one operator.
        let follows_not = broken.before().is_some_and(|before| before.text == "not");
        let splits_operator = follows_not && broken.text(broken.at) == "in";
        return Some(broken.at - usize::from(splits_operator));
    }
    // `[0] = 1` and `[1:]` are indexes without their list.
    let is_target = matches!(broken.wanted, Wanted::Target(_));
    let is_slice = broken.text(broken.at) == ":" && !broken.before()?.text.ends_with(['"', '\'']);
    if !is_target && !is_slice {
        return None;
    }
    let starts_index = |position: usize| {
        let follows_value = position > 0 && broken.tokens[position - 1].ends_value();
        broken.text(position) == "[" && !follows_value
    };
    (0..broken.at).find(|&it| starts_index(it) && broken.is_mended_by_adding(it, ANY_NAME))
}

/// Two values with nothing between them.
pub(super) fn between_values(broken: &Broken) -> Option<Mistake> {
    let (last, next) = (broken.before()?, broken.after()?);
    let at = broken.at;
    let mends = |sign| broken.is_mended_by_adding(at, sign);
    if !last.ends_value() || !(mends(",") || mends("+") || joins_names(broken)) {
        return None;
    }
    let (before, after) = (shown(last), shown(next));
    let bracket = broken.open_bracket().map(|open| broken.text(open));
    let is_method = COMMON_METHODS.contains(&next.text) && broken.text(at + 1) == "(";
    let is_condition = matches!(broken.text(0), "if" | "elif" | "while");
    let text = if is_method && mends(".") {
        message!("syntax-missing-dot", before, after)
    } else if bracket.is_none() && joins_names(broken) {
        let text = message!("syntax-two-names", before, after);
        return Some(Kind::InvalidName.at(last.line, text));
    } else if matches!(bracket, Some("[" | "{")) && mends(":") {
        message!("syntax-missing-comma-or-colon", before, after)
    } else if bracket.is_none() && is_condition && !mends(",") {
        message!("syntax-missing-comparison", before, after)
    } else if bracket.is_none() && !assigns(broken) && mends("=") {
        message!("syntax-missing-equals", before, after)
    } else {
        message!("syntax-missing-comma", before, after)
    };
    Some(Kind::MissingOperator.at(last.line, text))
}

/// An `=` inside brackets only names an argument.
fn assigns(broken: &Broken) -> bool {
    let mut depth: usize = 0;
    for token in broken.tokens {
        if token.opens() {
            depth += 1;
        } else if token.closes() {
            depth = depth.saturating_sub(1);
        } else if depth == 0 && is_assignment(token.text) {
            return true;
        }
    }
    false
}

/// Such as `my age = 15` and `def my function():`.
fn joins_names(broken: &Broken) -> bool {
    let at = broken.at;
    let is_new_name = match at {
        1 => is_assignment(broken.text(2)),
        2 => matches!(broken.text(0), "def" | "class"),
        _ => false,
    };
    let are_names = is_new_name && broken.is(at - 1, Class::Name) && broken.is(at, Class::Name);
    are_names && broken.is_mended_by(at..at + 1, &[])
}

pub(super) fn two_statements(broken: &Broken) -> Option<Mistake> {
    let after = shown(broken.after()?);
    if !broken.before()?.ends_value() || !broken.is_mended_by_adding(broken.at, ";") {
        return None;
    }
    let text = message!("syntax-two-statements", after);
    broken.mistake(broken.at, Kind::MissingOperator, text)
}
