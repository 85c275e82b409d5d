//! A class's pages: `index.html` for the teacher, and feedback for each student.
//! Each page works offline, without the others.

mod caught;
mod feedback;
mod file_names;
mod findings;
mod handing_back;
mod index;
mod listing;
pub(crate) mod parts;
mod remarks;
pub(crate) mod similar;

use std::sync::LazyLock;

use askama::Template;
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

pub(crate) use self::handing_back::Zips;
use super::commands::Commands;
use crate::{
    class::{Grades, OutFolder, moodle::Assignment},
    messages::Lang,
    present::{detail, failed_case, prose},
};

/// Writes the class report and all the feedback.
pub(crate) fn write_pages(
    grades: &Grades,
    assignments: &[Assignment],
    commands: &Commands,
    lang: Lang,
    folder: &mut OutFolder,
) -> anyhow::Result<Zips> {
    let paths = feedback_paths(grades);
    let index = index::Index::new(grades, &paths, commands, lang)?.render()?;
    folder.write("index.html", index.as_bytes())?;
    handing_back::write_feedback(grades, &paths, assignments, lang, folder)
}

/// Where each student's page lies within the results.
pub(crate) fn feedback_paths(grades: &Grades) -> Vec<String> {
    file_names::feedback_paths(grades.rows.iter().map(|row| row.student.name.as_str()))
}

/// A style sheet or script, with the hash by which a page's policy allows it and nothing else.
pub(super) struct Asset {
    pub(super) text: String,
    pub(super) hash: String,
}

impl Asset {
    pub(super) fn new(parts: &[&str]) -> Self {
        // A browser hashes the text after it has changed the line ends.
        let text = parts.concat().replace("\r\n", "\n");
        Self {
            hash: STANDARD.encode(Sha256::digest(&text)),
            text,
        }
    }
}

pub(crate) const SHARED_STYLE: &str = include_str!("assets/shared.css");
pub(crate) const PLAIN_NAMES: &str = include_str!("assets/names.js");
pub(crate) const ELEMENTS: &str = include_str!("assets/elements.js");
pub(crate) const STEPPER: &str = include_str!("assets/stepper.js");
pub(crate) const SIMILAR_STYLE: &str = include_str!("assets/similar.css");
static FEEDBACK_STYLE: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[SHARED_STYLE]));
static INDEX_STYLE: LazyLock<Asset> = LazyLock::new(|| {
    Asset::new(&[
        SHARED_STYLE,
        include_str!("assets/index.css"),
        SIMILAR_STYLE,
    ])
});
static INDEX_SCRIPT: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[PLAIN_NAMES, ELEMENTS, include_str!("assets/index.js")]));
static STEPPER_SCRIPT: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[STEPPER]));
