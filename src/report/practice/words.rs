//! The sentences that the page's scripts need, in every language.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::messages::{Lang, say};

const TEMPLATE: &str = include_str!("templates/practice.html");

/// Sentences by their id. The page fills in a gap such as `{total}`.
pub(super) type Words = BTreeMap<&'static str, String>;

/// Every message whose id stands in the template or in one of `scripts`.
pub(super) fn in_every_language(scripts: &[&'static str]) -> BTreeMap<&'static str, Words> {
    let quoted_id = Regex::new(r#""(practice-[a-z-]+)""#).expect("the pattern is valid");
    let mut ids = Vec::new();
    for text in scripts.iter().chain([&TEMPLATE]) {
        for found in quoted_id.find_iter(text) {
            ids.push(found.as_str().trim_matches('"'));
        }
    }
    let mut languages = BTreeMap::new();
    for lang in Lang::all() {
        let mut words = with_gaps(lang);
        for id in &ids {
            words.entry(id).or_insert_with(|| lang.say(id));
        }
        languages.insert(lang.code(), words);
    }
    languages
}

fn with_gaps(lang: Lang) -> Words {
    let (done, total, name) = ("{done}", "{total}", "{name}");
    let mut words = Words::new();
    let mut add = |id, sentence| words.insert(id, sentence);
    add("practice-tally", say!(lang, "practice-tally", done, total));
    add(
        "practice-passed",
        say!(lang, "practice-passed", done, total),
    );
    add(
        "practice-checking-case",
        say!(lang, "practice-checking-case", done, total),
    );
    add(
        "practice-other-copy",
        say!(lang, "practice-other-copy", total),
    );
    add("practice-hand-in", say!(lang, "practice-hand-in", name));
    add("practice-opened", say!(lang, "practice-opened", name));
    add("practice-not-code", say!(lang, "practice-not-code", name));
    words
}
