//! Blackboard joins a title and a user name with `_`, and both may have one in them.

use std::collections::{HashMap, HashSet};

use super::{catalogue::Catalogue, claim::Reading, download::File, fields::Fit, wording::Reason};
use crate::text::decode;

/// The name that is given to the text file which Blackboard adds to each attempt.
const RECEIPT: &str = "Blackboard receipt.txt";

/// Parts each `Week 1_ada_smit` into the assignment's title and the user name.
pub(super) fn take_off_titles(fits: &mut [Option<Fit>], files: &[File], catalogue: &Catalogue) {
    let mut stated_ends = HashMap::new();
    for (fit, file) in fits.iter().zip(files) {
        if let Some(Fit { fields, .. }) = fit
            && fields.is_receipt
            && let Some(end) = title_end_by_receipt(&fields.name, file)
        {
            stated_ends.insert(fields.name.clone(), end);
        }
    }
    for Fit { fields, .. } in fits.iter_mut().flatten() {
        let joined = &fields.name;
        let end = match stated_ends.get(joined) {
            Some(&end) => end,
            None => earliest_title_end(joined, catalogue),
        };
        fields.task = Some(joined[..end].to_owned());
        fields.name = joined[end + 1..].to_owned();
        if fields.is_receipt {
            fields.file = Some(RECEIPT.to_owned());
        }
    }
}

/// A receipt starts with `Name: Ada Smit (ada_smit)`.
fn title_end_by_receipt(joined: &str, receipt: &File) -> Option<usize> {
    let text = decode(receipt.content.as_ref().ok()?).ok()?;
    let first_line = text.lines().next()?.trim_end();
    let (_, user) = first_line.strip_suffix(')')?.rsplit_once('(')?;
    let title = joined.strip_suffix(user)?.strip_suffix('_')?;
    Some(title.len())
}

/// The index of the first `_` that a user name can follow, or else of the last. A user name that
/// is cut short could be another student's too.
fn earliest_title_end(joined: &str, catalogue: &Catalogue) -> usize {
    let exercises = catalogue.spans(joined);
    let mut end = 0;
    for (at, _) in joined.match_indices('_') {
        end = at;
        let user = &joined[at + 1..];
        let first_piece = user.split('_').next().unwrap_or_default();
        let starts_with_number = first_piece.bytes().all(|byte| byte.is_ascii_digit());
        let cuts_an_exercise = exercises.iter().any(|span| span.contains(&at));
        if !user.contains(' ') && !starts_with_number && !cuts_an_exercise {
            break;
        }
    }
    end
}

/// A receipt that is all a student has stays theirs: it holds what they typed in the text box.
pub(super) fn drop_receipts(readings: &mut [Reading]) {
    let mut uploaders = HashSet::new();
    for reading in readings.iter() {
        if let Reading::Claimed(claim) = reading
            && claim.own != [RECEIPT]
        {
            uploaders.insert(claim.name.clone());
        }
    }
    for reading in readings {
        if let Reading::Claimed(claim) = reading
            && claim.own == [RECEIPT]
            && uploaders.contains(&claim.name)
        {
            *reading = Reading::Harmless(Reason::Receipt);
        }
    }
}
