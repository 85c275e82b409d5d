//! Languages as data: how to recognise, build and run a program.

mod c;
mod course_file;
mod driver;
mod file_name;
mod java;
mod javascript;
mod main_file;
mod program_files;
mod python;
mod recipe;
mod scan;
mod script;
mod source;
mod toolchain;

pub(crate) use c::{WATCH_HEADER, WATCH_SOURCE};
pub(crate) use driver::{Complaints, Lack};
pub(crate) use file_name::{extension, stem};
pub(crate) use java::warm_java_source;
pub(crate) use program_files::{NotAProgram, ProgramFiles};
pub(crate) use python::PythonSupport;
pub(crate) use recipe::{Recipe, Recipes, Support};
pub(crate) use scan::is_import;
pub(crate) use source::ProgramSource;
pub(crate) use toolchain::{NotFound, Silent, Toolchain};
