//! Results go to standard output; notes, warnings and errors go to standard error.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::{Context, Result};

use crate::{
    messages::{Lang, Message},
    report::{
        github::defuse,
        json,
        style::{BAD, NOTE},
    },
    text::inert_lines,
};

/// Text that may hold styles, which are dropped where colour is off.
pub(super) fn print(text: &str) -> Result<()> {
    if std::env::var_os("GITHUB_ACTIONS").is_some() {
        write_out(anstream::stdout(), defuse(text).as_bytes())
    } else {
        write_out(anstream::stdout(), text.as_bytes())
    }
}

pub(super) fn print_json(document: &impl serde::Serialize) -> Result<()> {
    print(&json::render(document))
}

pub(super) fn print_raw(bytes: &[u8]) -> Result<()> {
    write_out(io::stdout(), bytes)
}

fn write_out(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        // A reader that has seen enough, such as `head`, is no fault.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write the output"),
    }
}

pub(super) fn note(message: &str) {
    _ = writeln!(anstream::stderr(), "{}", defuse(&inert_lines(message)));
}

pub(super) fn warn(message: &str) {
    warn_in(Lang::ENGLISH, message);
}

pub(super) fn warn_of_all(messages: &[String]) {
    for message in messages {
        warn(message);
    }
}

/// A warning that has been translated.
pub(super) fn warn_in(lang: Lang, message: &str) {
    labelled(NOTE, &lang.say("warning-label"), message);
}

pub(super) fn error(message: &str) {
    error_in(Lang::ENGLISH, message);
}

/// An error that has been translated.
pub(super) fn error_in(lang: Lang, message: &str) {
    labelled(BAD, &lang.say("error-label"), message);
}

/// An error with its causes, in `lang` if the catalogue has it and else in English.
pub(super) fn failure(lang: Lang, failure: &anyhow::Error) {
    match Message::behind(failure.as_ref()) {
        Some(message) => error_in(lang, &message.text(lang)),
        None => error(&format!("{failure:#}")),
    }
}

fn labelled(style: Style, label: &str, message: &str) {
    let message = defuse(&inert_lines(message));
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
