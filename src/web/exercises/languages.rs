//! The choice of a programming language, for a program that has no file name to tell it.

use askama::Template;

use super::frame::Opened;
use crate::{
    language::Recipes,
    messages::{Lang, Message},
    web::trouble::Trouble,
};

/// A control called `extension`.
#[derive(Template)]
#[template(path = "exercises/languages.html", config = "src/web/askama.toml")]
pub(super) struct Languages {
    lang: Lang,
    languages: Vec<Language>,
}

struct Language {
    name: String,
    extension: String,
    is_chosen: bool,
}

impl Languages {
    /// With the language of the first of these files that has one.
    pub(super) fn choosing(opened: &Opened, files: &[&str]) -> Result<Self, Trouble> {
        let recipes = Recipes::load(opened.course.root.as_deref()).map_err(Message::verbatim)?;
        let recipe_of = |file: &&str| recipes.0.iter().find(|recipe| recipe.owns(file));
        let chosen = files.iter().find_map(recipe_of);
        let mut languages = Vec::new();
        for recipe in &recipes.0 {
            languages.push(Language {
                name: recipe.name.clone(),
                extension: recipe.extensions.first().cloned().unwrap_or_default(),
                is_chosen: chosen.is_some_and(|it| it.name == recipe.name),
            });
        }
        let lang = opened.visit.lang;
        Ok(Self { lang, languages })
    }

    pub(super) fn has_choice(&self) -> bool {
        self.languages.iter().any(|language| language.is_chosen)
    }
}
