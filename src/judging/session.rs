//! Runs one prepared program again and again, on one thread.

use std::{io, path::Path};

use super::{
    Prepared,
    launch::Start,
    prepared::{External, Form},
};
use crate::{
    course::{Given, Prompts, Settings, Test},
    explain::python::Question,
    language::Support,
    process::{Limits, Runner, Scratch},
    round::python::{self, Harness},
    solvers::Solver,
    verdict::{Ending, Exceeded, Facts, LeftFile, Refusal},
};

/// Keeps the program's runner from one run to the next.
pub(crate) struct Session<'a> {
    program: &'a Prepared<'a>,
    idle: Option<Idle>,
    /// Cold once the fork server has failed with this interpreter or this program.
    start: Start,
}

/// A runner whose last run ended in good order.
struct Idle {
    runner: Runner,
    conditions: Conditions,
}

/// What a runner is started with. A case that differs needs another.
#[derive(PartialEq)]
struct Conditions {
    limits: Limits,
    prompts: Prompts,
    random_seed: Option<i64>,
    harness: Option<Harness>,
}

/// One run's particulars.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) input: &'a str,
    /// Standard input, where it is not `input`.
    pub(crate) stdin: Option<&'a [u8]>,
    /// They come before those in the settings.
    pub(crate) arguments: &'a [&'a str],
    /// Put in the working folder, beside the exercise's data.
    pub(crate) files: &'a [(&'a str, &'a [u8])],
    /// Makes this a second run of a Python program, which answers the question.
    pub(crate) question: Option<&'a Question>,
    /// Asked now and then whether the result is still wanted.
    pub(crate) abandon: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    pub(crate) fn new(settings: &'a Settings, input: &'a str) -> Self {
        Self {
            settings,
            input,
            stdin: None,
            arguments: &[],
            files: &[],
            question: None,
            abandon: &|| false,
        }
    }

    pub(crate) fn of(settings: &'a Settings, given: &'a Given) -> Self {
        Self {
            stdin: given.stdin.as_deref(),
            ..Self::new(settings, &given.input)
        }
    }
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Prepared<'a>) -> Self {
        Self {
            program,
            idle: None,
            start: Start::Warm,
        }
    }

    /// An error is a fault of the judge or of the input, never of the program.
    pub(crate) fn run(&mut self, settings: &Settings, input: &str) -> io::Result<Facts> {
        self.serve(Request::new(settings, input))
    }

    pub(crate) fn serve(&mut self, request: Request) -> io::Result<Facts> {
        let external = match self.program {
            Prepared::External(external) => external,
            Prepared::InProcess(solver) => return solve(*solver, request.input),
        };
        let is_warm = self.start == Start::Warm && external.can_fork();
        let facts = match self.attempt(external, request) {
            Err(error) if is_warm && error.kind() != io::ErrorKind::Interrupted => {
                self.start = Start::Cold;
                self.attempt(external, request)?
            }
            outcome => outcome?,
        };
        python::require_valid_statements(&facts)?;
        Ok(facts)
    }

    /// The start of a file that the last run left in its working folder.
    pub(super) fn left_behind(&self, name: &str, most: usize) -> Option<Vec<u8>> {
        self.idle.as_ref()?.runner.scratch().read(name, most)
    }

    fn attempt(&mut self, external: &External, request: Request) -> io::Result<Facts> {
        let settings = request.settings;
        let conditions = Conditions {
            limits: external.limits(settings),
            prompts: settings.prompts,
            random_seed: settings.random_seed,
            harness: Harness::of(settings, request.question),
        };
        let mut runner = match self.take_clean_runner(&conditions) {
            Some(runner) => runner,
            None => Runner::start(&external.launch_case(&request, self.start)?)?,
        };
        external.lay_out_data(request, runner.scratch())?;

        let abandon = || external.is_cancelled() || (request.abandon)();
        let mut arguments = request.arguments.to_vec();
        arguments.extend(settings.arguments.iter().map(String::as_str));
        let stdin = python::stdin(settings, request.input, request.stdin, request.question);
        let mut facts = runner.run(&arguments, &stdin, &abandon)?;
        external.interpret(&mut facts, runner.scratch().path());
        if settings.test == Test::Calls && request.question.is_none() {
            let tidy =
                |traceback: &str| external.tidy(traceback.as_bytes(), runner.scratch().path());
            python::interpret_calls(&mut facts, request.input, tidy);
        }
        for name in &settings.output_files {
            facts
                .files
                .push(left_file(name, settings, runner.scratch()));
        }
        self.idle = Some(Idle { runner, conditions });
        let ended_as_asked = facts.ending == Ending::Exit(settings.exit_status.unwrap_or(0));
        if settings.memory_checks && ended_as_asked && facts.exceeded.is_none() {
            facts.invalid_access = external.find_invalid_access(request)?;
        }
        Ok(facts)
    }

    /// The last run's runner with its folder emptied, if it can serve again.
    fn take_clean_runner(&mut self, wanted: &Conditions) -> Option<Runner> {
        let Idle { runner, conditions } = self.idle.take()?;
        if conditions != *wanted {
            return None;
        }
        runner.scratch().clear().ok()?;
        Some(runner)
    }
}

fn left_file(name: &str, settings: &Settings, scratch: &Scratch) -> LeftFile {
    let most = usize::try_from(settings.output.0).unwrap_or(usize::MAX);
    match scratch.read(name, most.saturating_add(1)) {
        Some(bytes) if bytes.len() > most => LeftFile::TooLarge,
        Some(bytes) => LeftFile::Written(bytes),
        None => LeftFile::Missing,
    }
}

/// For a run that failed: an error if the machine may be the cause.
pub(super) fn blame_shortage(facts: &Facts) -> io::Result<()> {
    match &facts.shortage {
        Some(shortage) => Err(io::Error::other(shortage.clone())),
        None => Ok(()),
    }
}

fn solve(solver: Solver, input: &str) -> io::Result<Facts> {
    match solver.solve(input) {
        Ok(answer) => Ok(Facts {
            stdout: answer.into_bytes(),
            ..Facts::default()
        }),
        Err(invalid) => Err(io::Error::new(io::ErrorKind::InvalidData, invalid)),
    }
}

impl External<'_> {
    /// Writes the files that a run finds in its working folder.
    fn lay_out_data(&self, request: Request, scratch: &Scratch) -> io::Result<()> {
        if let Form::Files { program, .. } = &self.form {
            for &position in &program.own_data {
                let (name, bytes) = &program.files[position];
                if !clashes_with_data(name, request.settings) {
                    scratch.write(name, bytes)?;
                }
            }
        }
        for (name, content) in &request.settings.data {
            scratch.write(name, &content.bytes()?)?;
        }
        for (name, bytes) in request.files {
            scratch.write(name, bytes)?;
        }
        Ok(())
    }

    /// Adds what only the language knows.
    fn interpret(&self, facts: &mut Facts, scratch: &Path) {
        let stderr = if facts.stderr.is_empty() {
            String::new()
        } else {
            self.tidy(&facts.stderr, scratch)
        };
        if !facts.succeeded() && self.tells_of_no_memory(&stderr) {
            facts.exceeded.get_or_insert(Exceeded::Memory);
        }
        // Java tries out the network whenever it first reads a file.
        if self.has(Support::Java) && !stderr.contains("java.net.") {
            let refusals = &mut facts.refusals;
            refusals.retain(|refusal| *refusal != Refusal::Network);
        }
        facts.cpu = self.without_start_up(facts.cpu);
        facts.ended_at_pause = python::ended_at_pause(facts, &self.python.folder());
        facts.stderr = stderr.into_bytes();
    }

    fn tells_of_no_memory(&self, stderr: &str) -> bool {
        let recipes = match self.recipe {
            Some(recipe) => std::slice::from_ref(recipe),
            // An executable or a command may be in any language.
            None => &self.judge.recipes.0,
        };
        let mut signs = recipes.iter().flat_map(|recipe| &recipe.out_of_memory);
        signs.any(|sign| stderr.contains(sign))
    }
}

/// Whether a program's own file would be in the way of the exercise's data, on any file system.
fn clashes_with_data(path: &str, settings: &Settings) -> bool {
    let own = first_part(path);
    let mut data = settings.data.iter();
    data.any(|(name, _)| first_part(name) == own)
}

fn first_part(path: &str) -> String {
    path.split('/').next().unwrap_or(path).to_lowercase()
}
