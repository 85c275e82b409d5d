//! `grades.csv`, as Excel expects it in each language.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::grade_table::{Cell, cells};
use crate::{class::Grades, explain::wording, messages::Lang};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn grades(grades: &Grades, lang: Lang) -> csv::Result<Vec<u8>> {
    let separator = lang.say("csv-separator").bytes().next().unwrap_or(b',');
    let mut file = Vec::from(BYTE_ORDER_MARK);
    // `field` has quoted the texts, and a number's decimal comma needs no quotes.
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Never)
        .from_writer(&mut file);
    for row in cells(grades, lang) {
        writer.write_record(row.iter().map(|cell| field(cell, lang)))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

fn field(cell: &Cell, lang: Lang) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Number(number) => wording::number(*number, lang),
        Cell::Text(text) if looks_like_a_formula(text) => quoted(&format!("'{text}")),
        Cell::Text(text) => quoted(text),
    }
}

fn looks_like_a_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Quotes for either separator, since the file may be opened in another language.
fn quoted(text: &str) -> String {
    // A writer also quotes whatever holds its comment sign.
    let mut writer = WriterBuilder::new()
        .comment(Some(b';'))
        .buffer_capacity(256)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    _ = writer.write_record([text]);
    let record = writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&record)
        .trim_end_matches('\n')
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_formula_or_two_cells() {
        let written = ["=1+1", " +1", "-1", "@A1", "a;=1", "=\"a\",1", "Zoë"]
            .map(|text| field(&Cell::Text(text.into()), Lang::ENGLISH));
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
