//! Reorders, drops and doubles repeated lines or values, and keeps their count in step.

use super::mutate::map;
use crate::course::description::{Columns, Description, Item, Number, ONE, Value, whole};

/// Repeated lines, or repeated values on a line.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    description: &'a Description,
    count: usize,
    items: &'a [Item],
    pub(super) is_lines: bool,
}

impl<'a> List<'a> {
    pub(super) fn all(description: &'a Description) -> Vec<Self> {
        let mut lists = Vec::new();
        for line in &description.lines {
            lists.extend(line.repeat.map(|count| Self {
                description,
                count,
                items: &line.items,
                is_lines: true,
            }));
            for items in line.items.chunks(1) {
                lists.extend(items[0].times.map(|count| Self {
                    description,
                    count,
                    items,
                    is_lines: false,
                }));
            }
        }
        lists
    }

    pub(super) fn len(&self, columns: &Columns) -> usize {
        columns[self.count].first().map_or(0, length)
    }

    pub(super) fn holds(&self, field: usize) -> bool {
        self.items.iter().any(|item| item.field == field)
    }

    /// Keeps the members that `order` names, in that order.
    pub(super) fn rearrange(&self, columns: &mut Columns, order: &[usize]) {
        let before = self.len(columns);
        for item in self.items {
            let runs = runs(columns, item);
            columns[item.field] = if self.is_lines {
                order
                    .iter()
                    .filter_map(|&at| runs.get(at).copied())
                    .flatten()
                    .cloned()
                    .collect()
            } else {
                runs.iter()
                    .flat_map(|run| order.iter().filter_map(|&at| run.get(at)))
                    .cloned()
                    .collect()
            };
            if let Some(times) = item.times.filter(|_| self.is_lines) {
                columns[times] = order
                    .iter()
                    .filter_map(|&at| columns[times].get(at))
                    .cloned()
                    .collect();
            }
        }
        let change = (order.len() as Number - before as Number) * ONE;
        for field in self.description.fields[self.count]
            .depends_on()
            .into_iter()
            .take(1)
            .chain([self.count])
        {
            map(&mut columns[field], |number| number + change);
        }
    }
}

fn length(count: &Value) -> usize {
    count.number().map_or(0, whole)
}

/// An item's values, line by line.
fn runs<'a>(columns: &'a Columns, item: &Item) -> Vec<&'a [Value]> {
    let mut rest = &columns[item.field][..];
    match item.times {
        None => rest.chunks(1).collect(),
        Some(times) => columns[times]
            .iter()
            .filter_map(|count| rest.split_off(..length(count)))
            .collect(),
    }
}
