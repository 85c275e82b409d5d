//! Editing an exercise's files, while they stay the truth.

use std::fs;

use super::{
    app::{App, Reply, encoded},
    exercises::{DOUBLE, REFERENCE, doubling},
};
use crate::support::{Desk, installed};

const SETTINGS: &str = "cases/double/exercise.toml";
const STATEMENT: &str = "cases/double/statement.en.md";

fn open(app: &App, file: &str) -> Reply {
    app.get(&format!("exercises/double/edit?file={}", encoded(file)))
}

fn version_in(page: &Reply) -> String {
    page.after("name=\"version\" value=\"")
}

/// Saves as a browser does from `page`.
fn save(app: &App, page: &Reply, file: &str, text: &str) -> Reply {
    let (version, text) = (version_in(page), text.replace('\n', "\r\n"));
    let fields = [("file", file), ("version", &version), ("text", &text)];
    app.post("exercises/double/edit", &fields)
}

fn edit(app: &App, file: &str, text: &str) -> Reply {
    save(app, &open(app, file), file, text)
}

#[test]
fn a_file_keeps_its_own_line_ends_and_encoding() {
    let (desk, app) = doubling("");
    edit(&app, STATEMENT, "\nOne\n\nTwo")
        .shows("Saved. ")
        .shows("One Two");
    assert_eq!(desk.read(STATEMENT), "\nOne\n\nTwo\n");
    // A browser drops the first of these line ends.
    assert!(open(&app, STATEMENT).html().contains(">\n\nOne\n"));

    desk.write(STATEMENT, b"Zo\xeb\r\n");
    edit(&app, STATEMENT, "Zoë\né");
    assert_eq!(
        fs::read(desk.path(STATEMENT)).unwrap(),
        b"Zo\xeb\r\n\xe9\r\n"
    );
    edit(&app, STATEMENT, "Zoë\nπ");
    assert_eq!(desk.read(STATEMENT), "Zoë\r\nπ\r\n");
}

#[test]
fn an_outside_edit_is_not_overwritten_and_the_typed_text_is_not_lost() {
    let (desk, app) = doubling("");
    for file in [STATEMENT, SETTINGS, REFERENCE] {
        let page = open(&app, file);
        desk.write(file, "# from outside\n");
        let both = save(&app, &page, file, "# typed");
        let both = both.shows("# typed").shows("# from outside");
        assert_eq!(both.status, 409);
        assert_eq!(desk.read(file), "# from outside\n");

        desk.write(file, "# once more\n");
        let both = save(&app, &both, file, "# typed").shows("# once more");
        assert_eq!(save(&app, &both, file, "# typed").status, 200);
        assert_eq!(desk.read(file), "# typed\n");
    }
    let page = open(&app, REFERENCE);
    fs::rename(
        desk.path(REFERENCE),
        desk.path("solutions/double/accepted/b.py"),
    )
    .unwrap();
    save(&app, &page, REFERENCE, "# later")
        .shows("Not saved")
        .shows("# later");
    assert!(!desk.path(REFERENCE).exists());
}

#[test]
fn no_other_file_is_read_or_written() {
    let (desk, app) = doubling("");
    desk.write("notes.txt", "private");
    let absolute = desk.path("notes.txt").display().to_string();
    let paths = [
        "notes.txt",
        "cases/double/../../notes.txt",
        &absolute,
        "languages.toml",
    ];
    for path in paths {
        assert!(!open(&app, path).text().contains("private"));
        let fields = [("file", path), ("version", ""), ("text", "new")];
        app.post("exercises/double/edit", &fields)
            .shows("Not saved");
    }
    assert_eq!(desk.read("notes.txt"), "private");
    assert!(!desk.path("languages.toml").exists());
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_course_is_not_followed() {
    let (desk, app) = doubling("");
    let outside = Desk::new();
    outside.write("notes.txt", "private");
    std::os::unix::fs::symlink(outside.path("notes.txt"), desk.path(STATEMENT)).unwrap();
    open(&app, STATEMENT).shows("leads out of the course");
    assert!(!app.get("exercises/double").text().contains("private"));

    fs::remove_dir_all(desk.path("solutions/double")).unwrap();
    std::os::unix::fs::symlink(outside.path(""), desk.path("solutions/double")).unwrap();
    let fields = [("file", REFERENCE), ("version", ""), ("text", "new")];
    app.post("exercises/double/edit", &fields)
        .shows("leads out of the course");
    assert!(!outside.path("accepted").exists());
}

#[test]
fn a_fault_is_shown_at_its_line() {
    let (desk, app) = doubling("");
    let page = edit(&app, SETTINGS, "# mine\npoints = 5\ntitel = 'A'").shows("`title`");
    assert_eq!(page.after("data-faulty=\""), "3");
    assert!(desk.read(SETTINGS).contains("titel"));
    app.get("exercises").shows("Has a fault");
    app.get("exercises/double/cases").shows("Mend it");
    app.get("exercises/double/settings").shows("Go to line 3");

    edit(&app, SETTINGS, "input = '1..9'").shows("Saved.");
    let page = edit(&app, REFERENCE, "n = 1\nif n\n    print(n)").shows("cannot run");
    assert_eq!(page.after("data-faulty=\""), "2");
    edit(&app, REFERENCE, DOUBLE).shows("agrees with every case");
}

#[test]
fn a_reference_can_be_in_another_language() {
    if !installed("bash") {
        return;
    }
    let (desk, app) = doubling("");
    let save_as = |file: &str, extension: &str| {
        let version = version_in(&open(&app, file));
        let text = "read n\r\necho $((2 * n))";
        let fields = [
            ("file", file),
            ("version", &version),
            ("text", text),
            ("extension", extension),
        ];
        app.post("exercises/double/edit", &fields)
    };
    save_as(REFERENCE, "sh")
        .shows("agrees with every case")
        .shows("accepted/double.sh");
    assert!(!desk.path(REFERENCE).exists());

    let script = "solutions/double/accepted/double.sh";
    desk.write(REFERENCE, "# another");
    save_as(script, "py").shows("exists already");
    save_as(script, "/../../x");
    assert!(desk.path(script).exists());
    assert_eq!(desk.read(REFERENCE), "# another");
}

#[cfg(target_os = "linux")]
#[test]
fn an_open_editor_tells_of_an_outside_edit_and_keeps_what_is_typed() {
    if !installed("chromium") {
        return;
    }
    let (desk, app) = doubling("");
    let mut browser = crate::pages::browser::Browser::start();
    browser.visit(&format!("{}exercises/double/reference", app.address));
    browser.value("document.querySelector('textarea').focus(); document.activeElement.select()");
    browser.call(
        "Input.insertText",
        serde_json::json!({"text": "if 1:\n    a"}),
    );
    browser.enter("textarea");
    let typed = "document.querySelector('textarea').value";
    assert_eq!(browser.value(typed), "if 1:\n    a\n    ");
    assert_eq!(browser.texts(".editor pre span"), ["1", "2", "3"]);

    desk.write(REFERENCE, "# from outside");
    browser.value(
        "new Promise(done => { const notice = document.querySelector('[data-changed]'); \
         new MutationObserver(() => done()).observe(notice, { attributes: true }); \
         dispatchEvent(new Event('focus')); })",
    );
    assert!(browser.texts("[data-changed]:not([hidden])")[0].contains("changed elsewhere"));
    assert_eq!(browser.value(typed), "if 1:\n    a\n    ");
    assert_eq!(browser.errors(), [] as [&serde_json::Value; 0]);
}

#[test]
fn the_form_changes_only_its_values_and_keeps_every_comment() {
    let before = "# about\ntitle = { en = 'A', nl = 'B' } # both\npoints = 10  # ten\n\n\
                  # inputs\ninput = '''\n1..9\n''' # small\n\n[limits]\n# memory = '1GiB'\n";
    let (desk, app) = doubling(before);
    let save = |version: &str, description: &str| {
        let fields = [
            ("version", version),
            ("title", "C \"D\""),
            ("points", "2.5"),
            ("time", "3s"),
            ("ignore_case", "true"),
            ("description", description),
        ];
        app.post("exercises/double/settings", &fields)
    };
    let first = version_in(&app.get("exercises/double/settings"));
    let page = save(&first, "1..9\r\n").shows("C \"D\" 2.5 points");
    assert!(
        desk.read(SETTINGS)
            .contains("input = '''\n1..9\n''' # small")
    );
    assert_eq!(save(&first, "1..5").status, 409);
    save(&version_in(&page), "").shows("Saved.");

    let after = desk.read(SETTINGS);
    let kept = [
        "# about",
        "nl = 'B' } # both",
        "2.5  # ten",
        "# inputs",
        "# small",
        "# memory",
    ];
    for part in kept
        .into_iter()
        .chain(["# 1..9", "time = \"3s\"", "ignore_case = true"])
    {
        assert!(after.contains(part), "{part} in {after}");
    }
    desk.judge(&["check"]).exits(0);
}

#[test]
fn changed_answers_are_replaced_only_as_they_were_shown() {
    let (desk, app) = doubling("");
    let answers = || [1, 2].map(|case| desk.read(&format!("cases/double/{case}/expected.txt")));
    let take = |page: &Reply, button: &str| {
        let accepted = page.after(&format!("{button}\" name=\"accepted\" value=\""));
        app.post("exercises/double/answers", &[("accepted", &accepted)])
    };
    let shown = edit(&app, REFERENCE, "print(3 * int(input()))")
        .shows("another answer for 2 cases")
        .shows("saved 4 reference 6");
    assert_eq!(answers(), ["2\n", "4\n"]);

    desk.write(REFERENCE, "print(5 * int(input()))");
    let shown = take(&shown, "primary").shows("reference 10");
    assert_eq!(answers(), ["2\n", "4\n"]);
    let shown = take(&shown, "small").shows("another answer for 1 case");
    assert_eq!(answers(), ["5\n", "4\n"]);

    desk.write("cases/double/2/expected.txt", "9\n");
    let shown = take(&shown, "primary").shows("saved 9");
    take(&shown, "primary").shows("agrees with every case");
    assert_eq!(answers(), ["5\n", "10\n"]);
}

#[test]
fn a_fault_in_the_form_stays_in_the_form() {
    let (desk, app) = doubling("points = 3\n");
    let version = version_in(&app.get("exercises/double/settings"));
    let save = |time: &str, description: &str| {
        let fields = [
            ("version", version.as_str()),
            ("title", "Typed"),
            ("points", "4"),
            ("time", time),
            ("description", description),
        ];
        app.post("exercises/double/settings", &fields)
    };
    for (time, description) in [("2s", "gewicht: 40 tot 120"), ("soon", "1..9")] {
        let page = save(time, description)
            .shows("Not saved")
            .shows(description);
        assert_eq!(page.after("name=\"title\" value=\""), "Typed");
        assert_eq!(page.after("name=\"time\" value=\""), time);
        assert_eq!(desk.read(SETTINGS), "points = 3\n");
    }
    save("2s", "gewicht: 1..120").shows("Saved.");
}

#[test]
fn a_refused_input_is_explained_in_dutch() {
    let desk = Desk::new();
    desk.exercise("double", "input = 'aantal: 0..10'", &[("1\n", "10\n")])
        .write(REFERENCE, "print(10 // int(input()))");
    let app = App::of(App::command(&desk).args(["--lang", "nl"]));
    let add = |input| app.post("exercises/double/cases", &[("input", input)]);
    add("70").shows(
        "regel 1: \"70\" mag hier niet; aantal moet een geheel getal van 0 tot en met 10 zijn",
    );
    add("0").shows("ze is gecrasht").shows("ZeroDivisionError");
}

#[test]
fn a_translated_solution_is_not_the_reference() {
    let (desk, app) = doubling("[translations.nl]\ntexts = ['dubbel']");
    let translated = "print('dubbel', 2 * int(input()))";
    desk.write("cases/double/1/expected.nl.txt", "dubbel 2\n")
        .write("cases/double/2/expected.nl.txt", "dubbel 4\n")
        .write("solutions/double/accepted/a_dutch.py", translated);
    let opened = app.get("exercises/double/reference");
    assert_eq!(opened.after("name=\"file\" value=\""), REFERENCE);
    let page = app.get("exercises/double/check").html();
    assert!(
        page.contains("double.py</code> <span class=\"badge none"),
        "{page}"
    );
}
