//! `judge check`: the references and solutions against the cases.

use anyhow::ensure;
use clap::Args;

use super::{Context, Outcome, console, named::AnyExercise, reporting::Reporting};
use crate::{
    authoring::review,
    course::{CourseError, EXPECTED, Faults},
    judging::Program,
    messages::{Lang, say},
    report::{
        Entry,
        ci::{Report, TestedProgram},
        terminal::Terminal,
        {self},
    },
    text::inert,
    verdict::Verdict,
};

/// Check the references and solutions against the cases
#[derive(Args)]
#[command(after_help = "Examples:\n  judge check\n  judge check -e knight")]
pub(super) struct Check {
    #[command(flatten)]
    exercise: AnyExercise,
    /// Exit with 2 if a solution is skipped because its language is not installed
    #[arg(long)]
    strict: bool,
    /// Show every failed case in full
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reporting: Reporting,
}

impl Check {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        self.reporting.around(context, || self.check(context))
    }

    fn check(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let exercises = course.select(self.exercise.name())?;
        let misfits: Vec<_> = exercises
            .iter()
            .flat_map(|exercise| exercise.misfits())
            .collect();
        ensure!(misfits.is_empty(), CourseError::Broken(Faults(misfits)));
        let solutions = course.solutions(&exercises)?;
        let judge = context.judge(&course, &[])?;

        let (mut programs, mut warnings) = (Vec::new(), Vec::new());
        for &exercise in &exercises {
            let before = programs.len();
            programs.extend(
                exercise
                    .solver
                    .map(|solver| (exercise, Program::Solver(solver), Verdict::Accepted)),
            );
            for solution in solutions
                .iter()
                .filter(|solution| solution.exercise == exercise.id)
            {
                programs.push((
                    exercise,
                    Program::from_solution(solution)?,
                    solution.verdict,
                ));
            }
            if programs[before..]
                .iter()
                .all(|(_, _, verdict)| *verdict != Verdict::Accepted)
            {
                warnings.push(format!(
                    "{0}: no reference checks these cases; put a solution in solutions/{0}/accepted/",
                    exercise.id
                ));
            }
        }
        ensure!(
            !programs.is_empty(),
            "nothing to check\n{}",
            warnings.join("\n")
        );

        let work: Vec<_> = programs
            .iter()
            .map(|(exercise, program, _)| (*exercise, program))
            .collect();
        let total = work.iter().map(|(exercise, _)| exercise.cases.len()).sum();
        let mut results =
            console::with_progress(total, |progress| judge.judge_all(&work, progress))?;
        results
            .iter_mut()
            .filter(|result| result.lacks_toolchain)
            .for_each(|result| result.verdict = Verdict::Skipped);

        for exercise in &exercises {
            warnings.extend(review::weak_cases(exercise, judge.jobs()));
        }
        for (result, (exercise, _, filed)) in results.iter().zip(&programs) {
            warnings.extend(
                review::near_time_limit(exercise, result).filter(|_| *filed == Verdict::Accepted),
            );
        }

        let paths: Vec<_> = programs
            .iter()
            .map(|(_, program, _)| course.root.as_ref().map(|root| root.join(program.name())))
            .collect();
        let mut judged: Vec<TestedProgram> = Vec::new();
        for (result, (exercise, program, filed)) in results.iter().zip(&programs) {
            let mut earlier = judged
                .iter()
                .rev()
                .take_while(|other| other.exercise.id == exercise.id);
            let is_reference =
                *filed == Verdict::Accepted && !earlier.any(|other| other.is_reference);
            let path = paths[judged.len()].as_deref();
            judged.push(TestedProgram {
                entry: Entry::for_teacher(result, Some(*filed)).filed_by(exercise.filing),
                exercise,
                program,
                path,
                is_reference,
            });
        }
        let skipped = results
            .iter()
            .filter(|result| self.strict && result.lacks_toolchain);
        let mut errors: Vec<_> = skipped
            .filter_map(|result| result.message.clone())
            .collect();
        errors.sort_unstable();
        errors.dedup();

        let (lang, entries): (_, Vec<_>) = (
            context.lang(),
            judged.iter().map(|judged| judged.entry).collect(),
        );
        let text = &report::check::render(
            &entries,
            Terminal {
                lang,
                all: self.all,
            },
        );
        let report = Report {
            programs: &judged,
            errors: &errors,
            warnings: &warnings,
            text,
            lang,
        };
        let status = self.reporting.deliver(context, &report);
        for group in judged
            .chunk_by(|a, b| a.exercise.id == b.exercise.id)
            .filter(|_| course.root.is_some())
        {
            if let Some(advice) = disputed_answers(group, lang) {
                console::note(&advice);
            }
        }
        Ok(status)
    }
}

/// Where no accepted solution gives the expected answer, the file is as suspect as the programs.
fn disputed_answers(group: &[TestedProgram], lang: Lang) -> Option<String> {
    let entries = group.iter().map(|judged| judged.entry);
    let accepted = entries.filter(|entry| entry.filed_under == Some(Verdict::Accepted));
    let results: Vec<_> = accepted
        .map(|entry| entry.result)
        .filter(|result| result.verdict != Verdict::Skipped)
        .collect();
    let first = results.first()?;
    let is_disputed = |at: &usize| {
        results.iter().all(|result| {
            result
                .cases
                .get(*at)
                .is_some_and(|case| case.verdict == Verdict::WrongAnswer)
        })
    };
    let disputed: Vec<_> = (0..first.cases.len()).filter(is_disputed).collect();
    let file = inert(&format!(
        "cases/{}/{}/{EXPECTED}",
        first.exercise,
        first.cases[*disputed.first()?].name
    ));
    let more = disputed.len() - 1;
    let files = if more == 0 {
        file
    } else {
        say!(lang, "and-more-files", file, more)
    };
    Some(say!(lang, "check-disputed", files))
}
