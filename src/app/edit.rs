//! Changes that take the time of their content, and so run on the worker.

use anyhow::{Context, Result, ensure};
use lifelens::internal::{Edges, Regridded, Soup, Turn};
use lifelens::{Engine, Grid, LimitError, Point, Rect, Rule, Size, World, library};

use super::stamp::{self, Blend, Stamp};
use crate::number;

#[derive(Debug)]
pub enum Edit {
    Fill(Rect, Soup),
    /// Another grid, and with it perhaps another rule.
    Regrid(Grid, Rule),
    /// Put edges on an endless world, around this rectangle if that loses no cell.
    Enclose(Edges, Rect),
    Turn(Rect, Vec<Turn>),
    Place(Stamp, Point, Blend),
    /// Make a stamp of pasted text.
    Float(String),
    TurnStamp(Stamp, Vec<Turn>),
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
    /// About the memory that making it takes.
    pub fn bytes(&self, world: &World) -> u128 {
        /// The cells as they are gathered, and then as a tree.
        const CELLS_PER_BYTE: u128 = 2;
        let copy_of = |world: &World| 2 * world.bytes() as u128;
        match self {
            Self::Fill(area, _) => area.grown(16).unwrap_or(*area).area() / CELLS_PER_BYTE,
            Self::Regrid(..) | Self::Enclose(..) => copy_of(world),
            Self::Turn(area, _) => copy_of(&world.part(*area)),
            Self::Place(stamp, ..) | Self::TurnStamp(stamp, _) | Self::AdvanceStamp(stamp, _) => {
                copy_of(&stamp.pose.cells)
            }
            Self::Float(text) => text.len() as u128,
        }
    }

    /// Only a fill is refused for want of `memory`: the others make a world like one that fitted.
    pub fn apply(self, mut world: World, engine: &mut Engine, memory: u64) -> Result<Edited> {
        let fits = !matches!(self, Self::Fill(..)) || self.bytes(&world) <= memory.into();
        ensure!(
            fits,
            "That many random cells do not fit in memory: select fewer, or raise --memory"
        );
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
        world.shifted_onto(edges.around(size), Point::new(-x, -y))
    } else {
        world.on_grid(edges.around(size.enlarged_for(bounds)?))
    })
}

/// The turned cells join any that they come to lie on.
fn turn(mut world: World, mut area: Rect, turns: &[Turn]) -> Result<Edited> {
    let mut turned = stamp::lifted(&world, area);
    let live = turned.live();
    world.set_all(area, false);
    for &turn in turns {
        (turned, area) = (turned.turned(turn, area), turn.of(area));
    }
    let outside = live - turned.part(world.grid().limits()).live();
    ensure!(
        outside == 0,
        "Turned here, {} would leave the world: cut them to move them",
        number::counted(outside, "cell")
    );
    world.place(&turned, Point::default());
    Ok(Edited::Turned(world, area))
}

fn read(text: &str) -> Result<Stamp> {
    let pattern = match library::find(text.trim()) {
        Some(pattern) => pattern,
        None => lifelens::read(text.as_bytes(), None)?.pattern,
    };
    Stamp::of(pattern.notes.name().unwrap_or("pasted"), &pattern.world)
}
