//! Merges several queues into one list, so that each gets its share of the early places.

pub(crate) struct Queue<T> {
    /// How many items it gives in each turn.
    share: usize,
    items: std::vec::IntoIter<T>,
}

impl<T> Queue<T> {
    pub(crate) fn new(share: usize, items: Vec<T>) -> Self {
        Self {
            share,
            items: items.into_iter(),
        }
    }
}

/// Takes from each queue in turn, until `wanted` items are taken or none is left.
pub(crate) fn take_in_turn<T>(queues: impl IntoIterator<Item = Queue<T>>, wanted: usize) -> Vec<T> {
    let mut queues = Vec::from_iter(queues);
    let mut taken = Vec::new();
    while taken.len() < wanted && !queues.is_empty() {
        for queue in &mut queues {
            taken.extend(queue.items.by_ref().take(queue.share));
        }
        queues.retain(|queue| queue.items.len() > 0);
    }
    taken.truncate(wanted);
    taken
}
