//! The judge on the practice page, where a browser runs the Python.
//!
//! A [`Task`] goes into the page. The rest is the WebAssembly module that `engine.js` talks to. It
//! is compiled for tests too, so that a change which breaks it shows without a browser.

#[cfg(any(test, target_family = "wasm"))]
mod browser;
mod bytes;
mod task;

pub(crate) use task::Task;
