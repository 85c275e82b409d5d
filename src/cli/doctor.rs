//! `judge doctor`: which toolchains and protections work here.

use anstyle::Style;
use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console};
use crate::{
    judging::Finding,
    operations::doctor::{Diagnosis, Sandbox, diagnose},
    process::Probe,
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
        let diagnosis = diagnose(&context.job()?, &course)?;
        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "sandbox": diagnosis.has_sandbox(),
                "summary": summary(&diagnosis.sandbox),
                "toolchains": diagnosis.toolchains,
                "protections": diagnosis.protections,
                "missing": missing(&diagnosis.sandbox),
            }))?;
        } else {
            console::print(&describe(&diagnosis))?;
        }
        if diagnosis.is_breached() {
            Ok(Status::CouldNotJudge)
        } else {
            Ok(Status::Passed)
        }
    }
}

fn summary(sandbox: &Sandbox) -> String {
    match sandbox {
        Sandbox::Present(level) => {
            let abi = level.landlock_abi;
            let listener = if level.has_listener {
                ""
            } else {
                " without a listener,"
            };
            format!("sandbox: Landlock ABI {abi}, seccomp{listener} and resource limits")
        }
        Sandbox::Missing { reason } => format!("limits only: {reason}"),
        Sandbox::Declined => "limits only: --no-sandbox was given".into(),
    }
}

/// What a sandbox lacks for want of a listener, and how to get it.
fn missing(sandbox: &Sandbox) -> Vec<&'static str> {
    let level = match sandbox {
        Sandbox::Present(level) if !level.has_listener => level,
        _ => return Vec::new(),
    };
    let mut sentences = vec![
        "Another program has taken the seccomp listener, of which a process can have only one.",
        "Reports do not say what the sandbox refused.",
        "A program with too many processes is ended with a judge error, instead of refused more.",
        "A program that needs `tmpfile`, `sem_open` or `multiprocessing` gets a judge error.",
    ];
    if !level.confines_signals() {
        sentences
            .push("A program can signal, and so end, your other processes. Linux 6.12 stops that.");
    }
    sentences.extend([
        "In WSL 2, set networkingMode=nat in .wslconfig, and run `wsl --shutdown`.",
        "Elsewhere, run the judge outside the container or tool that holds the listener.",
    ]);
    sentences
}

fn describe(diagnosis: &Diagnosis) -> String {
    let style = if diagnosis.has_sandbox() {
        Style::new()
    } else {
        NOTE
    };
    let summary = summary(&diagnosis.sandbox);
    let toolchains = checklist(&diagnosis.toolchains);
    let mut protections = checklist(&diagnosis.protections);
    for (position, sentence) in missing(&diagnosis.sandbox).iter().enumerate() {
        if position == 0 {
            protections += &format!("\n{BOLD}Missing{BOLD:#}\n");
        }
        protections += &format!("  {sentence}\n");
    }
    format!(
        "{BOLD}Toolchains{BOLD:#}\n{toolchains}\n\
         {BOLD}Protections{BOLD:#}   {style}{summary}{style:#}\n{protections}"
    )
}

fn checklist(findings: &[Finding]) -> String {
    let mut rows = Vec::new();
    for found in findings {
        let sign = if found.works { '✓' } else { '✗' };
        let words: Vec<_> = found.detail.split_whitespace().collect();
        rows.push(vec![
            format!("  {sign} {}", inert(&found.name)),
            inert(&words.join(" ")),
        ]);
    }
    table::render(&rows, 2)
}
