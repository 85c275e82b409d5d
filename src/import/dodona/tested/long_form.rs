//! TESTed's longer JSON form of a testcase, which is read by rewriting it as the YAML form.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::{node::PATH, statement};

/// An input with one of these keys is code, and does not run the program.
const CODE_KEYS: [&str; 5] = ["type", "name", "variable", "expression", "literals"];
/// In place of a channel: whatever comes out is right.
pub(super) const IGNORED: &str = "ignored";
/// The key that is true if anything may be printed. The YAML form cannot say that.
pub(super) const IGNORES_STDOUT: &str = "!ignores stdout";

pub(super) fn as_in_yaml(testcase: &Value) -> Result<Value> {
    let input = &testcase["input"];
    let output = &testcase["output"];
    let mut keys = json!({
        "input_files": testcase["input_files"],
        "stdout": text_channel(&output["stdout"]),
        "stderr": text_channel(&output["stderr"]),
        "exit_code": output["exit_code"]["value"],
        "exception": exception(&output["exception"])?,
        "output_files": files(output.get("file").unwrap_or(&output["output_files"])),
        IGNORES_STDOUT: output["stdout"] == IGNORED,
    });
    if !input.is_string() && CODE_KEYS.iter().all(|key| input[key].is_null()) {
        keys["arguments"] = input["arguments"].clone();
        keys["stdin"] = text_channel(&input["stdin"]);
        return Ok(keys);
    }
    let code = match &input["literals"] {
        Value::Null => json!({"python": statement::from_tree(input)?}),
        literals => literals.clone(),
    };
    let result = &output["result"];
    if result == IGNORED || input["type"] == "statement" {
        keys["statement"] = code;
    } else {
        keys["expression"] = code;
    }
    if result.is_object() {
        keys["return"] = oracle_keys(result);
        keys["return"]["value"] = result["value"].clone();
    }
    Ok(keys)
}

fn oracle(channel: &Value) -> &Value {
    channel.get("oracle").unwrap_or(&channel["evaluator"])
}

/// The keys that say how a channel is checked.
fn oracle_keys(channel: &Value) -> Value {
    let oracle = oracle(channel);
    json!({
        "oracle": oracle["type"],
        "config": oracle["options"],
        "file": oracle["function"]["file"],
        "name": oracle["function"]["name"],
        "arguments": oracle["arguments"],
    })
}

/// A channel is a way into or out of the program, such as `stdin`.
fn text_channel(channel: &Value) -> Value {
    if !channel.is_object() {
        return Value::Null;
    }
    let mut data = channel.get("data").unwrap_or(&channel["content"]).clone();
    if channel["type"] == "file" {
        data = json!({ PATH: data });
    }
    let mut keys = oracle_keys(channel);
    keys["data"] = data;
    keys
}

fn exception(channel: &Value) -> Result<Value> {
    if channel == IGNORED {
        bail!("leaving exceptions unchecked is not supported");
    }
    if !channel.is_object() {
        return Ok(Value::Null);
    }
    let expected = &channel["exception"];
    let oracle = &oracle(channel)["type"];
    Ok(json!({"message": expected["message"], "types": expected["types"], "oracle": oracle}))
}

fn files(channel: &Value) -> Value {
    if !channel.is_object() {
        return Value::Null;
    }
    let older =
        json!([{"path": channel["actual_path"], "content": {PATH: channel["expected_path"]}}]);
    let oracle = oracle(channel);
    let data = channel.get("files").unwrap_or(&older);
    json!({"data": data, "oracle": oracle["type"], "config": oracle["options"]})
}
