//! The inputs to try, with their answers, in an order that depends on the seed alone.
//!
//! They are made in rounds: the supply offers candidates, the reference answers them, and the
//! steering selects those that the program gets.

use std::collections::HashSet;

use anyhow::{Result, bail};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    candidate::{Answered, Candidate, Origin},
    generator::{self, SeedFlaw, generate},
    sample::{Sample, input_hash},
    steer::Steering,
    supply::Supply,
};
use crate::{
    course::{Exercise, Test},
    judging::{Cancellation, Judge, NoAnswer, Reference},
    text::excerpt,
    verdict::Answer,
};

/// Rounds start small, so that an easy find is quick, and double up to the largest.
const FIRST_ROUND: usize = 32;
const MOST_DOUBLINGS: usize = 3;
/// After this many rounds without a new input, it is taken that there are no more.
const MOST_BARREN_ROUNDS: usize = 6;
/// How many candidates the reference answers for each one that is selected, where answers are few.
const CHOICE_WITH_A_SOLVER: usize = 12;
const CHOICE_WITH_A_PROGRAM: usize = 2;
/// In bytes. A drawn input with a longer answer is left out.
const LONGEST_ANSWER: usize = 64 << 10;
const REFUSED_INPUT_SHOWN: usize = 300;

/// Says whether to stop working out inputs.
type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) struct Inputs<'a> {
    exercise: &'a Exercise,
    reference: &'a Reference<'a>,
    jobs: usize,
    cancellation: &'a Cancellation,
    supply: Supply<'a>,
    rng: ChaCha8Rng,
    steering: Steering,
    /// A round that was stopped halfway is taken up again, so that stopping changes nothing.
    waiting: Vec<Candidate>,
    /// The hashes of the inputs that were selected or refused.
    seen: HashSet<u64>,
    round: usize,
    barren_rounds: usize,
    pub(crate) samples: Vec<Sample>,
    /// How many inputs got no answer.
    pub(crate) refused: usize,
    first_refusal: Option<String>,
}

impl<'a> Inputs<'a> {
    pub(crate) fn new(
        judge: &'a Judge,
        exercise: &'a Exercise,
        reference: &'a Reference<'a>,
        seed: u64,
    ) -> Result<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let supply = Supply::new(judge, exercise, reference, &mut rng)?;
        // A built-in reference is quicker than starting a thread.
        let runs_no_programs = exercise.solver.is_some() && exercise.generator.is_none();
        Ok(Self {
            exercise,
            reference,
            jobs: if runs_no_programs { 1 } else { judge.jobs() },
            cancellation: judge.cancellation(),
            waiting: supply.cases_to_start_from(exercise),
            supply,
            rng,
            steering: Steering::default(),
            seen: HashSet::new(),
            round: 0,
            barren_rounds: 0,
            samples: Vec::new(),
            refused: 0,
            first_refusal: None,
        })
    }

    /// How many inputs there are, if all of them are on offer.
    pub(crate) fn total(&self) -> Option<usize> {
        match self.supply {
            Supply::Listed { total, .. } => Some(total),
            _ => None,
        }
    }

    /// How many samples there are, once no more will come.
    pub(super) fn final_count(&self) -> Option<usize> {
        self.has_ended().then_some(self.samples.len())
    }

    /// Why the first input without an answer got none.
    pub(crate) fn refusal(&self) -> Option<&str> {
        self.first_refusal.as_deref()
    }

    /// What the exercise's generator does wrong with its seed, if it has one.
    pub(crate) fn seed_flaw(&self) -> Result<Option<SeedFlaw>> {
        match &self.supply {
            Supply::Generated(program) => generator::seed_flaw(self.exercise, program, self.jobs),
            _ => Ok(None),
        }
    }

    /// The sample with this number. `None` if there are not that many, or once told to `stop`.
    pub(crate) fn get(&mut self, number: usize, stop: Stop) -> Result<Option<&Sample>> {
        while number >= self.samples.len() && !self.has_ended() && !stop() {
            self.add_round(stop)?;
            self.cancellation.check()?;
        }
        if self.final_count() == Some(0) {
            let none_fits = "no input of a modest size fits it; look at its bounds and conditions";
            let why = self.refusal().unwrap_or(none_fits);
            bail!(
                "the input of {} gives nothing to try: {why}",
                self.exercise.id
            );
        }
        Ok(self.samples.get(number))
    }

    fn has_ended(&self) -> bool {
        let is_used_up = match &self.supply {
            Supply::Listed { remaining, .. } => remaining.is_empty(),
            _ => self.barren_rounds >= MOST_BARREN_ROUNDS,
        };
        is_used_up && self.waiting.is_empty()
    }

    fn add_round(&mut self, stop: Stop) -> Result<()> {
        let size = FIRST_ROUND << self.round.min(MOST_DOUBLINGS);
        if self.waiting.is_empty() {
            self.waiting = self.new_candidates(size)?;
        }
        self.drop_repeats();
        let Some(answers) = self.ask_reference(stop) else {
            return Ok(());
        };
        let answered = self.take_answered(answers)?;
        // Only drawn inputs are so plentiful that some can be passed over.
        let wanted = if self.supply.is_drawn() {
            size
        } else {
            answered.len()
        };
        let selected = self.steering.select(answered, wanted);

        if selected.is_empty() {
            self.barren_rounds += 1;
        } else {
            self.barren_rounds = 0;
        }
        let were_the_cases = selected.first().is_some_and(|sample| sample.is_case);
        if !were_the_cases {
            self.round += 1;
        }
        for sample in selected {
            self.seen.insert(input_hash(&sample.input));
            self.samples.push(sample);
        }
        Ok(())
    }

    fn new_candidates(&mut self, size: usize) -> Result<Vec<Candidate>> {
        let has_solver = self.exercise.solver.is_some();
        let inputs = match &mut self.supply {
            Supply::Drawn(drawer) => {
                let choice = if !self.steering.has_few_answers() {
                    1
                } else if has_solver {
                    CHOICE_WITH_A_SOLVER
                } else {
                    CHOICE_WITH_A_PROGRAM
                };
                return Ok(self
                    .steering
                    .propose(drawer, &mut self.rng, self.round, size * choice));
            }
            Supply::Listed { remaining, .. } if has_solver => std::mem::take(remaining),
            Supply::Listed { remaining, .. } => {
                let left_for_later = remaining.len().saturating_sub(size * CHOICE_WITH_A_PROGRAM);
                remaining.split_off(left_for_later)
            }
            Supply::Generated(generator) => {
                generate(self.exercise, generator, &mut self.rng, size, self.jobs)?
            }
        };
        Ok(inputs.into_iter().map(Candidate::fixed).collect())
    }

    fn drop_repeats(&mut self) {
        let mut in_round = HashSet::new();
        self.waiting.retain(|candidate| {
            let hash = input_hash(&candidate.input);
            !self.seen.contains(&hash) && in_round.insert(hash)
        });
    }

    /// The answer to each waiting candidate, or `None` if told to stop meanwhile.
    fn ask_reference(&self, stop: Stop) -> Option<Vec<Result<Answer, NoAnswer>>> {
        let inputs: Vec<_> = self.waiting.iter().map(|it| it.input.as_str()).collect();
        let stop = || stop() || self.cancellation.is_cancelled();
        self.reference.answer_all(&inputs, self.jobs, &stop)
    }

    /// Joins the waiting candidates with their answers, and leaves out those that have none.
    fn take_answered(&mut self, answers: Vec<Result<Answer, NoAnswer>>) -> Result<Vec<Answered>> {
        let candidates = std::mem::take(&mut self.waiting);
        let has_calls = self.exercise.settings.test == Test::Calls;
        let mut answered = Vec::new();
        for (candidate, answer) in candidates.into_iter().zip(answers) {
            match answer {
                Ok(answer) => answered.push(Answered::new(candidate, answer)),
                // A teacher may expect an exception that a hunt takes for an accident.
                Err(NoAnswer::Refused(..)) if has_calls && candidate.origin == Origin::Case => {}
                Err(why @ (NoAnswer::Invalid(_) | NoAnswer::Refused(..))) => {
                    self.note_refusal(&candidate.input, &why);
                }
                Err(fault) => return Err(fault.into()),
            }
        }
        if self.supply.is_drawn() {
            answered.retain(|it| it.gist.len() <= LONGEST_ANSWER);
        }
        Ok(answered)
    }

    fn note_refusal(&mut self, input: &str, why: &NoAnswer) {
        if self.seen.insert(input_hash(input)) {
            self.refused += 1;
        }
        if self.first_refusal.is_none() {
            let shown = excerpt(input.trim_end(), REFUSED_INPUT_SHOWN);
            self.first_refusal = Some(format!("{why}\nThe input was:\n{shown}"));
        }
    }
}
