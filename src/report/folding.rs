//! Gathers the cases that fail in the same way.

use std::collections::HashMap;

use super::Entry;
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::inert,
    verdict::{CaseResult, Cause, Verdict},
};

/// The failed cases in groups, in order of each group's first case.
pub(super) fn fold<'a>(entry: &Entry<'a>) -> Vec<Vec<&'a CaseResult>> {
    let mut groups: Vec<Vec<&CaseResult>> = Vec::new();
    let mut places = HashMap::new();
    let ran = |case: &&CaseResult| {
        !matches!(
            case.verdict,
            Verdict::Accepted | Verdict::Skipped | Verdict::CompileError
        )
    };
    for case in entry.result.cases.iter().filter(ran) {
        let place = *places
            .entry((case.verdict, way_of_failing(case)))
            .or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(case);
    }
    groups
}

/// Equal for two cases only if they fail in the same way.
pub(super) fn way_of_failing(case: &CaseResult) -> String {
    let Some(failure) = &case.failure else {
        return String::new();
    };
    if let Cause::Rejected { .. } = failure.cause {
        return format!("{:?}", case.checker_message.as_ref().ok_or(&failure.output));
    }
    if !case.hints.is_empty() {
        return case
            .hints
            .iter()
            .map(wording::hint_kind)
            .collect::<Vec<_>>()
            .join(" ");
    }
    match &failure.cause {
        Cause::Differs(_) if failure.truncated => case.name.clone(),
        Cause::Differs(_) => format!("{}\0{}", failure.expected, failure.output),
        // The same place and kind of error, whatever value it names.
        Cause::Crashed(ending) => {
            format!(
                "{ending:?}{}",
                failure
                    .stderr
                    .rsplit_once(": ")
                    .map_or(&*failure.stderr, |(start, _)| start)
            )
        }
        other => format!("{other:?}"),
    }
}

/// A hidden case's name may give away what it tests.
pub(super) fn case_name(entry: &Entry, case: &CaseResult, lang: Lang) -> String {
    if !(entry.for_student && case.hidden) {
        return inert(&case.name);
    }
    let hidden = entry.result.cases.iter().filter(|other| other.hidden);
    let number = hidden.take_while(|other| other.name != case.name).count() + 1;
    say!(lang, "hidden case {number}", "verborgen test {number}")
}
