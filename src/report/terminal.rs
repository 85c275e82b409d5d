//! One program's result for a terminal. It reads the same with and without colour.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::{
    Entry,
    folding::{case_name, fold},
};
use crate::{
    compare::diff::{Diff, Row, Side},
    explain::wording,
    messages::{Lang, say},
    text::{inert, inert_lines, shorten, width},
    verdict::{CaseResult, Cause, Failure, Verdict},
};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Yellow.on_default();

const GROUPS_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 4;
const MESSAGE_LINES_SHOWN: usize = 16;
const LABEL_WIDTH: usize = 11;

#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub(crate) lang: Lang,
    /// Show every failed case, unfolded.
    pub(crate) all: bool,
}

impl Terminal {
    pub(crate) fn result(&self, entry: &Entry) -> String {
        let result = entry.result;
        let style = if result.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let (exercise, program) = (
            inert(&result.exercise),
            inert(&shorten(&result.program, 100)),
        );
        let (tally, score) = (
            wording::tally(result, self.lang),
            wording::score(result, self.lang),
        );
        format!(
            "{BOLD}{exercise} · {program}{BOLD:#}   {tally}   {style}{score}{style:#}\n{}",
            self.details(entry)
        )
    }

    /// Each paragraph starts with a blank line.
    pub(crate) fn details(&self, entry: &Entry) -> String {
        let (result, lang) = (entry.result, self.lang);
        let mut out = String::new();
        if let Some(message) = &result.message {
            _ = writeln!(
                out,
                "\n{BAD}✗ {}{BAD:#}",
                wording::verdict(result.verdict, lang)
            );
            inert_lines(message)
                .lines()
                .take(2 * MESSAGE_LINES_SHOWN)
                .for_each(|line| _ = writeln!(out, "  {}", shorten(line, 300)));
            return out;
        }
        let mut groups = fold(entry);
        if self.all {
            groups = groups.concat().into_iter().map(|case| vec![case]).collect();
        }
        let rest = groups
            .split_off(if self.all {
                groups.len()
            } else {
                groups.len().min(GROUPS_SHOWN)
            })
            .concat();
        for group in groups {
            _ = write!(out, "\n{}", self.case(entry, group[0]));
            if let (count @ 1.., names) = (group.len() - 1, self.names(entry, &group[1..])) {
                let folded = match count {
                    1 => say!(
                        lang,
                        "1 more case fails in the same way",
                        "Nog 1 test mislukt op dezelfde manier"
                    ),
                    _ => say!(
                        lang,
                        "{count} more cases fail in the same way",
                        "Nog {count} tests mislukken op dezelfde manier"
                    ),
                };
                _ = writeln!(out, "\n{BAD}✗{BAD:#} {folded}: {names}");
            }
        }
        if !rest.is_empty() {
            let (count, names) = (rest.len(), self.names(entry, &rest));
            let others = say!(
                lang,
                "Also failed ({count}; --all shows them)",
                "Ook mislukt ({count}; --all toont ze)"
            );
            _ = writeln!(out, "\n{BAD}✗{BAD:#} {others}: {names}");
        }
        let skipped = result
            .cases
            .iter()
            .filter(|case| case.verdict == Verdict::Skipped)
            .count();
        if skipped > 0 {
            _ = writeln!(out, "\n– {}", wording::skipped(skipped, lang));
        }
        if let remark @ [_, ..] = &wording::checker_remark(result, lang)[..] {
            _ = writeln!(out, "\n{GOOD}✓{GOOD:#} {}", remark.join("\n  "));
        }
        if let Some(case) = result
            .cases
            .iter()
            .find(|case| case.verdict == Verdict::Accepted && !case.refusals.is_empty())
        {
            _ = writeln!(
                out,
                "\n{NOTE}! {}{NOTE:#}",
                wording::refusal(&case.refusals[0], lang)
            );
        }
        out
    }

    fn names(&self, entry: &Entry, cases: &[&CaseResult]) -> String {
        let names: Vec<_> = cases
            .iter()
            .take(NAMES_SHOWN)
            .map(|case| case_name(entry, case, self.lang))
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

    pub(crate) fn case(&self, entry: &Entry, case: &CaseResult) -> String {
        // In `check` the program is not the reader's own.
        self.named_case(
            &case_name(entry, case, self.lang),
            case,
            entry.filed_under.is_none(),
        )
    }

    pub(super) fn named_case(&self, name: &str, case: &CaseResult, is_readers_own: bool) -> String {
        let lang = self.lang;
        let output = if is_readers_own {
            lang.pick("yours", "van jou")
        } else {
            lang.pick("printed", "geprint")
        };
        let mut out = format!(
            "{BAD}✗{BAD:#} {BOLD}{name}{BOLD:#}   {}\n",
            wording::verdict(case.verdict, self.lang)
        );
        if let Some(failure) = case
            .failure
            .as_ref()
            .filter(|failure| !matches!(failure.cause, Cause::Judge(_)))
        {
            labelled(
                &mut out,
                self.lang.pick("input", "invoer"),
                &self.on_one_line(&failure.input, failure.input_lines),
            );
            match &failure.cause {
                Cause::Differs(diff) => {
                    self.diff_between(&mut out, diff, lang.pick("expected", "verwacht"), output)
                }
                &Cause::Rejected { output_lines } => {
                    labelled(
                        &mut out,
                        output,
                        &self.on_one_line(&failure.output, output_lines),
                    );
                }
                _ => self.crash(&mut out, failure),
            }
        }
        wording::explanation(case, self.lang)
            .iter()
            .for_each(|sentence| _ = writeln!(out, "  {NOTE}{sentence}{NOTE:#}"));
        out
    }

    /// The start of a text of `total` lines.
    pub(crate) fn on_one_line(&self, text: &str, total: usize) -> String {
        let lang = self.lang;
        let (mut shown, mut used, mut is_cut) = (Vec::new(), 0, false);
        for line in text.lines() {
            if used > 70 {
                break;
            }
            let start: String = line.chars().take(70).collect();
            is_cut = start.len() < line.len();
            used += width(&start) + 3;
            shown.push(inert(&start));
        }
        let joined = shown.join(&format!(" {DIM}⏎{DIM:#} "));
        let note = match total - shown.len().min(total) {
            _ if total == 0 => say!(lang, "«empty»", "«leeg»"),
            0 if is_cut => say!(lang, " «and more»", " «en meer»"),
            0 => return joined,
            _ => say!(
                lang,
                " «{total} lines in all»",
                " «{total} regels in totaal»"
            ),
        };
        format!("{joined}{DIM}{note}{DIM:#}")
    }

    fn crash(&self, out: &mut String, failure: &Failure) {
        let stderr = inert_lines(&failure.stderr);
        let mut lines: Vec<_> = stderr.lines().collect();
        if lines.len() > MESSAGE_LINES_SHOWN {
            lines.splice(
                MESSAGE_LINES_SHOWN / 2..=lines.len() - MESSAGE_LINES_SHOWN / 2,
                ["«…»"],
            );
        }
        for (at, line) in lines.iter().enumerate() {
            labelled(
                out,
                if at == 0 {
                    self.lang.pick("error", "fout")
                } else {
                    ""
                },
                &shorten(line, 200),
            );
        }
    }

    /// A diff with these labels on its two sides.
    pub(crate) fn diff_between(&self, out: &mut String, diff: &Diff, expected: &str, yours: &str) {
        let lang = self.lang;
        let numbered = diff.expected_lines.max(diff.output_lines) > 1;
        let number_width = diff
            .rows
            .iter()
            .map(|row| row.line.to_string().len())
            .max()
            .unwrap_or(0);
        let nothing = format!("{DIM}{}{DIM:#}", lang.pick("«nothing»", "«niets»"));
        if diff.expected_lines == 0 {
            labelled(out, expected, &nothing);
        }
        for (at, row) in diff.rows.iter().enumerate() {
            let (label, style) = match row.side {
                Side::Both => (lang.pick("both", "beide"), DIM),
                Side::Expected => (expected, GOOD),
                Side::Output => (yours, BAD),
            };
            let number = if numbered {
                format!("{:>number_width$} │ ", row.line)
            } else {
                String::new()
            };
            let (text, carets) = draw(row, style);
            labelled(out, label, &format!("{DIM}{number}{DIM:#}{text}"));
            // One line of carets is enough for a pair, unless only the expected line has marks.
            let next_is_marked = diff.rows.get(at + 1).is_some_and(|next| {
                next.side == Side::Output && next.spans.iter().any(|span| span.differs)
            });
            if carets.contains('^') && !(row.side == Side::Expected && next_is_marked) {
                labelled(
                    out,
                    "",
                    &format!(
                        "{}{style}{}{style:#}",
                        " ".repeat(width(&number)),
                        carets.trim_end()
                    ),
                );
            }
        }
        if diff.output_lines == 0 {
            labelled(out, yours, &nothing);
        }
        if diff
            .rows
            .iter()
            .any(|row| row.cut_before + row.cut_after > 0)
        {
            let legend = lang.pick(
                "«+n» stands for n characters that are not shown",
                "«+n» staat voor n tekens die niet getoond worden",
            );
            labelled(out, "", &format!("{DIM}{legend}{DIM:#}"));
        }
        if diff.continues {
            let (wanted, got) = (diff.expected_lines, diff.output_lines);
            let note = say!(
                lang,
                "«more lines follow: {wanted} expected, {got} printed»",
                "«er volgen meer regels: {wanted} verwacht, {got} geprint»"
            );
            labelled(out, "", &format!("{DIM}{note}{DIM:#}"));
        }
    }
}

pub(crate) fn labelled(out: &mut String, label: &str, text: &str) {
    _ = writeln!(out, "  {DIM}{label:<LABEL_WIDTH$}{DIM:#}{text}");
}

/// A row's text, and the carets to put under it.
fn draw(row: &Row, style: Style) -> (String, String) {
    let before = if row.cut_before > 0 {
        format!("«+{}» ", row.cut_before)
    } else {
        String::new()
    };
    let (mut text, mut carets) = (format!("{DIM}{before}{DIM:#}"), " ".repeat(width(&before)));
    for span in &row.spans {
        let style = if span.differs { style } else { Style::new() };
        _ = write!(text, "{style}{}{style:#}", span.text);
        carets.push_str(&if span.differs {
            "^".repeat(width(&span.text).max(1))
        } else {
            " ".repeat(width(&span.text))
        });
    }
    if row.cut_after > 0 {
        _ = write!(text, "{DIM} «+{}»{DIM:#}", row.cut_after);
    }
    (text, carets)
}
