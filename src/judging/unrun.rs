//! Results for programs that never ran.

use super::{
    Judge, Program, Unprepared,
    explaining::{compile_hints, syntax_hint},
};
use crate::{
    course::Exercise,
    verdict::{CaseResult, Deductions, ProgramResult, Protections, Verdict},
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
        let of_each_case = match verdict {
            Verdict::CompileError => Verdict::CompileError,
            _ => Verdict::Skipped,
        };
        let mut cases = Vec::new();
        for case in &exercise.cases {
            cases.push(CaseResult::bare(
                &case.name,
                case.settings.hidden,
                of_each_case,
            ));
        }
        Self {
            exercise: exercise.id.clone(),
            program,
            verdict,
            score: (verdict != Verdict::JudgeError).then_some(0.0),
            max_score: exercise.points,
            message,
            reason: None,
            hints: Vec::new(),
            deductions: Deductions::default(),
            cases,
            protections,
            lacks_toolchain: false,
        }
    }
}

impl Judge {
    pub(super) fn unprepared(
        &self,
        exercise: &Exercise,
        program: &Program,
        why: Unprepared,
    ) -> ProgramResult {
        let mut hints = compile_hints(self, exercise, program, &why);
        hints.extend(syntax_hint(program, &why));
        ProgramResult {
            hints,
            ..why.into_result(exercise, program.name(), self.protections)
        }
    }
}

impl Unprepared {
    pub(super) fn into_result(
        self,
        exercise: &Exercise,
        program: String,
        protections: Protections,
    ) -> ProgramResult {
        let lacks_toolchain = matches!(self, Self::MissingToolchain(_));
        let (verdict, reason) = match self {
            Self::CompileError(reason) => (Verdict::CompileError, reason),
            Self::MissingToolchain(reason) | Self::Fault(reason) => (Verdict::JudgeError, reason),
        };
        let in_english = Some(reason.to_string());
        ProgramResult {
            reason: Some(reason),
            lacks_toolchain,
            ..ProgramResult::unrun(exercise, program, verdict, in_english, protections)
        }
    }
}
