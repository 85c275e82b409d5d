//! Checks the settings that say how a case starts a program, and what it looks at afterwards.

use std::collections::BTreeMap;

use toml::Spanned;

use super::{LanguageSigns, is_language_code, place::Place};
use crate::text::is_unfit_for_names;

/// In bytes, with one more for each argument. They reach the program in one small message.
pub(crate) const LONGEST_ARGUMENTS: usize = 4000;

/// Why these cannot be a program's arguments.
pub(crate) fn fault_in_arguments(arguments: &[String]) -> Option<String> {
    let length: usize = arguments.iter().map(|argument| argument.len() + 1).sum();
    if length > LONGEST_ARGUMENTS {
        return Some(format!(
            "the arguments are longer than {LONGEST_ARGUMENTS} bytes together"
        ));
    }
    let has_nul = arguments.iter().any(|argument| argument.contains('\0'));
    has_nul.then(|| "an argument cannot hold the character NUL".into())
}

impl Place<'_> {
    pub(super) fn arguments(&mut self, given: &Spanned<Vec<String>>) -> Vec<String> {
        if let Some(fault) = fault_in_arguments(given.get_ref()) {
            self.note_fault(given.span(), &fault, "give it in input.txt, or as `data`");
        }
        given.get_ref().clone()
    }

    pub(super) fn translations(
        &mut self,
        given: &BTreeMap<Spanned<String>, LanguageSigns>,
    ) -> BTreeMap<String, LanguageSigns> {
        let mut translations = BTreeMap::new();
        for (code, signs) in given {
            let language = code.get_ref();
            if !is_language_code(language) {
                let fault = format!("`{language}` is not the code of a language");
                self.note_fault(code.span(), &fault, "write two small letters, such as nl");
            }
            translations.insert(language.clone(), signs.clone());
        }
        translations
    }

    pub(super) fn output_files(&mut self, given: &[Spanned<String>]) -> Vec<String> {
        let mut names = Vec::new();
        for written in given {
            let name = written.get_ref().replace('\\', "/");
            let name = name.trim_start_matches("./");
            // A course skips the names that start with a dot.
            let is_fit = |part: &str| {
                !part.is_empty() && !part.starts_with('.') && !part.contains(is_unfit_for_names)
            };
            if !name.split('/').all(is_fit) {
                let mend = "give a plain name or path within the program's own folder";
                self.note_fault(written.span(), "this file cannot be checked", mend);
            } else if !names.iter().any(|other| other == name) {
                names.push(name.to_owned());
            }
        }
        names
    }
}
