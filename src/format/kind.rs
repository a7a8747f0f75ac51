//! The formats, and their names.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

/// A way to write a pattern down.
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
    /// The files of Mirek's Cellebration. They are only read.
    Mcell,
    /// Catagolue's code for an object, such as `xq4_153`. It is only read.
    Apgcode,
}

/// A word that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no format; there are {names}", names = Format::ALL.iter().join(", "))]
pub struct UnknownFormat(String);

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
    ];

    /// The name, as `--from` and `--to` take it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life105 => "life105",
            Self::Life106 => "life106",
            Self::Macrocell => "macrocell",
            Self::Xdot => "xdot",
            Self::Matrix => "matrix",
            Self::Coords => "coords",
            Self::Mcell => "mcell",
            Self::Apgcode => "apgcode",
        }
    }

    /// The extensions that its files have, beside its name.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Life105 | Self::Life106 => &["lif", "life"],
            Self::Macrocell => &["mc"],
            Self::Mcell => &["mcl"],
            _ => &[],
        }
    }

    /// Whether a word is its name or one of its extensions, in either case.
    pub fn is_called(self, word: &str) -> bool {
        self.extensions().iter().chain([&self.name()]).any(|name| name.eq_ignore_ascii_case(word))
    }

    /// Whether patterns can be written in it, as well as read.
    pub fn is_writable(self) -> bool {
        !matches!(self, Self::Mcell | Self::Apgcode)
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let named = Self::ALL.iter().find(|format| format.is_called(name));
        named.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
