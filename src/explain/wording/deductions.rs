//! Says why a program scores less than its cases earn.

use super::number;
use crate::{
    code::BrokenRule,
    messages::{Lang, say},
    text::inert,
    verdict::Deductions,
};

pub(crate) fn broken_rule(broken: &BrokenRule, lang: Lang) -> String {
    let rule = &broken.rule;
    inert(&match &broken.found {
        Some(quote) => {
            let (file, line, code) = (&quote.file, quote.line.to_string(), &quote.code);
            say!(lang, "rule-forbidden", rule, file, line, code)
        }
        None => say!(lang, "rule-required", rule),
    })
}

/// A sentence for each broken rule, and then what became of the score.
pub(crate) fn deductions(deductions: &Deductions, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    for broken in &deductions.broken_rules {
        sentences.push(broken_rule(broken, lang));
    }
    sentences.extend(score_note(deductions, lang));
    sentences
}

/// Why the score is not the sum of the cases.
pub(crate) fn score_note(deductions: &Deductions, lang: Lang) -> Option<String> {
    let left = deductions.share_left();
    if deductions.one_answer {
        Some(lang.say("score-one-answer"))
    } else if left <= 0.0 {
        Some(lang.say("score-rule-zero"))
    } else if left < 1.0 {
        let percent = number(deductions.penalty, lang);
        Some(say!(lang, "score-rule-penalty", percent))
    } else {
        None
    }
}
