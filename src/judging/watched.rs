//! A second build of a C or C++ program, with warnings and sanitizers.

use std::{io, path::Path, sync::Arc};

use super::{
    Prepared, Request, Session, cache,
    prepared::{External, Form},
};
use crate::{
    code::scan::Dialect,
    course::Settings,
    explain::compiled::{Code, invalid_access},
    language::{ProgramFiles, WATCH_HEADER, WATCH_SOURCE},
    messages::message,
    process::{Scratch, make_executable},
    verdict::{Facts, Hint},
};

const HEADER_NAME: &str = "judge-watch.h";
/// What `judge-watch.c` prints once the sanitizer is at work.
const STARTED: &str = "judge-watch: started";

const TO_CHECK_MEMORY: &str = "-O0 -g -w -fsanitize=address,bounds";
const TO_EXPLAIN: &str = "-Og -g1 -fno-inline -fno-omit-frame-pointer -Wall -Wempty-body \
                          -Wno-error -D_GLIBCXX_ASSERTIONS -DJUDGE_UNBUFFERED";
/// Tried in turn, for compilers that lack an option or the sanitizers.
const EXTRAS_TO_EXPLAIN: [&str; 3] = [
    "-fsanitize=address,undefined -ftrivial-auto-var-init=pattern",
    "-fsanitize=address,undefined",
    "",
];

/// How many times a case's limits the checks may take.
const TIME_FACTOR_TO_CHECK: u32 = 10;
const MEMORY_FACTOR: u64 = 3;
const SANITIZER_MEMORY: u64 = 256 << 20;

/// What the second build is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Watch {
    ForExplaining,
    ForMemoryChecks,
}

pub(super) struct Watched {
    watch: Watch,
    folder: Arc<Scratch>,
    pub(super) compiler_said: String,
}

impl External<'_> {
    /// The student's files, under the names that tidied messages use.
    pub(super) fn own_code(&self) -> Option<Code> {
        let (Some(recipe), Form::Files { program, .. }) = (self.recipe, &self.form) else {
            return None;
        };
        let dialect = recipe.dialect()?;
        let mut files = Vec::new();
        for (name, bytes) in &program.files {
            if recipe.is_code(name) && !name.starts_with("judge-") {
                let mut name = name.clone();
                for (ours, theirs) in program.renamed.iter().rev() {
                    name = name.replace(ours, theirs);
                }
                files.push((name, String::from_utf8_lossy(bytes).into_owned()));
            }
        }
        Some(Code { dialect, files })
    }

    pub(super) fn build_watched(&self, watch: Watch) -> io::Result<Watched> {
        let attempts = match watch {
            Watch::ForMemoryChecks => vec![TO_CHECK_MEMORY.to_owned()],
            Watch::ForExplaining => EXTRAS_TO_EXPLAIN
                .map(|it| format!("{TO_EXPLAIN} {it}"))
                .into(),
        };
        for options in attempts {
            if let Some(watched) = self.try_building(watch, &options)? {
                return Ok(watched);
            }
        }
        Err(no_sanitizer())
    }

    /// `None` if the compiler refuses.
    fn try_building(&self, watch: Watch, options: &str) -> io::Result<Option<Watched>> {
        let (Some(recipe), Form::Files { program, .. }) = (self.recipe, &self.form) else {
            return Ok(None);
        };
        // Only a recipe that calls the compiler itself can be given more options.
        if !recipe.build.iter().any(|word| word == "{sources}") {
            return Ok(None);
        }
        let is_c = recipe.dialect() == Some(Dialect::C);
        let source_name = if is_c {
            "judge-watch.c"
        } else {
            "judge-watch.cpp"
        };
        let mut template = recipe.build.clone();
        template.extend(options.split_whitespace().map(str::to_owned));
        template.push(source_name.to_owned());
        if is_c && watch == Watch::ForExplaining {
            template.extend(["-include", HEADER_NAME].map(str::to_owned));
        }

        let mut compiler = self.start_compiler(&template, program, Path::new("."))?;
        super::build::write_files(program, compiler.scratch())?;
        compiler
            .scratch()
            .write(HEADER_NAME, WATCH_HEADER.as_bytes())?;
        compiler
            .scratch()
            .write(source_name, WATCH_SOURCE.as_bytes())?;
        let facts = compiler.run(&[], b"", &|| self.is_cancelled())?;
        if facts.exceeded.is_some() {
            return Err(no_sanitizer());
        }
        if !facts.succeeded() {
            return Ok(None);
        }
        let folder = Arc::new(Scratch::new()?);
        cache::copy_files(compiler.scratch().path(), folder.path())?;
        let _ = make_executable(&folder.path().join(super::prepared::executable_name()));
        Ok(Some(Watched {
            watch,
            folder,
            compiler_said: self.tidy(&facts.stderr, compiler.scratch().path()),
        }))
    }

    pub(super) fn run_watched(&self, watched: &Watched, request: Request) -> io::Result<Facts> {
        let Form::Files { program, .. } = &self.form else {
            return Err(no_sanitizer());
        };
        let twin = Prepared::from(self.with_files(program.clone(), &watched.folder));
        let settings = &with_room(request.settings, watched.watch);
        Session::new(&twin).serve(Request {
            settings,
            ..request
        })
    }

    fn with_files<'a>(&'a self, program: ProgramFiles<'a>, folder: &Arc<Scratch>) -> External<'a> {
        let folder = Arc::clone(folder);
        External {
            judge: self.judge,
            recipe: self.recipe,
            toolchain: Arc::clone(&self.toolchain),
            python: self.python,
            form: Form::Files { program, folder },
            memory_checked: Default::default(),
        }
    }

    /// Runs the request again for `memory_checks`. An error means that nothing could be checked.
    pub(super) fn find_invalid_access(&self, request: Request) -> io::Result<Option<Hint>> {
        let is_checked = |code: &Code| matches!(code.dialect, Dialect::C | Dialect::Cpp);
        let Some(code) = self.own_code().filter(is_checked) else {
            return Ok(None);
        };
        let build = || {
            self.build_watched(Watch::ForMemoryChecks)
                .map_err(|it| it.to_string())
        };
        let built = self.memory_checked.get_or_init(build).as_ref();
        let watched = built.map_err(|why| io::Error::other(why.clone()))?;
        let facts = self.run_watched(watched, request)?;
        let stderr = String::from_utf8_lossy(&facts.stderr);
        if !stderr.contains(STARTED) {
            return Err(no_sanitizer());
        }
        Ok(invalid_access(&stderr, &code))
    }
}

fn with_room(settings: &Settings, watch: Watch) -> Settings {
    let mut roomy = settings.clone();
    roomy.memory_checks = false;
    roomy.memory.0 = settings
        .memory
        .0
        .saturating_mul(MEMORY_FACTOR)
        .saturating_add(SANITIZER_MEMORY);
    if watch == Watch::ForMemoryChecks {
        roomy.time.0 *= TIME_FACTOR_TO_CHECK;
    }
    // Writing a report takes time too.
    roomy.time.0 += std::time::Duration::from_millis(500);
    roomy
}

fn no_sanitizer() -> io::Error {
    io::Error::other(message!("memory-checks-unavailable"))
}
