//! The terminal report of `judge check`: a line for each program, then the failures.

use std::fmt::Write;

use super::{
    Entry,
    style::{BAD, BOLD, GOOD, NOTE},
    terminal::Terminal,
};
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::{inert, width},
    verdict::Verdict,
};

pub(crate) fn render(entries: &[Entry], terminal: Terminal) -> String {
    let mut out = String::new();
    for group in entries.chunk_by(|a, b| a.result.exercise == b.result.exercise) {
        write_exercise(&mut out, group, terminal.lang);
    }
    let mut failed = Vec::new();
    let mut skipped = 0;
    for entry in entries {
        if entry.result.verdict == Verdict::Skipped {
            skipped += 1;
        } else if !entry.is_ok() {
            failed.push(entry);
        }
    }
    write_failures(&mut out, &failed, terminal);

    let total = entries.len() - skipped;
    let summary = say!(
        terminal.lang,
        "check-summary",
        good = total - failed.len(),
        total
    );
    let style = if failed.is_empty() { GOOD } else { BAD };
    _ = write!(out, "{style}{summary}{style:#}");
    if skipped > 0 {
        _ = write!(out, "; {}", say!(terminal.lang, "check-skipped", skipped));
    }
    out + "\n"
}

/// `programs` are those of one exercise, and there is at least one.
fn write_exercise(out: &mut String, programs: &[Entry], lang: Lang) {
    let first = programs[0].result;
    let cases = wording::cases(first.cases.len(), lang);
    _ = writeln!(out, "{BOLD}{}{BOLD:#}   {cases}", inert(&first.exercise));
    let names: Vec<_> = programs.iter().map(short_name).collect();
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
    for (entry, name) in programs.iter().zip(&names) {
        let (style, sign) = match entry.result.verdict {
            Verdict::Skipped => (NOTE, '–'),
            _ if entry.is_ok() => (GOOD, '✓'),
            _ => (BAD, '✗'),
        };
        let padding = " ".repeat(widest - width(name));
        let outcome = outcome(entry, lang);
        _ = writeln!(out, "  {style}{sign}{style:#} {name}{padding}   {outcome}");
    }
    out.push('\n');
}

fn short_name(entry: &Entry) -> String {
    let folder = format!("solutions/{}/", entry.result.exercise);
    inert(entry.result.program.trim_start_matches(&folder))
}

/// A mistyped expected.txt fails every solution alike, and one diff says it all.
fn write_failures(out: &mut String, failed: &[&Entry], terminal: Terminal) {
    let mut shown = Vec::new();
    for entry in failed {
        let details = terminal.details(entry);
        if details.is_empty() {
            continue;
        }
        let failure = (&entry.result.exercise, details);
        if !shown.contains(&failure) {
            _ = writeln!(out, "{}", terminal.result(entry));
            shown.push(failure);
        }
    }
}

/// What a program got, and whether it should.
pub(crate) fn outcome(entry: &Entry, lang: Lang) -> String {
    let result = entry.result;
    let verdict = wording::verdict(result.verdict, lang);
    let filed_under = entry.filed_under.unwrap_or(Verdict::Accepted);
    match result.verdict {
        Verdict::Skipped => {
            let why = result.message_in(lang).unwrap_or_default();
            format!("{verdict}: {}", inert(&why))
        }
        Verdict::JudgeError => verdict,
        _ if filed_under != Verdict::Accepted => against_filing(entry, filed_under, lang),
        _ if entry.is_ok() => wording::tally(result, lang),
        _ => format!("{verdict}, {}", wording::tally(result, lang)),
    }
}

/// For a program that is meant to fail. Only Kattis's rules set verdict and filing apart.
fn against_filing(entry: &Entry, filed_under: Verdict, lang: Lang) -> String {
    let verdict = wording::verdict(entry.result.verdict, lang);
    let filed = wording::verdict(filed_under, lang);
    let has_that_verdict = entry.result.verdict == filed_under;
    if entry.is_ok() && has_that_verdict {
        say!(lang, "check-as-filed", verdict)
    } else if entry.is_ok() {
        say!(lang, "check-as-filed-by-kattis", verdict, filed)
    } else if has_that_verdict {
        say!(lang, "check-graver-by-kattis", verdict)
    } else {
        say!(lang, "check-not-as-filed", verdict, filed)
    }
}
