//! Turns the reports of the address and undefined-behaviour sanitizers into causes.

use super::{
    code::{Code, Mistake, Place, is_name_character},
    diagnostics::between,
    java_exceptions::{outside, recurring},
};
use crate::{messages::message, verdict::Hint};

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// The kinds that `memory_checks` fails a case for.
const INVALID_ACCESSES: [&str; 3] = ["index_out_of_range", "invalid_access", "unterminated_text"];

pub(super) struct Report<'a> {
    pub(super) mistake: Mistake,
    pub(super) place: Option<Place<'a>>,
}

impl Report<'_> {
    pub(super) fn hint(self) -> Hint {
        self.mistake.near(self.place)
    }
}

/// The first use of memory that is not the program's own.
pub(crate) fn invalid_access(stderr: &str, code: &Code) -> Option<Hint> {
    let mut reports = reports(stderr, code).into_iter();
    let invalid = reports.find(|it| INVALID_ACCESSES.contains(&it.mistake.kind))?;
    Some(invalid.hint())
}

/// In the order in which they happened.
pub(super) fn reports<'a>(stderr: &str, code: &'a Code) -> Vec<Report<'a>> {
    let mut reports = Vec::new();
    for line in stderr.lines() {
        if let Some((location, words)) = line.split_once(UNDEFINED)
            && let Some(place) = code.place_at(location)
            && let Some(mistake) = of_undefined_behaviour(words)
        {
            let place = Some(place);
            reports.push(Report { mistake, place });
        }
    }
    reports.extend(of_last_words(stderr, code));
    reports
}

fn of_undefined_behaviour(words: &str) -> Option<Mistake> {
    let is_calculation = words.starts_with("index ") || words.starts_with("signed integer");
    let (kind, text) = if is_calculation && words.split(' ').any(is_filler) {
        ("uninitialised", message!("c-some-uninitialised"))
    } else if let Some(index) = between(words, "index ", " out of bounds") {
        let text = match between(words, "[", "]").map(str::parse) {
            Some(Ok(length)) => outside(index, length),
            _ => message!("code-outside"),
        };
        ("index_out_of_range", text)
    } else if words.starts_with("division by zero") {
        ("division_by_zero", message!("code-division-by-zero"))
    } else if words.starts_with("signed integer overflow") {
        let name = between(words, "in type '", "'")?;
        ("overflow", message!("c-overflow", name))
    } else if words.contains("null pointer of type") {
        ("null_value", message!("c-null"))
    } else if words.contains("reached the end of a value-returning function") {
        ("missing_return", message!("code-missing-return"))
    } else {
        return None;
    };
    Some(Mistake::new(kind, text))
}

/// Whether this is what a variable without a value holds in the watched build, or near it.
fn is_filler(word: &str) -> bool {
    // For `int`, `unsigned` and `long` in gcc, and for `int` in clang.
    const FILLERS: [i64; 4] = [
        -0x0101_0102,
        0xFEFE_FEFE,
        -0x0101_0101_0101_0102,
        -0x5555_5556,
    ];
    const NEAR: u64 = 1000;
    let is_near = |number: i64| FILLERS.iter().any(|it| it.abs_diff(number) < NEAR);
    word.parse().is_ok_and(is_near)
}

/// The report with which the address sanitizer ends a program.
fn of_last_words<'a>(stderr: &str, code: &'a Code) -> Option<Report<'a>> {
    let (before, report) = stderr.split_once(ADDRESS)?;
    let error = report
        .trim_start_matches("attempting ")
        .split([' ', ':'])
        .next()?;
    // Later stacks tell where the memory came from.
    let stack = report.split("\n\n").next()?;
    let frames = own_frames(stack, code);
    let mut place = frames.first().copied();
    let is_outside = error.ends_with("buffer-overflow") || error.ends_with("buffer-underflow");
    let reads_text = stack.contains("READ of size")
        && ["printf_common", "strlen", "_puts", "atoi", "atol"]
            .iter()
            .any(|name| stack.contains(name));
    let converts_character = place.is_some_and(|it| converts_character(it.text()));
    let (kind, text) = match error {
        _ if is_outside && reads_text && converts_character => {
            ("unterminated_text", message!("c-character-as-text"))
        }
        _ if is_outside && reads_text => ("unterminated_text", message!("c-unterminated")),
        _ if is_outside => ("index_out_of_range", message!("code-outside")),
        "heap-use-after-free" => ("invalid_access", message!("c-freed")),
        "double-free" | "free" => ("invalid_access", message!("c-bad-free")),
        "stack-use-after-scope" | "stack-use-after-return" | "SEGV" | "unknown-crash" => {
            ("invalid_access", message!("c-invalid-access"))
        }
        "stack-overflow" => {
            place = Some(recurring(&frames)?);
            ("endless_recursion", message!("code-recursion"))
        }
        "ABRT" if is_failed_range_check(before) => ("index_out_of_range", message!("code-outside")),
        "ABRT" if before.contains("what():  sto") && before.contains("invalid_argument") => {
            ("not_a_number", message!("cpp-not-a-number"))
        }
        _ => return None,
    };
    let mistake = Mistake::new(kind, text);
    Some(Report { mistake, place })
}

/// Such as `atoi(&c)`, and not `atoi(&line[3])`.
fn converts_character(line: &str) -> bool {
    let line = line.replace(' ', "");
    let argument = between(&line, "atoi(&", ")").or(between(&line, "atol(&", ")"));
    argument.is_some_and(|name| name.chars().all(is_name_character))
}

/// In the C++ library's words.
fn is_failed_range_check(said: &str) -> bool {
    let signs = [
        "_M_range_check",
        "basic_string::at",
        "basic_string::substr",
        "__n < this->size()",
        "__pos <= size()",
    ];
    signs.iter().any(|sign| said.contains(sign))
}

/// Innermost first. A frame reads `#1 0x4011 in main /folder/sum.c:5`.
pub(super) fn own_frames<'a>(stack: &str, code: &'a Code) -> Vec<Place<'a>> {
    let mut frames = Vec::new();
    for line in stack.lines().filter(|it| it.trim_start().starts_with('#')) {
        let start = line.rfind('/').or(line.rfind(' ')).map_or(0, |at| at + 1);
        if !line.contains("judge-driver/") {
            frames.extend(code.place_at(&line[start..]));
        }
    }
    frames
}
