//! What `judge grade` prints, and `results.json`.

use std::fmt::Write;

use serde::Serialize;
use serde_json::json;

use super::{
    Entry,
    json::{
        JsonResult, {self},
    },
    style::{BOLD, NOTE},
    table,
};
use crate::{
    class::{Changes, Grades, Mark, Problem, Row, hunted::ClassHunt, intake::Intake},
    explain::wording,
    messages::{Lang, say},
    text::{inert, last_part, shorten},
    verdict::Verdict,
};

pub(crate) fn results_json(grades: &Grades, lang: Lang) -> String {
    #[derive(Serialize)]
    struct Marked<'a> {
        student: &'a str,
        student_id: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        kept: Option<&'a str>,
        #[serde(flatten)]
        result: JsonResult<'a>,
    }
    #[derive(Serialize)]
    struct Document<'a> {
        version: u32,
        results: Vec<Marked<'a>>,
        problems: Vec<JsonProblem<'a>>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        hunt: &'a [ClassHunt],
    }
    let marks = grades
        .rows
        .iter()
        .flat_map(|row| row.marks.iter().map(move |mark| (&row.student, mark)));
    let results = marks.map(|(student, mark)| Marked {
        student: &student.name,
        student_id: student.id.as_deref(),
        kept: mark.kept.as_deref(),
        result: JsonResult::new(&Entry::for_teacher(&mark.result, None), lang),
    });
    json::render(&Document {
        version: json::VERSION,
        results: results.collect(),
        problems: json_problems(&grades.problems, lang),
        hunt: &grades.hunts,
    })
}

#[derive(Serialize)]
struct JsonProblem<'a> {
    student: Option<&'a str>,
    file: &'a str,
    reason: String,
}

fn json_problems(problems: &[Problem], lang: Lang) -> Vec<JsonProblem<'_>> {
    let worded = problems.iter().map(
        |Problem {
             student,
             file,
             reason,
         }| JsonProblem {
            student: student.as_deref(),
            file,
            reason: reason.text(lang),
        },
    );
    worded.collect()
}

fn note(mark: &Mark, lang: Lang) -> Option<String> {
    match mark.result.verdict {
        _ if mark.kept.is_some() => Some(lang.say("grade-note-kept")),
        Verdict::Accepted => None,
        Verdict::Missing if mark.result.score.is_none() => Some(lang.say("not-graded")),
        verdict => Some(wording::verdict(verdict, lang)),
    }
}

pub(crate) fn summary(grades: &Grades, changes: &Changes, lang: Lang) -> String {
    let headings = grades
        .columns
        .iter()
        .map(|column| inert(&shorten(last_part(&column.exercise), 16)));
    let header = [lang.say("grade-student")]
        .into_iter()
        .chain(headings)
        .chain([format!(
            "{} / {}",
            lang.say("grade-total"),
            wording::number(grades.points(), lang)
        )]);
    let cells = |row: &Row| {
        let scores = row
            .marks
            .iter()
            .map(|mark| (mark.result.score, mark.result.max_score));
        let scores = scores
            .chain([(row.total(), grades.points())])
            .map(|(score, most)| wording::mark(score, most, lang));
        [inert(&shorten(&row.student.name, 40))]
            .into_iter()
            .chain(scores)
            .collect()
    };
    let table = table::render(
        &[header.collect()]
            .into_iter()
            .chain(grades.rows.iter().map(cells))
            .collect::<Vec<_>>(),
        1,
    );
    let mut lines = table.lines();
    let mut out = format!("{BOLD}{}{BOLD:#}\n", lines.next().unwrap_or_default());
    for (line, row) in lines.zip(&grades.rows) {
        let mut notes: Vec<_> = row
            .marks
            .iter()
            .filter_map(|mark| note(mark, lang))
            .collect();
        notes.sort_unstable();
        notes.dedup();
        _ = writeln!(
            out,
            "{}",
            format!("{line}   {}", notes.join(", ")).trim_end()
        );
    }
    out += &listed(&lang.say("needs-attention"), &grades.problems, lang);
    if !changes.moves.is_empty() {
        _ = writeln!(out, "\n{BOLD}{}{BOLD:#}", lang.say("marks-moved"));
    }
    for moved in &changes.moves {
        let (from, to) = (
            wording::mark(moved.from, moved.most, lang),
            wording::mark(moved.to, moved.most, lang),
        );
        _ = writeln!(
            out,
            "  {}, {}: {from} → {to}",
            inert(&moved.student),
            inert(&moved.exercise)
        );
    }
    for advice in super::advice::lines(grades, lang) {
        _ = writeln!(out, "\n{NOTE}{advice}{NOTE:#}");
    }
    if !grades.hunts.is_empty() {
        out += &super::hunted::render(&grades.hunts, lang);
    }
    let (
        students,
        Changes {
            judged, unchanged, ..
        },
    ) = (grades.rows.len(), changes);
    let counts = say!(lang, "grade-counts", students, judged, unchanged);
    if grades.had_limits_only() {
        _ = writeln!(out, "\n{NOTE}{}{NOTE:#}", wording::limits_only(lang));
    }
    format!("{out}\n{counts}\n")
}

fn listed(heading: &str, problems: &[Problem], lang: Lang) -> String {
    let line = |problem: &Problem| {
        let student = problem
            .student
            .as_ref()
            .map_or(String::new(), |name| format!("{name}: "));
        format!(
            "  {}\n",
            inert(&format!(
                "{student}{}: {}",
                problem.file,
                problem.reason.text(lang)
            ))
        )
    };
    if problems.is_empty() {
        String::new()
    } else {
        format!(
            "\n{NOTE}{heading}{NOTE:#}\n{}",
            problems.iter().map(line).collect::<String>()
        )
    }
}

pub(crate) fn dry_run(intake: &Intake, lang: Lang) -> String {
    let mut rows = Vec::new();
    for received in &intake.students {
        let name = inert(&received.student.name);
        rows.extend(
            received
                .programs
                .iter()
                .map(|(exercise, source)| vec![name.clone(), inert(exercise), inert(&source.name)]),
        );
        if received.programs.is_empty() {
            rows.push(vec![name, "–".into()]);
        }
    }
    let (layout, students) = (intake.layout.name(lang), intake.students.len());
    let heading = say!(lang, "dry-run-heading", layout, students);
    let problems = listed(&lang.say("needs-attention"), &intake.problems, lang);
    let passed_over = listed(&lang.say("passed-over"), &intake.passed_over, lang);
    format!(
        "{BOLD}{heading}{BOLD:#}\n\n{}{problems}{passed_over}",
        table::render(&rows, 3)
    )
}

pub(crate) fn dry_run_json(intake: &Intake, lang: Lang) -> String {
    let students = intake.students.iter().map(|received| {
        let programs = received.programs.iter().map(|(exercise, source)| {
            json!({"exercise": exercise, "program": source.name, "files": source.files.iter().map(|(name, _)| name).collect::<Vec<_>>()})
        });
        json!({"name": received.student.name, "id": received.student.id, "programs": programs.collect::<Vec<_>>()})
    });
    json::render(&json!({
        "version": json::VERSION, "layout": intake.layout.name(Lang::ENGLISH), "students": students.collect::<Vec<_>>(),
        "problems": json_problems(&intake.problems, lang), "passed_over": json_problems(&intake.passed_over, lang),
    }))
}
