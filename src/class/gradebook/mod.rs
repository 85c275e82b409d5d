//! Fills in a copy of a grade sheet: one from Moodle, Canvas or Brightspace, or the teacher's own.

mod choice;
mod columns;
mod comment;
mod fill;
mod numbers;
mod own;
mod platform;
mod read;
mod remarks;

pub(crate) use self::{
    fill::Filling,
    read::Gradebook,
    remarks::{Filled, Remark, questions},
};
