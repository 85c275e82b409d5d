//! Results for programs that never ran.

use crate::{
    course::Exercise,
    verdict::{CaseResult, ProgramResult, Protections, Verdict},
};

impl ProgramResult {
    /// The result of a program that never ran.
    pub(crate) fn unrun(
        exercise: &Exercise,
        program: String,
        verdict: Verdict,
        message: Option<String>,
        protections: Protections,
    ) -> Self {
        let of_each = if verdict == Verdict::CompileError {
            verdict
        } else {
            Verdict::Skipped
        };
        Self {
            exercise: exercise.id.clone(),
            program,
            verdict,
            score: (verdict != Verdict::JudgeError).then_some(0.0),
            max_score: exercise.points,
            message,
            reason: None,
            cases: exercise
                .cases
                .iter()
                .map(|case| CaseResult::bare(&case.name, case.settings.hidden, of_each))
                .collect(),
            protections,
            lacks_toolchain: false,
        }
    }
}
