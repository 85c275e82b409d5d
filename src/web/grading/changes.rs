//! Saves the teacher's decisions, and takes them back.
//!
//! A form may be old. So each change is planned against today's marks, and is saved only if the
//! folder is still as the plan saw it; else it is planned again.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use axum::{Form, extract::Path};
use serde::Deserialize;

use super::class::{Class, Opened};
use crate::{
    class::decisions::{Change, Decision},
    messages::{Message, message},
    operations::{
        Job,
        grade::{Graded, Outdated, Revision},
    },
    text::inert,
    web::{
        recent::{Recent, locked},
        tasks::Ending,
        trouble::{Answer, Trouble},
        visit::Notice,
    },
};

const MOST_LISTED: usize = 10;

pub(super) enum Plan {
    Decide {
        decisions: Vec<Decision>,
        /// Such as "Ada Example, knight: 8 / 10".
        summary: Message,
    },
    /// Nothing is saved, and the teacher sees this.
    Refuse(Ending),
}

/// Where a change was made, and where the teacher goes when it is saved.
pub(super) struct Route {
    pub(super) from: String,
    pub(super) to: String,
}

/// A change that was made since the window opened.
struct Done {
    summary: Message,
    change: Change,
    /// The page that shows what it changed.
    address: String,
    is_undone: AtomicBool,
}

#[derive(Default)]
struct Histories(Mutex<HashMap<PathBuf, Arc<Recent<Done>>>>);

/// A line in the list of changes.
pub(super) struct Listed {
    pub(super) number: u64,
    pub(super) summary: String,
    pub(super) is_undone: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    Undo,
    Redo,
}

impl Route {
    pub(super) fn staying_at(address: String) -> Self {
        Self {
            from: address.clone(),
            to: address,
        }
    }
}

impl Plan {
    /// Shows a form again, with the marks as they are by then.
    pub(super) fn refuse_on(
        class: &Class,
        page: impl Fn(&Opened) -> Answer + Send + Sync + 'static,
    ) -> Self {
        let name = class.name.clone();
        Self::Refuse(Ending::show(move |visit| {
            Class::find(visit, &name)?.with_marks(&page)
        }))
    }

    pub(super) fn refuse_with(address: String, why: Message) -> Self {
        Self::Refuse(Ending::show(move |visit| {
            visit.go_with(&address, Notice::warning(why.clone()))
        }))
    }
}

pub(super) fn save(
    class: &Class,
    route: Route,
    plan: impl Fn(&Class, &Graded) -> Plan + Send + 'static,
) -> Answer {
    let back = route.from.clone();
    class.start(message!("grading-saving"), &back, move |class, job| {
        loop {
            let graded = class.current(job)?;
            let (decisions, summary) = match plan(class, &graded) {
                Plan::Decide { decisions, summary } => (decisions, summary),
                Plan::Refuse(ending) => return Ok(ending),
            };
            let change = match class.revise(job, &Revision::Decide(decisions), &graded) {
                Err(error) if error.is::<Outdated>() => continue,
                outcome => outcome?,
            };
            let saved = message!("grading-saved", summary);
            let number = history(class).add(Done {
                summary,
                change,
                address: route.from,
                is_undone: AtomicBool::new(false),
            });
            return Ok(ending(class, &route.to, saved, number, Direction::Undo));
        }
    })
}

/// Leads to a page with a notice, whose "Undo" takes change `number` in that direction.
fn ending(class: &Class, address: &str, said: Message, number: u64, back: Direction) -> Ending {
    let name = class.name.clone();
    let mut notice = Notice::done(said).with_undo(move |visit| {
        let class = Class::find(visit, &name)?;
        let done = history(&class).get(number).ok_or_else(Trouble::not_found)?;
        turn(&class, number, back, done.address.clone())
    });
    if back == Direction::Redo {
        notice = notice.labelled(message!("grading-redo"));
    }
    Ending::go_to(class.visit.address_with(address, notice))
}

fn turn(class: &Class, number: u64, direction: Direction, address: String) -> Answer {
    let done = history(class).get(number).ok_or_else(Trouble::not_found)?;
    let back = address.clone();
    class.start(message!("grading-saving"), &back, move |class, job| {
        let is_undone = direction == Direction::Undo;
        let summary = &done.summary;
        let (change, said, back) = if is_undone {
            let said = message!("grading-undone", summary);
            (done.change.reversed(), said, Direction::Redo)
        } else {
            let said = message!("grading-saved", summary);
            (done.change.clone(), said, Direction::Undo)
        };
        apply(class, job, change)?;
        done.is_undone.store(is_undone, Ordering::SeqCst);
        Ok(ending(class, &address, said, number, back))
    })
}

fn apply(class: &Class, job: &Job, change: Change) -> anyhow::Result<()> {
    let revision = Revision::Apply(Box::new(change));
    loop {
        match class.revise(job, &revision, &*class.current(job)?) {
            Err(error) if error.is::<Outdated>() => {}
            outcome => return outcome.map(drop),
        }
    }
}

fn history(class: &Class) -> Arc<Recent<Done>> {
    let histories = class.visit.window.kept::<Histories>();
    let mut histories = locked(&histories.0);
    histories.entry(class.path.clone()).or_default().clone()
}

/// The latest first.
pub(super) fn latest(class: &Class) -> Vec<Listed> {
    let mut listed = Vec::new();
    for (number, done) in history(class).all().into_iter().rev().take(MOST_LISTED) {
        listed.push(Listed {
            number,
            summary: inert(&done.summary.text(class.visit.lang)),
            is_undone: done.is_undone.load(Ordering::SeqCst),
        });
    }
    listed
}

#[derive(Deserialize)]
pub(super) struct Numbered {
    number: u64,
}

#[derive(Deserialize)]
pub(super) struct Turn {
    direction: Direction,
}

pub(super) async fn undo_or_redo(
    class: Class,
    Path(Numbered { number }): Path<Numbered>,
    Form(Turn { direction }): Form<Turn>,
) -> Answer {
    turn(&class, number, direction, class.address())
}
