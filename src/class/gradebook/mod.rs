//! Fills in a copy of the grade sheet that a teacher downloaded from Moodle, Canvas or Brightspace.

mod choice;
mod columns;
mod fill;
mod matching;
mod numbers;
mod read;

pub(crate) use self::{
    fill::{Filled, Remark},
    read::Gradebook,
};
