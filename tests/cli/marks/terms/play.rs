//! A teacher who does things in a random order, on a machine that kills some of the runs.

use std::{
    fs,
    process::Stdio,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use walkdir::WalkDir;

use super::{
    check::{Checked, Report},
    model::{Cell, Change, Course, Exercise, Model},
    school::{CASES, EXERCISES, POINTS, Program, School, input, output},
};
use crate::{
    marks::results,
    support::{Desk, Ran},
};

const STEPS: usize = 14;
/// More answers than any term needs.
const MOST_ANSWERS: usize = 30;
const NAMES: [[&str; 3]; EXERCISES] = [["double", "twice", "times"], ["knight", "horse", "jump"]];

pub struct Term {
    pub steps: Vec<String>,
    random: ChaCha8Rng,
    desk: Desk,
    school: Rc<School>,
    course: Course,
    /// A killed command took effect wholly or not at all, so several pasts may be possible.
    models: Vec<Model>,
    report: Report,
    /// The name that each download's programs have, from the day that it was first graded.
    stems: Vec<Option<String>>,
    /// Whether every download is unpacked into the same folder.
    reuses_folder: bool,
    last_duration: Duration,
}

impl Term {
    pub fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let school = School::random(&mut random);
        let course = NAMES.map(|names| Exercise {
            id: names[0].into(),
            sound: [(); CASES].map(|()| random.random_bool(0.8)),
            has_reference: random.random_bool(0.3),
        });
        Self {
            steps: Vec::new(),
            desk: Desk::new(),
            stems: vec![None; school.downloads.len()],
            school: Rc::new(school),
            course,
            models: vec![Model::default()],
            report: Report::default(),
            reuses_folder: random.random_bool(0.3),
            last_duration: Duration::from_millis(200),
            random,
        }
    }

    pub fn play(&mut self) -> Checked {
        self.write_course();
        self.grade_a_download()?;
        for _ in 0..STEPS {
            match self.random.random_range(0..16) {
                0..=6 => self.grade_a_download()?,
                7 => self.mend_a_case()?,
                8 => self.move_an_exercise()?,
                9..=12 => self.decide()?,
                13 => self.set_the_penalty()?,
                _ => self.answer()?,
            }
        }
        self.mend_a_case()?;
        self.run(&["marks"], &Change::Nothing)?;
        for _ in 0..MOST_ANSWERS {
            self.answer()?;
        }
        if !self.report.questions.is_empty() {
            return Err("the questions never end".into());
        }
        self.has_every_program()
    }

    fn write_course(&mut self) {
        for folder in ["cases", "solutions"] {
            _ = fs::remove_dir_all(self.desk.path(folder));
        }
        for (exercise, today) in self.course.iter().enumerate() {
            let Exercise {
                id,
                sound,
                has_reference,
            } = today;
            self.steps.push(format!(
                "  {id}: sound {sound:?}, reference {has_reference}"
            ));
            self.desk.write(
                &format!("cases/{id}/exercise.toml"),
                format!("points = {POINTS}"),
            );
            for (case, &is_right) in sound.iter().enumerate() {
                let given = input(exercise, case).to_string();
                let expected = output(exercise, case, is_right).to_string();
                self.desk
                    .write(&format!("cases/{id}/{case}/input.txt"), given);
                self.desk
                    .write(&format!("cases/{id}/{case}/expected.txt"), expected);
            }
            if *has_reference {
                self.desk.write(
                    &format!("solutions/{id}/accepted/a.py"),
                    crate::marks::RIGHT,
                );
            }
        }
    }

    fn grade_a_download(&mut self) -> Checked {
        let school = Rc::clone(&self.school);
        let number = self.random.random_range(0..school.downloads.len());
        let download = &school.downloads[number];
        let exercise = &self.course[download.attempts[0].program.exercise];
        let stem = self.stems[number].get_or_insert_with(|| exercise.stem().into());
        let folder = if self.reuses_folder {
            "in".into()
        } else {
            format!("in{number}")
        };
        for attempt in &download.attempts {
            let files = school.files(download.layout, attempt, stem);
            self.steps
                .push(format!("  {}: {:?}", files[0][0], attempt.program));
            for [path, text] in files {
                self.desk.write(&format!("{folder}/{path}"), text);
            }
        }
        let mut words = vec!["grade", &folder];
        if download.all_late {
            words.push("--late");
        }
        let mut listed = Vec::new();
        if self.random.random_bool(0.2) {
            let roster;
            (roster, listed) = school.roster();
            self.desk.write("class.csv", roster);
            words.extend(["--roster", "class.csv"]);
        }
        let change = Change::Graded(download, listed);
        // A download that is never recorded would keep the name of an exercise that is renamed.
        if self.run_or_kill(&words, &change)? == Ending::Killed {
            let is_first = self.report.results.is_empty();
            if is_first {
                self.run(&words, &change)?
            } else {
                self.stems[number] = None
            }
        }
        fs::remove_dir_all(self.desk.path(&folder)).unwrap();
        Ok(())
    }

    fn mend_a_case(&mut self) -> Checked {
        let exercise = &mut self.course[self.random.random_range(0..EXERCISES)];
        exercise.sound[self.random.random_range(0..CASES)] ^= true;
        self.write_course();
        if self.random.random_bool(0.5) {
            self.run_or_kill(&["grade"], &Change::Nothing)?;
        }
        Ok(())
    }

    fn move_an_exercise(&mut self) -> Checked {
        // The judge can follow an exercise only if it has seen its cases as they are.
        self.run(&["marks"], &Change::Nothing)?;
        let exercise = self.random.random_range(0..EXERCISES);
        let name = NAMES[exercise][self.random.random_range(0..NAMES[exercise].len())];
        let folder = ["", "week-1/", "week-2/"][self.random.random_range(0..3)];
        self.course[exercise].id = format!("{folder}{name}");
        self.write_course();
        if self.run_or_kill(&["grade"], &Change::Nothing)? == Ending::Killed {
            self.run(&["marks"], &Change::Nothing)?;
        }
        Ok(())
    }

    fn set_the_penalty(&mut self) -> Checked {
        let percent = [0.0, 25.0, 50.0][self.random.random_range(0..3)];
        let words = ["marks", "late", "--penalty", &format!("{percent}%")];
        self.run_or_kill(&words, &Change::Penalty(percent))?;
        Ok(())
    }

    /// A teacher looks at the marks before deciding anything.
    fn look(&mut self) -> Checked {
        if self.steps.last().is_some_and(|it| it.starts_with("killed")) {
            self.run(&["marks"], &Change::Nothing)?;
        }
        Ok(())
    }

    fn decide(&mut self) -> Checked {
        self.look()?;
        let shown = &self.report.results[self.random.random_range(0..self.report.results.len())];
        if self.report.is_in_doubt(shown) {
            return self.answer();
        }
        let (cell, label) = (shown.cell, shown.label.clone());
        let id = self.course[cell.exercise].id.clone();
        let serial = 1000 + self.steps.len();
        let score = f64::from(self.random.random_range(0..24)) / 2.0;
        let (number, comment) = (score.to_string(), format!("Remark \"{serial}\"\nand more"));
        let has_decision = self
            .models
            .iter()
            .all(|it| it.decisions.contains_key(&cell));
        let (words, change) = match self.random.random_range(0..5) {
            0 | 1 if has_decision => (vec!["reset", &label], Change::Reset(cell)),
            0 => (
                vec!["set", &label, "--comment", &comment],
                Change::Comment(cell, comment.clone()),
            ),
            1 | 2 => (
                vec!["set", &label, "--score", &number],
                Change::Score(cell, score),
            ),
            _ => {
                let program = self.program_to_choose(cell, serial);
                self.steps.push(format!("  chosen.py: {program:?}"));
                self.desk.write("chosen.py", program.source());
                (
                    vec!["assign", "chosen.py", &label],
                    Change::Choose(cell, program),
                )
            }
        };
        self.run_or_kill(&[&["marks"], &words[..], &["-e", &id]].concat(), &change)?;
        Ok(())
    }

    /// An attempt of the student's, or a program that the teacher typed.
    fn program_to_choose(&mut self, cell: Cell, serial: usize) -> Program {
        let place = self.random.random_range(0..2);
        match self.models[0].attempts_in(cell).get(place) {
            Some(attempt) => attempt.program,
            None => Program::random(&mut self.random, serial, cell.exercise),
        }
    }

    /// Answers a question truthfully with a command that it offers, who is who first.
    fn answer(&mut self) -> Checked {
        self.look()?;
        let questions = &self.report.questions;
        let about_identity = questions.iter().find(|it| it.is_about_identity);
        let Some(question) = about_identity.or(questions.first()) else {
            return Ok(());
        };
        let mut truthful = Vec::new();
        for command in &question.commands {
            let words = shlex::split(command).unwrap();
            let is_one = || self.report.person(&words[3]) == self.report.person(&words[4]);
            let cell = || Cell {
                person: self.report.person(&question.labels[0]).unwrap(),
                exercise: question.exercise.unwrap(),
            };
            let change = match words[2].as_str() {
                "same" if is_one() => Change::Nothing,
                "apart" if !is_one() => Change::Nothing,
                "same" | "apart" => continue,
                "reset" => Change::ResetButComment(cell()),
                _ => Change::Keep(cell()),
            };
            truthful.push((words, change));
        }
        if truthful.is_empty() {
            return Err(format!("no true answer among {:?}", question.commands));
        }
        let (words, change) = truthful.swap_remove(self.random.random_range(0..truthful.len()));
        let words: Vec<_> = words[1..].iter().map(String::as_str).collect();
        self.run(&words, &change)
    }

    /// Runs the command. Now and then it is killed first, and then perhaps not given again.
    fn run_or_kill(&mut self, words: &[&str], change: &Change) -> Checked<Ending> {
        if self.random.random_bool(0.25) {
            let delay = self
                .last_duration
                .mul_f64(self.random.random_range(0.0..1.0));
            let mut command = self.desk.command(&with_options(words));
            // What a killed judge leaves behind goes when the desk does.
            fs::create_dir_all(self.desk.path("tmp")).unwrap();
            command.env("TMPDIR", self.desk.path("tmp"));
            let mut child = command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(delay);
            child.kill().unwrap();
            child.wait().unwrap();
            self.steps
                .push(format!("killed after {delay:?}: {}", words.join(" ")));
            if self.random.random_bool(0.5) || matches!(change, Change::Reset(_)) {
                for mut model in self.models.clone() {
                    model.apply(change);
                    self.models.push(model);
                }
                return Ok(Ending::Killed);
            }
        }
        self.run(words, change)?;
        Ok(Ending::Finished)
    }

    fn run(&mut self, words: &[&str], change: &Change) -> Checked {
        self.steps.push(format!("judge {}", words.join(" ")));
        let start = Instant::now();
        let Ran {
            status,
            stdout,
            stderr,
        } = self.desk.judge(&with_options(words));
        self.last_duration = start.elapsed();
        if status != Some(0) {
            return Err(format!("status {status:?}\n{stdout}{stderr}"));
        }
        let report = Report::read(&results(&self.desk), &self.school, &self.course);
        self.report = report.map_err(|fault| format!("{fault}\n{stdout}"))?;
        let mut faults = Vec::new();
        for mut model in std::mem::take(&mut self.models) {
            model.apply(change);
            match self.report.agrees_with(&model, &self.course) {
                Ok(()) => self.models.push(model),
                Err(fault) => faults.push(fault),
            }
        }
        if self.models.is_empty() {
            return Err(format!("{}\n{stdout}", faults.join("; or ")));
        }
        Ok(())
    }

    fn has_every_program(&self) -> Checked {
        let mut kept = String::new();
        for entry in WalkDir::new(self.desk.path("out/.judge/programs")) {
            kept += &fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        }
        let is_whole = |model: &Model| {
            let mut attempts = model.attempts.values().flatten();
            attempts.all(|it| kept.contains(&it.program.tag()))
        };
        if self.models.iter().any(is_whole) {
            Ok(())
        } else {
            Err("a program is lost".into())
        }
    }
}

#[derive(PartialEq)]
enum Ending {
    Finished,
    Killed,
}

/// An offered command has its options already.
fn with_options<'a>(words: &[&'a str]) -> Vec<&'a str> {
    if words.contains(&"--out") {
        return words.to_vec();
    }
    [words, &["--out", "out", "--no-sandbox"]].concat()
}
