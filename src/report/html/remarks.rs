//! What a page says about a mark, beside its result.

use crate::{
    class::Mark, messages::Lang, present::detail::Remarks, report::adjustment, text::inert_lines,
};

pub(super) fn remarks(mark: &Mark, lang: Lang) -> Remarks {
    let mut notes = Vec::new();
    if mark.result.score.is_none() {
        if let Some(why) = &mark.held {
            notes.push(inert_lines(&why.text(lang.marking_code())));
        }
        notes.push(lang.say("page-no-mark-for-teacher"));
    } else if mark.had_empty_file {
        notes.push(lang.say("page-empty-file"));
    } else if mark.is_for_nothing() {
        notes.push(lang.say("page-no-program"));
    }
    Remarks {
        adjusted: adjustment::note(mark, lang),
        comment: mark.comment.as_deref().map(inert_lines),
        instead_of_cases: notes,
    }
}
