//! What JavaScript programs get beyond their recipe: `prompt()`, and quiet questions.

use super::ProgramFiles;
use crate::code::scan::Dialect;

pub(super) const PROMPTS: &str = include_str!("prompts.cjs");

impl ProgramFiles<'_> {
    /// Whether this is a program for Node that may ask a question.
    pub(crate) fn may_ask_in_node(&self) -> bool {
        let Some(recipe) = self.recipe else {
            return false;
        };
        let runs_node =
            recipe.uses_tool("node") && recipe.run.first().is_some_and(|it| it == "{tool}");
        if recipe.dialect() != Some(Dialect::JavaScript) || !runs_node {
            return false;
        }
        let mut code = self.files.iter().filter(|(name, _)| recipe.is_code(name));
        code.any(|(_, bytes)| {
            let text = String::from_utf8_lossy(bytes);
            text.contains("prompt") || text.contains("question")
        })
    }
}
