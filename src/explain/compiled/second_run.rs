//! Chooses the one cause to name, from all that a watched run of C or C++ brought to light.

use super::{
    code::{Code, Mistake, Place},
    diagnostics::{self, Diagnostic},
    flow,
    sanitizer::{self, Report},
    warnings::{self, Unset},
};
use crate::{
    messages::message,
    verdict::{Hint, Verdict},
};

/// How `judge-watch.c` starts a line.
const NOTE: &str = "judge-watch: ";

/// A failed case, run again in a build with warnings and checks.
pub(crate) struct SecondRun<'a> {
    pub(crate) code: &'a Code,
    pub(crate) compiler_said: &'a str,
    /// These four are of the first run.
    pub(crate) verdict: Verdict,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
    pub(crate) output: &'a str,
    /// Of the second run.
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
        if matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
            // An endless loop makes any counter overflow, and may so bring a divisor to zero.
            reports.retain(|it| !["overflow", "division_by_zero"].contains(&it.mistake.kind));
        }
        let report = reports.into_iter().next();
        let slip = |warning| warnings::of_slip(warning, self.code);
        warnings
            .iter()
            .find_map(warnings::of_format)
            .or_else(|| self.slash_for_backslash())
            .or_else(|| flow::assigned_comparison(self.code))
            .or_else(|| self.never_prints())
            .or_else(|| self.stuck_read())
            .or_else(|| self.failed_read())
            .or_else(|| flow::number_too_large(self.code, self.input))
            .or_else(|| self.unset_variable(&warnings, report.as_ref()))
            .or_else(|| report.filter(|it| it.place.is_some()).map(Report::hint))
            .or_else(|| warnings.iter().find_map(slip))
            .or_else(|| self.busy_loop())
    }

    fn never_prints(&self) -> Option<Hint> {
        let is_silent = self.output.is_empty() && !self.expected.is_empty();
        flow::never_prints(self.code).filter(|_| is_silent && self.verdict == Verdict::WrongAnswer)
    }

    fn busy_loop(&self) -> Option<Hint> {
        let (_, report) = self.stderr.split_once(&format!("{NOTE}stopped"))?;
        flow::busy_loop(self.code, &sanitizer::own_frames(report, self.code))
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
        Some(likeliest.hint(self.code))
    }

    fn slash_for_backslash(&self) -> Option<Hint> {
        if !self.output.contains("/n") || self.expected.contains("/n") {
            return None;
        }
        // `yes/no` and `y/n` are meant as they stand.
        let is_choice = |text: &str| {
            ["(y/n", "[y/n", " y/n", "j/n"]
                .iter()
                .any(|it| text.contains(it))
        };
        let has_slash = |text: &str| {
            let mut rests = text.split("/n").skip(1);
            !is_choice(text) && rests.any(|rest| !rest.starts_with(char::is_alphabetic))
        };
        let mut places = self
            .code
            .places_of(|it| it.starts_with('"') && has_slash(it));
        let place = places.find(|it| !it.has_word("scanf") || it.has_word("printf"))?;
        Some(Mistake::new("slash_for_backslash", message!("c-slash")).at(place))
    }

    /// The location in the first note of this kind.
    fn note(&self, kind: &str) -> Option<&str> {
        let start = format!("{NOTE}{kind} ");
        self.stderr.lines().find_map(|it| it.strip_prefix(&start))
    }

    /// A loop that reads again and again, and gets nothing.
    fn stuck_read(&self) -> Option<Hint> {
        let at_end = self.note("stuck-at-end");
        let place = self.code.place_at(at_end.or(self.note("stuck"))?)?;
        // A loop that did end may have meant to read so often.
        if self.verdict == Verdict::WrongAnswer && !is_unchecked_scanf(place) {
            return None;
        }
        let (kind, text) = match at_end {
            Some(_) if place.has_word("scanf") => ("input_ended", message!("c-scanf-stuck")),
            Some(_) => ("input_ended", message!("c-stuck-at-end")),
            None => ("unreadable_input", message!("c-scanf-mismatch")),
        };
        Some(Mistake::new(kind, text).at(place))
    }

    /// A `scanf` that did not fill its variables.
    fn failed_read(&self) -> Option<Hint> {
        let (location, kind, text) = match self.note("mismatch") {
            Some(location) => (location, "unreadable_input", message!("c-scanf-mismatch")),
            // One read too many is harmless, unless it leaves a variable without a value.
            None if !self.went_otherwise => return None,
            None => (
                self.note("ended")?,
                "read_past_input",
                message!("c-scanf-at-end"),
            ),
        };
        let place = self.code.place_at(location)?;
        is_unchecked_scanf(place).then(|| Mistake::new(kind, text).at(place))
    }
}

/// Whether the program goes on as if this line had read its values.
fn is_unchecked_scanf(place: Place) -> bool {
    // An empty line fails `%[^\n]`, which many programs count on.
    let may_fail = place.text().contains("%[") || place.source.contains("feof");
    place.text().starts_with("scanf") && !may_fail
}
