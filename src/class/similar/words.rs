//! Tells the words that a student chose from those that the language gave them.

use std::{collections::HashSet, sync::LazyLock};

use super::statement::Piece;

/// The keywords of C, C++, Java and JavaScript, and their best-known types and objects.
const RESERVED: &str = "\
    abstract async auto await bool boolean break byte case catch char class const constexpr \
    continue default delete do double else enum extends false final finally float for function \
    goto if implements import in instanceof int interface let long namespace new null nullptr of \
    package private protected public return short signed sizeof static struct super switch \
    template this throw throws true try typedef typename typeof undefined unsigned using var \
    virtual void while yield NULL EOF size_t std cin cout endl string vector Array ArrayList \
    Arrays BufferedReader Character Collections Double HashMap HashSet Integer List Map Math \
    Number Object Scanner Set String StringBuilder System console";

/// Common functions and members, in all the languages. Many make good names for a variable too.
const LIBRARY: &str = "\
    abs add all any append at back begin calloc ceil charAt chr concat contains copy count dict \
    divmod empty end endswith enumerate equals erase extend fgets filter find float floor forEach \
    format free front get getchar getline includes index indexOf input insert int isdigit \
    isEmpty isinstance items join keys len length list log lower malloc map max memset min \
    next nextDouble nextInt nextLine open ord out parseFloat parseInt pop pow print printf \
    println push push_back put putchar puts range read readLine reduce remove replace require \
    reverse reversed round scanf set size slice sort sorted splice split sqrt startswith str \
    strcmp strcpy strip strlen substr substring sum swap toString trim tuple type upper values zip";

type Words = LazyLock<HashSet<&'static str>>;
static RESERVED_WORDS: Words = LazyLock::new(|| RESERVED.split(' ').collect());
static LIBRARY_WORDS: Words = LazyLock::new(|| LIBRARY.split(' ').collect());

/// In the languages with braces.
pub(super) fn is_reserved(word: &str) -> bool {
    RESERVED_WORDS.contains(word)
}

/// The names of the functions that a file defines.
pub(super) struct OwnFunctions<'a>(pub(super) HashSet<&'a str>);

impl OwnFunctions<'_> {
    /// For a word that is no keyword, between its neighbours.
    pub(super) fn piece<'a>(&self, before: &str, word: &'a str, after: &str) -> Piece<'a> {
        let is_no_variable = before == "." || after == "(";
        if is_no_variable && LIBRARY_WORDS.contains(word) && !self.0.contains(word) {
            Piece::Fixed(word)
        } else {
            Piece::Name(word)
        }
    }
}
