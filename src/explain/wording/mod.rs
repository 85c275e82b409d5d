//! Chooses the messages that explain a result. Every sentence that quotes a program is inert.

mod deductions;
mod hints;
mod trace;

pub(crate) use deductions::{broken_rule, deductions, score_note};
pub(crate) use hints::{hint, hint_headline, hint_kind, line_label, quoted_lines};
pub(crate) use trace::{moment, values_in_words};

use crate::{
    calls::Unshowable,
    messages::{Lang, say},
    text::inert,
    verdict::{
        CaseResult, Cause, Ending, Exceeded, Failure, MOST_PROCESSES, MOST_THREADS, Part,
        ProgramResult, Refusal, SCRATCH_FILES, Verdict, rounded,
    },
};

const CHECKER_LINES_SHOWN: usize = 12;
const REFUSALS_SHOWN: usize = 3;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

pub(crate) fn verdict(verdict: Verdict, lang: Lang) -> String {
    match verdict {
        Verdict::Accepted => lang.say("verdict-accepted"),
        Verdict::WrongAnswer => lang.say("verdict-wrong-answer"),
        Verdict::RuntimeError => lang.say("verdict-runtime-error"),
        Verdict::TimeLimit => lang.say("verdict-time-limit"),
        Verdict::MemoryLimit => lang.say("verdict-memory-limit"),
        Verdict::OutputLimit => lang.say("verdict-output-limit"),
        Verdict::CompileError => lang.say("verdict-compile-error"),
        Verdict::BrokenRule => lang.say("verdict-broken-rule"),
        Verdict::Skipped => lang.say("verdict-skipped"),
        Verdict::Missing => lang.say("verdict-missing"),
        Verdict::JudgeError => lang.say("verdict-judge-error"),
    }
}

/// With at most two decimals.
pub(crate) fn number(value: f64, lang: Lang) -> String {
    let text = format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0);
    text.trim_end_matches('0')
        .trim_end_matches('.')
        .replace('.', &lang.say("decimal-mark"))
}

pub(crate) fn mark(score: Option<f64>, most: f64, lang: Lang) -> String {
    score.map_or("–".into(), |score| number(rounded(score, most), lang))
}

pub(crate) fn score(result: &ProgramResult, lang: Lang) -> String {
    format!(
        "{} / {}",
        mark(result.score, result.max_score, lang),
        number(result.max_score, lang)
    )
}

pub(crate) fn tally(result: &ProgramResult, lang: Lang) -> String {
    say!(
        lang,
        "tally",
        passed = result.passed(),
        total = result.cases.len()
    )
}

pub(crate) fn cases(count: usize, lang: Lang) -> String {
    say!(lang, "count-cases", count)
}

pub(crate) fn points(points: f64, lang: Lang) -> String {
    let points = number(points, lang);
    // Every number that is not shown as 1 takes the plural, a fraction too.
    let count: usize = if points == "1" { 1 } else { 2 };
    say!(lang, "count-points", count, points)
}

pub(crate) fn limits_only(lang: Lang) -> String {
    lang.say("limits-only")
}

pub(crate) fn skipped(count: usize, lang: Lang) -> String {
    let cases = cases(count, lang);
    say!(lang, "cases-skipped", cases)
}

/// The sentences that explain a case: why it stopped, what was refused, and the hints.
pub(crate) fn explanation(case: &CaseResult, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(failure) = &case.failure {
        match &failure.cause {
            Cause::Judge(message) => sentences.extend(message.lines().map(inert)),
            // The program's or the checker's own words say it better.
            Cause::Crashed(Ending::Exit(_)) if !failure.stderr.is_empty() => {}
            Cause::Raised => {}
            Cause::Rejected { .. } if case.checker_message.is_some() => {}
            _ => sentences.extend(cause(failure, lang)),
        }
    }
    sentences.extend(checker_messages(case, lang));
    for refused in case.refusals.iter().take(REFUSALS_SHOWN) {
        sentences.push(refusal(refused, lang));
    }
    for found in &case.hints {
        sentences.push(hint(found, lang));
    }
    sentences
}

/// What the checker wrote, line by line.
fn checker_messages(case: &CaseResult, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(message) = &case.checker_message {
        sentences.extend(labelled_lines(&lang.say("checker-label"), message));
    }
    if let Some(message) = &case.teacher_message {
        sentences.extend(labelled_lines(
            &lang.say("checker-label-for-teachers"),
            message,
        ));
    }
    sentences
}

fn labelled_lines(label: &str, message: &str) -> Vec<String> {
    let mut labelled = Vec::new();
    for line in message.lines().filter(|line| !line.trim().is_empty()) {
        if labelled.len() == CHECKER_LINES_SHOWN {
            labelled.push(format!("{label}: «…»"));
            break;
        }
        labelled.push(format!("{label}: {}", inert(line)));
    }
    labelled
}

/// The first thing that a checker told the student about a case that passed.
pub(crate) fn checker_remark(result: &ProgramResult, lang: Lang) -> Vec<String> {
    for case in result.cases_with(Verdict::Accepted) {
        if case.checker_message.is_some() {
            return checker_messages(case, lang);
        }
    }
    Vec::new()
}

/// The first thing that the sandbox refused in a case that passed all the same.
pub(crate) fn harmless_refusal(result: &ProgramResult, lang: Lang) -> Option<String> {
    let mut passed = result.cases_with(Verdict::Accepted);
    let refused = passed.find_map(|case| case.refusals.first())?;
    Some(refusal(refused, lang))
}

/// Says what a diff is of, unless that is the output.
fn part(part: &Part, lang: Lang) -> Option<String> {
    Some(match part {
        Part::Output => return None,
        Part::Returned => lang.say("cause-returned"),
        Part::Printed => lang.say("cause-printed"),
        Part::Raised => lang.say("cause-other-exception"),
        Part::Stderr => lang.say("cause-stderr"),
        Part::File(name) => say!(lang, "cause-file-differs", name = inert(name)),
    })
}

pub(crate) fn cause(failure: &Failure, lang: Lang) -> Option<String> {
    Some(match &failure.cause {
        Cause::Differs(_) if failure.part != Part::Output => return part(&failure.part, lang),
        Cause::OtherStatus { written, expected } => {
            let (written, expected) = (written.to_string(), expected.to_string());
            say!(lang, "cause-other-status", written, expected)
        }
        Cause::InvalidAccess => lang.say("cause-invalid-access"),
        Cause::Raised => lang.say("cause-raised"),
        Cause::Unfinished => lang.say("cause-unfinished"),
        Cause::Unshowable(Unshowable::Cyclic) => lang.say("cause-cyclic"),
        Cause::Unshowable(Unshowable::Huge) => lang.say("cause-huge"),
        Cause::Unshowable(Unshowable::Unprintable) => lang.say("cause-unprintable"),
        Cause::FileMissing(name) => say!(lang, "cause-file-missing", name = inert(name)),
        Cause::FileDiffers(name) => say!(lang, "cause-file-differs", name = inert(name)),
        Cause::FileTooLarge(name, limit) => {
            say!(lang, "cause-file-too-large", name = inert(name), limit)
        }
        Cause::Differs(diff) if diff.any_order => lang.say("cause-any-order"),
        Cause::Differs(_) => return None,
        Cause::Rejected { .. } => lang.say("cause-rejected"),
        Cause::Judge(message) => inert(message),
        Cause::Crashed(Ending::Exit(status)) => {
            say!(lang, "cause-exit-status", status = status.to_string())
        }
        Cause::Crashed(Ending::Signal(SIGSEGV)) => lang.say("cause-segmentation-fault"),
        Cause::Crashed(Ending::Signal(SIGFPE)) => lang.say("cause-arithmetic-fault"),
        Cause::Crashed(Ending::Signal(signal)) => {
            say!(lang, "cause-signal", signal = signal.to_string())
        }
        Cause::Exceeded(Exceeded::Cpu, limit) => say!(lang, "cause-cpu", limit),
        Cause::Exceeded(Exceeded::Wall, limit) => say!(lang, "cause-wall", limit),
        Cause::Exceeded(Exceeded::Memory, limit) => say!(lang, "cause-memory", limit),
        Cause::Exceeded(Exceeded::Output, limit) => say!(lang, "cause-output", limit),
        Cause::Exceeded(Exceeded::Scratch, limit) => {
            say!(lang, "cause-scratch", limit, scratch_files = SCRATCH_FILES)
        }
    })
}

pub(crate) fn refusal(refusal: &Refusal, lang: Lang) -> String {
    inert(&match refusal {
        Refusal::Read(path) => say!(lang, "refused-read", path),
        Refusal::Change(path) => say!(lang, "refused-change", path),
        Refusal::Network => lang.say("refused-network"),
        Refusal::Signal => lang.say("refused-signal"),
        Refusal::Processes => say!(
            lang,
            "refused-processes",
            most_processes = MOST_PROCESSES,
            most_threads = MOST_THREADS
        ),
        Refusal::SystemCall(name) => {
            say!(lang, "refused-system-call", name)
        }
    })
}
