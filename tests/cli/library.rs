//! The Rust interface, as another crate uses it.

use exercise_judge::{Course, DiffLine, Judge, Language, Options};

use crate::support::Desk;

#[test]
fn options_hints_diffs_and_the_students_view() {
    let desk = Desk::new();
    desk.exercise("e", "", &[("yes", "YES"), ("tulip", "TULIP")]);
    desk.write("cases/e/2/exercise.toml", "hidden = true");
    desk.write("e.py", "print(input())");
    let course = Course::load(desk.path("")).unwrap();
    let mut options = Options::default();
    options.no_sandbox = true;
    let judge = Judge::with(&course, &options).unwrap();
    assert!(!judge.is_sandboxed());

    let exercise = course.exercise("e").unwrap();
    let result = judge.run(exercise, desk.path("e.py")).unwrap();
    let dutch = Language::of("nl").unwrap();
    let hint = &result.cases[0].hints(dutch)[0];
    assert_eq!(hint.kind, "letter_case");
    assert!(
        hint.message.to_lowercase().contains("hoofdletters"),
        "{hint:?}"
    );
    assert_eq!(result.cases[1].diff()[1], DiffLine::Output("tulip".into()));

    let view = result.for_student(dutch);
    assert_eq!(view.cases[1].name, "verborgen test 1");
    assert!(!format!("{view:?}").to_lowercase().contains("tulip"));
    assert_eq!(view.score, result.score);
}
