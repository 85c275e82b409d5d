//! Walks through a folder or a zip, and the zips in it, and puts each file on a pile.
//!
//! A file that cannot be used goes on the pile too, with the reason. An error from these functions
//! means that the whole pile must be given up.

use std::{
    fs,
    io::{Cursor, Read, Seek},
    path::{MAIN_SEPARATOR, Path},
};

use walkdir::{DirEntry, WalkDir};
use zip::{
    ZipReadOptions,
    read::Config,
    result::{ZipError, ZipResult},
    unstable::read::ZipIterable,
};

use super::{
    entry_name::{EntryName, PATH_BYTES, lies_in_clutter},
    file::File,
    pile::{INNER_ZIP, Pile},
};
use crate::{
    class::intake::wording::Reason,
    language::{extension, stem},
    text::decode,
};

const MOST_NESTED_ZIPS: usize = 3;

/// A zip whose entries are being read. The default is the download itself.
#[derive(Default)]
pub(super) struct Container {
    /// What goes before an entry's name to make `File::path`.
    prefix: String,
    /// What goes before its steps to make `File::parts`.
    folders: Vec<String>,
    /// How many zips deep its entries lie. The download itself does not count.
    depth: usize,
}

impl Container {
    /// The container for the entries of a zip that lies in this one.
    fn enter(&self, path: &str, parts: &[String]) -> Self {
        let mut folders = parts.to_vec();
        if let Some(name) = folders.last_mut() {
            *name = stem(name).to_owned();
        }
        Self {
            prefix: format!("{path}/"),
            folders,
            depth: self.depth + 1,
        }
    }
}

pub(super) fn add_folder(pile: &mut Pile, root: &Path, skipped: &[&Path]) -> Result<(), Reason> {
    let skipped: Vec<_> = skipped.iter().flat_map(dunce::canonicalize).collect();
    let is_skipped = |entry: &DirEntry| skipped.iter().any(|path| path == entry.path());
    let walk = WalkDir::new(root).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_clutter(entry, root) && !is_skipped(entry)) {
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(root),
        };
        let reader = match &entry {
            Ok(entry) if entry.file_type().is_dir() => {
                // The folder that holds the results or the class list is no student's.
                if !skipped.iter().any(|skipped| skipped.starts_with(path)) {
                    let name = EntryName::new(&format!("{}/", name_below(root, path)));
                    pile.note_folder(name.folder_below(&[]));
                }
                continue;
            }
            Ok(entry) if entry.file_type().is_file() => fs::File::open(path).map_err(unreadable),
            Ok(_) => Err(Reason::Link),
            Err(error) if path == root => return Err(unreadable(error)),
            Err(error) => Err(unreadable(error)),
        };
        add_entry(pile, &Container::default(), &name_below(root, path), reader)?;
    }
    Ok(())
}

fn is_clutter(entry: &DirEntry, root: &Path) -> bool {
    let below = entry.path().strip_prefix(root).unwrap_or(entry.path());
    let below = below.to_string_lossy();
    let mut steps: Vec<_> = below.split(MAIN_SEPARATOR).collect();
    // A folder is entered if a program in it would count.
    if entry.file_type().is_dir() {
        steps.push("program.py");
    }
    lies_in_clutter(&steps)
}

/// With `/`. Each step is decoded by itself, since they need not share an encoding.
fn name_below(root: &Path, path: &Path) -> String {
    let mut steps = Vec::new();
    for step in path.strip_prefix(root).unwrap_or(path) {
        steps.push(decode(step.as_encoded_bytes()).unwrap_or_default());
    }
    steps.join("/")
}

fn unreadable(error: impl ToString) -> Reason {
    Reason::Unreadable {
        error: error.to_string(),
    }
}

/// A `ZipArchive` would keep only one of two entries with the same name.
pub(super) fn open_zip<R: Read + Seek>(reader: R) -> ZipResult<ZipIterable<R>> {
    ZipIterable::try_new(reader, Config::default())
}

pub(super) fn add_zip(
    pile: &mut Pile,
    mut zip: ZipIterable<impl Read + Seek>,
    container: &Container,
) -> Result<(), Reason> {
    let entries = zip.files().or(Err(Reason::DamagedZip))?;
    while let Some(entry) = entries.next() {
        let entry = entry.or(Err(Reason::DamagedZip))?;
        // Many tools write UTF-8 without setting its flag.
        let name = if let Ok(name) = str::from_utf8(entry.name_raw()) {
            name.to_owned()
        } else if let Ok(name) = entry.name() {
            name.into_owned()
        } else {
            String::from_utf8_lossy(entry.name_raw()).into_owned()
        };
        if name.ends_with(['/', '\\']) {
            note_folder(pile, container, &EntryName::new(&name));
            continue;
        }
        let reader = if entry.is_symlink() {
            Err(Reason::Link)
        } else if entry.encrypted() {
            Err(Reason::Locked)
        } else {
            entry
                .with_reader(entries.reader_mut(), ZipReadOptions::new())
                .map_err(zip_fault)
        };
        add_entry(pile, container, &name, reader)?;
    }
    Ok(())
}

fn note_folder(pile: &mut Pile, container: &Container, name: &EntryName) {
    if !name.leads_outside() {
        pile.note_folder(name.folder_below(&container.folders));
    }
}

fn zip_fault(error: ZipError) -> Reason {
    match error {
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            Reason::OddCompression
        }
        _ => Reason::DamagedZip,
    }
}

pub(super) fn add_entry(
    pile: &mut Pile,
    container: &Container,
    written_name: &str,
    reader: Result<impl Read, Reason>,
) -> Result<(), Reason> {
    let name = EntryName::new(written_name);
    if name.is_ignored() {
        note_folder(pile, container, &name);
        return Ok(());
    }
    let path = format!("{}{}", container.prefix, name.as_str());
    let parts = name.parts_below(&container.folders);
    let content = if name.leads_outside() {
        Err(Reason::LeadsOutside)
    } else if written_name.len() > PATH_BYTES {
        Err(Reason::PathTooLong { most: PATH_BYTES })
    } else {
        reader.and_then(|reader| pile.read(reader, name.as_str()))
    };
    let content = match content {
        Ok(bytes) if extension(name.as_str()) == "zip" && !bytes.is_empty() => {
            match add_inner_zip(pile, bytes, &container.enter(&path, &parts))? {
                InnerZip::Added => return Ok(()),
                InnerZip::Empty => Ok(Vec::new()),
                InnerZip::Refused(reason) => Err(reason),
            }
        }
        other => other,
    };
    pile.keep(File {
        path,
        parts,
        content,
    });
    pile.check_caps()
}

/// What became of a zip within the download.
enum InnerZip {
    Added,
    Empty,
    Refused(Reason),
}

fn add_inner_zip(
    pile: &mut Pile,
    bytes: Vec<u8>,
    container: &Container,
) -> Result<InnerZip, Reason> {
    if container.depth > MOST_NESTED_ZIPS {
        let most = MOST_NESTED_ZIPS;
        return Ok(InnerZip::Refused(Reason::NestedTooDeep { most }));
    }
    let Ok(zip) = open_zip(Cursor::new(bytes)) else {
        return Ok(InnerZip::Refused(Reason::DamagedZip));
    };
    let count_before = pile.file_count();
    if container.depth == 1 {
        // A student's zip has its own pile and caps, so that it is added whole or not at all.
        let mut own_pile = Pile::new(INNER_ZIP);
        if let Err(reason) = add_zip(&mut own_pile, zip, container) {
            return Ok(InnerZip::Refused(reason));
        }
        pile.add(own_pile);
    } else {
        add_zip(pile, zip, container)?;
    }
    pile.check_caps()?;
    if pile.file_count() == count_before {
        Ok(InnerZip::Empty)
    } else {
        Ok(InnerZip::Added)
    }
}
