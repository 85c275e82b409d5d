//! The programs under `solutions/`, each filed under the verdict that it must get.

use std::path::Path;

use super::{Content, Course, CourseError, Exercise, Faults, listing::Listing};
use crate::{
    text::{inert, natural_order, nearest},
    verdict::Verdict,
};

/// Files that may lie anywhere under `solutions/` without being a program.
const NOTE_ENDINGS: [&str; 3] = [".md", ".txt", ".pdf"];
const NO_SUCH_EXERCISE: &str = "no exercise has this folder's name; \
    use solutions/EXERCISE/VERDICT/, with the id from cases/";

/// One program, which is a file or a folder of them.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub(crate) exercise: String,
    pub(crate) verdict: Verdict,
    /// The name of the file or folder.
    pub(crate) name: String,
    pub(crate) files: Vec<(String, Content)>,
}

impl Solution {
    /// From the course's root.
    pub(crate) fn path(&self) -> String {
        format!(
            "solutions/{}/{}/{}",
            self.exercise,
            self.verdict.name(),
            self.name
        )
    }

    /// Of each of its files, from the course's root.
    pub(crate) fn file_paths(&self) -> Vec<String> {
        let path = self.path();
        let mut paths = Vec::new();
        for (name, _) in &self.files {
            let is_the_file = *name == self.name;
            paths.push(if is_the_file {
                path.clone()
            } else {
                format!("{path}/{name}")
            });
        }
        paths
    }
}

/// What a file's path under `solutions/` says: `EXERCISE/VERDICT/NAME`, and then perhaps more.
struct Filed<'a> {
    exercise: &'a str,
    verdict: Verdict,
    name: &'a str,
    /// The path within the solution, if that is a folder.
    inside: Option<&'a str>,
}

impl<'a> Filed<'a> {
    /// `None` for a path outside the folders of these exercises. An error is the mend.
    fn read(path: &'a str, exercises: &[&'a Exercise]) -> Option<Result<Self, String>> {
        for exercise in exercises {
            if let Some(rest) = path.strip_prefix(&format!("{}/", exercise.id)) {
                return Some(Self::within(&exercise.id, rest));
            }
        }
        None
    }

    fn within(exercise: &'a str, path: &'a str) -> Result<Self, String> {
        let (verdict_folder, rest) = path.split_once('/').unwrap_or(("", path));
        let verdict = verdict_named(verdict_folder)?;
        let (name, inside) = match rest.split_once('/') {
            Some((folder, inside)) => (folder, Some(inside)),
            None => (rest, None),
        };
        Ok(Self {
            exercise,
            verdict,
            name,
            inside,
        })
    }

    fn belongs_to(&self, solution: &Solution) -> bool {
        self.exercise == solution.exercise
            && self.verdict == solution.verdict
            && self.name == solution.name
    }

    /// The files come in order, so one of a folder joins the last solution.
    fn add_to(&self, solutions: &mut Vec<Solution>, content: Content) {
        let file = (self.inside.unwrap_or(self.name).to_owned(), content);
        match solutions.last_mut() {
            Some(last) if self.belongs_to(last) => last.files.push(file),
            _ => solutions.push(Solution {
                exercise: self.exercise.to_owned(),
                verdict: self.verdict,
                name: self.name.to_owned(),
                files: vec![file],
            }),
        }
    }
}

fn verdict_named(folder: &str) -> Result<Verdict, String> {
    for verdict in Verdict::FILED {
        if verdict.name() == folder {
            return Ok(verdict);
        }
    }
    let names = Verdict::FILED.map(Verdict::name);
    if let Some(near) = nearest(folder, names) {
        let typed = inert(folder);
        return Err(format!(
            "`{typed}` is not a verdict; did you mean `{near}`?"
        ));
    }
    let names = names.join(", ");
    Err(format!(
        "move this into a folder named for its verdict: {names}"
    ))
}

fn is_note(path: &str) -> bool {
    let path = path.to_lowercase();
    NOTE_ENDINGS.iter().any(|ending| path.ends_with(ending))
}

/// The solutions of one exercise, without any that are misfiled.
pub(super) fn filed_for(root: Option<&Path>, exercise: &str) -> Vec<Solution> {
    let mut files = Listing::of_course(root, &format!("solutions/{exercise}")).files;
    files.sort_by(|(a, _), (b, _)| natural_order(a, b));
    let mut solutions = Vec::new();
    for (path, content) in files {
        if let Ok(filed) = Filed::within(exercise, &path)
            && (filed.inside.is_some() || !is_note(&path))
        {
            filed.add_to(&mut solutions, content);
        }
    }
    solutions
}

impl Course {
    /// The solutions of one exercise, without any that are misfiled.
    pub(crate) fn filed_solutions(&self, exercise: &Exercise) -> Vec<Solution> {
        filed_for(self.root.as_deref(), &exercise.id)
    }

    /// The solutions of `wanted`, in natural order. A misfiled one would go unchecked, so it is a
    /// fault.
    pub(crate) fn solutions(&self, wanted: &[&Exercise]) -> Result<Vec<Solution>, CourseError> {
        let mut listing = Listing::of_course(self.root.as_deref(), "solutions");
        listing.files.sort_by(|(a, _), (b, _)| natural_order(a, b));
        let wants_all = wanted.len() == self.exercises.len();
        let mut solutions = Vec::new();
        for (path, content) in listing.files {
            let filed = match Filed::read(&path, wanted) {
                Some(filed) => filed,
                None if wants_all => Err(NO_SUCH_EXERCISE.to_owned()),
                None => continue,
            };
            match filed {
                Ok(filed) if filed.inside.is_some() => filed.add_to(&mut solutions, content),
                _ if is_note(&path) => {}
                Ok(filed) => filed.add_to(&mut solutions, content),
                Err(problem) => {
                    let path = inert(&self.folder("solutions").join(&path).to_string_lossy());
                    listing.faults.push(format!("{path}: {problem}"));
                }
            }
        }
        Faults(listing.faults).raise()?;
        Ok(solutions)
    }
}
