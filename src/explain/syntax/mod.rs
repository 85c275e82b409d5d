//! Names the cause of a Python syntax error.
//!
//! Python's words differ between versions, so they mostly serve to find the statement. Our own
//! grammar finds where that goes wrong, and a rule speaks if its mend makes the statement Python.

mod blocks;
mod brackets;
mod broken;
mod characters;
mod complaint;
mod gaps;
mod grammar;
mod habits;
mod keywords;
mod mistake;
mod statements;
#[cfg(test)]
mod tests;
pub(crate) mod tokens;
mod worded;

use std::collections::HashMap;

use self::{broken::Broken, complaint::Complaint, mistake::Mistake};
use crate::{
    text::clean,
    verdict::{CaseResult, Hint, Verdict},
};

/// In bytes.
const LONGEST_SOURCE: usize = 256 * 1024;
/// In tokens. Each mend that is tried reads the statement again.
const LONGEST_STATEMENT: usize = 2000;

/// The first that speaks wins, so the specific come before the general.
const RULES: &[fn(&Broken) -> Option<Mistake>] = &[
    characters::pasted_prompt,
    habits::comment,
    characters::curly_quotes,
    characters::unclosed_text,
    characters::bare_text,
    characters::stray_character,
    habits::braces,
    habits::broken_off_condition,
    gaps::other_sign_for_colon,
    brackets::other_sign_for_bracket,
    brackets::reversed,
    brackets::unmatched,
    habits::counting_loop,
    habits::operator,
    habits::increment,
    habits::else_if,
    habits::then,
    habits::call_without_brackets,
    habits::declaration,
    gaps::colon,
    gaps::comprehension_without_for,
    gaps::doubled,
    keywords::misspelt,
    keywords::used_as_name,
    keywords::condition_after_else,
    keywords::elif_without_condition,
    habits::single_equals,
    habits::def_without_brackets,
    gaps::first_word,
    gaps::wanted_word,
    gaps::digit_before_name,
    gaps::equals_before_list,
    gaps::value,
    characters::word_between_texts,
    gaps::between_values,
    keywords::misspelt_as_known_word,
    gaps::inner_keyword,
    habits::assignment,
    gaps::two_statements,
    gaps::other_separator,
];

/// The cause of the syntax error in which `traceback` ends, if that lies in one of `files`.
pub(crate) fn diagnose(traceback: &str, files: &[(String, Vec<u8>)]) -> Option<Hint> {
    let complaint = Complaint::read(traceback)?;
    let path = complaint.path.replace('\\', "/");
    let path = path.strip_prefix("./").unwrap_or(&path);
    let (name, bytes) = files.iter().find(|(name, _)| name == path)?;
    if bytes.len() > LONGEST_SOURCE {
        return None;
    }
    let source = &clean(bytes).ok()?;
    let file = (files.len() > 1).then_some(name.as_str());
    Some(find_mistake(source, &complaint)?.into_hint(source, file))
}

/// An error in an imported module is a crash. Its hint stays with the case, which may be hidden.
pub(crate) fn diagnose_crashes(results: &mut [CaseResult], files: &[(String, Vec<u8>)]) {
    let mut diagnosed = HashMap::new();
    for case in results {
        let (Verdict::RuntimeError, Some(failure)) = (case.verdict, &case.failure) else {
            continue;
        };
        let traceback = failure.stderr.as_str();
        let found = diagnosed
            .entry(traceback)
            .or_insert_with(|| diagnose(traceback, files));
        if let Some(hint) = found {
            case.hints = vec![hint.clone()];
        }
    }
}

fn find_mistake(source: &str, complaint: &Complaint) -> Option<Mistake> {
    let tokens = tokens::tokenize(source);
    if let Some(mistake) = characters::unclosed_long_text(&tokens, complaint) {
        return Some(mistake);
    }
    let all = statements::statements(&tokens);
    let position = all.iter().rposition(|it| it.line() <= complaint.line)?;
    let beyond_grammar = brackets::closed_too_early(&all, position)
        .or_else(|| blocks::indentation(&all, position, complaint))
        .or_else(|| worded::by_python(complaint));
    if beyond_grammar.is_some() {
        return beyond_grammar;
    }
    let statement = all[position].as_meant();
    if statement.tokens.len() > LONGEST_STATEMENT {
        return None;
    }
    if characters::has_open_brace(statement) {
        return characters::f_string(complaint);
    }
    match Broken::new(statement, &all, position) {
        Some(broken) => RULES.iter().find_map(|rule| rule(&broken)),
        None => worded::argument_order(complaint).or_else(|| blocks::structure(&all, position)),
    }
}
