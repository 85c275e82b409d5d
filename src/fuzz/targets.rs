//! Each parser with valid texts to start from. Where it needs two texts, a `§` parts them.

use std::{fs, io::Write, path::Path, sync::LazyLock};

use tempfile::TempDir;

use crate::{
    Course,
    class::{gradebook::Gradebook, intake},
    compare::{Mode, Rules, diff::Diff},
    explain::hints::{Mismatch, diagnose_crash},
    hunt::{random::Random, tests::draw_from},
    language::{Layout, Recipes, Source},
    messages::Lang,
    report::terminal::Terminal,
    solvers::Solver,
    text::{
        units::{Seconds, Size},
        {self},
    },
};

pub(super) struct Target {
    pub(super) name: &'static str,
    pub(super) seeds: &'static [&'static str],
    /// Says whether the input was valid.
    pub(super) run: fn(&[u8], &mut Random) -> bool,
}

static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);
static RECIPES: LazyLock<Recipes> = LazyLock::new(|| Recipes::load(None).unwrap());

pub(super) const TARGETS: &[Target] = &[
    Target {
        name: "text",
        seeds: &["\u{feff}Zoë 12\r\nb", "a\0b\0\n\0", "2.5s", "256 MiB"],
        run: plain_text,
    },
    Target {
        name: "solvers",
        seeds: &[
            "4\n10\n9 9\n1 3\n5 7\n",
            "1\n1\n2\n3\n",
            "1 1\n2 5\n3 8\n4 6\n5 3\n6 7\n7 2\n8 4\n",
        ],
        run: |bytes, _| {
            Solver::ALL
                .iter()
                .filter(|solver| {
                    solver
                        .solve(&text::clean(bytes).unwrap_or_default())
                        .is_ok()
                })
                .count()
                > 0
        },
    },
    Target {
        name: "compare",
        seeds: &[
            "GELDIGE ZET\n§Zet: Geldige  zet\n",
            "1.50 2\n3 é\n§1,5 2.0\n3 e\n\n",
            "1\n2\n§[1, 2]\n",
            "0.333§0.33333",
            "1 2§ValueError: invalid literal for int() with base 10: '1 2'\n",
        ],
        run: compare,
    },
    Target {
        name: "settings",
        seeds: &[
            "title = { en = 'A', nl = \"é\" }\naliases = ['b']\nsolver = 'knight'\npoints = 10\nweight = 1\nhidden = false\n\
            scoring = 'per_case'\n[limits]\ntime = '2s'\nmemory = '256MiB'\n[compare]\nmode = 'lines'\nfloat_tolerance = 1e-6\n",
            "input = \"\"\"\nn: 1..9\nrepeat n: \\\"a\\\" | 'b'\n\"\"\"\n",
        ],
        run: |bytes, _| course_with(bytes).is_some(),
    },
    Target {
        name: "recipes",
        seeds: &[
            "[lua]\nextensions = ['lua']\ntool = ['./lua']\nrun = ['{tool}', '{main}']\n[java]\nmemory_overhead = '9MiB'\n",
        ],
        run: |bytes, _| Recipes::load(Some(folder(&[("languages.toml", bytes)]).path())).is_ok(),
    },
    Target {
        name: "description",
        seeds: &[
            "n: 0..9\nrepeat n - 1: k: 1..3, k times distinct 1..4\nn times 0.00..99.99§2\n1 4\n1.5 2\n",
            "repeat 0..20 distinct: x: integer where x != 0 and (x < 5 or x % 2 == 1)\n0§7\n0\n",
            "a: -5..5, op: '+' | '/', b: a / 2..a * a + 1 where op != '/' or b != 0§1 + 2\n",
            "word 1..10, word 2..30 of 'AC'\n2..5 times 1 | 2\ntext 0..40§a AC\n1 2\nb c\n",
        ],
        run: description,
    },
    Target {
        name: "layout",
        seeds: &[
            "package a.b; /* c */ import x.Y; // d\n@A({1}) public class M<T> { char c = '\\''; String s = \"\"\"\n}\"\"\";\n\
            static class I {} public static void main(String[] a) { f(\"{\"); } }§record R(int a) {}",
            "# coding: latin-1\nimport b\nif __name__ == '__main__':\n  print(1)§#!/usr/bin/env python3\ndef f(): pass",
            "#include \"b.h\"\nint main(void) { return 0; }§int f();",
        ],
        run: layout,
    },
    Target {
        name: "sheets",
        seeds: &[
            "\u{feff}Identifier,\"Full name\",Grade,\"Maximum Grade\"\r\nParticipant 1,\"Ada \"\"E\"\"\",7,10.00\r\n",
            "sep=;\nStudent;ID;SIS User ID;Lab (7)\n  Points Possible;;;10,00\n\"Example, Ada\";1;s1;\n",
            "Voornaam\tAchternaam\tE-mail\nAda\tExample\tada@example.org\nZoë\tde Proef\t\n",
        ],
        run: |bytes, _| {
            let desk = folder(&[
                ("sheet.csv", bytes),
                ("in/Ada Example/knight.py", b"print(1)"),
            ]);
            let sheet = desk.path().join("sheet.csv");
            Gradebook::read(&sheet, None, &[&COURSE.exercises[0]], &COURSE.exercises).is_ok()
                | take_in(&desk.path().join("in"), None, Some(&sheet))
        },
    },
    Target {
        name: "names",
        seeds: &[
            "Ada Example_11_assignsubmission_file_/knight (1).py\nZoë Proef_12_assignsubmission_file/a/Queens.java",
            "exampleada_LATE_11_901_knight-1.py\nproefzoe_12_902_queens.py",
            "Lab_ada_attempt_2025-01-02-10-11-12_knight.py\nLab_ada_attempt_2025-01-02-10-11-12.txt",
            "class/week 1/ada_knight.py\nclass/Zoë - bowling v2.py\nclass/bo/queens/main.c",
            "1 - Ada (7) - 2 Jan 2025 1011 PM - knight.py§* - {name} ({id}) - {attempt} - {file}",
            "knight/ada/a.py§{exercise}/{name}",
        ],
        run: names,
    },
    Target {
        name: "dodona-out",
        seeds: &[
            "1\n2\n§a\nb\n-----\nblock count: multi\ninput block size: 1\noutput block size: 1\ntime limit: 2\n\
            ignore fp rounding: -2\ncomparison: exact match\n<LANGUAGE code=\"nl\">\n<regex from=\"(a)\" to=\"\\1b\" />\n</LANGUAGE>\n",
            "1\na\n§b\nend\n---\nblock count: multi\noutput block size: ends with end\n<DEFINITION>\ndef customEvaluate(): pass\n</DEFINITION>\n",
        ],
        run: |bytes, _| {
            let (input, output) = halves(bytes);
            import(&[
                ("config.json", b"{}"),
                ("evaluation/1.in", input.as_bytes()),
                ("evaluation/1.out", output.as_bytes()),
            ])
        },
    },
    Target {
        name: "dodona-yaml",
        seeds: &[
            "- tab: t\n  hidden: true\n  testcases:\n  - &a {stdin: 1.5, stdout: \"é\"}\n  - *a\n  - stdin: |\n      2\n    stdout:\n      \
            data: 3\n      config: {tryFloatingPoint: true, applyRounding: true, roundTo: 2}\n  - {expression: f(), return: !list [1]}\n\
            §{\"evaluation\": {\"handler\": \"TESTed\", \"test_suite\": \"s.yaml\", \"time_limit\": 7, \"memory_limit\": 200000000}}",
        ],
        run: |bytes, _| {
            let (suite, config) = halves(bytes);
            import(&[
                ("config.json", config.as_bytes()),
                ("evaluation/s.yaml", suite.as_bytes()),
            ])
        },
    },
    Target {
        name: "kattis",
        seeds: &[
            "name: A\ntype: scoring\nvalidator_flags: float_tolerance 1e-6 case_sensitive\nlimits: {memory: 256, output: 8}\n\
            §on_reject: continue\naccept_score: 30\nrange: 0 30\ngrader_flags: min\n",
            "problem_format_version: 2023-07-draft\nname: {en: A}\nconstants: {e: 0.5}\nlimits:\n  time_limit: 1.5\n\
            §output_validator_args: [float_relative_tolerance, '{{e}}']\n",
        ],
        run: |bytes, _| {
            let (problem, group) = halves(bytes);
            let settings = if problem.contains("2023") {
                "data/secret/test_group.yaml"
            } else {
                "data/secret/testdata.yaml"
            };
            import(&[
                ("problem.yaml", problem.as_bytes()),
                (settings, group.as_bytes()),
                ("data/secret/1.in", b"1"),
                ("data/secret/1.ans", b"1"),
            ])
        },
    },
];

fn halves(bytes: &[u8]) -> (String, String) {
    let text = String::from_utf8_lossy(bytes);
    let (first, second) = text.split_once('§').unwrap_or((&text, ""));
    (first.to_owned(), second.to_owned())
}

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn plain_text(bytes: &[u8], random: &mut Random) -> bool {
    let text = text::clean(bytes).unwrap_or_default();
    assert!(!text.contains('\r') && !text::inert(&text).contains('\x1b'));
    _ = (
        text::shorten(&text, 1 + random.below(20)),
        text::excerpt(&text, random.below(20)),
        text::fold_name(&text),
    );
    let (a, b) = text.split_at(text.floor_char_boundary(text.len() / 2));
    assert_eq!(
        text::natural_order(a, b),
        text::natural_order(b, a).reverse()
    );
    _ = (
        text.parse::<Seconds>().map(|time| time.to_string()),
        text.parse::<Size>().map(|size| size.to_string()),
    );
    true
}

fn compare(bytes: &[u8], random: &mut Random) -> bool {
    let (expected, output) = &halves(bytes);
    let rules = &Rules {
        mode: *random
            .pick(&[
                Mode::Lines,
                Mode::Exact,
                Mode::Tokens,
                Mode::Trimmed,
                Mode::Characters,
            ])
            .unwrap(),
        ignore_case: random.percent(30),
        ascii_case_only: random.percent(30),
        any_order: random.percent(30),
        final_newline: random.percent(10),
        float_tolerance: random.percent(20).then_some(0.01),
        absolute_tolerance: random.percent(20).then_some(0.5),
        relative_tolerance: random.percent(20).then_some(2.0),
        as_number: random.percent(20),
        round_to: random.percent(50).then_some(2),
    };
    assert!(
        rules.accepts_text(expected, expected),
        "an answer differs from itself"
    );
    _ = diagnose_crash(expected, output);
    if !rules.accepts(expected, output.as_bytes()) {
        Mismatch {
            rules,
            input: "1\n",
            expected,
            output,
            known_answers: &[],
        }
        .diagnose();
        let diff = Diff::new(rules, expected, output);
        Terminal {
            lang: Lang::Nl,
            all: true,
        }
        .diff_between(&mut String::new(), &diff, "expected", "yours");
    }
    true
}

fn course_with(settings: &[u8]) -> Option<Course> {
    let files = [
        ("cases/a/exercise.toml", settings),
        ("cases/a/1/input.txt", b"1"),
        ("cases/a/1/expected.txt", b"1"),
    ];
    Course::load(folder(&files).path()).ok()
}

fn description(bytes: &[u8], random: &mut Random) -> bool {
    let (description, input) = halves(bytes);
    let Some(course) = course_with(format!("input = '''\n{description}\n'''").as_bytes()) else {
        return false;
    };
    let exercise = &course.exercises()[0];
    _ = exercise.validate(&input);
    exercise
        .description
        .iter()
        .for_each(|description| draw_from(description, random));
    true
}

fn layout(bytes: &[u8], _: &mut Random) -> bool {
    let (first, second) = halves(bytes);
    let fits = |extension: &&str| {
        let files = [("a", &first), ("b", &second)]
            .map(|(stem, text)| (format!("{stem}.{extension}"), text.clone().into()));
        let source = Source {
            name: "a".into(),
            files: files.into(),
        };
        Layout::of(&source, &RECIPES, &|_| false)
            .map(|layout| layout.interpreter().is_some())
            .is_ok()
    };
    ["java", "py", "c", "js", "txt"]
        .into_iter()
        .filter(fits)
        .count()
        > 0
}

fn take_in(submissions: &Path, pattern: Option<&str>, roster: Option<&Path>) -> bool {
    let exercises = &COURSE.select(None).unwrap();
    let request = intake::Request {
        submissions,
        exercises,
        others: &[],
        recipes: &RECIPES,
        pattern,
        roster,
        skipped: &[],
    };
    intake::take_in(&request).is_ok()
}

/// The names go in a zip, which takes any name and is never extracted.
fn names(bytes: &[u8], _: &mut Random) -> bool {
    let (paths, pattern) = halves(bytes);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for path in paths.lines() {
        if zip.start_file(path, stored).is_ok() {
            writeln!(zip, "import knight\nprint({})", path.len()).unwrap();
        }
    }
    let desk = folder(&[("in.zip", zip.finish().unwrap().get_ref())]);
    take_in(
        &desk.path().join("in.zip"),
        Some(&*pattern).filter(|pattern| !pattern.is_empty()),
        None,
    )
}

/// What is imported must be a sound course.
fn import(files: &[(&str, &[u8])]) -> bool {
    let (source, course) = (folder(files), folder(&[]));
    let records = crate::import::import(source.path(), course.path()).unwrap_or_default();
    let is_imported = records.iter().any(|record| record.exercise.is_some());
    if is_imported && let Err(fault) = Course::load(course.path()) {
        panic!("{fault}");
    }
    is_imported
}
