//! Blackboard joins a title and a user name with `_`, and both may have one in them.

use std::collections::{HashMap, HashSet};

use super::{catalogue::Catalogue, claim::Reading, download::File, fields::Fit, wording::Reason};
use crate::text::decode;

/// The name that is given to the text file which Blackboard adds to each attempt.
const RECEIPT: &str = "Blackboard receipt.txt";

/// Parts each `Week 1_ada_smit` into the assignment's title and the user name.
pub(super) fn take_off_titles(fits: &mut [Option<Fit>], files: &[File], catalogue: &Catalogue) {
    let mut stated_ends = HashMap::new();
    let mut full_names = HashMap::new();
    for (fit, file) in fits.iter().zip(files) {
        if let Some(Fit { fields, .. }) = fit
            && fields.is_receipt
            && let Some(Receipt { full_name, user }) = Receipt::read(file)
            && let Some(title) = fields.name.strip_suffix(&format!("_{user}"))
        {
            stated_ends.insert(fields.name.clone(), title.len());
            full_names.insert(user, full_name);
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
        fields.full_name = full_names.get(&fields.name).cloned();
        if fields.is_receipt {
            fields.file = Some(RECEIPT.to_owned());
        }
    }
}

/// Whom a receipt is about. It starts with `Name: Ada Smit (ada_smit)`.
struct Receipt {
    full_name: String,
    user: String,
}

impl Receipt {
    fn read(file: &File) -> Option<Self> {
        let text = decode(file.content.as_ref().ok()?).ok()?;
        let first_line = text.lines().next()?.trim_end();
        let (labelled, user) = first_line.strip_suffix(')')?.rsplit_once('(')?;
        let full_name = labelled.split_once(':').map_or(labelled, |(_, name)| name);
        Some(Self {
            full_name: full_name.trim().to_owned(),
            user: user.to_owned(),
        })
    }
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
