//! A teacher's own description of the names in a download.

use anyhow::{Result, bail, ensure};
use regex_lite::{Regex, escape};

use super::{
    catalogue::Catalogue,
    claim::{Claim, Reading},
    download::File,
    moment::{Sent, moment},
    names::{class_among, is_class, is_for_late_work, lies_in_late_folder, shared_folders},
};
use crate::text::inert;

const FIELDS: [&str; 5] = ["name", "id", "exercise", "attempt", "file"];
/// A pattern describes either a folder, with a path `below` it, or a file but for its extension.
const ENDING: &str = r"(?:/(?<below>.+)|(?:\.[a-z0-9+]+)?)";

pub(super) struct Pattern {
    /// For messages.
    typed: String,
    shape: Regex,
}

impl Pattern {
    pub(super) fn new(typed: &str) -> Result<Self> {
        let pattern = tidied(typed);
        let typed = inert(typed);
        let expression = expression_for(&pattern, &typed)?;
        ensure!(
            pattern.contains("{name}") || pattern.contains("{id}"),
            "--pattern `{typed}` does not say who the student is; add {{name}} or {{id}}"
        );
        let shape = Regex::new(&format!("(?i)^{expression}{ENDING}$"))?;
        Ok(Self { typed, shape })
    }

    /// Gives a reading for each file.
    pub(super) fn read(&self, files: &[File], catalogue: &Catalogue) -> Result<Vec<Reading>> {
        let wrappers = shared_folders(files.iter().map(|file| &file.parts[..]));
        let mut best = Vec::new();
        let mut most_fitting = 0;
        for skipped in 0..=wrappers {
            let claims: Vec<_> = files
                .iter()
                .map(|file| self.claim(file, skipped, catalogue))
                .collect();
            let fitting = claims.iter().flatten().count();
            // The last of equals wins, so a wrapper folder is not taken for a student.
            if fitting >= most_fitting {
                best = claims;
                most_fitting = fitting;
            }
        }
        ensure!(
            most_fitting > 0,
            "--pattern `{}` fits no file; one of them is {}",
            self.typed,
            inert(&files[0].path)
        );
        Ok(best.into_iter().map(Reading::from).collect())
    }

    /// Folders for a class or for late work may lie between the wrappers and what is described.
    fn claim(&self, file: &File, wrappers: usize, catalogue: &Catalogue) -> Option<Claim> {
        let folders = file.folders().iter().skip(wrappers);
        let sorting = folders.take_while(|folder| is_class(folder) || is_for_late_work(folder));
        let mut depths = (wrappers..=wrappers + sorting.count()).rev();
        depths.find_map(|skipped| self.claim_below(file, skipped, catalogue))
    }

    /// Holds the pattern against what is left of the path after `skipped` folders.
    fn claim_below(&self, file: &File, skipped: usize, catalogue: &Catalogue) -> Option<Claim> {
        let (wrappers, rest) = file.parts.split_at_checked(skipped)?;
        let path = rest.join("/");
        let found = self.shape.captures(&path)?;
        let field = |name| Some(found.name(name)?.as_str().trim().to_owned());

        let mut own = Vec::from_iter(field("file"));
        if let Some(below) = field("below") {
            own.extend(below.split('/').map(str::to_owned));
        }
        if own.is_empty() {
            own.push(file.name().to_owned());
        }
        let mut around = wrappers.to_vec();
        let mut is_foreign = false;
        if let Some(exercise) = field("exercise") {
            is_foreign = catalogue.graded > 1 && catalogue.named_in(&exercise).is_empty();
            around.push(exercise);
        }
        let is_late = lies_in_late_folder(file.folders());
        let when = field("attempt");
        let mut attempt = when.as_deref().map(moment).unwrap_or_default();
        attempt.push(u64::from(is_late));
        Some(Claim {
            name: field("name").or(field("id"))?,
            id: field("id"),
            around,
            own,
            attempt,
            is_late,
            sent: when.as_deref().and_then(sent),
            class: class_among(wrappers),
            is_foreign,
            ..Claim::default()
        })
    }
}

/// What the text of `{attempt}` says.
fn sent(text: &str) -> Option<Sent> {
    match moment(text)[..] {
        [count] => Some(Sent::counted("pattern-attempt", count)),
        _ => Sent::dated(text),
    }
}

/// The pattern in the form of `File::parts`, where a zip is a folder.
fn tidied(typed: &str) -> String {
    let text = typed
        .replace('\\', "/")
        .replace("{student}", "{name}")
        .replace(".zip/", "/");
    let text = text.strip_suffix(".zip").unwrap_or(&text);
    text.trim_matches('/').to_owned()
}

/// A regular expression with a group for each field. `typed` is for messages.
fn expression_for(pattern: &str, typed: &str) -> Result<String> {
    let mut expression = String::new();
    let mut rest = pattern;
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        match next {
            '*' => expression += "[^/]*?",
            '{' => {
                let (field, after) = split_off_field(rest, typed)?;
                // The file's name keeps its extension, which `ENDING` would otherwise take.
                let text = if field == "file" { "[^/]+" } else { "[^/]+?" };
                expression += &format!("(?<{field}>{text})");
                rest = after;
            }
            _ => expression += &escape(&next.to_string()),
        }
    }
    Ok(expression)
}

/// From the text after a `{`, the field's name and what follows its `}`.
fn split_off_field<'a>(text: &'a str, typed: &str) -> Result<(&'a str, &'a str)> {
    let (field, after) = text.split_once('}').unwrap_or_default();
    if !FIELDS.contains(&field) {
        let known = FIELDS.map(|field| format!("{{{field}}}")).join(", ");
        bail!("--pattern `{typed}` has an unknown field; use {known} or *");
    }
    let braced = format!("{{{field}}}");
    ensure!(
        !after.contains(&braced),
        "--pattern `{typed}` has {braced} twice; write * for one"
    );
    Ok((field, after))
}
