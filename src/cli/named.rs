//! Every command that is about an exercise takes its name both bare and after `-e`.

use clap::Args;

// The -e, beside an argument that is called `exercise`.
#[derive(Args)]
struct Flag {
    #[arg(
        short = 'e',
        long = "exercise",
        value_name = "EXERCISE",
        hide = true,
        conflicts_with = "exercise"
    )]
    flagged: Option<String>,
}

// One exercise, which must be named.
#[derive(Args)]
pub(super) struct OneExercise {
    /// The exercise, with or without -e
    #[arg(required_unless_present = "flagged")]
    exercise: Option<String>,
    #[command(flatten)]
    flag: Flag,
}

impl OneExercise {
    pub(super) fn name(&self) -> &str {
        self.exercise
            .as_deref()
            .or(self.flag.flagged.as_deref())
            .unwrap_or_default()
    }
}

// One exercise, or else all of them.
#[derive(Args)]
pub(super) struct AnyExercise {
    /// Only this exercise, with or without -e
    exercise: Option<String>,
    #[command(flatten)]
    flag: Flag,
}

impl AnyExercise {
    pub(super) fn name(&self) -> Option<&str> {
        self.exercise.as_deref().or(self.flag.flagged.as_deref())
    }
}
