//! The programs that have full marks and are wrong all the same.

use std::fmt::Write;

use super::{
    style::{BOLD, NOTE, labelled},
    terminal::on_one_line,
};
use crate::{
    class::hunted::{ClassHunt, SuggestedCase},
    explain::wording,
    hunt::{Doubt, suggest::Reason},
    messages::{Lang, Message, say},
    text::inert,
};

/// Why a hunt leaves open whether a program is right.
pub(crate) fn reason(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::Fault(fault) => Message::of_error(fault.as_ref()).text(lang),
        Reason::Doubt(Doubt::Hidden) => lang.say("class-hunt-hidden"),
        Reason::Doubt(Doubt::Heavy) => lang.say("class-hunt-heavy"),
        Reason::Doubt(Doubt::Unsteady) => lang.say("class-hunt-unsteady"),
        Reason::OutOfTime { tried } => say!(lang, "class-hunt-out-of-time", tried),
    }
}

pub(crate) fn tally(hunt: &ClassHunt, lang: Lang) -> String {
    let hunted = hunt.hunted;
    let caught = hunt.caught.len();
    match (hunted, caught) {
        (0, _) if hunt.problems.is_empty() => lang.say("class-hunt-nobody"),
        (0, _) => lang.say("class-hunt-not-hunted"),
        (_, 0) => {
            say!(lang, "class-hunt-clean", hunted)
        }
        _ => say!(lang, "class-hunt-caught", caught, hunted),
    }
}

pub(crate) fn advice(hunt: &ClassHunt, lang: Lang) -> String {
    let folder = inert(&hunt.folder());
    let exercise = inert(&hunt.exercise);
    say!(lang, "class-hunt-advice", folder, exercise)
}

pub(crate) fn render(hunts: &[ClassHunt], lang: Lang) -> String {
    let mut out = format!("\n{BOLD}{}{BOLD:#}\n", lang.say("class-hunt-heading"));
    for hunt in hunts {
        let exercise = inert(&hunt.exercise);
        _ = writeln!(out, "\n{BOLD}{exercise}{BOLD:#}   {}", tally(hunt, lang));
        for problem in &hunt.problems {
            _ = writeln!(out, "  {NOTE}{}{NOTE:#}", inert(problem));
        }
        for case in &hunt.suggested_cases {
            write_case(&mut out, hunt, case, lang);
        }
        if !hunt.caught.is_empty() {
            _ = writeln!(out, "  {}", advice(hunt, lang));
        }
    }
    out
}

fn write_case(out: &mut String, hunt: &ClassHunt, case: &SuggestedCase, lang: Lang) {
    let input = on_one_line(&case.input, case.input.lines().count(), lang);
    let expected = on_one_line(&case.expected, case.expected.lines().count(), lang);
    labelled(out, &lang.say("class-hunt-new-case"), &case.name);
    labelled(out, &lang.say("label-input"), &input);
    labelled(out, &lang.say("label-expected"), &expected);
    for caught in &hunt.caught {
        if caught.case == case.name {
            let verdict = wording::verdict(caught.verdict, lang);
            _ = writeln!(out, "    ✗ {}   {verdict}", inert(&caught.student));
        }
    }
}
