//! Reads the encodings that Notepad and Excel write.

use std::{fs, io, path::Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8Bom,
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ if is_unmarked_utf16(bytes, 1) => Self::Utf16Le,
            _ if is_unmarked_utf16(bytes, 0) => Self::Utf16Be,
            _ if std::str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Windows1252,
        }
    }
}

/// Latin text in UTF-16 has a zero in most high bytes and in no low byte.
fn is_unmarked_utf16(bytes: &[u8], high: usize) -> bool {
    let units = bytes.chunks_exact(2).take(256);
    let latin = units
        .clone()
        .filter(|unit| unit[high] == 0 && unit[1 - high] != 0);
    bytes.len().is_multiple_of(2) && latin.count() * 4 > units.len() * 3
}

/// The text of a file without its byte order mark. Line ends stay as they are.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let codec = match Encoding::of(bytes) {
        Encoding::Utf8 | Encoding::Utf8Bom => encoding_rs::UTF_8,
        Encoding::Utf16Le => encoding_rs::UTF_16LE,
        Encoding::Utf16Be => encoding_rs::UTF_16BE,
        Encoding::Windows1252 => encoding_rs::WINDOWS_1252,
    };
    codec.decode_with_bom_removal(bytes).0.into_owned()
}

/// Decoded text in which every line, the last one too, ends in LF.
pub(crate) fn clean(bytes: &[u8]) -> String {
    let mut text = decode(bytes);
    if text.contains('\r') {
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

pub(crate) fn read_clean(path: &Path) -> io::Result<String> {
    read_small(path).map(|bytes| clean(&bytes))
}

/// Reads a list or settings. A device could fill the memory, and a pipe could wait for ever.
pub(crate) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    const MOST_MIB: u64 = 16;
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(io::Error::other(
            "it is not an ordinary file; give a saved file",
        ));
    }
    if facts.len() > MOST_MIB << 20 {
        return Err(io::Error::other(format!(
            "it is larger than {MOST_MIB} MiB; check that it is the right file"
        )));
    }
    fs::read(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let saved = [
            "Zoë €\n12\n".into(),
            "\u{feff}Zoë €\r\n12".into(),
            "Zoë €\r12\r".into(),
            b"Zo\xeb \x80\r\n12\r\n".to_vec(),
            utf16("\u{feff}Zoë €\r\n12\r\n", u16::to_le_bytes),
            utf16("\u{feff}Zoë €\n12", u16::to_be_bytes),
            utf16("Zoë €\n12\n", u16::to_le_bytes),
            utf16("Zoë €\n12\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(clean(&bytes), "Zoë €\n12\n", "{bytes:?}");
        }
    }

    #[test]
    fn an_empty_file_stays_empty() {
        assert_eq!(clean(b""), "");
        assert_eq!(clean(b"\xEF\xBB\xBF"), "");
    }
}
