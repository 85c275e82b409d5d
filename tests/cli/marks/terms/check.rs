//! Compares `results.json` with the model.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    model::{Cell, Course, Model},
    school::{EXERCISES, School},
};

pub type Checked<T = ()> = Result<T, String>;

/// A result of the judge's, with whom and what it is about.
pub struct Shown {
    pub label: String,
    pub cell: Cell,
    score: Option<f64>,
    comment: Option<String>,
}

pub struct Question {
    pub is_about_identity: bool,
    pub labels: Vec<String>,
    pub exercise: Option<usize>,
    pub commands: Vec<String>,
}

#[derive(Default)]
pub struct Report {
    pub results: Vec<Shown>,
    pub questions: Vec<Question>,
}

fn texts(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

impl Report {
    pub fn read(json: &Value, school: &School, course: &Course) -> Checked<Self> {
        let column = |id: &Value| course.iter().position(|it| *id == it.id.as_str());
        let mut report = Self::default();
        for result in json["results"].as_array().unwrap() {
            let label = result["student"].as_str().unwrap().to_owned();
            let person = school.person(&label, result["student_id"].as_str());
            let (Some(person), Some(exercise)) = (person, column(&result["exercise"])) else {
                return Err(format!(
                    "an invented result: {label}, {}",
                    result["exercise"]
                ));
            };
            report.results.push(Shown {
                label,
                cell: Cell { person, exercise },
                score: result["score"].as_f64(),
                comment: result["comment"].as_str().map(str::to_owned),
            });
        }
        for question in json["questions"].as_array().unwrap() {
            let is_about_identity = question["kind"] == "same_student";
            let is_due = school.has_near_names && is_about_identity;
            if !is_due && question["kind"] != "mark_set_by_hand" {
                return Err(format!("a needless question: {question}"));
            }
            report.questions.push(Question {
                is_about_identity,
                labels: texts(&question["students"]),
                exercise: column(&question["exercise"]),
                commands: texts(&question["commands"]),
            });
        }
        Ok(report)
    }

    pub fn person(&self, label: &str) -> Option<usize> {
        let shown = self.results.iter().find(|it| it.label == label)?;
        Some(shown.cell.person)
    }

    /// Whether an open question is about who this row's student is.
    pub fn is_in_doubt(&self, shown: &Shown) -> bool {
        let mut questions = self.questions.iter();
        questions.any(|it| it.is_about_identity && it.labels.contains(&shown.label))
    }

    pub fn agrees_with(&self, model: &Model, course: &Course) -> Checked {
        let mut due = BTreeSet::new();
        for exercise in (0..EXERCISES).filter(|&it| model.has_column(it)) {
            due.extend(model.people.iter().map(|&person| Cell { person, exercise }));
        }
        let cells: BTreeSet<_> = self.results.iter().map(|it| it.cell).collect();
        if cells != due {
            let odd: Vec<_> = cells.symmetric_difference(&due).collect();
            return Err(format!("missing or invented: {odd:?}"));
        }
        for shown in &self.results {
            if let Err(fault) = self.check(shown, model, course) {
                let (label, id) = (&shown.label, &course[shown.cell.exercise].id);
                return Err(format!(
                    "{label} has {:?} for {id}, but {fault}",
                    shown.score
                ));
            }
        }
        Ok(())
    }

    fn check(&self, shown: &Shown, model: &Model, course: &Course) -> Checked {
        let cell = shown.cell;
        let due = model.mark(course, cell);
        let is_in_doubt = self.is_in_doubt(shown);
        let rows: Vec<_> = self.results.iter().filter(|it| it.cell == cell).collect();
        let comment = model.decisions.get(&cell).and_then(|it| it.comment.clone());
        if rows.iter().find_map(|it| it.comment.clone()) != comment {
            return Err(format!("the comment should be {comment:?}"));
        }
        if rows.len() > 1 {
            // Until the rows are joined, one of them may show what its own program earned.
            let mut attempts = model.attempts_in(cell).iter();
            let is_earned =
                attempts.any(|it| model.mark_for(course, cell, it.program) == shown.score);
            let is_fair = shown.score.is_none() || shown.score == due || is_earned;
            let is_settled = |row: &&Shown| row.score.is_some() && row.score != due;
            if !is_in_doubt {
                return Err("this student has two rows and no question".into());
            }
            if !is_fair || rows.iter().all(is_settled) {
                return Err(format!("the joined rows would have {due:?}"));
            }
            return Ok(());
        }
        let is_asked = self.questions.iter().any(|it| {
            !it.is_about_identity
                && it.exercise == Some(cell.exercise)
                && it.labels.contains(&shown.label)
        });
        if is_asked && !model.may_ask(cell) {
            return Err("there is a question without a new program".into());
        }
        if model.must_ask(cell) && !is_asked {
            return Err("a new program under a decision raised no question".into());
        }
        let is_fair = match shown.score {
            None => due.is_none() || is_asked || is_in_doubt,
            Some(_) => shown.score == due && !is_asked,
        };
        if is_fair {
            Ok(())
        } else {
            Err(format!("the model has {due:?}"))
        }
    }
}
