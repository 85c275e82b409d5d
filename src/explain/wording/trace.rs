//! The words for what a program did.

use crate::{
    messages::{Lang, say},
    text::inert,
    verdict::{Event, Moment, Part, Variable},
};

/// Such as `x = 5, seq[i] = 7`.
pub(crate) fn values_in_words(values: &[Variable]) -> String {
    let pairs: Vec<_> = values
        .iter()
        .map(|it| format!("{} = {}", it.name, it.value))
        .collect();
    pairs.join(", ")
}

/// What happened on a moment's line. `part` is what the failure is about.
pub(crate) fn moment(moment: &Moment, part: &Part, lang: Lang) -> String {
    let event = match &moment.event {
        Event::Condition(true) => lang.say("trace-true"),
        Event::Condition(false) => lang.say("trace-false"),
        Event::Loop(rounds) => say!(lang, "trace-loop", rounds),
        Event::Changed(name) => say!(lang, "trace-changed", name),
        Event::Printed => lang.say("trace-printed"),
        Event::Returned(value) => say!(lang, "trace-returned", value),
        Event::Ended if *part == Part::Returned => lang.say("trace-ended-without-return"),
        Event::Ended => lang.say("trace-ended-without-printing"),
    };
    if moment.values.is_empty() {
        return inert(&event);
    }
    let values = values_in_words(&moment.values);
    inert(&say!(lang, "trace-with-values", event, values))
}
