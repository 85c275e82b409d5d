//! Finds the file and the line that a failure should be shown on.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use regex_lite::Regex;

use super::ci::TestedProgram;
use crate::{
    code::BrokenRule,
    compare::diff::{Diff, Side},
    course::Content,
    judging::Program,
    language::stem,
    verdict::{CaseResult, Cause},
};

pub(super) struct Place {
    pub(super) file: PathBuf,
    pub(super) line: Option<usize>,
}

/// A fault names its file as ` --> path:line:column`, as `path: line 3: ...`, or as `path: ...`.
pub(super) fn of_fault(message: &str) -> Option<Place> {
    for line in message.lines() {
        if let Some(pointer) = line.trim_start().strip_prefix("--> ") {
            return of_pointer(pointer);
        }
    }
    let message = message.strip_prefix("cannot read ").unwrap_or(message);
    for (end, _) in message.match_indices(": ") {
        let (file, rest) = message.split_at(end);
        if Path::new(file).exists() {
            let line = rest.strip_prefix(": line ").and_then(leading_number);
            return Some(Place {
                file: file.into(),
                line,
            });
        }
    }
    None
}

fn of_pointer(pointer: &str) -> Option<Place> {
    let (file_and_line, _column) = pointer.rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    if !Path::new(file).exists() {
        return None;
    }
    Some(Place {
        file: file.into(),
        line: line.parse().ok(),
    })
}

pub(super) fn of_case(tested: &TestedProgram, case: &CaseResult) -> Option<Place> {
    let Some(failure) = &case.failure else {
        return in_program(tested, "");
    };
    match &failure.cause {
        Cause::Differs(diff) if tested.is_reference => in_expected_file(tested, case, diff),
        Cause::Crashed(_) => in_program(tested, &failure.stderr),
        _ => in_program(tested, ""),
    }
}

pub(super) fn of_rule(tested: &TestedProgram, broken: &BrokenRule) -> Option<Place> {
    match &broken.found {
        Some(quote) => in_program(tested, &format!("{}:{}", quote.file, quote.line)),
        None => in_program(tested, ""),
    }
}

/// The line of expected.txt at which the output departs from it.
fn in_expected_file(tested: &TestedProgram, case: &CaseResult, diff: &Diff) -> Option<Place> {
    let cases = &tested.exercise.cases;
    let filed = cases.iter().find(|filed| filed.name == case.name)?;
    let Content::File(file) = &filed.expected else {
        return None;
    };
    let first_difference = diff.rows.iter().find(|row| row.side != Side::Both);
    let line = first_difference.map_or(1, |row| row.line);
    Some(Place {
        file: file.clone(),
        line: Some(line.min(diff.expected_lines).max(1)),
    })
}

/// The program's file, and the line that a traceback or a compiler's `message` points at.
pub(super) fn in_program(tested: &TestedProgram, message: &str) -> Option<Place> {
    let Program::Source(source) = tested.program else {
        return None;
    };
    let path = tested.path?;
    let names: Vec<_> = source.files.iter().map(|(name, _)| name.as_str()).collect();
    let (name, line) = match innermost_frame(&names, message) {
        Some((name, line)) => (name, Some(line)),
        None => (main_file(&names)?, None),
    };
    let file = if path.is_dir() {
        path.join(name)
    } else {
        path.to_owned()
    };
    Some(Place { file, line })
}

fn main_file<'a>(names: &[&'a str]) -> Option<&'a str> {
    let called_main = names
        .iter()
        .find(|name| stem(name).eq_ignore_ascii_case("main"));
    called_main.or(names.first()).copied()
}

/// A mention of a file and a line. The innermost call sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Frame<'a> {
    depth: usize,
    /// Of `main.py` and `lib/main.py` in one frame, the longer is meant.
    name_length: Reverse<usize>,
    name: &'a str,
    line: usize,
}

fn innermost_frame<'a>(names: &[&'a str], message: &str) -> Option<(&'a str, usize)> {
    let mut frames = Vec::new();
    for name in names {
        if message.contains(name) {
            frames.extend(frames_in(name, message)?);
        }
    }
    let innermost = frames.into_iter().min()?;
    Some((innermost.name, innermost.line))
}

fn frames_in<'a>(name: &'a str, message: &str) -> Option<Vec<Frame<'a>>> {
    const BEFORE: &str = r#"(?m)(?:^|[\s/\\"(])"#;
    const AFTER: &str = r#"(?:(?<python>", line )|: line |:)(?<line>\d+)(?<warning>.*warning:)?"#;
    let mention = Regex::new(&format!("{BEFORE}{}{AFTER}", regex_lite::escape(name))).ok()?;
    let mut frames = Vec::new();
    for found in mention.captures_iter(message) {
        let number = found.name("line")?;
        let Ok(line) = number.as_str().parse() else {
            continue;
        };
        if found.name("warning").is_some() {
            continue;
        }
        // Python names the innermost call last; compilers and the other languages name it first.
        let depth = match found.name("python") {
            Some(_) => message.len() - number.end(),
            None => message.len() + number.end(),
        };
        frames.push(Frame {
            depth,
            name_length: Reverse(name.len()),
            name,
            line,
        });
    }
    Some(frames)
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_names_its_line() {
        let names = ["a.py", "lib/a.py", "a.c", "A.java", "a.sh"];
        for (message, frame) in [
            (
                "File \"/x/a.py\", line 9\nFile \"/x/lib/a.py\", line 2\nFile \"/data.py\", line 7",
                ("lib/a.py", 2),
            ),
            (
                "a.c:1:2: warning: unused\na.c:4:5: error: no\na.c:8:1: error: no",
                ("a.c", 4),
            ),
            (
                "at java.util.Scanner.next(Scanner.java:9)\nat A.f(A.java:3)\nat A.main(A.java:6)",
                ("A.java", 3),
            ),
            ("./a.sh: line 12: x: command not found", ("a.sh", 12)),
        ] {
            assert_eq!(innermost_frame(&names, message), Some(frame));
        }
    }
}
