//! The neighbourhoods that a table can have, and the symmetries of each.

use itertools::{Itertools, iproduct};

use crate::rule::file::error::{Fault, excerpt};

/// The cells that a transition lists after the middle one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TableNeighbourhood {
    VonNeumann,
    Moore,
    Hexagonal,
    OneDimensional,
}

/// The orders in which a transition's neighbours may match.
#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// This many evenly spaced turns of the list of neighbours.
    Turns(usize),
    /// Such turns, and the mirror image of each.
    MirroredTurns(usize),
    AnyOrder,
}

impl TableNeighbourhood {
    pub fn parse(word: &str) -> Result<Self, Fault> {
        match word.to_ascii_lowercase().as_str() {
            "vonneumann" => Ok(Self::VonNeumann),
            "moore" => Ok(Self::Moore),
            "hexagonal" => Ok(Self::Hexagonal),
            "onedimensional" => Ok(Self::OneDimensional),
            _ => Err(Fault::unexpected(word, "vonNeumann, Moore, hexagonal or oneDimensional")),
        }
    }

    /// The neighbours, clockwise, by their numbers in the reading order of 3×3 cells.
    pub fn neighbours(self) -> &'static [usize] {
        match self {
            Self::VonNeumann => &[1, 5, 7, 3],
            Self::Moore => &[1, 2, 5, 8, 7, 6, 3, 0],
            Self::Hexagonal => &[1, 5, 8, 7, 3, 0],
            Self::OneDimensional => &[3, 5],
        }
    }

    /// This neighbourhood's symmetry of that name.
    pub fn symmetry(self, word: &str) -> Result<Symmetry, Fault> {
        use Symmetry::{AnyOrder, MirroredTurns, Turns};
        const SQUARE: [(&str, Symmetry); 5] = [
            ("reflect_horizontal", MirroredTurns(1)),
            ("rotate4", Turns(4)),
            ("rotate4reflect", MirroredTurns(4)),
            ("rotate8", Turns(8)),
            ("rotate8reflect", MirroredTurns(8)),
        ];
        let own: &[_] = match self {
            Self::VonNeumann => &SQUARE[..3],
            Self::Moore => &SQUARE,
            Self::Hexagonal => &[
                ("rotate2", Turns(2)),
                ("rotate3", Turns(3)),
                ("rotate6", Turns(6)),
                ("rotate6reflect", MirroredTurns(6)),
            ],
            // Swapping two neighbours is half a turn of their list.
            Self::OneDimensional => &[("reflect", Turns(2))],
        };
        let known = [&[("none", Turns(1))], own, &[("permute", AnyOrder)]].concat();
        match known.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            Some(&(_, symmetry)) => Ok(symmetry),
            None => Err(Fault::Symmetry {
                found: excerpt(word),
                known: known.iter().map(|(name, _)| name).join(", "),
            }),
        }
    }
}

impl Symmetry {
    /// Each order of this many neighbours, as indices into a transition's list of them. `None`
    /// stands for all orders, which are too many to list.
    pub fn arrangements(self, neighbours: usize) -> Option<Vec<Vec<usize>>> {
        // Going round by one less than a full turn is going round backwards.
        let (turns, strides) = match self {
            Self::Turns(turns) => (turns, vec![1]),
            Self::MirroredTurns(turns) => (turns, vec![1, neighbours - 1]),
            Self::AnyOrder => return None,
        };
        let arrangement = |(turn, stride): (usize, usize)| {
            let first = turn * neighbours / turns;
            (0..neighbours).map(|nth| (first + nth * stride) % neighbours).collect()
        };
        Some(iproduct!(0..turns, strides).map(arrangement).collect())
    }
}
