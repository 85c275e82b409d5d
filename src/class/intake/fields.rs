//! What a platform wrote into the name of one file or folder.

use regex_lite::{Captures, Regex};

use super::{
    claim::Claim,
    moment::{Sent, moment},
    names::{class_among, lies_in_late_folder},
};

/// Times are written with these.
const NO_BREAK_SPACES: [char; 2] = ['\u{202f}', '\u{a0}'];

/// Regular expressions for the names that one platform makes. `Fields::of` reads their groups.
pub(super) struct Shapes(Vec<Regex>);

impl Shapes {
    pub(super) fn new(expressions: &[&str]) -> Self {
        Self(
            expressions
                .iter()
                .flat_map(|text| Regex::new(text))
                .collect(),
        )
    }

    /// The outermost part of a path that has one of the shapes.
    pub(super) fn first_fit<'a>(&self, parts: &'a [String]) -> Option<Fit<'a>> {
        for (index, part) in parts.iter().enumerate() {
            // These are much quicker to look for than a shape.
            if !part.contains(|c: char| c.is_ascii_digit()) && !part.ends_with(".html") {
                continue;
            }
            let text = part.replace(NO_BREAK_SPACES, " ");
            if let Some(found) = self.0.iter().find_map(|shape| shape.captures(&text)) {
                return Some(Fit {
                    above: &parts[..index],
                    part,
                    below: &parts[index + 1..],
                    fields: Fields::of(&found),
                });
            }
        }
        None
    }
}

/// A path, split at the part that a platform named.
pub(super) struct Fit<'a> {
    pub(super) above: &'a [String],
    part: &'a str,
    below: &'a [String],
    pub(super) fields: Fields,
}

impl Fit<'_> {
    pub(super) fn into_claim(self) -> Claim {
        let fields = self.fields;
        let mut own = Vec::from_iter(fields.file);
        own.extend_from_slice(self.below);
        if own.is_empty() {
            // Such as Canvas's `text.html`.
            own.extend(self.part.rsplit('_').next().map(str::to_owned));
        }
        let mut around = self.above.to_vec();
        around.extend(fields.task);

        let mut attempt = fields.when.as_deref().map(moment).unwrap_or_default();
        let is_filed_as_late = lies_in_late_folder(self.above);
        attempt.push(u64::from(is_filed_as_late));
        let sent = match fields.upload {
            Some(number) => Some(Sent::counted("canvas-upload", number)),
            None => fields.when.as_deref().and_then(Sent::dated),
        };

        // Blackboard's user name is its id.
        let id = fields.id.unwrap_or(fields.name.clone());
        let is_nameless = fields.name.trim().is_empty();
        Claim {
            name: if is_nameless { id.clone() } else { fields.name },
            id: Some(id),
            full_name: fields.full_name,
            around,
            own,
            attempt,
            upload: fields.upload,
            is_late: fields.is_late || is_filed_as_late,
            sent,
            class: class_among(self.above),
            ..Claim::default()
        }
    }
}

pub(super) struct Fields {
    /// The student's. Empty if the platform hides it.
    pub(super) name: String,
    pub(super) id: Option<String>,
    /// If `name` is a user name.
    pub(super) full_name: Option<String>,
    /// The title of the assignment.
    pub(super) task: Option<String>,
    /// The time of handing in.
    when: Option<String>,
    /// The name that the student gave the file.
    pub(super) file: Option<String>,
    /// Canvas's number for the file.
    pub(super) upload: Option<u64>,
    pub(super) is_late: bool,
    pub(super) is_anonymous: bool,
    /// The text file that Blackboard adds to each attempt.
    pub(super) is_receipt: bool,
}

impl Fields {
    fn of(found: &Captures) -> Self {
        let name = group(found, "name").unwrap_or_default();
        // Brightspace may keep nothing of a file's name but the extension.
        let renamed = group(found, "extension").map(|extension| format!("{name}{extension}"));
        Self {
            name,
            // The school's id is the one in class lists and grade sheets.
            id: group(found, "school_id").or(group(found, "id")),
            full_name: None,
            task: None,
            when: group(found, "when"),
            file: group(found, "file").or(renamed),
            upload: group(found, "upload").and_then(|digits| digits.parse().ok()),
            is_late: found.name("late").is_some(),
            is_anonymous: found.name("anonymous").is_some(),
            is_receipt: found.name("receipt").is_some(),
        }
    }
}

fn group(found: &Captures, name: &str) -> Option<String> {
    match found.name(name)?.as_str() {
        "" => None,
        text => Some(text.to_owned()),
    }
}
