//! Proves that a toolchain works, by building and running its recipe's own small program.

use super::{Judge, Session, Unprepared, build::Purpose};
use crate::{
    course::Settings,
    language::{ProgramSource, Recipe},
    messages::{Message, message},
    verdict::Ending,
};

const INPUT: &str = "21\n";
const ANSWER: &[u8] = b"42";

impl Judge {
    /// Runs once for each language. The error says how the toolchain is broken.
    pub(crate) fn self_test(&self, recipe: &Recipe) -> Result<(), Unprepared> {
        let Some(code) = &recipe.self_test else {
            return Ok(());
        };
        let run = || self.run_self_test(recipe, code);
        let Err(what) = self.self_tests.get(&recipe.name, run) else {
            return Ok(());
        };
        let reason = message!("toolchain-is-broken", language = recipe.name, what);
        Err(Unprepared::Fault(reason))
    }

    fn run_self_test(&self, recipe: &Recipe, code: &str) -> Result<(), Message> {
        let file = format!("judge_self_test.{}", recipe.extensions[0]);
        let source = ProgramSource::single(&file, code);
        let prepared = self
            .prepare_source(&source, None, Purpose::SelfTest)
            .map_err(what_happened)?;
        let facts = Session::new(&prepared)
            .run(&Settings::default(), INPUT)
            .map_err(Message::verbatim)?;
        if facts.succeeded() && facts.stdout.trim_ascii() == ANSWER {
            return Ok(());
        }
        if let Some(shortage) = facts.shortage {
            return Err(shortage);
        }
        let said = String::from_utf8_lossy(&facts.stderr).into_owned();
        Err(match facts.ending {
            Ending::Exit(status) => message!("self-test-exited", status = status.to_string(), said),
            Ending::Signal(signal) => {
                message!("self-test-killed", signal = signal.to_string(), said)
            }
        })
    }
}

fn what_happened(why: Unprepared) -> Message {
    match why {
        Unprepared::CompileError(said) => message!("self-test-not-compiled", said),
        Unprepared::MissingToolchain(reason) | Unprepared::Fault(reason) => reason,
    }
}
