//! The older Python judge's doctests: statements in N.in, and options in N.out.
//!
//! `examples` reads the file, `grouping` cuts it into cases, and `case` gathers each of those.
//! This happens once for the doctest as it is written, and once for each translation.

mod answer;
mod case;
mod examples;
mod grouping;
mod processors;

use std::ops::Range;

use answer::Channels;
use anyhow::{Result, ensure};
use case::{Gathered, Needs, Preamble};
use examples::Example;
use grouping::Cut;
use processors::DEFAULT_DECIMALS;

use super::{
    draft::Draft,
    python_code,
    python_options::FootOptions,
    script::Script,
    translation::{self, Translation},
};
use crate::import::{
    exercise::{Case, in_memory},
    source::NamedFile,
};

/// The code by which a `<LANGUAGE>` tag names the language that the doctest is written in.
const UNTRANSLATED: &str = "notdetected";
/// The code that selects every language, and stops translation.
const VERBATIM: &str = "!";

/// The doctest as it is for programs in one language.
struct Edition<'a> {
    translation: Option<&'a Translation>,
    examples: Vec<Example>,
    /// The examples of each case.
    cases: Vec<Range<usize>>,
    preamble: Preamble,
}

/// Reads the doctest `name`, with the options in `foot`.
pub(super) fn read(draft: &mut Draft, name: &str, text: &str, foot: &str) -> Result<()> {
    let options = FootOptions::parse(foot);
    let channels = options.get("used output channel").unwrap_or_default();
    let usual = Channels::named(channels.split([' ', ','])).unwrap_or(Channels::Returned);
    let mut translations = translation::parse(foot)?;
    translations.retain(Translation::can_be_detected);
    let mut editions = editions(draft, &examples::parse(text)?, &options, &translations);
    let count = align(&mut editions);
    ensure!(
        count > 0,
        "it has no tests, or none in one of its languages"
    );
    for place in 0..count {
        let mut versions = Vec::new();
        for edition in &mut editions {
            let examples = &edition.examples[edition.cases[place].clone()];
            versions.push(Gathered::of(examples, usual, &mut edition.preamble, draft));
        }
        let case_name = format!("{name}/{}", place + 1);
        match to_case(draft, case_name, &editions, versions) {
            Ok(mut case) => {
                options.set_time_limit(&mut case.settings);
                draft.exercise.cases.push(case);
            }
            Err(reason) => draft.drop_tests(editions[0].cases[place].len(), reason),
        }
    }
    Ok(())
}

/// The untranslated one comes first.
fn editions<'a>(
    draft: &Draft,
    examples: &[Example],
    options: &FootOptions,
    translations: &'a [Translation],
) -> Vec<Edition<'a>> {
    let cut = if options.says("independent examples", "false") {
        Cut::AtNewContext
    } else {
        Cut::EveryExample
    };
    let workdir = draft.source.under(&draft.workdir());
    let mut editions = Vec::new();
    for translation in [None].into_iter().chain(translations.iter().map(Some)) {
        let examples = selected(examples, translation);
        let cases = grouping::cases(&examples, cut, &workdir);
        editions.push(Edition {
            translation,
            cases: without_idle(cases, &examples),
            examples,
            preamble: Preamble::default(),
        });
    }
    editions
}

/// The examples that run for a language, translated.
fn selected(examples: &[Example], translation: Option<&Translation>) -> Vec<Example> {
    let language = translation.map_or(UNTRANSLATED, |translation| &translation.code);
    let mut chosen = Vec::new();
    for example in examples {
        let tag = example.tags_named("LANGUAGE").next();
        let codes = tag
            .and_then(|tag| tag.attribute("code"))
            .unwrap_or_default();
        let mut example = example.clone();
        if example.has_flag("NOEXEC") || !is_selected(language, &codes) {
            // It may still start a context, or define something.
            example.statement.clear();
            example.answer.clear();
        } else if let Some(translation) = translation
            && codes != VERBATIM
        {
            example.statement = translation.apply_to_code(&example.statement);
            example.answer = translation.apply_to_answer(&example.answer);
            for tag in &mut example.tags {
                tag.translate(translation);
            }
        }
        chosen.push(example);
    }
    chosen
}

/// `codes` lists languages, or after `!` those that it is not for.
fn is_selected(language: &str, codes: &str) -> bool {
    let listed = codes.trim_start_matches('!');
    let is_listed = listed.split_whitespace().any(|code| code == language);
    listed.trim().is_empty() || is_listed != codes.starts_with('!')
}

/// A case that tests nothing would be a free point, so its examples go to the next one.
fn without_idle(cases: Vec<Range<usize>>, examples: &[Example]) -> Vec<Range<usize>> {
    let is_test = |example: &Example| {
        !example.statement.is_empty() && !python_code::is_import(&example.statement)
    };
    let mut kept = Vec::new();
    let mut start = 0;
    for case in cases {
        if examples[case.clone()].iter().any(is_test) {
            kept.push(start..case.end);
            start = case.end;
        }
    }
    kept
}

/// Gives all editions the same number of cases, by joining the last ones. Returns that number.
fn align(editions: &mut [Edition]) -> usize {
    let counts = editions.iter().map(|edition| edition.cases.len());
    let count = counts.min().unwrap_or_default();
    for edition in editions {
        edition.cases.truncate(count);
        if let Some(last) = edition.cases.last_mut() {
            last.end = edition.examples.len();
        }
    }
    count
}

/// `versions` has the case in each of the `editions`.
fn to_case(
    draft: &mut Draft,
    name: String,
    editions: &[Edition],
    versions: Vec<Result<Gathered>>,
) -> Result<Case> {
    let versions = versions.into_iter().collect::<Result<Vec<_>>>()?;
    let script = Script::of(&versions[0].calls)?;
    let mut case = Case::of_calls(name, &script.input, &script.expected);
    let mut needs = Needs::default();
    for (edition, version) in editions.iter().zip(&versions) {
        needs.add(&version.needs)?;
        let Some(translation) = edition.translation else {
            continue;
        };
        let translated = Script::of(&version.calls)?;
        if translated != script {
            case.add_translation(&translation.code, &translated.input, &translated.expected);
        }
        draft.add_signs(&translation.code, &translation.signs);
    }
    provide(draft, &mut case, &needs)?;
    Ok(case)
}

fn provide(draft: &mut Draft, case: &mut Case, needs: &Needs) -> Result<()> {
    let decimals = needs.decimals.unwrap_or(DEFAULT_DECIMALS);
    let tolerance: f64 = format!("1e-{decimals}").parse()?;
    case.settings.set("compare.mode", "exact");
    case.settings.set("returns.exact_types", true);
    case.settings.set("returns.absolute_tolerance", tolerance);
    if needs.is_hidden {
        case.settings.set("hidden", true);
    }
    let as_file = |(name, text): (&String, &String)| NamedFile::new(name, in_memory(text));
    draft.give_files(&case.name, needs.given.iter().map(as_file).collect());
    Ok(())
}
