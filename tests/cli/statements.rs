//! `judge show`, and the statement of a new exercise.

use crate::support::Desk;

fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise("echo", "title = 'Echo'", &[("1", "1")]);
    desk
}

fn shown(desk: &Desk, lang: &str) -> String {
    let ran = desk.judge(&["show", "echo", "--lang", lang]);
    ran.exits(0).stdout
}

#[test]
fn a_reader_gets_the_nearest_language() {
    let desk = course();
    let missing = desk.judge(&["show", "echo", "--lang", "nl"]).exits(2);
    assert!(missing.stderr.contains("cases/echo/statement.nl.md"));
    for name in ["sv.md", "en.html", "txt", "NL.md"] {
        desk.write(&format!("cases/echo/statement.{name}"), name);
        assert_eq!(shown(&desk, "nl"), format!("Echo\n\n{name}\n"));
    }
    assert_eq!(shown(&desk, "en"), "Echo\n\nen.html\n");
}

#[test]
fn html_is_printed_as_text_that_commands_no_terminal() {
    let desk = course();
    let html = "<h1>Echo</h1><script>alert(1)</script><p>Say&nbsp;it\n again\x1b[2J.</p>\
                <ul><li>one<li>two</ul><pre>a  &lt; b\n  c</pre>";
    desk.write("cases/echo/statement.en.html", html);
    let text = shown(&desk, "en");
    for part in ["again", "* one\n* two", "a  < b\n  c"] {
        assert!(text.contains(part), "{text}");
    }
    assert!(!text.contains(['\x1b', '&']) && !text.contains("alert"));
    assert_eq!(text.matches("Echo").count(), 1);
}

#[test]
fn an_example_is_printed_as_it_is() {
    let desk = course();
    let example = format!("2\n  {}end\n", "long ".repeat(30));
    desk.write("cases/echo/statement.md", format!("```text\n{example}```"));
    assert_eq!(shown(&desk, "en"), format!("Echo\n\n{example}"));
}

#[test]
fn documents_and_starter_code_come_with_it_and_cases_do_not() {
    let desk = course();
    for name in ["statement.en.pdf", "attachments/a.py", "media/b.png"] {
        desk.write(&format!("cases/echo/{name}"), "");
    }
    for name in ["input.txt", "expected.txt", "stdin.txt"] {
        desk.write(&format!("cases/echo/media/secret/{name}"), "");
    }
    desk.write("cases/echo/boilerplate/boilerplate", "def echo():")
        .write("cases/echo/boilerplate/boilerplate.nl", "def herhaal():");
    assert_eq!(
        shown(&desk, "en"),
        "Echo\n\nStarter code\n\ndef echo():\n\nFiles\n\n  \
         cases/echo/attachments/a.py\n  cases/echo/statement.en.pdf\n"
    );
    assert!(shown(&desk, "nl").contains("def herhaal():"));
}

#[test]
fn a_new_exercise_has_a_statement_in_the_teachers_language() {
    let desk = course();
    desk.judge(&["new", "som", "--lang", "nl"]).exits(0);
    let shown = desk.judge(&["show", "som", "--format", "json"]).json();
    assert_eq!(shown["language"], "nl");
    assert!(shown["statement"].as_str().unwrap().contains("## Invoer"));
}
