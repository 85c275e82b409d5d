//! Edits one file of an exercise. What was typed is on the screen until it is on disk.

use std::collections::HashSet;

use askama::Template;
use axum::{Form, Json, extract::Query, http::StatusCode, response::IntoResponse};
use serde::Deserialize;

use super::{
    answers,
    frame::{Opened, ShownFault, Tab, worded},
    languages::Languages,
};
use crate::{
    course::{Markup, SETTINGS, Test},
    messages::{Lang, message, say},
    operations::{
        self, Job,
        edit::{
            Editable, Role, Saving, Snapshot, Version, change_language, compile_error,
            editable_files, open,
        },
    },
    report::{Entry, html::parts},
    text::{inert, inert_lines, last_part},
    verdict::{ProgramResult, Verdict},
    web::{
        address::with_value,
        tasks::{self, Ending},
        trouble::{Answer, Trouble},
        visit::Notice,
    },
};

#[derive(Deserialize)]
pub(super) struct Chosen {
    file: String,
}

/// A file's new text, and the version that it was made from.
#[derive(Deserialize)]
pub(super) struct Edit {
    pub(super) file: String,
    pub(super) version: Version,
    pub(super) text: String,
    /// Of the language that is chosen for a reference.
    #[serde(default)]
    pub(super) extension: String,
}

#[derive(Template)]
#[template(path = "exercises/editor.html", config = "src/web/askama.toml")]
struct Editor<'a> {
    lang: Lang,
    address: String,
    edit: &'a Edit,
    role: Role,
    advice: String,
    /// The files of the same role.
    siblings: Vec<Sibling>,
    languages: Option<Languages>,
    own_address: String,
    version_address: String,
    is_saved: bool,
    faults: Vec<ShownFault>,
    /// Of the faults and of the compile error.
    faulty_lines: Vec<usize>,
    compile_error: Option<String>,
    changed_outside: Option<String>,
    error: Option<String>,
}

struct Sibling {
    name: String,
    address: String,
    is_shown: bool,
}

/// Why the editor is shown, if not just to begin.
enum Occasion<'a> {
    Beginning,
    DoesNotCompile(&'a ProgramResult),
    ChangedOutside(&'a Snapshot),
    NotSaved(Trouble),
}

pub(super) async fn statement(opened: Opened) -> Answer {
    first_of(&opened, Role::Statement)
}

pub(super) async fn reference(opened: Opened) -> Answer {
    first_of(&opened, Role::Solution)
}

pub(super) async fn show(opened: Opened, Query(chosen): Query<Chosen>) -> Answer {
    page(
        &opened,
        &on_disk(&opened, &chosen.file)?,
        Occasion::Beginning,
    )
}

/// A page asks for it to learn of an edit made outside.
pub(super) async fn version(opened: Opened, Query(chosen): Query<Chosen>) -> Answer {
    Ok(Json(on_disk(&opened, &chosen.file)?.version).into_response())
}

pub(super) async fn save(opened: Opened, Form(edit): Form<Edit>) -> Answer {
    store(opened, edit, None)
}

pub(super) fn first_of(opened: &Opened, role: Role) -> Answer {
    let first = files(opened).into_iter().find(|file| file.role == role);
    let first = first.ok_or_else(Trouble::not_found)?;
    page(opened, &on_disk(opened, &first.path)?, Occasion::Beginning)
}

pub(super) fn on_disk(opened: &Opened, path: &str) -> Result<Edit, Trouble> {
    let Snapshot { text, version, .. } = open(&opened.course, &opened.exercise, path)?.read()?;
    let file = path.to_owned();
    Ok(Edit {
        file,
        version,
        text,
        extension: String::new(),
    })
}

pub(super) fn version_address(opened: &Opened, path: &str) -> String {
    with_value(&format!("{}/version", opened.address()), "file", path)
}

fn files(opened: &Opened) -> Vec<Editable> {
    editable_files(&opened.course, &opened.exercise, opened.visit.lang)
}

/// A path that the exercise has lost meanwhile still needs an editor, for what was typed.
fn file_at(opened: &Opened, path: &str) -> Editable {
    let found = files(opened).into_iter().find(|file| file.path == path);
    found.unwrap_or_else(|| Editable::new(path.to_owned(), Role::Solution))
}

/// Saves the edit, or else shows it again with the reason. `back` is the page that it was made on,
/// unless that is the editor.
pub(super) fn store(opened: Opened, mut edit: Edit, back: Option<Tab>) -> Answer {
    let file = open(&opened.course, &opened.exercise, &edit.file);
    match file.and_then(|file| file.save(&edit.text, &edit.version)) {
        Ok(Saving::Done) => {
            let path = change_language(
                &opened.course,
                &opened.exercise,
                &edit.file,
                &edit.extension,
            )?;
            after_saving(Opened::new(&opened.visit, opened.id())?, &path, back)
        }
        Ok(Saving::ChangedOutside(current)) => {
            // The teacher sees both texts, so saving once more is a choice.
            edit.version = current.version.clone();
            let page = page(&opened, &edit, Occasion::ChangedOutside(&current))?;
            Ok((StatusCode::CONFLICT, page).into_response())
        }
        Err(error) => {
            let page = page(&opened, &edit, Occasion::NotSaved(error.into()))?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
        }
    }
}

fn after_saving(opened: Opened, path: &str, back: Option<Tab>) -> Answer {
    let (visit, file) = (opened.visit.clone(), file_at(&opened, path));
    let editor = opened.editor_address(path);
    let is_sound = opened.faults().is_empty();
    let saved = Notice::done(message!("edit-saved"));
    let is_being_read = file.role == Role::Statement && files(&opened)[0].path == path;
    match file.role {
        Role::Statement if is_being_read => visit.go_with(&opened.address(), saved),
        Role::Settings if !is_sound => {
            visit.go_with(&editor, Notice::warning(message!("edit-saved-with-faults")))
        }
        _ if file.is_reference && is_sound && visit.window.missing_sandbox().is_none() => {
            let about = opened.about(Tab::Reference, message!("edit-trying-reference"));
            tasks::start(&visit, about, move |job, _| {
                try_reference(job, &opened, file.path)
            })
        }
        _ => visit.go_with(&back.map_or(editor, |tab| opened.address_of(tab)), saved),
    }
}

/// Finds out whether the saved reference compiles, and whether it changes any answer.
fn try_reference(job: &Job, opened: &Opened, path: String) -> Result<Ending, Trouble> {
    let id = opened.id().to_owned();
    if let Some(result) = compile_error(job, &opened.course, &id)? {
        let tried = on_disk(opened, &path)?.version;
        return Ok(Ending::show(move |visit| {
            let opened = Opened::new(visit, &id)?;
            let edit = on_disk(&opened, &path)?;
            if edit.version != tried {
                return page(&opened, &edit, Occasion::Beginning);
            }
            page(&opened, &edit, Occasion::DoesNotCompile(&result))
        }));
    }
    let found = operations::answers::review(job, &opened.course, &id, &[])?;
    if !found.changed.is_empty() || !found.errors.is_empty() {
        return Ok(answers::ending(
            id,
            found,
            Some(message!("edit-saved-reference")),
        ));
    }
    let notice = if opened.exercise.cases.is_empty() {
        Notice::done(message!("edit-saved-add-cases"))
    } else {
        Notice::done(message!("edit-saved-same-answers"))
    };
    let editor = opened.editor_address(&path);
    Ok(Ending::go_to(opened.visit.address_with(&editor, notice)))
}

fn page(opened: &Opened, edit: &Edit, occasion: Occasion) -> Answer {
    let lang = opened.visit.lang;
    let file = file_at(opened, &edit.file);
    let is_here = |fault: &ShownFault| fault.place.as_ref().is_some_and(|it| it.path == file.path);
    let (faults, faults_elsewhere) = opened.faults().into_iter().partition(is_here);
    let mut editor = Editor {
        lang,
        address: opened.address(),
        edit,
        role: file.role,
        advice: advice(opened, &file),
        siblings: siblings(opened, &file),
        languages: languages(opened, &file),
        own_address: opened.editor_address(&file.path),
        version_address: version_address(opened, &file.path),
        is_saved: matches!(occasion, Occasion::Beginning | Occasion::DoesNotCompile(_)),
        faults,
        faulty_lines: Vec::new(),
        compile_error: None,
        changed_outside: None,
        error: None,
    };
    // Their lines are those of the file on disk.
    editor.faults.retain(|_| editor.is_saved);
    for place in editor.faults.iter().filter_map(|it| it.place.as_ref()) {
        editor.faulty_lines.push(place.line);
    }
    match occasion {
        Occasion::Beginning => {}
        Occasion::DoesNotCompile(result) => editor.add_compile_error(result)?,
        Occasion::ChangedOutside(now) => editor.changed_outside = Some(inert_lines(&now.text)),
        Occasion::NotSaved(trouble) => editor.error = Some(worded(&opened.visit, &trouble)),
    }
    let tab = match file.role {
        Role::Statement => Tab::Statement,
        Role::Solution => Tab::Reference,
        Role::Settings => Tab::Settings,
    };
    opened.page_with(faults_elsewhere, tab, &editor)
}

impl Editor<'_> {
    fn add_compile_error(&mut self, result: &ProgramResult) -> askama::Result<()> {
        let entry = Entry::for_teacher(result, None);
        self.compile_error = Some(parts::result(&entry, self.lang)?);
        for line in result.hints.iter().filter_map(|hint| hint.line()) {
            if line
                .file
                .as_ref()
                .is_none_or(|it| self.edit.file.ends_with(it))
            {
                self.faulty_lines.push(line.number);
            }
        }
        Ok(())
    }
}

fn advice(opened: &Opened, file: &Editable) -> String {
    let (lang, exercise) = (opened.visit.lang, &opened.exercise);
    let markup = Markup::of_statement(last_part(&file.path));
    match file.role {
        Role::Statement if markup == Some(Markup::Markdown) => lang.say("edit-about-markdown"),
        Role::Statement => lang.say("edit-about-statement"),
        Role::Settings => lang.say("edit-about-settings"),
        Role::Solution if exercise.solver.is_some() => lang.say("edit-about-built-in"),
        Role::Solution if !file.is_reference => lang.say("edit-about-solution"),
        Role::Solution if exercise.settings.test == Test::Calls => lang.say("edit-about-function"),
        Role::Solution => lang.say("edit-about-reference"),
    }
}

/// A reference of one file can be in any language, unless the cases call it.
fn languages(opened: &Opened, file: &Editable) -> Option<Languages> {
    let is_one_file = file.path.rsplit('/').nth(1) == Some(Verdict::Accepted.name());
    if !file.is_reference || !is_one_file || opened.exercise.settings.test == Test::Calls {
        return None;
    }
    let languages = Languages::choosing(opened, &[&file.path]).ok();
    languages.filter(Languages::has_choice)
}

/// The settings of single cases, of which there may be hundreds, are left out.
fn siblings(opened: &Opened, shown: &Editable) -> Vec<Sibling> {
    let mut of_cases = HashSet::new();
    for case in &opened.exercise.cases {
        of_cases.insert(format!("{}/{SETTINGS}", case.name));
    }
    let folder = format!("/{}/", opened.id());
    let mut siblings = Vec::new();
    for Editable { path, role, .. } in files(opened) {
        let name = path.split_once(&folder).map_or(&*path, |(_, name)| name);
        let is_shown = path == shown.path;
        if is_shown || (role == shown.role && !of_cases.contains(name)) {
            siblings.push(Sibling {
                name: inert(name),
                address: opened.editor_address(&path),
                is_shown,
            });
        }
    }
    siblings
}
