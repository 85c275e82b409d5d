//! What really happens in a term: who the students are, and what they hand in.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unicode_normalization::UnicodeNormalization;

pub const EXERCISES: usize = 2;
pub const CASES: usize = 3;
pub const POINTS: f64 = 12.0;
const DOWNLOADS: usize = 6;

/// The first names, surnames and misspelt surnames of those whose names are nothing alike.
const UNLIKE: [[&str; 3]; 4] = [
    ["Zoë", "Müller", "Müler"],
    ["Bo", "Proefsma", "Proefsna"],
    ["Ada", "Example", "Exampel"],
    ["René", "Voorbeeld", "Vorbeeld"],
];
/// Another student, one letter away from the first.
const LOOKALIKE: [&str; 3] = ["Zoë", "Möller", "Möller"];
const NAMESAKE: [&str; 3] = ["Jan", "Jansen", "Jansen"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Plain,
    Moodle,
    Canvas,
    Blackboard,
}

/// A program, which is right in some cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Program {
    pub serial: usize,
    pub exercise: usize,
    pub right: [bool; CASES],
}

/// A program as one student handed it in.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub person: usize,
    pub program: Program,
    /// The platform's date, as a number of minutes.
    pub date: Option<usize>,
    pub late: bool,
    pub spelling: String,
}

pub struct Download {
    pub layout: Layout,
    pub attempts: Vec<Attempt>,
    /// Whether it is graded with `--late`.
    pub all_late: bool,
}

pub struct School {
    pub platform: Layout,
    people: Vec<[&'static str; 3]>,
    /// Whether some names are misspelt, or too much alike to tell apart without asking.
    pub has_near_names: bool,
    pub downloads: Vec<Download>,
}

pub fn input(exercise: usize, case: usize) -> usize {
    10 * (exercise + 1) + case
}

pub fn output(exercise: usize, case: usize, is_right: bool) -> usize {
    2 * input(exercise, case) + usize::from(!is_right)
}

impl Program {
    pub fn random(random: &mut ChaCha8Rng, serial: usize, exercise: usize) -> Self {
        let right = [(); CASES].map(|()| random.random_bool(0.6));
        Self {
            serial,
            exercise,
            right,
        }
    }

    pub fn tag(&self) -> String {
        format!("# version {}.", self.serial)
    }

    pub fn source(&self) -> String {
        let mut answers = String::new();
        for (case, is_right) in self.right.into_iter().enumerate() {
            let answer = output(self.exercise, case, is_right);
            answers += &format!("{}: {answer}, ", input(self.exercise, case));
        }
        format!("{}\nprint({{{answers}}}[int(input())])\n", self.tag())
    }
}

fn without_accents(name: &str) -> String {
    name.nfd().filter(char::is_ascii).collect()
}

/// What is left of a name in any order, case and accents.
fn letters(name: &str) -> Vec<char> {
    let name = without_accents(name).to_lowercase();
    let mut letters: Vec<_> = name.chars().filter(char::is_ascii_alphabetic).collect();
    letters.sort_unstable();
    letters
}

impl School {
    pub fn random(random: &mut ChaCha8Rng) -> Self {
        let platforms = [Layout::Moodle, Layout::Canvas, Layout::Blackboard];
        let mut school = Self {
            platform: platforms[random.random_range(0..platforms.len())],
            people: UNLIKE.to_vec(),
            has_near_names: random.random_bool(0.5),
            downloads: Vec::new(),
        };
        if school.has_near_names && random.random_bool(0.5) {
            school.people.push(LOOKALIKE);
        }
        // Moodle's namesakes cannot be followed from one assignment to the next without asking.
        let may_have_namesakes = school.has_near_names || school.platform != Layout::Moodle;
        if may_have_namesakes && random.random_bool(0.5) {
            school.people.extend([NAMESAKE, NAMESAKE]);
        }
        for _ in 0..DOWNLOADS {
            let download = school.random_download(random);
            school.downloads.push(download);
        }
        school
    }

    pub fn size(&self) -> usize {
        self.people.len()
    }

    fn is_namesake(&self, person: usize) -> bool {
        self.people[person] == NAMESAKE
    }

    fn random_download(&self, random: &mut ChaCha8Rng) -> Download {
        let layout = if random.random_bool(0.6) {
            self.platform
        } else {
            Layout::Plain
        };
        let exercise = random.random_range(0..EXERCISES);
        let certain = random.random_range(0..UNLIKE.len());
        let mut attempts: Vec<Attempt> = Vec::new();
        for person in 0..self.size() {
            let hands_in = match layout {
                Layout::Plain if self.is_namesake(person) => false,
                Layout::Moodle if self.is_namesake(person) => true,
                _ => person == certain || random.random_bool(0.6),
            };
            if !hands_in {
                continue;
            }
            // A platform's download holds the work of the last one again.
            if let Some(earlier) = self.last_attempt(layout, person, exercise)
                && random.random_bool(0.4)
            {
                attempts.push(earlier.clone());
                continue;
            }
            let serial = 10 * self.downloads.len() + person;
            let mut program = Program::random(random, serial, exercise);
            if let Some(neighbour) = attempts.last()
                && !self.has_near_names
                && neighbour.program.serial / 10 == self.downloads.len()
                && random.random_bool(0.2)
            {
                program = neighbour.program;
            }
            let can_say_late = matches!(layout, Layout::Plain | Layout::Canvas);
            let has_dates = matches!(layout, Layout::Canvas | Layout::Blackboard);
            attempts.push(Attempt {
                person,
                program,
                date: has_dates.then_some(serial),
                late: can_say_late && random.random_bool(0.25),
                spelling: self.random_spelling(random, layout, person),
            });
        }
        Download {
            layout,
            attempts,
            all_late: random.random_bool(0.2),
        }
    }

    fn last_attempt(&self, layout: Layout, person: usize, exercise: usize) -> Option<&Attempt> {
        let downloads = self.downloads.iter().filter(|it| it.layout == layout);
        let mut attempts = downloads.flat_map(|it| &it.attempts);
        attempts.rfind(|it| it.person == person && it.program.exercise == exercise)
    }

    fn random_spelling(&self, random: &mut ChaCha8Rng, layout: Layout, person: usize) -> String {
        let [first, last, misspelt] = self.people[person];
        match layout {
            Layout::Canvas => without_accents(&format!("{last}{first}")).to_lowercase(),
            Layout::Moodle | Layout::Blackboard => self.name(person),
            Layout::Plain if self.has_near_names && random.random_bool(0.3) => {
                format!("{first} {misspelt}")
            }
            Layout::Plain => match random.random_range(0..5) {
                0 => format!("{last} {first}"),
                1 => format!("{}, {first}", last.to_uppercase()),
                2 => without_accents(&self.name(person)).to_lowercase(),
                3 => self.name(person).nfd().collect(),
                _ => self.name(person),
            },
        }
    }

    fn name(&self, person: usize) -> String {
        let [first, last, _] = self.people[person];
        format!("{first} {last}")
    }

    /// Moodle's ids change hands between assignments. The others last.
    fn id(&self, person: usize, exercise: usize) -> String {
        match self.platform {
            Layout::Moodle if self.is_namesake(person) => format!("{}{person}", exercise + 1),
            Layout::Moodle => ((person + exercise) % (UNLIKE.len() + 1) + 1).to_string(),
            Layout::Blackboard => format!("s{}", 7000 + 111 * person),
            _ => (7000 + 111 * person).to_string(),
        }
    }

    /// The files of an attempt: their paths and their contents, the program first.
    pub fn files(&self, layout: Layout, attempt: &Attempt, stem: &str) -> Vec<[String; 2]> {
        let name = &attempt.spelling;
        let id = self.id(attempt.person, attempt.program.exercise);
        let date = attempt.date.unwrap_or_default();
        let source = attempt.program.source();
        let path = match layout {
            Layout::Plain if attempt.late => format!("late/{name}/{stem}.py"),
            Layout::Plain => format!("{name}/{stem}.py"),
            Layout::Moodle => format!("{name}_{id}_assignsubmission_file/{stem}.py"),
            Layout::Canvas if attempt.late => format!("{name}_LATE_{id}_{}_{stem}.py", 900 + date),
            Layout::Canvas => format!("{name}_{id}_{}_{stem}.py", 900 + date),
            Layout::Blackboard => {
                let start = format!("Task_{id}_attempt_2025-10-01-10-{date:02}-00");
                let receipt = format!("Name: {name} ({id})\nAssignment: Task\n");
                let program = [format!("{start}_{stem}.py"), source];
                return vec![program, [format!("{start}.txt"), receipt]];
            }
        };
        vec![[path, source]]
    }

    /// The class list, and who is on it.
    pub fn roster(&self) -> (String, Vec<usize>) {
        let has_ids = self.platform != Layout::Moodle;
        let mut text = String::from(if has_ids { "Name,ID\n" } else { "Name\n" });
        let mut listed = Vec::new();
        for person in 0..self.size() {
            if has_ids {
                text += &format!("{},{}\n", self.name(person), self.id(person, 0));
            } else if self.is_namesake(person) {
                continue;
            } else {
                text += &format!("{}\n", self.name(person));
            }
            listed.push(person);
        }
        (text, listed)
    }

    /// Whom a row is about, by a label such as `Jan Jansen (14)`, or else by its id.
    pub fn person(&self, label: &str, id: Option<&str>) -> Option<usize> {
        let (name, id) = match label.split_once(" (") {
            Some((name, id)) => (name, Some(id.trim_end_matches(')'))),
            None => (label, id),
        };
        for (person, [first, last, misspelt]) in self.people.iter().enumerate() {
            let spellings = [last, misspelt].map(|it| letters(&format!("{first}{it}")));
            let has_id = (0..EXERCISES).any(|it| Some(self.id(person, it).as_str()) == id);
            let has_name = spellings.contains(&letters(name));
            let is_user_name = Some(name) == id;
            if has_id && (has_name || is_user_name) || has_name && !self.is_namesake(person) {
                return Some(person);
            }
        }
        None
    }
}
