//! `grades.csv`, `grades.xlsx` and `--gradebook`.

mod own;

use std::{
    fs,
    io::{Cursor, Read},
};

use crate::support::{Desk, Ran};

const RIGHT: &str = "print(int(input()) * 2)";
/// Passes one case of three.
const CONSTANT: &str = "print(2)";

/// A Moodle download in which Ada has 4 points of 4 and Zoë 1.33.
fn class() -> Desk {
    let desk = Desk::new();
    desk.exercise(
        "double",
        "points = 4\naliases = ['dubbel']",
        &[("1", "2"), ("2", "4"), ("3", "6")],
    );
    desk.write("in/Ada Example_11_assignsubmission_file/double.py", RIGHT);
    desk.write(
        "in/Zoë de Test_12_assignsubmission_file/double.py",
        CONSTANT,
    );
    desk
}

fn grade(desk: &Desk, more: &[&str]) -> Ran {
    desk.judge(&[&["grade", "in", "--out", "out", "--no-sandbox"], more].concat())
}

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path("out").join(name)).unwrap()
}

/// Asserts that each `[old|new]` in the sheet changes so, and nothing else. Returns the messages.
#[track_caller]
fn fills(desk: &Desk, sheet: &str, more: &[&str]) -> String {
    let mut before = String::new();
    let mut after = String::new();
    for (index, part) in sheet.split(['[', ']']).enumerate() {
        let is_in_brackets = index % 2 == 1;
        let (old, new) = if is_in_brackets {
            part.split_once('|').unwrap()
        } else {
            (part, part)
        };
        before += old;
        after += new;
    }
    desk.write("sheet.csv", &before);
    let ran = grade(desk, &[&["--gradebook", "sheet.csv"], more].concat()).exits(0);
    assert_eq!(read(desk, "gradebook.csv"), after, "{}", ran.stderr);
    assert_eq!(desk.read("sheet.csv"), before);
    ran.stdout + &ran.stderr
}

#[track_caller]
fn says(messages: &str, expected: &str) {
    assert!(
        messages.contains(expected),
        "`{expected}` is not in:\n{messages}"
    );
}

/// Adds a second exercise, a formula for a name, and a file that cannot be graded.
fn mixed_class() -> Desk {
    let desk = class();
    desk.exercise("two", "points = 1", &[("", "2")]);
    desk.write("in/Ada Example_11_assignsubmission_file/two.py", CONSTANT);
    desk.write("in/=1+1_13_assignsubmission_file/two.py", CONSTANT);
    desk.write(
        "in/=1+1_13_assignsubmission_file/double.rar",
        "Rar!\x1a\x07\0",
    );
    desk
}

#[test]
fn the_csv_suits_excel_in_each_language() {
    let desk = mixed_class();
    grade(&desk, &[]);
    assert_eq!(
        read(&desk, "grades.csv"),
        "\u{feff}Student,double,two,Total,Notes\r\n\
         '=1+1,,1,,double: not judged\r\n\
         Ada Example,4,1,5,\r\n\
         Zoë de Test,1.33,0,1.33,two: missing\r\n"
    );
    grade(&desk, &["--lang", "nl"]);
    assert_eq!(
        read(&desk, "grades.csv"),
        "\u{feff}Leerling;double;two;Totaal;Opmerkingen\r\n\
         '=1+1;;1;;double: niet beoordeeld\r\n\
         Ada Example;4;1;5;\r\n\
         Zoë de Test;1,33;0;1,33;two: niet ingediend\r\n"
    );
}

#[test]
fn the_workbook_holds_numbers_and_text_but_no_formula_or_clock() {
    let desk = mixed_class();
    let workbook = || {
        grade(&desk, &[]);
        fs::read(desk.path("out/grades.xlsx")).unwrap()
    };
    let bytes = workbook();
    let part = |name| {
        let mut xml = String::new();
        zip::ZipArchive::new(Cursor::new(&bytes))
            .unwrap()
            .by_name(name)
            .unwrap()
            .read_to_string(&mut xml)
            .unwrap();
        xml
    };
    let sheet = part("xl/worksheets/sheet1.xml");
    let cell = |name| {
        sheet
            .split("<c ")
            .find(|cell| cell.starts_with(&format!("r=\"{name}\"")))
            .unwrap()
    };
    says(cell("A2"), "t=\"s\"");
    says(&part("xl/sharedStrings.xml"), "<t>=1+1</t>");
    says(cell("B4"), "<v>1.33</v>");
    assert!(
        !cell("B2").contains("<v>") && !cell("D2").contains("<v>") && !sheet.contains("<f>"),
        "{sheet}"
    );
    says(&part("docProps/core.xml"), "2000-01-01");
    assert!(bytes == workbook());
}

#[test]
fn a_mark_from_an_earlier_run_is_noted() {
    let desk = class();
    grade(&desk, &[]).exits(0);
    desk.command(&["grade", "in", "--out", "out", "--no-sandbox"])
        .env("PATH", "")
        .output()
        .unwrap();
    says(
        &read(&desk, "grades.csv"),
        "Ada Example,4,4,double: kept from an earlier run\r\n",
    );
}

#[test]
fn a_moodle_sheet_is_filled_in_english_and_dutch() {
    let desk = class();
    let english = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\
                   \"Feedback comments\"\n\
                   \"Participant 12\",\"Zoë de Test\",Submitted,[|33.33],100.00,\"One,\n\
                   \"\"two\"\"\"\n\
                   \"Participant 19\",\"Cy Absent\",\"No submission\",55.00,100.00,\n\
                   \"Participant 11\",\"Ada Renamed\",Submitted,[70.00|100],100.00,\n";
    let messages = fills(&desk, english, &[]);
    says(&messages, "Moodle sheet with 2 marks out of 100");
    says(&messages, "no work was found: Cy Absent. They get no mark");
    says(&messages, "did not write: Ada Example (70.00 → 100)");

    let blind =
        "Identificatie,Cijfer,\"Maximaal cijfer\"\r\n\"Deelnemer 12\",[|\"6,67\"],\"20,00\"\r\n";
    says(
        &fills(&desk, blind, &["--lang", "nl"]),
        "geen rij voor Ada Example",
    );
    says(
        &grade(&desk, &[]).stderr,
        "gradebook.csv is from an earlier run",
    );
}

#[test]
fn a_canvas_sheet_is_filled_in_the_column_named_for_the_exercise() {
    let desk = class();
    let sheet = "Student,ID,SIS User ID,Section,Essay (7),Dubbel (8),Current Score\n\
                 ,,,,Manual Posting,,\n    Points Possible,,,,10.00,30.00,(read only)\n\
                 \"Example, Ada\",11,007,A,9.50,EX,95.00\n\"de Test, Zoë\",12,008,A,,[|10],\n";
    says(
        &fills(&desk, sheet, &[]),
        "cell holds text, left as it was: Ada Example (EX)",
    );
    let other = sheet
        .replace("9.50,EX", "[9.50|10],EX")
        .replace(",[|10]", "[|3.33],");
    says(
        &fills(&desk, &other, &["--column", "essay"]),
        "in the column \"Essay\"",
    );
}

#[test]
fn a_column_named_for_an_exercise_gets_that_mark_and_any_other_the_total() {
    let desk = mixed_class();
    let sheet = |[double, two, all]: [&str; 3]| {
        format!(
            "Student,ID,Dubbel (1),Two (2),All (3)\n\
             Points Possible,,12,12,15\n\
             Zoë de Test,12,{double},{two},{all}\n"
        )
    };
    let messages = fills(&desk, &sheet(["", "", "[|4]"]), &["--column", "All"]);
    assert!(
        messages.contains("for double + two.") && !messages.contains("an --out of its own"),
        "{messages}"
    );
    says(
        &fills(&desk, &sheet(["[|4]", "", ""]), &["-e", "double"]),
        "for double.",
    );
    says(
        &fills(&desk, &sheet(["[|4]", "", ""]), &["--column", "Dubbel"]),
        "for double.",
    );
    says(
        &fills(&desk, &sheet(["", "", ""]), &["-e", "two"]),
        "so these cells stay as they were: Zoë de Test",
    );
    says(
        &fills(
            &desk,
            &sheet(["", "", "[|4]"]),
            &["-e", "two", "--column", "All"],
        ),
        "an --out of its own",
    );
}

#[test]
fn a_column_named_for_an_exercise_that_is_not_graded_must_be_asked_for() {
    let desk = class();
    desk.exercise("two", "", &[("", "2")])
        .write("sheet.csv", "Student,ID,Two (2)\nAda Example,11,3\n");
    says(
        &grade(&desk, &["--gradebook", "sheet.csv"]).exits(2).stderr,
        "is for two, which is not being graded",
    );
    fills(
        &desk,
        "Student,ID,Two (2)\nAda Example,11,[3|4]\n",
        &["--column", "Two"],
    );
}

#[test]
fn a_canvas_sheet_may_be_translated_or_rearranged() {
    let desk = class();
    fills(
        &desk,
        "Cursist;ID;Labo (7)\n;;Handmatig\nMogelijke punten;;12,00\nZ;12;[|4]\n",
        &[],
    );
    fills(
        &desk,
        "Lab (7),ID,Student\n[1.5E+00|4],12.0,Z\n12,,Points Possible\n",
        &[],
    );
}

#[test]
fn a_sheet_and_a_roster_may_be_workbooks() {
    let desk = class();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let tab = workbook.add_worksheet();
    tab.write_row(0, 0, ["Student", "ID", "Lab (7)"]).unwrap();
    tab.write_column(
        1,
        0,
        [
            "Points Possible",
            "Example, Ada",
            "de Test, Zoë",
            "Absent, Cy",
        ],
    )
    .unwrap();
    tab.write_column(2, 1, [11, 12, 13]).unwrap();
    tab.write(1, 2, 10).unwrap();
    workbook.save(desk.path("class.xlsx")).unwrap();
    grade(
        &desk,
        &["--gradebook", "class.xlsx", "--roster", "class.xlsx"],
    )
    .exits(0);
    assert_eq!(
        read(&desk, "gradebook.csv"),
        "\u{feff}Student,ID,Lab (7)\r\nPoints Possible,,10\r\n\"Example, Ada\",11,10\r\n\
         \"de Test, Zoë\",12,3.33\r\n\"Absent, Cy\",13,\r\n"
    );
    says(&read(&desk, "grades.csv"), "Cy Absent");
}

#[test]
fn a_brightspace_sheet_is_matched_by_name() {
    let sheet = "OrgDefinedId;Last Name;First Name;\
                 Lab Points Grade <Numeric MaxPoints:10 Weight:5>;End-of-Line Indicator\r\n\
                 #901;Example;Ada;[|10];#\r\n\
                 #902;De Test;Zoe;[|3,33];#\r\n";
    assert!(!fills(&class(), sheet, &[]).contains("the id differs"));
}

#[test]
fn a_missing_maximum_and_another_assignments_sheet_are_said_aloud() {
    let messages = fills(
        &class(),
        "Identifier,Full name,Grade\nParticipant 52,Zoë de Test,[|1.33]\n",
        &[],
    );
    says(&messages, "states no maximum, so the marks are out of 4");
    says(
        &messages,
        "is this the right assignment's sheet? Zoë de Test",
    );
}

#[test]
fn an_id_beside_another_name_is_said_aloud() {
    let sheet = "Student,ID,Lab (1)\nBo Other,11,[|4]\nZoë Married,12,[|1.33]\n";
    says(
        &fills(&class(), sheet, &[]),
        "check before you upload: Ada Example (Bo Other)\n",
    );
}

#[test]
fn no_total_and_no_work_leave_the_cell_alone() {
    let desk = mixed_class();
    desk.write("in/Cy Empty_14_assignsubmission_file/double.py", "");
    desk.write(
        "sheet.csv",
        "Identifier,Grade,Maximum Grade\n\
         Participant 13,7,10\n\
         Participant 14,,10\n\
         Participant 12,,10\n",
    );
    let ran = grade(&desk, &["--gradebook", "sheet.csv"]);
    assert_eq!(
        read(&desk, "gradebook.csv"),
        "Identifier,Grade,Maximum Grade\n\
         Participant 13,7,10\n\
         Participant 14,,10\n\
         Participant 12,2.67,10\n"
    );
    says(&ran.stderr, "not fully judged, cell left as it was: =1+1");
    says(
        &ran.stdout,
        "no program does not go into the grade sheet, so these cells stay as they were: Cy Empty",
    );
}

#[test]
fn a_sheet_that_cannot_be_filled_stops_the_run_before_it_starts() {
    let desk = class();
    for (sheet, more, message) in [
        ("PK\x03\x04", &[][..], "save as CSV"),
        ("Who,Mark\nAda,\n", &[], "lacks the headings of Moodle"),
        ("Naam;Klas\nAda;5A\n", &[], "line 1 has no column for marks"),
        (
            "Naam;Toets\nAda;7\n",
            &[],
            "choose one:\n  --column \"Toets\"",
        ),
        ("Naam;Double;Dubbel\nAda;;\n", &[], "are both for double"),
        (
            "Name,Class,Double\nExample, Ada,5A,\n",
            &[],
            "line 2 has more cells",
        ),
        (
            "Naam;Klas;Double\nAda;5A;\nNaam;Double;Klas\nBo;;5B\n",
            &[],
            "line 3 has headings again",
        ),
        ("Identifier,Grade\n", &[], "no students"),
        (
            "Identifier,Grade,Scale\nParticipant 11,,Good\n",
            &[],
            "graded on a scale",
        ),
        (
            "Identifier,Grade,Maximum Grade\nParticipant 11,,ten\n",
            &[],
            "line 2 gives `ten` as the maximum",
        ),
        (
            "Student,ID,Current Score\nAda,11,\n",
            &[],
            "line 1 has no column for marks",
        ),
        (
            "Student,ID,A (1),B (2)\nAda,11,,\n",
            &[],
            "choose one:\n  --column \"A\"\n  --column \"B\"",
        ),
        (
            "Student,ID,Double (1),Double (2)\nAda,11,,\n",
            &[],
            "--column \"Double (2)\"",
        ),
        (
            "Student,ID,Lab 11 (1)\nAda,11,\n",
            &["--column", "Lab 1.1"],
            "no column for marks named `Lab 1.1`",
        ),
    ] {
        desk.write("sheet.csv", sheet);
        let ran = grade(&desk, &[&["--gradebook", "sheet.csv"], more].concat()).exits(2);
        says(&ran.stderr, "sheet.csv");
        says(&ran.stderr, message);
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn the_sheet_spells_the_names_and_each_remark_is_made_once() {
    let desk = Desk::new();
    desk.exercise("double", "", &[("1", "2")])
        .write("in/Noah_Janssens_double.py", RIGHT)
        .write("in/Emma_Peeters_double.py", RIGHT);
    let sheet = "Name,Double\nNoah Janssens,[|10]\nEmma Peeters,[|10]\nCy Absent,\n";
    let messages = fills(&desk, sheet, &[]);
    assert_eq!(messages.matches("Cy Absent").count(), 1, "{messages}");
    says(&read(&desk, "grades.csv"), "Noah Janssens");
    assert!(!messages.contains("Noah_Janssens"), "{messages}");

    // The JSON is for a script, so the teacher still gets the warning.
    let ran = grade(&desk, &["--format", "json"]);
    says(&ran.stderr, "left as they were: Cy Absent");
}
