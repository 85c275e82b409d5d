//! The page on which students practise, in a real browser.
#![cfg(target_os = "linux")]
#![allow(dead_code)]

pub mod cdn;
pub mod host;
pub mod student;
