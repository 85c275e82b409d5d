//! What the teacher should know about a class's marks, beside the questions.

use std::collections::HashMap;

use super::{
    Grades, Mark, Problem,
    grading::Grading,
    notice::{Kind, Notice, some_of},
};
use crate::{
    messages::{Message, message},
    text::{inert, last_part, shell_word},
    verdict::Verdict,
};

/// Fewer programs may all fail a case by chance.
const FEWEST_TO_FAIL_A_CASE: usize = 3;
/// One student in this many is hardly anybody.
const HARDLY_ANYBODY: usize = 5;

/// Why the programs of some students could not be judged.
pub(crate) struct Fault {
    pub(crate) why: Message,
    pub(crate) students: Vec<String>,
}

impl Fault {
    pub(crate) fn message(&self) -> Message {
        message!(
            "attention-not-judged",
            students = some_of(&self.students),
            why = self.why
        )
    }
}

pub(super) fn remarks(grades: &Grades, grading: &Grading, faults: &[Fault]) -> Vec<Notice> {
    let mut notices = Vec::new();
    for (column, exercise) in grading.exercises.iter().enumerate() {
        let about_column = [
            reference_fails(grading, column),
            everybody_fails(grades, grading, column),
            hardly_handed_in(grades, column),
            exercise
                .in_course
                .is_none()
                .then(|| not_in_course(&exercise.id)),
        ];
        notices.extend(
            about_column
                .into_iter()
                .flatten()
                .map(|it| it.on(&exercise.id)),
        );
    }
    for fault in faults {
        notices.push(Notice::new(Kind::NotJudged, fault.message()).about(&fault.students));
    }
    notices.extend(kept_marks(grades));
    notices.extend(
        grades
            .problems
            .iter()
            .filter(|it| !it.is_asked)
            .map(problem_file),
    );
    notices.extend(absentees(grades));
    notices
}

fn marks_in(grades: &Grades, column: usize) -> impl Iterator<Item = &Mark> {
    grades.rows.iter().map(move |row| &row.marks[column])
}

fn reference_fails(grading: &Grading, column: usize) -> Option<Notice> {
    let id = inert(&grading.exercises[column].id);
    let (exercise, typed) = (&id, shell_word(&id));
    let text = match grading.reference(column)? {
        Ok(result) if result.verdict == Verdict::Accepted => return None,
        Ok(result) if result.verdict == Verdict::BrokenRule => {
            message!("attention-reference-breaks-rule", exercise, typed)
        }
        Ok(result) if result.verdict != Verdict::CompileError => {
            let names: Vec<_> = result
                .failed_cases()
                .map(|case| inert(&case.name))
                .collect();
            let (count, cases) = (names.len(), some_of(&names));
            message!("attention-reference-fails", exercise, count, cases, typed)
        }
        _ => message!("attention-reference-does-not-run", exercise, typed),
    };
    Some(Notice::new(Kind::ReferenceFails, text))
}

/// Those that the reference fails too are reported with that.
fn everybody_fails(grades: &Grades, grading: &Grading, column: usize) -> Option<Notice> {
    let mut ran = 0;
    let mut failures: HashMap<&str, usize> = HashMap::new();
    for mark in marks_in(grades, column).filter(|mark| mark.kept.is_none()) {
        let result = &mark.result;
        if result.verdict != Verdict::JudgeError
            && (result.passed() > 0 || result.failed_cases().next().is_some())
        {
            ran += 1;
            for case in result.failed_cases() {
                *failures.entry(&case.name).or_default() += 1;
            }
        }
    }
    if let Some(Ok(reference)) = grading.reference(column) {
        for case in reference.failed_cases() {
            failures.remove(case.name.as_str());
        }
    }
    let today = grading.exercises[column].in_course?;
    let mut names = Vec::new();
    for case in &today.cases {
        if ran >= FEWEST_TO_FAIL_A_CASE && failures.get(case.name.as_str()) == Some(&ran) {
            names.push(inert(&case.name));
        }
    }
    if names.is_empty() {
        return None;
    }
    let (exercise, count, cases) = (inert(&today.id), names.len(), some_of(&names));
    let text = message!("attention-everybody-fails", exercise, count, cases);
    Some(Notice::new(Kind::EverybodyFails, text))
}

fn hardly_handed_in(grades: &Grades, column: usize) -> Option<Notice> {
    let students = grades.rows.len();
    let zeros = marks_in(grades, column)
        .filter(|mark| mark.is_for_nothing())
        .count();
    let others = students - zeros;
    let is_rare = zeros > 1 && others <= (students / HARDLY_ANYBODY).max(1);
    if !is_rare || grades.columns.len() == 1 {
        return None;
    }
    let exercise = inert(&grades.columns[column].exercise);
    let text = message!("attention-hardly-handed-in", others, students, exercise);
    Some(Notice::new(Kind::HardlyHandedIn, text))
}

fn not_in_course(id: &str) -> Notice {
    let (exercise, alias) = (inert(id), inert(last_part(id)));
    Notice::new(
        Kind::NotInCourse,
        message!("attention-not-in-course", exercise, alias),
    )
}

fn kept_marks(grades: &Grades) -> Option<Notice> {
    let mut students = Vec::new();
    for row in &grades.rows {
        if row.marks.iter().any(|mark| mark.kept.is_some()) {
            students.push(&row.student.name);
        }
    }
    let text = message!("attention-kept", students = some_of(&students));
    (!students.is_empty()).then(|| Notice::new(Kind::Kept, text).about(students))
}

pub(crate) fn problem_file(problem: &Problem) -> Notice {
    let (file, reason) = (&problem.file, problem.reason.message());
    let text = match &problem.student {
        Some(student) => message!("attention-file-of", student, file, reason),
        None => message!("attention-file", file, reason),
    };
    Notice::new(Kind::File, text)
        .about(&problem.student)
        .at(Some(file))
}

fn absentees(grades: &Grades) -> Vec<Notice> {
    let (mut absent, mut with_empty_file) = (Vec::new(), Vec::new());
    for row in &grades.rows {
        if !row.marks.iter().all(Mark::is_for_nothing) {
            continue;
        }
        if row.marks.iter().any(|mark| mark.had_empty_file) {
            with_empty_file.push(&row.student.name);
        } else {
            absent.push(&row.student.name);
        }
    }
    let mut notices = Vec::new();
    if !absent.is_empty() {
        let text = message!(
            "attention-absent",
            count = absent.len(),
            students = some_of(&absent)
        );
        notices.push(Notice::new(Kind::Absent, text).about(absent));
    }
    if !with_empty_file.is_empty() {
        let (count, students) = (with_empty_file.len(), some_of(&with_empty_file));
        let text = message!("attention-empty-file", count, students);
        notices.push(Notice::new(Kind::Absent, text).about(with_empty_file));
    }
    notices
}
