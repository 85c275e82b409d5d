//! Finds the real compiler or interpreter behind a recipe, once.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::{Locate, Recipe};
use crate::{process::system_path, text::inert};

#[derive(Clone, Debug, Default)]
pub(crate) struct Toolchain {
    pub(crate) program: PathBuf,
    /// What it reads of its own installation.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) env: Vec<(OsString, OsString)>,
}

impl Toolchain {
    /// The error says what to install.
    pub(crate) fn find(recipe: &Recipe) -> Result<Self, String> {
        recipe
            .tool
            .iter()
            .find_map(|name| Self::named(name, recipe))
            .ok_or_else(|| {
                let mend = if recipe.install.is_empty() {
                    "install it"
                } else {
                    &recipe.install
                };
                format!(
                    "{} is missing: no working `{}` is on PATH; {mend}",
                    recipe.name, recipe.tool[0]
                )
            })
    }

    /// The interpreter of a script that has no recipe.
    pub(crate) fn for_script(script: &str, interpreter: &str) -> Result<Self, String> {
        // The student wrote that line, so it must not add to what the program may read.
        which::which_in(interpreter, env::join_paths(system_path()).ok(), "/").map(|_| Self::default()).map_err(|_| {
            let (script, interpreter) = (inert(script), inert(interpreter));
            format!("{script} needs `{interpreter}`, which is not in the system's folders; install it there, or change the script's first line")
        })
    }

    /// Passes over candidates that do not work, such as the Microsoft Store's placeholder for Python.
    pub(crate) fn named(name: &str, recipe: &Recipe) -> Option<Self> {
        let mut toolchain = which::which_all(name).ok()?.find_map(|found| {
            let found = behind_pyenv_shim(&found).unwrap_or(found);
            match &recipe.locate {
                Some(locate) => Self::located(&found, locate),
                None => {
                    // ccache would write outside the sandbox, and the judge has its own cache.
                    let is_ccache =
                        fs::canonicalize(&found).is_ok_and(|real| real.ends_with("ccache"));
                    (!is_ccache).then(|| Self {
                        program: found,
                        ..Self::default()
                    })
                }
            }
        })?;
        let program = &toolchain.program;
        let own: Vec<_> = [program.clone()]
            .into_iter()
            .chain(fs::canonicalize(program))
            .flat_map(installation)
            .collect();
        toolchain
            .readable
            .extend(own.into_iter().chain(recipe.read.iter().map(PathBuf::from)));
        Some(toolchain)
    }

    fn located(found: &Path, locate: &Locate) -> Option<Self> {
        let mut command = locate.command.iter().map(|word| {
            if word == "{tool}" {
                found.as_os_str()
            } else {
                word.as_ref()
            }
        });
        let output = Command::new(command.next()?)
            .args(command)
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let line = said
            .lines()
            .find_map(|line| line.trim().strip_prefix(&locate.after))
            .filter(|_| output.status.success())?;
        let program = match &locate.then {
            Some(rest) => Path::new(line).join(format!("{rest}{}", env::consts::EXE_SUFFIX)),
            None => line.into(),
        };
        let tagged =
            |tag: &'static str| said.lines().filter_map(move |line| line.strip_prefix(tag));
        let env = tagged("env=")
            .filter_map(|pair| pair.split_once('='))
            .map(|(name, value)| (name.into(), value.into()));
        program.is_file().then(|| Self {
            program,
            readable: tagged("read=").map(PathBuf::from).collect(),
            env: env.collect(),
        })
    }

    /// Changes whenever the tool is replaced or updated.
    pub(crate) fn identity(&self) -> String {
        let file = fs::metadata(&self.program)
            .ok()
            .map(|file| (file.len(), file.modified().ok()));
        format!("{:?} {file:?}", fs::canonicalize(&self.program).ok())
    }
}

/// The program, and the usual folders beside its `bin`. Never the whole prefix, which may be `~/.local`.
fn installation(program: PathBuf) -> Vec<PathBuf> {
    let prefix = program
        .parent()
        .filter(|folder| folder.ends_with("bin"))
        .and_then(Path::parent);
    let prefix = prefix.filter(|prefix| env::home_dir().is_none_or(|home| home != *prefix));
    let parts = [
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
    let folders: Vec<_> = prefix
        .iter()
        .flat_map(|prefix| parts.map(|part| prefix.join(part)))
        .collect();
    [folders, vec![program]].concat()
}

/// Asking the shim itself takes longer than judging a whole exercise.
fn behind_pyenv_shim(shim: &Path) -> Option<PathBuf> {
    let root = shim
        .parent()
        .filter(|folder| folder.ends_with("shims"))?
        .parent()?;
    let local = || {
        env::current_dir()
            .ok()?
            .ancestors()
            .find_map(|folder| fs::read_to_string(folder.join(".python-version")).ok())
    };
    let name = shim
        .file_name()
        .filter(|name| name.to_string_lossy().starts_with("python"))?;
    let version = env::var("PYENV_VERSION")
        .ok()
        .or_else(local)
        .or_else(|| fs::read_to_string(root.join("version")).ok())?;
    Some(
        root.join("versions")
            .join(version.trim())
            .join("bin")
            .join(name),
    )
    .filter(|real| real.is_file())
}
