//! Mistakes that every version of Python names, in words that hardly change.

use super::{
    complaint::Complaint,
    mistake::{Kind, Mistake},
};
use crate::messages::message;

pub(super) fn by_python(complaint: &Complaint) -> Option<Mistake> {
    let says = |phrase| complaint.says(phrase);
    let (kind, text) = if says("' outside function") {
        let text = message!("syntax-outside-function", word = complaint.quoted()?);
        (Kind::MisplacedKeyword, text)
    } else if says("' outside loop") || says("' not properly in loop") {
        let text = message!("syntax-outside-loop", word = complaint.quoted()?);
        (Kind::MisplacedKeyword, text)
    } else if says("leading zeros") {
        (Kind::InvalidNumber, message!("syntax-leading-zero"))
    } else if says("'unicodeescape'") {
        (Kind::StrayCharacter, message!("syntax-backslash-in-text"))
    } else if says("duplicate argument") || says("duplicate parameter") {
        let text = message!("syntax-same-parameter", name = complaint.quoted()?);
        (Kind::InvalidArguments, text)
    } else if says("follows default argument") || says("follows parameter with a default") {
        (Kind::InvalidArguments, message!("syntax-default-first"))
    } else {
        return None;
    };
    Some(kind.at(complaint.line, text))
}

/// Python also says this of a call with another mistake, so it counts only in a sound statement.
pub(super) fn argument_order(complaint: &Complaint) -> Option<Mistake> {
    let is_named_first = complaint.says("positional argument follows keyword argument");
    let text = message!("syntax-named-first");
    is_named_first.then(|| Kind::InvalidArguments.at(complaint.line, text))
}
