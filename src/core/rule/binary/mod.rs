//! Two-state rules, stored as the outcome for each of the 512 neighbourhoods.

pub(super) mod conditions;
mod hensel;
pub(super) mod map;

use conditions::Lattice;

/// A 3×3 block of cells, weighted 256 128 64 / 32 16 8 / 4 2 1 from north-west to south-east.
pub(crate) type Neighbourhood = u16;

/// The bit of the cell in the middle of a neighbourhood.
pub(crate) const CENTRE: Neighbourhood = 16;
/// The neighbourhood in which all nine cells are alive.
pub(crate) const FULL: Neighbourhood = 511;
/// The bits of the eight cells around the middle.
const RING: Neighbourhood = FULL - CENTRE;

/// A rule, which says what becomes of a cell, given the cell and its eight neighbours.
///
/// A rule is parsed from B/S notation (`B36/S23`, `B2/S34H`, `B2-a/S12`), a `MAP` or a name such as
/// `HighLife`. Each rule prints in one canonical spelling that Golly accepts. The default is
/// Conway's Life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// One bit for each neighbourhood, set if the middle cell is alive in the next generation.
    table: [u64; 8],
}

/// A rule that depends only on the number of neighbours. Bit `n` of each field is set if a cell
/// with `n` neighbours is alive in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NeighbourCounts {
    pub birth: u16,
    pub survival: u16,
}

impl NeighbourCounts {
    /// Conway's Life, B3/S23.
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };
}

impl Rule {
    /// Builds a rule by asking `lives` for the outcome of every neighbourhood.
    pub(crate) fn from_fn(lives: impl Fn(Neighbourhood) -> bool) -> Self {
        let mut table = [0; 8];
        for block in (0..=FULL).filter(|&block| lives(block)) {
            table[usize::from(block / 64)] |= 1 << (block % 64);
        }
        Self { table }
    }

    /// Whether the centre of `block` is alive in the next generation.
    pub(crate) fn lives(&self, block: Neighbourhood) -> bool {
        self.table[usize::from(block / 64)] >> (block % 64) & 1 == 1
    }

    /// The rule as counts, unless it depends on where the neighbours are.
    pub(crate) fn counts(&self) -> Option<NeighbourCounts> {
        let outcomes = |centre| {
            let with_neighbours = |n: u16| {
                // Any arrangement of `n` neighbours will do, since the result is checked below.
                let ring = (1 << n) - 1;
                (ring & 0xf0) << 1 | centre | ring & 0x0f
            };
            (0..=8).map(|n| u16::from(self.lives(with_neighbours(n))) << n).sum()
        };
        let counts = NeighbourCounts { birth: outcomes(0), survival: outcomes(CENTRE) };
        if *self == counts.into() { Some(counts) } else { None }
    }

    /// The mask of the cells that count as neighbours: all eight, or the six or four of another
    /// lattice.
    pub(crate) fn neighbour_mask(&self) -> Neighbourhood {
        let suffices = |&ring: &Neighbourhood| {
            (0..=FULL).all(|block| self.lives(block) == self.lives(block & (ring | CENTRE)))
        };
        let smaller = [Lattice::VonNeumann, Lattice::Hexagonal].map(Lattice::neighbour_mask);
        match smaller.into_iter().find(suffices) {
            Some(ring) if self.counts().is_none() => ring,
            _ => RING,
        }
    }

    /// Whether the background is alive in odd generations only, which makes every period even.
    pub(crate) fn strobes(&self) -> bool {
        self.lives(0) && !self.lives(FULL)
    }

    /// The rules that advance the stored cells from an even and from an odd generation.
    ///
    /// Under a B0 rule the whole background comes alive. As in Golly, the complement of the cells
    /// is stored while the background is alive. Neither returned rule has B0, so a pattern stays
    /// finite.
    pub(crate) fn rules_by_parity(&self) -> [Self; 2] {
        let from_complement = |block| self.lives(FULL - block);
        match (self.lives(0), self.lives(FULL)) {
            (false, _) => [*self; 2],
            (true, true) => [Self::from_fn(|block| !from_complement(block)); 2],
            (true, false) => {
                [Self::from_fn(|block| !self.lives(block)), Self::from_fn(from_complement)]
            }
        }
    }
}

impl From<NeighbourCounts> for Rule {
    fn from(NeighbourCounts { birth, survival }: NeighbourCounts) -> Self {
        Self::from_fn(|block| {
            let outcomes = if block & CENTRE == 0 { birth } else { survival };
            outcomes >> (block & RING).count_ones() & 1 == 1
        })
    }
}

impl Default for Rule {
    fn default() -> Self {
        NeighbourCounts::LIFE.into()
    }
}
