//! The programs under `solutions/`, each filed under the verdict that it must get.

use std::path::Path;

use super::{Content, Course, CourseError, Exercise, Faults, listing::Listing};
use crate::{
    text::{inert, natural_order, nearest},
    verdict::Verdict,
};

#[derive(Debug)]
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
}

impl Course {
    /// The solutions of `wanted`, in natural order. A misfiled one is a fault, since it would go unchecked.
    pub(crate) fn solutions(&self, wanted: &[&Exercise]) -> Result<Vec<Solution>, CourseError> {
        let Listing {
            mut files,
            mut faults,
        } = Listing::of_course(self.root.as_deref(), "solutions");
        files.sort_by(|a, b| natural_order(&a.0, &b.0));
        let folder = self
            .root
            .as_deref()
            .unwrap_or(Path::new(""))
            .join("solutions");
        let mut solutions: Vec<Solution> = Vec::new();
        for (path, content) in files {
            let is_note = [".md", ".txt", ".pdf"]
                .iter()
                .any(|ending| path.to_lowercase().ends_with(ending));
            let mut fault = |problem: &str| {
                if !is_note {
                    faults.push(format!(
                        "{}: {problem}",
                        inert(&folder.join(&path).display().to_string())
                    ));
                }
            };
            let inside = |exercise: &Exercise| path.strip_prefix(&exercise.id)?.strip_prefix('/');
            let Some((exercise, rest)) = wanted
                .iter()
                .find_map(|&exercise| Some((exercise, inside(exercise)?)))
            else {
                if wanted.len() == self.exercises.len() {
                    fault(
                        "no exercise has this folder's name; use solutions/EXERCISE/VERDICT/, with the id from cases/",
                    );
                }
                continue;
            };
            let (filed, rest) = rest.split_once('/').unwrap_or(("", rest));
            let Some(verdict) = Verdict::FILED
                .into_iter()
                .find(|verdict| verdict.name() == filed)
            else {
                let names = Verdict::FILED.map(Verdict::name);
                fault(&match nearest(filed, names) {
                    Some(near) => format!(
                        "`{}` is not a verdict; did you mean `{near}`?",
                        inert(filed)
                    ),
                    None => format!(
                        "move this into a folder named for its verdict: {}",
                        names.join(", ")
                    ),
                });
                continue;
            };
            let (name, file) = rest.split_once('/').unwrap_or((rest, rest));
            match solutions.last_mut() {
                Some(last)
                    if (&last.exercise, last.verdict, &*last.name)
                        == (&exercise.id, verdict, name) =>
                {
                    last.files.push((file.to_owned(), content));
                }
                _ if is_note && name == rest => {}
                _ => {
                    let files = vec![(file.to_owned(), content)];
                    solutions.push(Solution {
                        exercise: exercise.id.clone(),
                        verdict,
                        name: name.to_owned(),
                        files,
                    });
                }
            }
        }
        if faults.is_empty() {
            Ok(solutions)
        } else {
            Err(CourseError::Broken(Faults(faults)))
        }
    }
}
