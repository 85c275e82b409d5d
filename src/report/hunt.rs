//! What a hunt found, or how far it looked.

use std::fmt::Write;

use serde_json::json;

use super::{
    json,
    terminal::{BOLD, GOOD, NOTE, Terminal},
};
use crate::{
    hunt::{Doubt, Hunted},
    messages::{Lang, say},
    text::{excerpt, inert, inert_lines, shorten},
};

const OUTPUT_KEPT: usize = 64 << 10;
/// The terminal's line for an input holds about this much.
const INPUT_ON_ONE_LINE: usize = 70;
const INPUT_LINES_SHOWN: usize = 40;

pub(crate) struct Report<'a> {
    pub(crate) exercise: &'a str,
    pub(crate) program: &'a str,
    pub(crate) seed: u64,
    pub(crate) hunted: &'a Hunted,
    /// The case that has the find's input already.
    pub(crate) case: Option<&'a str>,
    pub(crate) saved: Option<String>,
}

impl Report<'_> {
    pub(crate) fn json(&self, lang: Lang) -> String {
        let hunted = self.hunted;
        let counterexample = hunted.find.as_ref().map(|find| {
            json!({
                "input": find.sample.input, "expected": find.sample.expected,
                "output": excerpt(&find.output, OUTPUT_KEPT), "verdict": find.result.verdict,
                "stderr": find.result.failure.as_ref().map(|failure| &failure.stderr),
                "hints": json::hints(&find.result, lang), "case": self.case, "saved": self.saved,
            })
        });
        json::render(&json!({
            "version": json::VERSION, "exercise": self.exercise, "program": self.program, "seed": self.seed,
            "tried": hunted.tried, "exhaustive": hunted.exhaustive, "counterexample": counterexample,
            "warnings": self.doubts(lang),
        }))
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let (hunted, seed) = (self.hunted, self.seed);
        let (count, is_one) = (grouped(hunted.tried, lang), hunted.tried == 1);
        let tally = match hunted.total {
            _ if is_one => say!(lang, "1 input tried", "1 invoer geprobeerd"),
            _ if hunted.exhaustive => say!(
                lang,
                "all {count} inputs tried",
                "alle {count} invoeren geprobeerd"
            ),
            Some(total) if total > hunted.tried && hunted.find.is_none() => {
                let total = grouped(total, lang);
                say!(
                    lang,
                    "{count} of {total} inputs tried",
                    "{count} van {total} invoeren geprobeerd"
                )
            }
            _ => say!(lang, "{count} inputs tried", "{count} invoeren geprobeerd"),
        };
        let mut out = format!(
            "{BOLD}{} · {}{BOLD:#}   {tally}\n\n",
            inert(self.exercise),
            inert(&shorten(self.program, 100))
        );
        if let Some(find) = &hunted.find {
            let name = self
                .case
                .map_or(lang.pick("counterexample", "tegenvoorbeeld").into(), inert);
            out += &Terminal { lang, all: true }.named_case(&name, &find.result, true);
            let input = &find.sample.input;
            let lines = input.lines().count();
            if input.len() + 2 * lines > INPUT_ON_ONE_LINE
                && lines <= INPUT_LINES_SHOWN
                && input.len() < 4000
            {
                _ = write!(
                    out,
                    "\n{}\n{}\n",
                    lang.pick("The whole input:", "De hele invoer:"),
                    inert_lines(input.trim_end())
                );
            }
            if self.case.is_some() {
                _ = writeln!(
                    out,
                    "\n{}",
                    lang.pick(
                        "This input is a case already.",
                        "Deze invoer is al een test."
                    )
                );
            } else if let Some(path) = self.saved.as_deref().map(inert) {
                out += &say!(lang, "\nSaved as {path}\n", "\nOpgeslagen als {path}\n");
            }
        } else if hunted.exhaustive {
            let sentence = lang.pick(
                "The answer is right for every input.",
                "Het antwoord klopt voor elke invoer.",
            );
            _ = writeln!(out, "{GOOD}✓{GOOD:#} {sentence}");
        } else if !hunted.has_failed() {
            out += &say!(
                lang,
                "No counterexample found with seed {seed}. That is no proof; --time looks longer, --seed elsewhere.\n",
                "Geen tegenvoorbeeld gevonden met seed {seed}. Dat is geen bewijs; --time zoekt langer, --seed elders.\n"
            );
        }
        self.doubts(lang)
            .iter()
            .for_each(|sentence| _ = writeln!(out, "{NOTE}! {sentence}{NOTE:#}"));
        out
    }

    fn doubts(&self, lang: Lang) -> Vec<String> {
        let sentence = |doubt: Doubt| {
            let count = self
                .hunted
                .doubts
                .iter()
                .filter(|found| **found == doubt)
                .count();
            (count > 0).then(|| match doubt {
                Doubt::Hidden => say!(
                    lang,
                    "The program fails a hidden case, whose input is not shown.",
                    "Het programma faalt op een verborgen test; die invoer wordt niet getoond."
                ),
                Doubt::Heavy => say!(
                    lang,
                    "Not counted: the program ran out of time or memory on {count} of the larger inputs.",
                    "Niet meegeteld: het programma had bij {count} van de grotere invoeren te weinig tijd of geheugen."
                ),
                Doubt::Unsteady => say!(
                    lang,
                    "Not counted: {count} of the inputs failed once and passed when run again.",
                    "Niet meegeteld: bij {count} van de invoeren ging het één keer mis en daarna goed."
                ),
            })
        };
        [Doubt::Hidden, Doubt::Heavy, Doubt::Unsteady]
            .into_iter()
            .filter_map(sentence)
            .collect()
    }
}

/// 4,096 in English and 4.096 in Dutch.
fn grouped(number: usize, lang: Lang) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!(
            "{}{}{:03}",
            grouped(number / 1000, lang),
            lang.pick(',', '.'),
            number % 1000
        ),
    }
}
