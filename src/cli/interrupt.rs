//! Ctrl-C stops the programs first and the judge after, so that nothing is left running.

use std::sync::LazyLock;

use crate::judging::Cancellation;

/// The status of a process that Ctrl-C ended.
pub(super) const EXIT_STATUS: u8 = 130;

static BY_CTRL_C: LazyLock<Cancellation> = LazyLock::new(Cancellation::default);

/// From now on the first Ctrl-C cancels the job, and a second one ends the judge.
pub(super) fn catch() -> Cancellation {
    // Without a handler, Ctrl-C still ends the judge; only the cleaning up is lost.
    _ = ctrlc::set_handler(|| {
        if interrupted() {
            std::process::exit(EXIT_STATUS.into());
        }
        BY_CTRL_C.cancel();
    });
    BY_CTRL_C.clone()
}

pub(super) fn interrupted() -> bool {
    BY_CTRL_C.is_cancelled()
}
