//! Joins a teacher's own main program to a student's files.

mod c;
mod complaints;
mod java;
mod script;

pub(crate) use complaints::{Complaints, Lack};

use super::{
    program_files::{NotAProgram, ProgramFiles},
    recipe::{Recipe, Recipes, Support},
    source::ProgramSource,
};
use crate::{
    code::scan::{Dialect, Outline},
    messages::{Message, message},
    text::{clean, inert, last_part},
};

/// Where the driver's files lie among the student's.
const FOLDER: &str = "judge-driver/";

/// A driver's files in one language. The first starts the program.
struct Driver(Vec<DriverFile>);

struct DriverFile {
    name: String,
    text: String,
}

impl ProgramSource {
    /// Without the driver's files that a student was given and hands back, unless those are all.
    pub(crate) fn without_copies_of(&self, drivers: &Self) -> Self {
        let given: Vec<_> = drivers
            .files
            .iter()
            .flat_map(|(_, bytes)| clean(bytes))
            .collect();
        let mut own = self.clone();
        own.files
            .retain(|(_, bytes)| !clean(bytes).is_ok_and(|text| given.contains(&text)));
        if own.files.is_empty() {
            self.clone()
        } else {
            own
        }
    }
}

impl<'a> ProgramFiles<'a> {
    /// The program that `drivers` make of a student's files. The error is no fault of the student.
    pub(crate) fn driven(
        source: &ProgramSource,
        drivers: &ProgramSource,
        recipes: &'a Recipes,
        is_named_well: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Message> {
        let source = &source.without_copies_of(drivers);
        let mut program =
            Self::of_parts(source, drivers, recipes, is_named_well).map_err(|why| why.message())?;
        let no_driver = || {
            let names: Vec<_> = drivers.files.iter().map(|(name, _)| &name[..]).collect();
            let (name, drivers) = (inert(&source.name), inert(&names.join(", ")));
            message!("driver-not-for-language", name, drivers)
        };
        let recipe = program.recipe.filter(|it| it.takes_driver());
        let recipe = recipe.ok_or_else(no_driver)?;
        let mut driver = Driver::for_language(drivers, recipe)?.ok_or_else(no_driver)?;
        match recipe.dialect() {
            Some(dialect @ (Dialect::C | Dialect::Cpp)) => {
                c::join(&mut program, &mut driver, recipe, dialect);
            }
            Some(Dialect::Java) => java::join(&mut program, &mut driver),
            Some(Dialect::JavaScript) => script::join_javascript(&mut program, &driver, recipe),
            None => script::join_python(&mut program, &driver),
        }
        for file in driver.0 {
            if recipe.is_compiled() && recipe.owns(&file.name) {
                program.sources.push(file.path());
            }
            program.files.push((file.path(), file.text.into_bytes()));
        }
        program.own_data = program.mentioned_data(recipe);
        Ok(program)
    }

    /// Under a driver no file has to start the program, and a header may be all there is.
    fn of_parts(
        source: &ProgramSource,
        drivers: &ProgramSource,
        recipes: &'a Recipes,
        is_named_well: &dyn Fn(&str) -> bool,
    ) -> Result<Self, NotAProgram> {
        let refusal = match Self::of(source, recipes, is_named_well) {
            Ok(program) => return Ok(program),
            Err(refusal) => refusal,
        };
        for (name, _) in &source.files {
            if let Ok(program) = Self::of(source, recipes, &|other| other == name)
                && let Some(Dialect::Java | Dialect::JavaScript) = program.dialect()
            {
                return Ok(program);
            }
        }
        for recipe in &recipes.0 {
            let has_driver = drivers.files.iter().any(|(name, _)| recipe.owns(name));
            let has_header = source.files.iter().any(|(name, _)| recipe.is_header(name));
            if has_driver && has_header && matches!(refusal, NotAProgram::Unknown { .. }) {
                let mut with_source = source.clone();
                let name = format!("judge-headers.{}", recipe.extensions[0]);
                let includes = c::including_headers(source, drivers, recipe);
                with_source.files.push((name, includes.into_bytes()));
                return Self::of(&with_source, recipes, is_named_well);
            }
        }
        Err(refusal)
    }

    /// Whether the teacher's code can cause an error in the student's, as a header can.
    pub(crate) fn has_given_files(&self) -> bool {
        let drivers = self
            .files
            .iter()
            .filter(|(name, _)| name.starts_with(FOLDER));
        drivers.count() > 1
    }

    /// Whether a compiler's words may quote the driver.
    pub(crate) fn is_about_driver(said: &str) -> bool {
        said.contains(FOLDER)
    }

    fn dialect(&self) -> Option<Dialect> {
        self.recipe?.dialect()
    }

    /// The name and the text of each file of code.
    fn code(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_code = |name: &str| self.recipe.is_some_and(|recipe| recipe.is_code(name));
        let files = self.files.iter().filter(move |(name, _)| is_code(name));
        files.map(|(name, bytes)| (name.as_str(), str::from_utf8(bytes).unwrap_or_default()))
    }

    fn rewrite_code(&mut self, mut rewrite: impl FnMut(&str) -> String) {
        for (name, bytes) in &mut self.files {
            if self.recipe.is_some_and(|recipe| recipe.is_code(name)) {
                *bytes = rewrite(&String::from_utf8_lossy(bytes)).into_bytes();
            }
        }
    }

    /// Students hand in the header or the interface that they were given. The teacher's counts.
    fn drop_copies_of(&mut self, given: &[DriverFile]) {
        let is_copy = |path: &str| given.iter().any(|file| last_part(path) == file.name);
        self.files.retain(|(path, _)| !is_copy(path));
        self.sources.retain(|path| !is_copy(path));
    }
}

impl Recipe {
    fn takes_driver(&self) -> bool {
        self.dialect().is_some() || self.support == Some(Support::Python)
    }
}

impl Driver {
    fn for_language(drivers: &ProgramSource, recipe: &Recipe) -> Result<Option<Self>, Message> {
        let mut files = Vec::new();
        for (name, bytes) in drivers
            .files
            .iter()
            .filter(|(name, _)| recipe.is_code(name))
        {
            let unreadable = |_| NotAProgram::UnmarkedUtf16 { name: inert(name) }.message();
            files.push(DriverFile {
                name: name.clone(),
                text: clean(bytes).map_err(unreadable)?,
            });
        }
        let Some(first) = files.iter().find(|file| recipe.owns(&file.name)) else {
            return Ok(None);
        };
        let starts = |file: &DriverFile| {
            recipe.owns(&file.name) && recipe.has_entry(&file.text).unwrap_or(true)
        };
        let Some(main) = files.iter().position(starts) else {
            return Err(message!("driver-has-no-main", file = inert(&first.name)));
        };
        files.swap(0, main);
        Ok(Some(Self(files)))
    }
}

impl DriverFile {
    fn path(&self) -> String {
        format!("{FOLDER}{}", self.name)
    }
}

/// The code with another name for a function or a class. Strings and members stay as they are.
fn with_name_changed(text: &str, dialect: Dialect, old: &str, new: &str) -> String {
    let code = Outline::of(text, dialect);
    let mut changed = String::new();
    let mut copied = 0;
    for (at, token) in code.tokens.iter().enumerate() {
        if token.text == old && !code.is_member(at) {
            changed += &text[copied..token.offset];
            changed += new;
            copied = token.offset + old.len();
        }
    }
    changed + &text[copied..]
}
