//! A package's example submissions, and the files that it includes with every submission.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::Package;
use crate::{
    course::Content,
    import::{Imported, exercise::Solution, join},
    language::extension,
    verdict::Verdict,
};

type Files = Vec<(String, Content)>;
/// Source code, by the format's name for its language.
type Included = BTreeMap<String, Files>;

/// The languages that both the format and the judge know.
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

fn language_of(path: &str) -> Option<&'static str> {
    LANGUAGES
        .iter()
        .find(|(_, extensions)| extensions.contains(&&*extension(path)))
        .map(|(name, _)| *name)
}

/// Each file or folder at the top, with its files. A single file keeps its name.
pub(super) fn gather(files: Files) -> Vec<(String, Files)> {
    let mut programs: BTreeMap<String, Files> = BTreeMap::new();
    for (path, content) in files {
        let (name, inner) = path.split_once('/').unwrap_or((&path, &path));
        programs
            .entry(name.to_owned())
            .or_default()
            .push((inner.to_owned(), content));
    }
    programs.into_iter().collect()
}

/// Gives the files the endings that the judge knows, and returns their language.
pub(super) fn adapt(files: &mut Files) -> Result<&'static str> {
    for (path, content) in files.iter_mut() {
        for (theirs, ours) in [(".C", ".cpp"), (".py3", ".py")] {
            *path = path
                .strip_suffix(theirs)
                .map_or(path.clone(), |start| format!("{start}{ours}"));
        }
        let asks_for_2 = |line: &str| {
            line.starts_with("#!") && (line.contains("python2") || line.contains("pypy2"))
        };
        let is_python_2 =
            path.ends_with(".py") && content.text()?.lines().next().is_some_and(asks_for_2);
        ensure!(
            !is_python_2 && !path.ends_with(".py2"),
            "it is in Python 2, which the judge does not run"
        );
    }
    let found: BTreeSet<_> = files
        .iter()
        .filter_map(|(path, _)| language_of(path))
        .collect();
    let endings: BTreeSet<_> = files
        .iter()
        .map(|(path, _)| format!(".{}", extension(path)))
        .collect();
    // A script beside other sources only builds them.
    match LANGUAGES
        .iter()
        .find(|(name, _)| found.contains(name) && (*name != "bash" || endings.len() == 1))
    {
        Some((name, _)) => Ok(name),
        None => bail!(
            "the judge has no language for {}",
            Vec::from_iter(endings).join(", ")
        ),
    }
}

/// Included data goes into every program's working folder. The code is returned, for the solutions.
pub(super) fn add_included(package: &Package, exercise: &mut Imported) -> Result<Included> {
    let mut included = Included::new();
    for (language, files) in gather(package.filled("include")?) {
        if language != "default" && LANGUAGES.iter().all(|(name, _)| *name != language) {
            exercise.left_out.push(format!(
                "include/{language}: the judge does not run that language"
            ));
            continue;
        }
        let is_code =
            |path: &str| language_of(path).is_some() || HEADERS.contains(&&*extension(path));
        let (code, data): (Files, Files) = files.into_iter().partition(|(path, _)| is_code(path));
        for (path, content) in data {
            match exercise.data.iter().find(|(known, _)| *known == path) {
                None => exercise.data.push((path, content)),
                Some((_, known)) if known.bytes()? == content.bytes()? => {}
                Some(_) => exercise.left_out.push(format!(
                    "include/{language}/{path}: all languages get one {path}"
                )),
            }
        }
        if !code.is_empty() {
            let folder = format!("include/{language}");
            exercise.left_out.push(format!(
                "adding the code in {folder} to each program: the solutions have a copy, and students must hand in theirs"
            ));
            exercise.files.extend(
                code.iter()
                    .map(|(path, content)| (join(&folder, path), content.clone())),
            );
        }
        included.insert(language, code);
    }
    Ok(included)
}

pub(super) fn add_submissions(
    package: &Package,
    included: &Included,
    exercise: &mut Imported,
) -> Result<()> {
    let folders = package
        .filled("submissions")?
        .into_iter()
        .filter(|(path, _)| path.contains('/'))
        .collect();
    for (folder, files) in gather(folders) {
        for (name, files) in gather(files) {
            match solution(&folder, &name, files, included) {
                Ok(solution) => exercise.solutions.push(solution),
                Err(why) => exercise
                    .left_out
                    .push(format!("submissions/{folder}/{name}: {why}")),
            }
        }
    }
    let rules = package.yaml("submissions/submissions.yaml")?;
    let is_rule = |key: &str| !["authors", "model_solution", "use_for_time_limit"].contains(&key);
    if rules
        .names()
        .any(|pattern| rules.part(pattern).names().any(is_rule))
    {
        exercise.left_out.push(
            "the rules in submissions.yaml: each solution goes by its folder and its files".into(),
        );
    }
    Ok(())
}

fn solution(folder: &str, name: &str, mut files: Files, included: &Included) -> Result<Solution> {
    let verdict = match folder {
        "accepted" => Verdict::Accepted,
        "wrong_answer" => Verdict::WrongAnswer,
        "time_limit_exceeded" => Verdict::TimeLimit,
        "run_time_error" => Verdict::RuntimeError,
        "memory_limit_exceeded" => Verdict::MemoryLimit,
        "output_limit_exceeded" | "output_limit" => Verdict::OutputLimit,
        "compile_error" | "compiler_error" => Verdict::CompileError,
        _ => bail!("its folder names no single verdict to file it under"),
    };
    let is_one_file = matches!(&files[..], [(path, _)] if path == name);
    let language = adapt(&mut files)?;
    let added = included
        .get(language)
        .or(included.get("default"))
        .into_iter()
        .flatten();
    let added: Files = added
        .filter(|(path, _)| language_of(path).is_none_or(|own| own == language))
        .cloned()
        .collect();
    if !is_one_file || !added.is_empty() {
        files.retain(|(path, _)| added.iter().all(|(other, _)| other != path));
        // Among several files, `main` is the one that starts.
        if let ([(path, _)], "python3" | "javascript" | "rust" | "bash") =
            (&mut files[..], language)
            && !added
                .iter()
                .any(|(other, _)| other.starts_with("main.") || other.starts_with("__main__."))
        {
            *path = format!("main.{}", extension(path));
        }
        files = files
            .into_iter()
            .chain(added)
            .map(|(path, content)| (join(name, &path), content))
            .collect();
    }
    Ok(Solution { verdict, files })
}
