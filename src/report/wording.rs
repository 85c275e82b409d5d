//! What students read, in English and in Dutch. Every sentence that quotes a program is inert.

use crate::{
    class::rounded,
    compare::hints::Hint,
    course::Verdict,
    judging::{CaseResult, Cause, ProgramResult},
    process::{Ending, Exceeded, MOST_PROCESSES, MOST_THREADS, Refusal, SCRATCH_FILES},
    text::{Lang, inert, say},
};

const CHECKER_LINES_SHOWN: usize = 12;

pub(crate) fn verdict(verdict: Verdict, lang: Lang) -> &'static str {
    let (en, nl) = match verdict {
        Verdict::Accepted => ("accepted", "juist"),
        Verdict::WrongAnswer => ("wrong answer", "fout antwoord"),
        Verdict::RuntimeError => ("runtime error", "fout tijdens het uitvoeren"),
        Verdict::TimeLimit => ("time limit", "tijdslimiet"),
        Verdict::MemoryLimit => ("memory limit", "geheugenlimiet"),
        Verdict::OutputLimit => ("output limit", "te veel uitvoer"),
        Verdict::CompileError => ("compile error", "compileerfout"),
        Verdict::Skipped => ("skipped", "overgeslagen"),
        Verdict::Missing => ("missing", "niet ingediend"),
        Verdict::JudgeError => ("judge error", "niet beoordeeld"),
    };
    lang.pick(en, nl)
}

/// With at most two decimals.
pub(crate) fn number(value: f64, lang: Lang) -> String {
    let text = format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').replace('.', lang.pick(".", ","))
}

pub(crate) fn mark(score: Option<f64>, most: f64, lang: Lang) -> String {
    score.map_or("–".into(), |score| number(rounded(score, most), lang))
}

pub(crate) fn score(result: &ProgramResult, lang: Lang) -> String {
    format!("{} / {}", mark(result.score, result.max_score, lang), number(result.max_score, lang))
}

pub(crate) fn tally(result: &ProgramResult, lang: Lang) -> String {
    let (passed, total) = (result.passed(), result.cases.len());
    say!(lang, "{passed} of {total} passed", "{passed} van {total} geslaagd")
}

pub(crate) fn cases(count: usize, lang: Lang) -> String {
    crate::text::counted(count, lang.pick("case", "test"), lang.pick("cases", "tests"))
}

fn lines(count: usize, lang: Lang) -> String {
    crate::text::counted(count, lang.pick("line", "regel"), lang.pick("lines", "regels"))
}

pub(crate) fn limits_only(lang: Lang) -> &'static str {
    lang.pick(
        "Judged with limits only: without the sandbox, a program could have read the answers.",
        "Beoordeeld met alleen limieten: zonder sandbox kon een programma de antwoorden lezen.",
    )
}

pub(crate) fn skipped(count: usize, lang: Lang) -> String {
    let cases = cases(count, lang);
    say!(
        lang,
        "{cases} skipped, because the first three ran out of time",
        "{cases} overgeslagen, omdat de eerste drie te lang duurden"
    )
}

/// The sentences that explain a case: why it stopped, what was refused, and the hints.
pub(crate) fn explanation(case: &CaseResult, lang: Lang) -> Vec<String> {
    let cause = case.failure.as_ref().and_then(|failure| match &failure.cause {
        Cause::Crashed(Ending::Exit(_)) if !failure.stderr.is_empty() => None,
        Cause::Judge(_) => None,
        Cause::Rejected { .. } if case.checker_message.is_some() => None,
        other => cause(other, lang),
    });
    let refusals = case.refusals.iter().take(3).map(|refused| refusal(refused, lang));
    let fault = case.failure.iter().flat_map(|failure| match &failure.cause {
        Cause::Judge(message) => message.lines().map(inert).collect(),
        _ => Vec::new(),
    });
    let hints = case.hints.iter().map(|found| hint(found, lang));
    fault.chain(cause).chain(checker_messages(case, lang)).chain(refusals).chain(hints).collect()
}

/// What the checker wrote, line by line.
pub(crate) fn checker_messages(case: &CaseResult, lang: Lang) -> Vec<String> {
    let messages = [
        (lang.pick("Checker", "Controle"), &case.checker_message),
        (lang.pick("Checker, for teachers", "Controle, voor docenten"), &case.teacher_message),
    ];
    let mut sentences = Vec::new();
    for (label, message) in messages {
        let mut lines = message.iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
        sentences.extend(lines.by_ref().take(CHECKER_LINES_SHOWN).map(|line| format!("{label}: {}", inert(line))));
        sentences.extend(lines.next().map(|_| format!("{label}: «…»")));
    }
    sentences
}

/// The first thing that a checker told the student about a case that passed.
pub(crate) fn checker_remark(result: &ProgramResult, lang: Lang) -> Vec<String> {
    let mut passed = result.cases.iter().filter(|case| case.verdict == Verdict::Accepted);
    passed.find(|case| case.checker_message.is_some()).map(|case| checker_messages(case, lang)).unwrap_or_default()
}

pub(crate) fn cause(cause: &Cause, lang: Lang) -> Option<String> {
    Some(match cause {
        Cause::Differs(diff) if diff.any_order => say!(
            lang,
            "The lines may come in any order. Only those that are missing or should not be there are shown.",
            "De volgorde van de regels maakt niet uit. Je ziet alleen de regels die ontbreken of er niet horen."
        ),
        Cause::Differs(_) => return None,
        Cause::Rejected { .. } => {
            say!(
                lang,
                "The exercise's checker rejects this answer.",
                "De controle van de oefening keurt dit antwoord af."
            )
        }
        Cause::Judge(message) => inert(message),
        Cause::Crashed(Ending::Exit(status)) => say!(
            lang,
            "Your program ended with status {status}; a normal end has status 0.",
            "Je programma eindigde met status {status}; bij een normaal einde is dat 0."
        ),
        Cause::Crashed(Ending::Signal(11)) => say!(
            lang,
            "Your program used memory that is not its own (a segmentation fault).",
            "Je programma gebruikte geheugen waar het niet bij mag (een segmentatiefout)."
        ),
        Cause::Crashed(Ending::Signal(8)) => say!(
            lang,
            "Your program crashed on a calculation, usually a division by zero.",
            "Je programma crashte bij een berekening, meestal een deling door nul."
        ),
        Cause::Crashed(Ending::Signal(signal)) => say!(
            lang,
            "Your program was ended by signal {signal}.",
            "Je programma is afgebroken door signaal {signal}."
        ),
        Cause::Exceeded(Exceeded::Cpu, limit) => say!(
            lang,
            "Your program computed for more than {limit}. Does every loop end?",
            "Je programma rekende langer dan {limit}. Stopt elke lus wel?"
        ),
        Cause::Exceeded(Exceeded::Wall, limit) => say!(
            lang,
            "Your program was still waiting or sleeping after {limit}.",
            "Je programma was na {limit} nog steeds aan het wachten."
        ),
        Cause::Exceeded(Exceeded::Memory, limit) => say!(
            lang,
            "Your program needed more than {limit} of memory.",
            "Je programma had meer dan {limit} geheugen nodig."
        ),
        Cause::Exceeded(Exceeded::Output, limit) => say!(
            lang,
            "Your program printed more than {limit}. Does every loop end?",
            "Je programma printte meer dan {limit}. Stopt elke lus wel?"
        ),
        Cause::Exceeded(Exceeded::Scratch, limit) => say!(
            lang,
            "Your program stored too much: the limit is {limit} in {SCRATCH_FILES} files.",
            "Je programma sloeg te veel op: de grens is {limit} in {SCRATCH_FILES} bestanden."
        ),
    })
}

pub(crate) fn refusal(refusal: &Refusal, lang: Lang) -> String {
    inert(&match refusal {
        Refusal::Read(path) => say!(
            lang,
            "The sandbox refused to let your program read {path}.",
            "De sandbox liet je programma {path} niet lezen."
        ),
        Refusal::Change(path) => say!(
            lang,
            "The sandbox refused to let your program write or change {path}.",
            "De sandbox liet je programma {path} niet schrijven of wijzigen."
        ),
        Refusal::Network => say!(
            lang,
            "The sandbox refused to let your program use the network.",
            "De sandbox liet je programma het netwerk niet gebruiken."
        ),
        Refusal::Signal => say!(
            lang,
            "The sandbox refused to let your program signal another process.",
            "De sandbox liet je programma geen signaal naar een ander proces sturen."
        ),
        Refusal::Processes => say!(
            lang,
            "The sandbox refused more than {MOST_PROCESSES} processes or {MOST_THREADS} threads.",
            "De sandbox staat niet meer dan {MOST_PROCESSES} processen of {MOST_THREADS} threads toe."
        ),
        Refusal::SystemCall(name) => {
            say!(lang, "The sandbox refused the system call {name}.", "De sandbox weigerde de systeemaanroep {name}.")
        }
    })
}

pub(crate) fn hint_kind(hint: &Hint) -> String {
    serde_json::to_value(hint).ok().and_then(|value| Some(value["kind"].as_str()?.to_owned())).unwrap_or_default()
}

pub(crate) fn hint(hint: &Hint, lang: Lang) -> String {
    inert(&match hint {
        Hint::LetterCase => say!(lang, "Capital letters differ.", "De hoofdletters kloppen niet."),
        Hint::Spacing => say!(lang, "The spacing differs: check each space.", "De spaties kloppen niet."),
        Hint::BlankLines => {
            say!(lang, "The text is right, but the blank lines differ.", "De tekst klopt, maar de lege regels niet.")
        }
        Hint::LineBreaks => say!(
            lang,
            "The text is right, but it is divided over the lines differently.",
            "De tekst klopt, maar hij is anders over de regels verdeeld."
        ),
        Hint::Punctuation => say!(lang, "The punctuation differs.", "De leestekens kloppen niet."),
        Hint::Accents => say!(lang, "The accents on the letters differ.", "De accenten op de letters kloppen niet."),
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
        Hint::NoOutput => say!(lang, "Your program printed nothing.", "Je programma printte niets."),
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
            say!(lang, "{c} (a capital {small})", "{c} (de hoofdletter {small})")
        }
        'a'..='z' => {
            let capital = c.to_ascii_uppercase();
            say!(lang, "{c} (a small {capital})", "{c} (de kleine letter {capital})")
        }
        _ => format!("\"{c}\" (U+{:04X})", u32::from(c)),
    }
}
