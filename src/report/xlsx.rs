//! `grades.xlsx`. The same marks give the same bytes, so a changed file means changed marks or a teacher's edit.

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

pub(crate) fn grades(grades: &Grades, lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    book.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let sheet = book
        .add_worksheet()
        .set_name(lang.pick("Grades", "Punten"))?;
    let total =
        u16::try_from(grades.columns.len() + 1).map_err(|_| XlsxError::RowColumnLimitError)?;
    let table = cells(grades, lang);
    for column in 0..=total + 1 {
        let widths = table.iter().map(|row| {
            if let Cell::Text(text) = &row[usize::from(column)] {
                width(text)
            } else {
                0
            }
        });
        sheet.set_column_width(
            column,
            widths.max().unwrap_or(0).clamp(6, 80) as f64 * 1.1 + 3.0,
        )?;
    }
    for (row, cells) in (0..).zip(table) {
        for (column, cell) in (0..).zip(cells) {
            let is_mark = (1..=total).contains(&column);
            let mut format =
                Format::new().set_num_format(if is_mark && row > 0 { "0.00" } else { "@" });
            if row == 0 {
                format = format
                    .set_border_bottom(FormatBorder::Thin)
                    .set_background_color(0xEEF1F5);
            }
            if row == 0 || column == total {
                format = format.set_bold();
            }
            format = if is_mark {
                format.set_align(FormatAlign::Right)
            } else {
                format.set_indent(1)
            };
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
