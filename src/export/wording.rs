//! An export's summary in sentences, for the terminal and the window alike.

use super::{Summary, Unavailable, Written};
use crate::{
    messages::{Lang, say},
    text::inert,
};

const MOST_FILES_NAMED: usize = 10;

/// A sentence, with the list that it introduces.
pub(crate) struct Paragraph {
    pub(crate) text: String,
    pub(crate) items: Vec<String>,
}

impl Summary {
    pub(crate) fn paragraphs(&self, lang: Lang) -> Vec<Paragraph> {
        let (exercises, cases) = (self.exercises.len(), self.cases);
        let (hidden, solutions) = (self.hidden_cases, self.solutions);
        let mut paragraphs = vec![
            sentence(say!(lang, "export-holds", exercises, cases)),
            sentence(say!(lang, "export-left-out", hidden, solutions)),
        ];
        if !self.works_offline {
            paragraphs.push(sentence(lang.say("export-needs-network")));
        }
        paragraphs.extend(listing(
            lang.say("export-other-files"),
            files(&self.other_files, lang),
        ));
        paragraphs.extend(listing(
            lang.say("export-incomplete"),
            by_reason(&self.incomplete, lang),
        ));
        paragraphs.extend(listing(
            lang.say("export-not-in-browser"),
            by_reason(&self.not_in_browser, lang),
        ));
        paragraphs
    }
}

impl Written {
    pub(crate) fn paragraphs(&self, lang: Lang) -> Vec<Paragraph> {
        let removed = listing(lang.say("export-removed"), files(&self.removed, lang));
        let foreign = listing(lang.say("export-foreign"), files(&self.foreign, lang));
        removed.into_iter().chain(foreign).collect()
    }
}

fn sentence(text: String) -> Paragraph {
    let items = Vec::new();
    Paragraph { text, items }
}

fn listing(text: String, items: Vec<String>) -> Option<Paragraph> {
    (!items.is_empty()).then_some(Paragraph { text, items })
}

fn files(paths: &[String], lang: Lang) -> Vec<String> {
    let (named, rest) = paths.split_at(paths.len().min(MOST_FILES_NAMED));
    let mut items: Vec<_> = named.iter().map(|path| inert(path)).collect();
    if !rest.is_empty() {
        items.push(say!(lang, "export-more-files", count = rest.len()));
    }
    items
}

/// One item for each reason, which names its exercises.
fn by_reason(unavailable: &[Unavailable], lang: Lang) -> Vec<String> {
    let mut reasons = Vec::new();
    for Unavailable { reason, .. } in unavailable {
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    let mut items = Vec::new();
    for reason in reasons {
        let concerned = unavailable.iter().filter(|it| it.reason == *reason);
        let ids: Vec<_> = concerned.map(|it| inert(&it.exercise)).collect();
        items.push(format!("{}: {}", ids.join(", "), reason.text(lang)));
    }
    items
}
