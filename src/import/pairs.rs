//! Folders of `.in` files, each with an `.ans` or `.out` file.

use std::collections::{BTreeMap, HashSet};

use super::{Case, Found, Imported, Overrides, Source, exercise::Solution, is_within, join, split};
use crate::{
    course::Content,
    language::{Recipes, extension, stem},
    verdict::Verdict,
};

/// Folders with these names, numbered or not, sort an exercise's cases and are not exercises themselves.
const WRAPPERS: [&str; 10] = [
    "test", "testcase", "testdata", "case", "data", "io", "in", "input", "out", "output",
];
const SHOWN: [&str; 6] = [
    "sample",
    "example",
    "voorbeeld",
    "public",
    "subtask",
    "group",
];
const HIDDEN: [&str; 5] = ["secret", "hidden", "private", "geheim", "verborgen"];
const SOLUTIONS: [&str; 5] = ["solution", "sol", "oplossing", "reference", "accepted"];
const STATEMENTS: [&str; 6] = [
    "statement",
    "problem",
    "readme",
    "description",
    "task",
    "opgave",
];
/// Build tools give their templates the same ending.
const TEMPLATES: [&str; 4] = ["makefile", "manifest", "requirements", "configure"];

fn is_one_of(names: &[&str], name: &str) -> bool {
    let name: String = name
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphabetic())
        .collect();
    names.iter().any(|known| {
        name.strip_prefix(known)
            .is_some_and(|plural| ["", "s", "en"].contains(&plural))
    })
}

pub(super) fn read(source: &Source) -> Vec<Found> {
    let files = source.under("");
    let by_lower_case: BTreeMap<_, _> = files
        .iter()
        .map(|file| (file.0.to_lowercase(), file))
        .collect();
    let mut exercises: BTreeMap<&str, Imported> = BTreeMap::new();
    let mut used = HashSet::new();
    for (path, input) in files.iter().filter(|(path, _)| extension(path) == "in") {
        let base = &path[..path.len() - ".in".len()];
        let (folder, name) = split(base);
        let beside = answer_paths(base).into_iter();
        let answer = beside
            .filter_map(|path| source.file(&path).map(|file| (path, file)))
            .next()
            .or_else(|| {
                answer_paths(base)
                    .iter()
                    .find_map(|path| by_lower_case.get(&path.to_lowercase()))
                    .map(|&it| it.clone())
            });
        if answer.is_none()
            && (is_one_of(&TEMPLATES, name) || !extension(name).chars().all(char::is_numeric))
        {
            continue;
        }
        let home = home_of(source, folder);
        let exercise = exercises.entry(home).or_default();
        used.insert(path.clone());
        let Some((answer_path, expected)) = answer else {
            exercise
                .left_out
                .push(format!("{path}: it has no .out or .ans file"));
            continue;
        };
        used.insert(answer_path);
        let groups = folder[home.len()..]
            .split('/')
            .filter(|part| !part.is_empty());
        let mut group = String::new();
        for part in
            groups.filter(|part| part.contains(char::is_numeric) || !is_one_of(&WRAPPERS, part))
        {
            group = join(&group, part);
            if is_one_of(&HIDDEN, part) {
                exercise
                    .groups
                    .entry(group.clone())
                    .or_default()
                    .set("hidden", true);
            }
        }
        let settings = Overrides::default();
        exercise.cases.push(Case {
            name: join(&group, name),
            input: input.clone(),
            expected,
            settings,
        });
    }
    let recipes = Recipes::load(None)
        .map(|recipes| recipes.0)
        .unwrap_or_default();
    for (path, content) in files.iter().filter(|(path, _)| !used.contains(path)) {
        if let Some((home, exercise)) = exercises
            .iter_mut()
            .rfind(|(home, _)| is_within(path, home))
        {
            let is_program = recipes.iter().any(|recipe| recipe.owns(path));
            add_other(
                exercise,
                path[home.len()..].trim_start_matches('/'),
                content,
                is_program,
            );
        }
    }
    let found = |(folder, exercise): (&str, Imported)| Found {
        folder: folder.to_owned(),
        exercise: Ok(Imported {
            id: source.id_for(folder),
            ..exercise
        }),
    };
    exercises.into_iter().map(found).collect()
}

/// Beside the input, or in an `out` folder beside its `in` folder.
fn answer_paths(base: &str) -> Vec<String> {
    let (folder, name) = split(base);
    let (above, last) = split(folder);
    let mut bases = vec![base.to_owned()];
    if is_one_of(&["in", "input"], last) {
        let others = ["out", "output", "outputs", "ans", "answers", "expected"];
        bases.extend(others.map(|other| join(&join(above, other), name)));
    }
    bases
        .iter()
        .flat_map(|base| [format!("{base}.ans"), format!("{base}.out")])
        .collect()
}

/// The exercise's folder, for a folder of cases.
fn home_of<'a>(source: &Source, mut folder: &'a str) -> &'a str {
    let sorts_cases = |name| {
        [&WRAPPERS[..], &SHOWN, &HIDDEN]
            .iter()
            .any(|names| is_one_of(names, name))
    };
    let has_own_format = |folder| {
        ["problem.yaml", "config.json"]
            .iter()
            .any(|file| source.has(folder, file))
    };
    while sorts_cases(split(folder).1) && !has_own_format(folder) {
        folder = split(folder).0;
    }
    folder
}

/// A file that is part of no pair, by its path from the exercise.
fn add_other(exercise: &mut Imported, path: &str, content: &Content, is_program: bool) {
    let ((folder, name), ending) = (split(path), extension(path));
    let statement = format!("statement.{ending}");
    let is_statement = is_one_of(&STATEMENTS, stem(name))
        && ["md", "txt", "pdf", "tex", "html"].contains(&&*ending);
    if is_program && (is_one_of(&SOLUTIONS, stem(name)) || is_one_of(&SOLUTIONS, split(folder).1)) {
        exercise.solutions.push(Solution {
            verdict: Verdict::Accepted,
            files: vec![(name.into(), content.clone())],
        });
    } else if is_statement && exercise.files.iter().all(|(known, _)| *known != statement) {
        exercise.files.push((statement, content.clone()));
    } else {
        let reason = match &*ending {
            "out" | "ans" => "it is the answer of no .in file",
            _ if is_program => "its name does not say that it is a right solution",
            _ => "it is no case, statement or solution",
        };
        exercise.left_out.push(format!("{path}: {reason}"));
    }
}
