//! `exercise.toml`, and the settings that result from those files on the way down to a case.

use std::{ops::Range, path::Path, time::Duration};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Content, listing::Listing};
use crate::{
    compare::{Mode, Rules},
    solvers::Solver,
    text::{
        Lang, natural_order, nearest,
        toml_file::TomlFile,
        units::{Seconds, Size},
    },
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
    weight: Option<Amount>,
    scoring: Option<Scoring>,
    hidden: Option<bool>,
    prompts: Option<Prompts>,
    data: Option<Vec<Spanned<String>>>,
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
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [compare] table")]
struct CompareTable {
    mode: Option<Mode>,
    ignore_case: Option<bool>,
    float_tolerance: Option<Amount>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "this is not a title; write \"Text\", or { en = \"...\", nl = \"...\" }"
)]
pub(crate) enum Title {
    Plain(String),
    Translated { en: Option<String>, nl: Option<String> },
}

impl Title {
    pub(super) fn get(&self, lang: Lang) -> Option<&str> {
        match self {
            Self::Plain(text) => Some(text),
            Self::Translated { en, nl } => lang.pick(en, nl).as_deref().or(en.as_deref()).or(nl.as_deref()),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(super) struct Amount(pub(super) f64);

impl TryFrom<toml::Value> for Amount {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        let valid = number.filter(|number| (0.0..=1e9).contains(number));
        valid
            .map(Self)
            .ok_or_else(|| format!("{value} is not allowed here; write a number of 0 or more, without quotes"))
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

/// What becomes of the text in Python's `input("...")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prompts {
    Ignore,
    Keep,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Settings {
    pub(crate) weight: f64,
    /// The folder whose cases score only together.
    pub(crate) all_or_nothing: Option<String>,
    pub(crate) hidden: bool,
    pub(crate) prompts: Prompts,
    pub(crate) time: Seconds,
    pub(crate) memory: Size,
    pub(crate) output: Size,
    pub(crate) compare: Rules,
    /// Files that the program finds in its working folder.
    #[serde(skip)]
    pub(crate) data: Vec<(String, Content)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            weight: 1.0,
            all_or_nothing: None,
            hidden: false,
            prompts: Prompts::Ignore,
            time: Seconds(Duration::from_secs(2)),
            memory: Size(256 << 20),
            output: Size(8 << 20),
            compare: Rules::default(),
            data: Vec::new(),
        }
    }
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
            "time" | "memory" | "output" => Some("under a [limits] line"),
            "mode" | "ignore_case" | "float_tolerance" => Some("under a [compare] line"),
            "title" | "aliases" | "solver" | "points" | "input" | "generator" | "weight" | "scoring" | "hidden"
            | "prompts" | "data" => Some("above the first [table] line"),
            _ => None,
        }
    }

    pub(super) fn apply(&self, above: &Settings, place: &Place, faults: &mut Vec<String>) -> Settings {
        let data = self.data.as_ref().map(|paths| paths.iter().flat_map(|path| place.files(path, faults)).collect());
        Settings {
            weight: self.weight.map_or(above.weight, |weight| weight.0),
            all_or_nothing: match self.scoring {
                None => above.all_or_nothing.clone(),
                Some(Scoring::PerCase) => None,
                Some(Scoring::AllOrNothing) => above.all_or_nothing.clone().or(Some(place.folder.to_owned())),
            },
            hidden: self.hidden.unwrap_or(above.hidden),
            prompts: self.prompts.unwrap_or(above.prompts),
            time: self.limits.time.unwrap_or(above.time),
            memory: self.limits.memory.unwrap_or(above.memory),
            output: self.limits.output.unwrap_or(above.output),
            compare: Rules {
                mode: self.compare.mode.unwrap_or(above.compare.mode),
                ignore_case: self.compare.ignore_case.unwrap_or(above.compare.ignore_case),
                float_tolerance: self.compare.float_tolerance.map(|amount| amount.0).or(above.compare.float_tolerance),
            },
            data: data.unwrap_or_else(|| above.data.clone()),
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
            ("points", self.points.as_ref().map(Spanned::span)),
        ];
        spans.into_iter().filter_map(|(key, span)| Some((key, span?)))
    }
}

impl Place<'_> {
    /// The file that a setting names, or the files in the folder that it names.
    pub(super) fn files(&self, named: &Spanned<String>, faults: &mut Vec<String>) -> Vec<(String, Content)> {
        let path = self.on_disk.join(named.get_ref());
        if let (true, Some(name)) = (path.is_file(), path.file_name()) {
            return vec![(name.to_string_lossy().into_owned(), Content::File(path))];
        }
        let mut listing = Listing::of_folder(&path);
        if listing.files.is_empty() {
            let title = format!("there is no file at {}", path.display());
            faults.push(self.file.fault(named.span(), &title, "give its path from this exercise.toml"));
        }
        faults.append(&mut listing.faults);
        listing.files.sort_by(|a, b| natural_order(&a.0, &b.0));
        listing.files
    }
}

impl Prompts {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ignore => "ignore",
            Self::Keep => "keep",
        }
    }
}
