//! Output validators: the default one's flags become comparison rules, and a custom one becomes a checker.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::{Package, cases::Keys, programs, yaml::Yaml};
use crate::{
    course::Content,
    import::{Imported, join},
};

const CHECKER: &str = "checker";

/// Returns whether the package has a validator of its own.
pub(super) fn add_checker(package: &Package, exercise: &mut Imported) -> Result<bool> {
    let mut validators = programs::gather(package.filled("output_validators")?);
    match package.filled("output_validator")? {
        files if files.is_empty() => {}
        files => validators.push(("output_validator".into(), files)),
    }
    let is_asked_for = package.metadata.has_word("validation", "custom")?;
    if !is_asked_for && (package.is_legacy() || validators.is_empty()) {
        let unused = "the output validator: problem.yaml does not say `validation: custom`";
        exercise
            .left_out
            .extend(validators.first().map(|_| unused.to_owned()));
        return Ok(false);
    }
    ensure!(
        validators.len() < 2,
        "it has {} output validators, and an exercise has one checker",
        validators.len()
    );
    let (name, mut files) = validators
        .pop()
        .context("it asks for a custom validator, but output_validators/ has none")?;
    if files
        .iter()
        .any(|(path, _)| matches!(path.rsplit('/').next(), Some("build" | "run")))
    {
        bail!(
            "its validator {name} has a `build` or `run` script; remove those if the sources build as they are"
        );
    }
    programs::adapt(&mut files).with_context(|| format!("its validator {name} cannot run"))?;
    for (path, content) in files {
        // A shared header offers scoring whether or not the validator uses it.
        if package.is_scoring()? && !package.is_legacy() && !path.ends_with(".h") {
            let code = content.text()?;
            let scores = ["score.txt", "score_multiplier", "with_score"]
                .iter()
                .any(|sign| code.contains(sign));
            ensure!(
                !scores,
                "its validator gives scores, and a checker can only accept or reject"
            );
        }
        exercise.files.push((join(CHECKER, &path), content));
    }
    exercise.settings.set("checker", CHECKER);
    Ok(true)
}

/// How one case's output is judged.
pub(super) fn keys(
    package: &Package,
    case: &Yaml,
    has_checker: bool,
    answer: Option<&Content>,
    notes: &mut BTreeSet<String>,
) -> Result<Keys> {
    let mut flags = package
        .metadata
        .words("validator_flags")?
        .unwrap_or_default();
    for key in ["output_validator_flags", "output_validator_args"] {
        let named = case.part(key);
        flags.extend(
            if named.names().next().is_some() {
                named.words("flags")
            } else {
                case.words(key)
            }?
            .unwrap_or_default(),
        );
    }
    if has_checker {
        return Ok((!flags.is_empty())
            .then(|| ("checker_arguments", flags.into()))
            .into_iter()
            .collect());
    }
    let mut keys = default_validator(&flags)?;
    if let Some(answer) = answer.filter(|_| keys["compare.mode"].as_str() == Some("exact")) {
        let answer = answer.bytes()?;
        if answer.ends_with(b"\n") {
            keys.insert("compare.final_newline", true.into());
        }
        if answer.contains(&b'\r') || answer.last().is_some_and(|&last| last != b'\n') {
            notes.insert("`space_change_sensitive` for answers with CRLF or no last line end: both ways pass".into());
        }
    }
    Ok(keys)
}

fn default_validator(flags: &[String]) -> Result<Keys> {
    let mut keys = Keys::from([("compare.mode", "tokens".into())]);
    if !flags.iter().any(|flag| flag == "case_sensitive") {
        keys.extend([
            ("compare.ignore_case", true.into()),
            ("compare.ascii_case_only", true.into()),
        ]);
    }
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let tolerances: &[_] = match flag.as_str() {
            "case_sensitive" => continue,
            "space_change_sensitive" => {
                keys.insert("compare.mode", "exact".into());
                continue;
            }
            "float_absolute_tolerance" => &["compare.absolute_tolerance"],
            "float_relative_tolerance" => &["compare.relative_tolerance"],
            "float_tolerance" => &["compare.absolute_tolerance", "compare.relative_tolerance"],
            _ => bail!("the default validator has no flag `{flag}`; mend or remove it"),
        };
        let amount = flags
            .next()
            .and_then(|word| word.parse().ok())
            .filter(|amount| (0.0..=1e9).contains(amount));
        let amount: f64 = amount
            .with_context(|| format!("the flag `{flag}` needs a number of 0 or more after it"))?;
        keys.extend(tolerances.iter().map(|&key| (key, amount.into())));
    }
    Ok(keys)
}
