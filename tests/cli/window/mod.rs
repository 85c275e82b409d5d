//! The teacher's window, over plain HTTP and in a real browser.

pub mod app;
mod guard;
