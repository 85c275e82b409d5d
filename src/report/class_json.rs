//! A class's `results.json`.

use serde::Serialize;

use super::{
    Entry,
    attention::{Item, items},
    commands::Commands,
    json::{self, JsonResult},
};
use crate::{
    class::{Grades, Mark, Problem, hunted::ClassHunt, who::Student},
    messages::Lang,
};

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    results: Vec<JsonMark<'a>>,
    problems: Vec<JsonProblem<'a>>,
    questions: Vec<Item<'a>>,
    /// The questions too.
    attention: Vec<Item<'a>>,
    similar: Vec<JsonSimilar<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    hunt: &'a [ClassHunt],
}

#[derive(Serialize)]
struct JsonMark<'a> {
    student: &'a str,
    student_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held: Option<String>,
    auto_score: Option<f64>,
    comment: Option<&'a str>,
    late: bool,
    #[serde(flatten)]
    result: JsonResult<'a>,
}

#[derive(Serialize)]
pub(super) struct JsonProblem<'a> {
    student: Option<&'a str>,
    file: &'a str,
    reason: String,
}

#[derive(Serialize)]
struct JsonSimilar<'a> {
    exercise: &'a str,
    students: Vec<&'a str>,
}

pub(crate) fn results(grades: &Grades, commands: &Commands, lang: Lang) -> String {
    let mut results = Vec::new();
    for row in &grades.rows {
        for mark in &row.marks {
            results.push(JsonMark::new(&row.student, mark, lang));
        }
    }
    json::render(&Document {
        version: json::VERSION,
        results,
        problems: problems(&grades.problems, lang),
        questions: items(grades.questions(), commands, lang),
        attention: items(&grades.attention, commands, lang),
        similar: similar(grades),
        hunt: &grades.hunts,
    })
}

impl<'a> JsonMark<'a> {
    fn new(student: &'a Student, mark: &'a Mark, lang: Lang) -> Self {
        Self {
            student: &student.name,
            student_id: student.id.as_deref(),
            kept: mark.kept.as_ref().map(|why| why.text(lang)),
            held: mark.held.as_ref().map(|why| why.text(lang)),
            auto_score: mark.auto_score,
            comment: mark.comment.as_deref(),
            late: mark.is_late,
            result: JsonResult::new(&Entry::for_teacher(&mark.result, None), lang),
        }
    }
}

fn similar(grades: &Grades) -> Vec<JsonSimilar<'_>> {
    let mut groups = Vec::new();
    for group in &grades.similar {
        let mut rows = Vec::from_iter(group.rows());
        rows.sort_unstable();
        let name = |row: usize| grades.rows[row].student.name.as_str();
        groups.push(JsonSimilar {
            exercise: &grades.columns[group.column].exercise,
            students: rows.into_iter().map(name).collect(),
        });
    }
    groups
}

pub(super) fn problems(problems: &[Problem], lang: Lang) -> Vec<JsonProblem<'_>> {
    let mut worded = Vec::new();
    for problem in problems {
        worded.push(JsonProblem {
            student: problem.student.as_deref(),
            file: &problem.file,
            reason: problem.reason.text(lang),
        });
    }
    worded
}
