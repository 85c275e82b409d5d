//! Output validators: the default one's flags become comparison rules, and a custom one a checker.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

use super::{
    package::Package,
    programs::{self, Program},
    tree::{Node, Notes},
};
use crate::{
    course::Content,
    import::{exercise::Imported, overrides::Overrides, source::NamedFile},
    text::last_part,
};

pub(super) const GIVES_SCORES: &str =
    "its validator gives scores, and a checker can only accept or reject";

/// The checker's folder in the exercise.
const CHECKER: &str = "checker";
/// One of these in a validator's code shows that it gives scores.
const SIGNS_OF_SCORING: [&str; 3] = ["score.txt", "score_multiplier", "with_score"];
const ABSOLUTE_TOLERANCE: &str = "compare.absolute_tolerance";
const RELATIVE_TOLERANCE: &str = "compare.relative_tolerance";
const TOLERANCES: RangeInclusive<f64> = 0.0..=1e9;

/// What judges a program's output.
#[derive(Clone, Copy)]
pub(super) enum Validator {
    /// The one that Kattis has built in.
    Default,
    /// A program in the package.
    Custom,
}

/// Makes the package's own validator the exercise's checker, if it uses one.
pub(super) fn add_checker(package: &Package, exercise: &mut Imported) -> Result<Validator> {
    let mut validators = validators_in(package)?;
    let is_asked_for = package.metadata.has_word("validation", "custom")?;
    if !is_asked_for && validators.is_empty() {
        return Ok(Validator::Default);
    }
    // In the newer formats, having a validator is enough.
    if !is_asked_for && package.is_legacy() {
        exercise.leave_out("the output validator: problem.yaml does not say `validation: custom`");
        return Ok(Validator::Default);
    }
    ensure!(
        validators.len() <= 1,
        "it has {} output validators, and an exercise has one checker",
        validators.len()
    );
    let Program { name, mut files } = validators
        .pop()
        .context("it asks for a custom validator, but output_validators/ has none")?;
    ensure!(
        !files.iter().any(is_build_or_run_script),
        "its validator {name} has a `build` or `run` script; \
         remove those if the sources build as they are"
    );
    programs::adapt(&mut files).with_context(|| format!("its validator {name} cannot run"))?;
    if package.is_scoring()? && !package.is_legacy() {
        ensure_gives_no_scores(&files)?;
    }
    for file in files {
        exercise.files.push(file.moved_into(CHECKER));
    }
    exercise.settings.set("checker", CHECKER);
    Ok(Validator::Custom)
}

/// The legacy format has a folder of validators, and the newer ones a folder that is the validator.
fn validators_in(package: &Package) -> Result<Vec<Program>> {
    let mut validators = programs::gather(package.filled_under("output_validators")?);
    let name = "output_validator".to_owned();
    let files = package.filled_under(&name)?;
    if !files.is_empty() {
        validators.push(Program { name, files });
    }
    Ok(validators)
}

fn is_build_or_run_script(file: &NamedFile) -> bool {
    matches!(last_part(&file.path), "build" | "run")
}

fn ensure_gives_no_scores(files: &[NamedFile]) -> Result<()> {
    for file in files {
        // A shared header offers scoring whether or not the validator uses it.
        if file.path.ends_with(".h") {
            continue;
        }
        let code = file.content.text()?;
        let gives_scores = SIGNS_OF_SCORING.iter().any(|sign| code.contains(sign));
        ensure!(!gives_scores, GIVES_SCORES);
    }
    Ok(())
}

/// How one case's output is judged.
pub(super) fn settings_for(
    case: &Node,
    package: &Package,
    validator: Validator,
    notes: &mut Notes,
) -> Result<Overrides> {
    let flags = flags_for(case, package)?;
    let mut settings = Overrides::default();
    match validator {
        Validator::Custom if flags.is_empty() => {}
        Validator::Custom => settings.set("checker_arguments", flags),
        Validator::Default => {
            set_comparison(&mut settings, &flags)?;
            let is_exact = settings.get("compare.mode") == Some(&"exact".into());
            if is_exact && let Some(files) = &case.files {
                match_line_ends(&mut settings, &files.answer, notes)?;
            }
        }
    }
    Ok(settings)
}

/// The package's flags for the validator, and then the case's.
fn flags_for(case: &Node, package: &Package) -> Result<Vec<String>> {
    let mut flags = package.metadata.words("validator_flags")?;
    for key in ["output_validator_flags", "output_validator_args"] {
        // The key holds the flags themselves, or a map with a validator's name and `flags`.
        let map = case.inherited.part(key);
        if map.is_empty() {
            flags.extend(case.inherited.words(key)?);
        } else {
            flags.extend(map.words("flags")?);
        }
    }
    Ok(flags)
}

/// Compares as the default validator does with these flags.
fn set_comparison(settings: &mut Overrides, flags: &[String]) -> Result<()> {
    settings.set("compare.mode", "tokens");
    let mut ignores_case = true;
    let mut words = flags.iter().map(String::as_str);
    while let Some(flag) = words.next() {
        match flag {
            "case_sensitive" => ignores_case = false,
            "space_change_sensitive" => settings.set("compare.mode", "exact"),
            "float_absolute_tolerance" => {
                settings.set(ABSOLUTE_TOLERANCE, tolerance(flag, words.next())?);
            }
            "float_relative_tolerance" => {
                settings.set(RELATIVE_TOLERANCE, tolerance(flag, words.next())?);
            }
            "float_tolerance" => {
                let amount = tolerance(flag, words.next())?;
                settings.set(ABSOLUTE_TOLERANCE, amount);
                settings.set(RELATIVE_TOLERANCE, amount);
            }
            _ => bail!("the default validator has no flag `{flag}`; mend or remove it"),
        }
    }
    if ignores_case {
        settings.set("compare.ignore_case", true);
        settings.set("compare.ascii_case_only", true);
    }
    Ok(())
}

fn tolerance(flag: &str, next_word: Option<&str>) -> Result<f64> {
    match next_word.map(str::parse) {
        Some(Ok(amount)) if TOLERANCES.contains(&amount) => Ok(amount),
        _ => bail!("the flag `{flag}` needs a number of 0 or more after it"),
    }
}

/// With `space_change_sensitive`, line ends count too. The judge can only insist on the last one.
fn match_line_ends(settings: &mut Overrides, answer: &Content, notes: &mut Notes) -> Result<()> {
    let answer = answer.bytes()?;
    let ends_its_line = answer.ends_with(b"\n");
    if ends_its_line {
        settings.set("compare.final_newline", true);
    }
    let lacks_last_line_end = !answer.is_empty() && !ends_its_line;
    if answer.contains(&b'\r') || lacks_last_line_end {
        let note = "`space_change_sensitive` for answers with CRLF or no last line end: \
                    both ways pass";
        notes.insert(note.into());
    }
    Ok(())
}
