//! The program whose answers count: the built-in solver, else the first accepted solution.

use std::{borrow::Cow, io};

use super::{
    Judge, Prepared, Program, Recording, Request, Session, Unprepared, parallel,
    session::blame_shortage, warm_java::WarmRuns,
};
use crate::{
    course::{Course, CourseError, Exercise, Settings},
    messages::Message,
    round::Wording,
    solvers::InvalidInput,
    text::clean,
    verdict::{Answer, Facts, Verdict},
};

/// An exercise's reference, ready to answer.
pub(crate) struct Reference<'a> {
    exercise: &'a Exercise,
    name: String,
    /// The text of its files, if it has any.
    pub(crate) source: String,
    program: Prepared<'a>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NoAnswer {
    #[error("{0} has no reference; put a solution in solutions/{0}/accepted/")]
    NoReference(String),
    #[error(
        "the reference {0} is written for a translation of the cases; \
         put a solution for input.txt and expected.txt beside it"
    )]
    Translated(String),
    #[error("cannot run the reference {0}: {1}")]
    Unprepared(String, Unprepared),
    #[error("invalid input: {0}")]
    Invalid(InvalidInput),
    /// The reference crashed or passed a limit, which is how a teacher's program refuses an input.
    #[error("the reference {0} gives no answer for this input: {1}")]
    Refused(String, Message),
    #[error(transparent)]
    Course(#[from] CourseError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<'a> Reference<'a> {
    pub(crate) fn new(
        judge: &'a Judge,
        course: &Course,
        exercise: &'a Exercise,
    ) -> Result<Self, NoAnswer> {
        let program = Self::answering_program(course, exercise)?;
        let prepared = judge
            .prepare(&program, Some(exercise))
            .map_err(|why| NoAnswer::Unprepared(program.name(), why))?;
        Ok(Self {
            exercise,
            name: program.name(),
            source: text_of(&program),
            program: prepared,
        })
    }

    pub(crate) fn session(&self) -> Session<'_> {
        Session::new(&self.program)
    }

    /// The answer to an input that the judge made up.
    pub(crate) fn answer(
        &self,
        session: &mut Session,
        settings: &Settings,
        input: &str,
    ) -> Result<Answer, NoAnswer> {
        let request = Request::new(settings, input);
        let (answer, _) = self.record(session, request, Recording::by_settings(settings))?;
        Ok(answer)
    }

    /// The answer to each of these inputs, or `None` if told to `stop` meanwhile.
    pub(crate) fn answer_all(
        &self,
        inputs: &[&str],
        jobs: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Option<Vec<Result<Answer, NoAnswer>>> {
        let settings = &self.exercise.settings;
        let warm = WarmRuns::on_inputs(&self.program, settings, inputs, jobs);
        let answer = |session: &mut Session, position, input: &&str| {
            if stop() {
                return None;
            }
            if let Some(facts) = warm.facts(position)
                && self.exercise.validate(input, settings).is_ok()
                && let Ok(answer) = Recording::by_settings(settings).answer_in(&facts, settings)
            {
                return Some(Ok(answer));
            }
            Some(self.answer(session, settings, input))
        };
        let answers = parallel::map(inputs, jobs, || self.session(), answer);
        answers.into_iter().collect()
    }

    /// The answer, with the run that gave it.
    pub(crate) fn record(
        &self,
        session: &mut Session,
        request: Request,
        recording: Recording,
    ) -> Result<(Answer, Facts), NoAnswer> {
        let facts = if let Prepared::InProcess(solver) = self.program {
            let stdout = solver
                .solve(request.input)
                .map_err(NoAnswer::Invalid)?
                .into_bytes();
            Facts {
                stdout,
                ..Facts::default()
            }
        } else {
            self.exercise
                .validate(request.input, request.settings)
                .map_err(NoAnswer::Invalid)?;
            session.serve(request)?
        };
        if !facts.succeeded() {
            blame_shortage(&facts)?;
        }
        match recording.answer_in(&facts, request.settings) {
            Ok(answer) => Ok((answer, facts)),
            Err(why) => Err(NoAnswer::Refused(self.name.clone(), why)),
        }
    }

    /// Like [`Self::program`], but never one that is written for a translation.
    pub(crate) fn answering_program(
        course: &Course,
        exercise: &Exercise,
    ) -> Result<Program, NoAnswer> {
        let program = Self::program(course, exercise)?;
        if program.gets_translation(exercise) {
            return Err(NoAnswer::Translated(program.name()));
        }
        Ok(program)
    }

    pub(crate) fn program(course: &Course, exercise: &Exercise) -> Result<Program, NoAnswer> {
        if let Some(solver) = exercise.solver {
            return Ok(Program::Solver(solver));
        }
        let mut first_translated = None;
        for solution in course.solutions(&[exercise])? {
            if solution.verdict == Verdict::Accepted {
                let program = Program::from_solution(&solution)?;
                if !program.gets_translation(exercise) {
                    return Ok(program);
                }
                first_translated.get_or_insert(program);
            }
        }
        first_translated.ok_or_else(|| NoAnswer::NoReference(exercise.id.clone()))
    }
}

impl Program {
    /// Whether it shows signs of another language than that of the reference's answers.
    pub(crate) fn gets_translation(&self, exercise: &Exercise) -> bool {
        let cases = &exercise.cases;
        let wording = Wording::of(text_of(self).as_bytes(), cases);
        let mut given = cases.iter().map(|case| wording.translate(case));
        given.any(|case| matches!(case, Cow::Owned(_)))
    }
}

fn text_of(program: &Program) -> String {
    let mut text = String::new();
    if let Program::Source(source) = program {
        for (_, bytes) in &source.files {
            text.push_str(&clean(bytes).unwrap_or_default());
        }
    }
    text
}
