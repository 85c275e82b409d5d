//! Asks the reference for its answer to a typed input, and saves the two as a case.

use anyhow::Result;
use axum::Form;

use super::{
    cases::{self, Draft, Reply},
    editor,
    frame::{Opened, Tab},
    settings,
};
use crate::{
    judging::NoAnswer,
    messages::message,
    operations::{
        Job,
        add::{NewCase, Typed},
        edit::{Saving, open, without_description},
    },
    text::{excerpt, shorten},
    web::{
        tasks::{self, Ending},
        trouble::{Answer, Trouble},
        visit::Notice,
    },
};

const ANSWER_IN_A_NOTICE: usize = 80;
const BYTES_OF_AN_ANSWER: usize = 20_000;

pub(super) async fn answer(opened: Opened, Form(draft): Form<Draft>) -> Answer {
    start(opened, draft, show_answer)
}

pub(super) async fn add(opened: Opened, Form(draft): Form<Draft>) -> Answer {
    start(opened, draft, save)
}

/// Turns off the description of the valid inputs, and answers the draft that did not fit it.
pub(super) async fn allow_any_input(opened: Opened, Form(draft): Form<Draft>) -> Answer {
    let path = settings::path(&opened);
    let before = editor::on_disk(&opened, &path)?;
    let file = open(&opened.course, &opened.exercise, &path)?;
    match file.save(&without_description(&before.text)?, &before.version)? {
        Saving::Done => start(Opened::new(&opened.visit, opened.id())?, draft, show_answer),
        Saving::ChangedOutside(_) => Err(message!("edit-changed-meanwhile", path).into()),
    }
}

type Work = fn(&Job, &Opened, &Draft) -> Result<Ending>;

/// If `work` fails, the draft is shown again with the reason.
fn start(opened: Opened, mut draft: Draft, work: Work) -> Answer {
    // A browser ends lines with CRLF, which a case with `exact_input` would keep.
    draft.input = draft.input.replace("\r\n", "\n");
    let about = opened.about(Tab::Cases, message!("cases-asking"));
    tasks::start(&opened.visit.clone(), about, move |job, _| {
        let error = match work(job, &opened, &draft) {
            Ok(ending) => return Ok(ending),
            Err(error) => error,
        };
        job.check_cancellation()?;
        Ok(with_reply(&opened, draft, reply_to(error, &opened)))
    })
}

fn reply_to(error: anyhow::Error, opened: &Opened) -> Reply {
    let trouble = match error.downcast::<NoAnswer>() {
        Ok(NoAnswer::Invalid(why)) if opened.exercise.solver.is_none() => {
            return Reply::Misfit(why.message().into());
        }
        Ok(NoAnswer::Invalid(why)) => message!("cases-invalid", why = why.message()).into(),
        Ok(NoAnswer::NoReference(_)) => message!("cases-no-reference").into(),
        Ok(NoAnswer::Refused(_, why)) => return Reply::Refused(why),
        Ok(other) => Trouble::from(other),
        Err(other) => Trouble::from(other),
    };
    Reply::Failure(trouble)
}

fn with_reply(opened: &Opened, draft: Draft, reply: Reply) -> Ending {
    let id = opened.id().to_owned();
    Ending::show(move |visit| cases::page(&Opened::new(visit, &id)?, &draft, Some(&reply)))
}

fn typed(draft: &Draft) -> Typed<'_> {
    Typed {
        input: draft.input.as_bytes(),
        origin: "the input",
        arguments: None,
        with_errors: false,
        hidden: Some(draft.hidden),
    }
}

fn new_case<'a>(opened: &'a Opened, draft: &Draft) -> Result<NewCase<'a>> {
    if draft.version.is_some() {
        return NewCase::in_place_of(&opened.course, opened.id(), &draft.name);
    }
    let name = Some(draft.name.trim()).filter(|name| !name.is_empty());
    NewCase::named(&opened.course, opened.id(), name)
}

fn show_answer(job: &Job, opened: &Opened, draft: &Draft) -> Result<Ending> {
    let whole = new_case(opened, draft)?
        .answer(job, &typed(draft))?
        .in_full();
    let mut answer = excerpt(&whole, BYTES_OF_AN_ANSWER).to_owned();
    if answer.len() < whole.len() {
        answer.push('…');
    }
    Ok(with_reply(opened, draft.clone(), Reply::Answer(answer)))
}

fn save(job: &Job, opened: &Opened, draft: &Draft) -> Result<Ending> {
    let (case, typed) = (new_case(opened, draft)?, typed(draft));
    let answer = match &draft.version {
        Some(shown) => case.replace(job, &typed, shown)?.in_full(),
        None => case.add(job, &typed)?.in_full,
    };
    let name = case.name;
    let answer = answer.trim_end().replace('\n', " ⏎ ");
    let answer = shorten(&answer, ANSWER_IN_A_NOTICE);
    let notice = if answer.is_empty() {
        Notice::warning(message!("cases-saved-silent", name))
    } else {
        Notice::done(message!("cases-saved", name, answer))
    };
    let cases = opened.address_of(Tab::Cases);
    Ok(Ending::go_to(opened.visit.address_with(&cases, notice)))
}
