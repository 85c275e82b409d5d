//! Puts the times that platforms write into names in order.

use serde::{Deserialize, Serialize};

/// How each month's name starts, in English and in Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan"],
    &["feb"],
    &["mar", "maa", "mrt"],
    &["apr"],
    &["may", "mei"],
    &["jun"],
    &["jul"],
    &["aug"],
    &["sep"],
    &["oct", "okt"],
    &["nov"],
    &["dec"],
];

/// Year, month, day, hour, minute and second.
const NUMBERS_IN_A_DATE: usize = 6;

/// When the platform says that work was handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sent {
    /// `date`, or the name of a platform's rising counter.
    pub(crate) clock: String,
    /// On one clock the greater is the later, also across downloads.
    pub(crate) reading: Vec<u64>,
}

impl Sent {
    pub(super) fn counted(clock: &str, count: u64) -> Self {
        Self {
            clock: clock.to_owned(),
            reading: vec![count],
        }
    }

    /// `None` unless the text is a date with the year first or with a month's name.
    pub(super) fn dated(text: &str) -> Option<Self> {
        let mut reading = moment(text);
        let [1970..=9999, 1..=12, 1..=31, ..] = reading[..] else {
            return None;
        };
        reading.resize(NUMBERS_IN_A_DATE, 0);
        Some(Self {
            clock: "date".to_owned(),
            reading,
        })
    }
}

/// Numbers that sort by time, for `Oct 10, 2025 1022 AM`, `10 okt. 2025 14:22`,
/// `2025-10-10-14-22-00` or a mere `3`.
pub(super) fn moment(text: &str) -> Vec<u64> {
    let text = text.to_lowercase().replace('.', "");
    let numbers: Vec<u64> = text
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse)
        .collect();
    let (Some(month), [day, year, clock @ ..]) = (month_named_in(&text), &numbers[..]) else {
        return numbers;
    };
    let (hour, minute) = match *clock {
        [] => (0, 0),
        [joined] => (joined / 100, joined % 100),
        [hour, minute, ..] => (hour, minute),
    };
    let hour = match text.trim_end() {
        text if text.ends_with("am") => hour % 12,
        text if text.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    vec![*year, month, *day, hour, minute]
}

fn month_named_in(text: &str) -> Option<u64> {
    for (month, names) in (1..).zip(MONTHS) {
        if names.iter().any(|name| text.contains(name)) {
            return Some(month);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_date_reads_the_same() {
        for text in [
            "Oct 9, 2025 222 PM",
            "9 okt. 2025 14:22",
            "2025-10-09-14-22-00",
        ] {
            assert_eq!(Sent::dated(text).unwrap().reading, [2025, 10, 9, 14, 22, 0]);
        }
        assert_eq!([Sent::dated("3"), Sent::dated("9-10-2025")], [None, None]);
    }

    #[test]
    fn moments_are_ordered_in_time() {
        let times = [
            "Dec 31, 2024 1159 PM",
            "Feb 2, 2025 1205 AM",
            "Feb 2, 2025 905 AM",
            "Feb 2, 2025 1201 PM",
        ];
        let later = [
            "Feb 2, 2025 101 PM",
            "2 februari 2025 14:00",
            "1 mrt. 2025 0900",
            "Apr 1, 2025 800 AM",
        ];
        assert!(
            times
                .into_iter()
                .chain(later)
                .map(moment)
                .is_sorted_by(|a, b| a < b)
        );
    }
}
