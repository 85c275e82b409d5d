//! What a student can meet in `judge run` comes in Dutch too.

use crate::support::Desk;

#[test]
fn the_help_of_run_is_dutch_wherever_the_language_is_given() {
    let desk = Desk::new();
    let by_locale = desk
        .command(&["run", "--help"])
        .env("LC_ALL", "nl_NL.UTF-8")
        .output();
    let helps = [
        desk.judge(&["run", "--help", "--lang", "nl"]),
        desk.judge(&["--lang=nl", "run", "-h"]),
        by_locale.unwrap().into(),
    ];
    for help in helps {
        let text = help.exits(0).stdout;
        assert!(text.starts_with("Controleer een programma"), "{text}");
        for english in [
            "Usage",
            "Options",
            "Arguments",
            "default",
            "possible",
            "Print",
            " the ",
        ] {
            assert!(!text.contains(english), "{english} in {text}");
        }
    }
}

#[test]
fn a_mistyped_command_line_is_explained_in_dutch() {
    let desk = Desk::new();
    desk.write("iets.py", "print(1)");
    for (arguments, words) in [
        (&[][..], "judge run knight.py"),
        (&["iets.py", "--alles"], "`--alles`"),
        (&["iets.py", "--jobs", "veel"], "--jobs"),
        (&["iets.py"], "oefening"),
    ] {
        let ran = desk.judge(&[&["run", "--lang", "nl"], arguments].concat());
        let said = ran.exits(2).stderr;
        assert!(said.contains("fout: ") && said.contains(words), "{said}");
    }
}
