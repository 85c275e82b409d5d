//! Ctrl-C stops the programs first and the judge after, so that nothing is left running.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn catch_interrupts() {
    // Without a handler, Ctrl-C still ends the judge; only the cleaning up is lost.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::SeqCst) {
            std::process::exit(130);
        }
    });
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// The error of a run that was cut short and so proves nothing.
pub(super) fn abandoned() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, "interrupted")
}
