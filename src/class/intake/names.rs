//! Finds exercises, students and copy numbers in the names of files and folders.

use std::{collections::HashSet, ops::Range};

use super::Request;
use crate::{
    course::{Exercise, exercises_named_in},
    language::{Recipe, Recipes, stem},
    messages::Lang,
    process::RESERVES_DEVICE_NAMES,
    text::{fold_name, is_unfit_for_names, is_windows_device, word_spans},
};

/// The exercises and languages that names may point at. An exercise is known by its index.
pub(super) struct Catalogue<'a> {
    /// Those to grade come first. Their titles count as aliases, since platforms name folders by title.
    exercises: Vec<Exercise>,
    pub(super) graded: usize,
    pub(super) recipes: &'a Recipes,
    folded: HashSet<String>,
    /// The exercise that the download itself is named for.
    pub(super) fallback: Option<usize>,
}

impl<'a> Catalogue<'a> {
    pub(super) fn new(request: &Request<'a>) -> Self {
        let all: Vec<_> = request
            .exercises
            .iter()
            .chain(request.others)
            .copied()
            .collect();
        let taken: HashSet<_> = all
            .iter()
            .flat_map(|exercise| exercise.names())
            .map(fold_name)
            .collect();
        let mut exercises: Vec<_> = all.iter().map(|&exercise| exercise.clone()).collect();
        for exercise in &mut exercises {
            let titles: Vec<_> = Lang::all()
                .map(|lang| exercise.title(lang).to_owned())
                .collect();
            exercise.aliases.extend(
                titles
                    .into_iter()
                    .filter(|title| !taken.contains(&fold_name(title))),
            );
        }
        let folded = exercises
            .iter()
            .flat_map(Exercise::names)
            .map(fold_name)
            .filter(|n| !n.is_empty())
            .collect();
        let graded = request.exercises.len();
        let mut catalogue = Self {
            exercises,
            graded,
            recipes: request.recipes,
            folded,
            fallback: None,
        };
        let download = request
            .submissions
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        catalogue.fallback = match catalogue.named_in(&download)[..] {
            _ if graded == 1 => Some(0),
            [only] if only < graded => Some(only),
            _ => None,
        };
        catalogue
    }

    pub(super) fn exercise(&self, index: usize) -> &Exercise {
        &self.exercises[index]
    }

    pub(super) fn to_grade(&self) -> &[Exercise] {
        &self.exercises[..self.graded]
    }

    pub(super) fn recipe(&self, name: &str) -> Option<&'a Recipe> {
        self.recipes.0.iter().find(|recipe| recipe.owns(name))
    }

    pub(super) fn named_in(&self, name: &str) -> Vec<usize> {
        let named = exercises_named_in(&self.exercises.iter().collect::<Vec<_>>(), name);
        (0..self.exercises.len())
            .filter(|&at| named.iter().any(|found| found.id == self.exercises[at].id))
            .collect()
    }

    /// Like `named_in`, but the `Knight` in `Ada Knight` is a surname.
    pub(super) fn named_by(&self, student: &str, name: &str) -> Vec<usize> {
        let student = fold_name(student);
        let own = runs(name).find(|run| {
            fold_name(&name[run.clone()]) == student && !self.folded.contains(&student)
        });
        let rest = own.map_or(name.to_owned(), |run| {
            format!("{} {}", &name[..run.start], &name[run.end..])
        });
        let mut named = self.named_in(&rest);
        let is_surname = |at: &usize| {
            self.exercises[*at]
                .names()
                .any(|name| student.contains(&fold_name(name)))
        };
        if !named.iter().all(is_surname) {
            named.retain(|at| !is_surname(at));
        }
        named
    }

    pub(super) fn is_exercise(&self, name: &str) -> bool {
        self.folded.contains(&fold_name(name))
    }

    /// A folder of the course that holds exercises, such as `week-3`.
    pub(super) fn is_chapter(&self, name: &str) -> bool {
        let mut chapters = self
            .exercises
            .iter()
            .flat_map(|exercise| exercise.id.rsplit('/').skip(1));
        chapters.any(|chapter| fold_name(chapter) == fold_name(name))
    }

    /// The stretches of `name` that spell an exercise.
    pub(super) fn spans(&self, name: &str) -> Vec<Range<usize>> {
        runs(name)
            .filter(|run| self.is_exercise(&name[run.clone()]))
            .collect()
    }
}

/// Every stretch of up to eight whole words.
pub(super) fn runs(name: &str) -> impl Iterator<Item = Range<usize>> {
    let words = word_spans(name);
    let from = |first: usize| {
        words[first..]
            .iter()
            .take(8)
            .map(|last| words[first].start..last.end)
            .collect::<Vec<_>>()
    };
    (0..words.len())
        .flat_map(from)
        .collect::<Vec<_>>()
        .into_iter()
}

/// A name's stem and its extension with the dot. A folder has no extension.
pub(super) fn split_name(name: &str, is_file: bool) -> (&str, &str) {
    let start = if is_file && !name.contains('/') {
        stem(name)
    } else {
        name
    };
    (start, name.strip_prefix(start).unwrap_or_default())
}

/// `knight (2)`, as browsers and file managers number a copy.
pub(super) fn bracketed_copy(name: &str) -> Option<(&str, u64)> {
    let (start, number) = name.strip_suffix(')')?.rsplit_once('(')?;
    copy(start.trim_end(), number)
}

/// `knight-2`, which is a copy only if something else says so.
pub(super) fn dashed_copy(name: &str) -> Option<(&str, u64)> {
    let (start, number) = name.rsplit_once('-')?;
    copy(start, number)
}

fn copy<'a>(start: &'a str, number: &str) -> Option<(&'a str, u64)> {
    Some((start, number.parse().ok()?)).filter(|_| !start.is_empty() && number.len() <= 2)
}

pub(super) fn is_for_late_work(folder: &str) -> bool {
    ["late", "telaat"].contains(&fold_name(folder).as_str())
}

/// A name that every file system takes.
pub(super) fn portable(name: &str) -> String {
    let mut safe = name.replace(is_unfit_for_names, "_");
    safe.truncate(safe.trim_end_matches(['.', ' ']).len());
    safe.drain(..safe.ceil_char_boundary(safe.len().saturating_sub(120)));
    // Only Windows reserves these, and elsewhere `import aux` must keep working.
    let is_device = RESERVES_DEVICE_NAMES && is_windows_device(&safe);
    // A compiler would take `-o.c` or `@x.c` for an option.
    if is_device || safe.is_empty() || safe.starts_with(['.', '-', '@']) {
        format!("_{safe}")
    } else {
        safe
    }
}
