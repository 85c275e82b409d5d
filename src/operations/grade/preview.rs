//! Shows who and what is recognised in a download, and changes nothing.

use std::path::Path;

use anyhow::{Context, Result};

use super::{GradeOptions, download::Inputs};
use crate::{
    class::{Problem, decisions::Decisions, name_as_written, record::Stored, standing::Standing},
    course::Course,
    operations::Job,
    report::dry_run::{FoundProgram, FoundStudent, Preview},
};

/// The download is read as if it were the first. `out` only tells what the exercises were called.
pub(crate) fn preview(
    job: &Job,
    course: &Course,
    options: &GradeOptions,
    out: Option<&Path>,
) -> Result<Preview> {
    let inputs = Inputs::read(course, &job.quiet_judge(course, &[])?, options, out)?;
    let download = inputs.download.as_ref().context("name a download")?;
    let mut stored = Stored::default();
    let signatures = inputs.add_to(&mut stored);
    let standing = Standing::of(&stored.record, &Decisions::default());

    let mut students = Vec::new();
    for (student, cells) in standing.who.students.iter().zip(&standing.cells) {
        let mut programs = Vec::new();
        for (exercise, cell) in standing.columns.iter().zip(cells) {
            if let Some(attempt) = &cell.attempt
                && let Some(source) = stored.programs.source(&attempt.program)
            {
                programs.push(FoundProgram {
                    exercise: exercise.clone(),
                    file: name_as_written(&source.name, &attempt.path),
                    source,
                });
            }
        }
        let student = student.clone();
        students.push(FoundStudent { student, programs });
    }
    let mut passed_over = Vec::new();
    for file in &download.intake.passed_over {
        let student = file
            .owner
            .and_then(|it| standing.who.student_of(signatures[it]));
        passed_over.push(Problem {
            student: student.map(|it| standing.who.students[it].name.clone()),
            file: file.path.clone(),
            reason: file.reason.clone(),
            is_asked: false,
        });
    }
    Ok(Preview {
        arrangement: download.intake.arrangement,
        students,
        problems: standing.problems,
        passed_over,
    })
}
