//! Sorts what a compiler says into the student's own errors, and what the driver misses.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::FOLDER;
use crate::{
    code::scan::{Dialect, Kind, Outline},
    language::ProgramFiles,
};

/// How gcc, clang and javac say that a name is unknown.
const UNKNOWN_NAME: [&str; 9] = [
    r"'([\w:]+)' (?:was not declared|undeclared|does not name a|is not a member|has not been)",
    r"(?:no member named|undeclared identifier|undeclared function|unknown type name) '(\w+)'",
    r"implicit declaration of function '(\w+)'",
    r"fatal error: (\S+): No such file",
    r"'(\S+)' file not found",
    r"symbol: +(?:method|class|variable) (.+)",
    r"package (\w+) does not exist",
    r"undefined reference to [`'](.+)'",
    r#""_?(.+)", referenced from"#,
];
/// How a remark starts that is not about one of the student's files.
const OPENINGS: [&str; 4] = [FOLDER, "/usr", "In file included", "collect2"];
const LINKER_WORDS: [&str; 2] = ["undefined reference to", ", referenced from"];

static UNKNOWN: LazyLock<Vec<Regex>> =
    LazyLock::new(|| UNKNOWN_NAME.iter().flat_map(|it| Regex::new(it)).collect());

/// What a failed build of a driven program comes down to.
#[derive(Default)]
pub(crate) struct Complaints {
    /// All that was said, less what quotes the driver.
    pub(crate) public: String,
    pub(crate) has_own_errors: bool,
    /// The student and the driver both define something.
    pub(crate) has_clash: bool,
    pub(crate) lacks: Vec<Lack>,
    /// The errors in the driver, a line each and without its source.
    pub(crate) in_driver: Vec<String>,
}

#[derive(PartialEq)]
pub(crate) enum Lack {
    /// With its parameters, if the compiler tells them.
    Missing(String),
    /// The student has it, but not as the driver uses it.
    Different { name: String, detail: String },
}

/// A line of the compiler's with the lines that belong to it.
struct Remark<'a> {
    heading: &'a str,
    text: String,
}

/// The code on both sides.
struct Sides<'a> {
    student: Vec<Outline<'a>>,
    driver: Vec<(&'a str, Outline<'a>)>,
}

impl ProgramFiles<'_> {
    pub(crate) fn complaints(&self, said: &str) -> Complaints {
        let mut complaints = Complaints::default();
        let Some(sides) = Sides::of(self) else {
            complaints.in_driver.extend(last_error(said));
            return complaints;
        };
        let said = said.replace(['‘', '’'], "'");
        for remark in self.remarks(&said) {
            complaints.add(&remark, &sides);
        }
        if complaints.lacks.is_empty() && complaints.in_driver.is_empty() {
            complaints.has_own_errors = true;
        }
        complaints
    }

    /// C links a call to a function with other parameters, and the answer is then anything.
    pub(crate) fn miscounted_parameters(&self) -> Vec<Miscount> {
        let mut found = Vec::new();
        let Some(sides) = Sides::of(self).filter(|_| self.dialect() == Some(Dialect::C)) else {
            return found;
        };
        for function in sides.student.iter().flat_map(|code| &code.functions) {
            let given = sides.argument_counts(function.name);
            if let (Some(has), Some(&most)) = (function.arity, given.iter().max())
                && has != most
            {
                let name = function.name.to_owned();
                found.push(Miscount {
                    name,
                    has,
                    given: most,
                });
            }
        }
        found
    }

    /// Source lines are quoted as they are, so only a file's name shows where a remark starts.
    fn remarks<'t>(&self, said: &'t str) -> Vec<Remark<'t>> {
        let originals = self.renamed.iter().map(|(_, theirs)| theirs);
        let names: Vec<_> = self
            .files
            .iter()
            .map(|(name, _)| name)
            .chain(originals)
            .collect();
        let mut remarks: Vec<Remark> = Vec::new();
        for line in said.lines() {
            let file = line.split(':').next().unwrap_or_default();
            let is_ours = |name: &&String| !name.is_empty() && file.ends_with(*name);
            let starts_with_file = !line.starts_with(' ') && names.iter().any(is_ours);
            let is_heading = starts_with_file
                || OPENINGS.iter().any(|opening| line.starts_with(opening))
                || LINKER_WORDS.iter().any(|words| line.contains(words));
            match remarks.last_mut() {
                Some(remark) if !is_heading => remark.text += &format!("{line}\n"),
                _ => remarks.push(Remark {
                    heading: line,
                    text: format!("{line}\n"),
                }),
            }
        }
        remarks
    }
}

/// A function with another number of parameters than the driver gives it.
pub(crate) struct Miscount {
    pub(crate) name: String,
    pub(crate) has: usize,
    pub(crate) given: usize,
}

impl Complaints {
    fn add(&mut self, remark: &Remark, sides: &Sides) {
        let heading = remark.heading;
        let is_error = heading.contains("error: ");
        let unknown = unknown_name(&remark.text);
        if LINKER_WORDS.iter().any(|words| heading.contains(words))
            && let Some(name) = unknown.filter(|name| sides.driver_mentions(bare(name)))
        {
            self.note_lack(sides.lack_of(name, name));
            return;
        }
        let Some(in_driver) = heading.strip_prefix(FOLDER) else {
            self.has_own_errors |= is_error && !heading.starts_with("collect2");
            self.has_clash |= remark.text.contains("multiple definition of")
                && sides.driver_mentions(quoted(&remark.text, "multiple definition of"));
            if !heading.contains(FOLDER) && !heading.starts_with("In file included") {
                self.public += &remark.text;
            }
            return;
        };
        if !is_error {
            return;
        }
        self.in_driver.push(in_driver.to_owned());
        self.has_clash |=
            heading.contains("redefinition of") || heading.contains("duplicate class");
        match unknown {
            // A variable of a type that is missing is itself unknown from then on.
            Some(name) if sides.driver_declares(bare(name)) => {}
            Some(name) => self.note_lack(sides.lack_of(name, name)),
            None => {
                if let Some(name) = sides.students_name_in(in_driver) {
                    self.note_lack(sides.lack_of(name, &detail(remark)));
                }
            }
        }
    }

    fn note_lack(&mut self, lack: Lack) {
        if !self.lacks.iter().any(|known| known.name() == lack.name()) {
            self.lacks.push(lack);
        }
    }
}

impl Lack {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Missing(name) | Self::Different { name, .. } => bare(name),
        }
    }
}

impl<'a> Sides<'a> {
    fn of(program: &'a ProgramFiles) -> Option<Self> {
        let dialect = program.dialect().filter(|it| *it != Dialect::JavaScript)?;
        let mut sides = Self {
            student: Vec::new(),
            driver: Vec::new(),
        };
        for (path, text) in program.code() {
            let code = Outline::of(text, dialect);
            match path.strip_prefix(FOLDER) {
                Some(name) => sides.driver.push((name, code)),
                None => sides.student.push(code),
            }
        }
        Some(sides)
    }

    fn lack_of(&self, name: &str, detail: &str) -> Lack {
        if !self.student_defines(bare(name)) {
            return Lack::Missing(name.to_owned());
        }
        Lack::Different {
            name: bare(name).to_owned(),
            detail: detail.to_owned(),
        }
    }

    fn student_defines(&self, name: &str) -> bool {
        self.student.iter().any(|code| {
            let is_class =
                |at| code.text(at) == name && ["class", "struct"].contains(&code.before(at));
            code.functions.iter().any(|function| function.name == name)
                || (0..code.tokens.len()).any(is_class)
        })
    }

    /// Each place in the driver that has this word.
    fn in_driver(&self, word: &str) -> Vec<(&Outline<'a>, usize)> {
        let mut places = Vec::new();
        for (_, code) in &self.driver {
            let found = (0..code.tokens.len()).filter(|&at| code.text(at) == word);
            places.extend(found.map(|at| (code, at)));
        }
        places
    }

    fn driver_mentions(&self, name: &str) -> bool {
        !self.in_driver(name).is_empty()
    }

    fn driver_declares(&self, name: &str) -> bool {
        self.in_driver(name)
            .iter()
            .any(|(code, at)| code.is_declared(*at))
    }

    fn argument_counts(&self, function: &str) -> Vec<usize> {
        let mut counts = Vec::new();
        for (code, at) in self.in_driver(function) {
            if code.text(at + 1) == "(" && !code.is_member(at) {
                counts.push(code.count_between(at + 1));
            }
        }
        counts
    }

    /// What the student defines on the driver's line that `error` is about: `FILE:LINE: …`.
    fn students_name_in(&self, error: &str) -> Option<&'a str> {
        let mut parts = error.split(':');
        let (file, line) = (parts.next()?, parts.next()?.parse::<usize>().ok()?);
        let (_, code) = self.driver.iter().find(|(name, _)| *name == file)?;
        let mut called = Vec::new();
        for (at, token) in code.tokens.iter().enumerate() {
            let is_call = code.text(at + 1) == "(" || code.text(at + 2) == "(";
            let is_word_on_line = token.line == line && token.kind == Kind::Word;
            if is_word_on_line
                && is_call
                && token.text != "main"
                && self.student_defines(token.text)
            {
                called.push(token.text);
            }
        }
        let named = called.iter().find(|name| error.contains(**name));
        named.or(called.last()).copied()
    }
}

fn unknown_name(remark: &str) -> Option<&str> {
    let found = UNKNOWN
        .iter()
        .find_map(|pattern| pattern.captures(remark))?;
    Some(found.get(1)?.as_str().trim())
}

/// `pop` for `Stack::pop(int)`.
fn bare(name: &str) -> &str {
    let before_parameters = name.split(['(', '[']).next().unwrap_or(name);
    before_parameters.rsplit("::").next().unwrap_or(name)
}

/// The name in quotes after `words`.
fn quoted<'t>(text: &'t str, words: &str) -> &'t str {
    let after = text.split_once(words).unwrap_or_default().1;
    bare(after.split(['`', '\'']).nth(1).unwrap_or_default())
}

/// The compiler's sentence, with the types that javac adds below it.
fn detail(remark: &Remark) -> String {
    let (_, sentence) = remark.heading.split_once("error: ").unwrap_or_default();
    let mut detail = sentence.trim_end_matches(';').to_owned();
    for line in remark.text.lines() {
        if let Some(types) = line.strip_prefix("  found:") {
            detail += &format!(" ({})", types.trim());
        }
    }
    detail
}

/// Of an interpreter's complaint, the line that quotes no code.
fn last_error(said: &str) -> Option<String> {
    let mut lines = said.lines();
    lines
        .rfind(|line| line.contains("Error: "))
        .map(str::to_owned)
}
