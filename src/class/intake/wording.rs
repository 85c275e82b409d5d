//! Why a file was not graded and how a download is laid out, as values and in the teacher's language.

use serde::{Deserialize, Serialize};

use crate::messages::{Lang, say};

#[derive(Clone, Copy, Default)]
pub(crate) enum Arrangement {
    Platform(&'static str),
    Pattern,
    FilePerStudent,
    #[default]
    FolderPerStudent,
    FolderPerExercise,
}

impl Arrangement {
    pub(crate) fn name(self, lang: Lang) -> String {
        match self {
            Self::Platform(name) => name.to_owned(),
            Self::Pattern => lang.say("layout-pattern"),
            Self::FilePerStudent => lang.say("layout-file-per-student"),
            Self::FolderPerStudent => lang.say("layout-folder-per-student"),
            Self::FolderPerExercise => lang.say("layout-folder-per-exercise"),
        }
    }
}

/// Sizes are in MiB, and a list of names is already joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Reason {
    // The file cannot be read.
    Document { extension: String },
    Picture { extension: String },
    OtherArchive { extension: String },
    Link,
    LeadsOutside,
    Locked,
    OddCompression,
    Damaged,
    DamagedZip,
    Unreadable { error: String },

    // It is over a cap.
    TooLarge { most: u64 },
    ZipTooLarge { most: u64 },
    ZipTooFull { files: usize, size: u64 },
    NestedTooDeep { most: usize },
    PathTooLong { most: usize },
    CrowdedOut { most: u64 },
    TooManySources { most: usize },

    // Its owner is unclear.
    Ownerless,
    NotOnRoster,
    LooksLike { student: String },
    FileMayBeTheirs { path: String },
    WorkMayBeTheirs { student: String },

    // Its program is unclear.
    NeedsUnreadable { name: String },
    Rivals { exercise: String, names: String },
    SeveralMains { names: String, extension: String },
    Outranked { exercise: String, graded: String },
    PartOfUngraded { exercise: String },
    SavedAsText { name: String },
    UnknownLanguage,
    FitsNoExercise { examples: String },
    FitsSeveral { exercises: String },

    // No mark depends on it.
    Paperwork,
    Receipt,
    Empty,
    EarlierAttempt,
    Copy,
    Unused,
    NotSource,
    NotBeingGraded { exercises: String },
    Foreign,

    // Another reason, with the file that it is about.
    About { name: String, reason: Box<Self> },
}

impl Reason {
    /// What is wrong, and the mend.
    pub(crate) fn text(&self, lang: Lang) -> String {
        match self {
            Self::Document { extension } => say!(lang, "file-document", extension),
            Self::Picture { extension } => say!(lang, "file-picture", extension),
            Self::OtherArchive { extension } => say!(lang, "file-other-archive", extension),
            Self::Link => lang.say("file-link"),
            Self::LeadsOutside => lang.say("file-leads-outside"),
            Self::Locked => lang.say("file-locked"),
            Self::OddCompression => lang.say("file-odd-compression"),
            Self::Damaged => lang.say("file-damaged"),
            Self::DamagedZip => lang.say("file-damaged-zip"),
            Self::Unreadable { error } => {
                say!(lang, "file-unreadable", error)
            }
            Self::TooLarge { most } => say!(lang, "file-too-large", most),
            Self::ZipTooLarge { most } => {
                say!(lang, "file-zip-too-large", most)
            }
            Self::ZipTooFull { files, size } => say!(lang, "file-zip-too-full", files, size),
            Self::NestedTooDeep { most } => say!(lang, "file-nested-too-deep", most),
            Self::PathTooLong { most } => say!(lang, "file-path-too-long", most),
            Self::CrowdedOut { most } => say!(lang, "file-crowded-out", most),
            Self::TooManySources { most } => say!(lang, "file-too-many-sources", most),
            Self::Ownerless => lang.say("file-ownerless"),
            Self::NotOnRoster => lang.say("file-not-on-roster"),
            Self::LooksLike { student } => say!(lang, "file-looks-like", student),
            Self::FileMayBeTheirs { path } => {
                say!(lang, "file-file-may-be-theirs", path)
            }
            Self::WorkMayBeTheirs { student } => say!(lang, "file-work-may-be-theirs", student),
            Self::NeedsUnreadable { name } => say!(lang, "file-needs-unreadable", name),
            Self::Rivals { exercise, names } => say!(lang, "file-rivals", exercise, names),
            Self::SeveralMains { names, extension } => {
                say!(lang, "file-several-mains", names, extension)
            }
            Self::Outranked { exercise, graded } => say!(lang, "file-outranked", graded, exercise),
            Self::PartOfUngraded { exercise } => say!(lang, "file-part-of-ungraded", exercise),
            Self::SavedAsText { name } => say!(lang, "file-saved-as-text", name),
            Self::UnknownLanguage => lang.say("file-unknown-language"),
            Self::FitsNoExercise { examples } => say!(lang, "file-fits-no-exercise", examples),
            Self::FitsSeveral { exercises } => say!(lang, "file-fits-several", exercises),
            Self::Paperwork => lang.say("file-paperwork"),
            Self::Receipt => lang.say("file-receipt"),
            Self::Empty => lang.say("file-empty"),
            Self::EarlierAttempt => lang.say("file-earlier-attempt"),
            Self::Copy => lang.say("file-copy"),
            Self::Unused => lang.say("file-unused"),
            Self::NotSource => lang.say("file-not-source"),
            Self::NotBeingGraded { exercises } => say!(lang, "file-not-being-graded", exercises),
            Self::Foreign => lang.say("file-foreign"),
            Self::About { name, reason } => format!("{name}: {}", reason.text(lang)),
        }
    }
}
