//! The teacher's window: a local web app, and a second thin front on `operations`.
//!
//! A screen is a handler that takes a [`Visit`] and gives an [`Answer`]. Each request has a thread
//! of its own, so a handler may block. Addresses are written without the secret, as `grading/5A`:
//! every page has a `<base>` that puts it in front.

mod address;
mod assets;
mod exercises;
mod grading;
mod guard;
mod recent;
mod server;
mod tasks;
mod trouble;
mod upload;
mod visit;
mod window;

pub(crate) use self::{server::Server, window::Setup};
