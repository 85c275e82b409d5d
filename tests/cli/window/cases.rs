//! Adding, generating, hiding and deleting cases.

use super::{
    app::{App, Reply},
    exercises::{REFERENCE, doubling},
};
use crate::support::Desk;

fn post(app: &App, action: &str, fields: &[(&str, &str)]) -> Reply {
    app.post(&format!("exercises/double/{action}"), fields)
}

fn undo(app: &App, page: &Reply) -> Reply {
    app.post(&format!("undo/{}", page.after("action=\"undo/")), &[])
}

/// As the command line lists them.
fn cases(desk: &Desk) -> Vec<String> {
    let listed = desk.judge(&["list", "double"]).exits(0).stdout;
    listed.lines().skip(1).map(|it| it.trim().into()).collect()
}

#[test]
fn an_answer_is_shown_before_it_is_saved() {
    let (desk, app) = doubling("");
    post(&app, "answer", &[("input", "21")]).shows("The reference's answer 42");
    assert_eq!(cases(&desk), ["1", "2"]);
    post(&app, "cases", &[("input", "21")]).shows("Saved as case-1, with the answer: 42");
    let hidden = [("input", "5"), ("name", "five"), ("hidden", "true")];
    post(&app, "cases", &hidden);
    assert_eq!(cases(&desk), ["1", "2", "case-1", "five (hidden)"]);
    post(&app, "hide", &[("name", "five"), ("hidden", "false")]);
    post(&app, "hide", &[("name", "1"), ("hidden", "true")]);
    assert_eq!(cases(&desk), ["1 (hidden)", "2", "case-1", "five"]);
}

#[test]
fn the_list_shows_all_that_a_case_expects() {
    let (desk, app) = doubling("");
    desk.write("cases/double/1/exercise.toml", "exit_status = 3")
        .write("cases/double/1/expected-stderr.txt", "too small")
        .write(
            "cases/double/2/expected.txt",
            "a".to_owned() + &"é".repeat(5000),
        );
    app.get("exercises/double/cases")
        .shows("too small «exit status 3»")
        .shows("éé…");
}

#[test]
fn a_refused_input_stays_on_the_screen_with_the_reason() {
    let (desk, app) = doubling("# mine\ninput = '1..9'");
    post(&app, "cases", &[("input", "1\r\n")]).shows("has this input already");
    post(&app, "cases", &[("input", "3"), ("name", "../3")]).shows("leads out");
    post(&app, "cases", &[("input", "321")])
        .shows("Allow any input")
        .shows("Input 321");
    post(&app, "allow-any-input", &[("input", "321")]).shows("answer 642");
    assert_eq!(
        desk.read("cases/double/exercise.toml"),
        "# mine\n# input = '1..9'\n"
    );
    post(&app, "cases", &[("input", "word")])
        .shows("ValueError")
        .shows("Input word");
    assert_eq!(cases(&desk), ["1", "2"]);
}

#[test]
fn a_browsers_line_ends_never_reach_a_case() {
    for settings in ["", "exact_input = true"] {
        let (desk, app) = doubling(settings);
        desk.write(REFERENCE, "import sys\nprint(len(sys.stdin.buffer.read()))");
        post(&app, "cases", &[("input", "a\r\nb\r\n")]);
        assert_eq!(desk.read("cases/double/case-1/input.txt"), "a\nb\n");
        assert_eq!(desk.read("cases/double/case-1/expected.txt"), "4\n");
    }
}

#[test]
fn a_deleted_case_comes_back_whole_even_after_a_restart() {
    let (desk, app) = doubling("");
    desk.write("cases/double/1/exercise.toml", "hidden = true # mine");
    let deleted = post(&app, "delete", &[("name", "1")]);
    assert_eq!(cases(&desk), ["2"]);
    undo(&app, &deleted).shows("Brought back as 1");
    post(&app, "delete", &[("name", "1")]);
    undo(&app, &deleted).shows("brought back already");

    drop(app);
    let app = App::start(&desk);
    post(&app, "cases", &[("input", "7"), ("name", "1")]);
    let number = app
        .get("exercises/double/cases")
        .after("name=\"number\" value=\"");
    post(&app, "restore", &[("number", &number)]).shows("Brought back as 1-2");
    assert_eq!(desk.read("cases/double/1/input.txt"), "7\n");
    assert_eq!(
        desk.read("cases/double/1-2/exercise.toml"),
        "hidden = true # mine"
    );
}

#[test]
fn nothing_but_one_case_is_deleted() {
    let (desk, app) = doubling("");
    for folder in ["cases/double", "cases/double/1/inner"] {
        desk.write(&format!("{folder}/input.txt"), "3")
            .write(&format!("{folder}/expected.txt"), "6");
    }
    let before = cases(&desk);
    for name in ["", ".", "..", "../../solutions", "double", "1"] {
        assert_eq!(
            post(&app, "delete", &[("name", name)]).status,
            422,
            "{name}"
        );
    }
    assert_eq!(cases(&desk), before);
    assert!(desk.path(REFERENCE).exists());
}

#[test]
fn generated_cases_can_be_undone_unless_they_were_edited() {
    let (desk, app) = doubling("input = '1..5'");
    let generated =
        post(&app, "generate", &[("count", "10")]).shows("Added 3 cases. No more new inputs");
    desk.judge(&["check"]).exits(0);
    desk.write("cases/double/generated-2/input.txt", "9");
    undo(&app, &generated).shows("Deleted 2 cases");
    assert_eq!(cases(&desk), ["1", "2", "generated-2"]);
}

#[test]
fn a_case_that_was_added_outside_shows_up_and_gets_its_answer() {
    let (desk, app) = doubling("");
    desk.write("cases/double/3/input.txt", "30");
    app.get("exercises/double/cases").shows("30 No answer yet");
    post(&app, "answers", &[]).shows("30 60");
}

#[test]
fn an_edited_case_gets_a_new_answer_and_keeps_its_settings() {
    let (desk, app) = doubling("");
    desk.write("cases/double/1/exercise.toml", "hidden = true\n");
    let form = app
        .get("exercises/double/case?name=1")
        .shows("Edit: 1 Input 1");
    let version = form.after("name=\"version\" value=\"");
    let save = |input| {
        post(
            &app,
            "cases",
            &[("name", "1"), ("version", &version), ("input", input)],
        )
    };
    let on_disk =
        || ["input.txt", "expected.txt"].map(|it| desk.read(&format!("cases/double/1/{it}")));

    save("word").shows("ValueError").shows("Edit: 1 Input word");
    save("2").shows("The case \"2\" has this input already");
    assert_eq!(on_disk(), ["1\n", "2\n"]);
    save("7\r\n").shows("Saved as 1, with the answer: 14");
    assert_eq!(on_disk(), ["7\n", "14\n"]);
    assert_eq!(cases(&desk), ["1 (hidden)", "2"]);
    save("8").shows("changed elsewhere");
    assert_eq!(on_disk(), ["7\n", "14\n"]);
}

#[test]
fn a_case_that_a_form_could_harm_is_not_offered_for_editing() {
    let (desk, app) = doubling("");
    desk.write("cases/double/1/exercise.toml", "exact_input = true\n");
    let list = app.get("exercises/double/cases").html();
    assert!(list.contains("case?name=2") && !list.contains("case?name=1"));
    assert_eq!(app.get("exercises/double/case?name=1").status, 422);
}
