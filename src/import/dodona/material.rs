//! What an exercise has beside its tests: titles, statements, data and solutions.

use serde_json::Value;

use super::{Imported, Source, join};
use crate::{
    course::Content,
    import::{exercise::Solution, split},
    language::{Recipes, extension},
    verdict::Verdict,
};

pub(super) fn add(exercise: &mut Imported, source: &Source, folder: &str, config: &Value) {
    let names = &config["description"]["names"];
    let name = |lang: &str| {
        Some((
            lang.to_owned(),
            names[lang].as_str().filter(|name| !name.is_empty())?.into(),
        ))
    };
    let titles: toml::Table = ["en", "nl"].into_iter().filter_map(name).collect();
    let language = if titles.contains_key("nl") && !titles.contains_key("en") {
        "nl"
    } else {
        "en"
    };
    if !titles.is_empty() {
        exercise.settings.set("title", titles);
    } else if let Some(title) = names
        .as_object()
        .and_then(|names| names.values().find_map(Value::as_str))
    {
        exercise.settings.set("title", title);
    }
    add_statements(exercise, source, folder, language);
    exercise.data = source.under(&join(folder, "workdir"));
    add_solutions(
        exercise,
        source,
        folder,
        config["programming_language"].as_str().unwrap_or("python"),
    );
}

/// With the pictures and starter code that lie beside them.
fn add_statements(exercise: &mut Imported, source: &Source, folder: &str, language: &str) {
    let description = join(folder, "description");
    let mut prose = String::new();
    for (name, content) in source.under(&description) {
        let name = match name.strip_prefix("description.") {
            Some(ending @ ("md" | "html"))
                if !source.has(&description, &format!("description.{language}.{ending}")) =>
            {
                format!("statement.{language}.{ending}")
            }
            Some(ending) => format!("statement.{ending}"),
            None if name.split('/').any(|part| part == "preparation") => continue,
            None => name,
        };
        if name.starts_with("statement.") {
            prose += &content.text().unwrap_or_default();
        }
        exercise.files.push((name, content));
    }
    for (name, content) in source.under("media") {
        let name = join("media", &name);
        if prose.contains(&name) && !source.has(&description, &name) {
            exercise.files.push((name, content));
        }
    }
}

fn add_solutions(exercise: &mut Imported, source: &Source, folder: &str, language: &str) {
    let recipes = Recipes::load(None).unwrap_or(Recipes(Vec::new()));
    let language = if language == "bash" {
        "shell"
    } else {
        language
    };
    let usual = recipes
        .0
        .iter()
        .find(|recipe| recipe.name.eq_ignore_ascii_case(language));
    for (path, content) in source.under(folder) {
        let lower = path.to_lowercase();
        if !["solution", "oplossing", "modeloplossing"]
            .iter()
            .any(|start| lower.starts_with(start))
        {
            continue;
        }
        let mut name = path
            .split_once('/')
            .map_or(&*path, |(_, inner)| inner)
            .replace('/', "-");
        // Dodona shows `solution` and `solution.nl` in the exercise's language.
        if ["", "en", "nl"].contains(&extension(split(&path).1).as_str()) {
            name.extend(
                usual
                    .and_then(|recipe| recipe.extensions.first())
                    .map(|ending| format!(".{ending}")),
            );
        }
        if !recipes.0.iter().any(|recipe| recipe.owns(&name)) {
            exercise.left_out.push(format!(
                "{path}: it is not in a language that the judge runs"
            ));
        } else if !is_whole_program(&name, &content) {
            exercise
                .left_out
                .push(format!("{path}: it is not a whole program"));
        } else {
            exercise.solutions.push(Solution {
                verdict: Verdict::Accepted,
                files: vec![(name, content)],
            });
        }
    }
}

/// Not a placeholder, nor a set of functions that only tests would call.
fn is_whole_program(name: &str, content: &Content) -> bool {
    let Ok(code) = content.text() else {
        return true;
    };
    let only_defines = |line: &str| {
        let starts = [
            " ", "\t", "#", "@", ")", "def ", "class ", "import ", "from ",
        ];
        line.is_empty() || starts.iter().any(|start| line.starts_with(start)) && !line.contains(';')
    };
    match extension(name).as_str() {
        "py" => !code.lines().all(only_defines),
        "c" | "cpp" | "cc" | "java" | "rs" => code.contains("main"),
        _ => !code.trim().is_empty(),
    }
}
