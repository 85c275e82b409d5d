//! Errors that can still be worded in the teacher's language.

use crate::messages::{Message, message};

/// The error for the list that is called `name`.
pub(crate) fn unreadable(name: &str, why: anyhow::Error) -> Message {
    message!("list-unreadable", name, why = translatable(&why))
}

/// An error that the catalogue lacks stays in English.
pub(crate) fn translatable(error: &anyhow::Error) -> Message {
    let outermost = error.chain().next();
    match outermost.and_then(|it| it.downcast_ref::<Message>()) {
        Some(message) => message.clone(),
        None => Message::verbatim(format!("{error:#}")),
    }
}
