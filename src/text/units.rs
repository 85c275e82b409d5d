//! Times and sizes as teachers write them: `"2s"`, `"256MiB"`.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Seconds(pub(crate) Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Size(pub(crate) u64);

const MIB: f64 = 1024.0 * 1024.0;

/// The amount in the smallest unit, if it lies between that unit and `most`.
fn amount(text: &str, units: &[(&str, f64)], most: f64) -> Option<f64> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, factor) = units
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(unit))?;
    Some(number.trim().parse::<f64>().ok()? * factor).filter(|amount| (1.0..=most).contains(amount))
}

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        amount(
            text,
            &[
                ("ms", 1.0),
                ("s", 1e3),
                ("m", 6e4),
                ("min", 6e4),
                ("h", 3.6e6),
            ],
            24.0 * 3.6e6,
        )
        .map(|millis| Self(Duration::from_millis(millis.round() as u64)))
        .ok_or_else(|| {
            format!("`{text}` is not a time from 1ms to 24h; write one like \"2s\" or \"500ms\"")
        })
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let units = [
            ("B", 1.0),
            ("kB", 1e3),
            ("MB", 1e6),
            ("GB", 1e9),
            ("KiB", 1024.0),
            ("MiB", MIB),
            ("GiB", 1024.0 * MIB),
        ];
        amount(text, &units, MIB * MIB)
            .map(|bytes| Self(bytes as u64))
            .ok_or_else(|| format!("`{text}` is not a size from 1B to 1024GiB; write one like \"256MiB\" or \"64KiB\""))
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
        match self.0.as_millis() {
            millis if millis.is_multiple_of(1000) => write!(f, "{} s", millis / 1000),
            millis => write!(f, "{millis} ms"),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let units = [
            ("GiB", 1 << 30),
            ("MiB", 1 << 20),
            ("MB", 1_000_000),
            ("KiB", 1 << 10),
            ("kB", 1000),
        ];
        let (unit, size) = units
            .into_iter()
            .find(|(_, size)| self.0.is_multiple_of(*size))
            .unwrap_or(("B", 1));
        write!(f, "{} {unit}", self.0 / size)
    }
}
