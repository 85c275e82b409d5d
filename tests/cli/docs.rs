//! Runs every `judge` command in the README, the docs and the help, and checks the README's report.

use std::{fs, io::Write, path::Path};

use crate::support::{Desk, REPOSITORY, Ran};
use crate::window::app::App;

const README: &str = include_str!("../../README.md");

/// A command that names one of these programs exits with 1. All others exit with 0.
const WRONG_PROGRAMS: [(&str, &str); 3] = [
    ("knight.py", KNIGHT),
    ("ada.py", "print('X')\n"),
    ("ben.py", SKIPS_REPEATS),
];
const SKIPS_REPEATS: &str = "print(sum({int(input()) for _ in range(int(input()))}))\n";
const KNIGHT: &str = "a, b, c, d = (int(input()) for _ in range(4))\n\
                      print('Geldige zet' if abs((a - c) * (b - d)) == 2 else 'ONGELDIGE ZET')\n";
/// What someone types for `judge add EXERCISE`.
const TYPED: [(&str, &str); 2] = [("knight", "2\n7\n7\n3\n"), ("total", "1\n5\n")];

/// The name and the text of each page in `docs/`.
fn pages() -> Vec<(String, String)> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(Path::new(REPOSITORY).join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            let name = format!("docs/{}", path.file_name().unwrap().display());
            pages.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    pages
}

/// Each fenced block, from its language on.
fn blocks(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").skip(1).step_by(2)
}

/// The arguments of each `judge` command, in a script, a transcript or a CI file.
fn commands(block: &str) -> Vec<Vec<String>> {
    let block = block
        .replace("\r\n", "\n")
        .replace("\\\n", " ")
        .replace("/autograder/", "autograder/");
    // Such as `cd a && judge check`, which this test could not run.
    let embedded =
        regex_lite::Regex::new(r"(^[^#]*([|;]|&&|\$\(|=\S+|\btime)\s*|^\S*/)judge ").unwrap();
    let mut commands = Vec::new();
    for line in block.lines() {
        let mut line = line.trim();
        for lead in ["$ ", "- ", "run: "] {
            line = line.trim_start_matches(lead);
        }
        assert!(
            !embedded.is_match(line),
            "start the line with `judge`, so that it is tested: {line}"
        );
        if let Some(arguments) = line.strip_prefix("judge ") {
            let words = shlex::split(arguments).unwrap_or_else(|| panic!("bad quotes: {line}"));
            commands.push(words);
        }
    }
    commands
}

fn copy(desk: &Desk, from: &str, to: &str, wanted: impl Fn(&str) -> bool) {
    let root = Path::new(REPOSITORY).join(from);
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
        if entry.file_type().is_file() && wanted(path) {
            desk.write(&format!("{to}/{path}"), fs::read(entry.path()).unwrap());
        }
    }
}

fn zip(desk: &Desk, name: &str, file: &str) {
    let mut zip = zip::ZipWriter::new(fs::File::create(desk.path(name)).unwrap());
    zip.start_file(file, zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(KNIGHT.as_bytes()).unwrap();
    zip.finish().unwrap();
}

/// A folder with every file that the examples name.
fn prepared() -> Desk {
    let desk = Desk::new();
    write_course(&desk);
    write_class(&desk);
    write_dodona_exercise(&desk);
    desk
}

/// Only the example cases and the references, to be quick.
fn write_course(desk: &Desk) {
    for cases in ["cases", "autograder/source/cases"] {
        copy(desk, "cases", cases, |path| {
            let is_of_exercise = path.ends_with("exercise.toml") || path.contains("statement.");
            path.contains("example-") || is_of_exercise
        });
    }
    // Only Python, so that `check --strict` needs no other toolchain.
    copy(desk, "solutions", "solutions", |path| {
        path.contains("accepted") && path.ends_with(".py")
    });
    copy(
        desk,
        "solutions/knight/accepted",
        "autograder/submission",
        |path| path.ends_with(".py"),
    );
    fs::create_dir(desk.path("autograder/results")).unwrap();
    for (name, source) in WRONG_PROGRAMS {
        desk.write(name, source);
    }
    let described = "input = '''\ncount: 1..10\nrepeat count: -100..100\n'''";
    desk.exercise("total", described, &[("1\n2\n", "2\n")]);
    desk.write(
        "solutions/total/accepted/total.py",
        "print(sum(int(input()) for _ in range(int(input()))))",
    );
    desk.write("large.txt", "2\n100\n100\n")
        .write("long.txt", "2\n9\n2 3\n");
}

fn write_class(desk: &Desk) {
    copy(desk, "docs/demo-class", "docs/demo-class", |_| true);
    zip(
        desk,
        "download.zip",
        "Ada Example_12_assignsubmission_file/knight.py",
    );
    zip(desk, "other.zip", "Task 1 - Ada Example (12) - knight.py");
    desk.write("late-work/Finn Madeup/queens.py", "print('X')\n");
    desk.write("corrections/Ben Sampel/knight.py", KNIGHT);
    desk.write("class.csv", "Name\nAda Example\nBen Sample\n");
    desk.write(
        "grades-from-moodle.csv",
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Ada Example,,20\n",
    );
}

fn write_dodona_exercise(desk: &Desk) {
    desk.write("dodona-exercises/echo/config.json", "{}");
    desk.write(
        "dodona-exercises/echo/evaluation/suite.yaml",
        "- tab: t\n  testcases:\n  - {stdin: a, stdout: a}\n",
    );
    desk.write(
        "dodona-exercises/echo/solution/solution.py",
        "print(input())",
    );
}

/// Runs the commands in order in one fresh folder, and returns those that went wrong.
fn faults(place: &str, commands: &[Vec<String>]) -> Vec<String> {
    if commands.is_empty() {
        return Vec::new();
    }
    let desk = prepared();
    if needs_results(&commands[0]) {
        desk.judge(&["grade", "docs/demo-class", "--out", "results"])
            .exits(0);
    }
    let mut faults = Vec::new();
    for command in commands {
        let words: Vec<_> = command.iter().map(String::as_str).collect();
        if words[0] == "open" {
            // It does not end by itself, and a test must not start the user's browser.
            let mut quiet = words.clone();
            quiet.retain(|word| *word != "--no-browser");
            let app = App::of(desk.command(&quiet).arg("--no-browser"));
            assert_eq!(app.get("").status, 200, "{place}");
            continue;
        }
        let ran = run_as_typed(&desk, &words);
        if !ends_as_it_should(&words, &ran) {
            let Ran {
                status,
                stdout,
                stderr,
            } = ran;
            let arguments = words.join(" ");
            faults.push(format!(
                "{place}: judge {arguments}\n{status:?}\n{stdout}{stderr}"
            ));
        }
    }
    faults
}

/// Whether it works on a class that has been graded before.
fn needs_results(command: &[String]) -> bool {
    let adds_or_regrades = |word: &String| ["--out", "late-work", "corrections"].contains(&&**word);
    command[0] == "marks" || (command[0] == "grade" && command.get(1).is_some_and(adds_or_regrades))
}

/// Standard input is the file after `<`, or else what someone would type.
fn run_as_typed(desk: &Desk, words: &[&str]) -> Ran {
    let typed = TYPED.iter().find(|(exercise, _)| words.contains(exercise));
    desk.write("typed.txt", typed.map_or("", |(_, input)| input));
    let (arguments, input) = match words {
        [arguments @ .., "<", file] => (arguments, *file),
        all => (all, "typed.txt"),
    };
    let input = fs::File::open(desk.path(input)).unwrap();
    Ran::from(desk.command(arguments).stdin(input).output().unwrap())
}

fn ends_as_it_should(words: &[&str], ran: &Ran) -> bool {
    let names_wrong_program = WRONG_PROGRAMS.iter().any(|(name, _)| words.contains(name));
    if names_wrong_program {
        ran.status == Some(1) && ran.stdout.contains("wrong answer")
    } else {
        ran.status == Some(0)
    }
}

#[test]
fn every_command_in_the_docs_works() {
    let mut pages = pages();
    pages.push(("README.md".into(), README.into()));
    let mut found = Vec::new();
    let mut run = 0;
    for (name, page) in pages {
        // The first block there is a shell session, which authoring.rs runs.
        let skipped = if name == "docs/authoring.md" { 1 } else { 0 };
        for commands in blocks(&page).skip(skipped).map(commands) {
            run += commands.len();
            found.extend(faults(&name, &commands));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert!(run >= 20, "only {run} commands were found");
}

#[test]
fn every_help_has_examples_that_work() {
    let help = |arguments: &[&str]| Desk::new().judge(arguments).exits(0).stdout;
    let overview = help(&["--help"]);
    let listed = overview.lines().take_while(|line| *line != "Options:");
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names = names.filter(|name| !name.is_empty());
    let helps: Vec<_> = names.map(|name| (name, help(&[name, "--help"]))).collect();
    assert!(helps.len() > 10, "{overview}");
    let mut found = Vec::new();
    for (name, text) in helps.iter().chain([&("judge", overview.clone())]) {
        let examples = commands(
            text.split_once("\nExample")
                .map_or("", |(_, examples)| examples),
        );
        assert!(
            examples
                .iter()
                .any(|words| *name == "judge" || words[0] == *name),
            "{name} has no example"
        );
        found.extend(examples.chunks(1).flat_map(|example| faults(name, example)));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_command_that_does_not_work_is_noticed() {
    let block =
        "sh\n$ judge lst\n- run: judge list \\\n  --nope\njudge run absent.py # gone\njudge list\n";
    assert_eq!(faults("page", &commands(block)).len(), 3);
}

#[test]
fn the_readme_shows_a_real_report() {
    let shown = blocks(README)
        .next()
        .unwrap()
        .lines()
        .skip(1)
        .collect::<Vec<_>>();
    let ran = Desk::new()
        .write("knight.py", KNIGHT)
        .judge(&["run", "knight.py"])
        .exits(1);
    assert!(
        ran.stdout.lines().eq(shown),
        "the judge prints:\n{}",
        ran.stdout
    );
}

#[test]
fn the_readme_lists_every_page() {
    for (name, _) in pages() {
        assert!(
            README.contains(&format!("]({name}) |")),
            "{name} is not in the README's table"
        );
    }
}
