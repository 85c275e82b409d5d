//! Text as people save it and as terminals show it.

mod decode;
mod escape;
mod names;
mod paths;
pub(crate) mod toml_file;
pub(crate) mod units;

pub(crate) use decode::{Encoding, clean, decode, read_clean, read_small};
pub(crate) use escape::{excerpt, inert, inert_char, inert_lines, is_unsafe, shorten, width};
pub(crate) use names::{fold_name, natural_order, nearest, without_accents, word_spans};
pub(crate) use paths::{
    is_junk, is_unfit_for_names, is_windows_device, is_within, last_part, slashed,
};

/// The language of what students read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lang {
    /// English
    En,
    /// Dutch
    Nl,
}

impl Lang {
    pub(crate) fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.to_lowercase().starts_with("nl") => Self::Nl,
            _ => Self::En,
        }
    }

    pub(crate) fn pick<T>(self, en: T, nl: T) -> T {
        match self {
            Self::En => en,
            Self::Nl => nl,
        }
    }
}

/// `format!` in one of the two languages.
macro_rules! say {
    ($lang:expr, $en:literal, $nl:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Nl => format!($nl),
        }
    };
}
pub(crate) use say;

/// "1 case", "2 cases".
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
