//! Do eight queens leave each other in peace?

use super::lines::{InvalidInput, Lines};

pub(super) fn solve(input: &str) -> Result<&'static str, InvalidInput> {
    let mut lines = Lines::new(input);
    let mut queens: Vec<[i64; 2]> = Vec::with_capacity(8);
    let mut happy = true;
    for _ in 0..8 {
        let queen = lines.coordinates("a queen's column and row")?;
        if let Some(index) = queens.iter().position(|&other| other == queen) {
            let earlier = index + 1;
            return Err(lines.invalid(format!(
                "line {earlier} has this square too; choose another"
            )));
        }
        happy &= !queens.iter().any(|&other| attacks(queen, other));
        queens.push(queen);
    }
    lines.finish()?;
    Ok(if happy {
        "8 GELUKKIGE KONINGINNEN"
    } else {
        "GEEN 8 GELUKKIGE KONINGINNEN"
    })
}

fn attacks(a: [i64; 2], b: [i64; 2]) -> bool {
    let (columns, rows) = (a[0].abs_diff(b[0]), a[1].abs_diff(b[1]));
    columns == 0 || rows == 0 || columns == rows
}

#[cfg(test)]
mod tests {
    #[test]
    fn of_40320_boards_92_are_happy() {
        let board = |mut rank: usize| -> String {
            let mut rows: Vec<_> = (1..=8).collect();
            let mut place = |column| {
                let choices = rows.len();
                let row = rows.remove(rank % choices);
                rank /= choices;
                format!("{column} {row}\n")
            };
            (1..=8).map(&mut place).collect()
        };
        let happy =
            (0..40_320).filter(|&rank| super::solve(&board(rank)).unwrap().starts_with('8'));
        assert_eq!(happy.count(), 92);
    }
}
