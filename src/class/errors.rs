//! Errors that can still be worded in the teacher's language.

use crate::messages::{Message, message};

/// The error for the list that is called `name`.
pub(crate) fn unreadable(name: &str, why: anyhow::Error) -> Message {
    message!(
        "list-unreadable",
        name,
        why = Message::of_error(why.as_ref())
    )
}
