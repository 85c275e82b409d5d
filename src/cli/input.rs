//! Reads the input for a reference, from a file or from standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};

const LARGEST_MIB: u64 = 512;
pub(super) const STANDARD_INPUT: &str = "standard input";

pub(super) fn from_standard_input() -> Result<Vec<u8>> {
    read(io::stdin(), STANDARD_INPUT)
}

pub(super) fn from_file(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    read(file, &name)
}

fn read(source: impl Read, name: &str) -> Result<Vec<u8>> {
    let largest = LARGEST_MIB << 20;
    let mut bytes = Vec::new();
    source
        .take(largest + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= largest,
        "the input is larger than {LARGEST_MIB} MiB; make it smaller"
    );
    Ok(bytes)
}
