//! Writing exercises and cases, and looking for the cases that are missing.

mod names;
mod save;

pub(crate) use save::{free_name, root_of, save_case};
