//! Pattern files: one module for each format, reader beside writer.
//!
//! Reading goes from bytes through [`gzip`] and [`text`] to clean text, in which [`detect`] finds
//! the pattern and its format.

mod apgcode;
mod classroom;
mod detect;
mod error;
mod gzip;
mod kind;
mod life;
mod limit;
mod macrocell;
mod mcell;
mod mention;
mod notes;
mod pattern;
mod pen;
mod picture;
mod plaintext;
mod rle;
mod setting;
mod text;

#[cfg(test)]
mod tests;

use std::io::Write;

use crate::grid::{Grid, Tally, World};
use crate::rule::Rule;
pub use apgcode::is_code as is_apgcode;
pub(crate) use apgcode::strips as apgcode_strips;
pub use classroom::words;
use classroom::{Pairs, coords, matrix, xdot};
use detect::Found;
pub use detect::take_pattern;
use error::{Cause, Fault};
pub use error::{Location, ReadError, WriteError};
pub use kind::{Format, UnknownFormat};
pub use limit::MAX_BYTES;
pub use notes::Notes;
pub use pattern::{Pattern, Reading, Warning};
pub use picture::Picture;

/// Reads a pattern in the given format, or else in the one that its content shows.
///
/// The bytes may be packed with gzip, in any common encoding, and have a title or a code fence
/// around the pattern.
pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Reading, ReadError> {
    let bytes = gzip::unpack(bytes)?;
    let text = text::decode(&bytes)?;
    read_text(&text, format).map_err(|fault| fault.locate(&text))
}

fn read_text(text: &str, format: Option<Format>) -> Result<Reading, Fault> {
    let found = detect::find(text, format).ok_or(Cause::Unrecognised)?;
    let mut reading = found.format.map_or_else(|| read_numbers(found), |it| it.read(found))?;
    let own_rule = reading.pattern.world.rule();
    let other_rule = mention::rule_above(text, found.body).filter(|&rule| rule != own_rule);
    reading.warnings.extend(other_rule.map(Warning::RuleIgnored));
    Ok(reading)
}

/// Bare numbers are a classroom format, or else Life 1.06 that has lost its first line.
fn read_numbers(found: Found) -> Result<Reading, Fault> {
    classroom::read_either(found.body).or_else(|fault| match Pairs::of(found.body) {
        Some(Pairs::Coordinates) => Format::Life106.read(found),
        Some(Pairs::Unclear) => Err(Cause::Pairs.into()),
        None => Err(fault),
    })
}

fn is_flattened(body: &str) -> bool {
    text::lines(body).nth(1).is_none() && body.split_whitespace().nth(3).is_some()
}

impl Format {
    fn read(self, Found { preamble, body, .. }: Found) -> Result<Reading, Fault> {
        let plain = |world: World| Reading::new(world.into(), self);
        let comments = text::lines(preamble).filter(|line| line.starts_with('#'));
        match self {
            // Their first line is a tag, and all after it would be ignored.
            Self::Life105 | Self::Life106 | Self::Macrocell | Self::Mcell if is_flattened(body) => {
                Err(Cause::OneLine.into())
            }
            Self::Rle => rle::read(comments, body),
            Self::Cells => plaintext::read(comments, body),
            Self::Life105 | Self::Life106 => life::read(comments.chain(body.lines()), self),
            Self::Macrocell => macrocell::read(body),
            Self::Mcell => mcell::read(comments.chain(text::lines(body))),
            Self::Apgcode => apgcode::read(body).map(plain),
            Self::Xdot => xdot::read(body).map(plain),
            Self::Matrix => matrix::read(body).map(plain),
            Self::Coords => coords::read(body).map(plain),
        }
    }

    /// Writes a pattern in many small pieces, so `out` should be buffered.
    ///
    /// If the text would pass [`MAX_BYTES`], nothing is written.
    pub fn write(self, pattern: &Pattern, out: &mut impl Write) -> Result<(), WriteError> {
        match self {
            Self::Rle => rle::write(pattern, out),
            Self::Cells => plaintext::write(pattern, out),
            Self::Life105 => life::write_blocks(pattern, out),
            Self::Life106 => life::write_cells(&pattern.world, out),
            Self::Macrocell => macrocell::write(pattern, out),
            Self::Xdot => xdot::write(&pattern.world, out),
            Self::Matrix => matrix::write(&pattern.world, out),
            Self::Coords => coords::write(&pattern.world, out),
            Self::Mcell | Self::Apgcode => Err(WriteError::ReadOnly(self)),
        }
    }

    /// The format that keeps all of `world` at the least cost: macrocell if it is large and mostly
    /// repetition, or vast, and otherwise RLE, which more programs read.
    pub fn fittest(world: &World) -> Self {
        const SMALL: u128 = 1 << 12;
        /// So many tiles stay well within the limit on text.
        const VAST: u128 = 1 << 19;
        let Tally { tiles, stored } = world.cells.tally();
        if tiles <= (2 * stored as u128).clamp(SMALL, VAST) { Self::Rle } else { Self::Macrocell }
    }

    /// What would make `world` behave differently once it is written and read back.
    pub fn losses(self, world: &World) -> Vec<Warning> {
        let (rule, grid) = (world.rule(), world.grid());
        let keeps_grid = match self {
            Self::Rle | Self::Macrocell | Self::Mcell => return Vec::new(),
            Self::Life105 => {
                let [even, odd] = rule.phases();
                let is_out_of_step = even != odd && world.generation() % 2 == 1;
                return is_out_of_step.then_some(Warning::PhaseLost(self)).into_iter().collect();
            }
            Self::Cells | Self::Life106 | Self::Apgcode => grid == Grid::Endless,
            Self::Xdot | Self::Matrix | Self::Coords => matches!(grid, Grid::Walls(_)),
        };
        let rule_lost = (rule != Rule::default()).then_some(Warning::RuleLost(self, rule));
        rule_lost
            .into_iter()
            .chain((!keeps_grid).then_some(Warning::EdgesLost(self, grid)))
            .collect()
    }
}
