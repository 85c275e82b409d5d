//! Similar programs: a pointer for the teacher, and for nobody else.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

const ORIGINAL: &str = "\
def digits_of(number):
    digits = []
    while number > 0:
        digits.insert(0, number % 10)
        number //= 10
    return digits

def doubled(digits):
    carry = 0
    result = ''
    for digit in reversed(digits):
        carry, digit = divmod(digit * 2 + carry, 10)
        result = str(digit) + result
    if carry != 0 and len(result) < 99:
        result = str(carry) + result
    return result.lstrip('0') or '0'

print(doubled(digits_of(int(input()))))
";

const DISGUISED: &str = "\
# <b>All my own work</b>
def times_two(parts):
  text = \"\"
  over = 0
  for part in reversed(parts):
    over, part = divmod(part*2+over, 10)
    text = str(part)+text
  assert over >= 0
  if over != 0 and len(text) < 99: text = str(over)+text
  return text.lstrip(\"0\") or \"0\"
def split_up(n):
  parts = []
  while n > 0:
    parts.insert(0, n % 10)  # in front
    n //= 10
  return parts
print(times_two(split_up(int(input()))))
";

const OBVIOUS: &str = "number = int(input())\nprint(number * 2)\n";

/// Ann and Bo have the same unusual program, and ten others the obvious one.
fn class(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("double", settings, &[("21\n", "42\n")]);
    desk.write("in/Ann Lee/double.py", ORIGINAL);
    desk.write("in/Bo Proef/double.py", DISGUISED);
    for number in 0..10 {
        desk.write(&format!("in/Student {number}/double.py"), OBVIOUS);
    }
    desk
}

fn grade(desk: &Desk, more: &[&str]) -> Ran {
    let arguments = [&["grade", "in", "--out", "out"], more].concat();
    desk.judge(&arguments).exits(0)
}

fn results(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("out/results.json")).unwrap()
}

fn ann_and_bo() -> Value {
    json!([{ "exercise": "double", "students": ["Ann Lee", "Bo Proef"] }])
}

#[test]
fn a_disguised_copy_is_in_the_summary_the_json_and_the_report() {
    let desk = class("");
    let said = grade(&desk, &[]).stdout;
    let line = "Similar programs: 1 group, shown side by side in index.html. This changes no mark.";
    assert!(said.lines().any(|it| it == line), "{said}");
    assert_eq!(results(&desk)["similar"], ann_and_bo());

    let page = desk.read("out/index.html");
    for shown in [
        "<li><mark>        number //= 10</mark></li>",
        "<li><mark>    n //= 10</mark></li>",
        "<li>  assert over &#62;= 0</li>",
        "<li># &#60;b&#62;All my own work&#60;/b&#62;</li>",
    ] {
        assert!(page.contains(shown), "{shown}");
    }

    let set = ["marks", "set", "Ann Lee", "-e", "double", "--score", "4"];
    let in_dutch = [&set[..], &["--out", "out", "--lang", "nl"]].concat();
    desk.judge(&in_dutch).exits(0);
    assert_eq!(results(&desk)["similar"], ann_and_bo());
    assert!(desk.read("out/index.html").contains("Gelijkaardige"));
}

#[test]
fn it_changes_no_mark_and_no_file_but_the_teachers_report_and_the_json() {
    let (with, without) = (class(""), class("similar = false\n"));
    grade(&with, &[]);
    assert!(!grade(&without, &[]).stdout.contains("Similar"));
    assert_eq!(results(&with)["similar"], ann_and_bo());
    assert_eq!(results(&without)["similar"], json!([]));
    assert!(!without.read("out/index.html").contains("Similar programs"));
    assert_eq!(results(&with)["attention"], results(&without)["attention"]);

    let mut compared = 0;
    for folder in ["out", "out/feedback"] {
        for entry in fs::read_dir(with.path(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if with.path(&path).is_file() && !["index.html", "results.json"].contains(&&*name) {
                let bytes = [&with, &without].map(|desk| fs::read(desk.path(&path)).unwrap());
                assert!(bytes[0] == bytes[1], "{path}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 14, "twelve pages and two sheets");
}

#[test]
fn code_that_the_exercise_gives_flags_nobody() {
    let desk = class("");
    let statement = format!("Here's a start:\n\n```python\n{ORIGINAL}```\n");
    for (path, text) in [
        ("boilerplate/boilerplate.nl", ORIGINAL),
        ("attachments/double.py", ORIGINAL),
        ("statement.en.md", &statement),
    ] {
        let path = format!("cases/double/{path}");
        desk.write(&path, text);
        grade(&desk, &[]);
        assert_eq!(results(&desk)["similar"], json!([]), "{path}");
        fs::remove_file(desk.path(&path)).unwrap();
    }
    grade(&desk, &[]);
    assert_eq!(results(&desk)["similar"], ann_and_bo());
}

#[test]
fn a_team_is_not_similar_to_itself() {
    let desk = class("");
    fs::rename(desk.path("in/Ann Lee"), desk.path("in/Red")).unwrap();
    desk.write("in/Bo Proef/double.py", OBVIOUS);
    desk.write("list.csv", "Name,Group\nAnn Lee,Red\nCy Other,Red\n");
    grade(&desk, &["--roster", "list.csv"]);
    assert_eq!(results(&desk)["similar"], json!([]));

    desk.write("in/Bo Proef/double.py", ORIGINAL);
    grade(&desk, &[]);
    let all = json!([{ "exercise": "double", "students": ["Ann Lee", "Bo Proef", "Cy Other"] }]);
    assert_eq!(results(&desk)["similar"], all);
}

#[test]
fn the_report_shows_each_program_of_a_group_once() {
    let desk = class("");
    let long = (0..20).map(|at| format!("assert len(str({at})) + 1 > 0\n"));
    let long = String::from_iter(long) + ORIGINAL;
    for name in ["Ann Lee", "Bo Proef", "Cy Other", "Di Vers"] {
        desk.write(&format!("in/{name}/double.py"), &long);
    }
    grade(&desk, &[]);
    let page = desk.read("out/index.html");
    assert_eq!(page.matches("<mark>        number //= 10").count(), 4);
}
