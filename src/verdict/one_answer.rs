//! Recognises a program that earns its points by giving one answer to everything.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::compare::{Rules, is_blank, is_space};

/// In bytes. Of a longer output, only a hash is kept.
const LONGEST_KEPT: usize = 2048;

/// What a program made of one case.
pub(crate) enum Reply {
    Right(Gist),
    /// With whether the right answer differs in more than capitals and spacing.
    Wrong {
        answer: Gist,
        is_far_off: bool,
    },
    /// It crashed, was stopped, or was not run.
    None,
    /// The answer is more than what was printed, or one answer may be right for many inputs.
    Incomparable,
}

/// Enough of an output to tell whether another is the same.
pub(crate) struct Gist {
    rules: Rules,
    text: Option<String>,
    hash: u64,
    /// Without capitals and spacing.
    rough_hash: u64,
}

impl Gist {
    fn new(output: &str, rules: &Rules) -> Self {
        Self {
            rules: *rules,
            text: (output.len() <= LONGEST_KEPT).then(|| output.to_owned()),
            hash: hash_of(rules.lines(output).collect::<Vec<_>>()),
            rough_hash: rough_hash(output),
        }
    }

    fn equals(&self, other: &Self) -> bool {
        match (&self.text, &other.text) {
            (Some(own), Some(others)) => self.rules.accepts_text(others, own),
            _ => self.hash == other.hash,
        }
    }

    fn is_blank(&self) -> bool {
        self.text.as_deref().is_some_and(is_blank)
    }
}

impl Reply {
    pub(crate) fn right(output: &str, rules: &Rules) -> Self {
        Self::Right(Gist::new(output, rules))
    }

    pub(crate) fn wrong(output: &str, expected: &str, rules: &Rules) -> Self {
        // Then the case failed on something else than its answer.
        if rules.accepts_text(expected, output) {
            return Self::None;
        }
        let answer = Gist::new(output, rules);
        let is_far_off = answer.rough_hash != rough_hash(expected);
        Self::Wrong { answer, is_far_off }
    }
}

/// Whether the program passed some cases with an answer that it also gave where it is wrong, and
/// never gave another.
pub(crate) fn is_one_answer(replies: &[&Reply]) -> bool {
    let first_right = replies.iter().find_map(|reply| match reply {
        Reply::Right(answer) => Some(answer),
        _ => None,
    });
    let Some(one) = first_right else {
        return false;
    };
    let mut wrongly_given = 0;
    let mut unanswered = 0;
    for reply in replies {
        match reply {
            Reply::Right(answer) if answer.equals(one) => {}
            Reply::Wrong { answer, is_far_off }
                if answer.equals(one) || (*is_far_off && answer.rough_hash == one.rough_hash) =>
            {
                wrongly_given += 1;
            }
            Reply::Wrong { answer, .. } if answer.is_blank() => unanswered += 1,
            Reply::None => unanswered += 1,
            _ => return false,
        }
    }
    // A program that mostly crashes where the answer is another does tell the cases apart.
    wrongly_given > unanswered
}

fn rough_hash(text: &str) -> u64 {
    hash_of(text.replace(is_space, "").to_lowercase())
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
