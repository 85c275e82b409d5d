//! The page on which students practise, in a real browser.
#![cfg(target_os = "linux")]

mod agreeing;
pub mod cdn;
mod containing;
pub mod host;
mod running;
pub mod student;
mod working;

use crate::support::Desk;

pub fn export(desk: &Desk, folder: &str, options: &[&str]) {
    desk.judge(&[&["export", "--out", folder], options].concat())
        .exits(0);
}
