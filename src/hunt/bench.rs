//! Runs a program on one input, and decides whether a failure counts.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::{
    sample::{Sample, input_hash},
    sizes::is_light,
};
use crate::{
    course::{Exercise, Settings},
    judging::{
        Checkers, Judge, Prepared, Recording, Referee, Reference, Request, Ruling, Session, Trial,
    },
    messages::message,
    verdict::{Facts, Verdict},
};

/// A failure that does not count as a find.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    /// On the input of a hidden case.
    Hidden,
    /// Out of time or memory on an input that is not small.
    Heavy,
    /// It did not happen a second time.
    Unsteady,
}

pub(super) enum Outcome {
    Passed,
    Doubtful(Doubt),
    Failed(Box<SampleRun>),
}

/// One run of a program, with its verdict.
pub(super) struct SampleRun {
    pub(super) sample: Sample,
    pub(super) ruling: Ruling,
    pub(super) facts: Facts,
}

/// What every run in the hunts on one exercise is judged by.
pub(super) struct HuntRules<'a> {
    exercise: &'a Exercise,
    checkers: Checkers<'a>,
    /// The exercise's own, but never hidden.
    pub(super) settings: Settings,
    hidden_inputs: HashSet<u64>,
}

impl<'a> HuntRules<'a> {
    pub(super) fn new(judge: &'a Judge, exercise: &'a Exercise) -> Result<Self> {
        let checkers = judge.checkers(exercise)?;
        let mut hidden_inputs = HashSet::new();
        for case in &exercise.cases {
            if case.settings.hidden {
                hidden_inputs.insert(input_hash(&exercise.usual_form(&case.input.text()?)));
            }
        }
        let settings = Settings {
            hidden: false,
            ..Settings::clone(&exercise.settings)
        };
        Ok(Self {
            exercise,
            checkers,
            settings,
            hidden_inputs,
        })
    }

    pub(super) fn bench<'s>(&'s self, program: &'s Prepared) -> Bench<'s> {
        Bench {
            rules: self,
            session: Session::new(program),
            referee: self.checkers.referee(),
        }
    }

    pub(super) fn trial<'s>(&'s self, sample: &'s Sample) -> Trial<'s> {
        Trial {
            name: "counterexample",
            settings: &self.settings,
            input: &sample.input,
            stdin: None,
            expected: &sample.expected,
        }
    }

    pub(super) fn is_hidden(&self, input: &str) -> bool {
        self.hidden_inputs
            .contains(&input_hash(&self.exercise.usual_form(input)))
    }

    /// Whether the hunt made up an input that a right but naive program may not finish.
    fn is_heavy(&self, sample: &Sample) -> bool {
        let is_teachers_choice = sample.is_case || self.exercise.generator.is_some();
        if is_teachers_choice {
            return false;
        }
        let Some(description) = &self.exercise.description else {
            return false;
        };
        match description.read(&sample.input) {
            Ok(columns) => !is_light(description, &columns),
            Err(_) => false,
        }
    }
}

/// Runs and judges one program, on one thread.
pub(super) struct Bench<'a> {
    rules: &'a HuntRules<'a>,
    session: Session<'a>,
    referee: Referee<'a>,
}

impl Bench<'_> {
    /// Runs the program once. Every verdict of a hunt is decided here.
    pub(super) fn run(&mut self, sample: Sample) -> Result<SampleRun> {
        let facts = self.session.run(&self.rules.settings, &sample.input)?;
        let ruling = self.referee.decide(&self.rules.trial(&sample), &facts)?;
        Ok(SampleRun {
            sample,
            ruling,
            facts,
        })
    }

    /// Where `also_accept` lets a program differ from the reference, it may be right on other
    /// inputs on which it differs too.
    pub(super) fn refuse_other_answers(&mut self, reference: &Reference) -> Result<()> {
        let usual = &self.rules.settings.also_accept;
        let mut of_reference = reference.session();
        for case in &self.rules.exercise.cases {
            if case.settings.also_accept == *usual {
                continue;
            }
            let given = case.given()?;
            let request = Request::of(&case.settings, &given);
            let recording = Recording::by_settings(&case.settings);
            let Ok((answer, _)) = reference.record(&mut of_reference, request, recording) else {
                continue;
            };
            let expected = case.answer(&given.input)?;
            let as_graded = Trial::of(case, &given, &expected);
            let as_hunted = Trial {
                settings: &Settings {
                    also_accept: usual.clone(),
                    ..Settings::clone(&case.settings)
                },
                expected: &answer,
                ..as_graded
            };
            let facts = self.session.serve(request)?;
            let mut passes = |trial: &Trial| -> Result<bool> {
                Ok(self.referee.decide(trial, &facts)?.verdict == Verdict::Accepted)
            };
            ensure!(
                passes(&as_hunted)? || !passes(&as_graded)?,
                message!("hunt-other-answers")
            );
        }
        Ok(())
    }

    /// The verdict of a second run on the same input.
    pub(super) fn repeat(&mut self, run: &SampleRun) -> Result<Verdict> {
        Ok(self.run(run.sample.clone())?.ruling.verdict)
    }

    pub(super) fn attempt(&mut self, sample: Sample) -> Result<Outcome> {
        let run = self.run(sample)?;
        let verdict = run.ruling.verdict;
        if verdict == Verdict::Accepted {
            return Ok(Outcome::Passed);
        }
        if self.rules.is_hidden(&run.sample.input) {
            return Ok(Outcome::Doubtful(Doubt::Hidden));
        }
        let ran_out = matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if ran_out && self.rules.is_heavy(&run.sample) {
            return Ok(Outcome::Doubtful(Doubt::Heavy));
        }
        if self.repeat(&run)? == Verdict::Accepted {
            return Ok(Outcome::Doubtful(Doubt::Unsteady));
        }
        Ok(Outcome::Failed(Box::new(run)))
    }
}
