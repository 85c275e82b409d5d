//! The part of the teacher's page that says what went wrong in one exercise.

use askama::Template;

use super::detail::FailedCase;
use crate::{
    class::{
        Grades,
        insights::{
            Evidence, HardCase, {self},
        },
    },
    explain::wording,
    messages::{Lang, say},
    report::Entry,
    text::{counted, inert},
    verdict::Hint,
};

const MISTAKES_SHOWN: usize = 8;
const CASES_SHOWN: usize = 5;
const STUDENTS_NAMED: usize = 40;

#[derive(Template)]
#[template(path = "findings.html", config = "src/report/html/askama.toml")]
pub(super) struct Findings<'a> {
    lang: Lang,
    column: usize,
    title: String,
    groups: Vec<Group<'a>>,
    groups_left_out: usize,
    cases: Vec<HardCase<'a>>,
}

struct Group<'a> {
    students: String,
    headline: String,
    /// Rows, with their names.
    named: Vec<(usize, String)>,
    unnamed: usize,
    example: Option<FailedCase<'a>>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(grades: &'a Grades, column: usize, lang: Lang) -> Self {
        let mistakes = insights::mistakes(grades, column);
        let groups = mistakes.iter().take(MISTAKES_SHOWN).map(|mistake| {
            let named = mistake.students.iter().take(STUDENTS_NAMED);
            let first =
                Entry::for_teacher(&grades.rows[mistake.students[0]].marks[column].result, None);
            Group {
                students: students(mistake.students.len(), lang),
                headline: headline(mistake.evidence, lang),
                named: named
                    .map(|&row| (row, inert(&grades.rows[row].student.name)))
                    .collect(),
                unnamed: mistake.students.len().saturating_sub(STUDENTS_NAMED),
                example: mistake
                    .example
                    .map(|case| FailedCase::new(&first, case, &[], lang)),
            }
        });
        Self {
            lang,
            column,
            title: inert(&grades.columns[column].title),
            groups: groups.collect(),
            groups_left_out: mistakes.len().saturating_sub(MISTAKES_SHOWN),
            cases: insights::hardest_cases(grades, column)
                .into_iter()
                .take(CASES_SHOWN)
                .collect(),
        }
    }
}

pub(super) fn students(count: usize, lang: Lang) -> String {
    counted(
        count,
        lang.pick("student", "leerling"),
        lang.pick("students", "leerlingen"),
    )
}

fn headline(evidence: Evidence, lang: Lang) -> String {
    match evidence {
        Evidence::Hint(hint) => hint_headline(hint, lang).to_owned(),
        Evidence::CompileError => say!(
            lang,
            "A syntax or compile error",
            "Een syntax- of compileerfout"
        ),
        Evidence::SameAnswers(count) => {
            let cases = wording::cases(count, lang);
            say!(
                lang,
                "The same wrong output on {cases}",
                "Dezelfde foute uitvoer bij {cases}"
            )
        }
        Evidence::SameCases(1) => say!(lang, "Failing the same case", "Dezelfde test mislukt"),
        Evidence::SameCases(count) => say!(
            lang,
            "Failing the same {count} cases",
            "Dezelfde {count} tests mislukken"
        ),
    }
}

fn hint_headline(hint: &Hint, lang: Lang) -> &'static str {
    let (en, nl) = match hint {
        Hint::LetterCase => ("Wrong capital letters", "Verkeerde hoofdletters"),
        Hint::Spacing => ("Wrong spacing", "Verkeerde spaties"),
        Hint::BlankLines => (
            "Blank lines too many or too few",
            "Lege regels te veel of te weinig",
        ),
        Hint::LineBreaks => (
            "The right text on the wrong lines",
            "De juiste tekst, anders over de regels verdeeld",
        ),
        Hint::Punctuation => ("Wrong punctuation", "Verkeerde leestekens"),
        Hint::Accents => ("Wrong accents", "Verkeerde accenten"),
        Hint::LookAlike { .. } => (
            "A character that only looks right",
            "Een teken dat op het juiste lijkt",
        ),
        Hint::Typo { .. } => ("A misspelt word", "Een spelfout"),
        Hint::PromptInOutput { .. } => (
            "A question or label in the output",
            "Een vraag of bijschrift in de uitvoer",
        ),
        Hint::ExtraText { .. } => ("Extra text in the output", "Extra tekst in de uitvoer"),
        Hint::SeveralAnswers => (
            "Printing more than one answer",
            "Meer dan één antwoord geprint",
        ),
        Hint::PrintedList => (
            "Printing a list, not its items",
            "Een lijst geprint in plaats van de elementen",
        ),
        Hint::WholeNumber { .. } => (
            "Decimals on a whole number",
            "Decimalen bij een geheel getal",
        ),
        Hint::DecimalComma => (
            "Decimal comma and point mixed up",
            "Komma en punt verwisseld",
        ),
        Hint::Rounding { .. } => (
            "Wrong rounding or decimals",
            "Verkeerde afronding of decimalen",
        ),
        Hint::NoFinalNewline => ("No line break at the end", "Geen regeleinde aan het slot"),
        Hint::NoOutput => ("Printing nothing", "Niets geprint"),
        Hint::MissingLines { .. } => ("Too few lines of output", "Te weinig regels uitvoer"),
        Hint::ExtraLines { .. } => ("Too many lines of output", "Te veel regels uitvoer"),
        Hint::ValueCount { .. } => ("The wrong number of values", "Een verkeerd aantal waarden"),
        Hint::InvalidText => ("Output that is not UTF-8", "Uitvoer die geen UTF-8 is"),
        Hint::SameAnswer => (
            "One answer for every input",
            "Hetzelfde antwoord bij elke invoer",
        ),
        Hint::ReadPastInput { .. } => (
            "Reading past the last input line",
            "Verder gelezen dan de laatste regel",
        ),
        Hint::ValuesOnLine { .. } => (
            "Reading more values than a line has",
            "Meer waarden gelezen dan er op de regel staan",
        ),
        Hint::CrashAfterAnswer => (
            "A crash after the right answer",
            "Een fout na het juiste antwoord",
        ),
        Hint::StatusAfterAnswer => (
            "An error status after the right answer",
            "Een foutstatus na het juiste antwoord",
        ),
        Hint::TextAsNumber => ("Calculating with text", "Gerekend met tekst"),
        Hint::IndexOutOfRange => ("An index that does not exist", "Een index die niet bestaat"),
        Hint::IntOnSeveralNumbers { .. } => (
            "int() on a line of several numbers",
            "int() op een regel met meer getallen",
        ),
    };
    lang.pick(en, nl)
}
