//! Sorts one student's files into a program for each exercise, and accounts for the rest.

use std::collections::{BTreeSet, HashMap};

use super::{
    Claim, Intake, Problem, Reason, Received, Student,
    attempts::{
        Item, {self},
    },
    code::{Code, is_test},
    doubt_all,
    download::File,
    is_paperwork,
    names::Catalogue,
};
use crate::{
    course::{Exercise, exercises_named_in, ids},
    language::{Layout, NoLayout, Source, extension, stem},
    text::{inert, nearest},
};

/// Following imports takes time by the square of this.
const MOST_SOURCES: usize = 300;

/// The exercises that a file's path points at.
#[derive(Clone, Default)]
struct Label {
    exercises: Vec<usize>,
    /// By its own name, which weighs more than a folder's.
    is_own: bool,
}

struct Sorter<'a> {
    catalogue: &'a Catalogue<'a>,
    items: &'a [Item],
    code: Code<'a>,
    labels: Vec<Label>,
    used: BTreeSet<usize>,
    harmless: HashMap<usize, Reason>,
    faults: HashMap<usize, Reason>,
}

pub(super) fn receive(
    student: Student,
    files: Vec<(Claim, File)>,
    catalogue: &Catalogue,
    intake: &mut Intake,
) {
    let written_name = files
        .first()
        .map(|(claim, _)| claim.name.clone())
        .unwrap_or_default();
    let (items, replaced) = attempts::latest(files, catalogue);
    let note = |item: &Item, reason| Problem {
        student: Some(student.name.clone()),
        file: inert(&item.path),
        reason,
    };
    intake.passed_over.extend(
        replaced
            .iter()
            .map(|item| note(item, Reason::EarlierAttempt)),
    );
    if items
        .iter()
        .filter(|item| catalogue.recipe(item.name()).is_some())
        .count()
        > MOST_SOURCES
    {
        let reason = Reason::TooManySources { most: MOST_SOURCES };
        intake.problems.push(note(&items[0], reason.clone()));
        let in_doubt = doubt_all(&reason, catalogue);
        return intake.students.push(Received {
            student,
            programs: Vec::new(),
            in_doubt,
            is_absent: false,
        });
    }

    let mut sorter = Sorter {
        catalogue,
        items: &items,
        code: Code::read(&items, catalogue),
        labels: items
            .iter()
            .map(|item| label(item, &written_name, catalogue))
            .collect(),
        used: BTreeSet::new(),
        harmless: HashMap::new(),
        faults: HashMap::new(),
    };
    sorter.label_mains_by_their_helpers();
    let programs: Vec<_> = (0..catalogue.graded)
        .map(|exercise| {
            sorter
                .program(exercise)
                .or_else(|| sorter.executable(exercise))
        })
        .collect();
    let id = |at: usize| catalogue.exercise(at).id.clone();
    intake.attempted.extend(
        (0..catalogue.graded)
            .filter(|&at| programs[at].is_some())
            .map(id),
    );
    let mut doubts = vec![None; catalogue.graded];
    for (at, item) in items
        .iter()
        .enumerate()
        .filter(|(at, _)| !sorter.used.contains(at))
    {
        let open: Vec<_> = sorter
            .meant_for(at)
            .into_iter()
            .filter(|&exercise| programs[exercise].is_none())
            .collect();
        match sorter.account_for(at, !open.is_empty()) {
            Ok(reason) => intake.passed_over.push(note(item, reason)),
            Err(reason) => {
                for exercise in open {
                    intake
                        .attempted
                        .extend((sorter.labels[at].exercises == [exercise]).then(|| id(exercise)));
                    doubts[exercise].get_or_insert_with(|| Reason::About {
                        name: item.name().to_owned(),
                        reason: Box::new(reason.clone()),
                    });
                }
                intake.problems.push(note(item, reason));
            }
        }
    }
    let programs = programs
        .into_iter()
        .enumerate()
        .filter_map(|(at, source)| Some((id(at), source?)))
        .collect();
    let in_doubt = doubts
        .into_iter()
        .enumerate()
        .filter_map(|(at, reason)| Some((id(at), reason?)))
        .collect();
    intake.students.push(Received {
        student,
        programs,
        in_doubt,
        is_absent: false,
    });
}

/// The file's own name decides, else the nearest folder that names one exercise.
fn label(item: &Item, student: &str, catalogue: &Catalogue) -> Label {
    let mut own = catalogue.named_by(student, stem(item.name()));
    if own.len() == 1 {
        return Label {
            exercises: own,
            is_own: true,
        };
    }
    let mut below = stem(item.name()).to_owned();
    for folder in item.folders().iter().rev() {
        let mut named = catalogue.named_by(student, folder);
        if own.len() > 1 {
            // `week-1/sum.py`, when each week has a sum.
            named.extend(
                Some(catalogue.named_in(&format!("{folder} {below}")))
                    .filter(|both| both.len() == 1)
                    .unwrap_or_default(),
            );
            named.dedup();
            named.retain(|exercise| own.contains(exercise));
        }
        match named.len() {
            1 => {
                return Label {
                    exercises: named,
                    is_own: false,
                };
            }
            2.. if own.is_empty() && catalogue.is_exercise(folder) => {
                (own, below) = (named, folder.clone())
            }
            _ => {}
        }
    }
    Label {
        is_own: !own.is_empty(),
        exercises: own,
    }
}

impl Sorter<'_> {
    /// A `main.py` that imports `knight` is for that exercise.
    fn label_mains_by_their_helpers(&mut self) {
        for &main in &self.code.mains {
            if !self.labels[main].exercises.is_empty() || is_test(stem(self.items[main].name())) {
                continue;
            }
            let files = self.code.files_of(main, &|_| false);
            let helpers = files
                .into_iter()
                .filter(|at| self.labels[*at].is_own && self.code.sources.contains(at));
            let named: BTreeSet<_> = helpers
                .flat_map(|at| self.labels[at].exercises.clone())
                .collect();
            if named.len() == 1 && self.catalogue.graded > 1 {
                self.labels[main].exercises = named.into_iter().collect();
            }
        }
    }

    fn is_for(&self, at: usize, exercise: usize) -> bool {
        match self.labels[at].exercises[..] {
            [] => self.catalogue.fallback == Some(exercise) && !self.items[at].is_foreign,
            [only] => only == exercise,
            _ => false,
        }
    }

    fn program(&mut self, exercise: usize) -> Option<Source> {
        let fitting = |files: &[usize]| {
            files
                .iter()
                .copied()
                .filter(|&at| self.is_for(at, exercise))
                .collect::<Vec<_>>()
        };
        let belongs = |at: usize| {
            self.labels[at]
                .exercises
                .iter()
                .all(|&other| other == exercise)
        };
        let mains = fitting(&self.code.mains);
        // A file without an entry point still gets its verdict, unless it is only a part of something else.
        let parts_of = |mains: &[usize]| {
            mains
                .iter()
                .flat_map(|&at| self.code.files_of(at, &belongs))
                .collect::<BTreeSet<_>>()
        };
        let (own_parts, all_parts) = (parts_of(&mains), parts_of(&self.code.mains));
        let mut candidates = fitting(&self.code.sources);
        candidates.retain(|at| {
            mains.contains(at)
                || !own_parts.contains(at)
                    && (!self.labels[*at].exercises.is_empty() || !all_parts.contains(at))
        });
        let rank = |at: usize| {
            let (item, label) = (&self.items[at], &self.labels[at]);
            let name = stem(item.name());
            let is_main = name.trim_matches('_').eq_ignore_ascii_case("main") || name == "index";
            let drives = || {
                self.code
                    .files_of(at, &belongs)
                    .iter()
                    .any(|&part| part != at && self.labels[part].is_own && belongs(part))
            };
            let is_named = label.is_own || drives();
            let is_script = extension(item.name()) == "sh";
            (
                !is_test(name),
                &item.attempt,
                mains.contains(&at),
                is_named || !label.exercises.is_empty(),
                !is_script,
                is_named || is_main,
            )
        };
        let ranks: Vec<_> = candidates.iter().map(|&at| rank(at)).collect();
        let top = ranks.iter().max()?;
        let mut best: Vec<_> = candidates
            .iter()
            .zip(&ranks)
            .filter(|(_, rank)| *rank == top)
            .map(|(&at, _)| at)
            .collect();
        // Of a program and the module that it calls on, only the program is a rival.
        let reach: Vec<_> = best
            .iter()
            .map(|&at| (at, self.code.files_of(at, &belongs)))
            .collect();
        if let Some((at, _)) = reach
            .iter()
            .find(|(_, files)| best.iter().all(|other| files.contains(other)))
        {
            best = vec![*at];
        }
        let (main, files) = reach.iter().find(|(at, _)| *at == best[0])?;
        let source = self.code.source(*main, files);
        let contents = |files: &BTreeSet<usize>| {
            files
                .iter()
                .map(|&at| &self.items[at].content)
                .collect::<Vec<_>>()
        };
        let is_alone = reach
            .iter()
            .all(|(at, other)| !best.contains(at) || contents(other) == contents(files));
        let id = &self.catalogue.exercise(exercise).id;
        let fault = if let Some(name) = self.code.lacking(files, self.catalogue) {
            Some(Reason::NeedsUnreadable {
                name: name.to_owned(),
            })
        } else if is_alone {
            let is_named_well = |name: &str| {
                exercises_named_in(&[self.catalogue.exercise(exercise)], stem(name)).len() == 1
            };
            match (files.len() > 1)
                .then(|| Layout::of(&source, self.catalogue.recipes, &is_named_well))
            {
                Some(Err(NoLayout::SeveralMains {
                    names, extension, ..
                })) => Some(Reason::SeveralMains { names, extension }),
                _ => None,
            }
        } else {
            let names: Vec<_> = best
                .iter()
                .take(5)
                .map(|&at| self.items[at].parts[self.items[at].own_from..].join("/"))
                .collect();
            Some(Reason::Rivals {
                exercise: id.clone(),
                names: names.join(", "),
            })
        };

        let mut harmless = Vec::new();
        for &at in candidates.iter().filter(|&at| at != main) {
            if self.items[at].attempt < self.items[*main].attempt {
                harmless.extend(
                    self.code
                        .files_of(at, &belongs)
                        .into_iter()
                        .map(|part| (part, Reason::EarlierAttempt)),
                );
            } else if is_alone && best.contains(&at) {
                harmless.extend(
                    self.code
                        .files_of(at, &belongs)
                        .into_iter()
                        .map(|part| (part, Reason::Copy)),
                );
            } else if !best.contains(&at)
                && (!self.labels[at].exercises.is_empty() || self.catalogue.graded == 1)
            {
                let graded = self.items[*main].name().to_owned();
                self.faults.insert(
                    at,
                    Reason::Outranked {
                        exercise: id.clone(),
                        graded,
                    },
                );
            }
        }
        self.harmless.extend(harmless);
        if let Some(fault) = fault {
            self.faults
                .extend(best.into_iter().map(|at| (at, fault.clone())));
            return None;
        }
        self.used.extend(files);
        Some(source)
    }

    /// A ready executable counts only where there is no source, of which it may be a stale build.
    fn executable(&mut self, exercise: usize) -> Option<Source> {
        if self
            .code
            .sources
            .iter()
            .any(|&at| self.is_for(at, exercise) || self.labels[at].exercises.is_empty())
        {
            return None;
        }
        let mut found = self.items.iter().enumerate().filter_map(|(at, item)| {
            let bytes = item
                .content
                .as_ref()
                .ok()
                .filter(|bytes| Source::is_executable(bytes))?;
            (self.is_for(at, exercise)
                && ["", "exe", "out"].contains(&extension(item.name()).as_str()))
            .then_some((at, bytes))
        });
        let (at, bytes) = found.next().filter(|_| found.next().is_none())?;
        self.used.insert(at);
        Some(Source::single(
            &super::names::portable(self.items[at].name()),
            bytes.to_vec(),
        ))
    }

    /// The exercises to grade that an unused file may be the answer to.
    fn meant_for(&self, at: usize) -> Vec<usize> {
        let (label, graded) = (&self.labels[at].exercises, 0..self.catalogue.graded);
        let is_filed = |exercise: &usize| {
            self.labels
                .iter()
                .any(|label| label.exercises == [*exercise])
        };
        match label[..] {
            [] if self.items[at].is_foreign => {
                graded.filter(|exercise| !is_filed(exercise)).collect()
            }
            [] => graded.collect(),
            _ => graded.filter(|exercise| label.contains(exercise)).collect(),
        }
    }

    /// Why a file was not used: harmless, or a problem. `matters` if an exercise that it may be for has no program.
    fn account_for(&self, at: usize, matters: bool) -> Result<Reason, Reason> {
        const BY_PRODUCTS: [&str; 12] = [
            "class", "pyc", "o", "iml", "xml", "lock", "cfg", "sln", "ctxt", "bluej", "h", "hpp",
        ];
        let (item, label) = (&self.items[at], &self.labels[at].exercises);
        let named = || {
            ids(label
                .iter()
                .map(|&exercise| self.catalogue.exercise(exercise)))
        };
        let is_source = self.code.sources.contains(&at);
        if item.is_empty {
            return Ok(Reason::Empty);
        }
        if !label.is_empty()
            && label
                .iter()
                .all(|&exercise| exercise >= self.catalogue.graded)
        {
            return Ok(Reason::NotBeingGraded { exercises: named() });
        }
        if let Some(reason) = self.harmless.get(&at) {
            return Ok(reason.clone());
        }
        item.content.as_ref().map_err(Reason::clone)?;
        if is_source && !matters && (is_test(stem(item.name())) || !self.code.mains.contains(&at)) {
            return Ok(Reason::Unused);
        }
        if let Some(fault) = self.faults.get(&at) {
            return Err(fault.clone());
        }
        let is_by_product =
            is_paperwork(item.name()) || BY_PRODUCTS.contains(&extension(item.name()).as_str());
        let stem = item.name().rsplit_once('.').map_or("", |(stem, _)| stem);
        let graded = self.catalogue.to_grade();
        let examples = || {
            nearest(stem, graded.iter().map(Exercise::short_name))
                .map_or_else(|| ids(graded), inert)
        };
        match label.len() {
            _ if !is_source && (!matters || is_by_product && !self.code.sources.is_empty()) => {
                Ok(Reason::NotSource)
            }
            _ if !is_source && extension(item.name()) == "txt" && !extension(stem).is_empty() => {
                Err(Reason::SavedAsText {
                    name: stem.to_owned(),
                })
            }
            _ if !is_source => Err(Reason::UnknownLanguage),
            0 if item.is_foreign && !matters => Ok(Reason::Foreign),
            0 => Err(Reason::FitsNoExercise {
                examples: examples(),
            }),
            1 => Err(Reason::PartOfUngraded { exercise: named() }),
            _ => Err(Reason::FitsSeveral { exercises: named() }),
        }
    }
}
