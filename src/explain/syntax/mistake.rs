//! The kinds of syntax error, and one that was found.

use crate::{
    messages::{Message, message},
    verdict::{Hint, SourceLine},
};

/// What the class report groups by.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    MissingColon,
    UnmatchedBracket,
    MissingQuote,
    CurlyQuotes,
    StrayCharacter,
    PastedPrompt,
    MissingOperator,
    MissingValue,
    MissingKeyword,
    MisspeltKeyword,
    DoubledWord,
    WrongSign,
    SingleEquals,
    OtherLanguage,
    MissingBrackets,
    ConditionAfterElse,
    InvalidName,
    InvalidNumber,
    InvalidAssignment,
    InvalidArguments,
    Indentation,
    MixedTabs,
    EmptyBlock,
    MisplacedKeyword,
}

impl Kind {
    pub(super) fn at(self, line: usize, text: Message) -> Mistake {
        Mistake {
            kind: self,
            line: Some(line),
            text,
        }
    }

    /// The `kind` in JSON.
    fn name(self) -> &'static str {
        match self {
            Self::MissingColon => "missing_colon",
            Self::UnmatchedBracket => "unmatched_bracket",
            Self::MissingQuote => "missing_quote",
            Self::CurlyQuotes => "curly_quotes",
            Self::StrayCharacter => "stray_character",
            Self::PastedPrompt => "pasted_prompt",
            Self::MissingOperator => "missing_operator",
            Self::MissingValue => "missing_value",
            Self::MissingKeyword => "missing_keyword",
            Self::MisspeltKeyword => "misspelt_keyword",
            Self::DoubledWord => "doubled_word",
            Self::WrongSign => "wrong_sign",
            Self::SingleEquals => "single_equals",
            Self::OtherLanguage => "other_language",
            Self::MissingBrackets => "missing_brackets",
            Self::ConditionAfterElse => "condition_after_else",
            Self::InvalidName => "invalid_name",
            Self::InvalidNumber => "invalid_number",
            Self::InvalidAssignment => "invalid_assignment",
            Self::InvalidArguments => "invalid_arguments",
            Self::Indentation => "indentation",
            Self::MixedTabs => "mixed_tabs",
            Self::EmptyBlock => "empty_block",
            Self::MisplacedKeyword => "misplaced_keyword",
        }
    }

    fn headline(self) -> Message {
        match self {
            Self::MissingColon => message!("headline-syntax-missing-colon"),
            Self::UnmatchedBracket => message!("headline-syntax-unmatched-bracket"),
            Self::MissingQuote => message!("headline-syntax-missing-quote"),
            Self::CurlyQuotes => message!("headline-syntax-curly-quotes"),
            Self::StrayCharacter => message!("headline-syntax-stray-character"),
            Self::PastedPrompt => message!("headline-syntax-pasted-prompt"),
            Self::MissingOperator => message!("headline-syntax-missing-operator"),
            Self::MissingValue => message!("headline-syntax-missing-value"),
            Self::MissingKeyword => message!("headline-syntax-missing-keyword"),
            Self::MisspeltKeyword => message!("headline-syntax-misspelt-keyword"),
            Self::DoubledWord => message!("headline-syntax-doubled-word"),
            Self::WrongSign => message!("headline-syntax-wrong-sign"),
            Self::SingleEquals => message!("headline-syntax-single-equals"),
            Self::OtherLanguage => message!("headline-syntax-other-language"),
            Self::MissingBrackets => message!("headline-syntax-missing-brackets"),
            Self::ConditionAfterElse => message!("headline-syntax-condition-after-else"),
            Self::InvalidName => message!("headline-syntax-invalid-name"),
            Self::InvalidNumber => message!("headline-syntax-invalid-number"),
            Self::InvalidAssignment => message!("headline-syntax-invalid-assignment"),
            Self::InvalidArguments => message!("headline-syntax-invalid-arguments"),
            Self::Indentation => message!("headline-syntax-indentation"),
            Self::MixedTabs => message!("headline-syntax-mixed-tabs"),
            Self::EmptyBlock => message!("headline-syntax-empty-block"),
            Self::MisplacedKeyword => message!("headline-syntax-misplaced-keyword"),
        }
    }
}

/// The cause of a syntax error.
pub(super) struct Mistake {
    pub(super) kind: Kind,
    /// Where to mend it, if that is known.
    pub(super) line: Option<usize>,
    pub(super) text: Message,
}

impl Mistake {
    pub(super) fn into_hint(self, source: &str, file: Option<&str>) -> Hint {
        let line = self.line.and_then(|it| SourceLine::of(source, it, file));
        Hint::found(self.kind.name(), self.text, self.kind.headline(), line)
    }
}
