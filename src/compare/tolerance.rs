//! Whether one number is near enough to another. A number on the very edge is.

use super::{
    Rules,
    numbers::{Pair, is_whole, value},
};

/// The default of Python's `math.isclose`.
const PYTHON_TOLERANCE: f64 = 1e-9;

impl Rules {
    /// Applies whichever tolerance or rounding is set, and is exact without one. An infinity and
    /// `nan` agree only with themselves.
    pub(crate) fn numbers_agree(&self, wanted: f64, got: f64) -> bool {
        if wanted == got || (wanted.is_nan() && got.is_nan()) {
            return true;
        }
        // The shortest digits that give each number, which are those that a teacher reads.
        let pair = Pair {
            wanted: &format!("{wanted:e}"),
            got: &format!("{got:e}"),
        };
        if self.as_number && pair.has_one_value(self.round_to) {
            return true;
        }
        match self.float_tolerance {
            Some(tolerance) if !self.has_word_tolerance() => pair.is_close(tolerance),
            _ => pair.is_within_either(self),
        }
    }
}

impl Pair<'_> {
    /// Within a `float_tolerance`, absolute or relative. Two whole numbers must be written alike.
    pub(super) fn is_close(self, tolerance: f64) -> bool {
        if self.are_whole() {
            return self.wanted == self.got;
        }
        let (Some(wanted), Some(got)) = (value(self.wanted), value(self.got)) else {
            return false;
        };
        let last_bits = 2.0 * f64::EPSILON * wanted.abs();
        (wanted - got).abs() <= tolerance * wanted.abs().max(1.0) + last_bits
            || self.is_exactly_within(tolerance, Decimal::ONE)
            || self.is_exactly_within_share(tolerance)
    }

    /// Within the `absolute_tolerance` or the `relative_tolerance`.
    pub(super) fn is_within_either(self, rules: &Rules) -> bool {
        let (Some(wanted), Some(got)) = (value(self.wanted), value(self.got)) else {
            return false;
        };
        let error = (wanted - got).abs();
        if let Some(most) = rules.absolute_tolerance {
            // Long whole numbers that are far apart can have one floating-point value.
            let is_within_as_floats = !self.are_whole() && error <= most;
            if is_within_as_floats || self.is_exactly_within(most, Decimal::ONE) {
                return true;
            }
        }
        let Some(share) = rules.relative_tolerance else {
            return false;
        };
        let is_within_as_floats = share > 0.0 || !self.are_whole();
        (is_within_as_floats && error <= share * wanted.abs())
            || self.is_exactly_within_share(share)
    }

    /// Whether the two agree as Python's `round` and `math.isclose` have it.
    pub(super) fn has_one_value(self, decimals: Option<u8>) -> bool {
        let wanted = rounded(self.wanted, decimals);
        let (Some(wanted), Some(got)) = (wanted, rounded(self.got, decimals)) else {
            return false;
        };
        (wanted - got).abs() <= PYTHON_TOLERANCE * wanted.abs().max(got.abs())
    }

    fn are_whole(self) -> bool {
        is_whole(self.wanted) && is_whole(self.got)
    }

    fn is_exactly_within_share(self, share: f64) -> bool {
        Decimal::parse(self.wanted).is_some_and(|wanted| self.is_exactly_within(share, wanted))
    }

    /// In decimal arithmetic: 0.31 and 0.30 differ by more than 0.01 once they are binary.
    fn is_exactly_within(self, tolerance: f64, unit: Decimal) -> bool {
        self.room_left(tolerance, unit)
            .is_some_and(|room| room.digits >= 0)
    }

    /// `None` if the numbers have too many digits.
    fn room_left(self, tolerance: f64, unit: Decimal) -> Option<Decimal> {
        let error = Decimal::parse(self.wanted)?.minus(Decimal::parse(self.got)?)?;
        let allowed = Decimal::parse(&format!("{tolerance:e}"))?.times(unit)?;
        allowed.abs()?.minus(error.abs()?)
    }
}

fn rounded(number: &str, decimals: Option<u8>) -> Option<f64> {
    let exact = value(number)?;
    match decimals {
        Some(decimals) => value(&format!("{exact:.*}", decimals.into())),
        None => Some(exact),
    }
}

/// `digits` × 10 to the power of `exponent`. Arithmetic gives `None` where it would overflow.
#[derive(Clone, Copy)]
struct Decimal {
    digits: i128,
    exponent: i32,
}

impl Decimal {
    const ONE: Self = Self {
        digits: 1,
        exponent: 0,
    };

    fn parse(number: &str) -> Option<Self> {
        let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let decimals = decimals.trim_end_matches('0');
        let digits = format!("{whole}{decimals}");
        let is_zero = digits.trim_start_matches(['+', '-']).is_empty();
        let places = i32::try_from(decimals.len()).ok()?;
        Some(Self {
            digits: if is_zero { 0 } else { digits.parse().ok()? },
            exponent: exponent.parse::<i32>().ok()?.checked_sub(places)?,
        })
    }

    fn abs(self) -> Option<Self> {
        let digits = self.digits.checked_abs()?;
        Some(Self { digits, ..self })
    }

    fn times(self, other: Self) -> Option<Self> {
        Some(Self {
            digits: self.digits.checked_mul(other.digits)?,
            exponent: self.exponent.checked_add(other.exponent)?,
        })
    }

    fn minus(self, other: Self) -> Option<Self> {
        let exponent = self.exponent.min(other.exponent);
        let subtracted = other.digits_at(exponent)?;
        let digits = self.digits_at(exponent)?.checked_sub(subtracted)?;
        Some(Self { digits, exponent })
    }

    /// The digits that give this number with a lower exponent.
    fn digits_at(self, exponent: i32) -> Option<i128> {
        if self.digits == 0 {
            return Some(0);
        }
        let factor = 10_i128.checked_pow(self.exponent.abs_diff(exponent))?;
        self.digits.checked_mul(factor)
    }
}
