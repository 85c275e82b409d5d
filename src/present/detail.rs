//! One program's result, as both pages show it.

use askama::Template;

use super::{
    Entry,
    failed_case::{FailedCase, NAMES_SHOWN, QuotedLine, first_lines},
    folding::{case_name, case_names, fold},
    prose::Prose,
    traceback::Traceback,
};
use crate::{
    explain::wording,
    messages::{Lang, say},
    verdict::Verdict,
};

const MESSAGE_LINES_SHOWN: usize = 40;

#[derive(Template)]
#[template(path = "detail.html", config = "src/present/askama.toml")]
pub(crate) struct Detail<'a> {
    lang: Lang,
    standing: Standing,
    tally: Option<String>,
    adjusted: Option<String>,
    comment: Option<String>,
    hints: Vec<ShownHint>,
    message: Option<String>,
    is_from_compiler: bool,
    deductions: Vec<Prose>,
    failures: Vec<FailedCase<'a>>,
    /// With their code marked.
    notes: Vec<String>,
    /// Each case's name and verdict, where there is room for them.
    cases: Vec<ListedCase>,
}

/// What there is to say about a student's mark, beyond the result.
#[derive(Default)]
pub(crate) struct Remarks {
    pub(crate) adjusted: Option<String>,
    pub(crate) comment: Option<String>,
    /// Why there are no cases to show, with its code marked.
    pub(crate) instead_of_cases: Vec<String>,
    pub(crate) instead_of_verdict: Option<String>,
}

struct ShownHint {
    line: Option<QuotedLine>,
    sentence: Prose,
}

struct ListedCase {
    name: String,
    standing: Standing,
}

/// How much of a result there is room for.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    /// Ways of failing that are drawn. Other failed cases are only named.
    pub(crate) groups: usize,
    pub(crate) lists_cases: bool,
    /// A failed run can be stepped through.
    pub(crate) has_steps: bool,
}

impl Depth {
    pub(crate) const FULL: Self = Self {
        groups: 4,
        lists_cases: true,
        has_steps: true,
    };
}

/// A verdict in a word, a symbol and a colour.
pub(crate) struct Standing {
    pub(crate) words: String,
    pub(crate) symbol: &'static str,
    pub(crate) class: &'static str,
}

impl Standing {
    fn of(verdict: Verdict, lang: Lang) -> Self {
        let (symbol, class) = match verdict {
            Verdict::Accepted => ("✓", "good"),
            Verdict::Missing | Verdict::Skipped => ("–", "none"),
            Verdict::JudgeError => ("?", "open"),
            _ => ("✗", "bad"),
        };
        Self {
            words: wording::verdict(verdict, lang),
            symbol,
            class,
        }
    }

    pub(crate) fn of_program(entry: &Entry, lang: Lang) -> Self {
        match entry.result.score {
            Some(_) => Self::of(entry.result.verdict, lang),
            None => Self {
                words: lang.say("not-graded"),
                ..Self::of(Verdict::JudgeError, lang)
            },
        }
    }
}

impl<'a> Detail<'a> {
    /// A program that is no student's has no `remarks`.
    pub(crate) fn new(remarks: Remarks, entry: &Entry<'a>, depth: Depth, lang: Lang) -> Self {
        let result = entry.result;
        let marking_code = lang.marking_code();
        let mut detail = Self {
            lang,
            standing: Standing::of_program(entry, lang),
            tally: None,
            adjusted: remarks.adjusted,
            comment: remarks.comment,
            hints: Vec::new(),
            message: None,
            is_from_compiler: result.verdict == Verdict::CompileError,
            deductions: Prose::all(wording::deductions(&result.deductions, marking_code)),
            failures: Vec::new(),
            notes: Vec::new(),
            cases: Vec::new(),
        };
        if let Some(words) = remarks.instead_of_verdict {
            detail.standing.words = words;
        }
        for hint in &result.hints {
            detail.hints.push(ShownHint {
                line: hint.line().map(|line| QuotedLine::of(line, lang)),
                sentence: wording::hint(hint, marking_code).into(),
            });
        }
        // Only the compiler writes for students. Other messages name other people's files.
        let may_read_message = detail.is_from_compiler || !entry.for_student;
        if may_read_message
            && result.verdict != Verdict::Missing
            && let Some(message) = result.why_not_judged(lang)
        {
            detail.message = Some(first_lines(&message, MESSAGE_LINES_SHOWN));
        }
        // A kept mark may have outlived its cases.
        let has_cases = result
            .cases
            .iter()
            .any(|case| case.verdict != Verdict::Skipped);
        if result.score.is_none() && entry.for_student {
            detail.notes.push(lang.say("page-no-mark-for-student"));
        } else if !remarks.instead_of_cases.is_empty() {
            detail.notes = remarks.instead_of_cases;
        } else if has_cases && result.verdict != Verdict::JudgeError && !detail.is_from_compiler {
            detail.add_failures(entry, depth);
            detail.add_other_cases(entry, depth);
        }
        detail
    }

    fn add_failures(&mut self, entry: &Entry<'a>, depth: Depth) {
        let lang = self.lang;
        self.tally = Some(wording::tally(entry.result, lang));
        let mut groups = fold(entry);
        let rest = groups.split_off(groups.len().min(depth.groups)).concat();
        for group in &groups {
            if let [first, alike @ ..] = &group[..] {
                let mut failure = FailedCase::new(entry, first, alike, lang);
                if depth.has_steps {
                    failure.show_steps();
                }
                self.failures.push(failure);
            }
        }
        if !rest.is_empty() {
            let names = case_names(entry, &rest, NAMES_SHOWN, lang);
            self.notes
                .push(say!(lang, "page-also-failed", count = rest.len(), names));
        }
    }

    fn add_other_cases(&mut self, entry: &Entry<'a>, depth: Depth) {
        let result = entry.result;
        let lang = self.lang;
        let skipped = result.cases_with(Verdict::Skipped).count();
        if skipped > 0 {
            self.notes.push(wording::skipped(skipped, lang));
        }
        self.notes.extend(wording::harmless_refusal(result, lang));
        self.notes.extend(wording::checker_remark(result, lang));
        if depth.lists_cases {
            for case in &result.cases {
                self.cases.push(ListedCase {
                    name: case_name(entry, case, lang),
                    standing: Standing::of(case.verdict, lang),
                });
            }
        }
    }
}
