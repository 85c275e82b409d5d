//! No decision is lost to another tab, to the command line or to a kill.

use std::{fs::File, process::Stdio, thread, time::Duration};

use super::{
    app::{App, Reply, encoded, wait_until},
    grading::{
        ANN, CLASS, borrowed, command, course, drop_zip, filled_in, graded, marks, results, review,
        save,
    },
};
use crate::support::{Desk, Ran};

/// It runs into the limit on time, so it keeps a judge busy for a while.
const SLOW: &str = "import time; time.sleep(20)";

fn judge(desk: &Desk, words: &[&str]) {
    Ran::from(command(desk, words).output().unwrap()).exits(0);
}

fn has_stored(desk: &Desk, student: &str) -> bool {
    let record = std::fs::read_to_string(desk.path("results/5A/.judge/marks.json"));
    record.is_ok_and(|record| record.contains(student))
}

fn task_of(app: &App, started: &Reply) -> String {
    started
        .header("location")
        .unwrap()
        .strip_prefix(&app.base)
        .unwrap()
        .to_owned()
}

#[test]
fn a_stale_form_overwrites_nothing_and_keeps_what_was_typed() {
    let (desk, app) = graded();
    let (one_tab, other_tab) = (review(&app, "Bo Proef"), review(&app, "Bo Proef"));
    save(&app, &one_tab, &[("score", "6"), ("comment", "First")]);
    let refused = save(&app, &other_tab, &[("score", "9")]).shows("Not saved yet");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=6");

    save(&app, &refused.shows("First"), &[]).shows("Saved");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=9");
    assert_eq!(results(&desk)["results"][1]["comment"], "First");
}

#[test]
fn a_form_does_not_pass_over_what_the_command_line_did_since() {
    let (desk, app) = graded();
    let (ann, bo, cy) = (
        review(&app, "Ann Lee"),
        review(&app, "Bo Proef"),
        review(&app, "Cy Dam"),
    );
    judge(
        &desk,
        &[
            "marks",
            "set",
            "Bo Proef",
            "-e",
            "double",
            "--comment",
            "Typed",
        ],
    );
    desk.write("late/Cy Dam/double.py", "print(int(input()) * 2)");
    judge(&desk, &["grade", "late"]);

    save(&app, &bo, &[("comment", "Stale")]).shows("Not saved yet");
    save(&app, &cy, &[("score", "1")]).shows("Not saved yet");
    save(&app, &ann, &[("score", "9")]).shows("Saved");
    assert_eq!(
        marks(&desk),
        [
            "Ann Lee: double=9",
            "Bo Proef: double=5",
            "Cy Dam: double=10"
        ]
    );
    assert_eq!(results(&desk)["results"][1]["comment"], "Typed");
}

#[test]
fn decisions_from_several_tabs_and_windows_at_once_are_all_kept() {
    let (desk, app) = graded();
    let second_app = App::start(&desk);
    let tabs = [
        (&app, "Ann Lee", "1"),
        (&app, "Bo Proef", "2"),
        (&second_app, "Cy Dam", "3"),
    ];
    let tabs = tabs.map(|(app, student, score)| (app, review(app, student), score));
    thread::scope(|scope| {
        for (app, page, score) in &tabs {
            scope.spawn(move || save(app, page, &[("score", score)]).shows("Saved"));
        }
    });
    assert_eq!(
        marks(&desk),
        [
            "Ann Lee: double=1",
            "Bo Proef: double=2",
            "Cy Dam: double=3"
        ]
    );
}

#[test]
fn a_decision_waits_for_a_running_grade() {
    let (desk, app) = graded();
    let page = review(&app, "Bo Proef");
    desk.write("late/Di Weg/double.py", SLOW);
    let mut command = command(&desk, &["grade", "late"]);
    let mut grading = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| has_stored(&desk, "Di Weg"));

    save(&app, &page, &[("score", "8")])
        .shows("Saved")
        .shows("Di Weg");
    assert!(grading.wait().unwrap().success());
    assert_eq!(
        marks(&desk)[1..],
        ["Bo Proef: double=8", "Cy Dam: double=5", "Di Weg: double=0"]
    );
}

#[test]
fn waiting_is_said_and_can_be_cancelled() {
    let (desk, app) = graded();
    let page = review(&app, "Bo Proef");
    let lock = File::create(desk.path("results/5A/.judge/lock")).unwrap();
    lock.lock().unwrap();
    let fields = filled_in(&page, &[("score", "8")]);
    let task = task_of(&app, &app.post_only(&page.address, &borrowed(&fields)));
    wait_until(|| {
        app.get(&format!("{task}/progress"))
            .html()
            .contains("\"is_waiting\":true")
    });

    app.post(&format!("{task}/cancel"), &[]).shows("Stopped");
    drop(lock);
    assert_eq!(marks(&desk)[1], "Bo Proef: double=5");
}

#[test]
fn a_kill_loses_nothing_that_was_shown_as_saved() {
    let (desk, app) = graded();
    drop(app);
    for (round, milliseconds) in [0, 10, 40, 100, 250].into_iter().enumerate() {
        let app = App::start(&desk);
        let score = (round + 1).to_string();
        let page = save(&app, &review(&app, "Bo Proef"), &[("score", &score)]).shows("Saved");

        let mut form = String::new();
        for (name, value) in filled_in(&page, &[("comment", &score)]) {
            form += &format!("{name}={}&", encoded(&value));
        }
        let host = format!("Host: {}", app.host);
        let headers = [&host, "Content-Type: application/x-www-form-urlencoded"];
        let start = format!("POST {}{}", app.base, page.address);
        let _unanswered = app.begin(&start, &headers, form.as_bytes());
        thread::sleep(Duration::from_millis(milliseconds));
        drop(app);
        assert_eq!(marks(&desk)[1], format!("Bo Proef: double={score}"));
    }
}

#[test]
fn grading_that_was_cancelled_or_killed_carries_on_when_it_is_opened() {
    let desk = course();
    let app = App::start(&desk);
    let page = drop_zip(&app, &[ANN, &format!("Di Weg/double.py=>{SLOW}")], &[]);
    let task = task_of(&app, &app.post_only(&page.address, &[("title", "5A")]));
    wait_until(|| has_stored(&desk, "Di Weg"));
    app.post(&format!("{task}/cancel"), &[])
        .shows("open 5A to carry on");

    app.send("GET", CLASS, &[], &[]);
    drop(app);
    App::start(&desk).get(CLASS).shows("Di Weg");
    assert_eq!(marks(&desk), ["Ann Lee: double=10", "Di Weg: double=0"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_dropped_file_behind() {
    let desk = course();
    let app = App::start(&desk);
    drop_zip(&app, &[ANN], &[]);
    let page = drop_zip(&app, &[&format!("Di Weg/double.py=>{SLOW}")], &[]);
    app.post_only(&page.address, &[("title", "5A")]);
    let temporary_files = || desk.path(".temporary").read_dir().unwrap().count();
    assert!(temporary_files() >= 2);
    app.interrupt();
    assert_eq!(temporary_files(), 0);
}
