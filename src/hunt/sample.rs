//! An input with its answer, and what makes two inputs the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::verdict::Answer;

/// A valid input with the reference's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) input: String,
    pub(crate) expected: Answer,
    /// The exercise has it as a case already.
    pub(crate) is_case: bool,
}

/// Equal for inputs that differ in spacing only.
pub(crate) fn input_hash(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in input.trim_ascii_end().lines() {
        for word in line.split_ascii_whitespace() {
            word.hash(&mut hasher);
        }
        "\n".hash(&mut hasher);
    }
    hasher.finish()
}

/// Equal for inputs that have the same lines, in any order.
pub(super) fn unordered_hash(input: &str) -> u64 {
    input.lines().map(input_hash).fold(0, u64::wrapping_add)
}
