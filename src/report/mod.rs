//! Results as text, JSON and pages, a file for each format. None of them prints.

mod adjustment;
mod attention;
mod blame;
pub(crate) mod check;
pub(crate) mod ci;
pub(crate) mod class;
pub(crate) mod class_json;
pub(crate) mod commands;
pub(crate) mod csv;
pub(crate) mod diff_lines;
pub(crate) mod dry_run;
mod formula;
pub(crate) mod github;
pub(crate) mod github_summary;
mod grade_table;
pub(crate) mod gradebook;
pub(crate) mod gradescope;
pub(crate) mod html;
pub(crate) mod hunt;
pub(crate) mod hunted;
pub(crate) mod json;
pub(crate) mod junit;
pub(crate) mod practice;
pub(crate) mod statement;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod terminal;
pub(crate) mod xlsx;

pub(crate) use crate::present::Entry;
use crate::present::{folding, invocation};
