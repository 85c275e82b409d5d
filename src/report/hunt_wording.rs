//! Words why a hunt leaves open whether a program is right.

use crate::{
    hunt::{Doubt, suggest::Reason},
    messages::{Lang, say},
    text::counted,
};

pub(crate) fn reason(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::Fault(fault) => format!("{fault:#}"),
        Reason::Doubt(Doubt::Hidden) => say!(
            lang,
            "it fails on the input of a hidden case",
            "het faalt op de invoer van een verborgen test"
        ),
        Reason::Doubt(Doubt::Heavy) => say!(
            lang,
            "it runs out of time or memory on a large input",
            "het komt bij een grote invoer tijd of geheugen tekort"
        ),
        Reason::Doubt(Doubt::Unsteady) => say!(
            lang,
            "it failed on an input, but not a second time",
            "het faalde op een invoer, maar de tweede keer niet"
        ),
        Reason::OutOfTime { tried } => {
            let tried = counted(
                *tried,
                lang.pick("input", "invoer"),
                lang.pick("inputs", "invoeren"),
            );
            say!(
                lang,
                "there was time for only {tried}",
                "er was maar tijd voor {tried}"
            )
        }
    }
}
