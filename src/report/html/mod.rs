//! A class's pages: `index.html` for the teacher, and feedback for each student.
//! Each page works offline, without the others.

mod detail;
mod failed_case;
mod feedback;
mod file_names;
mod findings;
mod index;
mod listing;
mod trace;

use std::sync::LazyLock;

use askama::Template;
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

use super::commands::Commands;
use crate::{class::Grades, messages::Lang};

/// Makes the pages one at a time, and hands each to `save` with its path within the results.
pub(crate) fn write_pages(
    grades: &Grades,
    commands: &Commands,
    lang: Lang,
    mut save: impl FnMut(&str, &str) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let names = grades.rows.iter().map(|row| row.student.name.as_str());
    let paths = file_names::feedback_paths(names);
    save(
        "index.html",
        &index::Index::new(grades, &paths, commands, lang)?.render()?,
    )?;
    for (row, path) in grades.rows.iter().zip(&paths) {
        save(path, &feedback::page(grades, row, lang)?)?;
    }
    Ok(())
}

/// A style sheet or script, with the hash by which a page's policy allows it and nothing else.
struct Asset {
    text: String,
    hash: String,
}

impl Asset {
    fn new(parts: &[&str]) -> Self {
        // A browser hashes the text after it has changed the line ends.
        let text = parts.concat().replace("\r\n", "\n");
        Self {
            hash: STANDARD.encode(Sha256::digest(&text)),
            text,
        }
    }
}

pub(crate) const SHARED_STYLE: &str = include_str!("assets/shared.css");
pub(crate) const STEPPER: &str = include_str!("assets/stepper.js");
static FEEDBACK_STYLE: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[SHARED_STYLE]));
static INDEX_STYLE: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[SHARED_STYLE, include_str!("assets/index.css")]));
static INDEX_SCRIPT: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[include_str!("assets/index.js")]));
static STEPPER_SCRIPT: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[STEPPER]));
