//! From the results of the cases to that of the program.

use super::{Scheme, score::final_score};
use crate::verdict::{CaseResult, Deductions, ProgramResult, Protections, Verdict, overall};

/// What a score is made from.
pub(crate) struct Findings {
    pub(crate) cases: Vec<CaseResult>,
    pub(crate) deductions: Deductions,
}

impl Findings {
    /// Then the program's syntax may be wrong.
    pub(crate) fn has_always_crashed(&self) -> bool {
        let mut cases = self.cases.iter();
        cases.all(|case| case.verdict == Verdict::RuntimeError)
    }

    pub(crate) fn into_result(
        self,
        scheme: Scheme,
        program: String,
        protections: Protections,
    ) -> ProgramResult {
        let Self { cases, deductions } = self;
        let verdict = match overall(&cases) {
            Verdict::Accepted if !deductions.broken_rules.is_empty() => Verdict::BrokenRule,
            of_cases => of_cases,
        };
        let passed: Vec<_> = cases.iter().map(CaseResult::is_accepted).collect();
        let is_judged = verdict != Verdict::JudgeError;
        ProgramResult {
            score: is_judged.then(|| final_score(scheme, &passed, &deductions)),
            deductions: if is_judged {
                deductions
            } else {
                Deductions::default()
            },
            cases,
            ..ProgramResult::unrun(scheme, program, verdict, protections)
        }
    }
}

impl ProgramResult {
    /// The result of a program that never ran.
    pub(crate) fn unrun(
        scheme: Scheme,
        program: String,
        verdict: Verdict,
        protections: Protections,
    ) -> Self {
        let of_each_case = match verdict {
            Verdict::CompileError => Verdict::CompileError,
            _ => Verdict::Skipped,
        };
        let mut cases = Vec::new();
        for case in scheme.cases {
            cases.push(CaseResult::bare(
                &case.name,
                case.settings.hidden,
                of_each_case,
            ));
        }
        Self {
            exercise: scheme.id.to_owned(),
            program,
            verdict,
            score: (verdict != Verdict::JudgeError).then_some(0.0),
            max_score: scheme.points,
            message: None,
            reason: None,
            hints: Vec::new(),
            deductions: Deductions::default(),
            cases,
            protections,
            lacks_toolchain: false,
            is_no_program: false,
        }
    }
}
