//! A package's title, statements and attachments. LaTeX and PDF stay what they are.

use anyhow::Result;
use toml::Table;

use super::package::{Constant, Package};
use crate::import::{
    exercise::{Imported, in_memory},
    source::NamedFile,
};

const DEFAULT_LANGUAGE: &str = "en";

struct Title {
    /// Such as `en` or `nl-BE`.
    language: String,
    text: String,
}

impl Title {
    fn new(language: &str, text: &str) -> Self {
        Self {
            language: language.to_owned(),
            text: text.to_owned(),
        }
    }
}

/// The parts of a name such as problem.nl.tex.
struct StatementName<'a> {
    language: &'a str,
    ending: &'a str,
}

impl<'a> StatementName<'a> {
    fn parse(path: &'a str) -> Option<Self> {
        let rest = path.strip_prefix("problem.")?;
        let (language, ending) = rest.split_once('.').unwrap_or((DEFAULT_LANGUAGE, rest));
        match ending {
            "tex" | "md" | "pdf" => Some(Self { language, ending }),
            _ => None,
        }
    }
}

pub(super) fn add(package: &Package, exercise: &mut Imported) -> Result<()> {
    let mut titles = titles_in_metadata(package);
    let mut files = package.filled_under("statement")?;
    files.extend(package.filled_under("problem_statement")?);
    for mut file in files {
        let Some(StatementName { language, ending }) = StatementName::parse(&file.path) else {
            exercise.files.push(file);
            continue;
        };
        if ending == "tex" {
            let tex = fill_in_constants(file.content.text()?, &package.constants);
            if let Some(title) = title_in_tex(&tex) {
                titles.push(Title::new(language, title));
            }
            file.content = in_memory(&tex);
        }
        let path = format!("statement.{language}.{ending}");
        exercise.files.push(NamedFile::new(path, file.content));
    }
    for file in package.under("attachments") {
        exercise.files.push(file.moved_into("attachments"));
    }
    set_title(exercise, &titles);
    Ok(())
}

/// `name` is one title, or a map with a title for each language.
fn titles_in_metadata(package: &Package) -> Vec<Title> {
    if let Some(title) = package.metadata.text("name") {
        return vec![Title::new(DEFAULT_LANGUAGE, &title)];
    }
    let by_language = package.metadata.part("name");
    let mut titles = Vec::new();
    for language in by_language.names() {
        if let Some(title) = by_language.text(language) {
            titles.push(Title::new(language, &title));
        }
    }
    titles
}

/// In LaTeX a constant is written `\constant{name}`.
fn fill_in_constants(mut tex: String, constants: &[Constant]) -> String {
    for Constant { name, value } in constants {
        tex = tex.replace(&format!("\\constant{{{name}}}"), value);
    }
    tex
}

/// The plain title wins, since the typeset one may hold LaTeX commands.
fn title_in_tex(tex: &str) -> Option<&str> {
    let plain = tex.lines().find_map(plain_title);
    let typeset = tex.lines().find_map(typeset_title);
    let title = plain.or(typeset)?.trim();
    if title.is_empty() { None } else { Some(title) }
}

fn plain_title(line: &str) -> Option<&str> {
    line.trim().strip_prefix("%% plainproblemname:")
}

fn typeset_title(line: &str) -> Option<&str> {
    let rest = line.trim().strip_prefix("\\problemname{")?;
    let (title, _) = rest.rsplit_once('}')?;
    Some(title)
}

/// Both the English and the Dutch title, or else just one.
fn set_title(exercise: &mut Imported, titles: &[Title]) {
    let english = first_title_in("en", titles);
    let dutch = first_title_in("nl", titles);
    if let (Some(english), Some(dutch)) = (english, dutch) {
        let mut both = Table::new();
        both.insert("en".into(), english.text.as_str().into());
        both.insert("nl".into(), dutch.text.as_str().into());
        exercise.settings.set("title", both);
    } else if let Some(only) = english.or(dutch).or(titles.first()) {
        exercise.settings.set("title", only.text.as_str());
    }
}

/// Of any region: `nl-BE` counts as `nl`.
fn first_title_in<'a>(language: &str, titles: &'a [Title]) -> Option<&'a Title> {
    titles
        .iter()
        .find(|title| title.language.split('-').next() == Some(language))
}
