//! The files that stay out of a copy, even if an exercise names them as data or as an attachment.

use std::{collections::HashSet, path::PathBuf};

use crate::course::{Case, Content, Course, SETTINGS};

/// Files, by where they really lie: a link or a `..` is no other file.
#[derive(Default)]
pub(super) struct Files(HashSet<PathBuf>);

impl Files {
    pub(super) fn insert(&mut self, content: &Content) {
        self.0.extend(real_path(content));
    }

    pub(super) fn insert_all(&mut self, files: &[(String, Content)]) {
        for (_, content) in files {
            self.insert(content);
        }
    }

    pub(super) fn insert_case(&mut self, case: &Case) {
        for (_, content) in case.files() {
            self.insert(content);
        }
    }

    pub(super) fn has(&self, content: &Content) -> bool {
        real_path(content).is_some_and(|path| self.0.contains(&path))
    }
}

fn real_path(content: &Content) -> Option<PathBuf> {
    match content {
        Content::File(path) => path.canonicalize().ok(),
        Content::Memory(_) => None,
    }
}

/// Of the whole course, since a setting can reach into another exercise.
pub(super) fn secrets_of(course: &Course) -> Files {
    let mut secrets = Files::default();
    secrets.insert_all(&course.files_in("solutions"));
    for (path, content) in course.files_in("cases") {
        if path.to_lowercase().ends_with(&format!("/{SETTINGS}")) {
            secrets.insert(&content);
        }
    }
    for exercise in &course.exercises {
        secrets.insert_all(exercise.generator.as_deref().unwrap_or_default());
        for checker in exercise.checkers() {
            secrets.insert_all(&checker.files);
        }
        for case in exercise.cases.iter().filter(|it| it.settings.hidden) {
            secrets.insert_case(case);
        }
    }
    for case in course.unanswered.iter().filter(|it| it.settings.hidden) {
        secrets.insert(&case.input);
    }
    let data = data_of_hidden_cases_only(course, &secrets);
    secrets.0.extend(data);
    secrets
}

fn data_of_hidden_cases_only(course: &Course, secrets: &Files) -> Vec<PathBuf> {
    let mut visible = Files::default();
    let mut hidden = Files::default();
    for case in course.exercises.iter().flat_map(|it| &it.cases) {
        let data = &case.settings.data;
        // A case that needs a secret stays out of the copy too.
        let needs_a_secret = data.iter().any(|(_, content)| secrets.has(content));
        if case.settings.hidden {
            hidden.insert_all(data);
        } else if !needs_a_secret {
            visible.insert_all(data);
        }
    }
    hidden.0.difference(&visible.0).cloned().collect()
}
