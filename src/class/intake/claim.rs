//! What a file's path says about whose it is and which attempt.

use super::{download::File, moment::Sent, wording::Reason};
use crate::{
    class::who::{Id, Issuer, Signature},
    text::{fold_name, inert},
};

/// What a layout makes of a file.
pub(super) enum Reading {
    Claimed(Box<Claim>),
    Harmless(Reason),
    Ownerless,
}

impl From<Option<Claim>> for Reading {
    fn from(claim: Option<Claim>) -> Self {
        claim.map(Box::new).map_or(Self::Ownerless, Self::Claimed)
    }
}

#[derive(Default)]
pub(super) struct Claim {
    pub(super) name: String,
    pub(super) id: Option<String>,
    /// If `name` is a user name.
    pub(super) full_name: Option<String>,
    /// Keeps apart two students without ids whose names differ only in capitals, accents or
    /// punctuation.
    pub(super) spelling: Option<String>,
    /// Names around the student's own path that may tell the exercise, outermost first.
    pub(super) around: Vec<String>,
    /// The path as the student made it.
    pub(super) own: Vec<String>,
    /// Rises with each time that the student handed in.
    pub(super) attempt: Vec<u64>,
    /// Canvas numbers its files as they arrive.
    pub(super) upload: Option<u64>,
    /// Filed under an exercise that the course does not know.
    pub(super) is_foreign: bool,
    /// By the platform's flag, or by a folder such as `late`.
    pub(super) is_late: bool,
    pub(super) sent: Option<Sent>,
    /// The folded name of a folder such as `5A` above the student.
    pub(super) class: Option<String>,
}

impl Claim {
    /// Equal for the files of one name in one download.
    pub(super) fn key(&self) -> String {
        match &self.id {
            Some(id) => format!("{}-{id}", self.name_in_key()),
            None => self.name_in_key(),
        }
    }

    pub(super) fn signature(&self, issuer: &Issuer) -> Signature {
        let key = self.key();
        let id = self.id.as_deref().filter(|id| !id.is_empty());
        Signature {
            name: inert(self.name.trim()),
            id: id.map(|id| Id {
                issuer: issuer.clone(),
                value: inert(id),
            }),
            full_name: self.full_name.as_deref().map(inert),
            class: self.class.clone(),
            keys: Vec::from_iter((key != fold_name(&self.name)).then_some(key)),
            ..Signature::default()
        }
    }

    fn name_in_key(&self) -> String {
        if let Some(spelling) = &self.spelling {
            return spelling.clone();
        }
        let folded = fold_name(&self.name);
        if folded.is_empty() {
            self.name.clone()
        } else {
            folded
        }
    }
}

pub(super) struct ClaimedFile {
    pub(super) claim: Claim,
    pub(super) file: File,
}

/// All that was handed in under one name.
pub(super) struct Work {
    pub(super) signature: Signature,
    /// At least one.
    pub(super) files: Vec<ClaimedFile>,
}
