//! Compares people's names.

use std::collections::BTreeSet;

use crate::text::{fold_name, without_accents, word_spans};

/// What Moodle calls every student under blind marking.
const ANONYMOUS: [&str; 2] = ["participant", "deelnemer"];
/// Longer names are compared as they are written, since trying every order costs too much.
const MOST_WORDS: usize = 8;
const MOST_LETTERS: usize = 80;
/// `Group A` and `Group B` are no slip; `Ann Lee` and `Anne Lee` may be.
const FEWEST_LETTERS_FOR_A_SLIP: usize = 3;
/// A first name alone differs by a letter from another far more often.
const FEWEST_LETTERS_FOR_A_LONE_SLIP: usize = 4;

/// A name without its capitals, accents and punctuation.
#[derive(Clone)]
pub(crate) struct Name {
    pub(super) words: Vec<String>,
    /// The words run together, in each order that people and platforms use. None if anonymous.
    pub(crate) keys: BTreeSet<String>,
}

impl Name {
    pub(crate) fn new(written: &str) -> Self {
        let plain = with_plain_letters(written);
        let mut words = Vec::new();
        for span in word_spans(&plain) {
            words.push(fold_name(&plain[span]));
        }
        if words.is_empty() && !written.is_empty() {
            words.push(written.to_owned());
        }
        if ANONYMOUS.contains(&words.concat().as_str()) {
            words.clear();
        }
        let mut keys = BTreeSet::new();
        if words.len() > MOST_WORDS {
            keys.insert(words.concat());
        } else if !words.is_empty() {
            for start in 0..words.len() {
                keys.insert(words[start..].concat() + &words[..start].concat());
            }
            let mut sorted = words.clone();
            sorted.sort();
            keys.insert(sorted.concat());
        }
        Self { words, keys }
    }

    /// `Zoë de Wit` is `De Wit, Zoe` and Canvas's `dewitzoe`.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        !self.keys.is_disjoint(&other.keys)
    }

    /// `Bo Proef` is near `Bo Prof`, `Bo` and `Bo van Proef`. Names that differ in a number are
    /// apart on purpose.
    pub(crate) fn is_near(&self, other: &Self) -> bool {
        if self.words.is_empty() || other.words.is_empty() {
            return false;
        }
        match (&self.words_not_in(other)[..], &other.words_not_in(self)[..]) {
            ([], added) | (added, []) => added.iter().any(|word| letters(word) > 0),
            ([own], [theirs]) if self.words.len() > 1 => {
                is_slip(own, theirs)
                    && letters(own).max(letters(theirs)) >= FEWEST_LETTERS_FOR_A_SLIP
            }
            _ => self.is_lone_slip_for(other) || other.is_lone_slip_for(self),
        }
    }

    /// A single word may be a first name, or a whole name run together.
    fn is_lone_slip_for(&self, other: &Self) -> bool {
        let [word] = &self.words[..] else {
            return false;
        };
        letters(word) >= FEWEST_LETTERS_FOR_A_LONE_SLIP
            && other.keys.iter().any(|key| is_slip(word, key))
    }

    /// Whether a word of one occurs in the other, as when a surname changes.
    pub(crate) fn is_related_to(&self, other: &Self) -> bool {
        self.has_a_word_of(other) || other.has_a_word_of(self)
    }

    fn has_a_word_of(&self, other: &Self) -> bool {
        match &self.words[..] {
            [run_together] => other.words.iter().any(|word| {
                run_together.starts_with(word.as_str()) || run_together.ends_with(word.as_str())
            }),
            words => other.words.iter().any(|word| words.contains(word)),
        }
    }

    /// The keys, whole and without one letter. Two names that differ by a slip share one of these.
    pub(super) fn slip_keys(&self) -> BTreeSet<String> {
        let mut slips = self.keys.clone();
        for key in self.keys.iter().filter(|key| key.len() <= MOST_LETTERS) {
            for (at, letter) in key.match_indices(char::is_alphabetic) {
                slips.insert([&key[..at], &key[at + letter.len()..]].concat());
            }
        }
        slips
    }

    fn words_not_in(&self, other: &Self) -> Vec<&String> {
        let words = self.words.iter();
        words.filter(|word| !other.words.contains(word)).collect()
    }
}

/// Unicode does not count these as a letter with an accent, but people who type a name do.
fn with_plain_letters(name: &str) -> String {
    let mut plain = String::new();
    for letter in without_accents(name).chars() {
        match letter {
            'ø' => plain.push('o'),
            'Ø' => plain.push('O'),
            'ł' => plain.push('l'),
            'Ł' => plain.push('L'),
            'đ' => plain.push('d'),
            'Đ' => plain.push('D'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'Æ' => plain.push_str("AE"),
            'œ' => plain.push_str("oe"),
            'ĳ' => plain.push_str("ij"),
            'Ĳ' => plain.push_str("IJ"),
            _ => plain.push(letter),
        }
    }
    plain
}

fn is_slip(a: &str, b: &str) -> bool {
    let have_same_digits = a.matches(char::is_numeric).eq(b.matches(char::is_numeric));
    a.len().max(b.len()) <= MOST_LETTERS && have_same_digits && strsim::osa_distance(a, b) == 1
}

fn letters(word: &str) -> usize {
    word.matches(char::is_alphabetic).count()
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn order_capitals_and_accents_do_not_matter() {
        for (a, b) in [
            ("Zoë de Wit", "De Wit, ZOE"),
            ("Zoë de Wit", "Wit, Zoe\u{308} de"),
            ("Zoë de Wit", "dewitzoe"),
            ("Anna Maria Berg", "Maria Anna Berg"),
            ("Søren Yılmaz", "soren_yilmaz"),
            ("Pat O’Brien", "obrien.pat"),
        ] {
            assert!(Name::new(a).is_same_as(&Name::new(b)), "{a}, {b}");
        }
        assert!(!Name::new("Participant").is_same_as(&Name::new("Participant")));
    }

    #[test]
    fn a_slip_or_an_extra_word_is_near_but_a_number_is_not() {
        for (a, b, is_near) in [
            ("Bo Proef", "Prof Bo", true),
            ("Ann Lee", "Anne Lee", true),
            ("Bo Proef", "Bo van Proef", true),
            ("Bo Proef", "profbo", true),
            ("Bo Proef", "Jo Proef", false),
            ("Group A", "Group B", false),
            ("Pupil 1000", "Pupil 1001", false),
            ("Pupil", "Pupil 2", false),
        ] {
            let (one, other) = (Name::new(a), Name::new(b));
            assert_eq!(
                [one.is_near(&other), other.is_near(&one)],
                [is_near; 2],
                "{a}, {b}"
            );
        }
    }
}
