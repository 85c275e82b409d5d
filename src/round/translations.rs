//! Tells which translation of a case a program gets, by its names and its texts.

use std::{borrow::Cow, collections::HashSet};

use crate::case::Case;

/// What a Python program's main file says about its language.
#[derive(Default)]
pub(crate) struct Wording {
    /// The functions, classes and variables at its top level.
    names: HashSet<String>,
    /// Without the lines that are a comment.
    code: String,
}

impl Wording {
    /// Empty if no case has translations.
    pub(crate) fn of(main: &[u8], cases: &[Case]) -> Self {
        let mut wording = Self::default();
        let is_translated = |case: &Case| !case.settings.translations.is_empty();
        if cases.iter().any(is_translated) {
            for line in String::from_utf8_lossy(main).lines() {
                wording.names.extend(name_defined_by(line));
                if !line.trim_start().starts_with('#') {
                    wording.code.extend([line, "\n"]);
                }
            }
        }
        wording
    }

    /// The case in the language of which the program shows most signs, if it shows any.
    pub(crate) fn translate<'a>(&self, case: &'a Case) -> Cow<'a, Case> {
        let mut chosen = Cow::Borrowed(case);
        let mut most = 0;
        for (language, signs) in case.settings.translations.iter() {
            let names = signs.names.iter().filter(|name| self.names.contains(*name));
            let texts = signs.texts.iter().filter(|text| self.has_text(text));
            let count = names.count() + texts.count();
            if count > most {
                most = count;
                chosen = Cow::Owned(case.in_language(language));
            }
        }
        chosen
    }

    /// Not as a part of a longer word.
    fn has_text(&self, text: &str) -> bool {
        let joins = |left: &str, right: &str| {
            left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
        };
        self.code.match_indices(text).any(|(start, _)| {
            !joins(&self.code[..start], text) && !joins(text, &self.code[start + text.len()..])
        })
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
