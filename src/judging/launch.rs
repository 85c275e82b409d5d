//! How a program or its compiler is started: the command, the environment and what it may read.

use std::{env, ffi::OsString, io, path::Path, time::Duration};

use super::{
    Request,
    placeholders::Placeholders,
    prepared::{External, Form},
};
use crate::{
    course::Settings,
    language::Support,
    messages::message,
    process::{CAN_FORK_SERVE, Grants, Launch, Limits, system_path},
    round::python::{Harness, hide_own_frames, variables, without_folder},
};

/// How Python is started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// Once, and forked for each case, where that is possible.
    Warm,
    Cold,
}

impl External<'_> {
    /// Whether a warm start differs from a cold one.
    pub(super) fn can_fork(&self) -> bool {
        // A recipe that gives Python options of its own is run as written.
        let is_plain = self
            .recipe
            .is_some_and(|recipe| recipe.run == ["{tool}", "{main}"]);
        CAN_FORK_SERVE
            && !self.judge.options.cold
            && self.has(Support::Python)
            && is_plain
            && matches!(self.form, Form::Files { .. })
    }

    /// A case's limits, with room for the language's run-time system.
    pub(super) fn limits(&self, settings: &Settings) -> Limits {
        let overhead = self.recipe.and_then(|recipe| recipe.memory_overhead);
        Limits {
            cpu: settings.time.0 + self.start_up(),
            memory: settings.memory.0 + overhead.map_or(0, |size| size.0),
            output: settings.output.0,
        }
    }

    fn start_up(&self) -> Duration {
        let overhead = self.recipe.and_then(|recipe| recipe.time_overhead);
        overhead.map_or(Duration::ZERO, |time| time.0)
    }

    /// The part of a run's processor time that counts towards the case's limit.
    pub(super) fn without_start_up(&self, cpu: Duration) -> Duration {
        cpu.saturating_sub(self.start_up())
    }

    pub(super) fn launch_case(&self, request: &Request, start: Start) -> io::Result<Launch> {
        let settings = request.settings;
        let mut launch = self.launch(self.run_command(settings), self.limits(settings));
        let harness = Harness::of(settings, request.question);
        for (name, value) in variables(settings, harness) {
            launch.env.push((name.into(), value.into()));
        }
        if matches!(&self.form, Form::Files { program, .. } if program.may_ask_in_node()) {
            let preload = ["--require".into(), self.python.node_prompts()];
            launch.command.splice(1..1, preload);
        }
        // With a seed the start is cold, since Python seeds itself anew after a fork.
        if settings.random_seed.is_none() && start == Start::Warm && self.can_fork() {
            launch.command.insert(1, self.python.fork_server());
            launch.forks_itself = true;
        }
        // The fork server loads the harness itself.
        if let Some(harness) = harness
            && !launch.forks_itself
        {
            let script = self.position_of_script(&launch.command)?;
            let file = match harness {
                Harness::Explaining => self.python.explaining_harness(),
                Harness::Quick | Harness::Orderly => self.python.calls_harness(),
            };
            launch.command.insert(script, file);
        }
        Ok(launch)
    }

    fn position_of_script(&self, command: &[OsString]) -> io::Result<usize> {
        let is_script = |word: &OsString| match &self.form {
            Form::Files { program, folder } => folder.path().join(&program.main) == *word,
            Form::Command { .. } => Path::new(word).extension().is_some_and(|it| it == "py"),
        };
        match command.iter().position(is_script) {
            Some(position) if self.has(Support::Python) => Ok(position),
            _ => {
                let program = match &self.form {
                    Form::Files { program, .. } => program.main.clone(),
                    Form::Command { words, .. } => words[0].to_string_lossy().into_owned(),
                };
                Err(io::Error::other(message!("calls-need-python", program)))
            }
        }
    }

    pub(super) fn run_command(&self, settings: &Settings) -> Vec<OsString> {
        let (program, folder) = match &self.form {
            Form::Command { words, .. } => return words.clone(),
            Form::Files { program, folder } => (program, folder.path()),
        };
        let Some(recipe) = self.recipe else {
            return vec![folder.join(&program.main).into()];
        };
        let placeholders = Placeholders {
            tool: &self.toolchain.program,
            program,
            folder,
            memory: settings.memory.0,
        };
        let mut command = placeholders.expand(&recipe.run);
        if let Some(starter) = &program.starter {
            let main = folder.join(&program.main);
            for word in command
                .iter_mut()
                .filter(|word| **word == *main.as_os_str())
            {
                *word = folder.join(starter).into();
            }
        }
        command
    }

    pub(super) fn launch(&self, command: Vec<OsString>, limits: Limits) -> Launch {
        Launch {
            command,
            env: self.environment(),
            forks_itself: false,
            limits,
            sandbox: self.judge.protections.sandbox.then(|| self.grants()),
        }
    }

    /// Of two variables with one name, the later counts.
    pub(super) fn environment(&self) -> Vec<(OsString, OsString)> {
        let mut variables = self.toolchain.env.clone();
        variables.push(("PATH".into(), self.search_path()));
        // Any command may turn out to start Python.
        let python = self.judge.recipes.with_support(Support::Python);
        for recipe in [python, self.recipe].into_iter().flatten() {
            for (name, value) in &recipe.env {
                variables.push((name.into(), value.into()));
            }
        }
        variables.push(("PYTHONPATH".into(), self.python.folder().into()));
        variables
    }

    /// The toolchain's own folder comes first.
    fn search_path(&self) -> OsString {
        let mut folders = Vec::new();
        if let Some(own) = self.toolchain.program.parent()
            && own.is_absolute()
        {
            folders.push(own.to_owned());
        }
        match env::var_os("PATH") {
            Some(users) if !self.judge.protections.sandbox => {
                folders.extend(env::split_paths(&users));
            }
            _ => folders.extend(system_path()),
        }
        env::join_paths(folders).unwrap_or_default()
    }

    fn grants(&self) -> Grants {
        let options = &self.judge.options;
        let mut readable = match &self.form {
            Form::Files { folder, .. } => vec![folder.path().to_owned()],
            Form::Command { named, .. } => named.clone(),
        };
        readable.push(self.python.folder());
        readable.extend_from_slice(&self.toolchain.readable);
        readable.extend_from_slice(&options.readable);
        Grants {
            readable: readable.into_iter().map(Into::into).collect(),
            secret: options.secret.iter().map(Into::into).collect(),
        }
    }

    /// An error message with the student's file names, and nothing of the judge's.
    pub(super) fn tidy(&self, printed: &[u8], scratch: &Path) -> String {
        let printed = String::from_utf8_lossy(printed);
        let mut text = without_folder(&hide_own_frames(&printed, &self.python.folder()), scratch);
        if let Form::Files { program, folder } = &self.form {
            text = without_folder(&text, folder.path());
            for (ours, theirs) in program.renamed.iter().rev() {
                text = text.replace(ours, theirs);
            }
        }
        text
    }
}

/// Lets this one launch read a folder of the judge's own.
pub(super) fn grant_reading(launch: &mut Launch, folder: &Path) {
    if let Some(grants) = &mut launch.sandbox {
        grants.readable.push(folder.into());
    }
}
