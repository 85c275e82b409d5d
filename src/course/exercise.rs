//! An exercise and its cases.

use std::{path::PathBuf, sync::Arc};

use super::{
    Case, Checker, Content, Extras, KnownMistake, Settings, Title, description::Description,
};
use crate::{
    code::CodeRules,
    messages::Lang,
    round::Scheme,
    solvers::{InvalidInput, Solver},
    text::last_part,
    verdict::Filing,
};

/// One task, with its cases.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) id: String,
    pub(crate) title: Option<Title>,
    pub(crate) aliases: Vec<String>,
    pub(crate) solver: Option<Solver>,
    pub(crate) description: Option<Arc<Description>>,
    /// The files of a program that prints an input for a seed.
    pub(crate) generator: Option<Vec<(String, Content)>>,
    /// The teacher's main programs and their headers, in every language that has one.
    pub(crate) driver: Vec<(String, Content)>,
    pub(crate) points: f64,
    /// A program that gives one answer to every case scores nothing.
    pub(crate) zero_for_one_answer: bool,
    /// Whether `grade` looks for similar programs.
    pub(crate) points_out_similar: bool,
    pub(crate) code: CodeRules,
    pub(crate) mistakes: Vec<KnownMistake>,
    pub(crate) filing: Filing,
    /// What a case gets unless an override lies further down.
    pub(crate) settings: Arc<Settings>,
    pub(crate) cases: Vec<Case>,
}

/// A case that has no expected.txt yet.
#[derive(Clone, Debug)]
pub(crate) struct Unanswered {
    pub(crate) exercise: String,
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    pub(crate) extras: Extras,
    pub(crate) input: Content,
    pub(crate) settings: Arc<Settings>,
}

/// All that an exercise can be called.
pub(super) fn names_of<'a>(id: &'a str, aliases: &'a [String]) -> impl Iterator<Item = &'a str> {
    let aliases = aliases.iter().map(String::as_str);
    [id, last_part(id)].into_iter().chain(aliases)
}

impl Exercise {
    /// The exercise's path under `cases/`.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn scheme(&self) -> Scheme<'_> {
        Scheme {
            id: &self.id,
            cases: &self.cases,
            points: self.points,
            zero_for_one_answer: self.zero_for_one_answer,
            code: &self.code,
        }
    }

    pub(crate) fn has_driver(&self) -> bool {
        !self.driver.is_empty()
    }

    pub(crate) fn short_name(&self) -> &str {
        last_part(&self.id)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        names_of(&self.id, &self.aliases)
    }

    /// Each checker that the exercise or one of its cases names, once.
    pub(crate) fn checkers(&self) -> Vec<&Arc<Checker>> {
        let mut checkers = Vec::new();
        for case in &self.cases {
            checkers.extend(&case.settings.checker);
        }
        checkers.extend(&self.settings.checker);
        checkers.sort_by_key(|checker| &checker.path);
        checkers.dedup_by_key(|checker| &checker.path);
        checkers
    }

    /// Whether any of its cases looks at standard error, or expects another status than 0.
    pub(crate) fn checks_errors(&self) -> bool {
        let mut cases = self.cases.iter();
        cases.any(|case| case.extras.stderr.is_some() || case.settings.exit_status.is_some())
    }

    /// Whether an input keeps to the rules, as far as the exercise states them.
    /// They say nothing of a case whose `settings` make it another kind of test.
    pub(crate) fn validate(&self, input: &str, settings: &Settings) -> Result<(), InvalidInput> {
        if settings.test != self.settings.test {
            return Ok(());
        }
        // The solver goes first, since it knows what the numbers mean.
        if let Some(solver) = self.solver {
            solver.solve(input)?;
        }
        if let Some(description) = &self.description {
            description.validate(input)?;
        }
        Ok(())
    }

    /// Described calls are spaced and quoted in one way, so that one input has one text.
    pub(crate) fn usual_form(&self, input: &str) -> String {
        match &self.description {
            Some(description) => description.usual_form(input),
            None => input.to_owned(),
        }
    }

    /// The cases whose input does not fit the description, each with its path, line and reason.
    pub(crate) fn misfits(&self) -> Vec<String> {
        let Some(description) = &self.description else {
            return Vec::new();
        };
        let mut misfits = Vec::new();
        for case in &self.cases {
            // The description decides, but a solver may give the better reason.
            if let Ok(input) = case.input.text()
                && description.validate(&input).is_err()
                && let Err(reason) = self.validate(&input, &case.settings)
            {
                misfits.push(format!("{}: {reason}", case.input.label()));
            }
        }
        misfits
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        self.title
            .as_ref()
            .and_then(|title| title.get(lang))
            .unwrap_or(self.short_name())
    }
}
