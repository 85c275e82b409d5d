//! The input on which `--hunt` caught a program, for the teacher who opens its mark.

use std::collections::HashMap;

use askama::Template;

use crate::{
    class::{
        Grades,
        hunted::{Caught, SuggestedCase},
    },
    explain::wording,
    messages::Lang,
    verdict::Verdict,
};

#[derive(Template)]
#[template(path = "caught.html", config = "src/report/html/askama.toml")]
pub(super) struct Catch<'a> {
    lang: Lang,
    caught: &'a Caught,
    case: &'a SuggestedCase,
}

/// By exercise and student.
pub(super) struct Catches<'a>(HashMap<(&'a str, &'a str), Catch<'a>>);

impl<'a> Catches<'a> {
    pub(super) fn in_class(grades: &'a Grades, lang: Lang) -> Self {
        let mut catches = HashMap::new();
        for hunt in &grades.hunts {
            for caught in &hunt.caught {
                let mut cases = hunt.suggested_cases.iter();
                if let Some(case) = cases.find(|case| case.name == caught.case) {
                    let mark = (hunt.exercise.as_str(), caught.student.as_str());
                    catches.insert(mark, Catch { lang, caught, case });
                }
            }
        }
        Self(catches)
    }

    pub(super) fn of(&self, exercise: &'a str, student: &'a str) -> Option<&Catch<'a>> {
        self.0.get(&(exercise, student))
    }
}
