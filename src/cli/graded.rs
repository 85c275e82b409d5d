//! What `judge grade` and `judge marks` share: their results folder, and what they say of it.

use std::path::Path;

use anyhow::Result;

use super::{Context, Status, console};
use crate::{
    class::{SetAside, attention::Fault},
    course::Course,
    messages::{Lang, say},
    operations::grade::{Destination, Graded, remembered_course},
    report::{commands::Commands, gradebook},
};

pub(super) fn destination(context: &Context, out: &Path) -> Destination {
    let mut flags = vec!["--out".to_owned(), out.display().to_string()];
    flags.extend(context.flags_to_repeat());
    Destination {
        out: out.to_owned(),
        lang: context.lang_asked_for(),
        default_lang: context.lang(),
        commands: Commands { flags },
    }
}

/// Outside any course, the results say which one is theirs.
pub(super) fn course_for(context: &Context, out: Option<&Path>) -> Result<Course> {
    let found = context.find_course()?;
    if found.root.is_some() {
        return Ok(found);
    }
    match out.and_then(remembered_course) {
        Some(course) => Ok(course),
        None => context.course(),
    }
}

/// Whether the grade sheet was given in this run, and for one exercise only.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SheetGiven {
    Earlier,
    Now,
    NowForOneExercise,
}

/// Whether the teacher has just read the list of what needs attention.
#[derive(Clone, Copy)]
pub(super) enum Attention {
    Listed,
    NotListed,
}

/// Tells of the files, on standard error.
pub(super) fn tell_of_files(graded: &Graded, out: &Path, given: SheetGiven, attention: Attention) {
    let lang = graded.lang;
    tell_of_sheet(graded, &out.join(graded.sheet_file()), given, attention);
    for remark in graded.zips.remarks(lang) {
        console::note(&remark);
    }
    for SetAside { name, copy } in &graded.set_aside {
        let copy = out.join(copy).display().to_string();
        console::warn_in(lang, &say!(lang, "grade-file-was-edited", name, copy));
    }
    let out = out.display().to_string();
    console::note(&say!(lang, "grade-results-in", out));
}

fn tell_of_sheet(graded: &Graded, copy: &Path, given: SheetGiven, attention: Attention) {
    let lang = graded.lang;
    let path = copy.display().to_string();
    let Some(filled) = &graded.sheet else {
        if copy.exists() {
            console::warn_in(lang, &say!(lang, "gradebook-is-stale", path));
        }
        return;
    };
    console::note(&gradebook::summary(filled, copy, lang));
    if given == SheetGiven::Earlier && filled.platform.is_none() {
        console::note(&say!(lang, "gradebook-own-is-refilled", path));
    } else if given == SheetGiven::Earlier {
        console::note(&say!(lang, "gradebook-is-refilled", path));
    }
    if given == SheetGiven::NowForOneExercise && filled.exercises.len() > 1 {
        console::warn_in(lang, &lang.say("gradebook-counts-more"));
    }
    let warnings = match attention {
        Attention::Listed => gradebook::further_warnings(filled, lang),
        Attention::NotListed => gradebook::warnings(filled, lang),
    };
    for warning in warnings {
        console::warn_in(lang, &warning);
    }
}

pub(super) fn report_faults(faults: &[Fault], lang: Lang) -> Status {
    for fault in faults {
        console::error_in(lang, &fault.message().text(lang));
    }
    if faults.is_empty() {
        Status::Passed
    } else {
        Status::CouldNotJudge
    }
}
