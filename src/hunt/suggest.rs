//! Hunts on many programs, and suggests the fewest new cases that catch them all.

use std::{cmp::Reverse, time::Duration};

use anyhow::Result;

use super::{
    DEFAULT_SEED,
    bench::{Bench, Doubt},
    cover::fewest,
    hunter::{Hunted, Hunter},
    sample::Sample,
    search::Budget,
};
use crate::{
    course::{Course, Exercise},
    judging::{Judge, Program, Progress, Reference, parallel},
    language::ProgramSource,
    messages::Message,
    text::excerpt,
    verdict::{Answer, Verdict},
};

/// A number of inputs, unlike a time, gives the same result on every machine.
const INPUTS_EACH: usize = 1000;
/// An exercise with no more inputs than this gets all of them.
const FEW_ENOUGH_FOR_ALL: usize = 5000;
/// Only a slow program comes this far.
const LONGEST_HUNT: Duration = Duration::from_secs(60);
const OUTPUT_KEPT: usize = 300;

/// Programs are known by their place in the list.
#[derive(Default)]
pub(crate) struct Suggestions {
    /// Those that catch the most come first.
    pub(crate) cases: Vec<Suggestion>,
    /// Programs that could not be hunted.
    pub(crate) faults: Vec<Problem>,
    /// Programs that were hunted, and neither caught nor cleared.
    pub(crate) doubts: Vec<Problem>,
}

pub(crate) struct Problem {
    pub(crate) program: usize,
    pub(crate) reason: Reason,
}

/// Why a hunt leaves open whether a program is right.
pub(crate) enum Reason {
    /// The hunt ended in this error.
    Fault(anyhow::Error),
    /// The program failed, but in a way that makes no case.
    Doubt(Doubt),
    /// The time ran out before the inputs did.
    OutOfTime { tried: usize },
}

pub(crate) struct Suggestion {
    pub(crate) input: String,
    pub(crate) expected: Answer,
    pub(crate) catches: Vec<Catch>,
}

/// How a program fails on a suggested case.
#[derive(Clone)]
pub(crate) struct Catch {
    pub(crate) program: usize,
    pub(crate) verdict: Verdict,
    /// The start of what the program printed.
    pub(crate) output: String,
}

/// What one program does on each find: `None` where it passes.
type Catches = Vec<Option<Catch>>;

pub(crate) fn suggest(
    judge: &Judge,
    course: &Course,
    exercise: &Exercise,
    sources: &[&ProgramSource],
    progress: Progress,
) -> Result<Suggestions> {
    let reference = Reference::new(judge, course, exercise)?;
    let hunter = Hunter::new(judge, exercise, &reference, DEFAULT_SEED)?;
    let mut programs = Vec::new();
    for &source in sources {
        programs.push(Program::Source(source.clone()));
    }
    let class = ClassHunt {
        judge,
        exercise,
        hunter: &hunter,
        programs,
    };
    let budget = budget_for(hunter.inputs().total());
    let hunts = class.hunt_each(budget, progress);
    let finds = different_finds(&hunts);
    // Programs that survived their own hunt are tried too: a new case could cost them a mark.
    let standings = parallel::map(
        &class.programs,
        judge.jobs(),
        || (),
        |(), program, _| class.try_finds(program, &hunts[program], &finds),
    );

    let available = hunter.inputs().final_count().unwrap_or(usize::MAX);
    let mut suggestions = Suggestions::default();
    let mut caught = Vec::new();
    for (program, standing) in standings.into_iter().enumerate() {
        match standing {
            Ok(Standing::Caught(catches)) => caught.push(catches),
            Ok(Standing::Uncaught(hunted)) => {
                if let Some(reason) = reason_to_doubt(hunted, budget.inputs.min(available)) {
                    suggestions.doubts.push(Problem { program, reason });
                }
            }
            Err(fault) => {
                let reason = Reason::Fault(fault);
                suggestions.faults.push(Problem { program, reason });
            }
        }
    }
    suggestions.cases = choose(&finds, &caught);
    Ok(suggestions)
}

pub(crate) fn budget_for(total_inputs: Option<usize>) -> Budget {
    let inputs = match total_inputs {
        Some(total) if total <= FEW_ENOUGH_FOR_ALL => total,
        _ => INPUTS_EACH,
    };
    Budget {
        time: LONGEST_HUNT,
        time_for_all: LONGEST_HUNT,
        inputs,
    }
}

/// Where a program stands once it has been tried on every find.
enum Standing<'a> {
    Caught(Catches),
    /// With the result of its own hunt.
    Uncaught(&'a Hunted),
}

struct ClassHunt<'s, 'a> {
    judge: &'a Judge,
    exercise: &'a Exercise,
    hunter: &'s Hunter<'a>,
    programs: Vec<Program>,
}

impl ClassHunt<'_, '_> {
    fn hunt_each(&self, budget: Budget, progress: Progress) -> Vec<Result<Hunted>> {
        let jobs = self.judge.jobs();
        let jobs_each = (jobs / self.programs.len().max(1)).max(1);
        parallel::each(&self.programs, jobs, |program| {
            let hunted = self.hunter.hunt(program, budget, jobs_each);
            progress(1);
            hunted
        })
    }

    fn try_finds<'h>(
        &self,
        program: usize,
        own_hunt: &'h Result<Hunted>,
        finds: &[&Sample],
    ) -> Result<Standing<'h>> {
        let hunted = own_hunt
            .as_ref()
            .map_err(|fault| Message::of_error(fault.as_ref()))?;
        let prepared = self
            .judge
            .prepare(&self.programs[program], Some(self.exercise))?;
        let mut bench = self.hunter.bench(&prepared);
        let mut catches = Vec::new();
        for sample in finds {
            catches.push(match &hunted.find {
                Some(own) if own.sample.input == sample.input => {
                    Some(Catch::new(program, own.result.verdict, &own.output))
                }
                _ => catch(program, &mut bench, sample)?,
            });
        }
        if catches.iter().all(Option::is_none) {
            return Ok(Standing::Uncaught(hunted));
        }
        Ok(Standing::Caught(catches))
    }
}

impl Catch {
    fn new(program: usize, verdict: Verdict, output: &str) -> Self {
        let output = excerpt(output, OUTPUT_KEPT).to_owned();
        Self {
            program,
            verdict,
            output,
        }
    }
}

/// As in a hunt, a failure counts only if it happens twice.
fn catch(program: usize, bench: &mut Bench, sample: &Sample) -> Result<Option<Catch>> {
    let run = bench.run(sample.clone())?;
    if run.ruling.verdict == Verdict::Accepted || bench.repeat(&run)? == Verdict::Accepted {
        return Ok(None);
    }
    let output = String::from_utf8_lossy(&run.facts.stdout);
    Ok(Some(Catch::new(program, run.ruling.verdict, &output)))
}

/// The shortest comes first.
fn different_finds(hunts: &[Result<Hunted>]) -> Vec<&Sample> {
    let mut finds = Vec::new();
    for hunted in hunts.iter().flatten() {
        if let Some(find) = &hunted.find {
            finds.push(&find.sample);
        }
    }
    finds.sort_by_key(|&sample| (sample.input.len(), &sample.input));
    finds.dedup_by_key(|sample| &sample.input);
    finds
}

/// `planned` is the number of inputs that a program gets if time allows.
fn reason_to_doubt(hunted: &Hunted, planned: usize) -> Option<Reason> {
    let tried = hunted.tried;
    match hunted.doubts.first() {
        Some(&doubt) => Some(Reason::Doubt(doubt)),
        None if tried < planned => Some(Reason::OutOfTime { tried }),
        None => None,
    }
}

/// The fewest finds that catch every program in `caught`.
fn choose(finds: &[&Sample], caught: &[Catches]) -> Vec<Suggestion> {
    let mut table = vec![Vec::new(); finds.len()];
    for catches in caught {
        for (row, catch) in table.iter_mut().zip(catches) {
            row.push(catch.is_some());
        }
    }
    let mut cases = Vec::new();
    for find in fewest(&table) {
        cases.push(Suggestion {
            input: finds[find].input.clone(),
            expected: finds[find].expected.clone(),
            catches: caught
                .iter()
                .filter_map(|catches| catches[find].clone())
                .collect(),
        });
    }
    cases.sort_by_key(|case| {
        let first_program = case.catches.first().map(|catch| catch.program);
        (Reverse(case.catches.len()), first_program)
    });
    cases
}
