//! `judge init`: a new course.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console};
use crate::{
    course::{Exercise, ids},
    operations::start::new_course,
    report::json,
    text::inert,
};

/// Make a course, with the built-in exercises as a start
#[derive(Args)]
#[command(after_help = "Example:\n  judge init my-course")]
pub(super) struct Init {
    /// The course's folder, which need not exist yet
    dir: PathBuf,
}

impl Init {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = new_course(&self.dir)?;
        let dir = self.dir.display().to_string();
        if context.wants_json() {
            let exercises: Vec<_> = course.exercises.iter().map(Exercise::id).collect();
            console::print_json(&json!({
                "version": json::VERSION,
                "course": dir,
                "exercises": exercises,
            }))?;
        } else {
            console::print(&format!(
                "Made a course in {} with {}.\n\
                 In that folder, try `judge check`, or start an exercise with `judge new NAME`.\n",
                inert(&dir),
                ids(&course.exercises)
            ))?;
        }
        Ok(Status::Passed)
    }
}
