//! Aligned columns for a terminal.

use crate::text::width;

/// The first `text_columns` are aligned left, and the rest right.
pub(crate) fn render(rows: &[Vec<String>], text_columns: usize) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let pad = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - width(cell));
        if column < text_columns {
            format!("{cell}{padding}")
        } else {
            format!("{padding}{cell}")
        }
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .enumerate()
                .map(pad)
                .collect::<Vec<_>>()
                .join("   ")
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}
