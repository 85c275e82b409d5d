//! What a hunt found, or how far it looked.

use std::fmt::Write;

use serde_json::json;

use super::{
    json,
    style::{GOOD, NOTE},
    terminal::{Author, ROOM_ON_ONE_LINE, Terminal, title},
};
use crate::{
    hunt::{Doubt, Find, Hunted},
    messages::{Lang, say},
    text::{excerpt, inert, inert_lines},
};

const OUTPUT_KEPT: usize = 64 << 10;
const INPUT_LINES_SHOWN: usize = 40;
const INPUT_BYTES_SHOWN: usize = 4000;

/// The outcome of a hunt on one program.
pub(crate) struct HuntReport {
    pub(crate) exercise: String,
    pub(crate) program: String,
    pub(crate) seed: u64,
    pub(crate) hunted: Hunted,
    /// The case that has the find's input already.
    pub(crate) case: Option<String>,
    /// The folder of the case that was made of the find.
    pub(crate) saved: Option<String>,
}

impl HuntReport {
    pub(crate) fn json(&self, lang: Lang) -> String {
        let hunted = &self.hunted;
        let counterexample = hunted
            .find
            .as_ref()
            .map(|find| self.find_as_json(find, lang));
        json::render(&json!({
            "version": json::VERSION,
            "exercise": self.exercise,
            "program": self.program,
            "seed": self.seed,
            "tried": hunted.tried,
            "exhaustive": hunted.exhaustive,
            "counterexample": counterexample,
            "warnings": self.doubts(lang),
        }))
    }

    fn find_as_json(&self, find: &Find, lang: Lang) -> serde_json::Value {
        json!({
            "input": find.sample.input,
            "expected": find.sample.expected.output,
            "output": excerpt(&find.output, OUTPUT_KEPT),
            "verdict": find.result.verdict,
            "stderr": find.result.failure.as_ref().map(|failure| &failure.stderr),
            "hints": json::hints(&find.result, lang),
            "case": self.case,
            "saved": self.saved,
        })
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let title = title(&self.exercise, &self.program);
        let mut out = format!("{title}   {}\n\n", self.tally(lang));
        if let Some(find) = &self.hunted.find {
            self.write_find(&mut out, find, lang);
        } else if self.hunted.exhaustive {
            _ = writeln!(out, "{GOOD}✓{GOOD:#} {}", lang.say("hunt-always-right"));
        } else if !self.hunted.has_failed() {
            // As text, because Fluent's numbers lose the last digits of a large seed.
            let seed = self.seed.to_string();
            _ = writeln!(out, "{}", say!(lang, "hunt-nothing-found", seed));
        }
        for sentence in self.doubts(lang) {
            _ = writeln!(out, "{NOTE}! {sentence}{NOTE:#}");
        }
        out
    }

    pub(crate) fn tally(&self, lang: Lang) -> String {
        let hunted = &self.hunted;
        let count = hunted.tried;
        let tried = grouped(count, lang);
        if count == 1 {
            return say!(lang, "hunt-tried", count, tried);
        }
        match hunted.total {
            _ if hunted.exhaustive => say!(lang, "hunt-tried-all", tried),
            Some(total) if total > count && hunted.find.is_none() => {
                say!(lang, "hunt-tried-part", tried, total = grouped(total, lang))
            }
            _ => say!(lang, "hunt-tried", count, tried),
        }
    }

    pub(crate) fn name_of_find(&self, lang: Lang) -> String {
        match &self.case {
            Some(case) => inert(case),
            None => lang.say("hunt-counterexample"),
        }
    }

    fn write_find(&self, out: &mut String, find: &Find, lang: Lang) {
        let name = self.name_of_find(lang);
        *out += &Terminal { lang, all: true }.named_case(&name, &find.result, Author::Reader);
        if deserves_lines_of_its_own(&find.sample.input) {
            let input = inert_lines(find.sample.input.trim_end());
            _ = write!(out, "\n{}\n{input}\n", lang.say("hunt-whole-input"));
        }
        if self.case.is_some() {
            _ = writeln!(out, "\n{}", lang.say("hunt-is-a-case"));
        } else if let Some(path) = &self.saved {
            _ = writeln!(out, "\n{}", say!(lang, "hunt-saved", path = inert(path)));
        }
    }

    pub(crate) fn doubts(&self, lang: Lang) -> Vec<String> {
        let mut sentences = Vec::new();
        for doubt in [Doubt::Hidden, Doubt::Heavy, Doubt::Unsteady] {
            let count = self
                .hunted
                .doubts
                .iter()
                .filter(|found| **found == doubt)
                .count();
            if count > 0 {
                sentences.push(match doubt {
                    Doubt::Hidden => lang.say("hunt-doubt-hidden"),
                    Doubt::Heavy => say!(lang, "hunt-doubt-heavy", count),
                    Doubt::Unsteady => say!(lang, "hunt-doubt-unsteady", count),
                });
            }
        }
        sentences
    }
}

/// Too long for one line, and short enough to show whole.
fn deserves_lines_of_its_own(input: &str) -> bool {
    let lines = input.lines().count();
    let width_on_one_line = input.len() + 2 * lines;
    width_on_one_line > ROOM_ON_ONE_LINE
        && lines <= INPUT_LINES_SHOWN
        && input.len() < INPUT_BYTES_SHOWN
}

/// 4,096 in English and 4.096 in Dutch.
fn grouped(number: usize, lang: Lang) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let thousands = grouped(number / 1000, lang);
    format!(
        "{thousands}{}{:03}",
        lang.say("thousands-mark"),
        number % 1000
    )
}
