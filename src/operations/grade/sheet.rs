//! Keeps the grade sheet, and fills it in after every change.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    class::{
        Grades,
        errors::unreadable,
        gradebook::{self, Filled, Filling, Gradebook},
        record::{Record, StoredSheet},
        standing::Standing,
        who::SignatureId,
    },
    course::{Course, Exercise},
    disk::read_small,
};

pub(crate) struct SheetOptions {
    pub(crate) path: PathBuf,
    pub(crate) column: Option<String>,
}

/// The headings of the columns that could take the marks. A sheet that cannot be read has none.
pub(crate) fn sheet_columns(path: &Path) -> Vec<String> {
    let bytes = read_small(path).unwrap_or_default();
    Gradebook::headings_for_marks(&bytes).unwrap_or_default()
}

/// A sheet that has been checked, and is not yet in the record.
pub(super) struct GivenSheet {
    name: String,
    bytes: Vec<u8>,
    pub(super) book: Gradebook,
}

impl GivenSheet {
    pub(super) fn read(
        options: &SheetOptions,
        graded: &[&Exercise],
        course: &Course,
    ) -> Result<Self> {
        let name = options.path.display().to_string();
        let bytes = read_small(&options.path).map_err(|why| unreadable(&name, why.into()))?;
        let column = options.column.as_deref();
        let book = Gradebook::parse(&name, &bytes, column, graded, &course.exercises)?;
        for further in &book.further {
            Gradebook::parse(&name, &bytes, Some(&further.column), &[], &[])?;
        }
        Ok(Self { name, bytes, book })
    }

    /// A column that is named for an exercise gets that mark, and any other today's total. An
    /// exercise that is graded later belongs to another assignment.
    pub(super) fn keep_in(&self, record: &mut Record) {
        let mut exercises: BTreeSet<String> = record.attempted().into_iter().cloned().collect();
        if let Some(named) = self.book.exercise().filter(|&id| exercises.contains(id)) {
            exercises = [named.clone()].into();
        }
        record.sheet = Some(StoredSheet {
            name: self.name.clone(),
            base64: BASE64_STANDARD.encode(&self.bytes),
            column: self.book.heading().to_owned(),
            exercises,
            further: self.book.further.clone(),
        });
    }
}

/// The record's sheet, ready to be filled in.
pub(super) struct KeptSheet {
    rows: Vec<SignatureId>,
    first: KeptColumn,
    further: Vec<KeptColumn>,
}

struct KeptColumn {
    book: Gradebook,
    /// Those that add up to the mark.
    exercises: BTreeSet<String>,
}

impl KeptSheet {
    pub(super) fn open(record: &mut Record) -> Result<Option<Self>> {
        let Some(sheet) = &record.sheet else {
            return Ok(None);
        };
        let mend = "give the grade sheet again, with `judge grade --gradebook`";
        let bytes = BASE64_STANDARD.decode(&sheet.base64).ok().context(mend)?;
        let book_for = |column| Gradebook::parse(&sheet.name, &bytes, Some(column), &[], &[]);
        let first = KeptColumn {
            book: book_for(&sheet.column).context(mend)?,
            exercises: sheet.exercises.clone(),
        };
        let mut further = Vec::new();
        for stored in &sheet.further {
            further.push(KeptColumn {
                book: book_for(&stored.column).context(mend)?,
                exercises: [stored.exercise.clone()].into(),
            });
        }
        Ok(Some(Self {
            rows: record.sign_sheet(&first.book),
            first,
            further,
        }))
    }

    /// Adds what the teacher must know of it to `grades`.
    pub(super) fn fill(
        &self,
        grades: &mut Grades,
        standing: &Standing,
        record: &Record,
    ) -> Result<Filled> {
        let answers = standing.who.place(&self.rows);
        let fill = |column: &KeptColumn| {
            let filling = Filling::new(&column.book, &column.exercises, grades, record);
            let mut filled = filling.fill(&answers);
            if !self.further.is_empty() {
                filled.name_column_in_remarks();
            }
            filled
        };
        let mut filled = fill(&self.first);
        for column in &self.further {
            filled.add(fill(column));
        }
        filled.write(&self.first.book)?;
        grades.add_notices(gradebook::questions(&self.rows, &answers, grades, record));
        grades.add_notices(standing.questions_on_rowless(&self.rows, &answers, record));
        grades.add_notices(filled.notices(grades));
        Ok(filled)
    }
}
