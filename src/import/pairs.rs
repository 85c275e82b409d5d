//! Folders of `.in` files, each with an `.ans` or `.out` file.
//!
//! No file describes such an exercise, so the names of its files and folders must tell.

use std::collections::{BTreeMap, HashSet};

use super::{
    exercise::{Case, Found, Imported},
    paths::{join, parent},
    source::{NamedFile, SourceTree, has_path},
};
use crate::{
    language::{Recipes, extension, stem},
    text::{is_within, last_part},
};

/// Folders that only hold an exercise's cases. With a number in its name, one is a group.
const WRAPPERS: &[&str] = &[
    "test", "testcase", "testdata", "case", "data", "io", "in", "input", "out", "output",
];
const SHOWN_GROUPS: &[&str] = &[
    "sample",
    "example",
    "voorbeeld",
    "public",
    "subtask",
    "group",
];
const HIDDEN_GROUPS: &[&str] = &["secret", "hidden", "private", "geheim", "verborgen"];
const INPUT_FOLDERS: &[&str] = &["in", "input"];
const ANSWER_FOLDERS: &[&str] = &["out", "output", "outputs", "ans", "answers", "expected"];
const SOLUTIONS: &[&str] = &["solution", "sol", "oplossing", "reference", "accepted"];
const STATEMENTS: &[&str] = &[
    "statement",
    "problem",
    "readme",
    "description",
    "task",
    "opgave",
];
const STATEMENT_ENDINGS: &[&str] = &["md", "txt", "pdf", "tex", "html"];
/// Build tools give their templates the ending `.in` too.
const TEMPLATES: &[&str] = &["makefile", "manifest", "requirements", "configure"];
const PLURAL_ENDINGS: &[&str] = &["", "s", "en"];

pub(super) fn read(source: &SourceTree) -> Vec<Found> {
    let files = source.under("");
    let mut reader = PairReader::new(source, &files);
    for file in &files {
        if extension(&file.path) == "in" {
            reader.add_input(file);
        }
    }
    let recipes = Recipes::load(None).unwrap_or(Recipes(Vec::new()));
    for file in &files {
        if !reader.used.contains(&file.path) {
            reader.add_other(file, &recipes);
        }
    }
    let mut found = Vec::new();
    for (folder, mut exercise) in reader.exercises {
        exercise.id = source.name_of(folder);
        found.push(Found {
            folder: folder.to_owned(),
            exercise: Ok(exercise),
        });
    }
    found
}

/// Sorts the source's files into exercises.
struct PairReader<'a> {
    source: &'a SourceTree,
    /// Every file, by its path in lower case.
    by_lower_case: BTreeMap<String, &'a NamedFile>,
    /// By their folder.
    exercises: BTreeMap<&'a str, Imported>,
    /// The paths of the files that were taken as an input or an answer.
    used: HashSet<String>,
}

impl<'a> PairReader<'a> {
    fn new(source: &'a SourceTree, files: &'a [NamedFile]) -> Self {
        let by_lower_case = files.iter().map(|file| (file.path.to_lowercase(), file));
        Self {
            source,
            by_lower_case: by_lower_case.collect(),
            exercises: BTreeMap::new(),
            used: HashSet::new(),
        }
    }

    fn add_input(&mut self, input: &'a NamedFile) {
        let path = &input.path;
        let base = &path[..path.len() - ".in".len()];
        let folder = parent(base);
        let name = last_part(base);
        let answer = self.find_answer(base);
        if answer.is_none() && is_template(name) {
            return;
        }
        let home = exercise_folder(self.source, folder);
        let exercise = self.exercises.entry(home).or_default();
        self.used.insert(path.clone());
        let Some(answer) = answer else {
            exercise.leave_out(format!("{path}: it has no .out or .ans file"));
            return;
        };
        self.used.insert(answer.path);
        let group = add_groups(exercise, &folder[home.len()..]);
        let name = join(&group, name);
        exercise
            .cases
            .push(Case::new(name, input.content.clone(), answer.content));
    }

    /// The answer for `base`.in. An exact name wins over one that differs in capitals.
    fn find_answer(&self, base: &str) -> Option<NamedFile> {
        let paths = answer_paths(base);
        for path in &paths {
            if let Some(content) = self.source.file(path) {
                return Some(NamedFile::new(path, content));
            }
        }
        for path in &paths {
            if let Some(&file) = self.by_lower_case.get(&path.to_lowercase()) {
                return Some(file.clone());
            }
        }
        None
    }

    /// Gives a file that is part of no pair to the innermost exercise around it.
    fn add_other(&mut self, file: &NamedFile, recipes: &Recipes) {
        let mut exercises = self.exercises.iter_mut();
        let Some((home, exercise)) = exercises.rfind(|(home, _)| is_within(&file.path, home))
        else {
            return;
        };
        let path = file.path[home.len()..].trim_start_matches('/');
        let content = file.content.clone();
        let ending = extension(path);
        let statement = format!("statement.{ending}");
        let is_program = recipes.0.iter().any(|recipe| recipe.owns(&file.path));
        if is_program && is_named_as_solution(path) {
            exercise.add_right_solution(NamedFile::new(last_part(path), content));
        } else if is_named_as_statement(path) && !has_path(&exercise.files, &statement) {
            exercise.files.push(NamedFile::new(statement, content));
        } else {
            let reason = match ending.as_str() {
                "out" | "ans" => "it is the answer of no .in file",
                _ if is_program => "its name does not say that it is a right solution",
                _ => "it is no case, statement or solution",
            };
            exercise.leave_out(format!("{path}: {reason}"));
        }
    }
}

/// Beside the input, or in an `out` folder beside its `in` folder.
fn answer_paths(base: &str) -> Vec<String> {
    let folder = parent(base);
    let mut bases = vec![base.to_owned()];
    if is_one_of(INPUT_FOLDERS, last_part(folder)) {
        for sibling in ANSWER_FOLDERS {
            bases.push(join(&join(parent(folder), sibling), last_part(base)));
        }
    }
    let mut paths = Vec::new();
    for base in bases {
        paths.push(format!("{base}.ans"));
        paths.push(format!("{base}.out"));
    }
    paths
}

/// The exercise's folder, for a folder of cases.
fn exercise_folder<'a>(source: &SourceTree, mut folder: &'a str) -> &'a str {
    while only_sorts_cases(last_part(folder)) && !has_other_format(source, folder) {
        folder = parent(folder);
    }
    folder
}

fn only_sorts_cases(name: &str) -> bool {
    is_one_of(WRAPPERS, name) || is_one_of(SHOWN_GROUPS, name) || is_one_of(HIDDEN_GROUPS, name)
}

fn has_other_format(source: &SourceTree, folder: &str) -> bool {
    source.has(folder, "problem.yaml") || source.has(folder, "config.json")
}

/// Turns the folders between an exercise and a case into groups. Returns the innermost one's path.
fn add_groups(exercise: &mut Imported, folders: &str) -> String {
    let mut group = String::new();
    for name in folders.split('/') {
        let is_wrapper = is_one_of(WRAPPERS, name) && !name.contains(char::is_numeric);
        if name.is_empty() || is_wrapper {
            continue;
        }
        group = join(&group, name);
        if is_one_of(HIDDEN_GROUPS, name) {
            let settings = exercise.groups.entry(group.clone()).or_default();
            settings.set("hidden", true);
        }
    }
    group
}

/// Whether `name`.in is for a build tool, as Makefile.in and config.h.in are. test.1.in is not.
fn is_template(name: &str) -> bool {
    let has_own_ending = !extension(name).chars().all(char::is_numeric);
    is_one_of(TEMPLATES, name) || has_own_ending
}

fn is_named_as_solution(path: &str) -> bool {
    let folder_name = last_part(parent(path));
    is_one_of(SOLUTIONS, stem(last_part(path))) || is_one_of(SOLUTIONS, folder_name)
}

fn is_named_as_statement(path: &str) -> bool {
    is_one_of(STATEMENTS, stem(last_part(path)))
        && STATEMENT_ENDINGS.contains(&extension(path).as_str())
}

/// Only the letters count, and a plural will do: `Test-Cases 2` is `testcase`.
fn is_one_of(words: &[&str], name: &str) -> bool {
    let mut letters = name.to_lowercase();
    letters.retain(char::is_alphabetic);
    for word in words {
        if let Some(ending) = letters.strip_prefix(word)
            && PLURAL_ENDINGS.contains(&ending)
        {
            return true;
        }
    }
    false
}
