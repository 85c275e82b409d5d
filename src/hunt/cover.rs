//! Chooses the fewest inputs that together catch every program.

/// Set cover is hard, so the search for a better choice ends after this many steps.
const MOST_STEPS: usize = 20_000;

/// `catches[input][program]` says whether that input catches that program. The earlier of two equal inputs is chosen.
pub(super) fn fewest(catches: &[Vec<bool>]) -> Vec<usize> {
    let programs = 0..catches.first().map_or(0, Vec::len);
    let mut free: Vec<_> = programs
        .filter(|&program| catches.iter().any(|row| row[program]))
        .collect();
    // Starting with the programs that few inputs catch keeps the search narrow.
    free.sort_by_cached_key(|&program| catches.iter().filter(|row| row[program]).count());
    let mut search = Search {
        catches,
        best: None,
        steps: 0,
    };
    search.extend(&mut Vec::new(), &free);
    search.best.unwrap_or_default()
}

struct Search<'a> {
    catches: &'a [Vec<bool>],
    best: Option<Vec<usize>>,
    steps: usize,
}

impl Search<'_> {
    fn extend(&mut self, chosen: &mut Vec<usize>, free: &[usize]) {
        let least = chosen.len() + usize::from(!free.is_empty());
        if self
            .best
            .as_ref()
            .is_some_and(|best| least >= best.len() || self.steps > MOST_STEPS)
        {
            return;
        }
        self.steps += 1;
        let Some(&next) = free.first() else {
            return self.best = Some(chosen.clone());
        };
        let rows = self.catches.iter().enumerate().filter(|(_, row)| row[next]);
        let mut options: Vec<(usize, Vec<usize>)> = rows
            .map(|(input, row)| {
                (
                    input,
                    free.iter()
                        .copied()
                        .filter(|&program| !row[program])
                        .collect(),
                )
            })
            .collect();
        options.sort_by(|a, b| (a.1.len(), &a.1).cmp(&(b.1.len(), &b.1)));
        options.dedup_by(|a, b| a.1 == b.1);
        for (input, still_free) in options {
            chosen.push(input);
            self.extend(chosen, &still_free);
            chosen.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn no_smaller_choice_catches_as_many(catches in vec(vec(prop::bool::weighted(0.3), 9), 0..8)) {
            let caught = |inputs: &[usize]| (0..9).filter(|&program| inputs.iter().any(|&at| catches[at][program])).count();
            let choice = |mask: usize| (0..catches.len()).filter(|at| mask >> at & 1 == 1).collect::<Vec<_>>();
            let all = caught(&choice(usize::MAX));
            let least = (0..1 << catches.len()).map(choice).filter(|inputs| caught(inputs) == all).map(|it| it.len()).min();
            let chosen = fewest(&catches);
            prop_assert_eq!((caught(&chosen), Some(chosen.len())), (all, least));
        }
    }
}
