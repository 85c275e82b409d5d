//! Writes the missing expected.txt files, and finds those that the reference disagrees with.

use anyhow::Result;

use super::{Job, one_or_all};
use crate::{
    authoring::{
        bless::{AnswerFile, Finding, answer_files, examine},
        root_of,
    },
    course::Course,
    judging::Reference,
};

/// No file that existed has changed: [`AnswerFile::replace`] does that, once the teacher agrees.
#[derive(Default)]
pub(crate) struct Blessing<'a> {
    pub(crate) examined: Vec<Examined<'a>>,
    /// Exercises that were passed over, without harm.
    pub(crate) warnings: Vec<String>,
    /// Why files could not be written or compared.
    pub(crate) errors: Vec<String>,
}

pub(crate) struct Examined<'a> {
    pub(crate) file: AnswerFile<'a>,
    pub(crate) finding: Finding,
}

/// Examines the named exercise, or else all of them.
pub(crate) fn bless<'a>(job: &Job, course: &'a Course, only: Option<&str>) -> Result<Blessing<'a>> {
    root_of(course)?;
    let only = only.map(|name| course.find(name)).transpose()?;
    course.raise(|fault| !fault.unfinished && only.is_none_or(|it| fault.spoils(it)))?;
    let judge = job.judge(course, &[])?;

    let mut blessing = Blessing::default();
    for exercise in one_or_all(course, only) {
        let files = answer_files(course, exercise);
        if files.is_empty() {
            let warning = format!("{}: this exercise has no cases", exercise.id);
            blessing.warnings.push(warning);
            continue;
        }
        let needs_reference = only.is_some() || files.iter().any(AnswerFile::is_missing);
        let reference = match Reference::new(&judge, course, exercise) {
            Ok(reference) => reference,
            Err(why) if needs_reference => {
                blessing.errors.push(why.to_string());
                continue;
            }
            Err(why) => {
                blessing.warnings.push(format!("not compared: {why}"));
                continue;
            }
        };
        let checkers = match judge.checkers(exercise) {
            Ok(checkers) => checkers,
            Err(why) => {
                blessing.errors.push(why.to_string());
                continue;
            }
        };
        let findings = job.in_steps(files.len(), |progress| {
            examine(&files, &reference, &checkers, judge.jobs(), progress)
        })?;
        for (file, finding) in files.into_iter().zip(findings) {
            match finding {
                Ok(finding) => blessing.examined.push(Examined { file, finding }),
                Err(error) => blessing.errors.push(format!("{error:#}")),
            }
        }
    }
    Ok(blessing)
}
