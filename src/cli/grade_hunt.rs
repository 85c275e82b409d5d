//! `grade --hunt`: joins a class's marks to the hunt.

use anyhow::Result;

use crate::{
    class::{
        Grades, Mark, OutFolder,
        hunted::{Caught, ClassHunt, SuggestedCase},
    },
    course::{Course, EXPECTED, Exercise, INPUT},
    hunt::suggest::{Suggestions, suggest},
    judging::{Fingerprint, Judge},
    language::ProgramSource,
    messages::Lang,
    text::excerpt,
    verdict::Verdict,
};

const TEXT_KEPT: usize = 1024;

fn has_full_marks(mark: &Mark) -> bool {
    let (result, most) = (&mark.result, mark.result.max_score);
    result.verdict == Verdict::Accepted
        || most > 0.0 && result.score.is_some_and(|score| score >= most)
}

/// A hunt that cannot be done is a problem in the report, and never stops the marks from being written.
pub(super) fn hunt(
    job: &crate::operations::Job,
    judge: &Judge,
    course: &Course,
    exercise: &Exercise,
    grades: &Grades,
    folder: &mut OutFolder,
    lang: Lang,
) -> Result<ClassHunt> {
    let mut hunted = ClassHunt {
        exercise: exercise.id.clone(),
        ..ClassHunt::default()
    };
    let mut programs = Vec::new();
    for row in &grades.rows {
        let name = &row.student.name;
        for mark in row
            .marks
            .iter()
            .filter(|mark| mark.result.exercise == exercise.id && has_full_marks(mark))
        {
            match &mark.source {
                Some(source) => programs.push((name, source)),
                None => hunted
                    .problems
                    .push(format!("{name}: {}", lang.say("class-hunt-no-program"))),
            }
        }
    }
    if programs.is_empty() {
        return Ok(hunted);
    }
    let sources: Vec<_> = programs.iter().map(|&(_, source)| source).collect();
    match job.in_steps(sources.len(), |progress| {
        suggest(judge, course, exercise, &sources, progress)
    })? {
        Ok(suggestions) => record(&mut hunted, &programs, suggestions, folder, lang)?,
        Err(why) => hunted.problems.push(format!("{why:#}")),
    }
    Ok(hunted)
}

fn record(
    hunted: &mut ClassHunt,
    programs: &[(&String, &ProgramSource)],
    suggestions: Suggestions,
    folder: &mut OutFolder,
    lang: Lang,
) -> Result<()> {
    let student = |program: usize| programs[program].0.clone();
    hunted.hunted = programs.len() - suggestions.faults.len();
    for problem in suggestions.faults.iter().chain(&suggestions.doubts) {
        let name = student(problem.program);
        let reason = crate::report::hunted::reason(&problem.reason, lang);
        hunted.problems.push(format!("{name}: {reason}"));
    }
    folder.renew(hunted.folder());
    for case in suggestions.cases {
        // Named for its input, so that copying it never replaces a case from an earlier hunt.
        let name = format!(
            "hunt-{}",
            excerpt(&Fingerprint::default().add(&case.input).hex(), 8)
        );
        let path = format!("{}{name}", hunted.folder());
        folder.write(&format!("{path}/{INPUT}"), case.input.as_bytes())?;
        folder.write(&format!("{path}/{EXPECTED}"), case.expected.as_bytes())?;
        for catch in &case.catches {
            let (student, program) = (
                student(catch.program),
                programs[catch.program].1.name.clone(),
            );
            if hunted.caught.iter().all(|caught| caught.student != student) {
                let (case, verdict, output) = (name.clone(), catch.verdict, catch.output.clone());
                hunted.caught.push(Caught {
                    student,
                    program,
                    case,
                    verdict,
                    output,
                });
            }
        }
        hunted.suggested_cases.push(SuggestedCase {
            name,
            path,
            input: excerpt(&case.input, TEXT_KEPT).to_owned(),
            expected: excerpt(&case.expected, TEXT_KEPT).to_owned(),
            catches: case
                .catches
                .iter()
                .map(|catch| student(catch.program))
                .collect(),
        });
    }
    Ok(())
}
