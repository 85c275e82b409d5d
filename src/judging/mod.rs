//! Builds a program, runs it on the cases, decides each verdict and adds up the score.

mod build;
mod cache;
mod cancel;
mod cases;
mod checker;
mod fingerprint;
mod launch;
mod memo;
pub(crate) mod parallel;
mod prepare;
mod protections;
mod reference;
mod score;
mod session;
mod trial;
mod unrun;

use std::{
    ffi::OsString,
    io,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

pub(crate) use cancel::Cancellation;
pub(crate) use cases::known_answers;
pub(crate) use checker::{Checkers, Referee, Ruling};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use prepare::{Prepared, Unprepared};
pub(crate) use protections::Finding;
pub(crate) use reference::{NoAnswer, Reference};
pub(crate) use score::{case_points, score};
pub(crate) use session::{Request, Session};
pub(crate) use trial::Trial;

use self::memo::Memo;
use crate::{
    course::{Content, Course, Exercise, Solution},
    language::{ProgramSource, PythonSupport, Recipe, Recipes, Toolchain},
    process::{Scratch, sandbox_level},
    solvers::Solver,
    verdict::{ProgramResult, Protections},
};

/// Anything that turns an input into an output.
#[derive(Clone, Debug)]
pub(crate) enum Program {
    Solver(Solver),
    Source(ProgramSource),
    Command(Vec<OsString>),
}

impl Program {
    pub(crate) fn from_files(name: String, files: &[(String, Content)]) -> io::Result<Self> {
        source_of(&name, files).map(Self::Source)
    }

    pub(crate) fn from_solution(solution: &Solution) -> io::Result<Self> {
        Self::from_files(solution.path(), &solution.files)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Solver(solver) => format!("built-in {}", solver.name()),
            Self::Source(source) => source.name.clone(),
            Self::Command(words) => words
                .iter()
                .map(|word| word.to_string_lossy())
                .collect::<Vec<_>>()
                .join(" "),
        }
    }
}

/// Reads a program that is part of a course.
fn source_of(name: &str, files: &[(String, Content)]) -> io::Result<ProgramSource> {
    let files = files
        .iter()
        .map(|(path, content)| Ok((path.clone(), content.bytes()?.into_owned())));
    Ok(ProgramSource {
        name: name.to_owned(),
        files: files.collect::<io::Result<_>>()?,
    })
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// 0 is one for each processor.
    pub(crate) jobs: usize,
    pub(crate) no_sandbox: bool,
    /// Start Python afresh for each case.
    pub(crate) cold: bool,
    /// Granted to every program.
    pub(crate) readable: Vec<PathBuf>,
    /// Never granted, beside the course itself.
    pub(crate) secret: Vec<PathBuf>,
    pub(crate) cancellation: Cancellation,
}

/// Judges programs. It remembers toolchains, so one judge should serve a whole class.
pub struct Judge {
    options: Options,
    pub(crate) recipes: Recipes,
    pub(crate) protections: Protections,
    toolchains: Memo<Result<Arc<Toolchain>, String>>,
    self_tests: Memo<Result<(), String>>,
    /// The folders of the programs that are built only once.
    built: Memo<Result<Arc<Scratch>, String>>,
    python: OnceLock<Result<PythonSupport, String>>,
}

/// Told how many more cases are done.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// Few cases do not repay starting a program's launcher on every processor.
const CASES_WORTH_SHARING: usize = 200;

impl Judge {
    pub(crate) fn with_options(course: &Course, mut options: Options) -> Result<Self, String> {
        if options.jobs == 0 {
            options.jobs = std::thread::available_parallelism().map_or(1, usize::from);
        }
        options.secret.extend(course.secret_folders());
        options.secret.extend(cache::folder());
        let is_in_course = |path: &&PathBuf| {
            course
                .secret_folders()
                .iter()
                .skip(1)
                .any(|folder| is_within(path, folder))
        };
        if let Some(path) = options.readable.iter().find(is_in_course) {
            return Err(format!(
                "{} is among the answers, which no program may read; use `data` in exercise.toml",
                path.display()
            ));
        }
        Ok(Self {
            protections: Protections::new(sandbox_level_unless(options.no_sandbox)),
            recipes: Recipes::load(course.root.as_deref())?,
            options,
            toolchains: Memo::default(),
            self_tests: Memo::default(),
            built: Memo::default(),
            python: OnceLock::new(),
        })
    }

    pub(crate) fn jobs(&self) -> usize {
        self.options.jobs
    }

    pub(crate) fn cancellation(&self) -> &Cancellation {
        &self.options.cancellation
    }

    /// The options that can change a result.
    pub(crate) fn conditions(&self) -> String {
        format!(
            "{:?} {:?} {}",
            self.protections, self.options.readable, self.options.cold
        )
    }

    pub(crate) fn toolchain(&self, recipe: &Recipe) -> Result<Arc<Toolchain>, String> {
        self.toolchains.get(&recipe.name, || {
            Toolchain::find(recipe)
                .map(Arc::new)
                .map_err(|e| e.to_string())
        })
    }

    /// Judges each program on its exercise, and returns the results in the same order.
    pub(crate) fn judge_all(
        &self,
        work: &[(&Exercise, &Program)],
        progress: Progress,
    ) -> Vec<ProgramResult> {
        let (large, small): (Vec<_>, Vec<_>) =
            (0..work.len()).partition(|&at| work[at].0.cases.len() >= CASES_WORTH_SHARING);
        let judge = |at: usize, jobs| (at, self.judge(work[at].0, work[at].1, jobs, progress));
        let share = (self.jobs() / small.len().max(1)).max(1);
        let mut results = parallel::map(&small, self.jobs(), || (), |(), _, &at| judge(at, share));
        results.extend(large.into_iter().map(|at| judge(at, self.jobs())));
        results.sort_by_key(|(at, _)| *at);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

fn sandbox_level_unless(declined: bool) -> Option<u32> {
    if declined { None } else { sandbox_level().ok() }
}

fn is_within(path: &std::path::Path, folder: &std::path::Path) -> bool {
    path.canonicalize()
        .ok()
        .zip(folder.canonicalize().ok())
        .is_some_and(|(path, folder)| path.starts_with(folder))
}
