//! Names the cause of a Python syntax error, from what Python has already said.

use crate::{
    explain::syntax::{diagnose, diagnose_crashes},
    judging::{
        Program, Unprepared,
        prepared::{External, Form},
    },
    verdict::{CaseResult, Hint},
};

/// For an error in the main file, which is a compile error.
pub(in crate::judging) fn syntax_hint(program: &Program, why: &Unprepared) -> Option<Hint> {
    let (Program::Source(source), Unprepared::CompileError(said)) = (program, why) else {
        return None;
    };
    diagnose(&said.to_string(), &source.files)
}

pub(super) fn explain(external: &External, results: &mut [CaseResult]) {
    let Form::Files { program, .. } = &external.form else {
        return;
    };
    diagnose_crashes(results, &program.files);
}
