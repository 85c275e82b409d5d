//! Lists every input of a description that has few.

use std::collections::HashSet;

use crate::course::description::{Description, Domain, Number, Value};

/// Past these limits, a description is taken to have too many inputs.
const MOST_VALUES: usize = 200;
const LONGEST_WORD: usize = 16;
/// Conditions reject some combinations of values, so more are tried than there may be inputs.
const TRIES_FOR_EACH_INPUT: usize = 5;
/// The estimate is rough, since a value can narrow the range of a later one.
const ESTIMATE_FOR_EACH_INPUT: f64 = 100.0;

/// Every input, if there are no more than `most`.
pub(super) fn every_input(description: &Description, most: usize) -> Option<Vec<String>> {
    let mut inputs = Vec::new();
    // A set, or a sorted list, comes from several combinations.
    let mut seen = HashSet::new();
    let mut odometer = Odometer::default();
    for _ in 0..TRIES_FOR_EACH_INPUT * most {
        let written = description.write(1, &mut |slot| odometer.read(slot.domain, most));
        if let Some(written) = written
            && seen.insert(written.text.clone())
        {
            inputs.push(written.text);
        }
        let looks_endless = odometer.combinations() > ESTIMATE_FOR_EACH_INPUT * most as f64;
        if odometer.is_too_large || looks_endless || inputs.len() > most {
            return None;
        }
        if !odometer.advance() {
            return Some(inputs);
        }
    }
    None
}

/// Counts through all combinations, with one wheel for each value in the input.
#[derive(Default)]
struct Odometer {
    wheels: Vec<Wheel>,
    /// The wheel that gives the next value of this input.
    next: usize,
    /// There are too many values, or one has too many options.
    is_too_large: bool,
}

struct Wheel {
    position: usize,
    options: usize,
}

impl Odometer {
    /// The value that the next wheel shows. A wheel is added when it is first read.
    fn read(&mut self, domain: &Domain, most_options: usize) -> Option<Value> {
        let options = count_options(domain).unwrap_or(usize::MAX);
        if options > most_options || self.next > MOST_VALUES {
            self.is_too_large = true;
            return None;
        }
        if self.next == self.wheels.len() {
            self.wheels.push(Wheel {
                position: 0,
                options,
            });
        }
        let position = self.wheels[self.next].position;
        self.next += 1;
        nth_option(domain, position)
    }

    /// Moves to the next combination, and says whether there is one.
    fn advance(&mut self) -> bool {
        self.next = 0;
        while let Some(last) = self.wheels.last_mut() {
            last.position += 1;
            if last.position < last.options {
                return true;
            }
            self.wheels.pop();
        }
        false
    }

    fn combinations(&self) -> f64 {
        self.wheels
            .iter()
            .map(|wheel| wheel.options as f64)
            .product()
    }
}

/// `None` if they are too many to count.
fn count_options(domain: &Domain) -> Option<usize> {
    match *domain {
        Domain::Range { low, high, step } => usize::try_from((high - low) / step + 1).ok(),
        Domain::Choice(ref options) => Some(options.len()),
        Domain::Word {
            shortest,
            longest,
            letters,
            spaces,
        } => {
            if spaces || longest > LONGEST_WORD {
                return None;
            }
            let letters = letters?.chars().count();
            let mut words: usize = 0;
            for length in shortest..=longest {
                words = words.checked_add(letters.checked_pow(length as u32)?)?;
            }
            Some(words)
        }
    }
}

fn nth_option(domain: &Domain, position: usize) -> Option<Value> {
    match *domain {
        Domain::Range { low, step, .. } => Some(Value::Number(low + position as Number * step)),
        Domain::Choice(ref options) => options.get(position).cloned(),
        Domain::Word {
            shortest,
            longest,
            letters,
            ..
        } => {
            let letters: Vec<char> = letters?.chars().collect();
            let mut rest = position;
            for length in shortest..=longest {
                let words = letters.len().checked_pow(length as u32)?;
                if rest < words {
                    return Some(Value::Text(spell(rest, length, &letters)));
                }
                rest -= words;
            }
            None
        }
    }
}

/// Writes a number with `letters` as its digits.
fn spell(mut number: usize, length: usize, letters: &[char]) -> String {
    let mut word = String::new();
    for _ in 0..length {
        word.push(letters[number % letters.len()]);
        number /= letters.len();
    }
    word
}
