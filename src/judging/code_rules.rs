//! Holds a program's source against the exercise's rules on code.

use super::{
    Prepared, Program, Unprepared,
    build::COMPILER_LIMITS,
    prepared::{External, Form},
    program::source_of,
};
use crate::{
    code::{BrokenRule, CodeFile, Reading, scan},
    course::Exercise,
    language::{ProgramSource, Recipe, Support},
    messages::message,
    process::Runner,
    round::python::{READER, reading},
    text::{clean, inert},
};

/// A program whose source cannot be read is neither let off nor failed.
pub(super) fn broken_rules(
    exercise: &Exercise,
    program: &Program,
    prepared: &Prepared,
) -> Result<Vec<BrokenRule>, Unprepared> {
    let rules = &exercise.code;
    let external = match prepared {
        Prepared::External(external) if !rules.is_empty() => external,
        _ => return Ok(Vec::new()),
    };
    let name = inert(&program.name());
    let unreadable = || Unprepared::Fault(message!("rules-need-source", name));
    let (Program::Source(source), Some(recipe)) = (program, external.recipe) else {
        return Err(unreadable());
    };
    let files = code_files(
        &source.without_copies_of(&source_of("", &exercise.driver)?),
        recipe,
    );
    let reading = match recipe.dialect() {
        Some(dialect) => scan::read(&files, dialect),
        None if external.has(Support::Python) => external.read_python(&files)?,
        None => return Err(unreadable()),
    };
    Ok(rules.broken_by(reading, &files))
}

/// As they were handed in.
fn code_files(source: &ProgramSource, recipe: &Recipe) -> Vec<CodeFile> {
    let mut files = Vec::new();
    for (name, bytes) in &source.files {
        // A lone script may show its language only by its first line.
        if recipe.is_code(name) || source.files.len() == 1 {
            files.push(CodeFile {
                name: name.clone(),
                text: clean(bytes).unwrap_or_default(),
            });
        }
    }
    files
}

impl External<'_> {
    /// The interpreter that runs the program parses it, so the two agree on the syntax.
    fn read_python(&self, files: &[CodeFile]) -> Result<Reading, Unprepared> {
        let mut command = vec![self.toolchain.program.clone().into()];
        command.extend(["-I", "-S", "-X", "utf8", "-c", READER].map(Into::into));
        if let Form::Files { folder, .. } = &self.form {
            command.push(folder.path().into());
        }
        command.extend(files.iter().map(|file| (&file.name).into()));
        let mut reader = Runner::start(&self.launch(command, COMPILER_LIMITS))?;
        let facts = reader.run(&[], b"", &|| self.is_cancelled())?;
        reading(&facts).map_err(Unprepared::Fault)
    }
}
