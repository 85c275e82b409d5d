//! The course, statements, the check, and trying a program.

use super::app::{App, Part, Reply, encoded};
use crate::support::Desk;

pub const REFERENCE: &str = "solutions/double/accepted/double.py";
pub const DOUBLE: &str = "print(2 * int(input()))\n";

/// The exercise `double`, with a reference and the cases 1 and 2.
pub fn doubling(settings: &str) -> (Desk, App) {
    let desk = Desk::new();
    desk.exercise("double", settings, &[("1\n", "2\n"), ("2\n", "4\n")])
        .write(REFERENCE, DOUBLE);
    let app = App::start(&desk);
    (desk, app)
}

fn paste(app: &App, action: &str, text: &str) -> Reply {
    let parts = [
        Part::Text("text", text),
        Part::Text("extension", "py"),
        Part::Text("action", action),
    ];
    app.upload("exercises/double/try", &parts)
}

#[test]
fn a_course_starts_with_examples_or_with_a_first_exercise() {
    let desk = Desk::new();
    let app = App::start(&desk);
    app.get("").shows("There is no course here yet");
    app.post("exercises", &[]).shows("Bowling");
    app.get("exercises/bowling")
        .shows("The pins stand in one row");

    let desk = Desk::new();
    let app = App::start(&desk);
    let make = |name| app.post("new-exercise", &[("name", name), ("test", "calls")]);
    make("week 1/één").shows("total(numbers)");
    assert!(
        desk.read("cases/week 1/één/exercise.toml")
            .contains("calls")
    );
    let refused = make("week 1/één").shows("exists already");
    assert_eq!(refused.after("name=\"name\" value=\""), "week 1/één");
    make("../outside").shows("leads out");

    let address = format!("exercises/{}", encoded("week 1/één"));
    app.get(&format!("{address}/check")).shows("not ready yet");
    app.post(&format!("{address}/cases"), &[("input", "total([1, 2])")])
        .shows("Saved as case-1");
    app.get(&format!("{address}/check"))
        .shows("1 of 1 program gets");
}

#[test]
fn every_screen_is_in_both_languages_and_names_no_command() {
    let desk = Desk::new();
    let app = App::start(&desk);
    app.post("new-exercise", &[("name", "sum"), ("test", "program")]);
    for (lang, heading) in [("en", "Settings"), ("nl", "Instellingen")] {
        app.post("language", &[("lang", lang)]);
        let all_settings = "/edit?file=cases/sum/exercise.toml";
        let tabs = [
            "",
            "/statement",
            "/reference",
            "/cases",
            "/check",
            "/try",
            "/settings",
        ];
        for tab in tabs.into_iter().chain([all_settings]) {
            let reply = app.get(&format!("exercises/sum{tab}")).shows(heading);
            assert_eq!(reply.status, 200);
            assert!(!reply.text().contains("`judge"), "{tab}");
        }
    }
}

#[test]
fn a_hostile_exercise_stays_inert() {
    let (desk, app) = doubling("title = '<script>a()</script>'");
    let hostile = "<script>a()</script></textarea><img src=x onerror=a()>\
                   <img src='https://school.example/a.png'><a href='javascript:a()'>link</a>\
                   <form action=exercises/double/delete></form>\n\n![a](media/a%20b.svg)";
    desk.write("cases/double/statement.md", hostile)
        .write("cases/double/boilerplate/boilerplate", hostile)
        .write("cases/double/1/input.txt", hostile)
        .write("cases/double/media/a b.svg", "<svg onload='a()'/>")
        .write("cases/double/attachments/page.html", hostile);
    for tab in ["", "/statement", "/cases", "/settings", "/check"] {
        let html = app.get(&format!("exercises/double{tab}")).html();
        for live in [
            "<script>",
            "<img src=x",
            "<img src=\"http",
            "href=\"java",
            "<form action",
        ] {
            assert!(!html.contains(live), "{tab} has {live}");
        }
        assert!(html.matches("</textarea>").count() <= 1);
    }
    let page = app.get("exercises/double");
    let picture = app.get(&format!(
        "exercises/{}",
        page.after("<img src=\"exercises/")
    ));
    assert_eq!(picture.header("content-type"), Some("image/svg+xml"));
    let policy = picture.header("content-security-policy").unwrap();
    assert!(policy.starts_with("sandbox; default-src 'none'"));
    let attachment = app.get("exercises/double/file?path=attachments/page.html");
    assert_eq!(
        attachment.header("content-type"),
        Some("application/octet-stream")
    );
}

#[test]
fn only_the_files_for_students_are_served() {
    let (desk, app) = doubling("");
    desk.write("private.png", "private");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../../private.png", desk.path("cases/double/link.png")).unwrap();
    let absolute = desk.path("private.png").display().to_string();
    for path in ["../../private.png", &absolute, "link.png", "1/expected.txt"] {
        let reply = app.get(&format!("exercises/double/file?path={}", encoded(path)));
        assert_eq!(reply.status, 404, "{path}");
    }
    assert_eq!(app.get("exercises/..%2Fcases%2Fdouble").status, 404);
}

#[test]
fn the_check_explains_a_solution_that_gets_another_verdict() {
    let (desk, app) = doubling("");
    desk.write(
        "solutions/double/wrong_answer/square.py",
        "print(int(input()) ** 2)",
    );
    app.get("exercises/double/check")
        .shows("2 of 2 programs")
        .shows("as filed");
    desk.write("cases/double/2/expected.txt", "5");
    app.get("exercises/double/check")
        .shows("1 of 2 programs")
        .shows("another answer for 1 case")
        .shows("expected 5");
}

#[test]
fn a_pasted_or_dropped_program_is_judged_with_its_hidden_cases_shown() {
    let (_desk, app) = doubling("hidden = true");
    paste(&app, "judge", " ").shows("There is no program yet");
    paste(&app, "judge", "n = int(input())\r\nprint(n + \\\r\n1)")
        .shows("5 / 10")
        .shows("expected 4");
    app.get("exercises/double/try").shows("n = int(input())");
    let file = Part::File {
        field: "file",
        name: "ada.py",
        bytes: DOUBLE.as_bytes(),
    };
    app.upload("exercises/double/try", &[Part::Text("text", "1 +"), file])
        .shows("ada.py 10 / 10");
}

#[test]
fn a_hunt_finds_an_input_that_can_be_saved() {
    let (desk, app) = doubling("input = '1..9'");
    paste(&app, "hunt", DOUBLE).shows("right for every input");
    let wrong = "n = int(input())\nprint(0 if n == 7 else 2 * n)";
    let found = paste(&app, "hunt", wrong).shows("expected 14");
    let input = found.after("name=\"input\" value=\"");
    app.post("exercises/double/cases", &[("input", &input)]);
    assert_eq!(desk.read("cases/double/case-1/expected.txt"), "14\n");
    paste(&app, "hunt", wrong).shows("is a case already");
}

#[test]
fn the_students_copy_is_a_download() {
    let (desk, app) = doubling("");
    desk.write("cases/double/2/exercise.toml", "hidden = true");
    app.get("export").shows("Which exercises?");
    app.get("export/summary").shows("Tick at least one");
    let summary = app.get("export/summary?e=double").shows("1 hidden case");
    assert!(!summary.shows("need the internet").text().contains('`'));
    let download = app.get("export/practice.zip?e=double");
    let zip = zip::ZipArchive::new(std::io::Cursor::new(download.bytes)).unwrap();
    assert!(zip.index_for_name("cases/double/1/input.txt").is_some());
    assert!(zip.index_for_name("cases/double/2/input.txt").is_none());
}
