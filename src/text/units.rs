//! Times and sizes as teachers write them: `"2s"`, `"256MiB"`.

use std::{fmt, str::FromStr, time::Duration};

use bytesize::{ByteSize, GIB, KB, KIB, MB, MIB, TIB};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

// In milliseconds.
const SECOND: f64 = 1000.0;
const MINUTE: f64 = 60.0 * SECOND;
const HOUR: f64 = 60.0 * MINUTE;

/// A number of 0 or more, with a decimal point or a decimal comma.
pub(crate) fn typed_number(typed: &str) -> Option<f64> {
    let number: f64 = typed.trim().replace(',', ".").parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some(number.abs())
}

/// A time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Seconds(pub(crate) Duration);

/// A limit in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Size(pub(crate) u64);

impl Seconds {
    /// Reads what `Serialize` wrote, which is not what a teacher writes.
    pub(crate) fn as_serialized<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Duration::deserialize(from).map(Self)
    }
}

impl Size {
    /// Reads what `Serialize` wrote, which is not what a teacher writes.
    pub(crate) fn as_serialized<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        u64::deserialize(from).map(Self)
    }
}

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match parse_milliseconds(text.trim()) {
            Some(millis) if (1.0..=24.0 * HOUR).contains(&millis) => {
                Ok(Self(Duration::from_millis(millis.round() as u64)))
            }
            _ => Err(format!(
                "`{text}` is not a time from 1ms to 24h; write one like \"2s\" or \"500ms\""
            )),
        }
    }
}

fn parse_milliseconds(text: &str) -> Option<f64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let number: f64 = number.trim().parse().ok()?;
    match unit.to_ascii_lowercase().as_str() {
        "ms" => Some(number),
        "s" => Some(number * SECOND),
        "m" | "min" => Some(number * MINUTE),
        "h" => Some(number * HOUR),
        _ => None,
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let trimmed = text.trim();
        let unsigned = trimmed.strip_prefix('+').unwrap_or(trimmed);
        // Other tools take `256` and `256M` for MiB, so the unit must be written out.
        let has_whole_unit = unsigned.ends_with(['B', 'b']);
        match unsigned.parse() {
            Ok(ByteSize(bytes @ 1..=TIB)) if has_whole_unit => Ok(Self(bytes)),
            _ => Err(format!(
                "`{text}` is not a size from 1B to 1024GiB; write one like \"256MiB\" or \"64KiB\""
            )),
        }
    }
}

/// A bare number is parsed as text too, so that it gets the message that shows a unit.
fn with_unit<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    text.parse().map_err(D::Error::custom)
}

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        with_unit(deserializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        with_unit(deserializer)
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.subsec_millis() == 0 {
            write!(f, "{} s", self.0.as_secs())
        } else {
            write!(f, "{} ms", self.0.as_millis())
        }
    }
}

/// In the largest unit that needs no rounding.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let units = [
            ("GiB", GIB),
            ("MiB", MIB),
            ("MB", MB),
            ("KiB", KIB),
            ("kB", KB),
        ];
        for (unit, bytes) in units {
            if self.0.is_multiple_of(bytes) {
                return write!(f, "{} {unit}", self.0 / bytes);
            }
        }
        write!(f, "{} B", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_any_case_and_spacing() {
        let sizes = [
            ("1B", 1),
            ("1.9b", 1),
            ("64kB", 64_000),
            ("64KB", 64_000),
            (" 64 kib ", 65_536),
            ("+2MB", 2_000_000),
            ("2.\u{a0}MiB", 2_097_152),
            (".5GiB", 536_870_912),
            ("1.5gb", 1_500_000_000),
            ("1024GiB", 1_099_511_627_776),
        ];
        for (text, bytes) in sizes {
            assert_eq!(text.parse(), Ok(Size(bytes)), "{text}");
        }
    }

    #[test]
    fn a_size_needs_a_whole_unit_and_must_be_in_range() {
        let unclear = ["", "256", "256M", "256Mi", "MiB", "1e3kB", "1,5MB", "++1MB"];
        let out_of_range = ["0B", "0.5B", "-1MB", "1025GiB", "99999999999999999999GiB"];
        for text in unclear.into_iter().chain(out_of_range) {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
