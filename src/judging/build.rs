//! Runs compilers and syntax checks, in the same sandbox as programs.

use std::{path::Path, time::Duration};

use super::{
    Fingerprint, Judge, Prepared, Session, Unprepared, cache,
    prepare::{External, Form, fingerprint},
};
use crate::{
    course::Settings,
    language::{ProgramFiles, ProgramSource, Recipe, Support},
    process::{Limits, Runner, Scratch},
    text::excerpt,
    verdict::{Exceeded, Facts},
};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    memory: 2 << 30,
    output: 8 << 20,
};
const MESSAGE_KEPT: usize = 4000;
const SELF_TEST: &str = "judge_self_test";

impl External<'_> {
    pub(super) fn build(
        &self,
        recipe: &Recipe,
        layout: &ProgramFiles,
        folder: &Scratch,
    ) -> Result<(), Unprepared> {
        // A compiler that could read more may have built an answer into the program.
        let reach = format!(
            "{} {:?}",
            self.judge.protections.sandbox, self.judge.options.readable
        );
        let key = Fingerprint::default()
            .add(fingerprint(layout, &self.toolchain))
            .add(reach)
            .hex();
        // A self-test proves nothing about the compiler if it comes from the cache.
        let is_self_test = layout.main.starts_with(SELF_TEST);
        if !is_self_test && cache::restore(&key, folder.path()) {
            return Ok(());
        }
        let mut runner = Runner::start(&self.launch(
            self.expand(&recipe.build, layout, Path::new("."), 0),
            LIMITS,
        ))?;
        layout
            .files
            .iter()
            .try_for_each(|(name, bytes)| runner.scratch().write(name, bytes))?;
        let facts = runner.run(&[], b"", &|| self.is_cancelled())?;
        if !facts.succeeded() {
            let message = self.complaint(&facts, &runner);
            // A full disk or a broken compiler is not the student's mistake.
            if message.contains("No space left on device") {
                return Err(Unprepared::Fault(format!(
                    "the disk is full; free some space\n{message}"
                )));
            }
            if !is_self_test {
                self.judge.self_test(recipe).map_err(Unprepared::Fault)?;
            }
            return Err(Unprepared::CompileError(message));
        }
        if self.has(Support::Java) && layout.main_class.is_empty() {
            return Err(Unprepared::CompileError(format!(
                "{}: no class has a `main` method",
                layout.main
            )));
        }
        cache::copy_files(runner.scratch().path(), folder.path())?;
        if !is_self_test {
            cache::store(&key, folder.path());
        }
        Ok(())
    }

    /// For a program that crashed on every case: is it a syntax error, or a fault of the toolchain?
    pub(crate) fn explain_crashes(&self) -> Result<(), Unprepared> {
        let (Some(recipe), Form::Files { layout, folder }) = (self.recipe, &self.form) else {
            return Ok(());
        };
        self.judge.self_test(recipe).map_err(Unprepared::Fault)?;
        if recipe.syntax_check.is_empty() {
            return Ok(());
        }
        let mut runner = Runner::start(&self.launch(
            self.expand(&recipe.syntax_check, layout, folder.path(), 0),
            LIMITS,
        ))?;
        let facts = runner.run(&[], b"", &|| self.is_cancelled())?;
        if facts.succeeded() {
            Ok(())
        } else {
            Err(Unprepared::CompileError(self.complaint(&facts, &runner)))
        }
    }

    fn complaint(&self, facts: &Facts, runner: &Runner) -> String {
        let said = self.tidy(
            &[&facts.stdout[..], &facts.stderr].concat(),
            runner.scratch().path(),
        );
        let said = said
            .lines()
            .filter(|line| !is_nodes_own_frame(line))
            .map(|line| line.strip_prefix("./").unwrap_or(line).replace(" ./", " "))
            .collect::<Vec<_>>();
        let mut message = excerpt(said.join("\n").trim_end(), MESSAGE_KEPT).to_owned();
        message.push_str(match facts.exceeded {
            Some(Exceeded::Cpu | Exceeded::Wall) => {
                "\n(the compiler was stopped: it took too long)"
            }
            Some(Exceeded::Memory) => "\n(the compiler was stopped: it took too much memory)",
            Some(Exceeded::Output | Exceeded::Scratch) => {
                "\n(the compiler was stopped: it wrote too much)"
            }
            None => "",
        });
        message
    }
}

fn is_nodes_own_frame(line: &str) -> bool {
    line.starts_with("    at ") && line.contains("node:")
}

impl Judge {
    /// Builds and runs the recipe's own small program, once.
    pub(crate) fn self_test(&self, recipe: &Recipe) -> Result<(), String> {
        let Some(text) = &recipe.self_test else {
            return Ok(());
        };
        let run = || -> Result<(), Box<dyn std::error::Error>> {
            let source = ProgramSource::single(
                &format!("{SELF_TEST}.{}", recipe.extensions[0]),
                text.as_bytes(),
            );
            let prepared = Prepared::External(Box::new(self.prepare_source(&source, None)?));
            let facts = Session::new(&prepared).run(&Settings::default(), "21\n")?;
            match facts.stdout.trim_ascii() {
                b"42" if facts.succeeded() => Ok(()),
                _ => Err(format!(
                    "it ended with {:?}\n{}",
                    facts.ending,
                    String::from_utf8_lossy(&facts.stderr)
                )
                .into()),
            }
        };
        let explain = |error| {
            format!(
                "{} does not work here; see `judge doctor`. On a correct test program, {error}",
                recipe.name
            )
        };
        self.self_tests.get(&recipe.name, || run().map_err(explain))
    }
}
