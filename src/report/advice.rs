//! Tells the teacher what counts in the totals although they may not mean it to.

use crate::{
    class::Grades,
    messages::{Lang, say},
    text::inert,
};

pub(super) fn lines(grades: &Grades, lang: Lang) -> Vec<String> {
    let rare =
        (0..grades.columns.len()).filter_map(|column| hardly_handed_in(grades, column, lang));
    let split = grades
        .split_rows()
        .into_iter()
        .map(|names| split_student(names, lang));
    let has_kept = grades
        .rows
        .iter()
        .flat_map(|row| &row.marks)
        .any(|mark| mark.kept.is_some());
    rare.chain(split)
        .chain(has_kept.then(|| kept_marks(lang)))
        .collect()
}

fn hardly_handed_in(grades: &Grades, column: usize, lang: Lang) -> Option<String> {
    let marks = grades.rows.iter().map(|row| &row.marks[column]);
    let zeros = marks
        .filter(|mark| !mark.has_program() && mark.result.score.is_some())
        .count();
    let (exercise, students) = (inert(&grades.columns[column].exercise), grades.rows.len());
    let others = students - zeros;
    (grades.columns.len() > 1 && zeros > 1 && others <= (students / 5).max(1))
        .then(|| say!(lang, "advice-hardly-handed-in", others, students, exercise))
}

fn split_student(names: [&str; 2], lang: Lang) -> String {
    let [one, other] = names.map(inert);
    say!(lang, "advice-split-student", one, other)
}

fn kept_marks(lang: Lang) -> String {
    lang.say("advice-kept-marks")
}
