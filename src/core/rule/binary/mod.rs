//! Two-state rules, stored as the outcome for each of the 512 neighbourhoods.

pub(super) mod conditions;
mod hensel;
pub(super) mod map;
pub(super) mod wolfram;

use std::sync::LazyLock;
use std::{array, iter};

use conditions::Conditions;
pub(crate) use conditions::Lattice;

/// A 3×3 square of cells, weighted 256 128 64 / 32 16 8 / 4 2 1 from north-west to south-east.
pub(crate) type Neighbourhood = u16;

/// The bit of the cell in the middle of a neighbourhood.
pub(crate) const CENTRE: Neighbourhood = 16;
/// The neighbourhood in which all nine cells are alive.
pub(crate) const FULL: Neighbourhood = 511;
/// The bits of the eight cells around the middle.
const RING: Neighbourhood = FULL - CENTRE;

/// A two-state rule, which says what becomes of a cell, given the cell and its eight neighbours. The
/// default is Conway's Life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BinaryRule {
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

impl BinaryRule {
    /// Builds a rule by asking `lives` for the outcome of every neighbourhood.
    pub(crate) fn from_fn(lives: impl Fn(Neighbourhood) -> bool) -> Self {
        let mut table = [0; 8];
        for neighbourhood in (0..=FULL).filter(|&neighbourhood| lives(neighbourhood)) {
            table[usize::from(neighbourhood / 64)] |= 1 << (neighbourhood % 64);
        }
        Self { table }
    }

    /// Whether a dead cell without live neighbours is born.
    pub fn has_b0(&self) -> bool {
        self.lives(0)
    }

    /// Whether the centre of `neighbourhood` is alive in the next generation.
    pub fn lives(&self, neighbourhood: Neighbourhood) -> bool {
        self.table[usize::from(neighbourhood / 64)] >> (neighbourhood % 64) & 1 == 1
    }

    /// The rule as counts, unless it depends on where the neighbours are.
    pub(crate) fn counts(&self) -> Option<NeighbourCounts> {
        // Any arrangement of each number of neighbours will do, since the result is checked below.
        let outcomes = |centre| {
            (0..=8).map(|count| u16::from(self.lives(ring_with(count) | centre)) << count).sum()
        };
        let counts = NeighbourCounts { birth: outcomes(0), survival: outcomes(CENTRE) };
        if *self == counts.into() { Some(counts) } else { None }
    }

    /// The smallest lattice whose cells decide every outcome.
    pub(crate) fn lattice(&self) -> Lattice {
        let decides_outcome = |lattice: &Lattice| {
            let mask = lattice.neighbour_mask();
            (0..=FULL).all(|neighbourhood| {
                self.lives(neighbourhood) == self.lives(neighbourhood & (mask | CENTRE))
            })
        };
        match [Lattice::VonNeumann, Lattice::Hexagonal].into_iter().find(decides_outcome) {
            // A rule such as `B/S` ignores its neighbours, so every lattice decides its outcome.
            // That rule is totalistic and is written for eight neighbours, so all eight count.
            Some(lattice) if self.counts().is_none() => lattice,
            _ => Lattice::Moore,
        }
    }

    /// Whether the rule treats every rotation and reflection of a neighbourhood alike.
    pub(crate) fn is_isotropic(&self) -> bool {
        Conditions::from_rule(self, Lattice::Moore).is_some()
    }

    /// The isotropic rule under which a cell lives if its neighbourhood, in some rotation or
    /// reflection, satisfies `is_chosen`.
    pub(crate) fn isotropic_from_fn(is_chosen: impl Fn(Neighbourhood) -> bool) -> Self {
        Conditions::covering(&Self::from_fn(is_chosen), Lattice::Moore).rule()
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
        let from_complement = |neighbourhood| self.lives(FULL - neighbourhood);
        let background_is_born = self.lives(0);
        let background_survives = self.lives(FULL);
        match (background_is_born, background_survives) {
            (false, _) => [*self; 2],
            // The background stays alive, so the complement is both read and written.
            (true, true) => [Self::from_fn(|neighbourhood| !from_complement(neighbourhood)); 2],
            // The rule strobes: an even generation writes the complement, and an odd one reads it.
            (true, false) => [
                Self::from_fn(|neighbourhood| !self.lives(neighbourhood)),
                Self::from_fn(from_complement),
            ],
        }
    }
}

/// A neighbourhood with a dead centre and `count` live neighbours.
fn ring_with(count: u16) -> Neighbourhood {
    let bits = (1 << count) - 1;
    // The upper four bits move up by one, to step over the centre's bit.
    ((bits & 0xf0) << 1) | (bits & 0x0f)
}

impl From<NeighbourCounts> for BinaryRule {
    fn from(NeighbourCounts { birth, survival }: NeighbourCounts) -> Self {
        // The rules with a single birth count, and then those with a single survival count.
        static BY_COUNT: LazyLock<[[BinaryRule; 9]; 2]> = LazyLock::new(|| {
            [0, CENTRE].map(|centre| {
                array::from_fn(|count| {
                    BinaryRule::from_fn(|cells| {
                        cells & CENTRE == centre && (cells & RING).count_ones() as usize == count
                    })
                })
            })
        });
        let mut table = [0; 8];
        for (counts, rules) in iter::zip([birth, survival], &*BY_COUNT) {
            for (_, rule) in rules.iter().enumerate().filter(|&(count, _)| counts >> count & 1 == 1)
            {
                table = array::from_fn(|word| table[word] | rule.table[word]);
            }
        }
        Self { table }
    }
}

impl Default for BinaryRule {
    fn default() -> Self {
        NeighbourCounts::LIFE.into()
    }
}
