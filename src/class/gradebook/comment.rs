//! A teacher's comment as Moodle's column of feedback comments takes it.

/// Moodle reads the column as HTML. The result is ASCII, so it fits a sheet in any encoding, and it
/// starts with a tag, so Excel takes it for neither a formula nor a date.
pub(super) fn comment_cell(text: &str) -> String {
    let text = text.trim().replace("\r\n", "\n");
    if text.is_empty() {
        return String::new();
    }
    let lines: Vec<_> = text.split(['\r', '\n']).map(line_as_html).collect();
    format!("<p>{}</p>", lines.join("<br>"))
}

fn line_as_html(line: &str) -> String {
    let mut html = String::new();
    let mut previous = ' ';
    for c in line.replace('\t', "    ").chars() {
        match c {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            // HTML would drop the indentation of quoted code.
            ' ' if previous == ' ' => html += "&nbsp;",
            _ if c.is_control() => {}
            _ if c.is_ascii() => html.push(c),
            _ => html += &format!("&#{};", u32::from(c)),
        }
        previous = c;
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_stays_text_in_moodle_and_in_excel() {
        for (comment, cell) in [
            (" \n", ""),
            ("Well done", "<p>Well done</p>"),
            ("=1+1", "<p>=1+1</p>"),
            ("a<b && c>d", "<p>a&lt;b &amp;&amp; c&gt;d</p>"),
            ("if x:\r\n  y\0", "<p>if x:<br>&nbsp;&nbsp;y</p>"),
            ("Zoë → 👍", "<p>Zo&#235; &#8594; &#128077;</p>"),
        ] {
            assert_eq!(comment_cell(comment), cell);
        }
    }
}
