//! The commonest errors of gcc, clang and their linkers.

use super::{
    code::{Code, Mistake, Place},
    diagnostics::{Diagnostic, between, first_error, short},
};
use crate::{
    code::scan::{Dialect, Outline},
    messages::message,
    verdict::Hint,
};

const WINDOWS_HEADERS: [&str; 5] = ["conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"];
const CONSOLE_FUNCTIONS: [&str; 5] = ["getch", "_getch", "getche", "clrscr", "kbhit"];
const CHECKED_FUNCTIONS: [&str; 6] = ["scanf", "sscanf", "printf", "strcpy", "strcat", "fopen"];
/// A header, and names that it declares.
const C_HEADERS: [(&str, &str); 5] = [
    (
        "stdio.h",
        "printf scanf puts getchar putchar fgets stdin stdout EOF FILE",
    ),
    ("stdlib.h", "malloc calloc free atoi exit"),
    ("string.h", "strlen strcmp strcpy strcat memset"),
    ("limits.h", "INT_MAX INT_MIN"),
    ("math.h", "sqrt pow M_PI"),
];
const CPP_HEADERS: [(&str, &str); 5] = [
    ("iostream", "cin cout cerr endl"),
    ("string", "string getline stoi to_string"),
    ("vector", "vector"),
    ("algorithm", "sort reverse"),
    ("iomanip", "setw setprecision"),
];

pub(super) fn explain(said: &str, code: &Code) -> Option<Hint> {
    if let Some(name) = between(said, "undefined reference to `", "'") {
        return unlinked(name.split('(').next()?, code);
    }
    let error = first_error(said, code)?;
    let place = error.place?;
    if error.says_any(&["at end of input", "expected '}'"]) && code.has_odd_braces(place) {
        return Some(Mistake::new("unmatched_brace", message!("code-unmatched-brace")).near(None));
    }
    if error.says_any(&["expected ';'", "expected ',' or ';'"]) {
        let line = unfinished_line(&error, place, code)?;
        return Some(Mistake::new("missing_semicolon", message!("code-semicolon")).at(line));
    }
    let mistake = of_header(&error)
        .or_else(|| of_name(&error, place, code))
        .or_else(|| of_syntax(&error, place))?;
    Some(mistake.at(place))
}

fn unlinked(name: &str, code: &Code) -> Option<Hint> {
    let place = code.first_use(name);
    if name == "main" && place.is_none() {
        return Some(Mistake::new("no_main", message!("c-no-main")).near(None));
    }
    let undefined = message!("c-undefined-function", name = short(name));
    let mistake = windows_function(name).unwrap_or(Mistake::new("undefined_name", undefined));
    Some(mistake.at(place?))
}

fn windows_function(name: &str) -> Option<Mistake> {
    let text = match name.strip_suffix("_s") {
        Some(usual) if CHECKED_FUNCTIONS.contains(&usual) => {
            message!("c-microsoft-function", name, usual)
        }
        _ if CONSOLE_FUNCTIONS.contains(&name) => message!("c-windows-function", name),
        _ => return None,
    };
    Some(Mistake::new("windows_only", text))
}

/// The compiler names the line that lacks its `;`, or the line after that.
fn unfinished_line<'a>(error: &Diagnostic, place: Place<'a>, code: &Code) -> Option<Place<'a>> {
    let tokens = Outline::of(place.source, code.dialect).tokens;
    let is_finished = |text: &str| matches!(text, ";" | "{" | "}" | "," | ":");
    let first = tokens.iter().position(|token| token.line == place.line)?;
    let next_word = between(&error.words, " before '", "'");
    if next_word == Some(tokens[first].text) && first > 0 && !is_finished(tokens[first - 1].text) {
        return Some(place.moved_to(tokens[first - 1].line));
    }
    let last = tokens.iter().rposition(|token| token.line == place.line)?;
    let following = tokens.get(last + 1).map(|token| token.text);
    let is_at_end = next_word.is_none() && !error.says(" before ") || next_word == following;
    // In `elif (x) {` and the like, a semicolon is not what is missing.
    let opens_block = following == Some("{") || place.has_word("for");
    let is_stray = last > first && tokens[last - 1].text == ";";
    (is_at_end && !opens_block && !is_stray && !is_finished(tokens[last].text)).then_some(place)
}

fn of_header(error: &Diagnostic) -> Option<Mistake> {
    let name = match error.words.strip_suffix(": No such file or directory") {
        Some(name) => short(name),
        None if error.says("file not found") => error.quoted(0)?,
        None => return None,
    };
    Some(if WINDOWS_HEADERS.contains(&name.as_str()) {
        Mistake::new("windows_only", message!("c-windows-header", name))
    } else {
        Mistake::new("unknown_header", message!("c-unknown-header", name))
    })
}

fn of_name(error: &Diagnostic, place: Place, code: &Code) -> Option<Mistake> {
    let name = error.quoted(0)?;
    if error.says_any(&["redeclaration of", "redefinition of"]) {
        return Some(Mistake::new(
            "declared_twice",
            message!("code-declared-twice", name),
        ));
    }
    if error.says_any(&["too few arguments to", "too many arguments to"]) {
        return Some(Mistake::new("argument_count", message!("code-arguments")));
    }
    if error.says("conflicting types for") && error.details.contains("implicit declaration") {
        return Some(Mistake::new(
            "undefined_name",
            message!("c-called-too-early", name),
        ));
    }
    let is_unknown = error.says_any(&[
        "undeclared",
        "was not declared in this scope",
        "unknown type name",
        "does not name a type",
        "is not a member of 'std'",
    ]);
    if !is_unknown {
        return None;
    }
    if let Some(mistake) = windows_function(&name).or_else(|| from_library(&name, place, code)) {
        return Some(mistake);
    }
    let text = match between(&error.words, "did you mean '", "'") {
        Some(meant) if code.first_use(meant).is_some() => {
            message!("code-misspelt", name, meant = short(meant))
        }
        _ => message!("code-undeclared", name),
    };
    Some(Mistake::new("undefined_name", text))
}

fn from_library(name: &str, place: Place, code: &Code) -> Option<Mistake> {
    let header_in = |headers: &[(&'static str, &str)]| {
        let mut headers = headers.iter();
        let (header, _) = headers.find(|(_, names)| names.split(' ').any(|it| it == name))?;
        Some(*header)
    };
    let header = match code.dialect {
        Dialect::Cpp => header_in(&CPP_HEADERS),
        _ if matches!(name, "bool" | "true" | "false") => Some("stdbool.h"),
        _ => None,
    };
    let header = header.or_else(|| header_in(&C_HEADERS))?;
    let includes = |header: &str| place.source.contains(&format!("<{header}>"));
    if !includes(header) && !includes("bits/stdc++.h") {
        return Some(Mistake::new(
            "missing_import",
            message!("c-include", name, header),
        ));
    }
    let lacks_std = code.dialect == Dialect::Cpp && !place.source.contains("using namespace std");
    lacks_std.then(|| Mistake::new("missing_import", message!("cpp-std", name)))
}

fn of_syntax(error: &Diagnostic, place: Place) -> Option<Mistake> {
    let (kind, text) = if error.says_any(&["stray", "character"]) && place.has_curly_quotes() {
        ("curly_quotes", message!("code-curly-quotes"))
    } else if error.says("missing terminating") {
        ("unclosed_text", message!("code-unclosed-text"))
    } else if error.says("'else' without a previous 'if'") {
        ("else_without_if", message!("code-else"))
    } else if error.says("lvalue required as left operand") && place.has_word("if") {
        ("assignment_in_condition", message!("code-assignment"))
    } else if error.says("assignment to expression with array type") {
        ("wrong_type", message!("c-array-assigned"))
    } else if error.says("invalid operands") && error.says_any(&["binary %", "operator%"]) {
        let has_decimals = error.says_any(&["'float'", "'double'"]);
        ("wrong_type", has_decimals.then(|| message!("c-remainder"))?)
    } else {
        return None;
    };
    Some(Mistake::new(kind, text))
}
