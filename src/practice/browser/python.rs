//! Runs a student's program through `judge_browser.py`, and turns what is observed into facts.

use std::{collections::BTreeMap, io, path::Path, time::Duration};

use serde_json::json;

use super::{
    host::Host,
    lacks::blame_lack,
    wire::{File, Installation, Limits, Observation, Run},
};
use crate::{
    case::{Given, Settings, Test},
    code::{BrokenRule, CodeFile, CodeRules},
    explain::python::Question,
    messages::{Message, message},
    practice::bytes::Bytes,
    round::python::{self, HARNESS, Harness, READER, hide_own_frames, without_folder},
    text::{excerpt, units::Seconds, with_plain_line_ends},
    verdict::{
        COMPILER_MESSAGE_KEPT, Exceeded, Facts, LeftFile, SCRATCH_BYTES, SCRATCH_FILES,
        STDERR_ALLOWED, STDERR_KEPT_AT_EACH_END, wall_limit,
    },
};

const HARNESS_FOLDER: &str = "/judge";
const PROGRAM_FOLDER: &str = "/program";
const WORKING_FOLDER: &str = "/scratch";
const STARTER: &str = include_str!("../../language/python/judge_browser.py");

/// Python computes about half as fast in a browser.
const SLOWDOWN: u32 = 2;
/// For reading a program without running it.
const TIME_TO_READ: Seconds = Seconds(Duration::from_secs(15));

/// As in Python's recipe.
pub(super) const OUT_OF_MEMORY: &str = "\nMemoryError";
/// As in Python's recipe.
pub(super) const ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

pub(super) fn installation() -> Installation {
    let mut files = Vec::new();
    let own = [("judge_browser.py", STARTER), ("read_code.py", READER)];
    for (name, text) in HARNESS.iter().chain(&own) {
        files.push(File::new(HARNESS_FOLDER, name, text.as_bytes()));
    }
    let mut environment = BTreeMap::from(ENVIRONMENT);
    environment.extend([("HOME", WORKING_FOLDER), ("TMPDIR", WORKING_FOLDER)]);
    Installation {
        environment,
        folder: WORKING_FOLDER,
        files,
        command: format!(
            "import sys; sys.path.insert(0, '{HARNESS_FOLDER}'); import judge_browser"
        ),
    }
}

impl File {
    fn new(folder: &str, name: &str, bytes: &[u8]) -> Self {
        Self {
            path: format!("{folder}/{name}"),
            bytes: Bytes(bytes.to_vec()),
        }
    }
}

/// A program of one file, and the browser that runs it.
pub(super) struct Program {
    pub(super) name: String,
    pub(super) source: String,
    host: Host,
}

/// A run on what the student typed.
pub(super) struct Typed {
    pub(super) input: String,
    pub(super) facts: io::Result<Facts>,
}

impl Program {
    pub(super) fn new(name: &str, source: &str, host: Host) -> Self {
        Self {
            name: name.to_owned(),
            source: with_plain_line_ends(source.trim_start_matches('\u{feff}').to_owned()),
            host,
        }
    }

    pub(super) fn files(&self) -> [(String, Vec<u8>); 1] {
        [(self.name.clone(), self.source.clone().into_bytes())]
    }

    /// An error is a fault of the case or a lack of the browser, never of the program.
    pub(super) async fn run(
        &self,
        settings: &Settings,
        given: &Given,
        question: Option<&Question>,
    ) -> io::Result<Facts> {
        let stdin = python::stdin(settings, &given.input, given.stdin.as_deref(), question);
        let run = Run {
            stdin: Some(Bytes(stdin.into_owned())),
            ..self.start(settings, Harness::of(settings, question))?
        };
        let mut facts = facts_of(self.host.run(run).await, settings)?;
        if settings.test == Test::Calls && question.is_none() {
            python::interpret_calls(&mut facts, &given.input, tidy);
            python::require_valid_statements(&facts)?;
            blame_lack(&String::from_utf8_lossy(&facts.stdout))?;
        }
        Ok(facts)
    }

    /// The student can stop it, so it may sleep for as long as it likes.
    pub(super) async fn run_on_typed_input(&self, settings: &Settings) -> io::Result<Typed> {
        let mut run = self.start(settings, None)?;
        run.setup += "; judge_browser.print_at_once()";
        run.limits.wall = None;
        let mut observation = self.host.run(run).await;
        Ok(Typed {
            input: std::mem::take(&mut observation.typed),
            facts: facts_of(observation, settings),
        })
    }

    /// What Python says, if it cannot compile the program.
    pub(super) async fn syntax_error(&self) -> Option<Message> {
        let path = json!(self.file().path);
        let facts = self.read(format!("check_syntax({path})")).await.ok()?;
        let said = String::from_utf8_lossy(&facts.stderr);
        let is_refused = !facts.succeeded() && facts.exceeded.is_none();
        is_refused.then(|| Message::verbatim(excerpt(said.trim_end(), COMPILER_MESSAGE_KEPT)))
    }

    pub(super) async fn broken_rules(&self, rules: &CodeRules) -> Result<Vec<BrokenRule>, Message> {
        if rules.is_empty() {
            return Ok(Vec::new());
        }
        let arguments = json!([PROGRAM_FOLDER, self.name]);
        let facts = self.read(format!("read_code({arguments})")).await;
        let reading = python::reading(&facts.map_err(reason_of)?)?;
        let file = CodeFile {
            name: self.name.clone(),
            text: self.source.clone(),
        };
        Ok(rules.broken_by(reading, &[file]))
    }

    /// Makes a call in `judge_browser.py` that only reads the program.
    async fn read(&self, call: String) -> io::Result<Facts> {
        let settings = Settings {
            time: TIME_TO_READ,
            ..Settings::default()
        };
        let run = Run {
            setup: String::new(),
            command: format!("judge_browser.{call}"),
            stdin: Some(Bytes::default()),
            ..self.start(&settings, None)?
        };
        facts_of(self.host.run(run).await, &settings)
    }

    fn file(&self) -> File {
        File::new(PROGRAM_FOLDER, &self.name, self.source.as_bytes())
    }

    /// JSON's strings, lists and objects are Python's too.
    fn start(&self, settings: &Settings, harness: Option<Harness>) -> io::Result<Run> {
        let program = self.file();
        let path = json!(program.path);
        let variables = json!(BTreeMap::from_iter(python::variables(settings, harness)));
        let mut data = Vec::new();
        for (name, content) in &settings.data {
            data.push(File::new(WORKING_FOLDER, name, &content.bytes()?));
        }
        let mut output_files = Vec::new();
        for name in &settings.output_files {
            output_files.push(format!("{WORKING_FOLDER}/{name}"));
        }
        Ok(Run {
            program,
            setup: format!("start = judge_browser.prepare({path}, {variables})"),
            command: format!("start({})", json!(settings.arguments)),
            data,
            stdin: None,
            output_files,
            limits: limits(settings),
        })
    }
}

fn limits(settings: &Settings) -> Limits {
    let cpu = settings.time.0;
    Limits {
        cpu: (cpu * SLOWDOWN).as_millis(),
        wall: Some(wall_limit(cpu).as_millis()),
        memory: settings.memory.0,
        stdout: settings.output.0,
        stderr: settings.output.0.max(STDERR_ALLOWED),
        stderr_kept_at_each_end: STDERR_KEPT_AT_EACH_END,
        scratch_bytes: SCRATCH_BYTES,
        scratch_files: SCRATCH_FILES,
    }
}

fn facts_of(observation: Observation, settings: &Settings) -> io::Result<Facts> {
    if observation.is_too_deep {
        return Err(io::Error::other(message!("browser-too-deep")));
    }
    let mut facts = Facts {
        ending: observation.ending,
        exceeded: observation.exceeded,
        stdout: observation.stdout.0,
        stderr: observation.stderr.0,
        cpu: Duration::from_millis(observation.cpu),
        memory: observation.memory,
        ..Facts::default()
    };
    for file in observation.files {
        facts.files.push(match file {
            Some(Bytes(bytes)) if bytes.len() as u64 > settings.output.0 => LeftFile::TooLarge,
            Some(Bytes(bytes)) => LeftFile::Written(bytes),
            None => LeftFile::Missing,
        });
    }
    let stderr = tidy(&String::from_utf8_lossy(&facts.stderr));
    if !facts.succeeded() {
        blame_lack(&stderr)?;
        if stderr.contains(OUT_OF_MEMORY) {
            facts.exceeded.get_or_insert(Exceeded::Memory);
        }
    }
    facts.ended_at_pause = python::ended_at_pause(&facts, Path::new(HARNESS_FOLDER));
    facts.stderr = stderr.into_bytes();
    Ok(facts)
}

pub(super) fn reason_of(error: io::Error) -> Message {
    error.downcast().unwrap_or_else(Message::verbatim)
}

/// An error message with the student's file name, and nothing of the judge's.
fn tidy(printed: &str) -> String {
    let mut text = hide_own_frames(printed, Path::new(HARNESS_FOLDER));
    for folder in [WORKING_FOLDER, PROGRAM_FOLDER] {
        text = without_folder(&text, Path::new(folder));
    }
    text
}
