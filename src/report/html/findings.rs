//! The part of the teacher's page that says what went wrong in one exercise.

use askama::Template;

use super::failed_case::FailedCase;
use crate::{
    class::{
        Grades,
        insights::{self, Evidence, HardCase, Mistake},
    },
    explain::wording,
    messages::{Lang, say},
    report::Entry,
    text::inert,
};

const MISTAKES_SHOWN: usize = 8;
const CASES_SHOWN: usize = 5;
const STUDENTS_NAMED: usize = 40;

#[derive(Template)]
#[template(path = "findings.html", config = "src/report/html/askama.toml")]
pub(super) struct Findings<'a> {
    lang: Lang,
    column: usize,
    title: String,
    groups: Vec<Group<'a>>,
    groups_left_out: usize,
    cases: Vec<HardCase<'a>>,
}

struct Group<'a> {
    students: String,
    headline: String,
    named: Vec<Member>,
    unnamed: usize,
    example: Option<FailedCase<'a>>,
}

struct Member {
    row: usize,
    name: String,
}

impl<'a> Findings<'a> {
    pub(super) fn new(grades: &'a Grades, column: usize, lang: Lang) -> Self {
        let mistakes = insights::mistakes(grades, column);
        let mut groups = Vec::new();
        for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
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
        let mut named = Vec::new();
        for &row in mistake.students.iter().take(STUDENTS_NAMED) {
            named.push(Member {
                row,
                name: inert(&grades.rows[row].student.name),
            });
        }
        let first_row = &grades.rows[mistake.students[0]];
        let first = Entry::for_teacher(&first_row.marks[column].result, None);
        Self {
            students: say!(lang, "count-students", count = mistake.students.len()),
            headline: headline(mistake.evidence, lang),
            unnamed: mistake.students.len() - named.len(),
            named,
            example: mistake
                .example
                .map(|case| FailedCase::new(&first, case, &[], lang)),
        }
    }
}

fn headline(evidence: Evidence, lang: Lang) -> String {
    match evidence {
        Evidence::Hint(hint) => wording::hint_headline(hint, lang),
        Evidence::BrokenRule(broken) => {
            let rule = inert(&broken.rule);
            match broken.found {
                Some(_) => say!(lang, "headline-forbidden", rule),
                None => say!(lang, "headline-required", rule),
            }
        }
        Evidence::CompileError => lang.say("headline-compile-error"),
        Evidence::SameAnswers(count) => say!(
            lang,
            "headline-same-answers",
            cases = wording::cases(count, lang)
        ),
        Evidence::SameCases(count) => say!(lang, "headline-same-cases", count),
    }
}
