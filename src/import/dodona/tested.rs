//! TESTed's suites: tabs of contexts of testcases, in YAML or in the longer JSON form.
//!
//! Each tab becomes a group, and each testcase a case. Keys have had several names over the years.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{
    config,
    draft::Draft,
    testcase::{NO_CALLS, Testcase},
    yaml,
};
use crate::{
    import::{exercise::Case, names::Names},
    language::extension,
};

const DEFAULT_MEMORY: &str = "500MB";
/// In the JSON form, an input with one of these keys calls a function.
const CALL_KEYS: [&str; 5] = ["type", "name", "variable", "expression", "literals"];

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
    let text = draft.source.text(&path)?;
    let form = match extension(name).as_str() {
        "json" => Form::Json,
        _ => Form::Yaml,
    };
    let suite = Suite::parse(&text, form).with_context(|| format!("{path} cannot be read"))?;
    let tabs = suite
        .tabs()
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

    fn read_tab(&self, draft: &mut Draft, tab: &Value, group: &str) {
        // A tab without contexts lists its testcases itself.
        let itself = std::slice::from_ref(tab);
        let contexts = list_under(tab, &["contexts", "cases", "runs"]).unwrap_or(itself);
        let mut number = 0;
        for context in contexts {
            let Some(testcases) = testcases_in(context) else {
                draft.drop_test(format!("tab `{}` lacks a list of testcases", title_of(tab)));
                continue;
            };
            for testcase in testcases {
                number += 1;
                let name = format!("{group}/{number}");
                match self.convert(draft, name, tab, context, testcase) {
                    Ok(case) => draft.exercise.cases.push(case),
                    Err(reason) => draft.drop_test(reason),
                }
            }
        }
    }

    fn convert(
        &self,
        draft: &mut Draft,
        name: String,
        tab: &Value,
        context: &Value,
        testcase: &Value,
    ) -> Result<Case> {
        let mut options = json!({});
        for level in [&self.root, tab, context, testcase] {
            config::merge(&mut options, &level["config"]["stdout"]);
        }
        let keys = match self.form {
            Form::Yaml => testcase.clone(),
            Form::Json => as_in_yaml(testcase)?,
        };
        let testcase = Testcase {
            keys,
            context,
            options,
        };
        let mut case = testcase.to_case(draft, name)?;
        if tab["hidden"] == true {
            case.settings.set("hidden", true);
        }
        Ok(case)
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

fn testcases_in(context: &Value) -> Option<Vec<&Value>> {
    if let Some(listed) = list_under(context, &["script", "testcases", "scripts"]) {
        return Some(listed.iter().collect());
    }
    // In the oldest JSON form, a `run` of the program comes before contexts that call functions.
    let mut testcases = Vec::new();
    let run = &context["run"];
    if run["input"]["main_call"] == true {
        testcases.push(run);
    }
    for inner in list_under(context, &["contexts"]).unwrap_or_default() {
        testcases.extend(testcases_in(inner).unwrap_or_default());
    }
    if testcases.is_empty() {
        None
    } else {
        Some(testcases)
    }
}

/// A testcase of the JSON form, as YAML would have it.
fn as_in_yaml(testcase: &Value) -> Result<Value> {
    let input = &testcase["input"];
    let output = &testcase["output"];
    let is_call = input.is_string() || CALL_KEYS.iter().any(|key| !input[key].is_null());
    ensure!(!is_call, NO_CALLS);
    ensure!(
        output["stdout"] != "ignored",
        "leaving the output unchecked is not supported"
    );
    let mut keys = json!({"arguments": input["arguments"], "input_files": testcase["input_files"]});
    if let Some(channels) = output.as_object() {
        for (name, channel) in channels {
            add_channel(&mut keys, name, channel);
        }
    }
    add_channel(&mut keys, "stdin", &input["stdin"]);
    Ok(keys)
}

/// A channel is a way into or out of the program, such as `stdin` or `exit_code`.
fn add_channel(keys: &mut Value, name: &str, channel: &Value) {
    if !channel.is_object() {
        return;
    }
    if name == "exit_code" {
        keys[name] = channel["value"].clone();
        return;
    }
    let oracle = channel.get("oracle").unwrap_or(&channel["evaluator"]);
    let mut data = channel.get("data").unwrap_or(&channel["content"]).clone();
    if channel["type"] == "file" {
        data = json!({ yaml::PATH: data });
    }
    keys[name] = json!({"data": data, "oracle": oracle["type"], "config": oracle["options"]});
}
