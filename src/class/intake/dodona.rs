//! Dodona's `info.csv`, which says whose each file is, and what it answers.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{Claim, Layout, Reading, download::File};
use crate::class::sheet::Sheet;

/// `None` unless the download has such a list and most files are on it.
pub(super) fn read(files: &[File]) -> Option<(Layout, Vec<Reading>)> {
    let list = files
        .iter()
        .filter(|file| file.name() == "info.csv")
        .min_by_key(|file| file.parts.len())?;
    let sheet = Sheet::parse(list.content.as_ref().ok()?).ok()?;
    let column = |header: &str| sheet.rows.first()?.iter().position(|cell| cell == header);
    let cell =
        |row: usize, header: &str| column(header).map_or("", |column| sheet.cell(row, column));
    column("filename")
        .and(column("full_name"))
        .and(column("id"))?;

    let rows = 1..sheet.rows.len();
    let by_path: HashMap<String, usize> = rows
        .clone()
        .map(|row| (cell(row, "filename").nfc().collect(), row))
        .collect();
    let titles = |row| ["name_en", "name_nl"].map(|header| cell(row, header));
    let has_several_exercises = rows.map(titles).collect::<HashSet<_>>().len() > 1;
    let claim = |file: &File| {
        let path = file
            .parts
            .strip_prefix(&list.parts[..list.parts.len() - 1])?;
        let (row, (own, folders)) = (*by_path.get(&path.join("/"))?, path.split_last()?);
        let titles = titles(row)
            .into_iter()
            .filter(|title| !title.is_empty())
            .map(str::to_owned);
        Some(Claim {
            name: cell(row, "full_name").nfc().collect(),
            id: Some(cell(row, "id").to_owned()),
            around: titles.chain(folders.iter().cloned()).collect(),
            own: vec![own.clone()],
            attempt: cell(row, "submission_id").parse().into_iter().collect(),
            is_foreign: has_several_exercises,
            ..Claim::default()
        })
    };
    let claims: Vec<_> = files.iter().map(claim).collect();
    let fits = claims.iter().flatten().count() * 2 >= files.len();
    fits.then(|| {
        (
            Layout::Platform("Dodona"),
            claims
                .into_iter()
                .map(|claim| claim.map_or(Reading::Ownerless, Reading::Claimed))
                .collect(),
        )
    })
}
