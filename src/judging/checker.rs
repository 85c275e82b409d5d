//! Lets an exercise's own program decide whether an output is right, by the Kattis validator protocol.

use std::{
    io,
    sync::{Arc, OnceLock},
};

use super::{Cancellation, Judge, Prepared, Session, Trial, session::Request, source_of};
use crate::{
    course::{Checker, Exercise, Settings},
    explain::{explain, telling_part},
    text::{excerpt, units::Size},
    verdict::{CaseResult, Ending, Exceeded, Facts, Verdict},
};

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;
const MEMORY: Size = Size(2 << 30);
const MESSAGE_KEPT: usize = 2000;

const INPUT: &str = "judge-input.txt";
const ANSWER: &str = "judge-answer.txt";
const FEEDBACK: &str = "judge-feedback/";
const FOR_STUDENT: &str = "judge-feedback/teammessage.txt";
const FOR_TEACHER: &str = "judge-feedback/judgemessage.txt";

/// An exercise's checkers, ready to run. Most exercises have none.
pub(crate) struct Checkers<'a> {
    programs: Vec<(Arc<Checker>, Prepared<'a>)>,
    /// Set once a checker hangs, which is not worth waiting for on every case.
    hung: OnceLock<String>,
    cancellation: &'a Cancellation,
}

/// Decides verdicts on one thread. Every command that judges an output goes through it.
pub(crate) struct Referee<'a> {
    checkers: &'a Checkers<'a>,
    sessions: Vec<Session<'a>>,
}

/// A verdict, with what the checker had to say.
pub(crate) struct Ruling {
    pub(crate) verdict: Verdict,
    pub(crate) for_student: Option<String>,
    pub(crate) for_teacher: Option<String>,
}

/// A checker that gave no verdict.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(super) struct CheckerFault {
    problem: String,
    pub(super) for_teacher: Option<String>,
}

impl Judge {
    pub(crate) fn checkers(&self, exercise: &Exercise) -> io::Result<Checkers<'_>> {
        let prepare = |checker: &Arc<Checker>| {
            let program = self.prepare_once(&source_of(&checker.path, &checker.files)?);
            let program = program
                .map_err(|why| io::Error::other(format!("the checker {}: {why}", checker.path)))?;
            Ok((Arc::clone(checker), program))
        };
        let programs = exercise
            .checkers()
            .into_iter()
            .map(prepare)
            .collect::<io::Result<_>>()?;
        Ok(Checkers {
            programs,
            hung: OnceLock::new(),
            cancellation: self.cancellation(),
        })
    }

    /// Changes whenever a checker's files, recipe or toolchain do.
    pub(crate) fn checker_fingerprint(&self, checker: &Checker) -> io::Result<String> {
        // A checker that cannot run gives judge errors, which are never stored.
        Ok(self
            .fingerprint(&source_of(&checker.path, &checker.files)?, None)
            .unwrap_or_default())
    }
}

impl Checkers<'_> {
    pub(crate) fn referee(&self) -> Referee<'_> {
        Referee {
            checkers: self,
            sessions: self
                .programs
                .iter()
                .map(|(_, program)| Session::new(program))
                .collect(),
        }
    }
}

impl Referee<'_> {
    pub(crate) fn cancellation(&self) -> &Cancellation {
        self.checkers.cancellation
    }

    /// An error is a fault of the checker or the judge, never of the program.
    pub(crate) fn decide(&mut self, trial: &Trial, facts: &Facts) -> io::Result<Ruling> {
        match &trial.settings.checker {
            Some(checker) if facts.succeeded() => {
                let mut ruling = self.ask(checker, trial, &facts.stdout)?;
                for expected in &trial.settings.also_accept {
                    if ruling.verdict != Verdict::Accepted {
                        let other =
                            self.ask(checker, &Trial { expected, ..*trial }, &facts.stdout)?;
                        ruling = if other.verdict == Verdict::Accepted {
                            other
                        } else {
                            ruling
                        };
                    }
                }
                Ok(ruling)
            }
            _ => Ok(Ruling {
                verdict: trial.criteria().verdict(facts),
                for_student: None,
                for_teacher: None,
            }),
        }
    }

    fn ask(&mut self, checker: &Checker, trial: &Trial, output: &[u8]) -> io::Result<Ruling> {
        if let Some(problem) = self.checkers.hung.get() {
            return Err(io::Error::other(problem.clone()));
        }
        let at = self
            .checkers
            .programs
            .iter()
            .position(|(known, _)| known.path == checker.path);
        let at = at.ok_or_else(|| {
            io::Error::other(format!("the checker {} is used by no case", checker.path))
        })?;
        let session = &mut self.sessions[at];
        let time = trial.settings.checker_time;
        let settings = Settings {
            time,
            memory: MEMORY,
            data: trial.settings.data.clone(),
            ..Settings::default()
        };
        let own = trial.settings.checker_arguments.iter().map(String::as_str);
        let arguments: Vec<_> = [INPUT, ANSWER, FEEDBACK].into_iter().chain(own).collect();
        let files = [
            (INPUT, trial.input),
            (ANSWER, trial.expected),
            (FOR_STUDENT, ""),
            (FOR_TEACHER, ""),
        ]
        .map(|(name, text)| (name, text.as_bytes()));
        let request = Request {
            input: output,
            arguments: &arguments,
            files: &files,
            ..Request::new(&settings, "")
        };
        let facts = session.serve(request)?;
        let message = |name| {
            session
                .left_behind(name, MESSAGE_KEPT + 4)
                .and_then(|bytes| tidy(&bytes))
        };
        let (for_student, for_teacher) = (message(FOR_STUDENT), message(FOR_TEACHER));
        // Words on standard error can pass for running out of memory, and a checker may be quoting the program.
        let exceeded = facts
            .exceeded
            .filter(|&limit| limit != Exceeded::Memory || facts.memory > MEMORY.0);
        let what = match (exceeded, facts.ending) {
            (None, Ending::Exit(ACCEPTS)) => {
                return Ok(Ruling {
                    verdict: Verdict::Accepted,
                    for_student,
                    for_teacher,
                });
            }
            (None, Ending::Exit(REJECTS)) => {
                return Ok(Ruling {
                    verdict: Verdict::WrongAnswer,
                    for_student,
                    for_teacher,
                });
            }
            (Some(Exceeded::Cpu | Exceeded::Wall), _) => {
                let mend = "mend it, or raise `checker_time` under [limits]";
                let problem = format!(
                    "the checker {} did not finish in {time}; {mend}",
                    checker.path
                );
                return Err(io::Error::other(
                    self.checkers.hung.get_or_init(|| problem).clone(),
                ));
            }
            (Some(Exceeded::Memory), _) => format!("needed more than {MEMORY} of memory"),
            (Some(Exceeded::Output | Exceeded::Scratch), _) => "wrote too much".into(),
            (None, Ending::Exit(status)) => format!("ended with status {status}"),
            (None, Ending::Signal(signal)) => format!("was ended by signal {signal}"),
        };
        let stderr = telling_part(&String::from_utf8_lossy(&facts.stderr));
        let problem = format!(
            "the checker {} {what}; it must exit with {ACCEPTS} to accept or {REJECTS} to reject\n{stderr}",
            checker.path
        );
        Err(io::Error::other(CheckerFault {
            problem: problem.trim_end().to_owned(),
            for_teacher,
        }))
    }
}

fn tidy(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let more = if text.len() > MESSAGE_KEPT {
        " «…»"
    } else {
        ""
    };
    Some(excerpt(&text, MESSAGE_KEPT).trim())
        .filter(|kept| !kept.is_empty())
        .map(|kept| format!("{kept}{more}"))
}

impl Ruling {
    /// The case's result, with the evidence and the hints.
    pub(crate) fn explain(
        self,
        trial: &Trial,
        facts: Facts,
        known_answers: &[String],
    ) -> CaseResult {
        let result = explain(&trial.criteria(), self.verdict, facts, known_answers);
        CaseResult {
            checker_message: self.for_student,
            teacher_message: self.for_teacher,
            ..result
        }
    }
}
