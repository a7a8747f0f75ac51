//! The job for edits whose cost grows with the number of cells, such as fills and rotations.

use anyhow::{Context, Result, ensure};
use lifelens::internal::{Edges, Regridded, Soup, Transform};
use lifelens::{
    Format, Grid, LimitError, Point, Reading, Rect, Rule, Size, Warning, World, library,
};

use super::engine_cache::EngineCache;
use crate::app::tools::selection::isolate;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::text::number;

/// Computes the result of `edit` on `world`. The reducer applies the result when it arrives.
#[derive(Debug)]
pub struct EditJob {
    pub world: World,
    pub edit: Edit,
    /// The engine's share of the memory, in bytes.
    pub memory: u64,
}

/// A change to the world or to the stamp.
#[derive(Debug)]
pub enum Edit {
    Fill(Rect, Soup),
    /// Moves the world to another grid, and sets its rule.
    Regrid(Grid, Rule),
    /// Puts edges on an endless world. They go around the rectangle if that loses no live cell,
    /// and otherwise around the live cells.
    Enclose(Edges, Rect),
    TransformArea(Rect, Vec<Transform>),
    /// Places the stamp with its anchor at the point.
    PlaceStamp(Stamp, Point, PasteMode),
    /// Makes a stamp from a pattern's text or from a library name.
    MakeStamp(String),
    TransformStamp(Stamp, Vec<Transform>),
    AdvanceStamp(Stamp, i64),
}

/// The result of an [`Edit`].
#[derive(Debug)]
pub enum Edited {
    Filled(World),
    Regridded(Regridded),
    /// `area` is where the transformed cells now lie.
    Transformed {
        world: World,
        area: Rect,
    },
    /// `dropped` counts the stamp's live cells that fell outside the grid.
    Stamped {
        world: World,
        dropped: u128,
    },
    /// The warnings are those that opening the stamp's text as a file would give.
    NewStamp(Box<Stamp>, Vec<Warning>),
    ChangedStamp(Box<Stamp>),
}

impl EditJob {
    pub fn run(self, cache: &mut EngineCache) -> Result<Edited> {
        let Self { mut world, edit, memory } = self;
        let bytes = edit.estimate_bytes(&world);
        // A large edit needs the memory that the engine's caches are using.
        if bytes > u128::from(memory / 16) {
            cache.clear();
        }
        // The result stays in memory, as a stamp or in the history, so it gets only half.
        ensure!(
            bytes <= u128::from(memory / 2),
            "So many cells at once do not fit in memory: take fewer, or raise --memory"
        );
        let engine = cache.engine(memory);
        Ok(match edit {
            Edit::Fill(area, soup) => {
                world.fill(area, soup)?;
                Edited::Filled(world)
            }
            Edit::Regrid(grid, rule) => {
                world.set_rule(rule);
                Edited::Regridded(world.on_grid(grid))
            }
            Edit::Enclose(edges, area) => Edited::Regridded(enclose(&world, edges, area)?),
            Edit::TransformArea(area, transforms) => transform_area(world, area, &transforms)?,
            Edit::PlaceStamp(stamp, cursor, mode) => {
                let dropped = stamp.place(&mut world, cursor, mode)?;
                Edited::Stamped { world, dropped }
            }
            Edit::MakeStamp(text) => make_stamp(&text).context("Nothing was pasted")?,
            Edit::TransformStamp(stamp, transforms) => {
                let changed = transforms.into_iter().try_fold(stamp, Stamp::transformed)?;
                Edited::ChangedStamp(Box::new(changed))
            }
            Edit::AdvanceStamp(stamp, generations) => {
                Edited::ChangedStamp(Box::new(stamp.advanced(generations, world.rule(), engine)?))
            }
        })
    }
}

impl Edit {
    /// Estimates the most memory that the edit takes while it runs.
    fn estimate_bytes(&self, world: &World) -> u128 {
        /// The memory for a tile of random cells, with room to move the cells afterwards.
        const BYTES_PER_RANDOM_TILE: u128 = 1024;
        // Moving cells takes a transformed copy, a shifted copy, and the maps that keep nodes shared.
        let bytes_to_move = |cells: &World| 4 * cells.bytes() as u128;
        let tiles_along = |cells: u64| u128::from(cells / 32 + 2);
        let moves_no_cell =
            |grid: &Grid| [Rect::PLANE, world.grid().limits()].contains(&grid.limits());
        match self {
            Self::Fill(area, _) => {
                let tiles = tiles_along(area.width()) * tiles_along(area.height());
                tiles.saturating_mul(BYTES_PER_RANDOM_TILE)
            }
            Self::Regrid(grid, _) if moves_no_cell(grid) => 0,
            Self::Regrid(..) | Self::Enclose(..) => bytes_to_move(world),
            Self::TransformArea(area, _) => bytes_to_move(&world.cropped(*area)),
            Self::PlaceStamp(stamp, ..)
            | Self::TransformStamp(stamp, _)
            | Self::AdvanceStamp(stamp, _) => bytes_to_move(stamp.cells()),
            Self::MakeStamp(_) => 0,
        }
    }
}

fn enclose(world: &World, edges: Edges, area: Rect) -> Result<Regridded, LimitError> {
    let size = area.size_up_to(Size::MAX_SIDE);
    let Point { x, y } = area.centre();
    let bounds = world.bounds();
    if bounds.is_none_or(|bounds| size.rect().offset(x, y).encloses(bounds)) {
        Ok(world.shifted_onto(edges.with_size(size), Point::new(-x, -y)))
    } else {
        Ok(world.on_grid(edges.with_size(size.enlarged_for(bounds)?)))
    }
}

/// Flips or rotates the cells of `area`. Live cells that they come to lie on stay alive.
fn transform_area(mut world: World, mut area: Rect, transforms: &[Transform]) -> Result<Edited> {
    let mut transformed = isolate(&world, area);
    let live = transformed.live();
    world.set_all(area, false);
    for &transform in transforms {
        transformed = transformed.transformed(transform, area);
        area = transform.apply_to_rect(area);
    }
    let outside = live - transformed.cropped(world.grid().limits()).live();
    ensure!(
        outside == 0,
        "Turned here, {} would leave the world: cut them to move them",
        number::counted(outside, "cell")
    );
    world.paste(&transformed, Point::default());
    Ok(Edited::Transformed { world, area })
}

fn make_stamp(text: &str) -> Result<Edited> {
    let Reading { pattern, warnings, .. } = match library::find(text.trim()) {
        Some(pattern) => Reading::new(pattern, Format::default()),
        None => lifelens::read(text.as_bytes(), None)?,
    };
    let stamp = Stamp::from_pattern(pattern)?;
    Ok(Edited::NewStamp(Box::new(stamp), warnings))
}
