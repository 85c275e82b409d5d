//! One file of a download.

use crate::{class::intake::wording::Reason, text::decode};

/// A file of this size is not searched for anything other than white space.
const NEVER_BLANK_BYTES: usize = 4096;

#[derive(Clone)]
pub(in crate::class::intake) struct File {
    /// Within the download, as the teacher sees it.
    pub(crate) path: String,
    /// The folders and the name. A zip is a folder, without its `.zip`.
    pub(crate) parts: Vec<String>,
    /// Or why it cannot be used.
    pub(crate) content: Result<Vec<u8>, Reason>,
}

impl File {
    /// An empty file in an empty folder, with a name that says nothing.
    pub(super) fn standing_in_for(folder: &[String]) -> Self {
        let mut parts = folder.to_vec();
        parts.push("main".to_owned());
        Self {
            path: format!("{}/", folder.join("/")),
            parts,
            content: Ok(Vec::new()),
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub(crate) fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len().saturating_sub(1)]
    }

    /// It holds white space at most.
    pub(crate) fn is_empty(&self) -> bool {
        let Ok(bytes) = &self.content else {
            return false;
        };
        bytes.len() < NEVER_BLANK_BYTES && decode(bytes).is_ok_and(|text| text.trim().is_empty())
    }
}
