//! Turns the files under `cases/` into exercises, noting every fault on the way.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Case, Content, Course, EXPECTED, Exercise, Fault, INPUT, SETTINGS, Settings, Unanswered,
    description::Description,
    listing::Listing,
    settings_file::{Place, SettingsFile},
};
use crate::text::{inert, is_within, natural_order, toml_file::TomlFile};

const DEFAULT_POINTS: f64 = 10.0;

/// The files in one folder that matter.
#[derive(Default)]
struct Folder {
    input: Option<Content>,
    expected: Option<Content>,
    settings: Option<Content>,
    /// Files that seem meant as one of those three, with the name that they should have.
    misnamed: Vec<(String, &'static str)>,
}

/// A folder with an `exercise.toml`, while the walk is inside it.
struct Scope {
    folder: String,
    settings: Arc<Settings>,
}

struct Discovery {
    cases: PathBuf,
    course: Course,
    scopes: Vec<Scope>,
    /// Files that an exercise gives its programs. One of them may well be called input.txt.
    data_files: HashSet<PathBuf>,
}

pub(super) fn course(root: Option<&Path>) -> Course {
    let listing = Listing::of_course(root, "cases");
    let mut discovery = Discovery {
        cases: root.unwrap_or(Path::new("")).join("cases"),
        course: Course {
            root: root.map(Path::to_owned),
            exercises: Vec::new(),
            faults: Vec::new(),
            unanswered: Vec::new(),
            scopes: HashMap::new(),
        },
        scopes: Vec::new(),
        data_files: HashSet::new(),
    };
    listing
        .faults
        .into_iter()
        .for_each(|message| discovery.fault(message, false));
    for (name, folder) in folders(listing.files) {
        discovery.visit(&name, folder);
    }
    discovery.finish()
}

/// In natural order, which puts a folder right before those inside it.
fn folders(files: Vec<(String, Content)>) -> Vec<(String, Folder)> {
    let mut folders: HashMap<String, Folder> = HashMap::new();
    for (path, content) in files {
        let (parent, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let lower = name.to_ascii_lowercase();
        let meant = match lower.split(['.', ' ']).next() {
            Some("input") => INPUT,
            Some("expected") => EXPECTED,
            Some("exercise") if lower.contains("toml") => SETTINGS,
            _ => continue,
        };
        let folder = folders.entry(parent.to_owned()).or_default();
        let slot = match meant {
            INPUT => &mut folder.input,
            EXPECTED => &mut folder.expected,
            _ => &mut folder.settings,
        };
        if lower == meant && slot.is_none() {
            *slot = Some(content);
        } else {
            folder.misnamed.push((name.to_owned(), meant));
        }
    }
    let mut folders: Vec<_> = folders.into_iter().collect();
    folders.sort_unstable_by(|a, b| natural_order(&a.0, &b.0));
    folders
}

impl Discovery {
    fn fault(&mut self, message: String, unfinished: bool) {
        let exercise = self.scopes.first().map(|scope| scope.folder.clone());
        self.course.faults.push(Fault {
            exercise,
            message,
            unfinished,
        });
    }

    fn fault_at(&mut self, path: &str, problem: &str, unfinished: bool) {
        let path = inert(&self.cases.join(path).display().to_string());
        self.fault(format!("{path}: {problem}"), unfinished);
    }

    fn visit(&mut self, name: &str, mut folder: Folder) {
        while self
            .scopes
            .pop_if(|scope| !is_within(name, &scope.folder))
            .is_some()
        {}
        match &folder.settings {
            Some(_) if name.is_empty() => {
                self.fault_at(SETTINGS, "move this into an exercise's own folder", false)
            }
            Some(content) => self.enter(name, content),
            None => {}
        }
        let misnamed = self.note_misnamed(name, &folder);
        let is_data = |file: &mut Content| matches!(file, Content::File(path) if self.data_files.contains(path));
        if folder.settings.is_none() {
            folder.expected.take_if(is_data);
        }
        if folder.expected.is_none() {
            folder.input.take_if(is_data);
        }
        match (folder.input, folder.expected) {
            (Some(input), Some(expected)) => self.add_case(name, input, Some(expected)),
            (Some(input), None) if !misnamed => self.add_case(name, input, None),
            (None, Some(_)) if !misnamed => self.fault_at(
                name,
                "this case has no input.txt; add it, empty if need be",
                false,
            ),
            _ => {}
        }
    }

    fn note_misnamed(&mut self, name: &str, folder: &Folder) -> bool {
        let before = self.course.faults.len();
        for (file, meant) in &folder.misnamed {
            let path = format!("{name}/{file}");
            let path = path.trim_start_matches('/');
            let present = match *meant {
                INPUT => folder.input.is_some(),
                EXPECTED => folder.expected.is_some(),
                _ => folder.settings.is_some(),
            };
            let lower = file.to_ascii_lowercase();
            let doubled = lower == format!("{meant}.txt");
            let half_a_case =
                folder.input.is_some() != folder.expected.is_some() || !lower.contains('.');
            if self.data_files.contains(&self.cases.join(path)) {
                continue;
            } else if present && (lower == *meant || doubled) {
                self.fault_at(
                    path,
                    &format!("this folder has {meant} twice; keep one"),
                    false,
                );
            } else if doubled {
                self.fault_at(
                    path,
                    &format!("rename this to {meant}; Windows may be hiding the last .txt"),
                    false,
                );
            } else if !present && (half_a_case || lower.contains("txt")) {
                self.fault_at(path, &format!("rename this to {meant}"), false);
            }
        }
        self.course.faults.len() > before
    }

    fn enter(&mut self, name: &str, content: &Content) {
        let (label, on_disk) = (content.label(), self.cases.join(name));
        let mut faults = Vec::new();
        let text = content.text().unwrap_or_else(|error| {
            faults.push(error.to_string());
            String::new()
        });
        let place = Place {
            file: TomlFile {
                path: &label,
                text: &text,
            },
            folder: name,
            on_disk: &on_disk,
        };
        let file: SettingsFile = place
            .file
            .parse_with_homes(SettingsFile::home_of)
            .unwrap_or_else(|mut found| {
                faults.append(&mut found);
                SettingsFile::default()
            });
        let above = self
            .scopes
            .last()
            .map_or_else(Arc::default, |scope| Arc::clone(&scope.settings));
        let settings = Arc::new(file.apply(&above, &place, &mut faults));
        for (_, content) in settings
            .data
            .iter()
            .chain(settings.checker.iter().flat_map(|checker| &checker.files))
        {
            if let Content::File(path) = content {
                self.data_files.insert(self.as_listed(path));
            }
        }
        if let Some(exercise) = self.scopes.first() {
            let owner = self.cases.join(&exercise.folder).join(SETTINGS);
            for (key, span) in file.exercise_keys() {
                let title = format!(
                    "`{key}` belongs to a whole exercise, and this folder is a part of `{}`",
                    exercise.folder
                );
                let mend = if key == "points" {
                    "use `weight` here".into()
                } else {
                    format!("move it to {}", owner.display())
                };
                faults.push(place.file.fault(span, &title, &mend));
            }
        } else {
            let description = file
                .input
                .as_ref()
                .map(|text| Description::from_setting(text, &place.file));
            self.course.exercises.push(Exercise {
                description: description
                    .and_then(|read| read.map_err(|found| faults.extend(found)).ok())
                    .map(Arc::new),
                generator: file
                    .generator
                    .as_ref()
                    .map(|path| place.files(path, &mut faults)),
                id: name.to_owned(),
                title: file.title.map(toml::Spanned::into_inner),
                aliases: file
                    .aliases
                    .map(toml::Spanned::into_inner)
                    .unwrap_or_default(),
                solver: file.solver.map(|name| name.get_ref().0),
                filing: file
                    .filing
                    .map(toml::Spanned::into_inner)
                    .unwrap_or_default(),
                points: file
                    .points
                    .map_or(DEFAULT_POINTS, |points| points.get_ref().0),
                settings: Arc::clone(&settings),
                cases: Vec::new(),
            });
        }
        self.course
            .scopes
            .insert(name.to_owned(), Arc::clone(&settings));
        self.scopes.push(Scope {
            folder: name.to_owned(),
            settings,
        });
        faults
            .into_iter()
            .for_each(|message| self.fault(message, false));
    }

    /// A setting may reach a file by way of `..`.
    fn as_listed(&self, path: &Path) -> PathBuf {
        let Ok(inside) = path.strip_prefix(&self.cases) else {
            return path.to_owned();
        };
        let mut listed = self.cases.clone();
        for part in inside {
            if part == ".." {
                _ = listed.pop()
            } else {
                listed.push(part)
            }
        }
        listed
    }

    fn add_case(&mut self, folder: &str, input: Content, expected: Option<Content>) {
        let (Some(scope), Some(exercise)) = (self.scopes.last(), self.course.exercises.last_mut())
        else {
            let problem = "this case is in no exercise; put an exercise.toml, empty if need be, in the exercise's folder";
            return self.fault_at(folder, problem, false);
        };
        let name = folder
            .get(exercise.id.len() + 1..)
            .unwrap_or(exercise.short_name())
            .to_owned();
        let settings = Arc::clone(&scope.settings);
        if let Some(expected) = expected {
            return exercise.cases.push(Case {
                name,
                input,
                expected,
                settings,
            });
        }
        let exercise = exercise.id.clone();
        self.course.unanswered.push(Unanswered {
            exercise,
            name,
            folder: self.cases.join(folder),
            input,
            settings,
        });
        self.fault_at(
            folder,
            "this case has no expected.txt; add it, or let `judge bless` write it",
            true,
        );
    }

    fn finish(mut self) -> Course {
        for exercise in &self.course.exercises {
            let (problem, unfinished) = match &exercise.cases[..] {
                _ if self
                    .course
                    .unanswered
                    .iter()
                    .any(|case| case.exercise == exercise.id) =>
                {
                    continue;
                }
                [] => (
                    "this exercise has no cases; make some with `judge add` or `judge generate`",
                    true,
                ),
                cases
                    if cases.iter().all(|case| case.settings.weight == 0.0)
                        && exercise.points > 0.0 =>
                {
                    (
                        "every case has weight 0, so the points cannot be shared; give one a weight",
                        true,
                    )
                }
                _ => continue,
            };
            let message = format!("{}: {problem}", self.cases.join(&exercise.id).display());
            self.course.faults.push(Fault {
                exercise: Some(exercise.id.clone()),
                message,
                unfinished,
            });
        }
        if self.course.exercises.is_empty() && self.course.faults.is_empty() {
            let problem = "no cases found; an exercise is a folder with exercise.toml, and a case is a folder in it with input.txt and expected.txt";
            self.fault(format!("{}: {problem}", self.cases.display()), true);
        }
        self.course
    }
}
