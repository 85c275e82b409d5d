//! The program whose answers count: the built-in solver, else the first accepted solution.

use std::io;

use super::{Judge, Prepared, Program, Session, Unprepared};
use crate::{
    course::{Course, CourseError, Exercise, Settings},
    solvers::InvalidInput,
    verdict::Verdict,
};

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
    #[error("cannot run the reference {0}: {1}")]
    Unprepared(String, Unprepared),
    #[error("invalid input: {0}")]
    Invalid(InvalidInput),
    /// The reference crashed or ran out of something, which is how a teacher's program refuses an input.
    #[error("the reference {0} gives no answer for this input: {1}")]
    Refused(String, String),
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
        let program = match exercise.solver {
            Some(solver) => Program::Solver(solver),
            None => {
                let first = course
                    .solutions(&[exercise])?
                    .into_iter()
                    .find(|solution| solution.verdict == Verdict::Accepted);
                Program::from_solution(
                    &first.ok_or_else(|| NoAnswer::NoReference(exercise.id.clone()))?,
                )?
            }
        };
        let name = program.name();
        let source = match &program {
            Program::Source(source) => source
                .files
                .iter()
                .filter_map(|(_, bytes)| str::from_utf8(bytes).ok())
                .collect(),
            _ => String::new(),
        };
        let program = judge
            .prepare(&program, Some(exercise))
            .map_err(|why| NoAnswer::Unprepared(name.clone(), why))?;
        Ok(Self {
            exercise,
            name,
            source,
            program,
        })
    }

    pub(crate) fn session(&self) -> Session<'_> {
        Session::new(&self.program)
    }

    pub(crate) fn answer(
        &self,
        session: &mut Session,
        settings: &Settings,
        input: &str,
    ) -> Result<String, NoAnswer> {
        if let Prepared::InProcess(solver) = self.program {
            return solver.solve(input).map_err(NoAnswer::Invalid);
        }
        self.exercise.validate(input).map_err(NoAnswer::Invalid)?;
        let facts = session.run(settings, input)?;
        let refuse = |why: String| NoAnswer::Refused(self.name.clone(), why);
        match facts.exceeded {
            Some(limit) => Err(refuse(format!(
                "it passed its {} limit",
                format!("{limit:?}").to_lowercase()
            ))),
            None if !facts.succeeded() => Err(refuse(format!(
                "it crashed\n{}",
                String::from_utf8_lossy(&facts.stderr).trim_end()
            ))),
            None => String::from_utf8(facts.stdout)
                .map(|text| text.replace("\r\n", "\n"))
                .map_err(|_| refuse("its output is not UTF-8".into())),
        }
    }
}
