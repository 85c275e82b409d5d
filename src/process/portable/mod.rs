//! Runs programs on Windows and macOS: limits only, with a fresh process for each case.

mod pipes;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod tree;
mod wall_clock;

use std::{
    io,
    process::{Command, Stdio},
};

use self::{pipes::Pipes, tree::Tree, wall_clock::WallClock};
use super::{
    Launch, SAMPLE_EVERY, Scratch, abandoned, cannot_start, environment::base_environment,
    free_space, scratch_usage::Usage,
};
use crate::{
    messages::Message,
    verdict::{Exceeded, Facts, wall_limit},
};

pub(crate) const CAN_FORK_SERVE: bool = false;

pub(crate) fn sandbox_level() -> Result<super::Level, String> {
    Err("the sandbox needs Linux".into())
}

/// The judge cannot tell here how many more processes the system allows.
pub(crate) fn process_shortage() -> Option<Message> {
    None
}

pub(crate) struct Runner {
    launch: Launch,
    scratch: Scratch,
}

impl Runner {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        Ok(Self {
            launch: launch.clone(),
            scratch: Scratch::new()?,
        })
    }

    /// The program's working folder. The caller fills and clears it.
    pub(crate) fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    /// Runs the program once.
    pub(crate) fn run(
        &mut self,
        arguments: &[&str],
        input: &[u8],
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Facts> {
        let limits = &self.launch.limits;
        let scratch_before = Usage::of(&self.scratch);
        let mut tree = self.spawn(arguments)?;
        let pipes = Pipes::attach(&mut tree.child, input, limits.output)?;

        let mut facts = Facts::default();
        let mut clock = WallClock::new(wall_limit(limits.cpu));
        while facts.exceeded.is_none() && !tree.has_ended_within(SAMPLE_EVERY) {
            if abandon() {
                return Err(abandoned());
            }
            tree.measure(&mut facts);
            clock.advance(facts.cpu);
            if pipes.overflowed() {
                facts.exceeded = Some(Exceeded::Output);
            } else if clock.has_run_out(facts.cpu) {
                facts.exceeded = Some(Exceeded::Wall);
            }
            facts.settle(limits);
        }

        tree.finish(&mut facts)?;
        pipes.wait_for_last_output();
        if pipes.overflowed() {
            facts.exceeded = Some(Exceeded::Output);
        }
        pipes.move_output_to(&mut facts);
        facts.settle(limits);
        facts.shortage = free_space::shortage(&self.scratch, scratch_before);
        Ok(facts)
    }

    fn spawn(&self, arguments: &[&str]) -> io::Result<Tree> {
        let Some((program, own_arguments)) = self.launch.command.split_first() else {
            return Err(io::ErrorKind::InvalidInput.into());
        };
        let mut command = Command::new(program);
        command
            .args(own_arguments)
            .args(arguments)
            .current_dir(self.scratch.path())
            .env_clear()
            .envs(base_environment(self.scratch.path()))
            .envs(self.launch.env.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Tree::spawn(command).map_err(|error| cannot_start(program, &error))
    }
}
