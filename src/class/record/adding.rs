//! Adds a download to the record. What the record has already is not added again.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::Path,
    time::SystemTime,
};

use super::{
    Arrival, Download, Entry, HandIn, ProblemFile, Record, Sighting, Spare, Stored, StoredProgram,
    lists::Rebind,
    store::last_written,
    versions::{Contents, brings_nothing_new},
};
use crate::{
    class::{
        intake::{Intake, LooseFile, Reason, Received, class_among, is_for_late_work},
        who::{Name, SignatureId},
    },
    text::inert,
};

/// A download, as one run of `grade` was given it.
pub(crate) struct Delivery<'a> {
    pub(crate) path: &'a Path,
    /// The path by which a corrected version of it is recognised.
    pub(crate) place: &'a Path,
    pub(crate) intake: &'a Intake,
    /// The exercises that the run looked for. What the record has on others stays.
    pub(crate) considered: &'a BTreeSet<String>,
    /// Those of them that get a column.
    pub(crate) graded: &'a BTreeSet<String>,
    /// The index of the roster that came with it.
    pub(crate) roster: Option<usize>,
    pub(crate) has_sheet: bool,
    pub(crate) lateness: Lateness,
}

impl Delivery<'_> {
    /// Whether the file, or else the zip that it is in, was there at that time.
    fn had_by(&self, time: SystemTime, file: &str) -> bool {
        let written = self.path.join(file).ancestors().find_map(last_written);
        written.is_some_and(|written| written < time)
    }
}

/// What the teacher says of the work that is new in a download.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lateness {
    Unsaid,
    Late,
    OnTime,
}

/// A download on its way into the record.
struct Addition<'a> {
    stored: &'a mut Stored,
    delivery: &'a Delivery<'a>,
    download: usize,
    arrival: usize,
    /// One for each of the intake's names.
    signatures: Vec<SignatureId>,
}

impl Stored {
    /// Gives the signature of each name in it.
    pub(crate) fn add(&mut self, delivery: &Delivery) -> Vec<SignatureId> {
        let record = &mut self.record;
        let contents = Contents::of(delivery.place, delivery.intake);
        let versions = record.earlier_versions(&contents);
        let signatures = record.sign_download(delivery, &versions);
        let download = versions.first().copied().unwrap_or(record.downloads.len());
        if versions.is_empty() {
            record.downloads.push(Download::default());
        }
        let is_in_place = record.downloads[download].place == contents.place;
        let arrival = record.arrival_of(delivery, &contents, download);

        let mut addition = Addition {
            stored: self,
            delivery,
            download,
            arrival,
            signatures,
        };
        addition.add_hand_ins(is_in_place);
        addition.add_spares();
        addition.renew_entries();
        addition.renew_problems(&versions);
        let signatures = addition.signatures;

        let renewed = &mut self.record.downloads[download];
        renewed.exercises.extend(delivery.graded.iter().cloned());
        renewed.class = class_among(&[stem_of(delivery.path)]);
        renewed.place = contents.place;
        renewed.fingerprint = contents.fingerprint;
        let has_list = delivery.has_sheet || delivery.roster.is_some();
        let rebind = if has_list { Rebind::Yes } else { Rebind::No };
        self.record.find_members(download, rebind);
        signatures
    }
}

impl Record {
    fn arrival_of(&mut self, delivery: &Delivery, contents: &Contents, download: usize) -> usize {
        let is_this = |arrival: &Arrival| arrival.fingerprint == contents.fingerprint;
        let at = self.arrivals.iter().position(is_this).unwrap_or_else(|| {
            let reserved = self.downloads[download].reserved_arrival.take();
            let at = reserved.unwrap_or(self.arrivals.len());
            if reserved.is_none() {
                self.arrivals.push(Arrival::default());
            }
            self.arrivals[at] = new_arrival(delivery.path, contents);
            at
        });
        if delivery.lateness != Lateness::Unsaid {
            self.arrivals[at].is_late = delivery.lateness == Lateness::Late;
        }
        at
    }
}

fn stem_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

fn new_arrival(path: &Path, contents: &Contents) -> Arrival {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Arrival {
        name: inert(&name),
        date: Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
        fingerprint: contents.fingerprint.clone(),
        is_late: is_for_late_work(&stem_of(path)),
    }
}

impl Addition<'_> {
    /// `is_in_place` if the teacher may have moved files into or out of a `late` folder.
    fn add_hand_ins(&mut self, is_in_place: bool) {
        let Stored {
            record, programs, ..
        } = &mut *self.stored;
        let mut known = HashMap::new();
        for (at, it) in record.hand_ins.iter().enumerate() {
            let reading = it.sent.as_ref().map(|sent| sent.reading.clone());
            known.insert(
                (
                    it.signature,
                    it.exercise.clone(),
                    it.program.clone(),
                    reading,
                ),
                at,
            );
        }
        for (received, &signature) in self.delivery.intake.received.iter().zip(&self.signatures) {
            for handed in &received.programs {
                let program = programs.add(&handed.source);
                let reading = handed.sent.as_ref().map(|sent| sent.reading.clone());
                match known.get(&(signature, handed.exercise.clone(), program.clone(), reading)) {
                    Some(&at) if is_in_place && record.hand_ins[at].download == self.download => {
                        record.hand_ins[at].is_late = handed.is_late;
                    }
                    Some(_) => {}
                    None => record.hand_ins.push(HandIn {
                        signature,
                        exercise: handed.exercise.clone(),
                        program,
                        download: self.download,
                        arrival: self.arrival,
                        path: handed.path.clone(),
                        is_late: handed.is_late,
                        sent: handed.sent.clone(),
                        may_be_replaced: record
                            .first_format_until
                            .is_some_and(|until| self.delivery.had_by(until, &handed.path)),
                    }),
                }
            }
        }
    }

    fn add_spares(&mut self) {
        let Stored {
            record, programs, ..
        } = &mut *self.stored;
        let intake = self.delivery.intake;
        let mut known = HashSet::new();
        for spare in &record.spares {
            known.insert((spare.path.clone(), spare.program.clone()));
        }
        for file in intake.problems.iter().chain(&intake.passed_over) {
            let Some(source) = &file.program else {
                continue;
            };
            let program = programs.add(source);
            if known.insert((file.path.clone(), program.clone())) {
                record.spares.push(Spare {
                    owner: file.owner.map(|owner| self.signatures[owner]),
                    program,
                    arrival: self.arrival,
                    path: file.path.clone(),
                    is_late: file.is_late,
                });
            }
        }
    }

    fn renew_entries(&mut self) {
        let record = &mut self.stored.record;
        let earlier = std::mem::take(&mut record.downloads[self.download].entries);
        let earlier_by_signature: HashMap<_, _> =
            earlier.iter().map(|it| (it.signature, it)).collect();
        let mut entries = Vec::new();
        for (received, &signature) in self.delivery.intake.received.iter().zip(&self.signatures) {
            let before = earlier_by_signature.get(&signature).copied();
            entries.push(renewed_entry(
                before,
                signature,
                received,
                self.delivery.considered,
            ));
        }
        let present: HashSet<_> = self.signatures.iter().collect();
        let problems = &record.downloads[self.download].problems;
        let is_correction = brings_nothing_new(&entries, &earlier, problems);
        let mut gone = Vec::new();
        for old in earlier
            .iter()
            .filter(|old| !present.contains(&old.signature))
        {
            if !old.is_gone {
                let heir = record.heir_of(old, &entries, &earlier_by_signature);
                record
                    .respelt
                    .extend(heir.map(|heir| [old.signature, heir]));
            }
            gone.push(Entry {
                is_gone: true,
                is_withdrawn: old.is_withdrawn || is_correction && !old.is_gone,
                ..old.clone()
            });
        }
        record.downloads[self.download].entries = [entries, gone].concat();
    }

    /// The problems of earlier versions are over, as far as this run looked for their exercises.
    fn renew_problems(&mut self, versions: &[usize]) {
        let considered = self.delivery.considered;
        let mut first_seen = HashMap::new();
        for &version in versions {
            let earlier = &mut self.stored.record.downloads[version];
            for problem in &mut earlier.problems {
                first_seen.insert(
                    (problem.path.clone(), problem.program.clone()),
                    problem.arrival,
                );
                problem.may_answer.retain(|id| !considered.contains(id));
            }
            earlier.problems.retain(|it| !it.may_answer.is_empty());
            earlier.exercises.retain(|id| !considered.contains(id));
            if version != self.download {
                for entry in &mut earlier.entries {
                    entry.is_gone = true;
                }
            }
        }
        let intake = self.delivery.intake;
        let problems = &self.stored.record.downloads[self.download].problems;
        let mut index_by_path: HashMap<String, usize> =
            problems.iter().map(|it| it.path.clone()).zip(0..).collect();
        let is_left_out = |file: &&LooseFile| matches!(file.reason, Reason::NotBeingGraded { .. });
        for file in intake
            .problems
            .iter()
            .chain(intake.passed_over.iter().filter(is_left_out))
        {
            let program = file.program.as_ref().map(StoredProgram::of);
            let seen = first_seen.get(&(file.path.clone(), program.clone()));
            let mut new = self.problem(file, program, seen.copied().unwrap_or(self.arrival));
            let problems = &mut self.stored.record.downloads[self.download].problems;
            let at = *index_by_path
                .entry(file.path.clone())
                .or_insert(problems.len());
            match problems.get_mut(at) {
                // A run with `-e` sees a file only in part, so that adds to what is known of it.
                Some(old) => old.may_answer.append(&mut new.may_answer),
                None => problems.push(new),
            }
        }
    }

    fn problem(
        &self,
        file: &LooseFile,
        program: Option<StoredProgram>,
        arrival: usize,
    ) -> ProblemFile {
        ProblemFile {
            owner: file.owner.map(|owner| self.signatures[owner]),
            path: file.path.clone(),
            reason: file.reason.clone(),
            may_answer: file.may_answer.clone(),
            names_its_exercise: file.names_its_exercise,
            program,
            arrival,
        }
    }
}

fn renewed_entry(
    before: Option<&Entry>,
    signature: SignatureId,
    received: &Received,
    considered: &BTreeSet<String>,
) -> Entry {
    let mut entry = Entry {
        signature,
        path: received.first_path.clone(),
        places: received.places.clone(),
        is_gone: false,
        is_withdrawn: false,
        ..before.cloned().unwrap_or_default()
    };
    entry.programs.retain(|id, _| !considered.contains(id));
    entry.empty.retain(|id| !considered.contains(id));
    entry.empty.extend(received.empty.iter().cloned());
    for handed in &received.programs {
        let sighting = Sighting {
            path: handed.path.clone(),
            content: StoredProgram::of(&handed.source).content,
            is_late: handed.is_late,
        };
        entry.programs.insert(handed.exercise.clone(), sighting);
    }
    entry
}

impl Record {
    /// The like name that a vanished name's programs have moved to: the teacher has corrected it.
    fn heir_of(
        &self,
        old: &Entry,
        entries: &[Entry],
        earlier: &HashMap<SignatureId, &Entry>,
    ) -> Option<SignatureId> {
        if old.programs.is_empty() {
            return None;
        }
        let name_of = |entry: &Entry| Name::new(&self.signatures[entry.signature].name);
        let has_gained_them = |entry: &&Entry| {
            let before = earlier.get(&entry.signature);
            old.programs.iter().all(|(exercise, sighting)| {
                let has_it = entry
                    .programs
                    .get(exercise)
                    .is_some_and(|it| it.content == sighting.content);
                has_it && before.is_none_or(|it| !it.programs.contains_key(exercise))
            })
        };
        let name = name_of(old);
        let mut heirs: Vec<_> = entries.iter().filter(has_gained_them).collect();
        heirs.retain(|entry| name_of(entry).is_near(&name));
        match heirs[..] {
            [heir] => Some(heir.signature),
            _ => None,
        }
    }
}
