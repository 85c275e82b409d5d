//! Adds the page to practise in. It is made from the copy, so it can hold nothing else.

use std::path::Path;

use anyhow::Result;

use super::{Stage, Summary, Unavailable};
use crate::{
    course::{Course, Exercise, exercises_named_in},
    report::practice::{self, Libraries, Practice, PracticeExercise},
};

const PYTHON_ENDING: &str = "py";
const HEADER_ENDINGS: [&str; 3] = ["h", "hh", "hpp"];

/// `course` is the teacher's. `runtime` has the packages for a page that needs no network.
pub(crate) fn add_page(
    stage: &mut Stage,
    summary: &mut Summary,
    course: &Course,
    runtime: Option<&Path>,
) -> Result<()> {
    let copy = Course::read(stage.root())?;
    copy.raise(|fault| !fault.unfinished)?;
    let mut exercises = Vec::new();
    for exercise in &copy.exercises {
        let file_name = name_to_hand_in(exercise, course);
        let task = exercise.task(&file_name)?.map_err(|it| it.message());
        if let Err(reason) = &task {
            summary.not_in_browser.push(Unavailable {
                exercise: exercise.id.clone(),
                reason: reason.clone(),
            });
        }
        let handout = copy.handout(exercise);
        exercises.push(PracticeExercise::new(exercise, &handout, file_name, task)?);
    }
    let mut libraries = Libraries::Cdn;
    if let Some(folder) = runtime {
        libraries = Libraries::BesideThePage;
        summary.works_offline = true;
        for file in practice::runtime(folder)? {
            stage.add(&file.path, &file.bytes)?;
        }
    }
    let practice = Practice {
        course: lasting_name(course),
        exercises,
        libraries,
    };
    stage.add("index.html", practice::page(&practice)?.as_bytes())
}

/// The short name, unless another exercise of the course has it too.
fn name_to_hand_in(exercise: &Exercise, course: &Course) -> String {
    let all: Vec<_> = course.exercises.iter().collect();
    let stem = match exercises_named_in(&all, exercise.short_name())[..] {
        [only] if only.id == exercise.id => exercise.short_name().to_owned(),
        _ => exercise.id.replace('/', "-"),
    };
    format!("{stem}.{}", ending_to_hand_in(exercise))
}

/// Python's, unless the exercise has drivers for other languages only.
fn ending_to_hand_in(exercise: &Exercise) -> &str {
    let mut endings = Vec::new();
    for (name, _) in &exercise.driver {
        endings.extend(name.rsplit_once('.').map(|(_, ending)| ending));
    }
    endings.retain(|ending| !HEADER_ENDINGS.contains(ending));
    match endings.first() {
        Some(first) if !endings.contains(&PYTHON_ENDING) => first,
        _ => PYTHON_ENDING,
    }
}

/// That of its folder, which stays when the course moves to another computer.
fn lasting_name(course: &Course) -> String {
    let root = course.root.as_ref().map(|root| root.join("."));
    let folder = root
        .and_then(|it| it.canonicalize().ok())
        .unwrap_or_default();
    let name = folder.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
