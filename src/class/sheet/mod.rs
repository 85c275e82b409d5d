//! A teacher's CSV file, however it was saved. Cells can be replaced while every other byte stays.
//!
//! CSV libraries do not tell where in the file a cell lies, so the cells are split here.

mod ids;

use std::{collections::BTreeMap, ops::Range, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

#[allow(unused_imports)]
pub(crate) use self::ids::comparable_id;
use crate::{disk::read_small, text::Decoded};

/// In order of preference: a comma is the likeliest to be part of a name or a number.
const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// The longest first.
const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\n", "\r"];
/// How an .xlsx or .ods file starts.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Where a cell lies in the text, with its quotes.
type Span = Range<usize>;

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
    encoding: &'static Encoding,
    has_bom: bool,
}

impl Sheet {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let cannot_read = || format!("cannot read {}", path.display());
        let bytes = read_small(path).with_context(cannot_read)?;
        Self::parse(&bytes).with_context(cannot_read)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        ensure!(
            !bytes.starts_with(ZIP_SIGNATURE) && !bytes.starts_with(XLS_SIGNATURE),
            "it is a workbook (.xlsx, .xls or .ods); open it and save as CSV"
        );
        let Decoded { text, encoding } = Decoded::new(bytes)?;
        ensure!(
            !text.contains('\0'),
            "it is not text; open it in a spreadsheet and save as CSV"
        );
        let (separator, start) = match declared_separator(&text) {
            Some(separator) => (Some(separator), start_of_second_line(&text)),
            None => (likeliest_separator(&text), 0),
        };
        let spans = split(&text, start, separator)?;
        let sheet = Self {
            rows: spans.iter().map(|row| cells(&text, row)).collect(),
            separator,
            spans,
            text,
            encoding,
            has_bom: Encoding::for_bom(bytes).is_some(),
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
            if had_quotes || new.contains([separator, '"', '\r', '\n']) {
                filled += &quoted(new);
            } else {
                filled += new;
            }
            copied_up_to = old.end;
            previous = Some(position);
        }
        filled += &self.text[copied_up_to..];
        self.encoded(&filled)
    }

    /// A text as this file was saved.
    fn encoded(&self, text: &str) -> Vec<u8> {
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

/// The one that a first line such as Excel's `sep=;` names.
fn declared_separator(text: &str) -> Option<char> {
    let line = first_line(text).trim_start_matches('"').to_lowercase();
    line.strip_prefix("sep=")?.chars().next()
}

fn first_line(text: &str) -> &str {
    text.split(['\r', '\n']).next().unwrap_or_default()
}

fn start_of_second_line(text: &str) -> usize {
    let end = first_line(text).len();
    end + line_end_length(&text[end..])
}

/// The one that gives the most rows of equal width.
fn likeliest_separator(text: &str) -> Option<char> {
    let mut likeliest = None;
    let mut most_rows = 0;
    for separator in SEPARATORS {
        if let Some(rows) = rows_of_equal_width(text, separator)
            && rows > most_rows
        {
            likeliest = Some(separator);
            most_rows = rows;
        }
    }
    likeliest
}

/// How many rows have the commonest width. `None` if the separator divides fewer than half.
fn rows_of_equal_width(text: &str, separator: char) -> Option<usize> {
    let rows = match split(text, 0, Some(separator)) {
        Ok(rows) => rows,
        // A stray quote is reported later, with its line.
        Err(_) => split(&text.replace('"', ""), 0, Some(separator)).ok()?,
    };
    let mut rows_by_width = BTreeMap::new();
    for row in rows {
        let is_blank = row.iter().all(Span::is_empty);
        if !is_blank {
            *rows_by_width.entry(row.len()).or_insert(0) += 1;
        }
    }
    let undivided = rows_by_width.remove(&1).unwrap_or(0);
    let divided: usize = rows_by_width.values().sum();
    if divided < undivided {
        return None;
    }
    rows_by_width.into_values().max()
}

/// The rows from `start` on. Each has at least one cell.
fn split(text: &str, start: usize, separator: Option<char>) -> Result<Vec<Vec<Span>>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    let mut position = start;
    // A separator at the very end is followed by one more, empty cell.
    while position < text.len() || !row.is_empty() {
        let end = end_of_cell(text, position, separator)?;
        row.push(position..end);
        if let Some(separator) = separator
            && text[end..].starts_with(separator)
        {
            position = end + separator.len_utf8();
        } else {
            position = end + line_end_length(&text[end..]);
            rows.push(std::mem::take(&mut row));
        }
    }
    Ok(rows)
}

fn end_of_cell(text: &str, start: usize, separator: Option<char>) -> Result<usize> {
    let mut rest = &text[start..];
    // A doubled quote closes the cell and opens it again.
    while let Some(opened) = rest.strip_prefix('"') {
        let Some((_inside, after)) = opened.split_once('"') else {
            bail!(
                "line {} opens a quote (\") that never closes; close or remove it",
                line_at(text, start)
            );
        };
        rest = after;
    }
    let after_quotes = text.len() - rest.len();
    let ends_cell = |c| Some(c) == separator || c == '\r' || c == '\n';
    Ok(after_quotes + rest.find(ends_cell).unwrap_or(rest.len()))
}

/// Of the line end that the text starts with, if any.
fn line_end_length(text: &str) -> usize {
    let line_end = LINE_ENDS.into_iter().find(|end| text.starts_with(end));
    line_end.map_or(0, str::len)
}

fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    let line_end = if before.contains('\n') { '\n' } else { '\r' };
    1 + before.matches(line_end).count()
}

fn cells(text: &str, row: &[Span]) -> Vec<String> {
    row.iter()
        .map(|span| unquoted(&text[span.clone()]))
        .collect()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn unquoted(cell: &str) -> String {
    if let Some(opened) = cell.trim_start().strip_prefix('"')
        && let Some((inside, after)) = opened.rsplit_once('"')
    {
        return inside.replace("\"\"", "\"") + after;
    }
    cell.to_owned()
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
        let error = |bytes| Sheet::parse(bytes).err().unwrap().to_string();
        assert!(error(b"PK\x03\x04\x14\0").contains("save as CSV"));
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
