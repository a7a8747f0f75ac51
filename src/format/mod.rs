//! Pattern files: one module for each format, reader beside writer.

mod coords;
mod detect;
mod error;
mod matrix;
mod numbers;
mod pattern;
mod picture;
mod rle;
mod text;
mod xdot;

#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Write;
use std::str::FromStr;

use itertools::Itertools;

use crate::grid::{Edges, World};
use crate::rule::Rule;
pub use detect::take_pattern;
use error::{Cause, Fault};
pub use error::{Location, ReadError, WriteError};
pub use numbers::words;
pub use pattern::{Notes, Pattern, Reading, Warning};
pub use picture::Picture;

/// A way to write a pattern down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, as Golly and LifeWiki use it.
    #[default]
    Rle,
    /// Rows of `x` and `.`, each ended by `#`, and a final `=`.
    Xdot,
    /// Rows, columns, then a 0 or 1 for every cell.
    Matrix,
    /// Rows, columns, the number of live cells, then a row and a column for each.
    Coords,
}

/// A word that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no format; there are {names}", names = Format::ALL.iter().join(", "))]
pub struct UnknownFormat(String);

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Rle, Self::Xdot, Self::Matrix, Self::Coords];

    /// The name, which is also the extension of its files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Xdot => "xdot",
            Self::Matrix => "matrix",
            Self::Coords => "coords",
        }
    }

    fn read(self, text: &str) -> Result<Reading, Fault> {
        let plain = |world: World| Reading::new(world.into(), self);
        match self {
            Self::Rle => rle::read(text),
            Self::Xdot => xdot::read(text).map(plain),
            Self::Matrix => matrix::read(text).map(plain),
            Self::Coords => coords::read(text).map(plain),
        }
    }

    /// Writes a pattern in many small pieces, so `out` should be buffered.
    pub fn write(self, pattern: &Pattern, out: &mut impl Write) -> Result<(), WriteError> {
        match self {
            Self::Rle => rle::write(pattern, out),
            Self::Xdot => xdot::write(&pattern.world, out),
            Self::Matrix => matrix::write(&pattern.world, out),
            Self::Coords => coords::write(&pattern.world, out),
        }
    }

    /// What would make `world` behave differently once it is written and read back.
    pub fn losses(self, world: &World) -> Vec<Warning> {
        let (rule, edges) = (world.rule(), world.grid().edges());
        let losses = [
            (rule != Rule::default()).then_some(Warning::RuleLost(self, rule)),
            (edges != Edges::Walls).then_some(Warning::EdgesLost(self, edges)),
        ];
        losses.into_iter().flatten().filter(|_| self != Self::Rle).collect()
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let named = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        named.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a pattern in the given format, or else in the one that its content shows.
pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Reading, ReadError> {
    let text = text::decode(bytes)?;
    let reading = match format.or_else(|| detect::by_first_lines(&text)) {
        Some(format) => format.read(&text),
        None if detect::is_numbers(&text) => detect::read_numbers(&text),
        None => Err(Cause::Unrecognised.into()),
    };
    reading.map_err(|fault| fault.locate(&text))
}
