//! Which pins of a row still stand? Line 1 is the number of throws plus one, on purpose.

use super::lines::{InvalidInput, Lines};
use crate::text::counted;

const MOST_PINS: i64 = 10_000_000;
const MOST_THROWS: i64 = 10_000_000;

pub(super) fn solve(input: &str) -> Result<String, InvalidInput> {
    let mut lines = Lines::new(input);
    let [count] = lines.numbers("the number of throws plus one")?;
    if count < 1 {
        let reason =
            format!("{count} is too low for the number of throws plus one; write 1 for no throws");
        return Err(lines.invalid(reason));
    }
    if count > MOST_THROWS + 1 {
        return Err(lines.invalid(format!("too many throws; use at most {MOST_THROWS}")));
    }
    let [pins] = lines.numbers("the number of pins")?;
    if !(1..=MOST_PINS).contains(&pins) {
        return Err(lines.invalid(format!(
            "a row cannot have {pins} pins; use 1 to {MOST_PINS}"
        )));
    }

    // For each pin, the furthest pin felled by a throw that starts there: linear in pins + throws.
    let mut reach = vec![0_u32; pins as usize + 1];
    let mut throws = 0;
    while lines.has_more() {
        let [left, right] = lines.numbers("a throw's left and right pin")?;
        throws += 1;
        if left > right {
            continue;
        }
        if let Some(pin) = [left, right]
            .into_iter()
            .find(|pin| !(1..=pins).contains(pin))
        {
            return Err(lines.invalid(format!("pin {pin} does not exist; use 1 to {pins}")));
        }
        reach[left as usize] = reach[left as usize].max(right as u32);
    }
    let announced = count as usize - 1;
    if throws != announced {
        let (meant, found) = (
            counted(announced, "throw", "throws"),
            counted(throws, "follows", "follow"),
        );
        let reason = format!("{count} means {meant}, but {found}; write {}", throws + 1);
        return Err(InvalidInput { line: 1, reason });
    }

    let mut row = String::with_capacity(2 * reach.len());
    let mut down_until = 0;
    for (pin, &furthest) in reach.iter().enumerate().skip(1) {
        down_until = down_until.max(furthest as usize);
        row.push_str(if pin <= down_until { ". " } else { "I " });
    }
    row.pop();
    Ok(row)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::solve;

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn agrees_with_a_naive_simulation(
            pins in 1..30_i64,
            throws in prop::collection::vec((-1..33_i64, -1..33_i64), 0..6),
        ) {
            let lines: String = throws.iter().map(|(left, right)| format!("{left} {right}\n")).collect();
            let answer = solve(&format!("{}\n{pins}\n{lines}", throws.len() + 1)).ok();
            let valid = throws.iter().all(|&(left, right)| left > right || (1 <= left && right <= pins));
            let is_hit = |pin| throws.iter().any(|&(left, right)| left <= pin && pin <= right);
            let row: Vec<_> = (1..=pins).map(|pin| if is_hit(pin) { "." } else { "I" }).collect();
            prop_assert_eq!(answer, valid.then(|| row.join(" ")));
        }
    }

    #[test]
    fn wide_throws_on_the_longest_row_are_solved() {
        let row = solve(&format!(
            "10001\n10000000\n{}",
            "2 10000000\n".repeat(10_000)
        ))
        .unwrap();
        assert_eq!((row.len(), row.matches('I').count()), (19_999_999, 1));
    }
}
