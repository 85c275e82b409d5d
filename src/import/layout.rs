//! Lays an imported exercise out as a course's files.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    exercise::{Case, Imported, in_memory},
    names::{Names, legal},
    overrides::Overrides,
    paths::{first_part, join},
    source::NamedFile,
};
use crate::course::{Content, EXPECTED, INPUT, SETTINGS};

/// The folder for what a program finds in its working folder.
const DATA: &str = "workdir";

/// By their path from the course.
pub(super) type CourseFiles = BTreeMap<String, Content>;

/// Files that must be renamed or dropped are listed in `left_out`.
pub(super) fn files(id: &str, exercise: &Imported, left_out: &mut Vec<String>) -> CourseFiles {
    let home = format!("cases/{id}");
    let mut plan = Plan {
        files: CourseFiles::new(),
        copied: HashSet::new(),
        left_out,
    };
    plan.copy_all(&home, &exercise.files);
    plan.copy_all(&join(&home, DATA), &exercise.data);
    // Cases must keep clear of those files.
    let mut names = plan.names_taken_in(&home);

    for solution in &exercise.solutions {
        let folder = format!("solutions/{id}/{}", solution.verdict.name());
        plan.copy_all(&folder, &solution.files);
    }

    let mut settings = exercise.settings.clone();
    if !exercise.data.is_empty() {
        settings.set("data", vec![DATA]);
    }
    plan.add_settings(&home, &settings);

    for case in &exercise.cases {
        let folder = join(&home, &names.claim(&case.name));
        plan.add_case(&folder, case, exercise.case_data.get(&case.name));
    }
    for (group, settings) in &exercise.groups {
        if exercise.has_cases_in(group) && !settings.is_empty() {
            plan.add_settings(&join(&home, &names.folder(group)), settings);
        }
    }
    plan.files
}

/// The files that have a place so far.
struct Plan<'a> {
    files: CourseFiles,
    /// The paths of the copied files, in lower case.
    copied: HashSet<String>,
    left_out: &'a mut Vec<String>,
}

impl Plan<'_> {
    fn copy_all(&mut self, folder: &str, files: &[NamedFile]) {
        for file in files {
            self.copy(folder, file);
        }
    }

    fn copy(&mut self, folder: &str, NamedFile { path, content }: &NamedFile) {
        let name = legal_path(folder, path);
        let target = join(folder, &name);
        if !self.copied.insert(target.to_lowercase()) {
            let note = format!("{path}: another file has this name, capitals aside");
            self.left_out.push(note);
            return;
        }
        if name != *path {
            self.left_out.push(format!(
                "the name {path}, which not every system allows: the file is now {name}"
            ));
        }
        self.files.insert(target, content.clone());
    }

    /// The files and folders that lie directly in `folder`.
    fn names_taken_in(&self, folder: &str) -> Names {
        let prefix = format!("{folder}/");
        let mut taken = BTreeSet::new();
        for path in self.files.keys() {
            if let Some(inner) = path.strip_prefix(&prefix) {
                taken.insert(first_part(inner));
            }
        }
        let mut names = Names::default();
        for name in taken {
            names.claim(name);
        }
        names
    }

    fn add_case(&mut self, folder: &str, case: &Case, own_data: Option<&Vec<NamedFile>>) {
        self.add(folder, INPUT, case.input.clone());
        self.add(folder, EXPECTED, case.expected.clone());
        for file in &case.files {
            self.add(folder, &file.path, file.content.clone());
        }
        let mut settings = case.settings.clone();
        if let Some(data) = own_data {
            settings.set("data", vec![DATA]);
            self.copy_all(&join(folder, DATA), data);
        }
        if !settings.is_empty() {
            self.add_settings(folder, &settings);
        }
    }

    fn add_settings(&mut self, folder: &str, settings: &Overrides) {
        self.add(folder, SETTINGS, in_memory(&settings.to_toml()));
    }

    fn add(&mut self, folder: &str, name: &str, content: Content) {
        self.files.insert(join(folder, name), content);
    }
}

/// The nearest thing to `path` that a file in `folder` can be called.
fn legal_path(folder: &str, path: &str) -> String {
    let is_data = folder.ends_with(DATA);
    let mut parts = Vec::new();
    for part in path.split('/') {
        // Elsewhere these names are kept for cases, but a program may well read input.txt.
        let is_case_name = [INPUT, EXPECTED].contains(&part.to_lowercase().as_str());
        if is_data && is_case_name {
            parts.push(part.to_owned());
        } else {
            parts.push(legal(part));
        }
    }
    parts.join("/")
}
