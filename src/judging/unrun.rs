//! Results for programs that never ran.

use super::{
    Judge, Program, Unprepared,
    explaining::{compile_hints, syntax_hint},
};
use crate::{
    course::Exercise,
    verdict::{ProgramResult, Protections, Verdict},
};

impl Judge {
    pub(super) fn unprepared(
        &self,
        exercise: &Exercise,
        program: &Program,
        why: Unprepared,
    ) -> ProgramResult {
        let mut hints = compile_hints(self, exercise, program, &why);
        hints.extend(syntax_hint(program, &why));
        // With a driver, the fault may be the exercise's.
        let is_no_program = match program {
            Program::Source(source) if !exercise.has_driver() => {
                self.files_of(source, Some(exercise)).is_err()
            }
            _ => false,
        };
        ProgramResult {
            hints,
            is_no_program,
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
        let result = ProgramResult::unrun(exercise.scheme(), program, verdict, protections);
        ProgramResult {
            lacks_toolchain,
            ..result.explained_by(reason)
        }
    }
}
