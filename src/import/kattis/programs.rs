//! Finds the programs in a package's folder, and the language of each.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use crate::{import::source::NamedFile, language::extension};

/// The languages that both the format and the judge know: the format's name, and the file endings.
/// A program with files in several of them is in the first.
const LANGUAGES: [(&str, &[&str]); 7] = [
    ("python3", &["py"]),
    ("cpp", &["cc", "cpp", "cxx", "c++"]),
    ("c", &["c"]),
    ("java", &["java"]),
    ("javascript", &["js"]),
    ("rust", &["rs"]),
    ("bash", &["sh"]),
];
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// Endings that only the format knows, each with the judge's own.
const RENAMED_ENDINGS: [(&str, &str); 2] = [(".C", ".cpp"), (".py3", ".py")];

/// One file, or one folder of files.
pub(super) struct Program {
    pub(super) name: String,
    pub(super) files: Vec<NamedFile>,
}

pub(super) fn is_known_language(name: &str) -> bool {
    LANGUAGES.iter().any(|&(known, _)| known == name)
}

pub(super) fn language_of(path: &str) -> Option<&'static str> {
    let ending = extension(path);
    for (language, endings) in LANGUAGES {
        if endings.contains(&ending.as_str()) {
            return Some(language);
        }
    }
    None
}

pub(super) fn is_code(path: &str) -> bool {
    language_of(path).is_some() || HEADERS.contains(&extension(path).as_str())
}

/// A program for each file or folder at the top.
pub(super) fn gather(files: Vec<NamedFile>) -> Vec<Program> {
    let mut programs = Vec::new();
    for (name, files) in by_first_part(files) {
        programs.push(Program { name, files });
    }
    programs
}

/// The files of each folder at the top, by their path from it. A file at the top keeps its name.
pub(super) fn by_first_part(files: Vec<NamedFile>) -> BTreeMap<String, Vec<NamedFile>> {
    let mut sorted: BTreeMap<String, Vec<NamedFile>> = BTreeMap::new();
    for NamedFile { path, content } in files {
        let (first, inner) = path.split_once('/').unwrap_or((&path, &path));
        let siblings = sorted.entry(first.to_owned()).or_default();
        siblings.push(NamedFile::new(inner, content));
    }
    sorted
}

/// Gives a program's files the endings that the judge knows, and returns its language.
pub(super) fn adapt(files: &mut [NamedFile]) -> Result<&'static str> {
    for file in files.iter_mut() {
        for (theirs, ours) in RENAMED_ENDINGS {
            if let Some(base) = file.path.strip_suffix(theirs) {
                file.path = format!("{base}{ours}");
            }
        }
        ensure!(
            !is_python_2(file)?,
            "it is in Python 2, which the judge does not run"
        );
    }
    main_language(files)
}

fn is_python_2(file: &NamedFile) -> Result<bool> {
    if !file.path.ends_with(".py") {
        return Ok(file.path.ends_with(".py2"));
    }
    let code = file.content.text()?;
    let first_line = code.lines().next().unwrap_or_default();
    let names_version_2 = first_line.contains("python2") || first_line.contains("pypy2");
    Ok(first_line.starts_with("#!") && names_version_2)
}

fn main_language(files: &[NamedFile]) -> Result<&'static str> {
    let mut languages = BTreeSet::new();
    let mut endings = BTreeSet::new();
    for file in files {
        languages.extend(language_of(&file.path));
        endings.insert(format!(".{}", extension(&file.path)));
    }
    // A script beside other sources only builds them.
    if endings.len() > 1 {
        languages.remove("bash");
    }
    for (language, _) in LANGUAGES {
        if languages.contains(language) {
            return Ok(language);
        }
    }
    let endings = Vec::from_iter(endings).join(", ");
    bail!("the judge has no language for {endings}")
}
