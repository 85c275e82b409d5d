//! Names the cause of a Python syntax error, from what Python has already said.

use std::collections::HashMap;

use crate::{
    explain::syntax::diagnose,
    judging::{
        Program, Unprepared,
        prepared::{External, Form},
    },
    verdict::{CaseResult, Hint, Verdict},
};

/// For an error in the main file, which is a compile error.
pub(in crate::judging) fn syntax_hint(program: &Program, why: &Unprepared) -> Option<Hint> {
    let (Program::Source(source), Unprepared::CompileError(said)) = (program, why) else {
        return None;
    };
    diagnose(&said.to_string(), &source.files)
}

/// An error in an imported module is a crash. Its hint stays with the case, which may be hidden.
pub(super) fn explain(external: &External, results: &mut [CaseResult]) {
    let Form::Files { program, .. } = &external.form else {
        return;
    };
    let mut diagnosed = HashMap::new();
    for case in results {
        let (Verdict::RuntimeError, Some(failure)) = (case.verdict, &case.failure) else {
            continue;
        };
        let traceback = failure.stderr.as_str();
        let found = diagnosed
            .entry(traceback)
            .or_insert_with(|| diagnose(traceback, &program.files));
        if let Some(hint) = found {
            case.hints = vec![hint.clone()];
        }
    }
}
