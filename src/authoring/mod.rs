//! Writing exercises and cases.

pub(crate) mod basics;
pub(crate) mod bin;
pub(crate) mod bless;
mod case_writer;
pub(crate) mod catching;
pub(crate) mod cautions;
pub(crate) mod duplicates;
pub(crate) mod edit;
pub(crate) mod generate;
pub(crate) mod review;
mod save;
pub(crate) mod scaffold;

pub(crate) use case_writer::CaseContents;
pub(crate) use save::{free_name, new_case_name, root_of, save_case};
