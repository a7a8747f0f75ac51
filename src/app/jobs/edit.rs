//! Changes that take the time of their content, and so run on the worker.

use anyhow::{Context, Result, ensure};
use lifelens::internal::{Edges, Regridded, Soup, Transform};
use lifelens::{Engine, Grid, LimitError, Point, Rect, Rule, Size, World, library};

use crate::app::tools::stamp::{self, Blend, Stamp};
use crate::text::number;

#[derive(Debug)]
pub enum Edit {
    Fill(Rect, Soup),
    /// Another grid, and with it perhaps another rule.
    Regrid(Grid, Rule),
    /// Put edges on an endless world, around this rectangle if that loses no cell.
    Enclose(Edges, Rect),
    Turn(Rect, Vec<Transform>),
    Place(Stamp, Point, Blend),
    /// Make a stamp of pasted text.
    Float(String),
    TurnStamp(Stamp, Vec<Transform>),
    AdvanceStamp(Stamp, i64),
}

#[derive(Debug)]
pub enum Edited {
    /// With the number of live cells that fell outside.
    Drawn(World, u128),
    Regridded(Regridded),
    /// With where the selection now lies.
    Turned(World, Rect),
    /// A new stamp. The world is as it was, as it is with the next.
    Floated(Stamp),
    Restamped(Stamp),
}

impl Edit {
    /// About the most memory that it takes on the way.
    pub fn bytes(&self, world: &World) -> u128 {
        /// With room to move them afterwards.
        const BYTES_PER_RANDOM_TILE: u128 = 1024;
        // A turned copy, a shifted one, and the maps that keep their nodes shared.
        let moving = |world: &World| 4 * world.bytes() as u128;
        let tiles_along = |cells: u64| u128::from(cells / 32 + 2);
        match self {
            Self::Fill(area, _) => (tiles_along(area.width()) * tiles_along(area.height()))
                .saturating_mul(BYTES_PER_RANDOM_TILE),
            Self::Regrid(grid, _)
                if [Rect::PLANE, world.grid().limits()].contains(&grid.limits()) =>
            {
                0
            }
            Self::Regrid(..) | Self::Enclose(..) => moving(world),
            Self::Turn(area, _) => moving(&world.cropped(*area)),
            Self::Place(stamp, ..) | Self::TurnStamp(stamp, _) | Self::AdvanceStamp(stamp, _) => {
                moving(&stamp.pose.cells)
            }
            Self::Float(_) => 0,
        }
    }

    /// It may take half of the engine's `memory`: what it makes stays, in the hand or the history.
    pub fn apply(self, mut world: World, engine: &mut Engine, memory: u64) -> Result<Edited> {
        let fits = self.bytes(&world) <= u128::from(memory / 2);
        ensure!(fits, "So many cells at once do not fit in memory: take fewer, or raise --memory");
        Ok(match self {
            Self::Fill(area, soup) => {
                world.fill(area, soup)?;
                Edited::Drawn(world, 0)
            }
            Self::Regrid(grid, rule) => {
                world.set_rule(rule);
                Edited::Regridded(world.on_grid(grid))
            }
            Self::Enclose(edges, home) => Edited::Regridded(enclose(&world, edges, home)?),
            Self::Turn(area, turns) => turn(world, area, &turns)?,
            Self::Place(stamp, cursor, blend) => {
                let (world, dropped) = stamp.placed(world, cursor, blend)?;
                Edited::Drawn(world, dropped)
            }
            Self::Float(text) => Edited::Floated(read(&text).context("Nothing was pasted")?),
            Self::TurnStamp(stamp, turns) => {
                Edited::Restamped(turns.into_iter().try_fold(stamp, Stamp::turned)?)
            }
            Self::AdvanceStamp(stamp, generations) => {
                Edited::Restamped(stamp.advanced(generations, world.rule(), engine)?)
            }
        })
    }
}

fn enclose(world: &World, edges: Edges, home: Rect) -> Result<Regridded, LimitError> {
    let (size, bounds) = (home.size_up_to(Size::MAX_SIDE), world.bounds());
    let Point { x, y } = home.centre();
    Ok(if bounds.is_none_or(|bounds| size.rect().offset(x, y).encloses(bounds)) {
        world.shifted_onto(edges.with_size(size), Point::new(-x, -y))
    } else {
        world.on_grid(edges.with_size(size.enlarged_for(bounds)?))
    })
}

/// The turned cells join any that they come to lie on.
fn turn(mut world: World, mut area: Rect, turns: &[Transform]) -> Result<Edited> {
    let mut turned = stamp::lifted(&world, area);
    let live = turned.live();
    world.set_all(area, false);
    for &turn in turns {
        (turned, area) = (turned.transformed(turn, area), turn.apply_to_rect(area));
    }
    let outside = live - turned.cropped(world.grid().limits()).live();
    ensure!(
        outside == 0,
        "Turned here, {} would leave the world: cut them to move them",
        number::counted(outside, "cell")
    );
    world.paste(&turned, Point::default());
    Ok(Edited::Turned(world, area))
}

fn read(text: &str) -> Result<Stamp> {
    let pattern = match library::find(text.trim()) {
        Some(pattern) => pattern,
        None => lifelens::read(text.as_bytes(), None)?.pattern,
    };
    Stamp::of(pattern.notes.name().unwrap_or("pasted"), &pattern.world)
}
