//! `grades.xlsx`. The same marks give the same bytes, so that a teacher's edit can be recognised.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, XlsxError,
};

use super::grade_table::{Cell, cells};
use crate::{
    class::Grades,
    messages::Lang,
    text::{shorten, width},
};

/// Excel refuses a cell of more than 32,767 characters.
const LONGEST_TEXT: usize = 16_000;

const HEADING_COLOUR: u32 = 0xEEF1F5;

pub(crate) fn grades(grades: &Grades, lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let always_the_same = ExcelDateTime::from_ymd(2000, 1, 1)?;
    book.set_properties(&DocProperties::new().set_creation_datetime(&always_the_same));
    let sheet = book.add_worksheet().set_name(lang.say("sheet-name"))?;
    let total_column =
        u16::try_from(grades.columns.len() + 1).or(Err(XlsxError::RowColumnLimitError))?;
    let table = cells(grades, lang);
    for column in 0..=total_column + 1 {
        sheet.set_column_width(column, column_width(&table, column.into()))?;
    }
    for (row, cells) in (0..).zip(table) {
        for (column, cell) in (0..).zip(cells) {
            let format = format_of(row, column, total_column);
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(
                    row,
                    column,
                    shorten(&text, LONGEST_TEXT),
                    &format,
                ),
                Cell::Number(number) => {
                    sheet.write_number_with_format(row, column, number, &format)
                }
                Cell::Empty => sheet.write_blank(row, column, &format),
            }?;
        }
    }
    sheet
        .set_freeze_panes(1, 1)?
        .set_repeat_rows(0, 0)?
        .set_print_fit_to_pages(1, 0);
    book.save_to_buffer()
}

/// In Excel's unit, which is about one character.
fn column_width(table: &[Vec<Cell>], column: usize) -> f64 {
    let mut widest = 0;
    for row in table {
        if let Cell::Text(text) = &row[column] {
            widest = widest.max(width(text));
        }
    }
    widest.clamp(6, 80) as f64 * 1.1 + 3.0
}

fn format_of(row: u32, column: u16, total_column: u16) -> Format {
    const AS_TEXT: &str = "@";
    let is_heading = row == 0;
    let holds_marks = (1..=total_column).contains(&column);
    let number_format = if holds_marks && !is_heading {
        "0.00"
    } else {
        AS_TEXT
    };
    let mut format = Format::new().set_num_format(number_format);
    if is_heading {
        format = format
            .set_border_bottom(FormatBorder::Thin)
            .set_background_color(HEADING_COLOUR);
    }
    if is_heading || column == total_column {
        format = format.set_bold();
    }
    if holds_marks {
        format.set_align(FormatAlign::Right)
    } else {
        format.set_indent(1)
    }
}
