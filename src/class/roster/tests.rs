use proptest::prelude::*;

use super::*;

/// Each student as `Name#id@group`, or the message.
fn read_text(text: &str) -> String {
    let entries = match Sheet::parse(text.as_bytes()).and_then(|sheet| entries(&sheet)) {
        Ok(entries) => entries,
        Err(error) => return error.to_string(),
    };
    let mut students = Vec::new();
    for Entry {
        mut name,
        ids,
        group,
    } in entries
    {
        name.extend(ids.iter().map(|id| format!("#{id}")));
        name.extend(group.map(|group| format!("@{group}")));
        students.push(name);
    }
    students.join("|")
}

#[track_caller]
fn all_give(expected: &str, rosters: &[&str]) {
    for roster in rosters {
        assert_eq!(read_text(roster), expected, "{roster}");
    }
}

#[test]
fn what_surrounds_the_names_is_skipped() {
    all_give(
        "Ada Example|Zoë van Proef",
        &[
            "Ada Example\nZoë van Proef\nTotaal\n",
            "Ada Example\nZoë van Proef\n\nTotal: 2 students\nPage 1 of 1\n",
            "Klas 5B\nAda Example\nZoë van Proef\n",
            "Informatica 2025-2026\n\nAda Example\nZoë van Proef\n",
            "# Mine\nThese take part:\nAda Example\nGroep 2\nZoë van Proef\n",
            "1. Ada Example\n2) van Proef, Zoë\n",
            "Early Birds\n1 Ada Example\n2 Zoë van Proef\n",
            "**Ada Example**\nZoë van Proef\n",
            "- Ada Example\n• Zoë van Proef\n",
            "1;Ada Example;5B\n2;Zoë van Proef;5C\n",
            "Ada Example;2025\nZoë van Proef;2025\n",
            "Name\n1. Ada Example\nName\n2. van Proef, Zoë\nAantal: 2\n",
            "Nr;Naam van de leerling;Klas\n1;Ada Example;5B\n2;Zoë van Proef;5B\nTotaal;2;\n",
            "Name,Role\nAda Example,Student\nZoë van Proef,Student\n",
            "Name,Surname\nAda,Example\nZoë van Proef,van Proef\n",
            "Ada\u{a0}Example \nZoÃ« van Proef\n",
        ],
    );
}

#[test]
fn ids_are_found_however_the_list_is_laid_out() {
    all_give(
        "Ada Example#10001|Bo Proef#10002",
        &[
            "Leerlingnummer;Naam leerling\n10001;Ada Example\n10002;Bo Proef\nTotaal;2\n",
            "Naam;ID\nAda Example;10001\nKlas 5C;\nID;Naam\n10002;Bo Proef\n",
            "Naam:;Mevrouw Smit\nStudentnr.;Leerlingnaam\n10001;Ada Example\n10002;Bo Proef\n",
            "Student,ID\nExample, Ada,10001\nProef, Bo,'10002\n",
            "\"ID,\"\"Name\"\"\"\n\"10001,\"\"Example, Ada\"\"\"\n10002,Bo Proef\n",
            "| Name | ID |\n|---|---|\n| Ada Example | 10001 |\n| Bo Proef | 10002 |\n",
            "10001 Ada Example\nBo Proef (10002)\n",
            "Ada Example,10001\nBo Proef,10002\nTotal,2\n",
        ],
    );
}

#[test]
fn unusual_students_are_kept() {
    for names in [
        "Klas Berg|Jimmy Page|Som|Jan Jansen|Jan Jansen 2",
        "ada|bob99|cy",
        "s101|s102",
        "101|102",
        "Student 1|Student 2",
        "Team 1|Team 2",
        "Ada|Bo Proef|cy@example.org",
    ] {
        let list = names.replace('|', "\n");
        all_give(names, &[&list, &format!("Name\n{list}")]);
    }
    all_give("Ada Example|James Last", &["Example, Ada\nLast, James\n"]);
    all_give("s1#s1|s2#s2", &["Username;Klas\ns1;A\ns2;B\n"]);
}

#[test]
fn a_group_is_a_team_and_not_a_class() {
    all_give(
        "Ada@Red|Bo|Cy",
        &[
            "Naam;Klas;Groep\nAda;5B;Red\nBo;5B;\nCy;5B;-\n",
            "Name,Group\nAda,Red\nBo,Default group\nCy\n",
        ],
    );
}

#[test]
fn an_id_that_excel_destroyed_is_left_out() {
    all_give("Ada|Bo", &["Name;ID\nAda;1,23457E+11\nBo;1,23457E+11\n"]);
}

#[test]
fn a_line_that_may_be_anything_is_named() {
    for (roster, start) in [
        (
            "Inleiding 2025\nAda Example\nBo Proef\n",
            "line 1 (`Inleiding 2025`) may be a title",
        ),
        (
            "Early Birds\n\nAda Example\nBo Proef\n",
            "line 1 (`Early Birds`) may be a title",
        ),
        (
            "5B\nAda Example\nBo Proef\n",
            "line 1 (`5B`) may be a title",
        ),
        (
            "Wie;Code\nAda;17\nBo;23\n",
            "line 1 (`Wie;Code`) may be a title",
        ),
        (
            "1. Ada\n2. Bo\nSee you\n",
            "line 3 (`See you`) may be a title",
        ),
        ("Ada, Bo, Cy\n", "line 1 (`Ada, Bo, Cy`) has more than one"),
        (
            "Ada Example;Red\nBo Proef;Blue\n",
            "line 1 (`Ada Example;Red`) has more",
        ),
        (
            "ID;Wie\n1;Ada\n2;Bo\n",
            "line 1 (`ID;Wie`) has no heading for",
        ),
        (
            "Name;ID\nAda;101\nBo;102\n;2\n",
            "line 4 (`2`) does not look like",
        ),
        (
            "Name\nAda\nBo\n\nAs of 1 May 2025\n",
            "line 5 (`As of 1 May 2025`) does not",
        ),
        (
            "Ada\nBo\nCy\nName\nZoë\n",
            "line 4 (`Name`) has the headings",
        ),
        ("ID\n1.23457E+11\n", "line 2 (`1.23457E+11`) has no name"),
    ] {
        let message = read_text(roster);
        assert!(message.starts_with(start), "{roster}: {message}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn no_roster_gives_a_student_without_a_name(
        text in "(Name|ID|Voornaam|Team|Ada|é|1|2|\\+1|12345|1\\.|[-#@(,;,; \"\n\n]){0,16}",
    ) {
        if let Ok(entries) = Sheet::parse(text.as_bytes()).and_then(|sheet| entries(&sheet)) {
            prop_assert!(entries.iter().all(|entry| !entry.name.is_empty()));
        }
    }
}
