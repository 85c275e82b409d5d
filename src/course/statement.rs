//! What students are given of an exercise: its statement, pictures, starter code and attachments.

use std::{io, path::Path};

use super::{Content, Course, EXPECTED, Exercise, INPUT, SETTINGS};
use crate::{
    messages::Lang,
    text::{last_part, natural_order},
};

const STATEMENT: &str = "statement";
const STARTER_CODE: &str = "boilerplate/boilerplate";
/// What lies in these is meant for students, as Kattis and Dodona have it.
const SHARED_FOLDERS: [&str; 2] = ["attachments/", "media/"];
/// Statements that cannot be shown on a page.
const DOCUMENT_ENDINGS: [&str; 2] = ["pdf", "tex"];

/// How a statement is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Markup {
    Markdown,
    Html,
    Plain,
}

impl Markup {
    /// The markup of a file such as `statement.nl.md`.
    pub(crate) fn of_statement(path: &str) -> Option<Self> {
        match StatementName::read(path)?.ending.as_str() {
            "md" => Some(Self::Markdown),
            "html" => Some(Self::Html),
            "txt" => Some(Self::Plain),
            _ => None,
        }
    }
}

/// The task, as it is written. Nothing in it can be trusted.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// From the exercise's folder.
    pub(crate) path: String,
    /// Its code, such as `nl`, if the file's name gives one.
    pub(crate) language: Option<String>,
    pub(crate) markup: Markup,
    pub(crate) text: String,
}

impl Statement {
    /// The name that it would have in that markup.
    pub(crate) fn name_as_html(&self) -> String {
        match &self.language {
            Some(language) => format!("{STATEMENT}.{language}.html"),
            None => format!("{STATEMENT}.html"),
        }
    }

    /// Whether it is no stand-in for a statement in `lang`.
    pub(crate) fn is_for(&self, lang: Lang) -> bool {
        Fit::of(self.language.as_deref(), lang) <= Fit::Unnamed
    }
}

/// A file for students.
#[derive(Clone, Debug)]
pub(crate) struct SharedFile {
    /// From the exercise's folder.
    pub(crate) path: String,
    pub(crate) content: Content,
}

impl SharedFile {
    /// Its media type, if it is a picture that browsers show.
    pub(crate) fn picture_type(&self) -> Option<&'static str> {
        match self.path.rsplit_once('.')?.1.to_lowercase().as_str() {
            "png" => Some("image/png"),
            "jpg" | "jpeg" => Some("image/jpeg"),
            "gif" => Some("image/gif"),
            "webp" => Some("image/webp"),
            "svg" => Some("image/svg+xml"),
            _ => None,
        }
    }

    fn is_attachment(&self) -> bool {
        let is_document = StatementName::read(&self.path)
            .is_some_and(|name| DOCUMENT_ENDINGS.contains(&name.ending.as_str()));
        let is_shared = SHARED_FOLDERS.iter().any(|it| self.path.starts_with(it));
        let is_illustration = self.path.starts_with("media/") && self.picture_type().is_some();
        is_document || (is_shared && !is_illustration)
    }
}

/// The files of an exercise that are no part of a case.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handout {
    pub(super) files: Vec<SharedFile>,
}

impl Course {
    /// A link that leads out of the exercise's folder is left out.
    pub(crate) fn handout(&self, exercise: &Exercise) -> Handout {
        let folder = format!("cases/{}", exercise.id);
        let mut listed = self.files_in(&folder);
        listed.sort_by(|(a, _), (b, _)| natural_order(a, b));
        let mut case_folders = Vec::new();
        for (path, _) in &listed {
            if let Some((case, name)) = path.rsplit_once('/')
                && name.eq_ignore_ascii_case(EXPECTED)
            {
                case_folders.push(format!("{case}/"));
            }
        }
        let on_disk = self.folder(&folder).canonicalize().unwrap_or_default();
        let mut files = Vec::new();
        for (path, content) in listed {
            let is_of_a_case = [INPUT, EXPECTED, SETTINGS].contains(&last_part(&path))
                || case_folders.iter().any(|case| path.starts_with(case));
            if !is_of_a_case && lies_in(&content, &on_disk) {
                files.push(SharedFile { path, content });
            }
        }
        Handout { files }
    }
}

fn lies_in(content: &Content, folder: &Path) -> bool {
    match content {
        Content::File(path) => path.canonicalize().is_ok_and(|it| it.starts_with(folder)),
        Content::Memory(_) => true,
    }
}

impl Handout {
    /// The statement in `lang`, else one without a language, else in English, else any.
    pub(crate) fn statement(&self, lang: Lang) -> io::Result<Option<Statement>> {
        let mut found = Vec::new();
        for file in &self.files {
            if let Some(markup) = Markup::of_statement(&file.path)
                && let Some(name) = StatementName::read(&file.path)
            {
                found.push((file, name.language, markup));
            }
        }
        found.sort_by_key(|(_, language, markup)| (Fit::of(language.as_deref(), lang), *markup));
        let Some((file, language, markup)) = found.into_iter().next() else {
            return Ok(None);
        };
        Ok(Some(Statement {
            path: file.path.clone(),
            language,
            markup,
            text: file.content.text()?,
        }))
    }

    /// The code that students start from, with a language chosen as for the statement.
    pub(crate) fn starter_code(&self, lang: Lang) -> io::Result<Option<String>> {
        let mut found = Vec::new();
        for file in &self.files {
            if let Some(rest) = file.path.strip_prefix(STARTER_CODE) {
                found.push((Fit::of(rest.strip_prefix('.'), lang), file));
            }
        }
        let best = found.into_iter().min_by_key(|(fit, _)| *fit);
        let code = best.map(|(_, file)| file.content.text()).transpose()?;
        Ok(code.filter(|code| !code.trim().is_empty()))
    }

    /// Statements as PDF or LaTeX, and the files that come with the statement.
    pub(crate) fn attachments(&self) -> Vec<&SharedFile> {
        self.files.iter().filter(|it| it.is_attachment()).collect()
    }

    /// The statements and the starter code, in all languages.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &SharedFile> {
        let is_text =
            |path: &str| Markup::of_statement(path).is_some() || path.starts_with(STARTER_CODE);
        self.files.iter().filter(move |file| is_text(&file.path))
    }

    pub(crate) fn keep_only(&mut self, is_wanted: impl Fn(&SharedFile) -> bool) {
        self.files.retain(is_wanted);
    }

    /// The picture at this path from the exercise's folder.
    pub(crate) fn picture(&self, path: &str) -> Option<&SharedFile> {
        let file = self.files.iter().find(|file| file.path == path)?;
        file.picture_type().map(|_| file)
    }
}

/// How well a file's language suits a reader, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Theirs,
    Unnamed,
    English,
    Other,
}

impl Fit {
    fn of(language: Option<&str>, reader: Lang) -> Self {
        match language.map(Lang::of_locale) {
            None => Self::Unnamed,
            Some(Some(lang)) if lang == reader => Self::Theirs,
            Some(Some(Lang::ENGLISH)) => Self::English,
            Some(_) => Self::Other,
        }
    }
}

/// `statement.ENDING` or `statement.LANGUAGE.ENDING`, in any capitals.
struct StatementName {
    language: Option<String>,
    ending: String,
}

impl StatementName {
    fn read(path: &str) -> Option<Self> {
        if path.contains('/') {
            return None;
        }
        let path = path.to_lowercase();
        let (language, ending) = match path.split('.').collect::<Vec<_>>()[..] {
            [STATEMENT, ending] => (None, ending),
            [STATEMENT, language, ending] => (Some(language.to_owned()), ending),
            _ => return None,
        };
        let ending = ending.to_owned();
        Some(Self { language, ending })
    }
}

/// The name of a new statement.
pub(crate) fn statement_name(lang: Lang) -> String {
    format!("{STATEMENT}.{}.md", lang.code())
}

pub(crate) fn starter_code_name(lang: Lang) -> String {
    format!("{STARTER_CODE}.{}", lang.code())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_exercise_has_a_statement_in_every_language() {
        let course = Course::built_in();
        for exercise in &course.exercises {
            for lang in Lang::all() {
                let statement = course.handout(exercise).statement(lang).unwrap().unwrap();
                assert_eq!(statement.path, statement_name(lang));
                assert!(statement.text.contains(exercise.title(lang)));
            }
        }
    }
}
