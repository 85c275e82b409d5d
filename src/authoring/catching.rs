//! Makes sure that new cases catch the solutions that are filed as wrong.

use anyhow::Result;

use crate::{
    course::{Course, Exercise},
    hunt::{Hunter, Sample, suggest::budget_for},
    judging::{Judge, Program, Reference},
    text::inert,
    verdict::Verdict,
};

/// Made-up inputs are too modest to catch a solution that is only slow or greedy.
const CATCHABLE: [Verdict; 2] = [Verdict::WrongAnswer, Verdict::RuntimeError];

/// The new cases, some of which may make way for one that catches a wrong solution.
pub(crate) struct Selection {
    pub(crate) samples: Vec<Sample>,
    /// The inputs that catch a solution, and so must stay.
    needed: Vec<String>,
    most: usize,
    pub(crate) warnings: Vec<String>,
}

/// The wrong solutions that pass every case that the exercise has.
pub(crate) fn uncaught(
    judge: &Judge,
    course: &Course,
    exercise: &Exercise,
) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for solution in course.solutions(&[exercise])? {
        if !CATCHABLE.contains(&solution.verdict) {
            continue;
        }
        let program = Program::from_solution(&solution)?;
        let passes = || {
            judge
                .judge(exercise, &program, judge.jobs(), &|_| ())
                .verdict
                == Verdict::Accepted
        };
        if exercise.cases.is_empty() || passes() {
            programs.push(program);
        }
    }
    Ok(programs)
}

impl Selection {
    pub(crate) fn new(samples: Vec<Sample>, most: usize) -> Self {
        Self {
            samples,
            needed: Vec::new(),
            most,
            warnings: Vec::new(),
        }
    }

    pub(crate) fn catch_all(
        &mut self,
        judge: &Judge,
        exercise: &Exercise,
        reference: &Reference,
        seed: u64,
        programs: &[Program],
    ) -> Result<()> {
        if programs.is_empty() {
            return Ok(());
        }
        let hunter = Hunter::new(judge, exercise, reference, seed)?;
        for program in programs {
            let why = match self.catch(&hunter, program, judge.jobs()) {
                Ok(None) => continue,
                Ok(Some(why)) => why.to_owned(),
                Err(fault) => format!("{fault:#}"),
            };
            judge.cancellation().check()?;
            let name = inert(&program.name());
            self.warnings.push(format!("no case catches {name}: {why}"));
        }
        Ok(())
    }

    /// Returns why the program is not caught, if it is not.
    fn catch(
        &mut self,
        hunter: &Hunter,
        program: &Program,
        jobs: usize,
    ) -> Result<Option<&'static str>> {
        if let Some(place) = hunter.first_failed(program, &self.samples)? {
            self.needed.push(self.samples[place].input.clone());
            return Ok(None);
        }
        let budget = budget_for(hunter.inputs().total());
        let Some(find) = hunter.hunt(program, budget, jobs)?.find else {
            return Ok(Some(
                "found no input on which it fails; add a case for it yourself",
            ));
        };
        if self.samples.len() >= self.most {
            let is_spare = |sample: &Sample| !self.needed.contains(&sample.input);
            let Some(spare) = self.samples.iter().rposition(is_spare) else {
                return Ok(Some("that takes more cases; generate some more"));
            };
            self.samples.remove(spare);
        }
        self.needed.push(find.sample.input.clone());
        self.samples.push(find.sample);
        Ok(None)
    }
}
