//! What students read, in English and in Dutch. Every sentence that quotes a program is inert.

mod hints;

pub(crate) use hints::{hint, hint_kind};

use crate::{
    messages::{Lang, say},
    text::{counted, inert},
    verdict::{
        CaseResult, Cause, Ending, Exceeded, MOST_PROCESSES, MOST_THREADS, ProgramResult, Refusal,
        SCRATCH_FILES, Verdict, rounded,
    },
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
    text.trim_end_matches('0')
        .trim_end_matches('.')
        .replace('.', lang.pick(".", ","))
}

pub(crate) fn mark(score: Option<f64>, most: f64, lang: Lang) -> String {
    score.map_or("–".into(), |score| number(rounded(score, most), lang))
}

pub(crate) fn score(result: &ProgramResult, lang: Lang) -> String {
    format!(
        "{} / {}",
        mark(result.score, result.max_score, lang),
        number(result.max_score, lang)
    )
}

pub(crate) fn tally(result: &ProgramResult, lang: Lang) -> String {
    let (passed, total) = (result.passed(), result.cases.len());
    say!(
        lang,
        "{passed} of {total} passed",
        "{passed} van {total} geslaagd"
    )
}

pub(crate) fn cases(count: usize, lang: Lang) -> String {
    counted(
        count,
        lang.pick("case", "test"),
        lang.pick("cases", "tests"),
    )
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
    let cause = case
        .failure
        .as_ref()
        .and_then(|failure| match &failure.cause {
            Cause::Crashed(Ending::Exit(_)) if !failure.stderr.is_empty() => None,
            Cause::Judge(_) => None,
            Cause::Rejected { .. } if case.checker_message.is_some() => None,
            other => cause(other, lang),
        });
    let refusals = case
        .refusals
        .iter()
        .take(3)
        .map(|refused| refusal(refused, lang));
    let fault = case
        .failure
        .iter()
        .flat_map(|failure| match &failure.cause {
            Cause::Judge(message) => message.lines().map(inert).collect(),
            _ => Vec::new(),
        });
    let hints = case.hints.iter().map(|found| hint(found, lang));
    fault
        .chain(cause)
        .chain(checker_messages(case, lang))
        .chain(refusals)
        .chain(hints)
        .collect()
}

/// What the checker wrote, line by line.
pub(crate) fn checker_messages(case: &CaseResult, lang: Lang) -> Vec<String> {
    let messages = [
        (lang.pick("Checker", "Controle"), &case.checker_message),
        (
            lang.pick("Checker, for teachers", "Controle, voor docenten"),
            &case.teacher_message,
        ),
    ];
    let mut sentences = Vec::new();
    for (label, message) in messages {
        let mut lines = message
            .iter()
            .flat_map(|text| text.lines())
            .filter(|line| !line.trim().is_empty());
        sentences.extend(
            lines
                .by_ref()
                .take(CHECKER_LINES_SHOWN)
                .map(|line| format!("{label}: {}", inert(line))),
        );
        sentences.extend(lines.next().map(|_| format!("{label}: «…»")));
    }
    sentences
}

/// The first thing that a checker told the student about a case that passed.
pub(crate) fn checker_remark(result: &ProgramResult, lang: Lang) -> Vec<String> {
    let mut passed = result
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Accepted);
    passed
        .find(|case| case.checker_message.is_some())
        .map(|case| checker_messages(case, lang))
        .unwrap_or_default()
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
            say!(
                lang,
                "The sandbox refused the system call {name}.",
                "De sandbox weigerde de systeemaanroep {name}."
            )
        }
    })
}
