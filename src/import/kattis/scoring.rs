//! Turns a package's way of scoring into weights and groups that score only together.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::{Package, cases::Node};
use crate::import::Imported;

type Notes = BTreeSet<String>;

pub(super) fn apply(
    package: &Package,
    root: &mut Node,
    exercise: &mut Imported,
    notes: &mut Notes,
) -> Result<()> {
    if !package.is_scoring()? {
        root.keys.insert("scoring", "all_or_nothing".into());
        return Ok(());
    }
    let objective = package.metadata.part("grading").text("objective");
    ensure!(
        objective.is_none_or(|objective| objective == "max"),
        "its lowest score is the best, which a mark is not"
    );
    root.cases()
        .into_iter()
        .for_each(|case| _ = case.keys.insert("weight", 0.into()));
    // Drafts of the new format still had the legacy graders.
    let points = if package.is_legacy() || mentions_graders(root) {
        let most = most_by_graders(root)?;
        share_by_graders(root, most, notes)?;
        most
    } else {
        let Some(secret) = root
            .children
            .iter_mut()
            .find(|child| child.name == "secret")
        else {
            bail!("it is scored, but has no cases in data/secret");
        };
        let most = max_score(secret)?.unwrap_or(100.0);
        share_by_aggregation(secret, most, "sum", notes)?
    };
    ensure!(points > 0.0, "it is scored, but no case is worth anything");
    exercise.settings.set("points", points);
    Ok(())
}

fn share_evenly(node: &mut Node, points: f64, only_together: bool) {
    if only_together && node.files.is_none() {
        node.keys.insert("scoring", "all_or_nothing".into());
    }
    let cases = node.cases();
    let weight = points / cases.len() as f64;
    cases
        .into_iter()
        .for_each(|case| _ = case.keys.insert("weight", weight.into()));
}

fn max_score(group: &Node) -> Result<Option<f64>> {
    let draft = group.own.part("scoring");
    let (keys, key) = if draft.has("score") {
        (&draft, "score")
    } else {
        (&group.own, "max_score")
    };
    ensure!(
        keys.text(key).is_none_or(|most| most != "unbounded"),
        "its score has no maximum"
    );
    keys.number(key)
}

/// Returns the points that can be earned.
fn share_by_aggregation(node: &mut Node, most: f64, usual: &str, notes: &mut Notes) -> Result<f64> {
    let name = node.name.clone();
    // Drafts had these keys under `scoring`.
    let draft = node.own.part("scoring");
    let required = [
        node.own.words("require_pass")?,
        draft.words("require_pass")?,
        draft.words("require-pass")?,
    ];
    if required.iter().flatten().any(|groups| !groups.is_empty()) {
        notes.insert(format!(
            "`require_pass` in data/{name}: the group scores whether or not the others pass"
        ));
    }
    let aggregation = node
        .own
        .text("score_aggregation")
        .or(draft.text("aggregation"))
        .unwrap_or(usual.into());
    ensure!(
        ["sum", "min", "pass-fail"].contains(&&*aggregation),
        "data/{name}: `{aggregation}` is no aggregation"
    );
    let groups = node.children.iter().filter(|child| child.files.is_none());
    let maxima: Vec<_> = groups.map(max_score).collect::<Result<_>>()?;
    if aggregation == "pass-fail" || maxima.iter().all(Option::is_none) {
        ensure!(
            aggregation != "sum" || !draft.has("score"),
            "data/{name} has a draft's `score`, which may be for the group or for each case; write `max_score`"
        );
        share_evenly(node, most, aggregation != "sum");
        return Ok(most);
    }
    ensure!(
        aggregation == "sum",
        "data/{name} scores as its worst group, and here groups can only add up"
    );
    let share = |group: &mut Node| match max_score(group)? {
        Some(most) => share_by_aggregation(group, most, "pass-fail", notes),
        None => bail!("data/{} has no `max_score`; give it one", group.name),
    };
    node.children.iter_mut().map(share).sum()
}

fn mentions_graders(node: &Node) -> bool {
    ["grader_flags", "accept_score", "grading"]
        .iter()
        .any(|key| node.own.has(key))
        || node.children.iter().any(mentions_graders)
}

/// How the legacy default grader treats a group.
struct Grader {
    mode: String,
    /// The group keeps a score when some of it fails.
    is_lenient: bool,
    ignores_sample: bool,
}

impl Grader {
    fn of(node: &Node) -> Result<Self> {
        let flags = node.inherited.words("grader_flags")?.unwrap_or_default();
        let has = |flag: &str| flags.iter().any(|found| found == flag);
        Ok(Self {
            mode: flags
                .iter()
                .rfind(|it| ["sum", "avg", "min", "max"].contains(&&***it))
                .map_or("sum", |it| it)
                .into(),
            is_lenient: has("accept_if_any_accepted") || has("always_accept"),
            ignores_sample: node.name.is_empty() && has("ignore_sample"),
        })
    }

    fn counts(&self, child: &Node) -> bool {
        !(self.ignores_sample && child.name == "sample")
    }
}

/// The score of a program that passes everything.
fn most_by_graders(node: &Node) -> Result<f64> {
    let settings = &node.inherited;
    ensure!(
        !settings.has_word("grading", "custom")?,
        "it is scored by a grader program of its own"
    );
    ensure!(
        settings.number("reject_score")?.is_none_or(|it| it == 0.0),
        "a failed case scores, by `reject_score`"
    );
    if node.files.is_some() {
        return Ok(settings.number("accept_score")?.unwrap_or(1.0));
    }
    let grader = Grader::of(node)?;
    let scores: Vec<_> = node
        .children
        .iter()
        .filter(|it| grader.counts(it))
        .map(most_by_graders)
        .collect::<Result<_>>()?;
    let (count, scores) = (scores.len().max(1) as f64, scores.into_iter());
    Ok(match &*grader.mode {
        "min" => scores.reduce(f64::min).unwrap_or(0.0),
        "max" => scores.reduce(f64::max).unwrap_or(0.0),
        "avg" => scores.sum::<f64>() / count,
        _ => scores.sum(),
    })
}

/// Whether a part of the group can earn a part of its score.
fn scores_in_part(node: &Node) -> Result<bool> {
    let grader = Grader::of(node)?;
    let mut parts = node.children.iter().filter(|child| grader.counts(child));
    let adds_parts = grader.is_lenient && grader.mode != "min" && parts.clone().count() > 1;
    parts.try_fold(adds_parts, |found, part| Ok(found || scores_in_part(part)?))
}

fn share_by_graders(node: &mut Node, points: f64, notes: &mut Notes) -> Result<()> {
    let (grader, name) = (Grader::of(node)?, node.name.clone());
    if points == 0.0 || !scores_in_part(node)? && !grader.ignores_sample {
        share_evenly(node, points, points > 0.0);
        return Ok(());
    }
    let goes_on = node.inherited.has_word("on_reject", "continue")?;
    let mut parts: Vec<_> = node
        .children
        .iter_mut()
        .filter(|child| grader.counts(child))
        .collect();
    if parts.len() > 1 {
        let mode = &grader.mode;
        ensure!(
            mode == "sum" || mode == "avg",
            "data/{name} scores the `{mode}` of its parts, which here only add up"
        );
        if !(grader.is_lenient && goes_on) {
            notes.insert(format!(
                "the rule that a failure in data/{name} costs its other parts' points: they add up"
            ));
        }
    }
    let maxima: Vec<_> = parts
        .iter()
        .map(|part| most_by_graders(part))
        .collect::<Result<_>>()?;
    let total: f64 = maxima.iter().sum();
    parts
        .iter_mut()
        .zip(maxima)
        .try_for_each(|(part, most)| share_by_graders(part, points * most / total, notes))
}
