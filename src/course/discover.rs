//! Turns the files under `cases/` into exercises, noting every fault on the way.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Case, Content, Course, EXPORT_LEDGER, Exercise, Fault, SETTINGS, Settings, Unanswered,
    case_folder::{CaseFolder, case_folders},
    listing::Listing,
    place::Place,
    settings_file::SettingsFile,
};
use crate::case::{EXPECTED_FILES, Extras, take_extras};
use crate::text::{inert, is_within, toml_file::TomlFile};

const SETTINGS_AT_THE_TOP: &str = "move this into an exercise's own folder";
const NO_INPUT: &str = "this case has no input.txt; add it, empty if need be";
const LET_BLESS_WRITE: &str = "add it, or let `judge bless` write it";
const NO_EXERCISE: &str = "this case is in no exercise; \
    put an exercise.toml, empty if need be, in the exercise's folder";
const NO_CASES: &str = "this exercise has no cases; make some with `judge add` or `judge generate`";
const NO_CASES_IN_COPY: &str =
    "only your teacher has this exercise's cases; hand it in to have it judged";
const NO_WEIGHT: &str =
    "every case has weight 0, so the points cannot be shared; give one a weight";
const EMPTY_COURSE: &str = "no cases found; an exercise is a folder with exercise.toml, \
    and a case is a folder in it with input.txt and expected.txt";

/// A folder with an `exercise.toml`, while the walk is inside it.
struct Scope {
    folder: String,
    settings: Arc<Settings>,
}

/// A walk through the folders under `cases/`.
struct Discovery {
    cases: PathBuf,
    course: Course,
    /// From the exercise's own folder inwards.
    scopes: Vec<Scope>,
    /// Files that an exercise gives its programs. One of them may well be called input.txt.
    data_files: HashSet<PathBuf>,
    /// By the folder of their case.
    extras: HashMap<String, Extras>,
}

/// The course in `root`, or the built-in one.
pub(super) fn course(root: Option<&Path>) -> Course {
    of_listing(root, Listing::of_course(root, "cases"))
}

pub(super) fn of_listing(root: Option<&Path>, mut listing: Listing) -> Course {
    let course = Course {
        root: root.map(Path::to_owned),
        exercises: Vec::new(),
        faults: Vec::new(),
        unanswered: Vec::new(),
        scopes: HashMap::new(),
    };
    let mut discovery = Discovery {
        cases: course.folder("cases"),
        course,
        scopes: Vec::new(),
        data_files: HashSet::new(),
        extras: take_extras(&mut listing.files),
    };
    discovery.note_faults(listing.faults);
    for folder in case_folders(listing.files) {
        discovery.visit(folder);
    }
    discovery.finish()
}

impl Discovery {
    fn visit(&mut self, mut folder: CaseFolder) {
        self.scopes
            .retain(|scope| is_within(&folder.path, &scope.folder));
        if let Some(settings) = &folder.settings {
            if folder.path.is_empty() {
                self.note_fault_at(SETTINGS, SETTINGS_AT_THE_TOP);
            } else {
                self.enter(&folder.path, settings);
            }
        }
        // A misnamed file explains why half of a case is missing.
        let has_misnamed = self.note_misnamed(&folder);
        if folder.settings.is_none() {
            folder.expected.take_if(|file| self.is_data(file));
        }
        if folder.expected.is_none() {
            folder.input.take_if(|file| self.is_data(file));
        }
        match (folder.input, folder.expected) {
            (Some(input), Some(expected)) => self.add_case(&folder.path, input, Some(expected)),
            (Some(input), None) if !has_misnamed => self.add_case(&folder.path, input, None),
            (None, Some(_)) if !has_misnamed => self.note_fault_at(&folder.path, NO_INPUT),
            _ => {}
        }
    }

    /// Whether there was any to note.
    fn note_misnamed(&mut self, folder: &CaseFolder) -> bool {
        let mut noted = false;
        for file in &folder.misnamed {
            let is_data = self.data_files.contains(&self.cases.join(&file.path));
            if !is_data && let Some(mend) = folder.mend_for(file) {
                self.note_fault_at(&file.path, &mend);
                noted = true;
            }
        }
        noted
    }

    /// Reads an `exercise.toml`. The outermost makes an exercise, and any within it is an override.
    fn enter(&mut self, folder: &str, content: &Content) {
        let (text, faults) = match content.settings_text() {
            Ok(text) => (text, Vec::new()),
            Err(error) => (String::new(), vec![error.to_string()]),
        };
        let root = self.course.root.clone();
        let mut place = Place {
            file: TomlFile {
                path: &content.label(),
                text: &text,
            },
            root: root.as_deref(),
            folder,
            on_disk: &self.cases.join(folder),
            faults,
        };
        let file = SettingsFile::read(&mut place);
        let above = match self.scopes.last() {
            Some(scope) => &scope.settings,
            None => &Settings::default(),
        };
        let settings = Arc::new(file.apply(above, &mut place));
        self.note_data_files(&settings);
        if let Some(exercise) = self.current_exercise() {
            let home = self.cases.join(&exercise).join(SETTINGS);
            file.refuse_exercise_keys(&exercise, &home, &mut place);
        } else {
            let exercise = file.into_exercise(Arc::clone(&settings), &mut place);
            self.course.exercises.push(exercise);
        }
        let folder = folder.to_owned();
        self.course
            .scopes
            .insert(folder.clone(), Arc::clone(&settings));
        self.scopes.push(Scope { folder, settings });
        self.note_faults(place.faults);
    }

    fn note_data_files(&mut self, settings: &Settings) {
        let checker_files = settings.checker.iter().flat_map(|checker| &checker.files);
        for (_, content) in settings.data.iter().chain(checker_files) {
            if let Content::File(path) = content {
                self.data_files.insert(self.as_listed(path));
            }
        }
    }

    fn is_data(&self, file: &Content) -> bool {
        matches!(file, Content::File(path) if self.data_files.contains(path))
    }

    /// The path without the `..` by which a setting may reach a file.
    fn as_listed(&self, path: &Path) -> PathBuf {
        let Ok(inside) = path.strip_prefix(&self.cases) else {
            return path.to_owned();
        };
        let mut listed = self.cases.clone();
        for part in inside {
            if part == ".." {
                listed.pop();
            } else {
                listed.push(part);
            }
        }
        listed
    }

    fn add_case(&mut self, folder: &str, input: Content, expected: Option<Content>) {
        let (Some(scope), Some(exercise)) = (self.scopes.last(), self.course.exercises.last_mut())
        else {
            return self.note_fault_at(folder, NO_EXERCISE);
        };
        // A case in the exercise's own folder is named after the exercise.
        let below_exercise = folder.strip_prefix(&format!("{}/", exercise.id));
        let name = below_exercise.unwrap_or(exercise.short_name()).to_owned();
        let settings = Arc::clone(&scope.settings);
        let extras = self.extras.remove(folder).unwrap_or_default();
        if let Some(expected) = expected {
            let missing = extras.missing_file(&settings).cloned();
            exercise.cases.push(Case {
                name,
                input,
                expected,
                extras,
                settings,
            });
            if let Some(name) = missing {
                let problem =
                    format!("this case has no {EXPECTED_FILES}/{name}; {LET_BLESS_WRITE}");
                self.note_unfinished(folder, &problem);
            }
            return;
        }
        self.course.unanswered.push(Unanswered {
            exercise: exercise.id.clone(),
            name,
            folder: self.cases.join(folder),
            input,
            extras,
            settings,
        });
        self.note_unfinished(
            folder,
            &format!("this case has no expected.txt; {LET_BLESS_WRITE}"),
        );
    }

    fn note_unfinished(&mut self, folder: &str, problem: &str) {
        self.course.faults.push(Fault {
            exercise: self.current_exercise(),
            message: self.about(folder, problem),
            unfinished: true,
        });
    }

    fn finish(mut self) -> Course {
        for exercise in &self.course.exercises {
            if let Some(problem) = self.still_to_do(exercise) {
                self.course.faults.push(Fault {
                    exercise: Some(exercise.id.clone()),
                    message: self.about(&exercise.id, problem),
                    unfinished: true,
                });
            }
        }
        if self.course.exercises.is_empty() && self.course.faults.is_empty() {
            self.course.faults.push(Fault {
                exercise: None,
                message: format!("{}: {EMPTY_COURSE}", self.cases.display()),
                unfinished: true,
            });
        }
        self.course
    }

    /// An exercise with an unanswered case already has its fault.
    fn still_to_do(&self, exercise: &Exercise) -> Option<&'static str> {
        let unanswered = &self.course.unanswered;
        if unanswered.iter().any(|case| case.exercise == exercise.id) {
            return None;
        }
        if exercise.cases.is_empty() {
            let is_a_copy = self.course.folder(EXPORT_LEDGER).exists();
            return Some(if is_a_copy {
                NO_CASES_IN_COPY
            } else {
                NO_CASES
            });
        }
        let has_weight = exercise.cases.iter().any(|case| case.settings.weight > 0.0);
        (exercise.points > 0.0 && !has_weight).then_some(NO_WEIGHT)
    }

    /// The id of the exercise that the walk is in.
    fn current_exercise(&self) -> Option<String> {
        Some(self.scopes.first()?.folder.clone())
    }

    fn about(&self, path: &str, problem: &str) -> String {
        let path = inert(&self.cases.join(path).to_string_lossy());
        format!("{path}: {problem}")
    }

    fn note_fault_at(&mut self, path: &str, problem: &str) {
        self.note_faults(vec![self.about(path, problem)]);
    }

    fn note_faults(&mut self, messages: Vec<String>) {
        for message in messages {
            self.course.faults.push(Fault {
                exercise: self.current_exercise(),
                message,
                unfinished: false,
            });
        }
    }
}
