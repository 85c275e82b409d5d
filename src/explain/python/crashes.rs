//! The sentence for each cause that `judge_crashes.py` can find.

use std::collections::HashMap;

use super::report::{Report, items, source_line, text};
use crate::{
    calls::Value,
    explain::calls::nearest_slip,
    messages::{Message, message},
    verdict::{Failure, Hint},
};

type Details = HashMap<String, String>;

/// `None` without a cause, or if the second run crashed in another way than the first.
pub(super) fn hint(report: &Report, failure: &Failure) -> Option<Hint> {
    let [exception, file, line, cause] = items(&report.findings) else {
        return None;
    };
    let [cause, Value::Dict(pairs)] = items(cause) else {
        return None;
    };
    let mut line = source_line(line)?;
    line.file = text(file);
    let is_the_same = failure.stderr.contains(&text(exception)?)
        && failure.stderr.contains(&format!(", line {}", line.number));
    if report.kind != "crash" || !is_the_same {
        return None;
    }
    let mut details = Details::new();
    for (name, value) in pairs {
        details.insert(text(name)?, text(value)?);
    }
    if let Some(meant) = name_meant(pairs, &details) {
        details.insert("meant".into(), meant);
    }
    let (kind, sentence) = sentence(&text(cause)?, &details)?;
    Some(Hint::found(kind, sentence, headline(kind)?, Some(line)))
}

/// Among the names that do exist, if the cause comes with those.
fn name_meant(pairs: &[(Value, Value)], details: &Details) -> Option<String> {
    let is_known = |(name, _): &&(Value, Value)| text(name).is_some_and(|name| name == "known");
    let (_, Value::Text(known)) = pairs.iter().find(is_known)? else {
        return None;
    };
    let known: Vec<_> = known.split(' ').map(str::to_owned).collect();
    nearest_slip(details.get("name")?, &known)
}

/// The kind of hint, and its sentence.
fn sentence(cause: &str, details: &Details) -> Option<(&'static str, Message)> {
    let get = |name: &str| details.get(name);
    let type_of = |name: &str| get(name).map(|it| type_in_words(it));
    let (what, name, kind) = (get("what"), get("name"), type_of("type"));
    Some(match cause {
        "undefined_name" if let Some(meant) = get("meant") => (
            "undefined_name",
            message!("python-misspelt-name", name = name?, meant),
        ),
        "undefined_name" => (
            "undefined_name",
            message!("python-undefined-name", name = name?),
        ),
        "defined_elsewhere" => (
            "undefined_name",
            message!(
                "python-defined-elsewhere",
                name = name?,
                line = get("line")?
            ),
        ),
        "import_missing" => (
            "import_missing",
            message!(
                "python-import-missing",
                name = name?,
                statement = get("statement")?
            ),
        ),
        "no_value_yet" if let Some(meant) = get("meant") => (
            "no_value_yet",
            message!("python-no-value-or-misspelt", name = name?, meant),
        ),
        "no_value_yet" => (
            "no_value_yet",
            message!("python-no-value-yet", name = name?),
        ),
        "global_variable" => (
            "no_value_yet",
            message!("python-global-variable", name = name?),
        ),
        "empty_sequence" => (
            "empty_sequence",
            message!("python-empty-sequence", what = what?, whole = get("whole")?),
        ),
        "index_out_of_range" => (
            "index_out_of_range",
            message!(
                "python-index-out-of-range",
                whole = get("whole")?,
                index = get("index")?,
                what = what?,
                last = get("last")?
            ),
        ),
        "missing_key" => (
            "missing_key",
            message!("python-missing-key", what = what?, key = get("key")?),
        ),
        "division_by_zero" => (
            "division_by_zero",
            message!("python-division-by-zero", what = what?),
        ),
        "text_as_number" => (
            "text_as_number",
            message!(
                "python-text-as-number",
                what = what?,
                value = get("value")?,
                convert = get("convert")?
            ),
        ),
        "number_joined_to_text" => (
            "number_joined_to_text",
            message!("python-number-joined-to-text", what = what?),
        ),
        "mixed_types" => (
            "mixed_types",
            message!(
                "python-mixed-types",
                left = get("left")?,
                left_type = type_of("left_type")?,
                right = get("right")?,
                right_type = type_of("right_type")?,
                operator = get("operator")?
            ),
        ),
        "none_value" => ("none_value", message!("python-none-value", what = what?)),
        "method_gives_none" => (
            "none_value",
            message!(
                "python-method-gives-none",
                what = what?,
                method = get("method")?
            ),
        ),
        "not_called" => ("not_called", message!("python-not-called", what = what?)),
        "holds_function" => (
            "not_called",
            message!(
                "python-holds-function",
                what = what?,
                function = get("function")?,
                line = get("line")?
            ),
        ),
        "square_brackets" => (
            "not_called",
            message!("python-square-brackets", what = what?),
        ),
        "not_callable" => (
            "not_callable",
            message!("python-not-callable", what = what?, kind = kind?),
        ),
        "hidden_builtin" => (
            "not_callable",
            message!("python-hidden-builtin", name = name?),
        ),
        "not_indexable" => (
            "wrong_type",
            message!("python-not-indexable", what = what?, kind = kind?),
        ),
        "unchangeable" => (
            "wrong_type",
            message!("python-unchangeable", what = what?, kind = kind?),
        ),
        "not_iterable" => (
            "wrong_type",
            message!("python-not-iterable", what = what?, kind = kind?),
        ),
        "item_added_to_list" => (
            "wrong_type",
            message!(
                "python-item-added-to-list",
                what = what?,
                item = get("item")?
            ),
        ),
        "nothing_to_unpack" => (
            "wrong_type",
            message!("python-nothing-to-unpack", kind = kind?),
        ),
        "no_length" => (
            "wrong_type",
            message!("python-no-length", what = what?, kind = kind?),
        ),
        "no_whole_number" => (
            "wrong_type",
            message!("python-no-whole-number", what = what?, kind = kind?),
        ),
        "wrong_index" => (
            "wrong_type",
            message!("python-wrong-index", what = what?, kind = kind?),
        ),
        "no_such_attribute" if let Some(meant) = get("meant") => (
            "no_such_attribute",
            message!(
                "python-misspelt-attribute",
                what = what?,
                name = name?,
                meant
            ),
        ),
        "no_such_attribute" => (
            "no_such_attribute",
            message!(
                "python-no-such-attribute",
                what = what?,
                kind = kind?,
                name = name?
            ),
        ),
        "other_arguments" => (
            "other_arguments",
            message!(
                "python-other-arguments",
                call = get("call")?,
                definition = get("definition")?
            ),
        ),
        "argument_count" => (
            "other_arguments",
            message!("python-argument-count", name = name?, count = get("count")?),
        ),
        "decimal_as_int" => (
            "not_a_number",
            message!("python-decimal-as-int", value = get("value")?),
        ),
        "decimal_comma_as_number" => (
            "not_a_number",
            message!("python-decimal-comma-as-number", value = get("value")?),
        ),
        "not_a_number" => (
            "not_a_number",
            message!(
                "python-not-a-number",
                convert = get("convert")?,
                value = get("value")?
            ),
        ),
        "nothing_to_choose_from" => (
            "empty_sequence",
            message!("python-nothing-to-choose-from", what = what?, name = name?),
        ),
        "not_found_in" => (
            "not_found_in",
            message!("python-not-found-in", value = get("value")?, what = what?),
        ),
        "too_many_values" => (
            "unpacking",
            message!("python-too-many-values", count = get("count")?),
        ),
        "too_few_values" => (
            "unpacking",
            message!("python-too-few-values", count = get("count")?),
        ),
        "endless_recursion" => (
            "endless_recursion",
            message!("python-endless-recursion", name = name?),
        ),
        "missing_file" => (
            "missing_file",
            message!("python-missing-file", name = name?),
        ),
        "missing_module" => (
            "missing_module",
            message!("python-missing-module", name = name?),
        ),
        "changed_in_loop" => ("changed_in_loop", message!("python-changed-in-loop")),
        _ => return None,
    })
}

fn headline(kind: &str) -> Option<Message> {
    Some(match kind {
        "undefined_name" => message!("python-headline-undefined-name"),
        "import_missing" => message!("python-headline-import-missing"),
        "no_value_yet" => message!("python-headline-no-value-yet"),
        "empty_sequence" => message!("python-headline-empty-sequence"),
        "index_out_of_range" => message!("headline-index-out-of-range"),
        "missing_key" => message!("python-headline-missing-key"),
        "division_by_zero" => message!("python-headline-division-by-zero"),
        "text_as_number" => message!("headline-text-as-number"),
        "number_joined_to_text" => message!("python-headline-number-joined-to-text"),
        "mixed_types" => message!("python-headline-mixed-types"),
        "none_value" => message!("python-headline-none-value"),
        "not_called" => message!("python-headline-not-called"),
        "not_callable" => message!("python-headline-not-callable"),
        "wrong_type" => message!("python-headline-wrong-type"),
        "no_such_attribute" => message!("python-headline-no-such-attribute"),
        "other_arguments" => message!("python-headline-other-arguments"),
        "not_a_number" => message!("python-headline-not-a-number"),
        "not_found_in" => message!("python-headline-not-found-in"),
        "unpacking" => message!("python-headline-unpacking"),
        "endless_recursion" => message!("python-headline-endless-recursion"),
        "missing_file" => message!("python-headline-missing-file"),
        "missing_module" => message!("python-headline-missing-module"),
        "changed_in_loop" => message!("python-headline-changed-in-loop"),
        _ => return None,
    })
}

fn type_in_words(name: &str) -> Message {
    match name {
        "int" => message!("value-whole-number"),
        "float" => message!("value-decimal-number"),
        "bool" => message!("value-bool"),
        "str" => message!("value-text"),
        "list" => message!("value-list"),
        "tuple" => message!("value-tuple"),
        "set" => message!("value-set"),
        "dict" => message!("value-dict"),
        "type" => message!("value-type"),
        "module" => message!("value-module"),
        "NoneType" => message!("value-none"),
        _ => message!("value-of-type", name),
    }
}
