//! Joins this run's results with the earlier marks. A mark that a program earned is only ever replaced by another.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::{
    Column, Grades, Mark, OutFolder, Row, Student,
    grading::{Judged, judge_programs},
    intake::{Intake, Received},
    store::{StoredMark, StoredRow},
};
use crate::{
    course::{Course, Exercise, Verdict},
    judging::{Judge, ProgramResult, Progress},
    language::Source,
    process::interrupted,
    text::{Lang, natural_order, say, without_accents},
};

/// What a run did, beside the grades themselves.
#[derive(Default)]
pub(crate) struct Changes {
    pub(crate) judged: usize,
    pub(crate) unchanged: usize,
    pub(crate) moves: Vec<Move>,
    /// Each judge error's student and message.
    pub(crate) faults: Vec<(String, String)>,
}

pub(crate) struct Move {
    pub(crate) student: String,
    pub(crate) exercise: String,
    pub(crate) from: Option<f64>,
    pub(crate) to: Option<f64>,
    pub(crate) most: f64,
}

pub(crate) struct Marking<'a> {
    pub(crate) judge: &'a Judge,
    pub(crate) course: &'a Course,
    /// Those graded in this run.
    pub(crate) exercises: &'a [&'a Exercise],
    /// Those that would be graded too if anybody had handed them in.
    pub(crate) unattempted: &'a [&'a Exercise],
    pub(crate) folder: &'a OutFolder,
    pub(crate) lang: Lang,
}

/// What this run has for one student and one exercise.
enum Handed {
    Program(Judged, Source),
    InDoubt(String),
    Nothing,
}

impl Marking<'_> {
    pub(crate) fn grade(&self, intake: Intake, progress: Progress) -> Result<(Grades, Changes)> {
        let earlier = self.folder.load_marks()?;
        let mut judged = judge_programs(self.judge, self.exercises, &intake, self.folder, progress)?.into_iter();
        anyhow::ensure!(!interrupted(), "interrupted");

        let columns = self.columns(earlier.columns, &earlier.students);
        let (mut changes, mut rows, mut stored) = (Changes::default(), Vec::new(), Vec::new());
        for (received, before) in pair_up(intake.students, earlier.students) {
            let Received { student, programs, in_doubt } = received;
            let doubts = in_doubt.into_iter().map(|(id, reason)| (id, Handed::InDoubt(reason.text(self.lang))));
            let programs = programs
                .into_iter()
                .zip(&mut judged)
                .map(|((id, source), judged)| (id, Handed::Program(judged, source)));
            let mut handed: BTreeMap<_, _> = doubts.chain(programs).collect();
            let (mut marks, mut stored_marks) = (Vec::new(), BTreeMap::new());
            for column in &columns {
                let handed = handed.remove(&column.exercise).unwrap_or(Handed::Nothing);
                let (mark, record) = self.mark(&student, column, handed, before.get(&column.exercise), &mut changes);
                marks.push(mark);
                stored_marks.insert(column.exercise.clone(), record);
            }
            stored.push(StoredRow { student: student.clone(), marks: stored_marks });
            rows.push(Row { student, marks });
        }
        self.folder.save_marks(columns.clone(), stored)?;
        rows.sort_by(|a, b| natural_order(&without_accents(&a.student.name), &without_accents(&b.student.name)));
        Ok((Grades { columns, rows, problems: intake.problems, hunts: Vec::new() }, changes))
    }

    fn columns(&self, mut columns: Vec<Column>, earlier: &[StoredRow]) -> Vec<Column> {
        // Otherwise one stray file would weigh on every total for good, even after the teacher removed it.
        let came_with_a_stray = |Column { exercise, .. }: &Column| {
            self.unattempted.iter().any(|it| it.id == *exercise)
                && earlier.iter().filter_map(|row| row.marks.get(exercise)).all(|mark| mark.verdict == Verdict::Missing)
        };
        columns.retain(|column| self.exercise(column).is_none() && !came_with_a_stray(column));
        let column = |exercise: &&Exercise| Column {
            exercise: exercise.id.clone(),
            title: exercise.title(self.lang).to_owned(),
            points: exercise.points,
        };
        columns.extend(self.exercises.iter().map(column));
        columns.sort_by(|a, b| natural_order(&a.exercise, &b.exercise));
        columns
    }

    fn exercise(&self, column: &Column) -> Option<&Exercise> {
        self.exercises.iter().copied().find(|exercise| exercise.id == column.exercise)
    }

    fn mark(
        &self,
        student: &Student,
        column: &Column,
        handed: Handed,
        before: Option<&StoredMark>,
        changes: &mut Changes,
    ) -> (Mark, StoredMark) {
        let lang = self.lang;
        let missing =
            |score, message| ProgramResult { score, message, ..self.bare_result(column, "", Verdict::Missing) };
        let absent =
            say!(lang, "it is not among this run's submissions", "het zit niet bij de inzendingen van deze keer");
        let (result, source, fingerprint, why_not) = match handed {
            Handed::Program(Judged { result, fingerprint, is_fresh }, source) => {
                let fault = result.fault().map(str::to_owned);
                *(if is_fresh { &mut changes.judged } else { &mut changes.unchanged }) += usize::from(fault.is_none());
                changes.faults.extend(fault.clone().map(|fault| (student.name.clone(), fault)));
                (result, Some(source), fingerprint, fault)
            }
            Handed::InDoubt(reason) => (missing(None, Some(reason.clone())), None, None, Some(reason)),
            // An exercise that this run leaves alone earns nobody a new zero.
            Handed::Nothing if self.exercise(column).is_none() => {
                (missing(before.and_then(|mark| mark.score), None), None, None, Some(absent))
            }
            Handed::Nothing => (missing(Some(0.0), None), None, None, Some(absent)),
        };
        if let (Some(why), Some(earned)) = (why_not, before.filter(|mark| mark.fingerprint.is_some())) {
            return (Mark { result: self.recall(column, earned), source: None, kept: Some(why) }, earned.clone());
        }
        if let Some(before) = before.filter(|before| before.score != result.score) {
            changes.moves.push(Move {
                student: student.name.clone(),
                exercise: column.exercise.clone(),
                from: before.score,
                to: result.score,
                most: column.points,
            });
        }
        // A judge error must not come to look as if nothing was ever handed in.
        let left_alone = before.filter(|_| self.exercise(column).is_none());
        let record = StoredMark {
            program: result.program.clone(),
            verdict: left_alone.map_or(result.verdict, |mark| mark.verdict),
            score: result.score,
            max_score: result.max_score,
            fingerprint,
        };
        (Mark { result, source, kept: None }, record)
    }

    fn recall(&self, column: &Column, earned: &StoredMark) -> ProgramResult {
        let details = earned.fingerprint.as_deref().and_then(|fingerprint| self.folder.load_result(fingerprint));
        let mut result = details.unwrap_or_else(|| self.bare_result(column, &earned.program, earned.verdict));
        // A case that has been hidden since must not reach the feedback. Moving it to a hidden group changes its name.
        let today = self.course.exercises.iter().filter(|exercise| exercise.id == column.exercise);
        let (hidden, shown): (Vec<_>, Vec<_>) = today.flat_map(|it| &it.cases).partition(|case| case.settings.hidden);
        let shown: HashSet<_> = shown.iter().map(|case| &case.name).collect();
        for case in &mut result.cases {
            case.hidden |= !hidden.is_empty() && !shown.contains(&case.name);
        }
        // The exercise's points may have changed since.
        let scale = if earned.max_score > 0.0 { column.points / earned.max_score } else { 0.0 };
        (result.score, result.max_score) = (earned.score.map(|score| score * scale), column.points);
        result
    }

    fn bare_result(&self, column: &Column, program: &str, verdict: Verdict) -> ProgramResult {
        ProgramResult {
            exercise: column.exercise.clone(),
            program: program.to_owned(),
            verdict,
            score: None,
            max_score: column.points,
            message: None,
            cases: Vec::new(),
            protections: self.judge.protections,
            lacks_toolchain: false,
        }
    }
}

type EarlierMarks = BTreeMap<String, StoredMark>;

/// This run's students in their order, then those who earned a mark earlier and are no longer in the download.
fn pair_up(students: Vec<Received>, earlier: Vec<StoredRow>) -> Vec<(Received, EarlierMarks)> {
    let mut earlier: BTreeMap<_, _> = earlier.into_iter().map(|row| (row.student.key.clone(), row)).collect();
    let by_key: Vec<_> = students.iter().map(|received| earlier.remove(&received.student.key)).collect();
    let mut by_name: BTreeMap<_, _> = earlier.into_values().map(|row| (row.student.name.clone(), row)).collect();
    let mut pairs = Vec::new();
    for (received, known) in students.into_iter().zip(by_key) {
        // An absentee from the roster gets a platform's id on handing in. Two different ids are two people.
        let Student { name, id, .. } = &received.student;
        let is_same =
            by_name.get(name).is_some_and(|row| row.student.id.is_none() || id.is_none() || row.student.id == *id);
        let known = known.or_else(|| is_same.then(|| by_name.remove(name)).flatten());
        pairs.push((received, known.map(|row| row.marks).unwrap_or_default()));
    }
    let taken: HashSet<_> = pairs.iter().map(|(received, _)| received.student.name.clone()).collect();
    for StoredRow { mut student, marks } in by_name.into_values() {
        if taken.contains(&student.name) {
            student.name = format!("{} ({})", student.name, student.id.as_ref().unwrap_or(&student.key));
        }
        if marks.values().any(|mark| mark.fingerprint.is_some()) {
            pairs.push((Received { student, programs: Vec::new(), in_doubt: Vec::new() }, marks));
        }
    }
    pairs
}
