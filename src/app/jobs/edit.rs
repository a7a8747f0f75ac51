//! The job for edits whose cost grows with the number of cells, such as fills and rotations.

use anyhow::{Context, Result, ensure};
use lifelens::internal::{CentredSymmetry, Edges, Regridded, Soup};
use lifelens::{
    Format, Grid, Point, Reading, Rect, Rule, Size, Transform, Warning, World, library,
};

use super::engine_cache::EngineCache;
use super::files::file_system::FileSystem;
use super::files::rule::RuleContext;
use super::monitor::JobMonitor;
use crate::app::tools::brush::Brush;
use crate::app::tools::cell_sets::{
    count_beyond_states, isolate, occupied, solid, sparing_live_cells,
};
use crate::app::tools::marks::MarkEdit;
use crate::app::tools::patch::Patch;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::files::rules::RuleFolders;
use crate::text::number;

/// Computes the result of `edit` on `world`. The reducer applies the result when it arrives.
#[derive(Debug)]
pub struct EditJob {
    pub world: World,
    pub edit: Edit,
    pub symmetry: CentredSymmetry,
    pub brush: Brush,
    /// The engine's share of the memory, in bytes.
    pub memory: u64,
}

/// A change to the world or to the stamp.
#[derive(Debug)]
pub enum Edit {
    Fill(Rect, Soup),
    /// Moves the world to another grid.
    Regrid(Grid),
    /// Sets the world's rule, and moves it to the grid if that is another.
    ChangeRule(Rule, Grid),
    /// Edits the marks in the rectangle, or else everywhere. The world gets marks if it has none.
    Marks(MarkEdit, Option<Rect>),
    /// Puts edges on an endless world. They go around the rectangle if that loses no live cell,
    /// and otherwise around the live cells.
    Enclose(Edges, Rect),
    TransformArea(Rect, Vec<Transform>),
    Invert(Rect),
    /// Advances the cells on one side of the rectangle's outline by this many generations.
    AdvancePart(Rect, Side, u128),
    PlaceStamp(StampPlacement),
    /// Makes a stamp from a pattern's text or from a library name.
    MakeStamp(String, RuleContext),
    TransformStamp(Stamp, Vec<Transform>),
    AdvanceStamp(Stamp, i64),
}

/// A side of the selection's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Inside,
    Outside,
}

/// A stamp, and where and how it is to be placed.
#[derive(Debug)]
pub struct StampPlacement {
    pub stamp: Stamp,
    pub cursor: Point,
    pub mode: PasteMode,
    pub symmetry: CentredSymmetry,
}

/// The result of an [`Edit`].
#[derive(Debug)]
pub enum Edited {
    Filled(World),
    Regridded(Regridded),
    /// `changed` counts the cells that were in a state which the new rule does not have.
    RuleChanged {
        regridded: Regridded,
        changed: u128,
    },
    Marked(MarkEdit, World),
    /// `area` is where the transformed cells now lie.
    Transformed {
        world: World,
        area: Rect,
    },
    Inverted(World),
    /// `lost` counts the live cells that crossed the outline, and were left out.
    PartAdvanced {
        world: World,
        lost: u128,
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
    pub fn run(
        self,
        cache: &mut EngineCache,
        files: &dyn FileSystem,
        monitor: &dyn JobMonitor,
    ) -> Result<Edited> {
        let Self { mut world, edit, symmetry, brush, memory } = self;
        let bytes = edit.estimate_bytes(&world, symmetry);
        // A large edit needs the memory that the engine's caches are using.
        if bytes > u128::from(memory / 16) {
            cache.clear();
        }
        ensure_room(bytes, memory)?;
        Ok(match edit {
            Edit::Fill(area, soup) => {
                fill_patch(&world, area, soup, symmetry, brush)?.apply(&mut world, symmetry);
                Edited::Filled(world)
            }
            Edit::Regrid(grid) => Edited::Regridded(world.on_grid(grid.suited_to(world.rule())?)),
            Edit::ChangeRule(rule, grid) => {
                let changed = count_beyond_states(&world, rule);
                world.set_rule(rule);
                Edited::RuleChanged { regridded: world.on_grid(grid), changed }
            }
            Edit::Marks(edit, area) => {
                world.set_rule(world.rule().with_history().unwrap_or(world.rule()));
                let part = match area {
                    Some(area) => world.within(&symmetry.with_images(&solid(area))),
                    None => world.clone(),
                };
                edit.patch(&part).apply(&mut world, CentredSymmetry::default());
                Edited::Marked(edit, world)
            }
            Edit::Enclose(edges, area) => Edited::Regridded(enclose(&world, edges, area)?),
            Edit::TransformArea(area, transforms) => {
                transform_area(world, area, &transforms, symmetry)?
            }
            Edit::Invert(area) => {
                brush.toggling(solid(area), &world).apply(&mut world, symmetry);
                Edited::Inverted(world)
            }
            Edit::AdvancePart(area, side, generations) => {
                let inside = symmetry.with_images(&solid(area));
                let advance =
                    |part: &World| Ok(cache.advance(part, generations, memory, monitor)?);
                advance_part(&world, &inside, side, advance).context("Nothing was advanced")?
            }
            Edit::PlaceStamp(placement) => {
                placement.apply(&mut world)?;
                let dropped = placement.stamp.count_outside(world.grid(), placement.cursor);
                Edited::Stamped { world, dropped }
            }
            Edit::MakeStamp(text, context) => {
                make_stamp(&text, &context.folders(files)).context("Nothing was pasted")?
            }
            Edit::TransformStamp(stamp, transforms) => {
                let changed = transforms.into_iter().try_fold(stamp, Stamp::transformed)?;
                Edited::ChangedStamp(Box::new(changed))
            }
            Edit::AdvanceStamp(stamp, generations) => {
                let engine = cache.engine(memory);
                Edited::ChangedStamp(Box::new(stamp.advanced(generations, world.rule(), engine)?))
            }
        })
    }
}

impl StampPlacement {
    pub fn apply(&self, world: &mut World) -> Result<()> {
        world.set_rule(self.stamp.rule_when_placed(world.rule()));
        self.stamp.patch(world, self.cursor, self.mode)?.apply(world, self.symmetry);
        Ok(())
    }

    pub(super) fn estimate_bytes(&self) -> u128 {
        bytes_to_move(self.stamp.cells()) * self.symmetry.copies() as u128
    }
}

impl Edit {
    /// Estimates the most memory that the edit takes while it runs.
    fn estimate_bytes(&self, world: &World, symmetry: CentredSymmetry) -> u128 {
        /// The memory for a tile of random cells, with room to move the cells afterwards.
        const BYTES_PER_RANDOM_TILE: u128 = 1024;
        let copies = symmetry.copies() as u128;
        let tiles_along = |cells: u64| u128::from(cells / 32 + 2);
        let moves_no_cell =
            |grid: &Grid| [Rect::PLANE, world.grid().limits()].contains(&grid.limits());
        match self {
            Self::Fill(area, _) => {
                let tiles = tiles_along(area.width()) * tiles_along(area.height());
                tiles.saturating_mul(BYTES_PER_RANDOM_TILE * copies)
            }
            Self::Regrid(grid) | Self::ChangeRule(_, grid) if moves_no_cell(grid) => 0,
            // The trees of the edited marks share most of their nodes with the old ones.
            Self::Marks(..) => world.bytes() as u128,
            Self::Regrid(..) | Self::ChangeRule(..) | Self::Enclose(..) => bytes_to_move(world),
            Self::TransformArea(area, _) | Self::Invert(area) => {
                bytes_to_move(&world.cropped(*area)) * copies
            }
            Self::PlaceStamp(placement) => placement.estimate_bytes(),
            Self::TransformStamp(stamp, _) | Self::AdvanceStamp(stamp, _) => {
                bytes_to_move(stamp.cells())
            }
            // The engine keeps to the memory by itself, and a pasted text has a limit of its own.
            Self::AdvancePart(..) | Self::MakeStamp(..) => 0,
        }
    }
}

/// Moving cells takes a transformed copy, a shifted copy, and the maps that keep nodes shared.
fn bytes_to_move(cells: &World) -> u128 {
    4 * cells.bytes() as u128
}

/// Refuses an edit that needs too many bytes. Its result stays in memory, as a stamp or in the
/// history, so it gets only half.
pub(super) fn ensure_room(bytes: u128, memory: u64) -> Result<()> {
    ensure!(
        bytes <= u128::from(memory / 2),
        "So many cells at once do not fit in memory: take fewer, or raise --memory"
    );
    Ok(())
}

/// The patch that fills `area` at random. Where the area holds several images of a cell, only one
/// is given a chance, since the mirrored soup would otherwise be denser than was asked.
fn fill_patch(
    world: &World,
    area: Rect,
    soup: Soup,
    symmetry: CentredSymmetry,
    brush: Brush,
) -> Result<Patch> {
    let mut cells = World::new(world.grid());
    cells.fill_where(area, soup, |cell| symmetry.is_first_image_in(area, cell))?;
    Ok(Patch::replacing(solid(area), brush.painted(&cells)))
}

/// Advances the cells on one `side` of the outline of `inside`, as if the others were dead. As in
/// Golly, the other side and the generation stay as they are.
fn advance_part(
    world: &World,
    inside: &World,
    side: Side,
    advance: impl FnOnce(&World) -> Result<World>,
) -> Result<Edited> {
    let part_of = |world: &World| match side {
        Side::Inside => world.within(inside),
        Side::Outside => world.without(inside),
    };
    let part = part_of(world);
    let advanced = advance(&part)?;
    let kept = part_of(&advanced);
    let mut world = world.without(&part);
    world.paste(&kept, Point::default());
    Ok(Edited::PartAdvanced { world, lost: advanced.live() - kept.live() })
}

fn enclose(world: &World, edges: Edges, area: Rect) -> Result<Regridded> {
    let size = area.size_up_to(Size::MAX_SIDE);
    let grid_of = |size| edges.with_size(size).suited_to(world.rule());
    let Point { x, y } = area.centre();
    let bounds = world.occupied_bounds();
    if bounds.is_none_or(|bounds| size.rect().offset(x, y).encloses(bounds)) {
        Ok(world.shifted_onto(grid_of(size)?, Point::new(-x, -y)))
    } else {
        Ok(world.on_grid(grid_of(size.enlarged_for(bounds)?)?))
    }
}

/// Flips or rotates the cells of `area`. Live cells that they come to lie on stay alive.
fn transform_area(
    mut world: World,
    mut area: Rect,
    transforms: &[Transform],
    symmetry: CentredSymmetry,
) -> Result<Edited> {
    let mut transformed = isolate(&world, area);
    let cells = occupied(&transformed);
    let old_area = area;
    for &transform in transforms {
        transformed = transformed.transformed(transform, area);
        area = transform.apply_to_rect(area);
    }
    let outside = cells - occupied(&transformed.cropped(world.grid().limits()));
    ensure!(
        outside == 0,
        "Turned here, {} would leave the world: cut them to move them",
        number::counted(outside, "cell")
    );
    let old_cells = solid(old_area);
    let transformed = sparing_live_cells(transformed, &world.cropped(area).without(&old_cells));
    Patch::replacing(old_cells, transformed).apply(&mut world, symmetry);
    Ok(Edited::Transformed { world, area })
}

fn make_stamp(text: &str, rules: &RuleFolders) -> Result<Edited> {
    let Reading { pattern, warnings, .. } = match library::find(text.trim()) {
        Some(pattern) => Reading::new(pattern, Format::default()),
        None => rules.read(text.as_bytes())?,
    };
    let stamp = Stamp::from_pattern(pattern)?;
    Ok(Edited::NewStamp(Box::new(stamp), warnings))
}
