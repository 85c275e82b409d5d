//! What `grade --dry-run` prints.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{
    class_json, json,
    style::{BOLD, NOTE},
    table,
};
use crate::{
    class::{Problem, attention::problem_file, intake::Arrangement, who::Student},
    language::ProgramSource,
    messages::{Lang, say},
    text::inert,
};

/// Who and what is recognised in a download.
pub(crate) struct Preview {
    pub(crate) arrangement: Arrangement,
    pub(crate) students: Vec<FoundStudent>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) passed_over: Vec<Problem>,
}

pub(crate) struct FoundStudent {
    pub(crate) student: Student,
    pub(crate) programs: Vec<FoundProgram>,
}

pub(crate) struct FoundProgram {
    pub(crate) exercise: String,
    pub(crate) source: ProgramSource,
    /// As the student named it.
    pub(crate) file: String,
}

impl Preview {
    pub(crate) fn text(&self, lang: Lang) -> String {
        let mut rows = Vec::new();
        for FoundStudent { student, programs } in &self.students {
            let name = inert(&student.name);
            for FoundProgram { exercise, file, .. } in programs {
                rows.push(vec![name.clone(), inert(exercise), inert(file)]);
            }
            if programs.is_empty() {
                rows.push(vec![name, "–".into()]);
            }
        }
        let layout = self.arrangement.name(lang);
        let heading = say!(
            lang,
            "dry-run-heading",
            layout,
            students = self.students.len()
        );
        let mut text = format!("{BOLD}{heading}{BOLD:#}\n\n{}", table::render(&rows, 3));
        text += &listed(&lang.say("needs-attention"), &self.problems, lang);
        text + &listed(&lang.say("passed-over"), &self.passed_over, lang)
    }

    pub(crate) fn json(&self, lang: Lang) -> String {
        let students: Vec<_> = self.students.iter().map(FoundStudent::json).collect();
        json::render(&json!({
            "version": json::VERSION,
            "layout": self.arrangement.name(Lang::ENGLISH),
            "students": students,
            "problems": class_json::problems(&self.problems, lang),
            "passed_over": class_json::problems(&self.passed_over, lang),
        }))
    }
}

impl FoundStudent {
    fn json(&self) -> Value {
        let mut programs = Vec::new();
        for FoundProgram {
            exercise, source, ..
        } in &self.programs
        {
            let files: Vec<_> = source.files.iter().map(|(name, _)| name).collect();
            programs.push(json!({"exercise": exercise, "program": source.name, "files": files}));
        }
        json!({"name": self.student.name, "id": self.student.id, "programs": programs})
    }
}

fn listed(heading: &str, problems: &[Problem], lang: Lang) -> String {
    if problems.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{NOTE}{heading}{NOTE:#}\n");
    for problem in problems {
        _ = writeln!(text, "  {}", inert(&problem_file(problem).text.text(lang)));
    }
    text
}
