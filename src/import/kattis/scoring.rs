//! Turns a package's way of scoring into weights, and groups that score only together.
//!
//! In the newer formats a group has a `max_score` and a `score_aggregation`, which their drafts
//! kept under `scoring`. For the legacy format, see `graders`.

use anyhow::{Result, bail, ensure};

use super::{
    graders,
    package::Package,
    tree::{Node, Notes},
};
use crate::import::exercise::Imported;

const USUAL_MAX_SCORE: f64 = 100.0;

/// How the scores within a group make the group's score.
#[derive(Clone, Copy, PartialEq)]
enum Aggregation {
    Sum,
    Min,
    PassFail,
}

pub(super) fn apply(
    package: &Package,
    root: &mut Node,
    exercise: &mut Imported,
    notes: &mut Notes,
) -> Result<()> {
    if !package.is_scoring()? {
        root.score_only_together();
        return Ok(());
    }
    let objective = package.metadata.part("grading").text("objective");
    ensure!(
        objective.is_none_or(|objective| objective == "max"),
        "its lowest score is the best, which a mark is not"
    );
    // A case that gets no share below, such as a sample, is worth nothing.
    for case in root.cases() {
        case.settings.set("weight", 0);
    }
    // Drafts of the new format still had the legacy graders.
    let points = if package.is_legacy() || graders::are_mentioned_in(root) {
        let points = graders::full_score(root)?;
        graders::share(root, points, notes)?;
        points
    } else {
        share_among_secret(root, notes)?
    };
    ensure!(points > 0.0, "it is scored, but no case is worth anything");
    exercise.settings.set("points", points);
    Ok(())
}

/// Only data/secret scores. Returns the points that can be earned.
fn share_among_secret(root: &mut Node, notes: &mut Notes) -> Result<f64> {
    let Some(secret) = root
        .children
        .iter_mut()
        .find(|child| child.name == "secret")
    else {
        bail!("it is scored, but has no cases in data/secret");
    };
    let points = max_score(secret)?.unwrap_or(USUAL_MAX_SCORE);
    share(secret, points, Aggregation::Sum, notes)
}

/// Sets the weights in a group that is worth `points`. Returns the points that can be earned: where
/// subgroups have maxima of their own, those decide.
fn share(group: &mut Node, points: f64, usual: Aggregation, notes: &mut Notes) -> Result<f64> {
    let name = group.name.clone();
    if requires_other_groups(group)? {
        notes.insert(format!(
            "`require_pass` in data/{name}: the group scores whether or not the others pass"
        ));
    }
    let aggregation = stated_aggregation(group)?.unwrap_or(usual);
    if !has_scored_subgroups(group)? || aggregation == Aggregation::PassFail {
        if aggregation == Aggregation::Sum {
            ensure!(
                !group.own.part("scoring").has("score"),
                "data/{name} has a draft's `score`, which may be for the group or for each case; \
                 write `max_score`"
            );
        } else {
            group.score_only_together();
        }
        group.share_evenly(points);
        return Ok(points);
    }
    ensure!(
        aggregation == Aggregation::Sum,
        "data/{name} scores as its worst group, and here groups can only add up"
    );
    let mut total = 0.0;
    for child in &mut group.children {
        let Some(points) = max_score(child)? else {
            bail!("data/{} has no `max_score`; give it one", child.name);
        };
        total += share(child, points, Aggregation::PassFail, notes)?;
    }
    Ok(total)
}

fn max_score(group: &Node) -> Result<Option<f64>> {
    let draft = group.own.part("scoring");
    let (yaml, key) = if draft.has("score") {
        (&draft, "score")
    } else {
        (&group.own, "max_score")
    };
    let is_unbounded = yaml.text(key).as_deref() == Some("unbounded");
    ensure!(!is_unbounded, "its score has no maximum");
    yaml.number(key)
}

/// Looks at every subgroup, so that a faulty maximum in any of them is reported.
fn has_scored_subgroups(group: &Node) -> Result<bool> {
    let mut found = false;
    for child in &group.children {
        if !child.is_case() && max_score(child)?.is_some() {
            found = true;
        }
    }
    Ok(found)
}

fn requires_other_groups(group: &Node) -> Result<bool> {
    let draft = group.own.part("scoring");
    let mut required = group.own.words("require_pass")?;
    required.extend(draft.words("require_pass")?);
    required.extend(draft.words("require-pass")?);
    Ok(!required.is_empty())
}

fn stated_aggregation(group: &Node) -> Result<Option<Aggregation>> {
    let in_draft = group.own.part("scoring").text("aggregation");
    let stated = group.own.text("score_aggregation").or(in_draft);
    match stated.as_deref() {
        None => Ok(None),
        Some("sum") => Ok(Some(Aggregation::Sum)),
        Some("min") => Ok(Some(Aggregation::Min)),
        Some("pass-fail") => Ok(Some(Aggregation::PassFail)),
        Some(other) => bail!("data/{}: `{other}` is no aggregation", group.name),
    }
}
