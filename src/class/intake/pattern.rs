//! A teacher's own description of the names in a download.

use anyhow::{bail, ensure};
use regex_lite::{Regex, escape};

use super::{Claim, Reading, download::File, names::Catalogue, platforms::moment};
use crate::text::inert;

const FIELDS: [&str; 5] = ["name", "id", "exercise", "attempt", "file"];

pub(super) struct Pattern {
    typed: String,
    shape: Regex,
}

impl Pattern {
    pub(super) fn new(typed: &str) -> anyhow::Result<Self> {
        let text = typed
            .replace('\\', "/")
            .replace("{student}", "{name}")
            .replace(".zip/", "/");
        let (mut shape, mut rest) = (
            String::new(),
            text.strip_suffix(".zip").unwrap_or(&text).trim_matches('/'),
        );
        let typed = inert(typed);
        while let Some(c) = rest.chars().next() {
            rest = &rest[c.len_utf8()..];
            match c {
                '*' => shape += "[^/]*?",
                '{' => {
                    let Some((field, after)) = rest
                        .split_once('}')
                        .filter(|(field, _)| FIELDS.contains(field))
                    else {
                        bail!(
                            "--pattern `{typed}` has an unknown field; use {{{}}} or *",
                            FIELDS.join("}, {")
                        );
                    };
                    ensure!(
                        !after.contains(&format!("{{{field}}}")),
                        "--pattern `{typed}` has {{{field}}} twice; write * for one"
                    );
                    shape += &format!(
                        "(?<{field}>{})",
                        if field == "file" { "[^/]+" } else { "[^/]+?" }
                    );
                    rest = after;
                }
                _ => shape += &escape(&c.to_string()),
            }
        }
        ensure!(
            text.contains("{name}") || text.contains("{id}"),
            "--pattern `{typed}` does not say who the student is; add {{name}} or {{id}}"
        );
        Ok(Self {
            typed,
            shape: Regex::new(&format!(
                r"(?i)^{shape}(?:/(?<below>.+)|(?:\.[a-z0-9+]+)?)$"
            ))?,
        })
    }

    pub(super) fn read(
        &self,
        files: &[File],
        catalogue: &Catalogue,
    ) -> anyhow::Result<Vec<Reading>> {
        let wrappers = super::plain::shared_folders(files.iter().map(|file| &file.parts[..]));
        let tries = (0..=wrappers).map(|skip| {
            files
                .iter()
                .map(|file| self.claim(file, skip, catalogue))
                .collect::<Vec<_>>()
        });
        // The last of equals wins, so a wrapper folder is not taken for a student.
        let claims = tries
            .max_by_key(|claims| claims.iter().flatten().count())
            .unwrap_or_default();
        let (typed, example) = (&self.typed, inert(&files[0].path));
        ensure!(
            claims.iter().any(Option::is_some),
            "--pattern `{typed}` fits no file; one of them is {example}"
        );
        Ok(claims
            .into_iter()
            .map(|claim| claim.map_or(Reading::Ownerless, Reading::Claimed))
            .collect())
    }

    fn claim(&self, file: &File, skip: usize, catalogue: &Catalogue) -> Option<Claim> {
        let path = file.parts.get(skip..)?.join("/");
        let found = self.shape.captures(&path)?;
        let field = |name| found.name(name).map(|text| text.as_str().trim().to_owned());
        let below = field("below");
        let mut own: Vec<_> = field("file")
            .into_iter()
            .chain(below.iter().flat_map(|p| p.split('/').map(str::to_owned)))
            .collect();
        if own.is_empty() {
            own.push(file.name().to_owned());
        }
        Some(Claim {
            name: field("name").or(field("id"))?,
            id: field("id"),
            around: file.parts[..skip]
                .iter()
                .cloned()
                .chain(field("exercise"))
                .collect(),
            own,
            attempt: field("attempt").as_deref().map(moment).unwrap_or_default(),
            is_foreign: catalogue.graded > 1
                && field("exercise").is_some_and(|name| catalogue.named_in(&name).is_empty()),
            ..Claim::default()
        })
    }
}
