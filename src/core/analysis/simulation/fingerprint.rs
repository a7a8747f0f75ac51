//! Measures a generation: its population, its bounds and a fingerprint of its cells.
//!
//! The fingerprint is the sum of the weights `X_BASE`^x · `Y_BASE`^y of the live cells, modulo a
//! prime. Moving the cells only multiplies the sum by a factor, which is divided out again. Equal
//! fingerprints suggest a repeat, but never prove one.

use std::{array, iter};

use hashbrown::HashMap;

use crate::engine::SingleStepper;
use crate::grid::{Grid, Point, Rect, Tile};

/// The modulus. This is a safe prime, so that no small power of either base is 1. It lies just
/// below a power of two, which makes reducing quick.
const PRIME: u64 = (1 << PRIME_BITS) - PRIME_OFFSET;
const PRIME_BITS: u32 = 61;
const PRIME_OFFSET: u64 = 2373;

/// The base of the weights along a row. With 2, a row's bits are already their weighted sum.
const X_BASE: u64 = 2;
/// The base of the weights down a column.
const Y_BASE: u64 = 0x1656_67b1_9e37_79f9;

/// The base that tells apart the trees of a world with more than two states.
const TREE_BASE: u64 = 0x0b4c_9f1d_6a35_e287;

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
    /// Whether the grid is endless along x and along y.
    is_endless: [bool; 2],
    limits: Rect,
    /// The weight of each row within a tile.
    row_weights: [u64; Tile::SIDE],
    /// The weight of each tile's top left corner.
    corner_weights: HashMap<Point, u64>,
    /// The latest top left of the cells, with 0 along any axis that is not endless.
    origin: Point,
    /// The inverse of the weight of `origin`.
    origin_inverse: u64,
}

impl Fingerprinter {
    pub fn new(grid: Grid) -> Self {
        let mut powers = iter::successors(Some(1), |&power| Some(multiply(power, Y_BASE)));
        Self {
            is_endless: grid.sides().map(|side| side.is_none()),
            limits: grid.limits(),
            row_weights: array::from_fn(|_| powers.next().unwrap_or_default()),
            corner_weights: HashMap::new(),
            origin: Point::default(),
            origin_inverse: 1,
        }
    }

    /// Measures the stepper's current generation.
    pub fn measure(&mut self, stepper: &SingleStepper) -> GenerationStats {
        let mut stats = GenerationStats::default();
        let mut sum = 0;
        stepper.for_each_live(
            #[inline(always)]
            |corner, tile| {
                sum += u128::from(self.tile_weight(corner, tile));
                stats.live += u64::from(tile.population());
                stats.bounds =
                    stats.bounds.into_iter().chain(tile.bounds(corner)).reduce(Rect::hull);
                stats.tiles += 1;
                let next_corner = corner.offset(Tile::SIDE as i64, Tile::SIDE as i64);
                stats.edge_tiles +=
                    usize::from(!self.limits.encloses(Rect::spanning(corner, next_corner)));
            },
        );
        for tree in stepper.state_trees() {
            let tiles = tree.tiles().map(|(pos, tile)| self.tile_weight(pos.cell(0, 0), tile));
            let tree_sum: u128 = tiles.map(u128::from).sum();
            sum = u128::from(multiply(reduce_mod_prime(sum), TREE_BASE)) + tree_sum;
        }

        // Spaceships leave weights behind that are never needed again.
        const SPARE_WEIGHTS: usize = 1024;
        if self.corner_weights.len() > 2 * stats.tiles + SPARE_WEIGHTS {
            self.corner_weights.clear();
        }
        let top_left = stats.bounds.map(Rect::top_left).unwrap_or_default();
        GenerationStats {
            fingerprint: multiply(reduce_mod_prime(sum), self.inverse_at(top_left)),
            ..stats
        }
    }

    /// The sum of the weights of the cells of a tile that starts at `corner`.
    #[inline(always)]
    fn tile_weight(&mut self, corner: Point, tile: &Tile) -> u64 {
        let rows = iter::zip(tile.0, self.row_weights);
        let sum: u128 =
            rows.map(|(row, row_weight)| u128::from(row) * u128::from(row_weight)).sum();
        let corner_weight = *self.corner_weights.entry(corner).or_insert_with(|| weight(corner));
        multiply(reduce_mod_prime(sum), corner_weight)
    }

    /// The factor that moves `top_left` to 0 along each endless axis.
    fn inverse_at(&mut self, top_left: Point) -> u64 {
        let [x_is_endless, y_is_endless] = self.is_endless;
        let origin = Point::new(
            if x_is_endless { top_left.x } else { 0 },
            if y_is_endless { top_left.y } else { 0 },
        );
        if origin != self.origin {
            self.origin = origin;
            self.origin_inverse = weight(Point::new(-origin.x, -origin.y));
        }
        self.origin_inverse
    }
}

/// The weight of a cell. Negative coordinates use the inverses of the bases.
fn weight(Point { x, y }: Point) -> u64 {
    // The inverses of the two bases follow from Fermat's little theorem.
    const X_INVERSE: u64 = power(X_BASE, PRIME - 2);
    const Y_INVERSE: u64 = power(Y_BASE, PRIME - 2);
    let x_weight = power(if x < 0 { X_INVERSE } else { X_BASE }, x.unsigned_abs());
    let y_weight = power(if y < 0 { Y_INVERSE } else { Y_BASE }, y.unsigned_abs());
    multiply(x_weight, y_weight)
}

/// Raises `base` to `exponent`, modulo [`PRIME`].
const fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let even_power = power(multiply(base, base), exponent / 2);
    if exponent % 2 == 1 { multiply(even_power, base) } else { even_power }
}

/// Multiplies modulo [`PRIME`].
#[inline(always)]
const fn multiply(a: u64, b: u64) -> u64 {
    reduce_mod_prime(a as u128 * b as u128)
}

#[inline(always)]
const fn reduce_mod_prime(number: u128) -> u64 {
    // A division of 128 bits is slow. The high bits are folded down instead, until 64 are enough.
    const fn folded(number: u128) -> u128 {
        (number >> PRIME_BITS) * PRIME_OFFSET as u128 + number % (1 << PRIME_BITS)
    }
    folded(folded(number)) as u64 % PRIME
}
