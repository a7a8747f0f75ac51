//! The settings that a user may give an engine, and the ways in which an engine can fail.

use std::num::NonZero;
use std::thread;

use crate::grid::{Grid, LimitError};

/// How generations are computed. No setting changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The algorithm to use. By default, whichever is measured to be faster.
    pub algorithm: Algorithm,
    /// The most threads to use. By default, as many as the machine runs at once.
    pub threads: NonZero<usize>,
    /// The most bytes to hold, by default 4 GiB. Caches shrink to fit.
    pub memory: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { algorithm: Algorithm::Auto, threads, memory: 4 << 30 }
    }
}

impl Settings {
    /// The memory limit, capped at what this machine can address.
    pub(super) fn memory_limit(&self) -> usize {
        self.memory.try_into().unwrap_or(usize::MAX)
    }
}

/// A way to compute generations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Measures the other algorithms as it runs, and switches when the pattern changes character.
    #[default]
    Auto,
    /// Computes every busy part of every generation. The fastest for chaos.
    Tiles,
    /// Remembers what it has computed. The fastest for regular patterns, on the endless plane.
    HashLife,
}

/// Why an engine stopped. The engine stays at the last good generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The next generation would pass a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The world has outgrown [`Settings::memory`], which is this many bytes.
    #[error("the world does not fit in {} MiB of memory", mib(*.0))]
    Memory(u64),
    /// [`Algorithm::HashLife`] was chosen for a grid with edges.
    #[error("HashLife cannot run a world with edges ({0}), only an endless one")]
    Edges(Grid),
    /// [`Algorithm::Tiles`] was chosen for a world that is too large to hold tile by tile in this
    /// many bytes.
    #[error("the tile engine cannot run this world: its tiles do not fit in {} MiB", mib(*.0))]
    Tiles(u64),
    /// [`Algorithm::HashLife`] was chosen for a Larger than Life rule.
    #[error("HashLife cannot run a Larger than Life rule")]
    LargerThanLife,
    /// A Larger than Life rule is on a grid that is not a plain torus, a walled rectangle or the
    /// endless plane.
    #[error("Larger than Life runs with walls, wrap or endless edges, and not on this grid: {0}")]
    Grid(Grid),
}

/// Converts bytes to mebibytes, rounding up.
fn mib(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
