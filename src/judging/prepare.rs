//! Gets a program ready to run: finds its toolchain, lays out its files and builds it.

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Fingerprint, Judge, Program, is_within};
use crate::{
    course::{Exercise, exercises_named_in},
    language::{ProgramFiles, ProgramSource, PythonSupport, Recipe, Toolchain, stem},
    process::{Scratch, make_executable},
    solvers::Solver,
};

/// The one seam between the two kinds of program.
pub(crate) enum Prepared<'a> {
    InProcess(Solver),
    External(Box<External<'a>>),
}

/// Why a program cannot run.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unprepared {
    /// The student's fault.
    #[error("it does not compile:\n{0}")]
    CompileError(String),
    #[error("{0}")]
    MissingToolchain(String),
    #[error("{0}")]
    Fault(String),
}

impl From<io::Error> for Unprepared {
    fn from(error: io::Error) -> Self {
        Self::Fault(error.to_string())
    }
}

pub(crate) struct External<'a> {
    pub(super) judge: &'a Judge,
    pub(super) recipe: Option<&'a Recipe>,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) python: &'a PythonSupport,
    pub(super) form: Form<'a>,
}

pub(super) enum Form<'a> {
    /// A read-only copy of the program, with whatever was built from it.
    Files {
        layout: ProgramFiles<'a>,
        folder: Arc<Scratch>,
    },
    Command {
        words: Vec<OsString>,
        named: Vec<PathBuf>,
    },
}

impl Judge {
    pub(crate) fn prepare(
        &self,
        program: &Program,
        exercise: Option<&Exercise>,
    ) -> Result<Prepared<'_>, Unprepared> {
        let external = match program {
            Program::Solver(solver) => return Ok(Prepared::InProcess(*solver)),
            Program::Source(source) => self.prepare_source(source, exercise)?,
            Program::Command(words) => self.prepare_command(words)?,
        };
        Ok(Prepared::External(Box::new(external)))
    }

    fn layout(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
    ) -> Result<(ProgramFiles<'_>, Arc<Toolchain>), Unprepared> {
        let is_named_well =
            |name: &str| !exercises_named_in(exercise.as_slice(), stem(name)).is_empty();
        let layout = ProgramFiles::of(source, &self.recipes, &is_named_well)
            .map_err(|why| Unprepared::Fault(why.to_string()))?;
        let toolchain = match (layout.recipe, layout.interpreter()) {
            (Some(recipe), _) => self.toolchain(recipe),
            (None, Some(interpreter)) => Toolchain::for_script(&layout.main, interpreter)
                .map(Arc::new)
                .map_err(|e| e.to_string()),
            (None, None) => Ok(Arc::default()),
        };
        Ok((layout, toolchain.map_err(Unprepared::MissingToolchain)?))
    }

    /// Changes whenever the program, its recipe or its toolchain does.
    pub(crate) fn fingerprint(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
    ) -> Result<String, Unprepared> {
        self.layout(source, exercise)
            .map(|(layout, toolchain)| fingerprint(&layout, &toolchain))
    }

    /// For a program that serves a whole class. The error says why it cannot run.
    pub(super) fn prepare_once(&self, source: &ProgramSource) -> Result<Prepared<'_>, String> {
        let (layout, toolchain) = self.layout(source, None).map_err(|why| why.to_string())?;
        let folder = self.built.get(&fingerprint(&layout, &toolchain), || {
            match self
                .prepare_source(source, None)
                .map_err(|why| why.to_string())?
                .form
            {
                Form::Files { folder, .. } => Ok(folder),
                Form::Command { .. } => Err("it has no files".into()),
            }
        })?;
        let (recipe, python) = (layout.recipe, self.python().map_err(|why| why.to_string())?);
        let form = Form::Files { layout, folder };
        Ok(Prepared::External(Box::new(External {
            judge: self,
            recipe,
            toolchain,
            python,
            form,
        })))
    }

    pub(super) fn prepare_source(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
    ) -> Result<External<'_>, Unprepared> {
        let (layout, toolchain) = self.layout(source, exercise)?;
        let recipe = layout.recipe;
        let form = Form::Files {
            layout,
            folder: Arc::new(Scratch::new()?),
        };
        let external = External {
            judge: self,
            recipe,
            toolchain,
            python: self.python()?,
            form,
        };
        if let Form::Files { layout, folder } = &external.form {
            match recipe {
                Some(recipe) if !recipe.build.is_empty() => {
                    external.build(recipe, layout, folder)?
                }
                _ => layout
                    .files
                    .iter()
                    .try_for_each(|(name, bytes)| folder.write(name, bytes))?,
            }
            for name in [&layout.main, &executable_name()] {
                let _ = make_executable(&folder.path().join(name));
            }
        }
        Ok(external)
    }

    /// The command runs in a scratch folder, so the files that it names get their full paths.
    fn prepare_command(&self, words: &[OsString]) -> Result<External<'_>, Unprepared> {
        let (first, arguments) = words
            .split_first()
            .ok_or_else(|| Unprepared::Fault("the command is empty".into()))?;
        let name = Path::new(first)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let found = which::which(first).map_err(|_| {
            Unprepared::Fault(format!(
                "cannot run `{}`: there is no such executable; check its name and permissions",
                first.display()
            ))
        })?;
        let recipe = self.recipes.for_tool(&name);
        let toolchain =
            recipe.and_then(|recipe| Toolchain::named(&first.to_string_lossy(), recipe));
        let program = match &toolchain {
            // A recipe may have located the compiler beside the command.
            Some(toolchain) => Some(toolchain.program.with_file_name(&*name))
                .filter(|path| path.is_file())
                .unwrap_or(toolchain.program.clone()),
            None => std::path::absolute(found)?,
        };
        let mut named = vec![program.clone()];
        let mut words = vec![program.into()];
        for argument in arguments {
            let path = Path::new(argument)
                .exists()
                .then(|| std::path::absolute(argument))
                .transpose()?;
            words.push(path.clone().map_or(argument.clone(), Into::into));
            named.extend(path.filter(|path| !self.is_answer(path)));
        }
        let form = Form::Command { words, named };
        Ok(External {
            judge: self,
            recipe,
            toolchain: Arc::new(toolchain.unwrap_or_default()),
            python: self.python()?,
            form,
        })
    }

    /// A single solution may be named, to run it. Nothing among the cases may.
    fn is_answer(&self, path: &Path) -> bool {
        let within = |name: &str| {
            self.options
                .secret
                .iter()
                .any(|secret| secret.ends_with(name) && is_within(path, secret))
        };
        within("cases") || within("solutions") && path.is_dir()
    }

    fn python(&self) -> Result<&PythonSupport, Unprepared> {
        let support = self
            .python
            .get_or_init(|| PythonSupport::new().map_err(|error| error.to_string()));
        support
            .as_ref()
            .map_err(|error| Unprepared::Fault(error.clone()))
    }
}

pub(super) fn fingerprint(layout: &ProgramFiles, toolchain: &Toolchain) -> String {
    let recipe = serde_json::to_vec(&layout.recipe).unwrap_or_default();
    Fingerprint::default()
        .add(recipe)
        .add(toolchain.identity())
        .add(&layout.main)
        .add(&layout.main_class)
        .add_files(&layout.files)
        .hex()
}

pub(super) fn executable_name() -> String {
    format!("judged-program{}", env::consts::EXE_SUFFIX)
}
