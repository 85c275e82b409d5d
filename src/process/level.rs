//! How much of a sandbox this machine offers.

use serde::{Deserialize, Serialize};

/// From this ABI on, Landlock keeps signals inside the sandbox.
pub(super) const ABI_WITH_SCOPES: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Level {
    pub(crate) landlock_abi: u32,
    /// Whether seccomp can hand calls to the judge. A process can have only one such listener.
    pub(crate) has_listener: bool,
}

impl Level {
    /// Whether a program can signal only its own processes.
    pub(crate) fn confines_signals(self) -> bool {
        self.has_listener || self.landlock_abi >= ABI_WITH_SCOPES
    }
}
