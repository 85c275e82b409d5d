//! Arguments and exit statuses. Each command has a file.

mod add;
mod bless;
mod check;
mod console;
mod context;
mod doctor;
mod events;
mod export;
mod generate;
mod grade;
mod graded;
mod help;
mod hunt;
mod import;
mod init;
mod input;
mod interrupt;
mod list;
mod marks;
mod named;
mod new;
mod open;
mod reporting;
mod run;
mod show;
mod solve;
mod subject;

use std::process::ExitCode;

use anyhow::ensure;
use clap::{Parser, Subcommand, ValueEnum};

use self::context::{Context, Format};
use crate::messages::Lang;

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
    Open(open::Open),
    Grade(grade::Grade),
    Marks(marks::Marks),
    Hunt(hunt::Hunt),
    Init(init::Init),
    New(new::New),
    Add(add::Add),
    Generate(generate::Generate),
    Bless(bless::Bless),
    Import(import::Import),
    Export(export::Export),
    Solve(solve::Solve),
    List(list::List),
    Show(show::Show),
    Doctor(doctor::Doctor),
    /// Print a script that completes judge's commands in a shell
    #[command(after_help = "Example:\n  judge completions bash")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn execute(&self, context: &Context) -> Outcome {
        ensure!(
            self.formats().contains(&context.format),
            "this command has no --format {}; choose from: {}",
            Format::names(&[context.format]),
            Format::names(self.formats())
        );
        match self {
            Self::Run(run) => run.execute(context),
            Self::Check(check) => check.execute(context),
            Self::Open(open) => open.execute(context),
            Self::Grade(grade) => grade.execute(context),
            Self::Marks(marks) => marks.execute(context),
            Self::Hunt(hunt) => hunt.execute(context),
            Self::Init(init) => init.execute(context),
            Self::New(new) => new.execute(context),
            Self::Add(add) => add.execute(context),
            Self::Generate(generate) => generate.execute(context),
            Self::Bless(bless) => bless.execute(context),
            Self::Import(import) => import.execute(context),
            Self::Export(export) => export.execute(context),
            Self::Solve(solve) => solve.execute(context),
            Self::List(list) => list.execute(context),
            Self::Show(show) => show.execute(context),
            Self::Doctor(doctor) => doctor.execute(context),
            Self::Completions { shell } => print_completions(*shell),
        }
    }

    fn formats(&self) -> &'static [Format] {
        match self {
            Self::Run(_) | Self::Check(_) => Format::value_variants(),
            Self::Open(_) | Self::Solve(_) | Self::Completions { .. } => &[Format::Text],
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
    let Cli { command, context } = help::parse();
    context.apply_colour();
    let outcome = command.execute(&context);
    if interrupt::interrupted() {
        console::note("interrupted");
        return interrupt::EXIT_STATUS.into();
    }
    let status = outcome.unwrap_or_else(|error| {
        console::failure(context.lang(), &error);
        Status::CouldNotJudge
    });
    (status as u8).into()
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    let mut judge = help::command(Lang::ENGLISH);
    clap_complete::generate(shell, &mut judge, "judge", &mut script);
    console::print_raw(&script)?;
    Ok(Status::Passed)
}
