//! Every `judge` command in the README, the docs and the help is run, and the README's report is the real one.

use std::{fs, io::Write, path::Path};

use crate::support::{Desk, REPOSITORY, Ran};

const README: &str = include_str!("../../README.md");

/// The examples' own programs are wrong, so a command that names one exits with 1. All others exit with 0.
const WRONG_PROGRAMS: [(&str, &str); 2] = [("knight.py", KNIGHT), ("ada.py", "print('X')\n")];
const KNIGHT: &str = "a, b, c, d = (int(input()) for _ in range(4))\n\
                      print('Geldige zet' if abs((a - c) * (b - d)) == 2 else 'ONGELDIGE ZET')\n";
/// What someone types for `judge add EXERCISE`.
const TYPED: [(&str, &str); 2] = [("knight", "2\n7\n7\n3\n"), ("total", "1\n5\n")];

fn pages() -> Vec<(String, String)> {
    let paths = fs::read_dir(Path::new(REPOSITORY).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .map(|path| {
            (
                format!("docs/{}", path.file_name().unwrap().display()),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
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
    let embedded =
        regex_lite::Regex::new(r"(^[^#]*([|;]|&&|\$\(|=\S+|\btime)\s*|^\S*/)judge ").unwrap();
    let command = |line: &str| {
        let line = ["$ ", "- ", "run: "]
            .iter()
            .fold(line.trim(), |line, lead| line.trim_start_matches(lead));
        assert!(
            !embedded.is_match(line),
            "start the line with `judge`, so that it is tested: {line}"
        );
        line.strip_prefix("judge ")
            .map(|rest| shlex::split(rest).unwrap_or_else(|| panic!("bad quotes: {line}")))
    };
    block.lines().filter_map(command).collect()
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

/// The files that the examples name, in a course with only the example cases and the references, to be quick.
fn prepared() -> Desk {
    let desk = Desk::new();
    for cases in ["cases", "autograder/source/cases"] {
        copy(&desk, "cases", cases, |path| {
            path.contains("example-") || path.ends_with("exercise.toml")
        });
    }
    // Only Python, so that `check --strict` needs no other toolchain.
    copy(&desk, "solutions", "solutions", |path| {
        path.contains("accepted") && path.ends_with(".py")
    });
    copy(
        &desk,
        "solutions/knight/accepted",
        "autograder/submission",
        |path| path.ends_with(".py"),
    );
    copy(&desk, "docs/demo-class", "docs/demo-class", |_| true);
    fs::create_dir(desk.path("autograder/results")).unwrap();
    WRONG_PROGRAMS
        .iter()
        .for_each(|(name, source)| _ = desk.write(name, source));
    desk.exercise("total", "", &[("1\n2\n", "2\n")]);
    desk.write(
        "solutions/total/accepted/total.py",
        "print(sum(int(input()) for _ in range(int(input()))))",
    );
    desk.write("large.txt", "2\n100\n100\n")
        .write("long.txt", "2\n9\n2 3\n");
    zip(
        &desk,
        "download.zip",
        "Ada Example_12_assignsubmission_file/knight.py",
    );
    zip(&desk, "other.zip", "Task 1 - Ada Example (12) - knight.py");
    desk.write("class.csv", "Name\nAda Example\nBen Sample\n");
    desk.write(
        "grades-from-moodle.csv",
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Ada Example,,20\n",
    );
    desk.write("dodona-exercises/echo/config.json", "{}");
    desk.write(
        "dodona-exercises/echo/evaluation/suite.yaml",
        "- tab: t\n  testcases:\n  - {stdin: a, stdout: a}\n",
    );
    desk.write(
        "dodona-exercises/echo/solution/solution.py",
        "print(input())",
    );
    desk
}

/// Runs the commands in order in one fresh folder, and returns those that went wrong.
fn faults(place: &str, commands: &[Vec<String>]) -> Vec<String> {
    if commands.is_empty() {
        return Vec::new();
    }
    let desk = prepared();
    let fault = |words: &Vec<String>| {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let typed = TYPED.iter().find(|(exercise, _)| words.contains(exercise));
        desk.write("typed.txt", typed.map_or("", |(_, input)| input));
        let (arguments, input) = match &words[..] {
            [arguments @ .., "<", file] => (arguments, *file),
            all => (all, "typed.txt"),
        };
        let ran = Ran::from(
            desk.command(arguments)
                .stdin(fs::File::open(desk.path(input)).unwrap())
                .output()
                .unwrap(),
        );
        let is_wrong = WRONG_PROGRAMS.iter().any(|(name, _)| words.contains(name));
        let works = ran.status == Some(is_wrong.into())
            && (!is_wrong || ran.stdout.contains("wrong answer"));
        (!works).then(|| {
            format!(
                "{place}: judge {}\n{:?}\n{}{}",
                words.join(" "),
                ran.status,
                ran.stdout,
                ran.stderr
            )
        })
    };
    commands.iter().filter_map(fault).collect()
}

#[test]
fn every_command_in_the_docs_works() {
    let (mut found, mut run) = (Vec::new(), 0);
    for (name, page) in pages()
        .into_iter()
        .chain([("README.md".into(), README.into())])
    {
        // The first block there is a shell session, which authoring.rs runs.
        for commands in blocks(&page)
            .skip((name == "docs/authoring.md").into())
            .map(commands)
        {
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
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name));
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
