//! Makes the list of the class: those who handed in, and the roster's absentees.

use std::collections::HashMap;

use super::{
    catalogue::Catalogue,
    claim::Work,
    lookalikes::{self, Standing},
    programs,
    received::{Intake, Received},
    roll_call::{self, Attendance},
    roster::Roster,
    wording::Reason,
};
use crate::{
    class::{Problem, Student},
    text::inert,
};

/// Adds the students with their programs, then the absentees. `stray_doubt` is a reason to doubt
/// that any of those is really absent.
pub(super) fn enrol(
    mut class_work: Vec<Work>,
    roster: Option<&Roster>,
    stray_doubt: Option<Reason>,
    catalogue: &Catalogue,
    intake: &mut Intake,
) {
    // This comes first, because the roll call gives students the roster's ids.
    let mut standings = Vec::new();
    for work in &class_work {
        standings.push(Standing::present(work, roster));
    }
    let Attendance {
        mut absent,
        unlisted,
    } = match roster {
        Some(roster) => roll_call::call(roster, students_of(&mut class_work)),
        None => Attendance::default(),
    };
    let mut everybody = students_of(&mut class_work);
    everybody.extend(absent.iter_mut().map(|absentee| &mut absentee.student));
    tell_namesakes_apart(everybody);

    let mut strays = Vec::new();
    for problem in &intake.problems {
        strays.push(problem.file.clone());
    }
    for index in unlisted {
        let work = &class_work[index];
        standings[index].is_on_roster = false;
        strays.extend(work.files.iter().map(|claimed| inert(&claimed.file.path)));
        intake.problems.push(not_on_roster(work));
    }
    for work in class_work {
        programs::receive(work, catalogue, intake);
    }
    for absentee in absent {
        let in_doubt = match absentee.doubt.as_ref().or(stray_doubt.as_ref()) {
            Some(doubt) => catalogue.doubt_all(doubt),
            None => Vec::new(),
        };
        let received = Received::absent(absentee.student, in_doubt);
        intake.students.push(received);
        standings.push(Standing::ABSENT);
    }
    lookalikes::cast_doubt(intake, &standings, &strays);
}

fn students_of(class_work: &mut [Work]) -> Vec<&mut Student> {
    class_work
        .iter_mut()
        .map(|work| &mut work.student)
        .collect()
}

fn not_on_roster(work: &Work) -> Problem {
    Problem {
        student: Some(work.student.name.clone()),
        file: work.first_path(),
        reason: Reason::NotOnRoster,
    }
}

/// Makes names and keys unique: by adding the id to a shared name, or else a number.
fn tell_namesakes_apart(students: Vec<&mut Student>) {
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for student in &students {
        *bearers.entry(student.name.clone()).or_default() += 1;
    }
    let mut names_seen = HashMap::new();
    let mut keys_seen = HashMap::new();
    for student in students {
        if let Some(id) = &student.id
            && bearers[&student.name] > 1
        {
            student.name = format!("{} ({id})", student.name);
        }
        number_if_seen(&mut student.name, &mut names_seen);
        number_if_seen(&mut student.key, &mut keys_seen);
    }
}

/// The second `Ada` becomes `Ada #2`.
fn number_if_seen(text: &mut String, times_seen: &mut HashMap<String, usize>) {
    let count = times_seen.entry(text.clone()).or_default();
    *count += 1;
    if *count > 1 {
        *text = format!("{text} #{count}");
    }
}
