//! The sentence for each hint.

use crate::{
    messages::{Lang, say},
    text::{counted, inert},
    verdict::Hint,
};

pub(crate) fn hint_kind(hint: &Hint) -> String {
    serde_json::to_value(hint)
        .ok()
        .and_then(|value| Some(value["kind"].as_str()?.to_owned()))
        .unwrap_or_default()
}

pub(crate) fn hint(hint: &Hint, lang: Lang) -> String {
    inert(&match hint {
        Hint::LetterCase => say!(
            lang,
            "Capital letters differ.",
            "De hoofdletters kloppen niet."
        ),
        Hint::Spacing => say!(
            lang,
            "The spacing differs: check each space.",
            "De spaties kloppen niet."
        ),
        Hint::BlankLines => {
            say!(
                lang,
                "The text is right, but the blank lines differ.",
                "De tekst klopt, maar de lege regels niet."
            )
        }
        Hint::LineBreaks => say!(
            lang,
            "The text is right, but it is divided over the lines differently.",
            "De tekst klopt, maar hij is anders over de regels verdeeld."
        ),
        Hint::Punctuation => say!(
            lang,
            "The punctuation differs.",
            "De leestekens kloppen niet."
        ),
        Hint::Accents => say!(
            lang,
            "The accents on the letters differ.",
            "De accenten op de letters kloppen niet."
        ),
        Hint::LookAlike { written, expected } => {
            let (written, expected) = (character(*written, lang), character(*expected, lang));
            say!(
                lang,
                "You printed {written}, which only looks like {expected}.",
                "Je printte {written}; dat lijkt op {expected}, maar is een ander teken."
            )
        }
        Hint::Typo { written, expected } => say!(
            lang,
            "Check the spelling: you wrote \"{written}\" for \"{expected}\".",
            "Let op de spelling: je schreef \"{written}\" in plaats van \"{expected}\"."
        ),
        Hint::PromptInOutput { text } => say!(
            lang,
            "A question or label (\"{text}\") is in your output: remove it, and print only the answer.",
            "Er staat een vraag of bijschrift (\"{text}\") in je uitvoer: haal die tekst weg en print alleen het antwoord."
        ),
        Hint::ExtraText { text } => say!(
            lang,
            "Your output has extra text (\"{text}\"), such as a question or debug line: print only the answer.",
            "Er staat extra tekst in je uitvoer (\"{text}\"): print alleen het antwoord."
        ),
        Hint::SeveralAnswers => say!(
            lang,
            "Your program prints more than one answer: decide first, then print once.",
            "Je programma print meer dan één antwoord: beslis eerst en print daarna één keer."
        ),
        Hint::PrintedList => say!(
            lang,
            "You printed a list, with its brackets and commas: print its items, in Python with print(*items).",
            "Je printte een lijst, met haakjes en komma's: print de elementen zelf, in Python met print(*lijst)."
        ),
        Hint::WholeNumber { written, expected } => say!(
            lang,
            "You printed {written} for {expected}: make it a whole number, in Python with int() or //.",
            "Je printte {written} in plaats van {expected}: maak er een geheel getal van, in Python met int() of //."
        ),
        Hint::DecimalComma => say!(
            lang,
            "A decimal comma and a decimal point are mixed up.",
            "Let op het verschil tussen een komma en een punt in de getallen."
        ),
        Hint::Rounding { written, expected } => say!(
            lang,
            "Check the rounding and the number of decimals: you printed {written} for {expected}.",
            "Let op de afronding en het aantal decimalen: je printte {written} in plaats van {expected}."
        ),
        Hint::NoFinalNewline => say!(
            lang,
            "The text is right, but the last line must end with a line break.",
            "De tekst klopt, maar ook de laatste regel moet op een regeleinde eindigen."
        ),
        Hint::NoOutput => say!(
            lang,
            "Your program printed nothing.",
            "Je programma printte niets."
        ),
        Hint::MissingLines { written, expected } => {
            let written = lines(*written, lang);
            say!(
                lang,
                "Lines are missing: your output stops after {written} of {expected}.",
                "Er ontbreken regels: je uitvoer stopt na {written}, het moeten er {expected} zijn."
            )
        }
        Hint::ExtraLines { written, expected } => say!(
            lang,
            "Your output has extra lines: {written} instead of {expected}.",
            "Je uitvoer heeft te veel regels: {written} in plaats van {expected}."
        ),
        Hint::ValueCount { written, expected } => say!(
            lang,
            "Your line has {written} values instead of {expected}.",
            "Je regel heeft {written} waarden in plaats van {expected}."
        ),
        Hint::InvalidText => say!(
            lang,
            "Your output holds bytes that are not UTF-8 text.",
            "Je uitvoer bevat bytes die geen UTF-8-tekst zijn."
        ),
        Hint::SameAnswer => say!(
            lang,
            "Your program gives the same answer for every input that was tried.",
            "Je programma geeft bij elke geteste invoer hetzelfde antwoord."
        ),
        Hint::ReadPastInput { lines: count } => {
            let count = lines(*count, lang);
            say!(
                lang,
                "Your program read past the last input line: the input has only {count}.",
                "Je programma leest verder dan de laatste regel: de invoer heeft maar {count}."
            )
        }
        Hint::ValuesOnLine { found, read } => say!(
            lang,
            "Your program takes {read} values from one line, but that line has {found}.",
            "Je programma haalt {read} waarden uit één regel, maar die regel heeft er {found}."
        ),
        Hint::CrashAfterAnswer => say!(
            lang,
            "Your output is right, but the program goes on and crashes: let it stop after the answer.",
            "Je uitvoer klopt, maar het programma gaat daarna verder en crasht: laat het stoppen na het antwoord."
        ),
        Hint::StatusAfterAnswer => say!(
            lang,
            "Your output is right. Let the program end with status 0: exit(0), or in C `int main` with `return 0`.",
            "Je uitvoer klopt. Laat het programma eindigen met status 0: exit(0), of in C `int main` met `return 0`."
        ),
        Hint::TextAsNumber => say!(
            lang,
            "Your program uses text as a number: input() gives text, so convert it with int() or float().",
            "Je programma gebruikt tekst als getal: input() geeft tekst, dus zet die om met int() of float()."
        ),
        Hint::IndexOutOfRange => say!(
            lang,
            "Your program uses an index that does not exist: the first is 0, and the last is the length minus 1.",
            "Je programma gebruikt een index die niet bestaat: de eerste is 0 en de laatste is de lengte min 1."
        ),
        Hint::IntOnSeveralNumbers { text } => say!(
            lang,
            "int() reads one number, but the line \"{text}\" has more: split it first, with .split().",
            "int() leest één getal, maar op de regel \"{text}\" staan er meer: splits die eerst met .split()."
        ),
    })
}

/// Spelled out, since two look-alikes look alike here too.
fn character(c: char, lang: Lang) -> String {
    match c {
        '0'..='9' => say!(lang, "the digit {c}", "het cijfer {c}"),
        'A'..='Z' => {
            let small = c.to_ascii_lowercase();
            say!(
                lang,
                "{c} (a capital {small})",
                "{c} (de hoofdletter {small})"
            )
        }
        'a'..='z' => {
            let capital = c.to_ascii_uppercase();
            say!(
                lang,
                "{c} (a small {capital})",
                "{c} (de kleine letter {capital})"
            )
        }
        _ => format!("\"{c}\" (U+{:04X})", u32::from(c)),
    }
}

fn lines(count: usize, lang: Lang) -> String {
    counted(
        count,
        lang.pick("line", "regel"),
        lang.pick("lines", "regels"),
    )
}
