//! One program's result, as both pages show it.

use askama::Template;

use crate::{
    compare::diff::{Diff, Side},
    explain::wording,
    messages::{Lang, say},
    report::{
        Entry,
        folding::{case_name, fold},
    },
    text::{inert_lines, shorten},
    verdict::{CaseResult, Cause, Failure, Verdict},
};

const NAMES_SHOWN: usize = 6;
const INPUT_LINES_SHOWN: usize = 12;
const MESSAGE_LINES_SHOWN: usize = 40;

#[derive(Template)]
#[template(path = "detail.html", config = "src/report/html/askama.toml")]
pub(super) struct Detail<'a> {
    lang: Lang,
    standing: Standing,
    tally: Option<String>,
    message: Option<String>,
    is_from_compiler: bool,
    failures: Vec<FailedCase<'a>>,
    notes: Vec<String>,
    /// Each case's name and verdict, where there is room for them.
    cases: Vec<(String, Standing)>,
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
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) words: &'static str,
    pub(super) symbol: &'static str,
    pub(super) class: &'static str,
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
                words: lang.pick("not graded", "niet beoordeeld"),
                ..Self::of(Verdict::JudgeError, lang)
            },
        }
    }
}

impl<'a> Detail<'a> {
    pub(super) fn new(entry: &Entry<'a>, depth: Depth, lang: Lang) -> Self {
        let result = entry.result;
        // Only the compiler writes for students. Other messages name the teacher's paths and other people's files.
        let is_from_compiler = result.verdict == Verdict::CompileError;
        let message = result.fault().or(result.message.as_deref());
        let message = message.filter(|_| !entry.for_student || is_from_compiler);
        let mut detail = Self {
            lang,
            standing: Standing::of_program(entry, lang),
            tally: None,
            message: message.map(|message| first_lines(message, MESSAGE_LINES_SHOWN)),
            is_from_compiler,
            failures: Vec::new(),
            notes: Vec::new(),
            cases: Vec::new(),
        };
        match (result.score, result.verdict) {
            (None, _) => detail.notes.push(match entry.for_student {
                true => say!(
                    lang,
                    "This exercise has no mark yet, which is not a zero. Ask your teacher.",
                    "Deze oefening heeft nog geen punten; dat is geen nul. Vraag het aan je docent."
                ),
                false => say!(
                    lang,
                    "This mark is empty, not zero. Mend the cause and grade again.",
                    "Deze score is leeg, geen nul. Los de oorzaak op en beoordeel opnieuw."
                ),
            }),
            (_, Verdict::Missing) => detail.notes.push(say!(
                lang,
                "No program was found for this exercise.",
                "Voor deze oefening is geen programma gevonden."
            )),
            (_, Verdict::CompileError) => {}
            // A kept mark may have outlived its cases.
            _ if result
                .cases
                .iter()
                .all(|case| case.verdict == Verdict::Skipped) => {}
            _ => detail.add_cases(entry, depth),
        }
        detail
    }

    fn add_cases(&mut self, entry: &Entry<'a>, depth: Depth) {
        let (result, lang) = (entry.result, self.lang);
        self.tally = Some(wording::tally(result, lang));
        let mut groups = fold(entry);
        let rest = groups.split_off(groups.len().min(depth.groups)).concat();
        self.failures = groups
            .iter()
            .map(|group| FailedCase::new(entry, group[0], &group[1..], lang))
            .collect();
        if !rest.is_empty() {
            let (count, names) = (rest.len(), names(entry, &rest, lang));
            self.notes.push(say!(
                lang,
                "Also failed ({count}): {names}",
                "Ook mislukt ({count}): {names}"
            ));
        }
        match result
            .cases
            .iter()
            .filter(|case| case.verdict == Verdict::Skipped)
            .count()
        {
            0 => {}
            skipped => self.notes.push(wording::skipped(skipped, lang)),
        }
        let passed = result
            .cases
            .iter()
            .filter(|case| case.verdict == Verdict::Accepted);
        self.notes.extend(
            passed
                .flat_map(|case| &case.refusals)
                .take(1)
                .map(|it| wording::refusal(it, lang)),
        );
        self.notes.extend(wording::checker_remark(result, lang));
        if depth.lists_cases {
            let line = |case: &CaseResult| {
                (
                    case_name(entry, case, lang),
                    Standing::of(case.verdict, lang),
                )
            };
            self.cases = result.cases.iter().map(line).collect();
        }
    }
}

#[derive(Template)]
#[template(path = "case.html", config = "src/report/html/askama.toml")]
pub(super) struct FailedCase<'a> {
    lang: Lang,
    name: String,
    verdict: &'static str,
    output_label: &'static str,
    input: Option<Input>,
    diff: Option<&'a Diff>,
    /// What a checker rejected.
    rejected: Option<String>,
    stderr: String,
    explanation: Vec<String>,
    alike: Option<String>,
}

struct Input {
    start: String,
    note: Option<String>,
}

impl<'a> FailedCase<'a> {
    pub(super) fn new(
        entry: &Entry,
        case: &'a CaseResult,
        alike: &[&CaseResult],
        lang: Lang,
    ) -> Self {
        let failure = case.failure.as_deref();
        let (count, names) = (alike.len(), names(entry, alike, lang));
        Self {
            lang,
            name: case_name(entry, case, lang),
            verdict: wording::verdict(case.verdict, lang),
            output_label: if entry.for_student {
                lang.pick("yours", "van jou")
            } else {
                lang.pick("output", "uitvoer")
            },
            input: failure.map(|failure| Input::of(failure, lang)),
            diff: failure.and_then(|failure| match &failure.cause {
                Cause::Differs(diff) => Some(diff),
                _ => None,
            }),
            rejected: failure
                .filter(|failure| matches!(failure.cause, Cause::Rejected { .. }))
                .map(|failure| {
                    let more = if failure.output_is_cut() {
                        " «…»"
                    } else {
                        ""
                    };
                    first_lines(&format!("{}{more}", failure.output), INPUT_LINES_SHOWN)
                }),
            stderr: failure
                .map(|failure| inert_lines(&failure.stderr))
                .unwrap_or_default(),
            explanation: wording::explanation(case, lang),
            alike: (count > 0).then(|| match (count, failure) {
                (_, None) => say!(
                    lang,
                    "With the same verdict: {names}",
                    "Met dezelfde uitslag: {names}"
                ),
                (1, _) => say!(
                    lang,
                    "1 more case fails in the same way: {names}",
                    "Nog 1 test mislukt op dezelfde manier: {names}"
                ),
                _ => say!(
                    lang,
                    "{count} more cases fail in the same way: {names}",
                    "Nog {count} tests mislukken op dezelfde manier: {names}"
                ),
            }),
        }
    }

    /// A diff row's class and label.
    fn side(&self, side: &Side) -> (&'static str, &'static str) {
        match side {
            Side::Both => ("both", self.lang.pick("both", "beide")),
            Side::Expected => ("expected", self.lang.pick("expected", "verwacht")),
            Side::Output => ("output", self.output_label),
        }
    }

    fn diff_notes(&self, diff: &Diff) -> Vec<String> {
        let (lang, wanted, got) = (self.lang, diff.expected_lines, diff.output_lines);
        let cut = diff
            .rows
            .iter()
            .any(|row| row.cut_before + row.cut_after > 0)
            .then(|| {
                say!(
                    lang,
                    "«+n» stands for n characters that are not shown.",
                    "«+n» staat voor n tekens die niet getoond worden."
                )
            });
        let more = diff.continues.then(|| {
            say!(
                lang,
                "More lines follow: {wanted} expected, {got} printed.",
                "Er volgen meer regels: {wanted} verwacht, {got} geprint."
            )
        });
        cut.into_iter().chain(more).collect()
    }
}

impl Input {
    fn of(failure: &Failure, lang: Lang) -> Self {
        let lines: Vec<_> = failure.input.lines().take(INPUT_LINES_SHOWN).collect();
        let total = failure.input_lines;
        let note = match total {
            0 => Some(say!(lang, "«empty»", "«leeg»")),
            _ if lines.len() < total => Some(say!(
                lang,
                "«{total} lines in all»",
                "«{total} regels in totaal»"
            )),
            _ if failure.input_is_cut() => Some(say!(lang, "«and more»", "«en meer»")),
            _ => None,
        };
        Self {
            start: inert_lines(&lines.join("\n")),
            note,
        }
    }
}

fn names(entry: &Entry, cases: &[&CaseResult], lang: Lang) -> String {
    let names: Vec<_> = cases
        .iter()
        .take(NAMES_SHOWN)
        .map(|case| case_name(entry, case, lang))
        .collect();
    format!(
        "{}{}",
        names.join(", "),
        if cases.len() > NAMES_SHOWN {
            ", …"
        } else {
            ""
        }
    )
}

fn first_lines(text: &str, most: usize) -> String {
    let mut lines: Vec<_> = text
        .lines()
        .take(most)
        .map(|line| shorten(line, 500))
        .collect();
    lines.extend(text.lines().nth(most).map(|_| "«…»".to_owned()));
    inert_lines(&lines.join("\n"))
}
