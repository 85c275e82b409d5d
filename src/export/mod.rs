//! The students' copy of a course. It is built from what may go in, never by copying a folder.

mod copy;
mod handout;
mod ledger;
mod page;
mod secrets;
mod settings;
mod stage;
mod summary;
mod wording;
mod write;

pub(crate) use self::{
    copy::copy,
    page::add_page,
    stage::Stage,
    summary::{Summary, Unavailable},
    wording::Paragraph,
    write::{Written, write_into},
};
