//! From a pattern to bytes, and what is lost on the way.

use std::io::Write;

use super::Format;
use super::codec::{BufferedOutput, Preserves};
use super::error::WriteError;
use super::pattern::{Pattern, Warning};
use crate::grid::{Grid, Tally, World};
use crate::rule::Rule;

impl Format {
    /// Whether patterns can be written in it, as well as read.
    pub fn is_writable(self) -> bool {
        self.codec().write.is_some()
    }

    /// Writes a pattern through a buffer of its own. If the text would pass 1 GiB, nothing is
    /// written.
    pub fn write(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        let write = self.codec().write.ok_or(WriteError::ReadOnly(self))?;
        let mut out = BufferedOutput::with_capacity(1 << 16, &mut out);
        write(pattern, &mut out)?;
        Ok(out.flush()?)
    }

    /// What would make `world` behave differently once it is written and read back.
    pub fn losses(self, world: &World) -> Vec<Warning> {
        let (rule, grid) = (world.rule(), world.grid());
        let preserves_grid = match self.codec().preserves {
            Preserves::Everything => return Vec::new(),
            Preserves::RuleAndGrid => {
                let [even, odd] = rule.phases();
                let is_out_of_step = even != odd && world.generation() % 2 == 1;
                return Vec::from_iter(is_out_of_step.then_some(Warning::PhaseLost(self)));
            }
            Preserves::Walls => matches!(grid, Grid::Walls(_)),
            Preserves::Nothing => grid == Grid::Endless,
        };
        let rule_lost = (rule != Rule::default()).then_some(Warning::RuleLost(self, rule));
        let edges_lost = (!preserves_grid).then_some(Warning::EdgesLost(self, grid));
        rule_lost.into_iter().chain(edges_lost).collect()
    }

    /// The format that keeps all of `world` at the least cost: macrocell if it is large and mostly
    /// repetition, or vast, and otherwise RLE, which more programs read.
    #[doc(hidden)]
    pub fn fittest(world: &World) -> Self {
        const ALWAYS_RLE_TILES: u128 = 1 << 12;
        /// So many tiles stay well within the limit on text.
        const MAX_RLE_TILES: u128 = 1 << 19;
        let Tally { tiles, stored } = world.cells.tally();
        if tiles <= (2 * stored as u128).clamp(ALWAYS_RLE_TILES, MAX_RLE_TILES) {
            Self::Rle
        } else {
            Self::Macrocell
        }
    }
}
