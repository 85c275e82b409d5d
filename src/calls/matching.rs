//! Whether a returned value is the expected one.

use std::collections::HashMap;

use super::Value;
use crate::compare::Rules;

/// Under a tolerance, items that are not written alike are tried against each other, up to here.
const MOST_TRIED_PAIRWISE: usize = 300;

impl Value {
    /// `any_order` reaches only the list or tuple that is returned itself.
    pub(crate) fn is_met_by(&self, got: &Self, rules: &Rules) -> bool {
        if let Some(returns) = rules.returns {
            let for_values = Rules {
                absolute_tolerance: returns.absolute_tolerance,
                relative_tolerance: returns.relative_tolerance,
                returns: Some(returns),
                ..Rules::default()
            };
            return matches(self, got, &for_values);
        }
        match (self, got) {
            (Self::List(wanted), Self::List(got)) | (Self::Tuple(wanted), Self::Tuple(got))
                if rules.any_order =>
            {
                pair_off(wanted, got, rules)
            }
            _ => matches(self, got, rules),
        }
    }

    /// Equal for values that Python holds equal, whatever their order or kind of number.
    pub(super) fn canonical(&self) -> String {
        let in_order = |items: &[Self]| items.iter().map(Self::canonical).collect::<Vec<_>>();
        let sorted = |mut texts: Vec<String>| {
            texts.sort();
            texts.join(",")
        };
        match self {
            Self::Float(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0),
            Self::List(items) => format!("[{}]", in_order(items).join(",")),
            Self::Tuple(items) => format!("({})", in_order(items).join(",")),
            Self::Set(items) | Self::FrozenSet(items) => {
                format!("set({})", sorted(in_order(items)))
            }
            Self::Dict(pairs) => format!("dict({})", sorted(in_order(&as_tuples(pairs)))),
            Self::Object(repr) => format!("object({repr:?})"),
            other => other.to_string(),
        }
    }
}

fn matches(wanted: &Value, got: &Value, rules: &Rules) -> bool {
    use Value::{Dict, Float, FrozenSet, Int, List, Set, Text, Tuple};
    let returns = rules.returns.unwrap_or_default();
    match (wanted, got) {
        (Int(_), Float(_)) | (Float(_), Int(_)) if returns.exact_types => false,
        (List(_), Tuple(items)) if returns.tuple_for_list => {
            matches(wanted, &List(items.clone()), rules)
        }
        (Int(_) | Float(_), Int(_) | Float(_)) => numbers_match(wanted, got, rules),
        (Text(wanted), Text(got)) => rules.fold_case(wanted) == rules.fold_case(got),
        (List(wanted), List(got)) | (Tuple(wanted), Tuple(got)) => {
            let mut pairs = wanted.iter().zip(got);
            wanted.len() == got.len() && pairs.all(|(wanted, got)| matches(wanted, got, rules))
        }
        (Set(wanted) | FrozenSet(wanted), Set(got) | FrozenSet(got)) => {
            pair_off(wanted, got, rules)
        }
        (Dict(wanted), Dict(got)) => pair_off(&as_tuples(wanted), &as_tuples(got), rules),
        _ => wanted == got,
    }
}

/// A tolerance is for measurements: two whole numbers must be equal.
fn numbers_match(wanted: &Value, got: &Value, rules: &Rules) -> bool {
    if wanted.canonical() == got.canonical() {
        return true;
    }
    let (wanted, got) = match (wanted, got) {
        (Value::Float(wanted), Value::Float(got)) => (*wanted, *got),
        (Value::Float(wanted), Value::Int(got)) => (*wanted, got.parse().unwrap_or(f64::NAN)),
        (Value::Int(wanted), Value::Float(got)) => (wanted.parse().unwrap_or(f64::NAN), *got),
        _ => return false,
    };
    wanted.is_finite() && got.is_finite() && rules.numbers_agree(wanted, got)
}

fn as_tuples(pairs: &[(Value, Value)]) -> Vec<Value> {
    let tuple = |(key, value): &(Value, Value)| Value::Tuple(vec![key.clone(), value.clone()]);
    pairs.iter().map(tuple).collect()
}

/// Whether each wanted item has an item of its own among those that were returned.
fn pair_off(wanted: &[Value], got: &[Value], rules: &Rules) -> bool {
    if wanted.len() != got.len() {
        return false;
    }
    let mut unpaired: HashMap<String, Vec<&Value>> = HashMap::new();
    for item in got {
        unpaired.entry(item.canonical()).or_default().push(item);
    }
    let mut lacking = Vec::new();
    for item in wanted {
        let alike = unpaired.entry(item.canonical()).or_default();
        // Items that are written alike may still hold 2 and 2.0.
        if alike
            .pop_if(|got| rules.returns.is_none() || matches(item, got, rules))
            .is_none()
        {
            lacking.push(item);
        }
    }
    if lacking.is_empty() {
        return true;
    }
    // Near numbers may cross an equal pair, so a small collection is paired afresh.
    if wanted.len() <= MOST_TRIED_PAIRWISE {
        return Pairing::new(wanted, got, rules).can_be_completed();
    }
    let mut spare: Vec<_> = unpaired.into_values().flatten().collect();
    for items in [&mut lacking, &mut spare] {
        items.sort_by(|a, b| order(a, b));
    }
    lacking
        .iter()
        .zip(spare)
        .all(|(wanted, got)| matches(wanted, got, rules))
}

/// Puts near numbers next to each other, also as the first items of tuples.
fn order(a: &Value, b: &Value) -> std::cmp::Ordering {
    let key = |value: &Value| {
        let first = match value {
            Value::Tuple(items) | Value::List(items) => items.first().unwrap_or(value),
            _ => value,
        };
        let text = first.canonical().to_lowercase();
        (text.parse().unwrap_or(f64::NAN), text)
    };
    let ((number_a, text_a), (number_b, text_b)): ((f64, _), (f64, _)) = (key(a), key(b));
    number_a.total_cmp(&number_b).then(text_a.cmp(&text_b))
}

/// A matching in which an item gives way to another if it has a second choice.
struct Pairing {
    /// For each wanted item, the returned ones that would do.
    choices: Vec<Vec<usize>>,
    /// For each returned item, the wanted one that has it.
    taken_by: Vec<Option<usize>>,
}

impl Pairing {
    fn new(wanted: &[Value], got: &[Value], rules: &Rules) -> Self {
        let choices_of = |item| {
            (0..got.len())
                .filter(|&at| matches(item, &got[at], rules))
                .collect()
        };
        Self {
            choices: wanted.iter().map(choices_of).collect(),
            taken_by: vec![None; got.len()],
        }
    }

    fn can_be_completed(mut self) -> bool {
        let count = self.choices.len();
        (0..count).all(|wanted| self.place(wanted, &mut vec![false; count]))
    }

    fn place(&mut self, wanted: usize, tried: &mut [bool]) -> bool {
        for choice in self.choices[wanted].clone() {
            if !std::mem::replace(&mut tried[choice], true)
                && self.taken_by[choice].is_none_or(|other| self.place(other, tried))
            {
                self.taken_by[choice] = Some(wanted);
                return true;
            }
        }
        false
    }
}
