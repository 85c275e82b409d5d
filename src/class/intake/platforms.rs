//! The platforms that write the student into the name of one file or folder.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use super::{
    catalogue::Catalogue,
    claim::{Claim, Reading},
    download::File,
    moment::{Sent, moment},
    moodle::join_assignments,
    names::{class_among, is_paperwork, lies_in_late_folder},
    wording::{Arrangement, Reason},
};

/// The name that is given to the text file which Blackboard adds to each attempt.
const RECEIPT: &str = "Blackboard receipt.txt";
/// Times are written with these.
const NO_BREAK_SPACES: [char; 2] = ['\u{202f}', '\u{a0}'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Platform {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

impl Platform {
    const ALL: [Self; 4] = [
        Self::Moodle,
        Self::Blackboard,
        Self::Brightspace,
        Self::Canvas,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
            Self::Canvas => "Canvas",
        }
    }

    /// A regular expression for the names that it makes. `Fields` explains the groups.
    fn shape(self) -> &'static str {
        match self {
            Self::Moodle => concat!(
                r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext|[a-z]+)",
                r"(?:_(?<file>.*))?$",
            ),
            Self::Blackboard => concat!(
                r"^(?<task>.+)_(?<name>[^_]+)_(?:attempt|poging)_(?<when>\d{4}(?:-\d\d){5})",
                r"(?:_(?<file>.+)|(?<receipt>\.txt))$",
            ),
            Self::Brightspace => concat!(
                r"^(?<id>\d+)-\d+ - (?<name>.+?) - ",
                r"(?<when>[^/]*?\d{4},? [\d:_.]+(?:\s?[AaPp]\.?[Mm]\.?)?)",
                r"(?: ?- (?<file>.+))?$",
            ),
            Self::Canvas => concat!(
                r"^(?<name>[^_ ]+)(?<late>_LATE|_late)?_(?<id>\d+)_",
                r"(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$",
            ),
        }
    }

    /// Whether enough files have its shape to say that the download comes from it.
    fn is_origin_of(self, files: &[File], readings: &[Reading]) -> bool {
        let mut fitting = 0;
        let mut strays = 0;
        for (file, reading) in files.iter().zip(readings) {
            if !matches!(reading, Reading::Ownerless) {
                fitting += 1;
            } else if !is_paperwork(file.name()) {
                strays += 1;
            }
        }
        // Only Canvas's shape can come about by chance.
        if self == Self::Canvas {
            fitting > strays
        } else {
            fitting > 0
        }
    }
}

/// Gives a reading for each file, or `None` unless they follow one of the platforms.
pub(super) fn read(files: &[File], catalogue: &Catalogue) -> Option<(Arrangement, Vec<Reading>)> {
    for platform in Platform::ALL {
        let shape = Regex::new(platform.shape()).ok()?;
        let mut readings = Vec::new();
        for file in files {
            readings.push(claim(&shape, &file.parts, catalogue).into());
        }
        if !platform.is_origin_of(files, &readings) {
            continue;
        }
        match platform {
            Platform::Moodle => join_assignments(&mut readings, catalogue),
            Platform::Blackboard => drop_receipts(&mut readings),
            Platform::Brightspace | Platform::Canvas => {}
        }
        return Some((Arrangement::Platform(platform.name()), readings));
    }
    None
}

/// A receipt that is all a student has stays theirs: it holds what they typed in the text box.
fn drop_receipts(readings: &mut [Reading]) {
    let mut uploaders = HashSet::new();
    for reading in readings.iter() {
        if let Reading::Claimed(claim) = reading
            && claim.own != [RECEIPT]
        {
            uploaders.insert(claim.name.clone());
        }
    }
    for reading in readings {
        if let Reading::Claimed(claim) = reading
            && claim.own == [RECEIPT]
            && uploaders.contains(&claim.name)
        {
            *reading = Reading::Harmless(Reason::Receipt);
        }
    }
}

fn claim(shape: &Regex, parts: &[String], catalogue: &Catalogue) -> Option<Claim> {
    let (index, fields) = first_fit(shape, parts)?;
    let above = &parts[..index];
    // `ada/knight_1_2_final.py` is a student's own name for a file, and does not come from Canvas.
    let is_named_for_exercise =
        fields.upload.is_some() && !above.is_empty() && catalogue.is_exercise(&fields.name);
    if is_named_for_exercise || fields.are_a_date() {
        return None;
    }
    let mut own = Vec::from_iter(fields.file);
    own.extend_from_slice(&parts[index + 1..]);
    if own.is_empty() {
        // Such as Canvas's `text.html`.
        own.extend(parts[index].rsplit('_').next().map(str::to_owned));
    }
    let mut around = above.to_vec();
    around.extend(fields.task);

    let mut attempt = fields.when.as_deref().map(moment).unwrap_or_default();
    let is_filed_as_late = lies_in_late_folder(above);
    attempt.push(u64::from(is_filed_as_late));
    let upload = fields.upload.and_then(|digits| digits.parse().ok());
    let sent = match upload {
        Some(number) => Some(Sent::counted("canvas-upload", number)),
        None => fields.when.as_deref().and_then(Sent::dated),
    };

    // Blackboard's user name is its id.
    let id = fields.id.unwrap_or(fields.name.clone());
    let is_nameless = fields.name.trim().is_empty();
    Some(Claim {
        name: if is_nameless { id.clone() } else { fields.name },
        id: Some(id),
        around,
        own,
        attempt,
        upload,
        is_late: fields.is_late || is_filed_as_late,
        sent,
        class: class_among(above),
        ..Claim::default()
    })
}

/// The index of the first part that has the shape, and what it says.
fn first_fit(shape: &Regex, parts: &[String]) -> Option<(usize, Fields)> {
    for (index, part) in parts.iter().enumerate() {
        // Every shape has a digit, which is much quicker to look for.
        if part.contains(|c: char| c.is_ascii_digit())
            && let Some(found) = shape.captures(&part.replace(NO_BREAK_SPACES, " "))
        {
            return Some((index, Fields::of(&found)));
        }
    }
    None
}

/// What a platform wrote into a name.
struct Fields {
    /// The student's.
    name: String,
    id: Option<String>,
    /// The title of the assignment.
    task: Option<String>,
    /// The time of handing in.
    when: Option<String>,
    /// The name that the student gave the file.
    file: Option<String>,
    /// Canvas's number for the file.
    upload: Option<String>,
    is_late: bool,
}

impl Fields {
    fn of(found: &Captures) -> Self {
        let is_receipt = found.name("receipt").is_some();
        Self {
            name: group(found, "name").unwrap_or_default(),
            id: group(found, "id"),
            task: group(found, "task"),
            when: group(found, "when"),
            file: if is_receipt {
                Some(RECEIPT.to_owned())
            } else {
                group(found, "file")
            },
            upload: group(found, "upload"),
            is_late: found.name("late").is_some(),
        }
    }

    /// `ada_2025_10_31.py` has a date, not Canvas's numbers.
    fn are_a_date(&self) -> bool {
        let (Some(year), Some(month), Some(rest)) = (&self.id, &self.upload, &self.file) else {
            return false;
        };
        let digits_of_day = rest.bytes().take_while(u8::is_ascii_digit).count();
        year.len() == 4 && year.starts_with("20") && month.len() == 2 && digits_of_day == 2
    }
}

fn group(found: &Captures, name: &str) -> Option<String> {
    match found.name(name)?.as_str() {
        "" => None,
        text => Some(text.to_owned()),
    }
}
