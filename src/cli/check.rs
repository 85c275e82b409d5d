use anyhow::ensure;
use clap::Args;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    authoring::review,
    course::Verdict,
    judging::Program,
    report::{self, Entry, json, terminal::Terminal},
};

/// Check the references and solutions against the cases
#[derive(Args)]
#[command(after_help = "Examples:\n  judge check\n  judge check -e knight")]
pub(super) struct Check {
    /// Only this exercise
    #[arg(short, long)]
    exercise: Option<String>,
    /// Exit with 2 if a solution is skipped because its language is not installed
    #[arg(long)]
    strict: bool,
    /// Show every failed case in full
    #[arg(long)]
    all: bool,
}

impl Check {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let exercises = course.select(self.exercise.as_deref())?;
        let misfits: Vec<_> = exercises.iter().flat_map(|exercise| exercise.misfits()).collect();
        ensure!(misfits.is_empty(), "{}", crate::course::Faults(misfits));
        let solutions = course.solutions(&exercises)?;
        let judge = context.judge(&course, &[])?;

        let (mut programs, mut warnings) = (Vec::new(), Vec::new());
        for &exercise in &exercises {
            let before = programs.len();
            programs.extend(exercise.solver.map(|solver| (exercise, Program::Solver(solver), Verdict::Accepted)));
            for solution in solutions.iter().filter(|solution| solution.exercise == exercise.id) {
                programs.push((exercise, Program::from_solution(solution)?, solution.verdict));
            }
            if programs[before..].iter().all(|(_, _, verdict)| *verdict != Verdict::Accepted) {
                warnings.push(format!(
                    "{0}: no reference checks these cases; put a solution in solutions/{0}/accepted/",
                    exercise.id
                ));
            }
        }
        ensure!(!programs.is_empty(), "nothing to check\n{}", warnings.join("\n"));

        let work: Vec<_> = programs.iter().map(|(exercise, program, _)| (*exercise, program)).collect();
        let total = work.iter().map(|(exercise, _)| exercise.cases.len()).sum();
        let mut results = console::with_progress(total, |progress| judge.judge_all(&work, progress))?;
        results.iter_mut().filter(|result| result.lacks_toolchain).for_each(|result| result.verdict = Verdict::Skipped);

        for exercise in &exercises {
            warnings.extend(review::weak_cases(exercise, judge.jobs()));
        }
        for (result, (exercise, _, filed)) in results.iter().zip(&programs) {
            warnings.extend(review::near_time_limit(exercise, result).filter(|_| *filed == Verdict::Accepted));
        }

        let entries: Vec<_> = results
            .iter()
            .zip(&programs)
            .map(|(result, (_, _, filed))| Entry::for_teacher(result, Some(*filed)))
            .collect();
        let lang = context.lang();
        console::print(&match context.format {
            Format::Text => report::check::render(&entries, Terminal { lang, all: self.all }),
            Format::Json => json::results(&entries, &warnings, lang),
        })?;
        warnings.iter().for_each(|warning| console::warn(warning));
        Ok(self.status(&entries))
    }

    fn status(&self, entries: &[Entry]) -> Status {
        let mut faults: Vec<&str> = Vec::new();
        for result in entries.iter().map(|entry| entry.result) {
            faults
                .extend(result.fault().or(result.message.as_deref().filter(|_| self.strict && result.lacks_toolchain)));
        }
        faults.sort_unstable();
        faults.dedup();
        faults.iter().for_each(|fault| console::error(fault));
        match entries.iter().all(|entry| entry.is_ok() || entry.result.lacks_toolchain) {
            _ if !faults.is_empty() => Status::CouldNotJudge,
            true => Status::Passed,
            false => Status::Failed,
        }
    }
}
