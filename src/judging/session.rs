//! Runs one prepared program again and again, on one thread.

use std::{io, path::Path};

use super::{
    Prepared,
    prepare::{External, Form},
};
use crate::{
    course::{Prompts, Settings},
    language::Support,
    process::{CAN_FORK_SERVE, Launch, Limits, Runner},
    verdict::{Exceeded, Facts, Refusal},
};

/// What a runner is started with, the random seed last. A case that differs needs another.
type Conditions = (Limits, Prompts, Option<i64>);

pub(crate) struct Session<'a> {
    program: &'a Prepared<'a>,
    started: Option<(Runner, Conditions)>,
    /// The fork server did not work with this interpreter or this program.
    stays_cold: bool,
}

/// One run's particulars.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) input: &'a [u8],
    pub(crate) arguments: &'a [&'a str],
    /// Put in the working folder, beside the exercise's data.
    pub(crate) files: &'a [(&'a str, &'a [u8])],
    /// Asked now and then whether the result is still wanted.
    pub(crate) abandon: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    pub(crate) fn new(settings: &'a Settings, input: &'a str) -> Self {
        Self {
            settings,
            input: input.as_bytes(),
            arguments: &[],
            files: &[],
            abandon: &|| false,
        }
    }
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Prepared<'a>) -> Self {
        Self {
            program,
            started: None,
            stays_cold: false,
        }
    }

    /// An error is a fault of the judge or of the input, never of the program.
    pub(crate) fn run(&mut self, settings: &Settings, input: &str) -> io::Result<Facts> {
        self.serve(Request::new(settings, input))
    }

    pub(crate) fn serve(&mut self, request: Request) -> io::Result<Facts> {
        let external = match self.program {
            Prepared::External(external) => external,
            Prepared::InProcess(solver) => {
                let answer = solver.solve(&String::from_utf8_lossy(request.input));
                let answer = answer
                    .map_err(|invalid| io::Error::new(io::ErrorKind::InvalidData, invalid))?;
                return Ok(Facts {
                    stdout: answer.into_bytes(),
                    ..Facts::default()
                });
            }
        };
        match self.attempt(external, request) {
            Err(error)
                if error.kind() != io::ErrorKind::Interrupted
                    && !self.stays_cold
                    && external.can_fork() =>
            {
                self.stays_cold = true;
                self.attempt(external, request)
            }
            result => result,
        }
    }

    /// The start of a file that the last run left in its working folder.
    pub(super) fn left_behind(&self, name: &str, most: usize) -> Option<Vec<u8>> {
        self.started.as_ref()?.0.scratch().read(name, most)
    }

    fn attempt(&mut self, external: &External, request: Request) -> io::Result<Facts> {
        let settings = request.settings;
        let overhead = external
            .recipe
            .and_then(|recipe| recipe.memory_overhead)
            .map_or(0, |size| size.0);
        let limits = Limits {
            cpu: settings.time.0,
            memory: settings.memory.0 + overhead,
            output: settings.output.0,
        };
        let conditions = (limits, settings.prompts, settings.random_seed);
        let reusable = self
            .started
            .take()
            .filter(|(runner, had)| *had == conditions && runner.scratch().clear().is_ok());
        let mut runner = match reusable {
            Some((runner, _)) => runner,
            None => Runner::start(&external.launch_case(settings, limits, self.stays_cold))?,
        };
        if let Form::Files { layout, .. } = &external.form {
            let top = |name: &'_ str| name.split('/').next().map(str::to_lowercase);
            let is_free = |name: &str| {
                settings
                    .data
                    .iter()
                    .all(|(theirs, _)| top(theirs) != top(name))
            };
            for (name, bytes) in layout
                .own_data
                .iter()
                .map(|&at| &layout.files[at])
                .filter(|(name, _)| is_free(name))
            {
                runner.scratch().write(name, bytes)?;
            }
        }
        for (name, content) in &settings.data {
            runner.scratch().write(name, &content.bytes()?)?;
        }
        request
            .files
            .iter()
            .try_for_each(|(name, bytes)| runner.scratch().write(name, bytes))?;
        let abandon = || external.is_cancelled() || (request.abandon)();
        let mut facts = runner.run(request.arguments, request.input, &abandon)?;
        external.interpret(&mut facts, runner.scratch().path());
        self.started = Some((runner, conditions));
        Ok(facts)
    }
}

impl External<'_> {
    pub(super) fn is_cancelled(&self) -> bool {
        self.judge.cancellation().is_cancelled()
    }

    fn can_fork(&self) -> bool {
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

    fn launch_case(&self, settings: &Settings, limits: Limits, cold: bool) -> Launch {
        let command = match (&self.form, self.recipe) {
            (Form::Command { words, .. }, _) => words.clone(),
            (Form::Files { layout, folder }, None) => vec![folder.path().join(&layout.main).into()],
            (Form::Files { layout, folder }, Some(recipe)) => {
                self.expand(&recipe.run, layout, folder.path(), settings.memory.0)
            }
        };
        let mut launch = self.launch(command, limits);
        launch
            .env
            .push(("JUDGE_PROMPTS".into(), settings.prompts.name().into()));
        launch.env.extend(
            settings
                .random_seed
                .map(|seed| ("JUDGE_RANDOM_SEED".into(), seed.to_string().into())),
        );
        // Python seeds itself anew after a fork.
        if !cold && self.can_fork() && settings.random_seed.is_none() {
            launch.command.insert(1, self.python.fork_server());
            launch.forks_itself = true;
        }
        launch
    }

    /// Adds what only the language knows.
    fn interpret(&self, facts: &mut Facts, scratch: &Path) {
        let stderr = if facts.stderr.is_empty() {
            String::new()
        } else {
            self.tidy(&facts.stderr, scratch)
        };
        let recipes = self
            .recipe
            .map_or(&self.judge.recipes.0[..], std::slice::from_ref);
        if !facts.succeeded()
            && recipes
                .iter()
                .flat_map(|recipe| &recipe.out_of_memory)
                .any(|sign| stderr.contains(sign))
        {
            facts.exceeded.get_or_insert(Exceeded::Memory);
        }
        // Java tries out the network whenever it first reads a file.
        if self.has(Support::Java) && !stderr.contains("java.net.") {
            facts
                .refusals
                .retain(|refusal| *refusal != Refusal::Network);
        }
        facts.stderr = stderr.into_bytes();
    }
}
