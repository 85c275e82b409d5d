//! The programs that have full marks and are wrong all the same.

use std::fmt::Write;

use super::terminal::{BOLD, NOTE, Terminal, labelled};
use crate::{
    class::hunted::Hunted,
    explain::wording,
    messages::{Lang, say},
    text::inert,
};

pub(crate) fn heading(lang: Lang) -> &'static str {
    lang.pick(
        "The hunt on programs with full marks",
        "De jacht op programma's met alle punten",
    )
}

pub(crate) fn tally(hunt: &Hunted, lang: Lang) -> String {
    let (hunted, caught) = (hunt.hunted, hunt.caught.len());
    match (hunted, caught) {
        (0, _) if hunt.problems.is_empty() => {
            say!(
                lang,
                "No program has full marks.",
                "Geen programma heeft alle punten."
            )
        }
        (0, _) => say!(lang, "Not hunted.", "Niet onderzocht."),
        (_, 0) => {
            say!(
                lang,
                "Hunted: {hunted}. No fault was found.",
                "Onderzocht: {hunted}. Er is geen fout gevonden."
            )
        }
        _ => say!(
            lang,
            "Wrong all the same: {caught} of {hunted}.",
            "Toch fout: {caught} van de {hunted}."
        ),
    }
}

pub(crate) fn advice(hunt: &Hunted, lang: Lang) -> String {
    let (folder, exercise) = (inert(&hunt.folder()), inert(&hunt.exercise));
    say!(
        lang,
        "The marks have not changed. To make this count, copy what is in {folder} among the results to cases/{exercise}/ and grade again.",
        "De punten zijn niet veranderd. Wil je dit laten meetellen, kopieer dan de inhoud van {folder} bij de resultaten naar cases/{exercise}/ en kijk opnieuw na."
    )
}

pub(crate) fn render(hunts: &[Hunted], lang: Lang) -> String {
    let mut out = format!("\n{BOLD}{}{BOLD:#}\n", heading(lang));
    let on_one_line =
        |text: &str| Terminal { lang, all: false }.on_one_line(text, text.lines().count());
    for hunt in hunts {
        _ = writeln!(
            out,
            "\n{BOLD}{}{BOLD:#}   {}",
            inert(&hunt.exercise),
            tally(hunt, lang)
        );
        hunt.problems
            .iter()
            .for_each(|problem| _ = writeln!(out, "  {NOTE}{}{NOTE:#}", inert(problem)));
        for case in &hunt.suggested_cases {
            labelled(&mut out, lang.pick("new case", "nieuw"), &case.name);
            labelled(
                &mut out,
                lang.pick("input", "invoer"),
                &on_one_line(&case.input),
            );
            labelled(
                &mut out,
                lang.pick("expected", "verwacht"),
                &on_one_line(&case.expected),
            );
            for caught in hunt.caught.iter().filter(|caught| caught.case == case.name) {
                _ = writeln!(
                    out,
                    "    ✗ {}   {}",
                    inert(&caught.student),
                    wording::verdict(caught.verdict, lang)
                );
            }
        }
        if !hunt.caught.is_empty() {
            _ = writeln!(out, "  {}", advice(hunt, lang));
        }
    }
    out
}
