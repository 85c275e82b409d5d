//! Tells the judge the hash of its own source code, and tells Cargo when to build again.

// The pure core may not read files, but what builds it may.
#[allow(clippy::disallowed_methods)]
#[path = "src/judging/source_hash.rs"]
mod source_hash;

use std::{io, path::Path};

/// These are embedded in the binary, so a new case must trigger a rebuild.
const BUILT_IN_COURSE: [&str; 2] = ["cases", "solutions"];

fn main() -> io::Result<()> {
    for path in BUILT_IN_COURSE.into_iter().chain(source_hash::PARTS) {
        println!("cargo::rerun-if-changed={path}");
    }
    let hash = source_hash::of_package(Path::new("."))?;
    println!("cargo::rustc-env=JUDGE_SOURCE_HASH={hash}");
    Ok(())
}
