//! Finds the programs that share unusual code. It is a pointer for the teacher: no mark and no
//! feedback depends on it.
//!
//! 1. `python` and `braces` cut a file into statements, without comments or layout.
//! 2. `profile` turns those into features, which hold no names and no order of functions.
//! 3. `matching` weighs each feature by its rarity in the class, and groups the programs.

mod braces;
mod language;
mod matching;
mod profile;
mod python;
mod statement;
#[cfg(test)]
pub(crate) mod tests;
mod words;

use std::collections::{BTreeMap, HashMap};

pub(crate) use self::profile::Line;
use self::{
    language::Language,
    profile::{Profile, Starter},
};
use super::{Grades, standing::Standing};
use crate::{
    course::Course,
    judging::{Judge, parallel},
    language::ProgramSource,
};

/// Programs for one exercise, each of which shares unusual code with another of them.
pub(crate) struct SimilarGroup {
    pub(crate) column: usize,
    /// At least two. Those that are most alike come first.
    pub(crate) programs: Vec<SimilarProgram>,
}

pub(crate) struct SimilarProgram {
    /// One student's row, or those of a team that handed it in together.
    pub(crate) rows: Vec<usize>,
    /// The lines that it shares with a program that it is similar to, in order.
    pub(crate) shared: Vec<Line>,
}

impl SimilarGroup {
    pub(crate) fn rows(&self) -> impl Iterator<Item = usize> {
        let programs = self.programs.iter();
        programs.flat_map(|program| program.rows.iter().copied())
    }
}

/// A program that counts, with all the students for whom it does.
struct Work<'a> {
    rows: Vec<usize>,
    source: &'a ProgramSource,
}

/// By exercise, and then with the groups that share most in front.
pub(crate) fn groups(
    grades: &Grades,
    standing: &Standing,
    course: &Course,
    judge: &Judge,
) -> Vec<SimilarGroup> {
    let mut groups = Vec::new();
    for (column, id) in standing.columns.iter().enumerate() {
        // Of an exercise that has left the course, the starter code is not known.
        let in_course = course.exercises.iter().find(|it| it.id == *id);
        let Some(exercise) = in_course.filter(|it| it.points_out_similar) else {
            continue;
        };
        // Among Python programs, every line of Java would be rare.
        let mut by_language: BTreeMap<Language, Vec<Work>> = BTreeMap::new();
        for work in works(grades, standing, column) {
            if let Some(language) = Language::of(work.source, &judge.recipes) {
                by_language.entry(language).or_default().push(work);
            }
        }
        let starter_code = course.given_code(exercise, &judge.recipes);
        for (language, works) in by_language {
            let starter = Starter::of(&starter_code, language);
            for programs in compare(&works, language, &starter, judge) {
                groups.push(SimilarGroup { column, programs });
            }
        }
    }
    groups
}

/// A team's program is one work, or its members would all be similar to each other.
fn works<'a>(grades: &'a Grades, standing: &Standing, column: usize) -> Vec<Work<'a>> {
    let mut works = Vec::new();
    let mut work_by_file = HashMap::new();
    for (row, cells) in standing.cells.iter().enumerate() {
        let source = &grades.rows[row].marks[column].source;
        let (Some(attempt), Some(source)) = (&cells[column].attempt, source) else {
            continue;
        };
        let file = (attempt.arrival, &attempt.path, &attempt.program);
        let at = *work_by_file.entry(file).or_insert(works.len());
        if at == works.len() {
            let rows = Vec::new();
            works.push(Work { rows, source });
        }
        works[at].rows.push(row);
    }
    works
}

fn compare(
    works: &[Work],
    language: Language,
    starter: &Starter,
    judge: &Judge,
) -> Vec<Vec<SimilarProgram>> {
    let read = |work: &Work| {
        Profile::of(
            &language.texts(work.source, &judge.recipes),
            language,
            starter,
        )
    };
    let profiles = parallel::each(works, judge.jobs(), read);
    let mut groups = Vec::new();
    for members in matching::groups(&profiles) {
        let mut programs = Vec::new();
        for member in members {
            programs.push(SimilarProgram {
                rows: works[member.program].rows.clone(),
                shared: member.shared,
            });
        }
        groups.push(programs);
    }
    groups
}
