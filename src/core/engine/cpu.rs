//! The processor, as the engines use it: SIMD instructions and threads.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

#[derive(Clone)]
pub(super) struct Cpu {
    pub level: Level,
    threads: NonZero<usize>,
    /// Started when first needed. `None` if the system refuses, which costs only speed.
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

/// The means for one piece of work.
#[derive(Clone, Copy)]
pub(super) struct Parallelism {
    pub level: Level,
    /// Whether it runs in the pool, so that parallel iterators may be used.
    pub is_parallel: bool,
}

impl Cpu {
    pub fn new(level: Level, threads: NonZero<usize>) -> Self {
        Self { level, threads, pool: Arc::default() }
    }

    /// Does `work`, with all threads at its call if it `is_large`.
    pub fn run<T: Send>(&self, is_large: bool, work: impl FnOnce(Parallelism) -> T + Send) -> T {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads.get()).build().ok();
        let wanted = is_large && self.threads.get() > 1;
        let pool = wanted.then(|| self.pool.get_or_init(start).as_ref()).flatten();
        let parallelism = Parallelism { level: self.level, is_parallel: pool.is_some() };
        match pool {
            Some(pool) => pool.install(|| work(parallelism)),
            None => work(parallelism),
        }
    }
}
