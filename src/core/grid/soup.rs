//! Random cells that are the same on every machine and in every release.

use std::str::FromStr;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::geometry::{LimitError, Point, Rect};
use super::tree::{Cells, CellsBuilder, MAX_TILES, Tile};

/// The share of cells that are alive, parsed from `0.35` or `35%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density {
    /// A cell is alive if its 64 random bits are below this number.
    threshold: u128,
}

/// The error for a text that is not a [`Density`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a density is from 0 to 1, or a percentage such as 35%, not {0:?}")]
pub struct DensityError(String);

impl Density {
    /// Every second cell, on average.
    pub const HALF: Self = Self { threshold: 1 << 63 };
}

impl FromStr for Density {
    type Err = DensityError;

    fn from_str(text: &str) -> Result<Self, DensityError> {
        let share = match text.strip_suffix('%') {
            Some(percent) => percent.parse().map(|percent: f64| percent / 100.0),
            None => text.parse(),
        };
        match share {
            Ok(share @ 0.0..=1.0) => {
                // 64 random bits have 2^64 values, and this share of them lies below the threshold.
                Ok(Self { threshold: (share * (1_u128 << 64) as f64) as u128 })
            }
            _ => Err(DensityError(text.to_owned())),
        }
    }
}

/// A recipe for random cells. Each cell takes one PCG64 number, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Soup {
    /// The share of cells that are alive.
    pub density: Density,
    /// The generator's starting state.
    pub seed: u64,
}

impl Soup {
    /// PCG's default stream. Changing it would change every seed's soup.
    const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;

    /// Generates those cells of `area` that `may_live`. Fails if the area covers too many tiles.
    pub(super) fn cells(
        self,
        area: Rect,
        may_live: impl Fn(Point) -> bool,
    ) -> Result<Cells, LimitError> {
        let tiles_along = |side: u64| u128::from(side.div_ceil(Tile::SIDE as u64));
        if tiles_along(area.width()) * tiles_along(area.height()) > MAX_TILES as u128 {
            return Err(LimitError::Tiles);
        }
        let mut random = Pcg64::new(self.seed.into(), Self::STREAM);
        let mut builder = CellsBuilder::default();
        for y in area.top..=area.bottom {
            for x in area.left..=area.right {
                let cell = Point::new(x, y);
                if u128::from(random.next_u64()) < self.density.threshold && may_live(cell) {
                    builder.add(cell)?;
                }
            }
        }
        Ok(builder.finish())
    }
}
