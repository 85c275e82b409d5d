//! Lays a course's `languages.toml` over the built-in recipes.

use std::{collections::BTreeMap, ops::Range, path::Path};

use toml::{Spanned, Table, Value};

use super::recipe::{Recipe, Recipes};
use crate::{
    disk::read_settings,
    text::{
        nearest,
        toml_file::{MOST_FAULTS, TomlFile},
    },
};

const BUILT_IN: &str = include_str!("languages.toml");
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

/// The name of a language's table, and where it stands in the file.
type Heading = Spanned<String>;

impl Recipes {
    /// The built-in recipes, with what the course at `root` adds and changes.
    pub(crate) fn load(root: Option<&Path>) -> Result<Self, String> {
        let mut built_in: Table = BUILT_IN.parse().map_err(|error| format!("{error}"))?;
        let mut recipes = match root {
            Some(root) => course_recipes(root, &mut built_in)?,
            None => Vec::new(),
        };
        for (id, table) in built_in {
            recipes.push(Recipe::from_table(&id, table)?);
        }
        Ok(Self(recipes))
    }
}

impl Recipe {
    /// Whether the course left alone how a program is started.
    pub(crate) fn runs_as_built_in(&self) -> bool {
        let is_alike = |it: &Self| it.id == self.id && it.run == self.run && it.env == self.env;
        Recipes::load(None).is_ok_and(|built_in| built_in.0.iter().any(is_alike))
    }
}

/// The recipes that the course adds or changes. Those that it changes are taken out of `built_in`.
fn course_recipes(root: &Path, built_in: &mut Table) -> Result<Vec<Recipe>, String> {
    let path = root.join("languages.toml");
    if !path.exists() {
        return Ok(Vec::new());
    }
    let label = path.display().to_string();
    let text = read_settings(&path).map_err(|error| format!("cannot read {label}: {error}"))?;
    let file = TomlFile {
        path: &label,
        text: &text,
    };
    let mut recipes = parse_recipes(&file, built_in).map_err(|faults| faults.join("\n\n"))?;
    for recipe in &mut recipes {
        recipe.anchor_paths(root);
    }
    Ok(recipes)
}

fn parse_recipes(file: &TomlFile, built_in: &mut Table) -> Result<Vec<Recipe>, Vec<String>> {
    // Read as recipes, the file shows its faults with their lines. Read as plain tables, it shows
    // which keys the course has set.
    let written: BTreeMap<Heading, Recipe> = file.parse()?;
    let mut tables: Table = file.parse()?;

    let mut recipes = Vec::new();
    let mut faults = Vec::new();
    for heading in written.keys() {
        let id = heading.get_ref();
        let mut table = built_in.remove(id).unwrap_or(Table::new().into());
        if let Some(changes) = tables.remove(id) {
            overlay(&mut table, changes);
        }
        let recipe = Recipe::from_table(id, table).map_err(|fault| vec![fault])?;
        faults.extend(missing_keys(file, heading, &recipe));
        faults.extend(unknown_placeholders(file, heading, &recipe));
        if faults.len() >= MOST_FAULTS {
            break;
        }
        recipes.push(recipe);
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(recipes)
}

/// Tables merge, so that one more variable in `env` does not drop the others.
fn overlay(base: &mut Value, changes: Value) {
    match (base, changes) {
        (Value::Table(base), Value::Table(changes)) => {
            for (key, change) in changes {
                match base.get_mut(&key) {
                    Some(value) => overlay(value, change),
                    None => _ = base.insert(key, change),
                }
            }
        }
        (base, changes) => *base = changes,
    }
}

fn missing_keys(file: &TomlFile, heading: &Heading, recipe: &Recipe) -> Vec<String> {
    let required = [
        ("extensions", &recipe.extensions),
        ("tool", &recipe.tool),
        ("run", &recipe.run),
    ];
    let mut faults = Vec::new();
    for (key, list) in required {
        if list.is_empty() {
            let title = format!("[{}] has no `{key}`", heading.get_ref());
            let mend = format!("add a line like: {key} = [\"...\"]");
            faults.push(file.fault(heading.span(), &title, &mend));
        }
    }
    faults
}

/// Only near misses count, since braces also occur in the shell's and awk's own text.
fn unknown_placeholders(file: &TomlFile, heading: &Heading, recipe: &Recipe) -> Vec<String> {
    let commands = [&recipe.build, &recipe.run, &recipe.syntax_check];
    let mut faults = Vec::new();
    for word in commands.into_iter().flatten() {
        for name in names_in_braces(word) {
            if !PLACEHOLDERS.contains(&name)
                && let Some(meant) = nearest(name, PLACEHOLDERS)
            {
                let typed = format!("{{{name}}}");
                let title = format!("unknown placeholder `{typed}`");
                let mend = format!("did you mean `{{{meant}}}`?");
                faults.push(file.fault(span_below(heading, &typed, file), &title, &mend));
            }
        }
    }
    faults
}

/// Each `{name}`, but not the shell's `${name}`.
fn names_in_braces(word: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (brace, _) in word.match_indices('{') {
        if !word[..brace].ends_with('$')
            && let Some((name, _)) = word[brace + 1..].split_once('}')
            && name.chars().all(|c| c.is_alphabetic() || c == '_')
        {
            names.push(name);
        }
    }
    names
}

/// Where `text` first stands below a heading, or else the heading itself.
fn span_below(heading: &Heading, text: &str, file: &TomlFile) -> Range<usize> {
    let from = heading.span().start;
    let Some(distance) = file.text[from..].find(text) else {
        return heading.span();
    };
    let start = from + distance;
    start..start + text.len()
}

impl Recipe {
    fn from_table(id: &str, table: Value) -> Result<Self, String> {
        let mut recipe: Self = table
            .try_into()
            .map_err(|error| format!("languages.toml: [{id}]: {error}"))?;
        for extension in recipe.extensions.iter_mut().chain(&mut recipe.headers) {
            *extension = extension.trim_start_matches('.').to_lowercase();
        }
        recipe.id = id.to_owned();
        if recipe.name.is_empty() {
            recipe.name = id.to_owned();
        }
        Ok(recipe)
    }

    /// Makes relative paths start at the course, wherever the judge is run from.
    fn anchor_paths(&mut self, root: &Path) {
        for tool in &mut self.tool {
            // A bare name is looked up on PATH.
            if tool.contains(std::path::is_separator) {
                anchor(tool, root);
            }
        }
        for folder in &mut self.read {
            anchor(folder, root);
        }
    }
}

fn anchor(path: &mut String, root: &Path) {
    if let Ok(full) = std::path::absolute(root.join(&*path)) {
        *path = full.to_string_lossy().into_owned();
    }
}
