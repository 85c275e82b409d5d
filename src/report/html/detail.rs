//! One program's result, as both pages show it.

use askama::Template;

use super::{
    failed_case::{FailedCase, NAMES_SHOWN, QuotedLine, first_lines},
    prose::Prose,
    traceback::Traceback,
};
use crate::{
    class::Mark,
    explain::wording,
    messages::{Lang, say},
    report::{
        Entry, adjustment,
        folding::{case_name, case_names, fold},
    },
    text::inert_lines,
    verdict::Verdict,
};

const MESSAGE_LINES_SHOWN: usize = 40;

#[derive(Template)]
#[template(path = "detail.html", config = "src/report/html/askama.toml")]
pub(super) struct Detail<'a> {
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
pub(super) struct Depth {
    /// Ways of failing that are drawn. Other failed cases are only named.
    pub(super) groups: usize,
    pub(super) lists_cases: bool,
}

impl Depth {
    pub(super) const FULL: Self = Self {
        groups: 4,
        lists_cases: true,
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

    pub(super) fn of_program(entry: &Entry, lang: Lang) -> Self {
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
    pub(super) fn new(mark: &Mark, entry: &Entry<'a>, depth: Depth, lang: Lang) -> Self {
        Self::of(Some(mark), entry, depth, lang)
    }

    /// A program that is no student's has no `mark`.
    pub(super) fn of(mark: Option<&Mark>, entry: &Entry<'a>, depth: Depth, lang: Lang) -> Self {
        let result = entry.result;
        let marking_code = lang.marking_code();
        let mut detail = Self {
            lang,
            standing: Standing::of_program(entry, lang),
            tally: None,
            adjusted: mark.and_then(|mark| adjustment::note(mark, lang)),
            comment: mark
                .and_then(|mark| mark.comment.as_deref())
                .map(inert_lines),
            hints: Vec::new(),
            message: None,
            is_from_compiler: result.verdict == Verdict::CompileError,
            deductions: Prose::all(wording::deductions(&result.deductions, marking_code)),
            failures: Vec::new(),
            notes: Vec::new(),
            cases: Vec::new(),
        };
        for hint in &result.hints {
            detail.hints.push(ShownHint {
                line: hint.line().map(|line| QuotedLine::of(line, lang)),
                sentence: wording::hint(hint, marking_code).into(),
            });
        }
        // Only the compiler writes for students. Other messages name other people's files.
        let may_read_message = detail.is_from_compiler || !entry.for_student;
        if may_read_message
            && mark.is_none_or(Mark::has_program)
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
        } else if let Some(mark) = mark
            && result.score.is_none()
        {
            detail.notes.extend(
                mark.held
                    .as_ref()
                    .map(|why| inert_lines(&why.text(marking_code))),
            );
            detail.notes.push(lang.say("page-no-mark-for-teacher"));
        } else if mark.is_some_and(|mark| mark.had_empty_file) {
            detail.notes.push(lang.say("page-empty-file"));
        } else if mark.is_some_and(Mark::is_for_nothing) {
            detail.notes.push(lang.say("page-no-program"));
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
                self.failures
                    .push(FailedCase::new(entry, first, alike, lang));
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
