//! `judge init`: a new course.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    authoring::scaffold,
    course::{Course, Exercise, ids},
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
        scaffold::course(&self.dir)?;
        let course = Course::read(&self.dir)?;
        let dir = self.dir.display().to_string();
        console::print(&if context.format == Format::Json {
            let exercises: Vec<_> = course.exercises.iter().map(Exercise::id).collect();
            json::render(&json!({"version": json::VERSION, "course": dir, "exercises": exercises}))
        } else {
            format!(
                "Made a course in {} with {}.\nIn that folder, try `judge check`, or start an exercise with `judge new NAME`.\n",
                inert(&dir),
                ids(&course.exercises)
            )
        })?;
        Ok(Status::Passed)
    }
}
