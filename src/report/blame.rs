//! Finds the file and the line that a failure should be shown on.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::ci::Judged;
use crate::{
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
    if let Some(pointer) = message
        .lines()
        .find_map(|line| line.trim_start().strip_prefix("--> "))
    {
        let (file, line) = pointer.rsplit_once(':')?.0.rsplit_once(':')?;
        return Path::new(file).exists().then(|| Place {
            file: file.into(),
            line: line.parse().ok(),
        });
    }
    let message = message.strip_prefix("cannot read ").unwrap_or(message);
    let mut cuts = message
        .match_indices(": ")
        .map(|(end, _)| message.split_at(end));
    let (file, rest) = cuts.find(|(file, _)| Path::new(file).exists())?;
    Some(Place {
        file: file.into(),
        line: rest.strip_prefix(": line ").and_then(leading_number),
    })
}

pub(super) fn of_case(judged: &Judged, case: &CaseResult) -> Option<Place> {
    let Some(failure) = &case.failure else {
        return in_program(judged, "");
    };
    match &failure.cause {
        Cause::Differs(diff) if judged.is_reference => {
            match &judged
                .exercise
                .cases
                .iter()
                .find(|filed| filed.name == case.name)?
                .expected
            {
                Content::File(file) => Some(Place {
                    file: file.clone(),
                    line: Some(first_difference(diff)),
                }),
                Content::Memory(_) => None,
            }
        }
        Cause::Crashed(_) => in_program(judged, &failure.stderr),
        _ => in_program(judged, ""),
    }
}

/// The line of expected.txt at which the output departs from it.
fn first_difference(diff: &Diff) -> usize {
    let first = diff.rows.iter().find(|row| row.side != Side::Both);
    first.map_or(1, |row| row.line.min(diff.expected_lines).max(1))
}

/// The program's file, and the line that a traceback or a compiler's `message` points at.
pub(super) fn in_program(judged: &Judged, message: &str) -> Option<Place> {
    let (Program::Source(source), Some(path)) = (judged.program, &judged.path) else {
        return None;
    };
    let names: Vec<_> = source.files.iter().map(|(name, _)| name.as_str()).collect();
    let main = || {
        names
            .iter()
            .find(|name| stem(name).eq_ignore_ascii_case("main"))
            .or(names.first())
    };
    let (name, line) = match innermost_frame(&names, message) {
        Some((name, line)) => (name, Some(line)),
        None => (*main()?, None),
    };
    Some(Place {
        file: if path.is_dir() {
            path.join(name)
        } else {
            path.clone()
        },
        line,
    })
}

/// Python names the innermost call last; compilers and the other languages name it first.
fn innermost_frame<'a>(names: &[&'a str], message: &str) -> Option<(&'a str, usize)> {
    let mut frames = Vec::new();
    for &name in names.iter().filter(|name| message.contains(**name)) {
        let pattern = format!(
            r#"(?m)(?:^|[\s/\\"(]){}(", line |: line |:)(\d+)(.*warning:)?"#,
            regex_lite::escape(name)
        );
        for found in Regex::new(&pattern)
            .ok()?
            .captures_iter(message)
            .filter(|found| found.get(3).is_none())
        {
            let end = found.get(2)?.end();
            let depth = if found[1].starts_with('"') {
                message.len() - end
            } else {
                message.len() + end
            };
            frames.extend(
                found[2]
                    .parse::<usize>()
                    .ok()
                    .map(|line| (depth, name, line)),
            );
        }
    }
    // Of `main.py` and `lib/main.py` in one frame, the longer is meant.
    let innermost = frames
        .into_iter()
        .min_by_key(|&(depth, name, _)| (depth, usize::MAX - name.len()));
    innermost.map(|(_, name, line)| (name, line))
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
