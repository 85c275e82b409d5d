//! Works out who handed in what.

mod attempts;
mod code;
mod dodona;
mod download;
mod lookalikes;
mod moodle;
mod names;
mod owners;
mod pattern;
mod plain;
mod platforms;
mod programs;
mod roster;
mod unclaimed;
mod wording;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::ensure;

pub(crate) use self::wording::{Layout, Reason};
use self::{
    download::File, lookalikes::Standing, names::Catalogue, pattern::Pattern, roster::Roster,
};
use super::{Problem, Student};
use crate::{
    course::Exercise,
    language::{Recipes, Source, extension, stem},
    messages::Lang,
    text::{fold_name, inert, natural_order, without_accents},
};

pub(crate) struct Request<'a> {
    /// A folder or a zip.
    pub(crate) submissions: &'a Path,
    /// The exercises to grade.
    pub(crate) exercises: &'a [&'a Exercise],
    /// The course's other exercises. Their files are not mistaken for the ones to grade.
    pub(crate) others: &'a [&'a Exercise],
    pub(crate) recipes: &'a Recipes,
    pub(crate) pattern: Option<&'a str>,
    pub(crate) roster: Option<&'a Path>,
    /// Folders that hold no submissions even if they lie among them: the results and the course.
    pub(crate) skipped: &'a [PathBuf],
}

#[derive(Default)]
pub(crate) struct Intake {
    pub(crate) layout: Layout,
    /// In order of name, with the roster's absentees.
    pub(crate) students: Vec<Received>,
    /// The exercises that somebody handed in, if only as `queens.pdf`. A file that could be for anything shows nothing.
    pub(crate) attempted: HashSet<String>,
    /// The exercises that work without an owner may be for. Anybody who lacks one may have made that.
    pub(crate) unclaimed: BTreeMap<String, Reason>,
    pub(crate) problems: Vec<Problem>,
    /// Files left out for a harmless reason, such as an earlier attempt.
    pub(crate) passed_over: Vec<Problem>,
}

pub(crate) struct Received {
    pub(crate) student: Student,
    /// At most one for each exercise, with that exercise's id. An empty file is not a program.
    pub(crate) programs: Vec<(String, Source)>,
    /// Exercises without a program for which a problem file may have been meant, each with the reason.
    pub(crate) in_doubt: Vec<(String, Reason)>,
    /// Has no file in this download.
    pub(crate) is_absent: bool,
}

impl Received {
    pub(super) fn absent(student: Student, in_doubt: Vec<(String, Reason)>) -> Self {
        Self {
            student,
            programs: Vec::new(),
            in_doubt,
            is_absent: true,
        }
    }

    pub(super) fn has_program_for(&self, exercise: &str) -> bool {
        self.programs.iter().any(|(id, _)| id == exercise)
    }
}

/// What a file's path says about it.
#[derive(Default)]
struct Claim {
    name: String,
    id: Option<String>,
    /// The same student's ids in other assignments.
    other_ids: Vec<String>,
    /// Keeps apart two students without ids whose names differ only in capitals, accents or punctuation.
    spelling: Option<String>,
    /// Names around the student's own path that may tell the exercise, outermost first.
    around: Vec<String>,
    /// The path as the student made it.
    own: Vec<String>,
    /// Rises with each time that the student handed in.
    attempt: Vec<u64>,
    /// Canvas numbers its files as they arrive.
    upload: Option<u64>,
    /// Filed under an exercise that the course does not know.
    is_foreign: bool,
}

/// What a layout makes of a file.
enum Reading {
    Claimed(Claim),
    Harmless(Reason),
    Ownerless,
}

impl Claim {
    fn student(&self) -> Student {
        let folded = Some(fold_name(&self.name)).filter(|folded| !folded.is_empty());
        let name = self
            .spelling
            .clone()
            .or(folded)
            .unwrap_or_else(|| self.name.clone());
        let key = self
            .id
            .as_ref()
            .map_or(name.clone(), |id| format!("{name}-{id}"));
        let other_keys = self
            .other_ids
            .iter()
            .map(|id| format!("{name}-{id}"))
            .collect();
        Student {
            key,
            other_keys,
            name: inert(self.name.trim()),
            id: self.id.as_deref().map(inert),
        }
    }
}

pub(crate) fn take_in(request: &Request) -> anyhow::Result<Intake> {
    let pattern = request.pattern.map(Pattern::new).transpose()?;
    let roster = request.roster.map(Roster::read).transpose()?;
    let skipped: Vec<_> = request
        .skipped
        .iter()
        .map(PathBuf::as_path)
        .chain(request.roster)
        .collect();
    let files = download::read(request.submissions, &skipped)?;
    let place = request.submissions.display();
    ensure!(
        !files.is_empty(),
        "{place} holds no submissions; give the folder or zip with the students' files"
    );

    let catalogue = Catalogue::new(request);
    let (layout, readings) = match &pattern {
        Some(pattern) => (Layout::Pattern, pattern.read(&files, &catalogue)?),
        None => platforms::read(&files, &catalogue)
            .or_else(|| dodona::read(&files))
            .unwrap_or_else(|| plain::read(&files, &catalogue, roster.as_ref())),
    };
    let mut intake = Intake {
        layout,
        ..Intake::default()
    };
    let mut work: BTreeMap<String, (Student, Vec<(Claim, File)>)> = BTreeMap::new();
    // An absentee may have made any of it, whatever its name: `Ada Knight.py` need not be for `knight`.
    let mut first_unclaimed = None;
    for (file, reading) in files.into_iter().zip(readings) {
        match reading {
            Reading::Claimed(claim) => {
                let student = claim.student();
                work.entry(student.key.clone())
                    .or_insert((student, Vec::new()))
                    .1
                    .push((claim, file));
            }
            Reading::Harmless(reason) => intake.passed_over.push(Problem {
                student: None,
                file: inert(&file.path),
                reason,
            }),
            Reading::Ownerless => {
                first_unclaimed = first_unclaimed.or(unclaimed::add(&file, &catalogue, &mut intake))
            }
        }
    }
    if let Some(problem) = intake.problems.first().filter(|_| work.is_empty()) {
        anyhow::bail!(
            "found no students in {place}\n{}: {}",
            problem.file,
            problem.reason.text(Lang::ENGLISH)
        );
    }
    ensure!(
        !work.is_empty(),
        "{place} holds no submissions; give the folder or zip with the students' files"
    );

    enrol(
        work.into_values().collect(),
        roster.as_ref(),
        first_unclaimed,
        &catalogue,
        &mut intake,
    );
    intake.students.sort_by(|a, b| {
        let [a, b] = [a, b].map(|received| without_accents(&received.student.name));
        natural_order(&a, &b)
    });
    Ok(intake)
}

/// Adds the students with their programs, then the roster's absentees.
fn enrol(
    work: Vec<(Student, Vec<(Claim, File)>)>,
    roster: Option<&Roster>,
    unclaimed: Option<Reason>,
    catalogue: &Catalogue,
    intake: &mut Intake,
) {
    let standing = |(student, files): &(Student, Vec<(Claim, File)>)| Standing {
        is_on_roster: roster.is_some(),
        has_platform_id: student.id.is_some(),
        file: Some(inert(&files[0].1.path)),
    };
    let mut standings: Vec<_> = work.iter().map(standing).collect();
    let (mut students, work): (Vec<_>, Vec<_>) = work.into_iter().unzip();
    let call = roster
        .map(|roster| roster.call(&mut students))
        .unwrap_or_default();
    let (absentees, doubts): (Vec<_>, Vec<_>) = call.absent.into_iter().unzip();
    students.extend(absentees);
    tell_namesakes_apart(&mut students);

    let mut strays: Vec<_> = intake
        .problems
        .iter()
        .map(|problem| problem.file.clone())
        .collect();
    for at in call.unlisted {
        standings[at].is_on_roster = false;
        strays.extend(work[at].iter().map(|(_, file)| inert(&file.path)));
        let (student, file) = (Some(students[at].name.clone()), inert(&work[at][0].1.path));
        intake.problems.push(Problem {
            student,
            file,
            reason: Reason::NotOnRoster,
        });
    }
    let absentees = students.split_off(work.len());
    for (student, files) in students.into_iter().zip(work) {
        programs::receive(student, files, catalogue, intake);
    }
    for (student, doubt) in absentees.into_iter().zip(doubts) {
        let doubt = doubt.or_else(|| unclaimed.clone());
        let in_doubt = doubt
            .map(|doubt| doubt_all(&doubt, catalogue))
            .unwrap_or_default();
        intake.students.push(Received::absent(student, in_doubt));
        standings.push(Standing {
            is_on_roster: true,
            has_platform_id: false,
            file: None,
        });
    }
    lookalikes::cast_doubt(intake, &standings, &strays);
}

fn doubt_all(reason: &Reason, catalogue: &Catalogue) -> Vec<(String, Reason)> {
    catalogue
        .to_grade()
        .iter()
        .map(|exercise| (exercise.id.clone(), reason.clone()))
        .collect()
}

/// A list or a read-me, which is nobody's work when it lies beside the submissions.
fn is_paperwork(name: &str) -> bool {
    ["csv", "xlsx", "ods", "md", "json", "toml"].contains(&extension(name).as_str())
        || name == "index.html"
        || ["readme", "leesmij", "license", "roster"].contains(&fold_name(stem(name)).as_str())
}

fn tell_namesakes_apart(students: &mut [Student]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    students
        .iter()
        .for_each(|student| *counts.entry(student.name.clone()).or_default() += 1);
    let (mut names, mut keys) = (HashMap::new(), HashMap::new());
    let number = |seen: &mut HashMap<String, usize>, text: &mut String| {
        let count = seen
            .entry(text.clone())
            .and_modify(|count| *count += 1)
            .or_insert(1);
        if *count > 1 {
            *text = format!("{text} #{count}");
        }
    };
    for student in students {
        if let Some(id) = student.id.as_ref().filter(|_| counts[&student.name] > 1) {
            student.name = format!("{} ({id})", student.name);
        }
        number(&mut names, &mut student.name);
        number(&mut keys, &mut student.key);
    }
}
