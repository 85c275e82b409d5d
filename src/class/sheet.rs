//! A teacher's CSV file, however it was saved. Cells can be replaced while every other byte stays.
//!
//! CSV libraries do not tell where in the file a cell lies, so the cells are split here.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::text::Decoded;

/// In order of preference: a comma is the likeliest to be part of a name or a number.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

pub(crate) struct Sheet {
    /// Not trimmed. Rows may differ in length, and blank ones are kept.
    pub(crate) rows: Vec<Vec<String>>,
    /// `None` if there is one column.
    pub(crate) separator: Option<char>,
    /// Where each cell lies in `text`, with its quotes.
    spans: Vec<Vec<Range<usize>>>,
    text: String,
    encoding: &'static Encoding,
    has_bom: bool,
}

impl Sheet {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let sheet = crate::disk::read_small(path)
            .map_err(anyhow::Error::from)
            .and_then(|bytes| Self::parse(&bytes));
        sheet.with_context(|| format!("cannot read {}", path.display()))
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let is_workbook =
            bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
        ensure!(
            !is_workbook,
            "it is a workbook (.xlsx, .xls or .ods); open it and save as CSV"
        );
        let Decoded { text, encoding } = Decoded::new(bytes)?;
        ensure!(
            !text.contains('\0'),
            "it is not text; open it in a spreadsheet and save as CSV"
        );
        let (start, separator) =
            declared_separator(&text).unwrap_or_else(|| (0, likeliest_separator(&text)));
        let spans = split(&text, start, separator)?;
        let rows = spans
            .iter()
            .map(|row| {
                row.iter()
                    .map(|span| unquoted(&text[span.clone()]))
                    .collect()
            })
            .collect();
        let has_bom = Encoding::for_bom(bytes).is_some();
        let sheet = Self {
            rows,
            separator,
            spans,
            text,
            encoding,
            has_bom,
        };
        ensure!(
            sheet.encoded(&sheet.text) == bytes,
            "some of its text is damaged; open it and save as CSV again"
        );
        Ok(sheet)
    }

    /// Trimmed, and empty where the row is too short.
    pub(crate) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    /// The line of the file on which a row starts, counted from 1.
    pub(crate) fn line(&self, row: usize) -> usize {
        line_at(&self.text, self.spans[row][0].start)
    }

    /// The file with new texts, by row, in one column. A short row is made longer.
    pub(crate) fn with_cells(&self, column: usize, texts: &BTreeMap<usize, String>) -> Vec<u8> {
        let separator = self.separator.unwrap_or(',');
        let (mut filled, mut copied) = (String::new(), 0);
        for (&row, new) in texts {
            let row = &self.spans[row];
            let end = row[row.len() - 1].end;
            let span = row.get(column).cloned().unwrap_or(end..end);
            filled += &self.text[copied..span.start];
            filled.extend(std::iter::repeat_n(
                separator,
                (column + 1).saturating_sub(row.len()),
            ));
            if self.text[span.clone()].starts_with('"')
                || new.contains([separator, '"', '\r', '\n'])
            {
                filled += &format!("\"{}\"", new.replace('"', "\"\""));
            } else {
                filled += new;
            }
            copied = span.end;
        }
        self.encoded(&(filled + &self.text[copied..]))
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        let text = format!("{}{text}", if self.has_bom { "\u{feff}" } else { "" });
        // encoding_rs reads UTF-16 but does not write it.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }
}

/// Where the rows start after Excel's `sep=;` line, and the separator that it names.
fn declared_separator(text: &str) -> Option<(usize, Option<char>)> {
    let line = text.split(['\r', '\n']).next()?;
    let named = line
        .trim_start_matches('"')
        .to_lowercase()
        .strip_prefix("sep=")?
        .chars()
        .next()?;
    Some((line.len() + line_end(&text[line.len()..]), Some(named)))
}

/// The one that gives the most rows of equal width, provided that it divides at least half of the rows.
fn likeliest_separator(text: &str) -> Option<char> {
    let fit = |separator: char| {
        // A stray quote is reported later, with its line.
        let rows = split(text, 0, Some(separator))
            .or_else(|_| split(&text.replace('"', ""), 0, Some(separator)));
        let mut widths = BTreeMap::new();
        for row in rows
            .ok()?
            .iter()
            .filter(|row| row.iter().any(|span| !span.is_empty()))
        {
            *widths.entry(row.len()).or_insert(0) += 1;
        }
        let undivided = widths.remove(&1).unwrap_or(0);
        widths
            .values()
            .max()
            .copied()
            .filter(|_| widths.values().sum::<usize>() >= undivided)
    };
    let fits = SEPARATORS
        .into_iter()
        .filter_map(|separator| Some((fit(separator)?, separator)));
    fits.min_by_key(|(rows, _)| Reverse(*rows))
        .map(|(_, separator)| separator)
}

fn split(text: &str, mut at: usize, separator: Option<char>) -> Result<Vec<Vec<Range<usize>>>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    while at < text.len() || !row.is_empty() {
        let start = at;
        // A doubled quote closes the cell and opens it again.
        while text[at..].starts_with('"') {
            let Some(length) = text[at + 1..].find('"') else {
                bail!(
                    "line {} opens a quote (\") that never closes; close or remove it",
                    line_at(text, start)
                );
            };
            at += length + 2;
        }
        at += text[at..]
            .find(|c| Some(c) == separator || c == '\r' || c == '\n')
            .unwrap_or(text.len() - at);
        row.push(start..at);
        if let Some(separator) = separator.filter(|&separator| text[at..].starts_with(separator)) {
            at += separator.len_utf8();
        } else {
            at += line_end(&text[at..]);
            rows.push(std::mem::take(&mut row));
        }
    }
    Ok(rows)
}

fn line_end(text: &str) -> usize {
    ["\r\r\n", "\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| text.starts_with(end))
        .map_or(0, str::len)
}

fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before
        .matches(if before.contains('\n') { '\n' } else { '\r' })
        .count()
}

fn unquoted(cell: &str) -> String {
    match cell
        .trim_start()
        .strip_prefix('"')
        .and_then(|rest| rest.rsplit_once('"'))
    {
        Some((inside, after)) => inside.replace("\"\"", "\"") + after,
        None => cell.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_cells_and_is_kept() {
        let savings: [fn(&str) -> Vec<u8>; 5] = [
            |text| text.into(),
            |text| format!("\u{feff}{text}").into(),
            |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
            |text| {
                format!("\u{feff}{text}")
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect()
            },
            |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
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
                    sheet.with_cells(1, &[(1, "2,5".into())].into()),
                    save(filled),
                    "{text}"
                );
            }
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
        let error = |bytes| Sheet::parse(bytes).err().unwrap().to_string();
        assert!(error(b"PK\x03\x04\x14\0").contains("save as CSV"));
        assert!(error(b"a,b\n1,\"2\n3,4\n").starts_with("line 2 opens a quote"));
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn only_the_chosen_cell_changes(text in "sep=;\n[aé,;\"\r\n ]{1,30}", row in 0..9usize, column in 0..4usize) {
            if let Ok(sheet) = Sheet::parse(text.as_bytes()) {
                let (row, mut expected) = (row % sheet.rows.len(), sheet.rows.clone());
                expected[row].resize(sheet.rows[row].len().max(column + 1), String::new());
                expected[row][column] = "1;\"".into();
                let filled = sheet.with_cells(column, &[(row, "1;\"".into())].into());
                prop_assert_eq!(Sheet::parse(&filled).unwrap().rows, expected);
            }
        }
    }
}
