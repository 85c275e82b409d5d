//! A teacher's CSV file or workbook, however it was saved. Cells can be replaced while every other
//! byte of a CSV file stays.

mod element;
mod excel;
mod ids;
mod labels;
mod original;
mod split;
mod workbook;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub(crate) use self::{
    excel::ungarbled,
    ids::comparable_id,
    labels::{is_label, is_summary, is_team},
    original::Original,
};
use self::{
    split::{
        MOST_CELLS, SEPARATORS, Span, TOO_MANY_CELLS, cells, declared_separator,
        likeliest_separator, line_at, quoted, split, start_of_second_line, written,
    },
    workbook::{Tab, no_workbook},
};
use crate::{
    messages::message,
    text::{Decoded, excerpt},
};

/// How documents start that are text, but no CSV. Some school systems call their HTML `.xls`.
const DOCUMENT_STARTS: [&str; 6] = ["%pdf-", "{\\rtf", "<!doctype", "<html", "<table", "<?xml"];

/// Where a cell lies in a sheet, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

pub(crate) struct Sheet {
    /// Not trimmed. Rows may differ in length, and blank ones are kept.
    pub(crate) rows: Vec<Vec<String>>,
    /// `None` if there is one column.
    pub(crate) separator: Option<char>,
    /// One for each cell of `rows`.
    spans: Vec<Vec<Span>>,
    text: String,
    saving: Saving,
    is_workbook: bool,
    /// The name of a workbook's tab, if its cells are those of `rows`.
    tab: Option<String>,
}

impl Sheet {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        Self::parse_choosing(bytes, |_| true)
    }

    /// Of a workbook with several tabs, it takes the only one that `is_meant`.
    pub(super) fn parse_choosing(bytes: &[u8], is_meant: impl Fn(&Self) -> bool) -> Result<Self> {
        let tab_is_meant = |tab: &Tab| Self::of_tab(tab).is_ok_and(|sheet| is_meant(&sheet));
        if let Some(tab) = Tab::of(bytes, tab_is_meant)? {
            return Self::of_tab(&tab);
        }
        let Decoded { text, encoding } = Decoded::new(bytes)?;
        ensure!(
            !text.contains('\0') && !is_document(&text),
            message!("list-not-text")
        );
        let saving = Saving {
            encoding,
            has_bom: Encoding::for_bom(bytes).is_some(),
        };
        ensure!(
            saving.encoded(&text) == bytes,
            message!("list-damaged-text")
        );
        Self::of_text(text, saving)
    }

    fn of_tab(tab: &Tab) -> Result<Self> {
        // Without the mark, Excel would garble the accents of the filled sheet.
        let saving = Saving {
            encoding: UTF_8,
            has_bom: true,
        };
        let mut sheet = if tab.width > 1 {
            Self::divided(tab.to_csv(), 0, Some(','), saving)?
        } else {
            // Excel may have put whole lines of CSV in the one column.
            Self::of_text(tab.to_csv(), saving)?
        };
        sheet.is_workbook = true;
        sheet.tab = (tab.width > 1).then(|| tab.name.clone());
        Ok(sheet)
    }

    fn of_text(text: String, saving: Saving) -> Result<Self> {
        let most_cells = text.matches(SEPARATORS).count() + line_at(&text, text.len());
        ensure!(most_cells <= MOST_CELLS, TOO_MANY_CELLS);
        if let Some(separator) = declared_separator(&text) {
            let start = start_of_second_line(&text);
            return Self::divided(text, start, Some(separator), saving);
        }
        let text = excel::unwrapped(&text).unwrap_or(text);
        let separator = likeliest_separator(&text);
        Self::divided(text, 0, separator, saving)
    }

    fn divided(
        text: String,
        start: usize,
        separator: Option<char>,
        saving: Saving,
    ) -> Result<Self> {
        let spans = split(&text, start, separator)?;
        Ok(Self {
            rows: spans.iter().map(|row| cells(&text, row)).collect(),
            separator,
            spans,
            text,
            saving,
            is_workbook: false,
            tab: None,
        })
    }

    /// The workbook that it was read from, which are these bytes, to write into.
    pub(crate) fn original(&self, bytes: &[u8]) -> Result<Option<Original>> {
        match &self.tab {
            Some(tab) => Ok(Some(Original::of(bytes, tab).context(no_workbook())?)),
            None => Ok(None),
        }
    }

    /// Trimmed, and empty where the row is too short.
    pub(crate) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    /// The line of the file on which a row starts, counted from 1.
    pub(crate) fn line(&self, row: usize) -> usize {
        if self.is_workbook {
            return row + 1;
        }
        line_at(&self.text, self.spans[row][0].start)
    }

    /// The file with new texts in these cells. A short row is made longer.
    pub(crate) fn with_cells(&self, texts: &BTreeMap<Position, String>) -> Vec<u8> {
        let separator = self.separator.unwrap_or(',');
        let mut filled = String::new();
        let mut copied_up_to = 0;
        let mut previous: Option<Position> = None;
        for (&position, new) in texts {
            let spans = &self.spans[position.row];
            let mut last_column = spans.len() - 1;
            let row_end = spans[last_column].end;
            let old = spans
                .get(position.column)
                .cloned()
                .unwrap_or(row_end..row_end);
            filled += &self.text[copied_up_to..old.start];
            if let Some(previous) = previous
                && previous.row == position.row
            {
                last_column = last_column.max(previous.column);
            }
            for _missing_cell in last_column..position.column {
                filled.push(separator);
            }
            let had_quotes = self.text[old.clone()].starts_with('"');
            if had_quotes {
                filled += &quoted(new);
            } else {
                filled += &written(new, separator);
            }
            copied_up_to = old.end;
            previous = Some(position);
        }
        filled += &self.text[copied_up_to..];
        self.saving.encoded(&filled)
    }
}

fn is_document(text: &str) -> bool {
    let lowercase = excerpt(text.trim_start(), 20).to_lowercase();
    DOCUMENT_STARTS
        .iter()
        .any(|start| lowercase.starts_with(start))
}

/// How a file's text was turned into bytes.
#[derive(Clone, Copy)]
struct Saving {
    encoding: &'static Encoding,
    has_bom: bool,
}

impl Saving {
    fn encoded(self, text: &str) -> Vec<u8> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let text = format!("{bom}{text}");
        // encoding_rs reads UTF-16 but does not write it.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, ..) = self.encoding.encode(&text);
            bytes.into_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn marked(text: &str) -> String {
        format!("\u{feff}{text}")
    }

    fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(byte_order).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_cells_and_is_kept() {
        let savings: [fn(&str) -> Vec<u8>; 5] = [
            |text| text.into(),
            |text| marked(text).into(),
            |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
            |text| utf16(&marked(text), u16::to_le_bytes),
            |text| utf16(&marked(text), u16::to_be_bytes),
        ];
        for (text, filled) in [
            (
                "Name,Mark\n\"Zoë, \"\"Z\"\"\",1\n",
                "Name,Mark\n\"Zoë, \"\"Z\"\"\",\"2,5\"\n",
            ),
            ("Name;Mark\r\nZoë, \"Z\";1", "Name;Mark\r\nZoë, \"Z\";2,5"),
            (
                "Name\tMark\rZoë, \"Z\"\t\"1\"\r",
                "Name\tMark\rZoë, \"Z\"\t\"2,5\"\r",
            ),
            (
                "sep=|\r\nName|Mark\r\nZoë, \"Z\"|1\r\n",
                "sep=|\r\nName|Mark\r\nZoë, \"Z\"|2,5\r\n",
            ),
        ] {
            for save in savings {
                let sheet = Sheet::parse(&save(text)).unwrap();
                assert_eq!(
                    sheet.rows,
                    [["Name", "Mark"], ["Zoë, \"Z\"", "1"]],
                    "{text}"
                );
                assert_eq!(
                    sheet.with_cells(&[(Position { row: 1, column: 1 }, "2,5".into())].into()),
                    save(filled),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn utf16_without_its_mark_is_refused_with_the_cause() {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = utf16("Name,Mark\nZoë,1\n", byte_order);
            assert_eq!(
                Sheet::parse(&bytes).err().unwrap().to_string(),
                "it is UTF-16 without a byte order mark; save it as UTF-8"
            );
        }
    }

    #[test]
    fn one_comma_does_not_divide_a_list_of_names() {
        assert_eq!(
            Sheet::parse(b"Ada\nBo, Jr\nCy\n").unwrap().rows,
            [["Ada"], ["Bo, Jr"], ["Cy"]]
        );
    }

    #[test]
    fn what_cannot_be_read_gets_its_mend() {
        let error = |bytes: &[u8]| Sheet::parse(bytes).err().unwrap().to_string();
        assert!(error(b"PK\x03\x04\x14\0").contains("save as CSV"));
        assert!(error(&[b'\n'; MOST_CELLS + 1]).contains("2,000,000 cells"));
        assert!(error(b"a,b\n1,\"2\n3,4\n").starts_with("line 2 opens a quote"));
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn only_the_chosen_cells_change(
            text in "sep=;\n[aé,;\"\r\n ]{1,30}",
            chosen in prop::collection::vec((0..9usize, 0..4usize), 1..5),
        ) {
            if let Ok(sheet) = Sheet::parse(text.as_bytes()) {
                let mut expected = sheet.rows.clone();
                let mut texts = BTreeMap::new();
                for (row, column) in chosen {
                    let row = row % sheet.rows.len();
                    let width = expected[row].len().max(column + 1);
                    expected[row].resize(width, String::new());
                    expected[row][column] = "1;\"".into();
                    texts.insert(Position { row, column }, "1;\"".into());
                }
                let filled = sheet.with_cells(&texts);
                prop_assert_eq!(Sheet::parse(&filled).unwrap().rows, expected);
            }
        }
    }
}
