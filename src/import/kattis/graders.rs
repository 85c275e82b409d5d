//! Scoring in the legacy format, where a case earns `accept_score` and a grader combines scores.

use anyhow::{Result, ensure};

use super::tree::{Node, Notes};

const GRADER_KEYS: [&str; 3] = ["grader_flags", "accept_score", "grading"];
const USUAL_ACCEPT_SCORE: f64 = 1.0;

/// How the scores of a group's parts make the group's score.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Sum,
    Average,
    Min,
    Max,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Sum, Self::Average, Self::Min, Self::Max];

    fn flag(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Average => "avg",
            Self::Min => "min",
            Self::Max => "max",
        }
    }

    fn from_flag(flag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.flag() == flag)
    }

    fn combine(self, scores: Vec<f64>) -> f64 {
        let count = scores.len().max(1) as f64;
        let scores = scores.into_iter();
        match self {
            Self::Sum => scores.sum(),
            Self::Average => scores.sum::<f64>() / count,
            Self::Min => scores.reduce(f64::min).unwrap_or(0.0),
            Self::Max => scores.reduce(f64::max).unwrap_or(0.0),
        }
    }
}

/// How the default grader treats one group.
struct Grader {
    mode: Mode,
    /// The group keeps a score when some of it fails.
    is_lenient: bool,
    ignores_sample: bool,
}

impl Grader {
    fn of(node: &Node) -> Result<Self> {
        let mut grader = Self {
            mode: Mode::Sum,
            is_lenient: false,
            ignores_sample: false,
        };
        for flag in node.inherited.words("grader_flags")? {
            match flag.as_str() {
                "accept_if_any_accepted" | "always_accept" => grader.is_lenient = true,
                "ignore_sample" => grader.ignores_sample = node.is_root(),
                other => grader.mode = Mode::from_flag(other).unwrap_or(grader.mode),
            }
        }
        Ok(grader)
    }

    fn counts(&self, child: &Node) -> bool {
        !(self.ignores_sample && child.name == "sample")
    }

    /// The children that count towards the group's score.
    fn parts_of<'a>(&self, group: &'a Node) -> Vec<&'a Node> {
        group
            .children
            .iter()
            .filter(|child| self.counts(child))
            .collect()
    }

    fn full_scores_of_parts(&self, group: &Node) -> Result<Vec<f64>> {
        self.parts_of(group).into_iter().map(full_score).collect()
    }
}

pub(super) fn are_mentioned_in(node: &Node) -> bool {
    GRADER_KEYS.iter().any(|key| node.own.has(key)) || node.children.iter().any(are_mentioned_in)
}

/// The score of a program that passes everything.
pub(super) fn full_score(node: &Node) -> Result<f64> {
    let yaml = &node.inherited;
    ensure!(
        !yaml.has_word("grading", "custom")?,
        "it is scored by a grader program of its own"
    );
    let reject_score = yaml.number("reject_score")?.unwrap_or(0.0);
    ensure!(
        reject_score == 0.0,
        "a failed case scores, by `reject_score`"
    );
    if node.is_case() {
        return Ok(yaml.number("accept_score")?.unwrap_or(USUAL_ACCEPT_SCORE));
    }
    let grader = Grader::of(node)?;
    Ok(grader.mode.combine(grader.full_scores_of_parts(node)?))
}

/// Sets the weights of the cases in `node`, so that together they are worth `points`.
pub(super) fn share(node: &mut Node, points: f64, notes: &mut Notes) -> Result<()> {
    let grader = Grader::of(node)?;
    let is_divided = points != 0.0 && (scores_in_part(node)? || grader.ignores_sample);
    if !is_divided {
        if points > 0.0 {
            node.score_only_together();
        }
        node.share_evenly(points);
        return Ok(());
    }
    ensure_parts_add_up(node, &grader, notes)?;
    let scores = grader.full_scores_of_parts(node)?;
    let total: f64 = scores.iter().sum();
    let parts = node
        .children
        .iter_mut()
        .filter(|child| grader.counts(child));
    for (part, score) in parts.zip(scores) {
        share(part, points * score / total, notes)?;
    }
    Ok(())
}

/// Whether a part of the group can earn a part of its score.
fn scores_in_part(node: &Node) -> Result<bool> {
    let grader = Grader::of(node)?;
    let parts = grader.parts_of(node);
    if grader.is_lenient && grader.mode != Mode::Min && parts.len() > 1 {
        return Ok(true);
    }
    for part in parts {
        if scores_in_part(part)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Weights can only add up. Refuses a group that does otherwise, and notes one that nearly does.
fn ensure_parts_add_up(group: &Node, grader: &Grader, notes: &mut Notes) -> Result<()> {
    let goes_on_after_failure = group.inherited.has_word("on_reject", "continue")?;
    if grader.parts_of(group).len() <= 1 {
        return Ok(());
    }
    let name = &group.name;
    ensure!(
        matches!(grader.mode, Mode::Sum | Mode::Average),
        "data/{name} scores the `{}` of its parts, which here only add up",
        grader.mode.flag()
    );
    let parts_are_independent = grader.is_lenient && goes_on_after_failure;
    if !parts_are_independent {
        notes.insert(format!(
            "the rule that a failure in data/{name} costs its other parts' points: they add up"
        ));
    }
    Ok(())
}
