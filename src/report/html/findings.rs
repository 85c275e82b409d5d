//! The part of the teacher's page that says what went wrong in one exercise.

use askama::Template;

use super::{failed_case::FailedCase, prose::Prose};
use crate::{
    class::{
        Grades,
        insights::{self, Evidence, HardCase, Mistake},
    },
    compare::diff::Side,
    explain::wording,
    messages::{Lang, say},
    report::Entry,
    text::{inert, shorten},
    verdict::{CaseResult, Cause, Verdict},
};

const MISTAKES_SHOWN: usize = 12;
const CASES_SHOWN: usize = 5;
const LONGEST_OUTPUT_IN_A_HEADLINE: usize = 30;

#[derive(Template)]
#[template(path = "findings.html", config = "src/report/html/askama.toml")]
pub(super) struct Findings<'a> {
    lang: Lang,
    column: usize,
    title: String,
    groups: Vec<Group<'a>>,
    groups_left_out: usize,
    /// The failing students who are in no group that is shown.
    ungrouped: Option<Members>,
    cases: Vec<HardCase<'a>>,
}

struct Group<'a> {
    headline: Prose,
    members: Members,
    example: Option<Example<'a>>,
}

struct Example<'a> {
    student: String,
    case: FailedCase<'a>,
}

struct Members {
    count: String,
    named: Vec<Member>,
}

struct Member {
    row: usize,
    name: String,
}

impl<'a> Findings<'a> {
    pub(super) fn new(grades: &'a Grades, column: usize, lang: Lang) -> Self {
        let mistakes = insights::mistakes(grades, column);
        let mut groups = Vec::new();
        let mut ungrouped = insights::failing_rows(grades, column);
        for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
            ungrouped.retain(|row| !mistake.students.contains(row));
            groups.push(Group::new(mistake, grades, column, lang));
        }
        let mut cases = insights::hardest_cases(grades, column);
        cases.truncate(CASES_SHOWN);
        Self {
            lang,
            column,
            title: inert(&grades.columns[column].title),
            groups_left_out: mistakes.len() - groups.len(),
            groups,
            ungrouped: (!ungrouped.is_empty()).then(|| Members::new(&ungrouped, grades, lang)),
            cases,
        }
    }

    fn failed_of_tried(&self, case: &HardCase) -> String {
        say!(
            self.lang,
            "page-failed-of-tried",
            failed = case.failed,
            tried = case.tried
        )
    }
}

impl<'a> Group<'a> {
    fn new(mistake: &Mistake<'a>, grades: &Grades, column: usize, lang: Lang) -> Self {
        let example = mistake.example.map(|example| {
            let row = &grades.rows[example.row];
            let entry = Entry::for_teacher(&row.marks[column].result, None);
            Example {
                student: inert(&row.student.name),
                case: FailedCase::new(&entry, example.case, &[], lang),
            }
        });
        let rows = Vec::from_iter(mistake.students.iter().copied());
        Self {
            headline: headline(mistake, lang.marking_code()).into(),
            members: Members::new(&rows, grades, lang),
            example,
        }
    }
}

impl Members {
    fn new(rows: &[usize], grades: &Grades, lang: Lang) -> Self {
        let mut named = Vec::new();
        for &row in rows {
            named.push(Member {
                row,
                name: inert(&grades.rows[row].student.name),
            });
        }
        Self {
            count: say!(lang, "count-students", count = rows.len()),
            named,
        }
    }
}

pub(crate) fn headline(mistake: &Mistake, lang: Lang) -> String {
    let example = mistake.example.map(|example| example.case);
    let case = example.map(|case| inert(&case.name)).unwrap_or_default();
    match mistake.evidence {
        Evidence::Hint(hint) => wording::hint_headline(hint, lang),
        Evidence::BrokenRule(broken) => {
            let rule = inert(&broken.rule);
            match broken.found {
                Some(_) => say!(lang, "headline-forbidden", rule),
                None => say!(lang, "headline-required", rule),
            }
        }
        Evidence::Error(name) => say!(lang, "headline-error", name = inert(name)),
        Evidence::Verdict(Verdict::CompileError) => lang.say("headline-compile-error"),
        Evidence::Verdict(Verdict::TimeLimit) => lang.say("headline-out-of-time"),
        Evidence::Verdict(Verdict::MemoryLimit) => lang.say("headline-out-of-memory"),
        Evidence::Verdict(Verdict::OutputLimit) => lang.say("headline-too-much-output"),
        Evidence::Verdict(_) => lang.say("headline-other-crash"),
        Evidence::SameAnswers(count) => {
            let headline = say!(lang, "headline-same-answers", count, case);
            match example.and_then(first_wrong_line) {
                Some(output) => say!(lang, "headline-with-output", headline, output),
                None => headline,
            }
        }
        Evidence::SameCases(count) => say!(lang, "headline-same-cases", count, case),
    }
}

/// Tells apart two groups that fail the same case.
fn first_wrong_line(case: &CaseResult) -> Option<String> {
    let Cause::Differs(diff) = &case.failure.as_ref()?.cause else {
        return None;
    };
    let row = diff.rows.iter().find(|row| row.side == Side::Output)?;
    let line: String = row.spans.iter().map(|span| span.text.as_str()).collect();
    let is_readable = row.cut_before == 0 && !line.trim().is_empty();
    is_readable.then(|| shorten(&line, LONGEST_OUTPUT_IN_A_HEADLINE))
}
