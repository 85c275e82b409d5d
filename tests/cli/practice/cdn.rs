//! Stands in for the CDN, with the packages of tests/practice/package-lock.json.

use std::{fs, path::Path};

const CDN: &str = "https://cdn.jsdelivr.net/npm/";

pub const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/practice/node_modules");
pub const INSTALL: &str = "npm ci --prefix tests/practice";

pub fn is_installed() -> bool {
    Path::new(PACKAGES).join("pyodide").is_dir()
}

/// The file at an address such as `…/npm/@scope/package@1.2.3/dist/index.js`.
pub fn file_at(address: &str) -> Option<Vec<u8>> {
    let (package, rest) = address.strip_prefix(CDN)?.rsplit_once('@')?;
    let (version, file) = rest.split_once('/')?;
    let folder = Path::new(PACKAGES).join(package);
    let manifest = fs::read(folder.join("package.json")).ok()?;
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
    assert_eq!(manifest["version"], version, "{package}: run `{INSTALL}`");
    fs::read(folder.join(file)).ok()
}
