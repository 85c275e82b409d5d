//! Tells the student from the exercise in names such as `ada_knight`.
//!
//! The evidence is the name itself, its folders, the roster and the same student's other names.
//! What the rest of the class does decides nothing.

use std::collections::{HashMap, HashSet};

use super::split::Split;
use crate::{
    class::intake::{
        catalogue::Catalogue,
        names::{Numbered, split_extension},
        roster::Roster,
    },
    text::{fold_name, word_spans},
};

/// The name of a file or folder that holds a student's name.
pub(super) struct Mention<'a> {
    pub(super) text: &'a str,
    /// The folders that it lies in.
    pub(super) above: &'a [String],
    /// The rest of the path, if it is a folder.
    pub(super) below: &'a [String],
    pub(super) is_file: bool,
}

impl Mention<'_> {
    /// The folder that it lies directly in, if that is an exercise's.
    fn exercise_folder(&self, catalogue: &Catalogue) -> Option<&String> {
        self.above
            .last()
            .filter(|folder| catalogue.is_exercise(folder))
    }

    /// Whether the folder around it, or what lies in it, is for another exercise than this one.
    fn is_filed_elsewhere(&self, exercise: &str, catalogue: &Catalogue) -> bool {
        let inner = self.below.first().map(|part| split_extension(part).0);
        let outer = self.exercise_folder(catalogue).map(String::as_str);
        let filed_under = outer.or(inner.filter(|name| catalogue.is_exercise(name)));
        filed_under.is_some_and(|name| catalogue.named_in(name) != catalogue.named_in(exercise))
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
pub(super) fn of(mentions: &[Mention], catalogue: &Catalogue, roster: &Roster) -> Vec<Owner> {
    let texts = without_attempt_numbers(mentions, catalogue);
    let evidence = Evidence::of(&texts, mentions, catalogue, roster);
    let mut splits_by_text = HashMap::new();
    let mut splits = Vec::new();
    for text in texts {
        let split = splits_by_text
            .entry(text)
            .or_insert_with(|| evidence.read(text));
        splits.push(split.clone());
    }
    let shared = names_of_several_people(mentions, &splits);
    let mut owners = Vec::new();
    for Split { student, .. } in splits {
        let is_shared = shared.contains(&fold_name(&student));
        owners.push(Owner {
            spelling: is_shared.then(|| student.clone()),
            name: student,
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
        let folded = fold_name(&split.student);
        let place = (mention.above, folded.clone(), fold_name(split.exercise));
        let first_spelling = *first_spellings.entry(place).or_insert(&split.student);
        if *first_spelling != split.student {
            shared.insert(folded);
        }
    }
    shared
}

struct Evidence<'a> {
    catalogue: &'a Catalogue<'a>,
    roster: &'a Roster,
    mentions_by_text: HashMap<&'a str, Vec<&'a Mention<'a>>>,
    splits_by_text: HashMap<&'a str, Vec<Split<'a>>>,
    /// For each folded name that may be a student's, the folded exercises that stand beside it.
    exercises_by_student: HashMap<String, HashSet<String>>,
    /// Some name has an exercise in it that is being graded, as `ada_knight` does.
    names_carry_exercises: bool,
}

impl<'a> Evidence<'a> {
    fn of(
        texts: &[&'a str],
        mentions: &'a [Mention<'a>],
        catalogue: &'a Catalogue<'a>,
        roster: &'a Roster,
    ) -> Self {
        let mut mentions_by_text: HashMap<_, Vec<_>> = HashMap::new();
        for (&text, mention) in texts.iter().zip(mentions) {
            mentions_by_text.entry(text).or_default().push(mention);
        }
        let mut splits_by_text = HashMap::new();
        let mut exercises_by_student: HashMap<_, HashSet<_>> = HashMap::new();
        let mut names_carry_exercises = false;
        for &text in mentions_by_text.keys() {
            let splits = Split::all(text, catalogue, roster);
            for split in &splits {
                names_carry_exercises |=
                    is_graded(split.exercise, catalogue) && !is_full_name(text);
                let exercises = exercises_by_student.entry(fold_name(&split.student));
                exercises.or_default().insert(fold_name(split.exercise));
            }
            splits_by_text.insert(text, splits);
        }
        Self {
            catalogue,
            roster,
            mentions_by_text,
            splits_by_text,
            exercises_by_student,
            names_carry_exercises,
        }
    }

    fn read(&self, text: &str) -> Split<'a> {
        // Of equals, this takes the last.
        let clearest = self.splits_by_text[text]
            .iter()
            .max_by_key(|split| self.clarity(split));
        match clearest {
            Some(split) if !self.is_surname(text, split) => split.clone(),
            _ => Split::whole(text),
        }
    }

    fn clarity(&self, split: &Split) -> Clarity {
        Clarity {
            leaves_listed_student: self.roster.lists(&split.student),
            is_set_apart: split.is_set_apart,
            has_sibling: self.has_sibling(split),
        }
    }

    /// Whether there is an `ada_queens` beside `ada_knight`.
    fn has_sibling(&self, split: &Split) -> bool {
        self.exercises_by_student[&fold_name(&split.student)].len() > 1
    }

    /// Whether what looks like an exercise is part of the student's name, as in `Ada Knight`.
    fn is_surname(&self, text: &str, split: &Split) -> bool {
        if self.roster.lists(text) {
            return true;
        }
        if self.roster.lists(&split.student) {
            return false;
        }
        let mut mentions = self.mentions_by_text[text].iter();
        if mentions.any(|mention| mention.is_filed_elsewhere(split.exercise, self.catalogue)) {
            return true;
        }
        !self.has_sibling(split)
            && (is_full_name(text) || self.ends_in_unasked_exercise(text, split))
    }

    /// `ada_queens` reads as a first name and a surname, unless there is a `bo_knight` too.
    fn ends_in_unasked_exercise(&self, text: &str, split: &Split) -> bool {
        let is_two_words = word_spans(text).len() == 2 && !text.contains(" - ");
        !self.names_carry_exercises
            && is_two_words
            && text.ends_with(split.exercise)
            && !text.contains(char::is_numeric)
    }
}

fn is_graded(name: &str, catalogue: &Catalogue) -> bool {
    let named = catalogue.named_in(name);
    named.into_iter().any(|it| catalogue.is_graded(it))
}

/// How clearly a split has found the exercise. Each field outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Clarity {
    leaves_listed_student: bool,
    is_set_apart: bool,
    has_sibling: bool,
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
