//! Makes a failing input smaller, through valid inputs only.

use std::{
    collections::{BTreeSet, HashSet},
    ops::{ControlFlow, Range},
};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    draw::Drawer,
    lists::{List, numbers_mut},
    nested::Nested,
    sizes::{Role, simplest, value_for},
    style::Style,
};
use crate::course::description::{Columns, Description, Domain, Number, ONE, Slot, Value, Written};

/// How many new tiny inputs are drawn, for when no step from the best one helps.
const FRESH_STARTS: usize = 150;
/// How many values of a field are lowered one by one, and how many gaps are narrowed.
const MOST_LOWERED: usize = 40;
/// The caller never hears of a draft that is invalid or no smaller, so it cannot stop a long row of
/// them. Shrinking gives up once such drafts have held this many values.
const MOST_WASTED: usize = 2_000_000;
/// Taking off a round amount keeps the last digits, on which many rules turn. A multiple of 4
/// also keeps a leap year one.
const ROUND_AMOUNTS: [Number; 12] = [
    4_000_000, 1_000_000, 400_000, 100_000, 40_000, 10_000, 4000, 1000, 400, 100, 40, 10,
];

/// What the caller says of a smaller input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    Fails,
    Passes,
    /// The caller has had enough.
    Stop,
}

#[derive(Debug, PartialEq)]
pub(super) enum Shrunk {
    /// No step makes the input smaller.
    Fully,
    GaveUp,
}

/// Offers ever smaller inputs to `try_input`. The last one that fails is the smallest.
pub(super) fn shrink(
    description: &Description,
    input: &str,
    try_input: &mut dyn FnMut(&str) -> Reply,
) -> Shrunk {
    let Some(best) = starting_point(description, input, try_input) else {
        return Shrunk::GaveUp;
    };
    let mut shrinker = Shrinker {
        drawer: Drawer::new(description, Vec::new()),
        try_input,
        best,
        tried: HashSet::new(),
        wasted: 0,
        fresh_starts_left: FRESH_STARTS,
        rng: ChaCha8Rng::seed_from_u64(0),
    };
    loop {
        match shrinker.pass() {
            ControlFlow::Break(Interruption::FoundSmaller) => {}
            ControlFlow::Break(Interruption::GaveUp) => return Shrunk::GaveUp,
            ControlFlow::Continue(()) => return Shrunk::Fully,
        }
    }
}

/// The input as values. Of a teacher's case with more calls than are described, one that fails.
fn starting_point(
    description: &Description,
    input: &str,
    try_input: &mut dyn FnMut(&str) -> Reply,
) -> Option<Written> {
    if let Ok(columns) = description.read(input) {
        let text = description.usual_form(input);
        return Some(Written { text, columns });
    }
    for text in description.lone_calls(input) {
        match try_input(&text) {
            Reply::Fails => {
                let columns = description.read(&text).ok()?;
                return Some(Written { text, columns });
            }
            Reply::Passes => {}
            Reply::Stop => break,
        }
    }
    None
}

/// Why a pass over the steps ends early. Each `?` on a [`Step`] hands one up.
enum Interruption {
    FoundSmaller,
    GaveUp,
}

type Step = ControlFlow<Interruption>;

struct Shrinker<'a> {
    drawer: Drawer<'a>,
    try_input: &'a mut dyn FnMut(&str) -> Reply,
    /// The smallest input that is known to fail.
    best: Written,
    tried: HashSet<String>,
    wasted: usize,
    fresh_starts_left: usize,
    rng: ChaCha8Rng,
}

impl Shrinker<'_> {
    /// Tries the steps, the boldest first, until one gives a smaller input that fails.
    fn pass(&mut self) -> Step {
        self.drop_members()?;
        self.drop_nested_members()?;
        let magnitudes = self.magnitudes();
        self.replace_numbers_by_rank(&magnitudes)?;
        self.narrow_gaps(&magnitudes)?;
        self.lower_each_value()?;
        self.start_afresh()
    }

    fn drop_members(&mut self) -> Step {
        for list in List::all(self.drawer.description) {
            let length = list.len(&self.best.columns);
            for cut in cuts(length) {
                let kept: Vec<_> = (0..cut.start).chain(cut.end..length).collect();
                let mut draft = self.best.columns.clone();
                list.rearrange(&mut draft, &kept);
                self.try_draft(&draft)?;
            }
        }
        Step::Continue(())
    }

    fn drop_nested_members(&mut self) -> Step {
        for lists in Nested::all(self.drawer.description) {
            let lengths = lists.lengths(&self.best.columns);
            for cut in cuts(lengths.iter().copied().max().unwrap_or(0)) {
                let mut draft = self.best.columns.clone();
                lists.cut_all(&mut draft, &cut);
                self.try_draft(&draft)?;
            }
            for (list, &length) in lengths.iter().enumerate().take(MOST_LOWERED) {
                for cut in cuts(length) {
                    let mut draft = self.best.columns.clone();
                    lists.cut(&mut draft, list, &cut);
                    self.try_draft(&draft)?;
                }
            }
        }
        Step::Continue(())
    }

    /// Zero and the input's other numbers, without their signs, rising. Sizes are left out.
    fn magnitudes(&self) -> Vec<Number> {
        let mut magnitudes = BTreeSet::from([0]);
        for (column, role) in self.best.columns.iter().zip(&self.drawer.roles) {
            if *role != Role::Size {
                magnitudes.extend(column.iter().filter_map(Value::number).map(Number::abs));
            }
        }
        Vec::from_iter(magnitudes)
    }

    /// Turns 70, 5, -900 into 2, 1, -3, which keeps which number is larger than which.
    fn replace_numbers_by_rank(&mut self, magnitudes: &[Number]) -> Step {
        self.try_magnitudes(|old| magnitudes.partition_point(|other| *other < old) as Number * ONE)
    }

    /// Moves all the numbers above a gap down together.
    fn narrow_gaps(&mut self, magnitudes: &[Number]) -> Step {
        let lowest = &magnitudes[..magnitudes.len().min(MOST_LOWERED)];
        for &[below, above] in lowest.array_windows() {
            let gap = above - below;
            let half = gap / 2 / ONE * ONE;
            for amount in [gap, gap - ONE, half, ONE] {
                if (1..=gap).contains(&amount) {
                    self.try_magnitudes(|old| if old >= above { old - amount } else { old })?;
                }
            }
        }
        Step::Continue(())
    }

    /// Changes every number that is not a size, and keeps its sign.
    fn try_magnitudes(&mut self, new_magnitude: impl Fn(Number) -> Number) -> Step {
        let mut draft = self.best.columns.clone();
        for (column, role) in draft.iter_mut().zip(&self.drawer.roles) {
            if *role != Role::Size {
                for number in numbers_mut(column) {
                    *number = number.signum() * new_magnitude(number.abs());
                }
            }
        }
        self.try_draft(&draft)
    }

    fn lower_each_value(&mut self) -> Step {
        let columns = self.best.columns.clone();
        for (field, column) in columns.iter().enumerate() {
            let step = self.drawer.description.fields[field].step();
            for (index, value) in column.iter().enumerate().take(MOST_LOWERED) {
                let smaller_values = match value {
                    Value::Number(number) => smaller_numbers(*number, step),
                    Value::Text(text) => shorter_texts(text),
                };
                for smaller in smaller_values {
                    let mut draft = columns.clone();
                    draft[field][index] = smaller;
                    self.try_draft(&draft)?;
                }
            }
        }
        Step::Continue(())
    }

    /// A quite different input may fail with fewer values.
    fn start_afresh(&mut self) -> Step {
        while self.fresh_starts_left > 0 {
            self.fresh_starts_left -= 1;
            match self.drawer.fresh(&mut self.rng, Style::TINY) {
                Some(fresh) if count_values(&fresh) < count_values(&self.best) => {
                    self.try_written(fresh)?
                }
                _ => self.count_as_wasted()?,
            }
        }
        Step::Continue(())
    }

    fn try_draft(&mut self, draft: &Columns) -> Step {
        let description = self.drawer.description;
        match description.write(1, &mut |slot| fitted_value(&slot, draft)) {
            Some(written) => self.try_written(written),
            None => self.count_as_wasted(),
        }
    }

    fn try_written(&mut self, input: Written) -> Step {
        let is_smaller = Bulk::of(&input) < Bulk::of(&self.best);
        if !is_smaller || !self.tried.insert(input.text.clone()) {
            return self.count_as_wasted();
        }
        match (self.try_input)(&input.text) {
            Reply::Fails => {
                self.best = input;
                Step::Break(Interruption::FoundSmaller)
            }
            Reply::Passes => Step::Continue(()),
            Reply::Stop => Step::Break(Interruption::GaveUp),
        }
    }

    fn count_as_wasted(&mut self) -> Step {
        self.wasted += count_values(&self.best);
        if self.wasted >= MOST_WASTED {
            return Step::Break(Interruption::GaveUp);
        }
        Step::Continue(())
    }
}

/// What "smaller" means for inputs. The first field that differs decides.
#[derive(PartialEq, PartialOrd)]
struct Bulk {
    values: usize,
    bytes: usize,
    sum_of_magnitudes: Number,
}

impl Bulk {
    fn of(input: &Written) -> Self {
        let mut sum_of_magnitudes: Number = 0;
        for number in input.columns.iter().flatten().filter_map(Value::number) {
            sum_of_magnitudes = sum_of_magnitudes.saturating_add(number.abs());
        }
        Self {
            values: count_values(input),
            bytes: input.text.len(),
            sum_of_magnitudes,
        }
    }
}

fn count_values(input: &Written) -> usize {
    input.columns.iter().map(Vec::len).sum()
}

/// The draft's value, pulled into its domain, which an earlier value may have narrowed.
fn fitted_value(slot: &Slot, draft: &Columns) -> Option<Value> {
    match (slot.domain, value_for(slot, draft)) {
        (Domain::Range { low, high, step }, Some(Value::Number(number))) => {
            Some(Value::Number((number / step * step).clamp(*low, *high)))
        }
        (domain, Some(value)) if domain.holds(value) => Some(value.clone()),
        (Domain::Word { longest, .. }, Some(Value::Text(text))) => {
            Some(Value::Text(text.chars().take(*longest).collect()))
        }
        (domain, _) => simplest(domain),
    }
}

/// Parts to cut out of a row: the whole, its halves, its quarters, and so on.
fn cuts(length: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    let mut width = length;
    while width > 0 {
        for start in (0..length).step_by(width) {
            cuts.push(start..length.min(start + width));
        }
        width = if width == 1 { 0 } else { width.div_ceil(2) };
    }
    cuts
}

/// The number less all of it, half, a quarter and so on; less round amounts; and less its decimals.
fn smaller_numbers(number: Number, step: Number) -> Vec<Value> {
    let mut smaller = Vec::new();
    let mut steps = number / step;
    while steps != 0 {
        smaller.push(number - steps * step);
        steps /= 2;
    }
    for amount in ROUND_AMOUNTS {
        if amount * step <= number.abs() {
            smaller.push(number - number.signum() * amount * step);
        }
    }
    smaller.push(number / ONE * ONE);
    smaller.into_iter().map(Value::Number).collect()
}

fn shorter_texts(text: &str) -> Vec<Value> {
    let letters: Vec<char> = text.chars().collect();
    let mut shorter = Vec::new();
    for cut in cuts(letters.len()) {
        let rest: String = letters[..cut.start]
            .iter()
            .chain(&letters[cut.end..])
            .collect();
        if !rest.contains("  ") {
            shorter.push(Value::Text(rest));
        }
    }
    shorter
}
