//! Decides whose fault it is when a program fails with the teacher's driver.
//!
//! An accepted solution in the same language is the witness: if it works, so does the driver.

use std::{collections::HashMap, io};

use super::{
    Fingerprint, Judge, Prepared, Program, Unprepared,
    build::Purpose,
    prepared::{External, Form},
    program::source_of,
};
use crate::{
    course::{Course, Exercise, Solution, Test},
    language::{Complaints, Lack, ProgramFiles, ProgramSource},
    messages::{Message, message},
    text::{inert, inert_lines},
    verdict::{CaseResult, Verdict},
};

const ERRORS_SHOWN: usize = 5;

/// The accepted solutions of each exercise that has a driver, by its id.
pub(super) struct Witnesses(HashMap<String, Vec<Solution>>);

/// What the accepted solutions in one language say about its driver.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Testimony {
    Works,
    Fails,
    NoWitness,
}

impl Witnesses {
    /// A misfiled solution is for `check` to report.
    pub(super) fn of(course: &Course) -> Self {
        let mut by_exercise = HashMap::new();
        for exercise in course.exercises.iter().filter(|it| it.has_driver()) {
            let mut solutions = course.filed_solutions(exercise);
            solutions.retain(|solution| solution.verdict == Verdict::Accepted);
            by_exercise.insert(exercise.id.clone(), solutions);
        }
        Self(by_exercise)
    }

    fn sources(&self, exercise: &Exercise) -> Vec<ProgramSource> {
        let solutions = self.0.get(&exercise.id).into_iter().flatten();
        solutions
            .flat_map(|it| source_of(&it.path(), &it.files))
            .collect()
    }

    /// Whether any has this name, however its language writes names.
    fn mention(&self, exercise: &Exercise, name: &str) -> bool {
        let folded = |word: &str| word.replace('_', "").to_lowercase();
        let wanted = folded(name);
        let files = self.sources(exercise).into_iter().flat_map(|it| it.files);
        files.into_iter().any(|(_, bytes)| {
            let text = folded(&String::from_utf8_lossy(&bytes));
            text.split(|c: char| !c.is_alphanumeric())
                .any(|word| word == wanted)
        })
    }
}

impl Judge {
    /// Changes whenever a driver does, or a solution that vouches for it.
    pub(crate) fn driver_fingerprint(&self, exercise: &Exercise) -> io::Result<String> {
        let mut print = Fingerprint::default();
        print.add_files(&source_of("", &exercise.driver)?.files);
        for witness in self.witnesses.sources(exercise) {
            print.add_files(&witness.files);
        }
        Ok(print.hex())
    }

    pub(super) fn prepare_driven(
        &self,
        program: &Program,
        exercise: &Exercise,
    ) -> Result<Prepared<'_>, Unprepared> {
        let Program::Source(source) = program else {
            let name = inert(&program.name());
            return Err(Unprepared::Fault(message!("driver-needs-source", name)));
        };
        if exercise
            .cases
            .iter()
            .any(|case| case.settings.test == Test::Calls)
        {
            return Err(Unprepared::Fault(message!(
                "driver-with-calls",
                id = exercise.id
            )));
        }
        let files = self.files_of(source, Some(exercise))?;
        let built = self.prepare_source(source, Some(exercise), Purpose::Judging);
        if let Err(Unprepared::CompileError(said)) = built {
            return Err(self.blame_build(exercise, &files, said));
        }
        if let Some(wrong) = files.miscounted_parameters().pop() {
            let (name, has, given) = (wrong.name, wrong.has, wrong.given);
            let reason = message!("driver-miscount", name, has, given);
            return Err(self.unless_driver_fails(exercise, &files, reason, Evidence::Unclear));
        }
        built
    }

    fn blame_build(&self, exercise: &Exercise, files: &ProgramFiles, said: Message) -> Unprepared {
        let complaints = files.complaints(&said.to_string());
        if complaints.has_own_errors && !complaints.has_clash {
            let reason = if ProgramFiles::is_about_driver(&said.to_string()) {
                Message::verbatim(complaints.public.trim_end())
            } else {
                said
            };
            // Its own errors may come from a header or an interface that the teacher wrote.
            return match self.testimony(exercise, files) {
                Testimony::Fails if files.has_given_files() => {
                    driver_fails(exercise, files, reason)
                }
                _ => Unprepared::CompileError(reason),
            };
        }
        let reason = in_words(&complaints);
        if complaints.has_clash {
            return Unprepared::Fault(message!("driver-clash", reason));
        }
        let is_known_to_be_needed = |lack: &Lack| {
            matches!(lack, Lack::Missing(_)) && self.witnesses.mention(exercise, lack.name())
        };
        let lacks = &complaints.lacks;
        let evidence = if !lacks.is_empty() && lacks.iter().all(is_known_to_be_needed) {
            Evidence::Clear
        } else {
            Evidence::Unclear
        };
        self.unless_driver_fails(exercise, files, reason, evidence)
    }

    fn unless_driver_fails(
        &self,
        exercise: &Exercise,
        files: &ProgramFiles,
        reason: Message,
        evidence: Evidence,
    ) -> Unprepared {
        match self.testimony(exercise, files) {
            Testimony::Fails => driver_fails(exercise, files, reason),
            Testimony::NoWitness if evidence == Evidence::Unclear => {
                unproven(exercise, files, reason)
            }
            Testimony::Works | Testimony::NoWitness => Unprepared::CompileError(reason),
        }
    }

    /// A program that passes no case gets its zero only if the driver is not to blame.
    pub(super) fn vouch_for_driver(
        &self,
        exercise: &Exercise,
        external: &External,
        cases: &[CaseResult],
    ) -> Result<(), Unprepared> {
        let Form::Files { program, .. } = &external.form else {
            return Ok(());
        };
        let is_open = |case: &CaseResult| case.is_accepted() || case.verdict == Verdict::JudgeError;
        if !exercise.has_driver() || cases.iter().any(is_open) {
            return Ok(());
        }
        let shown = cases.iter().find(|case| !case.hidden);
        let failure = shown.and_then(|case| case.failure.as_deref());
        let said = inert_lines(failure.map_or("", |failure| failure.stderr.trim_end()));
        let reason = message!("driver-passes-nothing", said);
        let always_crashes = cases
            .iter()
            .all(|case| case.verdict == Verdict::RuntimeError);
        match self.testimony(exercise, program) {
            Testimony::Fails => Err(driver_fails(exercise, program, reason)),
            Testimony::NoWitness if always_crashes => Err(unproven(exercise, program, reason)),
            Testimony::Works | Testimony::NoWitness => Ok(()),
        }
    }

    /// Found once for each exercise and language, and only when some program needs it.
    fn testimony(&self, exercise: &Exercise, accused: &ProgramFiles) -> Testimony {
        let language = language_of(accused);
        let hear_witnesses = || {
            let mut testimony = Testimony::NoWitness;
            for source in self.witnesses.sources(exercise) {
                let files = self.files_of(&source, Some(exercise));
                if !files.is_ok_and(|files| language_of(&files) == language) {
                    continue;
                }
                let built = self.prepare_source(&source, Some(exercise), Purpose::Judging);
                if built.is_ok_and(|witness| self.passes_any_case(exercise, witness)) {
                    return Testimony::Works;
                }
                testimony = Testimony::Fails;
            }
            testimony
        };
        let key = format!("{language} {}", exercise.id);
        self.testimonies.get(&key, hear_witnesses)
    }
}

/// Whether the compiler's words alone show that the program is at fault.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Clear,
    Unclear,
}

fn language_of<'a>(files: &ProgramFiles<'a>) -> &'a str {
    files.recipe.map_or("", |recipe| &recipe.name)
}

fn driver_fails(exercise: &Exercise, files: &ProgramFiles, reason: Message) -> Unprepared {
    let (id, language) = (&exercise.id, language_of(files));
    Unprepared::Fault(message!("driver-fails", id, language, reason))
}

fn unproven(exercise: &Exercise, files: &ProgramFiles, reason: Message) -> Unprepared {
    let (id, language) = (&exercise.id, language_of(files));
    Unprepared::Fault(message!("driver-unproven", id, language, reason))
}

fn in_words(complaints: &Complaints) -> Message {
    let mut sentences = Vec::new();
    for lack in complaints.lacks.iter().take(ERRORS_SHOWN) {
        sentences.push(match lack {
            Lack::Missing(name) => message!("driver-misses", name),
            Lack::Different { name, detail } => message!("driver-differs", name, detail),
        });
    }
    let joined = sentences
        .into_iter()
        .reduce(|first, second| message!("two-lines", first, second));
    joined.unwrap_or_else(|| {
        let errors = &complaints.in_driver[..complaints.in_driver.len().min(ERRORS_SHOWN)];
        let said = if errors.is_empty() {
            complaints.public.clone()
        } else {
            errors.join("\n")
        };
        message!("driver-does-not-fit", said)
    })
}
