//! Runs independent jobs in parallel.

use anyhow::Result;
use std::sync::Mutex;

/// Kept low, since each job may use the whole memory limit in book.toml.
const MAX_THREADS: usize = 4;

/// Maps `job` over `items` in parallel, keeping their order. After a failure no
/// more jobs start, and the earliest item's error is returned.
pub fn try_map<T: Sync, U: Send>(
    items: &[T],
    job: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().expect("no holder panics").next();
    let work = || {
        let mut results = Vec::new();
        while let Some((index, item)) = next() {
            let result = job(item);
            if result.is_err() {
                while next().is_some() {}
            }
            results.push((index, result));
        }
        results
    };
    let cores = std::thread::available_parallelism().map_or(1, Into::into);
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..MAX_THREADS.min(cores)).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .flat_map(|t| t.join().expect("no run panics"))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
