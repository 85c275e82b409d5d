//! Says why a case failed. It comes after the verdict, and never changes one.

mod calls;
pub(crate) mod compiled;
mod diagnosis;
mod evidence;
pub(crate) mod hints;
pub(crate) mod likeness;
pub(crate) mod python;
pub(crate) mod shared;
pub(crate) mod syntax;
pub(crate) mod wording;

pub(crate) use evidence::{explain, spell_out_broken_bytes, telling_part};
