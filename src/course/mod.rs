//! A course's files as typed values.

pub(crate) mod description;
mod discover;
mod file_names;
mod folder_names;
mod listing;
mod settings;
mod settings_file;
mod solutions;

use std::{
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(crate) use file_names::exercises_named_in;
pub(crate) use folder_names::safe_path;
pub(crate) use listing::Content;
pub(crate) use settings::{Checker, Prompts, Settings};
pub(crate) use settings_file::Title;
pub(crate) use solutions::Solution;

use crate::{
    messages::Lang,
    solvers::{InvalidInput, Solver},
    text::{counted, fold_name, inert, last_part, nearest},
    verdict::Filing,
};

pub(crate) const INPUT: &str = "input.txt";
pub(crate) const EXPECTED: &str = "expected.txt";
pub(crate) const SETTINGS: &str = "exercise.toml";

/// The exercises under a `cases/` folder.
#[derive(Debug)]
pub struct Course {
    /// `None` for the exercises built into the binary.
    pub(crate) root: Option<PathBuf>,
    pub(crate) exercises: Vec<Exercise>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) unanswered: Vec<Unanswered>,
    /// The settings of each folder with an `exercise.toml`, by its path from `cases/`.
    scopes: HashMap<String, Arc<Settings>>,
}

/// One task, with its cases.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) id: String,
    pub(crate) title: Option<Title>,
    pub(crate) aliases: Vec<String>,
    pub(crate) solver: Option<Solver>,
    pub(crate) description: Option<Arc<description::Description>>,
    /// The files of a program that prints an input for a seed.
    pub(crate) generator: Option<Vec<(String, Content)>>,
    pub(crate) points: f64,
    pub(crate) filing: Filing,
    /// What a case gets unless an override lies further down.
    pub(crate) settings: Arc<Settings>,
    pub(crate) cases: Vec<Case>,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) input: Content,
    pub(crate) expected: Content,
    pub(crate) settings: Arc<Settings>,
}

/// A case that has no expected.txt yet.
#[derive(Clone, Debug)]
pub(crate) struct Unanswered {
    pub(crate) exercise: String,
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    pub(crate) input: Content,
    pub(crate) settings: Arc<Settings>,
}

/// Something wrong in a course's files.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// The exercise that it spoils; `None` spoils them all.
    pub(crate) exercise: Option<String>,
    /// The path, what is wrong and the mend.
    pub(crate) message: String,
    /// Work that is not done yet, which the authoring commands exist to do.
    pub(crate) unfinished: bool,
}

/// Why a course, or an exercise in it, cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CourseError {
    #[error("{0} has no `cases` folder; give -C the folder that holds it")]
    NoCasesFolder(String),
    #[error("{0}")]
    Broken(Faults),
    #[error("{0}")]
    NoSuchExercise(String),
}

#[derive(Debug)]
pub(crate) struct Faults(pub(crate) Vec<String>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0[..] {
            [only] => f.write_str(only),
            all => {
                write!(
                    f,
                    "the course has {}",
                    counted(all.len(), "fault", "faults")
                )?;
                all.iter().try_for_each(|fault| write!(f, "\n\n{fault}"))
            }
        }
    }
}

impl Course {
    /// The course in `root`, with its faults noted and not yet raised.
    pub(crate) fn read(root: &Path) -> Result<Self, CourseError> {
        if !root.join("cases").is_dir() {
            return Err(CourseError::NoCasesFolder(root.display().to_string()));
        }
        Ok(discover::course(Some(root)))
    }

    /// The three exercises built into the judge: bowling, knight and queens.
    pub fn built_in() -> Self {
        discover::course(None)
    }

    /// The course at or above the current folder, else the built-in one.
    pub(crate) fn nearest() -> Self {
        let depth = std::env::current_dir().ok().and_then(|here| {
            here.ancestors()
                .position(|folder| folder.join("cases").is_dir())
        });
        // A relative root keeps the paths in messages short.
        let root: Option<PathBuf> = depth.map(|depth| std::iter::repeat_n("..", depth).collect());
        discover::course(root.as_deref())
    }

    /// The exercises, in natural order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// Fails with every fault that `matters`.
    pub(crate) fn raise(&self, matters: impl Fn(&Fault) -> bool) -> Result<(), CourseError> {
        let faults: Vec<_> = self
            .faults
            .iter()
            .filter(|fault| matters(fault))
            .map(|f| f.message.clone())
            .collect();
        if faults.is_empty() {
            Ok(())
        } else {
            Err(CourseError::Broken(Faults(faults)))
        }
    }

    /// The named exercise or else all of them, provided that they have no faults.
    pub(crate) fn select(&self, name: Option<&str>) -> Result<Vec<&Exercise>, CourseError> {
        match name {
            Some(name) => Ok(vec![self.sound(self.find(name)?)?]),
            None => self
                .raise(|_| true)
                .map(|()| self.exercises.iter().collect()),
        }
    }

    pub(crate) fn sound<'a>(&self, exercise: &'a Exercise) -> Result<&'a Exercise, CourseError> {
        self.raise(|fault| fault.spoils(exercise))
            .map(|()| exercise)
    }

    /// By id, unique last part or alias.
    pub(crate) fn find(&self, name: &str) -> Result<&Exercise, CourseError> {
        let name = name.replace('\\', "/");
        let name = name.trim_end_matches('/');
        let exact = |id: &str| self.exercises.iter().find(|exercise| exercise.id == id);
        if let Some(exercise) = exact(name).or_else(|| exact(name.strip_prefix("cases/")?)) {
            return Ok(exercise);
        }
        let folded = fold_name(name);
        let matches: Vec<_> = self
            .exercises
            .iter()
            .filter(|e| e.names().any(|n| fold_name(n) == folded))
            .collect();
        let typed = inert(name);
        let problem = match matches[..] {
            [exercise] => return Ok(exercise),
            [] => {
                // A broken file may be why the name is unknown.
                self.raise(|fault| !fault.unfinished || self.exercises.is_empty())?;
                match nearest(name, self.exercises.iter().flat_map(Exercise::names)) {
                    Some(near) => format!("there is no exercise `{typed}`; did you mean `{near}`?"),
                    None => format!(
                        "there is no exercise `{typed}`; choose from: {}",
                        ids(&self.exercises)
                    ),
                }
            }
            _ => format!(
                "`{typed}` fits several exercises; choose from: {}",
                ids(matches)
            ),
        };
        Err(CourseError::NoSuchExercise(problem))
    }

    /// The settings that a new case of this name would get from its groups.
    pub(crate) fn settings_for<'a>(&'a self, exercise: &'a Exercise, case: &str) -> &'a Settings {
        let mut groups = case
            .rmatch_indices('/')
            .map(|(end, _)| format!("{}/{}", exercise.id, &case[..end]));
        groups
            .find_map(|group| self.scopes.get(&group))
            .unwrap_or(&exercise.settings)
    }

    /// The files of the built-in course's `cases` or `solutions`.
    pub(crate) fn built_in_files(folder: &str) -> Vec<(String, Content)> {
        listing::Listing::of_course(None, folder).files
    }

    /// The folders that no program may read.
    pub(crate) fn secret_folders(&self) -> Vec<PathBuf> {
        self.root
            .iter()
            .flat_map(|root| [root.join("."), root.join("cases"), root.join("solutions")])
            .collect()
    }
}

impl Fault {
    pub(crate) fn spoils(&self, exercise: &Exercise) -> bool {
        self.exercise.as_ref().is_none_or(|id| *id == exercise.id)
    }
}

/// A list of ids that stays short in a large course.
pub(crate) fn ids<'a>(exercises: impl IntoIterator<Item = &'a Exercise>) -> String {
    let mut ids: Vec<_> = exercises
        .into_iter()
        .map(|exercise| inert(&exercise.id))
        .collect();
    if ids.len() > 12 {
        ids.truncate(10);
        ids.push("… (see `judge list`)".into());
    }
    ids.join(", ")
}

impl Exercise {
    /// The exercise's path under `cases/`.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn short_name(&self) -> &str {
        last_part(&self.id)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        [self.id.as_str(), self.short_name()]
            .into_iter()
            .chain(self.aliases.iter().map(String::as_str))
    }

    /// Each checker that the exercise or one of its cases names, once.
    pub(crate) fn checkers(&self) -> Vec<&Arc<Checker>> {
        let settings = self
            .cases
            .iter()
            .map(|case| &case.settings)
            .chain([&self.settings]);
        let mut checkers: Vec<_> = settings
            .filter_map(|settings| settings.checker.as_ref())
            .collect();
        checkers.sort_by_key(|checker| &checker.path);
        checkers.dedup_by_key(|checker| &checker.path);
        checkers
    }

    /// Whether an input keeps to the rules, as far as the exercise states them.
    pub(crate) fn validate(&self, input: &str) -> Result<(), InvalidInput> {
        // The solver goes first, since it knows what the numbers mean.
        self.solver
            .map_or(Ok(()), |solver| solver.solve(input).map(drop))?;
        self.description
            .as_ref()
            .map_or(Ok(()), |description| description.validate(input))
    }

    /// The cases whose input does not fit the description, each with its path, line and reason.
    pub(crate) fn misfits(&self) -> Vec<String> {
        let Some(description) = &self.description else {
            return Vec::new();
        };
        let misfit = |case: &Case| {
            let input = case.input.text().ok()?;
            description.validate(&input).err()?;
            Some(format!(
                "{}: {}",
                case.input.label(),
                self.validate(&input).err()?
            ))
        };
        self.cases.iter().filter_map(misfit).collect()
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        self.title
            .as_ref()
            .and_then(|title| title.get(lang))
            .unwrap_or(self.short_name())
    }
}
