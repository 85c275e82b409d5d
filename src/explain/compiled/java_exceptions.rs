//! Java's commonest exceptions, from their stack traces.

use super::{
    code::{Code, Mistake, Place},
    diagnostics::{between, short},
};
use crate::{
    code::scan::Outline,
    messages::{Message, message},
    verdict::Hint,
};

const UNCAUGHT: &str = "Exception in thread \"main\" ";

/// `input_lines` is how many lines the program had to read.
pub(crate) fn explain_exception(stderr: &str, input_lines: usize, code: &Code) -> Option<Hint> {
    let (_, trace) = stderr.split_once(UNCAUGHT)?;
    let heading = trace.lines().next()?;
    let (class, words) = heading.split_once(": ").unwrap_or((heading, ""));
    let frames = own_frames(trace, code);
    let place = *frames.first()?;
    let is_in_scanner = trace.contains("java.util.Scanner.");
    // An exception that the program throws itself may mean anything.
    if place.has_word("throw") {
        return None;
    }
    let (kind, text) = match class.rsplit('.').next()? {
        "NoSuchElementException" if is_in_scanner && has_several_scanners(code) => {
            ("several_scanners", message!("java-several-scanners"))
        }
        "NoSuchElementException" if is_in_scanner => (
            "read_past_input",
            message!("hint-read-past-input", lines = input_lines),
        ),
        "InputMismatchException" if is_in_scanner => ("unreadable_input", mismatch(words)),
        "NumberFormatException" => ("not_a_number", not_a_number(words, code)?),
        "ArithmeticException" if words == "/ by zero" => {
            ("division_by_zero", message!("code-division-by-zero"))
        }
        "NullPointerException" => ("null_value", message!("java-null")),
        "IllegalFormatConversionException" => ("wrong_format", message!("java-format")),
        "ConcurrentModificationException" => ("changed_in_loop", message!("java-changed-in-loop")),
        "StackOverflowError" => {
            let mistake = Mistake::new("endless_recursion", message!("code-recursion"));
            return Some(mistake.at(recurring(&frames)?));
        }
        name if name.ends_with("IndexOutOfBoundsException") => {
            ("index_out_of_range", bad_index(words))
        }
        _ => return None,
    };
    Some(Mistake::new(kind, text).at(place))
}

/// Innermost first. A frame reads `at Main.main(Main.java:5)`; Java's own name their module.
fn own_frames<'a>(trace: &str, code: &'a Code) -> Vec<Place<'a>> {
    let mut frames = Vec::new();
    for line in trace.lines() {
        if line.starts_with("\tat ") && !line.starts_with("\tat java.") {
            frames.extend(between(line, "(", ")").and_then(|at| code.place_at(at)));
        }
    }
    frames
}

/// The first line that is on the stack several times.
pub(super) fn recurring<'a>(frames: &[Place<'a>]) -> Option<Place<'a>> {
    const OFTEN: usize = 3;
    let times = |place: &Place| frames.iter().filter(|other| *other == place).count();
    let often = frames.iter().filter(|place| times(place) >= OFTEN);
    often.min_by_key(|place| place.line).copied()
}

fn mismatch(words: &str) -> Message {
    if words.starts_with("For input string") {
        return message!("java-number-too-large");
    }
    message!("java-input-mismatch")
}

fn not_a_number(words: &str, code: &Code) -> Option<Message> {
    let text = words
        .strip_prefix("For input string: \"")?
        .strip_suffix('"')?;
    let mixes_reads = code.first_use("nextLine").is_some() && code.first_use("nextInt").is_some();
    if text.is_empty() && mixes_reads {
        return Some(message!("java-rest-of-line"));
    }
    if text.parse::<i128>().is_ok() {
        return Some(message!("java-number-too-large"));
    }
    Some(message!("java-not-a-number", text = short(text)))
}

fn bad_index(words: &str) -> Message {
    let numbers = words.strip_prefix("Index ");
    match numbers.and_then(|it| it.split_once(" out of bounds for length ")) {
        Some((index, length)) if let Ok(length) = length.parse() => outside(index, length),
        _ => message!("code-outside"),
    }
}

pub(super) fn outside(index: &str, length: usize) -> Message {
    let index = short(index);
    match length.checked_sub(1) {
        Some(last) => message!("code-index", index, last),
        None => message!("code-index-in-empty", index),
    }
}

/// Whether more than one Scanner reads standard input. The first takes all of it.
fn has_several_scanners(code: &Code) -> bool {
    let mut count = 0;
    for (_, source) in &code.files {
        let outline = Outline::of(source, code.dialect);
        for at in 0..outline.tokens.len() {
            let mut wanted = ["new", "Scanner", "(", "System", ".", "in", ")"]
                .iter()
                .zip(at..);
            if wanted.all(|(text, at)| outline.text(at) == *text) && is_read(&outline, at) {
                count += if is_repeated(&outline, at) { 2 } else { 1 };
            }
        }
    }
    count > 1
}

/// A Scanner in a variable that is never mentioned again takes nothing.
fn is_read(outline: &Outline, at: usize) -> bool {
    if outline.before(at) != "=" {
        return true;
    }
    let name = outline.before(at - 1);
    outline.tokens[at..].iter().any(|token| token.text == name)
}

/// Whether the token is in a loop, or in a method that is called from a loop or twice.
fn is_repeated(outline: &Outline, at: usize) -> bool {
    for owner in enclosing_blocks(outline, at) {
        let name = outline.text(owner);
        if is_loop(name) {
            return true;
        }
        if !outline.functions.iter().any(|it| it.name_at == owner) {
            continue;
        }
        let is_call = |call: &usize| *call != owner && outline.text(*call) == name;
        let calls: Vec<_> = (0..outline.tokens.len()).filter(is_call).collect();
        let mut around_calls = calls.iter().flat_map(|it| enclosing_blocks(outline, *it));
        if calls.len() > 1 || around_calls.any(|it| is_loop(outline.text(it))) {
            return true;
        }
    }
    false
}

fn is_loop(word: &str) -> bool {
    matches!(word, "for" | "while" | "do")
}

/// For each open brace before `at`, the position of the word that it belongs to.
fn enclosing_blocks(outline: &Outline, at: usize) -> Vec<usize> {
    let mut blocks = Vec::new();
    let mut brackets = Vec::new();
    let mut last_bracket = 0;
    for position in 1..at {
        match outline.text(position) {
            "(" => brackets.push(position),
            ")" => last_bracket = brackets.pop().unwrap_or(position),
            "{" if outline.before(position) == ")" => blocks.push(last_bracket.saturating_sub(1)),
            "{" => blocks.push(position - 1),
            "}" => _ = blocks.pop(),
            _ => {}
        }
    }
    blocks
}
