//! Runs programs through a small fork server, the launcher.
//!
//! ```text
//! judge ── control socket ──> launcher ── fork ──> the program, once for each case
//!   └── seccomp listener <── system calls that need a decision ──┘
//! ```
//!
//! The launcher is the judge's own binary, started again. It enters the sandbox once, and every
//! case inherits that. For a Python program it then hands over to a fork server in Python.
//!
//! A launcher is small, so it adds nothing to a program's peak memory. It is also a subreaper:
//! orphans become its children, and so stay within reach. Its faults travel on its own standard
//! error, apart from any program's.
//!
//! | Part             | Modules                                             |
//! |------------------|-----------------------------------------------------|
//! | The judge's side | `runner`, `watch`, `pipes`, `tree`, `quotas`        |
//! | The launcher     | `launcher`, `confine`, `spawn`                      |
//! | Between the two  | `protocol`, `channel`                               |
//! | Landlock         | `files`                                             |
//! | Seccomp          | `filter`, `bpf`, `calls`, `gate`, `gateless`        |

mod bpf;
mod calls;
mod channel;
mod confine;
mod files;
mod filter;
mod gate;
mod gateless;
mod launcher;
mod pipes;
mod protocol;
mod quotas;
mod runner;
mod spawn;
mod sys;
mod tree;
mod watch;

pub(crate) use quotas::process_shortage;
pub(crate) use runner::{Runner, sandbox_level};

pub(crate) const CAN_FORK_SERVE: bool = true;
