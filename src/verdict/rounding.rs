//! Rounds a mark in one way, wherever it is shown.

/// A mark with two decimals. Rounding never makes it full marks.
pub(crate) fn rounded(score: f64, most: f64) -> f64 {
    let hundredths = (score * 100.0).round();
    let is_flattered = score < most - 1e-7 && hundredths >= (most * 100.0).round().max(1.0);
    (hundredths - f64::from(is_flattered)) / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_full_marks_round_to_full_marks() {
        let marks = [
            (9.999, 10.0),
            (10.0, 10.0),
            (0.3, 0.1 + 0.2),
            (4.0 / 3.0, 4.0),
            (0.0, 0.0),
        ];
        assert_eq!(
            marks.map(|(score, most)| super::rounded(score, most)),
            [9.99, 10.0, 0.3, 1.33, 0.0]
        );
        assert_eq!(
            [super::rounded(3.331, 3.333), super::rounded(0.0, 0.001)],
            [3.32, 0.0]
        );
    }
}
