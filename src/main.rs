//! The `judge` command.

fn main() -> std::process::ExitCode {
    exercise_judge::run_command_line()
}
