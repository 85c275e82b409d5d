//! What a page says about a mark, beside its result.

use crate::{
    class::Mark,
    messages::{Lang, Message, say},
    present::detail::{Remarks, Standing},
    report::{Entry, adjustment},
    text::{inert, inert_lines, last_part},
};

pub(crate) fn standing(mark: &Mark, lang: Lang) -> Standing {
    let mut standing = Standing::of_program(&Entry::for_teacher(&mark.result, None), lang);
    if let Some(words) = instead_of_verdict(mark, lang) {
        standing.words = words;
    }
    standing
}

fn instead_of_verdict(mark: &Mark, lang: Lang) -> Option<String> {
    let is_settled = mark.result.score.is_some();
    Some(
        mark.in_place_of_program()
            .filter(|_| is_settled)?
            .text(lang),
    )
}

pub(super) fn remarks(mark: &Mark, lang: Lang) -> Remarks {
    remarks_with(mark.held.as_ref(), mark, lang)
}

/// `held` is what to say of why the mark is held back.
pub(super) fn remarks_with(held: Option<&Message>, mark: &Mark, lang: Lang) -> Remarks {
    let mut notes = Vec::new();
    if mark.result.score.is_none() {
        if let Some(why) = held {
            notes.push(inert_lines(&why.text(lang.marking_code())));
        }
        notes.push(lang.say("page-no-mark-for-teacher"));
    } else if let Some(path) = mark.path.as_ref().filter(|_| mark.had_only_other_files) {
        let file = inert(last_part(path));
        notes.push(say!(lang, "page-not-a-program", file));
    } else if mark.had_empty_file {
        notes.push(lang.say("page-empty-file"));
    } else if mark.is_for_nothing() {
        notes.push(lang.say("page-no-program"));
    }
    Remarks {
        adjusted: adjustment::note(mark, lang),
        comment: mark.comment.as_deref().map(inert_lines),
        instead_of_cases: notes,
        instead_of_verdict: instead_of_verdict(mark, lang),
    }
}
