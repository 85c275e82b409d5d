//! Results go to standard output; progress and warnings go to standard error.

use std::{
    io::{
        Write, {self},
    },
    time::{Duration, Instant},
};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{
    report::{
        github::defuse,
        style::{BAD, NOTE},
    },
    text::inert_lines,
};

/// A reader that has seen enough, such as `head`, is no fault.
fn finish(written: io::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write the output"),
    }
}

/// Text that may hold styles, which are dropped where colour is off.
pub(super) fn print(text: &str) -> anyhow::Result<()> {
    let text = if std::env::var_os("GITHUB_ACTIONS").is_some() {
        &defuse(text)
    } else {
        text
    };
    let mut stdout = anstream::stdout();
    finish(
        stdout
            .write_all(text.as_bytes())
            .and_then(|()| stdout.flush()),
    )
}

pub(super) fn print_raw(bytes: &[u8]) -> anyhow::Result<()> {
    finish(
        io::stdout()
            .write_all(bytes)
            .and_then(|()| io::stdout().flush()),
    )
}

pub(super) fn note(message: &str) {
    _ = writeln!(anstream::stderr(), "{}", defuse(&inert_lines(message)));
}

pub(super) fn warn(message: &str) {
    _ = writeln!(
        anstream::stderr(),
        "{NOTE}warning:{NOTE:#} {}",
        defuse(&inert_lines(message))
    );
}

pub(super) fn error(message: &str) {
    _ = writeln!(
        anstream::stderr(),
        "{BAD}error:{BAD:#} {}",
        defuse(&inert_lines(message))
    );
}

/// Runs `work`, with a progress bar if it takes a while and standard error is a terminal.
pub(super) fn with_progress<T>(
    total: usize,
    work: impl FnOnce(&(dyn Fn(usize) + Sync)) -> T,
) -> anyhow::Result<T> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}  {elapsed}")?;
    let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::stderr())
        .with_style(style);
    let (started, done) = (Instant::now(), std::sync::atomic::AtomicU64::new(0));
    let result = work(&|count| {
        let done =
            done.fetch_add(count as u64, std::sync::atomic::Ordering::Relaxed) + count as u64;
        if started.elapsed() > Duration::from_millis(300) {
            bar.set_position(done);
        }
    });
    bar.finish_and_clear();
    anyhow::ensure!(!crate::cli::interrupt::interrupted(), "interrupted");
    Ok(result)
}
