//! Do eight queens leave each other in peace?

use super::lines::{InvalidInput, Lines};

const QUEENS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
struct Queen {
    column: i64,
    row: i64,
}

impl Queen {
    fn attacks(self, other: Self) -> bool {
        let columns = self.column.abs_diff(other.column);
        let rows = self.row.abs_diff(other.row);
        columns == 0 || rows == 0 || columns == rows
    }
}

pub(super) fn solve(input: &str) -> Result<&'static str, InvalidInput> {
    let mut lines = Lines::new(input);
    let mut queens = Vec::with_capacity(QUEENS);
    let mut happy = true;
    for _ in 0..QUEENS {
        let [column, row] = lines.coordinates("a queen's column and row")?;
        let queen = Queen { column, row };
        for (line, &earlier) in (1..).zip(&queens) {
            if queen == earlier {
                let reason = format!("line {line} has this square too; choose another");
                return Err(lines.invalid(reason));
            }
            if queen.attacks(earlier) {
                happy = false;
            }
        }
        queens.push(queen);
    }
    lines.finish()?;
    if happy {
        Ok("8 GELUKKIGE KONINGINNEN")
    } else {
        Ok("GEEN 8 GELUKKIGE KONINGINNEN")
    }
}

#[cfg(test)]
mod tests {
    /// The board with this rank among those that have one queen in each row and each column.
    fn board(mut rank: usize) -> String {
        let mut free_rows: Vec<_> = (1..=8).collect();
        let mut input = String::new();
        for column in 1..=8 {
            let choices = free_rows.len();
            let row = free_rows.remove(rank % choices);
            rank /= choices;
            input.push_str(&format!("{column} {row}\n"));
        }
        input
    }

    #[test]
    fn of_40320_boards_92_are_happy() {
        let is_happy = |board: &String| super::solve(board).unwrap().starts_with('8');
        assert_eq!((0..40_320).map(board).filter(is_happy).count(), 92);
    }
}
