//! The JSON documents that commands print. Their fields are a promise.

use serde::Serialize;

use super::ci::Report;
pub(crate) use crate::present::json::{JsonResult, hints};
use crate::text::is_unsafe;

pub(crate) const VERSION: u32 = 1;

pub(crate) fn results(report: &Report) -> String {
    #[derive(Serialize)]
    struct Document<'a> {
        version: u32,
        results: Vec<JsonResult<'a>>,
        warnings: &'a [String],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        errors: &'a [String],
    }
    let results = report
        .programs
        .iter()
        .map(|tested| JsonResult::new(&tested.entry, report.lang))
        .collect();
    render(&Document {
        version: VERSION,
        results,
        warnings: report.warnings,
        errors: report.errors,
    })
}

/// JSON that is safe to print: serde escapes only the C0 controls, and a terminal obeys more.
pub(crate) fn render(value: &impl Serialize) -> String {
    let mut text = serde_json::to_string_pretty(value).unwrap_or_default();
    if text.contains(is_left_raw) {
        text = escape_raw_characters(&text);
    }
    // A GitHub job obeys `##[` anywhere in a line.
    text.replace("##[", "##\\u005b") + "\n"
}

fn is_left_raw(c: char) -> bool {
    c >= '\x7f' && is_unsafe(c)
}

fn escape_raw_characters(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_left_raw(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
