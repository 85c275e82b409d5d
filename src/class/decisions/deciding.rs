//! Checks one decision against the class, and enters it among the others.

use anyhow::{Result, bail, ensure};

use super::{Decisions, FILE, FileNames, MarkDecision};
use crate::{
    class::{
        record::{Record, Stored},
        standing::Standing,
        who::{SignatureId, Who},
    },
    course::Course,
    text::{fold_name, last_part, nearest, shell_word},
};

/// One `judge marks` command. Its names are as the teacher types them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Set {
        student: String,
        exercise: String,
        score: Option<f64>,
        /// An empty one removes the comment.
        comment: Option<String>,
    },
    Reset {
        student: String,
        exercise: String,
        kept: Kept,
    },
    Assign {
        file: String,
        student: String,
        exercise: String,
    },
    Same([String; 2]),
    Apart([String; 2]),
    Unlisted(String),
    LatePenalty {
        percent: f64,
    },
}

/// What a reset does not forget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kept {
    pub(crate) comment: bool,
    pub(crate) file: bool,
}

impl Decisions {
    /// After an error, these decisions must not be saved.
    pub(crate) fn take(
        &mut self,
        decision: &Decision,
        stored: &mut Stored,
        course: &Course,
    ) -> Result<()> {
        let Stored {
            record, programs, ..
        } = stored;
        let standing = Standing::of(record, self);
        match decision {
            Decision::Set {
                student,
                exercise,
                score,
                comment,
            } => {
                let target = Target::find(student, exercise, &standing, course)?;
                let mut mark = self.take_out(&target, record);
                if let Some(score) = *score {
                    target.set_score(&mut mark, score, record)?;
                }
                if let Some(comment) = comment {
                    mark.comment = Some(comment.trim().to_owned()).filter(|it| !it.is_empty());
                }
                self.marks.push(mark);
            }
            Decision::Reset {
                student,
                exercise,
                kept,
            } => {
                let target = Target::find(student, exercise, &standing, course)?;
                let mark = self.take_out(&target, record);
                self.marks.extend(mark.reset(*kept));
            }
            Decision::Assign {
                file,
                student,
                exercise,
            } => {
                let target = Target::find(student, exercise, &standing, course)?;
                let files = FileNames::of(record, self);
                let mut mark = self.take_out(&target, record);
                mark.file = Some(files.find(file, &target.signatures, programs)?);
                target.note_programs_seen(&mut mark);
                self.marks.push(mark);
            }
            Decision::Same(names) => self.join(names, record, &standing.who)?,
            Decision::Apart(names) => self.part(names, record, &standing.who)?,
            Decision::Unlisted(name) => {
                let label = &record.signatures[one_signature(name, record, &standing.who)?].label;
                if !self.unlisted.contains(label) {
                    self.unlisted.push(label.clone());
                }
            }
            Decision::LatePenalty { percent } => self.late_penalty_percent = *percent,
        }
        Ok(())
    }

    /// Removes what was decided about this mark, under any of the student's names, and gives it as
    /// one decision.
    fn take_out(&mut self, target: &Target, record: &Record) -> MarkDecision {
        let labels: Vec<_> = target
            .signatures
            .iter()
            .map(|&at| &record.signatures[at].label)
            .collect();
        let is_about_it = |mark: &mut MarkDecision| {
            mark.exercise == target.exercise && labels.contains(&&mark.student)
        };
        let earlier: Vec<_> = self.marks.extract_if(.., is_about_it).collect();
        MarkDecision {
            student: labels[0].clone(),
            exercise: target.exercise.clone(),
            ..MarkDecision::together(earlier.iter())
        }
    }

    fn join(&mut self, names: &[String; 2], record: &Record, who: &Who) -> Result<()> {
        let [a, b] = two_signatures(names, record, who)?;
        let is_one_of_them = |label: &String, one: SignatureId| {
            record
                .signature_labelled(label)
                .is_some_and(|other| who.are_one(one, other))
        };
        self.apart.retain(|[x, y]| {
            !(is_one_of_them(x, a) && is_one_of_them(y, b)
                || is_one_of_them(x, b) && is_one_of_them(y, a))
        });
        add_pair(&mut self.same, labels_of([a, b], record));
        Ok(())
    }

    fn part(&mut self, names: &[String; 2], record: &Record, who: &Who) -> Result<()> {
        let [a, b] = two_signatures(names, record, who)?;
        if a == b {
            let Some(student) = who.student_of(a) else {
                bail!("give two different names");
            };
            let own = who.students[student].signatures.iter();
            let labels: Vec<_> = own
                .map(|&at| shell_word(&record.signatures[at].label))
                .collect();
            bail!(
                "give two different names; this student is known as: {}",
                labels.join(", ")
            );
        }
        let pair = labels_of([a, b], record);
        self.same.retain(|other| !is_same_pair(other, &pair));
        add_pair(&mut self.apart, pair);
        ensure!(
            !Standing::of(record, self).who.are_one(a, b),
            "they are one student through a third name; remove that pair from `same` in {FILE}"
        );
        Ok(())
    }
}

impl MarkDecision {
    /// What is left of it, if anything.
    fn reset(self, kept: Kept) -> Option<Self> {
        let comment = self.comment.filter(|_| kept.comment);
        let file = self.file.filter(|_| kept.file);
        (comment.is_some() || file.is_some()).then(|| Self {
            score: None,
            out_of: None,
            programs_seen: self.programs_seen.filter(|_| file.is_some()),
            comment,
            file,
            student: self.student,
            exercise: self.exercise,
        })
    }

    /// Two students who become one may each have a decision. The later goes first, part by part.
    pub(crate) fn together<'a>(decisions: impl Iterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for one in decisions.cloned() {
            if one.score.is_some() {
                (all.score, all.out_of) = (one.score, one.out_of);
            }
            all.comment = match (all.comment, one.comment) {
                (Some(earlier), Some(later)) if earlier != later => {
                    Some(format!("{earlier}\n{later}"))
                }
                (earlier, later) => later.or(earlier),
            };
            all.file = one.file.or(all.file);
            all.programs_seen = one.programs_seen.or(all.programs_seen);
        }
        all
    }
}

/// The mark that a decision is about.
struct Target {
    signatures: Vec<SignatureId>,
    exercise: String,
    programs_in_view: Vec<String>,
}

impl Target {
    fn find(student: &str, exercise: &str, standing: &Standing, course: &Course) -> Result<Self> {
        let student = one_student(student, &standing.who)?;
        let column = one_column(exercise, &standing.columns, course)?;
        Ok(Self {
            signatures: standing.who.students[student].signatures.clone(),
            exercise: standing.columns[column].clone(),
            programs_in_view: standing.cells[student][column].programs_in_view.clone(),
        })
    }

    fn set_score(&self, mark: &mut MarkDecision, score: f64, record: &Record) -> Result<()> {
        let exercise = &self.exercise;
        let points = record.points(exercise);
        ensure!(
            score <= points,
            "{exercise} is worth {points} points; give a score from 0 to {points}"
        );
        mark.score = Some(score);
        mark.out_of = Some(points);
        self.note_programs_seen(mark);
        Ok(())
    }

    fn note_programs_seen(&self, mark: &mut MarkDecision) {
        let seen = mark.programs_seen.get_or_insert_default();
        seen.extend(self.programs_in_view.iter().cloned());
    }
}

fn one_student(typed: &str, who: &Who) -> Result<usize> {
    let names = || who.students.iter().map(|student| student.name.as_str());
    match who.find(typed)[..] {
        [only] => Ok(only),
        [] => match nearest(typed, names()) {
            Some(near) => bail!(
                "there is no student `{typed}`; did you mean {}?",
                shell_word(near)
            ),
            None => bail!("there is no student `{typed}`; `judge marks` lists them"),
        },
        ref several => {
            let choices: Vec<_> = several
                .iter()
                .map(|&at| shell_word(&who.students[at].name))
                .collect();
            bail!(
                "`{typed}` fits several students; choose from: {}",
                choices.join(", ")
            )
        }
    }
}

/// A column may be of an exercise that has left the course.
fn one_column(typed: &str, columns: &[String], course: &Course) -> Result<usize> {
    let in_course = course.find(typed).map(|exercise| &exercise.id).ok();
    let is_named = |id: &String| id == typed || Some(id) == in_course;
    if let Some(column) = columns.iter().position(is_named) {
        return Ok(column);
    }
    let has_that_end = |&at: &usize| fold_name(last_part(&columns[at])) == fold_name(typed);
    match Vec::from_iter((0..columns.len()).filter(has_that_end))[..] {
        [only] if in_course.is_none() => Ok(only),
        _ => bail!(
            "the results have no marks for `{typed}`; choose from: {}",
            columns.join(", ")
        ),
    }
}

fn two_signatures([a, b]: &[String; 2], record: &Record, who: &Who) -> Result<[SignatureId; 2]> {
    Ok([
        one_signature(a, record, who)?,
        one_signature(b, record, who)?,
    ])
}

/// A row of the marks, else a label, else any name or id that fits one student.
fn one_signature(typed: &str, record: &Record, who: &Who) -> Result<SignatureId> {
    let is_a_row = who.students.iter().any(|student| student.name == typed);
    if !is_a_row && let Some(labelled) = record.signature_labelled(typed) {
        return Ok(labelled);
    }
    let own = &who.students[one_student(typed, who)?].signatures;
    let is_written_so = |at: &&SignatureId| {
        let signature = &record.signatures[**at];
        signature.label == typed
            || signature.name == typed
            || signature.best_id().is_some_and(|id| id == typed)
    };
    Ok(*own.iter().find(is_written_so).unwrap_or(&own[0]))
}

fn labels_of(signatures: [SignatureId; 2], record: &Record) -> [String; 2] {
    signatures.map(|at| record.signatures[at].label.clone())
}

fn is_same_pair([a, b]: &[String; 2], [x, y]: &[String; 2]) -> bool {
    a == x && b == y || a == y && b == x
}

fn add_pair(pairs: &mut Vec<[String; 2]>, pair: [String; 2]) {
    if pair[0] != pair[1] && !pairs.iter().any(|other| is_same_pair(other, &pair)) {
        pairs.push(pair);
    }
}
