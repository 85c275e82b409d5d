//! Fills in a copy of the grade sheet that a teacher downloaded from Moodle, Canvas or Brightspace.

mod choice;
mod columns;
mod comment;
mod fill;
mod matching;
mod numbers;
mod platform;
mod read;

#[allow(unused_imports)]
pub(crate) use self::columns::{Person, Platform};
#[allow(unused_imports)]
use self::comment::comment_cell;
pub(crate) use self::{
    fill::{Filled, Remark},
    read::Gradebook,
};
