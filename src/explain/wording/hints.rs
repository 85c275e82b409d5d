//! The sentence for each hint.

use crate::{
    calls::ValueKind,
    messages::{Lang, say},
    text::inert,
    verdict::{BrokenByte, Hint, SourceLine},
};

/// The `kind` in JSON.
pub(crate) fn hint_kind(hint: &Hint) -> String {
    if let Hint::Found(finding) = hint {
        return finding.cause.clone();
    }
    let tagged = serde_json::to_value(hint).unwrap_or_default();
    tagged["kind"].as_str().unwrap_or_default().to_owned()
}

pub(crate) fn hint(hint: &Hint, lang: Lang) -> String {
    inert(&match hint {
        Hint::Found(finding) => finding.text.text(lang),
        Hint::LetterCase => lang.say("hint-letter-case"),
        Hint::Spacing => lang.say("hint-spacing"),
        Hint::LeadingZeros => lang.say("hint-leading-zeros"),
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
        Hint::PrintedNul => lang.say("hint-printed-nul"),
        Hint::WholeNumber { written, expected } => {
            say!(lang, "hint-whole-number", written, expected)
        }
        Hint::DecimalComma => lang.say("hint-decimal-comma"),
        Hint::Rounding { written, expected } => say!(lang, "hint-rounding", written, expected),
        Hint::WrappedAround { written, expected } => {
            say!(lang, "hint-wrapped-around", written, expected)
        }
        Hint::NoFinalNewline => lang.say("hint-no-final-newline"),
        Hint::NoOutput => lang.say("hint-no-output"),
        Hint::MissingLines { written, expected } => {
            say!(lang, "hint-missing-lines", written, expected)
        }
        Hint::ExtraLines { written, expected } => say!(lang, "hint-extra-lines", written, expected),
        Hint::ValueCount { written, expected } => say!(lang, "hint-value-count", written, expected),
        Hint::InvalidText { first: None } => lang.say("hint-invalid-text"),
        Hint::InvalidText { first: Some(byte) } => broken_byte(*byte, lang),
        Hint::SameAnswer => lang.say("hint-same-answer"),
        Hint::ReadPastInput { lines } => say!(lang, "hint-read-past-input", lines),
        Hint::ValuesOnLine { found, read } => say!(lang, "hint-values-on-line", read, found),
        Hint::CrashAfterAnswer => lang.say("hint-crash-after-answer"),
        Hint::StatusAfterAnswer => lang.say("hint-status-after-answer"),
        Hint::TextAsNumber => lang.say("hint-text-as-number"),
        Hint::IndexOutOfRange => lang.say("hint-index-out-of-range"),
        Hint::IntOnSeveralNumbers { text } => say!(lang, "hint-int-on-several-numbers", text),
        Hint::PrintsInsteadOfReturning => lang.say("hint-prints-instead-of-returning"),
        Hint::ReturnsInsteadOfPrinting => lang.say("hint-returns-instead-of-printing"),
        Hint::ReturnsNothing => lang.say("hint-returns-nothing"),
        Hint::UnwantedPrint => lang.say("hint-unwanted-print"),
        Hint::OtherType { written, expected } => {
            let (written, expected) = (
                kind_of_value(*written, lang),
                kind_of_value(*expected, lang),
            );
            say!(lang, "hint-other-type", written, expected)
        }
        Hint::NoSuchFunction { name, written } => match written {
            Some(written) => say!(lang, "hint-misspelt-function", name, written),
            None => say!(lang, "hint-no-such-function", name),
        },
        Hint::NoSuchMember {
            class,
            name,
            written,
        } => match written {
            Some(written) => say!(lang, "hint-misspelt-member", class, name, written),
            None => say!(lang, "hint-no-such-member", class, name),
        },
        Hint::OtherParameters { definition } => say!(lang, "hint-other-parameters", definition),
        Hint::LoadingStopped { name, line } => say!(lang, "hint-loading-stopped", name, line),
    })
}

/// Such as `line 3`, or `board.py:3` in a program of several files.
pub(crate) fn line_label(line: &SourceLine, lang: Lang) -> String {
    match &line.file {
        Some(file) => format!("{}:{}", inert(file), line.number),
        None => say!(lang, "label-line", number = line.number),
    }
}

/// Each line that these hints are about, once.
pub(crate) fn quoted_lines(hints: &[Hint]) -> Vec<&SourceLine> {
    let mut lines: Vec<_> = hints.iter().filter_map(Hint::line).collect();
    lines.dedup();
    lines
}

fn broken_byte(broken: BrokenByte, lang: Lang) -> String {
    /// What is left of C's EOF in a `char`.
    const END_OF_FILE: u8 = 0xFF;
    let BrokenByte {
        value,
        line,
        column,
    } = broken;
    let byte = format!("0x{value:02X}");
    if value == END_OF_FILE {
        say!(lang, "hint-printed-eof", byte, line, column)
    } else {
        say!(lang, "hint-broken-byte", byte, line, column)
    }
}

fn kind_of_value(kind: ValueKind, lang: Lang) -> String {
    match kind {
        ValueKind::None => lang.say("value-none"),
        ValueKind::Bool => lang.say("value-bool"),
        ValueKind::Number => lang.say("value-number"),
        ValueKind::Text => lang.say("value-text"),
        ValueKind::Bytes => lang.say("value-bytes"),
        ValueKind::List => lang.say("value-list"),
        ValueKind::Tuple => lang.say("value-tuple"),
        ValueKind::Set => lang.say("value-set"),
        ValueKind::Dict => lang.say("value-dict"),
        ValueKind::Object => lang.say("value-object"),
    }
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
        Hint::Found(finding) => inert(&finding.headline.text(lang)),
        Hint::LetterCase => lang.say("headline-letter-case"),
        Hint::Spacing => lang.say("headline-spacing"),
        Hint::LeadingZeros => lang.say("headline-leading-zeros"),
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
        Hint::PrintedNul => lang.say("headline-printed-nul"),
        Hint::WholeNumber { .. } => lang.say("headline-whole-number"),
        Hint::DecimalComma => lang.say("headline-decimal-comma"),
        Hint::Rounding { .. } => lang.say("headline-rounding"),
        Hint::WrappedAround { .. } => lang.say("headline-wrapped-around"),
        Hint::NoFinalNewline => lang.say("headline-no-final-newline"),
        Hint::NoOutput => lang.say("headline-no-output"),
        Hint::MissingLines { .. } => lang.say("headline-missing-lines"),
        Hint::ExtraLines { .. } => lang.say("headline-extra-lines"),
        Hint::ValueCount { .. } => lang.say("headline-value-count"),
        Hint::InvalidText { .. } => lang.say("headline-invalid-text"),
        Hint::SameAnswer => lang.say("headline-same-answer"),
        Hint::ReadPastInput { .. } => lang.say("headline-read-past-input"),
        Hint::ValuesOnLine { .. } => lang.say("headline-values-on-line"),
        Hint::CrashAfterAnswer => lang.say("headline-crash-after-answer"),
        Hint::StatusAfterAnswer => lang.say("headline-status-after-answer"),
        Hint::TextAsNumber => lang.say("headline-text-as-number"),
        Hint::IndexOutOfRange => lang.say("headline-index-out-of-range"),
        Hint::IntOnSeveralNumbers { .. } => lang.say("headline-int-on-several-numbers"),
        Hint::PrintsInsteadOfReturning => lang.say("headline-prints-instead-of-returning"),
        Hint::ReturnsInsteadOfPrinting => lang.say("headline-returns-instead-of-printing"),
        Hint::ReturnsNothing => lang.say("headline-returns-nothing"),
        Hint::UnwantedPrint => lang.say("headline-unwanted-print"),
        Hint::OtherType { .. } => lang.say("headline-other-type"),
        Hint::NoSuchFunction { .. } => lang.say("headline-no-such-function"),
        Hint::NoSuchMember { .. } => lang.say("headline-no-such-member"),
        Hint::OtherParameters { .. } => lang.say("headline-other-parameters"),
        Hint::LoadingStopped { .. } => lang.say("headline-loading-stopped"),
    }
}
