//! Recognises a crash on something that Python has elsewhere, but not in a browser.

use std::io;

use crate::messages::message;

const SIGNS_OF_CONCURRENCY: [&str; 4] = [
    "can't start new thread",
    "does not support processes",
    "No module named '_multiprocessing'",
    "/asyncio/selector_events.py",
];

/// Those that a school's computer may well have. Any other name is taken for a slip.
const MODULES: [&str; 12] = [
    "PIL",
    "curses",
    "matplotlib",
    "numpy",
    "pandas",
    "pygame",
    "readline",
    "resource",
    "scipy",
    "sympy",
    "tkinter",
    "turtle",
];

/// An error if `traceback` shows such a crash: the program may be right.
pub(super) fn blame_lack(traceback: &str) -> io::Result<()> {
    if SIGNS_OF_CONCURRENCY
        .iter()
        .any(|sign| traceback.contains(sign))
    {
        return Err(io::Error::other(message!("browser-no-threads")));
    }
    for name in MODULES {
        if traceback.contains(&format!("No module named '{name}'")) {
            return Err(io::Error::other(message!("browser-no-module", name)));
        }
    }
    Ok(())
}
