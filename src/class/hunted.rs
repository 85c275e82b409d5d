//! What `grade --hunt` learns about the programs with full marks. None of it touches a mark.

use serde::Serialize;

use crate::verdict::Verdict;

/// The hunt on one exercise.
#[derive(Default, Serialize)]
pub(crate) struct ClassHunt {
    pub(crate) exercise: String,
    /// How many programs were hunted.
    pub(crate) hunted: usize,
    pub(crate) caught: Vec<Caught>,
    pub(crate) suggested_cases: Vec<SuggestedCase>,
    /// Why programs with full marks were not hunted, or not in full.
    pub(crate) problems: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Caught {
    pub(crate) student: String,
    pub(crate) program: String,
    /// The first suggested case that it fails, with what it does there.
    pub(crate) case: String,
    pub(crate) verdict: Verdict,
    pub(crate) output: String,
}

#[derive(Serialize)]
pub(crate) struct SuggestedCase {
    pub(crate) name: String,
    /// Its folder within the results.
    pub(crate) path: String,
    /// These two are excerpts if they are long.
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) catches: Vec<String>,
}

impl ClassHunt {
    pub(crate) fn folder(&self) -> String {
        format!("suggested-cases/{}/", self.exercise)
    }
}
