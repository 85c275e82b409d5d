//! What the judge tells its Python harness, and what it makes of the answer.

use std::{
    borrow::Cow,
    io,
    path::{MAIN_SEPARATOR, Path},
};

use crate::{
    calls::{self, Observed, Outcome},
    case::{Settings, Test},
    code::Reading,
    explain::python::Question,
    messages::{Message, message},
    text::inert,
    verdict::Facts,
};

/// The judge's own modules, by the name of their file.
pub(crate) const HARNESS: &[(&str, &str)] = &[
    (
        "sitecustomize.py",
        include_str!("../language/python/sitecustomize.py"),
    ),
    (
        "judge_calls.py",
        include_str!("../language/python/judge_calls.py"),
    ),
    (
        "judge_crashes.py",
        include_str!("../language/python/judge_crashes.py"),
    ),
    (
        "judge_explain.py",
        include_str!("../language/python/judge_explain.py"),
    ),
    (
        "judge_pause.py",
        include_str!("../language/python/judge_pause.py"),
    ),
    (
        "judge_script.py",
        include_str!("../language/python/judge_script.py"),
    ),
    (
        "judge_source.py",
        include_str!("../language/python/judge_source.py"),
    ),
    (
        "judge_trace.py",
        include_str!("../language/python/judge_trace.py"),
    ),
    (
        "judge_values.py",
        include_str!("../language/python/judge_values.py"),
    ),
];

/// Lists what a program uses, for the rules on code.
pub(crate) const READER: &str = include_str!("../language/python/read_code.py");

/// What runs a Python program in its stead, and how that ends once it has reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harness {
    Quick,
    /// With Python's own shutdown, which flushes the files that the program left open.
    Orderly,
    /// For a second run, which looks for the cause of a failure.
    Explaining,
}

impl Harness {
    pub(crate) fn of(settings: &Settings, question: Option<&Question>) -> Option<Self> {
        match settings.test {
            _ if question.is_some() => Some(Self::Explaining),
            Test::Program => None,
            Test::Calls if settings.output_files.is_empty() => Some(Self::Quick),
            Test::Calls => Some(Self::Orderly),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Orderly => "orderly",
            Self::Explaining => "explaining",
        }
    }
}

/// The environment variables that the harness reads.
pub(crate) fn variables(
    settings: &Settings,
    harness: Option<Harness>,
) -> Vec<(&'static str, String)> {
    let mut variables = vec![("JUDGE_PROMPTS", settings.prompts.name().to_owned())];
    if let Some(seed) = settings.random_seed {
        variables.push(("JUDGE_RANDOM_SEED", seed.to_string()));
    }
    if let Some(harness) = harness {
        variables.push(("JUDGE_CALLS", harness.name().to_owned()));
    }
    variables
}

/// What goes into a program's standard input. `exact` is given where that is not `input`.
pub(crate) fn stdin<'a>(
    settings: &Settings,
    input: &'a str,
    exact: Option<&'a [u8]>,
    question: Option<&Question>,
) -> Cow<'a, [u8]> {
    let bytes: Cow<[u8]> = match settings.test {
        Test::Program => exact.unwrap_or(input.as_bytes()).into(),
        Test::Calls => calls::request(input, exact.unwrap_or_default()).into(),
    };
    match question {
        Some(question) => [question.to_string().as_bytes(), &bytes].concat().into(),
        None => bytes,
    }
}

/// Reads the harness's report, and puts a transcript in its place.
pub(crate) fn interpret_calls(facts: &mut Facts, input: &str, tidy: impl Fn(&str) -> String) {
    let mut observed = Observed::read(&facts.stdout, input);
    for call in &mut observed.calls {
        if let Outcome::Raised(raised) = &mut call.outcome {
            raised.traceback = tidy(&raised.traceback);
        }
    }
    facts.stdout = observed.transcript().to_string().into_bytes();
    facts.calls = Some(observed);
}

/// A statement that is no Python is a fault of the case.
pub(crate) fn require_valid_statements(facts: &Facts) -> io::Result<()> {
    let calls = facts.calls.as_ref();
    match calls.and_then(|it| it.invalid_statement.clone()) {
        Some(complaint) => Err(io::Error::new(io::ErrorKind::InvalidData, complaint)),
        None => Ok(()),
    }
}

/// Whether sitecustomize.py says that the program ended while it only waited for Enter.
pub(crate) fn ended_at_pause(facts: &Facts, harness: &Path) -> bool {
    let file = harness.join("sitecustomize.py");
    let sign = format!("  File \"{}\", pause", file.display());
    !facts.succeeded() && String::from_utf8_lossy(&facts.stderr).contains(&sign)
}

/// What a run of the [`READER`] has found.
pub(crate) fn reading(facts: &Facts) -> Result<Reading, Message> {
    if facts.succeeded()
        && let Some(reading) = Reading::from_lines(&String::from_utf8_lossy(&facts.stdout))
    {
        return Ok(reading);
    }
    let stderr = String::from_utf8_lossy(&facts.stderr);
    let said = inert(stderr.lines().last().unwrap_or_default());
    Err(message!("rules-reader-failed", said))
}

/// Drops the traceback entries that lie in the `harness` folder.
pub(crate) fn hide_own_frames(stderr: &str, harness: &Path) -> String {
    let our_frame = format!("  File \"{}", harness.display());
    let mut shown = String::new();
    let mut is_hidden = false;
    for line in stderr.split_inclusive('\n') {
        // An entry's source lines follow it, indented further.
        let continues_entry = line.starts_with("    ");
        if !continues_entry {
            is_hidden = line.starts_with(&our_frame);
        }
        let is_ours_in_node = line.starts_with("    at ") && line.contains("prompts.cjs:");
        if !is_hidden && !is_ours_in_node {
            shown.push_str(line);
        }
    }
    shown
}

/// Makes the paths and the URLs that lead into `folder` relative.
pub(crate) fn without_folder(text: &str, folder: &Path) -> String {
    let folder = folder.display();
    text.replace(&format!("file://{folder}/"), "")
        .replace(&format!("{folder}{MAIN_SEPARATOR}"), "")
}
