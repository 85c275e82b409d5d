//! The languages of reports.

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
            $crate::messages::Lang::En => format!($en),
            $crate::messages::Lang::Nl => format!($nl),
        }
    };
}
pub(crate) use say;
