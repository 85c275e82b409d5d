//! The inputs to try, with their answers, in an order that depends on the seed alone.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use anyhow::{Context, Result, anyhow, bail};

use super::{
    Sample,
    draw::everything,
    random::Random,
    steer::{Candidate, Origin, Steering},
};
use crate::{
    course::{Exercise, description::Description},
    judging::{
        Cancellation, Judge, NoAnswer, Prepared, Program, Reference, Request, Session, parallel,
    },
    text::with_plain_line_ends,
};

const MOST_FOR_ALL: usize = 20_000;
const LONGEST_CASE: usize = 8 << 10;
const LONGEST_ANSWER: usize = 64 << 10;
/// After this many rounds without a new input, there are taken to be no more.
const BARREN_ROUNDS: usize = 6;

enum Source<'a> {
    /// Those of all the inputs that are still to come, and how many there are in all.
    Everything(Vec<String>, usize),
    Description(&'a Description),
    Generator(Prepared<'a>),
}

pub(crate) struct Inputs<'a> {
    exercise: &'a Exercise,
    reference: &'a Reference<'a>,
    jobs: usize,
    cancellation: &'a Cancellation,
    source: Source<'a>,
    random: Random,
    steering: Steering,
    /// A round that was stopped halfway is taken up again, so that stopping changes nothing.
    waiting: Vec<Candidate>,
    seen: HashSet<u64>,
    round: usize,
    barren: usize,
    pub(crate) samples: Vec<Sample>,
    /// How many inputs got no answer, and the first of them with the reason.
    pub(crate) refused: usize,
    refusal: Option<String>,
}

/// Equal for inputs that differ in spacing only.
pub(crate) fn hash(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in input.trim_ascii_end().lines() {
        line.split_ascii_whitespace()
            .chain(["\n"])
            .for_each(|word| word.hash(&mut hasher));
    }
    hasher.finish()
}

impl<'a> Inputs<'a> {
    pub(crate) fn new(
        judge: &'a Judge,
        exercise: &'a Exercise,
        reference: &'a Reference<'a>,
        seed: u64,
    ) -> Result<Self> {
        let mut random = Random(seed);
        let source = match (&exercise.generator, exercise.description.as_deref()) {
            (Some(files), _) => {
                let name = files
                    .first()
                    .map_or_else(String::new, |(name, _)| name.clone());
                let prepared = judge.prepare(&Program::from_files(name, files)?, Some(exercise));
                Source::Generator(
                    prepared
                        .with_context(|| format!("cannot run the generator of {}", exercise.id))?,
                )
            }
            (None, Some(description)) => match everything(description, MOST_FOR_ALL) {
                Some(mut all) => {
                    random.shuffle(&mut all);
                    let total = all.len();
                    Source::Everything(all, total)
                }
                None => Source::Description(description),
            },
            (None, None) => bail!(
                "{0} does not say what its inputs are; at the top of cases/{0}/exercise.toml, describe each line:\n\n\
                 input = \"\"\"\nn: 1..10\nrepeat n: -100..100\n\"\"\"\n\n\
                 or name a program that prints an input for the seed in its argument: generator = \"gen.py\"",
                exercise.id
            ),
        };
        let visible = exercise
            .cases
            .iter()
            .filter(|case| !case.settings.hidden)
            .filter_map(|case| case.input.text().ok());
        let waiting = visible
            .filter(|input| input.len() <= LONGEST_CASE && exercise.validate(input).is_ok())
            .map(|input| {
                let columns = if let Source::Description(description) = source {
                    description.read(&input).ok()
                } else {
                    None
                };
                Candidate {
                    input,
                    columns,
                    origin: Origin::Case,
                }
            });
        Ok(Self {
            exercise,
            cancellation: judge.cancellation(),
            reference,
            // A built-in reference is quicker than starting a thread.
            jobs: if exercise.solver.is_some() && exercise.generator.is_none() {
                1
            } else {
                judge.jobs()
            },
            waiting: waiting.collect(),
            source,
            random,
            steering: Steering::new(&reference.source),
            seen: HashSet::new(),
            round: 0,
            barren: 0,
            samples: Vec::new(),
            refused: 0,
            refusal: None,
        })
    }

    /// How many inputs there are, if all of them are on offer.
    pub(crate) fn total(&self) -> Option<usize> {
        if let Source::Everything(_, total) = self.source {
            Some(total)
        } else {
            None
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.waiting.is_empty()
            && if let Source::Everything(rest, _) = &self.source {
                rest.is_empty()
            } else {
                self.barren >= BARREN_ROUNDS
            }
    }

    /// `None` at the end, or once told to `stop`.
    pub(crate) fn get(
        &mut self,
        at: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<&Sample>> {
        while at >= self.samples.len() && !self.has_ended() && !stop() {
            self.add_round(stop)?;
            self.cancellation.check()?;
        }
        if self.samples.is_empty() && self.has_ended() {
            let why = self
                .refusal
                .as_deref()
                .unwrap_or("no input of a modest size fits it; look at its bounds and conditions");
            bail!(
                "the input of {} gives nothing to try: {why}",
                self.exercise.id
            );
        }
        Ok(self.samples.get(at))
    }

    fn add_round(&mut self, stop: &(dyn Fn() -> bool + Sync)) -> Result<()> {
        let (is_built_in, mut wanted) = (self.exercise.solver.is_some(), 32 << self.round.min(3));
        if self.waiting.is_empty() {
            let plain = |input| Candidate {
                input,
                columns: None,
                origin: Origin::Fresh,
            };
            self.waiting = match &mut self.source {
                Source::Everything(rest, _) => rest
                    .split_off(if is_built_in {
                        0
                    } else {
                        rest.len().saturating_sub(2 * wanted)
                    })
                    .into_iter()
                    .map(plain)
                    .collect(),
                Source::Generator(generator) => {
                    let seeds: Vec<_> = (0..wanted)
                        .map(|_| (self.random.next() >> 33).to_string())
                        .collect();
                    let make = |session: &mut Session, _, seed: &String| {
                        generate(self.exercise, session, seed)
                    };
                    let inputs = parallel::map(&seeds, self.jobs, || Session::new(generator), make);
                    inputs
                        .into_iter()
                        .map(|input| input.map(plain))
                        .collect::<Result<_>>()?
                }
                Source::Description(description) => {
                    let choice = match (self.steering.has_few_answers(), is_built_in) {
                        (true, true) => 12,
                        (true, false) => 2,
                        (false, _) => 1,
                    };
                    self.steering.propose(
                        description,
                        &mut self.random,
                        self.round,
                        wanted * choice,
                    )
                }
            };
        }
        let mut in_round = HashSet::new();
        self.waiting.retain(|candidate| {
            Some(hash(&candidate.input))
                .is_some_and(|hash| !self.seen.contains(&hash) && in_round.insert(hash))
        });
        let answer = |session: &mut Session, _, candidate: &Candidate| {
            (!stop() && !self.cancellation.is_cancelled()).then(|| {
                self.reference
                    .answer(session, &self.exercise.settings, &candidate.input)
            })
        };
        let answers: Option<Vec<_>> = parallel::map(
            &self.waiting,
            self.jobs,
            || self.reference.session(),
            answer,
        )
        .into_iter()
        .collect();
        let Some(answers) = answers else {
            return Ok(());
        };

        let mut answered = Vec::new();
        for (candidate, answer) in std::mem::take(&mut self.waiting).into_iter().zip(answers) {
            match answer {
                Ok(answer)
                    if answer.len() > LONGEST_ANSWER
                        && matches!(self.source, Source::Description(_)) => {}
                Ok(answer) => answered.push((candidate, answer)),
                Err(why @ (NoAnswer::Invalid(_) | NoAnswer::Refused(..))) => {
                    self.refused += usize::from(self.seen.insert(hash(&candidate.input)));
                    self.refusal.get_or_insert_with(|| {
                        format!(
                            "{why}\nThe input was:\n{}",
                            crate::text::excerpt(candidate.input.trim_end(), 300)
                        )
                    });
                }
                Err(fault) => return Err(fault.into()),
            }
        }
        if !matches!(self.source, Source::Description(_)) {
            wanted = answered.len();
        }
        let selected = self.steering.select(&mut self.random, answered, wanted);
        self.barren = if selected.is_empty() {
            self.barren + 1
        } else {
            0
        };
        self.round += usize::from(selected.first().is_none_or(|sample| !sample.is_case));
        self.seen
            .extend(selected.iter().map(|sample| hash(&sample.input)));
        self.samples.extend(selected);
        Ok(())
    }

    /// Why the first input without an answer got none.
    pub(crate) fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }
}

fn generate(exercise: &Exercise, session: &mut Session, seed: &str) -> Result<String> {
    let facts = session.serve(Request {
        arguments: &[seed],
        ..Request::new(&exercise.settings, "")
    })?;
    let fault = |what: &str| {
        anyhow!(
            "the generator of {}, given the seed {seed}, {what}",
            exercise.id
        )
    };
    if facts.exceeded.is_some() {
        return Err(fault("passed the exercise's limits"));
    }
    if !facts.succeeded() {
        return Err(fault(&format!(
            "crashed\n{}",
            String::from_utf8_lossy(&facts.stderr).trim_end()
        )));
    }
    let text = String::from_utf8(facts.stdout)
        .map_err(|_| fault("printed bytes that are not UTF-8; print UTF-8"))?;
    Ok(with_plain_line_ends(text))
}
