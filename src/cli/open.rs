//! `judge open`: the teacher's window.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::{Context, Outcome, Status, console};
use crate::web::{Server, Setup};

/// Open the teacher's window in your browser: exercises, grading and review
#[derive(Args)]
#[command(after_help = "Examples:\n  judge open\n  judge open --no-browser")]
pub(super) struct Open {
    /// The port to listen on, on this computer only [default: a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
}

impl Open {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let lang = context.lang();
        let setup = Setup {
            root: course_folder(context)?,
            lang,
            options: context.options()?,
            flags: context.flags_to_repeat(),
        };
        let stop = setup.options.cancellation.clone();
        if setup.options.leaves_signals_open() {
            console::warn_in(lang, &lang.say("open-signals"));
        }
        let mut server = Server::bind(setup, self.port.unwrap_or(0))?;
        console::print(&format!("{}\n", server.address()))?;
        console::note(&lang.say("window-is-open"));
        if !self.no_browser && open_browser(&mut server).is_err() {
            console::warn_in(lang, &lang.say("window-no-browser"));
        }
        server.run(&stop)?;
        Ok(Status::Passed)
    }
}

/// Without a course, this is the folder in which the window offers to start one.
fn course_folder(context: &Context) -> Result<PathBuf> {
    let folder = match &context.course {
        Some(folder) => folder.clone(),
        None => context.find_course()?.root.unwrap_or_default().join("."),
    };
    let shown = folder.display();
    ensure!(
        folder.is_dir(),
        "there is no folder {shown}; make a course in it with `judge init`"
    );
    Ok(dunce::canonicalize(folder)?)
}

fn open_browser(server: &mut Server) -> Result<()> {
    Ok(open::that_detached(server.doorway()?)?)
}
