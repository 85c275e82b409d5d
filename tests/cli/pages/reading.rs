//! Finding one's way in the class report: searching, scrolling, and going back.

use serde_json::json;

use super::{Browser, DOUBLES, GRADE, browse, course, resize, until, until_closed};
use crate::support::{Desk, installed};

const IS_OPEN: &str = "document.querySelector('dialog').open";
const PLACE: &str = "[scrollY, document.querySelector('.grid').scrollTop]";

/// Sixty students, of whom three in four give the same wrong answers.
fn long_class() -> Desk {
    let desk = course();
    for number in 1..=60 {
        let program = match number % 4 {
            0 => DOUBLES,
            _ => "print(int(input()) ** 2)",
        };
        desk.write(&format!("class/Student {number}/double.py"), program);
    }
    desk.judge(&GRADE).exits(0);
    desk
}

fn search(browser: &mut Browser, text: &str) {
    browser.value("document.querySelector('#search').select()");
    browser.enter("#search");
    browser.call("Input.insertText", json!({"text": text}));
}

/// As the browser's own buttons: -1 is Back.
fn travel(browser: &mut Browser, steps: i64) {
    let history = browser.call("Page.getNavigationHistory", json!({}));
    let index = history["currentIndex"].as_i64().unwrap() + steps;
    let id = &history["entries"][index as usize]["id"];
    browser.call("Page.navigateToHistoryEntry", json!({"entryId": id}));
}

fn scroll_to_the_end(browser: &mut Browser) {
    browser.value("scrollTo(0, 1e6), document.querySelector('.grid').scrollTo(0, 1e6)");
}

/// Whether nothing covers the middle of the element.
fn is_in_view(browser: &mut Browser, selector: &str) -> bool {
    let seen = browser.value(&format!(
        "{{ const it = document.querySelector({selector:?}), box = it.getBoundingClientRect();
            const middle = [box.x + box.width / 2, box.y + box.height / 2];
            it.contains(document.elementFromPoint(...middle)) }}"
    ));
    seen == true
}

#[test]
fn back_from_a_students_feedback_finds_the_grid_as_it_was_left() {
    if !installed("chromium") {
        return;
    }
    let desk = long_class();
    let mut browser = browse(&desk);
    resize(&mut browser, 1000, 400);
    // This keeps the page out of the browser's cache of live pages.
    browser.value("addEventListener('unload', () => {}), window.isFirstVisit = true");
    browser.enter(".mistake summary");
    browser.enter("thead th:last-child button");
    browser.enter("thead th:last-child button");
    search(&mut browser, "student 1");
    scroll_to_the_end(&mut browser);
    let (names, place) = (browser.texts("tbody th"), browser.value(PLACE));
    assert_eq!((names.len(), &*names[0]), (15, "Student 12"));

    browser.value("document.querySelector('tbody tr:last-child a').click()");
    until(&mut browser, "document.title.includes('Student 51')");
    travel(&mut browser, -1);
    until(
        &mut browser,
        &format!("document.body?.matches('.ready') && {PLACE} == `${{{place}}}`"),
    );
    assert_eq!(browser.value("'isFirstVisit' in window"), false);
    assert_eq!(browser.texts("tbody th"), names);
    assert_eq!(
        browser.value("document.querySelector('#search').value"),
        "student 1"
    );
    assert!(browser.texts("[aria-sort=descending]")[0].starts_with("Total"));
    assert_eq!(browser.texts(".mistake[open]").len(), 1);
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}

#[test]
fn an_open_mark_holds_the_page_still_and_closes_by_its_backdrop_or_by_back() {
    if !installed("chromium") {
        return;
    }
    let desk = long_class();
    let mut browser = browse(&desk);
    resize(&mut browser, 1200, 500);
    scroll_to_the_end(&mut browser);
    let place = browser.value(PLACE);
    browser.enter("tbody tr:last-child button");
    let upwards = json!({"x": 60, "y": 200, "yDistance": 200, "gestureSourceType": "mouse"});
    browser.call("Input.synthesizeScrollGesture", upwards);
    assert_eq!(browser.value(PLACE), place);

    for (x, stays_open) in [(600, true), (60, false)] {
        for kind in ["mousePressed", "mouseReleased"] {
            let click = json!({"type": kind, "x": x, "y": 250, "button": "left", "clickCount": 1});
            browser.call("Input.dispatchMouseEvent", click);
        }
        assert_eq!(browser.value(IS_OPEN), stays_open);
    }
    until_closed(&mut browser);

    browser.enter("tbody tr:last-child button");
    travel(&mut browser, -1);
    until_closed(&mut browser);
    assert_eq!(browser.value(PLACE), place);
    travel(&mut browser, 1);
    until(&mut browser, IS_OPEN);
    assert!(browser.texts("#opened")[0].starts_with("Student 60"));

    // Marks that were closed leave no steps behind.
    browser.escape();
    until_closed(&mut browser);
    travel(&mut browser, -1);
    until(&mut browser, "location.href == 'about:blank'");
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}

#[test]
fn a_long_class_keeps_its_headings_and_a_large_group_names_everyone() {
    if !installed("chromium") {
        return;
    }
    let desk = long_class();
    let mut browser = browse(&desk);
    for width in [1200, 360] {
        resize(&mut browser, width, 600);
        scroll_to_the_end(&mut browser);
        assert!(is_in_view(&mut browser, "tbody tr:last-child button"));
        assert!(is_in_view(&mut browser, "thead th:nth-child(2)"));
    }
    browser.enter(".mistake summary");
    assert_eq!(browser.texts(".mistake[open] .names button").len(), 45);
    browser.enter(".names button:last-child");
    assert!(browser.texts("dialog[open] h2")[0].starts_with("Student 59"));
}

#[test]
fn on_a_phone_a_caret_is_in_view_below_what_it_points_at() {
    if !installed("chromium") {
        return;
    }
    let desk = course();
    let program = format!("print({}$)", "1 + ".repeat(30));
    desk.write("class/Ada/double.py", program);
    desk.judge(&GRADE).exits(0);
    let mut browser = Browser::start();
    resize(&mut browser, 360, 700);
    browser.open(&desk.path("out/feedback/Ada.html"));
    let placed = browser.value(
        "const [sign, caret] = [...document.querySelector('.pointed').children].map(line => {
             const range = new Range(), at = line.textContent.search(/[$^]/);
             range.setStart(line.firstChild, at);
             range.setEnd(line.firstChild, at + 1);
             return range.getBoundingClientRect();
         });
         const linesLower = Math.round((caret.y - sign.y) / sign.height);
         [caret.right < 360, Math.abs(caret.x - sign.x) < 1, linesLower]",
    );
    assert_eq!(placed, json!([true, true, 1]));
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    if !installed("chromium") {
        return;
    }
    let students = [
        ("yilmaz", "Emre Yılmaz"),
        ("soren", "Søren Prøve"),
        ("o'brien", "Pat O’Brien"),
        ("voorbeeld zoe", "Zoë Voorbeeld"),
        ("strauss, lukasz", "Łukasz Strauß"),
        ("vandenberg", "Ida Van den Berg"),
    ];
    let desk = course();
    for (_, name) in students {
        desk.write(&format!("class/{name}/double.py"), DOUBLES);
    }
    desk.judge(&GRADE).exits(0);
    let mut browser = browse(&desk);
    for (typed, name) in students {
        for text in [typed, name] {
            search(&mut browser, text);
            assert_eq!(browser.texts("tbody th"), [name]);
        }
    }
}

#[test]
fn a_mark_that_the_hunt_caught_shows_the_failing_input() {
    if !installed("chromium") {
        return;
    }
    let desk = Desk::new();
    desk.exercise("double", "input = '0..20'", &[("1", "2")])
        .write("solutions/double/accepted/double.py", DOUBLES)
        .write("class/Ada/double.py", "print(2 * int(input()) % 40)")
        .write("class/Ben/double.py", DOUBLES);
    desk.judge(&[&GRADE[..], &["--hunt"]].concat()).exits(0);
    let mut browser = browse(&desk);
    assert_eq!(browser.texts("tbody em"), ["⚠ fails a new input"]);
    browser.enter("tbody td button");
    let shown = browser.texts("dialog .caught dd");
    assert_eq!(
        Vec::from_iter(shown.iter().map(|it| it.trim())),
        ["20", "40", "0"]
    );
    browser.escape();
    browser.enter("tbody tr:last-child button");
    assert!(browser.texts("dialog .caught").is_empty());
    assert!(!desk.read("out/feedback.html").contains("new input"));
}

#[test]
fn code_in_a_sentence_is_shown_as_code_and_a_students_backticks_stay() {
    if !installed("chromium") {
        return;
    }
    let desk = course();
    desk.write("class/Ada/double.py", "d = {'`': {}}\nd['`']['`a`']");
    desk.judge(&GRADE).exits(0);
    let mut browser = browse(&desk);
    browser.enter("tbody td button");
    assert_eq!(browser.texts("dialog .hint code"), ["d['`']"]);
    browser.open(&desk.path("out/feedback/Ada.html"));
    assert_eq!(browser.texts(".hint code"), ["d['`']"]);
    let hints = browser.texts(".hint").concat();
    assert!(hints.contains("d['`'] has no key '`a`'."), "{hints}");
}

#[test]
fn groups_with_the_same_wrong_output_are_told_apart() {
    let desk = course();
    for (name, input, output) in [
        ("Ada", 1, 7),
        ("Ben", 1, 7),
        ("Cleo", 1, 9),
        ("Dev", 1, 9),
        ("Eva", 3, 9),
        ("Finn", 3, 9),
    ] {
        let program = format!("n = int(input())\nprint({output} if n == {input} else 2 * n)");
        desk.write(&format!("class/{name}/double.py"), program);
    }
    desk.judge(&GRADE).exits(0);
    let page = desk.read("out/index.html");
    for (case, output) in [(1, 7), (1, 9), (3, 9)] {
        let heading = format!("The same wrong output on case {case}: <code>{output}</code>");
        assert_eq!(page.matches(&heading).count(), 1, "{heading}");
    }
}
