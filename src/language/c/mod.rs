//! What is added to a C or C++ program to watch it run.

pub(crate) const WATCH_HEADER: &str = include_str!("judge-watch.h");
pub(crate) const WATCH_SOURCE: &str = include_str!("judge-watch.c");
