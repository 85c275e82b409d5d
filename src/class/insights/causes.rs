//! Groups the failing students by the cause of their failures.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
};

use super::{Groups, ran, scored_results};
use crate::{
    class::Grades,
    code::BrokenRule,
    explain::{likeness::KNOWN_MISTAKE, wording},
    messages::Lang,
    verdict::{CaseResult, Failure, Hint, ProgramResult, Verdict},
};

/// Sharing this many different wrong outputs is no chance, as it may be with yes or no.
const OUTPUTS_THAT_PROVE_A_CAUSE: usize = 3;

/// What some programs have in common.
#[derive(Clone, Copy)]
pub(crate) enum Evidence<'a> {
    /// A hint of this one's kind.
    Hint(&'a Hint),
    BrokenRule(&'a BrokenRule),
    /// A crash with an error of this name, such as `NameError`.
    Error(&'a str),
    /// A compile error, a crash or a limit, of which no more is known.
    Verdict(Verdict),
    /// This many cases, each with the same wrong answer.
    SameAnswers(usize),
    /// This many cases, with wrong answers of which only the same start was kept.
    SameCases(usize),
}

pub(crate) struct Mistake<'a> {
    pub(crate) evidence: Evidence<'a>,
    pub(crate) example: Option<Example<'a>>,
    /// Indexes of rows.
    pub(crate) students: BTreeSet<usize>,
}

/// A case on which a student shows a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Example<'a> {
    pub(crate) row: usize,
    pub(crate) case: &'a CaseResult,
}

/// Equal for programs that make the same mistake.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Hint(String),
    KnownMistake(String),
    BrokenRule(&'a str),
    Error(&'a str),
    Verdict(Verdict),
    WrongAnswers(BTreeSet<WrongAnswer<'a>>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct WrongAnswer<'a> {
    case: &'a str,
    output: &'a str,
}

/// A student whose program fails.
struct Failing<'a> {
    row: usize,
    result: &'a ProgramResult,
    cases: Vec<&'a CaseResult>,
    wrong_answers: BTreeSet<WrongAnswer<'a>>,
    /// The wrong answers that have no hint of their own.
    bare_answers: BTreeSet<WrongAnswer<'a>>,
}

struct Mistakes<'a>(Groups<Likeness<'a>, Mistake<'a>>);

/// The rows of the students who handed in a program that fails.
pub(crate) fn failing_rows(grades: &Grades, column: usize) -> Vec<usize> {
    let students = failing(grades, column);
    students.iter().map(|student| student.row).collect()
}

/// The largest group first. A student with several mistakes is in several.
pub(crate) fn mistakes(grades: &Grades, column: usize) -> Vec<Mistake<'_>> {
    let students = failing(grades, column);
    let mut mistakes = Mistakes(Groups::new());
    for student in &students {
        mistakes.add_causes(student);
    }
    let mut tried = HashSet::new();
    for student in &students {
        if !student.bare_answers.is_empty() && tried.insert(&student.bare_answers) {
            mistakes.add_same_answers(student, &students);
        }
    }
    let mut mistakes = mistakes.0.in_order;
    drop_repeated_groups(&mut mistakes);
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));
    mistakes
}

/// Those whom a hint gathers already are no second group for the answers that it has not explained.
fn drop_repeated_groups(mistakes: &mut Vec<Mistake>) {
    let mut named = HashSet::new();
    for mistake in mistakes.iter() {
        let case = mistake.example.map(|example| example.case);
        let is_on_answers = case.is_some_and(|case| case.verdict == Verdict::WrongAnswer);
        if matches!(mistake.evidence, Evidence::Hint(_)) && is_on_answers {
            named.insert(mistake.students.clone());
        }
    }
    mistakes.retain(|mistake| match mistake.evidence {
        Evidence::SameAnswers(_) | Evidence::SameCases(_) => !named.contains(&mistake.students),
        _ => true,
    });
}

fn failing(grades: &Grades, column: usize) -> Vec<Failing<'_>> {
    let mut students = Vec::new();
    for (row, result) in scored_results(grades, column) {
        if !matches!(result.verdict, Verdict::Accepted | Verdict::Missing) {
            students.push(Failing::new(row, result));
        }
    }
    students
}

impl<'a> Failing<'a> {
    fn new(row: usize, result: &'a ProgramResult) -> Self {
        let mut student = Self {
            row,
            result,
            cases: result.failed_cases().filter(|case| ran(case)).collect(),
            wrong_answers: BTreeSet::new(),
            bare_answers: BTreeSet::new(),
        };
        for case in result.cases_with(Verdict::WrongAnswer) {
            let failure = case.failure.as_deref();
            let answer = WrongAnswer {
                case: &case.name,
                output: failure.map_or("", |failure| failure.output.trim_end()),
            };
            if case.hints.is_empty() {
                student.bare_answers.insert(answer.clone());
            }
            // One answer for everything shares wrong answers with every mistake.
            if !case.hints.contains(&Hint::SameAnswer) {
                student.wrong_answers.insert(answer);
            }
        }
        student
    }

    fn bare_cases(&self) -> impl Iterator<Item = &'a CaseResult> {
        let wrong = self.result.cases_with(Verdict::WrongAnswer);
        wrong.filter(|case| case.hints.is_empty())
    }

    /// The hints that also hold for whoever else gives these wrong answers.
    fn causes_shown_by_answers(&self) -> Vec<&'a Hint> {
        let outputs: HashSet<_> = self.bare_answers.iter().map(|it| it.output).collect();
        let has_other_failures = self.bare_answers.len() < self.cases.len();
        if has_other_failures || outputs.len() < OUTPUTS_THAT_PROVE_A_CAUSE {
            return Vec::new();
        }
        let hints = self.result.hints.iter();
        hints.filter(|hint| hint.line().is_none()).collect()
    }

    fn has_whole_answers(&self) -> bool {
        let is_whole = |failure: &Failure| !failure.truncated;
        self.bare_cases()
            .all(|case| case.failure.as_deref().is_some_and(is_whole))
    }
}

impl<'a> Mistakes<'a> {
    fn add(
        &mut self,
        likeness: Likeness<'a>,
        evidence: Evidence<'a>,
        row: usize,
        case: Option<&'a CaseResult>,
    ) {
        let first = Mistake {
            evidence,
            example: case.map(|case| Example { row, case }),
            students: BTreeSet::new(),
        };
        self.0.get_or_insert(likeness, first).students.insert(row);
    }

    fn add_hint(&mut self, hint: &'a Hint, row: usize, case: Option<&'a CaseResult>) {
        let kind = wording::hint_kind(hint);
        let likeness = if kind == KNOWN_MISTAKE {
            Likeness::KnownMistake(wording::hint_headline(hint, Lang::ENGLISH))
        } else {
            Likeness::Hint(kind)
        };
        self.add(likeness, Evidence::Hint(hint), row, case);
    }

    fn add_causes(&mut self, student: &Failing<'a>) {
        let Failing { row, result, .. } = *student;
        for &case in &student.cases {
            for hint in &case.hints {
                self.add_hint(hint, row, Some(case));
            }
        }
        for hint in &result.hints {
            self.add_hint(hint, row, student.cases.first().copied());
        }
        for broken in &result.deductions.broken_rules {
            let likeness = Likeness::BrokenRule(&broken.rule);
            self.add(likeness, Evidence::BrokenRule(broken), row, None);
        }
        if result.verdict == Verdict::CompileError && result.hints.is_empty() {
            self.add_verdict(Verdict::CompileError, row, None);
        }
        self.add_stops(student);
    }

    /// The crashes and limits that no hint explains. A hint on one case does for those like it.
    fn add_stops(&mut self, student: &Failing<'a>) {
        let mut explained = HashSet::new();
        for case in student.cases.iter().filter(|case| !case.hints.is_empty()) {
            explained.insert((case.verdict, error_name(case)));
        }
        for &case in &student.cases {
            let name = error_name(case);
            if case.verdict == Verdict::WrongAnswer || explained.contains(&(case.verdict, name)) {
                continue;
            }
            let (row, example) = (student.row, Some(case));
            match name {
                Some(name) => self.add(Likeness::Error(name), Evidence::Error(name), row, example),
                None => self.add_verdict(case.verdict, row, example),
            }
        }
    }

    fn add_verdict(&mut self, verdict: Verdict, row: usize, case: Option<&'a CaseResult>) {
        let likeness = Likeness::Verdict(verdict);
        self.add(likeness, Evidence::Verdict(verdict), row, case);
    }

    /// Gathers those who give all of `model`'s wrong answers, whatever else they get wrong.
    fn add_same_answers(&mut self, model: &Failing<'a>, students: &[Failing<'a>]) {
        let answers = &model.bare_answers;
        let mut alike = Vec::from_iter(students);
        alike.retain(|student| student.wrong_answers.is_superset(answers));
        let example = model.bare_cases().next();

        let causes = model.causes_shown_by_answers();
        for &cause in &causes {
            for student in &alike {
                self.add_hint(cause, student.row, example);
            }
        }
        let have_causes = alike.iter().all(|it| !it.result.hints.is_empty());
        if alike.len() == 1 || have_causes || !causes.is_empty() {
            return;
        }
        let evidence = if model.has_whole_answers() {
            Evidence::SameAnswers(answers.len())
        } else {
            Evidence::SameCases(answers.len())
        };
        let mistake = Mistake {
            evidence,
            example: example.map(|case| Example {
                row: model.row,
                case,
            }),
            students: alike.iter().map(|student| student.row).collect(),
        };
        let likeness = Likeness::WrongAnswers(answers.clone());
        self.0.get_or_insert(likeness, mistake);
    }
}

/// Such as `NameError`, for a case that crashed.
fn error_name(case: &CaseResult) -> Option<&str> {
    if case.verdict != Verdict::RuntimeError {
        return None;
    }
    let line = case.failure.as_deref()?.error_line()?;
    let is_name = |word: &&str| {
        let start = word
            .strip_suffix("Error")
            .or(word.strip_suffix("Exception"));
        start.is_some_and(|start| !start.is_empty())
    };
    line.split(|c: char| !c.is_alphanumeric()).find(is_name)
}
