//! Finds the real compiler or interpreter behind a recipe.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::recipe::{Locate, Recipe};
use crate::{
    messages::{Message, message},
    process::{process_shortage, system_path},
    text::inert,
};

/// How long a tool may take to say where it is.
const PATIENCE: Duration = Duration::from_secs(20);
/// Node waits for ever for a thread that it could not start.
const PATIENCE_IN_A_SHORTAGE: Duration = Duration::from_secs(5);

/// What a toolchain usually keeps in the folder that holds its `bin`.
const INSTALLED_PARTS: [&str; 9] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jmods",
    "release",
    "pyvenv.cfg",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Toolchain {
    pub(crate) program: PathBuf,
    /// What it reads of its own installation.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) env: Vec<(OsString, OsString)>,
}

/// Why a recipe has no toolchain.
pub(crate) enum NotFound {
    Missing(Message),
    Silent(Silent),
}

/// Says that a tool, when asked where it is, never answered.
pub(crate) struct Silent(pub(crate) Message);

impl Toolchain {
    /// The first of the recipe's tools that works.
    pub(crate) fn find(recipe: &Recipe) -> Result<Self, NotFound> {
        for name in &recipe.tool {
            if let Some(toolchain) = Self::named(name, recipe).map_err(NotFound::Silent)? {
                return Ok(toolchain);
            }
        }
        let advice = match recipe.install.as_str() {
            "" => message!("toolchain-advice", id = recipe.id),
            own_words => Message::verbatim(own_words),
        };
        Err(NotFound::Missing(message!(
            "toolchain-is-missing",
            language = recipe.name,
            tool = recipe.tool[0],
            advice
        )))
    }

    /// Checks that a script without a recipe has its interpreter.
    pub(crate) fn for_script(script: &str, interpreter: &str) -> Result<Self, Message> {
        let folders = env::join_paths(system_path()).ok();
        if which::which_in(interpreter, folders, "/").is_err() {
            let (script, interpreter) = (inert(script), inert(interpreter));
            return Err(message!("interpreter-is-missing", script, interpreter));
        }
        // The student chose the interpreter, so it must not add to what the program may read.
        Ok(Self::default())
    }

    /// The first command of this name on PATH that works. The Microsoft Store's placeholder for
    /// Python is one that does not.
    pub(crate) fn named(name: &str, recipe: &Recipe) -> Result<Option<Self>, Silent> {
        for command in which::which_all(name).into_iter().flatten() {
            if let Some(toolchain) = Self::behind(command, recipe)? {
                return Ok(Some(toolchain.with_installation(recipe)));
            }
        }
        Ok(None)
    }

    fn with_installation(mut self, recipe: &Recipe) -> Self {
        let readable = &mut self.readable;
        readable.extend(installation(&self.program));
        if let Ok(real) = fs::canonicalize(&self.program) {
            readable.extend(installation(&real));
        }
        readable.extend(recipe.read.iter().map(PathBuf::from));
        self
    }

    /// The real tool behind a command on PATH.
    fn behind(command: PathBuf, recipe: &Recipe) -> Result<Option<Self>, Silent> {
        let program = behind_pyenv_shim(&command).unwrap_or(command);
        if let Some(locate) = &recipe.locate {
            let answer = ask(&program, &locate.command)?;
            return Ok(answer.and_then(|answer| Self::located(&answer, locate)));
        }
        // ccache would write outside the sandbox, and the judge has its own cache.
        if fs::canonicalize(&program).is_ok_and(|real| real.ends_with("ccache")) {
            return Ok(None);
        }
        Ok(Some(Self {
            program,
            ..Self::default()
        }))
    }

    /// Reads where a tool says it is. It may add lines `read=FOLDER` and `env=NAME=VALUE`.
    fn located(answer: &str, locate: &Locate) -> Option<Self> {
        let mut lines = answer.lines().map(str::trim);
        let path = lines.find_map(|line| line.strip_prefix(&locate.after))?;
        let mut program = PathBuf::from(path);
        if let Some(inside) = &locate.then {
            program.push(format!("{inside}{}", env::consts::EXE_SUFFIX));
        }
        if !program.is_file() {
            return None;
        }

        let mut toolchain = Self {
            program,
            ..Self::default()
        };
        for line in answer.lines() {
            if let Some(folder) = line.strip_prefix("read=") {
                toolchain.readable.push(folder.into());
            } else if let Some(variable) = line.strip_prefix("env=")
                && let Some((name, value)) = variable.split_once('=')
            {
                toolchain.env.push((name.into(), value.into()));
            }
        }
        Some(toolchain)
    }

    /// Changes whenever the tool is replaced or updated.
    pub(crate) fn identity(&self) -> String {
        let metadata = fs::metadata(&self.program).ok();
        let size_and_time = metadata.map(|file| (file.len(), file.modified().ok()));
        let real = fs::canonicalize(&self.program).ok();
        format!("{real:?} {size_and_time:?}")
    }
}

/// All that `command` prints, on either stream, if it succeeds.
fn ask(tool: &Path, command: &[String]) -> Result<Option<String>, Silent> {
    let Some(mut child) = start(tool, command) else {
        return Ok(None);
    };
    let patience = match process_shortage() {
        Some(_) => PATIENCE_IN_A_SHORTAGE,
        None => PATIENCE,
    };
    if !ends_within(patience, &mut child) {
        let _ = child.kill();
        let _ = child.wait();
        let (tool, seconds) = (tool.display().to_string(), patience.as_secs());
        return Err(Silent(message!("toolchain-is-silent", tool, seconds)));
    }
    match child.wait_with_output() {
        Ok(output) if output.status.success() => {
            let printed = [output.stdout, output.stderr].concat();
            Ok(Some(String::from_utf8_lossy(&printed).into_owned()))
        }
        _ => Ok(None),
    }
}

fn start(tool: &Path, command: &[String]) -> Option<Child> {
    let mut words = Vec::new();
    for word in command {
        match word.as_str() {
            "{tool}" => words.push(tool.as_os_str()),
            word => words.push(OsStr::new(word)),
        }
    }
    let (program, arguments) = words.split_first()?;
    Command::new(program)
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .ok()
}

fn ends_within(time: Duration, child: &mut Child) -> bool {
    let deadline = Instant::now() + time;
    while matches!(child.try_wait(), Ok(None)) {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(1));
    }
    true
}

/// The program, and the usual folders beside its `bin`. Never all that is there, since that may be
/// all of `~/.local`.
fn installation(program: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Some(prefix) = folder_above("bin", program)
        && env::home_dir().as_deref() != Some(prefix)
    {
        paths.extend(INSTALLED_PARTS.map(|part| prefix.join(part)));
    }
    paths.push(program.to_owned());
    paths
}

/// `/usr` for `bin` and `/usr/bin/gcc`. `None` if the file is in a folder of another name.
fn folder_above<'a>(folder_name: &str, file: &'a Path) -> Option<&'a Path> {
    let folder = file.parent()?;
    if !folder.ends_with(folder_name) {
        return None;
    }
    folder.parent()
}

/// Asking the shim itself takes longer than judging a whole exercise.
fn behind_pyenv_shim(shim: &Path) -> Option<PathBuf> {
    let root = folder_above("shims", shim)?;
    let name = shim.file_name()?;
    if !name.to_string_lossy().starts_with("python") {
        return None;
    }
    let installed = root.join("versions").join(pyenv_version(root)?.trim());
    let real = installed.join("bin").join(name);
    real.is_file().then_some(real)
}

/// The version that pyenv would choose here.
fn pyenv_version(root: &Path) -> Option<String> {
    if let Ok(version) = env::var("PYENV_VERSION") {
        return Some(version);
    }
    if let Ok(here) = env::current_dir() {
        for folder in here.ancestors() {
            if let Ok(version) = fs::read_to_string(folder.join(".python-version")) {
                return Some(version);
            }
        }
    }
    fs::read_to_string(root.join("version")).ok()
}
