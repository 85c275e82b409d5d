//! Joins this run's results with the earlier marks. A mark that a program earned is only ever replaced by another.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use anyhow::Result;

use super::{
    Column, Grades, Mark, OutFolder, Row, Student,
    grading::{Judged, judge_programs},
    history::History,
    intake::{Arrangement, Intake, Received},
    pairing::Pairing,
    store::{StoredMark, StoredRow},
};
use crate::{
    course::{Course, Exercise},
    judging::{Judge, Progress},
    language::Source,
    messages::{Lang, say},
    text::{natural_order, without_accents},
    verdict::{ProgramResult, Verdict},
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
    pub(crate) submissions: &'a Path,
    pub(crate) folder: &'a OutFolder,
    pub(crate) lang: Lang,
}

/// What this run has for one student and one exercise.
#[allow(clippy::large_enum_variant)]
enum Handed {
    Program(Judged, Source),
    InDoubt(String),
    Nothing,
    /// Nothing, but this run is late work or leaves the exercise alone, so that changes no mark.
    NoNews,
}

impl Marking<'_> {
    pub(crate) fn grade(&self, intake: Intake, progress: Progress) -> Result<(Grades, Changes)> {
        let earlier = self.folder.load_marks()?;
        let mut judged =
            judge_programs(self.judge, self.exercises, &intake, self.folder, progress)?.into_iter();
        self.judge.cancellation().check()?;

        let is_moodle = matches!(intake.layout, Arrangement::Platform("Moodle"));
        let pairing = Pairing::new(intake.students, earlier.students, is_moodle);
        let considered = self
            .exercises
            .iter()
            .chain(self.unattempted)
            .map(|it| &it.id)
            .collect();
        let history = History::new(earlier.downloads, self.submissions, considered, &pairing);
        let kept = earlier
            .columns
            .into_iter()
            .filter(|column| history.keeps_column(&column.exercise, &pairing));
        let (columns, pairs) = (
            self.columns(kept.collect()),
            pairing.into_rows(|id, mark| history.stays(id, mark)),
        );

        let (mut changes, mut rows, mut stored) = (Changes::default(), Vec::new(), Vec::new());
        for (
            Received {
                student,
                programs,
                in_doubt,
                is_absent,
            },
            before,
        ) in pairs
        {
            let doubts = in_doubt
                .into_iter()
                .map(|(id, reason)| (id, Handed::InDoubt(reason.text(self.lang))));
            let programs = programs
                .into_iter()
                .zip(&mut judged)
                .map(|((id, source), judged)| (id, Handed::Program(judged, source)));
            let mut handed: BTreeMap<_, _> = doubts.chain(programs).collect();
            let (mut marks, mut stored_marks) = (Vec::new(), BTreeMap::new());
            for column in &columns {
                let (id, before) = (&column.exercise, before.get(&column.exercise));
                let waiting = before.filter(|mark| history.stays_empty(id, mark));
                let is_own = !is_absent && handed.contains_key(id);
                let handed = handed
                    .remove(id)
                    .unwrap_or_else(|| match intake.unclaimed.get(id) {
                        Some(reason) => Handed::InDoubt(reason.text(self.lang)),
                        None if self.exercise(column).is_some() && waiting.is_none() => {
                            Handed::Nothing
                        }
                        None => Handed::NoNews,
                    });
                let (mark, mut record) = self.mark(&student, column, handed, before, &mut changes);
                match waiting.filter(|_| !is_own) {
                    Some(waiting) => record = waiting.clone(),
                    None if mark.kept.is_none() => record.download = Some(history.current),
                    None => {}
                }
                marks.push(mark);
                stored_marks.insert(column.exercise.clone(), record);
            }
            stored.push(StoredRow {
                student: student.clone(),
                marks: stored_marks,
            });
            rows.push(Row { student, marks });
        }
        self.folder
            .save_marks(columns.clone(), stored, history.downloads)?;
        rows.sort_by(|a, b| {
            natural_order(
                &without_accents(&a.student.name),
                &without_accents(&b.student.name),
            )
        });
        Ok((
            Grades {
                columns,
                rows,
                problems: intake.problems,
                hunts: Vec::new(),
            },
            changes,
        ))
    }

    fn columns(&self, mut columns: Vec<Column>) -> Vec<Column> {
        columns.retain(|column| self.exercise(column).is_none());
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
        self.exercises
            .iter()
            .copied()
            .find(|exercise| exercise.id == column.exercise)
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
        let missing = |score, message| ProgramResult {
            score,
            message,
            ..self.bare_result(column, "", Verdict::Missing)
        };
        let absent = lang.say("mark-not-in-this-run");
        let (result, source, fingerprint, why_not) = match handed {
            Handed::Program(
                Judged {
                    result,
                    fingerprint,
                    is_fresh,
                },
                source,
            ) => {
                let fault = result.fault(lang);
                *(if is_fresh {
                    &mut changes.judged
                } else {
                    &mut changes.unchanged
                }) += usize::from(fault.is_none());
                changes
                    .faults
                    .extend(fault.clone().map(|fault| (student.name.clone(), fault)));
                (result, Some(source), fingerprint, fault)
            }
            Handed::InDoubt(reason) => (
                missing(None, Some(reason.clone())),
                None,
                None,
                Some(reason),
            ),
            Handed::NoNews if before.is_none_or(|mark| mark.fingerprint.is_none()) => {
                return self.carry_over(column, before);
            }
            Handed::Nothing | Handed::NoNews => {
                (missing(Some(0.0), None), None, None, Some(absent))
            }
        };
        if let (Some(why), Some(earned)) =
            (&why_not, before.filter(|mark| mark.fingerprint.is_some()))
        {
            let source = earned
                .fingerprint
                .as_deref()
                .and_then(|fingerprint| self.folder.load_source(fingerprint));
            return (
                Mark {
                    result: self.recall(column, earned),
                    source,
                    kept: Some(why.clone()),
                },
                earned.clone(),
            );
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
        let record = StoredMark::of(&result, fingerprint, why_not);
        (
            Mark {
                result,
                source,
                kept: None,
            },
            record,
        )
    }

    /// A zero or an empty mark stays as it is, and a student who is new to the exercise gets no zero.
    fn carry_over(&self, column: &Column, before: Option<&StoredMark>) -> (Mark, StoredMark) {
        let lang = self.lang;
        let mut result = self.bare_result(column, "", Verdict::Missing);
        result.score = before.and_then(|mark| mark.score);
        let record = before
            .cloned()
            .unwrap_or_else(|| StoredMark::of(&result, None, None));
        result.message = result.score.is_none().then(|| match &record.reason {
            Some(reason) => say!(lang, "mark-earlier-reason", reason),
            None => lang.say("mark-graded-without"),
        });
        (
            Mark {
                result,
                source: None,
                kept: None,
            },
            record,
        )
    }

    fn recall(&self, column: &Column, earned: &StoredMark) -> ProgramResult {
        let details = earned
            .fingerprint
            .as_deref()
            .and_then(|fingerprint| self.folder.load_result(fingerprint));
        let mut result =
            details.unwrap_or_else(|| self.bare_result(column, &earned.program, earned.verdict));
        // A case that has been hidden since must not reach the feedback. Moving it to a hidden group changes its name.
        let today = self
            .course
            .exercises
            .iter()
            .filter(|exercise| exercise.id == column.exercise);
        let (hidden, shown): (Vec<_>, Vec<_>) = today
            .flat_map(|it| &it.cases)
            .partition(|case| case.settings.hidden);
        let shown: HashSet<_> = shown.iter().map(|case| &case.name).collect();
        for case in &mut result.cases {
            case.hidden |= !hidden.is_empty() && !shown.contains(&case.name);
        }
        // The exercise's points may have changed since.
        let scale = if earned.max_score > 0.0 {
            column.points / earned.max_score
        } else {
            0.0
        };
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
            reason: None,
            cases: Vec::new(),
            protections: self.judge.protections,
            lacks_toolchain: false,
        }
    }
}
