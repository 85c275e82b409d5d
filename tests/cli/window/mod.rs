//! The teacher's window, over plain HTTP and in a real browser.

pub mod app;
mod cases;
mod editing;
mod exercises;
mod grading;
mod guard;
mod reviewing;
mod sharing;
mod teacher;
mod whole;
