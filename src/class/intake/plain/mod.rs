//! Layouts in which a file or folder simply bears the student's name.
//!
//! These are the home-made ones, Teams, and Dodona without its list. The work is to find which
//! part of each path is that name.

mod only_student;
mod owners;
mod path;
mod series;
mod split;
mod tree;

use self::{
    owners::{Mention, Owner},
    path::PlainPath,
    tree::{Placement, Tree, is_impersonal, is_personal},
};
use super::{
    catalogue::Catalogue,
    claim::{Claim, Reading},
    download::File,
    names::{class_among, is_class, is_for_late_work, is_paperwork},
    roster::Roster,
    wording::Arrangement,
};
use crate::text::fold_name;

/// Gives a reading for each file.
pub(super) fn read(
    files: &[File],
    catalogue: &Catalogue,
    roster: &Roster,
) -> (Arrangement, Vec<Reading>) {
    let paths: Vec<_> = files
        .iter()
        .map(|it| PlainPath::of(it, catalogue))
        .collect();
    let tree = Tree::new(&paths, catalogue);
    let placements = place_names(&tree, roster);
    let mentions: Vec<_> = placements.iter().filter_map(mention).collect();
    let mut owners = owners::of(&mentions, catalogue, roster).into_iter();
    let mut readings = Vec::new();
    for placement in &placements {
        // There is an owner for each mention, so for each path that has a name.
        if placement.name_at.is_some()
            && let Some(owner) = owners.next()
        {
            readings.push(claim(placement, owner, &tree).into());
        } else {
            readings.push(Reading::Ownerless);
        }
    }
    (layout(&placements, catalogue), readings)
}

pub(super) fn may_be_a_student(folder: &str, catalogue: &Catalogue) -> bool {
    is_personal(folder, catalogue) && !is_for_late_work(folder)
}

/// Finds the part of each path that holds the student's name.
fn place_names<'a>(tree: &Tree<'a>, roster: &Roster) -> Vec<Placement<'a>> {
    let mut placements = Vec::new();
    for path in tree.paths {
        placements.push(Placement {
            path,
            name_at: tree.first_personal(path, tree.wrappers),
            is_foreign: false,
        });
    }
    if let Some(folder) = only_student::folder(tree, &placements, roster) {
        for placement in &mut placements {
            placement.name_at = placement.path.is_folder(folder).then_some(folder);
        }
    }
    for placement in &mut placements {
        // `Knight/queens.py` can only be the work of someone called Knight.
        if placement.name_at.is_none() && tree.has_exercise_in_top_folder(placement.path) {
            placement.name_at = Some(tree.wrappers);
        }
    }
    series::look_below(tree, &mut placements);
    for placement in &mut placements {
        let path = placement.path;
        if let Some(part) = placement.name_at
            && path.is_file(part)
            && is_paperwork(&path.parts[part])
        {
            placement.name_at = None;
        }
    }
    placements
}

fn mention<'a>(placement: &Placement<'a>) -> Option<Mention<'a>> {
    let path = placement.path;
    let name_at = placement.name_at?;
    Some(Mention {
        text: path.bare(name_at),
        above: &path.parts[..name_at],
        below: &path.parts[name_at + 1..],
        is_file: path.is_file(name_at),
    })
}

fn claim(placement: &Placement, owner: Owner, tree: &Tree) -> Option<Claim> {
    // Such as `opgave_knight.pdf`.
    if is_impersonal(&owner.name) {
        return None;
    }
    let path = placement.path;
    let name_at = placement.name_at?;
    // A file that bears the name is the student's own. A folder that does is not.
    let own_from = if path.is_file(name_at) {
        name_at
    } else {
        name_at + 1
    };
    let (around, own) = path.parts.split_at(own_from);

    // An Ada in 5A is not the Ada in 5B.
    let mut spelling = owner.spelling;
    let mut above = path.parts[..name_at].iter().skip(tree.wrappers);
    if let Some(class) = above.find(|folder| is_class(folder)) {
        let name = spelling.unwrap_or(fold_name(&owner.name));
        spelling = Some(format!("{class}-{name}"));
    }
    Some(Claim {
        name: owner.name,
        spelling,
        around: around.to_vec(),
        own: own.to_vec(),
        attempt: path.attempt(tree.catalogue),
        is_foreign: placement.is_foreign,
        is_late: path.is_late(),
        sent: path.sent(),
        class: class_among(&path.parts[..name_at]),
        ..Claim::default()
    })
}

/// The layout that most of the files with a name follow. It is only shown, and decides nothing.
fn layout(placements: &[Placement], catalogue: &Catalogue) -> Arrangement {
    let mut named = 0;
    let mut from_teams = 0;
    let mut in_exercise_folders = 0;
    let mut named_files = 0;
    for Placement { path, name_at, .. } in placements {
        let Some(name_at) = *name_at else { continue };
        named += 1;
        if path.is_from_teams {
            from_teams += 1;
        }
        if name_at > 0 && catalogue.is_exercise(&path.parts[name_at - 1]) {
            in_exercise_folders += 1;
        }
        if path.is_file(name_at) {
            named_files += 1;
        }
    }
    let half = named / 2;
    if from_teams > half {
        Arrangement::Platform("Teams")
    } else if in_exercise_folders > half {
        Arrangement::FolderPerExercise
    } else if named_files > half {
        Arrangement::FilePerStudent
    } else {
        Arrangement::FolderPerStudent
    }
}
