//! Writes the copy's `exercise.toml` files anew, so that no comment or secret setting comes along.

use anyhow::Result;
use toml::{Table, Value};

use crate::{
    code::{CodeRules, Rule},
    compare::Rules,
    course::{Exercise, Settings},
    messages::Lang,
};

/// The keys that describe the whole exercise.
pub(super) fn of_exercise(exercise: &Exercise) -> Table {
    let mut table = Table::new();
    if exercise.title.is_some() {
        let mut titles = Table::new();
        for lang in Lang::all() {
            set(&mut titles, lang.code(), exercise.title(lang));
        }
        set(&mut table, "title", titles);
    }
    set(&mut table, "points", exercise.points);
    if !exercise.aliases.is_empty() {
        set(&mut table, "aliases", exercise.aliases.clone());
    }
    if exercise.zero_for_one_answer {
        set(&mut table, "zero_for_one_answer", true);
    }
    if !exercise.code.is_empty() {
        set(&mut table, "code", code_table(&exercise.code));
    }
    table
}

fn code_table(rules: &CodeRules) -> Table {
    let as_written = |rules: &[Rule]| Vec::from_iter(rules.iter().map(|it| it.written.clone()));
    let mut table = Table::new();
    set(&mut table, "require", as_written(&rules.require));
    set(&mut table, "forbid", as_written(&rules.forbid));
    set(&mut table, "penalty", format!("{}%", rules.penalty));
    table
}

/// All that holds for one case. `data` are the paths of its data in the copy.
pub(super) fn of_case(settings: &Settings, data: Vec<String>) -> Result<Table> {
    // Each field is named, so that a new one must be let in or kept out here.
    let Settings {
        test,
        arguments,
        exit_status,
        output_files,
        exact_input,
        translations,
        memory_checks,
        prompts,
        time,
        memory,
        output,
        compare,
        random_seed,
        also_accept,
        data: _,
        // Visible cases often weigh nothing, and the copy gives no mark.
        weight: _,
        all_or_nothing: _,
        hidden: _,
        checker: _,
        checker_arguments: _,
        checker_time: _,
    } = settings;
    let mut limits = Table::new();
    set(&mut limits, "time", time.to_string());
    set(&mut limits, "memory", memory.to_string());
    set(&mut limits, "output", output.to_string());

    let mut table = Table::new();
    set(&mut table, "test", Value::try_from(test)?);
    set(&mut table, "arguments", arguments.clone());
    set(&mut table, "output_files", output_files.clone());
    set(&mut table, "exact_input", *exact_input);
    set(&mut table, "translations", Value::try_from(translations)?);
    set(&mut table, "memory_checks", *memory_checks);
    set(&mut table, "prompts", prompts.name());
    set(&mut table, "limits", limits);
    set(&mut table, "compare", compare_table(compare)?);
    set(&mut table, "also_accept", also_accept.clone());
    set(&mut table, "data", data);
    if let Some(status) = exit_status {
        set(&mut table, "exit_status", *status);
    }
    if let Some(seed) = random_seed {
        set(&mut table, "random_seed", *seed);
    }
    if let Some(returns) = &compare.returns {
        set(&mut table, "returns", Value::try_from(returns)?);
    }
    Ok(table)
}

fn compare_table(rules: &Rules) -> Result<Table> {
    let mut table = Table::try_from(rules)?;
    table.remove("returns");
    set(&mut table, "ignore_blank_lines", rules.ignore_blank_lines);
    Ok(table)
}

/// Moves the keys on which all `cases` agree to `exercise`, and drops those that are the default.
pub(super) fn share(exercise: &mut Table, cases: &mut [Table]) -> Result<()> {
    let defaults = of_case(&Settings::default(), Vec::new())?;
    let first = cases.first().cloned().unwrap_or_default();
    for (key, value) in first {
        if cases.iter().any(|case| case.get(&key) != Some(&value)) {
            continue;
        }
        for case in cases.iter_mut() {
            case.remove(&key);
        }
        if defaults.get(&key) != Some(&value) {
            exercise.insert(key, value);
        }
    }
    Ok(())
}

pub(super) fn set(table: &mut Table, key: &str, value: impl Into<Value>) {
    table.insert(key.to_owned(), value.into());
}
