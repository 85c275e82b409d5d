//! Addresses within the window.

use axum::http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// What a request asks for, without the secret.
#[derive(Clone)]
pub(super) struct WholeAddress(pub(super) Uri);

/// Any text, made fit to be one part of a path or one value of a query.
pub(super) fn encoded(text: &str) -> String {
    const UNFIT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(text, UNFIT).to_string()
}

/// `address` with one more value in its query.
pub(super) fn with_value(address: &str, name: &str, value: &str) -> String {
    let (address, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let joint = if address.contains('?') { '&' } else { '?' };
    format!("{address}{joint}{name}={}{fragment}", encoded(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_goes_before_the_fragment() {
        assert_eq!(with_value("a#top", "q", "é/ &"), "a?q=%C3%A9%2F%20%26#top");
        assert_eq!(with_value("a?p=1", "q", "2"), "a?p=1&q=2");
    }
}
