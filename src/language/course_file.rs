//! Lays a course's `languages.toml` over the built-in recipes.

use std::{collections::BTreeMap, path::Path};

use toml::{Spanned, Table, Value};

use super::{Recipe, Recipes};
use crate::{
    disk::read_clean,
    text::{nearest, toml_file::TomlFile},
};

const PLACEHOLDERS: [&str; 10] = [
    "tool",
    "tool_folder",
    "folder",
    "main",
    "sources",
    "includes",
    "executable",
    "main_class",
    "memory_mib",
    "stack_kib",
];

impl Recipes {
    /// The built-in recipes, with what the course adds and changes.
    pub(crate) fn load(root: Option<&Path>) -> Result<Self, String> {
        let mut built_in: Table = include_str!("languages.toml")
            .parse()
            .map_err(|error| format!("{error}"))?;
        let mut recipes = Vec::new();
        if let Some((root, path)) = root
            .map(|root| (root, root.join("languages.toml")))
            .filter(|(_, path)| path.exists())
        {
            let label = path.display().to_string();
            let text =
                read_clean(&path).map_err(|error| format!("cannot read {label}: {error}"))?;
            recipes = own_recipes(
                &TomlFile {
                    path: &label,
                    text: &text,
                },
                &mut built_in,
            )
            .map_err(|faults| faults.join("\n\n"))?;
            recipes
                .iter_mut()
                .for_each(|recipe| recipe.anchor_paths(root));
        }
        for (id, table) in built_in {
            recipes.push(Recipe::from_table(&id, table)?);
        }
        Ok(Self(recipes))
    }
}

/// Takes the recipes that the course changes out of `built_in`.
fn own_recipes(file: &TomlFile, built_in: &mut Table) -> Result<Vec<Recipe>, Vec<String>> {
    let written: BTreeMap<Spanned<String>, Recipe> = file.parse()?;
    let mut tables: Table = file.parse()?;
    let (mut recipes, mut faults) = (Vec::new(), Vec::new());
    for key in written.keys() {
        let id = key.get_ref();
        let mut table = built_in.remove(id).unwrap_or(Table::new().into());
        tables
            .remove(id)
            .into_iter()
            .for_each(|changes| overlay(&mut table, changes));
        let recipe = Recipe::from_table(id, table).map_err(|fault| vec![fault])?;
        for (name, list) in [
            ("extensions", &recipe.extensions),
            ("tool", &recipe.tool),
            ("run", &recipe.run),
        ] {
            if list.is_empty() {
                let mend = format!("add a line like: {name} = [\"...\"]");
                faults.push(file.fault(key.span(), &format!("[{id}] has no `{name}`"), &mend));
            }
        }
        let words = [&recipe.build, &recipe.run, &recipe.syntax_check]
            .into_iter()
            .flatten();
        for (typed, meant) in words.flat_map(|word| misspelt_placeholders(word)) {
            let (typed, from) = (format!("{{{typed}}}"), key.span().start);
            let span = file.text[from..]
                .find(&typed)
                .map_or(key.span(), |at| from + at..from + at + typed.len());
            faults.push(file.fault(
                span,
                &format!("unknown placeholder `{typed}`"),
                &format!("did you mean `{{{meant}}}`?"),
            ));
        }
        recipes.push(recipe);
    }
    if faults.is_empty() {
        Ok(recipes)
    } else {
        Err(faults)
    }
}

/// Tables merge, so that one more variable in `env` does not drop the others.
fn overlay(base: &mut Value, changes: Value) {
    match (base, changes) {
        (Value::Table(base), Value::Table(changes)) => {
            changes
                .into_iter()
                .for_each(|(key, value)| overlay(base.entry(key).or_insert(false.into()), value));
        }
        (base, changes) => *base = changes,
    }
}

/// Only near misses, since braces also occur in the shell's and awk's own text.
fn misspelt_placeholders(word: &str) -> impl Iterator<Item = (&str, &'static str)> {
    word.match_indices('{')
        .filter(|(at, _)| !word[..*at].ends_with('$'))
        .filter_map(|(at, _)| {
            let (typed, _) = word[at + 1..].split_once('}')?;
            let is_unknown_name = typed.chars().all(|c| c.is_alphabetic() || c == '_')
                && !PLACEHOLDERS.contains(&typed);
            is_unknown_name
                .then(|| nearest(typed, PLACEHOLDERS))?
                .map(|meant| (typed, meant))
        })
}

impl Recipe {
    fn from_table(id: &str, table: Value) -> Result<Self, String> {
        let mut recipe: Self = table
            .try_into()
            .map_err(|error| format!("languages.toml: [{id}]: {error}"))?;
        recipe
            .extensions
            .iter_mut()
            .chain(&mut recipe.headers)
            .for_each(|text| *text = text.trim_start_matches('.').to_lowercase());
        if recipe.name.is_empty() {
            id.clone_into(&mut recipe.name);
        }
        Ok(recipe)
    }

    /// A relative path starts at the course, wherever the judge is run from.
    fn anchor_paths(&mut self, root: &Path) {
        for path in self
            .tool
            .iter_mut()
            .filter(|tool| tool.contains(std::path::is_separator))
            .chain(&mut self.read)
        {
            if let Ok(full) = std::path::absolute(root.join(&*path)) {
                *path = full.to_string_lossy().into_owned();
            }
        }
    }
}
