//! Undoes what Excel does to a CSV file that it misreads.

use encoding_rs::WINDOWS_1252;

use super::split::{likeliest_separator, quoted, split, unquoted};

/// Where Excel expects `;`, it puts each line of a file with commas in one cell, and saves that
/// cell in quotes. This gives the file as it was, if that happened.
pub(super) fn unwrapped(text: &str) -> Option<String> {
    let mut lines = String::new();
    let mut wrapped = 0;
    let mut plain = 0;
    for row in split(text, 0, Some(';')).ok()? {
        if row[1..].iter().any(|span| !span.is_empty()) {
            return None;
        }
        let cell = &text[row[0].clone()];
        let content = unquoted(cell);
        if quoted(&content) == cell {
            wrapped += 1;
            lines += &content;
        } else {
            plain += usize::from(!cell.is_empty());
            lines += cell;
        }
        lines += "\r\n";
    }
    if wrapped < plain {
        return None;
    }
    let separator = likeliest_separator(&lines)?;
    split(&lines, 0, Some(separator)).is_ok().then_some(lines)
}

/// `ZoÃ«` becomes `Zoë`: Excel reads UTF-8 without a byte order mark as Windows-1252.
pub(crate) fn ungarbled(name: &str) -> String {
    // Garbled Latin letters start with one of these. `JOSÉ’S` is UTF-8 too, by accident.
    if name.contains(['Â', 'Ã', 'Ä', 'Å', 'â'])
        && let (bytes, _, false) = WINDOWS_1252.encode(name)
        && let Ok(original) = str::from_utf8(&bytes)
    {
        return original.to_owned();
    }
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_that_excel_wrapped_are_unwrapped() {
        assert_eq!(
            unwrapped("\"ID,\"\"Full name\"\"\";\n\"1,\"\"A, B\"\"\";\n2,C;\n").unwrap(),
            "ID,\"Full name\"\r\n1,\"A, B\"\r\n2,C\r\n"
        );
        for text in [
            "",
            "\"a\",\"b\"\n\"c\",\"d\"\n",
            "\"a, b\";c\n",
            "\"Ada\"\n\"Bo\"\n",
        ] {
            assert_eq!(unwrapped(text), None, "{text}");
        }
    }

    #[test]
    fn only_garbled_names_change() {
        assert_eq!(ungarbled("ZoÃ« Oâ€™Neil"), "Zoë O’Neil");
        for name in ["Zoë", "JOÃO", "Åsa Ärlig", "JOSÉ’S", "Ângela 李"] {
            assert_eq!(ungarbled(name), name);
        }
    }
}
