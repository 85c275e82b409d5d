//! From dropped files to results: first who was recognised, and then the grading.

use std::{
    path::{self, PathBuf},
    sync::Arc,
};

use askama::Template;
use axum::{
    Form,
    extract::{Multipart, Path, Query},
};
use serde::Deserialize;

use super::{
    class::{Class, Opened, Snapshot},
    folders::{self, Claim},
    frame::Tab,
    overview::after_grading,
};
use crate::{
    class::{
        Problem, attention::problem_file, gradebook::Remark, intake::MOST_MIB_OF_A_DOWNLOAD,
        record::Lateness,
    },
    course::Course,
    disk::MOST_MIB_OF_A_LIST,
    language::Recipes,
    messages::{Lang, Message, message, say},
    operations::grade::{
        DownloadOptions, GradeOptions, SheetOptions, is_lone_program, preview, sheet_columns,
    },
    report::dry_run::Preview,
    text::inert,
    web::{
        address::with_value,
        recent::Recent,
        tasks::{Ending, job_without_programs},
        trouble::{Answer, Trouble},
        upload::{FileField, Upload},
        visit::{Notice, Section, Visit},
    },
};

const DOWNLOAD: &str = "download";
const ROSTER: &str = "roster";
const SHEET: &str = "sheet";

const FILES: [FileField; 3] = [
    FileField {
        name: DOWNLOAD,
        most_mib: MOST_MIB_OF_A_DOWNLOAD,
    },
    FileField {
        name: ROSTER,
        most_mib: MOST_MIB_OF_A_LIST,
    },
    FileField {
        name: SHEET,
        most_mib: MOST_MIB_OF_A_LIST,
    },
];

#[derive(Template)]
#[template(path = "grading/drop.html", config = "src/web/askama.toml")]
pub(super) struct DropForm {
    pub(super) lang: Lang,
    /// The results that the files are added to.
    pub(super) into: Option<String>,
}

/// Files that wait to be graded.
struct Dropped(Upload);

/// How the files are to be read and graded. An empty field leaves the choice to the judge.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    exercise: String,
    pattern: String,
    column: String,
    lateness: String,
    /// Whose a program is that was dropped by itself.
    owner: String,
    /// For new results.
    title: String,
}

#[derive(Template)]
#[template(path = "grading/recognised.html", config = "src/web/askama.toml")]
struct Recognised<'a> {
    lang: Lang,
    number: u64,
    files: Vec<String>,
    has_download: bool,
    is_lone_program: bool,
    /// Offered as its owner.
    known_names: Vec<String>,
    /// The title of the results that the files are added to.
    into: Option<String>,
    back: String,
    choices: &'a Choices,
    exercises: Vec<String>,
    columns: Vec<String>,
    /// Why the files cannot be graded as they are.
    fault: Option<String>,
    /// Why the name will not do.
    complaint: Option<String>,
    found: Option<Found>,
}

struct Found {
    heading: String,
    students: Vec<FoundStudent>,
    problems: Vec<String>,
    passed_over: Vec<String>,
}

struct FoundStudent {
    name: String,
    programs: Vec<FoundProgram>,
}

struct FoundProgram {
    exercise: String,
    file: String,
}

impl Dropped {
    fn find(visit: &Visit, number: u64) -> Result<Arc<Self>, Trouble> {
        let dropped = visit.window.kept::<Recent<Self>>().get(number);
        dropped.ok_or_else(Trouble::not_found)
    }

    fn class(&self, visit: &Visit) -> Result<Option<Class>, Trouble> {
        match self.0.text("into") {
            "" => Ok(None),
            name => Class::find(visit, name).map(Some),
        }
    }

    fn is_lone_program(&self, course: &Course) -> bool {
        let recipes = Recipes::load(course.root.as_deref());
        let path = self.0.file(DOWNLOAD);
        path.is_some_and(|path| recipes.is_ok_and(|recipes| is_lone_program(path, &recipes)))
    }

    fn options(
        &self,
        choices: &Choices,
        into: Option<&Class>,
        course: &Course,
    ) -> Result<GradeOptions, Trouble> {
        let chosen = |text: &str| Some(text.to_owned()).filter(|it| !it.trim().is_empty());
        let file = |field| self.0.file(field).map(PathBuf::from);
        let mut owner = None;
        if self.is_lone_program(course) {
            let typed = chosen(choices.owner.trim());
            owner = Some(typed.ok_or_else(|| message!("recognised-owner-needed"))?);
        }
        Ok(GradeOptions {
            download: file(DOWNLOAD).map(|path| DownloadOptions {
                path,
                pattern: chosen(choices.pattern.trim()),
                owner,
                lateness: match choices.lateness.as_str() {
                    "late" => Lateness::Late,
                    "on-time" => Lateness::OnTime,
                    _ => Lateness::Unsaid,
                },
            }),
            exercise: chosen(&choices.exercise),
            roster: file(ROSTER),
            sheet: file(SHEET).map(|path| SheetOptions {
                path,
                column: chosen(&choices.column),
            }),
            as_if_in: into.map(|class| class.path.clone()),
            hunt: false,
        })
    }

    fn file_names(&self) -> Vec<String> {
        let paths = FILES.iter().filter_map(|field| self.0.file(field.name));
        let names = paths.filter_map(path::Path::file_name);
        names.map(|name| inert(&name.to_string_lossy())).collect()
    }

    /// The teacher knows the files by their names, and not by where the window put them.
    fn reworded(&self, error: anyhow::Error, lang: Lang) -> String {
        let mut text = Trouble::from(error).text(lang);
        for field in FILES {
            let folder = self.0.folder().join(field.name).join("");
            text = text.replace(&folder.display().to_string(), "");
        }
        text
    }

    fn suggested_title(&self) -> String {
        let stem = self.0.file(DOWNLOAD).and_then(path::Path::file_stem);
        folders::fit_title(&stem.unwrap_or_default().to_string_lossy())
    }
}

impl Recognised<'_> {
    /// A sheet's only column is offered too if the judge does not take it by itself.
    fn offers_columns(&self) -> bool {
        let is_needed = self.fault.is_some() || !self.choices.column.is_empty();
        self.columns.len() > 1 || !self.columns.is_empty() && (is_needed || !self.has_download)
    }

    fn waits_for_owner(&self) -> bool {
        self.is_lone_program && self.choices.owner.trim().is_empty()
    }

    fn can_be_graded(&self) -> bool {
        !self.waits_for_owner()
            && self.fault.is_none()
            && self.found.as_ref().is_none_or(Found::has_program)
    }
}

impl Found {
    fn new(preview: &Preview, lang: Lang) -> Self {
        let mut students = Vec::new();
        for found in &preview.students {
            let programs = found.programs.iter().map(|program| FoundProgram {
                exercise: inert(&program.exercise),
                file: inert(&program.file),
            });
            students.push(FoundStudent {
                name: inert(&found.student.name),
                programs: programs.collect(),
            });
        }
        let worded = |problem: &Problem| inert(&problem_file(problem).text.text(lang.for_window()));
        let layout = preview.arrangement.name(lang);
        Self {
            heading: say!(lang, "dry-run-heading", layout, students = students.len()),
            students,
            problems: preview.problems.iter().map(worded).collect(),
            passed_over: preview.passed_over.iter().map(worded).collect(),
        }
    }

    fn has_program(&self) -> bool {
        self.students.iter().any(|it| !it.programs.is_empty())
    }
}

pub(super) async fn add_work(opened: Opened) -> Answer {
    let form = DropForm {
        lang: opened.lang(),
        into: Some(opened.class.name.clone()),
    };
    opened.page(Tab::AddWork, &form)
}

pub(super) async fn receive(visit: Visit, form: Multipart) -> Answer {
    let dropped = Dropped(Upload::receive(form, &FILES).await?);
    let into = dropped.class(&visit)?;
    let is_enough = match into {
        Some(_) => !dropped.file_names().is_empty(),
        None => dropped.0.file(DOWNLOAD).is_some(),
    };
    if !is_enough {
        let back = into.map_or("grading".into(), |class| class.address() + "/add");
        return visit.go_with(&back, Notice::warning(message!("drop-nothing")));
    }
    let number = visit.window.kept::<Recent<Dropped>>().add(dropped);
    visit.go_to(&format!("uploads/{number}"))
}

pub(super) async fn show(
    visit: Visit,
    Path(number): Path<u64>,
    Query(choices): Query<Choices>,
) -> Answer {
    page(&visit, number, choices, None)
}

fn page(visit: &Visit, number: u64, mut choices: Choices, complaint: Option<Message>) -> Answer {
    let (dropped, lang) = (Dropped::find(visit, number)?, visit.lang);
    let into = dropped.class(visit)?;
    let course = match &into {
        Some(class) => class.course(),
        None => visit.window.course().unwrap_or_else(Course::built_in),
    };
    if choices.title.is_empty() {
        choices.title = dropped.suggested_title();
    }
    let mut page = Recognised {
        lang,
        number,
        files: dropped.file_names(),
        has_download: dropped.0.file(DOWNLOAD).is_some(),
        is_lone_program: dropped.is_lone_program(&course),
        known_names: into.as_ref().map(known_names).unwrap_or_default(),
        into: into.as_ref().map(Class::title),
        back: into.as_ref().map_or("grading".into(), Class::address),
        choices: &choices,
        exercises: course.exercises.iter().map(|it| it.id.clone()).collect(),
        columns: dropped.0.file(SHEET).map(sheet_columns).unwrap_or_default(),
        fault: None,
        complaint: complaint.map(|complaint| complaint.text(lang)),
        found: None,
    };
    if page.has_download && !page.waits_for_owner() {
        let options = dropped.options(&choices, into.as_ref(), &course)?;
        let out = into.as_ref().map(|class| class.path.as_path());
        match preview(&job_without_programs(&visit.window), &course, &options, out) {
            Ok(preview) => page.found = Some(Found::new(&preview, lang)),
            Err(error) => page.fault = Some(dropped.reworded(error, lang)),
        }
    }
    visit.page(Section::Grading, &lang.say("recognised-title"), &page)
}

/// The students with marks, and those in the grade sheet who have none yet. Namesakes share one
/// name here, so that the judge asks which is meant.
fn known_names(class: &Class) -> Vec<String> {
    let Some(Snapshot { graded, .. }) = class.snapshot() else {
        return Vec::new();
    };
    let rows = graded.grades.rows.iter();
    let mut names = Vec::from_iter(rows.map(|row| inert(&row.student.plain_name)));
    if let Some(sheet) = &graded.sheet {
        names.extend(
            sheet
                .remarks
                .get(&Remark::NoStudent)
                .cloned()
                .unwrap_or_default(),
        );
    }
    names.sort();
    names.dedup();
    names
}

pub(super) async fn grade(
    visit: Visit,
    Path(number): Path<u64>,
    Form(choices): Form<Choices>,
) -> Answer {
    let dropped = Dropped::find(&visit, number)?;
    let into = dropped.class(&visit)?;
    let is_new = into.is_none();
    let class = match into {
        Some(class) => class,
        None => match folders::name_for(&visit.window.setup.root, choices.title.trim()) {
            Ok(name) => Class::at(&visit, &name),
            Err(complaint) => return page(&visit, number, choices, Some(complaint)),
        },
    };
    let mut back = format!("uploads/{number}");
    for (name, value) in [
        ("exercise", &choices.exercise),
        ("pattern", &choices.pattern),
        ("column", &choices.column),
        ("lateness", &choices.lateness),
        ("owner", &choices.owner),
        ("title", &choices.title),
    ] {
        back = with_value(&back, name, value);
    }
    let title = message!("grading-grading", name = class.title());
    class.start(title, &back, move |class, job| {
        let options = dropped.options(&choices, Some(class), &class.course())?;
        let _claim = is_new.then(|| Claim::of(&class.path)).transpose()?;
        match class.grade(job, &options, None) {
            Ok(graded) => {
                visit.window.kept::<Recent<Dropped>>().forget(number);
                Ok(after_grading(class, &graded))
            }
            // The work is stored before it is judged, so opening these results carries on.
            Err(_)
                if job.check_cancellation().is_err()
                    && Class::find(&visit, &class.name).is_ok() =>
            {
                let notice = Notice::warning(message!("grading-cut-short", name = class.title()));
                Ok(Ending::go_to(visit.address_with("grading", notice)))
            }
            Err(error) => {
                let text = dropped.reworded(error, visit.lang);
                Err(Message::verbatim(text).into())
            }
        }
    })
}
