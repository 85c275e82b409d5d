//! Aligned columns for a terminal.

use crate::text::width;

/// The first `text_columns` are aligned left, and the rest right.
pub(crate) fn render(rows: &[Vec<String>], text_columns: usize) -> String {
    let widths = column_widths(rows);
    let mut out = String::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - width(cell));
            if column < text_columns {
                cells.push(format!("{cell}{padding}"));
            } else {
                cells.push(format!("{padding}{cell}"));
            }
        }
        out += cells.join("   ").trim_end();
        out.push('\n');
    }
    out
}

fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }
    widths
}
