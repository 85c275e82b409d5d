//! What a reader found in a program's files, whatever their language.

use std::collections::{BTreeMap, HashSet};

use super::construct::Construct;

/// Stands for an import that brings in everything.
pub(super) const ANY_MODULE: &str = "*";

#[derive(Debug, Default)]
pub(crate) struct Reading {
    uses: Vec<Use>,
    calls: Vec<Call>,
}

#[derive(Debug)]
pub(super) struct Use {
    pub(super) thing: Thing,
    pub(super) at: Position,
    pub(super) certainty: Certainty,
}

#[derive(Debug)]
pub(super) enum Thing {
    Construct(Construct),
    /// With its owners as far as they are known: `sum`, `math.sqrt`, `.sort`.
    Name(String),
    Import(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    /// The index among the files that were read.
    pub(super) file: usize,
    pub(super) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    Sure,
    /// Only running the program would tell.
    Doubtful,
    /// The name is of something that the program defines itself.
    Own,
}

/// One of the program's functions calls another, or itself.
#[derive(Debug)]
pub(super) struct Call {
    pub(super) caller: String,
    pub(super) callee: String,
    pub(super) at: Position,
    pub(super) certainty: Certainty,
}

impl Reading {
    /// Takes what `read_code.py` prints. `None` if that is something else.
    pub(crate) fn from_lines(printed: &str) -> Option<Self> {
        let mut reading = Self::default();
        for row in printed.lines() {
            let fields: Vec<_> = row.split(' ').collect();
            let [file, line, certainty, what @ ..] = &fields[..] else {
                return None;
            };
            let at = Position {
                file: file.parse().ok()?,
                line: line.parse().ok()?,
            };
            let certainty = match *certainty {
                "sure" => Certainty::Sure,
                "own" => Certainty::Own,
                _ => Certainty::Doubtful,
            };
            let thing = match *what {
                ["construct", name] => Thing::Construct(Construct::named(name)?),
                ["name", path] => Thing::Name(path.to_owned()),
                ["import", module] => Thing::Import(module.to_owned()),
                ["call", caller, callee] => {
                    reading.note_call(Call {
                        caller: caller.to_owned(),
                        callee: callee.to_owned(),
                        at,
                        certainty,
                    });
                    continue;
                }
                _ => return None,
            };
            reading.note(thing, at, certainty);
        }
        Some(reading)
    }

    pub(super) fn note(&mut self, thing: Thing, at: Position, certainty: Certainty) {
        self.uses.push(Use {
            thing,
            at,
            certainty,
        });
    }

    pub(super) fn note_call(&mut self, call: Call) {
        self.calls.push(call);
    }

    /// In the order of the code, recursion among them.
    pub(super) fn into_uses(mut self) -> Vec<Use> {
        let recursion = || Thing::Construct(Construct::Recursion);
        let is_sure = |call: &&Call| call.certainty == Certainty::Sure;
        if let Some(at) = call_in_a_circle(self.calls.iter().filter(is_sure)) {
            self.note(recursion(), at, Certainty::Sure);
        } else if let Some(at) = call_in_a_circle(self.calls.iter()) {
            self.note(recursion(), at, Certainty::Doubtful);
        }
        self.uses.sort_by_key(|used| used.at);
        self.uses
    }
}

/// A call that leads back to a function that is under way, found by a depth-first walk.
fn call_in_a_circle<'a>(calls: impl Iterator<Item = &'a Call>) -> Option<Position> {
    let mut unfollowed: BTreeMap<&str, Vec<&Call>> = BTreeMap::new();
    for call in calls {
        unfollowed.entry(&call.caller).or_default().push(call);
    }
    let callers: Vec<_> = unfollowed.keys().copied().collect();
    for calls in unfollowed.values_mut() {
        calls.reverse();
    }
    for start in callers {
        let mut path = vec![start];
        let mut under_way = HashSet::from([start]);
        while let Some(&function) = path.last() {
            let Some(call) = unfollowed.get_mut(function).and_then(Vec::pop) else {
                under_way.remove(function);
                path.pop();
                continue;
            };
            if !under_way.insert(&call.callee) {
                return Some(call.at);
            }
            path.push(&call.callee);
        }
    }
    None
}
