//! Names a build, a result or a file by its content.

use sha2::{Digest, Sha256};

/// A hash of several parts, in which the borders between the parts count.
#[derive(Clone, Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    pub(crate) fn add_files(&mut self, files: &[(String, Vec<u8>)]) -> &mut Self {
        files
            .iter()
            .fold(self, |print, (name, bytes)| print.add(name).add(bytes))
    }

    pub(crate) fn hex(&self) -> String {
        self.0.clone().finalize()[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
}
