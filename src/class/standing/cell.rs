//! Settles one student's mark for one exercise, as far as their own files and the teacher go.

use super::{
    attempts::{Attempt, attempts, latest},
    piles::Pile,
};
use crate::{
    class::{
        decisions::{ChosenFile, Decision, FileNames, Kept, MarkDecision},
        intake::Reason,
        notice::{Kind, Notice, some_of},
        record::{ProblemFile, Record, StoredProgram},
    },
    messages::{Message, message},
    text::inert,
};

/// A question offers at most this many files.
const MOST_CHOICES: usize = 6;

/// What a mark rests on.
#[derive(Default)]
pub(crate) struct Cell {
    /// The program to judge.
    pub(crate) attempt: Option<Attempt>,
    pub(crate) score_by_hand: Option<f64>,
    pub(crate) comment: Option<String>,
    /// Why the mark stays empty until a question is answered.
    pub(crate) held: Option<Message>,
    pub(crate) has_empty_file: bool,
    /// Within its download: that of the program, or else of a file in its place.
    pub(crate) path: Option<String>,
    /// What was handed in is a picture or the like.
    pub(crate) has_only_other_files: bool,
    /// The teacher has chosen a program that lies under another name, or none.
    pub(super) has_foreign_program: bool,
    /// The teacher has set the score or chosen the file.
    pub(super) is_decided: bool,
    /// The contents of the programs that a decision on this mark would be taken in view of.
    pub(crate) programs_in_view: Vec<String>,
}

impl Cell {
    /// Whether it would be a zero for handing in nothing.
    pub(super) fn is_bare(&self) -> bool {
        self.attempt.is_none() && !self.is_decided
    }

    pub(super) fn hold(&mut self, why: Message) {
        self.held.get_or_insert(why);
    }
}

pub(super) struct Case<'a> {
    student: &'a str,
    exercise: &'a str,
    pile: &'a Pile<'a>,
    points: f64,
    files: &'a FileNames,
    all: Vec<Attempt>,
    latest: Vec<Attempt>,
    /// The problem files that could change the mark.
    doubts: Vec<&'a ProblemFile>,
    decision: MarkDecision,
}

/// A program that the teacher could choose.
struct Choice<'a> {
    path: &'a str,
    program: &'a StoredProgram,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        student: &'a str,
        exercise: &'a str,
        pile: &'a Pile,
        record: &Record,
        files: &'a FileNames,
    ) -> Self {
        let all = attempts(&pile.hand_ins, record);
        let latest = latest(&all);
        let mut doubts = pile.problems.clone();
        if let Some(attempt) = latest.first() {
            doubts.retain(|file| may_replace(file, attempt));
        }
        Self {
            student,
            exercise,
            pile,
            points: record.points(exercise),
            files,
            all,
            latest,
            doubts,
            decision: MarkDecision::together(pile.decisions.iter().copied()),
        }
    }

    pub(super) fn settle(self) -> (Cell, Option<Notice>) {
        let decision = &self.decision;
        let is_decided = decision.score.is_some() || decision.file.is_some();
        let question = if is_decided {
            self.question_on_decision()
        } else {
            self.question_on_files()
        };
        let attempt = match (&decision.file, &self.latest[..]) {
            (Some(chosen), _) => Some(Attempt::chosen(chosen, &self.all)),
            (None, [only]) => Some(only.clone()),
            (None, _) => None,
        };
        let in_view = self.all.iter().map(|attempt| &attempt.program);
        let in_view = in_view.chain(self.pile.problems.iter().flat_map(|file| &file.program));
        let program = attempt.as_ref().or(self.latest.first());
        let problems = &self.pile.problems;
        let path = program
            .map(|it| &it.path)
            .or(problems.first().map(|it| &it.path));
        let has_code = program.is_some() || problems.iter().any(|it| it.program.is_some());
        let cell = Cell {
            path: path.cloned(),
            has_only_other_files: path.is_some() && !has_code,
            has_foreign_program: decision.file.as_ref().is_some_and(|it| !self.is_own(it)),
            attempt,
            score_by_hand: decision.score,
            comment: decision.comment.clone().filter(|it| !it.is_empty()),
            held: question.as_ref().map(|question| question.text.clone()),
            has_empty_file: self.pile.has_empty_file,
            is_decided,
            programs_in_view: in_view.map(|program| program.content.clone()).collect(),
        };
        let question = question.map(|it| it.about([self.student]).on(self.exercise));
        (cell, question)
    }

    fn is_own(&self, file: &ChosenFile) -> bool {
        let mut problems = self.pile.problems.iter();
        self.all.iter().any(|it| it.path == file.path) || problems.any(|it| it.path == file.path)
    }

    /// The programs that could be the one that counts.
    fn choices(&self) -> Vec<Choice<'_>> {
        let mut choices = Vec::new();
        for file in &self.doubts {
            let path = &file.path;
            choices.extend(
                file.program
                    .as_ref()
                    .map(|program| Choice { path, program }),
            );
        }
        for Attempt { path, program, .. } in &self.latest {
            choices.push(Choice { path, program });
        }
        choices
    }

    fn question_on_files(&self) -> Option<Notice> {
        let (student, exercise) = (self.student, inert(self.exercise));
        let choices = self.choices();
        let text = if let Some(ProblemFile { path, reason, .. }) = self.doubts.first() {
            let why = reason.message();
            match reason {
                _ if choices.is_empty() => {
                    message!("question-no-program", student, exercise, path, why)
                }
                Reason::Rivals { names, .. } => {
                    message!("question-rivals", student, exercise, names)
                }
                _ => message!("question-file", student, exercise, path, reason = why),
            }
        } else if self.latest.len() > 1 {
            let paths: Vec<_> = self.latest.iter().map(|attempt| &attempt.path).collect();
            message!(
                "question-which-attempt",
                student,
                exercise,
                paths = some_of(&paths)
            )
        } else {
            return None;
        };
        let mut answers = self.assignments(&choices);
        if self.latest.is_empty() {
            answers.push(self.set_score(0.0));
        }
        let file = self.doubts.first().map(|file| file.path.as_str());
        Some(
            Notice::new(Kind::WhichFile, text)
                .at(file)
                .answered_by(answers),
        )
    }

    /// A decision holds for as long as what it was taken on does.
    fn question_on_decision(&self) -> Option<Notice> {
        let (student, exercise) = (self.student, inert(self.exercise));
        let decision = &self.decision;
        let mut scores: Vec<_> = self
            .pile
            .decisions
            .iter()
            .filter_map(|it| it.score)
            .collect();
        scores.dedup();
        let mut news = self.choices();
        news.retain(|choice| !self.was_in_view(choice.program));

        let mut answers = Vec::new();
        let text = if scores.len() > 1 {
            answers.extend(scores.iter().map(|&score| self.set_score(score)));
            message!("question-two-scores", student, exercise)
        } else if let Some(score) = decision.score
            && (score > self.points || decision.out_of.is_some_and(|it| it != self.points))
        {
            let out_of = decision.out_of.unwrap_or(score).max(f64::MIN_POSITIVE);
            let scaled = (score / out_of * self.points * 100.0).floor() / 100.0;
            answers.push(self.set_score(scaled.min(self.points)));
            message!("question-points-changed", student, exercise)
        } else if let Some(new) = news.first() {
            answers.extend(self.confirmation());
            let path = new.path;
            message!("question-new-program", student, exercise, path)
        } else {
            return None;
        };
        answers.push(Decision::Reset {
            student: student.to_owned(),
            exercise: self.exercise.to_owned(),
            kept: Kept {
                comment: true,
                file: false,
            },
        });
        Some(Notice::new(Kind::MarkSetByHand, text).answered_by(answers))
    }

    /// A decision that was written by hand does not say, and then nothing is news.
    fn was_in_view(&self, program: &StoredProgram) -> bool {
        let decision = &self.decision;
        let is_chosen = decision
            .file
            .as_ref()
            .is_some_and(|it| it.program.content == program.content);
        let seen = decision.programs_seen.as_ref();
        is_chosen || seen.is_none_or(|seen| seen.contains(&program.content))
    }

    /// The decision as it is, taken again.
    fn confirmation(&self) -> Vec<Decision> {
        match (self.decision.score, &self.decision.file) {
            (Some(score), _) => vec![self.set_score(score)],
            (None, Some(ChosenFile { path, program, .. })) => {
                self.assignments(&[Choice { path, program }])
            }
            (None, None) => Vec::new(),
        }
    }

    fn assignments(&self, choices: &[Choice]) -> Vec<Decision> {
        let assign = |choice: &Choice| Decision::Assign {
            file: self.files.name(choice.path, choice.program),
            student: self.student.to_owned(),
            exercise: self.exercise.to_owned(),
        };
        choices.iter().take(MOST_CHOICES).map(assign).collect()
    }

    fn set_score(&self, score: f64) -> Decision {
        Decision::Set {
            student: self.student.to_owned(),
            exercise: self.exercise.to_owned(),
            score: Some(score),
            comment: None,
        }
    }
}

/// What cannot be graded never pushes out what can, and nor does a file for some other exercise.
fn may_replace(file: &ProblemFile, attempt: &Attempt) -> bool {
    let is_another_program = file
        .program
        .as_ref()
        .is_some_and(|it| it.content != attempt.program.content);
    is_another_program && file.names_its_exercise && file.arrival >= attempt.arrival
}
