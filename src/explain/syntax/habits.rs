//! What is right in mathematics or in another language, but not in Python.

use super::{
    broken::{Broken, shown},
    grammar::{Shape, Wanted},
    mistake::{Kind, Mistake},
    tokens::Class,
};
use crate::messages::message;

const DECLARING_WORDS: [&str; 12] = [
    "var", "let", "const", "int", "float", "double", "str", "string", "String", "bool", "boolean",
    "char",
];

const FUNCTIONS: [&str; 7] = ["input", "int", "float", "len", "range", "abs", "round"];

pub(super) fn comment(broken: &Broken) -> Option<Mistake> {
    let starts_comment = matches!((broken.text(0), broken.text(1)), ("//", _) | ("/", "*"));
    if !starts_comment {
        return None;
    }
    broken.mistake(0, Kind::OtherLanguage, message!("syntax-comment"))
}

pub(super) fn braces(broken: &Broken) -> Option<Mistake> {
    if broken.wanted != Wanted::Word(":") || broken.text(broken.at) != "{" {
        return None;
    }
    let next = broken.tokens.get(broken.at + 1);
    if next.is_some_and(|next| next.indent.is_none()) {
        return None;
    }
    broken.mistake(broken.at, Kind::OtherLanguage, message!("syntax-braces"))
}

/// Such as `for (i = 0; i < 9; i++)` and `for i = 1 to 9`.
pub(super) fn counting_loop(broken: &Broken) -> Option<Mistake> {
    let count = |text| broken.tokens.iter().filter(|it| it.text == text).count();
    let has_steps = count(";") == 2 || count("to") == 1 || has_dotted_range(broken);
    if broken.text(0) != "for" || !has_steps {
        return None;
    }
    broken.mistake(0, Kind::OtherLanguage, message!("syntax-counting-loop"))
}

/// `1..9` reads as the numbers `1.` and `.9`.
fn has_dotted_range(broken: &Broken) -> bool {
    let follows_dot = broken.before().is_some_and(|it| it.text.ends_with('.'));
    follows_dot && broken.text(broken.at).starts_with('.')
}

/// Two signs that were meant as one operator, or `!` for `not`.
pub(super) fn operator(broken: &Broken) -> Option<Mistake> {
    for start in broken.at.saturating_sub(1)..=broken.at {
        let Some([first, second]) = broken.tokens.get(start..start + 2) else {
            continue;
        };
        let joined = [first.text, second.text].concat();
        let (kind, right) = match joined.as_str() {
            "isin" if first.text == "is" => (Kind::WrongSign, "in"),
            "&&" => (Kind::OtherLanguage, "and"),
            "||" => (Kind::OtherLanguage, "or"),
            "===" if second.is_glued => (Kind::OtherLanguage, "=="),
            "!==" | "<>" if second.is_glued => (Kind::OtherLanguage, "!="),
            "=<" if second.is_glued => (Kind::WrongSign, "<="),
            "=>" if second.is_glued => (Kind::WrongSign, ">="),
            "=!" if second.is_glued => (Kind::WrongSign, "!="),
            "==" if !is_in_condition(broken) => continue,
            "==" | "!=" | "<=" | ">=" | "+=" | "-=" | "*=" | "/=" => (Kind::WrongSign, &*joined),
            _ => continue,
        };
        if broken.is_helped_by(start..start + 2, &[right]) && !is_arrow_function(broken, start) {
            let space = if second.is_glued { "" } else { " " };
            let written = [first.text, space, second.text].concat();
            return broken.mistake(
                start,
                kind,
                message!("syntax-write-instead", right, written),
            );
        }
    }
    let at = broken.at;
    if broken.text(at) == "!" && broken.is_helped_by(at..at + 1, &["not"]) {
        let text = message!("syntax-write-instead", right = "not", written = "!");
        return broken.mistake(at, Kind::OtherLanguage, text);
    }
    None
}

fn is_arrow_function(broken: &Broken, start: usize) -> bool {
    broken.text(start) == "=" && broken.text(start + 1) == ">" && !is_in_condition(broken)
}

fn is_in_condition(broken: &Broken) -> bool {
    const ASKING: [&str; 7] = ["if", "elif", "while", "return", "assert", "and", "or"];
    let read = &broken.tokens[..broken.at];
    read.iter().any(|token| ASKING.contains(&token.text))
}

pub(super) fn increment(broken: &Broken) -> Option<Mistake> {
    let start = broken.at.checked_sub(2)?;
    let sign = broken.text(start);
    let is_doubled = matches!(sign, "+" | "-") && broken.text(start + 1) == sign;
    if !is_doubled || !broken.is_mended_by(start..broken.at, &["+=", "1"]) {
        return None;
    }
    broken.mistake(
        start,
        Kind::OtherLanguage,
        message!("syntax-increment", sign),
    )
}

pub(super) fn else_if(broken: &Broken) -> Option<Mistake> {
    let written = match (broken.text(0), broken.text(1)) {
        ("else", "if") => "else if",
        (word @ ("elseif" | "elsif"), _) => word,
        _ => return None,
    };
    let text = message!("syntax-write-instead", right = "elif", written);
    broken.mistake(0, Kind::OtherLanguage, text)
}

pub(super) fn call_without_brackets(broken: &Broken) -> Option<Mistake> {
    let (name, after) = (broken.before()?.text.to_lowercase(), broken.after()?);
    // At the start of a line, `len 3` may as well lack its `=`.
    let is_function = name == "print" || (broken.at > 1 && FUNCTIONS.contains(&name.as_str()));
    if !is_function || !after.is_value() || after.text == name {
        return None;
    }
    let text = message!("syntax-call-brackets", name);
    broken.mistake(broken.at, Kind::MissingBrackets, text)
}

/// Such as `if x > 0 then`.
pub(super) fn then(broken: &Broken) -> Option<Mistake> {
    let written = broken.text(broken.at);
    let rest = broken.at..broken.tokens.len();
    if !matches!(written, "then" | "do") || rest.len() > 2 || !broken.is_mended_by(rest, &[":"]) {
        return None;
    }
    let text = message!("syntax-write-instead", right = ":", written);
    broken.mistake(broken.at, Kind::OtherLanguage, text)
}

/// A condition that goes on in the next line, without brackets to join the two.
pub(super) fn broken_off_condition(broken: &Broken) -> Option<Mistake> {
    let last = broken.tokens.last()?.text;
    let is_joint = |word| matches!(word, "and" | "or");
    let goes_on = is_joint(broken.next_word) || (is_joint(last) && broken.has_body);
    if !goes_on || broken.after().is_some() || broken.open_bracket().is_some() {
        return None;
    }
    broken.mistake(
        broken.at,
        Kind::OtherLanguage,
        message!("syntax-broken-off"),
    )
}

pub(super) fn def_without_brackets(broken: &Broken) -> Option<Mistake> {
    let at = broken.at;
    if broken.wanted != Wanted::Word("(") || !broken.is_mended_by(at..at, &["(", ")"]) {
        return None;
    }
    let text = message!("syntax-def-brackets", name = shown(broken.before()?));
    broken.mistake(0, Kind::MissingBrackets, text)
}

pub(super) fn declaration(broken: &Broken) -> Option<Mistake> {
    let written = broken.text(0);
    if !broken.is(1, Class::Name) || broken.text(1) == written {
        return None;
    }
    let text = match broken.text(2) {
        "=" if DECLARING_WORDS.contains(&written) => message!("syntax-declaration", written),
        "(" if matches!(written, "function" | "func" | "void" | "define") => {
            message!("syntax-write-instead", right = "def", written)
        }
        _ => return None,
    };
    broken.mistake(0, Kind::OtherLanguage, text)
}

pub(super) fn single_equals(broken: &Broken) -> Option<Mistake> {
    let at = broken.at;
    let is_in_body = matches!(broken.wanted, Wanted::Target(_));
    if broken.text(at) != "=" || !is_in_condition(broken) || is_in_body {
        return None;
    }
    if !broken.is_helped_by(at..at + 1, &["=="]) {
        return None;
    }
    broken.mistake(at, Kind::SingleEquals, message!("syntax-single-equals"))
}

pub(super) fn assignment(broken: &Broken) -> Option<Mistake> {
    let Wanted::Target(shape) = broken.wanted else {
        return None;
    };
    let sign = broken.text(broken.at);
    let text = match shape {
        Shape::Call => message!("syntax-assign-to-call", sign),
        Shape::Literal => message!("syntax-assign-to-value", sign),
        Shape::Calculation | Shape::Target => message!("syntax-assign-to-calculation", sign),
    };
    broken.mistake(broken.at, Kind::InvalidAssignment, text)
}
