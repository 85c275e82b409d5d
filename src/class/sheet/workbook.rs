//! Turns an Excel workbook into the CSV that platforms take.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use anyhow::{Result, bail, ensure};
use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::split::{MOST_CELLS, TOO_MANY_CELLS, written};
use crate::{
    messages::{Message, message},
    text::inert,
};

/// How an .xlsx or .ods file starts.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// How an .xls file starts, and an .xlsx file that has a password.
const XLS_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";
const MOST_UNPACKED_MIB: u64 = 32;
const MOST_TEXT_MIB: usize = 16;
const MOST_PARTS: usize = 5000;
const MOST_TABS: usize = 20;
/// Excel keeps 15 digits of a number, and makes zeros of the rest.
const LEAST_INEXACT_NUMBER: f64 = 1e15;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The cells of a worksheet that hold something.
#[derive(Default)]
pub(super) struct Tab {
    pub(super) name: String,
    /// By row and column.
    cells: BTreeMap<(usize, usize), String>,
    height: usize,
    pub(super) width: usize,
}

impl Tab {
    /// The one tab that has anything in it, or else the one that `is_meant`. `None` if the file is
    /// no workbook.
    pub(super) fn of(bytes: &[u8], is_meant: impl Fn(&Self) -> bool) -> Result<Option<Self>> {
        ensure!(
            !bytes.starts_with(XLS_SIGNATURE),
            message!("list-old-excel")
        );
        if !bytes.starts_with(ZIP_SIGNATURE) {
            return Ok(None);
        }
        check_unpacked_size(bytes)?;
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| no_workbook())?;
        let mut found: Option<Self> = None;
        let mut filled_tabs = Vec::new();
        for name in visible_tabs(&workbook)? {
            let tab = Self::read(&mut workbook, &name)?;
            if tab.cells.is_empty() {
                continue;
            }
            filled_tabs.push(name.clone());
            match &found {
                Some(_) if !is_meant(&tab) => {}
                Some(first) if is_meant(first) => bail!(several_tabs(&first.name, &name)),
                _ => found = Some(Self { name, ..tab }),
            }
        }
        let found = found.unwrap_or_default();
        match &filled_tabs[..] {
            [first, second, ..] if !is_meant(&found) => bail!(several_tabs(first, second)),
            _ => Ok(Some(found)),
        }
    }

    /// Cell by cell, since a whole range takes memory for all its empty cells too.
    fn read(workbook: &mut Workbook, name: &str) -> Result<Self> {
        let mut reader = workbook
            .worksheet_cells_reader(name)
            .map_err(|_| no_workbook())?;
        let mut tab = Self::default();
        let mut text_bytes = 0;
        while let Some(cell) = reader.next_cell().map_err(|_| no_workbook())? {
            let text = text_of(cell.get_value());
            if text.is_empty() {
                continue;
            }
            // A workbook stores a text once, however many cells have it.
            text_bytes += text.len();
            ensure!(
                text_bytes <= MOST_TEXT_MIB << 20,
                "it holds more than {MOST_TEXT_MIB} MiB of text; check that it is the right file"
            );
            let (row, column) = cell.get_position();
            let (row, column) = (row as usize, column as usize);
            tab.height = tab.height.max(row + 1);
            tab.width = tab.width.max(column + 1);
            ensure!(
                tab.height.saturating_mul(tab.width) <= MOST_CELLS,
                TOO_MANY_CELLS
            );
            tab.cells.insert((row, column), text);
        }
        Ok(tab)
    }

    /// With commas, and a line for every row.
    pub(super) fn to_csv(&self) -> String {
        let mut csv = String::new();
        for row in 0..self.height {
            for column in 0..self.width {
                if column > 0 {
                    csv.push(',');
                }
                if let Some(text) = self.cells.get(&(row, column)) {
                    csv += &written(text, ',');
                }
            }
            csv += "\r\n";
        }
        csv
    }
}

pub(super) fn no_workbook() -> Message {
    message!("list-no-workbook")
}

fn several_tabs(first: &str, second: &str) -> Message {
    message!(
        "list-several-tabs",
        first = inert(first),
        second = inert(second)
    )
}

/// Unpacks every part without keeping it, since a zip may lie about its sizes.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| no_workbook())?;
    ensure!(zip.len() <= MOST_PARTS, no_workbook());
    let mut room = MOST_UNPACKED_MIB << 20;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(|_| no_workbook())?;
        let mut size = part.size();
        if size <= room {
            size =
                io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| no_workbook())?;
        }
        ensure!(
            size <= room,
            "it is larger than {MOST_UNPACKED_MIB} MiB when unpacked; open it and save as CSV"
        );
        room -= size;
    }
    Ok(())
}

fn visible_tabs(workbook: &Workbook) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for tab in workbook.sheets_metadata() {
        if tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible {
            names.push(tab.name.clone());
        }
    }
    ensure!(!names.is_empty(), no_workbook());
    ensure!(
        names.len() <= MOST_TABS,
        "it has {} tabs; open the one that you mean and save as CSV",
        names.len()
    );
    Ok(names)
}

fn text_of(value: &DataRef) -> String {
    match value {
        // As Excel shows it, so that nobody takes it for a whole id.
        DataRef::Float(number) if *number >= LEAST_INEXACT_NUMBER => {
            format!("{number:.5E}").replace('E', "E+")
        }
        // Moodle reads its `Last modified` back, and understands this form.
        DataRef::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => Data::from(other.clone()).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
    use zip::{ZipWriter, write::SimpleFileOptions};

    use crate::class::sheet::{Position, Sheet};

    fn workbook(fill: impl Fn(&mut Worksheet)) -> Vec<u8> {
        let mut workbook = Workbook::new();
        fill(workbook.add_worksheet());
        workbook.save_to_buffer().unwrap()
    }

    fn zip_of(name: &str, content: &[u8]) -> Vec<u8> {
        let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options).unwrap();
        zip.write_all(content).unwrap();
        zip.finish().unwrap().into_inner()
    }

    fn error(bytes: &[u8]) -> String {
        Sheet::parse(bytes).err().unwrap().to_string()
    }

    #[test]
    fn a_workbook_is_filled_as_csv() {
        let sheet = Sheet::parse(&workbook(|tab| {
            let date = ExcelDateTime::parse_from_str("2025-10-09 08:07:00").unwrap();
            let format = Format::new().set_num_format("d mmm yy hh:mm");
            tab.write_row(0, 0, ["Zoë; \"Z\",\nX", "a;b;c;d;e"])
                .unwrap();
            tab.write_row(2, 0, [123456789012.0, 7.5, 1.2345678e17])
                .unwrap();
            tab.write_with_format(2, 3, &date, &format).unwrap();
        }))
        .unwrap();
        assert_eq!(sheet.line(2), 3);
        let filled = sheet.with_cells(&[(Position { row: 2, column: 1 }, "8".into())].into());
        assert_eq!(
            String::from_utf8(filled).unwrap(),
            "\u{feff}\"Zoë; \"\"Z\"\",\nX\",a;b;c;d;e,,\r\n,,,\r\n\
             123456789012,8,1.23457E+17,2025-10-09 08:07:00\r\n"
        );
    }

    #[test]
    fn lines_that_excel_left_in_one_column_are_divided() {
        for lines in [["Name,ID", "\"Ada\",1"], ["Name;ID", "Ada;1"]] {
            let bytes = workbook(|tab| {
                tab.write_column(0, 0, lines).unwrap();
            });
            assert_eq!(
                Sheet::parse(&bytes).unwrap().rows,
                [["Name", "ID"], ["Ada", "1"]]
            );
        }
    }

    #[test]
    fn only_one_visible_tab_may_hold_anything() {
        let mut workbook = Workbook::new();
        workbook.add_worksheet();
        workbook
            .add_worksheet()
            .write(0, 0, "Old")
            .unwrap()
            .set_hidden(true);
        workbook.add_worksheet().write(0, 0, "Ada").unwrap();
        let sheet = Sheet::parse(&workbook.save_to_buffer().unwrap()).unwrap();
        assert_eq!(sheet.rows, [["Ada"]]);
        workbook.add_worksheet().write(0, 0, "Bo").unwrap();
        assert!(error(&workbook.save_to_buffer().unwrap()).contains("`Sheet3` and `Sheet4`"));
    }

    #[test]
    fn a_small_file_that_stands_for_a_huge_one_is_refused() {
        let mut bomb = zip_of("xl/sharedStrings.xml", &vec![b' '; 33 << 20]);
        assert!(error(&bomb).contains("larger than 32 MiB"));
        let size = (33u32 << 20).to_le_bytes();
        while let Some(at) = bomb.windows(4).position(|bytes| bytes == size) {
            bomb[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
        }
        assert!(error(&bomb).contains("save as CSV"));

        let far_corner = workbook(|tab| {
            tab.write(100_000, 16_000, "x").unwrap();
        });
        assert!(error(&far_corner).contains("2,000,000 cells"));
        let repeated = workbook(|tab| {
            tab.write_column(0, 0, vec!["x".repeat(30_000); 600])
                .unwrap();
        });
        assert!(error(&repeated).contains("16 MiB of text"));
    }

    #[test]
    fn other_files_get_their_mend() {
        assert!(error(b"\xD0\xCF\x11\xE0\xA1\xB1").contains("old Excel file"));
        assert!(error(&zip_of("content.xml", b"<ods/>")).contains("not an .xlsx workbook"));
        for start in [
            "%PDF-1.7\n",
            "{\\rtf1 Ada}",
            "<html><table>",
            "<?xml version",
        ] {
            assert!(error(start.as_bytes()).contains("save as CSV"), "{start}");
        }
    }
}
