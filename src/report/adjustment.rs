//! Says how a mark comes to differ from what the cases give.

use crate::{
    class::{Adjustment, Mark},
    explain::wording,
    messages::{Lang, say},
};

/// `None` for work that is on time and unchanged.
pub(crate) fn note(mark: &Mark, lang: Lang) -> Option<String> {
    let auto = wording::mark(mark.auto_score, mark.result.max_score, lang);
    match (mark.adjustment, mark.is_late) {
        (Some(Adjustment::ByHand), false) => Some(say!(lang, "mark-by-hand", auto)),
        (Some(Adjustment::ByHand), true) => Some(say!(lang, "mark-by-hand-and-late", auto)),
        (Some(Adjustment::LatePenalty { percent }), _) => {
            let percent = wording::number(percent, lang);
            Some(say!(lang, "mark-late-penalty", percent, auto))
        }
        (None, true) => Some(lang.say("mark-late")),
        (None, false) => None,
    }
}
