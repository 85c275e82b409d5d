//! The `[code]` table of `exercise.toml`.

use serde::Deserialize;
use toml::Spanned;

use super::place::Place;
use crate::code::{CodeRules, Rule};

const WHOLE_SCORE: f64 = 100.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [code] table")]
pub(super) struct CodeTable {
    require: Vec<Spanned<String>>,
    forbid: Vec<Spanned<String>>,
    penalty: Option<Spanned<Percentage>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Percentage(f64);

impl TryFrom<toml::Value> for Percentage {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let number = value.as_str().and_then(|text| text.strip_suffix('%'));
        match number.and_then(|number| number.trim().parse().ok()) {
            Some(percent @ 0.0..=WHOLE_SCORE) => Ok(Self(percent)),
            _ => Err(format!(
                "{value} is not a penalty; write a percentage from \"0%\" to \"100%\", in quotes"
            )),
        }
    }
}

impl CodeTable {
    /// Where the table's first setting stands.
    pub(super) fn span(&self) -> Option<std::ops::Range<usize>> {
        let first_rule = self.require.iter().chain(&self.forbid).next();
        let penalty = self.penalty.as_ref().map(Spanned::span);
        first_rule.map(Spanned::span).or(penalty)
    }

    pub(super) fn into_rules(self, place: &mut Place) -> CodeRules {
        let mut rules = CodeRules {
            penalty: WHOLE_SCORE,
            ..CodeRules::default()
        };
        for written in &self.forbid {
            rules.forbid.extend(parse(written, place));
        }
        for written in &self.require {
            let Some(rule) = parse(written, place) else {
                continue;
            };
            if let Some(forbidden) = rules.forbid.iter().find(|it| it.rules_out(&rule)) {
                let title = format!(
                    "`{}` is required, but `{}` is forbidden",
                    rule.written, forbidden.written
                );
                place.note_fault(written.span(), &title, "keep one of the two");
            }
            rules.require.push(rule);
        }
        if let Some(penalty) = self.penalty {
            if self.require.is_empty() && self.forbid.is_empty() {
                let mend = "add `require` or `forbid`, or remove this line";
                place.note_fault(penalty.span(), "there is no rule to break", mend);
            }
            rules.penalty = penalty.into_inner().0;
        }
        rules
    }
}

fn parse(written: &Spanned<String>, place: &mut Place) -> Option<Rule> {
    match Rule::try_from(written.get_ref().clone()) {
        Ok(rule) => Some(rule),
        Err(fault) => {
            let (title, mend) = fault.rsplit_once("; ").unwrap_or((&fault, ""));
            place.note_fault(written.span(), title, mend);
            None
        }
    }
}
