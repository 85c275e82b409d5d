//! Tells the name of a function from a slip of the pen.

use super::construct::NAMES;

/// Python's built-in functions, and what courses in the other languages use most.
const WELL_KNOWN: &str = "abs all any ascii bin bool bytearray bytes callable chr compile complex \
    delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr \
    globals hasattr hash hex id input int isinstance issubclass iter len list locals map max min \
    next object oct open ord pow print property quit range repr reversed round set setattr slice \
    sorted str sum super tuple type vars zip \
    append count extend find index insert join pop remove replace reverse sort split strip \
    lstrip rstrip rsplit rfind rindex lower upper reduce prod fsum gcd factorial sqrt isqrt floor \
    ceil sin cos tan log exp fabs labs fmax fmin powf sqrtf printf fprintf sprintf println \
    scanf puts gets fopen qsort strlen strcpy strcmp strcat malloc free swap accumulate splice \
    push search includes indexOf forEach parseInt Map Set List Object";

/// Words of the languages that no rule can look for.
const OTHER_KEYWORDS: &str = "and as async await case catch const default del except extends \
    finally from in include is let new nonlocal not or pass private public static this var void \
    True False None true false null";

const SHORTEST_MISSPELT: usize = 4;
/// From this length on, two slips still leave no doubt.
const LONG_NAME: usize = 9;

pub(super) fn is_well_known(name: &str) -> bool {
    WELL_KNOWN.split(' ').any(|known| known == name)
}

pub(super) fn is_other_keyword(name: &str) -> bool {
    OTHER_KEYWORDS.split(' ').any(|keyword| keyword == name)
}

/// The construct or the well-known function that `typed` just misses.
pub(super) fn probably_meant(typed: &str) -> Option<&'static str> {
    if is_well_known(typed) {
        return None;
    }
    let lowered = typed.to_lowercase();
    let constructs = NAMES.iter().map(|&(name, _)| name);
    let mut known = constructs.chain(WELL_KNOWN.split(' '));
    known.find(|name| is_slip_for(&lowered, name))
}

/// The construct in a description such as `while loop` or `list-comprehension`.
pub(super) fn construct_among(words: &str) -> Option<&'static str> {
    let lowered = words.to_lowercase();
    for word in lowered.split([' ', '-', '_']) {
        if let Some(&(name, _)) = NAMES.iter().find(|(name, _)| is_slip_for(word, name)) {
            return Some(name);
        }
    }
    None
}

fn is_slip_for(typed: &str, name: &str) -> bool {
    let slips = strsim::osa_distance(typed, name);
    match typed.len() {
        LONG_NAME.. => slips <= 2,
        SHORTEST_MISSPELT.. => slips <= 1,
        // Among short names, only swapped letters are no other name.
        _ => slips <= 1 && typed.len() == name.len() && name.chars().all(|c| typed.contains(c)),
    }
}
