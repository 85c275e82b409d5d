//! The feedback in the forms in which it goes back: a page for each student, one page that prints
//! the whole class, and a zip for each Moodle assignment.
//!
//! A student's feedback is rendered once, and goes to the disk before the next is made.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use askama::Template;
use tempfile::NamedTempFile;
use zip::{CompressionMethod, DateTime, ZipWriter, write::SimpleFileOptions};

use super::{
    feedback::{ClassPage, Feedback},
    file_names::zip_names,
};
use crate::{
    class::{
        Grades, OutFolder,
        moodle::{Assignment, without_number},
    },
    messages::{Lang, say},
    text::inert,
};

const CLASS_PAGE: &str = "feedback.html";
/// What the student sees in Moodle.
const NAME_IN_A_ZIP: &str = "feedback.html";
/// Every change of a mark packs the whole class again.
const FASTEST_COMPRESSION: i64 = 1;

/// The zips that were written for Moodle.
pub(crate) struct Zips {
    /// `feedback.zip` first. There is none unless a download came from Moodle.
    pub(crate) files: Vec<ZipFile>,
    /// The students whose feedback they lack.
    left_out: Vec<String>,
}

pub(crate) struct ZipFile {
    /// Within the results.
    pub(crate) name: String,
    exercises: Vec<String>,
    students: usize,
}

impl Zips {
    /// Which zip goes where, if there is a choice, and whose feedback is in none.
    pub(crate) fn remarks(&self, lang: Lang) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.files.len() > 1 {
            for file in &self.files {
                remarks.push(say!(
                    lang,
                    "feedback-zip-is-for",
                    name = file.name,
                    exercises = inert(&file.exercises.join(", ")),
                    students = say!(lang, "count-students", count = file.students)
                ));
            }
        }
        if !self.left_out.is_empty() {
            let who = inert(&self.left_out.join("; "));
            remarks.push(say!(lang, "feedback-zip-lacks", who));
        }
        remarks
    }
}

/// `paths` has the place of each student's own page.
pub(super) fn write_feedback(
    grades: &Grades,
    paths: &[String],
    assignments: &[Assignment],
    lang: Lang,
    folder: &mut OutFolder,
) -> Result<Zips> {
    let around = ClassPage::around_students(grades, lang)?;
    let mut class_page = ClassPageDraft(BufWriter::new(folder.draft(CLASS_PAGE)?));
    class_page.add(&around.start, folder)?;
    let mut with_participants = Vec::from_iter(assignments);
    with_participants.retain(|assignment| !assignment.folders.is_empty());
    let mut zips = Vec::new();
    for (assignment, name) in with_participants.iter().zip(zip_names(&with_participants)) {
        zips.push(ZipDraft {
            writer: ZipWriter::new(BufWriter::new(folder.draft(&name)?)),
            name,
            assignment,
        });
    }

    for (index, row) in grades.rows.iter().enumerate() {
        let feedback = Feedback::new(grades, row, lang)?;
        let page = feedback.render()?;
        folder.write(&paths[index], page.as_bytes())?;
        class_page.add(&feedback.sheets, folder)?;
        for zip in &mut zips {
            zip.add(index, &page)
                .map_err(|error| folder.cannot_write(&zip.name, &error))?;
        }
    }

    class_page.add(&around.end, folder)?;
    put(CLASS_PAGE, class_page.0, folder)?;
    let mut files = Vec::new();
    for zip in zips {
        files.push(zip.finish(folder)?);
    }
    Ok(Zips {
        files,
        left_out: without_number(assignments, grades),
    })
}

type Draft = BufWriter<NamedTempFile>;

fn put(name: &str, draft: Draft, folder: &mut OutFolder) -> Result<()> {
    match draft.into_inner() {
        Ok(file) => folder.put(name, file),
        Err(failure) => Err(folder.cannot_write(name, failure.error())),
    }
}

struct ClassPageDraft(Draft);

impl ClassPageDraft {
    fn add(&mut self, html: &str, folder: &OutFolder) -> Result<()> {
        let written = self.0.write_all(html.as_bytes());
        written.map_err(|error| folder.cannot_write(CLASS_PAGE, &error))
    }
}

struct ZipDraft<'a> {
    name: String,
    assignment: &'a Assignment,
    writer: ZipWriter<Draft>,
}

impl ZipDraft<'_> {
    /// Does nothing for a student who is not in this assignment.
    fn add(&mut self, row: usize, page: &str) -> io::Result<()> {
        let Some(own_folder) = self.assignment.folders.get(&row) else {
            return Ok(());
        };
        // Without a clock, the same feedback gives the same bytes.
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(FASTEST_COMPRESSION));
        let path = format!("{own_folder}/{NAME_IN_A_ZIP}");
        self.writer.start_file(path, options)?;
        self.writer.write_all(page.as_bytes())
    }

    fn finish(self, folder: &mut OutFolder) -> Result<ZipFile> {
        let finished = self.writer.finish();
        let draft = finished.map_err(|error| folder.cannot_write(&self.name, &error.into()))?;
        put(&self.name, draft, folder)?;
        Ok(ZipFile {
            name: self.name,
            exercises: self.assignment.exercises.iter().cloned().collect(),
            students: self.assignment.folders.len(),
        })
    }
}
