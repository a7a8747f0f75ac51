//! Writes RLE as Golly does.

use std::io::{self, Write};

use super::token_writer::TokenWriter;
use crate::format::codec::BufferedOutput;
use crate::format::notes::NoteTags;
use crate::format::{Pattern, WriteError, limit};
use crate::grid::{Rect, Tile};

/// The number of states that the letters from `A` to `X` stand for.
const STATE_LETTERS: u8 = 24;

pub(super) fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    if let Some(bounds) = pattern.world.occupied_bounds() {
        check_length(pattern, bounds)?;
    }
    Ok(write_text(pattern, out)?)
}

/// Fails if the text would be too long. The bounds on its length follow from the number of tokens:
/// each change of state starts one, and so does each row.
fn check_length(pattern: &Pattern, bounds: Rect) -> Result<(), WriteError> {
    let Pattern { world, notes } = pattern;
    let cells = &world.occupied_cells();
    // The XOR marks each cell that differs from the next. The final shift drops the last column,
    // whose next cell is in another tile.
    let changes_in_tile =
        |tile: &Tile| tile.0.iter().map(|row| ((row ^ (row >> 1)) << 1).count_ones()).sum();
    // A change of state is a change in one plane or in several.
    let changes = Vec::from_iter(world.planes().iter().map(|plane| plane.sum(changes_in_tile)));
    let min_rows = cells.population() / u128::from(bounds.width());
    let min_bytes = changes.iter().max().unwrap_or(&0) + min_rows;
    limit::check_lines(min_bytes, 1)?;
    // Each row of a tile may add three tokens: one at each of its ends, and a `$`.
    let max_tokens =
        changes.iter().sum::<u128>() + 3 * Tile::SIDE as u128 * limit::checked_tile_count(cells)?;
    // A token is a count and its letters, and may be followed by a line break.
    let letters = if world.rule.last_state() > STATE_LETTERS { 2 } else { 1 };
    let max_token_bytes = limit::digits(bounds.width().max(bounds.height())) + letters + 1;
    let rule_bytes = world.rule.inner_text().map_or(0, str::len) as u128;
    let max_bytes = max_tokens * max_token_bytes + notes.max_written_len() + rule_bytes;
    limit::check_length(min_bytes..=max_bytes, |sink| write_text(pattern, sink))
}

fn write_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let bounds = world.occupied_bounds();
    let origin = bounds.map(Rect::top_left).unwrap_or_default();
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    writeln!(out, "#CXRLE Pos={},{} Gen={}", origin.x, origin.y, world.generation)?;
    notes.write(&NoteTags::HASH_LETTERS, out)?;
    writeln!(out, "x = {width}, y = {height}, rule = {}", world.rule_spec())?;

    let mut tokens = TokenWriter::new(out, origin);
    if world.rule.states() == 2 {
        world.cells.try_for_each_tile_row(|start, bits| tokens.push_bits(start, bits))?;
    } else {
        world.occupied_cells().try_for_each_state_run(&world.planes(), |run, state| {
            let letter = b'A' + (state - 1) % STATE_LETTERS;
            match (state - 1) / STATE_LETTERS {
                0 => tokens.push_run(run, [letter]),
                prefix => tokens.push_run(run, [b'p' + prefix - 1, letter]),
            }
        })?;
    }
    tokens.finish()?;
    world.rule.inner_text().map_or(Ok(()), |text| write!(out, "\n{text}"))
}
