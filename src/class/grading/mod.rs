//! Gives a result for each program that counts, and judges only those whose result is stale.

mod earlier;
mod results;
mod task;

use std::{
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use anyhow::{Result, anyhow};

use self::{
    results::Results,
    task::{ExerciseToday, Obstacle, State, Task},
};
use super::{
    OutFolder,
    record::{Outcome, Record, Stored, StoredProgram},
    standing::Standing,
};
use crate::{
    course::Course,
    judging::{Judge, NoAnswer, Program, Progress, Reference, Unprepared, parallel},
    language::ProgramSource,
    messages::Message,
    verdict::{Deductions, ProgramResult, Verdict},
};

/// The programs of one run. Equal programs are judged once.
pub(crate) struct Grading<'a> {
    judge: &'a Judge,
    results: Results<'a>,
    /// One for each column.
    pub(super) exercises: Vec<ExerciseToday<'a>>,
    /// The references come first.
    tasks: Vec<Task>,
    task_by_program: HashMap<(usize, StoredProgram), usize>,
}

/// What a mark can be made of.
pub(super) struct Assessment {
    pub(super) result: ProgramResult,
    pub(super) source: Option<ProgramSource>,
    pub(super) age: Age,
    pub(super) fault: Option<Message>,
}

pub(super) enum Age {
    Fresh,
    Unchanged,
    /// From earlier cases, for this reason.
    Kept(Message),
    /// There is no result.
    Never,
}

impl<'a> Grading<'a> {
    /// Finds what is stale. No student's program runs yet.
    pub(crate) fn plan(
        judge: &'a Judge,
        course: &'a Course,
        standing: &Standing,
        stored: &Stored,
        folder: &'a OutFolder,
    ) -> Self {
        let today = |id: &String| ExerciseToday::of(id, judge, course);
        let mut grading = Self {
            judge,
            results: Results(folder),
            exercises: standing.columns.iter().map(today).collect(),
            tasks: Vec::new(),
            task_by_program: HashMap::new(),
        };
        grading.add_references(course);
        for cells in &standing.cells {
            for (column, cell) in cells.iter().enumerate() {
                if let Some(attempt) = &cell.attempt {
                    grading.add_program(column, &attempt.program, stored);
                }
            }
        }
        let look_up = |task: &Task| grading.look_up(task);
        let found = parallel::each(&grading.tasks, judge.jobs(), look_up);
        for (task, (fingerprint, state)) in grading.tasks.iter_mut().zip(found) {
            task.fingerprint = fingerprint;
            if matches!(task.state, State::Stale) {
                task.state = state;
            }
        }
        grading
    }

    fn add_references(&mut self, course: &Course) {
        for (column, exercise) in self.exercises.iter().enumerate() {
            let Some(exercise) = exercise.in_course.filter(|_| exercise.fingerprint.is_ok()) else {
                continue;
            };
            let (program, state) = match Reference::program(course, exercise) {
                Ok(program) => (Some(program), State::Stale),
                Err(NoAnswer::NoReference(_)) => continue,
                Err(why) => (
                    None,
                    State::Blocked(Obstacle::Fault(Message::verbatim(why))),
                ),
            };
            self.tasks.push(Task {
                column,
                stored: None,
                program,
                fingerprint: None,
                state,
            });
        }
    }

    fn add_program(&mut self, column: usize, program: &StoredProgram, stored: &Stored) {
        let next = self.tasks.len();
        if *self
            .task_by_program
            .entry((column, program.clone()))
            .or_insert(next)
            == next
        {
            self.tasks.push(Task {
                column,
                stored: Some(program.clone()),
                program: stored.programs.source(program).map(Program::Source),
                fingerprint: None,
                state: State::Stale,
            });
        }
    }

    fn look_up(&self, task: &Task) -> (Option<String>, State) {
        let today = &self.exercises[task.column];
        let (print, program) = match (&today.fingerprint, &task.program) {
            (Err(obstacle), _) => return (None, State::Blocked(obstacle.clone())),
            (_, None) => return (None, State::Blocked(Obstacle::ProgramGone)),
            (Ok(print), Some(program)) => (print, program),
        };
        let of_program = match program {
            Program::Source(source) => match self.judge.fingerprint(source, today.in_course) {
                Ok(of_program) => of_program,
                Err(why @ Unprepared::CompileError(_)) => {
                    format!("{} {why}", StoredProgram::of(source).content)
                }
                Err(_) => return (None, State::Stale),
            },
            _ => String::new(),
        };
        let fingerprint = print.clone().add(of_program).add(program.name()).hex();
        let state = self
            .results
            .load(&fingerprint)
            .map_or(State::Stale, State::Unchanged);
        (Some(fingerprint), state)
    }

    fn stale_tasks(&self) -> Vec<usize> {
        let is_stale = |&at: &usize| matches!(self.tasks[at].state, State::Stale);
        (0..self.tasks.len()).filter(is_stale).collect()
    }

    /// How many programs [`Self::judge_stale`] will judge.
    pub(crate) fn stale(&self) -> usize {
        self.stale_tasks().len()
    }

    /// Each result is stored as soon as it is known.
    pub(crate) fn judge_stale(&mut self, progress: Progress) -> Result<()> {
        let stale = self.stale_tasks();
        let jobs_each = (self.judge.jobs() / stale.len().max(1)).max(1);
        for &at in &stale {
            if let Some(program) = &self.tasks[at].program {
                self.judge.expect(program);
            }
        }
        let write_fault = OnceLock::new();
        let judge_one = |&at: &usize| {
            // Results that cannot be stored are not worth waiting for.
            if write_fault.get().is_some() {
                return State::Stale;
            }
            let state = self.judge_and_store(&self.tasks[at], jobs_each);
            progress(1);
            state.unwrap_or_else(|fault| {
                _ = write_fault.set(fault.to_string());
                State::Stale
            })
        };
        let states = parallel::each(&stale, self.judge.jobs(), judge_one);
        for (at, state) in stale.into_iter().zip(states) {
            self.tasks[at].state = state;
        }
        write_fault
            .into_inner()
            .map_or(Ok(()), |fault| Err(anyhow!(fault)))
    }

    fn judge_and_store(&self, task: &Task, jobs: usize) -> Result<State> {
        let (Some(exercise), Some(program)) =
            (self.exercises[task.column].in_course, &task.program)
        else {
            return Ok(State::Stale);
        };
        let result = self.judge.judge(exercise, program, jobs, &|_| ());
        if result.verdict != Verdict::JudgeError
            && let Some(fingerprint) = &task.fingerprint
        {
            self.results.save(fingerprint, &result)?;
        }
        Ok(State::Fresh(result))
    }

    /// The reference's result on a column, or why it has none. `None` if there is no reference.
    pub(super) fn reference(&self, column: usize) -> Option<Result<&ProgramResult, Message>> {
        let mut references = self.tasks.iter().take_while(|task| task.stored.is_none());
        let task = references.find(|task| task.column == column)?;
        Some(task.good_result().ok_or_else(|| task.obstacle().reason()))
    }

    pub(super) fn assess(
        &self,
        column: usize,
        program: &StoredProgram,
        record: &Record,
    ) -> Assessment {
        let task = &self.tasks[self.task_by_program[&(column, program.clone())]];
        let source = match &task.program {
            Some(Program::Source(source)) => Some(source.clone()),
            _ => None,
        };
        if let Some(result) = task.good_result().cloned() {
            let is_fresh = matches!(task.state, State::Fresh(_));
            let age = if is_fresh { Age::Fresh } else { Age::Unchanged };
            return Assessment {
                result,
                source,
                age,
                fault: None,
            };
        }
        let obstacle = task.obstacle();
        let reason = obstacle.reason();
        let today = &self.exercises[column];
        let mut bare = self.bare_result(column, Verdict::JudgeError, record);
        bare.program.clone_from(&program.name);
        let known = record.exercises.get(&today.id);
        let (result, age) = match (
            known.and_then(|it| it.outcomes.get(&program.key())),
            &task.state,
        ) {
            (Some(outcome), _) => {
                let result = earlier::recall(outcome, bare, today.in_course, &self.results);
                (result, Age::Kept(reason.clone()))
            }
            (None, State::Fresh(failed)) => (failed.clone(), Age::Never),
            (None, _) => (bare.explained_by(reason.clone()), Age::Never),
        };
        let is_fault = matches!(obstacle, Obstacle::Fault(_)) || matches!(age, Age::Never);
        Assessment {
            result,
            source,
            age,
            fault: is_fault.then_some(reason),
        }
    }

    /// A result without a program, cases or a score.
    pub(super) fn bare_result(
        &self,
        column: usize,
        verdict: Verdict,
        record: &Record,
    ) -> ProgramResult {
        let id = &self.exercises[column].id;
        ProgramResult {
            exercise: id.clone(),
            program: String::new(),
            verdict,
            score: None,
            max_score: record.points(id),
            message: None,
            reason: None,
            hints: Vec::new(),
            deductions: Deductions::default(),
            cases: Vec::new(),
            protections: self.judge.protections,
            lacks_toolchain: false,
            is_no_program: false,
        }
    }

    /// Notes today's results in the record.
    pub(crate) fn remember(&self, record: &mut Record) {
        for task in &self.tasks {
            if let (Some(result), Some(fingerprint)) = (task.good_result(), &task.fingerprint) {
                let id = self.exercises[task.column].id.clone();
                let key = task
                    .stored
                    .as_ref()
                    .map_or("reference".into(), StoredProgram::key);
                let outcome = Outcome {
                    fingerprint: fingerprint.clone(),
                    verdict: result.verdict,
                    score: result.score,
                    max_score: result.max_score,
                };
                record
                    .exercises
                    .entry(id)
                    .or_default()
                    .outcomes
                    .insert(key, outcome);
            }
        }
    }

    /// Removes the details that the record, as it is on disk, has no use for.
    pub(crate) fn tidy(&self, record: &Record) {
        let outcomes = record
            .exercises
            .values()
            .flat_map(|it| it.outcomes.values());
        let used: HashSet<_> = outcomes.map(|it| it.fingerprint.as_str()).collect();
        self.results.keep_only(&used);
    }
}
