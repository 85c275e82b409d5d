//! Each parser as a function of bytes alone.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    io::{Cursor, Write},
    path::Path,
    sync::LazyLock,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::seeds;
use crate::{
    Course,
    class::{
        decisions::Decisions,
        gradebook::Gradebook,
        intake,
        record::{Delivery, Lateness, Stored},
        roster, similar,
        standing::Standing,
    },
    compare::{Mode, Rules, diff::Diff},
    course::{Handout, Markup, Statement},
    explain::{
        hints::{Mismatch, diagnose_crash},
        syntax,
    },
    hunt::tests::draw_from,
    language::{ProgramFiles, ProgramSource, Recipes},
    messages::Lang,
    report::{self, diff_lines},
    solvers::Solver,
    text::{
        self,
        units::{Seconds, Size},
    },
};

/// Says whether the input was valid.
type Parser = fn(&[u8]) -> bool;

pub(super) struct Target {
    pub(super) name: &'static str,
    pub(super) seeds: &'static [&'static str],
    pub(super) run: Parser,
}

pub(super) const TARGETS: &[Target] = &[
    target("text", seeds::TEXT, plain_text),
    target("solvers", seeds::SOLVERS, solvers),
    target("compare", seeds::COMPARE, compare),
    target("python-syntax", seeds::PYTHON_SYNTAX, python_syntax),
    target("similar", seeds::SIMILAR, similar),
    target("settings", seeds::SETTINGS, settings),
    target("statement", seeds::STATEMENT, statement),
    target("recipes", seeds::RECIPES, recipes),
    target("description", seeds::DESCRIPTION, description),
    target("layout", seeds::LAYOUT, layout),
    target("sheets", seeds::SHEETS, sheets),
    target("names", seeds::NAMES, names),
    target("dodona-out", seeds::DODONA_OUT, dodona_out),
    target("dodona-yaml", seeds::DODONA_YAML, dodona_yaml),
    target("kattis", seeds::KATTIS, kattis),
];

const fn target(name: &'static str, seeds: &'static [&'static str], run: Parser) -> Target {
    Target { name, seeds, run }
}

static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);
static RECIPES: LazyLock<Recipes> = LazyLock::new(|| Recipes::load(None).unwrap());

fn plain_text(bytes: &[u8]) -> bool {
    let text = text::clean(bytes).unwrap_or_default();
    assert!(!text.contains('\r'));
    assert!(!text::inert(&text).contains('\x1b'));
    for length in 0..20 {
        text::shorten(&text, length + 1);
        text::excerpt(&text, length);
    }
    text::fold_name(&text);
    let (a, b) = text.split_at(text.floor_char_boundary(text.len() / 2));
    assert_eq!(
        text::natural_order(a, b),
        text::natural_order(b, a).reverse()
    );
    _ = text.parse::<Seconds>().map(|time| time.to_string());
    _ = text.parse::<Size>().map(|size| size.to_string());
    true
}

fn statement(bytes: &[u8]) -> bool {
    let handout = Handout::default();
    let mut is_laid_out = true;
    for markup in [Markup::Markdown, Markup::Html] {
        let statement = Statement {
            path: String::new(),
            language: None,
            markup,
            text: text::clean(bytes).unwrap_or_default(),
        };
        let text = report::statement::text(&statement, "A", &handout);
        assert!(!text.as_ref().is_ok_and(|text| text.contains('\x1b')));
        is_laid_out &= text.is_ok();
    }
    is_laid_out
}

fn solvers(bytes: &[u8]) -> bool {
    let input = text::clean(bytes).unwrap_or_default();
    let mut is_valid = false;
    for solver in Solver::ALL {
        is_valid |= solver.solve(&input).is_ok();
    }
    is_valid
}

fn python_syntax(bytes: &[u8]) -> bool {
    let (source, words) = halves(bytes);
    let files = [("a.py".to_owned(), source.into_bytes())];
    let traceback = format!("  File \"a.py\", line 2\nSyntaxError: {words}");
    syntax::diagnose(&traceback, &files).is_some()
}

fn similar(bytes: &[u8]) -> bool {
    similar::tests::is_code_in_some_language(&text::clean(bytes).unwrap_or_default())
}

fn compare(bytes: &[u8]) -> bool {
    let (expected, output) = &halves(bytes);
    let rules = &some_rules(seed_of(bytes));
    assert!(
        rules.accepts_text(expected, expected),
        "an answer differs from itself"
    );
    diagnose_crash(expected, output);
    if rules.accepts(expected, output.as_bytes()) {
        return true;
    }
    let mismatch = Mismatch {
        rules,
        input: "1\n",
        expected,
        output,
        known_answers: &[],
    };
    mismatch.diagnose();
    let diff = Diff::new(rules, expected, output);
    let labels = diff_lines::Labels {
        expected: "expected",
        output: "yours",
    };
    for lang in Lang::all() {
        diff_lines::write(&mut String::new(), &diff, &labels, lang);
    }
    true
}

fn some_rules(seed: u64) -> Rules {
    const MODES: [Mode; 5] = [
        Mode::Lines,
        Mode::Exact,
        Mode::Tokens,
        Mode::Trimmed,
        Mode::Characters,
    ];
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    Rules {
        mode: *MODES.choose(&mut random).unwrap(),
        ignore_case: random.random_bool(0.3),
        ascii_case_only: random.random_bool(0.3),
        any_order: random.random_bool(0.3),
        ignore_blank_lines: random.random_bool(0.2),
        final_newline: random.random_bool(0.1),
        float_tolerance: random.random_bool(0.2).then_some(0.01),
        absolute_tolerance: random.random_bool(0.2).then_some(0.5),
        relative_tolerance: random.random_bool(0.2).then_some(2.0),
        as_number: random.random_bool(0.2),
        round_to: random.random_bool(0.5).then_some(2),
        returns: None,
    }
}

fn settings(bytes: &[u8]) -> bool {
    course_with(bytes).is_some()
}

fn recipes(bytes: &[u8]) -> bool {
    let course = folder(&[("languages.toml", bytes)]);
    Recipes::load(Some(course.path())).is_ok()
}

fn description(bytes: &[u8]) -> bool {
    let (description, input) = halves(bytes);
    let test = if input.contains('(') {
        "calls"
    } else {
        "program"
    };
    let settings = format!("test = '{test}'\ninput = '''\n{description}\n'''");
    let Some(course) = course_with(settings.as_bytes()) else {
        return false;
    };
    let exercise = &course.exercises()[0];
    _ = exercise.validate(&input, &exercise.settings);
    if let Some(description) = &exercise.description {
        draw_from(description, seed_of(bytes));
    }
    true
}

fn layout(bytes: &[u8]) -> bool {
    let (first, second) = halves(bytes);
    let mut is_valid = false;
    for extension in ["java", "py", "c", "js", "txt"] {
        let files = [
            (format!("a.{extension}"), first.clone().into()),
            (format!("b.{extension}"), second.clone().into()),
        ];
        let source = ProgramSource {
            name: "a".into(),
            files: files.into(),
        };
        if let Ok(layout) = ProgramFiles::of(&source, &RECIPES, &|_| false) {
            _ = layout.interpreter();
            is_valid = true;
        }
    }
    is_valid
}

fn sheets(bytes: &[u8]) -> bool {
    let desk = folder(&[
        ("sheet.csv", bytes),
        ("in/Ada Example/knight.py", b"print(1)"),
    ]);
    let sheet = desk.path().join("sheet.csv");
    let graded = [&COURSE.exercises[0]];
    let is_gradebook =
        Gradebook::parse("sheet.csv", bytes, None, &graded, &COURSE.exercises).is_ok();
    let is_roster = take_in(&desk.path().join("in"), None, Some(&sheet));
    is_gradebook || is_roster
}

/// The names go in a zip, which takes any name and is never extracted.
fn names(bytes: &[u8]) -> bool {
    let (paths, pattern) = halves(bytes);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for path in paths.lines() {
        if zip.start_file(path, stored).is_ok() {
            writeln!(zip, "import knight\nprint({})", path.len()).unwrap();
        }
    }
    let desk = folder(&[("in.zip", zip.finish().unwrap().get_ref())]);
    let pattern = if pattern.is_empty() {
        None
    } else {
        Some(pattern.as_str())
    };
    take_in(&desk.path().join("in.zip"), pattern, None)
}

fn dodona_out(bytes: &[u8]) -> bool {
    let (input, output) = halves(bytes);
    import(&[
        ("config.json", b"{}"),
        ("evaluation/1.in", input.as_bytes()),
        ("evaluation/1.out", output.as_bytes()),
    ])
}

fn dodona_yaml(bytes: &[u8]) -> bool {
    let (suite, config) = halves(bytes);
    import(&[
        ("config.json", config.as_bytes()),
        ("evaluation/s.yaml", suite.as_bytes()),
    ])
}

fn kattis(bytes: &[u8]) -> bool {
    let (problem, group) = halves(bytes);
    let group_file = if problem.contains("2023") {
        "data/secret/test_group.yaml"
    } else {
        "data/secret/testdata.yaml"
    };
    import(&[
        ("problem.yaml", problem.as_bytes()),
        (group_file, group.as_bytes()),
        ("data/secret/1.in", b"1"),
        ("data/secret/1.ans", b"1"),
    ])
}

/// The texts before and after the first `§`.
fn halves(bytes: &[u8]) -> (String, String) {
    let text = String::from_utf8_lossy(bytes);
    let (first, second) = text.split_once('§').unwrap_or((&text, ""));
    (first.to_owned(), second.to_owned())
}

/// A target's random choices follow from its input, so that a failure repeats.
fn seed_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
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

fn course_with(settings: &[u8]) -> Option<Course> {
    let root = folder(&[
        ("cases/a/exercise.toml", settings),
        ("cases/a/1/input.txt", b"1"),
        ("cases/a/1/expected.txt", b"1"),
    ]);
    Course::load(root.path()).ok()
}

fn take_in(submissions: &Path, pattern: Option<&str>, roster: Option<&Path>) -> bool {
    let exercises = &COURSE.select(None).unwrap();
    let Ok(entries) = roster.map(roster::read).transpose() else {
        return false;
    };
    let request = intake::Request {
        owner: None,
        submissions,
        exercises,
        others: &[],
        recipes: &RECIPES,
        pattern,
        roster: entries.as_deref(),
        skipped: &[],
    };
    let Ok(intake) = intake::take_in(&request) else {
        return false;
    };
    let mut stored = Stored::default();
    let roster = roster.zip(entries);
    let roster = roster.map(|(path, entries)| stored.record.add_roster(path, &entries));
    let delivery = Delivery {
        path: submissions,
        place: submissions,
        intake: &intake,
        considered: &intake.attempted,
        graded: &intake.attempted,
        roster,
        has_sheet: false,
        lateness: Lateness::Unsaid,
    };
    let signatures = stored.add(&delivery);
    let hand_ins = stored.record.hand_ins.len();
    assert_eq!(stored.add(&delivery), signatures);
    assert_eq!(stored.record.hand_ins.len(), hand_ins, "it was added twice");
    Standing::of(&stored.record, &Decisions::default());
    true
}

/// What is imported must be a sound course.
fn import(files: &[(&str, &[u8])]) -> bool {
    let source = folder(files);
    let course = folder(&[]);
    let records = crate::import::import(source.path(), course.path()).unwrap_or_default();
    let is_imported = records.iter().any(|record| record.exercise.is_some());
    if is_imported && let Err(fault) = Course::load(course.path()) {
        panic!("{fault}");
    }
    is_imported
}
