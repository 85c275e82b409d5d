//! An answer with a question or debug text around it.

use super::{Hint, Mismatch, has_word, is_digit};
use crate::text::shorten;

const LONGEST_QUOTE: usize = 40;
const DENIALS: [&str; 8] = ["no", "not", "non", "never", "geen", "niet", "nooit", "nee"];
/// How a question starts, in English and in Dutch.
const ASKING_WORDS: [&str; 15] = [
    "enter", "give", "type", "please", "what", "which", "how", "geef", "voer", "typ", "tik", "wat",
    "welk", "welke", "hoeveel",
];

pub(super) fn diagnose(mismatch: &Mismatch) -> Option<Hint> {
    if has_several_answers(mismatch) {
        return Some(Hint::SeveralAnswers);
    }
    if mismatch.expected.trim().is_empty() {
        return None;
    }
    let finders = [question, bare_question, question_on_its_own_line];
    if let Some(prompt) = finders.iter().find_map(|find| find(mismatch)) {
        let text = shorten(prompt.trim(), LONGEST_QUOTE);
        return Some(Hint::PromptInOutput { text });
    }
    let text = shorten(stray_line(mismatch)?.trim(), LONGEST_QUOTE);
    Some(Hint::ExtraText { text })
}

fn has_several_answers(mismatch: &Mismatch) -> bool {
    let mut answers = 0;
    for line in mismatch.output.lines() {
        let is_expected = has_word(line) && line.trim() == mismatch.expected.trim();
        if is_expected || mismatch.is_other_answer(line) {
            answers += 1;
        }
    }
    answers > 1
}

/// The first of the questions in front of an answer.
fn question<'a>(mismatch: &Mismatch<'a>) -> Option<&'a str> {
    let expected = mismatch.expected.trim();
    // The hint does not say that the answer is right, so any known answer will do.
    let mut answers = vec![expected];
    answers.extend(mismatch.other_answers().filter(|answer| has_word(answer)));
    for answer in answers {
        if let Some(before) = mismatch.output.trim().strip_suffix(answer)
            && is_question(before, expected)
        {
            let mut questions = before.split_inclusive([':', '?', '\n']);
            return questions.find(|question| !question.trim().is_empty());
        }
    }
    None
}

/// Text that ends as a question or a label does. `ON` and `GEEN ` do not.
fn is_question(text: &str, expected: &str) -> bool {
    // `Time 12:` before `5` is the start of 12:5.
    if let Some(hours) = text.strip_suffix(':')
        && hours.ends_with(is_digit)
        && expected.starts_with(is_digit)
    {
        return false;
    }
    let text = text.trim_end();
    has_word(text) && text.ends_with([':', '?', '>']) && !expected.contains(text)
}

/// The first line of a question in front of the answer that ends in no colon or question mark.
fn bare_question<'a>(mismatch: &Mismatch<'a>) -> Option<&'a str> {
    let before = mismatch
        .output
        .trim()
        .strip_suffix(mismatch.expected.trim())?;
    let word_count = before
        .split_whitespace()
        .filter(|word| has_word(&word.to_lowercase()))
        .count();
    if !before.ends_with(' ') || word_count < 2 {
        return None;
    }
    if may_change_the_answer(before, mismatch.input) || may_be_other_answer(before, mismatch) {
        return None;
    }
    before.trim().lines().next()
}

/// A line that asks for input, whether or not the answer below it is right.
fn question_on_its_own_line<'a>(mismatch: &Mismatch<'a>) -> Option<&'a str> {
    let should_ask = mismatch.expected.lines().any(asks)
        || mismatch.other_answers().flat_map(str::lines).any(asks);
    let has_more_lines = mismatch.output.trim().lines().count() > mismatch.expected.lines().count();
    if should_ask || !has_more_lines {
        return None;
    }
    let (before_answer, _) = mismatch.output.trim().rsplit_once('\n')?;
    let mut lines = before_answer.lines();
    lines.find(|line| asks(line) && !mismatch.input.contains(line.trim()))
}

fn asks(line: &str) -> bool {
    let Some((first, _)) = line.trim().split_once(' ') else {
        return false;
    };
    let starts_so = ASKING_WORDS.contains(&first.to_lowercase().as_str());
    starts_so || (has_word(line) && line.trim_end().ends_with('?'))
}

/// Whether a word denies what follows, or comes from the input and so is part of a result.
fn may_change_the_answer(text: &str, input: &str) -> bool {
    let input = input.to_lowercase();
    for word in text.to_lowercase().split_whitespace() {
        let denies = DENIALS.contains(&word) || word.ends_with("n't");
        let is_from_input = has_word(word) && input.contains(word);
        if denies || is_from_input {
            return true;
        }
    }
    false
}

/// Whether the text in front of the expected answer could be a part of another answer.
fn may_be_other_answer(before: &str, mismatch: &Mismatch) -> bool {
    for answer in mismatch.other_answers() {
        let is_longer = answer.len() > mismatch.expected.trim().len();
        let ends_the_output = mismatch.output.trim().ends_with(answer);
        if (is_longer && ends_the_output) || answer.contains(before.trim()) {
            return true;
        }
    }
    false
}

/// The first line of debug text in an output that holds the whole answer.
fn stray_line<'a>(mismatch: &Mismatch<'a>) -> Option<&'a str> {
    let mut extra = extra_lines(mismatch)?;
    if extra.iter().any(|line| mismatch.is_other_answer(line)) {
        return None;
    }
    extra.retain(|line| !line.trim().is_empty());
    let expected = mismatch.expected.trim();
    let answer_comes_first = mismatch.output.trim().starts_with(expected);
    if expected.lines().count() == 1 && !answer_comes_first {
        return extra.first().copied();
    }
    // Lines that look like the answer's own lines are too many results, not debug text.
    extra
        .into_iter()
        .find(|line| !looks_like_a_line_of(expected, line))
}

fn looks_like_a_line_of(answer: &str, line: &str) -> bool {
    const SIGNS_OF_CODE: [char; 2] = ['[', '='];
    answer.lines().any(|wanted| {
        has_word(wanted) == has_word(line)
            && wanted.contains(SIGNS_OF_CODE) == line.contains(SIGNS_OF_CODE)
    })
}

/// The lines that are left when every expected line is found in the output, in order.
fn extra_lines<'a>(mismatch: &Mismatch<'a>) -> Option<Vec<&'a str>> {
    let rules = mismatch.rules;
    let mut wanted = rules.lines(mismatch.expected);
    let mut next_wanted = wanted.next();
    let mut extra = Vec::new();
    for line in rules.lines(mismatch.output) {
        match next_wanted {
            Some(next) if rules.accepts_text(next, line) => next_wanted = wanted.next(),
            _ => extra.push(line),
        }
    }
    next_wanted.is_none().then_some(extra)
}
