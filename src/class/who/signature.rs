//! A student as one download, roster or sheet writes them. This is stored data.

use serde::{Deserialize, Serialize};

use super::name::Name;

/// An index into the record's signatures, which are never removed.
pub(crate) type SignatureId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Signature {
    /// Unique within the record, and never changed: the teacher's decisions refer to it.
    pub(crate) label: String,
    pub(crate) name: String,
    /// If `name` is a user name, and the download says whose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) full_name: Option<String>,
    pub(crate) found_in: FoundIn,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
    /// The ids on a roster. A name in a download borrows them from the roster that came with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) roster_ids: Vec<String>,
    /// User names and e-mail addresses. They can link two signatures, but never part them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) other_ids: Vec<String>,
    /// A folder such as `5A` around the student's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) class: Option<String>,
    /// What a results folder of format 1 knows this student by, if that is more than the name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) keys: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FoundIn {
    #[default]
    Download,
    Roster,
    Sheet,
    /// A row in a results folder of format 1.
    FirstFormat,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Id {
    pub(crate) issuer: Issuer,
    pub(crate) value: String,
}

/// Who gave out an id, which says how much it proves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Issuer {
    /// A platform on which a student has one id for good.
    Platform(String),
    /// It numbers the students anew in each assignment.
    Moodle,
    /// Read with `--pattern`. Another class may use the same numbers.
    Pattern,
    Unknown,
}

impl Issuer {
    pub(crate) fn of_platform(name: &str) -> Self {
        match name {
            "Moodle" => Self::Moodle,
            _ => Self::Platform(name.to_owned()),
        }
    }
}

impl Signature {
    /// The platform's id, or else the roster's.
    pub(crate) fn best_id(&self) -> Option<&String> {
        let of_platform = self.id.as_ref().map(|id| &id.value);
        let remembered = self
            .other_ids
            .first()
            .filter(|_| self.found_in == FoundIn::FirstFormat);
        of_platform.or(self.roster_ids.first()).or(remembered)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &String> {
        let of_platform = self.id.iter().map(|id| &id.value);
        of_platform.chain(&self.roster_ids).chain(&self.other_ids)
    }

    /// The name to compare. Somebody with a user name answers to their full name too.
    pub(super) fn compared_name(&self) -> Name {
        let written = Name::new(&self.name);
        match self.full_name.as_deref().map(Name::new) {
            Some(mut full) if !full.words.is_empty() => {
                full.keys.extend(written.keys);
                full
            }
            _ => written,
        }
    }

    pub(crate) fn is_from_moodle(&self) -> bool {
        self.id
            .as_ref()
            .is_some_and(|id| id.issuer == Issuer::Moodle)
    }

    pub(super) fn is_on_a_list(&self) -> bool {
        matches!(self.found_in, FoundIn::Roster | FoundIn::Sheet)
    }
}
