//! Grading a class. Marks are computed from facts, and never merged with earlier marks:
//!
//! 1. `intake` reads a download, and `record` keeps what is new in it.
//! 2. `who` settles who is who, and `standing` which program counts for each mark. Both follow the
//!    teacher's `decisions`, and ask where those leave a choice.
//! 3. `grading` judges the programs whose results are stale.
//! 4. `marking` turns it all into [`Grades`], with the list of what needs `attention`.
//!
//! Afterwards, `similar` points out programs that share unusual code.

pub(crate) mod attention;
pub(crate) mod decisions;
pub(crate) mod errors;
mod folder;
pub(crate) mod gradebook;
mod grades;
pub(crate) mod grading;
pub(crate) mod hunted;
pub(crate) mod insights;
pub(crate) mod intake;
pub(crate) mod marking;
pub(crate) mod moodle;
pub(crate) mod notice;
pub(crate) mod record;
pub(crate) mod roster;
pub(crate) mod sheet;
pub(crate) mod similar;
mod stamp;
pub(crate) mod standing;
pub(crate) mod who;

pub(crate) use self::{
    folder::{FolderInUse, OutFolder, SetAside},
    grades::{Adjustment, Column, Grades, Mark, Problem, Row, name_as_written},
    stamp::Stamp,
};
