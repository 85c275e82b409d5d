//! TESTed's suites: tabs of contexts of testcases, in YAML or in the longer JSON form.
//!
//! Each tab becomes a group, and each context a case. Keys have had several names over the years.

mod context;
mod custom_check;
mod long_form;
mod node;
mod statement;
mod testcase;
mod value;
mod yaml;

use anyhow::{Context as _, Result};
use context::Context;
use serde_json::{Value, json};
use statement::Dialect;
use testcase::Testcase;

use super::{config, draft::Draft};
use crate::{import::names::Names, language::extension};

const DEFAULT_MEMORY: &str = "500MB";
const DEFAULT_NAMESPACE: &str = "submission";

#[derive(Clone, Copy)]
enum Form {
    Yaml,
    Json,
}

struct Suite {
    form: Form,
    root: Value,
}

/// Reads the suite that is called `name` in the evaluation folder.
pub(super) fn read(draft: &mut Draft, name: &str) -> Result<()> {
    let path = draft.evaluation_path(name);
    let text = draft.source.short_text(&path)?;
    let form = match extension(name).as_str() {
        "json" | "tson" => Form::Json,
        _ => Form::Yaml,
    };
    let suite = Suite::parse(&text, form).with_context(|| format!("{path} cannot be read"))?;
    let tabs = suite
        .tabs()
        .filter(|tabs| tabs.is_empty() || tabs.iter().any(Value::is_object))
        .with_context(|| format!("{path} has no list of tabs"))?;
    draft.exercise.settings.set("limits.memory", DEFAULT_MEMORY);
    let mut groups = Names::default();
    for tab in tabs {
        let group = groups.claim_in("", &title_of(tab));
        suite.read_tab(draft, tab, &group);
    }
    Ok(())
}

impl Suite {
    fn parse(text: &str, form: Form) -> Result<Self> {
        let root = match form {
            Form::Yaml => yaml::parse(text)?,
            Form::Json => serde_json::from_str(text)?,
        };
        Ok(Self { form, root })
    }

    fn tabs(&self) -> Option<&[Value]> {
        match &self.root {
            Value::Array(tabs) => Some(tabs),
            root => list_under(root, &["units", "tabs"]),
        }
    }

    fn dialect(&self) -> Dialect<'_> {
        Dialect {
            is_python: self.root["language"] == "python",
            namespace: self.root["namespace"].as_str().unwrap_or(DEFAULT_NAMESPACE),
        }
    }

    fn read_tab(&self, draft: &mut Draft, tab: &Value, group: &str) {
        // A tab without contexts lists its testcases itself, and these share nothing.
        let listed = list_under(tab, &["contexts", "cases", "runs"]);
        let mut contexts = Vec::new();
        for context in listed.unwrap_or(std::slice::from_ref(tab)) {
            let found = contexts_in(context, listed.is_some());
            if found.is_empty() {
                draft.drop_tests(
                    1,
                    format!("tab `{}` lacks a list of testcases", title_of(tab)),
                );
            }
            contexts.extend(found);
        }
        // A case is numbered after its first testcase.
        let mut number = 1;
        for context in contexts {
            match self.testcases_of(tab, &context) {
                Ok(testcases) => {
                    let mut first = number;
                    // Each run of the program starts afresh.
                    for run in testcases.chunk_by(|_, next| next.code().is_some()) {
                        self.add_case(draft, format!("{group}/{first}"), context.keys, run);
                        first += run.len();
                    }
                }
                Err(reason) => draft.drop_tests(context.testcases.len(), reason),
            }
            number += context.testcases.len();
        }
    }

    fn testcases_of(&self, tab: &Value, context: &Written) -> Result<Vec<Testcase>> {
        let mut testcases = Vec::new();
        for testcase in context.testcases {
            let mut config = json!({});
            for level in [&self.root, tab, context.keys, testcase] {
                config::merge(&mut config, &level["config"]);
            }
            let keys = match self.form {
                Form::Yaml => testcase.clone(),
                Form::Json => long_form::as_in_yaml(testcase)?,
            };
            testcases.push(Testcase { keys, config });
        }
        Ok(testcases)
    }

    fn add_case(&self, draft: &mut Draft, name: String, keys: &Value, testcases: &[Testcase]) {
        let Some(first) = testcases.first() else {
            return;
        };
        let context = Context {
            first,
            testcases,
            keys,
            dialect: &self.dialect(),
        };
        match context.to_case(draft, name) {
            Ok(case) => draft.exercise.cases.push(case),
            Err(reason) => draft.drop_tests(testcases.len(), reason),
        }
    }
}

fn title_of(tab: &Value) -> String {
    ["unit", "tab", "name"]
        .iter()
        .find_map(|key| yaml::python_text(&tab[key]))
        .unwrap_or("tests".into())
}

/// The list under the first of `keys` that has one.
fn list_under<'a>(level: &'a Value, keys: &[&str]) -> Option<&'a [Value]> {
    let list = keys.iter().find_map(|key| level[key].as_array())?;
    Some(list)
}

/// A context as the suite has it.
struct Written<'a> {
    keys: &'a Value,
    testcases: &'a [Value],
}

fn contexts_in(keys: &Value, shares_state: bool) -> Vec<Written<'_>> {
    let written = |testcases| Written { keys, testcases };
    match list_under(keys, &["script", "testcases", "scripts"]) {
        Some(listed) if shares_state || listed.is_empty() => return vec![written(listed)],
        Some(listed) => return listed.chunks(1).map(written).collect(),
        None => {}
    }
    // In the oldest JSON form, a `run` of the program comes before contexts that call functions.
    let mut contexts = Vec::new();
    if keys["run"]["input"]["main_call"] == true {
        contexts.push(written(std::slice::from_ref(&keys["run"])));
    }
    for inner in list_under(keys, &["contexts"]).unwrap_or_default() {
        contexts.extend(contexts_in(inner, true));
    }
    contexts
}
