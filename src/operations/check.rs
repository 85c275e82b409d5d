//! Checks a course: does each reference and solution get the verdict that it is filed under?

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Job;
use crate::{
    authoring::review,
    course::{Course, CourseError, EXPECTED, Exercise, Faults},
    judging::{NoAnswer, Program, Reference},
    verdict::{ProgramResult, Verdict},
};

pub(crate) struct Checked<'a> {
    /// Those of one exercise are next to each other.
    pub(crate) solutions: Vec<CheckedSolution<'a>>,
    /// Weaknesses of the course that fail nothing.
    pub(crate) warnings: Vec<String>,
}

pub(crate) struct CheckedSolution<'a> {
    pub(crate) filed: Filed<'a>,
    /// It is `Skipped` if the language is not installed.
    pub(crate) result: ProgramResult,
}

/// A program of the course.
pub(crate) struct Filed<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) program: Program,
    /// Built-in programs have none.
    pub(crate) path: Option<PathBuf>,
    /// The verdict that it must get.
    pub(crate) under: Verdict,
    pub(crate) is_reference: bool,
}

/// Checks the named exercise, or else all of them.
pub(crate) fn check<'a>(job: &Job, course: &'a Course, only: Option<&str>) -> Result<Checked<'a>> {
    let exercises = course.select(only)?;
    let misfits: Vec<_> = exercises.iter().flat_map(|it| it.misfits()).collect();
    ensure!(misfits.is_empty(), CourseError::Broken(Faults(misfits)));
    let programs = filed_programs(course, &exercises)?;
    let judge = job.judge(course, &[])?;
    let mut warnings = missing_references(course, &exercises);
    ensure!(
        !programs.is_empty(),
        "nothing to check\n{}",
        warnings.join("\n")
    );

    let mut work = Vec::new();
    let mut steps = 0;
    for filed in &programs {
        work.push((filed.exercise, &filed.program));
        steps += filed.exercise.cases.len();
    }
    let results = job.in_steps(steps, |progress| judge.judge_all(&work, progress))?;

    for exercise in &exercises {
        warnings.extend(review::weak_cases(exercise, judge.jobs()));
    }
    let mut solutions = Vec::new();
    for (filed, mut result) in programs.into_iter().zip(results) {
        if result.lacks_toolchain {
            result.verdict = Verdict::Skipped;
        }
        if filed.under == Verdict::Accepted {
            warnings.extend(review::near_time_limit(filed.exercise, &result));
        }
        solutions.push(CheckedSolution { filed, result });
    }
    Ok(Checked {
        solutions,
        warnings,
    })
}

fn filed_programs<'a>(course: &Course, exercises: &[&'a Exercise]) -> Result<Vec<Filed<'a>>> {
    let solutions = course.solutions(exercises)?;
    let mut programs = Vec::new();
    for &exercise in exercises {
        let reference = Reference::answering_program(course, exercise).map(|it| it.name());
        let mut file = |program: Program, under| {
            let is_reference = reference.as_ref().is_ok_and(|it| *it == program.name());
            programs.push(Filed {
                exercise,
                path: course.root.as_ref().map(|root| root.join(program.name())),
                program,
                under,
                is_reference,
            });
        };
        if let Some(solver) = exercise.solver {
            file(Program::Solver(solver), Verdict::Accepted);
        }
        for solution in &solutions {
            if solution.exercise == exercise.id {
                file(Program::from_solution(solution)?, solution.verdict);
            }
        }
    }
    Ok(programs)
}

fn missing_references(course: &Course, exercises: &[&Exercise]) -> Vec<String> {
    let mut warnings = Vec::new();
    for exercise in exercises {
        let id = &exercise.id;
        match Reference::answering_program(course, exercise) {
            Ok(_) => {}
            Err(NoAnswer::NoReference(_)) => warnings.push(format!(
                "{id}: no reference checks these cases; put a solution in solutions/{id}/accepted/"
            )),
            Err(why) => warnings.push(format!("{id}: {why}")),
        }
    }
    warnings
}

impl Checked<'_> {
    /// Why solutions were skipped, each reason once.
    pub(crate) fn missing_toolchains(&self) -> Vec<String> {
        let mut reasons = Vec::new();
        for CheckedSolution { result, .. } in &self.solutions {
            if result.lacks_toolchain {
                reasons.extend(result.message.clone());
            }
        }
        reasons.sort_unstable();
        reasons.dedup();
        reasons
    }

    /// For each exercise, the expected.txt files that no accepted solution agrees with.
    /// Such a file is as suspect as the programs.
    pub(crate) fn disputed_answers(&self) -> Vec<Vec<String>> {
        self.solutions
            .chunk_by(|a, b| a.filed.exercise.id == b.filed.exercise.id)
            .map(disputed_by)
            .collect()
    }
}

fn disputed_by(solutions: &[CheckedSolution]) -> Vec<String> {
    let mut witnesses = Vec::new();
    for CheckedSolution { filed, result } in solutions {
        if filed.under == Verdict::Accepted && result.verdict != Verdict::Skipped {
            witnesses.push(result);
        }
    }
    let Some(first) = witnesses.first() else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for (at, case) in first.cases.iter().enumerate() {
        let disagrees = |result: &&ProgramResult| {
            result.cases.get(at).map(|case| case.verdict) == Some(Verdict::WrongAnswer)
        };
        if witnesses.iter().all(disagrees) {
            files.push(format!("cases/{}/{}/{EXPECTED}", first.exercise, case.name));
        }
    }
    files
}
