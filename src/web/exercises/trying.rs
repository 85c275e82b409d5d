//! Judges a pasted or dropped program, or hunts for an input on which it is wrong.

use std::{collections::HashMap, fs, sync::Mutex};

use askama::Template;
use axum::extract::Multipart;

use super::{
    check::not_yet,
    frame::{Opened, Tab, worded},
    generating::in_words,
    languages::Languages,
};
use crate::{
    explain::wording,
    hunt::{Budget, DEFAULT_SEED},
    language::ProgramSource,
    messages::{Lang, Message, message},
    operations::{
        Job,
        edit::{Role, editable_files},
        hunt::{HuntOptions, hunt},
        run::run_for_teacher,
        subject::{Location, Subject},
    },
    report::{Entry, html::parts, hunt::HuntReport},
    text::{clean, inert},
    verdict::ProgramResult,
    web::{
        recent::locked,
        tasks::{self, Ending, Remarks},
        trouble::{Answer, Trouble},
        upload::{FileField, Upload},
    },
};

const PROGRAM: FileField = FileField {
    name: "file",
    most_mib: 1,
};

/// The program that was last tried on each exercise, so that it is there to change and try again.
#[derive(Default)]
struct LastTried(Mutex<HashMap<String, Tried>>);

#[derive(Clone, Default)]
struct Tried {
    name: String,
    bytes: Vec<u8>,
}

enum Outcome {
    Judged(Box<ProgramResult>),
    Hunted(Box<HuntReport>, Vec<Message>),
    Failed(Trouble),
}

#[derive(Template)]
#[template(path = "exercises/try.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    address: String,
    text: String,
    languages: Languages,
    can_hunt: bool,
    is_hidden: bool,
    name: String,
    error: Option<String>,
    judged: Option<Judged>,
    hunted: Option<Hunted>,
}

struct Judged {
    score: String,
    html: String,
}

struct Hunted {
    tally: String,
    is_exhaustive: bool,
    has_failed: bool,
    find: Option<Find>,
    notes: Vec<String>,
}

struct Find {
    html: String,
    input: String,
    is_a_case: bool,
}

pub(super) async fn show(opened: Opened) -> Answer {
    if let Some(page) = not_yet(&opened, Tab::Try) {
        return page;
    }
    let last = opened.visit.window.kept::<LastTried>();
    let tried = locked(&last.0).get(opened.id()).cloned();
    page(&opened, &tried.unwrap_or_default(), None)
}

pub(super) async fn run(opened: Opened, form: Multipart) -> Answer {
    let upload = Upload::receive(form, &[PROGRAM]).await?;
    let tried = Tried::of(&upload, &opened)?;
    if tried.bytes.trim_ascii().is_empty() {
        let outcome = Outcome::Failed(message!("try-nothing").into());
        return page(&opened, &tried, Some(&outcome));
    }
    let last = opened.visit.window.kept::<LastTried>();
    locked(&last.0).insert(opened.id().to_owned(), tried.clone());

    let is_hunt = upload.text("action") == "hunt";
    let title = if is_hunt {
        message!("hunt-looking")
    } else {
        message!("try-busy")
    };
    tasks::start(
        &opened.visit.clone(),
        opened.about(Tab::Try, title),
        move |job, remarks| {
            let id = opened.id().to_owned();
            let subject = Subject {
                program: Location::Given(ProgramSource::single(&tried.name, tried.bytes.clone())),
                exercise: Some(id.clone()),
            };
            let outcome = if is_hunt {
                hunt_on(job, remarks, opened, subject)
            } else {
                run_for_teacher(job, &opened.course, &subject).map(|it| Outcome::Judged(it.into()))
            };
            job.check_cancellation()?;
            let outcome = outcome.unwrap_or_else(|error| Outcome::Failed(error.into()));
            Ok(Ending::show(move |visit| {
                page(&Opened::new(visit, &id)?, &tried, Some(&outcome))
            }))
        },
    )
}

impl Tried {
    /// A chosen file goes before pasted text.
    fn of(upload: &Upload, opened: &Opened) -> std::io::Result<Self> {
        if let Some(path) = upload.file(PROGRAM.name) {
            let name = path.file_name().unwrap_or_default();
            return Ok(Self {
                name: name.to_string_lossy().into_owned(),
                bytes: fs::read(path)?,
            });
        }
        let extension = upload
            .text("extension")
            .replace(|c: char| !c.is_alphanumeric(), "");
        Ok(Self {
            name: format!("{}.{extension}", opened.exercise.short_name()),
            bytes: upload.text("text").replace("\r\n", "\n").into(),
        })
    }
}

fn hunt_on(
    job: &Job,
    remarks: &Remarks,
    opened: Opened,
    subject: Subject,
) -> anyhow::Result<Outcome> {
    let options = HuntOptions {
        subject,
        budget: Budget::USUAL,
        seed: DEFAULT_SEED,
        save: false,
    };
    let report = hunt(job, opened.course, &options)?;
    Ok(Outcome::Hunted(
        report.into(),
        in_words(&opened.visit, remarks.take()),
    ))
}

fn page(opened: &Opened, tried: &Tried, outcome: Option<&Outcome>) -> Answer {
    let (lang, exercise) = (opened.visit.lang, &opened.exercise);
    let mut page = Page {
        lang,
        address: opened.address(),
        text: clean(&tried.bytes)
            .ok()
            .filter(|it| !it.contains('\0'))
            .unwrap_or_default(),
        languages: languages(opened, &tried.name)?,
        can_hunt: exercise.description.is_some() || exercise.generator.is_some(),
        is_hidden: exercise.settings.hidden,
        name: inert(&tried.name),
        error: None,
        judged: None,
        hunted: None,
    };
    match outcome {
        None => {}
        Some(Outcome::Failed(trouble)) => page.error = Some(worded(&opened.visit, trouble)),
        Some(Outcome::Hunted(report, remarks)) => {
            page.hunted = Some(hunted(report, remarks, lang)?)
        }
        Some(Outcome::Judged(result)) => {
            page.judged = Some(Judged {
                score: wording::score(result, lang),
                html: parts::result(&Entry::for_teacher(result, None), lang)?,
            });
        }
    }
    opened.page(Tab::Try, &page)
}

fn hunted(report: &HuntReport, remarks: &[Message], lang: Lang) -> askama::Result<Hunted> {
    let mut hunted = Hunted {
        tally: report.tally(lang),
        is_exhaustive: report.hunted.exhaustive,
        has_failed: report.hunted.has_failed(),
        find: None,
        notes: report.doubts(lang),
    };
    hunted.notes.extend(remarks.iter().map(|it| it.text(lang)));
    if let Some(find) = &report.hunted.find {
        hunted.find = Some(Find {
            html: parts::failed_case(report.name_of_find(lang), &find.result, lang)?,
            input: find.sample.input.clone(),
            is_a_case: report.case.is_some(),
        });
    }
    Ok(hunted)
}

/// The chosen one is that of the last program, or else of the reference.
fn languages(opened: &Opened, last: &str) -> Result<Languages, Trouble> {
    let mut solutions = editable_files(&opened.course, &opened.exercise, opened.visit.lang);
    solutions.retain(|file| file.role == Role::Solution);
    solutions.sort_by_key(|file| !file.is_reference && !file.path.ends_with(".py"));
    let mut names = vec![last];
    names.extend(solutions.iter().map(|file| file.path.as_str()));
    Languages::choosing(opened, &names)
}
