//! Answers a request from the cache, or else compiles it when its turn comes.

use super::compiler::{Compiled, Compiler};
use super::queue::{Client, Queue};
use super::sandbox::MAX_MEGABYTES;
use crate::cells::CellSource;
use crate::hash;
use anyhow::Result;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use std::sync::Arc;

const MAX_WAITING: usize = 100;
const MAX_CACHE_BYTES: u64 = 64_000_000;

#[derive(Clone)]
struct BySize;

impl Weighter<String, Compiled> for BySize {
    fn weight(&self, _: &String, compiled: &Compiled) -> u64 {
        let (Compiled::Module(bytes) | Compiled::Problem(bytes)) = compiled;
        // Allow for the cache's overhead per entry.
        bytes.len() as u64 + 1000
    }
}

pub struct Service {
    compiler: Compiler,
    pub queue: Arc<Queue>,
    cache: Cache<String, Compiled, BySize>,
}

pub enum Answer {
    Fresh(Compiled),
    Cached(Compiled),
    QueueIsFull,
}

impl Service {
    /// Leaks the service, so that it lasts as long as the program.
    pub fn new(compiler: Compiler) -> &'static Self {
        let queue = Queue::new(slots(), MAX_WAITING);
        let cache = Cache::with_weighter(200, MAX_CACHE_BYTES, BySize);
        Box::leak(Box::new(Self { compiler, queue, cache }))
    }

    /// If the client hangs up, it leaves the queue. A compile that has begun
    /// goes on, since the same request is likely to come again.
    pub async fn answer(
        &'static self,
        client: Client,
        cells: Vec<CellSource>,
    ) -> Result<Answer> {
        let key = hash::digest([serde_json::to_vec(&cells)?]);
        // This waits if an identical request is already in progress.
        let entry = match self.cache.get_value_or_guard_async(&key).await {
            Ok(compiled) => return Ok(Answer::Cached(compiled)),
            Err(entry) => entry,
        };
        let mut ticket = self.queue.join(client);
        if !ticket.is_admitted().await {
            return Ok(Answer::QueueIsFull);
        }
        let compile = move || {
            let compiled = self.compiler.compile(&cells)?;
            entry.insert(compiled.clone()).ok();
            drop(ticket);
            Ok(Answer::Fresh(compiled))
        };
        tokio::task::spawn_blocking(compile).await?
    }
}

/// How many compiles may run at once: one per core, if memory allows.
fn slots() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, Into::into);
    let memory = sysinfo::System::new().map_or(0, |mut system| {
        system.refresh_memory();
        system.total_memory()
    });
    let room = memory / (MAX_MEGABYTES * 1_000_000);
    cores.min(room.try_into().unwrap_or(cores)).max(1)
}
