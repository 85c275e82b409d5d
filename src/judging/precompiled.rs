//! Compiles a heavy C++ header once, for a class in which many programs start with it.
//!
//! GCC takes `NAME.gch` in place of a header that a file includes first. So a program gets no
//! header that it did not ask for.

use std::{
    io,
    path::Path,
    process::{Command, Stdio},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Judge, Program, prepared::External};
use crate::{
    code::scan::Dialect,
    language::{ProgramFiles, Recipe},
    process::Scratch,
};

const HEAVY_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];
/// Precompiling takes about as long as this many builds.
const COST_IN_BUILDS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(120);
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// The words of a build command that do not bear on a header.
const WORDS_ON_FILES: [&str; 4] = ["{includes}", "-o", "{executable}", "{sources}"];
/// How the options start that are known to work alike with a precompiled header.
const KNOWN_OPTIONS: [&str; 4] = ["-O", "-std=", "-pipe", "-pthread"];

/// One for each of `HEAVY_HEADERS`.
#[derive(Default)]
pub(super) struct Precompiled([Header; HEAVY_HEADERS.len()]);

#[derive(Default)]
struct Header {
    /// How many of the programs to be judged start with it.
    expected: AtomicUsize,
    /// How many of those were not in the build cache, so far.
    builds: AtomicUsize,
    made: OnceLock<Made>,
}

struct Made {
    folder: Scratch,
    /// The name of the recipe whose compiler and options made it.
    recipe: String,
}

impl Judge {
    /// Tells the judge what it is about to judge, so that it can share work between the builds.
    pub(crate) fn expect(&self, program: &Program) {
        let Program::Source(source) = program else {
            return;
        };
        let recipes = &self.recipes.0;
        let is_cpp = |name: &str| recipes.iter().any(|it| is_cpp(it) && it.owns(name));
        let sources = source.files.iter().filter(|(name, _)| is_cpp(name));
        if let Some(heavy) = shared_first_header(sources) {
            let header = &self.precompiled.0[heavy];
            header.expected.fetch_add(1, Ordering::Relaxed);
        }
    }
}

impl External<'_> {
    /// The folder with this program's first header precompiled, if that is ready and worth it.
    pub(super) fn precompiled(&self, recipe: &Recipe, program: &ProgramFiles) -> Option<&Path> {
        // Only the sandbox keeps a student's build or program from changing the header.
        if !is_cpp(recipe) || !self.judge.protections.sandbox || self.judge.options.cold {
            return None;
        }
        let options = options_of(recipe)?;
        let files = program.files.iter();
        let heavy = shared_first_header(files.filter(|(name, _)| program.sources.contains(name)))?;
        let header = &self.judge.precompiled.0[heavy];
        // The other jobs do not wait for the header, so there must be builds left after theirs.
        if header.expected.load(Ordering::Relaxed) < COST_IN_BUILDS * (self.judge.jobs() + 1) {
            return None;
        }
        // The first build may be the only one, with the rest of the class in the build cache.
        let is_second_build = header.builds.fetch_add(1, Ordering::Relaxed) == 1;
        if is_second_build && let Ok(folder) = self.precompile(HEAVY_HEADERS[heavy], &options) {
            let recipe = recipe.name.clone();
            let _ = header.made.set(Made { folder, recipe });
        }
        let made = header.made.get()?;
        (made.recipe == recipe.name).then(|| made.folder.path())
    }

    /// Outside the sandbox, whose cap on files is too low. No student's file is involved.
    fn precompile(&self, header: &str, options: &[&str]) -> io::Result<Scratch> {
        let folder = Scratch::new()?;
        let output = format!("{header}.gch");
        // Clang would not use the result.
        let source = format!("#ifdef __clang__\n#error\n#else\n#include <{header}>\n#endif\n");
        folder.write("judge-header.h", source.as_bytes())?;
        // This makes the folder `bits`.
        folder.write(&output, b"")?;
        let mut compiler = Command::new(&self.toolchain.program)
            .args(options)
            .args(["-x", "c++-header", "judge-header.h", "-o", &output])
            .current_dir(folder.path())
            .env_clear()
            .envs(self.environment())
            .env("TMPDIR", folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let deadline = Instant::now() + PATIENCE;
        while compiler.try_wait()?.is_none() {
            if self.is_cancelled() || Instant::now() > deadline {
                compiler.kill()?;
            }
            thread::sleep(LOOK_EVERY);
        }
        if !compiler.wait()?.success() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(folder)
    }
}

fn is_cpp(recipe: &Recipe) -> bool {
    recipe.dialect() == Some(Dialect::Cpp)
}

/// `None` unless the build command is the compiler itself, with known options.
fn options_of(recipe: &Recipe) -> Option<Vec<&str>> {
    let (first, rest) = recipe.build.split_first()?;
    let mut options = Vec::new();
    for word in rest {
        if KNOWN_OPTIONS.iter().any(|start| word.starts_with(start)) {
            options.push(word.as_str());
        } else if !WORDS_ON_FILES.contains(&word.as_str()) {
            return None;
        }
    }
    (first == "{tool}").then_some(options)
}

/// The position in `HEAVY_HEADERS` of the one that all these files start with.
fn shared_first_header<'a>(files: impl Iterator<Item = &'a (String, Vec<u8>)>) -> Option<usize> {
    let mut headers = files.map(|(_, bytes)| first_header(&String::from_utf8_lossy(bytes)));
    let first = headers.next()??;
    headers.all(|other| other == Some(first)).then_some(first)
}

/// Only comments may come before it: a macro or a pragma could change what the header means.
fn first_header(source: &str) -> Option<usize> {
    let mut rest = source.trim_start_matches('\u{feff}').trim_start();
    loop {
        let (_, after) = match rest.split_at_checked(2)? {
            ("//", comment) => comment.split_once('\n')?,
            ("/*", comment) => comment.split_once("*/")?,
            _ => break,
        };
        rest = after.trim_start();
    }
    for token in ["#", "include", "<"] {
        rest = rest.trim_start().strip_prefix(token)?;
    }
    let (name, _) = rest.split_once('>')?;
    HEAVY_HEADERS.iter().position(|heavy| *heavy == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        for (source, header) in [
            ("#include <bits/stdc++.h>\n", Some(0)),
            ("// Ann\n/* a\nb */ # include<iostream>\n", Some(1)),
            ("#define _GLIBCXX_DEBUG\n#include <iostream>\n", None),
            ("#pragma GCC optimize(3)\n#include <iostream>\n", None),
            ("#include <vector>\n#include <iostream>\n", None),
            ("#include \"iostream\"\n", None),
            ("// #include <iostream>\n", None),
            ("/* #include <iostream>", None),
            ("€", None),
        ] {
            assert_eq!(first_header(source), header, "{source}");
        }
    }
}
