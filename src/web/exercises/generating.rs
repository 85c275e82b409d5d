//! Adds varied cases, drawn from the description of the input.

use axum::Form;
use serde::Deserialize;

use super::{
    cases::go_back,
    frame::{Opened, Tab, readable},
};
use crate::{
    hunt::DEFAULT_SEED,
    messages::{Message, message},
    operations::{
        Event,
        add::SavedCase,
        cases,
        generate::{self, GenerateOptions},
    },
    web::{
        tasks::{self, Ending},
        trouble::Answer,
        visit::{Notice, Visit},
    },
};

const MOST_AT_ONCE: usize = 500;

#[derive(Deserialize)]
pub(super) struct Wish {
    count: usize,
}

pub(super) async fn generate(opened: Opened, Form(wish): Form<Wish>) -> Answer {
    let about = opened.about(Tab::Cases, message!("generate-busy"));
    tasks::start(&opened.visit.clone(), about, move |job, remarks| {
        let options = GenerateOptions {
            exercise: opened.id(),
            count: wish.count.clamp(1, MOST_AT_ONCE),
            seed: DEFAULT_SEED,
        };
        let made = generate::generate(job, &opened.course, &options)?;
        let cases = message!("count-cases", count = made.cases.len());
        let mut said = message!("generate-done", cases);
        let mut warnings = in_words(&opened.visit, remarks.take());
        if made.cases.len() < options.count {
            warnings.insert(0, message!("generate-ran-out"));
        }
        let notice: fn(Message) -> Notice = match warnings.len() {
            0 => Notice::done,
            _ => Notice::warning,
        };
        for next in warnings {
            said = message!("generate-and", first = said, next);
        }
        let id = made.exercise;
        let notice = notice(said).with_undo(move |visit| undo(visit, &id, &made.cases));
        let address = opened.address_of(Tab::Cases);
        Ok(Ending::go_to(opened.visit.address_with(&address, notice)))
    })
}

/// What a job remarked on, apart from its progress.
pub(super) fn in_words(visit: &Visit, remarks: Vec<Event>) -> Vec<Message> {
    let mut messages = Vec::new();
    for remark in remarks {
        match remark {
            Event::WeakCases { warning } => {
                messages.push(Message::verbatim(readable(visit, &warning)));
            }
            Event::InputsLeftOut {
                count,
                first_reason,
            } => {
                let reason = readable(visit, &first_reason);
                messages.push(message!("generate-left-out", count, reason));
            }
            _ => {}
        }
    }
    messages
}

/// Deletes those of the cases that are still as they were made.
fn undo(visit: &Visit, id: &str, made: &[SavedCase]) -> Answer {
    let opened = Opened::new(visit, id)?;
    let mut count: usize = 0;
    for case in &opened.exercise.cases {
        let saved = made.iter().find(|saved| saved.name == case.name);
        if saved.is_some_and(|saved| case.input.text().is_ok_and(|input| input == saved.input)) {
            cases::delete(&opened.course, &opened.exercise, &case.name)?;
            count += 1;
        }
    }
    let cases = message!("count-cases", count);
    go_back(&opened, Notice::done(message!("generate-undone", cases)))
}
