//! What an exercise has beside its tests: titles, statements, data and solutions.

use serde_json::Value;

use crate::{
    course::Content,
    import::{
        exercise::{Case, Imported},
        paths::join,
        source::{NamedFile, SourceTree},
    },
    language::{Recipes, extension},
    text::last_part,
};

/// How the path of a solution starts, in lower case.
const SOLUTION_STARTS: [&str; 3] = ["solution", "oplossing", "modeloplossing"];
const DATA_ENDINGS: [&str; 8] = ["txt", "csv", "tsv", "json", "xml", "html", "dat", "bin"];
/// A line of Python that starts like this does nothing when its file is run.
const IDLE_STARTS: [&str; 9] = [
    " ", "\t", "#", "@", ")", "def ", "class ", "import ", "from ",
];

pub(super) fn add(exercise: &mut Imported, source: &SourceTree, folder: &str, config: &Value) {
    let titles = &config["description"]["names"];
    set_title(exercise, titles);
    add_statements(exercise, source, folder, main_language(titles));
    add_solutions(exercise, source, folder, programming_language(config));
}

pub(super) fn programming_language(config: &Value) -> &str {
    config["programming_language"].as_str().unwrap_or("python")
}

/// Whether this lies in a `preparation` folder, where authors keep what students never see.
pub(super) fn is_preparation(path: &str) -> bool {
    path.split('/').any(|part| part == "preparation")
}

fn title_in<'a>(titles: &'a Value, language: &str) -> Option<&'a str> {
    titles[language].as_str().filter(|title| !title.is_empty())
}

/// The English and Dutch titles, or else the first in any language.
fn set_title(exercise: &mut Imported, titles: &Value) {
    let mut known = toml::Table::new();
    for language in ["en", "nl"] {
        if let Some(title) = title_in(titles, language) {
            known.insert(language.to_owned(), title.into());
        }
    }
    if !known.is_empty() {
        exercise.settings.set("title", known);
    } else if let Some(titles) = titles.as_object()
        && let Some(title) = titles.values().find_map(Value::as_str)
    {
        exercise.settings.set("title", title);
    }
}

/// The language of a description whose name does not give one.
fn main_language(titles: &Value) -> &'static str {
    let is_only_dutch = title_in(titles, "nl").is_some() && title_in(titles, "en").is_none();
    if is_only_dutch { "nl" } else { "en" }
}

/// With the pictures and starter code that lie beside them.
fn add_statements(exercise: &mut Imported, source: &SourceTree, folder: &str, language: &str) {
    let description = join(folder, "description");
    let files = source.under(&description);
    let mut prose = String::new();
    for mut file in files {
        if let Some(ending) = file.path.strip_prefix("description.") {
            let lacks_language = matches!(ending, "md" | "html");
            let is_taken = source.has(&description, &format!("description.{language}.{ending}"));
            file.path = if lacks_language && !is_taken {
                format!("statement.{language}.{ending}")
            } else {
                format!("statement.{ending}")
            };
        } else if is_preparation(&file.path) {
            continue;
        }
        if file.path.starts_with("statement.") {
            prose += &file.content.text().unwrap_or_default();
        }
        exercise.files.push(file);
    }
    // The repository's own media folder serves all of its exercises.
    for file in source.under("media") {
        let file = file.moved_into("media");
        if prose.contains(&file.path) && !source.has(&description, &file.path) {
            exercise.files.push(file);
        }
    }
}

fn add_solutions(exercise: &mut Imported, source: &SourceTree, folder: &str, language: &str) {
    let recipes = Recipes::load(None).unwrap_or(Recipes(Vec::new()));
    let usual_ending = usual_ending(&recipes, language);
    let only_calls = exercise.cases.iter().all(Case::is_calls);
    for NamedFile { path, content } in source.under(folder) {
        if !starts_with_any(&path.to_lowercase(), &SOLUTION_STARTS) || is_sample_data(&path) {
            continue;
        }
        let name = solution_name(&path, usual_ending);
        let is_testable =
            is_whole_program(&name, &content) || (only_calls && has_definition(&content));
        if !recipes.0.iter().any(|recipe| recipe.owns(&name)) {
            exercise.leave_out(format!(
                "{path}: it is not in a language that the judge runs"
            ));
        } else if only_calls && extension(&name) != "py" {
            exercise.leave_out(format!("{path}: the tests call Python functions"));
        } else if !is_testable {
            exercise.leave_out(format!("{path}: it is not a whole program"));
        } else {
            exercise.add_right_solution(NamedFile::new(name, content));
        }
    }
}

/// A file that an author keeps beside a solution to try it on.
fn is_sample_data(path: &str) -> bool {
    let name = last_part(path).to_lowercase();
    DATA_ENDINGS.contains(&extension(&name).as_str()) && !starts_with_any(&name, &SOLUTION_STARTS)
}

/// The ending of files in the programming language that Dodona calls `language`.
fn usual_ending<'a>(recipes: &'a Recipes, language: &str) -> Option<&'a str> {
    let ours = if language == "bash" {
        "shell"
    } else {
        language
    };
    let recipe = recipes
        .0
        .iter()
        .find(|recipe| recipe.name.eq_ignore_ascii_case(ours))?;
    recipe.extensions.first().map(String::as_str)
}

/// `a-b.py` for `solution/a/b.py`.
fn solution_name(path: &str, usual_ending: Option<&str>) -> String {
    let inner = path.split_once('/').map_or(path, |(_, inner)| inner);
    let name = inner.replace('/', "-");
    // Dodona takes `solution` and `solution.nl` to be in the exercise's programming language.
    let lacks_ending = matches!(extension(last_part(path)).as_str(), "" | "en" | "nl");
    match usual_ending {
        Some(ending) if lacks_ending => format!("{name}.{ending}"),
        _ => name,
    }
}

/// Not a placeholder, nor a set of functions that only tests would call.
fn is_whole_program(name: &str, content: &Content) -> bool {
    let Ok(code) = content.text() else {
        return true;
    };
    match extension(name).as_str() {
        "py" => !code.lines().all(is_idle_python),
        "c" | "cpp" | "cc" | "java" | "rs" => code.contains("main"),
        _ => !code.trim().is_empty(),
    }
}

fn has_definition(content: &Content) -> bool {
    let code = content.text().unwrap_or_default();
    code.lines()
        .any(|line| starts_with_any(line, &["def ", "class "]))
}

fn is_idle_python(line: &str) -> bool {
    let has_second_statement = line.contains(';');
    line.is_empty() || (starts_with_any(line, &IDLE_STARTS) && !has_second_statement)
}

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}
