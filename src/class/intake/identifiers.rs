//! The words by which source code may refer to another file.

/// Of `knight-moves` it gives both halves and the whole, since a file's name may have a dash.
pub(super) fn identifiers(code: &str) -> impl Iterator<Item = String> {
    let plain = code.split(ends_a_word).filter(|word| !word.is_empty());
    let dashed = code
        .split(|c| ends_a_word(c) && c != '-')
        .filter(|word| word.contains('-'));
    plain.chain(dashed).map(str::to_owned)
}

fn ends_a_word(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}
