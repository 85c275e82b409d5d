//! Tells the teacher what went into the grade sheet, and what did not.

use std::path::Path;

use crate::{
    class::gradebook::{Filled, Remark},
    explain::wording::number,
    messages::{Lang, say},
    text::inert,
};

/// A line for each column that was filled in.
pub(crate) fn summary(filled: &Filled, path: &Path, lang: Lang) -> String {
    let mut lines = vec![summary_of_column(filled, path, lang)];
    for further in &filled.further {
        lines.push(summary_of_column(further, path, lang));
    }
    lines.join("\n")
}

fn summary_of_column(filled: &Filled, path: &Path, lang: Lang) -> String {
    let mut marks = say!(lang, "count-marks", count = filled.marks);
    let unscaled = filled.platform.is_none().then_some(filled.points);
    if let Some(maximum) = filled.maximum.or(unscaled) {
        marks = say!(
            lang,
            "gradebook-marks-out-of",
            marks,
            maximum = number(maximum, lang)
        );
    }
    let path = path.display().to_string();
    let column = inert(&filled.column);
    let sum = inert(&filled.exercises.join(" + "));
    let Some(platform) = filled.platform else {
        return say!(lang, "gradebook-own-filled", path, marks, column, sum);
    };
    let platform = format!("{platform:?}");
    say!(lang, "gradebook-filled", path, platform, marks, column, sum)
}

/// One line for each kind of remark, with everyone whom it is about.
pub(crate) fn warnings(filled: &Filled, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (&remark, who) in &filled.remarks {
        lines.push(warning(filled, remark, who, lang));
    }
    lines
}

/// Those that the list of what needs attention lacks.
pub(crate) fn further_warnings(filled: &Filled, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (&remark, who) in &filled.remarks {
        if !remark.is_in_a_notice(who) {
            lines.push(warning(filled, remark, who, lang));
        }
    }
    lines
}

fn warning(filled: &Filled, remark: Remark, who: &[String], lang: Lang) -> String {
    let points = number(filled.points, lang);
    let everyone = who.len() == filled.marks;
    let who = inert(&who.join("; "));
    match remark {
        Remark::NoMaximum if everyone => say!(lang, "gradebook-no-maximum", points),
        Remark::NoMaximum => say!(lang, "gradebook-no-maximum-in-row", points, who),
        Remark::NoRow => say!(lang, "gradebook-no-row", who),
        Remark::AmbiguousRow => say!(lang, "gradebook-ambiguous-row", who),
        Remark::Locked => say!(lang, "gradebook-locked", who),
        Remark::NoStudent => say!(lang, "gradebook-no-student", who),
        Remark::NoTotal => say!(lang, "gradebook-no-total", who),
        Remark::NothingHandedIn => {
            say!(lang, "gradebook-nothing-handed-in", who)
        }
        Remark::HoldsText => {
            say!(lang, "gradebook-holds-text", who)
        }
        Remark::HoldsFormula => say!(lang, "gradebook-holds-formula", who),
        Remark::OtherId => say!(lang, "gradebook-other-id", who),
        Remark::OtherName => say!(lang, "gradebook-other-name", who),
        Remark::Replaced => say!(lang, "gradebook-replaced", who),
    }
}
