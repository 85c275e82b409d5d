//! The parts of a language that a rule can name.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum Construct {
    While,
    For,
    /// Either of the two.
    Loop,
    Do,
    If,
    Elif,
    Else,
    Switch,
    Break,
    Continue,
    Goto,
    Return,
    Function,
    Class,
    Struct,
    Recursion,
    Comprehension,
    Lambda,
    Try,
    Raise,
    Assert,
    With,
    Yield,
    Global,
}

/// Some constructs go by another name in each language.
pub(super) const NAMES: [(&str, Construct); 27] = [
    ("while", Construct::While),
    ("for", Construct::For),
    ("loop", Construct::Loop),
    ("do", Construct::Do),
    ("if", Construct::If),
    ("elif", Construct::Elif),
    ("else", Construct::Else),
    ("switch", Construct::Switch),
    ("match", Construct::Switch),
    ("break", Construct::Break),
    ("continue", Construct::Continue),
    ("goto", Construct::Goto),
    ("return", Construct::Return),
    ("def", Construct::Function),
    ("function", Construct::Function),
    ("class", Construct::Class),
    ("struct", Construct::Struct),
    ("recursion", Construct::Recursion),
    ("comprehension", Construct::Comprehension),
    ("lambda", Construct::Lambda),
    ("try", Construct::Try),
    ("raise", Construct::Raise),
    ("throw", Construct::Raise),
    ("assert", Construct::Assert),
    ("with", Construct::With),
    ("yield", Construct::Yield),
    ("global", Construct::Global),
];

impl Construct {
    pub(super) fn named(name: &str) -> Option<Self> {
        let found = NAMES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, construct)| construct)
    }

    pub(super) fn covers(self, used: Self) -> bool {
        self == used || (self == Self::Loop && matches!(used, Self::While | Self::For))
    }
}
