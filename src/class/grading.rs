//! Judges what was handed in, and only what has changed since the last run.

use std::{collections::HashMap, io, sync::OnceLock};

use anyhow::{Result, anyhow};

use super::{OutFolder, intake::Intake};
use crate::{
    course::Exercise,
    judging::{Fingerprint, Judge, Program, Progress, parallel},
    language::Source,
    verdict::{ProgramResult, Verdict},
};

pub(super) struct Judged {
    pub(super) result: ProgramResult,
    /// `None` after a judge error, which is never stored.
    pub(super) fingerprint: Option<String>,
    pub(super) is_fresh: bool,
}

/// A result for each program, student by student. Each is stored as soon as it is known.
pub(super) fn judge_programs(
    judge: &Judge,
    exercises: &[&Exercise],
    intake: &Intake,
    folder: &OutFolder,
    progress: Progress,
) -> Result<Vec<Judged>> {
    let mut by_id = HashMap::new();
    for &exercise in exercises {
        by_id.insert(
            exercise.id.as_str(),
            (exercise, exercise_fingerprint(judge, exercise)?),
        );
    }
    let programs = intake
        .students
        .iter()
        .flat_map(|received| &received.programs);
    let work: Vec<_> = programs
        .map(|(id, source)| (&by_id[id.as_str()], source))
        .collect();
    let share = (judge.jobs() / work.len().max(1)).max(1);
    let (write_fault, known) = (OnceLock::new(), folder.stored_results());
    let judged = parallel::map(
        &work,
        judge.jobs(),
        || (),
        |(), _, &((exercise, print), source)| {
            // Results that cannot be stored are not worth waiting for.
            if write_fault.get().is_some() {
                return None;
            }
            let judged =
                judge_or_recall(judge, exercise, print, source, folder, share).and_then(|judged| {
                    judged
                        .fingerprint
                        .iter()
                        .try_for_each(|fingerprint| folder.save_source(fingerprint, source))?;
                    Ok(judged)
                });
            // Two equal programs share a result, but neither was there before.
            let judged = judged.map(|judged| Judged {
                is_fresh: judged.is_fresh
                    || judged
                        .fingerprint
                        .as_ref()
                        .is_none_or(|it| !known.contains(it)),
                ..judged
            });
            progress(1);
            judged
                .map_err(|fault| write_fault.set(fault.to_string()))
                .ok()
        },
    );
    write_fault
        .into_inner()
        .map_or(Ok(judged.into_iter().flatten().collect()), |fault| {
            Err(anyhow!(fault))
        })
}

fn judge_or_recall(
    judge: &Judge,
    exercise: &Exercise,
    print: &Fingerprint,
    source: &Source,
    folder: &OutFolder,
    jobs: usize,
) -> Result<Judged> {
    let fingerprint = judge
        .fingerprint(source, Some(exercise))
        .ok()
        .map(|program| print.clone().add(program).add(&source.name).hex());
    if let Some(result) = fingerprint
        .as_deref()
        .and_then(|fingerprint| folder.load_result(fingerprint))
    {
        return Ok(Judged {
            result,
            fingerprint,
            is_fresh: false,
        });
    }
    let result = judge.judge(exercise, &Program::Source(source.clone()), jobs, &|_| ());
    let fingerprint = fingerprint.filter(|_| result.verdict != Verdict::JudgeError);
    fingerprint
        .iter()
        .try_for_each(|fingerprint| folder.save_result(fingerprint, &result))?;
    Ok(Judged {
        result,
        fingerprint,
        is_fresh: true,
    })
}

/// Covers everything but the program that could change a result.
fn exercise_fingerprint(judge: &Judge, exercise: &Exercise) -> io::Result<Fingerprint> {
    let mut print = Fingerprint::default();
    print
        .add(env!("CARGO_PKG_VERSION"))
        .add(judge.conditions())
        .add(&exercise.id)
        .add(exercise.points.to_le_bytes());
    for checker in exercise.checkers() {
        print.add(judge.checker_fingerprint(checker)?);
    }
    for case in &exercise.cases {
        print
            .add(&case.name)
            .add(case.input.text()?)
            .add(case.expected.text()?)
            .add(serde_json::to_vec(&*case.settings)?);
        for (name, content) in &case.settings.data {
            print.add(name).add(content.bytes()?);
        }
    }
    Ok(print)
}
