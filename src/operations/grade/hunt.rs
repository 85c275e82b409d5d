//! `grade --hunt`: hunts on the programs with full marks, and saves the cases that catch them.

use anyhow::Result;

use crate::{
    authoring::{CaseContents, cautions::untranslated},
    class::{
        Grades, Mark, OutFolder,
        hunted::{Caught, ClassHunt, SuggestedCase},
    },
    course::{Course, Exercise},
    hunt::suggest::{Suggestion, Suggestions, suggest},
    judging::{Fingerprint, Judge},
    language::ProgramSource,
    messages::{Lang, Message},
    operations::Job,
    report::hunted,
    text::excerpt,
    verdict::Verdict,
};

const TEXT_KEPT: usize = 1024;
const DIGITS_IN_A_NAME: usize = 8;

pub(super) struct Hunted<'a> {
    exercise: &'a Exercise,
    quarry: Vec<Quarry<'a>>,
    /// Those with full marks whose program is gone.
    without_program: Vec<&'a str>,
    /// `None` if there was nobody to hunt on.
    outcome: Option<Result<Suggestions>>,
}

struct Quarry<'a> {
    student: &'a str,
    source: &'a ProgramSource,
}

/// By the cases, whatever the teacher or a penalty has made of that.
fn has_full_marks(mark: &Mark) -> bool {
    let most = mark.result.max_score;
    let has_all_points = most > 0.0 && mark.auto_score.is_some_and(|score| score >= most);
    mark.result.verdict == Verdict::Accepted || has_all_points
}

pub(super) fn hunt<'a>(
    job: &Job,
    judge: &Judge,
    course: &Course,
    exercise: &'a Exercise,
    grades: &'a Grades,
    column: usize,
) -> Result<Hunted<'a>> {
    let mut quarry = Vec::new();
    let mut without_program = Vec::new();
    for row in grades
        .rows
        .iter()
        .filter(|row| has_full_marks(&row.marks[column]))
    {
        let student = row.student.name.as_str();
        match &row.marks[column].source {
            Some(source) => quarry.push(Quarry { student, source }),
            None => without_program.push(student),
        }
    }
    let sources: Vec<_> = quarry.iter().map(|it| it.source).collect();
    let mut outcome = None;
    if !sources.is_empty() {
        outcome = Some(job.in_steps(sources.len(), |progress| {
            suggest(judge, course, exercise, &sources, progress)
        })?);
    }
    Ok(Hunted {
        exercise,
        quarry,
        without_program,
        outcome,
    })
}

impl Hunted<'_> {
    /// A hunt that could not be done is a problem in the report, and never stops the marks.
    pub(super) fn save_in(&self, folder: &mut OutFolder, lang: Lang) -> Result<ClassHunt> {
        let mut report = ClassHunt {
            exercise: self.exercise.id.clone(),
            ..ClassHunt::default()
        };
        for student in &self.without_program {
            let reason = lang.say("class-hunt-no-program");
            report.problems.push(format!("{student}: {reason}"));
        }
        match &self.outcome {
            None => {}
            Some(Err(why)) => report
                .problems
                .push(Message::of_error(why.as_ref()).text(lang)),
            Some(Ok(suggestions)) => {
                report.hunted = self.quarry.len() - suggestions.faults.len();
                for problem in suggestions.faults.iter().chain(&suggestions.doubts) {
                    let student = self.quarry[problem.program].student;
                    let reason = hunted::reason(&problem.reason, lang);
                    report.problems.push(format!("{student}: {reason}"));
                }
                if !suggestions.cases.is_empty() {
                    let caution = untranslated(self.exercise);
                    report.problems.extend(caution.map(|it| it.text(lang)));
                }
                folder.renew(report.folder());
                for case in &suggestions.cases {
                    self.save_case(case, &mut report, folder)?;
                }
            }
        }
        Ok(report)
    }

    fn save_case(
        &self,
        case: &Suggestion,
        report: &mut ClassHunt,
        folder: &mut OutFolder,
    ) -> Result<()> {
        // Named for its input, so that copying it never replaces a case from an earlier hunt.
        let hash = Fingerprint::default().add(&case.input).hex();
        let name = format!("hunt-{}", excerpt(&hash, DIGITS_IN_A_NAME));
        let path = format!("{}{name}", report.folder());
        for file in CaseContents::new(&case.input, &case.expected).files(&self.exercise.settings)? {
            folder.write(&format!("{path}/{}", file.name), &file.bytes)?;
        }
        let mut catches = Vec::new();
        for catch in &case.catches {
            let Quarry { student, source } = self.quarry[catch.program];
            catches.push(student.to_owned());
            if report.caught.iter().all(|caught| caught.student != student) {
                report.caught.push(Caught {
                    student: student.to_owned(),
                    program: source.name.clone(),
                    case: name.clone(),
                    verdict: catch.verdict,
                    output: catch.output.clone(),
                });
            }
        }
        report.suggested_cases.push(SuggestedCase {
            name,
            path,
            input: excerpt(&case.input, TEXT_KEPT).to_owned(),
            expected: excerpt(&case.expected, TEXT_KEPT).to_owned(),
            catches,
        });
        Ok(())
    }
}
