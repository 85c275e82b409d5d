//! Random values for a description: mostly small and natural, often on a boundary, never huge.

use super::random::Random;
use crate::course::description::{
    Columns, Description, Domain, Number, ONE, Slot, Value, Written, parse_number,
};

const TRIES: usize = 40;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// What a field means for the work that a program must do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A number of lines, values or letters.
    Size,
    /// Later values are held against it, as throws against the number of pins.
    Bound,
    Plain,
}

impl Role {
    /// How far a value strays from the simplest one, at each scale.
    fn reaches(self) -> [Number; 5] {
        match self {
            Self::Size => [3, 5, 8, 20, 100],
            Self::Bound => [5, 12, 20, 120, 1000],
            Self::Plain => [8, 20, 120, 3000, 1_000_000],
        }
    }
}

/// What the values of one input have in common.
#[derive(Clone, Copy)]
pub(super) struct Style {
    scale: usize,
    negatives: bool,
    /// No value twice in a field, where that can be.
    spread: bool,
    /// Every value at this end of its range.
    extreme: Option<bool>,
}

impl Style {
    pub(super) const TINY: Self = Self {
        scale: 0,
        negatives: false,
        spread: false,
        extreme: None,
    };

    /// Early rounds keep to the smaller scales.
    pub(super) fn random(random: &mut Random, round: usize) -> Self {
        let scale = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4][random.below(13)].min(round + 2);
        let extreme = random.percent(3).then(|| random.percent(50));
        Self {
            scale,
            negatives: random.percent(40),
            spread: random.percent(25),
            extreme,
        }
    }
}

pub(super) struct Drawer<'a> {
    pub(super) description: &'a Description,
    pub(super) roles: Vec<Role>,
    /// For each field, one on an earlier line that a condition holds it against.
    yardsticks: Vec<Option<usize>>,
    /// Numbers at which the answer may change.
    pub(super) landmarks: &'a [Number],
}

impl<'a> Drawer<'a> {
    pub(super) fn new(description: &'a Description) -> Self {
        let fields = &description.fields;
        let (mut roles, mut yardsticks) =
            (vec![Role::Plain; fields.len()], vec![None; fields.len()]);
        for line in &description.lines {
            let compared = line.compares();
            let (own, earlier): (Vec<usize>, Vec<usize>) = compared
                .iter()
                .partition(|&&field| field >= line.items[0].field);
            earlier.iter().for_each(|&field| roles[field] = Role::Bound);
            own.iter()
                .for_each(|&field| yardsticks[field] = earlier.first().copied());
        }
        for (at, field) in fields.iter().enumerate().rev() {
            if description.is_count(at) {
                roles[at] = Role::Size;
            }
            let role = if roles[at] == Role::Size || field.is_word() {
                Role::Size
            } else {
                Role::Bound
            };
            for earlier in field.depends_on() {
                if roles[earlier] != Role::Size {
                    roles[earlier] = role;
                }
            }
        }
        Self {
            description,
            roles,
            yardsticks,
            landmarks: &[],
        }
    }

    pub(super) fn fresh(&self, random: &mut Random, style: Style) -> Option<Written> {
        self.description
            .write(TRIES, &mut |slot| self.value(random, style, &slot))
    }

    /// Keeps what it can of `draft`, and draws the rest, and the value at `hole`.
    pub(super) fn mend(
        &self,
        random: &mut Random,
        style: Style,
        draft: &Columns,
        hole: Option<(usize, usize)>,
    ) -> Option<Written> {
        self.description.write(3, &mut |slot| {
            let at = slot.known[slot.field].len();
            let is_kept = |value: &&Value| {
                !slot.is_retry && hole != Some((slot.field, at)) && slot.domain.holds(value)
            };
            let kept = draft[slot.field]
                .get(at)
                .filter(is_kept)
                .filter(|value| self.is_modest(&slot, value));
            kept.cloned().or_else(|| self.value(random, style, &slot))
        })
    }

    fn is_modest(&self, slot: &Slot, value: &Value) -> bool {
        match (slot.domain, value) {
            (Domain::Range { low, high, .. }, Value::Number(number)) => {
                (number - 0.clamp(*low, *high)).abs() <= self.roles[slot.field].reaches()[4] * ONE
            }
            _ => true,
        }
    }

    fn value(&self, random: &mut Random, style: Style, slot: &Slot) -> Option<Value> {
        let mut draw = || match slot.domain {
            &Domain::Range { low, high, step } => Some(Value::Number(
                self.number(random, style, slot, low, high, step),
            )),
            Domain::Choice(options) => random.pick(options).cloned(),
            &Domain::Word {
                shortest,
                longest,
                letters,
                spaces,
            } => {
                let reach = 2 * Role::Size.reaches()[style.scale] as usize;
                let length = shortest + random.below((longest - shortest).min(reach) + 1);
                Some(Value::Text(word(
                    random,
                    length,
                    letters.unwrap_or(LETTERS),
                    spaces,
                )))
            }
        };
        let is_new = |value: &Value| !slot.known[slot.field].contains(value);
        let may_spread = style.spread && slot.known[slot.field].len() < 20;
        (0..if may_spread { 30 } else { 0 })
            .find_map(|_| draw().filter(is_new))
            .or_else(draw)
    }

    fn number(
        &self,
        random: &mut Random,
        style: Style,
        slot: &Slot,
        low: Number,
        high: Number,
        step: Number,
    ) -> Number {
        let (role, simplest) = (self.roles[slot.field], 0.clamp(low, high));
        // A line that keeps breaking its condition may need larger values.
        let scale = if slot.is_retry && random.percent(20) {
            random.below(5)
        } else {
            style.scale
        };
        let reach = role.reaches()[scale] * ONE;
        let (mut from, mut to) = (low.max(simplest - reach), high.min(simplest + reach));
        let yardstick =
            self.yardsticks[slot.field].and_then(|field| slot.known[field].last()?.number());
        if let Some(yardstick) = yardstick.filter(|_| random.percent(85)) {
            let far = (yardstick / step * step).clamp(
                simplest - Role::Plain.reaches()[4] * ONE,
                simplest + Role::Plain.reaches()[4] * ONE,
            );
            (from, to) = (
                (far.min(simplest) - step).max(low),
                (far.max(simplest) + step).min(high),
            );
        } else if role == Role::Plain && high - low <= 120 * ONE && scale > 0 {
            (from, to) = (low, high);
        }
        if !style.negatives && to > 0 {
            from = from.max(0);
        }
        let jitter = random.between(-1, 1) * step;
        if let Some(landmark) =
            (!self.landmarks.is_empty() && role == Role::Plain && random.percent(12))
                .then(|| random.pick(self.landmarks))
                .flatten()
        {
            let sign = if low < 0 && random.percent(30) { -1 } else { 1 };
            let number = sign * landmark / step * step + jitter;
            if (low..=high).contains(&number)
                && (number - simplest).abs() <= role.reaches()[4] * ONE
            {
                return number;
            }
        }
        let special = match (style.extreme.filter(|_| !slot.is_retry), random.below(10)) {
            (Some(is_top), _) => Some(if is_top { to } else { from }),
            (_, 0) => random.pick(&[from, to, simplest]).map(|end| end + jitter),
            (_, 1) => random
                .pick(slot.known)
                .and_then(|column| random.pick(column)?.number())
                .map(|n| n / step * step + jitter),
            (_, 2) => slot
                .field
                .checked_sub(1)
                .and_then(|field| slot.known[field].last()?.number())
                .map(|n| n / step * step + jitter + step),
            (_, 3 | 4) if to - from > 30 * step => {
                // Rules tend to change at round numbers.
                let number = random.between(from / step, to / step);
                let digits = number.abs().checked_ilog10().unwrap_or(0);
                let unit = (10 as Number).pow(digits.saturating_sub(random.below(2) as u32));
                Some(number / unit * unit * step + if random.percent(50) { 0 } else { jitter })
            }
            _ => None,
        };
        special
            .filter(|number| (from..=to).contains(number))
            .unwrap_or_else(|| random.between(from / step, to / step) * step)
    }
}

/// Few different letters, and a mirrored half, make repeats and palindromes likely.
fn word(random: &mut Random, length: usize, letters: &str, spaces: bool) -> String {
    let mut letters: Vec<char> = letters.chars().collect();
    if random.percent(40) {
        random.shuffle(&mut letters);
        letters.truncate(1 + random.below(4));
    }
    let mut word: Vec<char> = Vec::new();
    for at in 0..length {
        let may_break = spaces && at > 0 && at + 1 < length && word[at - 1] != ' ';
        word.extend(if may_break && random.percent(22) {
            Some(&' ')
        } else {
            random.pick(&letters)
        });
    }
    if !spaces && random.percent(15) {
        (0..length / 2).for_each(|at| word[length - 1 - at] = word[at]);
    }
    word.into_iter().collect()
}

/// The numbers written in a program.
pub(super) fn numbers_in(source: &str) -> Vec<Number> {
    let words = source.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_');
    let mut numbers: Vec<_> = words
        .filter_map(|word| Some(parse_number(&word.replace('_', ""))?.0))
        .collect();
    numbers.retain(|number| *number <= Number::from(i64::MAX) * ONE);
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// The value nearest to nothing.
pub(super) fn simplest(domain: &Domain) -> Option<Value> {
    match domain {
        Domain::Range { low, high, .. } => Some(Value::Number(0.clamp(*low, *high))),
        Domain::Choice(options) => options.first().cloned(),
        Domain::Word {
            shortest, letters, ..
        } => Some(Value::Text(
            letters
                .unwrap_or(LETTERS)
                .chars()
                .take(1)
                .collect::<String>()
                .repeat(*shortest),
        )),
    }
}

/// Whether even a naive program has little to do: few values, all near their simplest.
pub(super) fn is_light(description: &Description, columns: &Columns) -> bool {
    let is_near = |domain: &Domain, value: &Value| match (simplest(domain), value) {
        (Some(Value::Number(simplest)), Value::Number(number)) => {
            (number - simplest).abs() <= 20 * ONE
        }
        (_, Value::Text(text)) => text.len() <= 20,
        _ => true,
    };
    let mut keep_if_near = |slot: Slot| {
        columns[slot.field]
            .get(slot.known[slot.field].len())
            .filter(|value| is_near(slot.domain, value))
            .cloned()
    };
    description.write(1, &mut keep_if_near).is_some()
}

/// Every input, if there are no more than `most`.
pub(super) fn everything(description: &Description, most: usize) -> Option<Vec<String>> {
    // An odometer: for each value in the input, which option it takes out of how many.
    let (mut inputs, mut digits) = (Vec::new(), Vec::<(usize, usize)>::new());
    for _ in 0..5 * most {
        let (mut at, mut is_endless) = (0, false);
        let written = description.write(1, &mut |slot| {
            let taken = digits.get(at).map_or(0, |digit| digit.0);
            let option = option(slot.domain, taken).filter(|(_, options)| *options <= most);
            is_endless |= option.is_none() || at > 200;
            let (value, options) = option?;
            if at == digits.len() {
                digits.push((0, options));
            }
            at += 1;
            Some(value)
        });
        inputs.extend(written.map(|written| written.text));
        let paths: f64 = digits.iter().map(|digit| digit.1 as f64).product();
        if is_endless || inputs.len() > most || paths > 100.0 * most as f64 {
            return None;
        }
        while digits
            .pop_if(|(taken, options)| *taken + 1 == *options)
            .is_some()
        {}
        match digits.last_mut() {
            Some((taken, _)) => *taken += 1,
            None => return Some(inputs),
        }
    }
    None
}

/// One of a domain's values, and how many it has.
fn option(domain: &Domain, number: usize) -> Option<(Value, usize)> {
    match *domain {
        Domain::Range { low, high, step } => Some((
            Value::Number(low + number as Number * step),
            usize::try_from((high - low) / step + 1).ok()?,
        )),
        Domain::Choice(ref options) => Some((options.get(number)?.clone(), options.len())),
        Domain::Word {
            shortest,
            longest,
            letters: Some(letters),
            spaces: false,
        } if longest <= 16 => {
            let letters: Vec<char> = letters.chars().collect();
            let (mut word, mut before) = (None, 0_usize);
            for length in shortest as u32..=longest as u32 {
                let words = letters.len().checked_pow(length)?;
                if let Some(rest) = number.checked_sub(before).filter(|rest| *rest < words) {
                    word = Some(
                        (0..length)
                            .map(|at| letters[rest / letters.len().pow(at) % letters.len()])
                            .collect(),
                    );
                }
                before = before.checked_add(words)?;
            }
            Some((Value::Text(word?), before))
        }
        Domain::Word { .. } => None,
    }
}
