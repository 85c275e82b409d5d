//! Takes members out of the lists in a call, with all that those members hold.

use std::ops::Range;

use super::lists::as_count;
use crate::course::description::{Columns, Description, Number, ONE, Value};

/// The lists at one place in a call. There are several if that place is in a list itself.
pub(super) struct Nested<'a> {
    description: &'a Description,
    /// The field that holds the length of each.
    count: usize,
}

impl<'a> Nested<'a> {
    /// The outer lists come first.
    pub(super) fn all(description: &'a Description) -> Vec<Self> {
        let mut all = Vec::new();
        for count in 0..description.fields.len() {
            if description.has_calls() && description.is_count(count) {
                all.push(Self { description, count });
            }
        }
        all
    }

    pub(super) fn lengths(&self, columns: &Columns) -> Vec<usize> {
        columns[self.count].iter().map(as_count).collect()
    }

    /// Cuts the same places out of these lists, and out of all that must be equally long.
    pub(super) fn cut_all(&self, columns: &mut Columns, places: &Range<usize>) {
        let origin = self.origin_of(self.count);
        for count in 0..self.description.fields.len() {
            if count == origin
                || (self.description.is_count(count) && self.origin_of(count) == origin)
            {
                let tied = Self { count, ..*self };
                for list in 0..columns[count].len() {
                    tied.cut(columns, list, places);
                }
            }
        }
    }

    pub(super) fn cut(&self, columns: &mut Columns, list: usize, places: &Range<usize>) {
        let length = as_count(&columns[self.count][list]);
        let before = members_in(&columns[self.count][..list]);
        let members = before + places.start.min(length)..before + places.end.min(length);
        columns[self.count][list] = Value::Number((length - members.len()) as Number * ONE);
        self.remove_members(columns, self.count, members);
    }

    /// The members are numbered through all lists that have this count.
    fn remove_members(&self, columns: &mut Columns, count: usize, members: Range<usize>) {
        for (index, field) in self.description.fields.iter().enumerate() {
            if field.within != Some(count) {
                continue;
            }
            if self.description.is_count(index) {
                let start = members_in(&columns[index][..members.start]);
                let end = members_in(&columns[index][..members.end]);
                self.remove_members(columns, index, start..end);
            }
            columns[index].drain(members.clone());
        }
    }

    /// The first field that this one must be equal to.
    fn origin_of(&self, mut field: usize) -> usize {
        while let Some(earlier) = self.description.fields[field].equals() {
            field = earlier;
        }
        field
    }
}

fn members_in(counts: &[Value]) -> usize {
    counts.iter().map(as_count).fold(0, usize::saturating_add)
}
