//! A class's pages: `index.html` for the teacher and a feedback page for each student. Each works offline, alone.

mod detail;
mod feedback;
mod file_names;
mod findings;
mod index;
mod listing;

use std::sync::LazyLock;

use askama::Template;
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

use crate::{class::Grades, messages::Lang};

/// Each page's path within the results, and its text. They are made one at a time.
pub(crate) fn pages(
    grades: &Grades,
    lang: Lang,
) -> impl Iterator<Item = askama::Result<(String, String)>> {
    let paths = file_names::feedback_paths(grades.rows.iter().map(|row| row.student.name.as_str()));
    let index = index::Index::new(grades, &paths, lang).and_then(|index| index.render());
    let feedback = grades.rows.iter().zip(paths);
    let feedback = feedback.map(move |(row, path)| Ok((path, feedback::page(grades, row, lang)?)));
    [index.map(|text| ("index.html".to_owned(), text))]
        .into_iter()
        .chain(feedback)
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

const SHARED_STYLE: &str = include_str!("assets/shared.css");
static FEEDBACK_STYLE: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[SHARED_STYLE]));
static INDEX_STYLE: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[SHARED_STYLE, include_str!("assets/index.css")]));
static INDEX_SCRIPT: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[include_str!("assets/index.js")]));
