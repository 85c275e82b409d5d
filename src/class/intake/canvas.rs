//! Canvas's names: `exampleada_LATE_12_345_knight.py` has the student's id and the file's number.
//!
//! A student's own `data_10_20_in.txt` has that shape too, so each name needs its own evidence.

use std::collections::{HashMap, HashSet};

use super::{
    catalogue::Catalogue,
    claim::Claim,
    download::File,
    fields::{Fields, Fit, Shapes},
    names::is_paperwork,
    plain::may_be_a_student,
};

/// The first that fits counts. Only a group's name has underscores, and it is in lower case.
const SHAPES: [&str; 4] = [
    // Anonymous grading.
    concat!(
        r"^(?<late>LATE_)?(?<anonymous>anon_)(?<id>[A-Za-z0-9]{5})_",
        r"(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    ),
    // A group with a number, such as `team_1`.
    concat!(
        r"^(?<name>[^_ ]+(?:_\d*[^_ \dA-Z][^_ A-Z]*)*?_\d\d?)(?<late>_LATE|_late)?_(?<id>\d{3,})_",
        r"(?:(?<upload>\d{3,})_(?<file>.+)|(?:text|link)\.html)$",
    ),
    concat!(
        r"^(?<name>[^_ ]+)(?<late>_LATE|_late)?_(?<id>\d+)_",
        r"(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    ),
    // A group such as `team_red`.
    concat!(
        r"^(?<name>[^_ ]+(?:_\d*[^_ \dA-Z][^_ A-Z]*)+?)(?<late>_LATE|_late)?_(?<id>\d+)_",
        r"(?:(?<upload>\d{3,})_(?<file>.+)|(?:text|link)\.html)$",
    ),
];
/// People number their own files with less.
const LEAST_TELLING_NUMBER: u64 = 100;

/// Gives a claim for each file that comes from Canvas.
pub(super) fn read(files: &[File], catalogue: &Catalogue) -> Vec<Option<Claim>> {
    let shapes = Shapes::new(&SHAPES);
    let mut fits = Vec::new();
    for file in files {
        let fit = shapes.first_fit(&file.parts);
        fits.push(fit.filter(|fit| !has_other_meaning(fit, catalogue)));
    }
    let surroundings = Surroundings::of(files, &fits);
    let mut claims = Vec::new();
    for fit in fits {
        let fit = fit.filter(|fit| surroundings.bear_out(fit, catalogue));
        claims.push(fit.map(Fit::into_claim));
    }
    claims
}

/// `ada/knight_1_2_final.py` is named for an exercise, and `ada_2025_10_31.py` has a date.
fn has_other_meaning(fit: &Fit, catalogue: &Catalogue) -> bool {
    let is_named_for_exercise = !fit.above.is_empty() && catalogue.is_exercise(&fit.fields.name);
    is_named_for_exercise || is_date(&fit.fields)
}

fn is_date(fields: &Fields) -> bool {
    let (Some(year), Some(month), Some(rest)) = (&fields.id, fields.upload, &fields.file) else {
        return false;
    };
    let digits_of_day = rest.bytes().take_while(u8::is_ascii_digit).count();
    year.len() == 4 && year.starts_with("20") && month <= 12 && digits_of_day == 2
}

/// What else lies in the folders of the names that have the shape.
#[derive(Default)]
struct Surroundings<'a> {
    /// The folders that have work without the shape in them, at any depth.
    with_other_work: HashSet<&'a [String]>,
    /// The folders that directly hold two names with two ids.
    with_several_students: HashSet<&'a [String]>,
}

impl<'a> Surroundings<'a> {
    fn of(files: &'a [File], fits: &[Option<Fit<'a>>]) -> Self {
        let mut surroundings = Self::default();
        if fits.iter().all(Option::is_none) {
            return surroundings;
        }
        let mut first_by_folder = HashMap::new();
        for (file, fit) in files.iter().zip(fits) {
            if let Some(Fit { above, fields, .. }) = fit {
                let first = *first_by_folder.entry(*above).or_insert(fields);
                if first.name != fields.name && first.id != fields.id {
                    surroundings.with_several_students.insert(above);
                }
            } else if !is_paperwork(file.name()) {
                for depth in 1..file.parts.len() {
                    surroundings.with_other_work.insert(&file.parts[..depth]);
                }
            }
        }
        surroundings
    }

    /// In a folder that may be a student's own, the shape alone is not enough.
    fn bear_out(&self, fit: &Fit, catalogue: &Catalogue) -> bool {
        let mut folders = fit.above.iter();
        let Some(personal) = folders.position(|folder| may_be_a_student(folder, catalogue)) else {
            return true;
        };
        let has_other_work = self.with_other_work.contains(&fit.above[..=personal]);
        let has_several_students = self.with_several_students.contains(fit.above);
        if is_telling(&fit.fields) {
            has_several_students || !has_other_work
        } else {
            has_several_students && !has_other_work
        }
    }
}

fn is_telling(fields: &Fields) -> bool {
    let has_small_number = fields
        .upload
        .is_some_and(|number| number < LEAST_TELLING_NUMBER);
    fields.is_late || fields.is_anonymous || !has_small_number
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::intake::moment::Sent;

    #[test]
    fn a_path_tells_lateness_the_upload_and_the_class() {
        for (path, is_late, class) in [
            ("ada_12_345_a.py", false, None),
            ("5A/ada_LATE_12_345_a.py", true, Some("5a")),
            ("Te laat/team_red_12_345_a.py", true, None),
            ("LATE_anon_aB3xZ_345_a.py", true, None),
        ] {
            let parts: Vec<_> = path.split('/').map(str::to_owned).collect();
            let claim = Shapes::new(&SHAPES).first_fit(&parts).unwrap().into_claim();
            assert_eq!((claim.is_late, claim.class.as_deref()), (is_late, class));
            assert_eq!(claim.sent, Some(Sent::counted("canvas-upload", 345)));
        }
    }
}
