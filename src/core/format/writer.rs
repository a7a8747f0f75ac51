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

    /// Writes a pattern in RLE or macrocell, followed by the file of any rule that has one. The
    /// text then opens without that file, though as macrocell only in lifelens.
    #[doc(hidden)]
    pub fn write_with_rule(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        self.write(pattern, &mut out)?;
        let rule = pattern.world.rule();
        let is_written = self == Self::Rle && rule.inner_text().is_some();
        match rule.file_text() {
            Some(text) if !is_written => Ok(write!(out, "\n{text}")?),
            _ => Ok(()),
        }
    }

    /// Warnings for whatever would make `world` behave differently after being written in this
    /// format and read back.
    pub fn losses(self, world: &World) -> Vec<Warning> {
        let rule = world.rule();
        let grid = world.grid();
        let preserves = self.codec().preserves;
        let holds_states = matches!(preserves, Preserves::Everything | Preserves::AllButInnerRule);
        let only_names_rule =
            matches!(preserves, Preserves::AllButInnerRule | Preserves::RuleAndGrid);
        let (holds_rule, holds_grid) = match preserves {
            Preserves::Walls => (false, matches!(grid, Grid::Walls(_))),
            Preserves::Nothing => (false, grid == Grid::Endless),
            _ => (true, true),
        };
        let loses_phase = matches!(preserves, Preserves::RuleAndGrid)
            && rule.alternates()
            && world.generation() % 2 == 1;
        let losses = [
            (!holds_rule && rule != Rule::default(), Warning::RuleLost(self, rule)),
            (only_names_rule && rule.inner_text().is_some(), Warning::RuleFileLost(self)),
            (!holds_states && !world.states.trees().is_empty(), Warning::StatesLost(self)),
            (!holds_grid, Warning::EdgesLost(self, grid)),
            (loses_phase, Warning::PhaseLost(self)),
        ];
        losses.into_iter().filter_map(|(is_lost, warning)| is_lost.then_some(warning)).collect()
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
        let TileCounts { tiles, stored } = world.occupied_cells().tile_counts();
        // A cell with a state takes up to twice the letters.
        let max_tiles = if world.rule().states() == 2 { MAX_RLE_TILES } else { MAX_RLE_TILES / 2 };
        // Equal tiles are stored once, so a world with over twice as many is mostly repetition.
        if tiles <= (2 * stored as u128).clamp(ALWAYS_RLE_TILES, max_tiles) {
            Self::Rle
        } else {
            Self::Macrocell
        }
    }
}
