//! Causes that the shape of a C or C++ program shows, once its run has failed in a fitting way.

use std::ops::Range;

use super::code::{Code, Mistake, Place};
use crate::{
    code::scan::{Dialect, Kind, Outline},
    messages::message,
    verdict::Hint,
};

/// A name that has one of these in it may print.
const PRINTING: [&str; 6] = ["print", "put", "write", "cout", "stdout", "system"];
/// Other ways to read than `scanf`.
const READING: [&str; 10] = [
    "getchar", "getc", "fgetc", "gets", "fgets", "getline", "fscanf", "fread", "read", "cin",
];

/// For a program that printed nothing.
pub(super) fn never_prints(code: &Code) -> Option<Hint> {
    let [(file, source)] = &code.files[..] else {
        return None;
    };
    let outline = Outline::of(source, code.dialect);
    let main = outline.functions.iter().find(|it| it.name == "main")?;
    let place = code.place(file, outline.tokens[main.name_at].line)?;
    let prints = |at: usize| {
        let token = &outline.tokens[at];
        token.kind == Kind::Word && PRINTING.iter().any(|part| token.text.contains(part))
    };
    let mut printing = (0..outline.tokens.len()).filter(|&at| prints(at));
    let Some(first) = printing.next() else {
        return Some(Mistake::new("never_prints", message!("c-never-prints")).at(place));
    };
    // C++ also calls constructors and operators, without naming them.
    if code.dialect != Dialect::C {
        return None;
    }
    let unused_around = |at: usize| {
        let function = outline.functions.iter().find(|it| it.body.contains(&at))?;
        (function.name != "main" && !is_used(&outline, function.name)).then_some(function.name)
    };
    let name = unused_around(first)?;
    if printing.any(|at| unused_around(at).is_none()) {
        return None;
    }
    Some(Mistake::new("never_prints", message!("c-never-called", name)).at(place))
}

/// Whether the function is named anywhere but in its definition and its prototypes.
fn is_used(outline: &Outline, name: &str) -> bool {
    let mut mentions = (0..outline.tokens.len()).filter(|&at| outline.text(at) == name);
    mentions.any(|at| outline.before(at) != "void" && !outline.is_declared(at))
}

/// A program that reads only with `%d`, on an input with a number that no `int` holds.
pub(super) fn number_too_large(code: &Code, input: &str) -> Option<Hint> {
    let is_too_large = |word: &&str| word.parse::<i128>().is_ok() && word.parse::<i32>().is_err();
    let number = input.split_whitespace().find(is_too_large)?;
    if code.places_of(|word| READING.contains(&word)).len() > 0 {
        return None;
    }
    let mut reads = Vec::from_iter(code.places_of(|word| word == "scanf"));
    let reads_ints = |place: &Place| {
        let mut codes = place.text().split('%').skip(1).peekable();
        codes.peek().is_some() && codes.all(|rest| rest.starts_with('d'))
    };
    if reads.is_empty() || !reads.iter().all(reads_ints) {
        return None;
    }
    let only_read = reads.pop().filter(|_| reads.is_empty());
    Some(Mistake::new("overflow", message!("c-input-too-large", number)).near(only_read))
}

/// `c = getchar() != EOF`, with whatever brackets around it.
pub(super) fn assigned_comparison(code: &Code) -> Option<Hint> {
    let mut reads = code.places_of(|word| word == "getchar");
    let place = reads.find(|place| {
        let line = place.text().replace(' ', "");
        let before = line.split_once("=getchar()!=").map(|(before, _)| before);
        line.starts_with("while") && before.is_some_and(|it| it.ends_with(char::is_alphanumeric))
    })?;
    let text = message!("c-assigned-comparison");
    Some(Mistake::new("assignment_in_condition", text).at(place))
}

/// The outermost loop that a stopped program was in. `frames` are innermost first.
pub(super) fn busy_loop(code: &Code, frames: &[Place]) -> Option<Hint> {
    for frame in frames.iter().rev() {
        let outline = Outline::of(frame.source, code.dialect);
        for at in 0..outline.tokens.len() {
            if let Some(lines) = lines_of_loop(&outline, at)
                && lines.contains(&frame.line)
            {
                let mistake = Mistake::new("long_loop", message!("c-long-loop"));
                return Some(mistake.at(frame.moved_to(lines.start)));
            }
        }
    }
    None
}

/// `None` unless a loop starts at this token.
fn lines_of_loop(outline: &Outline, start: usize) -> Option<Range<usize>> {
    let mut end = match outline.text(start) {
        "for" | "while" => outline.partner(start + 1)? + 1,
        "do" => start + 1,
        _ => return None,
    };
    while !matches!(outline.text(end), "{" | ";" | "") {
        end = outline.partner(end).unwrap_or(end).max(end) + 1;
    }
    let mut end = outline.partner(end).unwrap_or(end);
    if outline.text(start) == "do" {
        end += 1;
    }
    Some(outline.tokens[start].line..outline.tokens.get(end)?.line + 1)
}
