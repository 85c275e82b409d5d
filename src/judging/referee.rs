//! Decides a run's verdict, by comparing or by asking the exercise's checker.

use std::{collections::HashMap, io, sync::OnceLock};

use super::{
    Cancellation, Judge, Prepared, Ruling, Session, Trial,
    checker::{self, Reply},
    program::source_of,
    session::blame_shortage,
};
use crate::{
    course::{Checker, Exercise},
    verdict::{Facts, Verdict},
};

/// An exercise's checkers, ready to run. Most exercises have none.
pub(crate) struct Checkers<'a> {
    by_path: HashMap<String, Prepared<'a>>,
    /// Set once a checker hangs, which is not worth waiting for on every case.
    hung: OnceLock<String>,
    cancellation: &'a Cancellation,
}

/// Decides verdicts on one thread. Every command that judges an output goes through it.
pub(crate) struct Referee<'a> {
    checkers: &'a Checkers<'a>,
    /// By the checker's path.
    sessions: HashMap<&'a str, Session<'a>>,
}

impl Judge {
    pub(crate) fn checkers(&self, exercise: &Exercise) -> io::Result<Checkers<'_>> {
        let mut by_path = HashMap::new();
        for checker in exercise.checkers() {
            let path = &checker.path;
            let program = self
                .prepare_once(&source_of(path, &checker.files)?)
                .map_err(|why| io::Error::other(format!("the checker {path}: {why}")))?;
            by_path.insert(path.clone(), program);
        }
        Ok(Checkers {
            by_path,
            hung: OnceLock::new(),
            cancellation: self.cancellation(),
        })
    }

    /// Changes whenever a checker's files, recipe or toolchain do.
    pub(crate) fn checker_fingerprint(&self, checker: &Checker) -> io::Result<String> {
        let source = source_of(&checker.path, &checker.files)?;
        // A checker that cannot run gives judge errors, which are never stored.
        Ok(self.fingerprint(&source, None).unwrap_or_default())
    }
}

impl Checkers<'_> {
    pub(crate) fn referee(&self) -> Referee<'_> {
        let mut sessions = HashMap::new();
        for (path, program) in &self.by_path {
            sessions.insert(path.as_str(), Session::new(program));
        }
        Referee {
            checkers: self,
            sessions,
        }
    }
}

impl Referee<'_> {
    pub(crate) fn cancellation(&self) -> &Cancellation {
        self.checkers.cancellation
    }

    /// An error is a fault of the checker, the machine or the judge, never of the program.
    pub(crate) fn decide(&mut self, trial: &Trial, facts: &Facts) -> io::Result<Ruling> {
        let ruling = self.rule(trial, facts)?;
        if ruling.verdict != Verdict::Accepted {
            blame_shortage(facts)?;
        }
        Ok(ruling)
    }

    fn rule(&mut self, trial: &Trial, facts: &Facts) -> io::Result<Ruling> {
        let verdict = trial.criteria().verdict(facts);
        match &trial.settings.checker {
            Some(checker) if verdict == Verdict::Accepted => {
                self.try_answers(checker, trial, &facts.stdout)
            }
            _ => Ok(verdict.into()),
        }
    }

    /// The first ruling that accepts, or else the one on the expected answer.
    fn try_answers(
        &mut self,
        checker: &Checker,
        trial: &Trial,
        output: &[u8],
    ) -> io::Result<Ruling> {
        let first = self.ask(checker, trial, output)?;
        if first.verdict == Verdict::Accepted {
            return Ok(first);
        }
        for output_accepted in &trial.settings.also_accept {
            let expected = &output_accepted.clone().into();
            let other = self.ask(checker, &Trial { expected, ..*trial }, output)?;
            if other.verdict == Verdict::Accepted {
                return Ok(other);
            }
        }
        Ok(first)
    }

    fn ask(&mut self, checker: &Checker, trial: &Trial, output: &[u8]) -> io::Result<Ruling> {
        let hung = &self.checkers.hung;
        if let Some(problem) = hung.get() {
            return Err(io::Error::other(problem.clone()));
        }
        let Some(session) = self.sessions.get_mut(checker.path.as_str()) else {
            let problem = format!("the checker {} is used by no case", checker.path);
            return Err(io::Error::other(problem));
        };
        match checker::ask(session, checker, trial, output)? {
            Reply::Ruled(ruling) => Ok(ruling),
            Reply::Hung(problem) => Err(io::Error::other(hung.get_or_init(|| problem).clone())),
            Reply::Failed(fault) => Err(io::Error::other(fault)),
        }
    }
}
