//! Reads a grade sheet and checks that it can be filled in, before any program is judged.

use anyhow::{Result, bail, ensure};

use super::{
    choice::{choose_column, exercise_of},
    columns::{MarkColumn, Person, Platform, SheetColumns, StatedMaximum},
    numbers::{decimal_mark_in, may_be_thousands, number},
    own,
};
use crate::{
    class::{
        errors::unreadable,
        record::FurtherColumn,
        roster,
        sheet::{Original, Sheet},
        who::{FoundIn, Id, Issuer, Signature},
    },
    course::Exercise,
    messages::{Message, message},
    text::inert,
};

pub(crate) struct Gradebook {
    pub(super) sheet: Sheet,
    /// A workbook of the teacher's own, which is filled in too.
    pub(super) original: Option<Original>,
    /// `None` for a sheet that the teacher made.
    pub(super) platform: Option<Platform>,
    /// Where the marks go.
    pub(super) column: MarkColumn,
    /// Where Moodle takes feedback comments.
    pub(super) comments_column: Option<usize>,
    /// The id of the exercise that the column is named for.
    pub(super) exercise: Option<String>,
    /// The other columns of the teacher's own sheet that are named for an exercise.
    pub(crate) further: Vec<FurtherColumn>,
    pub(super) people: Vec<Person>,
    /// One for each person.
    pub(super) maxima: Vec<Option<f64>>,
    pub(super) decimal_mark: char,
}

/// What decides which column takes the marks.
pub(super) struct Wanted<'a> {
    /// The one that the teacher asked for.
    pub(super) column: Option<&'a str>,
    pub(super) graded: &'a [&'a Exercise],
    pub(super) course: &'a [Exercise],
}

impl Gradebook {
    /// Of several columns it takes `column`, else the one that is named for the only exercise that
    /// is `graded`. Messages call the file `name`.
    pub(crate) fn parse(
        name: &str,
        bytes: &[u8],
        column: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        let sheet =
            Sheet::parse_choosing(bytes, lists_students).map_err(|why| unreadable(name, why))?;
        let wanted = Wanted {
            column,
            graded,
            course,
        };
        Self::of(sheet, bytes, &wanted).map_err(|why| {
            message!(
                "list-unfillable",
                name,
                why = Message::of_error(why.as_ref())
            )
            .into()
        })
    }

    /// The headings of the columns that could take the marks.
    pub(crate) fn headings_for_marks(bytes: &[u8]) -> Result<Vec<String>> {
        let sheet = Sheet::parse_choosing(bytes, lists_students)?;
        let columns = match SheetColumns::of(&sheet) {
            Some(columns) if !columns.may_be_home_made() => columns.for_marks()?,
            _ => match roster::table(&sheet)? {
                Some(table) => own::mark_columns(&sheet, &table),
                None => Vec::new(),
            },
        };
        Ok(columns.into_iter().map(|column| column.heading).collect())
    }

    pub(crate) fn people(&self) -> &[Person] {
        &self.people
    }

    /// The heading of the column for the marks.
    pub(crate) fn heading(&self) -> &str {
        &self.column.heading
    }

    /// The id of the exercise that the column is named for.
    pub(crate) fn exercise(&self) -> Option<&String> {
        self.exercise.as_ref()
    }

    /// One for each person.
    pub(crate) fn signatures(&self) -> Vec<Signature> {
        self.people.iter().map(|it| self.signature(it)).collect()
    }

    fn signature(&self, person: &Person) -> Signature {
        let mut signature = Signature {
            name: inert(person.name_or_id()),
            found_in: FoundIn::Sheet,
            other_ids: person.other_ids.iter().map(|id| inert(id)).collect(),
            ..Signature::default()
        };
        let value = inert(&person.id);
        match self.platform {
            _ if value.is_empty() => {}
            // Its downloads have other numbers than its sheets.
            Some(Platform::Brightspace) => signature.other_ids.push(value),
            None => signature.roster_ids.push(value),
            Some(platform) => {
                let issuer = Issuer::of_platform(&format!("{platform:?}"));
                signature.id = Some(Id { issuer, value });
            }
        }
        signature
    }

    fn of(sheet: Sheet, bytes: &[u8], wanted: &Wanted) -> Result<Self> {
        let Some(columns) = SheetColumns::of(&sheet) else {
            return own::read(sheet, bytes, wanted);
        };
        if columns.may_be_home_made() && own::has_wanted_column(&sheet, wanted) {
            return own::read(sheet, bytes, wanted);
        }
        let mark_columns = columns.for_marks()?;
        let column = choose_column(&mark_columns, wanted.column, wanted.graded)?.clone();
        let exercise = exercise_of(&column, wanted.column, wanted.graded, wanted.course)?;
        let people = columns.people()?;
        ensure!(!people.is_empty(), message!("list-only-platform-headings"));
        let mut stated_maxima = Vec::new();
        let mut maxima = Vec::new();
        for stated in columns.maxima(&people, column.index) {
            if let Some(stated) = stated {
                maxima.push(Some(parse_maximum(stated, &sheet, columns.platform)?));
                stated_maxima.push(stated);
            } else {
                maxima.push(None);
            }
        }
        Ok(Self {
            original: None,
            further: Vec::new(),
            platform: Some(columns.platform),
            comments_column: columns.for_comments(),
            decimal_mark: decimal_mark(&sheet, &mark_columns, &stated_maxima),
            sheet,
            column,
            exercise,
            people,
            maxima,
        })
    }
}

/// A list that has a doubtful line is still one.
fn lists_students(sheet: &Sheet) -> bool {
    !matches!(roster::table(sheet), Ok(None))
}

fn parse_maximum(stated: StatedMaximum, sheet: &Sheet, platform: Platform) -> Result<f64> {
    // Canvas writes two decimals. The others may write three, and never group digits.
    ensure!(
        platform != Platform::Canvas || !may_be_thousands(stated.text),
        "line {} gives `{}` as the maximum, which can be read in two ways; write it as a plain \
         number, such as 1000 or 1",
        sheet.line(stated.row),
        inert(stated.text)
    );
    match number(stated.text) {
        Some(maximum) if maximum > 0.0 => Ok(maximum),
        _ => bail!(
            "line {} gives `{}` as the maximum; it must be a number above 0",
            sheet.line(stated.row),
            inert(stated.text)
        ),
    }
}

/// The one that the sheet's marks or maxima have, or else the one that goes with its separator.
pub(super) fn decimal_mark(
    sheet: &Sheet,
    columns: &[MarkColumn],
    maxima: &[StatedMaximum],
) -> char {
    for row in 0..sheet.rows.len() {
        for column in columns {
            if let Some(mark) = decimal_mark_in(sheet.cell(row, column.index)) {
                return mark;
            }
        }
    }
    for maximum in maxima {
        if let Some(mark) = decimal_mark_in(maximum.text) {
            return mark;
        }
    }
    if sheet.separator == Some(';') {
        ','
    } else {
        '.'
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Gradebook> {
        Gradebook::parse("sheet.csv", text.as_bytes(), None, &[], &[])
    }

    fn ids(text: &str) -> Vec<String> {
        parse(text)
            .unwrap()
            .people
            .into_iter()
            .map(|person| person.id)
            .collect()
    }

    fn error(text: &str) -> String {
        format!("{:#}", parse(text).err().unwrap())
    }

    #[test]
    fn moodle_gives_groups_locks_and_a_column_for_comments() {
        for text in [
            "Identifier,Group,Grade,Grade can be changed,Feedback comments\n\
             Participant 1,Red,,Yes,\nParticipant 2,Default group,,No,\n",
            "Identificatie;Groep;Cijfer;Het cijfer kan gewijzigd worden;Feedback opmerkingen\n\
             Deelnemer1;Red;;Ja;\nDeelnemer2;Standaard groep;;Nee;\n",
        ] {
            let book = parse(text).unwrap();
            let [first, second] = book.people() else {
                panic!("{text}")
            };
            assert_eq!(
                (first.group.as_deref(), first.is_locked),
                (Some("Red"), false)
            );
            assert_eq!((second.group.as_deref(), second.is_locked), (None, true));
            assert_eq!(book.comments_column, Some(4));
        }
    }

    #[test]
    fn the_totals_of_canvas_take_no_marks() {
        for (other, points) in [
            ("Current Score (2025)", "(read only)"),
            ("Huidige score (2025)", "(alleen lezen)"),
            ("Labs Unposted Final Score (1)", ""),
            ("Override Score (2025)", ""),
        ] {
            let text = format!(
                "Student,ID,{other},Final Score (7)\n,,,Manual Posting\n\
                 Points Possible,,{points},10\nAda,1,50,\n"
            );
            assert_eq!(parse(&text).unwrap().column.heading, "Final Score (7)");
        }
        let without_points = "Student,ID,Current Score (2025)\nAda,1,50\n";
        assert!(error(without_points).contains("no column for marks"));
    }

    #[test]
    fn totals_footers_and_repeated_headings_are_nobody() {
        for text in [
            "Identifier,Email,Grade\nParticipant 1,,\nIdentifier,Email,Grade\nTotal 1,,\n",
            "ID,Student,A (1)\n1.0,Ada,\nID,Student,A (1)\nAverage,,5\n",
            "OrgDefinedId,A Points Grade\n#1,\nOrgDefinedId,A Points Grade\nPage 1 of 1\n",
            "```csv\nUsername,A Points Grade\n1,\n```\n",
        ] {
            assert_eq!(ids(text), ["1"], "{text}");
        }
    }

    #[test]
    fn a_sheet_that_excel_misread_is_restored() {
        let book = parse(
            "\"Identifier,\"\"Full name\"\",Grade\"\r\n\"Participant 1,\"\"ZoÃ« Test\"\",\"\r\n",
        )
        .unwrap();
        assert_eq!(book.people[0].name, "Zoë Test");
        assert_eq!(book.column.index, 2);
    }

    #[test]
    fn what_could_give_a_wrong_mark_is_refused_with_its_line() {
        let shifted = error("Student,ID,A (1)\nExample, Ada,1,\n");
        assert!(shifted.contains("line 2 has more cells"), "{shifted}");
        let ambiguous = error("Student;ID;A (1)\nPoints Possible;;1.000\nAda;1;\n");
        assert!(ambiguous.contains("line 2 gives `1.000`"), "{ambiguous}");
    }
}
