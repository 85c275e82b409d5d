//! The hunt on one program: searches for a failure, shrinks it and explains it.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    bench::{Bench, Doubt, HuntRules, Outcome, SampleRun},
    inputs::Inputs,
    sample::Sample,
    search::{Budget, Search},
    shrink::{Reply, shrink},
};
use crate::{
    course::Exercise,
    judging::{Judge, Prepared, Program, Reference, Session, known_answers},
    messages::message,
    verdict::{CaseResult, Verdict},
};

/// How many smaller inputs are tried at most.
pub(super) const SHRINKING_RUNS: usize = 900;
/// A time-out counts as this many runs, so that a program that hangs is not waited for often.
const COST_OF_A_TIME_OUT: usize = 450;
const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(5);
/// How many of a generator's inputs are searched for a shorter one that fails.
const GENERATED_FOR_SHRINKING: usize = 200;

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

/// An input on which the program is wrong.
pub(crate) struct Find {
    pub(crate) sample: Sample,
    pub(crate) output: String,
    pub(crate) result: CaseResult,
}

/// Hunts on any number of programs for one exercise. They all get the same inputs, which are
/// worked out once.
pub(crate) struct Hunter<'a> {
    judge: &'a Judge,
    exercise: &'a Exercise,
    reference: &'a Reference<'a>,
    rules: HuntRules<'a>,
    inputs: Mutex<Inputs<'a>>,
}

impl<'a> Hunter<'a> {
    pub(crate) fn new(
        judge: &'a Judge,
        exercise: &'a Exercise,
        reference: &'a Reference<'a>,
        seed: u64,
    ) -> Result<Self> {
        Ok(Self {
            judge,
            exercise,
            reference,
            rules: HuntRules::new(judge, exercise)?,
            inputs: Mutex::new(Inputs::new(judge, exercise, reference, seed)?),
        })
    }

    pub(crate) fn inputs(&self) -> MutexGuard<'_, Inputs<'a>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bench<'s>(&'s self, program: &'s Prepared) -> Bench<'s> {
        self.rules.bench(program)
    }

    /// A program that does not compile is an error, with `Unprepared` as its cause.
    pub(crate) fn hunt(&self, program: &Program, budget: Budget, jobs: usize) -> Result<Hunted> {
        let is_translated = program.gets_translation(self.exercise);
        ensure!(!is_translated, message!("hunt-translated"));
        let cannot_run = || format!("cannot run {}", program.name());
        let prepared = self
            .judge
            .prepare(program, Some(self.exercise))
            .with_context(cannot_run)?;
        self.bench(&prepared).refuse_other_answers(self.reference)?;
        let search = Search::new(&self.inputs, budget, self.judge.cancellation());
        let searched = search.run(&self.rules, &prepared, jobs)?;

        let mut find = None;
        if let Some(failure) = searched.failure {
            if failure.ruling.verdict == Verdict::RuntimeError
                && let Prepared::External(external) = &prepared
            {
                external.explain_crashes().with_context(cannot_run)?;
            }
            let smallest = self.smallest_failure(&prepared, failure, budget.time);
            find = Some(self.explain(smallest));
        }
        self.judge.cancellation().check()?;

        let inputs = self.inputs();
        let has_tried_all =
            inputs.total().is_some() && inputs.final_count() == Some(searched.tried);
        Ok(Hunted {
            exhaustive: has_tried_all && find.is_none() && searched.doubts.is_empty(),
            find,
            tried: searched.tried,
            total: inputs.total(),
            doubts: searched.doubts,
        })
    }

    /// The place of the first sample that the program fails on.
    pub(crate) fn first_failed(
        &self,
        program: &Program,
        samples: &[Sample],
    ) -> Result<Option<usize>> {
        let prepared = self.judge.prepare(program, Some(self.exercise))?;
        let mut bench = self.bench(&prepared);
        for (place, sample) in samples.iter().enumerate() {
            if matches!(bench.attempt(sample.clone())?, Outcome::Failed(_)) {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn smallest_failure(
        &self,
        program: &Prepared,
        failure: SampleRun,
        time: Duration,
    ) -> SampleRun {
        let input = failure.sample.input.clone();
        let mut retrial = Retrial {
            hunter: self,
            bench: self.bench(program),
            reference: self.reference.session(),
            smallest: failure,
            runs_left: SHRINKING_RUNS,
            started: Instant::now(),
            time: time.max(LEAST_TIME_TO_SHRINK),
        };
        if self.exercise.generator.is_some() {
            // Only the generator knows what is valid, so no input may be made up.
            for shorter in self.generated_shorter_than(&input) {
                if retrial.try_input(&shorter) != Reply::Passes {
                    break;
                }
            }
        } else if let Some(description) = &self.exercise.description {
            shrink(description, &input, &mut |smaller| {
                retrial.try_input(smaller)
            });
        }
        retrial.smallest
    }

    /// The shortest comes first.
    fn generated_shorter_than(&self, input: &str) -> Vec<String> {
        let mut inputs = self.inputs();
        // If the generator fails now, the inputs that it gave so far will do.
        _ = inputs.get(GENERATED_FOR_SHRINKING, &|| self.is_cancelled());
        let mut shorter = Vec::new();
        for sample in inputs.samples.iter().take(GENERATED_FOR_SHRINKING) {
            if sample.input.len() < input.len() {
                shorter.push(sample.input.clone());
            }
        }
        shorter.sort_by_key(String::len);
        shorter
    }

    fn explain(&self, failure: SampleRun) -> Find {
        let SampleRun {
            sample,
            mut ruling,
            facts,
        } = failure;
        // Students hunt too.
        ruling.for_teacher = None;
        let output = String::from_utf8_lossy(&facts.stdout).into_owned();
        let trial = self.rules.trial(&sample);
        let result = ruling.explain(&trial, facts, &known_answers(&self.exercise.cases));
        Find {
            sample,
            output,
            result,
        }
    }

    fn is_cancelled(&self) -> bool {
        self.judge.cancellation().is_cancelled()
    }
}

/// Tries a failed program on smaller inputs, and keeps the last that fails in the same way.
struct Retrial<'s, 'a> {
    hunter: &'s Hunter<'a>,
    bench: Bench<'s>,
    reference: Session<'s>,
    smallest: SampleRun,
    runs_left: usize,
    started: Instant,
    time: Duration,
}

impl Retrial<'_, '_> {
    fn try_input(&mut self, input: &str) -> Reply {
        let is_spent = self.runs_left == 0 || self.started.elapsed() >= self.time;
        if is_spent || self.hunter.is_cancelled() {
            return Reply::Stop;
        }
        self.runs_left -= 1;
        match self.same_failure_on(input) {
            Ok(Some(failure)) => {
                self.smallest = failure;
                Reply::Fails
            }
            Ok(None) => Reply::Passes,
            // The failure that was found stands, even if it cannot be made smaller.
            Err(_) => Reply::Stop,
        }
    }

    fn same_failure_on(&mut self, input: &str) -> Result<Option<SampleRun>> {
        let Hunter {
            reference, rules, ..
        } = self.hunter;
        let Ok(expected) = reference.answer(&mut self.reference, &rules.settings, input) else {
            return Ok(None);
        };
        let run = self.bench.run(Sample {
            input: input.to_owned(),
            expected,
            is_case: false,
        })?;
        let verdict = run.ruling.verdict;
        let timed_out = verdict == Verdict::TimeLimit;
        if timed_out {
            self.runs_left = self.runs_left.saturating_sub(COST_OF_A_TIME_OUT);
        }
        if verdict != self.smallest.ruling.verdict || rules.is_hidden(input) {
            return Ok(None);
        }
        // A failure must happen twice, but a time-out takes too long to repeat.
        if !timed_out && self.bench.repeat(&run)? != verdict {
            return Ok(None);
        }
        Ok(Some(run))
    }
}
