//! Tests which toolchains and protections work on this machine.

use anyhow::Result;

use super::Job;
use crate::{
    course::Course,
    judging::{Finding, Judge, parallel},
    language::Recipe,
    process::{Level, sandbox_level},
};

pub(crate) struct Diagnosis {
    pub(crate) sandbox: Sandbox,
    pub(crate) toolchains: Vec<Finding>,
    pub(crate) protections: Vec<Finding>,
}

pub(crate) enum Sandbox {
    Present(Level),
    Missing { reason: String },
    Declined,
}

impl Diagnosis {
    pub(crate) fn has_sandbox(&self) -> bool {
        matches!(self.sandbox, Sandbox::Present(_))
    }

    /// Whether a test program got past a sandbox that should have held it.
    pub(crate) fn is_breached(&self) -> bool {
        let Sandbox::Present(level) = self.sandbox else {
            return false;
        };
        let mut failed = self.protections.iter().filter(|found| !found.works);
        failed.any(|found| found.name != Finding::SIGNALS || level.confines_signals())
    }
}

pub(crate) fn diagnose(job: &Job, course: &Course) -> Result<Diagnosis> {
    let judge = job.quiet_judge(course, &[])?;
    let sandbox = match sandbox_level() {
        Ok(level) if judge.protections.sandbox => Sandbox::Present(level),
        Ok(_) => Sandbox::Declined,
        Err(reason) => Sandbox::Missing { reason },
    };
    let recipes = &judge.recipes.0;
    job.in_steps(recipes.len() + 1, |progress| {
        let test = |recipe: &Recipe| {
            let finding = Finding::new(&recipe.name, test_toolchain(&judge, recipe));
            progress(1);
            finding
        };
        let toolchains = parallel::each(recipes, judge.jobs(), test);
        let protections = judge.test_protections();
        progress(1);
        Diagnosis {
            sandbox,
            toolchains,
            protections,
        }
    })
}

/// Where the toolchain is, or else why it does not work.
fn test_toolchain(judge: &Judge, recipe: &Recipe) -> Result<String, String> {
    let toolchain = judge.toolchain(recipe).map_err(|why| why.to_string())?;
    judge.self_test(recipe).map_err(|why| why.to_string())?;
    let program = toolchain.program.display();
    Ok(match recipe.self_test {
        Some(_) => program.to_string(),
        None => format!("{program} (found; its recipe has no self_test)"),
    })
}
