//! The sentence for each hint.

use crate::{
    messages::{Lang, say},
    text::inert,
    verdict::Hint,
};

/// The `kind` in JSON.
pub(crate) fn hint_kind(hint: &Hint) -> String {
    let tagged = serde_json::to_value(hint).unwrap_or_default();
    tagged["kind"].as_str().unwrap_or_default().to_owned()
}

pub(crate) fn hint(hint: &Hint, lang: Lang) -> String {
    inert(&match hint {
        Hint::LetterCase => lang.say("hint-letter-case"),
        Hint::Spacing => lang.say("hint-spacing"),
        Hint::BlankLines => lang.say("hint-blank-lines"),
        Hint::LineBreaks => lang.say("hint-line-breaks"),
        Hint::Punctuation => lang.say("hint-punctuation"),
        Hint::Accents => lang.say("hint-accents"),
        Hint::LookAlike { written, expected } => {
            let written = character(*written, lang);
            let expected = character(*expected, lang);
            say!(lang, "hint-look-alike", written, expected)
        }
        Hint::Typo { written, expected } => say!(lang, "hint-typo", written, expected),
        Hint::PromptInOutput { text } => say!(lang, "hint-prompt-in-output", text),
        Hint::ExtraText { text } => say!(lang, "hint-extra-text", text),
        Hint::SeveralAnswers => lang.say("hint-several-answers"),
        Hint::PrintedList => lang.say("hint-printed-list"),
        Hint::WholeNumber { written, expected } => {
            say!(lang, "hint-whole-number", written, expected)
        }
        Hint::DecimalComma => lang.say("hint-decimal-comma"),
        Hint::Rounding { written, expected } => say!(lang, "hint-rounding", written, expected),
        Hint::NoFinalNewline => lang.say("hint-no-final-newline"),
        Hint::NoOutput => lang.say("hint-no-output"),
        Hint::MissingLines { written, expected } => {
            say!(lang, "hint-missing-lines", written, expected)
        }
        Hint::ExtraLines { written, expected } => say!(lang, "hint-extra-lines", written, expected),
        Hint::ValueCount { written, expected } => say!(lang, "hint-value-count", written, expected),
        Hint::InvalidText => lang.say("hint-invalid-text"),
        Hint::SameAnswer => lang.say("hint-same-answer"),
        Hint::ReadPastInput { lines } => say!(lang, "hint-read-past-input", lines),
        Hint::ValuesOnLine { found, read } => say!(lang, "hint-values-on-line", read, found),
        Hint::CrashAfterAnswer => lang.say("hint-crash-after-answer"),
        Hint::StatusAfterAnswer => lang.say("hint-status-after-answer"),
        Hint::TextAsNumber => lang.say("hint-text-as-number"),
        Hint::IndexOutOfRange => lang.say("hint-index-out-of-range"),
        Hint::IntOnSeveralNumbers { text } => say!(lang, "hint-int-on-several-numbers", text),
    })
}

/// Spelled out, since two look-alikes look alike here too.
fn character(character: char, lang: Lang) -> String {
    let small = character.to_ascii_lowercase();
    let capital = character.to_ascii_uppercase();
    match character {
        '0'..='9' => say!(lang, "character-digit", character),
        'A'..='Z' => say!(lang, "character-capital", character, small),
        'a'..='z' => say!(lang, "character-small", character, capital),
        _ => format!("\"{character}\" (U+{:04X})", u32::from(character)),
    }
}

/// A few words that name the mistake, above the students who made it.
pub(crate) fn hint_headline(hint: &Hint, lang: Lang) -> String {
    match hint {
        Hint::LetterCase => lang.say("headline-letter-case"),
        Hint::Spacing => lang.say("headline-spacing"),
        Hint::BlankLines => lang.say("headline-blank-lines"),
        Hint::LineBreaks => lang.say("headline-line-breaks"),
        Hint::Punctuation => lang.say("headline-punctuation"),
        Hint::Accents => lang.say("headline-accents"),
        Hint::LookAlike { .. } => lang.say("headline-look-alike"),
        Hint::Typo { .. } => lang.say("headline-typo"),
        Hint::PromptInOutput { .. } => lang.say("headline-prompt-in-output"),
        Hint::ExtraText { .. } => lang.say("headline-extra-text"),
        Hint::SeveralAnswers => lang.say("headline-several-answers"),
        Hint::PrintedList => lang.say("headline-printed-list"),
        Hint::WholeNumber { .. } => lang.say("headline-whole-number"),
        Hint::DecimalComma => lang.say("headline-decimal-comma"),
        Hint::Rounding { .. } => lang.say("headline-rounding"),
        Hint::NoFinalNewline => lang.say("headline-no-final-newline"),
        Hint::NoOutput => lang.say("headline-no-output"),
        Hint::MissingLines { .. } => lang.say("headline-missing-lines"),
        Hint::ExtraLines { .. } => lang.say("headline-extra-lines"),
        Hint::ValueCount { .. } => lang.say("headline-value-count"),
        Hint::InvalidText => lang.say("headline-invalid-text"),
        Hint::SameAnswer => lang.say("headline-same-answer"),
        Hint::ReadPastInput { .. } => lang.say("headline-read-past-input"),
        Hint::ValuesOnLine { .. } => lang.say("headline-values-on-line"),
        Hint::CrashAfterAnswer => lang.say("headline-crash-after-answer"),
        Hint::StatusAfterAnswer => lang.say("headline-status-after-answer"),
        Hint::TextAsNumber => lang.say("headline-text-as-number"),
        Hint::IndexOutOfRange => lang.say("headline-index-out-of-range"),
        Hint::IntOnSeveralNumbers { .. } => lang.say("headline-int-on-several-numbers"),
    }
}
