//! Computes each value once, without holding up those who want another.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

pub(super) struct Memo<T>(Mutex<HashMap<String, Arc<OnceLock<T>>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    pub(super) fn get(&self, key: &str, compute: impl FnOnce() -> T) -> T {
        self.slot(key).get_or_init(compute).clone()
    }

    /// The lock is held only to find the slot, and not while its value is computed.
    fn slot(&self, key: &str) -> Arc<OnceLock<T>> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key.to_owned()).or_default())
    }
}
