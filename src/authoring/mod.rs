//! Writing exercises and cases, and looking for the cases that are missing.

pub(crate) mod bless;
mod cover;
pub(crate) mod duplicates;
pub(crate) mod generate;
pub(crate) mod hunt;
pub(crate) mod review;
mod save;
pub(crate) mod scaffold;
pub(crate) mod suggest;

pub(crate) use save::{free_name, new_case_name, root_of, save_case};
