//! Tells which translation of a case a program gets, by the names that it defines.

use std::{borrow::Cow, collections::HashSet};

use super::{Prepared, prepared::Form};
use crate::course::{Case, Exercise};

/// The functions, classes and variables at the top level of a Python program.
#[derive(Default)]
pub(super) struct DefinedNames(HashSet<String>);

impl DefinedNames {
    /// Empty if no case has translations.
    pub(super) fn of(program: &Prepared, exercise: &Exercise) -> Self {
        let mut names = Self::default();
        let is_translated = |case: &Case| !case.settings.translations.is_empty();
        if exercise.cases.iter().any(is_translated)
            && let Prepared::External(external) = program
            && let Form::Files { program, .. } = &external.form
        {
            for (_, bytes) in program
                .files
                .iter()
                .filter(|(name, _)| *name == program.main)
            {
                let code = String::from_utf8_lossy(bytes);
                names.0.extend(code.lines().filter_map(name_defined_by));
            }
        }
        names
    }

    /// The case in the language of which the program defines most names, if it defines any.
    pub(super) fn translate<'a>(&self, case: &'a Case) -> Cow<'a, Case> {
        let mut chosen = Cow::Borrowed(case);
        let mut most = 0;
        for (language, names) in case.settings.translations.iter() {
            let count = names.iter().filter(|name| self.0.contains(*name)).count();
            if count > most {
                most = count;
                chosen = Cow::Owned(case.in_language(language));
            }
        }
        chosen
    }
}

fn name_defined_by(line: &str) -> Option<String> {
    let line = line.trim_start_matches('\u{feff}');
    let after_keyword = line.strip_prefix("def ").or(line.strip_prefix("class "));
    let text = after_keyword.map_or(line, str::trim_start);
    let (name, rest) =
        text.split_at(text.find(|sign: char| !sign.is_alphanumeric() && sign != '_')?);
    let defines = after_keyword.is_some() || rest.trim_start().starts_with('=');
    defines.then(|| name.to_owned())
}
