//! The files of an exercise that a teacher edits: its statements, solutions and settings.

use std::{path::Path, sync::Arc};

use anyhow::Result;

use super::{Job, exercise_in_progress};
pub(crate) use crate::authoring::{
    basics::{Basics, without_description},
    edit::{CourseFile, Saving, Snapshot, Version},
};
use crate::{
    authoring::{edit::rename, root_of},
    course::{Case, Content, Course, Exercise, Extras, SETTINGS, statement_name},
    judging::Reference,
    language::{Recipe, Recipes},
    messages::{Lang, Message, message},
    text::{slashed, toml_file::line_of_fault},
    verdict::{ProgramResult, Verdict},
};

/// What a file is to its exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Statement,
    Solution,
    Settings,
}

#[derive(Clone)]
pub(crate) struct Editable {
    /// From the course's root.
    pub(crate) path: String,
    pub(crate) role: Role,
    /// It is, or is part of, the program whose answers count.
    pub(crate) is_reference: bool,
}

impl Editable {
    pub(crate) fn new(path: String, role: Role) -> Self {
        Self {
            path,
            role,
            is_reference: false,
        }
    }
}

/// The first of each role is the one to start with. Among them are the files that the exercise
/// still lacks: a statement in each language, and a reference.
pub(crate) fn editable_files(course: &Course, exercise: &Exercise, lang: Lang) -> Vec<Editable> {
    let mut files = Vec::new();
    let id = &exercise.id;
    let handout = course.handout(exercise);
    let mut names = Vec::new();
    for wanted in std::iter::once(lang).chain(Lang::all()) {
        let name = match handout.statement(wanted) {
            Ok(Some(found)) if found.is_for(wanted) => found.path,
            _ => statement_name(wanted),
        };
        names.push(name);
    }
    // What the teacher is reading goes first, whatever its language.
    let read = handout.statement(lang).ok().flatten().map(|it| it.path);
    for name in read.into_iter().chain(names) {
        let path = format!("cases/{id}/{name}");
        if !files.iter().any(|it: &Editable| it.path == path) {
            files.push(Editable::new(path, Role::Statement));
        }
    }
    files.extend(solution_files(course, exercise));
    for folder in course.folders_with_settings(exercise) {
        let path = format!("cases/{folder}/{SETTINGS}");
        files.push(Editable::new(path, Role::Settings));
    }
    files
}

fn solution_files(course: &Course, exercise: &Exercise) -> Vec<Editable> {
    let mut solutions = course.filed_solutions(exercise);
    let reference = Reference::program(course, exercise)
        .ok()
        .map(|it| it.name());
    solutions.sort_by_key(|it| {
        (
            it.verdict != Verdict::Accepted,
            Some(it.path()) != reference,
        )
    });
    let mut files = Vec::new();
    if !solutions.iter().any(|it| it.verdict == Verdict::Accepted) {
        let (id, name) = (&exercise.id, exercise.short_name());
        files.push(Editable {
            is_reference: exercise.solver.is_none(),
            ..Editable::new(format!("solutions/{id}/accepted/{name}.py"), Role::Solution)
        });
    }
    for solution in solutions {
        let is_reference = files.is_empty() && exercise.solver.is_none();
        for path in solution.file_paths() {
            files.push(Editable {
                is_reference,
                ..Editable::new(path, Role::Solution)
            });
        }
    }
    files
}

/// Refuses any path but those of [`editable_files`].
pub(crate) fn open(course: &Course, exercise: &Exercise, path: &str) -> Result<CourseFile> {
    let files = editable_files(course, exercise, Lang::ENGLISH);
    if !files.iter().any(|file| file.path == path) {
        return Err(message!("edit-not-of-exercise", path).into());
    }
    CourseFile::new(root_of(course)?, path)
}

/// Gives a solution of one file the extension of another language. Returns its new path.
pub(crate) fn change_language(
    course: &Course,
    exercise: &Exercise,
    path: &str,
    extension: &str,
) -> Result<String> {
    let recipes = Recipes::load(course.root.as_deref()).map_err(Message::verbatim)?;
    let is_its_own = |recipe: &&Recipe| recipe.extensions.iter().any(|it| it == extension);
    let recipe = recipes.0.iter().find(is_its_own);
    let solutions = course.filed_solutions(exercise);
    let is_one_file = solutions.iter().any(|it| it.path() == path);
    match recipe {
        Some(recipe) if is_one_file && !recipe.owns(path) => {
            let renamed = slashed(&Path::new(path).with_extension(extension));
            rename(root_of(course)?, path, &renamed)?;
            Ok(renamed)
        }
        _ => Ok(path.to_owned()),
    }
}

/// What is wrong, and where it can be mended.
#[derive(Clone)]
pub(crate) struct PlacedFault {
    pub(crate) message: String,
    pub(crate) place: Option<Place>,
}

#[derive(Clone)]
pub(crate) struct Place {
    /// From the course's root.
    pub(crate) path: String,
    /// From 1.
    pub(crate) line: usize,
}

/// What keeps the exercise from being used, apart from work that is not done yet.
pub(crate) fn faults(course: &Course, exercise: &Exercise) -> Vec<PlacedFault> {
    let root = course.root.clone().unwrap_or_default();
    let mut faults = Vec::new();
    for fault in &course.faults {
        if fault.unfinished || !fault.spoils(exercise) {
            continue;
        }
        let mut place = None;
        for folder in course.folders_with_settings(exercise) {
            let on_disk = root.join("cases").join(folder).join(SETTINGS);
            if let Some(line) = line_of_fault(&fault.message, &on_disk.to_string_lossy()) {
                let path = format!("cases/{folder}/{SETTINGS}");
                place = Some(Place { path, line });
            }
        }
        let message = fault.message.clone();
        faults.push(PlacedFault { message, place });
    }
    faults
}

/// The reference's result if it does not compile. This needs no cases.
pub(crate) fn compile_error(
    job: &Job,
    course: &Course,
    exercise: &str,
) -> Result<Option<ProgramResult>> {
    let exercise = exercise_in_progress(course, exercise)?;
    let program = Reference::program(course, exercise)?;
    // A script's syntax is only looked at when it has crashed, so it is run on nothing.
    let nothing = Content::Memory(Arc::default());
    let mut settings = exercise.settings.for_a_helper();
    settings.checker = None;
    let trial = Exercise {
        cases: vec![Case {
            name: String::new(),
            input: nothing.clone(),
            expected: nothing,
            extras: Extras::default(),
            settings: Arc::new(settings),
        }],
        // These would refuse the empty input.
        description: None,
        solver: None,
        mistakes: Vec::new(),
        ..exercise.clone()
    };
    let judge = job.judge(course, &[])?;
    let result = job.in_steps(1, |progress| judge.judge(&trial, &program, 1, progress))?;
    Ok((result.verdict == Verdict::CompileError).then_some(result))
}
