//! The students' copy: what goes in, what stays out, and exporting again.

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{Desk, REPOSITORY};

const DOUBLE: &str = "print(2 * int(input()))";
const SECRET: &str = "Xq7SECRETz9";
const OPEN: &str = "Xq7OPENz9k";

fn export(desk: &Desk, flags: &[&str]) -> Value {
    let command = [&["export", "--out", "copy", "--format", "json"], flags].concat();
    desk.judge(&command).exits(0).json()
}

/// The marker as plain text, as UTF-16, in hexadecimal, and in base64 at each of its three offsets.
fn spellings(marker: &str) -> Vec<Vec<u8>> {
    let wide = marker.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let hex: String = marker.bytes().map(|byte| format!("{byte:02x}")).collect();
    let numbers = serde_json::to_string(marker.as_bytes()).unwrap();
    let numbers = numbers.trim_matches(['[', ']']);
    let mut spellings = vec![marker.into(), wide, hex.into(), numbers.into()];
    for offset in 0..3 {
        let rest = &marker[offset..];
        spellings.push(STANDARD.encode(&rest[..rest.len() / 3 * 3]).into());
    }
    spellings
}

/// The files of the copy that hold the marker, or have it in their name.
fn files_with(desk: &Desk, marker: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in WalkDir::new(desk.path("copy")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(desk.path("copy")).unwrap();
        let name = name.to_string_lossy().replace('\\', "/");
        let bytes = [name.as_bytes(), &fs::read(&path).unwrap_or_default()].concat();
        let is_in = |spelt: &Vec<u8>| bytes.windows(spelt.len()).any(|it| it == spelt);
        if spellings(marker).iter().any(is_in) {
            found.push(name);
        }
    }
    found
}

fn course_full_of_secrets() -> Desk {
    let desk = Desk::new();
    let settings = "# @\ngenerator = 'attachments/make.py'\ninput = 'n: 1..9 # @'\n\
        data = ['media/hidden.txt']\n[mistakes]\nwrong = '@'";
    let statement = "<!-- @ -->\n\n![](media/a.svg)<script>@</script>\n\n[note]: @";
    let hidden = "hidden = true\narguments = ['@']\nalso_accept = ['@']\noutput_files = ['f']";
    let shown = "hidden = false\narguments = []\nalso_accept = []\noutput_files = []\n\
        data = ['open.txt']";
    for (path, text) in [
        ("languages.toml", "# @"),
        ("notes.txt", "@"),
        ("solutions/e/accepted/e.py", "# @"),
        ("solutions/e/wrong_answer/wrong.py", "# @"),
        ("cases/e/exercise.toml", settings),
        ("cases/e/statement.md", statement),
        ("cases/e/statement.old.txt", "@"),
        ("cases/e/notes.md", "@"),
        ("cases/e/answer.png", "@"),
        ("cases/e/media/a.svg", OPEN),
        ("cases/e/media/hidden.txt", "@"),
        ("cases/e/attachments/make.py", "# @"),
        ("cases/e/group/exercise.toml", hidden),
        ("cases/e/group/@/input.txt", "@"),
        ("cases/e/group/@/input.nl.txt", "@"),
        ("cases/e/group/@/expected.txt", "@"),
        ("cases/e/group/@/stdin.txt", "@"),
        ("cases/e/group/@/expected-stderr.txt", "@"),
        ("cases/e/group/@/expected-files/f", "@"),
        ("cases/e/group/shown/exercise.toml", shown),
        ("cases/e/group/shown/input.txt", "1"),
        ("cases/e/group/shown/expected.txt", "2"),
        ("cases/e/group/shown/open.txt", OPEN),
        ("cases/e/group/shown/why.txt", "@"),
        ("cases/e/group/shown/expected-files/unused", "@"),
        ("cases/checked/check.py", "# @"),
    ] {
        desk.write(&path.replace('@', SECRET), text.replace('@', SECRET));
    }
    let checked = format!("checker = 'check.py'\nchecker_arguments = ['{SECRET}']");
    desk.exercise("checked", &checked, &[("1", SECRET)]);
    desk.exercise("greedy", "data = ['../e']", &[("1", "2")]);
    desk
}

#[test]
fn no_secret_reaches_the_copy() {
    let desk = course_full_of_secrets();
    let summary = export(&desk, &[]);
    assert_eq!(files_with(&desk, SECRET), [""; 0]);
    let open = files_with(&desk, OPEN);
    for file in [
        "cases/e/media/a.svg",
        "data/e/1/files/open.txt",
        "index.html",
    ] {
        assert!(open.contains(&file.to_owned()), "{open:?}");
    }

    assert_eq!(summary["cases"], 1);
    let left_out = &summary["left_out"];
    assert_eq!(left_out["hidden_cases"], 1);
    assert_eq!(left_out["solutions"], 2);
    let files = left_out["files"].as_array().unwrap();
    assert!(files.contains(&json!("cases/e/notes.md")), "{files:?}");
    assert_eq!(left_out["visible_cases"][0]["exercise"], "checked");
    assert_eq!(left_out["visible_cases"][1]["exercise"], "greedy");
}

#[test]
fn the_copy_judges_as_the_course_does() {
    let desk = Desk::new();
    let settings = "data = ['files', '.config']\nrandom_seed = 3\n[limits]\ntime = '1.5s'\n\
        [compare]\nignore_case = true\nfloat_tolerance = 0.1\n[code]\nforbid = ['while']";
    desk.exercise(
        "week/e",
        settings,
        &[("", "A 1.05"), ("", "A 1.0"), ("", "x")],
    );
    desk.write("cases/week/e/files/input.txt", "a");
    desk.write("cases/week/e/files/deep/n.txt", "1.0");
    desk.write("cases/week/e/.config", "");
    desk.write(
        "cases/week/e/2/exercise.toml",
        "[compare]\nignore_case = false",
    );
    desk.write("cases/week/e/3/exercise.toml", "also_accept = ['a 1.0']");
    let program = "open('.config')\nwhile False: pass\n\
        print(open('input.txt').read(), open('deep/n.txt').read())";
    desk.write("e.py", program);
    export(&desk, &[]);
    for course in [".", "copy"] {
        let ran = desk.judge(&["run", "e.py", "-C", course, "--format", "json"]);
        let result = ran.exits(1).json()["results"][0].take();
        let cases = result["cases"].as_array().unwrap();
        let verdicts: Vec<_> = cases.iter().map(|case| &case["verdict"]).collect();
        assert_eq!(verdicts, ["accepted", "wrong_answer", "accepted"]);
        assert_eq!(result["score"], 0.0, "it breaks the rule");
    }
}

#[test]
fn the_built_in_course_is_exported_whole() {
    let desk = Desk::new();
    export(&desk, &["-e", "knight"]);
    let right = format!("{REPOSITORY}/solutions/knight/accepted/knight.py");
    let ran = desk.judge(&["run", &right, "-C", "copy"]).exits(0);
    assert!(ran.stdout.contains("32"), "{ran:?}");
    let statement = |flags: &[&str]| desk.judge(&[&["show", "knight"], flags].concat()).stdout;
    assert_eq!(statement(&["-C", "copy"]), statement(&[]));
    assert!(!desk.path("copy/cases/queens").exists());
}

#[test]
fn an_exercise_without_visible_cases_keeps_its_statement() {
    let desk = Desk::new();
    desk.exercise("e", "hidden = true", &[("1", "2")]);
    desk.write("cases/e/statement.md", "Double it.");
    desk.write("e.py", DOUBLE);
    assert_eq!(export(&desk, &[])["not_in_browser"][0]["exercise"], "e");
    let shown = desk.judge(&["show", "e", "-C", "copy"]).exits(0);
    assert!(shown.stdout.contains("Double it."));
    let ran = desk.judge(&["run", "e.py", "-C", "copy"]).exits(2);
    assert!(ran.stderr.contains("only your teacher"), "{ran:?}");
}

#[test]
fn exporting_again_removes_only_its_own_files() {
    let desk = Desk::new();
    desk.exercise("e", "", &[("1", "2"), (SECRET, SECRET), ("3", "6")]);
    export(&desk, &[]);
    assert!(!files_with(&desk, SECRET).is_empty());
    desk.write("copy/mine.txt", "kept");
    desk.write("copy/cases/e/3/input.txt", "edited");
    desk.write("cases/e/2/exercise.toml", "hidden = true");
    desk.write("cases/e/3/exercise.toml", "hidden = true");

    let summary = export(&desk, &[]);
    assert_eq!(files_with(&desk, SECRET), [""; 0]);
    assert!(!desk.path("copy/cases/e/2").exists());
    assert_eq!(
        summary["foreign"],
        json!(["cases/e/3/input.txt", "mine.txt"])
    );
    assert_eq!(desk.read("copy/mine.txt"), "kept");
}

#[test]
fn a_copy_of_the_first_version_is_still_brought_up_to_date() {
    let desk = Desk::new();
    let stored = fs::read(format!("{REPOSITORY}/tests/stored/export-1.json")).unwrap();
    desk.write("copy/.judge-export.json", stored);
    desk.write("copy/cases/old/1/input.txt", "1\n");
    desk.exercise("e", "", &[("1", "2")]);
    assert_eq!(
        export(&desk, &[])["removed"],
        json!(["cases/old/1/input.txt"])
    );
}

#[test]
fn nothing_is_written_over_somebody_elses_work() {
    let desk = Desk::new();
    desk.exercise("e", "", &[("1", "2")]);
    desk.write("copy/cases/e/1/input.txt", "mine");
    for (out, words) in [
        ("copy", "by somebody else"),
        (".", "overlaps the course"),
        ("cases/new", "overlaps the course"),
    ] {
        let ran = desk.judge(&["export", "--out", out]).exits(2);
        assert!(ran.stderr.contains(words), "{ran:?}");
    }
    assert_eq!(desk.read("copy/cases/e/1/input.txt"), "mine");
    assert!(!desk.path("copy/cases/e/exercise.toml").exists());
}

#[test]
fn a_broken_settings_file_stops_the_export_since_it_may_hide_cases() {
    let desk = Desk::new();
    desk.exercise("e", "hiden = true", &[(SECRET, "2")]);
    desk.judge(&["export", "--out", "copy"]).exits(2);
    assert!(!desk.path("copy").exists());
}

#[test]
fn namesakes_download_under_names_that_grade_tells_apart() {
    let desk = Desk::new();
    desk.exercise("week-1/sum", "", &[("1", "2")]);
    desk.exercise("week-2/sum", "", &[("1", "3")]);
    export(&desk, &["week-1/sum"]);
    assert!(desk.read("copy/index.html").contains("\"week-1-sum.py\""));
    desk.write("class/Ann/week-1-sum.py", DOUBLE);
    let graded = desk.judge(&["grade", "class", "--out", "out", "--format", "json"]);
    let result = graded.json()["results"][0].take();
    assert_eq!(result["exercise"], "week-1/sum");
    assert_eq!(result["verdict"], "accepted");
}

#[test]
fn an_exercise_with_a_driver_downloads_in_the_drivers_language() {
    let desk = Desk::new();
    desk.exercise("sum", "driver = ['sum.h', 'main.cpp']", &[("1", "2")]);
    desk.write("cases/sum/sum.h", "int sum();");
    desk.write("cases/sum/main.cpp", "int main() {}");
    export(&desk, &[]);
    assert!(desk.read("copy/index.html").contains("\"sum.cpp\""));
}
