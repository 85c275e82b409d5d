//! Reads the encodings that Notepad and Excel write.

use std::io;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// A file that reads as text with a NUL beside every letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is UTF-16 without a byte order mark; save it as UTF-8")]
pub(crate) struct UnmarkedUtf16;

impl From<UnmarkedUtf16> for io::Error {
    fn from(fault: UnmarkedUtf16) -> Self {
        Self::new(io::ErrorKind::InvalidData, fault)
    }
}

/// A file's text without its byte order mark, and how it was saved.
pub(crate) struct Decoded {
    pub(crate) text: String,
    pub(crate) encoding: &'static Encoding,
}

impl Decoded {
    pub(crate) fn new(bytes: &[u8]) -> Result<Self, UnmarkedUtf16> {
        // Not a statistical detector: chardetng reads "àèìòù" as Hebrew, which is a wrong verdict.
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let unless_marked = if is_utf8 { UTF_8 } else { WINDOWS_1252 };
        let (text, encoding, _) = unless_marked.decode(bytes);
        if is_interleaved_with_nuls(&text) {
            return Err(UnmarkedUtf16);
        }
        Ok(Self {
            text: text.into_owned(),
            encoding,
        })
    }
}

/// A case's input may hold NULs on purpose, so one or two prove nothing.
fn is_interleaved_with_nuls(text: &str) -> bool {
    const LOOKED_AT: usize = 512;
    let start: Vec<char> = text.chars().take(LOOKED_AT).collect();
    let (pairs, odd_one) = start.as_chunks();
    let mut half_nul = 0;
    for &[first, second] in pairs {
        if (first == '\0') != (second == '\0') {
            half_nul += 1;
        }
    }
    let over_three_quarters = half_nul * 4 > pairs.len() * 3;
    odd_one.is_empty() && over_three_quarters
}

/// The text of a file. Line ends stay as they are.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, UnmarkedUtf16> {
    Ok(Decoded::new(bytes)?.text)
}

/// The text of a file, in which every line, the last one too, ends in LF.
pub(crate) fn clean(bytes: &[u8]) -> Result<String, UnmarkedUtf16> {
    decode(bytes).map(with_plain_line_ends)
}

/// Ends every line, the last one too, in LF.
pub(crate) fn with_plain_line_ends(mut text: String) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn short_western_texts_keep_their_letters() {
        for text in [
            "é",
            "ë\n",
            "€",
            "½",
            "20 °C",
            "àèìòù",
            "áéíóú",
            "ÀÉÎÕÜ",
            "°°°",
            "««»»",
        ] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn utf16_without_its_mark_is_named() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            for text in ["Zoë €\n12\n", "1"] {
                assert_eq!(clean(&utf16(text, order)), Err(UnmarkedUtf16));
            }
        }
        assert_eq!(clean(b"ab\0cd\n").unwrap(), "ab\0cd\n");
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let saved = [
            "Zoë €\n12\n".into(),
            "\u{feff}Zoë €\r\n12".into(),
            "Zoë €\r12\r".into(),
            b"Zo\xeb \x80\r\n12\r\n".to_vec(),
            utf16("\u{feff}Zoë €\r\n12\r\n", u16::to_le_bytes),
            utf16("\u{feff}Zoë €\n12", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(clean(&bytes).unwrap(), "Zoë €\n12\n", "{bytes:?}");
        }
    }

    #[test]
    fn an_empty_file_stays_empty() {
        assert_eq!(clean(b"").unwrap(), "");
        assert_eq!(clean(b"\xEF\xBB\xBF").unwrap(), "");
    }
}
