//! Is this one move of a chess knight?

use super::lines::{InvalidInput, Lines};

pub(super) fn solve(input: &str) -> Result<&'static str, InvalidInput> {
    let mut lines = Lines::new(input);
    let [from_column] = lines.coordinates("the first square's column")?;
    let [from_row] = lines.coordinates("the first square's row")?;
    let [to_column] = lines.coordinates("the second square's column")?;
    let [to_row] = lines.coordinates("the second square's row")?;
    lines.finish()?;
    Ok(
        match (from_column.abs_diff(to_column), from_row.abs_diff(to_row)) {
            (1, 2) | (2, 1) => "GELDIGE ZET",
            _ => "ONGELDIGE ZET",
        },
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn of_4096_moves_336_are_valid() {
        let input = |n: u32| {
            [0, 3, 6, 9]
                .map(|shift| format!("{}\n", (n >> shift) % 8 + 1))
                .concat()
        };
        let valid = (0..4096).filter(|&n| super::solve(&input(n)).unwrap() == "GELDIGE ZET");
        assert_eq!(valid.count(), 336);
    }
}
