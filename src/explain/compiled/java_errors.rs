//! The commonest errors of javac.

use super::{
    code::{Code, Mistake, Place},
    diagnostics::{Diagnostic, between, first_error, short},
};
use crate::{messages::message, verdict::Hint};

/// A package, and classes in it.
const PACKAGES: [(&str, &str); 2] = [
    (
        "java.util",
        "Scanner ArrayList List Arrays HashMap Map HashSet Set Random Collections",
    ),
    (
        "java.io",
        "BufferedReader InputStreamReader IOException File",
    ),
];

pub(super) fn explain(said: &str, code: &Code) -> Option<Hint> {
    let error = first_error(said, code)?;
    let place = error.place?;
    let is_outside_class = error.says_any(&["reached end of file", "class, interface"]);
    if is_outside_class && code.has_odd_braces(place) {
        return Some(Mistake::new("unmatched_brace", message!("code-unmatched-brace")).near(None));
    }
    let mistake = of_name(&error)
        .or_else(|| of_type(&error, place))
        .or_else(|| of_syntax(&error, place))?;
    Some(mistake.at(place))
}

fn of_name(error: &Diagnostic) -> Option<Mistake> {
    let words = &error.words;
    if let Some(name) = between(words, "variable ", " might not have been initialized") {
        let text = message!("code-maybe-uninitialised", name = short(name));
        return Some(Mistake::new("uninitialised", text));
    }
    if let Some(name) = between(words, "variable ", " is already defined") {
        let text = message!("code-declared-twice", name = short(name));
        return Some(Mistake::new("declared_twice", text));
    }
    if error.says("package system does not exist") {
        let text = message!("code-misspelt", name = "system", meant = "System");
        return Some(Mistake::new("undefined_name", text));
    }
    if !error.says("cannot find symbol") {
        return None;
    }
    let symbol = between(&error.details, "  symbol:", "\n")?.trim();
    let (sort, signature) = symbol.split_once(' ')?;
    let name = short(signature.split('(').next()?);
    for (package, classes) in PACKAGES {
        if classes.split(' ').any(|class| class == name) {
            return Some(Mistake::new(
                "missing_import",
                message!("java-import", name, package),
            ));
        }
    }
    let is_member = error.details.contains("  location: variable");
    let text = match sort {
        "class" if name == "string" => message!("code-misspelt", name, meant = "String"),
        "variable" if !is_member => message!("code-undeclared", name),
        "variable" => message!("java-unknown-field", name),
        _ => message!("java-unknown-name", name),
    };
    Some(Mistake::new("undefined_name", text))
}

fn of_type(error: &Diagnostic, place: Place) -> Option<Mistake> {
    let problem = error.words.strip_prefix("incompatible types: ")?;
    let (given, needed) = match problem.strip_prefix("possible lossy conversion from ") {
        Some(types) => types.split_once(" to ")?,
        None => problem.split_once(" cannot be converted to ")?,
    };
    if needed == "boolean" && place.has_word("if") && place.text().contains(" = ") {
        return Some(Mistake::new(
            "assignment_in_condition",
            message!("code-assignment"),
        ));
    }
    let text = message!(
        "java-wrong-type",
        given = short(given),
        needed = short(needed)
    );
    Some(Mistake::new("wrong_type", text))
}

fn of_syntax(error: &Diagnostic, place: Place) -> Option<Mistake> {
    let is_unfinished = !place.text().contains([';', '{', '}']);
    let (kind, text) = if error.says("';' expected") && is_unfinished {
        ("missing_semicolon", message!("code-semicolon"))
    } else if error.says("missing return statement") {
        ("missing_return", message!("code-missing-return"))
    } else if error.says("unclosed string literal") {
        ("unclosed_text", message!("code-unclosed-text"))
    } else if error.says("illegal character: '\\u201") && place.has_curly_quotes() {
        ("curly_quotes", message!("code-curly-quotes"))
    } else if error.says("'else' without 'if'") {
        ("else_without_if", message!("code-else"))
    } else if error.says("cannot be applied to given types") {
        ("argument_count", message!("code-arguments"))
    } else if error.says("cannot be referenced from a static context") {
        ("needs_object", message!("java-static"))
    } else if error.says("unreported exception IOException") {
        ("unreported_exception", message!("java-throws"))
    } else {
        return None;
    };
    Some(Mistake::new(kind, text))
}
