//! The teacher's last word. This is stored data, in a file that a person can read and edit.

mod change;
mod deciding;
mod files;

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    change::Change,
    deciding::{Decision, Kept},
    files::FileNames,
};
use super::{
    OutFolder,
    record::{Move, StoredProgram},
};
use crate::{disk::read_clean, text::toml_file::TomlFile};

pub(crate) const FILE: &str = "decisions.toml";
const FORMAT: u32 = 1;
const HEADING: &str = "\
# The teacher's decisions, written by `judge marks`. They hold however often you grade again.
# You may edit this file and then run `judge marks`. Comments like this one are not kept.

";

/// A student is named by the label of one of their signatures.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Decisions {
    version: u32,
    /// The part of its score that late work loses.
    pub(crate) late_penalty_percent: f64,
    /// Pairs of names that are one student.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) same: Vec<[String; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) apart: Vec<[String; 2]>,
    /// Names that are nobody on the roster or the grade sheet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) unlisted: Vec<String>,
    #[serde(rename = "mark", skip_serializing_if = "Vec::is_empty")]
    pub(crate) marks: Vec<MarkDecision>,
}

/// What the teacher has said about one student's mark for one exercise.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MarkDecision {
    pub(crate) student: String,
    pub(crate) exercise: String,
    pub(crate) score: Option<f64>,
    /// The exercise's points when the score was set.
    pub(crate) out_of: Option<f64>,
    pub(crate) comment: Option<String>,
    /// The contents of the programs that there were to choose from. Any other is news.
    pub(crate) programs_seen: Option<BTreeSet<String>>,
    pub(crate) file: Option<ChosenFile>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChosenFile {
    pub(crate) path: String,
    #[serde(default)]
    pub(crate) late: bool,
    pub(crate) program: StoredProgram,
}

impl Decisions {
    pub(crate) fn read(out: &Path) -> Result<Self> {
        let path = out.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        let shown = path.display().to_string();
        let text = read_clean(&path).with_context(|| format!("cannot read {shown}"))?;
        let file = TomlFile {
            path: &shown,
            text: &text,
        };
        let decisions: Self = file
            .parse()
            .map_err(|faults| anyhow!(faults.join("\n\n")))?;
        ensure!(
            decisions.version <= FORMAT,
            "{shown} was written by a newer judge; update this one"
        );
        decisions.check_numbers().context(shown)?;
        Ok(decisions)
    }

    fn check_numbers(&self) -> Result<()> {
        ensure!(
            (0.0..=100.0).contains(&self.late_penalty_percent),
            "late_penalty_percent must be from 0 to 100"
        );
        for MarkDecision {
            student,
            exercise,
            score,
            ..
        } in &self.marks
        {
            ensure!(
                score.is_none_or(|score| score >= 0.0 && score.is_finite()),
                "the score of {student} for {exercise} must be 0 or more"
            );
        }
        Ok(())
    }

    pub(crate) fn save(&mut self, folder: &OutFolder) -> Result<()> {
        self.version = FORMAT;
        let text = format!("{HEADING}{}", toml::to_string(self)?);
        folder.replace(&folder.root().join(FILE), text.as_bytes(), true)
    }

    /// Whether any decision was about the exercise that has moved.
    pub(crate) fn follow(&mut self, Move { from, to }: &Move) -> bool {
        let mut has_changed = false;
        for mark in self.marks.iter_mut().filter(|mark| mark.exercise == *from) {
            mark.exercise.clone_from(to);
            has_changed = true;
        }
        has_changed
    }
}
