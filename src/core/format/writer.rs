//! The entry point for writing: from a pattern to bytes, and what each format loses.

use std::io::Write;

use super::codec::{BufferedOutput, Preserves};
use super::error::WriteError;
use super::pattern::{Pattern, Warning};
use super::{Format, golly};
use crate::grid::{Grid, TileCounts, World};
use crate::rule::Rule;

impl Format {
    /// Whether patterns can be written in this format, as well as read.
    pub fn is_writable(self) -> bool {
        self.codec().write.is_some()
    }

    /// Writes a pattern. The output is buffered, so `out` need not be. If the text would exceed 1
    /// GiB, nothing is written.
    pub fn write(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        const BUFFER_BYTES: usize = 1 << 16;
        let write = self.codec().write.ok_or(WriteError::ReadOnly(self))?;
        let mut out = BufferedOutput::with_capacity(BUFFER_BYTES, &mut out);
        write(pattern, &mut out)?;
        Ok(out.flush()?)
    }

    /// Warnings for whatever would make `world` behave differently after being written in this
    /// format and read back.
    pub fn losses(self, world: &World) -> Vec<Warning> {
        let rule = world.rule();
        let grid = world.grid();
        let mut losses = Vec::new();
        let preserves_grid = match self.codec().preserves {
            Preserves::Everything => return losses,
            Preserves::RuleAndGrid => {
                if rule.alternates() && world.generation() % 2 == 1 {
                    losses.push(Warning::PhaseLost(self));
                }
                return losses;
            }
            Preserves::Walls => matches!(grid, Grid::Walls(_)),
            Preserves::Nothing => grid == Grid::Endless,
        };
        if rule != Rule::default() {
            losses.push(Warning::RuleLost(self, rule));
        }
        if !preserves_grid {
            losses.push(Warning::EdgesLost(self, grid));
        }
        losses
    }

    /// Everything to tell a user who writes `world` in this format: the [losses](Self::losses), and
    /// whatever keeps Golly from opening the file.
    #[doc(hidden)]
    pub fn write_warnings(self, world: &World) -> Vec<Warning> {
        let mut warnings = self.losses(world);
        warnings.extend(golly::incompatibility(self, world));
        warnings
    }

    /// The best format for saving all of `world`. That is macrocell for a world that is huge, or
    /// large and mostly repetition. Otherwise it is RLE, which more programs read.
    #[doc(hidden)]
    pub fn best_for(world: &World) -> Self {
        /// Up to this many tiles, RLE is used however repetitive the world is.
        const ALWAYS_RLE_TILES: u128 = 1 << 12;
        /// Up to this many tiles, RLE stays well within the size limit on text.
        const MAX_RLE_TILES: u128 = 1 << 19;
        let TileCounts { tiles, stored } = world.cells.tile_counts();
        // Equal tiles are stored once, so a world with over twice as many is mostly repetition.
        if tiles <= (2 * stored as u128).clamp(ALWAYS_RLE_TILES, MAX_RLE_TILES) {
            Self::Rle
        } else {
            Self::Macrocell
        }
    }
}
