//! Fills in a copy of the grade sheet that a teacher downloaded from Moodle, Canvas or Brightspace.

mod choice;
mod columns;
mod comment;
mod fill;
mod numbers;
mod platform;
mod read;
mod remarks;

pub(crate) use self::{
    fill::Filling,
    read::Gradebook,
    remarks::{Filled, Remark, questions},
};
