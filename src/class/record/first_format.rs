//! Converts a results folder of format 1, which held the marks themselves and only the programs
//! that counted.

use std::{collections::BTreeMap, fs, path::Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::{
    Arrival, Download, HandIn, KnownExercise, Outcome, ProblemFile, Programs, Record, ShownMark,
    Sighting, StoredProgram, programs::GONE, signing::Labels,
};
use crate::{
    class::{
        intake::Reason,
        who::{FoundIn, Id, Issuer, Signature, SignatureId},
    },
    language::ProgramSource,
    text::fold_name,
    verdict::Verdict,
};

pub(super) const SOURCES: &str = "sources";
/// The folder that a message shows a program of format 1 in.
const AS_IF_IN: &str = "earlier-results";

#[derive(Deserialize)]
struct Marks {
    columns: Vec<Column>,
    students: Vec<Row>,
    /// For each download, a hash of where it last lay.
    #[serde(default)]
    downloads: Vec<String>,
}

#[derive(Deserialize)]
struct Column {
    exercise: String,
    title: String,
    points: f64,
}

#[derive(Deserialize)]
struct Row {
    student: Student,
    /// By exercise.
    marks: BTreeMap<String, Mark>,
}

#[derive(Deserialize)]
struct Student {
    key: String,
    #[serde(default)]
    other_keys: Vec<String>,
    name: String,
    id: Option<String>,
}

#[derive(Deserialize)]
struct Mark {
    program: String,
    verdict: Verdict,
    score: Option<f64>,
    max_score: f64,
    /// The name of its details and of its source, if a program was judged.
    fingerprint: Option<String>,
    /// Why the score is empty.
    reason: Option<String>,
    download: Option<usize>,
}

pub(super) fn convert(
    bytes: &[u8],
    private: &Path,
    programs: &mut Programs,
) -> serde_json::Result<Record> {
    let marks: Marks = serde_json::from_slice(bytes)?;
    let mut record = Record::default();
    // The first is for the marks whose download is not known.
    for place in [String::new()].into_iter().chain(marks.downloads) {
        record
            .arrivals
            .extend([Arrival::default(), Arrival::default()]);
        record.downloads.push(Download {
            place,
            reserved_arrival: Some(record.arrivals.len() - 1),
            ..Download::default()
        });
    }
    for column in marks.columns {
        let known = KnownExercise {
            title: column.title,
            points: column.points,
            ..KnownExercise::default()
        };
        record.exercises.insert(column.exercise, known);
    }
    let mut labels = Labels::of(&record.signatures);
    for row in &marks.students {
        let student = labels.register(signature_of(row), &mut record.signatures);
        for (exercise, mark) in &row.marks {
            let program = program_of(mark, private, programs);
            add_mark(&mut record, student, exercise, mark, program);
        }
    }
    Ok(record)
}

fn signature_of(Row { student, marks }: &Row) -> Signature {
    let name = plain_name(student);
    let mut signature = Signature {
        label: student.name.clone(),
        name: name.to_owned(),
        found_in: FoundIn::FirstFormat,
        ..Signature::default()
    };
    for key in [&student.key].into_iter().chain(&student.other_keys) {
        if *key != fold_name(name) {
            signature.keys.push(key.clone());
        }
    }
    for key in &student.other_keys {
        let id = key.rsplit_once('-').map(|(_, id)| id.to_owned());
        signature.other_ids.extend(id);
    }
    if let Some(id) = &student.id {
        // A platform's id is in the key. An absentee's is too, but that is the roster's.
        let handed_in = marks.values().any(|mark| mark.verdict != Verdict::Missing);
        if handed_in && student.key.ends_with(&format!("-{id}")) {
            let (issuer, value) = (Issuer::Unknown, id.clone());
            signature.id = Some(Id { issuer, value });
        } else {
            signature.other_ids.insert(0, id.clone());
        }
    }
    signature
}

/// Without the ` (12)` or ` #2` that told namesakes apart.
fn plain_name(student: &Student) -> &str {
    let name = match student.name.rsplit_once(" #") {
        Some((name, number)) if number.parse::<usize>().is_ok() => name,
        _ => &student.name,
    };
    let added = student.id.as_ref().unwrap_or(&student.key);
    name.strip_suffix(&format!(" ({added})")).unwrap_or(name)
}

/// A program whose source is gone gets a name that nothing is stored under.
fn program_of(mark: &Mark, private: &Path, programs: &mut Programs) -> Option<StoredProgram> {
    let fingerprint = mark.fingerprint.as_ref()?;
    let path = private.join(SOURCES).join(format!("{fingerprint}.json"));
    Some(match read_source(&path) {
        Some(source) => programs.add(&source),
        None => StoredProgram {
            content: format!("{GONE}{fingerprint}"),
            name: mark.program.clone(),
        },
    })
}

fn read_source(path: &Path) -> Option<ProgramSource> {
    let bytes = fs::read(path).ok()?;
    let (name, encoded): (String, Vec<(String, String)>) = serde_json::from_slice(&bytes).ok()?;
    let mut files = Vec::new();
    for (path, text) in encoded {
        files.push((path, BASE64_STANDARD.decode(text).ok()?));
    }
    Some(ProgramSource { name, files })
}

fn add_mark(
    record: &mut Record,
    student: SignatureId,
    exercise: &str,
    mark: &Mark,
    program: Option<StoredProgram>,
) {
    let known_download = mark.download.map(|index| index.saturating_add(1));
    let download = known_download
        .filter(|&at| at < record.downloads.len())
        .unwrap_or(0);
    let arrival = download * 2;
    record.shown.push(ShownMark {
        student,
        exercise: exercise.to_owned(),
        score: mark.score,
    });
    // Format 1 kept only the file's name, which the whole class may share.
    let path = format!(
        "{AS_IF_IN}/{}/{}",
        record.signatures[student].label, mark.program
    );
    let Download {
        entries,
        problems,
        exercises,
        ..
    } = &mut record.downloads[download];
    exercises.insert(exercise.to_owned());
    let mut entry = entries
        .pop_if(|last| last.signature == student)
        .unwrap_or_default();
    entry.signature = student;
    if let Some(program) = program {
        let sighting = Sighting {
            path: mark.program.clone(),
            content: program.content.clone(),
            is_late: false,
        };
        entry.programs.insert(exercise.to_owned(), sighting);
        let outcome = Outcome {
            fingerprint: mark.fingerprint.clone().unwrap_or_default(),
            verdict: mark.verdict,
            score: mark.score,
            max_score: mark.max_score,
        };
        let known = record.exercises.entry(exercise.to_owned()).or_default();
        known.outcomes.insert(program.key(), outcome);
        record.hand_ins.push(HandIn {
            signature: student,
            exercise: exercise.to_owned(),
            program,
            download,
            arrival,
            path,
            is_late: false,
            sent: None,
            may_be_replaced: false,
        });
    } else if mark.score.is_none() {
        problems.push(ProblemFile {
            owner: Some(student),
            path: exercise.to_owned(),
            reason: match mark.reason.clone() {
                Some(text) => Reason::Remembered { text },
                None => Reason::GradedWithout,
            },
            may_answer: [exercise.to_owned()].into(),
            names_its_exercise: true,
            program: None,
            arrival,
        });
    }
    entries.push(entry);
}
