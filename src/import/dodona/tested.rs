//! TESTed's suites: tabs of contexts of testcases, in YAML or in the longer JSON form.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{Draft, config, join, yaml};
use crate::{
    course::Content,
    import::{Case, Overrides, exercise::text, names::legal},
    language::extension,
};

const DEFAULT_MEMORY: &str = "500MB";
const DEFAULT_DECIMALS: f64 = 3.0;

/// What a testcase may ask for beyond standard input and output.
const BEYOND: [(&[&str], &str); 6] = [
    (
        &["expression", "statement", "return", "result"],
        "calling functions is not supported",
    ),
    (&["arguments"], "command-line arguments are not supported"),
    (
        &["file", "output_files"],
        "checking a written file is not supported",
    ),
    (&["stderr"], "checking standard error is not supported"),
    (&["exception"], "expecting an exception is not supported"),
    (
        &["exit_code"],
        "expecting an exit status other than 0 is not supported",
    ),
];

pub(super) fn read(draft: &mut Draft, name: &str) -> Result<()> {
    let path = draft.evaluation(name);
    let written = draft.source.text(&path)?;
    let is_json = extension(name) == "json";
    let suite = if is_json {
        serde_json::from_str(&written).map_err(Into::into)
    } else {
        yaml::parse(&written)
    };
    let suite: Value = suite.with_context(|| format!("{path} cannot be read"))?;
    let tabs = suite.as_array().or(list(&suite, &["units", "tabs"]));
    draft.exercise.settings.set("limits.memory", DEFAULT_MEMORY);
    let mut groups = HashSet::new();
    for tab in tabs.with_context(|| format!("{path} has no list of tabs"))? {
        let title = ["unit", "tab", "name"]
            .iter()
            .find_map(|key| scalar(&tab[key]))
            .unwrap_or("tests".into());
        let mut names = (1..).map(|n| {
            legal(&title)
                + &if n > 1 {
                    format!("-{n}")
                } else {
                    String::new()
                }
        });
        let group = names
            .find(|name| groups.insert(name.to_lowercase()))
            .unwrap_or_default();
        let contexts = list(tab, &["contexts", "cases", "runs"])
            .map_or(std::slice::from_ref(tab), Vec::as_slice);
        let mut number = 0;
        for context in contexts {
            let Some(testcases) = testcases(context) else {
                draft.drop_test(format!("tab `{title}` lacks a list of testcases"));
                continue;
            };
            for testcase in testcases {
                number += 1;
                let mut options = json!({});
                for level in [&suite, tab, context, testcase] {
                    config::merge(&mut options, &level["config"]["stdout"]);
                }
                let name = format!("{group}/{number}");
                let short = if is_json {
                    shortened(testcase)
                } else {
                    Ok(testcase.clone())
                };
                match short.and_then(|testcase| case(draft, name, context, &testcase, options)) {
                    Ok(mut case) => {
                        if tab["hidden"] == true {
                            case.settings.set("hidden", true);
                        }
                        draft.exercise.cases.push(case);
                    }
                    Err(reason) => draft.drop_test(reason),
                }
            }
        }
    }
    Ok(())
}

fn list<'a>(level: &'a Value, keys: &[&str]) -> Option<&'a Vec<Value>> {
    keys.iter().find_map(|key| level[key].as_array())
}

/// In the oldest JSON form, a `run` of the program comes before contexts that call its functions.
fn testcases(context: &Value) -> Option<Vec<&Value>> {
    if let Some(listed) = list(context, &["script", "testcases", "scripts"]) {
        return Some(listed.iter().collect());
    }
    let run = context
        .get("run")
        .filter(|run| run["input"]["main_call"] == true);
    let calls = list(context, &["contexts"])
        .into_iter()
        .flatten()
        .filter_map(testcases)
        .flatten();
    Some(run.into_iter().chain(calls).collect()).filter(|all: &Vec<_>| !all.is_empty())
}

/// As Python prints it.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(truth) => Some(if *truth { "True" } else { "False" }.into()),
        Value::Number(number) if number.is_f64() => number.as_f64().map(yaml::python_float),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A testcase of the JSON form, as YAML would have it.
fn shortened(testcase: &Value) -> Result<Value> {
    let (input, output) = (&testcase["input"], &testcase["output"]);
    let is_call = ["type", "name", "variable", "expression", "literals"]
        .iter()
        .any(|key| !input[key].is_null());
    ensure!(!is_call && !input.is_string(), BEYOND[0].1);
    ensure!(
        output["stdout"] != "ignored",
        "leaving the output unchecked is not supported"
    );
    let mut short =
        json!({"arguments": input["arguments"], "input_files": testcase["input_files"]});
    let channels = output
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, channel)| (name.as_str(), channel));
    for (name, channel) in channels.chain([("stdin", &input["stdin"])]) {
        if !channel.is_object() {
            continue;
        }
        let oracle = channel.get("oracle").unwrap_or(&channel["evaluator"]);
        let data = channel.get("data").unwrap_or(&channel["content"]);
        let data = if channel["type"] == "file" {
            &json!({ yaml::PATH: data })
        } else {
            data
        };
        short[name] = match name {
            "exit_code" => channel["value"].clone(),
            _ => json!({"data": data, "oracle": oracle["type"], "config": oracle["options"]}),
        };
    }
    Ok(short)
}

fn case(
    draft: &mut Draft,
    name: String,
    context: &Value,
    testcase: &Value,
    mut options: Value,
) -> Result<Case> {
    ensure!(
        testcase.is_object(),
        "a testcase must be a map with `stdin` and `stdout`"
    );
    for (keys, reason) in BEYOND {
        let is_idle = |key: &str, value: &Value| match key {
            "arguments" => *value == json!([]),
            "exit_code" => config::number(value) == Some(0.0),
            "stderr" => value == "",
            _ => false,
        };
        ensure!(
            keys.iter()
                .all(|key| testcase[key].is_null() || is_idle(key, &testcase[key])),
            reason
        );
    }
    let seed = random_seed(context)?;
    let known = [
        "stdin",
        "stdout",
        "description",
        "config",
        "files",
        "input_files",
    ];
    let is_known = |key: &&String| {
        known
            .iter()
            .chain(BEYOND.iter().flat_map(|row| row.0))
            .any(|name| name == key)
    };
    if let Some(key) = testcase
        .as_object()
        .into_iter()
        .flat_map(|map| map.keys())
        .find(|key| !is_known(key))
    {
        bail!("`{key}` is not a key of a testcase");
    }
    let stdout = &testcase["stdout"];
    ensure!(
        stdout["oracle"].is_null() || stdout["oracle"] == "builtin",
        "a custom check function is not supported"
    );
    config::merge(&mut options, &stdout["config"]);
    let (input, expected) = (content(draft, &testcase["stdin"])?, content(draft, stdout)?);
    // Without `stdout` nothing at all may be printed.
    let mut settings = comparison(if stdout.is_null() {
        &Value::Null
    } else {
        &options
    });
    if let Some(seed) = seed {
        settings.set("random_seed", seed);
    }
    add_input_files(draft, testcase, &name)?;
    Ok(Case {
        name,
        input,
        expected,
        settings,
    })
}

/// Of the code that a context may run around the program, only this most usual kind has a setting.
fn random_seed(context: &Value) -> Result<Option<i64>> {
    let has_code = |key: &str| {
        context[key]
            .as_object()
            .is_some_and(|code| !code.is_empty())
    };
    let code = &context["before"]["python"];
    let code = code["data"]
        .as_str()
        .or(code["content"].as_str())
        .unwrap_or_default();
    let code = code.replace(|c: char| c == ';' || c.is_whitespace(), "");
    let seed = code
        .strip_prefix("importrandomrandom.seed(")
        .and_then(|rest| rest.strip_suffix(')')?.parse().ok());
    let is_supported = !has_code("after") && has_code("before") == seed.is_some();
    ensure!(
        is_supported,
        "running code before or after the program is not supported"
    );
    Ok(seed)
}

/// Text, or a file in the evaluation folder.
fn content(draft: &Draft, value: &Value) -> Result<Content> {
    if let Some(mut written) = scalar(value).or(value.is_null().then(String::new)) {
        if !written.is_empty() && !written.ends_with('\n') {
            written.push('\n');
        }
        return Ok(text(&written));
    }
    if let Some(inner) = value.get("data").or(value.get("content")) {
        return content(draft, inner);
    }
    let name = value[yaml::PATH].as_str().or(value["path"].as_str());
    let name =
        name.context("a text must be a string, or a map with `data`, `content` or `path`")?;
    let file = |path: String| draft.source.file(&path);
    let found =
        file(draft.evaluation(name)).or_else(|| file(join(draft.folder, &join("workdir", name))));
    found.with_context(|| format!("there is no file evaluation/{name}"))
}

/// Files that only this case gets.
fn add_input_files(draft: &mut Draft, testcase: &Value, case: &str) -> Result<()> {
    let Some(listed) = testcase["input_files"]
        .as_array()
        .filter(|files| !files.is_empty())
    else {
        return Ok(());
    };
    let mut files = draft.source.under(&join(draft.folder, "workdir"));
    for file in listed {
        let name = file["path"]
            .as_str()
            .context("an input file must have a `path`")?
            .trim_start_matches("./");
        files.retain(|(other, _)| other != name);
        files.push((name.to_owned(), content(draft, file)?));
    }
    draft.exercise.case_data.insert(case.to_owned(), files);
    Ok(())
}

fn comparison(options: &Value) -> Overrides {
    let mut settings = Overrides::default();
    settings.set(
        "compare.mode",
        if options["ignoreWhitespace"] == true {
            "trimmed"
        } else {
            "exact"
        },
    );
    if options["caseInsensitive"] == true {
        settings.set("compare.ignore_case", true);
    }
    if options["tryFloatingPoint"] == true {
        settings.set("compare.as_number", true);
        if options["applyRounding"] == true {
            settings.set(
                "compare.round_to",
                config::number(&options["roundTo"]).unwrap_or(DEFAULT_DECIMALS) as i64,
            );
        }
    }
    settings
}
