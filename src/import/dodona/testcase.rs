//! Turns one of TESTed's testcases into a case, or says why it cannot be one.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

use super::{config, draft::Draft, yaml};
use crate::{
    course::Content,
    import::{
        exercise::{Case, in_memory},
        overrides::Overrides,
        paths::join,
        source::NamedFile,
    },
};

const DEFAULT_DECIMALS: f64 = 3.0;
pub(super) const NO_CALLS: &str = "calling functions is not supported";

const SUPPORTED_KEYS: [&str; 6] = [
    "stdin",
    "stdout",
    "description",
    "config",
    "files",
    "input_files",
];

/// Something that a testcase may ask for beyond standard input and output.
struct Unsupported {
    keys: &'static [&'static str],
    reason: &'static str,
}

const UNSUPPORTED: [Unsupported; 6] = [
    Unsupported {
        keys: &["expression", "statement", "return", "result"],
        reason: NO_CALLS,
    },
    Unsupported {
        keys: &["arguments"],
        reason: "command-line arguments are not supported",
    },
    Unsupported {
        keys: &["file", "output_files"],
        reason: "checking a written file is not supported",
    },
    Unsupported {
        keys: &["stderr"],
        reason: "checking standard error is not supported",
    },
    Unsupported {
        keys: &["exception"],
        reason: "expecting an exception is not supported",
    },
    Unsupported {
        keys: &["exit_code"],
        reason: "expecting an exit status other than 0 is not supported",
    },
];

/// One testcase, with what it takes from the suite around it.
pub(super) struct Testcase<'a> {
    /// As the YAML form has them.
    pub(super) keys: Value,
    /// The context that it is in.
    pub(super) context: &'a Value,
    /// How output is compared, by the `config` of its suite, tab and context, and its own.
    pub(super) options: Value,
}

impl Testcase<'_> {
    pub(super) fn to_case(&self, draft: &mut Draft, name: String) -> Result<Case> {
        let Some(keys) = self.keys.as_object() else {
            bail!("a testcase must be a map with `stdin` and `stdout`");
        };
        self.ensure_supported()?;
        let seed = random_seed(self.context)?;
        ensure_known(keys)?;
        let stdout = &self.keys["stdout"];
        ensure!(
            stdout["oracle"].is_null() || stdout["oracle"] == "builtin",
            "a custom check function is not supported"
        );
        let input = content(draft, &self.keys["stdin"])?;
        let expected = content(draft, stdout)?;
        let mut settings = comparison(&self.output_options());
        if let Some(seed) = seed {
            settings.set("random_seed", seed);
        }
        if let Some(listed) = self.keys["input_files"].as_array()
            && !listed.is_empty()
        {
            let files = working_files(draft, listed)?;
            draft.exercise.case_data.insert(name.clone(), files);
        }
        Ok(Case {
            name,
            input,
            expected,
            settings,
        })
    }

    fn ensure_supported(&self) -> Result<()> {
        for Unsupported { keys, reason } in UNSUPPORTED {
            ensure!(!keys.iter().any(|key| self.asks_for(key)), reason);
        }
        Ok(())
    }

    /// A key that only spells out the default asks for nothing.
    fn asks_for(&self, key: &str) -> bool {
        let value = &self.keys[key];
        let is_default = match key {
            "arguments" => *value == json!([]),
            "exit_code" => config::number(value) == Some(0.0),
            "stderr" => value == "",
            _ => false,
        };
        !value.is_null() && !is_default
    }

    fn output_options(&self) -> Value {
        let stdout = &self.keys["stdout"];
        // Without `stdout` nothing at all may be printed, whatever the options allow.
        if stdout.is_null() {
            return Value::Null;
        }
        let mut options = self.options.clone();
        config::merge(&mut options, &stdout["config"]);
        options
    }
}

fn ensure_known(keys: &Map<String, Value>) -> Result<()> {
    for key in keys.keys().map(String::as_str) {
        let is_known =
            SUPPORTED_KEYS.contains(&key) || UNSUPPORTED.iter().any(|row| row.keys.contains(&key));
        ensure!(is_known, "`{key}` is not a key of a testcase");
    }
    Ok(())
}

/// A context may run code around the program. Only the most usual kind, a seed, has a setting.
fn random_seed(context: &Value) -> Result<Option<i64>> {
    let seed = seed_set_by(&context["before"]["python"]);
    let runs_more_before = has_code(&context["before"]) && seed.is_none();
    ensure!(
        !runs_more_before && !has_code(&context["after"]),
        "running code before or after the program is not supported"
    );
    Ok(seed)
}

fn has_code(by_language: &Value) -> bool {
    by_language.as_object().is_some_and(|code| !code.is_empty())
}

/// N, if the code is `import random; random.seed(N)` and nothing else.
fn seed_set_by(python: &Value) -> Option<i64> {
    let code = python["data"].as_str().or(python["content"].as_str())?;
    let squeezed = code.replace(';', "").replace(char::is_whitespace, "");
    let argument = squeezed.strip_prefix("importrandomrandom.seed(")?;
    argument.strip_suffix(')')?.parse().ok()
}

/// Text, or a file in the evaluation folder or the working folder.
fn content(draft: &Draft, value: &Value) -> Result<Content> {
    if value.is_null() {
        return Ok(in_memory(""));
    }
    if let Some(mut text) = yaml::python_text(value) {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        return Ok(in_memory(&text));
    }
    if let Some(inner) = value.get("data").or(value.get("content")) {
        return content(draft, inner);
    }
    let Some(name) = value[yaml::PATH].as_str().or(value["path"].as_str()) else {
        bail!("a text must be a string, or a map with `data`, `content` or `path`");
    };
    for path in [draft.evaluation_path(name), join(&draft.workdir(), name)] {
        if let Some(file) = draft.source.file(&path) {
            return Ok(file);
        }
    }
    bail!("there is no file evaluation/{name}")
}

/// The exercise's working folder, with the files that one testcase adds or replaces.
fn working_files(draft: &Draft, input_files: &[Value]) -> Result<Vec<NamedFile>> {
    let mut files = draft.source.under(&draft.workdir());
    for file in input_files {
        let path = file["path"]
            .as_str()
            .context("an input file must have a `path`")?
            .trim_start_matches("./");
        files.retain(|other| other.path != path);
        files.push(NamedFile::new(path, content(draft, file)?));
    }
    Ok(files)
}

fn comparison(options: &Value) -> Overrides {
    let mut settings = Overrides::default();
    let trims = options["ignoreWhitespace"] == true;
    settings.set("compare.mode", if trims { "trimmed" } else { "exact" });
    if options["caseInsensitive"] == true {
        settings.set("compare.ignore_case", true);
    }
    if options["tryFloatingPoint"] == true {
        settings.set("compare.as_number", true);
        if options["applyRounding"] == true {
            let decimals = config::number(&options["roundTo"]).unwrap_or(DEFAULT_DECIMALS);
            settings.set("compare.round_to", decimals as i64);
        }
    }
    settings
}
