//! Measures a generation: its population, its bounds and a fingerprint of its cells.
//!
//! The fingerprint is the sum of the weights `X_BASE`^x · `Y_BASE`^y of the live cells, modulo a
//! prime. Moving the cells only multiplies the sum by a factor, which is divided out again. Equal
//! fingerprints suggest a repeat, but never prove one.

use std::{array, iter};

use hashbrown::HashMap;

use crate::engine::SingleStepper;
use crate::grid::{Grid, Point, Rect, Tile};

/// The modulus. This is a safe prime, so that no small power of either base is 1.
const PRIME: u64 = 2_146_410_139_723_487_063;

/// The base of the weights along a row. With 2, a row's bits are already their weighted sum.
const X_BASE: u64 = 2;
/// The base of the weights down a column.
const Y_BASE: u64 = 0x1656_67b1_9e37_79f9;

/// The measurements of one generation.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::analysis) struct GenerationStats {
    pub live: u64,
    pub bounds: Option<Rect>,
    /// A hash that is equal for equal cells, wherever those lie along an endless axis.
    pub fingerprint: u64,
    /// The number of tiles that hold live cells.
    pub tiles: usize,
    /// The number of those tiles that lie at an edge of the grid.
    pub edge_tiles: usize,
}

/// Measures the generations of one run, and caches weights between them.
pub(in crate::analysis) struct Fingerprinter {
    /// Whether the grid is endless across and down.
    is_endless: [bool; 2],
    limits: Rect,
    /// The weight of each row within a tile.
    row_weights: [u64; Tile::SIDE],
    /// The weight of each tile's top left corner.
    corner_weights: HashMap<Point, u64>,
    /// The latest top left of the cells, and the inverse of that point's weight.
    origin: (Point, u64),
}

impl Fingerprinter {
    pub fn new(grid: Grid) -> Self {
        let mut powers = iter::successors(Some(1), |&power| Some(multiply(power, Y_BASE)));
        Self {
            is_endless: grid.sides().map(|side| side.is_none()),
            limits: grid.limits(),
            row_weights: array::from_fn(|_| powers.next().unwrap_or_default()),
            corner_weights: HashMap::new(),
            origin: (Point::default(), 1),
        }
    }

    /// Measures the stepper's current generation.
    pub fn measure(&mut self, stepper: &SingleStepper) -> GenerationStats {
        let mut stats = GenerationStats::default();
        let mut sum = 0;
        stepper.for_each_live(
            #[inline(always)]
            |corner, tile| {
                let rows = iter::zip(tile.0, self.row_weights);
                let tile_sum: u128 = rows.map(|(row, y)| u128::from(row) * u128::from(y)).sum();
                let weight = *self.corner_weights.entry(corner).or_insert_with(|| weight(corner));
                sum += u128::from(multiply(reduce_mod_prime(tile_sum), weight));
                stats.live += u64::from(tile.population());
                stats.bounds =
                    stats.bounds.into_iter().chain(tile.bounds(corner)).reduce(Rect::hull);
                stats.tiles += 1;
                let last = corner.offset(Tile::SIDE as i64, Tile::SIDE as i64);
                stats.edge_tiles +=
                    usize::from(!self.limits.encloses(Rect::spanning(corner, last)));
            },
        );
        // Spaceships leave weights behind that are never needed again.
        if self.corner_weights.len() > 2 * stats.tiles + 1024 {
            self.corner_weights.clear();
        }
        let corner = stats.bounds.map(Rect::top_left).unwrap_or_default();
        GenerationStats {
            fingerprint: multiply(reduce_mod_prime(sum), self.inverse_at(corner)),
            ..stats
        }
    }

    /// The factor that moves `corner` to 0 along each endless axis.
    fn inverse_at(&mut self, corner: Point) -> u64 {
        let [across, down] = self.is_endless.map(i64::from);
        let corner = Point::new(corner.x * across, corner.y * down);
        if corner != self.origin.0 {
            self.origin = (corner, weight(Point::new(-corner.x, -corner.y)));
        }
        self.origin.1
    }
}

/// The weight of a cell. Negative coordinates use the inverses of the bases.
fn weight(Point { x, y }: Point) -> u64 {
    /// The inverses of the two bases, by Fermat's little theorem.
    const INVERSES: (u64, u64) = (power(X_BASE, PRIME - 2), power(Y_BASE, PRIME - 2));
    let along =
        |base, inverse, at: i64| power(if at < 0 { inverse } else { base }, at.unsigned_abs());
    multiply(along(X_BASE, INVERSES.0, x), along(Y_BASE, INVERSES.1, y))
}

/// Raises `base` to `exponent`, modulo [`PRIME`].
const fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let even = power(multiply(base, base), exponent / 2);
    if exponent % 2 == 1 { multiply(even, base) } else { even }
}

/// Multiplies modulo [`PRIME`].
#[inline(always)]
const fn multiply(a: u64, b: u64) -> u64 {
    reduce_mod_prime(a as u128 * b as u128)
}

#[inline(always)]
const fn reduce_mod_prime(number: u128) -> u64 {
    (number % PRIME as u128) as u64
}
