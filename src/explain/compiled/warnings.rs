//! The warnings of gcc and clang that nearly always mean a real mistake.

use super::{
    code::{Code, Mistake, Place, is_name_character},
    diagnostics::{Diagnostic, between},
};
use crate::{
    code::scan::{Dialect, Outline},
    messages::message,
    verdict::Hint,
};

/// After these, a call's value is used.
const BEFORE_A_VALUE: [&str; 12] = [
    "=", "(", ",", "+", "-", "/", "return", "==", "!=", "&&", "||", "!",
];

/// What a type is to `printf` and `scanf`.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Character,
    Whole,
    Long,
    Float,
    Double,
}

/// A format that does not fit its values.
pub(super) fn of_format(warning: &Diagnostic) -> Option<Hint> {
    let place = warning.place?;
    if warning.says_any(&["expects a matching", "more '%' conversions than data"]) {
        return Some(Mistake::new("wrong_format", message!("c-format-lacks-value")).at(place));
    }
    let words = &warning.words;
    let needed = between(words, "expects argument of type '", "'").or(between(
        words,
        "format specifies type '",
        "'",
    ))?;
    let given = between(words, "has type '", "'")?;
    let (needs_address, is_address) = (needed.ends_with('*'), given.ends_with('*'));
    let (needed_sort, given_sort) = (sort_of(needed)?, sort_of(given)?);
    let has_decimals = |sort| matches!(sort, Sort::Float | Sort::Double);
    let only_reads = place.text().contains("scanf") && !place.text().contains("printf");
    let lacks_address = needs_address && !is_address && only_reads;
    if lacks_address && !words.contains("'%s'") {
        return Some(Mistake::new("missing_address", message!("c-missing-address")).at(place));
    }
    let is_misread = needs_address != is_address
        || has_decimals(needed_sort) != has_decimals(given_sort)
        || (needs_address && needed_sort != given_sort);
    let text = message!("c-format", needed, given);
    is_misread.then(|| Mistake::new("wrong_format", text).at(place))
}

fn sort_of(type_name: &str) -> Option<Sort> {
    let bare = type_name.trim_end_matches('*').trim_end();
    match bare.replace("unsigned ", "").trim_start_matches("const ") {
        "char" => Some(Sort::Character),
        "int" => Some(Sort::Whole),
        "long" | "long int" | "long long" | "long long int" => Some(Sort::Long),
        "float" => Some(Sort::Float),
        "double" => Some(Sort::Double),
        _ => None,
    }
}

/// A variable that the compiler suspects of being used before it has a value.
pub(super) struct Unset<'a> {
    pub(super) name: String,
    pub(super) place: Place<'a>,
    pub(super) is_certain: bool,
}

impl<'a> Unset<'a> {
    pub(super) fn of(warning: &Diagnostic<'a>) -> Option<Self> {
        let name = warning.quoted(0)?;
        let is_variable = name.chars().all(is_name_character);
        if !warning.says("uninitialized") || !is_variable {
            return None;
        }
        let place = warning.place.filter(|place| place.has_word(&name))?;
        let is_certain = warning.says_any(&["is used uninitialized [", "is uninitialized when"]);
        Some(Self {
            name,
            place,
            is_certain,
        })
    }

    pub(super) fn hint(&self, code: &Code) -> Hint {
        let name = &self.name;
        let text = if self.is_certain {
            message!("code-uninitialised", name)
        } else {
            message!("code-maybe-uninitialised", name)
        };
        Mistake::new("uninitialised", text).at(self.first_update(code).unwrap_or(self.place))
    }

    /// The `sum += n` right after `int sum;`, where the compiler names a later use of the sum.
    fn first_update(&self, code: &Code) -> Option<Place<'a>> {
        let outline = Outline::of(self.place.source, code.dialect);
        let mut update = None;
        for (at, token) in outline.tokens.iter().enumerate().rev() {
            if token.text != self.name || token.line >= self.place.line {
                continue;
            }
            match (outline.text(at + 1), outline.text(at + 2)) {
                ("++" | "--", _) | ("+" | "-" | "*", "=") => update = Some(token.line),
                (";" | ",", _) if outline.before(at) != "&" => break,
                _ => return None,
            }
        }
        update.map(|line| self.place.moved_to(line))
    }
}

/// A statement that does not do what it seems to.
pub(super) fn of_slip(warning: &Diagnostic, code: &Code) -> Option<Hint> {
    let place = warning.place?;
    let line = place.text().replace(' ', "");
    // `if (p = find(x))` is meant as it stands.
    let is_plain_condition = between(&line, "if(", ")").is_some_and(|it| !it.contains('('));
    let assigns = warning.says_any(&["assignment used as truth", "assignment as a condition"]);
    let (kind, text) = if assigns && is_plain_condition {
        ("assignment_in_condition", message!("code-assignment"))
    } else if warning.says_any(&["empty body in an 'if'", "if statement has empty body"]) {
        let closes_at_once = line.ends_with(");") || line.ends_with(");{");
        (
            "empty_body",
            closes_at_once.then(|| message!("c-empty-if"))?,
        )
    } else if warning.says("'X<=Y<=Z'") {
        ("chained_comparison", message!("c-chained-comparison"))
    } else if warning.says_any(&["comparison with string literal", "against a string literal"]) {
        ("text_comparison", message!("c-text-comparison"))
    } else if warning.says("multi-character character constant") {
        ("text_comparison", message!("c-several-characters"))
    } else if has_no_effect(warning, place) {
        ("no_effect", message!("c-no-effect"))
    } else if warning.says("[-Wreturn-type]") {
        return never_returning(place, code);
    } else {
        return None;
    };
    Some(Mistake::new(kind, text).at(place))
}

/// Such as `n == 3;`. `for (i; …)` is harmless.
fn has_no_effect(warning: &Diagnostic, place: Place) -> bool {
    let is_idle = warning.says_any(&["no effect", "comparison result unused"]);
    is_idle && place.text().contains("==") && !place.has_word("for") && !place.has_word("if")
}

/// The function that ends at `place`, if it has no `return` at all and that matters.
fn never_returning(place: Place, code: &Code) -> Option<Hint> {
    let outline = Outline::of(place.source, code.dialect);
    let line_of = |at: usize| outline.tokens[at].line;
    let started = outline
        .functions
        .iter()
        .filter(|it| line_of(it.name_at) <= place.line);
    let function = started.max_by_key(|it| it.name_at)?;
    let from_name = outline.tokens[function.name_at..].iter();
    let mut body = from_name.take_while(|token| token.line <= place.line);
    if function.name == "main" || body.any(|token| token.text == "return") {
        return None;
    }
    let uses_value =
        |at| outline.text(at) == function.name && BEFORE_A_VALUE.contains(&outline.before(at));
    // C++ may crash on it even if the value is not used.
    let matters = code.dialect == Dialect::Cpp || (0..outline.tokens.len()).any(uses_value);
    let start = place.moved_to(line_of(function.name_at));
    matters.then(|| Mistake::new("missing_return", message!("code-missing-return")).at(start))
}
