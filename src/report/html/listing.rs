//! A program's files, as far as they fit on a page.

use std::str::Utf8Error;

use askama::Template;

use crate::{
    language::ProgramSource,
    messages::Lang,
    text::{clean, excerpt, inert, inert_lines, shorten},
};

const FILES_SHOWN: usize = 12;
const LONGEST_NAME: usize = 120;
/// In bytes, for all the files of one program together.
pub(super) const MOST_SOURCE: usize = 64 * 1024;
/// Bytes to read beyond the room: a byte order mark, and enough to show that the text goes on.
const MARGIN: usize = 8;

#[derive(Template)]
#[template(path = "listing.html", config = "src/report/html/askama.toml")]
pub(super) struct Listing {
    lang: Lang,
    pub(super) files: Vec<File>,
    files_left_out: usize,
}

pub(super) struct File {
    pub(super) name: String,
    /// `None` if it is not text.
    pub(super) text: Option<String>,
    pub(super) is_cut: bool,
}

impl Listing {
    /// Shows at most `room` bytes of all the files together.
    pub(super) fn new(source: &ProgramSource, mut room: usize, lang: Lang) -> Self {
        let mut files = Vec::new();
        for (name, bytes) in source.files.iter().take(FILES_SHOWN) {
            if room == 0 {
                break;
            }
            let mut file = File {
                name: inert(&shorten(name, LONGEST_NAME)),
                text: None,
                is_cut: false,
            };
            if let Some(text) = start_as_text(bytes, room) {
                let shown = excerpt(&text, room);
                file.is_cut = shown.len() < text.len();
                file.text = Some(inert_lines(shown));
                room = if file.is_cut { 0 } else { room - shown.len() };
            }
            files.push(file);
        }
        Self {
            lang,
            files_left_out: source.files.len() - files.len(),
            files,
        }
    }
}

/// Enough of a file's text to fill `room` and to tell if it goes on. `None` if it is not text.
fn start_as_text(bytes: &[u8], room: usize) -> Option<String> {
    let enough_for_utf16 = 2 * room + MARGIN;
    let mut start = &bytes[..bytes.len().min(enough_for_utf16)];
    // Half a character at the end would make UTF-8 look like Windows-1252.
    if start.len() < bytes.len()
        && let Err(error) = str::from_utf8(start)
        && ends_mid_character(error)
    {
        start = &start[..error.valid_up_to()];
    }
    clean(start).ok().filter(|text| !text.contains('\0'))
}

fn ends_mid_character(error: Utf8Error) -> bool {
    error.error_len().is_none()
}
