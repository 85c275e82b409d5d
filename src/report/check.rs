//! The terminal report of `judge check`: a line for each program, then the failures.

use std::fmt::Write;

use super::{
    Entry,
    terminal::{BAD, BOLD, GOOD, NOTE, Terminal},
};
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::{inert, width},
    verdict::Verdict,
};

pub(crate) fn render(entries: &[Entry], terminal: Terminal) -> String {
    let lang = terminal.lang;
    let mut out = String::new();
    for group in entries.chunk_by(|a, b| a.result.exercise == b.result.exercise) {
        let first = group[0].result;
        _ = writeln!(
            out,
            "{BOLD}{}{BOLD:#}   {}",
            inert(&first.exercise),
            wording::cases(first.cases.len(), lang)
        );
        let prefix = format!("solutions/{}/", first.exercise);
        let names: Vec<_> = group
            .iter()
            .map(|entry| inert(entry.result.program.trim_start_matches(&prefix)))
            .collect();
        let column = names.iter().map(|name| width(name)).max().unwrap_or(0);
        for (entry, name) in group.iter().zip(&names) {
            let (style, sign) = match entry.result.verdict {
                Verdict::Skipped => (NOTE, '–'),
                _ if entry.is_ok() => (GOOD, '✓'),
                _ => (BAD, '✗'),
            };
            let padding = " ".repeat(column - width(name));
            _ = writeln!(
                out,
                "  {style}{sign}{style:#} {name}{padding}   {}",
                outcome(entry, lang)
            );
        }
        out.push('\n');
    }
    let (skipped, judged): (Vec<_>, Vec<&Entry>) = entries
        .iter()
        .partition(|entry| entry.result.verdict == Verdict::Skipped);
    let failed: Vec<_> = judged.iter().filter(|entry| !entry.is_ok()).collect();
    // A mistyped expected.txt fails every solution alike, and one diff says it all.
    let mut shown = Vec::new();
    for entry in &failed {
        let details = (&entry.result.exercise, terminal.details(entry));
        if !details.1.is_empty() && !shown.contains(&details) {
            _ = writeln!(out, "{}", terminal.result(entry));
            shown.push(details);
        }
    }
    let (total, good, skipped) = (judged.len(), judged.len() - failed.len(), skipped.len());
    let style = if failed.is_empty() { GOOD } else { BAD };
    let summary = say!(
        lang,
        "{good} of {total} programs get the verdict they should",
        "{good} van {total} programma's krijgen het oordeel dat ze moeten krijgen"
    );
    let skipped = if skipped > 0 {
        say!(lang, "; {skipped} skipped", "; {skipped} overgeslagen")
    } else {
        String::new()
    };
    _ = writeln!(out, "{style}{summary}{style:#}{skipped}");
    out
}

pub(super) fn outcome(entry: &Entry, lang: Lang) -> String {
    let result = entry.result;
    let (verdict, tally) = (
        wording::verdict(result.verdict, lang),
        wording::tally(result, lang),
    );
    match entry.filed_under {
        _ if result.verdict == Verdict::Skipped => {
            format!(
                "{verdict}: {}",
                inert(result.message.as_deref().unwrap_or_default())
            )
        }
        _ if result.verdict == Verdict::JudgeError => verdict.to_owned(),
        Some(Verdict::Accepted) | None if entry.is_ok() => tally,
        Some(Verdict::Accepted) | None => format!("{verdict}, {tally}"),
        Some(filed) if entry.is_ok() != (filed == result.verdict) => {
            let filed = wording::verdict(filed, lang);
            match entry.is_ok() {
                true => say!(
                    lang,
                    "{verdict}; by Kattis's rules {filed}, as filed",
                    "{verdict}; volgens Kattis {filed}, zoals bedoeld"
                ),
                false => say!(
                    lang,
                    "{verdict}, but also a graver failure, which counts by Kattis's rules",
                    "{verdict}, maar ook een zwaardere fout, en die telt volgens Kattis"
                ),
            }
        }
        Some(_) if entry.is_ok() => say!(lang, "{verdict}, as filed", "{verdict}, zoals bedoeld"),
        Some(filed) => {
            let filed = wording::verdict(filed, lang);
            say!(
                lang,
                "{verdict}, but filed under {filed}",
                "{verdict}, maar bedoeld als {filed}"
            )
        }
    }
}
