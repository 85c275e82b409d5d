//! `exercise.toml` as it is written, and how each one changes the settings from the folders above it.

use std::{ops::Range, path::Path, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use super::{Checker, Content, Prompts, Settings, listing::Listing};
use crate::{
    compare::{Mode, Rules},
    messages::Lang,
    solvers::Solver,
    text::{
        natural_order, nearest,
        toml_file::TomlFile,
        units::{Seconds, Size},
    },
    verdict::Filing,
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SettingsFile {
    pub(super) title: Option<Spanned<Title>>,
    pub(super) aliases: Option<Spanned<Vec<String>>>,
    pub(super) solver: Option<Spanned<SolverName>>,
    pub(super) points: Option<Spanned<Amount>>,
    pub(super) input: Option<Spanned<String>>,
    pub(super) generator: Option<Spanned<String>>,
    pub(super) filing: Option<Spanned<Filing>>,
    weight: Option<Amount>,
    scoring: Option<Scoring>,
    hidden: Option<bool>,
    prompts: Option<Prompts>,
    data: Option<Vec<Spanned<String>>>,
    random_seed: Option<i64>,
    also_accept: Option<Vec<String>>,
    checker: Option<Spanned<String>>,
    checker_arguments: Option<Vec<String>>,
    #[serde(default)]
    limits: LimitsTable,
    #[serde(default)]
    compare: CompareTable,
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
    Translated(std::collections::BTreeMap<Lang, String>),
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

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(super) struct Amount(pub(super) f64);

impl TryFrom<toml::Value> for Amount {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let number = value
            .as_float()
            .or(value.as_integer().map(|whole| whole as f64));
        let valid = number.filter(|number| (0.0..=1e9).contains(number));
        valid.map(Self).ok_or_else(|| {
            format!("{value} is not allowed here; write a number of 0 or more, without quotes")
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct SolverName(pub(super) Solver);

impl TryFrom<String> for SolverName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names = Solver::ALL.map(Solver::name);
        Solver::ALL.into_iter().find(|solver| solver.name() == name).map(Self).ok_or_else(|| {
            match nearest(&name, names) {
                Some(near) => format!("unknown solver `{name}`; did you mean `{near}`?"),
                None => format!(
                    "unknown solver `{name}`; use {}, or remove this line to use an accepted solution",
                    names.join(", ")
                ),
            }
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scoring {
    PerCase,
    AllOrNothing,
}

/// Where an `exercise.toml` lies.
pub(super) struct Place<'a> {
    pub(super) file: TomlFile<'a>,
    /// From `cases/`.
    pub(super) folder: &'a str,
    pub(super) on_disk: &'a Path,
}

impl SettingsFile {
    pub(super) fn home_of(key: &str) -> Option<&'static str> {
        match key {
            "time" | "memory" | "output" | "checker_time" => Some("under a [limits] line"),
            "as_number" | "round_to" | "final_newline" | "any_order" | "ascii_case_only"
            | "absolute_tolerance" | "relative_tolerance" | "mode" | "ignore_case"
            | "float_tolerance" => Some("under a [compare] line"),
            "random_seed" | "also_accept" | "checker" | "checker_arguments" | "filing"
            | "title" | "aliases" | "solver" | "points" | "input" | "generator" | "weight"
            | "scoring" | "hidden" | "prompts" | "data" => Some("above the first [table] line"),
            _ => None,
        }
    }

    pub(super) fn apply(
        &self,
        above: &Settings,
        place: &Place,
        faults: &mut Vec<String>,
    ) -> Settings {
        let data = self.data.as_ref().map(|paths| {
            paths
                .iter()
                .flat_map(|path| place.files(path, faults))
                .collect()
        });
        let table = &self.compare;
        let [absolute, relative] =
            [table.absolute_tolerance, table.relative_tolerance].map(|it| Some(it?.0));
        if let (Some(either), Some(_)) = (&table.float_tolerance, absolute.or(relative)) {
            let title =
                "`float_tolerance` does not go with `absolute_tolerance` or `relative_tolerance`";
            faults.push(place.file.fault(either.span(), title, "keep one kind"));
        }
        // A tolerance of one kind replaces the other kind from above.
        let keeps_words = table.float_tolerance.is_none();
        let either_above = above
            .compare
            .float_tolerance
            .filter(|_| absolute.or(relative).is_none());
        Settings {
            weight: self.weight.map_or(above.weight, |weight| weight.0),
            all_or_nothing: match self.scoring {
                None => above.all_or_nothing.clone(),
                Some(Scoring::PerCase) => None,
                Some(Scoring::AllOrNothing) => above
                    .all_or_nothing
                    .clone()
                    .or(Some(place.folder.to_owned())),
            },
            hidden: self.hidden.unwrap_or(above.hidden),
            prompts: self.prompts.unwrap_or(above.prompts),
            time: self.limits.time.unwrap_or(above.time),
            memory: self.limits.memory.unwrap_or(above.memory),
            output: self.limits.output.unwrap_or(above.output),
            compare: Rules {
                mode: self.compare.mode.unwrap_or(above.compare.mode),
                ignore_case: self
                    .compare
                    .ignore_case
                    .unwrap_or(above.compare.ignore_case),
                ascii_case_only: table
                    .ascii_case_only
                    .unwrap_or(above.compare.ascii_case_only),
                final_newline: table.final_newline.unwrap_or(above.compare.final_newline),
                any_order: table.any_order.unwrap_or(above.compare.any_order),
                float_tolerance: table
                    .float_tolerance
                    .as_ref()
                    .map(|amount| amount.get_ref().0)
                    .or(either_above),
                absolute_tolerance: absolute
                    .or(above.compare.absolute_tolerance.filter(|_| keeps_words)),
                relative_tolerance: relative
                    .or(above.compare.relative_tolerance.filter(|_| keeps_words)),
                as_number: table
                    .as_number
                    .unwrap_or(above.compare.as_number || table.round_to.is_some()),
                round_to: table.round_to.or(above.compare.round_to),
            },
            random_seed: self.random_seed.or(above.random_seed),
            also_accept: self
                .also_accept
                .as_ref()
                .unwrap_or(&above.also_accept)
                .clone(),
            data: data.unwrap_or_else(|| above.data.clone()),
            checker: self.checker.as_ref().map_or_else(
                || above.checker.clone(),
                |named| place.checker(named, faults),
            ),
            checker_arguments: self
                .checker_arguments
                .as_ref()
                .unwrap_or(&above.checker_arguments)
                .clone(),
            checker_time: self.limits.checker_time.unwrap_or(above.checker_time),
        }
    }

    /// The keys that describe a whole exercise, and so mean nothing in an override.
    pub(super) fn exercise_keys(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        let spans = [
            ("title", self.title.as_ref().map(Spanned::span)),
            ("aliases", self.aliases.as_ref().map(Spanned::span)),
            ("solver", self.solver.as_ref().map(Spanned::span)),
            ("input", self.input.as_ref().map(Spanned::span)),
            ("generator", self.generator.as_ref().map(Spanned::span)),
            ("filing", self.filing.as_ref().map(Spanned::span)),
            ("points", self.points.as_ref().map(Spanned::span)),
        ];
        spans
            .into_iter()
            .filter_map(|(key, span)| Some((key, span?)))
    }
}

impl Place<'_> {
    /// An empty name turns off the checker from above.
    fn checker(&self, named: &Spanned<String>, faults: &mut Vec<String>) -> Option<Arc<Checker>> {
        let path = format!("cases/{}/{}", self.folder, named.get_ref());
        (!named.get_ref().is_empty()).then(|| {
            Arc::new(Checker {
                path,
                files: self.files(named, faults),
            })
        })
    }

    /// The file that a setting names, or the files in the folder that it names.
    pub(super) fn files(
        &self,
        named: &Spanned<String>,
        faults: &mut Vec<String>,
    ) -> Vec<(String, Content)> {
        let path = self.on_disk.join(named.get_ref());
        if let (true, Some(name)) = (path.is_file(), path.file_name()) {
            return vec![(name.to_string_lossy().into_owned(), Content::File(path))];
        }
        let mut listing = Listing::of_folder(&path);
        if listing.files.is_empty() {
            let title = format!("there is no file at {}", path.display());
            faults.push(self.file.fault(
                named.span(),
                &title,
                "give its path from this exercise.toml",
            ));
        }
        faults.append(&mut listing.faults);
        listing.files.sort_by(|a, b| natural_order(&a.0, &b.0));
        listing.files
    }
}
