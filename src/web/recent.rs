//! What the window keeps in memory for a while, under a number.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

const MOST_KEPT: usize = 500;

/// A request that panicked must not stop all later ones.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The latest values of one kind. A number is never given twice.
pub(super) struct Recent<T>(Mutex<BTreeMap<u64, Option<Arc<T>>>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Recent<T> {
    pub(super) fn add(&self, value: impl Into<Arc<T>>) -> u64 {
        let mut kept = locked(&self.0);
        let number = kept.last_key_value().map_or(1, |(last, _)| last + 1);
        kept.insert(number, Some(value.into()));
        if kept.len() > MOST_KEPT {
            kept.pop_first();
        }
        number
    }

    pub(super) fn get(&self, number: u64) -> Option<Arc<T>> {
        locked(&self.0).get(&number).cloned()?
    }

    pub(super) fn forget(&self, number: u64) {
        if let Some(value) = locked(&self.0).get_mut(&number) {
            *value = None;
        }
    }

    pub(super) fn all(&self) -> Vec<(u64, Arc<T>)> {
        let mut all = Vec::new();
        for (&number, value) in locked(&self.0).iter() {
            all.extend(value.clone().map(|value| (number, value)));
        }
        all
    }
}
