//! Why a file was not graded and how a download is laid out, as values and in the teacher's language.

use serde::{Deserialize, Serialize};

use crate::messages::{Lang, Message, message};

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

    // From a results folder of format 1, which stored sentences.
    Remembered { text: String },
    GradedWithout,
}

impl Reason {
    pub(crate) fn text(&self, lang: Lang) -> String {
        self.message().text(lang)
    }

    /// What is wrong, and the mend.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Document { extension } => message!("file-document", extension),
            Self::Picture { extension } => message!("file-picture", extension),
            Self::OtherArchive { extension } => message!("file-other-archive", extension),
            Self::Link => message!("file-link"),
            Self::LeadsOutside => message!("file-leads-outside"),
            Self::Locked => message!("file-locked"),
            Self::OddCompression => message!("file-odd-compression"),
            Self::Damaged => message!("file-damaged"),
            Self::DamagedZip => message!("file-damaged-zip"),
            Self::Unreadable { error } => {
                message!("file-unreadable", error)
            }
            Self::TooLarge { most } => message!("file-too-large", most),
            Self::ZipTooLarge { most } => {
                message!("file-zip-too-large", most)
            }
            Self::ZipTooFull { files, size } => message!("file-zip-too-full", files, size),
            Self::NestedTooDeep { most } => message!("file-nested-too-deep", most),
            Self::PathTooLong { most } => message!("file-path-too-long", most),
            Self::CrowdedOut { most } => message!("file-crowded-out", most),
            Self::TooManySources { most } => message!("file-too-many-sources", most),
            Self::Ownerless => message!("file-ownerless"),
            Self::NotOnRoster => message!("file-not-on-roster"),
            Self::LooksLike { student } => message!("file-looks-like", student),
            Self::NeedsUnreadable { name } => message!("file-needs-unreadable", name),
            Self::Rivals { exercise, names } => message!("file-rivals", exercise, names),
            Self::SeveralMains { names, extension } => {
                message!("file-several-mains", names, extension)
            }
            Self::Outranked { exercise, graded } => message!("file-outranked", graded, exercise),
            Self::PartOfUngraded { exercise } => message!("file-part-of-ungraded", exercise),
            Self::SavedAsText { name } => message!("file-saved-as-text", name),
            Self::UnknownLanguage => message!("file-unknown-language"),
            Self::FitsNoExercise { examples } => message!("file-fits-no-exercise", examples),
            Self::FitsSeveral { exercises } => message!("file-fits-several", exercises),
            Self::Paperwork => message!("file-paperwork"),
            Self::Receipt => message!("file-receipt"),
            Self::Empty => message!("file-empty"),
            Self::EarlierAttempt => message!("file-earlier-attempt"),
            Self::Copy => message!("file-copy"),
            Self::Unused => message!("file-unused"),
            Self::NotSource => message!("file-not-source"),
            Self::NotBeingGraded { exercises } => message!("file-not-being-graded", exercises),
            Self::Remembered { text } => message!("mark-earlier-reason", reason = text),
            Self::GradedWithout => message!("mark-graded-without"),
            Self::Foreign => message!("file-foreign"),
        }
    }
}
