//! Reading and writing pattern files.
//!
//! [`reader`] takes bytes through [`gzip`] and [`text`] to get clean text. [`detect`] finds the
//! pattern in that text and recognises the format, whose module in [`codecs`] then parses the
//! pattern. [`writer`] goes the other way.
//!
//! A pattern's *body* is its header and cells, and its *preamble* is the titles and `#` lines above
//! the body. A *mark* is a character that stands for a cell or ends a row, and a *run* is a stretch
//! of equal cells in a row.
//!
//! To add a format, write a module with a [`Codec`] constant, and declare that module in
//! `codecs/mod.rs`. Then add the format to the [`Format`] enum, to [`Format::ALL`] and to
//! `Format::codec`, all in this file.

mod cell_writer;
mod codec;
mod codecs;
mod detect;
mod error;
mod golly;
mod gzip;
mod limit;
mod line_kind;
mod metadata;
mod names;
mod notes;
mod pattern;
mod picture;
mod reader;
mod rule_context;
mod text;
mod writer;

#[cfg(test)]
mod tests;

use codec::Codec;
pub(crate) use codecs::apgcode::encode_strips as apgcode_strips;
pub use codecs::apgcode::is_apgcode;
pub use codecs::classroom::split_words;
use codecs::{apgcode, classroom, grid, life, macrocell, mcell, plaintext, rle};
pub use detect::read_pattern_bytes;
pub use error::{Location, ReadError, WriteError};
pub use limit::MAX_BYTES;
pub use names::UnknownFormat;
pub use notes::Notes;
pub use pattern::{Pattern, Reading, Warning};
pub use picture::PictureStyle;
pub use reader::{ReadOptions, decode_text, read, read_with};

/// A file format for patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, as Golly and LifeWiki use it.
    #[default]
    Rle,
    /// Plaintext: a picture in `.` and `O`. Its variant dblife is read too.
    Cells,
    /// Life 1.05: blocks of `.` and `*`, each at a position.
    Life105,
    /// Life 1.06: the x and y of each live cell.
    Life106,
    /// Golly's quadtree, in which a repeated square is written once.
    Macrocell,
    /// Rows of `x` and `.`, each ended by `#`, and a final `=`.
    Xdot,
    /// Rows, columns, then a 0 or 1 for every cell.
    Matrix,
    /// Rows, columns, the number of live cells, then a row and a column for each.
    Coords,
    /// The format of Mirek's Cellebration. This format can only be read.
    Mcell,
    /// Catagolue's code for an object, such as `xq4_153`. This format can only be read.
    Apgcode,
    /// Rows of any two symbols, as courses save them. This format can only be read.
    Grid,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Rle,
        Self::Cells,
        Self::Life105,
        Self::Life106,
        Self::Macrocell,
        Self::Xdot,
        Self::Matrix,
        Self::Coords,
        Self::Mcell,
        Self::Apgcode,
        Self::Grid,
    ];

    /// The table that connects each format to its implementation.
    fn codec(self) -> &'static Codec {
        match self {
            Self::Rle => &rle::CODEC,
            Self::Cells => &plaintext::CODEC,
            Self::Life105 => &life::LIFE_105,
            Self::Life106 => &life::LIFE_106,
            Self::Macrocell => &macrocell::CODEC,
            Self::Xdot => &classroom::xdot::CODEC,
            Self::Matrix => &classroom::matrix::CODEC,
            Self::Coords => &classroom::coords::CODEC,
            Self::Mcell => &mcell::CODEC,
            Self::Apgcode => &apgcode::CODEC,
            Self::Grid => &grid::CODEC,
        }
    }
}
