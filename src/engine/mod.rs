//! Takes a world forward in time.

mod arena;
mod kernel;
mod tiles;

#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::grid::{LimitError, World};
use tiles::Tiles;

/// How many tiles are computed between two questions whether to go on: about 0.1 ms of work.
const WORK_BETWEEN_POLLS: usize = 4096;

/// A world in the form that steps fastest.
///
/// Making one and reading its [`world`](Self::world) take the time of the pattern's size, so keep
/// it between steps.
pub struct Engine {
    tiles: Tiles,
}

impl Engine {
    /// An engine that starts from `world`, using the widest SIMD instructions of this processor.
    pub fn new(world: &World) -> Result<Self, LimitError> {
        Self::with_level(world, Level::new())
    }

    fn with_level(world: &World, level: Level) -> Result<Self, LimitError> {
        Ok(Self { tiles: Tiles::new(world, level)? })
    }

    /// Goes forward. After an error the engine stays at the last good generation.
    pub fn advance(&mut self, generations: u128) -> Result<(), LimitError> {
        self.advance_while(generations, || true)
    }

    /// Goes forward, stopping early once `go_on` says no. It always makes some progress.
    pub fn advance_while(
        &mut self,
        generations: u128,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<(), LimitError> {
        let target = self.generation().checked_add(generations).ok_or(LimitError::Generation)?;
        loop {
            self.tiles.advance(target, WORK_BETWEEN_POLLS)?;
            if self.generation() == target || !go_on() {
                return Ok(());
            }
        }
    }

    /// The generation reached.
    pub fn generation(&self) -> u128 {
        self.tiles.generation()
    }

    /// The world at that generation.
    pub fn world(&self) -> World {
        self.tiles.world()
    }

    /// The first generation in which a wall kept a cell from being born.
    pub fn wall_hit(&self) -> Option<u128> {
        self.tiles.wall_hit()
    }
}
