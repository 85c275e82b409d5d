//! A file that is too large, or no file at all, is refused before it is read.

use std::fs::File;

use crate::support::Desk;

const GRADE: [&str; 5] = ["grade", "in", "--out", "out", "--dry-run"];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.exercise("one", "", &[("", "1")])
        .write("in/ada/one.py", "print(1)")
        .write("one.py", "print(1)");
    desk
}

#[track_caller]
fn refuses(desk: &Desk, arguments: &[&str], reason: &str) {
    let ran = desk.judge(arguments).exits(2);
    assert!(
        ran.stderr.contains(reason) || ran.stdout.contains(reason),
        "{ran:?}"
    );
}

#[test]
fn huge_files_are_refused() {
    let roster = [&GRADE[..], &["--roster", "list.csv"]].concat();
    for (file, arguments, reason) in [
        ("list.csv", &roster[..], "larger than 16 MiB"),
        ("languages.toml", &["run", "one.py"], "larger than 1 MiB"),
        ("one.py", &["run", "one.py"], "256 MiB"),
        (
            "cases/one/1/expected.txt",
            &["run", "one.py"],
            "larger than 256 MiB",
        ),
    ] {
        let desk = desk();
        File::create(desk.path(file))
            .unwrap()
            .set_len(257 << 20)
            .unwrap();
        refuses(&desk, arguments, reason);
    }
}

#[cfg(unix)]
#[test]
fn a_device_is_not_read() {
    refuses(
        &desk(),
        &[&GRADE[..], &["--roster", "/dev/null"]].concat(),
        "not an ordinary file",
    );
    refuses(
        &desk(),
        &["grade", "/dev/null", "--out", "out", "--dry-run"],
        "not an ordinary file",
    );
}

#[test]
fn a_locked_or_huge_zip_is_only_its_owners_problem() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("one.py", zip::write::SimpleFileOptions::default())
        .unwrap();
    let mut locked = zip.finish().unwrap().into_inner();
    // The lowest bit of the flags, in the file's header and in the directory, means "encrypted".
    let directory = locked
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    locked[6] |= 1;
    locked[directory + 8] |= 1;
    let desk = desk();
    desk.write("in/bo.zip", locked);
    File::create(desk.path("in/cy.zip"))
        .unwrap()
        .set_len(33 << 20)
        .unwrap();
    let ran = desk.judge(&[&GRADE[..], &["--format", "json"]].concat());
    let problems = ran.json()["problems"].to_string();
    assert!(
        problems.contains("password") && problems.contains("grade this zip itself"),
        "{problems}"
    );
    assert!(!problems.contains("ada"), "{problems}");
}
