use serde_json::{Value, json};

use super::{
    Conversation,
    python::{ENVIRONMENT, OUT_OF_MEMORY},
};
use crate::{
    Course,
    language::{Recipes, Support},
    practice::bytes::Bytes,
};

fn ask(conversation: &mut Conversation, request: &Value) -> Value {
    serde_json::from_slice(&conversation.answer(request.to_string().as_bytes())).unwrap()
}

fn knight() -> Value {
    let course = Course::built_in();
    let task = course.exercise("knight").unwrap().task("knight.py");
    json!(task.unwrap().unwrap())
}

/// The result of a program of which every run shows `observation`, and the number of its runs.
fn check(observation: &Value) -> (Value, usize) {
    let mut conversation = Conversation::default();
    let order = json!({"check": {"task": knight(), "source": "", "lang": "nl"}});
    let mut answer = ask(&mut conversation, &order);
    let mut runs = 0;
    while answer.get("needs").is_some() {
        runs += 1;
        answer = ask(&mut conversation, &json!({"observed": observation}));
    }
    (answer["checked"].take(), runs)
}

#[test]
fn one_answer_to_every_case_scores_nothing() {
    let course = Course::built_in();
    let first = &course.exercise("knight").unwrap().cases[0];
    let stdout = Bytes(first.expected.bytes().unwrap().into_owned());
    let (checked, _) = check(&json!({"stdout": stdout}));
    assert_eq!(checked["verdict"], "wrong_answer");
    assert!(checked["passed"].as_u64().unwrap() > 0);
    assert_eq!(checked["result"]["score"], 0.0);
    assert!(checked["html"].as_str().unwrap().contains("verwacht"));
}

#[test]
fn three_early_time_outs_skip_the_rest() {
    let (checked, runs) = check(&json!({"exceeded": "cpu"}));
    assert_eq!(checked["verdict"], "time_limit");
    assert_eq!(checked["result"]["cases"][3]["verdict"], "skipped");
    // One more looks for the loop.
    assert_eq!(runs, 4);
}

#[test]
fn the_browsers_small_stack_is_not_held_against_the_program() {
    let (checked, _) = check(&json!({"isTooDeep": true}));
    assert_eq!(checked["verdict"], "judge_error");
    assert!(checked["html"].as_str().unwrap().contains("browser"));
}

#[test]
fn a_message_out_of_turn_or_a_damaged_task_is_a_fault() {
    let mut task = knight();
    task["files"] = json!([]);
    let damaged = json!({"check": {"task": task, "source": "", "lang": "en"}});
    for request in [json!({"observed": {}}), json!(7), damaged] {
        let answer = ask(&mut Conversation::default(), &request);
        assert!(answer["fault"].is_string(), "{answer}");
    }
}

#[test]
fn python_is_set_up_as_in_its_recipe() {
    let recipes = Recipes::load(None).unwrap();
    let recipe = recipes.with_support(Support::Python).unwrap();
    assert!(recipe.out_of_memory.contains(&OUT_OF_MEMORY.to_owned()));
    for (name, value) in &recipe.env {
        let is_given = ENVIRONMENT.contains(&(name, value));
        assert_eq!(is_given, name.starts_with("PYTHON"), "{name}");
    }
}
