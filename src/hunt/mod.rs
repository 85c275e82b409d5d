//! Looks for an input on which a program and the reference disagree.
//!
//! `inputs` offers them in a fixed order, made by `draw` and `mutate` and chosen by `steer`. The first that fails goes
//! to `shrink`.

pub(super) mod answers;
mod cover;
mod draw;
pub(crate) mod inputs;
mod lists;
mod mutate;
pub(crate) mod random;
mod shrink;
mod steer;
pub(crate) mod suggest;
#[cfg(test)]
pub(crate) mod tests;

use std::{
    collections::HashSet,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use inputs::{Inputs, hash};

use crate::{
    course::{Exercise, Settings},
    judging::{
        Checkers, Judge, Prepared, Program, Referee, Reference, Ruling, Session, Trial,
        known_answers, parallel,
    },
    verdict::{CaseResult, Facts, Verdict},
};

pub(crate) const DEFAULT_SEED: u64 = 1;
const SHRINKING_RUNS: usize = 900;
/// In ordinary runs, so that a program that hangs is not waited for again and again.
const COST_OF_A_TIME_OUT: usize = 450;
const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(5);

/// A valid input with the reference's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) input: String,
    pub(crate) expected: String,
    /// The exercise has it as a case already.
    pub(crate) is_case: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) time: Duration,
    /// How long it may take instead, if that is enough to try every input.
    pub(crate) time_for_all: Duration,
    pub(crate) inputs: usize,
}

pub(crate) struct Find {
    pub(crate) sample: Sample,
    pub(crate) output: String,
    pub(crate) result: CaseResult,
}

#[derive(Default)]
pub(crate) struct Hunted {
    pub(crate) find: Option<Find>,
    /// Up to and including the find.
    pub(crate) tried: usize,
    /// Every valid input was tried, and passed.
    pub(crate) exhaustive: bool,
    /// How many inputs there are, where that is known.
    pub(crate) total: Option<usize>,
    pub(crate) doubts: Vec<Doubt>,
}

impl Hunted {
    pub(crate) fn has_failed(&self) -> bool {
        self.find.is_some() || self.doubts.contains(&Doubt::Hidden)
    }
}

/// A failure that is no find.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    /// On the input of a hidden case.
    Hidden,
    /// Out of time or memory on an input that is not small.
    Heavy,
    /// It did not happen a second time.
    Unsteady,
}

enum Outcome {
    Passed,
    Doubtful(Doubt),
    Failed(Box<(Sample, Ruling, Facts)>),
}

/// Runs and judges one program, on one thread.
pub(crate) struct Bench<'a> {
    session: Session<'a>,
    referee: Referee<'a>,
}

/// Hunts on any number of programs for one exercise. They all get the same inputs, which are worked out once.
pub(crate) struct Hunter<'a> {
    judge: &'a Judge,
    exercise: &'a Exercise,
    reference: &'a Reference<'a>,
    checkers: Checkers<'a>,
    settings: Settings,
    hidden: HashSet<u64>,
    inputs: Mutex<Inputs<'a>>,
}

impl<'a> Hunter<'a> {
    pub(crate) fn new(
        judge: &'a Judge,
        exercise: &'a Exercise,
        reference: &'a Reference<'a>,
        seed: u64,
    ) -> Result<Self> {
        let hidden = exercise
            .cases
            .iter()
            .filter(|case| case.settings.hidden)
            .map(|case| Ok(hash(&case.input.text()?)));
        Ok(Self {
            judge,
            exercise,
            reference,
            checkers: judge.checkers(exercise)?,
            settings: Settings {
                hidden: false,
                ..Settings::clone(&exercise.settings)
            },
            hidden: hidden.collect::<Result<_>>()?,
            inputs: Mutex::new(Inputs::new(judge, exercise, reference, seed)?),
        })
    }

    pub(crate) fn inputs(&self) -> MutexGuard<'_, Inputs<'a>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A program that does not compile is an error, with `Unprepared` as its cause.
    pub(crate) fn hunt(&self, program: &Program, budget: Budget, jobs: usize) -> Result<Hunted> {
        let cannot_run = || format!("cannot run {}", program.name());
        let prepared = self
            .judge
            .prepare(program, Some(self.exercise))
            .with_context(cannot_run)?;
        let (tried, outcomes, ran_out) = self.search(&prepared, budget, jobs)?;
        let mut hunted = Hunted {
            tried,
            total: self.inputs().total(),
            ..Hunted::default()
        };
        for outcome in outcomes {
            match outcome {
                Outcome::Passed => {}
                Outcome::Doubtful(doubt) => hunted.doubts.push(doubt),
                Outcome::Failed(failure) => {
                    if let (Prepared::External(external), Verdict::RuntimeError) =
                        (&prepared, failure.1.verdict)
                    {
                        external.explain_crashes().with_context(cannot_run)?;
                    }
                    hunted.find = Some(self.shrunk(&prepared, *failure, budget.time));
                }
            }
        }
        self.judge.cancellation().check()?;
        hunted.exhaustive =
            ran_out && hunted.total.is_some() && hunted.find.is_none() && hunted.doubts.is_empty();
        Ok(hunted)
    }

    /// How many inputs were tried, what failed up to the first find, and whether no input is left.
    fn search(
        &self,
        program: &Prepared,
        budget: Budget,
        jobs: usize,
    ) -> Result<(usize, Vec<Outcome>, bool)> {
        let (started, total) = (Instant::now(), self.inputs().total());
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(budget.inputs));
        let is_late = || {
            let (spent, done) = (started.elapsed(), next.load(Relaxed));
            let will_finish = |total: usize| {
                spent.as_secs_f64() * total as f64
                    <= budget.time_for_all.as_secs_f64() * done as f64
            };
            spent > budget.time && !total.is_some_and(will_finish)
        };
        let stop = || {
            next.load(Relaxed) >= end.load(Relaxed)
                || (next.load(Relaxed) > 0 && is_late())
                || self.judge.cancellation().is_cancelled()
        };
        let work = |bench: &mut Bench| {
            let mut failures = Vec::new();
            while !stop() {
                // Numbers are handed out under the lock, so every input below a failure is run too.
                let mut inputs = self.inputs();
                let Some(sample) = inputs.get(next.load(Relaxed), &stop)?.cloned() else {
                    break;
                };
                let at = next.fetch_add(1, Relaxed);
                drop(inputs);
                match self.attempt(bench, sample)? {
                    Outcome::Passed => {}
                    outcome => {
                        if matches!(outcome, Outcome::Failed(..)) {
                            end.fetch_min(at + 1, Relaxed);
                        }
                        failures.push((at, outcome));
                    }
                }
            }
            Ok(failures)
        };
        let found = parallel::map(
            &vec![(); jobs.max(1)],
            jobs,
            || self.bench(program),
            |bench, _, ()| work(bench).inspect_err(|_: &anyhow::Error| end.store(0, Relaxed)),
        );
        let mut failures: Vec<_> = found
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect();
        let (tried, inputs) = (next.into_inner().min(end.into_inner()), self.inputs());
        failures.retain(|(at, _)| *at < tried);
        let ran_out = inputs.has_ended() && tried == inputs.samples.len();
        Ok((
            tried,
            failures.into_iter().map(|(_, outcome)| outcome).collect(),
            ran_out,
        ))
    }

    fn trial<'s>(&'s self, sample: &'s Sample) -> Trial<'s> {
        Trial {
            name: "counterexample",
            settings: &self.settings,
            input: &sample.input,
            expected: &sample.expected,
        }
    }

    pub(crate) fn bench<'s>(&'s self, program: &'s Prepared) -> Bench<'s> {
        Bench {
            session: Session::new(program),
            referee: self.checkers.referee(),
        }
    }

    /// Runs a program once. Every verdict of a hunt is decided here.
    pub(crate) fn run(&self, bench: &mut Bench, sample: &Sample) -> Result<(Ruling, Facts)> {
        let facts = bench.session.run(&self.settings, &sample.input)?;
        Ok((bench.referee.decide(&self.trial(sample), &facts)?, facts))
    }

    fn attempt(&self, bench: &mut Bench, sample: Sample) -> Result<Outcome> {
        let (ruling, facts) = self.run(bench, &sample)?;
        Ok(match ruling.verdict {
            Verdict::Accepted => Outcome::Passed,
            _ if self.hidden.contains(&hash(&sample.input)) => Outcome::Doubtful(Doubt::Hidden),
            Verdict::TimeLimit | Verdict::MemoryLimit if self.is_heavy(&sample) => {
                Outcome::Doubtful(Doubt::Heavy)
            }
            _ if self.run(bench, &sample)?.0.verdict == Verdict::Accepted => {
                Outcome::Doubtful(Doubt::Unsteady)
            }
            _ => Outcome::Failed(Box::new((sample, ruling, facts))),
        })
    }

    /// The cases and the generator's inputs are the teacher's choice, whatever their size.
    fn is_heavy(&self, sample: &Sample) -> bool {
        let description = self
            .exercise
            .description
            .as_ref()
            .filter(|_| !sample.is_case && self.exercise.generator.is_none());
        description.is_some_and(|d| {
            d.read(&sample.input)
                .is_ok_and(|columns| !draw::is_light(d, &columns))
        })
    }

    fn shrunk(
        &self,
        program: &Prepared,
        mut smallest: (Sample, Ruling, Facts),
        time: Duration,
    ) -> Find {
        let (mut bench, mut reference) = (self.bench(program), self.reference.session());
        let (first, started, mut runs) = (smallest.0.input.clone(), Instant::now(), SHRINKING_RUNS);
        let verdict = smallest.1.verdict;
        let mut fails = |input: &str| {
            runs = runs.checked_sub(1).filter(|_| {
                started.elapsed() < time.max(LEAST_TIME_TO_SHRINK)
                    && !self.judge.cancellation().is_cancelled()
            })?;
            let Ok(expected) = self.reference.answer(&mut reference, &self.settings, input) else {
                return Some(false);
            };
            let sample = Sample {
                input: input.to_owned(),
                expected,
                is_case: false,
            };
            let (ruling, facts) = self.run(&mut bench, &sample).ok()?;
            let found = ruling.verdict;
            if found == Verdict::TimeLimit {
                runs = runs.saturating_sub(COST_OF_A_TIME_OUT);
            }
            let is_same = found == verdict
                && !self.hidden.contains(&hash(input))
                && (found == Verdict::TimeLimit
                    || self.run(&mut bench, &sample).ok()?.0.verdict == verdict);
            if is_same {
                smallest = (sample, ruling, facts);
            }
            Some(is_same)
        };
        match (&self.exercise.generator, &self.exercise.description) {
            (None, Some(description)) => _ = shrink::shrink(description, &first, &mut fails),
            // Only the generator knows what is valid, so look among its shorter inputs.
            _ => {
                let mut inputs = self.inputs();
                _ = inputs.get(200, &|| self.judge.cancellation().is_cancelled());
                let mut shorter: Vec<_> = inputs
                    .samples
                    .iter()
                    .take(200)
                    .map(|sample| sample.input.clone())
                    .collect();
                drop(inputs);
                shorter.retain(|input| input.len() < first.len());
                shorter.sort_by_key(String::len);
                shorter.iter().find(|input| fails(input) != Some(false));
            }
        }
        let (sample, mut ruling, facts) = smallest;
        // Students hunt too.
        ruling.for_teacher = None;
        let output = String::from_utf8_lossy(&facts.stdout).into_owned();
        Find {
            output,
            result: ruling.explain(&self.trial(&sample), facts, &known_answers(self.exercise)),
            sample,
        }
    }
}
