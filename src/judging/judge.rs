//! The judge: its options, and what it remembers from one program to the next.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{
    Cancellation, Unprepared, cache,
    driven::{Testimony, Witnesses},
    memo::Memo,
    precompiled::Precompiled,
};
use crate::{
    course::Course,
    language::{NotFound, PythonSupport, Recipe, Recipes, Silent, Toolchain},
    messages::Message,
    process::{Scratch, process_shortage, sandbox_level},
    verdict::{CaseResult, Protections},
};

/// A hash of the judge's source code, from build.rs. Builds of one version number can differ.
const OWN_SOURCE: &str = env!("JUDGE_SOURCE_HASH");

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// 0 is one for each processor.
    pub(crate) jobs: usize,
    pub(crate) no_sandbox: bool,
    /// Start Python and Java afresh for each case, and precompile no header.
    pub(crate) cold: bool,
    /// Granted to every program.
    pub(crate) readable: Vec<PathBuf>,
    /// Never granted, beside the course itself.
    pub(crate) secret: Vec<PathBuf>,
    pub(crate) cancellation: Cancellation,
}

impl Options {
    /// Whether there is a sandbox, but one in which a program can signal the user's other processes.
    pub(crate) fn leaves_signals_open(&self) -> bool {
        !self.no_sandbox && sandbox_level().is_ok_and(|level| !level.confines_signals())
    }
}

/// Judges programs. It remembers toolchains, so one judge should serve a whole class.
pub struct Judge {
    pub(super) options: Options,
    pub(crate) recipes: Recipes,
    pub(crate) protections: Protections,
    toolchains: Memo<Result<Arc<Toolchain>, Unprepared>>,
    pub(super) self_tests: Memo<Result<(), Message>>,
    /// The folders of the programs that are built only once.
    pub(super) built: Memo<Result<Arc<Scratch>, String>>,
    pub(super) precompiled: Precompiled,
    pub(super) witnesses: Witnesses,
    pub(super) testimonies: Memo<Testimony>,
    /// How each solution under `[mistakes]` does, by its path.
    pub(super) mistakes: Memo<Arc<Vec<CaseResult>>>,
    python: OnceLock<Result<PythonSupport, Message>>,
}

impl Judge {
    pub(crate) fn with_options(course: &Course, mut options: Options) -> Result<Self, String> {
        refuse_to_grant_answers(course, &options.readable)?;
        if options.jobs == 0 {
            options.jobs = std::thread::available_parallelism().map_or(1, usize::from);
        }
        options.secret.extend(course.secret_folders());
        options.secret.extend(cache::folder());
        let level = if options.no_sandbox {
            None
        } else {
            sandbox_level().ok()
        };
        let mut protections = Protections::new(level.map(|level| level.landlock_abi));
        protections.listener_refused = level.is_some_and(|level| !level.has_listener);
        Ok(Self {
            options,
            recipes: Recipes::load(course.root.as_deref())?,
            protections,
            toolchains: Memo::default(),
            self_tests: Memo::default(),
            built: Memo::default(),
            precompiled: Precompiled::default(),
            witnesses: Witnesses::of(course),
            testimonies: Memo::default(),
            mistakes: Memo::default(),
            python: OnceLock::new(),
        })
    }

    pub(crate) fn jobs(&self) -> usize {
        self.options.jobs
    }

    pub(crate) fn cancellation(&self) -> &Cancellation {
        &self.options.cancellation
    }

    /// What can change a result on the judge's side: its own code and its options.
    pub(crate) fn conditions(&self) -> String {
        let Options { readable, cold, .. } = &self.options;
        format!("{OWN_SOURCE} {:?} {readable:?} {cold}", self.protections)
    }

    pub(crate) fn toolchain(&self, recipe: &Recipe) -> Result<Arc<Toolchain>, Unprepared> {
        let find = || Toolchain::find(recipe).map(Arc::new).map_err(why_not_found);
        self.toolchains.get(&recipe.name, find)
    }

    pub(super) fn python(&self) -> Result<&PythonSupport, Message> {
        let write = || PythonSupport::new().map_err(Message::verbatim);
        self.python
            .get_or_init(write)
            .as_ref()
            .map_err(Clone::clone)
    }

    /// A command may name a single solution, to run it. It may name nothing among the cases.
    pub(super) fn is_answer(&self, path: &Path) -> bool {
        let is_in_secret = |name: &str| {
            let mut secrets = self.options.secret.iter();
            secrets.any(|secret| secret.ends_with(name) && is_within(path, secret))
        };
        is_in_secret("cases") || (is_in_secret("solutions") && path.is_dir())
    }
}

/// A tool that is asked where it is cannot answer on a machine that starts no processes.
fn why_not_found(why: NotFound) -> Unprepared {
    match (process_shortage(), why) {
        (Some(reason), _) | (None, NotFound::Silent(Silent(reason))) => Unprepared::Fault(reason),
        (None, NotFound::Missing(reason)) => Unprepared::MissingToolchain(reason),
    }
}

fn refuse_to_grant_answers(course: &Course, readable: &[PathBuf]) -> Result<(), String> {
    // The first is the course's own folder, which holds more than answers.
    for answers in course.secret_folders().iter().skip(1) {
        if let Some(path) = readable.iter().find(|path| is_within(path, answers)) {
            return Err(format!(
                "{} is among the answers, which no program may read; use `data` in exercise.toml",
                path.display()
            ));
        }
    }
    Ok(())
}

fn is_within(path: &Path, folder: &Path) -> bool {
    match (path.canonicalize(), folder.canonicalize()) {
        (Ok(path), Ok(folder)) => path.starts_with(folder),
        _ => false,
    }
}
