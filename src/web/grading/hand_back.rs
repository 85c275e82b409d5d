//! The files that go back to the platform and to the students, as downloads.

use std::{
    fs,
    io::{Cursor, Write},
};

use askama::Template;
use axum::extract::Path;
use serde::Deserialize;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    class::{Class, Opened},
    folders,
    frame::Tab,
};
use crate::{
    messages::{Lang, message, say},
    operations::grade::{GradeOptions, Graded},
    report::{gradebook, html::feedback_paths},
    text::{inert, last_part},
    web::{
        address::encoded,
        tasks::Ending,
        trouble::{Answer, Trouble},
        visit::{Notice, attachment},
    },
};

/// It is made on demand, from the folder `feedback`.
const PAGES: &str = "pages.zip";

#[derive(Template)]
#[template(path = "grading/hand-back.html", config = "src/web/askama.toml")]
struct HandBack {
    lang: Lang,
    address: String,
    folder: String,
    /// Says how many marks are empty, if any are.
    unfinished: Option<String>,
    /// The language of the files, if it is not the window's.
    other_language: Option<String>,
    has_sheet: bool,
    files: Vec<Offered>,
}

struct Offered {
    /// Within the results.
    name: String,
    title: String,
    about: String,
    warnings: Vec<String>,
}

impl Offered {
    fn new(name: &str, title: String, about: String) -> Self {
        Self {
            name: name.to_owned(),
            title,
            about,
            warnings: Vec::new(),
        }
    }
}

/// These, and no others, can be downloaded.
fn files(graded: &Graded, lang: Lang) -> Vec<Offered> {
    let mut files = Vec::new();
    if let Some(filled) = &graded.sheet {
        let about = gradebook::summary(filled, graded.sheet_file().as_ref(), lang);
        files.push(Offered {
            warnings: gradebook::warnings(filled, lang),
            ..Offered::new(graded.sheet_file(), lang.say("hand-back-sheet"), about)
        });
    }
    for zip in &graded.zips.files {
        let about = lang.say("hand-back-zip-about");
        files.push(Offered::new(&zip.name, lang.say("hand-back-zip"), about));
    }
    if let Some(last_zip) = files.last_mut().filter(|_| !graded.zips.files.is_empty()) {
        last_zip.warnings = graded.zips.remarks(lang);
    }
    for (name, title, about) in [
        ("feedback.html", "hand-back-print", "hand-back-print-about"),
        (PAGES, "hand-back-pages", "hand-back-pages-about"),
        ("grades.xlsx", "hand-back-excel", "hand-back-excel-about"),
        ("grades.csv", "hand-back-csv", "hand-back-csv-about"),
        ("index.html", "page-class-report", "hand-back-report-about"),
    ] {
        files.push(Offered::new(name, lang.say(title), lang.say(about)));
    }
    files
}

pub(super) async fn show(opened: Opened) -> Answer {
    let (graded, lang) = (&opened.snapshot.graded, opened.lang());
    let empty = graded.grades.marks().filter(|it| it.result.score.is_none());
    let count = empty.count();
    let language = graded.lang.say("window-language");
    let page = HandBack {
        lang,
        address: opened.class.address(),
        folder: inert(&opened.class.path.display().to_string()),
        unfinished: (count > 0).then(|| say!(lang, "hand-back-unfinished", count)),
        other_language: (graded.lang != lang).then(|| say!(lang, "hand-back-language", language)),
        has_sheet: graded.sheet.is_some(),
        files: files(graded, lang),
    };
    opened.page(Tab::HandBack, &page)
}

/// Writes the files again, in the window's language.
pub(super) async fn translate(class: Class) -> Answer {
    let page = class.address() + "/hand-back";
    class.start(message!("grading-saving"), "grading", |class, job| {
        class.grade(job, &GradeOptions::default(), Some(class.visit.lang))?;
        Ok(Ending::go_to(page))
    })
}

#[derive(Deserialize)]
pub(super) struct Named {
    file: String,
}

pub(super) async fn download(class: Class, Path(Named { file }): Path<Named>) -> Answer {
    // After a change elsewhere, the teacher first sees what the files hold today.
    let Some(snapshot) = class.snapshot() else {
        let notice = message!("hand-back-changed");
        let page = class.address() + "/hand-back";
        return class.visit.go_with(&page, Notice::warning(notice));
    };

    let offered = files(&snapshot.graded, class.visit.lang);
    if !offered.iter().any(|it| it.name == file) {
        return Err(Trouble::not_found());
    }
    let bytes = match file.as_str() {
        PAGES => zip_of_pages(&class, &snapshot.graded)?,
        _ => read(&class, &file)?,
    };
    let title = folders::title_of(&class.name).replace('/', "-");
    attachment(&format!("{title}-{file}"), bytes)
}

fn read(class: &Class, file: &str) -> Result<Vec<u8>, Trouble> {
    let path = class.path.join(file);
    let mut steps = path.ancestors().take_while(|&it| it != class.path);
    if steps.any(|it| it.is_symlink()) {
        return Err(Trouble::not_found());
    }
    Ok(fs::read(path).map_err(|_| message!("hand-back-missing", file))?)
}

fn zip_of_pages(class: &Class, graded: &Graded) -> Result<Vec<u8>, Trouble> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for path in feedback_paths(&graded.grades) {
        zip.start_file(last_part(&path), SimpleFileOptions::default())?;
        zip.write_all(&read(class, &path)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
