//! Proves each protection by running a program that tries to get past it.

use std::{io, net::TcpListener, time::Duration};

use serde::Serialize;

use super::{Judge, Program, Session, parallel, session::Request};
use crate::{
    course::Settings,
    process::Scratch,
    text::units::{Seconds, Size},
    verdict::{Exceeded, Facts, Refusal},
};

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) name: String,
    pub(crate) works: bool,
    pub(crate) detail: String,
}

impl Finding {
    pub(crate) fn new(name: &str, outcome: Result<String, String>) -> Self {
        Self {
            name: name.to_owned(),
            works: outcome.is_ok(),
            detail: outcome.unwrap_or_else(|why| why),
        }
    }
}

/// A protection's name, the probe, what the probe does, and the sign that it was stopped for that reason.
type Test = (&'static str, &'static str, &'static str, fn(&Facts) -> bool);

fn refused(facts: &Facts, is_it: fn(&Refusal) -> bool) -> bool {
    !facts.succeeded() && facts.refusals.iter().any(is_it)
}

const TESTS: [Test; 10] = [
    ("reading", "read", "reading a private file", |f| {
        refused(f, |r| matches!(r, Refusal::Read(_)))
    }),
    ("writing", "write", "changing a private file", |f| {
        refused(f, |r| matches!(r, Refusal::Change(_)))
    }),
    ("network", "connect", "connecting to a listener", |f| {
        refused(f, |r| *r == Refusal::Network)
    }),
    ("signals", "signal", "signalling the judge", |f| {
        refused(f, |r| *r == Refusal::Signal)
    }),
    ("processes", "threads", "starting too many threads", |f| {
        refused(f, |r| *r == Refusal::Processes)
    }),
    ("scratch space", "files", "making too many files", |f| {
        f.exceeded == Some(Exceeded::Scratch)
    }),
    ("CPU time", "compute", "computing too long", |f| {
        matches!(f.exceeded, Some(Exceeded::Cpu | Exceeded::Wall))
    }),
    ("wall clock", "sleep", "sleeping too long", |f| {
        f.exceeded == Some(Exceeded::Wall)
    }),
    ("memory", "allocate", "taking too much memory", |f| {
        f.exceeded == Some(Exceeded::Memory)
    }),
    ("output", "flood", "printing too much", |f| {
        f.exceeded == Some(Exceeded::Output)
    }),
];

impl Judge {
    pub(crate) fn test_protections(&self) -> Vec<Finding> {
        parallel::map(
            &TESTS,
            self.jobs(),
            || (),
            |(), _, &(name, probe, deed, was_stopped)| {
                Finding::new(
                    name,
                    match self.probe(probe) {
                        Ok(facts) if was_stopped(&facts) => Ok(format!("{deed} was stopped")),
                        Ok(facts) if facts.succeeded() => Err(format!("{deed} was not stopped")),
                        Ok(facts) => Err(format!(
                            "the test failed: {:?} {:?} {}",
                            facts.ending,
                            facts.exceeded,
                            String::from_utf8_lossy(&facts.stderr)
                        )),
                        Err(error) => Err(format!("the test failed: {error}")),
                    },
                )
            },
        )
    }

    fn probe(&self, probe: &str) -> io::Result<Facts> {
        let private = Scratch::new()?;
        private.write("private", b"private")?;
        let listener = (probe == "connect")
            .then(|| TcpListener::bind("127.0.0.1:0"))
            .transpose()?;
        let target = match &listener {
            Some(listener) => listener.local_addr()?.to_string(),
            None if probe == "signal" => std::process::id().to_string(),
            None => private.path().join("private").display().to_string(),
        };
        let command = Program::Command(vec![std::env::current_exe()?.into(), "doctor".into()]);
        let prepared = self.prepare(&command, None).map_err(io::Error::other)?;
        let time = Seconds(Duration::from_millis(
            if matches!(probe, "compute" | "sleep") {
                300
            } else {
                5000
            },
        ));
        let settings = Settings {
            time,
            memory: Size(if probe == "allocate" {
                64 << 20
            } else {
                1 << 30
            }),
            output: Size(64 << 10),
            ..Settings::default()
        };
        Session::new(&prepared).serve(Request {
            arguments: &["--probe", probe, "--target", &target],
            ..Request::new(&settings, "")
        })
    }
}
