//! Which pins of a row still stand? Line 1 is the number of throws plus one, on purpose.

use super::lines::{InvalidInput, Lines};
use crate::{messages::Message, text::counted};

const MOST_PINS: i64 = 10_000_000;
const MOST_THROWS: i64 = 10_000_000;

/// Fells the pins from `left` to `right`, which are counted from 1.
struct Throw {
    left: usize,
    right: u32,
}

pub(super) fn solve(input: &str) -> Result<String, InvalidInput> {
    let mut lines = Lines::new(input);
    let announced = read_throw_count(&mut lines)?;
    let pins = read_pin_count(&mut lines)?;

    // For each pin, the furthest pin felled by a throw that starts there: linear in pins + throws.
    let mut reach = vec![0_u32; pins as usize + 1];
    let mut throws = 0;
    while lines.has_more() {
        if let Some(throw) = read_throw(&mut lines, pins)? {
            reach[throw.left] = reach[throw.left].max(throw.right);
        }
        throws += 1;
    }
    if throws != announced {
        return Err(miscounted(announced, throws));
    }
    Ok(draw_row(&reach))
}

fn read_throw_count(lines: &mut Lines) -> Result<usize, InvalidInput> {
    const WHAT: &str = "the number of throws plus one";
    let [count] = lines.numbers(WHAT)?;
    if count < 1 {
        let reason = format!("{count} is too low for {WHAT}; write 1 for no throws");
        return Err(lines.invalid(reason));
    }
    let throws = count - 1;
    if throws > MOST_THROWS {
        return Err(lines.invalid(format!("too many throws; use at most {MOST_THROWS}")));
    }
    Ok(throws as usize)
}

fn read_pin_count(lines: &mut Lines) -> Result<i64, InvalidInput> {
    let [pins] = lines.numbers("the number of pins")?;
    if !(1..=MOST_PINS).contains(&pins) {
        let reason = format!("a row cannot have {pins} pins; use 1 to {MOST_PINS}");
        return Err(lines.invalid(reason));
    }
    Ok(pins)
}

/// `None` for a miss, which is written with its left pin beyond its right one.
fn read_throw(lines: &mut Lines, pins: i64) -> Result<Option<Throw>, InvalidInput> {
    let [left, right] = lines.numbers("a throw's left and right pin")?;
    if left > right {
        return Ok(None);
    }
    for pin in [left, right] {
        if !(1..=pins).contains(&pin) {
            return Err(lines.invalid(format!("pin {pin} does not exist; use 1 to {pins}")));
        }
    }
    Ok(Some(Throw {
        left: left as usize,
        right: right as u32,
    }))
}

fn miscounted(announced: usize, throws: usize) -> InvalidInput {
    let (written, right) = (announced + 1, throws + 1);
    let meant = counted(announced, "throw", "throws");
    let found = counted(throws, "follows", "follow");
    let reason = format!("{written} means {meant}, but {found}; write {right}");
    InvalidInput {
        line: 1,
        reason: Message::verbatim(reason),
    }
}

fn draw_row(reach: &[u32]) -> String {
    let mut row = String::with_capacity(2 * reach.len());
    let mut down_until = 0;
    for (pin, &furthest) in reach.iter().enumerate().skip(1) {
        down_until = down_until.max(furthest as usize);
        row.push_str(if pin <= down_until { ". " } else { "I " });
    }
    row.pop();
    row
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
            let mut input = format!("{}\n{pins}\n", throws.len() + 1);
            let mut valid = true;
            let mut row = vec!["I"; pins as usize];
            for (left, right) in throws {
                input.push_str(&format!("{left} {right}\n"));
                valid &= left > right || (1 <= left && right <= pins);
                for pin in left.max(1)..=right.min(pins) {
                    row[pin as usize - 1] = ".";
                }
            }
            let answer = solve(&input).ok();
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
