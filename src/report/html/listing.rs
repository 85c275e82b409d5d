//! A program's files, as far as they fit on a page.

use askama::Template;

use crate::{
    language::Source,
    messages::Lang,
    text::{clean, excerpt, inert, inert_lines, shorten},
};

const FILES_SHOWN: usize = 12;
pub(super) const MOST_SOURCE: usize = 64 * 1024;

#[derive(Template)]
#[template(path = "listing.html", config = "src/report/html/askama.toml")]
pub(super) struct Listing {
    lang: Lang,
    files: Vec<File>,
    files_left_out: usize,
}

struct File {
    name: String,
    /// `None` if it is not text.
    text: Option<String>,
    is_cut: bool,
}

impl Listing {
    /// Shows at most `room` bytes of all the files together.
    pub(super) fn new(source: &Source, mut room: usize, lang: Lang) -> Self {
        let mut files = Vec::new();
        for (name, bytes) in source.files.iter().take(FILES_SHOWN) {
            if room == 0 {
                break;
            }
            // Twice the room and a BOM, for UTF-16. Ending on a whole character keeps UTF-8 recognisable.
            let mut start = &bytes[..bytes.len().min(2 * room + 8)];
            if let (true, Err(error)) = (start.len() < bytes.len(), str::from_utf8(start))
                && error.error_len().is_none()
            {
                start = &start[..error.valid_up_to()];
            }
            let text = clean(start).ok().filter(|text| !text.contains('\0'));
            let shown = text.as_deref().map(|text| excerpt(text, room));
            let is_cut = shown.map(str::len) != text.as_deref().map(str::len);
            room = if is_cut {
                0
            } else {
                room - shown.map_or(0, str::len)
            };
            files.push(File {
                name: inert(&shorten(name, 120)),
                text: shown.map(inert_lines),
                is_cut,
            });
        }
        Self {
            lang,
            files_left_out: source.files.len() - files.len(),
            files,
        }
    }
}

impl File {
    fn line_numbers(text: &str) -> String {
        (1..=text.lines().count())
            .map(|number| format!("{number}\n"))
            .collect()
    }
}
