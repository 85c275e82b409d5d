//! Tells whether a results folder still holds what it held.

use std::path::Path;

use anyhow::Result;

use super::{decisions::Decisions, record::Stored};
use crate::{disk::read_if_present, judging::Fingerprint};

/// A hash of the record and the decisions.
#[derive(PartialEq, Eq)]
pub(crate) struct Stamp(String);

impl Stamp {
    pub(crate) fn of(out: &Path, decisions: &Decisions) -> Result<Self> {
        let record = read_if_present(&Stored::file_in(out))?.unwrap_or_default();
        let decisions = serde_json::to_vec(decisions)?;
        Ok(Self(
            Fingerprint::default().add(record).add(decisions).hex(),
        ))
    }
}
