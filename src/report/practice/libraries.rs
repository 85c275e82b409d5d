//! Other people's files that the page needs: Python and the editor. Each is pinned by its hash.

use std::{fs, path::Path, sync::LazyLock};

use anyhow::{Result, anyhow, bail};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha384};

use crate::text::last_part;

const CDN: &str = "https://cdn.jsdelivr.net/npm";
const FOLDER: &str = "runtime";
const PYODIDE_NOTICE: &str = "Pyodide is under the Mozilla Public License 2.0, and holds CPython, \
    which is under the\nPython Software Foundation License.\n\
    Source: https://github.com/pyodide/pyodide";

/// tests/practice/pin.mjs writes this list.
static PINNED: LazyLock<Vec<Pinned>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("pinned.json")).expect("the list of pinned files is valid")
});

/// Where the page gets Python and the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Libraries {
    Cdn,
    /// From the files that [`runtime`] gives.
    BesideThePage,
}

/// One file of an npm package.
#[derive(Deserialize)]
struct Pinned {
    package: String,
    version: String,
    file: String,
    integrity: String,
}

/// How the page gets a pinned file.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Download {
    package: &'static str,
    file: &'static str,
    integrity: &'static str,
    address: String,
    /// It is a script that holds the file, since a page on a disk may load nothing but scripts.
    is_packed: bool,
}

/// A file of the copy that needs no network.
pub(crate) struct RuntimeFile {
    /// From the folder of the page, with `/`.
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
}

impl Pinned {
    fn release(&self) -> String {
        format!("{}@{}", self.package, self.version)
    }

    fn cdn_address(&self) -> String {
        format!("{CDN}/{}/{}", self.release(), self.file)
    }

    /// With the version in it, a browser never takes an older file from its cache.
    fn packed_path(&self) -> String {
        let package = self.package.trim_start_matches('@').replace('/', "-");
        let name = last_part(&self.file).replace('.', "-");
        format!("{FOLDER}/{package}-{}-{name}.js", self.version)
    }

    fn read_from(&self, packages: &Path) -> Result<Vec<u8>> {
        let path = packages.join(&self.package).join(&self.file);
        if !path.exists() {
            bail!(
                "{} lacks the package {}",
                packages.display(),
                self.release()
            );
        }
        let bytes =
            fs::read(&path).map_err(|cause| anyhow!("cannot read {}: {cause}", path.display()))?;
        if format!("sha384-{}", STANDARD.encode(Sha384::digest(&bytes))) != self.integrity {
            bail!("{} is not the file of {}", path.display(), self.release());
        }
        Ok(bytes)
    }
}

impl Libraries {
    pub(super) fn downloads(self) -> Vec<Download> {
        let mut downloads = Vec::new();
        for pinned in PINNED.iter() {
            downloads.push(Download {
                package: &pinned.package,
                file: &pinned.file,
                integrity: &pinned.integrity,
                address: match self {
                    Self::Cdn => pinned.cdn_address(),
                    Self::BesideThePage => pinned.packed_path(),
                },
                is_packed: self == Self::BesideThePage,
            });
        }
        downloads
    }

    /// For the page's policy. A library runs as a blob, once its hash has been checked.
    pub(super) fn script_sources(self) -> &'static str {
        match self {
            Self::Cdn => "blob:",
            Self::BesideThePage => "blob: 'self' file:",
        }
    }

    /// For the page's policy.
    pub(super) fn fetch_sources(self) -> String {
        let mut sources = vec!["data:".to_owned(), "blob:".to_owned()];
        if self == Self::Cdn {
            sources.extend(PINNED.iter().map(Pinned::cdn_address));
        }
        sources.join(" ")
    }
}

/// The files that go beside a page with [`Libraries::BesideThePage`].
/// `folder` is a `node_modules` with the pinned packages, or the folder that holds it.
pub(crate) fn runtime(folder: &Path) -> Result<Vec<RuntimeFile>> {
    let project = match folder.parent() {
        Some(parent) if folder.ends_with("node_modules") => parent,
        _ => folder,
    };
    let packages = project.join("node_modules");
    let mut files = Vec::new();
    for pinned in PINNED.iter() {
        let bytes = pinned.read_from(&packages).map_err(|fault| {
            let command = install_command(project);
            anyhow!("{fault}\nThis command gives the right packages:\n  {command}")
        })?;
        let base64 = STANDARD.encode(bytes);
        files.push(RuntimeFile {
            path: pinned.packed_path(),
            bytes: format!("document.currentScript.packed = \"{base64}\";\n").into_bytes(),
        });
    }
    files.push(RuntimeFile {
        path: format!("{FOLDER}/LICENSES.txt"),
        bytes: licences(&packages).into_bytes(),
    });
    Ok(files)
}

/// One pinned file of each package.
fn packages() -> Vec<&'static Pinned> {
    let mut packages: Vec<_> = PINNED.iter().collect();
    packages.dedup_by_key(|pinned| &pinned.package);
    packages
}

fn install_command(project: &Path) -> String {
    let releases: Vec<_> = packages().into_iter().map(Pinned::release).collect();
    let is_here = project.as_os_str().is_empty();
    let prefix = if is_here { Path::new(".") } else { project };
    format!(
        "npm install --prefix \"{}\" {}",
        prefix.display(),
        releases.join(" ")
    )
}

/// Whoever hands out the copy hands out these packages, whose licences must go with them.
fn licences(folder: &Path) -> String {
    let mut text = format!("{PYODIDE_NOTICE}\n");
    for pinned in packages() {
        if let Ok(licence) = fs::read_to_string(folder.join(&pinned.package).join("LICENSE")) {
            text += &format!("\n==== {}\n\n{licence}", pinned.release());
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_pinned_versions_are_those_of_the_lock_file() {
        let lock = include_str!("../../../tests/practice/package-lock.json");
        let lock: serde_json::Value = serde_json::from_str(lock).unwrap();
        for pinned in PINNED.iter() {
            let locked = &lock["packages"][format!("node_modules/{}", pinned.package)];
            assert_eq!(locked["version"], pinned.version, "{}", pinned.package);
        }
        let paths: BTreeSet<_> = PINNED.iter().map(Pinned::packed_path).collect();
        assert_eq!(paths.len(), PINNED.len());
    }

    #[test]
    fn a_missing_or_changed_package_is_refused_with_the_command_that_mends_it() {
        let project = tempfile::tempdir().unwrap();
        let packages = project.path().join("node_modules");
        let command = format!("npm install --prefix \"{}\" ", project.path().display());
        let fault = |folder: &Path| runtime(folder).err().unwrap().to_string();
        assert!(fault(project.path()).contains(" lacks the package "));

        let first = packages.join(&PINNED[0].package).join(&PINNED[0].file);
        fs::create_dir_all(first.parent().unwrap()).unwrap();
        fs::write(first, "changed").unwrap();
        for folder in [project.path(), &packages] {
            let fault = fault(folder);
            assert!(fault.contains(" is not the file of "), "{fault}");
            assert!(fault.contains(&command), "{fault}");
            assert_eq!(fault.matches(" pyodide@").count(), 1, "{fault}");
        }
    }
}
