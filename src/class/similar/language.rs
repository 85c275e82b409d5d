//! The languages whose programs are compared, and which of a program's files are read.

use super::{braces, python, statement::Statement};
use crate::{
    code::scan::Dialect,
    language::{ProgramSource, Recipe, Recipes, Support},
    text::clean,
};

/// In bytes, for one program. A file that would pass it is not read.
const MOST_CODE: usize = 256 * 1024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Language {
    Python,
    Braces(Dialect),
}

/// The code in one of a program's files.
pub(super) struct Text {
    /// The file's place among them.
    pub(super) file: usize,
    pub(super) code: String,
}

impl Language {
    /// That of the first file which is in one of these languages.
    pub(super) fn of(source: &ProgramSource, recipes: &Recipes) -> Option<Self> {
        for (name, _) in &source.files {
            let recipe = recipes.0.iter().find(|recipe| recipe.owns(name));
            if let Some(language) = recipe.and_then(Self::of_recipe) {
                return Some(language);
            }
        }
        None
    }

    fn of_recipe(recipe: &Recipe) -> Option<Self> {
        if recipe.support == Some(Support::Python) {
            return Some(Self::Python);
        }
        recipe.dialect().map(Self::Braces)
    }

    pub(super) fn texts(self, source: &ProgramSource, recipes: &Recipes) -> Vec<Text> {
        let mut texts = Vec::new();
        let mut room = MOST_CODE;
        for (file, (name, bytes)) in source.files.iter().enumerate() {
            let reads_it = |it: &Recipe| it.is_code(name) && Self::of_recipe(it) == Some(self);
            if bytes.len() <= room
                && recipes.0.iter().any(reads_it)
                && let Ok(code) = clean(bytes)
            {
                room -= bytes.len();
                texts.push(Text { file, code });
            }
        }
        texts
    }

    /// How many pieces it takes to say what Python says in one.
    pub(super) fn wordiness(self) -> f64 {
        match self {
            Self::Python => 1.0,
            Self::Braces(_) => 1.5,
        }
    }

    pub(super) fn statements(self, code: &str) -> Vec<Statement<'_>> {
        match self {
            Self::Python => python::statements(code),
            Self::Braces(dialect) => braces::statements(code, dialect),
        }
    }
}
