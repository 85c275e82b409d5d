//! Hashes the judge's own source code. Only build.rs runs this, and the judge holds the outcome.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

use walkdir::WalkDir;

/// All that the judge's behaviour is compiled from.
pub const PARTS: [&str; 3] = ["src", "Cargo.toml", "Cargo.lock"];

pub fn of_package(root: &Path) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    for part in PARTS.map(|part| root.join(part)) {
        // A copy of the package may come without its lock file.
        if !part.exists() {
            continue;
        }
        for entry in WalkDir::new(part).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                path.strip_prefix(root).ok().hash(&mut hasher);
                fs::read(&path)?.hash(&mut hasher);
            }
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Course, Judge, process::Scratch};

    fn hash_of(files: &[(&str, &str)]) -> String {
        let root = Scratch::new().unwrap();
        for (name, text) in files {
            root.write(name, text.as_bytes()).unwrap();
        }
        of_package(root.path()).unwrap()
    }

    #[test]
    fn the_hash_follows_the_code_and_nothing_else() {
        let code = ("src/a/b.rs", "one");
        let hash = hash_of(&[code]);
        assert_eq!(hash_of(&[code, ("README.md", "")]), hash);
        assert_ne!(hash_of(&[("src/a/b.rs", "two")]), hash);
        assert_ne!(hash_of(&[("src/a/c.rs", "one")]), hash);
        assert_ne!(hash_of(&[code, ("Cargo.lock", "")]), hash);
    }

    #[test]
    fn the_conditions_of_a_result_hold_the_hash_of_this_code() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let judge = Judge::new(&Course::load(root).unwrap()).unwrap();
        assert!(judge.conditions().contains(&of_package(root).unwrap()));
    }
}
