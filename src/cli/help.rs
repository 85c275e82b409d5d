//! The help and the usage errors of `judge run`, which students read, in their language.
//! The other commands are for teachers, and have their English help beside their arguments.

use std::{env, fmt::Write};

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches,
    error::{ContextKind, ErrorKind},
};

use super::{Cli, Status, console, context::system_language};
use crate::messages::{Lang, say};

const EXAMPLES_OF_RUN: &str = "  judge run knight.py\n  judge run -e knight -- python3 knight.py";

/// The commands, under the job that they are for.
const JOBS: [(&str, &[&str]); 5] = [
    ("Without a terminal", &["open"]),
    ("Solve an exercise", &["list", "show", "run", "hunt"]),
    (
        "Write exercises",
        &[
            "init", "new", "import", "add", "generate", "bless", "solve", "check", "export",
        ],
    ),
    ("Grade a class", &["grade", "marks"]),
    ("Set up this machine", &["doctor", "completions"]),
];

/// The parsed command line. After help or a usage error, the process ends here.
pub(super) fn parse() -> Cli {
    let parsed = command(Lang::ENGLISH)
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches));
    let error = match parsed {
        Ok(cli) => return cli,
        Err(error) => error,
    };
    let lang = language_asked_for();
    if let Some(file) = file_in_place_of_command(&error) {
        console::error_in(lang, &say!(lang, "usage-file-for-command", file));
        std::process::exit(Status::CouldNotJudge as i32);
    }
    if lang == Lang::ENGLISH || !is_run() {
        error.exit();
    }
    if !error.use_stderr() {
        let translated = command(lang).try_get_matches().err();
        translated.unwrap_or(error).exit();
    }
    console::error_in(lang, &usage_error(&error, lang));
    std::process::exit(Status::CouldNotJudge as i32);
}

/// All of `judge`, with `run` and the shared options described in `lang`.
pub(super) fn command(lang: Lang) -> Command {
    let languages: Vec<_> = Lang::all().map(Lang::code).collect();
    let shared_options = [
        ("course", lang.say("help-course")),
        ("format", lang.say("help-format")),
        (
            "lang",
            say!(lang, "help-lang", languages = languages.join(", ")),
        ),
        ("jobs", lang.say("help-jobs")),
        ("color", lang.say("help-color")),
        ("no_sandbox", lang.say("help-no-sandbox")),
        ("allow_read", lang.say("help-allow-read")),
        ("cold", lang.say("help-cold")),
    ];
    let heading = lang.say("help-shared-options");
    let mut judge = Cli::command();
    for (name, help) in shared_options {
        judge = judge.mut_arg(name, |arg| described(arg, help, &heading));
    }
    with_commands_by_job(judge.mut_subcommand("run", |run| describe_run(run, lang)))
}

/// clap knows only one heading for commands.
fn with_commands_by_job(judge: Command) -> Command {
    let heading = *judge.get_styles().get_header();
    let literal = *judge.get_styles().get_literal();
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (job, names) in JOBS {
        _ = writeln!(template, "\n{heading}{job}:{heading:#}");
        for name in names {
            let about = judge.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            _ = writeln!(template, "  {literal}{name:<13}{literal:#}{about}");
        }
    }
    _ = write!(
        template,
        "\n{heading}Options:{heading:#}\n{{options}}{{after-help}}"
    );
    judge.help_template(template)
}

fn describe_run(mut run: Command, lang: Lang) -> Command {
    let arguments = lang.say("help-arguments");
    let options = lang.say("help-options");
    let descriptions = [
        ("program", lang.say("help-program"), &arguments),
        ("command", lang.say("help-command"), &arguments),
        ("exercise", lang.say("help-exercise"), &options),
        ("all", lang.say("help-all"), &options),
        ("files", lang.say("help-report"), &options),
    ];
    for (place, (name, help, heading)) in descriptions.into_iter().enumerate() {
        run = run.mut_arg(name, |arg| {
            described(arg, help, heading).display_order(place)
        });
    }
    let help_flag = Arg::new("help")
        .short('h')
        .long("help")
        .display_order(usize::MAX)
        .action(ArgAction::Help);
    let bold = *run.get_styles().get_usage();
    let usage = lang.say("help-usage");
    let examples = lang.say("help-examples");
    run.about(lang.say("help-run"))
        .disable_help_flag(true)
        .arg(described(help_flag, lang.say("help-help"), &options))
        .override_usage(lang.say("help-usage-of-run"))
        .help_template(format!(
            "{{about}}\n\n{bold}{usage}:{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(format!("{examples}:\n{EXAMPLES_OF_RUN}"))
}

/// clap would add the values and the default in English, so the help itself names them.
fn described(arg: Arg, help: String, heading: &str) -> Arg {
    let takes_values = arg.get_action().takes_values();
    arg.help(help)
        .help_heading(heading.to_owned())
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

/// Reads `--lang` from a command line that does not parse.
fn language_asked_for() -> Lang {
    let mut previous = String::new();
    for word in env::args_os() {
        let word = word.to_string_lossy().into_owned();
        let code = match previous.as_str() {
            "--" => break,
            "--lang" => Some(word.as_str()),
            _ => word.strip_prefix("--lang="),
        };
        if let Some(lang) = code.and_then(Lang::of_locale) {
            return lang;
        }
        previous = word;
    }
    system_language()
}

/// As in `judge bmi.py`, and quoted if a shell needs that. A misspelt command has no extension.
fn file_in_place_of_command(error: &clap::Error) -> Option<String> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let is_file = error.kind() == ErrorKind::InvalidSubcommand && word.contains(['.', '/', '\\']);
    let quote = if word.contains(' ') { "\"" } else { "" };
    is_file.then(|| format!("{quote}{word}{quote}"))
}

fn is_run() -> bool {
    let lenient = Cli::command().ignore_errors(true).disable_help_flag(true);
    let matches = lenient.try_get_matches();
    matches.is_ok_and(|matches| matches.subcommand_name() == Some("run"))
}

fn usage_error(error: &clap::Error, lang: Lang) -> String {
    let culprit = error.get(ContextKind::InvalidArg);
    let argument = culprit.map(ToString::to_string).unwrap_or_default();
    match error.kind() {
        ErrorKind::MissingRequiredArgument => lang.say("usage-no-program"),
        ErrorKind::UnknownArgument => say!(lang, "usage-unknown-argument", argument),
        _ => say!(lang, "usage-wrong-argument", argument),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_one_job() {
        let mut grouped: Vec<_> = JOBS.iter().flat_map(|(_, names)| names.to_vec()).collect();
        let judge = Cli::command();
        let mut all: Vec<_> = judge.get_subcommands().map(Command::get_name).collect();
        grouped.sort_unstable();
        all.sort_unstable();
        assert_eq!(grouped, all);
    }
}
