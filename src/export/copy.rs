//! Puts the visible cases of each exercise on the stage, with their settings and data.

use std::collections::HashMap;

use anyhow::Result;
use toml::Table;

use super::{
    Stage, Summary, Unavailable,
    secrets::{Files, secrets_of},
    settings,
};
use crate::{
    course::{Case, Content, Course, Exercise, SETTINGS},
    disk::read_settings,
    messages::{Message, message},
    text::{inert, last_part, natural_order},
};

const RECIPES: &str = "languages.toml";

pub(super) struct Copier<'a> {
    pub(super) course: &'a Course,
    pub(super) secrets: Files,
    pub(super) stage: Stage,
    /// What is in the copy, or is counted among the hidden cases.
    pub(super) accounted_for: Files,
    /// For each set of an exercise's files that is on the stage, its paths from the copy's root.
    supplies: HashMap<Vec<String>, Vec<String>>,
    summary: Summary,
}

/// `exercises` must be free of faults: a broken settings file cannot say what is hidden.
pub(crate) fn copy(course: &Course, exercises: &[&Exercise]) -> Result<(Stage, Summary)> {
    let mut copier = Copier {
        course,
        secrets: secrets_of(course),
        stage: Stage::new()?,
        accounted_for: Files::default(),
        supplies: HashMap::new(),
        summary: Summary::default(),
    };
    for exercise in exercises {
        copier.supplies.clear();
        copier.add_handout(exercise)?;
        copier.add_cases(exercise)?;
        copier.note_left_out(exercise);
        copier.summary.exercises.push(exercise.id.clone());
    }
    copier.add_recipes()?;
    Ok((copier.stage, copier.summary))
}

impl Copier<'_> {
    pub(super) fn add_file(&mut self, path: &str, content: &Content) -> Result<()> {
        self.accounted_for.insert(content);
        self.stage.add(path, &content.bytes()?)
    }

    fn add_cases(&mut self, exercise: &Exercise) -> Result<()> {
        let folder = format!("cases/{}", exercise.id);
        let cases = self.cases_for_students(exercise);
        let mut tables = Vec::new();
        for case in &cases {
            for (name, content) in case.files() {
                self.add_file(&format!("{folder}/{}/{name}", case.name), content)?;
            }
            let data = self.add_supplies(exercise, &case.settings.data)?;
            tables.push(settings::of_case(&case.settings, data)?);
        }
        let mut whole = settings::of_exercise(exercise);
        settings::share(&mut whole, &mut tables)?;
        if exercise.has_driver() && !cases.is_empty() {
            let paths = self.add_supplies(exercise, &exercise.driver)?;
            settings::set(&mut whole, "driver", paths);
        }
        self.add_settings(&folder, whole)?;
        for (case, table) in cases.iter().zip(tables) {
            if !table.is_empty() {
                self.add_settings(&format!("{folder}/{}", case.name), table)?;
            }
        }
        self.summary.cases += cases.len();
        Ok(())
    }

    fn cases_for_students<'e>(&mut self, exercise: &'e Exercise) -> Vec<&'e Case> {
        let mut cases = Vec::new();
        let mut reasons = Vec::new();
        for case in &exercise.cases {
            self.accounted_for.insert_case(case);
            if case.settings.hidden {
                self.summary.hidden_cases += 1;
                continue;
            }
            match self.objection(exercise, case) {
                None => cases.push(case),
                Some(reason) if reasons.contains(&reason) => {}
                Some(reason) => reasons.push(reason),
            }
        }
        for reason in reasons {
            let exercise = exercise.id.clone();
            self.summary
                .incomplete
                .push(Unavailable { exercise, reason });
        }
        cases
    }

    /// Why the copy could not judge this visible case rightly.
    fn objection(&self, exercise: &Exercise, case: &Case) -> Option<Message> {
        if case.settings.checker.is_some() {
            return Some(message!("export-needs-checker"));
        }
        if case.extras.missing_file(&case.settings).is_some() {
            return Some(message!("export-unfinished-case"));
        }
        let mut needed = case.settings.data.iter().chain(&exercise.driver);
        let (name, _) = needed.find(|(_, content)| self.secrets.has(content))?;
        Some(message!("export-needs-secret", file = inert(name)))
    }

    /// Data and drivers lie outside `cases`, where no name can be taken for a part of a case.
    /// Gives the paths to list for them, from the copy's root.
    fn add_supplies(
        &mut self,
        exercise: &Exercise,
        files: &[(String, Content)],
    ) -> Result<Vec<String>> {
        let mut identity = Vec::new();
        for (name, content) in files {
            identity.extend([name.clone(), content.label()]);
        }
        if let Some(paths) = self.supplies.get(&identity) {
            return Ok(paths.clone());
        }
        let folder = format!("data/{}/{}", exercise.id, self.supplies.len() + 1);
        let mut paths = Vec::new();
        for (name, content) in files {
            // A file keeps its own folder only if the folder above that is listed.
            let (path, listed) = if name.contains('/') {
                (format!("{folder}/tree/{name}"), format!("{folder}/tree"))
            } else {
                let path = format!("{folder}/files/{name}");
                (path.clone(), path)
            };
            self.add_file(&path, content)?;
            paths.push(listed);
        }
        paths.sort();
        paths.dedup();
        self.supplies.insert(identity, paths.clone());
        Ok(paths)
    }

    /// The paths in `table` start at the copy's root, and must start at `folder`.
    fn add_settings(&mut self, folder: &str, mut table: Table) -> Result<()> {
        let way_up = "../".repeat(folder.split('/').count());
        for key in ["data", "driver"] {
            let paths = table.get_mut(key).and_then(|it| it.as_array_mut());
            for path in paths.into_iter().flatten() {
                *path = format!("{way_up}{}", path.as_str().unwrap_or_default()).into();
            }
        }
        let path = format!("{folder}/{SETTINGS}");
        self.stage.add(&path, table.to_string().as_bytes())
    }

    fn note_left_out(&mut self, exercise: &Exercise) {
        self.summary.solutions += self.course.filed_solutions(exercise).len();
        let folder = format!("cases/{}", exercise.id);
        let mut files = self.course.files_in(&folder);
        files.sort_by(|(a, _), (b, _)| natural_order(a, b));
        for (path, content) in files {
            let is_built_in = matches!(content, Content::Memory(_));
            let is_settings = last_part(&path).eq_ignore_ascii_case(SETTINGS);
            if !is_built_in && !is_settings && !self.accounted_for.has(&content) {
                self.summary.other_files.push(format!("{folder}/{path}"));
            }
        }
    }

    /// Written anew, which drops the comments.
    fn add_recipes(&mut self) -> Result<()> {
        let Some(path) = self.course.root.as_ref().map(|root| root.join(RECIPES)) else {
            return Ok(());
        };
        if path.exists() {
            let table: Table = read_settings(&path)?.parse()?;
            self.stage.add(RECIPES, table.to_string().as_bytes())?;
        }
        Ok(())
    }
}
