//! What a program answered to one case, for `zero_for_one_answer`.

use std::borrow::Cow;

use super::{Scheme, Trial};
use crate::verdict::{Facts, Reply, Verdict};

pub(super) fn reply(scheme: Scheme, trial: &Trial, facts: &Facts, verdict: Verdict) -> Reply {
    let settings = trial.settings;
    let is_more_than_output = trial.expected.stderr.is_some()
        || !settings.output_files.is_empty()
        || settings.exit_status.is_some_and(|status| status != 0);
    if !scheme.zero_for_one_answer || settings.checker.is_some() || is_more_than_output {
        return Reply::Incomparable;
    }
    let mut output = String::from_utf8_lossy(&facts.stdout);
    let mut expected = Cow::from(&trial.expected.output);
    if let (Some(observed), Some(wanted)) = (&facts.calls, &trial.expected.transcript) {
        let answers = observed.transcript().answers();
        if answers.len() > 1 {
            return Reply::Incomparable;
        }
        output = String::from_iter(answers).into();
        expected = String::from_iter(wanted.answers()).into();
    }
    match verdict {
        Verdict::Accepted => Reply::right(&output, &settings.compare),
        Verdict::WrongAnswer => Reply::wrong(&output, &expected, &settings.compare),
        _ => Reply::None,
    }
}
