//! The part of the teacher's page that sets similar programs side by side.
//!
//! It needs no script, and no style but `shared.css` and `similar.css`.

use askama::Template;

use super::listing::{File, Listing, MOST_SOURCE};
use crate::{
    class::{
        Grades,
        similar::{Line, SimilarGroup, SimilarProgram},
    },
    language::ProgramSource,
    messages::{Lang, say},
    text::inert,
};

/// In bytes, shared among the programs. Each is shown once, however many it is similar to.
const ROOM_FOR_SOURCE: usize = 2 << 20;
const LEAST_SOURCE: usize = 1024;
/// In a group's heading. Each program has its own names above it.
const STUDENTS_NAMED: usize = 6;

/// It is empty if there are no groups.
#[derive(Template)]
#[template(path = "similar.html", config = "src/report/html/askama.toml")]
pub(crate) struct Similar {
    lang: Lang,
    groups: Vec<Group>,
}

struct Group {
    title: String,
    students: String,
    programs: Vec<Program>,
}

struct Program {
    students: String,
    files: Vec<MarkedFile>,
    files_left_out: usize,
}

struct MarkedFile {
    name: String,
    lines: Vec<MarkedLine>,
    is_cut: bool,
}

struct MarkedLine {
    text: String,
    is_shared: bool,
}

impl Similar {
    pub(crate) fn new(grades: &Grades, lang: Lang) -> Self {
        let programs: usize = grades.similar.iter().map(|it| it.programs.len()).sum();
        let room = (ROOM_FOR_SOURCE / programs.max(1)).clamp(LEAST_SOURCE, MOST_SOURCE);
        let mut groups = Vec::new();
        for group in &grades.similar {
            groups.push(Group::new(group, grades, room, lang));
        }
        Self { lang, groups }
    }
}

impl Group {
    fn new(group: &SimilarGroup, grades: &Grades, room: usize, lang: Lang) -> Self {
        let mut programs = Vec::new();
        for program in &group.programs {
            if let Some(source) = &grades.rows[program.rows[0]].marks[group.column].source {
                let students = names(&program.rows, grades);
                programs.push(Program::new(students, program, source, room, lang));
            }
        }
        let rows = Vec::from_iter(group.rows());
        let (named, unnamed) = rows.split_at(rows.len().min(STUDENTS_NAMED));
        let mut students = names(named, grades);
        if !unnamed.is_empty() {
            students = say!(lang, "similar-and-more", students, count = unnamed.len());
        }
        Self {
            title: inert(&grades.columns[group.column].title),
            students,
            programs,
        }
    }
}

fn names(rows: &[usize], grades: &Grades) -> String {
    let name = |&row: &usize| inert(&grades.rows[row].student.name);
    Vec::from_iter(rows.iter().map(name)).join(", ")
}

impl Program {
    /// Only the files with shared lines take up room.
    fn new(
        students: String,
        program: &SimilarProgram,
        source: &ProgramSource,
        room: usize,
        lang: Lang,
    ) -> Self {
        let by_file = Vec::from_iter(program.shared.chunk_by(|a, b| a.file == b.file));
        let mut sharing = ProgramSource::default();
        for shared in &by_file {
            sharing.files.push(source.files[shared[0].file].clone());
        }
        let listing = Listing::new(&sharing, room, lang);
        let mut files = Vec::new();
        for (file, shared) in listing.files.into_iter().zip(by_file) {
            files.push(MarkedFile::new(file, shared));
        }
        Self {
            students,
            files_left_out: source.files.len() - files.len(),
            files,
        }
    }
}

impl MarkedFile {
    fn new(file: File, shared: &[Line]) -> Self {
        let mut lines = Vec::new();
        for (number, text) in (1..).zip(file.text.unwrap_or_default().lines()) {
            let found = shared.binary_search_by_key(&number, |line| line.number);
            lines.push(MarkedLine {
                text: text.to_owned(),
                is_shared: found.is_ok(),
            });
        }
        Self {
            name: file.name,
            lines,
            is_cut: file.is_cut,
        }
    }
}
