//! Pairs as many of a family's lines as can be: greedily first, then by moving pairs aside.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};

use super::Family;
use crate::compare::Rules;

/// Pairs of an expected and a printed line, each known by its index in the family.
pub(super) struct Matching<'a> {
    rules: &'a Rules,
    family: &'a Family<'a>,
    pub(super) partner_of_wanted: Vec<Option<usize>>,
    pub(super) partner_of_got: Vec<Option<usize>>,
    /// The printed lines that searches have visited since the last one that succeeded.
    /// What a failed search has seen can help no later one.
    visited: UsedUp,
}

impl<'a> Matching<'a> {
    /// Whether every line can have a partner. It stops at the first that cannot.
    pub(super) fn is_complete(rules: &'a Rules, family: &'a Family) -> bool {
        let mut lines = 0..family.wanted.len();
        let is_hopeless = |wanted| family.candidates(rules, wanted).is_empty();
        if family.wanted.len() != family.got.len() || lines.clone().any(is_hopeless) {
            return false;
        }
        let mut matching = Self::greedy(rules, family);
        lines.all(|wanted| matching.find_partner(wanted))
    }

    pub(super) fn largest(rules: &'a Rules, family: &'a Family) -> Self {
        let mut matching = Self::greedy(rules, family);
        for wanted in 0..family.wanted.len() {
            matching.find_partner(wanted);
        }
        matching
    }

    /// Gives each expected line the first free printed line that fits.
    fn greedy(rules: &'a Rules, family: &'a Family) -> Self {
        let mut matching = Self {
            rules,
            family,
            partner_of_wanted: vec![None; family.wanted.len()],
            partner_of_got: vec![None; family.got.len()],
            visited: UsedUp::default(),
        };
        let mut taken = UsedUp::default();
        for wanted in 0..family.wanted.len() {
            let candidates = family.candidates(rules, wanted);
            if let Some(got) = taken.take(candidates, |got| family.fits(rules, wanted, got)) {
                matching.partner_of_wanted[wanted] = Some(got);
                matching.partner_of_got[got] = Some(wanted);
            }
        }
        matching
    }

    /// Searches breadth first for a chain of pairs that can each move on, up to a free line.
    fn find_partner(&mut self, start: usize) -> bool {
        if self.partner_of_wanted[start].is_some() {
            return true;
        }
        let (rules, family) = (self.rules, self.family);
        let mut queue = VecDeque::from([start]);
        let mut reached_from = HashMap::new();
        while let Some(wanted) = queue.pop_front() {
            let mut candidates = family.candidates(rules, wanted);
            let fits = |got| family.fits(rules, wanted, got);
            while let Some(got) = self.visited.take(candidates.clone(), fits) {
                candidates.start = got + 1;
                reached_from.insert(got, wanted);
                let Some(holder) = self.partner_of_got[got] else {
                    self.move_pairs(got, &reached_from);
                    self.visited = UsedUp::default();
                    return true;
                };
                queue.push_back(holder);
            }
        }
        false
    }

    /// Gives a free printed line to the line that reached it, which frees its partner, and so on.
    fn move_pairs(&mut self, last: usize, reached_from: &HashMap<usize, usize>) {
        let mut free = Some(last);
        while let Some(got) = free {
            let wanted = reached_from[&got];
            self.partner_of_got[got] = Some(wanted);
            free = self.partner_of_wanted[wanted].replace(got);
        }
    }
}

/// Positions that are used up. Each points further on, so that a long run is passed in one step.
#[derive(Default)]
struct UsedUp {
    further: HashMap<usize, usize>,
}

impl UsedUp {
    /// Uses up the first free position in the range that fits.
    fn take(&mut self, range: Range<usize>, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let mut at = self.first_free(range.start);
        while at < range.end {
            if fits(at) {
                self.further.insert(at, at + 1);
                return Some(at);
            }
            at = self.first_free(at + 1);
        }
        None
    }

    fn first_free(&mut self, from: usize) -> usize {
        let mut free = from;
        while let Some(&further) = self.further.get(&free) {
            free = further;
        }
        // Each position on the way gets a short cut.
        let mut passed = from;
        while passed != free {
            passed = self.further.insert(passed, free).unwrap_or(free);
        }
        free
    }
}
