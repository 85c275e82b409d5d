//! The facts of a class: who handed in what, and when. Marks follow from these, the teacher's
//! decisions and today's course.
//!
//! This is stored data, in `.judge/marks.json`: every format version must keep opening.

mod adding;
mod exercises;
mod first_format;
mod lists;
mod programs;
mod signing;
mod store;
mod versions;
mod witness;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    adding::{Delivery, Lateness},
    exercises::Move,
    programs::{Programs, StoredProgram},
    store::Stored,
};
use super::{
    intake::{Reason, Sent},
    who::{Link, Signature, SignatureId},
};
use crate::verdict::Verdict;

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Record {
    version: u32,
    pub(crate) signatures: Vec<Signature>,
    pub(crate) rosters: Vec<Roster>,
    /// The members of each group, by its folded name, as a list last gave them.
    groups: BTreeMap<String, Vec<SignatureId>>,
    pub(crate) downloads: Vec<Download>,
    pub(crate) arrivals: Vec<Arrival>,
    /// None is ever removed.
    pub(crate) hand_ins: Vec<HandIn>,
    /// The programs that were no student's answer to an exercise. None is ever removed.
    pub(crate) spares: Vec<Spare>,
    /// Names that the teacher has corrected in a download.
    respelt: Vec<Link>,
    /// By id.
    pub(crate) exercises: BTreeMap<String, KnownExercise>,
    /// The ids in the course at the last run, which tell a new exercise from an old one.
    course_ids: BTreeSet<String>,
    /// The marks of the last run, to say which have moved.
    pub(crate) shown: Vec<ShownMark>,
    pub(crate) sheet: Option<StoredSheet>,
    /// What the judge has ever put in the cells of grade sheets, by column and row.
    pub(crate) written_cells: BTreeMap<String, BTreeSet<String>>,
    /// The course and the language of the last run, for a command that names neither.
    pub(crate) course: Option<PathBuf>,
    pub(crate) lang: Option<String>,
    /// Whether work under an unlisted name is a question. Results that were stored without this
    /// keep their marks until a download or a roster is added.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) doubts_unlisted: bool,
    /// When the results of format 1 that this began with were last written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_format_until: Option<SystemTime>,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Roster {
    /// A hash of where the file lay.
    place: String,
    pub(crate) students: Vec<SignatureId>,
}

/// A folder or zip as it was last seen. Grading a corrected version of it updates this.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Download {
    /// A hash of where it last lay.
    place: String,
    /// Its name, if that is like a school class's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    /// A hash of all that intake last found in it.
    fingerprint: String,
    pub(crate) entries: Vec<Entry>,
    pub(crate) problems: Vec<ProblemFile>,
    /// The exercises that get a column on its account.
    pub(crate) exercises: BTreeSet<String>,
    /// Format 1 did not keep what a later download had replaced. If this one is graded again, its
    /// work takes this arrival, and so its old place in the order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reserved_arrival: Option<usize>,
}

/// One name in a download.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Entry {
    pub(crate) signature: SignatureId,
    /// A path with this name, to show in a message.
    pub(crate) path: String,
    /// The folders around the student's own. On Moodle, each is an assignment.
    pub(super) places: BTreeSet<String>,
    /// By exercise.
    programs: BTreeMap<String, Sighting>,
    /// The exercises for which there is an empty file.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) empty: BTreeSet<String>,
    /// If the name is a group's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) members: Vec<SignatureId>,
    /// It is not in the latest version of the download.
    pub(super) is_gone: bool,
    /// It left in a version that brought nothing new, so the teacher took it out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_withdrawn: bool,
}

/// A program as a download holds it.
#[derive(Clone, Deserialize, Serialize)]
struct Sighting {
    path: String,
    content: String,
    is_late: bool,
}

/// A run of `grade` that brought something new. Their order is the order in which work was seen.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Arrival {
    /// The name of the folder or zip.
    pub(crate) name: String,
    /// Format 1 did not keep it.
    pub(crate) date: Option<String>,
    /// A hash of all that intake found.
    fingerprint: String,
    /// All that was new in it is late.
    pub(crate) is_late: bool,
}

/// A program that was handed in for an exercise.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct HandIn {
    pub(crate) signature: SignatureId,
    pub(crate) exercise: String,
    pub(crate) program: StoredProgram,
    pub(crate) download: usize,
    pub(crate) arrival: usize,
    /// Within the download.
    pub(crate) path: String,
    /// By the platform's flag or a folder's name.
    pub(crate) is_late: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sent: Option<Sent>,
    /// Its file is older than the results of format 1, which may have seen and replaced it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) may_be_replaced: bool,
}

/// An earlier attempt, a rival or a program without an owner. The teacher can still choose it.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Spare {
    pub(crate) owner: Option<SignatureId>,
    pub(crate) program: StoredProgram,
    pub(crate) arrival: usize,
    pub(crate) path: String,
    pub(crate) is_late: bool,
}

/// A file that could not be graded.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct ProblemFile {
    pub(crate) owner: Option<SignatureId>,
    pub(crate) path: String,
    pub(crate) reason: Reason,
    /// The exercises that it may be the answer to.
    pub(crate) may_answer: BTreeSet<String>,
    pub(crate) names_its_exercise: bool,
    pub(crate) program: Option<StoredProgram>,
    pub(crate) arrival: usize,
}

/// An exercise as it last was in the course.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct KnownExercise {
    pub(crate) title: String,
    pub(crate) points: f64,
    /// A hash of each case, by which it is recognised under another name.
    cases: BTreeSet<String>,
    pub(crate) former_ids: BTreeSet<String>,
    /// Each program's last result, by [`StoredProgram::key`]. It stands in when a program cannot
    /// be judged today.
    pub(crate) outcomes: BTreeMap<String, Outcome>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Outcome {
    /// The name of its details in `.judge/results`.
    pub(crate) fingerprint: String,
    pub(crate) verdict: Verdict,
    pub(crate) score: Option<f64>,
    pub(crate) max_score: f64,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct ShownMark {
    pub(crate) student: SignatureId,
    pub(crate) exercise: String,
    pub(crate) score: Option<f64>,
}

/// The last grade sheet that was given, to fill in again whenever a mark changes.
#[derive(Deserialize, Serialize)]
pub(crate) struct StoredSheet {
    pub(crate) name: String,
    pub(crate) base64: String,
    /// The heading of the column for the marks.
    pub(crate) column: String,
    /// Those that add up to the mark.
    pub(crate) exercises: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) further: Vec<FurtherColumn>,
}

/// A teacher's own sheet may have a column for each exercise.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct FurtherColumn {
    /// Its heading.
    pub(crate) column: String,
    pub(crate) exercise: String,
}

impl Entry {
    /// Those for which it has a file.
    pub(super) fn exercises(&self) -> impl Iterator<Item = &String> {
        self.programs.keys().chain(&self.empty)
    }
}

impl Arrival {
    pub(crate) fn is_of_first_format(&self) -> bool {
        self.date.is_none()
    }
}

impl Record {
    /// The exercises that the downloads give a column.
    pub(crate) fn attempted(&self) -> BTreeSet<&String> {
        let mut ids: BTreeSet<_> = self.hand_ins.iter().map(|it| &it.exercise).collect();
        for download in &self.downloads {
            ids.extend(&download.exercises);
        }
        ids
    }

    pub(crate) fn points(&self, exercise: &str) -> f64 {
        self.exercises
            .get(exercise)
            .map_or(0.0, |known| known.points)
    }

    pub(crate) fn signature_labelled(&self, label: &str) -> Option<SignatureId> {
        self.signatures.iter().position(|it| it.label == label)
    }
}
