//! Reads the `#!` line of a script.

use super::recipe::{Recipe, Recipes};
use crate::text::clean;

const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";
/// The bytes of a byte order mark and `#!` in UTF-16.
const LONGEST_START: usize = 6;

/// Whether the file starts with `#!`, in whichever encoding.
pub(super) fn is_script(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(LONGEST_START)];
    let unmarked = start.strip_prefix(UTF_8_MARK).unwrap_or(start);
    unmarked.starts_with(b"#!") || clean(start).is_ok_and(|text| text.starts_with("#!"))
}

/// The command that the first line asks for.
pub(super) fn interpreter(script: &[u8]) -> Option<&str> {
    let rest = script.strip_prefix(b"#!")?;
    let line = rest.split(|&byte| byte == b'\n').next()?;
    let mut words = str::from_utf8(line).ok()?.split_whitespace();
    let command = words.next()?;
    if !command.ends_with("/env") {
        return Some(command);
    }
    // `env` takes options and variables before the command.
    words.find(|word| !word.starts_with('-') && !word.contains('='))
}

/// The recipe to use in place of the first line. That line may lead to a version manager's shim,
/// which cannot run in the sandbox, while a recipe finds the real interpreter.
pub(super) fn recipe<'a>(script: &str, recipes: &'a Recipes) -> Option<&'a Recipe> {
    let first_line = script.lines().next().unwrap_or_default();
    let mut words = first_line.split(['/', ' ']);
    let recipe = words.find_map(|word| recipes.for_tool(word))?;
    if recipe.is_compiled() || recipe.is_shell() {
        return None;
    }
    Some(recipe)
}
