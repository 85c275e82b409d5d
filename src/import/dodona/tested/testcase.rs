//! One of TESTed's testcases: what goes in, and what must come out.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::{custom_check::is_custom, long_form::IGNORES_STDOUT, node::PATH, yaml};
use crate::{
    course::Content,
    import::{
        dodona::{config, draft::Draft},
        exercise::in_memory,
        overrides::Overrides,
        paths::join,
        source::NamedFile,
    },
};

const DEFAULT_DECIMALS: f64 = 3.0;
const KNOWN_KEYS: [&str; 16] = [
    "stdin",
    "arguments",
    "expression",
    "statement",
    "input_files",
    "files",
    "stdout",
    "stderr",
    "return",
    "exception",
    "exit_code",
    "file",
    "output_files",
    "description",
    "config",
    IGNORES_STDOUT,
];
/// What may have an `oracle`, which decides on it.
const OUTPUTS: [&str; 6] = [
    "stdout",
    "stderr",
    "return",
    "exception",
    "file",
    "output_files",
];

/// One testcase, with what it takes from the suite around it.
pub(super) struct Testcase {
    /// As the YAML form has them.
    pub(super) keys: Value,
    /// The `config` of its suite, tab and context, and its own, laid over each other.
    pub(super) config: Value,
}

impl Testcase {
    /// Its expression or statement. Without one, it runs the program.
    pub(super) fn code(&self) -> Option<&Value> {
        let code = [&self.keys["statement"], &self.keys["expression"]];
        code.into_iter().find(|code| !code.is_null())
    }

    /// Whether it asks for more than a plain run of the program can tell.
    pub(super) fn needs_calls(&self) -> bool {
        self.code().is_some() || self.has("exception") || self.keys[IGNORES_STDOUT] == true
    }

    pub(super) fn has(&self, key: &str) -> bool {
        !self.keys[key].is_null()
    }

    pub(super) fn ensure_supported(&self) -> Result<()> {
        let Some(keys) = self.keys.as_object() else {
            bail!("a testcase must be a map with `stdin` and `stdout`");
        };
        for key in keys.keys().map(String::as_str) {
            ensure!(
                KNOWN_KEYS.contains(&key),
                "`{key}` is not a key of a testcase"
            );
        }
        for output in OUTPUTS {
            let oracle = &self.keys[output]["oracle"];
            let can_be_custom = output == "return" || (output == "stdout" && !self.needs_calls());
            ensure!(
                oracle.is_null()
                    || oracle == "builtin"
                    || (can_be_custom && is_custom(&self.keys[output])),
                "this kind of custom check of `{output}` is not supported"
            );
        }
        if self.code().is_some() {
            ensure!(
                !self.has("stdin") && !self.has("arguments"),
                "TESTed refuses `stdin` or `arguments` beside an expression or a statement"
            );
        } else {
            ensure!(!self.has("return"), "`return` needs an `expression`");
        }
        Ok(())
    }

    pub(super) fn arguments(&self) -> Result<Vec<String>> {
        let written = match &self.keys["arguments"] {
            Value::Null => return Ok(Vec::new()),
            written => written.as_array(),
        };
        let texts = written.and_then(|all| all.iter().map(yaml::python_text).collect());
        texts.context("`arguments` must be a list of texts")
    }

    pub(super) fn exit_code(&self) -> Option<i64> {
        config::number(&self.keys["exit_code"]).map(|code| code as i64)
    }

    /// What `stdin`, `stdout` or `stderr` holds.
    pub(super) fn text(&self, draft: &Draft, channel: &str) -> Result<Content> {
        content(draft, &self.keys[channel])
    }

    pub(super) fn input_files(&self, draft: &Draft) -> Result<Vec<NamedFile>> {
        files(draft, &self.keys["input_files"])
    }

    pub(super) fn output_files(&self, draft: &Draft) -> Result<Vec<NamedFile>> {
        let key = if self.has("file") {
            "file"
        } else {
            "output_files"
        };
        let written = &self.keys[key];
        // The older way has one file, and `content` names the file with the right text.
        if let Some(location) = written["location"].as_str() {
            let name = written["content"].as_str().unwrap_or_default();
            return Ok(vec![NamedFile::new(location, stored_file(draft, name)?)]);
        }
        files(draft, written.get("data").unwrap_or(written))
    }

    /// How each of the texts that it expects is compared.
    pub(super) fn comparisons(&self) -> Result<Vec<Overrides>> {
        let mut all = Vec::new();
        for channel in ["stdout", "stderr", "file", "output_files"] {
            if self.has(channel) && (channel == "stdout" || self.keys[channel] != "") {
                let mut options = self.config[channel].clone();
                config::merge(&mut options, &self.keys[channel]["config"]);
                all.push(comparison(&options)?);
            }
        }
        Ok(all)
    }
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
    let Some(name) = value[PATH].as_str().or(value["path"].as_str()) else {
        bail!("a text must be a string, or a map with `data`, `content` or `path`");
    };
    stored_file(draft, name)
}

fn stored_file(draft: &Draft, name: &str) -> Result<Content> {
    for path in [draft.evaluation_path(name), join(&draft.workdir(), name)] {
        if let Some(file) = draft.source.file(&path) {
            return Ok(file);
        }
    }
    bail!("there is no file evaluation/{name}")
}

fn files(draft: &Draft, listed: &Value) -> Result<Vec<NamedFile>> {
    ensure!(
        listed.is_null() || listed.is_array(),
        "files must be in a list"
    );
    let mut files = Vec::new();
    for file in listed.as_array().into_iter().flatten() {
        let path = file["path"].as_str().context("a file must have a `path`")?;
        files.push(NamedFile::new(
            path.trim_start_matches("./"),
            content(draft, file)?,
        ));
    }
    Ok(files)
}

fn comparison(options: &Value) -> Result<Overrides> {
    let mut settings = Overrides::default();
    let trims = options["ignoreWhitespace"] == true;
    let is_by_line = options["mode"] == "line";
    ensure!(
        !is_by_line || (!trims && options["tryFloatingPoint"] != true),
        "these options are not supported with `mode: line`"
    );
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
    Ok(settings)
}
