//! What is noted of every generation: its population, its bounds, and a fingerprint.
//!
//! The fingerprint is the sum of 2^x·Y^y over the live cells, modulo a prime. Moving the cells only
//! multiplies it by a number, which is divided out again. It finds repeats, and never proves one.

use std::{array, iter};

use hashbrown::HashMap;

use crate::engine::Tracer;
use crate::grid::{Grid, Point, Rect, Tile};

/// A safe prime, so that no small power of anything is 1.
const PRIME: u64 = 2_146_410_139_723_487_063;

const X: u64 = 2;
const Y: u64 = 0x1656_67b1_9e37_79f9;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glance {
    pub live: u64,
    pub bounds: Option<Rect>,
    /// The same for the same cells, wherever they are along an endless axis.
    pub fingerprint: u64,
    /// How many tiles the cells are in.
    pub tiles: usize,
    /// How many of those are at an edge.
    pub on_rim: usize,
}

pub(super) struct Eye {
    is_endless: [bool; 2],
    limits: Rect,
    rows: [u64; Tile::SIDE],
    /// The weights of the corners of tiles.
    corners: HashMap<Point, u64>,
    /// The latest top left of the cells, and the inverse of its weight.
    origin: (Point, u64),
}

impl Eye {
    pub fn new(grid: Grid) -> Self {
        let mut powers = iter::successors(Some(1), |&power| Some(times(power, Y)));
        Self {
            is_endless: grid.sides().map(|side| side.is_none()),
            limits: grid.limits(),
            rows: array::from_fn(|_| powers.next().unwrap_or_default()),
            corners: HashMap::new(),
            origin: (Point::default(), 1),
        }
    }

    pub fn glance(&mut self, tracer: &Tracer) -> Glance {
        let (mut glance, mut sum) = (Glance::default(), 0);
        tracer.for_each_live(
            #[inline(always)]
            |corner, tile| {
                let rows = iter::zip(tile.0, self.rows);
                let own: u128 = rows.map(|(row, y)| u128::from(row) * u128::from(y)).sum();
                let weight = *self.corners.entry(corner).or_insert_with(|| weight(corner));
                sum += u128::from(times(reduced(own), weight));
                glance.live += u64::from(tile.population());
                glance.bounds =
                    glance.bounds.into_iter().chain(tile.bounds(corner)).reduce(Rect::hull);
                glance.tiles += 1;
                let last = corner.offset(Tile::SIDE as i64, Tile::SIDE as i64);
                glance.on_rim += usize::from(!self.limits.encloses(Rect::spanning(corner, last)));
            },
        );
        // Spaceships leave weights behind that are never needed again.
        if self.corners.len() > 2 * glance.tiles + 1024 {
            self.corners.clear();
        }
        let corner = glance.bounds.map(Rect::top_left).unwrap_or_default();
        Glance { fingerprint: times(reduced(sum), self.inverse_at(corner)), ..glance }
    }

    fn inverse_at(&mut self, corner: Point) -> u64 {
        let [across, down] = self.is_endless.map(i64::from);
        let corner = Point::new(corner.x * across, corner.y * down);
        if corner != self.origin.0 {
            self.origin = (corner, weight(Point::new(-corner.x, -corner.y)));
        }
        self.origin.1
    }
}

fn weight(Point { x, y }: Point) -> u64 {
    /// By Fermat's little theorem.
    const INVERSES: (u64, u64) = (power(X, PRIME - 2), power(Y, PRIME - 2));
    let along =
        |base, inverse, at: i64| power(if at < 0 { inverse } else { base }, at.unsigned_abs());
    times(along(X, INVERSES.0, x), along(Y, INVERSES.1, y))
}

const fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let even = power(times(base, base), exponent / 2);
    if exponent % 2 == 1 { times(even, base) } else { even }
}

#[inline(always)]
const fn times(a: u64, b: u64) -> u64 {
    reduced(a as u128 * b as u128)
}

#[inline(always)]
const fn reduced(number: u128) -> u64 {
    (number % PRIME as u128) as u64
}
