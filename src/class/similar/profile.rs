//! What is left of a program without its names, its layout and the order of its functions.
//!
//! A statement's *shape* is the statement with its names numbered. It gives two features: the shape
//! alone, and the shape with the statements in which its names were last seen.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    ops::RangeInclusive,
};

use super::{
    language::{Language, Text},
    statement::{Piece, Statement},
};

/// A statement counts for at most this many pieces, so that one long formula proves little.
const LARGEST_STATEMENT: usize = 8;
/// A statement with more names is a table, whose later names need not be told apart.
const MOST_NAMES: usize = 32;

/// A line of one of a program's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    /// The file's place among them.
    pub(crate) file: usize,
    /// From 1.
    pub(crate) number: usize,
}

/// The features of one program.
pub(super) struct Profile {
    /// In order of hash. One that occurs several times is here as often.
    pub(super) features: Vec<Feature>,
}

/// Something that two programs can have in common.
pub(super) struct Feature {
    pub(super) hash: u64,
    /// Each statement has two features, which share its size.
    pub(super) size: f64,
    pub(super) file: usize,
    pub(super) lines: RangeInclusive<usize>,
}

/// The shapes of the code that the teacher gave, which count for nothing.
#[derive(Default)]
pub(super) struct Starter(HashSet<u64>);

impl Starter {
    pub(super) fn of(texts: &[String], language: Language) -> Self {
        let mut shapes = HashSet::new();
        for text in texts {
            for statement in language.statements(text) {
                shapes.insert(Shape::of(&statement).hash);
            }
        }
        Self(shapes)
    }
}

impl Profile {
    pub(super) fn of(texts: &[Text], language: Language, starter: &Starter) -> Self {
        let mut files = Vec::new();
        for text in texts {
            files.push(language.statements(&text.code));
        }
        let mentions = count_mentions(&files);
        let mut features = Vec::new();
        for (text, statements) in texts.iter().zip(&files) {
            let mut trails = Trails::default();
            for statement in statements {
                // A variable that is never used is the cheapest disguise.
                if statement.target().is_some_and(|name| mentions[name] == 1) {
                    continue;
                }
                let shape = Shape::of(statement);
                let hashes = [shape.hash, trails.follow(&shape, statement.function)];
                if !starter.0.contains(&shape.hash) {
                    let pieces = statement.pieces.len().min(LARGEST_STATEMENT);
                    let size = pieces as f64 / language.wordiness();
                    features.extend(hashes.map(|hash| Feature {
                        hash,
                        size: size / hashes.len() as f64,
                        file: text.file,
                        lines: statement.lines.clone(),
                    }));
                }
            }
        }
        features.sort_unstable_by_key(|feature| feature.hash);
        Self { features }
    }

    /// How many it has that count.
    pub(super) fn statements(&self) -> usize {
        self.features.len() / 2
    }

    /// Each feature once.
    pub(super) fn distinct(&self) -> impl Iterator<Item = &Feature> {
        let runs = self.features.chunk_by(|a, b| a.hash == b.hash);
        runs.map(|run| &run[0])
    }

    pub(super) fn has(&self, hash: u64) -> bool {
        let found = self.features.binary_search_by_key(&hash, |it| it.hash);
        found.is_ok()
    }
}

fn count_mentions<'a>(files: &[Vec<Statement<'a>>]) -> HashMap<&'a str, usize> {
    let mut mentions = HashMap::new();
    for statement in files.iter().flatten() {
        for piece in &statement.pieces {
            if let Piece::Name(name) = *piece {
                *mentions.entry(name).or_default() += 1;
            }
        }
    }
    mentions
}

struct Shape<'a> {
    hash: u64,
    /// In the order in which the statement first has them.
    names: Vec<&'a str>,
}

impl<'a> Shape<'a> {
    fn of(statement: &Statement<'a>) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut names = Vec::new();
        for piece in &statement.pieces {
            match *piece {
                Piece::Fixed(text) => text.hash(&mut hasher),
                Piece::Text => "\"".hash(&mut hasher),
                Piece::Name(name) => {
                    let known = names.iter().position(|it| *it == name);
                    known.hash(&mut hasher);
                    if known.is_none() && names.len() < MOST_NAMES {
                        names.push(name);
                    }
                }
            }
        }
        let hash = hasher.finish();
        Self { hash, names }
    }
}

/// A name's place in a statement.
#[derive(Clone, Copy, Hash)]
struct Mention {
    shape: u64,
    place: usize,
}

/// Where each name was last seen, by the number of its function and the name.
#[derive(Default)]
struct Trails<'a>(HashMap<(usize, &'a str), Mention>);

impl<'a> Trails<'a> {
    /// Hashes the shape with the last mention of each of its names. Lines that are added or moved
    /// change this only if they have the same names.
    fn follow(&mut self, shape: &Shape<'a>, function: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        shape.hash.hash(&mut hasher);
        for (place, &name) in shape.names.iter().enumerate() {
            let here = Mention {
                shape: shape.hash,
                place,
            };
            self.0.insert((function, name), here).hash(&mut hasher);
        }
        hasher.finish()
    }
}
