//! Works out a program's language and main file, and cleans its encoding.

use std::{collections::BTreeSet, path::Path};

use super::{Recipe, Recipes, Source, Support, extension, java, python, stem};
use crate::text::{UnmarkedUtf16, clean, inert, last_part};

/// A program as it is written to disk.
pub(crate) struct Layout<'a> {
    /// `None` for a ready executable.
    pub(crate) recipe: Option<&'a Recipe>,
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) main: String,
    /// The files to compile.
    pub(crate) sources: Vec<String>,
    pub(crate) main_class: String,
    /// Which of the files are data that the code mentions, and so may open by a relative path.
    pub(crate) own_data: Vec<usize>,
    /// Names that the compiler needed, each with the student's own.
    pub(crate) renamed: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NoLayout {
    #[error("{name}: {UnmarkedUtf16}")]
    UnmarkedUtf16 { name: String },
    #[error(
        "{name} is not a program that the judge knows; give an executable, or source code: {known}"
    )]
    Unknown { name: String, known: String },
    #[error(
        "{program}: cannot tell which file starts the program: {names}; call that one main.{extension}"
    )]
    SeveralMains {
        program: String,
        names: String,
        extension: String,
    },
}

impl<'a> Layout<'a> {
    /// `is_named_well` picks the main file when several could be it.
    pub(crate) fn of(
        source: &Source,
        recipes: &'a Recipes,
        is_named_well: &dyn Fn(&str) -> bool,
    ) -> Result<Self, NoLayout> {
        let mut layout = Self {
            recipe: None,
            files: source.files.clone(),
            main: String::new(),
            sources: Vec::new(),
            main_class: String::new(),
            own_data: Vec::new(),
            renamed: Vec::new(),
        };
        let count = |recipe: &Recipe| {
            source
                .files
                .iter()
                .filter(|(name, _)| recipe.owns(name))
                .count()
        };
        let has_start = |recipe: &Recipe| {
            let mut own = source.files.iter().filter(|(name, _)| recipe.owns(name));
            recipe.entry.as_ref().is_some_and(|entry| {
                own.any(|(_, bytes)| has_entry(&clean(bytes).unwrap_or_default(), entry))
            })
        };
        // A build script beside the sources does not make it a shell program.
        let rank = |recipe: &&Recipe| (!recipe.owns("script.sh"), count(recipe), has_start(recipe));
        layout.recipe = recipes
            .0
            .iter()
            .rev()
            .filter(|recipe| count(recipe) > 0)
            .max_by_key(rank);
        let Some(recipe) = layout.recipe else {
            return layout.executable(source, recipes);
        };

        for (name, bytes) in &mut layout.files {
            if recipe.owns(name) || recipe.headers.contains(&extension(name)) {
                let text = clean(bytes)
                    .map_err(|UnmarkedUtf16| NoLayout::UnmarkedUtf16 { name: inert(name) })?;
                let declares =
                    recipe.support == Some(Support::Python) && python::declares_encoding(&text);
                match encoding_rs::Encoding::for_bom(bytes) {
                    None if declares => {}
                    // The file was saved anew, so its declaration no longer holds.
                    _ if declares => *bytes = text.replacen("coding", "coding was", 1).into_bytes(),
                    _ => *bytes = text.into_bytes(),
                }
            }
            // Compilers go by the extension, and `KNIGHT.C` would be C++.
            let lower = name
                .rsplit_once('.')
                .map(|(start, _)| format!("{start}.{}", extension(name)));
            if let Some(lower) =
                lower.filter(|lower| recipe.owns(name) && lower != name && !recipe.build.is_empty())
            {
                layout
                    .renamed
                    .push((lower.clone(), std::mem::replace(name, lower)));
            }
        }
        layout.choose_main(&source.name, recipe, is_named_well)?;
        layout.own_data = layout.mentioned_data(recipe);
        Ok(layout)
    }

    fn mentioned_data(&self, recipe: &Recipe) -> Vec<usize> {
        let is_code = |name: &str| recipe.owns(name) || recipe.headers.contains(&extension(name));
        let code: String = self
            .files
            .iter()
            .filter(|(name, _)| is_code(name))
            .map(|(_, bytes)| String::from_utf8_lossy(bytes))
            .collect();
        let is_mentioned = |name: &str| {
            ['"', '\'']
                .iter()
                .any(|quote| code.contains(&format!("{}{quote}", last_part(name))))
        };
        (0..self.files.len())
            .filter(|&at| !is_code(&self.files[at].0) && is_mentioned(&self.files[at].0))
            .collect()
    }

    fn executable(mut self, source: &Source, recipes: &'a Recipes) -> Result<Self, NoLayout> {
        let (name, bytes) = match &mut self.files[..] {
            [(name, bytes)] if Source::is_executable(bytes) || is_script(bytes) => (name, bytes),
            _ => {
                let known: Vec<_> = recipes
                    .0
                    .iter()
                    .map(|recipe| format!(".{}", recipe.extensions[0]))
                    .collect();
                return Err(NoLayout::Unknown {
                    name: inert(&source.name),
                    known: known.join(" "),
                });
            }
        };
        self.main = name.clone();
        if is_script(bytes) {
            let text = clean(bytes)
                .map_err(|UnmarkedUtf16| NoLayout::UnmarkedUtf16 { name: inert(name) })?;
            let mut words = text.lines().next().unwrap_or_default().split(['/', ' ']);
            // A version manager's shim cannot run in the sandbox, so the recipe finds the real Python.
            self.recipe = words
                .find_map(|word| recipes.for_tool(word))
                .filter(|recipe| recipe.build.is_empty() && !recipe.owns("script.sh"));
            // A script may carry a binary payload, which cleaning would break.
            if !text.contains('\0') {
                *bytes = text.into_bytes();
            }
        }
        Ok(self)
    }

    pub(crate) fn header_folders(&self) -> BTreeSet<&Path> {
        let is_header = |name: &str| {
            self.recipe
                .is_some_and(|recipe| recipe.headers.contains(&extension(name)))
        };
        self.files
            .iter()
            .filter(|(name, _)| is_header(name))
            .filter_map(|(name, _)| Path::new(name).parent())
            .collect()
    }

    /// What a script's `#!` line asks for.
    pub(crate) fn interpreter(&self) -> Option<&str> {
        let line = self
            .files
            .first()?
            .1
            .strip_prefix(b"#!")?
            .split(|&byte| byte == b'\n')
            .next()?;
        let mut words = str::from_utf8(line).ok()?.split_whitespace();
        let first = words.next()?;
        if first.ends_with("/env") {
            words.find(|word| !word.starts_with('-') && !word.contains('='))
        } else {
            Some(first)
        }
    }

    fn choose_main(
        &mut self,
        program: &str,
        recipe: &Recipe,
        is_named_well: &dyn Fn(&str) -> bool,
    ) -> Result<(), NoLayout> {
        let is_java = recipe.support == Some(Support::Java);
        let owned = self.files.iter().filter(|(name, _)| recipe.owns(name));
        let texts: Vec<_> = owned
            .map(|(name, bytes)| (name.clone(), String::from_utf8_lossy(bytes).into_owned()))
            .collect();
        let starts = |(name, text): &&(String, String)| {
            recipe.has_entry(text).unwrap_or_else(|| {
                stem(name) != "__init__"
                    && !texts
                        .iter()
                        .any(|(other, text)| other != name && imports(text, stem(name)))
            })
        };
        let mut candidates: Vec<_> = texts
            .iter()
            .filter(starts)
            .map(|(name, _)| name.as_str())
            .collect();
        let entries = candidates.clone();
        if candidates.is_empty() {
            candidates = texts.iter().map(|(name, _)| name.as_str()).collect();
        }
        let is_main = |name: &str| {
            stem(name).trim_matches('_').eq_ignore_ascii_case("main") || stem(name) == "index"
        };
        let has_guard = |name: &str| {
            texts
                .iter()
                .any(|(other, text)| other == name && has_word(text, "__main__"))
        };
        for preferred in [
            &is_main,
            is_named_well,
            &|name: &str| !name.to_lowercase().contains("test"),
            &has_guard,
        ] {
            if candidates.iter().any(|name| preferred(name)) {
                candidates.retain(|name| preferred(name));
            }
        }
        // Without any entry point, the compiler says it best.
        if candidates.len() > 1 && (!entries.is_empty() || recipe.build.is_empty()) {
            let names = inert(&candidates.join(", "));
            return Err(NoLayout::SeveralMains {
                program: inert(program),
                names,
                extension: recipe.extensions[0].clone(),
            });
        }
        self.main = candidates[0].to_owned();
        let is_rival = |name: &str| name != self.main && entries.contains(&name) && !is_java;
        let main_text = texts
            .iter()
            .find(|(name, _)| *name == self.main)
            .map_or("", |(_, text)| text);
        let is_spare = |name: &str, text: &str| {
            is_java && text.contains("org.junit") || includes(main_text, name)
        };
        let needed = texts
            .iter()
            .filter(|(name, text)| *name == self.main || !is_rival(name) && !is_spare(name, text));
        self.sources = needed.map(|(name, _)| name.clone()).collect();
        if is_java {
            self.name_java_files(&texts);
        }
        Ok(())
    }

    /// javac wants a public class in a file of that name.
    fn name_java_files(&mut self, texts: &[(String, String)]) {
        for (name, text) in texts {
            let outline = java::Outline::of(text);
            if *name == self.main {
                // A `main` outside any class is in one that is named after the file.
                let implicit = || has_word(text, "main").then(|| stem(name).to_owned());
                self.main_class = outline
                    .qualified_main()
                    .or_else(implicit)
                    .unwrap_or_default();
            }
            let Some(class) = outline.public_class.filter(|class| class != stem(name)) else {
                continue;
            };
            let proper = name
                .rsplit_once('/')
                .map_or(format!("{class}.java"), |(folder, _)| {
                    format!("{folder}/{class}.java")
                });
            if self.files.iter().all(|(other, _)| *other != proper) {
                let names = self
                    .files
                    .iter_mut()
                    .map(|(name, _)| name)
                    .chain(&mut self.sources);
                names
                    .filter(|other| *other == name)
                    .for_each(|other| other.clone_from(&proper));
                self.renamed
                    .push((format!("{class}.java"), last_part(name).to_owned()));
            }
        }
    }
}

impl Recipe {
    /// Whether a program can start in this text; `None` in a language where any file can.
    pub(crate) fn has_entry(&self, text: &str) -> Option<bool> {
        if self.support == Some(Support::Java) {
            return Some(java::Outline::of(text).main_class.is_some());
        }
        Some(has_entry(text, self.entry.as_ref()?))
    }
}

/// Starts with `#!`, in whichever encoding.
fn is_script(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(6)];
    start
        .strip_prefix(b"\xEF\xBB\xBF")
        .unwrap_or(start)
        .starts_with(b"#!")
        || clean(start).is_ok_and(|text| text.starts_with("#!"))
}

/// Whether `entry` starts a word outside C-style comments.
fn has_entry(text: &str, entry: &str) -> bool {
    let (mut code, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('/') {
        code.push_str(before);
        let close = if after.starts_with('/') {
            "\n"
        } else if after.starts_with('*') {
            "*/"
        } else {
            ""
        };
        rest = after.split_once(close).map_or(after, |(_, rest)| rest);
        code.push(' ');
    }
    let code = (code + rest)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" (", "(");
    code.match_indices(entry)
        .any(|(at, _)| !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_'))
}

/// Whether `text` has `#include "name"`, which compiles that file already.
fn includes(text: &str, name: &str) -> bool {
    let mut included = text.lines().filter_map(|line| {
        line.trim_start()
            .strip_prefix("#include")?
            .split('"')
            .nth(1)
    });
    included.any(|path| Path::new(name).ends_with(path.trim_start_matches(['.', '/'])))
}

fn has_word(line: &str, word: &str) -> bool {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|found| found == word)
}

pub(crate) fn is_import(line: &str) -> bool {
    ["import", "require", "source"]
        .iter()
        .any(|word| has_word(line, word))
        || line.starts_with(". ")
}

fn imports(text: &str, module: &str) -> bool {
    let mut code = text
        .lines()
        .filter_map(|line| line.split('#').next()?.split("//").next());
    code.any(|line| {
        is_import(line) && (has_word(line, module) || module.contains('-') && line.contains(module))
    })
}
