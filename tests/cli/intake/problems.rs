//! Files that cannot be graded, and the reasons that are given.

use std::io::Cursor;

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{KNIGHT, class, desk, dry_run, each, files, scores, take_in, take_in_at, zipped};

const UNGRADABLE: [&str; 7] = [
    "a/knight.docx",
    "b/work.rar",
    "c/knight.zip",
    "d/knight_new.py",
    "d/knight_old.py",
    "e/thing.py",
    "f/knight.py.txt",
];

#[test]
fn a_receipt_without_a_file_is_a_problem() {
    let paths = [
        "T_ada_attempt_2025-10-10-10-22-00.txt",
        "T_bo_attempt_2025-10-10-10-22-00.txt",
        "T_bo_attempt_2025-10-10-10-22-00_a.py",
    ];
    let seen = take_in(&paths, KNIGHT);
    assert_eq!(class(&seen), ["ada:", "bo: knight=a.py"]);
    assert_eq!(
        [
            each(&seen, "problems", "file"),
            each(&seen, "passed_over", "file")
        ],
        [[paths[0]], [paths[1]]]
    );
}

#[test]
fn what_cannot_be_graded_leaves_the_mark_empty() {
    let others = [
        "g/knight.py=> \n",
        "h/knight.py=>print(1)",
        "h/queens.pdf",
        "i/queens.py=>print(1)",
    ];
    let paths = [&UNGRADABLE[..], &others].concat();
    let seen = take_in(&paths, &[]);
    assert_eq!(
        each(&seen, "problems", "file"),
        [&paths[..7], &paths[9..10]].concat()
    );
    let (zero, full) = (Some(0.0), Some(1.0));
    let expected = [
        [None, zero],
        [None, None],
        [None, zero],
        [None, zero],
        [None, None],
        [None, zero],
        [zero, zero],
        [full, None],
        [zero, full],
    ];
    assert_eq!(scores(&files(&paths), &[]), expected.concat());
}

#[test]
fn a_bad_zip_is_only_its_owners_problem() {
    let program = files(&["work/knight.py"]);
    let nested = |depth| {
        (0..depth).fold(zipped(&program), |inner, _| {
            zipped(&vec![("more.zip".into(), inner)])
        })
    };
    let bomb = (0..5)
        .map(|number| (format!("{number}.txt"), vec![0; 7 << 20]))
        .collect();
    let crowd = (0..5001)
        .map(|number| (format!("{number}.txt"), Vec::new()))
        .collect();
    let zips = [
        ("ada", nested(2)),
        ("bo", nested(3)),
        ("cy", zipped(&bomb)),
        ("di", zipped(&crowd)),
    ];
    let seen = take_in_at(
        &desk(),
        &zips.map(|(name, zip)| (format!("{name}.zip"), zip)).into(),
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:", "cy:", "di:"]);
    let reasons = each(&seen, "problems", "reason");
    assert!(
        reasons[0].contains("nested")
            && reasons[1].contains("32 MiB")
            && reasons[2].contains("5000"),
        "{seen}"
    );
}

#[test]
fn links_and_paths_that_lead_outside_are_problems() {
    let mut zip = ZipWriter::new_append(Cursor::new(zipped(&files(&[
        "ada/knight.py",
        "bo/../../knight.py",
    ]))))
    .unwrap();
    zip.add_symlink(
        "cy/knight.py",
        "../ada/knight.py",
        SimpleFileOptions::default(),
    )
    .unwrap();
    let seen = dry_run(
        desk().write("in.zip", zip.finish().unwrap().into_inner()),
        "in.zip",
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:", "cy:"]);
    let reasons = each(&seen, "problems", "reason");
    assert!(
        reasons[0].contains("outside") && reasons[1].contains("link"),
        "{seen}"
    );
}

#[test]
fn an_endless_path_is_only_its_owners_problem() {
    let path = format!("bo/{}knight.py", "één/".repeat(10_000));
    let seen = dry_run(
        desk().write("in.zip", zipped(&files(&["ada/knight.py", &path]))),
        "in.zip",
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:"]);
    assert!(each(&seen, "problems", "reason")[0].contains("longer than 1024 bytes"));
    assert!(each(&seen, "problems", "file")[0].len() <= 1024);
}

#[test]
fn reasons_follow_the_language() {
    let others = ["g/knight.py=>", "h/knight.py", "h/knight (1).py", "main.py"];
    let paths = [&UNGRADABLE[..], &others].concat();
    let desk = desk();
    let [english, dutch] =
        ["en", "nl"].map(|lang| take_in_at(&desk, &files(&paths), &["--lang", lang]));
    assert_eq!(
        english["layout"], dutch["layout"],
        "scripts may depend on it"
    );
    let reasons = |seen| {
        [
            each(seen, "problems", "reason"),
            each(seen, "passed_over", "reason"),
        ]
        .concat()
    };
    let (english, dutch) = (reasons(&english), reasons(&dutch));
    assert_eq!((english.len(), dutch.len()), (10, 10));

    let grade = [
        "grade",
        "in",
        "--out",
        "out",
        "--no-sandbox",
        "--lang",
        "nl",
    ];
    let listed = desk.judge(&[&grade[..], &["--dry-run"]].concat()).stdout;
    assert!(
        listed.contains("een map per leerling") && listed.contains("een eerdere poging"),
        "{listed}"
    );
    let summary = desk.judge(&grade).exits(0).stdout;
    for text in [
        listed,
        summary,
        desk.read("out/index.html"),
        desk.read("out/results.json"),
    ] {
        assert!(text.contains("een .docx is een document"), "{text}");
        assert!(
            english.iter().all(|reason| !text.contains(reason)),
            "{text}"
        );
    }
}
