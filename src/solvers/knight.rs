//! Is this one move of a chess knight?

use super::lines::{InvalidInput, Lines};

pub(super) fn solve(input: &str) -> Result<&'static str, InvalidInput> {
    let mut lines = Lines::new(input);
    let [from_column] = lines.coordinates("the first square's column")?;
    let [from_row] = lines.coordinates("the first square's row")?;
    let [to_column] = lines.coordinates("the second square's column")?;
    let [to_row] = lines.coordinates("the second square's row")?;
    lines.finish()?;
    let columns = from_column.abs_diff(to_column);
    let rows = from_row.abs_diff(to_row);
    match (columns, rows) {
        (1, 2) | (2, 1) => Ok("GELDIGE ZET"),
        _ => Ok("ONGELDIGE ZET"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn of_4096_moves_336_are_valid() {
        let mut squares = Vec::new();
        for column in 1..=8 {
            squares.extend((1..=8).map(|row| format!("{column}\n{row}\n")));
        }
        let mut valid = 0;
        for from in &squares {
            for to in &squares {
                if super::solve(&format!("{from}{to}")).unwrap() == "GELDIGE ZET" {
                    valid += 1;
                }
            }
        }
        assert_eq!(valid, 336);
    }
}
