//! Lays an imported exercise out as a course's files.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::{
    Imported, Overrides,
    exercise::text,
    join,
    names::{Names, legal},
};
use crate::course::{Content, EXPECTED, INPUT, SETTINGS};

const DATA: &str = "workdir";

/// By their path from the course.
pub(super) type Files = BTreeMap<String, Content>;

pub(super) fn files(id: &str, exercise: &Imported, left_out: &mut Vec<String>) -> Result<Files> {
    let home = format!("cases/{id}");
    let mut files = Files::new();
    let mut taken = HashSet::new();
    let mut copy = |folder: &str, (path, content): &(String, Content), files: &mut Files| {
        // A program may well read a file that is called input.txt.
        let keep = |part: &str| {
            folder.ends_with(DATA) && [INPUT, EXPECTED].contains(&part.to_lowercase().as_str())
        };
        let parts: Vec<_> = path
            .split('/')
            .map(|part| if keep(part) { part.into() } else { legal(part) })
            .collect();
        let name = parts.join("/");
        if !taken.insert(join(folder, &name).to_lowercase()) {
            return left_out.push(format!(
                "{path}: another file has this name, capitals aside"
            ));
        }
        if name != *path {
            left_out.push(format!(
                "the name {path}, which not every system allows: the file is now {name}"
            ));
        }
        files.insert(join(folder, &name), content.clone());
    };
    exercise
        .files
        .iter()
        .for_each(|file| copy(&home, file, &mut files));
    exercise
        .data
        .iter()
        .for_each(|file| copy(&join(&home, DATA), file, &mut files));
    // Cases keep clear of those files.
    let mut names = Names::default();
    let tops: HashSet<_> = files
        .keys()
        .filter_map(|path| path[home.len() + 1..].split('/').next())
        .collect();
    tops.into_iter().for_each(|top| _ = names.claim(top));
    for solution in &exercise.solutions {
        let folder = format!("solutions/{id}/{}", solution.verdict.name());
        solution
            .files
            .iter()
            .for_each(|file| copy(&folder, file, &mut files));
    }

    let mut settings = exercise.settings.clone();
    if !exercise.data.is_empty() {
        settings.set("data", vec![DATA]);
    }
    files.insert(join(&home, SETTINGS), text(&settings.to_toml()));
    let overrides = |folder: &str, settings: &Overrides| {
        (!settings.is_empty()).then(|| (join(folder, SETTINGS), text(&settings.to_toml())))
    };
    for case in &exercise.cases {
        let folder = join(&home, &names.claim(&case.name));
        files.insert(join(&folder, INPUT), case.input.clone());
        files.insert(join(&folder, EXPECTED), case.expected.clone());
        let mut settings = case.settings.clone();
        if let Some(data) = exercise.case_data.get(&case.name) {
            settings.set("data", vec![DATA]);
            data.iter()
                .for_each(|file| copy(&join(&folder, DATA), file, &mut files));
        }
        files.extend(overrides(&folder, &settings));
    }
    for (group, settings) in &exercise.groups {
        if exercise
            .cases
            .iter()
            .any(|case| case.name.starts_with(&format!("{group}/")))
        {
            files.extend(overrides(&join(&home, &names.folder(group)), settings));
        }
    }
    Ok(files)
}
