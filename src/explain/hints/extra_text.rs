//! An answer with a question or debug text around it.

use super::{Hint, Mismatch, has_word};
use crate::text::shorten;

const QUOTED: usize = 40;

pub(super) fn diagnose(mismatch: &Mismatch) -> Option<Hint> {
    let (expected, output) = (mismatch.expected.trim(), mismatch.output.trim());
    let is_answer =
        |line: &str| has_word(line) && line.trim() == expected || mismatch.is_other_answer(line);
    if output.lines().filter(|line| is_answer(line)).count() > 1 {
        return Some(Hint::SeveralAnswers);
    }
    if expected.is_empty() {
        return None;
    }
    // This hint does not say that the answer is right, so any known answer will do.
    let answers =
        std::iter::once(expected).chain(mismatch.other_answers().filter(|answer| has_word(answer)));
    let question = answers
        .filter_map(|answer| output.strip_suffix(answer))
        .find(|before| is_question(before, expected));
    if let Some(before) = question {
        let first = before
            .split_inclusive([':', '?', '\n'])
            .find(|part| !part.trim().is_empty())?;
        return Some(Hint::PromptInOutput {
            text: shorten(first.trim(), QUOTED),
        });
    }
    if let Some(before) = output
        .strip_suffix(expected)
        .filter(|before| is_bare_question(before, mismatch))
    {
        return Some(Hint::PromptInOutput {
            text: shorten(before.trim().lines().next()?, QUOTED),
        });
    }
    let extra = extra_lines(mismatch)?;
    let shape = |line: &str| (has_word(line), line.contains(['[', '=']));
    // Lines that look like the answer's own lines are too many results, not debug text.
    let stray = extra.iter().find(|line| {
        let trailing = output.starts_with(expected);
        !line.trim().is_empty()
            && (!trailing && expected.lines().count() == 1
                || expected.lines().all(|wanted| shape(wanted) != shape(line)))
    })?;
    let text = shorten(stray.trim(), QUOTED);
    (!extra.iter().any(|line| mismatch.is_other_answer(line))).then_some(Hint::ExtraText { text })
}

/// Text that ends as a question or a label does. `ON` and `GEEN ` do not.
fn is_question(text: &str, expected: &str) -> bool {
    // `Time 12:` before `5` is the start of 12:5.
    let is_clock = text
        .strip_suffix(':')
        .is_some_and(|start| start.ends_with(|c: char| c.is_ascii_digit()))
        && expected.starts_with(|c: char| c.is_ascii_digit());
    let text = text.trim_end();
    has_word(text) && !is_clock && text.ends_with([':', '?', '>']) && !expected.contains(text)
}

/// Words in front of the answer with no colon, unless they could be a part of another answer or deny this one.
fn is_bare_question(text: &str, mismatch: &Mismatch) -> bool {
    const DENIALS: [&str; 8] = ["no", "not", "non", "never", "geen", "niet", "nooit", "nee"];
    let words: Vec<_> = text.split_whitespace().map(str::to_lowercase).collect();
    let (input, output) = (mismatch.input.to_lowercase(), mismatch.output.trim());
    let is_telling = |word: &String| {
        DENIALS.contains(&word.as_str())
            || word.ends_with("n't")
            || has_word(word) && input.contains(word)
    };
    text.ends_with(' ')
        && words.iter().filter(|word| has_word(word)).count() >= 2
        && !words.iter().any(is_telling)
        && mismatch.other_answers().all(|answer| {
            !(output.ends_with(answer) && answer.len() > mismatch.expected.trim().len()
                || answer.contains(text.trim()))
        })
}

/// The lines that are left when every expected line is found in the output, in order.
fn extra_lines<'a>(mismatch: &Mismatch<'a>) -> Option<Vec<&'a str>> {
    let mut wanted = mismatch.rules.lines(mismatch.expected).peekable();
    let is_extra = |line: &&str| {
        wanted
            .next_if(|next| mismatch.rules.accepts_text(next, line))
            .is_none()
    };
    let extra = mismatch
        .rules
        .lines(mismatch.output)
        .filter(is_extra)
        .collect();
    wanted.peek().is_none().then_some(extra)
}
