//! The platforms whose names cannot come about by chance: one such name tells the origin.

use super::{
    blackboard,
    catalogue::Catalogue,
    claim::Reading,
    download::File,
    fields::{Fit, Shapes},
    wording::Arrangement,
};

#[derive(Clone, Copy)]
enum Platform {
    Moodle,
    Blackboard,
    Brightspace,
}

impl Platform {
    const ALL: [Self; 3] = [Self::Moodle, Self::Blackboard, Self::Brightspace];

    fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
        }
    }

    /// A regular expression for the names that it makes. `Fields` explains the groups.
    fn shape(self) -> &'static str {
        match self {
            Self::Moodle => concat!(
                r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext|[a-z]+)",
                r"(?:_(?<file>.*))?$",
            ),
            // The name starts with the assignment's title, which `blackboard` takes off.
            Self::Blackboard => concat!(
                r"^(?<name>.+?_.+?)_(?:attempt|poging)_(?<when>\d{4}(?:-\d\d){5})",
                r"(?:_(?<file>.+)|(?<receipt>\.txt))$",
            ),
            Self::Brightspace => concat!(
                r"^(?<id>\d+)-\d+ - (?:(?<school_id>\S*\d\S*) - )?(?<name>.+?) ?- ?",
                r"(?<when>(?:\d\d?-\w+-)?[^-]*?\d{4},? [\d:_.]+(?:\s?[AaPp]\.?[Mm]\.?)?)",
                r"(?: ?- ?(?<file>.+)|(?<extension>\.\w+))?$",
            ),
        }
    }
}

/// Gives a reading for each file, or `None` unless they follow one of the platforms.
pub(super) fn read(files: &[File], catalogue: &Catalogue) -> Option<(Arrangement, Vec<Reading>)> {
    for platform in Platform::ALL {
        let shapes = Shapes::new(&[platform.shape()]);
        let mut fits = Vec::new();
        for file in files {
            fits.push(shapes.first_fit(&file.parts));
        }
        if fits.iter().all(Option::is_none) {
            continue;
        }
        if let Platform::Blackboard = platform {
            blackboard::take_off_titles(&mut fits, files, catalogue);
        }
        let mut readings = Vec::new();
        for fit in fits {
            readings.push(fit.map(Fit::into_claim).into());
        }
        if let Platform::Blackboard = platform {
            blackboard::drop_receipts(&mut readings);
        }
        return Some((Arrangement::Platform(platform.name()), readings));
    }
    None
}
