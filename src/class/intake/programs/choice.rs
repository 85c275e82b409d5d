//! Chooses a student's program for each exercise, or finds why none can be chosen.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::submission::Submission;
use crate::{
    class::intake::{names::portable, wording::Reason},
    course::exercises_named_in,
    language::{NotAProgram, ProgramFiles, ProgramSource, extension, stem},
    text::inert,
};

const MOST_RIVALS_NAMED: usize = 5;
const EXECUTABLE_EXTENSIONS: [&str; 3] = ["", "exe", "out"];

#[derive(Default)]
pub(super) struct Choices {
    /// By exercise.
    pub(super) programs: BTreeMap<usize, ProgramSource>,
    /// The file that starts each of them.
    pub(super) mains: BTreeMap<usize, usize>,
    /// The files that are in those programs.
    pub(super) used: BTreeSet<usize>,
    /// The files that lost to a later attempt or to an equal copy.
    pub(super) harmless: HashMap<usize, Reason>,
    /// The files that were not chosen for a reason that the teacher should see.
    pub(super) faults: HashMap<usize, Reason>,
}

impl Choices {
    pub(super) fn of(submission: &Submission) -> Self {
        let mut choices = Self::default();
        for exercise in 0..submission.catalogue.graded {
            let contest = Contest {
                submission,
                exercise,
            };
            let program = contest
                .choose_source(&mut choices)
                .or_else(|| contest.choose_executable(&mut choices));
            if let Some(program) = program {
                choices.programs.insert(exercise, program);
            }
        }
        choices
    }
}

/// How likely a file is to start the program. Each field outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank<'a> {
    is_no_test: bool,
    attempt: &'a [u64],
    is_main: bool,
    points_at_exercise: bool,
    is_no_shell_script: bool,
    has_telling_name: bool,
}

/// A file of the highest rank, with the program that it starts.
struct Finalist {
    main: usize,
    files: BTreeSet<usize>,
}

/// The choice among a student's files for one exercise.
struct Contest<'a> {
    submission: &'a Submission<'a>,
    exercise: usize,
}

impl Contest<'_> {
    fn choose_source(&self, choices: &mut Choices) -> Option<ProgramSource> {
        let candidates = self.candidates();
        let finalists = self.finalists(&candidates);
        let winner = finalists.first()?;
        self.explain_losers(&candidates, &finalists, choices);
        let distinct = self.without_repeats(&winner.files);
        let source = self.submission.code.source(winner.main, &distinct);
        if let Some(fault) = self.fault(&finalists, &source) {
            for finalist in &finalists {
                choices.faults.insert(finalist.main, fault.clone());
            }
            return None;
        }
        choices.used.extend(&winner.files);
        choices.mains.insert(self.exercise, winner.main);
        Some(source)
    }

    /// Keeps one of the files that have the same name and the same bytes.
    fn without_repeats(&self, files: &BTreeSet<usize>) -> BTreeSet<usize> {
        let mut seen = HashSet::new();
        let mut distinct = files.clone();
        distinct.retain(|&file| {
            let item = &self.submission.items[file];
            seen.insert((&item.parts, item.content.as_ref().ok()))
        });
        distinct
    }

    /// Two of these files that have the same name but differ.
    fn clash(&self, files: &BTreeSet<usize>) -> Option<[usize; 2]> {
        let mut by_name = HashMap::new();
        for file in self.without_repeats(files) {
            if let Some(other) = by_name.insert(&self.submission.items[file].parts, file) {
                return Some([other, file]);
            }
        }
        None
    }

    fn files_of(&self, main: usize) -> BTreeSet<usize> {
        self.submission.program_files(main, self.exercise)
    }

    fn is_meant(&self, file: usize) -> bool {
        self.submission.is_for(file, self.exercise)
    }

    /// A file without an entry point still gets its verdict, unless it is part of another program.
    fn candidates(&self) -> Vec<usize> {
        let Submission { code, labels, .. } = self.submission;
        let mut parts_for_this_exercise = BTreeSet::new();
        let mut parts_for_any_exercise = BTreeSet::new();
        for &main in &code.mains {
            let parts = self.files_of(main);
            if self.is_meant(main) {
                parts_for_this_exercise.extend(parts.iter().copied());
            }
            parts_for_any_exercise.extend(parts);
        }
        let mut candidates = Vec::new();
        for &file in &code.sources {
            let is_a_part = if labels[file].is_blank() {
                parts_for_any_exercise.contains(&file)
            } else {
                parts_for_this_exercise.contains(&file)
            };
            if self.is_meant(file) && (code.mains.contains(&file) || !is_a_part) {
                candidates.push(file);
            }
        }
        candidates
    }

    fn finalists(&self, candidates: &[usize]) -> Vec<Finalist> {
        let ranks: Vec<_> = candidates.iter().map(|&file| self.rank(file)).collect();
        let highest = ranks.iter().max();
        let mut finalists = Vec::new();
        for (&main, rank) in candidates.iter().zip(&ranks) {
            if Some(rank) == highest {
                let files = self.files_of(main);
                finalists.push(Finalist { main, files });
            }
        }
        // A program does not compete with the modules that it calls on.
        for (index, finalist) in finalists.iter().enumerate() {
            if finalists
                .iter()
                .all(|other| finalist.files.contains(&other.main))
            {
                return vec![finalists.swap_remove(index)];
            }
        }
        finalists
    }

    fn rank(&self, file: usize) -> Rank<'_> {
        let item = &self.submission.items[file];
        let label = &self.submission.labels[file];
        let is_named_for_it = label.is_own || self.uses_file_named_for_exercise(file);
        Rank {
            is_no_test: !item.is_test(),
            attempt: &item.attempt,
            is_main: self.submission.code.mains.contains(&file),
            points_at_exercise: is_named_for_it || !label.is_blank(),
            is_no_shell_script: extension(item.name()) != "sh",
            has_telling_name: is_named_for_it || is_usual_for_a_main(item.stem()),
        }
    }

    fn uses_file_named_for_exercise(&self, main: usize) -> bool {
        self.files_of(main).into_iter().any(|part| {
            let label = &self.submission.labels[part];
            part != main && label.is_own && label.allows(self.exercise)
        })
    }

    /// Whether the finalists are all the same program, byte for byte.
    fn are_copies(&self, finalists: &[Finalist]) -> bool {
        finalists
            .windows(2)
            .all(|pair| self.contents(&pair[0]) == self.contents(&pair[1]))
    }

    fn contents(&self, finalist: &Finalist) -> Vec<&Result<Vec<u8>, Reason>> {
        let items = self.submission.items;
        finalist
            .files
            .iter()
            .map(|&file| &items[file].content)
            .collect()
    }

    /// Notes why the other candidates lost to the first finalist.
    fn explain_losers(&self, candidates: &[usize], finalists: &[Finalist], choices: &mut Choices) {
        let Submission {
            catalogue,
            items,
            labels,
            ..
        } = self.submission;
        let winner = finalists[0].main;
        let are_copies = self.are_copies(finalists);
        for &loser in candidates {
            if loser == winner {
                continue;
            }
            let is_finalist = finalists.iter().any(|finalist| finalist.main == loser);
            let is_surely_meant = !labels[loser].is_blank() || catalogue.graded == 1;
            if items[loser].attempt < items[winner].attempt {
                self.excuse_program(loser, &Reason::EarlierAttempt, choices);
            } else if is_finalist && are_copies {
                self.excuse_program(loser, &Reason::Copy, choices);
            } else if !is_finalist && is_surely_meant {
                let outranked = Reason::Outranked {
                    exercise: catalogue.id(self.exercise),
                    graded: items[winner].name().to_owned(),
                };
                choices.faults.insert(loser, outranked);
            }
        }
    }

    fn excuse_program(&self, main: usize, reason: &Reason, choices: &mut Choices) {
        for file in self.files_of(main) {
            choices.harmless.insert(file, reason.clone());
        }
    }

    /// Why the first finalist, whose program is `source`, cannot be graded.
    fn fault(&self, finalists: &[Finalist], source: &ProgramSource) -> Option<Reason> {
        let Submission {
            code, catalogue, ..
        } = self.submission;
        let files = &finalists[0].files;
        if let Some(name) = code.unreadable_part(files, catalogue) {
            let name = name.to_owned();
            return Some(Reason::NeedsUnreadable { name });
        }
        if !self.are_copies(finalists) {
            let mains: Vec<_> = finalists.iter().map(|finalist| finalist.main).collect();
            return Some(self.rivals(&mains));
        }
        if let Some(modules) = self.clash(files) {
            return Some(self.rivals(&modules));
        }
        if files.len() > 1 {
            return self.several_mains(source);
        }
        None
    }

    fn rivals(&self, files: &[usize]) -> Reason {
        let named = files.iter().take(MOST_RIVALS_NAMED);
        let items: Vec<_> = named.map(|&file| &self.submission.items[file]).collect();
        let mut paths: Vec<_> = items.iter().map(|item| item.own_path()).collect();
        let are_told_apart = paths.iter().collect::<HashSet<_>>().len() == paths.len();
        if !are_told_apart {
            paths = items.iter().map(|item| inert(&item.path)).collect();
        }
        Reason::Rivals {
            exercise: self.submission.catalogue.id(self.exercise),
            names: paths.join(", "),
        }
    }

    fn several_mains(&self, source: &ProgramSource) -> Option<Reason> {
        let catalogue = self.submission.catalogue;
        let exercise = [catalogue.exercise(self.exercise)];
        let is_named_well = |name: &str| exercises_named_in(&exercise, stem(name)).len() == 1;
        match ProgramFiles::of(source, catalogue.recipes, &is_named_well) {
            Err(NotAProgram::SeveralMains {
                names, extension, ..
            }) => Some(Reason::SeveralMains { names, extension }),
            _ => None,
        }
    }

    /// A ready executable counts only where there is no source, of which it may be a stale build.
    fn choose_executable(&self, choices: &mut Choices) -> Option<ProgramSource> {
        let Submission {
            code,
            items,
            labels,
            ..
        } = self.submission;
        let may_be_its_source = |&file: &usize| self.is_meant(file) || labels[file].is_blank();
        if code.sources.iter().any(may_be_its_source) {
            return None;
        }
        let mut executables = Vec::new();
        for (file, item) in items.iter().enumerate() {
            if let Ok(bytes) = &item.content
                && ProgramSource::is_executable(bytes)
                && self.is_meant(file)
                && EXECUTABLE_EXTENSIONS.contains(&extension(item.name()).as_str())
            {
                executables.push((file, bytes));
            }
        }
        let [(file, bytes)] = executables[..] else {
            return None;
        };
        choices.used.insert(file);
        choices.mains.insert(self.exercise, file);
        Some(ProgramSource::single(
            &portable(items[file].name()),
            bytes.clone(),
        ))
    }
}

/// `main`, `Main`, `__main__` or `index`.
fn is_usual_for_a_main(stem: &str) -> bool {
    stem.trim_matches('_').eq_ignore_ascii_case("main") || stem == "index"
}
