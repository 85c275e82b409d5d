//! Text as people save it and as terminals show it.

mod decode;
mod escape;
mod names;
mod paths;
pub(crate) mod toml_file;
pub(crate) mod units;

pub(crate) use decode::{Decoded, UnmarkedUtf16, clean, decode, with_plain_line_ends};
pub(crate) use escape::{
    excerpt, inert, inert_char, inert_lines, is_unsafe, shell_word, shorten, width,
};
pub(crate) use names::{fold_name, natural_order, nearest, without_accents, word_spans};
pub(crate) use paths::{
    is_junk, is_unfit_for_names, is_windows_device, is_within, last_part, slashed,
};

/// "1 case", "2 cases".
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
