//! Gradescope's export: numbered folders, and a list that says who handed in each.

use std::{collections::HashMap, mem};

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::{
    claim::{Claim, Reading},
    download::File,
    lists,
    moment::Sent,
    names::{GRADESCOPE_LIST, class_among, lies_in_late_folder},
};
use crate::text::decode;

/// Each member gets a copy of the files, which must fit in memory.
const MOST_MEMBERS: usize = 30;
/// The list also has every test result of every attempt.
const MOST_VALUES: usize = 20_000_000;
/// What follows is a fraction of a second and a time zone.
const TIME_BYTES: usize = "2025-10-10 10:22:00".len();

#[derive(Deserialize)]
struct Submission {
    #[serde(rename = ":submitters")]
    members: Option<Vec<Member>>,
    #[serde(rename = ":created_at")]
    time: Option<String>,
}

#[derive(Deserialize)]
struct Member {
    #[serde(rename = ":name")]
    name: Option<String>,
    #[serde(rename = ":sid")]
    id: Option<String>,
    #[serde(rename = ":email")]
    email: Option<String>,
}

/// Gives a reading for each file, after repeating a group's files for each member. Gives `None`,
/// and changes nothing, unless there is such a list.
pub(super) fn read(files: &mut Vec<File>) -> Option<Vec<Reading>> {
    let found = lists::named(GRADESCOPE_LIST, files);
    let lists: Vec<_> = found.into_iter().filter_map(List::read).collect();
    let mut claims_by_file = Vec::new();
    for file in files.iter() {
        let claims = lists.iter().find_map(|list| list.claims(file));
        claims_by_file.push(claims.unwrap_or_default());
    }
    let folders: Vec<_> = lists.iter().map(|list| list.folders).collect();
    if !lists::are_the_platforms(&folders, claims_by_file.iter().flatten(), files) {
        return None;
    }
    let mut readings = Vec::new();
    for (file, mut claims) in mem::take(files).into_iter().zip(claims_by_file) {
        let last = claims.pop();
        for claim in claims {
            files.push(file.clone());
            readings.push(Some(claim).into());
        }
        files.push(file);
        readings.push(last.into());
    }
    Some(readings)
}

struct List<'a> {
    /// The folders that the list lies in.
    folders: &'a [String],
    /// By the name of a folder or a file beside the list.
    submissions: HashMap<String, Submission>,
}

impl<'a> List<'a> {
    fn read(file: &'a File) -> Option<Self> {
        let text = decode(file.content.as_ref().ok()?).ok()?;
        let options = serde_saphyr::options! {
            budget: serde_saphyr::budget! { max_nodes: MOST_VALUES, max_events: MOST_VALUES },
        };
        // Gradescope may end one YAML document in the middle of the list, and start another.
        let documents: Vec<HashMap<String, Submission>> =
            serde_saphyr::from_multiple_with_options(&text, options).ok()?;
        Some(Self {
            folders: file.folders(),
            submissions: documents.into_iter().flatten().collect(),
        })
    }

    /// One for each member. `None` unless the list has the file.
    fn claims(&self, file: &File) -> Option<Vec<Claim>> {
        let (key, below) = file.parts.strip_prefix(self.folders)?.split_first()?;
        let submission = self.submissions.get(key)?;
        let members = submission.members.as_deref().unwrap_or_default();
        if members.len() > MOST_MEMBERS {
            return None;
        }
        let time = submission.time.as_deref().unwrap_or_default();
        let sent = time.get(..TIME_BYTES).and_then(Sent::dated);
        let mut claims = Vec::new();
        for member in members {
            let id = filled(&member.id).or(filled(&member.email));
            claims.push(Claim {
                name: filled(&member.name).or(id.clone())?,
                id,
                around: self.folders.to_vec(),
                own: if below.is_empty() {
                    vec![key.clone()]
                } else {
                    below.to_vec()
                },
                attempt: sent.clone().map(|sent| sent.reading).unwrap_or_default(),
                is_late: lies_in_late_folder(self.folders),
                sent: sent.clone(),
                class: class_among(self.folders),
                ..Claim::default()
            });
        }
        Some(claims)
    }
}

fn filled(value: &Option<String>) -> Option<String> {
    let text = value.as_deref()?.trim();
    (!text.is_empty()).then(|| text.nfc().collect())
}
