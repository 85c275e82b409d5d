//! Says what went wrong in a case that calls functions.

use super::{
    diagnosis::Diagnosis,
    hints::{Mismatch, diagnose_crash},
};
use crate::{
    calls::{Aspect, Ending, Observed, Outcome, Raised, Shortfall, Transcript, Trouble, Value},
    compare::{Mode, Rules, numbers::is_digit},
    text::{excerpt, shorten},
    verdict::{Cause, Criteria, FailedCall, Hint, Part},
};

const TEXT_KEPT: usize = 1024;
const LONGEST_NAME: usize = 60;
/// A slip changes at most one letter in this many.
const LETTERS_FOR_EACH_SLIP: usize = 4;

pub(super) fn diagnose(
    shortfall: &Shortfall,
    observed: &Observed,
    criteria: &Criteria,
) -> Diagnosis {
    let Shortfall {
        wanted,
        got,
        aspect,
        ..
    } = *shortfall;
    let wanted_text = wanted.ending.to_string();
    match (aspect, &got.outcome) {
        (Aspect::Crash, Outcome::Raised(raised)) => crashed(raised, observed, criteria),
        (Aspect::Crash, _) => Diagnosis::of(Cause::Unfinished),
        (Aspect::Exception, Outcome::Raised(raised)) => {
            Diagnosis::differing(Part::Raised, &as_written(), wanted_text, raised.last_line())
        }
        (Aspect::Exception, _) => {
            Diagnosis::differing(Part::Raised, &as_written(), wanted_text, String::new())
        }
        (Aspect::Value, Outcome::Unshowable(why)) => Diagnosis {
            expected: wanted_text,
            ..Diagnosis::of(Cause::Unshowable(*why))
        },
        (Aspect::Value, Outcome::Returned(value)) => Diagnosis {
            hints: value_hints(shortfall, value),
            ..Diagnosis::differing(
                Part::Returned,
                &as_written(),
                wanted_text,
                value.to_string(),
            )
        },
        (Aspect::Printed | Aspect::Value, _) => printed(shortfall, criteria),
    }
}

fn as_written() -> Rules {
    Rules {
        mode: Mode::Exact,
        ..Rules::default()
    }
}

fn crashed(raised: &Raised, observed: &Observed, criteria: &Criteria) -> Diagnosis {
    let mut diagnosis = Diagnosis::of(Cause::Raised);
    diagnosis.stderr = Some(raised.traceback.clone());
    let hint = match &raised.trouble {
        Some(Trouble::NoSuchName { name, known }) => {
            Some(match (observed.stopped_at, nearest_slip(name, known)) {
                (Some(line), None) => Hint::LoadingStopped {
                    name: short(name),
                    line,
                },
                (_, written) => Hint::NoSuchFunction {
                    name: short(name),
                    written,
                },
            })
        }
        Some(Trouble::NoSuchMember { name, known }) => {
            let (class, member) = name.split_once('.').unwrap_or_default();
            let written = nearest_slip(member, known);
            Some(Hint::NoSuchMember {
                class: short(class),
                name: short(member),
                written,
            })
        }
        Some(Trouble::OtherParameters { name, parameters }) => Some(Hint::OtherParameters {
            definition: shorten(
                &format!("{name}({})", parameters.join(", ")),
                2 * LONGEST_NAME,
            ),
        }),
        None => diagnose_crash(criteria.stdin.unwrap_or_default(), &raised.traceback),
    };
    diagnosis.hints.extend(hint);
    diagnosis
}

fn short(name: &str) -> String {
    shorten(name, LONGEST_NAME)
}

/// The name in the program that seems meant as `wanted`. `row1` is no slip for `row2`.
pub(super) fn nearest_slip(wanted: &str, known: &[String]) -> Option<String> {
    let plain = |name: &str| excerpt(name, LONGEST_NAME).to_lowercase().replace('_', "");
    let wanted = plain(wanted);
    let distance = |name: &&String| strsim::osa_distance(&wanted, &plain(name));
    let is_namesake = |name: &&String| differ_in_number(&wanted, &plain(name));
    let nearest = known
        .iter()
        .filter(|it| !is_namesake(it))
        .min_by_key(distance)?;
    (distance(&nearest) <= wanted.chars().count() / LETTERS_FOR_EACH_SLIP).then(|| short(nearest))
}

fn differ_in_number(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.replace(|c| !is_digit(c), ""));
    !one.is_empty() && !other.is_empty() && one != other
}

fn value_hints(shortfall: &Shortfall, got: &Value) -> Vec<Hint> {
    let Ending::Returns(wanted) = &shortfall.wanted.ending else {
        return Vec::new();
    };
    let should_print = shortfall
        .wanted
        .printed
        .as_ref()
        .map(|it| !it.trim().is_empty());
    let has_printed = !shortfall.got.printed.trim().is_empty();
    let hint = match (wanted, got) {
        (_, Value::None) if has_printed && should_print == Some(false) => {
            Hint::PrintsInsteadOfReturning
        }
        (_, Value::None) => Hint::ReturnsNothing,
        (Value::None, _) if !has_printed && should_print == Some(true) => {
            Hint::ReturnsInsteadOfPrinting
        }
        (Value::None, _) => return Vec::new(),
        (Value::Text(wanted), Value::Text(got)) => {
            return slips_in_text(&as_written(), wanted, got);
        }
        _ if wanted.kind() != got.kind() => Hint::OtherType {
            written: got.kind(),
            expected: wanted.kind(),
        },
        _ => return Vec::new(),
    };
    vec![hint]
}

/// The hints that hold for any text. The others speak of printing.
pub(super) fn slips_in_text(rules: &Rules, expected: &str, output: &str) -> Vec<Hint> {
    let mismatch = Mismatch {
        rules,
        input: "",
        expected,
        output,
        known_answers: &[],
    };
    let mut hints = mismatch.diagnose();
    let is_neutral = |hint: &Hint| {
        use Hint::{
            Accents, BlankLines, DecimalComma, LetterCase, LineBreaks, Punctuation, Spacing, Typo,
        };
        matches!(
            hint,
            LetterCase
                | Spacing
                | BlankLines
                | LineBreaks
                | Punctuation
                | Accents
                | DecimalComma
                | Typo { .. }
        )
    };
    hints.retain(is_neutral);
    hints
}

fn printed(shortfall: &Shortfall, criteria: &Criteria) -> Diagnosis {
    let expected = shortfall.wanted.printed.clone().unwrap_or_default();
    let output = shortfall.got.printed.clone();
    let hints = if expected.trim().is_empty() {
        vec![Hint::UnwantedPrint]
    } else if output.trim().is_empty() {
        Vec::new()
    } else {
        let mismatch = Mismatch {
            rules: criteria.rules,
            input: criteria.stdin.unwrap_or_default(),
            expected: &expected,
            output: &output,
            known_answers: &[],
        };
        mismatch.diagnose()
    };
    Diagnosis {
        hints,
        ..Diagnosis::differing(Part::Printed, criteria.rules, expected, output)
    }
}

/// The statement at `position`. Those before it are shown only if one of them sets something up.
pub(super) fn failed_call(position: usize, observed: &Observed, criteria: &Criteria) -> FailedCall {
    let has_set_up = |wanted: &Transcript| {
        wanted
            .calls
            .iter()
            .take(position)
            .any(|it| it.gives_nothing())
    };
    let mut before = String::new();
    if criteria.expected.transcript.as_ref().is_none_or(has_set_up) {
        for call in &observed.calls[..position] {
            before.extend([&call.statement, "\n"]);
        }
    }
    FailedCall {
        position,
        statement: shorten(&observed.calls[position].statement, TEXT_KEPT),
        before: shorten(&before, TEXT_KEPT),
        stdin: shorten(criteria.stdin.unwrap_or_default(), TEXT_KEPT),
    }
}
