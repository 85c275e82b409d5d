//! A package's title, statements and attachments. LaTeX and PDF stay what they are.

use anyhow::Result;
use toml::Table;

use super::Package;
use crate::import::{Imported, exercise::text, join};

pub(super) fn add(package: &Package, exercise: &mut Imported) -> Result<()> {
    let names = package.metadata.part("name");
    let mut titles: Vec<_> = names
        .names()
        .filter_map(|code| Some((code.to_owned(), names.text(code)?)))
        .collect();
    titles.extend(
        package
            .metadata
            .text("name")
            .map(|name| ("en".to_owned(), name)),
    );
    for (path, mut content) in [
        package.filled("statement")?,
        package.filled("problem_statement")?,
    ]
    .concat()
    {
        let (language, kind) = match path.split('.').collect::<Vec<_>>()[..] {
            ["problem", kind @ ("tex" | "md" | "pdf")] => ("en", kind),
            ["problem", language, kind @ ("tex" | "md" | "pdf")] => (language, kind),
            _ => {
                exercise.files.push((path, content));
                continue;
            }
        };
        if kind == "tex" {
            let fill = |tex: String, (name, value): &(String, String)| {
                tex.replace(&format!("\\constant{{{name}}}"), value)
            };
            let tex = package.constants.iter().fold(content.text()?, fill);
            titles.extend(title_in(&tex).map(|title| (language.to_owned(), title.to_owned())));
            content = text(&tex);
        }
        exercise
            .files
            .push((format!("statement.{language}.{kind}"), content));
    }
    let attachments = package.under("attachments").into_iter();
    exercise
        .files
        .extend(attachments.map(|(path, content)| (join("attachments", &path), content)));

    let title = |wanted: &str| {
        titles
            .iter()
            .find(|(code, _)| code.split('-').next() == Some(wanted))
    };
    if let (Some((_, en)), Some((_, nl))) = (title("en"), title("nl")) {
        let both =
            [("en", en), ("nl", nl)].map(|(code, title)| (code.to_owned(), title.as_str().into()));
        exercise.settings.set("title", Table::from_iter(both));
    } else if let Some((_, only)) = title("en").or(title("nl")).or(titles.first()) {
        exercise.settings.set("title", only.as_str());
    }
    Ok(())
}

fn title_in(tex: &str) -> Option<&str> {
    let plain = tex
        .lines()
        .find_map(|line| line.trim().strip_prefix("%% plainproblemname:"));
    let typeset = || {
        tex.lines().find_map(|line| {
            Some(
                line.trim()
                    .strip_prefix("\\problemname{")?
                    .rsplit_once('}')?
                    .0,
            )
        })
    };
    plain
        .or_else(typeset)
        .map(str::trim)
        .filter(|title| !title.is_empty())
}
