//! Shows whether the reference and the other solutions get the verdicts that they should.

use askama::Template;

use super::frame::{Opened, Tab, readable, worded};
use crate::{
    messages::{Lang, message, say},
    operations::check::{Checked, check},
    report::{self, Entry, html::parts},
    text::inert,
    verdict::{ProgramResult, Verdict},
    web::{
        tasks::{self, Ending},
        trouble::{Answer, Trouble},
    },
};

/// What a check found, apart from the course that it was made on.
#[derive(Default)]
struct Findings {
    solutions: Vec<Solution>,
    warnings: Vec<String>,
    /// How many answers no accepted solution agrees with.
    disputed: usize,
    failure: Option<Trouble>,
}

struct Solution {
    result: ProgramResult,
    under: Verdict,
    is_reference: bool,
}

impl From<Checked<'_>> for Findings {
    fn from(checked: Checked) -> Self {
        let mut findings = Self {
            disputed: checked.disputed_answers().concat().len(),
            warnings: checked.warnings,
            ..Self::default()
        };
        for solution in checked.solutions {
            findings.solutions.push(Solution {
                result: solution.result,
                under: solution.filed.under,
                is_reference: solution.filed.is_reference,
            });
        }
        findings
    }
}

#[derive(Template)]
#[template(path = "exercises/check.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    address: String,
    error: Option<String>,
    rows: Vec<Row>,
    /// Of the programs that ran.
    total: usize,
    good: usize,
    disputed: usize,
    warnings: Vec<String>,
}

struct Row {
    name: String,
    is_reference: bool,
    is_skipped: bool,
    is_ok: bool,
    outcome: String,
    /// Of a failure that no earlier row has shown.
    detail: Option<String>,
}

/// Why there is nothing to check yet.
#[derive(Template)]
#[template(path = "exercises/not-yet.html", config = "src/web/askama.toml")]
struct NotYet {
    lang: Lang,
    address: String,
    has_faults: bool,
}

/// The page for an exercise on which no program can be judged yet, if it is one.
pub(super) fn not_yet(opened: &Opened, tab: Tab) -> Option<Answer> {
    let has_faults = !opened.faults().is_empty();
    let mut unanswered = opened.course.unanswered.iter();
    let lacks_answers = unanswered.any(|case| case.exercise == opened.id());
    let page = NotYet {
        lang: opened.visit.lang,
        address: opened.address(),
        has_faults,
    };
    let is_early = has_faults || lacks_answers || opened.exercise.cases.is_empty();
    is_early.then(|| opened.page(tab, &page))
}

pub(super) async fn run(opened: Opened) -> Answer {
    if let Some(page) = not_yet(&opened, Tab::Check) {
        return page;
    }
    let about = opened.about(Tab::Statement, message!("checking-busy"));
    tasks::start(&opened.visit.clone(), about, move |job, _| {
        let id = opened.id().to_owned();
        let checked = check(job, &opened.course, Some(&id));
        job.check_cancellation()?;
        let findings = checked
            .map(Findings::from)
            .unwrap_or_else(|error| Findings {
                failure: Some(error.into()),
                ..Findings::default()
            });
        Ok(Ending::show(move |visit| {
            page(&Opened::new(visit, &id)?, &findings)
        }))
    })
}

fn page(opened: &Opened, findings: &Findings) -> Answer {
    let (visit, lang) = (&opened.visit, opened.visit.lang);
    let folder = format!("solutions/{}/", opened.id());
    let mut rows: Vec<Row> = Vec::new();
    for solution in &findings.solutions {
        let entry = Entry::for_teacher(&solution.result, Some(solution.under));
        let entry = entry.filed_by(opened.exercise.filing);
        let is_skipped = solution.result.verdict == Verdict::Skipped;
        let mut detail = None;
        if !is_skipped && !entry.is_ok() {
            detail = Some(parts::result(&entry, lang)?);
        }
        rows.push(Row {
            name: inert(solution.result.program.trim_start_matches(&folder)),
            is_reference: solution.is_reference,
            is_skipped,
            is_ok: entry.is_ok() && !is_skipped,
            outcome: report::check::outcome(&entry, lang),
            detail: detail.filter(|it| rows.iter().all(|row| row.detail.as_ref() != Some(it))),
        });
    }
    let page = Page {
        lang,
        address: opened.address(),
        error: findings.failure.as_ref().map(|it| worded(visit, it)),
        total: rows.iter().filter(|row| !row.is_skipped).count(),
        good: rows.iter().filter(|row| row.is_ok).count(),
        rows,
        disputed: findings.disputed,
        warnings: findings
            .warnings
            .iter()
            .map(|it| readable(visit, it))
            .collect(),
    };
    opened.page(Tab::Check, &page)
}
