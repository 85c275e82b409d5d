//! Turns the programs that count, their results and the teacher's decisions into marks.

use std::collections::{HashMap, HashSet};

use super::{
    Adjustment, Column, Grades, Mark, Row,
    attention::{self, Fault},
    grading::{Age, Grading},
    record::{Record, ShownMark},
    standing::{Cell, Standing},
    who::Who,
};
use crate::{
    messages::{Message, message},
    verdict::{CaseResult, ProgramResult, Verdict},
};

/// What a run did, beside the grades themselves.
#[derive(Default)]
pub(crate) struct Changes {
    pub(crate) judged: usize,
    pub(crate) unchanged: usize,
    pub(crate) moves: Vec<MovedMark>,
    pub(crate) faults: Vec<Fault>,
}

pub(crate) struct MovedMark {
    pub(crate) student: String,
    pub(crate) exercise: String,
    pub(crate) from: Option<f64>,
    pub(crate) to: Option<f64>,
    pub(crate) most: f64,
}

pub(crate) struct Marking<'a> {
    record: &'a Record,
    grading: &'a Grading<'a>,
    late_penalty_percent: f64,
    /// For each column, the cases that the reference fails.
    disputed: Vec<HashSet<&'a str>>,
    changes: Changes,
}

impl<'a> Marking<'a> {
    pub(crate) fn new(record: &'a Record, grading: &'a Grading, late_penalty_percent: f64) -> Self {
        let mut disputed = Vec::new();
        for column in 0..grading.exercises.len() {
            let reference = grading.reference(column).and_then(Result::ok);
            let failed = reference.into_iter().flat_map(ProgramResult::failed_cases);
            disputed.push(failed.map(|case| case.name.as_str()).collect());
        }
        Self {
            record,
            grading,
            late_penalty_percent,
            disputed,
            changes: Changes::default(),
        }
    }

    /// Takes the problems and the questions out of `standing`.
    pub(crate) fn grade(mut self, standing: &mut Standing) -> (Grades, Changes) {
        let mut rows = Vec::new();
        for (student, cells) in standing.who.students.iter().zip(&standing.cells) {
            let mut marks = Vec::new();
            for (column, cell) in cells.iter().enumerate() {
                marks.push(self.mark(&student.name, column, cell));
            }
            let student = student.clone();
            rows.push(Row { student, marks });
        }
        let mut grades = Grades {
            columns: standing.columns.iter().map(|id| self.column(id)).collect(),
            rows,
            problems: std::mem::take(&mut standing.problems),
            attention: std::mem::take(&mut standing.notices),
            hunts: Vec::new(),
            similar: Vec::new(),
        };
        let remarks = attention::remarks(&grades, self.grading, &self.changes.faults);
        grades.add_notices(remarks);
        self.changes.moves = moves(&grades, &standing.who, self.record);
        (grades, self.changes)
    }

    fn column(&self, id: &String) -> Column {
        let known = self.record.exercises.get(id);
        Column {
            exercise: id.clone(),
            title: known.map_or(id, |known| &known.title).clone(),
            points: self.record.points(id),
        }
    }

    fn mark(&mut self, student: &str, column: usize, cell: &Cell) -> Mark {
        let mut mark = self.automatic_mark(student, column, cell);
        if mark.held.is_none()
            && cell.score_by_hand.is_none()
            && self.is_disputed_zero(column, &mark.result)
        {
            mark.held = Some(message!("held-reference-fails"));
        }
        if mark.held.is_some() {
            mark.result.score = None;
        } else if cell.score_by_hand.is_some() {
            mark.result.score = cell.score_by_hand;
            mark.adjustment = Some(Adjustment::ByHand);
        } else if let Some(score) = mark.auto_score
            && mark.is_late
            && self.late_penalty_percent > 0.0
        {
            let percent = self.late_penalty_percent;
            // Rounding keeps 8 from being written as 8.000000000000002.
            mark.result.score = Some((score * (100.0 - percent) * 1e7).round() / 1e9);
            mark.adjustment = Some(Adjustment::LatePenalty { percent });
        }
        mark
    }

    fn automatic_mark(&mut self, student: &str, column: usize, cell: &Cell) -> Mark {
        let mut source = None;
        let mut kept = None;
        let result = if let Some(attempt) = &cell.attempt {
            let assessment = self.grading.assess(column, &attempt.program, self.record);
            match assessment.age {
                Age::Fresh => self.changes.judged += 1,
                Age::Unchanged => self.changes.unchanged += 1,
                Age::Kept(why) => kept = Some(why),
                Age::Never => {}
            }
            if let Some(why) = assessment.fault {
                self.changes.add_fault(why, student);
            }
            source = assessment.source;
            assessment.result
        } else {
            self.missing_result(column, cell)
        };
        Mark {
            auto_score: result.score,
            result,
            adjustment: None,
            comment: cell.comment.clone(),
            is_late: cell.attempt.as_ref().is_some_and(|attempt| attempt.is_late),
            source,
            kept,
            held: cell.held.clone(),
            had_empty_file: cell.attempt.is_none() && cell.has_empty_file,
            had_only_other_files: cell.has_only_other_files,
            path: cell.path.clone(),
        }
    }

    fn missing_result(&self, column: usize, cell: &Cell) -> ProgramResult {
        let mut result = self
            .grading
            .bare_result(column, Verdict::Missing, self.record);
        if let Some(why) = &cell.held {
            return result.explained_by(why.clone());
        }
        result.score = Some(0.0);
        if cell.has_empty_file {
            return result.explained_by(message!("file-empty"));
        }
        result
    }

    /// The fault may well be the course's, and that is never a zero.
    fn is_disputed_zero(&self, column: usize, result: &ProgramResult) -> bool {
        let is_disputed = |case: &CaseResult| self.disputed[column].contains(case.name.as_str());
        result.score == Some(0.0) && result.failed_cases().any(is_disputed)
    }
}

impl Changes {
    fn add_fault(&mut self, why: Message, student: &str) {
        let student = student.to_owned();
        match self.faults.iter_mut().find(|fault| fault.why == why) {
            Some(fault) if fault.students.last() == Some(&student) => {}
            Some(fault) => fault.students.push(student),
            None => self.faults.push(Fault {
                why,
                students: vec![student],
            }),
        }
    }
}

/// The marks that differ from the last run's.
fn moves(grades: &Grades, who: &Who, record: &Record) -> Vec<MovedMark> {
    let mut before = HashMap::new();
    for shown in &record.shown {
        if let Some(student) = who.student_of(shown.student) {
            // Of rows that have since been joined, the student knew the best mark.
            let best = before.entry((student, &shown.exercise)).or_insert(None);
            if shown.score > *best {
                *best = shown.score;
            }
        }
    }
    let mut moves = Vec::new();
    for (student, row) in grades.rows.iter().enumerate() {
        for (column, mark) in grades.columns.iter().zip(&row.marks) {
            if let Some(&from) = before.get(&(student, &column.exercise))
                && from != mark.result.score
            {
                moves.push(MovedMark {
                    student: row.student.name.clone(),
                    exercise: column.exercise.clone(),
                    from,
                    to: mark.result.score,
                    most: column.points,
                });
            }
        }
    }
    moves
}

/// What the record keeps of these marks, to tell next time which have moved.
pub(crate) fn shown_marks(grades: &Grades) -> Vec<ShownMark> {
    let mut shown = Vec::new();
    for row in &grades.rows {
        for (column, mark) in grades.columns.iter().zip(&row.marks) {
            shown.push(ShownMark {
                student: row.student.signatures[0],
                exercise: column.exercise.clone(),
                score: mark.result.score,
            });
        }
    }
    shown
}
