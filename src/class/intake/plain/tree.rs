//! The paths of a download, and which of their parts could be a person's name.

use super::path::PlainPath;
use crate::class::intake::{
    catalogue::Catalogue,
    names::{fold_without_number, is_class, is_paperwork, shared_folders},
};

/// Folded names that are nobody's. A number may follow.
const IMPERSONAL: &str = "\
    main index init solution solutions oplossing oplossingen program programma app src source \
    code java project submissions inzendingen download downloads students studenten leerlingen \
    week series reeks lesson chapter hoofdstuk class klas exercise exercises oefening oefeningen \
    assignment opdracht opgave homework huiswerk instructions notes studentwork venv \
    modeloplossing modeloplossingen voorbeeldoplossing answers antwoorden handout \
    lab labo practicum hw pset task taak";
/// What students add to the name of an exercise. A number may follow.
const REMARKS: [&str; 10] = [
    "v", "old", "oud", "new", "nieuw", "final", "def", "copy", "kopie", "test",
];

pub(super) struct Tree<'a> {
    pub(super) paths: &'a [PlainPath<'a>],
    pub(super) catalogue: &'a Catalogue<'a>,
    /// How many folders lie around all the work.
    pub(super) wrappers: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(paths: &'a [PlainPath<'a>], catalogue: &'a Catalogue<'a>) -> Self {
        let work = paths.iter().filter(|path| !is_paperwork(path.file.name()));
        Self {
            paths,
            catalogue,
            wrappers: shared_folders(work.map(|path| &path.parts[..])),
        }
    }

    pub(super) fn is_personal(&self, name: &str) -> bool {
        is_personal(name, self.catalogue)
    }

    pub(super) fn first_personal(&self, path: &PlainPath, from: usize) -> Option<usize> {
        (from..path.parts.len()).find(|&part| self.is_personal(path.bare(part)))
    }

    /// Whether this part lies directly in the folder of an exercise.
    pub(super) fn follows_exercise(&self, path: &PlainPath, part: usize) -> bool {
        part > 0 && self.catalogue.is_exercise(path.bare(part - 1))
    }

    /// Whether an exercise comes directly after the first folder within the wrappers.
    pub(super) fn has_exercise_in_top_folder(&self, path: &PlainPath) -> bool {
        path.is_folder(self.wrappers) && self.catalogue.is_exercise(path.bare(self.wrappers + 1))
    }
}

/// Where in one path the student's name is thought to be.
pub(super) struct Placement<'a> {
    pub(super) path: &'a PlainPath<'a>,
    /// The index of a part, if any could be a name.
    pub(super) name_at: Option<usize>,
    /// The path leads through an exercise that the course does not know.
    pub(super) is_foreign: bool,
}

impl<'a> Placement<'a> {
    pub(super) fn name(&self) -> Option<&'a str> {
        Some(self.path.bare(self.name_at?))
    }
}

pub(super) fn is_personal(name: &str, catalogue: &Catalogue) -> bool {
    !is_class(name)
        && !catalogue.is_exercise(name)
        && !catalogue.is_chapter(name)
        && !is_impersonal(name)
}

pub(super) fn is_remark(text: &str) -> bool {
    REMARKS.contains(&fold_without_number(text).as_str())
}

pub(super) fn is_impersonal(name: &str) -> bool {
    let folded = fold_without_number(name);
    IMPERSONAL.split(' ').any(|word| word == folded)
}
