//! `exercise.toml` as it is written, and how it changes the settings from the folders above it.

use std::{collections::BTreeMap, ops::Range, path::Path, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use super::{
    Exercise, LanguageSigns, Prompts, Settings, Test, code_table::CodeTable,
    mistakes::MistakesTable, place::Place,
};
use crate::{
    compare::{Mode, ReturnRules, Rules},
    messages::Lang,
    solvers::Solver,
    text::{
        nearest,
        units::{Seconds, Size},
    },
    verdict::Filing,
};

const DEFAULT_POINTS: f64 = 10.0;
const LARGEST_AMOUNT: f64 = 1e9;

/// The keys up to `filing` describe a whole exercise; the rest can be overridden further down.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SettingsFile {
    title: Option<Spanned<Title>>,
    aliases: Option<Spanned<Vec<String>>>,
    solver: Option<Spanned<SolverName>>,
    points: Option<Spanned<Amount>>,
    input: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    driver: Option<Spanned<Vec<Spanned<String>>>>,
    zero_for_one_answer: Option<Spanned<bool>>,
    similar: Option<Spanned<bool>>,
    #[serde(default)]
    code: CodeTable,
    #[serde(default)]
    mistakes: MistakesTable,
    filing: Option<Spanned<Filing>>,
    test: Option<Spanned<Test>>,
    arguments: Option<Spanned<Vec<String>>>,
    exit_status: Option<Spanned<u8>>,
    output_files: Option<Vec<Spanned<String>>>,
    exact_input: Option<bool>,
    memory_checks: Option<bool>,
    weight: Option<Amount>,
    scoring: Option<Scoring>,
    hidden: Option<bool>,
    prompts: Option<Prompts>,
    data: Option<Vec<Spanned<String>>>,
    random_seed: Option<i64>,
    also_accept: Option<Spanned<Vec<String>>>,
    checker: Option<Spanned<String>>,
    checker_arguments: Option<Vec<String>>,
    #[serde(default)]
    limits: LimitsTable,
    #[serde(default)]
    compare: CompareTable,
    returns: Option<ReturnsTable>,
    translations: Option<BTreeMap<Spanned<String>, LanguageSigns>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [returns] table")]
struct ReturnsTable {
    exact_types: Option<bool>,
    tuple_for_list: Option<bool>,
    absolute_tolerance: Option<Amount>,
    relative_tolerance: Option<Amount>,
}

impl ReturnsTable {
    fn apply(&self, rules: &mut ReturnRules) {
        replace(&mut rules.exact_types, self.exact_types);
        replace(&mut rules.tuple_for_list, self.tuple_for_list);
        rules.absolute_tolerance = self
            .absolute_tolerance
            .map(Amount::get)
            .or(rules.absolute_tolerance);
        rules.relative_tolerance = self
            .relative_tolerance
            .map(Amount::get)
            .or(rules.relative_tolerance);
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [limits] table")]
struct LimitsTable {
    time: Option<Seconds>,
    memory: Option<Size>,
    output: Option<Size>,
    checker_time: Option<Seconds>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [compare] table")]
struct CompareTable {
    mode: Option<Mode>,
    ignore_case: Option<bool>,
    ascii_case_only: Option<bool>,
    any_order: Option<bool>,
    ignore_blank_lines: Option<bool>,
    final_newline: Option<bool>,
    float_tolerance: Option<Spanned<Amount>>,
    absolute_tolerance: Option<Amount>,
    relative_tolerance: Option<Amount>,
    as_number: Option<bool>,
    round_to: Option<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "this is not a title; write \"Text\", or { en = \"...\", nl = \"...\" }"
)]
pub(crate) enum Title {
    Plain(String),
    Translated(BTreeMap<Lang, String>),
}

impl Title {
    /// In `lang`, else in the first of the judge's languages that it has.
    pub(super) fn get(&self, lang: Lang) -> Option<&str> {
        match self {
            Self::Plain(text) => Some(text),
            Self::Translated(titles) => {
                let mut preferred = std::iter::once(lang).chain(Lang::all());
                preferred
                    .find_map(|lang| titles.get(&lang))
                    .map(String::as_str)
            }
        }
    }
}

/// A number of 0 or more, whole or not.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Amount(f64);

impl TryFrom<toml::Value> for Amount {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let whole = value.as_integer().map(|whole| whole as f64);
        match whole.or(value.as_float()) {
            Some(number @ 0.0..=LARGEST_AMOUNT) => Ok(Self(number)),
            _ => Err(format!(
                "{value} is not allowed here; write a number of 0 or more, without quotes"
            )),
        }
    }
}

impl Amount {
    fn get(self) -> f64 {
        self.0
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct SolverName(Solver);

impl TryFrom<String> for SolverName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        for solver in Solver::ALL {
            if solver.name() == name {
                return Ok(Self(solver));
            }
        }
        let names = Solver::ALL.map(Solver::name);
        let mend = match nearest(&name, names) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!(
                "use {}, or remove this line to use an accepted solution",
                names.join(", ")
            ),
        };
        Err(format!("unknown solver `{name}`; {mend}"))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scoring {
    PerCase,
    AllOrNothing,
}

impl SettingsFile {
    /// A faulty file counts as an empty one.
    pub(super) fn read(place: &mut Place) -> Self {
        match place.file.parse_with_homes(Self::home_of) {
            Ok(file) => file,
            Err(faults) => {
                place.faults.extend(faults);
                Self::default()
            }
        }
    }

    /// Where a key belongs.
    fn home_of(key: &str) -> Option<&'static str> {
        match key {
            "require" | "forbid" | "penalty" => Some("under a [code] line"),
            "driver" | "similar" | "zero_for_one_answer" => Some("above the first [table] line"),
            "time" | "memory" | "output" | "checker_time" => Some("under a [limits] line"),
            "as_number" | "round_to" | "final_newline" | "any_order" | "ascii_case_only"
            | "absolute_tolerance" | "relative_tolerance" | "mode" | "ignore_case"
            | "ignore_blank_lines" | "float_tolerance" => Some("under a [compare] line"),
            "random_seed" | "also_accept" | "checker" | "checker_arguments" | "filing"
            | "title" | "aliases" | "solver" | "points" | "input" | "generator" | "weight"
            | "scoring" | "hidden" | "prompts" | "data" => Some("above the first [table] line"),
            "exact_types" | "tuple_for_list" => Some("under a [returns] line"),
            "test" | "arguments" | "exit_status" | "output_files" | "exact_input"
            | "memory_checks" => Some("above the first [table] line"),
            _ => None,
        }
    }

    /// The settings from `above`, with what this file changes.
    pub(super) fn apply(&self, above: &Settings, place: &mut Place) -> Settings {
        let mut settings = above.clone();
        replace(&mut settings.weight, self.weight.map(Amount::get));
        replace(&mut settings.hidden, self.hidden);
        replace(&mut settings.memory_checks, self.memory_checks);
        replace(&mut settings.prompts, self.prompts);
        replace(&mut settings.time, self.limits.time);
        replace(&mut settings.memory, self.limits.memory);
        replace(&mut settings.output, self.limits.output);
        replace(&mut settings.checker_time, self.limits.checker_time);
        replace(
            &mut settings.also_accept,
            unspanned(self.also_accept.clone()),
        );
        replace(
            &mut settings.checker_arguments,
            self.checker_arguments.clone(),
        );
        settings.random_seed = self.random_seed.or(above.random_seed);
        match self.scoring {
            Some(Scoring::PerCase) => settings.all_or_nothing = None,
            // A group inside another scores with the outer one.
            Some(Scoring::AllOrNothing) if above.all_or_nothing.is_none() => {
                settings.all_or_nothing = Some(place.folder.to_owned());
            }
            _ => {}
        }
        if let Some(paths) = &self.data {
            settings.data = paths.iter().flat_map(|path| place.files(path)).collect();
        }
        self.compare.apply(&mut settings.compare, place);
        if let Some(returns) = &self.returns {
            returns.apply(settings.compare.returns.get_or_insert_default());
        }
        if let Some(translations) = &self.translations {
            settings.translations = Arc::new(place.translations(translations));
        }
        if let Some(named) = &self.checker {
            settings.checker = place.checker(named);
        }
        self.apply_invocation(&mut settings, place);
        settings
    }

    fn apply_invocation(&self, settings: &mut Settings, place: &mut Place) {
        replace(&mut settings.test, unspanned(self.test.clone()));
        replace(&mut settings.exact_input, self.exact_input);
        if let Some(arguments) = &self.arguments {
            settings.arguments = place.arguments(arguments);
        }
        if let Some(status) = &self.exit_status {
            settings.exit_status = Some((*status.get_ref()).into());
        }
        if let Some(names) = &self.output_files {
            settings.output_files = place.output_files(names);
        }
        if settings.test == Test::Calls {
            self.refuse_what_calls_lack(settings, place);
        }
    }

    fn refuse_what_calls_lack(&self, settings: &Settings, place: &mut Place) {
        if let Some(driver) = &self.driver {
            let mend = "a driver makes the calls itself; keep one of the two";
            place.note_fault(driver.span(), "`driver` does not go with calls", mend);
        }
        let of_test = self.test.as_ref().map(Spanned::span);
        let mut refuse = |own: Option<Range<usize>>, key: &str, mend: &str| {
            if let Some(span) = own.or(of_test.clone()) {
                place.note_fault(span, &format!("`{key}` does not go with calls"), mend);
            }
        };
        if settings.exit_status.is_some_and(|status| status != 0) {
            let span = self.exit_status.as_ref().map(Spanned::span);
            refuse(
                span,
                "exit_status",
                "write `raises SystemExit` in expected.txt",
            );
        }
        if !settings.also_accept.is_empty() && settings.checker.is_none() {
            let span = self.also_accept.as_ref().map(Spanned::span);
            refuse(
                span,
                "also_accept",
                "test for several answers in the call, as in `f(1) in (2, 3)`",
            );
        }
        if let Some(solver) = &self.solver {
            refuse(Some(solver.span()), "solver", "remove this line");
        }
    }

    /// The exercise that this file makes, as yet without cases.
    pub(super) fn into_exercise(self, settings: Arc<Settings>, place: &mut Place) -> Exercise {
        Exercise {
            id: place.folder.to_owned(),
            description: self
                .input
                .and_then(|text| place.description(&text, settings.test)),
            generator: self.generator.map(|path| place.files(&path)),
            title: unspanned(self.title),
            aliases: unspanned(self.aliases).unwrap_or_default(),
            solver: unspanned(self.solver).map(|SolverName(solver)| solver),
            zero_for_one_answer: unspanned(self.zero_for_one_answer).unwrap_or_default(),
            points_out_similar: unspanned(self.similar).unwrap_or(true),
            driver: place.driver(&unspanned(self.driver).unwrap_or_default()),
            code: self.code.into_rules(place),
            mistakes: self.mistakes.into_mistakes(place),
            filing: unspanned(self.filing).unwrap_or_default(),
            points: unspanned(self.points).map_or(DEFAULT_POINTS, Amount::get),
            settings,
            cases: Vec::new(),
        }
    }

    /// Notes the keys that mean nothing in an override. `home` is the exercise's own file.
    pub(super) fn refuse_exercise_keys(&self, exercise: &str, home: &Path, place: &mut Place) {
        let spans = [
            ("title", self.title.as_ref().map(Spanned::span)),
            ("aliases", self.aliases.as_ref().map(Spanned::span)),
            ("solver", self.solver.as_ref().map(Spanned::span)),
            ("input", self.input.as_ref().map(Spanned::span)),
            ("generator", self.generator.as_ref().map(Spanned::span)),
            (
                "zero_for_one_answer",
                self.zero_for_one_answer.as_ref().map(Spanned::span),
            ),
            ("similar", self.similar.as_ref().map(Spanned::span)),
            ("driver", self.driver.as_ref().map(Spanned::span)),
            ("[code]", self.code.span()),
            ("[mistakes]", self.mistakes.span()),
            ("filing", self.filing.as_ref().map(Spanned::span)),
            ("points", self.points.as_ref().map(Spanned::span)),
        ];
        for (key, span) in spans {
            let Some(span) = span else { continue };
            let title = format!(
                "`{key}` belongs to a whole exercise, and this folder is a part of `{exercise}`"
            );
            let mend = match key {
                "points" => "use `weight` here".to_owned(),
                _ => format!("move it to {}", home.display()),
            };
            place.note_fault(span, &title, &mend);
        }
    }
}

impl CompareTable {
    fn apply(&self, rules: &mut Rules, place: &mut Place) {
        replace(&mut rules.mode, self.mode);
        replace(&mut rules.ignore_case, self.ignore_case);
        replace(&mut rules.ascii_case_only, self.ascii_case_only);
        replace(&mut rules.final_newline, self.final_newline);
        replace(&mut rules.any_order, self.any_order);
        replace(&mut rules.ignore_blank_lines, self.ignore_blank_lines);
        if self.round_to.is_some() {
            rules.round_to = self.round_to;
            rules.as_number = true;
        }
        replace(&mut rules.as_number, self.as_number);
        self.apply_tolerances(rules, place);
    }

    /// A tolerance of one kind replaces the other kind from above.
    fn apply_tolerances(&self, rules: &mut Rules, place: &mut Place) {
        let absolute = self.absolute_tolerance.map(Amount::get);
        let relative = self.relative_tolerance.map(Amount::get);
        let sets_word_tolerance = absolute.is_some() || relative.is_some();
        if let Some(tolerance) = &self.float_tolerance {
            if sets_word_tolerance {
                let title = "`float_tolerance` does not go with \
                    `absolute_tolerance` or `relative_tolerance`";
                place.note_fault(tolerance.span(), title, "keep one kind");
            }
            rules.float_tolerance = Some(tolerance.get_ref().get());
            rules.absolute_tolerance = None;
            rules.relative_tolerance = None;
        } else if sets_word_tolerance {
            rules.float_tolerance = None;
            rules.absolute_tolerance = absolute.or(rules.absolute_tolerance);
            rules.relative_tolerance = relative.or(rules.relative_tolerance);
        }
    }
}

/// Leaves the setting as it is when the file does not give it.
fn replace<T>(setting: &mut T, given: Option<T>) {
    if let Some(value) = given {
        *setting = value;
    }
}

fn unspanned<T>(given: Option<Spanned<T>>) -> Option<T> {
    given.map(Spanned::into_inner)
}
