//! Edits the values of an input, and keeps the count of a list in step with its members.

use crate::course::description::{Columns, Description, Item, Number, ONE, Value, whole};

/// What is repeated in a list.
#[derive(Clone, Copy, PartialEq)]
enum Members {
    Lines,
    ValuesOnALine,
}

#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    description: &'a Description,
    /// The field that holds the number of members.
    count: usize,
    items: &'a [Item],
    members: Members,
}

impl<'a> List<'a> {
    pub(super) fn all(description: &'a Description) -> Vec<Self> {
        let mut lists = Vec::new();
        for line in &description.lines {
            if let Some(count) = line.repeat
                && !description.has_calls()
            {
                lists.push(Self {
                    description,
                    count,
                    items: &line.items,
                    members: Members::Lines,
                });
            }
            for item in &line.items {
                if let Some(count) = item.times {
                    lists.push(Self {
                        description,
                        count,
                        items: std::slice::from_ref(item),
                        members: Members::ValuesOnALine,
                    });
                }
            }
        }
        lists
    }

    pub(super) fn len(&self, columns: &Columns) -> usize {
        columns[self.count].first().map_or(0, as_count)
    }

    /// Keeps the members that `order` names, in that order.
    pub(super) fn rearrange(&self, columns: &mut Columns, order: &[usize]) {
        let growth = order.len() as Number - self.len(columns) as Number;
        for item in self.items {
            let lines = values_by_line(columns, item);
            match self.members {
                Members::Lines => {
                    columns[item.field] = pick(&lines, order).concat();
                    if let Some(times) = item.times {
                        columns[times] = pick(&columns[times], order);
                    }
                }
                Members::ValuesOnALine => {
                    columns[item.field] = lines.iter().flat_map(|line| pick(line, order)).collect();
                }
            }
        }
        self.add_to_count(columns, growth * ONE);
    }

    /// In `repeat n - 1`, both the count and `n` change.
    fn add_to_count(&self, columns: &mut Columns, growth: Number) {
        let named_fields = self.description.fields[self.count].depends_on();
        for &field in named_fields.iter().take(1).chain([&self.count]) {
            for number in numbers_mut(&mut columns[field]) {
                *number += growth;
            }
        }
    }
}

/// The numbers among a field's values, to be changed in place.
pub(super) fn numbers_mut(column: &mut [Value]) -> impl Iterator<Item = &mut Number> {
    column.iter_mut().filter_map(|value| match value {
        Value::Number(number) => Some(number),
        Value::Text(_) => None,
    })
}

fn pick<T: Clone>(members: &[T], order: &[usize]) -> Vec<T> {
    order
        .iter()
        .filter_map(|&index| members.get(index))
        .cloned()
        .collect()
}

pub(super) fn as_count(value: &Value) -> usize {
    value.number().map_or(0, whole)
}

fn values_by_line<'a>(columns: &'a Columns, item: &Item) -> Vec<&'a [Value]> {
    let mut rest = &columns[item.field][..];
    let Some(times) = item.times else {
        return rest.chunks(1).collect();
    };
    let mut lines = Vec::new();
    for count in &columns[times] {
        lines.extend(rest.split_off(..as_count(count)));
    }
    lines
}
