//! Gathers the cases that fail in the same way, and names them.

use std::collections::HashMap;

use super::Entry;
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::inert,
    verdict::{CaseResult, Cause, Verdict},
};

/// The failed cases in groups, in order of each group's first case. Those that show the
/// program's own lines come before the others.
pub(crate) fn fold<'a>(entry: &Entry<'a>) -> Vec<Vec<&'a CaseResult>> {
    let mut groups: Vec<Vec<&CaseResult>> = Vec::new();
    let mut places = HashMap::new();
    for case in entry.result.failed_cases() {
        let likeness = (case.verdict, way_of_failing(case));
        let place = *places.entry(likeness).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(case);
    }
    let says_less = |case: &CaseResult| case.story().is_none() && !case.quotes_a_line();
    for group in &mut groups {
        group.sort_by_key(|case| says_less(case));
    }
    groups.sort_by_key(|group| says_less(group[0]));
    groups
}

/// Equal for two cases only if they fail in the same way.
fn way_of_failing(case: &CaseResult) -> String {
    let Some(failure) = &case.failure else {
        return String::new();
    };
    // Only a few of the crashes in one place are run again, so the others lack that hint.
    let is_crash_with_a_line = case.verdict == Verdict::RuntimeError && case.quotes_a_line();
    match &failure.cause {
        Cause::Rejected { .. } => match &case.checker_message {
            Some(message) => format!("said {message}"),
            None => format!("printed {}", failure.output),
        },
        _ if !case.hints.is_empty() && !is_crash_with_a_line => {
            let kinds: Vec<_> = case.hints.iter().map(wording::hint_kind).collect();
            kinds.join(" ")
        }
        // Excerpts that are equal prove nothing.
        Cause::Differs(_) if failure.truncated => case.name.clone(),
        Cause::Differs(_) => format!(
            "{:?}\0{}\0{}",
            failure.part, failure.expected, failure.output
        ),
        Cause::Raised => failure.way_of_crashing().to_owned(),
        Cause::Crashed(ending) => format!("{ending:?}{}", failure.way_of_crashing()),
        other => format!("{other:?}"),
    }
}

/// A hidden case's name may give away what it tests, so a student gets its number.
pub(crate) fn case_name(entry: &Entry, case: &CaseResult, lang: Lang) -> String {
    if !(entry.for_student && case.hidden) {
        return inert(&case.name);
    }
    let hidden = entry.result.cases.iter().filter(|other| other.hidden);
    let before = hidden.take_while(|other| other.name != case.name).count();
    say!(lang, "hidden-case", number = before + 1)
}

/// The names of at most `most` cases.
pub(crate) fn case_names(entry: &Entry, cases: &[&CaseResult], most: usize, lang: Lang) -> String {
    let mut names = Vec::new();
    for case in cases.iter().take(most) {
        names.push(case_name(entry, case, lang));
    }
    if cases.len() > most {
        names.push("…".to_owned());
    }
    names.join(", ")
}
