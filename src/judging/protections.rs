//! Proves each protection by running a program that tries to get past it.

use std::{io, net::TcpListener, time::Duration};

use clap::ValueEnum;
use serde::Serialize;

use super::{Judge, Program, Request, Session, parallel};
use crate::{
    course::Settings,
    process::{Probe, Scratch},
    text::units::{Seconds, Size},
    verdict::{Exceeded, Facts, Refusal},
};

/// Whether one toolchain or protection works on this machine.
#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) name: String,
    pub(crate) works: bool,
    pub(crate) detail: String,
}

impl Finding {
    /// The name of the protection against signals.
    pub(crate) const SIGNALS: &str = "signals";

    pub(crate) fn new(name: &str, outcome: Result<String, impl ToString>) -> Self {
        Self {
            name: name.to_owned(),
            works: outcome.is_ok(),
            detail: outcome.unwrap_or_else(|why| why.to_string()),
        }
    }
}

/// A protection, and the probe that tries to get past it.
struct Test {
    name: &'static str,
    probe: Probe,
    /// What the probe does.
    deed: &'static str,
}

const fn test(name: &'static str, probe: Probe, deed: &'static str) -> Test {
    Test { name, probe, deed }
}

const TESTS: [Test; 10] = [
    test("reading", Probe::Read, "reading a private file"),
    test("writing", Probe::Write, "changing a private file"),
    test("network", Probe::Connect, "connecting to a listener"),
    test(Finding::SIGNALS, Probe::Signal, "signalling the judge"),
    test("processes", Probe::Threads, "starting too many threads"),
    test("scratch space", Probe::Files, "making too many files"),
    test("CPU time", Probe::Compute, "computing too long"),
    test("wall clock", Probe::Sleep, "sleeping too long"),
    test("memory", Probe::Allocate, "taking too much memory"),
    test("output", Probe::Flood, "printing too much"),
];

impl Judge {
    pub(crate) fn test_protections(&self) -> Vec<Finding> {
        let run = |test: &Test| Finding::new(test.name, self.run_test(test));
        parallel::each(&TESTS, self.jobs(), run)
    }

    fn run_test(&self, &Test { probe, deed, .. }: &Test) -> Result<String, String> {
        match self.run_probe(probe) {
            Ok(facts) if self.protections.listener_refused && was_denied(probe, &facts) => {
                Ok(format!("{deed} was stopped"))
            }
            Ok(facts) if was_stopped(probe, &facts) => Ok(format!("{deed} was stopped")),
            Ok(facts) if facts.succeeded() => Err(format!("{deed} was not stopped")),
            Ok(facts) => Err(format!(
                "the test failed: {:?} {:?} {}",
                facts.ending,
                facts.exceeded,
                String::from_utf8_lossy(&facts.stderr)
            )),
            Err(error) => Err(format!("the test failed: {error}")),
        }
    }

    /// Runs the judge's own binary as the probe, aimed at something that is made here.
    fn run_probe(&self, probe: Probe) -> io::Result<Facts> {
        let private = Scratch::new()?;
        private.write("private", b"private")?;
        let listener;
        let target = match probe {
            Probe::Connect => {
                listener = TcpListener::bind("127.0.0.1:0")?;
                listener.local_addr()?.to_string()
            }
            Probe::Signal => std::process::id().to_string(),
            _ => private.path().join("private").display().to_string(),
        };
        let flag = probe
            .to_possible_value()
            .ok_or(io::ErrorKind::InvalidInput)?;

        let command = Program::Command(vec![std::env::current_exe()?.into(), "doctor".into()]);
        let prepared = self.prepare(&command, None).map_err(io::Error::other)?;
        Session::new(&prepared).serve(Request {
            arguments: &["--probe", flag.get_name(), "--target", &target],
            ..Request::new(&settings_for(probe), "")
        })
    }
}

/// Roomy limits, apart from the one that the probe is to pass.
fn settings_for(probe: Probe) -> Settings {
    let mut settings = Settings {
        time: Seconds(Duration::from_secs(5)),
        memory: Size(1 << 30),
        output: Size(64 << 10),
        ..Settings::default()
    };
    match probe {
        Probe::Compute | Probe::Sleep => settings.time = Seconds(Duration::from_millis(300)),
        Probe::Allocate => settings.memory = Size(64 << 20),
        _ => {}
    }
    settings
}

/// Without a listener the judge sees no refusal, so it goes by the error that the probe got.
fn was_denied(probe: Probe, facts: &Facts) -> bool {
    const NOT_PERMITTED: &str = "(os error 1)";
    const ACCESS_DENIED: &str = "(os error 13)";
    let error = match probe {
        Probe::Read | Probe::Write | Probe::Connect => ACCESS_DENIED,
        Probe::Signal => NOT_PERMITTED,
        _ => return false,
    };
    !facts.succeeded() && String::from_utf8_lossy(&facts.stderr).contains(error)
}

/// Whether the probe was stopped, and by the protection that it tests.
fn was_stopped(probe: Probe, facts: &Facts) -> bool {
    let mut refusals = facts.refusals.iter();
    let has_its_sign = match probe {
        Probe::Read => refusals.any(|refusal| matches!(refusal, Refusal::Read(_))),
        Probe::Write => refusals.any(|refusal| matches!(refusal, Refusal::Change(_))),
        Probe::Connect => facts.refusals.contains(&Refusal::Network),
        Probe::Signal => facts.refusals.contains(&Refusal::Signal),
        Probe::Threads => facts.refusals.contains(&Refusal::Processes),
        Probe::Files => facts.exceeded == Some(Exceeded::Scratch),
        Probe::Compute => matches!(facts.exceeded, Some(Exceeded::Cpu | Exceeded::Wall)),
        Probe::Sleep => facts.exceeded == Some(Exceeded::Wall),
        Probe::Allocate => facts.exceeded == Some(Exceeded::Memory),
        Probe::Flood => facts.exceeded == Some(Exceeded::Output),
    };
    has_its_sign && !facts.succeeded()
}
