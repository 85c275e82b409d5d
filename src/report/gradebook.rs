//! Tells the teacher what went into the grade sheet, and what did not.

use std::path::Path;

use crate::{
    class::gradebook::{Filled, Remark},
    explain::wording::number,
    messages::{Lang, say},
    text::{counted, inert},
};

pub(crate) fn summary(filled: &Filled, path: &Path, lang: Lang) -> String {
    let marks = counted(
        filled.marks,
        lang.pick("mark", "score"),
        lang.pick("marks", "scores"),
    );
    let (path, platform, column) = (path.display(), filled.platform, inert(&filled.column));
    let maximum = filled.maximum.map(|maximum| number(maximum, lang));
    let out_of = maximum
        .map(|maximum| say!(lang, " out of {maximum}", " op {maximum}"))
        .unwrap_or_default();
    let sum = inert(&filled.exercises.join(" + "));
    say!(
        lang,
        "{path} is your {platform:?} sheet with {marks}{out_of} in the column \"{column}\", for {sum}.",
        "{path} is je {platform:?}-lijst met {marks}{out_of} in de kolom \"{column}\", voor {sum}."
    )
}

/// For `-e` in a results folder that holds other exercises too.
pub(crate) fn counts_more_than_asked(lang: Lang) -> String {
    say!(
        lang,
        "the sheet has the total of every exercise in the results; for this one alone, give it an --out of its own",
        "de lijst bevat het totaal van alle oefeningen in de resultaten; gebruik een aparte --out voor alleen deze oefening"
    )
}

/// One line for each kind of remark, with everyone whom it is about.
pub(crate) fn warnings(filled: &Filled, lang: Lang) -> Vec<String> {
    let points = number(filled.points, lang);
    let line = |(remark, who): (&Remark, &Vec<String>)| {
        let (everyone, who) = (who.len() == filled.marks, inert(&who.join("; ")));
        match remark {
            Remark::NoMaximum if everyone => say!(
                lang,
                "the sheet states no maximum, so the marks are out of {points}; check that before you upload it",
                "de lijst vermeldt geen maximum, dus de scores staan op {points}; controleer dat voor je ze uploadt"
            ),
            Remark::NoMaximum => say!(
                lang,
                "no maximum in their row, so out of {points}: {who}",
                "geen maximum in hun rij, dus op {points}: {who}"
            ),
            Remark::NoRow => say!(
                lang,
                "no row in the sheet: {who}",
                "geen rij in de lijst: {who}"
            ),
            Remark::AmbiguousRow => say!(
                lang,
                "not sure which row is theirs, so fill in by hand: {who}",
                "niet zeker welke rij van hen is, dus vul zelf in: {who}"
            ),
            Remark::TwoRows => say!(
                lang,
                "a namesake has the work that they lack, so if that is one student, fill in by hand: {who}",
                "een naamgenoot heeft het werk dat ontbreekt, dus vul zelf in als het dezelfde leerling is: {who}"
            ),
            Remark::NoStudent => say!(
                lang,
                "rows that match no submission, left as they were: {who}",
                "rijen zonder bijbehorende inzending, niet gewijzigd: {who}"
            ),
            Remark::NoTotal => say!(
                lang,
                "not fully judged, cell left as it was: {who}",
                "niet volledig beoordeeld, cel niet gewijzigd: {who}"
            ),
            Remark::NothingHandedIn => {
                say!(
                    lang,
                    "nothing handed in, cell left as it was: {who}",
                    "niets ingediend, cel niet gewijzigd: {who}"
                )
            }
            Remark::HoldsText => {
                say!(
                    lang,
                    "cell holds text, left as it was: {who}",
                    "cel bevat tekst, niet gewijzigd: {who}"
                )
            }
            Remark::OtherId => say!(
                lang,
                "matched by name although the id differs; is this the right assignment's sheet? {who}",
                "gevonden op naam, maar met een ander nummer; is dit de lijst van de juiste opdracht? {who}"
            ),
            Remark::OtherName => say!(
                lang,
                "matched by id although the name differs; check before you upload: {who}",
                "gevonden op nummer, maar met een andere naam; controleer dit voor je uploadt: {who}"
            ),
            Remark::Replaced => say!(
                lang,
                "earlier mark replaced: {who}",
                "eerdere score vervangen: {who}"
            ),
        }
    };
    filled.remarks.iter().map(line).collect()
}
