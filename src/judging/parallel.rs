//! Parallel work with results in a fixed order.

use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

/// Like `map`, for work that needs no state.
pub(crate) fn each<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map(items, jobs, || (), |(), _, item| work(item))
}

/// Maps `items` on up to `jobs` threads, each with a state of its own. Items start in order.
pub(crate) fn map<T: Sync, S, R: Send>(
    items: &[T],
    jobs: usize,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize, &T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_share = || {
        let mut state = new_state();
        let mut done = Vec::new();
        loop {
            let position = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(position) else {
                return done;
            };
            done.push((position, work(&mut state, position, item)));
        }
    };

    let mut done = thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 1..jobs.min(items.len()) {
            // If the system refuses a thread, the others do its share.
            if let Ok(thread) = thread::Builder::new().spawn_scoped(scope, take_share) {
                threads.push(thread);
            }
        }
        let mut done = take_share();
        for thread in threads {
            done.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|(position, _)| *position);
    done.into_iter().map(|(_, result)| result).collect()
}
