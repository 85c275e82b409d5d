//! Writing exercises and cases.

pub(crate) mod bless;
pub(crate) mod duplicates;
pub(crate) mod generate;
pub(crate) mod review;
mod save;
pub(crate) mod scaffold;

pub(crate) use save::{free_name, new_case_name, root_of, save_case};
