//! A Python syntax error comes with its cause and the line to mend.

use crate::support::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.exercise("twice", "", &[("1\n", "2\n"), ("2\n", "4\n")]);
    desk
}

#[test]
fn the_cause_comes_before_pythons_words() {
    let desk = desk();
    desk.write("twice.py", "\u{feff}n = int(input()\r\nprint(2 * n)\r\n");
    let said = desk
        .judge(&["run", "twice.py", "--lang", "nl"])
        .exits(1)
        .stdout;
    let cause = said.find("wordt nergens gesloten").expect(&said);
    assert!(said.find("n = int(input()").unwrap() < cause, "{said}");
    assert!(cause < said.find("SyntaxError").unwrap(), "{said}");
}

#[test]
fn an_error_in_an_imported_module_names_that_file() {
    let desk = desk();
    desk.write(
        "twice/twice.py",
        "import tools\nprint(tools.double(int(input())))\n",
    );
    desk.write("twice/tools.py", "def double(n)\n    return 2 * n\n");
    let said = desk.judge(&["run", "twice"]).exits(1).stdout;
    let cause = said.find("A colon (:) is missing").expect(&said);
    assert!(said[..cause].contains("tools.py"), "{said}");
}
