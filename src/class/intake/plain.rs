//! Layouts in which a file or folder simply bears the student's name: home-made ones, Dodona and Teams.

use std::collections::{HashMap, HashSet};

use super::{
    Claim, Layout, Reading,
    download::File,
    is_paperwork,
    names::{Catalogue, bracketed_copy, dashed_copy, is_for_late_work, split_name},
    owners::{
        Mention, {self},
    },
    roster::Roster,
};
use crate::text::{decode, fold_name};

/// Folded names that are nobody's. A number may follow.
const IMPERSONAL: &str = "main index init solution solutions oplossing oplossingen program programma app src source \
    code java project submissions inzendingen download downloads students studenten leerlingen \
    week series reeks lesson chapter hoofdstuk class klas exercise exercises oefening oefeningen \
    assignment opdracht opgave homework huiswerk instructions notes studentwork venv modeloplossing modeloplossingen \
    voorbeeldoplossing answers antwoorden handout";
const SUBMITTED: [&str; 3] = [
    "submittedfiles",
    "ingediendebestanden",
    "ingeleverdebestanden",
];
const DRAFTS: [&str; 2] = ["workingfiles", "werkbestanden"];

/// A file's path without the folders that only tell which attempt it is.
struct Path {
    parts: Vec<String>,
    attempt: Vec<u64>,
    /// Where `Version 2` stood.
    version_at: Option<usize>,
    is_teams: bool,
}

impl Path {
    fn of(file: &File) -> Self {
        let mut path = Self {
            parts: Vec::new(),
            attempt: vec![1, 0],
            version_at: None,
            is_teams: false,
        };
        for (at, part) in file.parts.iter().enumerate() {
            let folded = if at + 1 < file.parts.len() {
                fold_name(part)
            } else {
                String::new()
            };
            let version = folded
                .strip_prefix("version")
                .or(folded.strip_prefix("versie"))
                .and_then(|n| n.parse().ok());
            if is_for_late_work(&folded) {
                path.attempt[0] = 2;
                continue;
            }
            if let Some(version) = version {
                (path.attempt[1], path.version_at) = (version, Some(path.parts.len()));
            } else if DRAFTS.contains(&folded.as_str()) {
                path.attempt[0] = 0;
            } else if !SUBMITTED.contains(&folded.as_str()) {
                path.parts.push(part.clone());
                continue;
            }
            path.is_teams = true;
        }
        path
    }

    /// A part without its extension and copy number.
    fn bare(&self, at: usize) -> &str {
        let (name, _) = split_name(&self.parts[at], at + 1 == self.parts.len());
        bracketed_copy(name).map_or(name, |(name, _)| name)
    }
}

struct Tree<'a> {
    files: &'a [File],
    paths: Vec<Path>,
    catalogue: &'a Catalogue<'a>,
}

pub(super) fn read(
    files: &[File],
    catalogue: &Catalogue,
    roster: Option<&Roster>,
) -> (Layout, Vec<Reading>) {
    let tree = Tree {
        files,
        paths: files.iter().map(Path::of).collect(),
        catalogue,
    };
    let work = tree
        .paths
        .iter()
        .zip(files)
        .filter(|(_, file)| !is_paperwork(file.name()));
    let wrappers = shared_folders(work.map(|(path, _)| &path.parts[..]));
    let mut places: Vec<_> = tree
        .paths
        .iter()
        .map(|path| tree.first_personal(path, wrappers))
        .collect();
    if let Some(at) = tree.only_student(wrappers, &places, roster) {
        places = tree
            .paths
            .iter()
            .map(|path| (at + 1 < path.parts.len()).then_some(at))
            .collect();
    }
    for (place, path) in places
        .iter_mut()
        .zip(&tree.paths)
        .filter(|(_, path)| path.parts.len() > wrappers + 1)
    {
        // `Knight/queens.py` can only be the work of someone called Knight.
        *place = place.or(catalogue
            .is_exercise(path.bare(wrappers + 1))
            .then_some(wrappers));
    }
    let foreign = tree.look_below_series(&mut places);
    for (place, file) in places.iter_mut().zip(&tree.paths) {
        place.take_if(|at| *at + 1 == file.parts.len() && is_paperwork(&file.parts[*at]));
    }

    let placed = || {
        tree.paths
            .iter()
            .zip(&places)
            .filter_map(|(path, at)| Some((path, (*at)?)))
    };
    let mentions: Vec<_> = placed()
        .map(|(path, at)| Mention {
            text: path.bare(at),
            above: &path.parts[..at],
            is_file: at + 1 == path.parts.len(),
        })
        .collect();
    let mut owners = owners::of(&mentions, catalogue, roster).into_iter();
    let readings = tree
        .paths
        .iter()
        .zip(&places)
        .zip(foreign)
        .map(|((path, at), is_foreign)| {
            let Some((at, owner)) = at.and_then(|at| Some((at, owners.next()?))) else {
                return Reading::Ownerless;
            };
            // Such as `opgave_knight.pdf`.
            if is_impersonal(&owner.name) {
                return Reading::Ownerless;
            }
            let (around, own) = path.parts.split_at((at + 1).min(path.parts.len() - 1));
            let mut attempt = path.attempt.clone();
            // Dodona keeps every attempt under its number.
            let is_in_exercise = path.parts[..path.parts.len() - 1]
                .iter()
                .any(|part| catalogue.is_exercise(part));
            attempt.extend(
                path.bare(path.parts.len() - 1)
                    .parse::<u64>()
                    .ok()
                    .filter(|_| is_in_exercise),
            );
            // An Ada in 5A is not the Ada in 5B.
            let class = around
                .iter()
                .take(at)
                .skip(wrappers)
                .find(|folder| is_class(folder));
            let spelling = class.map(|class| {
                format!(
                    "{class}-{}",
                    owner.spelling.clone().unwrap_or(fold_name(&owner.name))
                )
            });
            let (name, spelling) = (owner.name, spelling.or(owner.spelling));
            let (around, own) = (around.to_vec(), own.to_vec());
            Reading::Claimed(Claim {
                name,
                spelling,
                around,
                own,
                attempt,
                is_foreign,
                ..Claim::default()
            })
        });
    let readings = readings.collect();
    let most = |holds: &dyn Fn(&Path, usize) -> bool| {
        placed().filter(|(path, at)| holds(path, *at)).count() * 2 > placed().count()
    };
    let layout = if most(&|path, _| path.is_teams) {
        Layout::Platform("Teams")
    } else if most(&|path, at| at > 0 && catalogue.is_exercise(&path.parts[at - 1])) {
        Layout::FolderPerExercise
    } else if most(&|path, at| at + 1 == path.parts.len()) {
        Layout::FilePerStudent
    } else {
        Layout::FolderPerStudent
    };
    (layout, readings)
}

/// How many folders all these files lie in together.
pub(super) fn shared_folders<'a>(paths: impl Iterator<Item = &'a [String]>) -> usize {
    let folders = paths.filter_map(|parts| Some(parts.split_last()?.1));
    folders
        .reduce(|a, b| &a[..a.iter().zip(b).take_while(|(a, b)| a == b).count()])
        .map_or(0, <[_]>::len)
}

fn is_impersonal(name: &str) -> bool {
    let folded = fold_name(name);
    IMPERSONAL
        .split(' ')
        .any(|word| word == folded.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Such as `5B`, `6WEWI` or `Klas 2`.
fn is_class(name: &str) -> bool {
    let folded = fold_name(name);
    let rest = folded.strip_prefix("class").or(folded.strip_prefix("klas"));
    match rest.unwrap_or(&folded).as_bytes() {
        [b'1'..=b'9', letters @ ..] if letters.len() <= 4 => {
            (rest.is_some() || !letters.is_empty()) && letters.iter().all(u8::is_ascii_lowercase)
        }
        _ => false,
    }
}

impl Tree<'_> {
    fn is_personal(&self, name: &str) -> bool {
        !is_class(name)
            && !self.catalogue.is_exercise(name)
            && !self.catalogue.is_chapter(name)
            && !is_impersonal(name)
    }

    fn first_personal(&self, path: &Path, from: usize) -> Option<usize> {
        (from..path.parts.len()).find(|&at| self.is_personal(path.bare(at)))
    }

    /// In a class of one, the student's folder looks like a wrapper, and what is in it bears no names.
    fn only_student(
        &self,
        wrappers: usize,
        places: &[Option<usize>],
        roster: Option<&Roster>,
    ) -> Option<usize> {
        let first = self.paths.iter().find(|path| path.parts.len() > wrappers)?;
        let folders: Vec<_> = (0..wrappers)
            .filter(|&at| self.is_personal(first.bare(at)))
            .collect();
        if let Some(&at) = folders
            .iter()
            .find(|&&at| roster.is_some_and(|roster| roster.lists(first.bare(at))))
        {
            return Some(at);
        }
        let is_versioned = |at: &usize| {
            self.paths
                .iter()
                .all(|path| path.version_at == Some(at + 2))
        };
        if let Some(at) = folders.iter().copied().find(is_versioned) {
            return Some(at);
        }
        let (mut nameless, mut words, mut names) = (0, HashSet::new(), HashSet::new());
        for ((file, path), place) in self.files.iter().zip(&self.paths).zip(places) {
            match *place {
                _ if is_paperwork(file.name()) || path.parts.is_empty() => {}
                Some(at) if !self.is_variant(path.bare(at)) => drop(names.insert(path.bare(at))),
                _ => {
                    nameless += 1;
                    let text =
                        decode(file.content.as_deref().unwrap_or_default()).unwrap_or_default();
                    words.extend(super::code::identifiers(&text).map(str::to_owned));
                }
            }
        }
        let person = folders
            .iter()
            .find(|&&at| owners::is_full_name(first.bare(at)));
        if nameless == 0 {
            let is_lone_work =
                names.len() == 1 && !names.iter().any(|name| owners::is_full_name(name));
            let are_attempts = names.iter().all(|name| name.parse::<u64>().is_ok())
                && person
                    .is_some_and(|&at| at > 0 && self.catalogue.is_exercise(first.bare(at - 1)));
            return person.copied().filter(|_| is_lone_work || are_attempts);
        }
        let strangers = names.iter().filter(|&&name| !words.contains(name)).count();
        person
            .or(folders.last())
            .copied()
            .filter(|_| nameless >= strangers)
    }

    /// Such as `knight_v2` or `knight-1`. Among many files, a number is more likely a student's.
    fn is_variant(&self, name: &str) -> bool {
        const REMARKS: [&str; 10] = [
            "v", "old", "oud", "new", "nieuw", "final", "def", "copy", "kopie", "test",
        ];
        let is_remark = |rest: &str| {
            REMARKS.contains(&fold_name(rest).trim_end_matches(|c: char| c.is_ascii_digit()))
        };
        self.catalogue
            .spans(name)
            .into_iter()
            .any(|span| is_remark(&format!("{}{}", &name[..span.start], &name[span.end..])))
            || self.files.len() <= 3
                && dashed_copy(name).is_some_and(|(start, _)| self.catalogue.is_exercise(start))
    }

    /// Moves on from folders that turn out to hold several students: a series, or an exercise that the course lacks.
    /// Says for each file whether it lies in the latter.
    fn look_below_series(&self, places: &mut [Option<usize>]) -> Vec<bool> {
        let follows_exercise =
            |path: &Path, at: usize| at > 0 && self.catalogue.is_exercise(path.bare(at - 1));
        let below = |path: &Path, at: usize| {
            self.first_personal(path, at + 1)
                .filter(|_| !follows_exercise(path, at))
        };
        let mut held: HashMap<&str, HashSet<&str>> = HashMap::new();
        let mut holders: HashMap<&str, HashSet<&str>> = HashMap::new();
        for (path, at) in self
            .paths
            .iter()
            .zip(&*places)
            .filter_map(|(path, at)| Some((path, (*at)?)))
        {
            let is_person = |next: &usize| {
                follows_exercise(path, *next) && owners::is_full_name(path.bare(*next))
            };
            if let Some(next) = below(path, at).filter(is_person) {
                held.entry(path.bare(at))
                    .or_default()
                    .insert(path.bare(next));
                holders
                    .entry(path.bare(next))
                    .or_default()
                    .insert(path.bare(at));
            }
        }
        let tops: HashSet<_> = self
            .paths
            .iter()
            .zip(&*places)
            .filter_map(|(path, at)| Some(path.bare((*at)?)))
            .collect();
        // One student's oddly named files do not make a series: there are more people than folders.
        let has_series =
            holders.len() >= tops.len().max(2) && held.values().any(|names| names.len() > 1);
        let mut known = HashSet::new();
        for (path, place) in self.paths.iter().zip(&mut *places) {
            let Some(at) = place else { continue };
            if has_series && held.contains_key(path.bare(*at)) {
                *at = below(path, *at).unwrap_or(*at);
            }
            if follows_exercise(path, *at) {
                known.insert(path.bare(*at));
            }
        }
        let moved = self.paths.iter().zip(places).map(|(path, place)| {
            let Some(at) = place.filter(|&at| !known.contains(path.bare(at))) else {
                return false;
            };
            let next = (at + 1..path.parts.len()).find(|&next| known.contains(path.bare(next)));
            *place = next.or(*place);
            next.is_some()
        });
        moved.collect()
    }
}
