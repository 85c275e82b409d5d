//! `judge doctor`: which toolchains and protections work here.

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    judging::{Finding, parallel},
    language::Recipe,
    process::{Probe, sandbox_level},
    report::{
        json,
        style::{BOLD, NOTE},
        table,
    },
    text::inert,
};

/// Test the toolchains and the protections on this machine
#[derive(Args)]
#[command(after_help = "Example:\n  judge doctor")]
pub(super) struct Doctor {
    /// The doctor runs itself with these two, as the program under test.
    #[arg(long, hide = true, requires = "target")]
    probe: Option<Probe>,
    #[arg(long, hide = true)]
    target: Option<String>,
}

impl Doctor {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        if let (Some(probe), Some(target)) = (self.probe, &self.target) {
            probe.attempt(target)?;
            return Ok(Status::Passed);
        }
        let course = context.find_course()?;
        let judge = context.quiet_judge(&course, &[])?;
        let test = |_: &mut (), _, recipe: &Recipe| {
            let found = judge
                .toolchain(recipe)
                .and_then(|toolchain| judge.self_test(recipe).map(|()| toolchain));
            let untested = if recipe.self_test.is_none() {
                " (found; its recipe has no self_test)"
            } else {
                ""
            };
            Finding::new(
                &recipe.name,
                found.map(|toolchain| format!("{}{untested}", toolchain.program.display())),
            )
        };
        let (toolchains, protections) = console::with_progress(0, |_| {
            (
                parallel::map(&judge.recipes.0, judge.jobs(), || (), test),
                judge.test_protections(),
            )
        })?;
        let summary = match judge.protections.landlock_abi {
            Some(abi) => format!("sandbox: Landlock ABI {abi}, seccomp and resource limits"),
            None => format!(
                "limits only: {}",
                sandbox_level()
                    .err()
                    .unwrap_or("--no-sandbox was given".into())
            ),
        };
        let section = |findings: &[Finding]| {
            let row = |found: &Finding| {
                let detail = inert(
                    &found
                        .detail
                        .split_whitespace()
                        .collect::<Vec<_>>()
                        .join(" "),
                );
                vec![
                    format!(
                        "  {} {}",
                        if found.works { '✓' } else { '✗' },
                        inert(&found.name)
                    ),
                    detail,
                ]
            };
            table::render(&findings.iter().map(row).collect::<Vec<_>>(), 2)
        };
        let style = if judge.protections.sandbox {
            anstyle::Style::new()
        } else {
            NOTE
        };
        console::print(&match context.format {
            Format::Json => json::render(&json!({
                "version": json::VERSION, "sandbox": judge.protections.sandbox, "summary": summary,
                "toolchains": toolchains, "protections": protections,
            })),
            _ => {
                let (toolchains, protections) = (section(&toolchains), section(&protections));
                format!(
                    "{BOLD}Toolchains{BOLD:#}\n{toolchains}\n{BOLD}Protections{BOLD:#}   {style}{summary}{style:#}\n{protections}"
                )
            }
        })?;
        let is_breached = judge.protections.sandbox && protections.iter().any(|found| !found.works);
        Ok(if is_breached {
            Status::CouldNotJudge
        } else {
            Status::Passed
        })
    }
}
