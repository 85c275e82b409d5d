//! Chooses the one cause to name, from all that a watched run of C or C++ brought to light.

use super::{
    code::{Code, Mistake},
    diagnostics::{self, Diagnostic},
    sanitizer::{self, Report},
    warnings::{self, Unset},
};
use crate::{
    messages::message,
    verdict::{Hint, Verdict},
};

/// How `judge-watch.c` starts a line about a read.
const READ_NOTE: &str = "judge-watch: ";

/// A failed case, run again in a build with warnings and checks.
pub(crate) struct SecondRun<'a> {
    pub(crate) code: &'a Code,
    /// Of the first run.
    pub(crate) verdict: Verdict,
    pub(crate) compiler_said: &'a str,
    pub(crate) stderr: &'a str,
    /// Variables start with other rubbish in this build, which shows if the program uses it.
    pub(crate) went_otherwise: bool,
}

impl SecondRun<'_> {
    /// Mistakes that bring on others come first.
    pub(crate) fn cause(&self) -> Option<Hint> {
        let warnings = diagnostics::read(self.compiler_said, self.code);
        let mut reports = sanitizer::reports(self.stderr, self.code);
        if self.verdict != Verdict::RuntimeError {
            // The checks take stack of their own.
            reports.retain(|report| report.mistake.kind != "endless_recursion");
        }
        let report = reports.into_iter().next();
        let slip = |warning| warnings::of_slip(warning, self.code);
        warnings
            .iter()
            .find_map(warnings::of_format)
            .or_else(|| self.stuck_read())
            .or_else(|| self.failed_read())
            .or_else(|| self.unset_variable(&warnings, report.as_ref()))
            .or_else(|| report.filter(|it| it.place.is_some()).map(Report::hint))
            .or_else(|| warnings.iter().find_map(slip))
    }

    fn unset_variable(&self, warnings: &[Diagnostic], report: Option<&Report>) -> Option<Hint> {
        let mut suspects: Vec<_> = warnings.iter().filter_map(Unset::of).collect();
        match report {
            Some(Report { mistake, place }) if mistake.kind != "overflow" => {
                suspects.retain(|unset| place.is_some_and(|it| it.has_word(&unset.name)));
            }
            None if !self.went_otherwise => return None,
            _ => {}
        }
        let likeliest = suspects
            .iter()
            .min_by_key(|it| (!it.is_certain, it.place.line))?;
        Some(likeliest.hint())
    }

    /// The location in the first note of this kind.
    fn note(&self, kind: &str) -> Option<&str> {
        let start = format!("{READ_NOTE}{kind} ");
        self.stderr.lines().find_map(|it| it.strip_prefix(&start))
    }

    /// A loop that reads again and again, and gets nothing.
    fn stuck_read(&self) -> Option<Hint> {
        if self.verdict == Verdict::WrongAnswer {
            return None;
        }
        if let Some(location) = self.note("stuck-at-end") {
            let mistake = Mistake::new("input_ended", message!("c-stuck-at-end"));
            return Some(mistake.at(self.code.place_at(location)?));
        }
        let place = self.code.place_at(self.note("stuck")?)?;
        Some(Mistake::new("unreadable_input", message!("c-scanf-mismatch")).at(place))
    }

    /// A `scanf` that did not fill its variables, in a program that does not look at that.
    fn failed_read(&self) -> Option<Hint> {
        let (location, kind, text) = match self.note("mismatch") {
            Some(location) => (location, "unreadable_input", message!("c-scanf-mismatch")),
            None => (
                self.note("ended")?,
                "read_past_input",
                message!("c-scanf-at-end"),
            ),
        };
        let place = self.code.place_at(location)?;
        let is_unchecked = place.text().starts_with("scanf") && !place.source.contains("feof");
        // An empty line fails `%[^\n]`, which many programs count on.
        (is_unchecked && !place.text().contains("%[")).then(|| Mistake::new(kind, text).at(place))
    }
}
