//! Mistakes in how statements stand to each other: indentation, and branches without their start.

use super::{
    brackets,
    complaint::Complaint,
    mistake::{Kind, Mistake},
    statements::Statement,
};
use crate::messages::message;

/// Python complained of the statement at `position`.
pub(super) fn indentation(
    all: &[Statement],
    position: usize,
    complaint: &Complaint,
) -> Option<Mistake> {
    let line = all[position].line();
    if complaint.says("inconsistent use of tabs") {
        return Some(mixed_tabs(line));
    }
    if complaint.says("expected an indented block") {
        return empty_block(all, position);
    }
    let text = if complaint.says("unindent does not match") {
        message!("syntax-uneven-indent")
    } else if !complaint.says("unexpected indent") {
        return None;
    } else if position == 0 {
        message!("syntax-first-line-indented")
    } else {
        message!("syntax-too-deep")
    };
    // Lines that were meant to be inside brackets are indented for a good reason.
    let mut same_depth = all[position..].iter().take_while(|it| it.indent() > 0);
    if let Some(mistake) = same_depth.find_map(|it| brackets::never_opened(it.tokens)) {
        return Some(mistake);
    }
    if position > 0 && has_other_blanks(all[position - 1], all[position]) {
        return Some(mixed_tabs(line));
    }
    Some(Kind::Indentation.at(line, text))
}

fn mixed_tabs(line: usize) -> Mistake {
    Kind::MixedTabs.at(line, message!("syntax-mixed-tabs"))
}

fn has_other_blanks(one: Statement, other: Statement) -> bool {
    let blanks = [one.blanks(), other.blanks()].concat();
    blanks.contains('\t') && blanks.contains(' ')
}

/// Python names the line after the block's start, unless the file ends there.
fn empty_block(all: &[Statement], position: usize) -> Option<Mistake> {
    for start in position.saturating_sub(1)..=position {
        let (header, next) = (all[start], all.get(start + 1));
        if !header.opens_block() || next.is_some_and(|next| next.indent() > header.indent()) {
            continue;
        }
        if let Some(&next) = next.filter(|&&next| has_other_blanks(header, next)) {
            return Some(mixed_tabs(next.line()));
        }
        return Some(Kind::EmptyBlock.at(header.line(), message!("syntax-empty-block")));
    }
    None
}

/// For a statement that is sound by itself.
pub(super) fn structure(all: &[Statement], position: usize) -> Option<Mistake> {
    empty_block(all, position)
        .or_else(|| lone_branch(all, position))
        .or_else(|| lone_try(all, position))
}

fn lone_branch(all: &[Statement], position: usize) -> Option<Mistake> {
    let branch = all[position];
    let word = branch.first_word();
    let (opener, may_follow): (_, &[_]) = match word {
        "elif" => ("if", &["if", "elif"]),
        "else" => (
            "if",
            &["if", "elif", "for", "while", "except", "async", "try"],
        ),
        "except" => ("try", &["try", "except"]),
        "finally" => ("try", &["try", "except", "else"]),
        _ => return None,
    };
    let mut earlier = all[..position].iter().rev();
    let above = earlier.find(|it| it.indent() <= branch.indent());
    let sibling = above.filter(|above| above.indent() == branch.indent());
    let text = match sibling.map(Statement::first_word) {
        Some(start) if may_follow.contains(&start) => return None,
        Some("else") => message!("syntax-after-else", word),
        _ => message!("syntax-lone-branch", word, opener),
    };
    Some(Kind::MisplacedKeyword.at(branch.line(), text))
}

/// A `try` whose block ends at the statement at `position`, or with the file.
fn lone_try(all: &[Statement], position: usize) -> Option<Mistake> {
    for (start, statement) in all[..=position].iter().enumerate().rev() {
        if statement.first_word() != "try" {
            continue;
        }
        let ends_block = |&later: &usize| all[later].indent() <= statement.indent();
        let end = (start + 1..all.len()).find(ends_block);
        let is_handled = end.is_some_and(|end| {
            let is_handler = matches!(all[end].first_word(), "except" | "finally");
            is_handler && all[end].indent() == statement.indent()
        });
        let ends_here = (position..=position + 1).contains(&end.unwrap_or(all.len()));
        if ends_here && !is_handled {
            return Some(Kind::MissingKeyword.at(statement.line(), message!("syntax-lone-try")));
        }
    }
    None
}
