//! `grades.csv`, as Excel expects it in each language.

use super::grade_table::{Cell, cells};
use crate::{class::Grades, explain::wording, messages::Lang};

pub(crate) fn grades(grades: &Grades, lang: Lang) -> String {
    // Without a byte order mark, Excel does not read the file as UTF-8.
    let mut csv = String::from('\u{feff}');
    for row in cells(grades, lang) {
        csv += &row
            .iter()
            .map(|cell| field(cell, lang))
            .collect::<Vec<_>>()
            .join(lang.pick(",", ";"));
        csv += "\r\n";
    }
    csv
}

fn field(cell: &Cell, lang: Lang) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Number(number) => wording::number(*number, lang),
        Cell::Text(text) => {
            let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
                "'"
            } else {
                ""
            };
            // Either separator is quoted, since the file may be opened in the other language.
            let quote = if text.contains([',', ';', '"']) {
                "\""
            } else {
                ""
            };
            format!("{quote}{guard}{}{quote}", text.replace('"', "\"\""))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_formula_or_two_cells() {
        let written = ["=1+1", " +1", "-1", "@A1", "a;=1", "=\"a\",1", "Zoë"]
            .map(|text| field(&Cell::Text(text.into()), Lang::En));
        assert_eq!(
            written,
            [
                "'=1+1",
                "' +1",
                "'-1",
                "'@A1",
                "\"a;=1\"",
                "\"'=\"\"a\"\",1\"",
                "Zoë"
            ]
        );
    }
}
