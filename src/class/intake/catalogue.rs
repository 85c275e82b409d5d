//! Finds the course's exercises and languages in the names of files and folders.

use std::{collections::HashSet, ops::Range, path::Path};

use super::{names::word_runs, request::Request};
use crate::{
    course::{Exercise, exercises_named_in},
    language::{Recipe, Recipes},
    messages::Lang,
    text::fold_name,
};

/// The exercises and languages that names may point at. An exercise is known by its index.
pub(super) struct Catalogue<'a> {
    /// Those to grade come first.
    exercises: Vec<Exercise>,
    /// How many are to be graded.
    pub(super) graded: usize,
    pub(super) recipes: &'a Recipes,
    /// Every name of every exercise, as `fold_name` gives it.
    folded_names: HashSet<String>,
    /// The exercise that a file is for if its path names none.
    pub(super) fallback: Option<usize>,
}

impl<'a> Catalogue<'a> {
    pub(super) fn new(request: &Request<'a>) -> Self {
        let all = request.exercises.iter().chain(request.others);
        let mut exercises: Vec<Exercise> = all.copied().cloned().collect();
        add_titles_as_aliases(&mut exercises);
        let mut folded_names = folded_names(&exercises);
        folded_names.remove("");
        let mut catalogue = Self {
            exercises,
            graded: request.exercises.len(),
            recipes: request.recipes,
            folded_names,
            fallback: None,
        };
        catalogue.fallback = catalogue.exercise_of_download(request.submissions);
        catalogue
    }

    /// The only exercise to grade, or else the one that the download is named for.
    fn exercise_of_download(&self, download: &Path) -> Option<usize> {
        if self.graded == 1 {
            return Some(0);
        }
        let name = download.file_stem().unwrap_or_default().to_string_lossy();
        match self.named_in(&name)[..] {
            [only] if self.is_graded(only) => Some(only),
            _ => None,
        }
    }

    pub(super) fn exercise(&self, index: usize) -> &Exercise {
        &self.exercises[index]
    }

    pub(super) fn id(&self, exercise: usize) -> String {
        self.exercises[exercise].id.clone()
    }

    pub(super) fn to_grade(&self) -> &[Exercise] {
        &self.exercises[..self.graded]
    }

    pub(super) fn is_graded(&self, exercise: usize) -> bool {
        exercise < self.graded
    }

    pub(super) fn recipe(&self, file_name: &str) -> Option<&'a Recipe> {
        self.recipes.0.iter().find(|recipe| recipe.owns(file_name))
    }

    pub(super) fn is_header(&self, file_name: &str) -> bool {
        self.recipes
            .0
            .iter()
            .any(|recipe| recipe.is_header(file_name))
    }

    /// The languages in which a header of this name could be all that the exercise's driver needs.
    /// There are none for a header that the driver brings along.
    pub(super) fn languages_driving(&self, header: &str, exercise: usize) -> Vec<&'a Recipe> {
        let driver = &self.exercises[exercise].driver;
        let mut languages = Vec::new();
        if driver.iter().any(|(given, _)| given == header) {
            return languages;
        }
        for recipe in &self.recipes.0 {
            let has_driver = driver.iter().any(|(name, _)| recipe.owns(name));
            if has_driver && recipe.is_header(header) {
                languages.push(recipe);
            }
        }
        languages
    }

    /// Whether a file of this name could be a program by itself.
    pub(super) fn may_be_a_program(&self, name: &str) -> bool {
        let is_driven = |exercise| !self.languages_driving(name, exercise).is_empty();
        self.recipe(name).is_some() || (0..self.graded).any(is_driven)
    }

    /// The exercises that a name points at.
    pub(super) fn named_in(&self, name: &str) -> Vec<usize> {
        let all: Vec<_> = self.exercises.iter().collect();
        let named = exercises_named_in(&all, name);
        let mut indexes = Vec::new();
        for (index, exercise) in self.exercises.iter().enumerate() {
            if named.iter().any(|found| found.id == exercise.id) {
                indexes.push(index);
            }
        }
        indexes
    }

    /// Like `named_in`, for a name that `student` wrote: the `Knight` in `Ada Knight` is a surname.
    pub(super) fn named_by(&self, student: &str, name: &str) -> Vec<usize> {
        let student = fold_name(student);
        let named = self.named_in(&self.without_student(name, &student));
        let mut not_surnames = named.clone();
        not_surnames.retain(|&exercise| !self.is_part_of(exercise, &student));
        if not_surnames.is_empty() {
            named
        } else {
            not_surnames
        }
    }

    /// A student's name that is also an exercise's stays in.
    fn without_student(&self, name: &str, folded_student: &str) -> String {
        if !self.folded_names.contains(folded_student) {
            for run in word_runs(name) {
                if fold_name(&name[run.clone()]) == folded_student {
                    return format!("{} {}", &name[..run.start], &name[run.end..]);
                }
            }
        }
        name.to_owned()
    }

    fn is_part_of(&self, exercise: usize, folded_student: &str) -> bool {
        let mut names = self.exercises[exercise].names();
        names.any(|name| folded_student.contains(&fold_name(name)))
    }

    /// Whether the whole name is that of an exercise.
    pub(super) fn is_exercise(&self, name: &str) -> bool {
        self.folded_names.contains(&fold_name(name))
    }

    /// A folder of the course that holds exercises, such as `week-3`.
    pub(super) fn is_chapter(&self, name: &str) -> bool {
        for exercise in &self.exercises {
            let mut chapters = exercise.id.rsplit('/').skip(1);
            if chapters.any(|chapter| fold_name(chapter) == fold_name(name)) {
                return true;
            }
        }
        false
    }

    /// The stretches of `name` that spell an exercise.
    pub(super) fn spans(&self, name: &str) -> Vec<Range<usize>> {
        let mut runs = word_runs(name);
        runs.retain(|run| self.is_exercise(&name[run.clone()]));
        runs
    }
}

/// Platforms name folders by title. A title that is already the name of an exercise is left out.
fn add_titles_as_aliases(exercises: &mut [Exercise]) {
    let taken = folded_names(exercises);
    for exercise in exercises {
        for lang in Lang::all() {
            let title = exercise.title(lang).to_owned();
            if !taken.contains(&fold_name(&title)) {
                exercise.aliases.push(title);
            }
        }
    }
}

fn folded_names(exercises: &[Exercise]) -> HashSet<String> {
    let names = exercises.iter().flat_map(Exercise::names);
    names.map(fold_name).collect()
}
