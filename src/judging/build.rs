//! Runs compilers and syntax checks, in the same sandbox as programs.

use std::{io, path::Path, time::Duration};

use super::{
    Fingerprint, Unprepared, cache,
    fingerprint::of_program,
    launch::grant_reading,
    placeholders::Placeholders,
    prepared::{External, Form, executable_name},
};
use crate::{
    language::{ProgramFiles, Recipe, Support},
    messages::{Message, message},
    process::{Launch, Limits, Runner, Scratch, make_executable, name_full_disk},
    text::excerpt,
    verdict::{COMPILER_MESSAGE_KEPT, Exceeded, Facts},
};

pub(super) const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    memory: 2 << 30,
    output: 8 << 20,
};

/// Why a program is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Judging,
    /// To prove that the toolchain works, which a build from the cache would not.
    SelfTest,
}

impl External<'_> {
    /// Puts the program in its folder, built if its language asks for that.
    pub(super) fn fill_folder(&self, purpose: Purpose) -> Result<(), Unprepared> {
        let Form::Files { program, folder } = &self.form else {
            return Ok(());
        };
        match self.recipe.filter(|recipe| recipe.is_compiled()) {
            None => write_files(program, folder)?,
            Some(recipe) if purpose == Purpose::SelfTest => self.build(recipe, program, folder)?,
            Some(recipe) => self.restore_or_build(recipe, program, folder)?,
        }
        // Most programs have only one of the two.
        for name in [&program.main, &executable_name()] {
            let _ = make_executable(&folder.path().join(name));
        }
        // A recipe may name its own, and in the sandbox a linker cannot set a file's mode.
        for word in self.recipe.iter().flat_map(|recipe| &recipe.run) {
            if let Some(name) = word.strip_prefix("{folder}/") {
                let _ = make_executable(&folder.path().join(name));
            }
        }
        Ok(())
    }

    fn restore_or_build(
        &self,
        recipe: &Recipe,
        program: &ProgramFiles,
        folder: &Scratch,
    ) -> Result<(), Unprepared> {
        let key = self.cache_key(program);
        if cache::restore(&key, folder)? {
            return Ok(());
        }
        let built = self.build(recipe, program, folder);
        match &built {
            Ok(()) => cache::store(&key, folder.path()),
            // A broken compiler is not the student's mistake.
            Err(Unprepared::CompileError(_)) => {
                self.judge.self_test(recipe)?;
            }
            Err(_) => {}
        }
        built
    }

    fn cache_key(&self, program: &ProgramFiles) -> String {
        // A compiler that could read more may have built an answer into the program.
        let is_sandboxed = self.judge.protections.sandbox;
        let reach = format!("{is_sandboxed} {:?}", self.judge.options.readable);
        Fingerprint::default()
            .add(of_program(program, &self.toolchain))
            .add(reach)
            .add(cache::FORMAT)
            .hex()
    }

    /// Compiles a copy of the program, and puts all that this leaves in `folder`.
    fn build(
        &self,
        recipe: &Recipe,
        program: &ProgramFiles,
        folder: &Scratch,
    ) -> Result<(), Unprepared> {
        let plain = self.compiler_launch(&recipe.build, program, Path::new("."));
        let compiler = match self.compile_with_header(recipe, program, &plain) {
            Some(compiler) => compiler,
            None => self.compile(program, &plain)?,
        };
        if self.has(Support::Java) && program.main_class.is_empty() {
            let reason = message!("no-main-method", file = program.main);
            return Err(Unprepared::CompileError(reason));
        }
        cache::copy_files(compiler.scratch().path(), folder.path()).map_err(name_full_disk)?;
        Ok(())
    }

    /// The compiler's folder then holds the build.
    fn compile(&self, program: &ProgramFiles, launch: &Launch) -> Result<Runner, Unprepared> {
        let mut compiler = Runner::start(launch)?;
        write_files(program, compiler.scratch())?;
        self.run_compiler(&mut compiler)?;
        Ok(compiler)
    }

    /// With a precompiled header. A failure is left for the plain build to confirm and to word.
    fn compile_with_header(
        &self,
        recipe: &Recipe,
        program: &ProgramFiles,
        plain: &Launch,
    ) -> Option<Runner> {
        let headers = self.precompiled(recipe, program)?;
        let mut launch = plain.clone();
        launch.command.extend(["-I".into(), headers.into()]);
        grant_reading(&mut launch, headers);
        self.compile(program, &launch).ok()
    }

    /// For a program that crashed on every case: is the toolchain broken, or the syntax wrong?
    pub(crate) fn explain_crashes(&self) -> Result<(), Unprepared> {
        let (Some(recipe), Form::Files { program, folder }) = (self.recipe, &self.form) else {
            return Ok(());
        };
        self.judge.self_test(recipe)?;
        if recipe.syntax_check.is_empty() {
            return Ok(());
        }
        let mut checker = self.start_compiler(&recipe.syntax_check, program, folder.path())?;
        self.run_compiler(&mut checker)
    }

    /// `folder` is where the command will find the program's files.
    pub(super) fn start_compiler(
        &self,
        template: &[String],
        program: &ProgramFiles,
        folder: &Path,
    ) -> io::Result<Runner> {
        Runner::start(&self.compiler_launch(template, program, folder))
    }

    fn compiler_launch(
        &self,
        template: &[String],
        program: &ProgramFiles,
        folder: &Path,
    ) -> Launch {
        let placeholders = Placeholders {
            tool: &self.toolchain.program,
            program,
            folder,
            memory: 0,
        };
        self.launch(placeholders.expand(template), COMPILER_LIMITS)
    }

    fn run_compiler(&self, compiler: &mut Runner) -> Result<(), Unprepared> {
        let facts = compiler.run(&[], b"", &|| self.is_cancelled())?;
        if facts.succeeded() {
            return Ok(());
        }
        // The compiler's words are never evidence against the machine: a program can choose them.
        let said = self.complaint(&facts, compiler.scratch());
        Err(match facts.shortage {
            Some(shortage) => Unprepared::Fault(message!("shortage-and-words", shortage, said)),
            None => Unprepared::CompileError(said),
        })
    }

    /// What the compiler said, and the limit at which it was stopped, if any.
    fn complaint(&self, facts: &Facts, scratch: &Scratch) -> Message {
        let printed = [&facts.stdout[..], &facts.stderr].concat();
        let mut lines = Vec::new();
        for line in self.tidy(&printed, scratch.path()).lines() {
            if !is_nodes_own_frame(line) {
                lines.push(without_current_folder(line));
            }
        }
        let whole = lines.join("\n");
        let said = excerpt(whole.trim_end(), COMPILER_MESSAGE_KEPT);
        match facts.exceeded {
            Some(Exceeded::Cpu | Exceeded::Wall) => message!("compiler-too-slow", said),
            Some(Exceeded::Memory) => message!("compiler-too-large", said),
            Some(Exceeded::Output | Exceeded::Scratch) => message!("compiler-too-wordy", said),
            None => Message::verbatim(said),
        }
    }
}

pub(super) fn write_files(program: &ProgramFiles, folder: &Scratch) -> io::Result<()> {
    for (name, bytes) in &program.files {
        folder.write(name, bytes)?;
    }
    Ok(())
}

fn is_nodes_own_frame(line: &str) -> bool {
    line.starts_with("    at ") && line.contains("node:")
}

/// Turns `./knight.c` into `knight.c`.
fn without_current_folder(line: &str) -> String {
    line.strip_prefix("./").unwrap_or(line).replace(" ./", " ")
}
