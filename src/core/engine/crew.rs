//! The processor, as the engines use it: SIMD instructions and threads.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

#[derive(Clone)]
pub(super) struct Workshop {
    pub level: Level,
    threads: NonZero<usize>,
    /// Started when first needed. `None` if the system refuses, which costs only speed.
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

/// The means for one piece of work.
#[derive(Clone, Copy)]
pub(super) struct Crew {
    pub level: Level,
    /// Whether it runs in the pool, so that parallel iterators may be used.
    pub is_parallel: bool,
}

impl Workshop {
    pub fn new(level: Level, threads: NonZero<usize>) -> Self {
        Self { level, threads, pool: Arc::default() }
    }

    /// Does `work`, with all threads at its call if it `is_large`.
    pub fn employ<T: Send>(&self, is_large: bool, work: impl FnOnce(Crew) -> T + Send) -> T {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads.get()).build().ok();
        let wanted = is_large && self.threads.get() > 1;
        let pool = wanted.then(|| self.pool.get_or_init(start).as_ref()).flatten();
        let crew = Crew { level: self.level, is_parallel: pool.is_some() };
        match pool {
            Some(pool) => pool.install(|| work(crew)),
            None => work(crew),
        }
    }
}
