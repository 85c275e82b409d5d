//! A package's example submissions, and the files that it includes with every submission.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::{
    package::Package,
    programs::{self, Program},
};
use crate::{
    import::{
        exercise::{Imported, Solution},
        source::{NamedFile, has_path},
    },
    language::extension,
    verdict::Verdict,
};

/// The source code under include/, by the format's name for its language.
type IncludedCode = BTreeMap<String, Vec<NamedFile>>;

/// The folder under include/ for each language that has none of its own.
const ANY_LANGUAGE: &str = "default";
/// In these languages, the file called `main` is the one that starts among several.
const STARTED_BY_NAME: [&str; 4] = ["python3", "javascript", "rust", "bash"];
/// The keys in submissions.yaml that do not change how a submission is judged.
const HARMLESS_KEYS: [&str; 3] = ["authors", "model_solution", "use_for_time_limit"];

/// Included data goes into every program's working folder. The code is returned, for the solutions.
pub(super) fn add_included(package: &Package, exercise: &mut Imported) -> Result<IncludedCode> {
    let mut included = IncludedCode::new();
    for (language, files) in programs::by_first_part(package.filled_under("include")?) {
        let folder = format!("include/{language}");
        if language != ANY_LANGUAGE && !programs::is_known_language(&language) {
            exercise.leave_out(format!("{folder}: the judge does not run that language"));
            continue;
        }
        let mut code = Vec::new();
        for file in files {
            if programs::is_code(&file.path) {
                exercise.files.push(file.clone().moved_into(&folder));
                code.push(file);
            } else {
                add_data(exercise, &folder, file)?;
            }
        }
        if !code.is_empty() {
            exercise.leave_out(format!(
                "adding the code in {folder} to each program: the solutions have a copy, \
                 and students must hand in theirs"
            ));
        }
        included.insert(language, code);
    }
    Ok(included)
}

/// An exercise has one working folder for all languages, so the first file of each name wins.
fn add_data(exercise: &mut Imported, folder: &str, file: NamedFile) -> Result<()> {
    let path = &file.path;
    let Some(earlier) = exercise.data.iter().find(|earlier| earlier.path == *path) else {
        exercise.data.push(file);
        return Ok(());
    };
    if earlier.content.bytes()? != file.content.bytes()? {
        exercise.leave_out(format!("{folder}/{path}: all languages get one {path}"));
    }
    Ok(())
}

/// Adds each submission as a solution, under the verdict that its folder names.
pub(super) fn add(
    package: &Package,
    included: &IncludedCode,
    exercise: &mut Imported,
) -> Result<()> {
    let mut in_folders = package.filled_under("submissions")?;
    in_folders.retain(|file| file.path.contains('/'));
    for (folder, files) in programs::by_first_part(in_folders) {
        for program in programs::gather(files) {
            let path = format!("submissions/{folder}/{}", program.name);
            match solution(&folder, program, included) {
                Ok(solution) => exercise.solutions.push(solution),
                Err(reason) => exercise.leave_out(format!("{path}: {reason}")),
            }
        }
    }
    if has_judging_rules(package)? {
        exercise.leave_out(
            "the rules in submissions.yaml: each solution goes by its folder and its files",
        );
    }
    Ok(())
}

fn has_judging_rules(package: &Package) -> Result<bool> {
    let by_pattern = package.yaml("submissions/submissions.yaml")?;
    for pattern in by_pattern.names() {
        let rules = by_pattern.part(pattern);
        if rules.names().any(|key| !HARMLESS_KEYS.contains(&key)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn solution(folder: &str, program: Program, included: &IncludedCode) -> Result<Solution> {
    let verdict = verdict_of(folder)?;
    let Program { name, mut files } = program;
    let is_lone_file = matches!(files.as_slice(), [only] if only.path == name);
    let language = programs::adapt(&mut files)?;
    let added = included_for(language, included);
    if is_lone_file && added.is_empty() {
        return Ok(Solution { verdict, files });
    }
    // An included file replaces the submission's own of that name.
    files.retain(|file| !has_path(&added, &file.path));
    let needs_main = STARTED_BY_NAME.contains(&language) && !added.iter().any(is_main);
    if needs_main && let [only] = files.as_mut_slice() {
        only.path = format!("main.{}", extension(&only.path));
    }
    files.extend(added);
    let files = files
        .into_iter()
        .map(|file| file.moved_into(&name))
        .collect();
    Ok(Solution { verdict, files })
}

fn verdict_of(folder: &str) -> Result<Verdict> {
    Ok(match folder {
        "accepted" => Verdict::Accepted,
        "wrong_answer" => Verdict::WrongAnswer,
        "time_limit_exceeded" => Verdict::TimeLimit,
        "run_time_error" => Verdict::RuntimeError,
        "memory_limit_exceeded" => Verdict::MemoryLimit,
        "output_limit_exceeded" | "output_limit" => Verdict::OutputLimit,
        "compile_error" | "compiler_error" => Verdict::CompileError,
        _ => bail!("its folder names no single verdict to file it under"),
    })
}

/// The included code in this language, with the headers, which have none.
fn included_for(language: &str, included: &IncludedCode) -> Vec<NamedFile> {
    let code = included.get(language).or(included.get(ANY_LANGUAGE));
    let mut files = code.cloned().unwrap_or_default();
    files.retain(|file| programs::language_of(&file.path).unwrap_or(language) == language);
    files
}

fn is_main(file: &NamedFile) -> bool {
    file.path.starts_with("main.") || file.path.starts_with("__main__.")
}
