//! The platforms that write the student into the name of one file or folder.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use super::{
    Claim, Layout, Reading, Reason,
    download::File,
    moodle::join_assignments,
    names::{Catalogue, is_for_late_work},
};

const RECEIPT: &str = "Blackboard receipt.txt";

/// Each names a student, and perhaps an `id`, the `task`, the time as `when`, and the student's own `file`.
const PLATFORMS: [(&str, &str); 4] = [
    (
        "Moodle",
        r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext|[a-z]+)(?:_(?<file>.*))?$",
    ),
    (
        "Blackboard",
        r"^(?<task>.+)_(?<name>[^_]+)_(?:attempt|poging)_(?<when>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|(?<receipt>\.txt))$",
    ),
    (
        "Brightspace",
        r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<when>[^/]*?\d{4},? [\d:_.]+(?:\s?[AaPp]\.?[Mm]\.?)?)(?: ?- (?<file>.+))?$",
    ),
    (
        "Canvas",
        r"^(?<name>[^_ ]+)(?:_LATE|_late)?_(?<id>\d+)_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    ),
];

/// `None` unless the files follow one of the platforms.
pub(super) fn read(files: &[File], catalogue: &Catalogue) -> Option<(Layout, Vec<Reading>)> {
    PLATFORMS.into_iter().find_map(|(platform, shape)| {
        let shape = Regex::new(shape).ok()?;
        let mut readings: Vec<_> = files
            .iter()
            .map(|file| reading(&shape, &file.parts, catalogue))
            .collect();
        let strays = files
            .iter()
            .zip(&readings)
            .filter(|(_, reading)| matches!(reading, Reading::Ownerless));
        let (paperwork, strays): (Vec<_>, Vec<_>) =
            strays.partition(|(file, _)| super::is_paperwork(file.name()));
        let fitting = files.len() - paperwork.len() - strays.len();
        // Only Canvas's shape can come about by chance.
        let fits = fitting
            > if platform == "Canvas" {
                strays.len()
            } else {
                0
            };
        match platform {
            "Moodle" => join_assignments(&mut readings, catalogue),
            "Blackboard" => drop_receipts(&mut readings),
            _ => {}
        }
        fits.then_some((Layout::Platform(platform), readings))
    })
}

/// A receipt that is all a student has stays theirs, since it holds what they typed in the text box.
fn drop_receipts(readings: &mut [Reading]) {
    let uploader = |reading: &Reading| match reading {
        Reading::Claimed(claim) if claim.own != [RECEIPT] => Some(claim.name.clone()),
        _ => None,
    };
    let uploaders: HashSet<_> = readings.iter().filter_map(uploader).collect();
    for reading in readings {
        if matches!(reading, Reading::Claimed(claim) if claim.own == [RECEIPT] && uploaders.contains(&claim.name))
        {
            *reading = Reading::Harmless(Reason::Receipt);
        }
    }
}

fn reading(shape: &Regex, parts: &[String], catalogue: &Catalogue) -> Reading {
    let marked = parts
        .iter()
        .enumerate()
        .filter(|(_, part)| part.contains(|c: char| c.is_ascii_digit()));
    let found = marked
        .filter_map(|(at, part)| {
            Some((
                at,
                shape
                    .captures(&part.replace(['\u{202f}', '\u{a0}'], " "))
                    .map(fields)?,
            ))
        })
        .next();
    let Some((at, [name, id, task, when, file, upload, receipt])) = found else {
        return Reading::Ownerless;
    };
    let file = file.or(receipt.map(|_| RECEIPT.to_owned()));
    if upload.is_some()
        && name
            .as_ref()
            .is_some_and(|name| catalogue.is_exercise(name))
        && at > 0
    {
        return Reading::Ownerless;
    }
    // `ada_2025_10_31.py` has a date, not Canvas's numbers.
    if id
        .as_ref()
        .is_some_and(|id| id.len() == 4 && id.starts_with("20"))
        && upload.as_ref().is_some_and(|n| n.len() == 2)
        && file
            .as_ref()
            .is_some_and(|file| file.bytes().take_while(u8::is_ascii_digit).count() == 2)
    {
        return Reading::Ownerless;
    }
    let mut own: Vec<_> = file
        .into_iter()
        .chain(parts[at + 1..].iter().cloned())
        .collect();
    if own.is_empty() {
        own.push(parts[at].rsplit('_').next().unwrap_or_default().to_owned());
    }
    let mut name = name.unwrap_or_default();
    let mut around = parts[..at].to_vec();
    // Blackboard's user name is its id.
    let id = id.or_else(|| Some(name.clone()));
    around.extend(task);
    if name.trim().is_empty() {
        name = id.clone().unwrap_or_default();
    }
    let (mut attempt, upload) = (
        when.as_deref().map(moment).unwrap_or_default(),
        upload.and_then(|n| n.parse().ok()),
    );
    attempt.push(
        parts[..at]
            .iter()
            .any(|folder| is_for_late_work(folder))
            .into(),
    );
    Reading::Claimed(Claim {
        name,
        id,
        around,
        own,
        attempt,
        upload,
        ..Claim::default()
    })
}

fn fields(found: Captures) -> [Option<String>; 7] {
    ["name", "id", "task", "when", "file", "upload", "receipt"].map(|field| {
        found
            .name(field)
            .map(|text| text.as_str().to_owned())
            .filter(|text| !text.is_empty())
    })
}

/// Numbers that order `Oct 10, 2025 1022 AM`, `10 okt. 2025 14:22`, `2025-10-10-14-22-00` or `3` in time.
pub(super) fn moment(text: &str) -> Vec<u64> {
    const MONTHS: [&str; 12] = [
        "jan",
        "feb",
        "mar maa mrt",
        "apr",
        "may mei",
        "jun",
        "jul",
        "aug",
        "sep",
        "oct okt",
        "nov",
        "dec",
    ];
    let text = text.to_lowercase().replace('.', "");
    let numbers: Vec<u64> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let month = (1..)
        .zip(MONTHS)
        .find(|(_, names)| names.split(' ').any(|name| text.contains(name)));
    let (Some((month, _)), [day, year, clock @ ..]) = (month, &numbers[..]) else {
        return numbers;
    };
    let (hour, minute) = match *clock {
        [] => (0, 0),
        [joined] => (joined / 100, joined % 100),
        [hour, minute, ..] => (hour, minute),
    };
    let hour = match text.trim_end() {
        text if text.ends_with("am") => hour % 12,
        text if text.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    vec![*year, month, *day, hour, minute]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moments_are_ordered_in_time() {
        let times = [
            "Dec 31, 2024 1159 PM",
            "Feb 2, 2025 1205 AM",
            "Feb 2, 2025 905 AM",
            "Feb 2, 2025 1201 PM",
        ];
        let later = [
            "Feb 2, 2025 101 PM",
            "2 februari 2025 14:00",
            "1 mrt. 2025 0900",
            "Apr 1, 2025 800 AM",
        ];
        assert!(
            times
                .into_iter()
                .chain(later)
                .map(moment)
                .is_sorted_by(|a, b| a < b)
        );
    }
}
