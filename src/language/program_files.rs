//! Turns a program as it was handed in into the files that are built and run.

use std::{collections::BTreeSet, path::Path};

use super::{
    file_name::{extension, stem},
    java,
    main_file::{self, SourceFile, Tie},
    python,
    recipe::{Recipe, Recipes, Support},
    scan, script,
    source::ProgramSource,
};
use crate::{
    messages::{Message, message},
    text::{UnmarkedUtf16, clean, inert, last_part},
};

/// A program as it is written to disk: with a language, a main file and a clean encoding.
#[derive(Clone, Default)]
pub(crate) struct ProgramFiles<'a> {
    /// `None` for a ready executable.
    pub(crate) recipe: Option<&'a Recipe>,
    /// Each file's name and contents.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) main: String,
    /// What is run in place of `main`: the script that loads it for a driver.
    pub(crate) starter: Option<String>,
    /// The files to compile.
    pub(crate) sources: Vec<String>,
    /// The class to start, in Java.
    pub(crate) main_class: String,
    /// The positions in `files` of data that the code mentions, and so may open by a relative path.
    pub(crate) own_data: Vec<usize>,
    /// Each name that the compiler needed, followed by the student's own.
    pub(crate) renamed: Vec<(String, String)>,
}

/// Why these files do not make a program.
#[derive(Debug)]
pub(crate) enum NotAProgram {
    Empty {
        name: String,
    },
    UnmarkedUtf16 {
        name: String,
    },
    Unknown {
        name: String,
        known: String,
    },
    SeveralMains {
        program: String,
        names: String,
        extension: String,
    },
}

impl NotAProgram {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Empty { name } => message!("source-empty", name),
            Self::UnmarkedUtf16 { name } => message!("source-unmarked-utf16", name),
            Self::Unknown { name, known } => message!("source-unknown", name, known),
            Self::SeveralMains {
                program,
                names,
                extension,
            } => message!("source-several-mains", program, names, extension),
        }
    }
}

impl<'a> ProgramFiles<'a> {
    /// `is_named_well` picks the main file when several could be it.
    pub(crate) fn of(
        source: &ProgramSource,
        recipes: &'a Recipes,
        is_named_well: &dyn Fn(&str) -> bool,
    ) -> Result<Self, NotAProgram> {
        let Some(recipe) = language_of(source, recipes) else {
            return Self::of_executable(source, recipes);
        };
        let mut program = Self {
            recipe: Some(recipe),
            files: source.files.clone(),
            ..Self::default()
        };
        program.clean_encodings(recipe)?;
        // Compilers go by the extension, and `KNIGHT.C` would be C++.
        if recipe.is_compiled() {
            program.lower_extensions(recipe);
        }

        let source_files = program.source_files(recipe);
        let choice = main_file::choose(&source_files, recipe, is_named_well)
            .map_err(|tie| several_mains(source, recipe, tie))?;
        program.main = choice.main;
        program.sources = choice.sources;
        if recipe.support == Some(Support::Java) {
            program.follow_java_classes(&source_files);
        }
        program.own_data = program.mentioned_data(recipe);
        Ok(program)
    }

    /// A single binary or script, whose name shows no language.
    fn of_executable(source: &ProgramSource, recipes: &'a Recipes) -> Result<Self, NotAProgram> {
        let [(name, bytes)] = &source.files[..] else {
            return Err(unknown_language(source, recipes));
        };
        let mut program = Self {
            main: name.clone(),
            ..Self::default()
        };
        let contents = if script::is_script(bytes) {
            let text = clean_text(name, bytes)?;
            program.recipe = script::recipe(&text, recipes);
            // A script may carry a binary payload, which cleaning would break.
            if text.contains('\0') {
                bytes.clone()
            } else {
                text.into_bytes()
            }
        } else if ProgramSource::is_executable(bytes) {
            bytes.clone()
        } else {
            return Err(unknown_language(source, recipes));
        };
        program.files.push((name.clone(), contents));
        Ok(program)
    }

    pub(crate) fn header_folders(&self) -> BTreeSet<&Path> {
        let mut folders = BTreeSet::new();
        for (name, _) in &self.files {
            if let Some(recipe) = self.recipe
                && recipe.is_header(name)
            {
                folders.extend(Path::new(name).parent());
            }
        }
        folders
    }

    /// What a script's `#!` line asks for.
    pub(crate) fn interpreter(&self) -> Option<&str> {
        let (_, bytes) = self.files.first()?;
        script::interpreter(bytes)
    }

    /// Rewrites the code as UTF-8 with plain line ends, unless Python is to decode it itself.
    fn clean_encodings(&mut self, recipe: &Recipe) -> Result<(), NotAProgram> {
        let is_python = recipe.support == Some(Support::Python);
        for (name, bytes) in &mut self.files {
            if !recipe.is_code(name) {
                continue;
            }
            let text = clean_text(name, bytes)?;
            let declares_encoding = is_python && python::declares_encoding(&text);
            if !declares_encoding {
                *bytes = text.into_bytes();
            } else if encoding_rs::Encoding::for_bom(bytes).is_some() {
                // A byte order mark shows that the file was saved anew, in another encoding.
                *bytes = python::without_declaration(&text).into_bytes();
            }
        }
        Ok(())
    }

    fn lower_extensions(&mut self, recipe: &Recipe) {
        for (name, _) in &mut self.files {
            let Some((start, _)) = name.rsplit_once('.') else {
                continue;
            };
            let lowered = format!("{start}.{}", extension(name));
            if recipe.owns(name) && lowered != *name {
                self.renamed.push((lowered.clone(), name.clone()));
                *name = lowered;
            }
        }
    }

    fn source_files(&self, recipe: &Recipe) -> Vec<SourceFile> {
        let mut source_files = Vec::new();
        for (name, bytes) in &self.files {
            if recipe.owns(name) {
                source_files.push(SourceFile {
                    name: name.clone(),
                    text: String::from_utf8_lossy(bytes).into_owned(),
                });
            }
        }
        source_files
    }

    /// Finds the class to start, and names each file after its public class, as javac demands.
    fn follow_java_classes(&mut self, source_files: &[SourceFile]) {
        for file in source_files {
            let outline = java::Outline::of(&file.text);
            if file.name == self.main {
                self.main_class = class_to_start(file, &outline);
            }
            if let Some(class) = outline.public_class
                && class != stem(&file.name)
            {
                self.rename(&file.name, format!("{class}.java"));
            }
        }
    }

    /// Gives a file another name within its folder, unless that name is taken.
    fn rename(&mut self, old_path: &str, new_name: String) {
        let new_path = match old_path.rsplit_once('/') {
            Some((folder, _)) => format!("{folder}/{new_name}"),
            None => new_name.clone(),
        };
        if self.files.iter().any(|(path, _)| *path == new_path) {
            return;
        }
        let file_paths = self.files.iter_mut().map(|(path, _)| path);
        for path in file_paths.chain(&mut self.sources) {
            if path == old_path {
                path.clone_from(&new_path);
            }
        }
        let old_name = last_part(old_path).to_owned();
        self.renamed.push((new_name, old_name));
    }

    pub(super) fn mentioned_data(&self, recipe: &Recipe) -> Vec<usize> {
        let mut code = String::new();
        for (name, bytes) in &self.files {
            if recipe.is_code(name) {
                code.push_str(&String::from_utf8_lossy(bytes));
            }
        }
        let mut positions = Vec::new();
        for (position, (name, _)) in self.files.iter().enumerate() {
            if !recipe.is_code(name) && ends_a_string(&code, last_part(name)) {
                positions.push(position);
            }
        }
        positions
    }
}

/// How well a language fits a program. An earlier field outweighs a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// A build script beside the sources does not make it a shell program.
    is_not_shell: bool,
    files: usize,
    has_entry: bool,
}

impl Fit {
    /// `None` if no file is of this language.
    fn of(recipe: &Recipe, source: &ProgramSource) -> Option<Self> {
        let mut fit = Self {
            is_not_shell: !recipe.is_shell(),
            files: 0,
            has_entry: false,
        };
        for (name, bytes) in &source.files {
            if !recipe.owns(name) {
                continue;
            }
            fit.files += 1;
            if let Some(entry) = &recipe.entry
                && !fit.has_entry
            {
                fit.has_entry = scan::has_entry(&clean(bytes).unwrap_or_default(), entry);
            }
        }
        if fit.files == 0 { None } else { Some(fit) }
    }
}

/// The recipe that fits best. Of equals, the first wins.
fn language_of<'a>(source: &ProgramSource, recipes: &'a Recipes) -> Option<&'a Recipe> {
    let mut best = None;
    let mut best_fit = None;
    for recipe in &recipes.0 {
        let fit = Fit::of(recipe, source);
        if fit > best_fit {
            best = Some(recipe);
            best_fit = fit;
        }
    }
    best
}

/// Empty if there is none.
fn class_to_start(file: &SourceFile, outline: &java::Outline) -> String {
    match outline.qualified_main() {
        Some(class) => class,
        // A `main` outside any class is in one that is named after the file.
        None if scan::has_word(&file.text, "main") => stem(&file.name).to_owned(),
        None => String::new(),
    }
}

/// Whether a closing quote follows `name` anywhere in the code.
fn ends_a_string(code: &str, name: &str) -> bool {
    code.contains(&format!("{name}\"")) || code.contains(&format!("{name}'"))
}

fn clean_text(name: &str, bytes: &[u8]) -> Result<String, NotAProgram> {
    clean(bytes).map_err(|UnmarkedUtf16| NotAProgram::UnmarkedUtf16 { name: inert(name) })
}

fn unknown_language(source: &ProgramSource, recipes: &Recipes) -> NotAProgram {
    // Of a folder with one file, such as an upload, that file is what the student knows.
    let name = inert(match &source.files[..] {
        [(file, _)] if extension(&source.name).is_empty() => file,
        _ => &source.name,
    });
    if source.files.iter().all(|(_, bytes)| bytes.is_empty()) {
        return NotAProgram::Empty { name };
    }
    let mut known = Vec::new();
    for recipe in &recipes.0 {
        known.push(format!(".{}", recipe.extensions[0]));
    }
    NotAProgram::Unknown {
        name,
        known: known.join(" "),
    }
}

fn several_mains(source: &ProgramSource, recipe: &Recipe, Tie(names): Tie) -> NotAProgram {
    NotAProgram::SeveralMains {
        program: inert(&source.name),
        names: inert(&names.join(", ")),
        extension: recipe.extensions[0].clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_in_utf16_without_its_mark_is_refused_by_name() {
        let recipes = Recipes::load(None).unwrap();
        let programs = [
            ("knight.py", "print('GELDIGE ZET')\r\n"),
            ("knight.c", "int main(void) { return 0; }\r\n"),
        ];
        for (file, code) in programs {
            for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = code.encode_utf16().flat_map(byte_order).collect();
                let source = ProgramSource::single(file, bytes);
                let refusal = ProgramFiles::of(&source, &recipes, &|_| false).err();
                assert!(
                    matches!(&refusal, Some(NotAProgram::UnmarkedUtf16 { name }) if name == file),
                    "{file}: {refusal:?}"
                );
                let message = refusal.unwrap().message().to_string();
                assert!(
                    message.contains("UTF-16 without a byte order mark"),
                    "{message}"
                );
            }
        }
    }
}
