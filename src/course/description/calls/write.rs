//! Makes a call out of values that the caller chooses.

use std::collections::HashSet;

use super::{Brackets, Collection, Notation, Pattern, Term};
use crate::course::description::{Value, write::Writer};

impl Writer<'_> {
    pub(in crate::course::description) fn call(
        &mut self,
        call: &Pattern,
        is_retry: bool,
    ) -> Option<String> {
        Some(self.term(call, is_retry)?.as_statement())
    }

    fn term(&mut self, pattern: &Pattern, is_retry: bool) -> Option<Term> {
        match pattern {
            &Pattern::Single { field, notation } => {
                let domain = self.description.fields[field].domain(&self.columns)?;
                let value = self.value(field, &domain, is_retry)?;
                let term = self.single(&value, field, notation);
                self.columns[field].push(value);
                term
            }
            Pattern::Row(brackets, members) => {
                self.spend(1)?;
                let mut terms = Vec::new();
                for member in members {
                    terms.push(self.term(member, is_retry)?);
                }
                Some(Term::Group(brackets.clone(), terms))
            }
            Pattern::Collection(collection) => self.collection(collection, is_retry),
            Pattern::Entry(key, value) => {
                let key = self.term(key, is_retry)?;
                Some(Term::Entry(key.into(), self.term(value, is_retry)?.into()))
            }
            Pattern::Assigned(name, value) => {
                let value = self.term(value, is_retry)?;
                Some(Term::Assigned(name.clone(), value.into()))
            }
            Pattern::Again(count) => {
                let term = self.named.get(count)?.clone();
                self.spend(term.to_string().len())?;
                Some(term)
            }
        }
    }

    fn single(&self, value: &Value, field: usize, notation: Notation) -> Option<Term> {
        let written = value.written(self.description.fields[field].decimals);
        match notation {
            Notation::Number => Some(Term::number(&written)),
            Notation::Quoted => Some(Term::Text(written)),
            Notation::Verbatim => Term::parse(&written),
        }
    }

    fn collection(&mut self, collection: &Collection, is_retry: bool) -> Option<Term> {
        let count = self.count(Some(collection.count), is_retry)?;
        self.count(collection.width, is_retry)?;
        let mut members = Vec::new();
        let mut keys = HashSet::new();
        for _ in 0..count {
            members.push(if collection.distinct {
                self.distinct_member(collection, &mut keys, is_retry)?
            } else {
                self.term(&collection.member, is_retry)?
            });
        }
        // A set is sorted too, so that one set is always one input.
        if (collection.sorted || collection.brackets == Brackets::Set)
            && let Pattern::Single { field, notation } = collection.member
        {
            members = self.sort_latest(count, field, notation)?;
        }
        let term = Term::Group(collection.brackets.clone(), members);
        if collection.name.is_some() {
            self.named.insert(collection.count, term.clone());
        }
        Some(term)
    }

    fn distinct_member(
        &mut self,
        collection: &Collection,
        keys: &mut HashSet<Term>,
        is_retry: bool,
    ) -> Option<Term> {
        let mark = self.mark(collection.member_fields.clone());
        for attempt in 0..self.tries {
            if let Some(member) = self.term(&collection.member, is_retry || attempt > 0)
                && keys.insert(member.key().clone())
            {
                return Some(member);
            }
            self.go_back_to(&mark);
        }
        None
    }

    /// Sorts the last `count` values of a field, and writes them anew.
    fn sort_latest(&mut self, count: usize, field: usize, notation: Notation) -> Option<Vec<Term>> {
        let first = self.columns[field].len() - count;
        self.columns[field][first..].sort();
        let mut terms = Vec::new();
        for value in &self.columns[field][first..] {
            terms.push(self.single(value, field, notation)?);
        }
        Some(terms)
    }
}
