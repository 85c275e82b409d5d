//! From a dropped zip to marks and downloads, over plain HTTP.

use std::process::Command;

use super::app::{App, Part, Reply, SANDBOX_FLAGS, encoded};
use crate::{
    intake::{files, zipped},
    strays::rows,
    support::{Desk, Ran},
};

pub const CLASS: &str = "grading/results%2F5A";
pub const ANN: &str = "Ann Lee/double.py=>print(2 * int(input()))";
pub const BO: &str = "Bo Proef/double.py=>n = 4\nprint(n)";
pub const CY: &str = "Cy Dam/double.py=>print(2 + 2)  # <script>alert(1)</script>";

pub fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", &[("2", "4"), ("3", "6")]);
    desk
}

/// Ann has 10, and Bo and Cy share a mistake and have 5.
pub fn graded() -> (Desk, App) {
    let desk = course();
    let app = App::start(&desk);
    let page = drop_zip(&app, &[ANN, BO, CY], &[]);
    app.post(&page.address, &[("title", "5A")])
        .shows("Students: 3.");
    (desk, app)
}

pub fn drop_zip(app: &App, paths: &[&str], others: &[Part]) -> Reply {
    let zip = zipped(&files(paths));
    app.upload(
        "uploads",
        &[&[file("download", "work.zip", &zip)], others].concat(),
    )
}

fn file<'a>(field: &'a str, name: &'a str, bytes: &'a [u8]) -> Part<'a> {
    Part::File { field, name, bytes }
}

/// A command on the same results, which judges as the window does.
pub fn command(desk: &Desk, words: &[&str]) -> Command {
    let mut command = desk.command(words);
    command.args(["--out", "results/5A"]).args(SANDBOX_FLAGS);
    command
}

/// What the command line says of the same results.
pub fn results(desk: &Desk) -> serde_json::Value {
    let output = command(desk, &["marks", "--format", "json"]).output();
    Ran::from(output.unwrap()).exits(0).json()
}

pub fn marks(desk: &Desk) -> Vec<String> {
    rows(&results(desk))
}

pub fn review(app: &App, student: &str) -> Reply {
    let student = encoded(student);
    app.get(&format!("{CLASS}/review?exercise=double&student={student}"))
}

/// The form of a review page, with what was typed into it.
pub fn filled_in(page: &Reply, typed: &[(&str, &str)]) -> Vec<(String, String)> {
    let mut fields = std::collections::BTreeMap::new();
    for name in ["seen", "score", "score_was", "comment_was"] {
        fields.insert(
            name.into(),
            page.after(&format!("name=\"{name}\" value=\"")),
        );
    }
    fields.insert("comment".to_owned(), fields["comment_was"].clone());
    for &(name, value) in typed {
        fields.insert(name.into(), value.into());
    }
    fields.into_iter().collect()
}

pub fn borrowed(fields: &[(String, String)]) -> Vec<(&str, &str)> {
    Vec::from_iter(fields.iter().map(|(name, value)| (&**name, &**value)))
}

pub fn save(app: &App, page: &Reply, typed: &[(&str, &str)]) -> Reply {
    let action = page.after(&format!("action=\"{CLASS}/review"));
    app.post(
        &format!("{CLASS}/review{action}"),
        &borrowed(&filled_in(page, typed)),
    )
}

pub fn undo(app: &App, page: &Reply) -> Reply {
    app.post(&format!("undo/{}", page.after("action=\"undo/")), &[])
}

/// Presses the button with these words, among the answers to the questions.
pub fn answer(app: &App, page: &Reply, words: &str) -> Reply {
    let html = page.html();
    let (before, _) = html.split_once(&format!("\">{words}<")).expect(words);
    let key = before.rsplit('"').next().unwrap();
    app.post(&format!("{CLASS}/answer"), &[("answer", key)])
}

#[test]
fn a_zip_is_recognised_before_anything_is_written() {
    let desk = course();
    let app = App::start(&desk);
    let roster = [file("roster", "5A.csv", b"Ann Lee\nBo Proef\nDi Weg\n")];
    let page = drop_zip(&app, &[ANN, BO], &roster).shows("Di Weg no program");
    assert!(!desk.path("results").exists());

    for unfit in ["", "../up", "nul"] {
        app.post(&page.address, &[("title", unfit)])
            .shows("Give a name");
    }
    app.post(&page.address, &[("title", "5A")])
        .shows("Di Weg handed in nothing");
    assert_eq!(
        marks(&desk),
        [
            "Ann Lee: double=10",
            "Bo Proef: double=5",
            "Di Weg: double=0"
        ]
    );

    let other_class = drop_zip(&app, &[CY], &[]);
    app.post(&other_class.address, &[("title", "5A")])
        .shows("already");
    assert_eq!(marks(&desk).len(), 3);
}

#[test]
fn a_corrected_class_list_replaces_the_one_of_that_name() {
    let (desk, app) = graded();
    for names in [
        "Ann Lee\nBo Proef\nCy Dam\nDi Weg\n",
        "Ann Lee\nBo Proef\nCy Dam\n",
    ] {
        let parts = [
            Part::Text("into", "results/5A"),
            file("roster", "5A.csv", names.as_bytes()),
        ];
        app.post(&app.upload("uploads", &parts).address, &[]);
        assert_eq!(marks(&desk).len(), names.lines().count());
    }
}

#[test]
fn a_file_that_will_not_do_is_named_with_what_to_do() {
    let desk = course();
    let app = App::start(&desk);
    app.upload("uploads", &[]).shows("Choose a file first");
    let page = app.upload("uploads", &[file("download", "../work.zip", b"words")]);
    assert!(
        !page
            .shows("work.zip is not a zip")
            .html()
            .contains(".temporary")
    );

    let endless = vec![b'a'; (16 << 20) + 1];
    let refused = app.upload("uploads", &[file("roster", "5A.csv", &endless)]);
    assert_eq!(refused.shows("5A.csv is larger than 16 MiB").status, 413);
}

#[test]
fn the_column_of_a_sheet_is_chosen_and_the_filled_sheet_is_a_download() {
    let desk = course();
    let app = App::start(&desk);
    let sheet = [file(
        "sheet",
        "own.csv",
        b"Name,Test,Task\nAnn Lee,3,\nBo Proef,4,\n",
    )];
    let page = drop_zip(&app, &[ANN, BO], &sheet).shows("Choose the column");
    assert!(page.html().contains("<option value=\"Task\"") && !page.html().contains("--column"));
    app.post(&page.address, &[("title", "5A"), ("column", "Task")]);

    let filled = app.get(&format!("{CLASS}/files/gradebook.csv"));
    assert!(
        filled.html().ends_with("Ann Lee,3,10\nBo Proef,4,5\n"),
        "{}",
        filled.html()
    );
    assert!(
        filled
            .header("content-disposition")
            .unwrap()
            .starts_with("attachment")
    );
    let offered = app.get(&format!("{CLASS}/hand-back")).html();
    for name in ["grades.xlsx", "grades.csv", "feedback.html", "index.html"] {
        assert!(offered.contains(&format!("/files/{name}")));
        let on_disk = std::fs::read(desk.path(&format!("results/5A/{name}"))).unwrap();
        assert_eq!(app.get(&format!("{CLASS}/files/{name}")).bytes, on_disk);
    }
}

#[test]
fn a_question_is_answered_with_a_click_and_that_is_undone() {
    let desk = course();
    let app = App::start(&desk);
    let roster = [file("roster", "5A.csv", b"Ann Lee\nBo Proeff\n")];
    let page = app.post(
        &drop_zip(&app, &[ANN, BO], &roster).address,
        &[("title", "5A")],
    );
    assert!(!page.text().contains("judge marks"));

    let answered = answer(&app, &page, "Bo Proef is Bo Proeff").shows("Saved");
    assert_eq!(marks(&desk), ["Ann Lee: double=10", "Bo Proeff: double=5"]);
    answer(&app, &page, "Bo Proef is not Bo Proeff").shows("Nothing was saved");
    undo(&app, &answered).shows("Are they one student?");
    assert_eq!(marks(&desk)[2], "Bo Proeff: double=?");
}

#[test]
fn a_file_without_an_owner_can_go_to_any_student_who_lacks_one() {
    let desk = course();
    let app = App::start(&desk);
    let names = "Ann Lee\nBo Proef\nCy Dam\nDi Weg\nEd Ros\nFay Gans\nGus Hek\nIda Jol\nZef Put\n";
    let roster = [file("roster", "5A.csv", names.as_bytes())];
    let paths = [ANN, BO, "double.py=>print(int(input()) * 2)"];
    let page = app.post(&drop_zip(&app, &paths, &roster).address, &[("title", "5A")]);
    let code = app.get(&format!("{CLASS}/question?{}", page.after("/question?")));
    let page = code.shows("print(int(input()) * 2)");
    answer(&app, &page, "double.py counts for Zef Put (double)").shows("Saved");
    assert_eq!(marks(&desk)[8], "Zef Put: double=10");
}

#[test]
fn a_mark_is_set_cleared_and_undone() {
    let (desk, app) = graded();
    let comment = "<b>Nearly</b>\r\nthere";
    let refused = save(
        &app,
        &review(&app, "Bo Proef"),
        &[("score", "11"), ("comment", comment)],
    );
    refused
        .shows("a mark from 0 to 10")
        .shows("<b>Nearly</b> there");

    let saved = save(
        &app,
        &review(&app, "Bo Proef"),
        &[("score", "7,5"), ("comment", comment)],
    );
    assert!(!saved.html().contains("<b>Nearly"));
    assert_eq!(marks(&desk)[1], "Bo Proef: double=7.5");

    let cleared = save(&app, &saved, &[("score", "")]);
    assert_eq!(marks(&desk)[1], "Bo Proef: double=5");
    assert_eq!(
        results(&desk)["results"][1]["comment"],
        "<b>Nearly</b>\nthere"
    );

    undo(&app, &saved).shows("decided anew");
    undo(&app, &cleared).shows("Undone");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=7.5");
    let undone = undo(&app, &saved);
    assert!(results(&desk)["results"][1]["comment"].is_null());
    undo(&app, &undone).shows("Saved");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=7.5");
}

#[test]
fn everyone_with_one_mistake_is_marked_at_once_and_keeps_their_comment() {
    let (desk, app) = graded();
    let own = save(&app, &review(&app, "Cy Dam"), &[("comment", "Own")]);
    assert!(!own.html().contains("<script>alert"));
    let address = format!("{CLASS}/mistake?{}", own.after("/mistake?"));
    let html = app.get(&address).html();
    let mut fields = vec![("score", "3"), ("comment", "Read the input.")];
    for rest in html.split("name=\"student\" value=\"").skip(1) {
        fields.push(("student", rest.split('"').next().unwrap()));
    }

    let saved = app.post(&address, &fields).shows("3 for 2 students");
    assert_eq!(
        marks(&desk),
        [
            "Ann Lee: double=10",
            "Bo Proef: double=3",
            "Cy Dam: double=3"
        ]
    );
    assert_eq!(
        results(&desk)["results"][2]["comment"],
        "Own\nRead the input."
    );
    fields[0].1 = "1";
    app.post(&address, &fields).shows("changed in the meantime");
    undo(&app, &saved);
    assert_eq!(
        marks(&desk)[1..],
        ["Bo Proef: double=5", "Cy Dam: double=5"]
    );
    assert_eq!(results(&desk)["results"][2]["comment"], "Own");
}

#[test]
fn late_work_is_added_and_penalised_and_a_changed_course_is_graded_again() {
    let (desk, app) = graded();
    let late = ["Bo Proef/double.py=>print(int(input()) * 2)"];
    let page = drop_zip(&app, &late, &[Part::Text("into", "results/5A")]);
    app.post(&page.address, &[("lateness", "late")])
        .shows("5 → 10");
    let penalty = |percent| {
        app.post(
            &format!("{CLASS}/penalty"),
            &[("percent", percent), ("was", "0")],
        )
    };
    penalty("120").shows("from 0 to 100");
    penalty("20%").shows("Saved");
    penalty("50").shows("changed in the meantime");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=8");
    app.get(CLASS).shows("Penalty for late work");

    desk.exercise(
        "double",
        "",
        &[("2", "4"), ("3", "6"), ("4", "8"), ("5", "10")],
    );
    app.get(&format!("{CLASS}/hand-back"))
        .shows("The course has changed");
    let page = app.post(&format!("{CLASS}/regrade"), &[]).shows("5 → 2.5");
    assert!(!page.text().contains("The course has changed"));
}

#[test]
fn a_class_without_similar_programs_says_so() {
    let (_desk, app) = graded();
    app.get(&format!("{CLASS}/similar"))
        .shows("No similar programs");
}

#[test]
fn only_the_results_in_the_course_are_reachable() {
    let desk = Desk::new();
    desk.write("course/cases/double/exercise.toml", "");
    desk.write("course/cases/double/1/input.txt", "2");
    desk.write("course/cases/double/1/expected.txt", "4");
    desk.write("in/Ann/double.py", "print(4)");
    for out in ["course/term 1", "outside"] {
        desk.judge(&["grade", "in", "-C", "course", "--no-sandbox", "--out", out])
            .exits(0);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("outside"), desk.path("course/link")).unwrap();
    let app = App::of(App::command(&desk).args(["-C", "course"]));

    assert!(!app.get("grading").shows("term 1").text().contains("link"));
    app.get("grading/term%201").shows("Ann");
    let outside = desk.path("outside").display().to_string();
    for name in ["../outside", "link", "cases", &outside] {
        assert_eq!(app.get(&format!("grading/{}", encoded(name))).status, 404);
    }
    for name in [".judge/marks.json", "../../outside/grades.csv"] {
        let address = format!("grading/term%201/files/{}", encoded(name));
        assert_eq!(app.get(&address).status, 404);
    }
}

#[test]
fn without_a_sandbox_nothing_runs_until_the_teacher_says_so() {
    let desk = course();
    let mut command = desk.command(&["open", "--no-browser"]);
    let app = App::of(command.env("JUDGE_LANDLOCK_ABI", "0"));
    let page = drop_zip(&app, &[ANN], &[]).shows("Ann Lee");
    let ask = || {
        app.post(&page.address, &[("title", "5A")])
            .shows("can do all that you can")
    };

    app.post(&format!("{}/cancel", ask().address), &[])
        .shows("Who handed in what");
    let (first, second) = (ask(), ask());
    assert!(!desk.path("results").exists());
    app.post(&format!("{}/go-on", first.address), &[])
        .shows("Students: 1.")
        .shows("No sandbox");
    app.get(&second.address).shows("already");
}

#[test]
fn a_lone_program_counts_for_the_student_whom_the_teacher_names() {
    let (desk, app) = graded();
    for (owner, text) in [
        ("Bo Proef", "print(2 * int(input()))"),
        ("Di Weg", "print(6)"),
    ] {
        let parts = [
            Part::Text("into", "results/5A"),
            file("download", "test.py", text.as_bytes()),
        ];
        let page = app
            .upload("uploads", &parts)
            .shows("Whose program is this?");
        assert!(page.html().contains("<option value=\"Cy Dam\">"));
        app.post(&page.address, &[])
            .shows("Type the student's name");
        app.get(&format!("{}?owner={}", page.address, encoded(owner)))
            .shows(&format!("{owner} double test.py"));
        app.post(&page.address, &[("owner", owner)]);
    }
    assert_eq!(
        marks(&desk),
        [
            "Ann Lee: double=10",
            "Bo Proef: double=10",
            "Cy Dam: double=5",
            "Di Weg: double=5"
        ]
    );
}

#[test]
fn the_faults_of_dropped_files_are_in_the_windows_language() {
    let desk = course();
    let app = App::start(&desk);
    app.post("language", &[("lang", "nl")]);
    app.upload("uploads", &[file("download", "werk.rar", b"Rar!")])
        .shows("werk.rar is geen zip");
    let lists: [(_, &[u8], _); 5] = [
        ("roster", b"", "in 5A.csv staan geen leerlingen"),
        (
            "roster",
            b"\xD0\xCF\x11\xE0",
            "5A.csv kan niet gelezen worden: het is een oud Excel-bestand",
        ),
        (
            "sheet",
            b"Wie;double\nAnn Lee;\n",
            "zet in je eigen lijst de kop \"Naam\"",
        ),
        ("sheet", b"Naam;A;B\nAnn Lee;;\n", "Kies de kolom waarin"),
        (
            "sheet",
            b"Student,ID,A (1),B (2)\nAnn Lee,1,,\n",
            "Kies de kolom die",
        ),
    ];
    for (field, bytes, words) in lists {
        let page = drop_zip(&app, &[ANN], &[file(field, "5A.csv", bytes)]).shows(words);
        assert!(!page.text().contains("--column"));
    }
}

#[test]
fn work_under_an_unknown_name_can_be_read_before_it_gets_an_owner() {
    let desk = course();
    let app = App::start(&desk);
    let roster = [file("roster", "5A.csv", b"Ann Lee\nBo Proef\n")];
    let paths = [
        "Ann Lee.py=>print(4)",
        "Ann Lee (2).py=>print(6)",
        "untitled.py=>print(4)  # by Bo",
    ];
    let page = drop_zip(&app, &paths, &roster).shows("Ann Lee double Ann Lee (2).py");
    let page = app.post(&page.address, &[("title", "5A")]);
    let question = format!("{CLASS}/question");
    let key = page.after(&format!("href=\"{question}"));
    app.get(&(question + &key))
        .shows("Whose is this?")
        .shows("# by Bo");
}

#[test]
fn the_students_own_pages_are_one_download() {
    let (desk, app) = graded();
    let download = app.get(&format!("{CLASS}/files/pages.zip"));
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(download.bytes)).unwrap();
    assert_eq!(zip.len(), 3);
    let page = std::io::read_to_string(zip.by_name("Bo-Proef.html").unwrap()).unwrap();
    assert_eq!(page, desk.read("results/5A/feedback/Bo-Proef.html"));
}

#[test]
fn a_lone_program_of_one_of_two_namesakes_is_a_question() {
    let desk = course();
    let app = App::start(&desk);
    let paths = [
        "Jan Bos_1_assignsubmission_file/double.py=>print(4)",
        "Jan Bos_2_assignsubmission_file/double.py=>print(6)",
    ];
    app.post(&drop_zip(&app, &paths, &[]).address, &[("title", "5A")]);
    let parts = [
        Part::Text("into", "results/5A"),
        file("download", "double.py", b"print(0)"),
    ];
    let page = app.upload("uploads", &parts);
    let offered = page.after("<datalist id=\"names\"><option value=\"");
    app.post(&page.address, &[("owner", &offered)])
        .shows("Which one is it?");
}

#[test]
fn the_columns_of_a_workbook_are_offered_from_the_tab_with_the_students() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let tab = book.add_worksheet();
    tab.write_row(0, 0, ["Name", "Test", "Task"]).unwrap();
    tab.write(1, 0, "Ann Lee").unwrap();
    book.add_worksheet()
        .write(0, 0, "Notes for next year")
        .unwrap();
    let bytes = book.save_to_buffer().unwrap();
    let desk = course();
    let app = App::start(&desk);
    let page = drop_zip(&app, &[ANN], &[file("sheet", "own.xlsx", &bytes)]);
    assert!(
        page.shows("Choose the column")
            .html()
            .contains("<option value=\"Task\"")
    );
}

#[test]
fn the_review_asks_a_question_once() {
    let desk = course();
    let app = App::start(&desk);
    let paths = [ANN, "Bo Proef/double.pdf=>%PDF"];
    app.post(&drop_zip(&app, &paths, &[]).address, &[("title", "5A")]);
    let page = review(&app, "Bo Proef");
    assert!(
        page.html().contains("class=\"question\""),
        "{}",
        page.text()
    );
    let text = page.text();
    assert_eq!(text.matches("What does Bo Proef get").count(), 1, "{text}");
}
