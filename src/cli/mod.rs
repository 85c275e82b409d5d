//! Arguments and exit statuses. Each command has a file.

mod add;
mod bless;
mod check;
mod console;
mod context;
mod doctor;
mod generate;
mod grade;
mod grade_hunt;
mod hunt;
mod import;
mod init;
mod interrupt;
mod list;
mod named;
mod new;
mod reporting;
mod run;
mod solve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use context::{Context, Format};

/// Judges programming exercises: runs programs on cases and explains what went wrong.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  judge run knight.py    # judge your own program
  judge check            # check the course's references and solutions

Exit status: 0 all passed, 1 a program failed, 2 could not judge."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Check(check::Check),
    Grade(grade::Grade),
    Hunt(hunt::Hunt),
    Init(init::Init),
    New(new::New),
    Add(add::Add),
    Generate(generate::Generate),
    Bless(bless::Bless),
    Import(import::Import),
    Solve(solve::Solve),
    List(list::List),
    Doctor(doctor::Doctor),
    /// Print a script that completes judge's commands in a shell
    #[command(after_help = "Example:\n  judge completions bash")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn formats(&self) -> &'static [Format] {
        match self {
            Self::Run(_) | Self::Check(_) => Format::value_variants(),
            Self::Solve(_) | Self::Completions { .. } => &[Format::Text],
            _ => &[Format::Text, Format::Json],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    CouldNotJudge = 2,
}

type Outcome = anyhow::Result<Status>;

/// The whole `judge` command.
pub fn run_command_line() -> ExitCode {
    let Cli { command, context } = Cli::parse();
    context.apply_colour();
    let outcome = match command {
        _ if !command.formats().contains(&context.format) => Err(anyhow::anyhow!(
            "this command has no --format {}; choose from: {}",
            Format::names(&[context.format]),
            Format::names(command.formats())
        )),
        Command::Run(run) => run.execute(&context),
        Command::Check(check) => check.execute(&context),
        Command::Grade(grade) => grade.execute(&context),
        Command::Init(init) => init.execute(&context),
        Command::New(new) => new.execute(&context),
        Command::Add(add) => add.execute(&context),
        Command::Bless(bless) => bless.execute(&context),
        Command::Import(import) => import.execute(&context),
        Command::Hunt(hunt) => hunt.execute(&context),
        Command::Generate(generate) => generate.execute(&context),
        Command::Solve(solve) => solve.execute(&context),
        Command::List(list) => list.execute(&context),
        Command::Doctor(doctor) => doctor.execute(&context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            console::print_raw(&script).map(|()| Status::Passed)
        }
    };
    if crate::cli::interrupt::interrupted() {
        console::note("interrupted");
        return interrupt::EXIT_STATUS.into();
    }
    let status = outcome
        .inspect_err(|error| console::error(&format!("{error:#}")))
        .unwrap_or(Status::CouldNotJudge);
    (status as u8).into()
}
