//! Chooses the file that starts a program, and the files to compile with it.

use super::{
    file_name::stem,
    recipe::{Recipe, Support},
    scan,
};

pub(super) struct SourceFile {
    pub(super) name: String,
    pub(super) text: String,
}

pub(super) struct Choice {
    pub(super) main: String,
    /// The files to compile, `main` among them.
    pub(super) sources: Vec<String>,
}

/// The names of files that could equally well be the main one.
pub(super) struct Tie<'a>(pub(super) Vec<&'a str>);

/// `files` are all of `recipe`'s language, and there is at least one.
pub(super) fn choose<'a>(
    files: &'a [SourceFile],
    recipe: &Recipe,
    is_named_well: &dyn Fn(&str) -> bool,
) -> Result<Choice, Tie<'a>> {
    let mut starts = Vec::new();
    for file in files {
        if can_start(file, files, recipe) {
            starts.push(file.name.as_str());
        }
    }

    let mut candidates = starts.clone();
    if candidates.is_empty() {
        candidates = files.iter().map(|file| file.name.as_str()).collect();
    }
    prefer(&mut candidates, is_called_main);
    prefer(&mut candidates, is_named_well);
    prefer(&mut candidates, |name| {
        !name.to_lowercase().contains("test")
    });
    prefer(&mut candidates, |name| has_main_guard(name, files));

    // Without any entry point, any file will do: the compiler says best what is missing.
    let will_not_compile = starts.is_empty() && recipe.is_compiled();
    if candidates.len() > 1 && !will_not_compile {
        return Err(Tie(candidates));
    }
    let main = candidates[0];
    Ok(Choice {
        main: main.to_owned(),
        sources: files_to_compile(main, &starts, files, recipe),
    })
}

fn can_start(file: &SourceFile, files: &[SourceFile], recipe: &Recipe) -> bool {
    if let Some(has_entry) = recipe.has_entry(&file.text) {
        return has_entry;
    }
    // In a language where any file can run, one that another imports is a library.
    let module = stem(&file.name);
    let mut others = files.iter().filter(|other| other.name != file.name);
    module != "__init__" && !others.any(|other| scan::imports(&other.text, module))
}

/// Keeps only the preferred candidates, if there are any.
fn prefer(candidates: &mut Vec<&str>, is_preferred: impl Fn(&str) -> bool) {
    if candidates.iter().any(|name| is_preferred(name)) {
        candidates.retain(|name| is_preferred(name));
    }
}

/// Such as `Main.java`, `__main__.py` and `index.js`.
fn is_called_main(name: &str) -> bool {
    let stem = stem(name);
    stem.trim_matches('_').eq_ignore_ascii_case("main") || stem == "index"
}

/// Python's `if __name__ == "__main__"`.
fn has_main_guard(name: &str, files: &[SourceFile]) -> bool {
    files
        .iter()
        .any(|file| file.name == name && scan::has_word(&file.text, "__main__"))
}

fn files_to_compile(
    main: &str,
    starts: &[&str],
    files: &[SourceFile],
    recipe: &Recipe,
) -> Vec<String> {
    let main_file = files.iter().find(|file| file.name == main);
    let main_text = main_file.map_or("", |file| &file.text);
    let mut sources = Vec::new();
    for SourceFile { name, text } in files {
        let breaks_the_build = match recipe.support {
            // Each class may have a `main` of its own, but JUnit is not on the class path.
            Some(Support::Java) => text.contains("org.junit"),
            _ => starts.contains(&name.as_str()),
        };
        // What the main file includes is compiled as a part of that.
        let is_needed = !breaks_the_build && !scan::includes(main_text, name);
        if name == main || is_needed {
            sources.push(name.clone());
        }
    }
    sources
}
