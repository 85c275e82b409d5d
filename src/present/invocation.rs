//! What a failed case gave the program, as labelled texts for any format.

use crate::{messages::Lang, text::shell_word, verdict::Failure};

pub(crate) struct Given {
    pub(crate) label: String,
    /// The start of it.
    pub(crate) text: String,
    /// Of the whole.
    pub(crate) lines: usize,
    pub(crate) is_cut: bool,
    /// Statements keep their lines and their indentation.
    pub(crate) is_code: bool,
}

pub(crate) fn given(failure: &Failure, lang: Lang) -> Vec<Given> {
    let mut rows = Vec::new();
    let mut add = |label: String, text: &str, is_code: bool| {
        if !text.is_empty() {
            let (text, lines) = (text.to_owned(), text.lines().count());
            rows.push(Given {
                label,
                text,
                lines,
                is_cut: false,
                is_code,
            });
        }
    };
    let arguments: Vec<_> = failure.arguments.iter().map(|it| shell_word(it)).collect();
    add(lang.say("label-arguments"), &arguments.join(" "), false);
    if let Some(call) = &failure.call {
        add(lang.say("label-input"), &call.stdin, false);
        add(lang.say("label-before"), &call.before, true);
        add(lang.say("label-call"), &call.statement, true);
    } else if failure.input_lines > 0 || arguments.is_empty() {
        rows.push(Given {
            label: lang.say("label-input"),
            text: failure.input.clone(),
            lines: failure.input_lines,
            is_cut: failure.input_is_cut(),
            is_code: false,
        });
    }
    rows
}
