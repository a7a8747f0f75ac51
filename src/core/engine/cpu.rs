//! The processor as the steppers use it: a level of SIMD instructions, and a pool of threads.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The SIMD instructions and threads that an engine may use. Clones share one thread pool.
#[derive(Clone)]
pub(super) struct Cpu {
    pub level: Level,
    threads: NonZero<usize>,
    /// The thread pool, which is started when it is first needed. The pool is `None` if the system
    /// refuses to start threads, which costs only speed.
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

/// The SIMD instructions and threads that are available to one piece of work.
#[derive(Clone, Copy)]
pub(super) struct Parallelism {
    pub level: Level,
    /// Whether the work is running in the thread pool, and so may use parallel iterators.
    pub is_parallel: bool,
}

impl Cpu {
    pub fn new(level: Level, threads: NonZero<usize>) -> Self {
        Self { level, threads, pool: Arc::default() }
    }

    pub fn has_512_bit_vectors(&self) -> bool {
        fn vector_bytes<S: Simd>(_: S) -> usize {
            S::u8s::LEN
        }
        dispatch!(self.level, simd => vector_bytes(simd)) == 64
    }

    /// Runs `work` in the thread pool if `wants_threads` is set and there are several threads, and
    /// otherwise on the calling thread.
    pub fn run<T: Send>(
        &self,
        wants_threads: bool,
        work: impl FnOnce(Parallelism) -> T + Send,
    ) -> T {
        let pool = if wants_threads && self.threads.get() > 1 { self.pool() } else { None };
        let parallelism = Parallelism { level: self.level, is_parallel: pool.is_some() };
        match pool {
            Some(pool) => pool.install(|| work(parallelism)),
            None => work(parallelism),
        }
    }

    /// Whether any work has run in the thread pool.
    #[cfg(test)]
    pub fn has_started_threads(&self) -> bool {
        self.pool.get().is_some_and(Option::is_some)
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads.get()).build().ok();
        self.pool.get_or_init(start).as_ref()
    }
}
