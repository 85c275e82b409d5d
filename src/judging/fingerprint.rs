//! Names a build, a result or a file by its content.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use sha2::{Digest, Sha256};

use crate::language::{ProgramFiles, Toolchain};

/// How much of the hash is kept.
const BYTES_KEPT: usize = 16;
const BYTES_READ_AT_ONCE: usize = 64 * 1024;

/// A hash of several parts, in which the borders between the parts count.
#[derive(Clone, Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    /// As `add` with the file's bytes, without holding them all.
    pub(crate) fn add_contents_of(&mut self, path: &Path) -> io::Result<&mut Self> {
        let file = File::open(path)?;
        self.0.update(file.metadata()?.len().to_le_bytes());
        let mut reader = BufReader::with_capacity(BYTES_READ_AT_ONCE, file);
        while !reader.fill_buf()?.is_empty() {
            self.0.update(reader.buffer());
            reader.consume(reader.buffer().len());
        }
        Ok(self)
    }

    pub(crate) fn add_files(&mut self, files: &[(String, Vec<u8>)]) -> &mut Self {
        for (name, bytes) in files {
            self.add(name).add(bytes);
        }
        self
    }

    pub(crate) fn hex(&self) -> String {
        let hash = self.0.clone().finalize();
        let kept = hash[..BYTES_KEPT].iter();
        kept.map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Changes whenever the program, its recipe or its toolchain does.
pub(super) fn of_program(program: &ProgramFiles, toolchain: &Toolchain) -> String {
    let recipe = serde_json::to_vec(&program.recipe).unwrap_or_default();
    Fingerprint::default()
        .add(recipe)
        .add(toolchain.identity())
        .add(&program.main)
        .add(&program.main_class)
        .add_files(&program.files)
        .hex()
}
