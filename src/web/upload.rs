//! A form with files. Each file goes straight to a private folder, and only up to its cap.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use axum::{
    extract::{Multipart, multipart::Field},
    http::StatusCode,
};
use tempfile::TempDir;

use super::trouble::Trouble;
use crate::{
    messages::message,
    text::{is_unfit_for_names, is_windows_device},
};

const MOST_FIELDS: usize = 64;
const MOST_MIB_OF_TEXT: u64 = 2;
const LONGEST_NAME: usize = 200;

/// A field that takes a file. A route with one needs `DefaultBodyLimit::disable()`.
pub(super) struct FileField {
    pub(super) name: &'static str,
    pub(super) most_mib: u64,
}

/// The files are removed when this is dropped.
pub(super) struct Upload {
    texts: HashMap<String, String>,
    files: HashMap<&'static str, PathBuf>,
    folder: TempDir,
}

impl Upload {
    pub(super) async fn receive(
        mut form: Multipart,
        file_fields: &[FileField],
    ) -> Result<Self, Trouble> {
        let mut upload = Self {
            texts: HashMap::new(),
            files: HashMap::new(),
            folder: private_folder(&std::env::temp_dir())?,
        };
        for _ in 0..MOST_FIELDS {
            let Some(field) = form.next_field().await? else {
                return Ok(upload);
            };
            let name = field.name().unwrap_or_default().to_owned();
            match file_fields.iter().find(|it| it.name == name) {
                Some(wanted) => upload.add_file(field, wanted).await?,
                None => {
                    let mut bytes = Vec::new();
                    copy(field, &mut bytes, MOST_MIB_OF_TEXT).await?;
                    upload.texts.insert(name, String::from_utf8(bytes)?);
                }
            }
        }
        Err(message!("window-bad-request").into())
    }

    /// Empty if the form has no such field.
    pub(super) fn text(&self, name: &str) -> &str {
        self.texts.get(name).map_or("", String::as_str)
    }

    /// It has the name that it had on the teacher's computer, as far as that is safe.
    pub(super) fn file(&self, name: &str) -> Option<&Path> {
        self.files.get(name).map(PathBuf::as_path)
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    async fn add_file(&mut self, field: Field<'_>, wanted: &FileField) -> Result<(), Trouble> {
        // A browser sends a field in which no file was chosen with an empty name.
        let given = field.file_name().unwrap_or_default();
        if given.is_empty() || self.files.contains_key(wanted.name) {
            return Ok(());
        }
        let folder = self.folder().join(wanted.name);
        fs::create_dir(&folder)?;
        let path = folder.join(safe_name(given));
        copy(field, &mut File::create_new(&path)?, wanted.most_mib).await?;
        self.files.insert(wanted.name, path);
        Ok(())
    }
}

/// A temporary folder that other users cannot look into.
pub(super) fn private_folder(within: &Path) -> std::io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("judge-").tempdir_in(within)
}

async fn copy(mut field: Field<'_>, to: &mut impl Write, most_mib: u64) -> Result<(), Trouble> {
    let mut size = 0;
    while let Some(chunk) = field.chunk().await? {
        size += chunk.len() as u64;
        if size > most_mib << 20 {
            let name = field.file_name().or(field.name()).unwrap_or_default();
            let complaint = message!("window-too-large", name, most_mib);
            return Err(Trouble::new(StatusCode::PAYLOAD_TOO_LARGE, complaint));
        }
        to.write_all(&chunk)?;
    }
    Ok(())
}

pub(super) fn safe_name(given: &str) -> String {
    let name = given.rsplit(['/', '\\']).next().unwrap_or_default();
    let name = name.replace(is_unfit_for_names, "_");
    let name = name.trim_matches(['.', ' ']);
    // The end is kept, since it holds the extension.
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
    if name.is_empty() || is_windows_device(name) {
        return format!("_{name}");
    }
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_in_its_folder() {
        assert_eq!(safe_name("../../Klas 5A (é).zip"), "Klas 5A (é).zip");
        assert_eq!(safe_name("C:\\work\\a:b.py"), "a_b.py");
        assert_eq!(safe_name(".."), "_");
        assert_eq!(safe_name("nul.csv"), "_nul.csv");
        assert!(safe_name(&("é".repeat(300) + ".zip")).ends_with("é.zip"));
    }
}
