//! Chooses the fewest inputs that together catch every program.

/// Set cover is hard, so the search for a better choice ends after this many steps.
const MOST_STEPS: usize = 20_000;

/// `catches[input][program]` says whether that input catches that program. Of two inputs that do
/// equally well, the earlier is chosen.
pub(super) fn fewest(catches: &[Vec<bool>]) -> Vec<usize> {
    let mut search = Search {
        catches,
        best: None,
        steps: 0,
    };
    let programs = catches.first().map_or(0, Vec::len);
    let mut uncaught = Vec::from_iter(0..programs);
    uncaught.retain(|&program| search.times_caught(program) > 0);
    // Starting with the programs that few inputs catch keeps the search narrow.
    uncaught.sort_by_cached_key(|&program| search.times_caught(program));
    search.extend(&mut Vec::new(), &uncaught);
    search.best.unwrap_or_default()
}

struct Search<'a> {
    catches: &'a [Vec<bool>],
    best: Option<Vec<usize>>,
    steps: usize,
}

/// An input that could be chosen next.
struct Choice {
    input: usize,
    still_uncaught: Vec<usize>,
}

impl Search<'_> {
    fn times_caught(&self, program: usize) -> usize {
        self.catches.iter().filter(|row| row[program]).count()
    }

    /// Tries each way to add to the `chosen` inputs until no program is left `uncaught`.
    fn extend(&mut self, chosen: &mut Vec<usize>, uncaught: &[usize]) {
        let least_needed = chosen.len() + usize::from(!uncaught.is_empty());
        if let Some(best) = &self.best
            && (least_needed >= best.len() || self.steps > MOST_STEPS)
        {
            return;
        }
        self.steps += 1;
        let Some(&program) = uncaught.first() else {
            self.best = Some(chosen.clone());
            return;
        };
        for choice in self.choices_that_catch(program, uncaught) {
            chosen.push(choice.input);
            self.extend(chosen, &choice.still_uncaught);
            chosen.pop();
        }
    }

    /// Those that catch the most come first. Of those that catch the same, only one is given.
    fn choices_that_catch(&self, program: usize, uncaught: &[usize]) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (input, row) in self.catches.iter().enumerate() {
            if row[program] {
                let mut still_uncaught = uncaught.to_vec();
                still_uncaught.retain(|&other| !row[other]);
                choices.push(Choice {
                    input,
                    still_uncaught,
                });
            }
        }
        choices.sort_by(|a, b| a.still_uncaught.cmp(&b.still_uncaught));
        choices.dedup_by(|a, b| a.still_uncaught == b.still_uncaught);
        choices.sort_by_key(|choice| choice.still_uncaught.len());
        choices
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    const PROGRAMS: usize = 9;

    fn count_caught(catches: &[Vec<bool>], inputs: &[usize]) -> usize {
        (0..PROGRAMS)
            .filter(|&program| inputs.iter().any(|&input| catches[input][program]))
            .count()
    }

    fn every_choice(inputs: usize) -> Vec<Vec<usize>> {
        let mut choices = vec![Vec::new()];
        for input in 0..inputs {
            for mut choice in choices.clone() {
                choice.push(input);
                choices.push(choice);
            }
        }
        choices
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn no_smaller_choice_catches_as_many(
            catches in vec(vec(prop::bool::weighted(0.3), PROGRAMS), 0..8)
        ) {
            let all = count_caught(&catches, &Vec::from_iter(0..catches.len()));
            let mut complete = every_choice(catches.len());
            complete.retain(|inputs| count_caught(&catches, inputs) == all);

            let chosen = fewest(&catches);
            prop_assert_eq!(count_caught(&catches, &chosen), all);
            prop_assert_eq!(Some(chosen.len()), complete.iter().map(Vec::len).min());
        }
    }
}
