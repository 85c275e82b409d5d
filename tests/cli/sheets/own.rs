//! `--gradebook` with a sheet that the teacher made.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Cursor},
    path::Path,
};

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{Format, Workbook};
use zip::ZipArchive;

use super::{CONSTANT, class, fills, grade, read, says};

#[test]
fn only_the_exercises_column_changes() {
    let desk = class();
    let messages = fills(
        &desk,
        "Punten 5A\r\n\r\nNaam;Klas;Toets 1;Dubbel;Opmerking\r\nde Test, Zoë;5A;7,5;[|1,33];\r\n\
         Ada Example;5A;8;[|4];prima\r\nCy Absent;5A;6;;\r\nGemiddelde;;7,2;;\r\n",
        &[],
    );
    says(
        &messages,
        "your own sheet with 2 marks out of 4 in the column \"Dubbel\"",
    );
    says(&messages, "no work was found: Cy Absent. They get no mark");
    assert!(!messages.contains("id differs"), "{messages}");
    for sheet in [
        "Voornaam,Naam,Double /20\nAda,Example,[|20]\nZoë,de Test,[|6.67]\n",
        "Student;ID;Double\nAda Example;12;[|4]\nZoë de Test;11;[|1,33]\n",
        "Naam;Gebruikersnaam;Double\nAda Example;ada;[|4]\nZoë de Test;zoe;7/10\n",
        "Name,Group,Mark\nAda Example,A[|,4]\nZoë de Test,A,[|1.33]\n",
    ] {
        fills(&class(), sheet, &[]);
    }
    let sheet = "Naam;Toets;Taak (op 10)\nAda Example;5;[7|10]\n";
    let messages = fills(&desk, sheet, &["--column", "taak"]);
    says(&messages, "did not write: Ada Example (7 → 10)");
}

#[test]
fn a_doubtful_row_is_asked_about_and_left() {
    let desk = class();
    let sheet = "Naam;Klas;Double\nAda Example;5A;\nAda Example;5B;\nZoë de Tets;5A;\n";
    let messages = fills(&desk, sheet, &[]);
    says(&messages, "waits for your answer: Ada Example; Zoë de Test");
}

#[test]
fn every_exercise_gets_its_column_and_follows_the_marks() {
    let desk = class();
    desk.exercise("two", "points = 1", &[("", "2")]);
    desk.write("in/Ada Example_11_assignsubmission_file/two.py", CONSTANT);
    let sheet = "Naam;Two /5;Totaal;Double\nAda Example;[|5];;[|4]\nZoë de Test;;;[|1,33]\n";
    let messages = fills(&desk, sheet, &[]);
    says(&messages, "1 mark out of 5 in the column \"Two\", for two");
    says(
        &messages,
        "2 marks out of 4 in the column \"Double\", for double",
    );
    says(&messages, "stay as they were: Zoë de Test [Two]");

    let set = [
        "marks",
        "set",
        "Ada Example",
        "-e",
        "double",
        "--score",
        "2.5",
    ];
    desk.judge(&[&set[..], &["--out", "out"]].concat()).exits(0);
    says(&read(&desk, "gradebook.csv"), "Ada Example;5;;2,5\n");
}

fn parts(path: &Path) -> BTreeMap<String, String> {
    let mut zip = ZipArchive::new(File::open(path).unwrap()).unwrap();
    let mut parts = BTreeMap::new();
    for index in 0..zip.len() {
        let part = zip.by_index(index).unwrap();
        let name = part.name().unwrap().into_owned();
        parts.insert(name, io::read_to_string(part).unwrap());
    }
    parts
}

#[test]
fn a_workbook_keeps_its_layout_formulas_and_other_tabs() {
    let desk = class();
    desk.write("in/Cy Proef_13_assignsubmission_file/double.py", CONSTANT);
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    let tab = workbook.add_worksheet().set_name("5A & 5B").unwrap();
    tab.write_row(1, 1, ["Naam", "Double", "Totaal"]).unwrap();
    tab.write_column(2, 1, ["Ada Example", "Zoë de Test", "Cy Proef"])
        .unwrap();
    tab.write_blank(2, 2, &Format::new().set_bold()).unwrap();
    tab.write_formula(3, 3, "=C4*2").unwrap();
    tab.write_formula(4, 2, "=1+1").unwrap();
    let old_tab = workbook.add_worksheet().set_hidden(true);
    old_tab.write(0, 0, "Last year").unwrap();
    workbook.save(desk.path("own.xlsx")).unwrap();

    let ran = grade(&desk, &["--gradebook", "own.xlsx"]).exits(0);
    says(&ran.stderr, "gradebook.xlsx is your own sheet with 2 marks");
    says(&ran.stderr, "holds a formula, left as it was: Cy Proef");
    let filled = desk.path("out/gradebook.xlsx");
    let mut read_back = Xlsx::new(Cursor::new(std::fs::read(&filled).unwrap())).unwrap();
    let cells = read_back.worksheet_range("5A & 5B").unwrap();
    assert_eq!(cells.get_value((2, 2)), Some(&Data::Float(4.0)));
    assert_eq!(cells.get_value((3, 2)), Some(&Data::Float(1.33)));

    let (mut before, mut after) = (parts(&desk.path("own.xlsx")), parts(&filled));
    before.remove("xl/worksheets/sheet2.xml");
    let tab = after.remove("xl/worksheets/sheet2.xml").unwrap();
    assert_eq!(before, after);
    roxmltree::Document::parse(&tab).unwrap();
    for kept in [r#"<c r="C3" s="1">"#, "<f>C4*2</f></c>", "<f>1+1</f>"] {
        says(&tab, kept);
    }

    let other_class = workbook.add_worksheet().set_name("6A").unwrap();
    other_class.write_row(0, 0, ["Naam", "Double"]).unwrap();
    workbook.save(desk.path("own.xlsx")).unwrap();
    let ran = grade(&desk, &["--gradebook", "own.xlsx"]).exits(2);
    says(&ran.stderr, "several tabs, such as `5A & 5B` and `6A`");

    fills(&desk, "Naam;Double\nAda Example;[|4]\n", &[]);
    assert!(!filled.exists());
}
