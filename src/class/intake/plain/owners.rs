//! Tells the student from the exercise in names such as `ada_knight`, by what the class did.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use crate::{
    class::intake::{catalogue::Catalogue, names::Numbered, roster::Roster},
    text::{fold_name, word_spans},
};

/// The name of a file or folder that holds a student's name.
pub(super) struct Mention<'a> {
    pub(super) text: &'a str,
    /// The folders that it lies in.
    pub(super) above: &'a [String],
    pub(super) is_file: bool,
}

impl Mention<'_> {
    /// The folder that it lies directly in, if that is an exercise's.
    fn exercise_folder(&self, catalogue: &Catalogue) -> Option<&String> {
        self.above
            .last()
            .filter(|folder| catalogue.is_exercise(folder))
    }

    /// Whether a `-1` at its end would mean another person. Dodona calls a second Ada Example
    /// `Ada Example-1`.
    fn may_number_a_namesake(&self, catalogue: &Catalogue) -> bool {
        let is_numbered_full_name =
            Numbered::after_dash(self.text).is_some_and(|copy| copy.original.contains(' '));
        !self.is_file || (is_numbered_full_name && self.exercise_folder(catalogue).is_some())
    }
}

pub(super) struct Owner {
    pub(super) name: String,
    /// Set when someone else's name differs only in capitals, accents or punctuation.
    pub(super) spelling: Option<String>,
}

/// One for each mention.
pub(super) fn of(
    mentions: &[Mention],
    catalogue: &Catalogue,
    roster: Option<&Roster>,
) -> Vec<Owner> {
    let texts = without_attempt_numbers(mentions, catalogue);
    let habits = Habits::of(&texts, catalogue, roster);
    let mut splits = Vec::new();
    for (mention, text) in mentions.iter().zip(texts) {
        splits.push(habits.read(text, mention));
    }
    let shared = names_of_several_people(mentions, &splits);
    let mut owners = Vec::new();
    for Split { student, .. } in splits {
        let is_shared = shared.contains(&fold_name(student));
        owners.push(Owner {
            name: student.to_owned(),
            spelling: is_shared.then(|| student.to_owned()),
        });
    }
    owners
}

/// The text of each mention. Beside `ada.py`, `ada-1.py` is only her next attempt.
fn without_attempt_numbers<'a>(mentions: &[Mention<'a>], catalogue: &Catalogue) -> Vec<&'a str> {
    let mut written = HashSet::new();
    let mut namesakes = HashSet::new();
    for mention in mentions {
        written.insert(mention.text);
        if mention.may_number_a_namesake(catalogue) {
            namesakes.insert(mention.text);
        }
    }
    let mut texts = Vec::new();
    for mention in mentions {
        if let Some(copy) = Numbered::after_dash(mention.text)
            && written.contains(copy.original)
            && !namesakes.contains(mention.text)
        {
            texts.push(copy.original);
        } else {
            texts.push(mention.text);
        }
    }
    texts
}

/// Folded names. `Zoe` and `Zoë` side by side are two people; under different exercises, one.
fn names_of_several_people(mentions: &[Mention], splits: &[Split]) -> HashSet<String> {
    let mut first_spellings = HashMap::new();
    let mut shared = HashSet::new();
    for (mention, split) in mentions.iter().zip(splits) {
        let folded = fold_name(split.student);
        let place = (mention.above, folded.clone(), fold_name(split.exercise));
        let first_spelling = *first_spellings.entry(place).or_insert(split.student);
        if first_spelling != split.student {
            shared.insert(folded);
        }
    }
    shared
}

#[derive(Clone, Copy)]
struct Split<'a> {
    student: &'a str,
    /// Empty if the whole text is the student's name.
    exercise: &'a str,
}

/// Where a class tends to put the exercise in a name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    AtTheStart,
    Later,
}

/// How the class as a whole names its files and folders.
struct Habits<'a> {
    catalogue: &'a Catalogue<'a>,
    roster: Option<&'a Roster>,
    /// The texts that could be read as a student and an exercise.
    splits: HashMap<&'a str, Split<'a>>,
    /// For each folded name of a student, how many different texts have it.
    uses: HashMap<String, usize>,
    /// Most texts have an exercise in them.
    adds_exercises: bool,
    /// Most of the other texts have several words.
    writes_surnames: bool,
}

impl<'a> Habits<'a> {
    fn of(texts: &[&'a str], catalogue: &'a Catalogue<'a>, roster: Option<&'a Roster>) -> Self {
        let mut spans_by_text = HashMap::new();
        for &text in texts {
            spans_by_text
                .entry(text)
                .or_insert_with(|| catalogue.spans(text));
        }
        let usual = usual_position(&spans_by_text);
        let mut splits = HashMap::new();
        let mut whole_names = Vec::new();
        let mut uses = HashMap::new();
        for (&text, spans) in &spans_by_text {
            let student = if let Some(split) = split(text, spans, usual) {
                splits.insert(text, split);
                split.student
            } else {
                whole_names.push(text);
                text
            };
            *uses.entry(fold_name(student)).or_default() += 1;
        }
        let with_surname = whole_names.iter().filter(|name| word_spans(name).len() > 1);
        Self {
            catalogue,
            roster,
            adds_exercises: splits.len() > whole_names.len(),
            writes_surnames: with_surname.count() * 2 > whole_names.len(),
            splits,
            uses,
        }
    }

    fn read(&self, text: &'a str, mention: &Mention) -> Split<'a> {
        match self.splits.get(text) {
            Some(&split) if !self.is_surname(text, split, mention) => split,
            _ => Split {
                student: text,
                exercise: "",
            },
        }
    }

    /// Whether what looks like an exercise is part of the student's name, as in `Ada Knight`.
    fn is_surname(&self, text: &str, split: Split, mention: &Mention) -> bool {
        if self.roster.is_some_and(|roster| roster.lists(text)) {
            return true;
        }
        let catalogue = self.catalogue;
        if let Some(folder) = mention.exercise_folder(catalogue) {
            let is_filed_elsewhere =
                catalogue.named_in(folder) != catalogue.named_in(split.exercise);
            if is_filed_elsewhere {
                return true;
            }
        } else if self.uses[&fold_name(split.student)] > 1 {
            // There is an `ada_queens` beside `ada_knight`.
            return false;
        }
        if self.adds_exercises {
            // A single text shows no habit.
            return self.splits.len() == 1 && is_full_name(text);
        }
        let would_lack_surname = self.writes_surnames && word_spans(split.student).len() == 1;
        is_full_name(text) || would_lack_surname
    }
}

fn usual_position(spans_by_text: &HashMap<&str, Vec<Range<usize>>>) -> Position {
    let mut at_the_start = 0;
    let mut later = 0;
    for spans in spans_by_text.values() {
        if spans.iter().any(|span| span.start == 0) {
            at_the_start += 1;
        } else if !spans.is_empty() {
            later += 1;
        }
    }
    if at_the_start > later {
        Position::AtTheStart
    } else {
        Position::Later
    }
}

/// Takes the span that is most clearly the exercise, and what stands beside it for the student.
fn split<'a>(text: &'a str, spans: &[Range<usize>], usual: Position) -> Option<Split<'a>> {
    let outermost = spans
        .iter()
        .filter(|span| !lies_within_another(span, spans));
    let span = outermost.max_by_key(|span| Clarity::of(text, span, usual))?;
    for side in [&text[..span.start], &text[span.end..]] {
        let student = side.trim_matches([' ', '_', '-', '.']);
        if !student.is_empty() {
            let exercise = &text[span.clone()];
            return Some(Split { student, exercise });
        }
    }
    None
}

fn lies_within_another(span: &Range<usize>, all: &[Range<usize>]) -> bool {
    all.iter()
        .any(|other| other != span && other.start <= span.start && span.end <= other.end)
}

/// How clearly a span of a text is the exercise. Each field outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Clarity {
    is_set_apart: bool,
    is_in_usual_position: bool,
    start: usize,
}

impl Clarity {
    fn of(text: &str, span: &Range<usize>, usual: Position) -> Self {
        const DIVIDERS: [char; 2] = ['_', '-'];
        let (position, is_set_apart) = if span.start == 0 {
            let after = text[span.end..].trim_start();
            (Position::AtTheStart, after.starts_with(DIVIDERS))
        } else {
            let before = text[..span.start].trim_end();
            (Position::Later, before.ends_with(DIVIDERS))
        };
        Self {
            is_set_apart,
            is_in_usual_position: position == usual,
            start: span.start,
        }
    }
}

/// Such as `Ada Example` or `Bo van Proef`.
pub(super) fn is_full_name(text: &str) -> bool {
    let text = Numbered::after_dash(text).map_or(text, |copy| copy.original);
    let Some((first, last)) = text.rsplit_once(' ') else {
        return false;
    };
    is_capitalised(first)
        && is_capitalised(last)
        && !text.contains(|c: char| c == '_' || c.is_ascii_digit())
        && !text.contains(" - ")
}

/// A script without capitals counts too.
fn is_capitalised(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
}
