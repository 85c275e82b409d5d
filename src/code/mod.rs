//! Rules on the way a program is written: what it must use, and what it may not.

mod construct;
mod reading;
mod rule;
pub(crate) mod scan;
mod spelling;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::reading::{Certainty, Use};
pub(crate) use self::{reading::Reading, rule::Rule};
use crate::text::shorten;

const LONGEST_QUOTE: usize = 160;

/// The `[code]` table.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct CodeRules {
    pub(crate) require: Vec<Rule>,
    pub(crate) forbid: Vec<Rule>,
    /// The percentage of its score that a program loses if it breaks any rule.
    pub(crate) penalty: f64,
}

/// One of a program's files.
pub(crate) struct CodeFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

/// A rule that a program does not keep.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct BrokenRule {
    /// As the teacher wrote it.
    pub(crate) rule: String,
    /// Where the forbidden thing is first used. A required thing is nowhere.
    pub(crate) found: Option<Quote>,
}

/// A line of a program.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Quote {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) code: String,
}

impl CodeRules {
    pub(crate) fn is_empty(&self) -> bool {
        self.require.is_empty() && self.forbid.is_empty()
    }

    /// A doubtful use meets a `require`, and does not break a `forbid`.
    pub(crate) fn broken_by(&self, reading: Reading, files: &[CodeFile]) -> Vec<BrokenRule> {
        let uses = reading.into_uses();
        let mut broken = Vec::new();
        for rule in &self.forbid {
            let breaks_it = |it: &&Use| it.certainty == Certainty::Sure && rule.names(&it.thing);
            if let Some(first) = uses.iter().find(breaks_it) {
                broken.push(BrokenRule {
                    rule: rule.written.clone(),
                    found: quote(first, files),
                });
            }
        }
        for rule in &self.require {
            if !uses.iter().any(|it| rule.is_met_by(it)) {
                broken.push(BrokenRule {
                    rule: rule.written.clone(),
                    found: None,
                });
            }
        }
        broken
    }
}

fn quote(used: &Use, files: &[CodeFile]) -> Option<Quote> {
    let file = files.get(used.at.file)?;
    let code = file.text.lines().nth(used.at.line.saturating_sub(1));
    Some(Quote {
        file: file.name.clone(),
        line: used.at.line,
        code: shorten(code.unwrap_or_default().trim(), LONGEST_QUOTE),
    })
}
