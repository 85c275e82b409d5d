//! Gets a program ready to run: finds its toolchain, lays out its files and builds it.

use std::{
    ffi::OsString,
    io,
    path::{self, Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{
    Judge, Prepared, Program, Unprepared,
    build::Purpose,
    fingerprint::of_program,
    prepared::{External, Form},
    program::source_of,
};
use crate::{
    course::{Exercise, exercises_named_in},
    language::{ProgramFiles, ProgramSource, Toolchain, stem},
    messages::{Message, message},
    process::Scratch,
};

impl Judge {
    pub(crate) fn prepare(
        &self,
        program: &Program,
        exercise: Option<&Exercise>,
    ) -> Result<Prepared<'_>, Unprepared> {
        match program {
            Program::Solver(solver) => Ok(Prepared::InProcess(*solver)),
            _ if let Some(driven) = exercise.filter(|it| it.has_driver()) => {
                self.prepare_driven(program, driven)
            }
            Program::Source(source) => self.prepare_source(source, exercise, Purpose::Judging),
            Program::Command(words) => self.prepare_command(words),
        }
    }

    /// Changes whenever the program, its recipe or its toolchain does.
    pub(crate) fn fingerprint(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
    ) -> Result<String, Unprepared> {
        let program = self.files_of(source, exercise)?;
        let toolchain = self.toolchain_for(&program)?;
        Ok(of_program(&program, &toolchain))
    }

    pub(super) fn prepare_source(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
        purpose: Purpose,
    ) -> Result<Prepared<'_>, Unprepared> {
        let program = self.files_of(source, exercise)?;
        let external = self.in_folder(program, Arc::new(Scratch::new()?))?;
        external.fill_folder(purpose)?;
        Ok(external.into())
    }

    /// For a program that serves a whole class. The error says why it cannot run.
    pub(super) fn prepare_once(&self, source: &ProgramSource) -> Result<Prepared<'_>, String> {
        let in_words = |why: Unprepared| why.to_string();
        let key = self.fingerprint(source, None).map_err(in_words)?;
        let build = || self.built_folder(source).map_err(in_words);
        let folder = self.built.get(&key, build)?;
        let program = self.files_of(source, None).map_err(in_words)?;
        let external = self.in_folder(program, folder).map_err(in_words)?;
        Ok(external.into())
    }

    fn built_folder(&self, source: &ProgramSource) -> Result<Arc<Scratch>, Unprepared> {
        let program = self.files_of(source, None)?;
        let folder = Arc::new(Scratch::new()?);
        let external = self.in_folder(program, Arc::clone(&folder))?;
        external.fill_folder(Purpose::Judging)?;
        Ok(folder)
    }

    /// Of several files that could start the program, the one named after `exercise` does.
    pub(super) fn files_of(
        &self,
        source: &ProgramSource,
        exercise: Option<&Exercise>,
    ) -> Result<ProgramFiles<'_>, Unprepared> {
        let is_named_well =
            |name: &str| !exercises_named_in(exercise.as_slice(), stem(name)).is_empty();
        if let Some(driven) = exercise.filter(|it| it.has_driver()) {
            let drivers = source_of("", &driven.driver)?;
            let program = ProgramFiles::driven(source, &drivers, &self.recipes, &is_named_well);
            return program.map_err(Unprepared::Fault);
        }
        ProgramFiles::of(source, &self.recipes, &is_named_well)
            .map_err(|why| Unprepared::Fault(why.message()))
    }

    fn toolchain_for(&self, program: &ProgramFiles) -> Result<Arc<Toolchain>, Unprepared> {
        if let Some(recipe) = program.recipe {
            return self.toolchain(recipe);
        }
        let Some(interpreter) = program.interpreter() else {
            return Ok(Arc::default());
        };
        let found = Toolchain::for_script(&program.main, interpreter);
        found.map(Arc::new).map_err(Unprepared::MissingToolchain)
    }

    /// The program as it will run from `folder`, which may still be empty.
    fn in_folder<'a>(
        &'a self,
        program: ProgramFiles<'a>,
        folder: Arc<Scratch>,
    ) -> Result<External<'a>, Unprepared> {
        Ok(External {
            judge: self,
            recipe: program.recipe,
            toolchain: self.toolchain_for(&program)?,
            python: self.python().map_err(Unprepared::Fault)?,
            form: Form::Files { program, folder },
            memory_checked: OnceLock::new(),
        })
    }

    fn prepare_command(&self, words: &[OsString]) -> Result<Prepared<'_>, Unprepared> {
        let Some((first, arguments)) = words.split_first() else {
            return Err(Unprepared::Fault(Message::verbatim("the command is empty")));
        };
        let typed = first.to_string_lossy().into_owned();
        let Ok(on_path) = which::which(first) else {
            return Err(Unprepared::Fault(message!("no-such-command", name = typed)));
        };
        let name = Path::new(first).file_name().unwrap_or_default();
        let recipe = self.recipes.for_tool(&name.to_string_lossy());
        let toolchain = match recipe {
            Some(recipe) => {
                Toolchain::named(&typed, recipe).map_err(|why| Unprepared::Fault(why.0))?
            }
            None => None,
        };
        let executable = match &toolchain {
            Some(toolchain) => command_of(toolchain, Path::new(name)),
            None => path::absolute(on_path)?,
        };
        let external = External {
            judge: self,
            recipe,
            toolchain: Arc::new(toolchain.unwrap_or_default()),
            python: self.python().map_err(Unprepared::Fault)?,
            form: self.command_form(executable, arguments)?,
            memory_checked: OnceLock::new(),
        };
        Ok(external.into())
    }

    /// The command runs in a scratch folder, so the files that it names get their full paths.
    fn command_form(&self, executable: PathBuf, arguments: &[OsString]) -> io::Result<Form<'_>> {
        let mut words = vec![executable.clone().into()];
        let mut named = vec![executable];
        for argument in arguments {
            if !Path::new(argument).exists() {
                words.push(argument.clone());
                continue;
            }
            let path = path::absolute(argument)?;
            words.push(path.clone().into());
            if !self.is_answer(&path) {
                named.push(path);
            }
        }
        Ok(Form::Command { words, named })
    }
}

/// The command of this name beside the toolchain's tool: for `java`, a recipe locates `javac`.
fn command_of(toolchain: &Toolchain, name: &Path) -> PathBuf {
    let beside = toolchain.program.with_file_name(name);
    if beside.is_file() {
        beside
    } else {
        toolchain.program.clone()
    }
}
