//! Asks an exercise's own program whether an output is right, by the Kattis validator protocol.

use std::io;

use super::{Request, Ruling, Session, Trial, session::blame_shortage};
use crate::{
    course::{Checker, Settings},
    explain::telling_part,
    text::{excerpt, units::Size},
    verdict::{Ending, Exceeded, Facts, Verdict},
};

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;
const MEMORY: Size = Size(2 << 30);
const MESSAGE_KEPT: usize = 2000;

const INPUT: &str = "judge-input.txt";
const ANSWER: &str = "judge-answer.txt";
const FEEDBACK: &str = "judge-feedback/";
const FOR_STUDENT: &str = "judge-feedback/teammessage.txt";
const FOR_TEACHER: &str = "judge-feedback/judgemessage.txt";

/// How a checker answered.
pub(super) enum Reply {
    Ruled(Ruling),
    /// With the words for the teacher.
    Hung(String),
    Failed(CheckerFault),
}

/// A checker that ended without a verdict.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(super) struct CheckerFault {
    problem: String,
    pub(super) for_teacher: Option<String>,
}

/// `session` runs `checker`.
pub(super) fn ask(
    session: &mut Session,
    checker: &Checker,
    trial: &Trial,
    output: &[u8],
) -> io::Result<Reply> {
    let facts = run(session, trial, output)?;
    if facts.ending != Ending::Exit(ACCEPTS) {
        blame_shortage(&facts)?;
    }
    let for_student = feedback(session, FOR_STUDENT);
    let for_teacher = feedback(session, FOR_TEACHER);
    let path = &checker.path;

    let what = match (limit_passed(&facts), facts.ending) {
        (None, Ending::Exit(status @ (ACCEPTS | REJECTS))) => {
            let verdict = match status {
                ACCEPTS => Verdict::Accepted,
                _ => Verdict::WrongAnswer,
            };
            return Ok(Reply::Ruled(Ruling {
                verdict,
                for_student,
                for_teacher,
            }));
        }
        (Some(Exceeded::Cpu | Exceeded::Wall), _) => {
            return Ok(Reply::Hung(format!(
                "the checker {path} did not finish in {}; \
                 mend it, or raise `checker_time` under [limits]",
                trial.settings.checker_time
            )));
        }
        (Some(Exceeded::Memory), _) => format!("needed more than {MEMORY} of memory"),
        (Some(Exceeded::Output | Exceeded::Scratch), _) => "wrote too much".into(),
        (None, Ending::Exit(status)) => format!("ended with status {status}"),
        (None, Ending::Signal(signal)) => format!("was ended by signal {signal}"),
    };
    let stderr = telling_part(&String::from_utf8_lossy(&facts.stderr));
    let problem = format!(
        "the checker {path} {what}; it must exit with {ACCEPTS} to accept or {REJECTS} to reject\n\
         {stderr}"
    );
    Ok(Reply::Failed(CheckerFault {
        problem: problem.trim_end().to_owned(),
        for_teacher,
    }))
}

fn run(session: &mut Session, trial: &Trial, output: &[u8]) -> io::Result<Facts> {
    let settings = Settings {
        time: trial.settings.checker_time,
        memory: MEMORY,
        data: trial.settings.data.clone(),
        ..Settings::default()
    };
    let mut arguments = vec![INPUT, ANSWER, FEEDBACK];
    arguments.extend(trial.settings.checker_arguments.iter().map(String::as_str));
    let files = [
        (INPUT, trial.input.as_bytes()),
        (ANSWER, trial.expected.as_bytes()),
        (FOR_STUDENT, b""),
        (FOR_TEACHER, b""),
    ];
    session.serve(Request {
        stdin: Some(output),
        arguments: &arguments,
        files: &files,
        ..Request::new(&settings, "")
    })
}

/// Words on standard error can pass for running out of memory, and a checker may be quoting the
/// program. So only measured memory counts.
fn limit_passed(facts: &Facts) -> Option<Exceeded> {
    match facts.exceeded {
        Some(Exceeded::Memory) if facts.memory <= MEMORY.0 => None,
        exceeded => exceeded,
    }
}

/// The start of what the checker wrote in this file, if anything.
fn feedback(session: &Session, file: &str) -> Option<String> {
    // One more character shows whether the text goes on.
    let bytes = session.left_behind(file, MESSAGE_KEPT + size_of::<char>())?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let kept = excerpt(&text, MESSAGE_KEPT).trim();
    if kept.is_empty() {
        None
    } else if text.len() > MESSAGE_KEPT {
        Some(format!("{kept} «…»"))
    } else {
        Some(kept.to_owned())
    }
}
