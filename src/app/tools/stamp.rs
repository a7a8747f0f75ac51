//! A pattern that floats under the cursor until it is placed.

use std::fmt;

use anyhow::{Context, Result, ensure};
use lifelens::internal::{Regridded, Transform};
use lifelens::{Engine, Grid, LimitError, Limits, Point, Rect, Rule, Velocity, World};

/// How far a stamp can be advanced.
const MOST_PHASES: u64 = 10_000;

/// That cannot be cancelled, so it may take only so many of the engine's slices: about a second.
const MOST_SLICES: u32 = 250;

/// The longest period that is looked for, to find the phases before the first.
const LONGEST_PERIOD: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Stamp {
    pub name: String,
    /// The rule that it came with.
    pub rule: Rule,
    pub pose: Pose,
    /// The generations from `first` to `pose`.
    pub phase: i64,
    first: Pose,
}

/// Cells in coordinates of their own, so that lifting and moving them costs nothing.
#[derive(Clone, Debug)]
pub struct Pose {
    pub cells: World,
    /// What the copy mode replaces.
    pub frame: Rect,
    /// The cell that is under the cursor.
    pub handle: Point,
}

/// What a stamp does to the cells under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Or,
    Copy,
    Xor,
}

impl Blend {
    pub fn next(self) -> Self {
        match self {
            Self::Or => Self::Copy,
            Self::Copy => Self::Xor,
            Self::Xor => Self::Or,
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Or => "adds its cells",
            Self::Copy => "replaces all under it",
            Self::Xor => "toggles the cells under its own",
        }
    }
}

impl fmt::Display for Blend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Or => "or",
            Self::Copy => "copy",
            Self::Xor => "xor",
        })
    }
}

impl Stamp {
    /// The cells of `frame`, held by its centre.
    pub fn new(name: &str, world: &World, frame: Rect) -> Self {
        let pose = Pose { cells: lifted(world, frame), frame, handle: frame.centre() };
        Self { name: name.into(), rule: world.rule(), first: pose.clone(), pose, phase: 0 }
    }

    /// All of a world's live cells.
    pub fn of(name: &str, world: &World) -> Result<Self> {
        Ok(Self::new(name, world, world.bounds().context("it has no live cells")?))
    }

    pub fn turned(self, turn: Transform) -> Result<Self> {
        let Pose { cells, frame, .. } = &self.pose;
        ensure!(Rect::PLANE.encloses(turn.apply_to_rect(*frame)), LimitError::Coordinate);
        Ok(Self {
            rule: self.rule,
            ..Self::new(&self.name, &cells.transformed(turn, *frame), turn.apply_to_rect(*frame))
        })
    }

    /// The stamp so many generations on or back. The cursor stays, so a spaceship moves from it.
    pub fn advanced(self, generations: i64, rule: Rule, engine: &mut Engine) -> Result<Self> {
        let phase = self.phase.saturating_add(generations);
        ensure!(phase.unsigned_abs() <= MOST_PHASES, "A stamp goes 10,000 generations at most");
        let Pose { mut cells, frame, mut handle } = self.first.clone();
        cells.set_rule(rule);
        let mut ahead = phase;
        if phase < 0 {
            let velocity = cycle(&cells)?.context("This is its earliest phase")?;
            let (period, shift) =
                (velocity.period.into(), velocity.displacement(0, velocity.period.into()));
            let laps = phase.div_euclid(period);
            (ahead, handle) =
                (phase - laps * period, handle.offset(-laps * shift.x, -laps * shift.y));
        }
        engine.load(&cells);
        let (goal, mut slices) =
            (cells.generation().saturating_add(ahead.unsigned_abs().into()), 0..MOST_SLICES);
        engine.advance_while(ahead.unsigned_abs().into(), |_| slices.next().is_some())?;
        ensure!(
            engine.generation() == goal,
            "That takes too long for a stamp: place it, and run it"
        );
        let cells = engine.world();
        let frame = cells.bounds().filter(|_| ahead > 0).unwrap_or(frame);
        Ok(Self { pose: Pose { cells, frame, handle }, phase, ..self })
    }

    /// Where its frame lies when the cursor is at `cursor`.
    pub fn frame_at(&self, cursor: Point) -> Rect {
        let Pose { frame, handle, .. } = self.pose;
        moved(frame, handle, cursor)
    }

    /// How many of its live cells would miss the grid.
    pub fn outside(&self, grid: Grid, cursor: Point) -> u128 {
        let Pose { cells, handle, .. } = &self.pose;
        let on_grid = moved(grid.limits(), cursor, *handle).intersection(Rect::PLANE);
        cells.live() - on_grid.map_or(0, |area| cells.cropped(area).live())
    }

    /// The world with the stamp placed, and the number of live cells that missed it.
    pub fn placed(&self, mut world: World, cursor: Point, blend: Blend) -> Result<(World, u128)> {
        let Pose { cells, handle, .. } = &self.pose;
        let shift = cursor.x.checked_sub(handle.x).zip(cursor.y.checked_sub(handle.y));
        let (x, y) = shift.ok_or(LimitError::Coordinate)?;
        let Regridded { world: cells, dropped, .. } =
            cells.shifted_onto(world.grid(), Point::new(x, y));
        if blend == Blend::Copy {
            world.set_all(self.frame_at(cursor), false);
        }
        match blend {
            Blend::Or | Blend::Copy => world.paste(&cells, Point::default()),
            Blend::Xor => world.toggle_all(&cells),
        }
        Ok((world, dropped))
    }
}

/// The cells of `area` on the endless plane, where no edge cuts them off.
pub fn lifted(world: &World, area: Rect) -> World {
    world.cropped(area).shifted_onto(Grid::Endless, Point::default()).world
}

/// `area`, moved as far as from `from` to `to`. That distance may pass the range of `i64`.
fn moved(area: Rect, from: Point, to: Point) -> Rect {
    let along = |at: i64, from: i64, to: i64| {
        let at = i128::from(at) - i128::from(from) + i128::from(to);
        at.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    };
    let corner = |at: Point| Point::new(along(at.x, from.x, to.x), along(at.y, from.y, to.y));
    Rect::spanning(corner(area.top_left()), corner(area.bottom_right()))
}

/// How the cells come back, if this very phase does.
fn cycle(cells: &World) -> Result<Option<Velocity>> {
    let mut limits = Limits::default();
    limits.generations = Some(LONGEST_PERIOD);
    let mut slices = 0..MOST_SLICES;
    let go_on = |_| slices.next().is_some();
    let fate = lifelens::identify_while(cells, limits, go_on)?.fate;
    Ok(fate.cycle().filter(|_| fate.since() == Some(0)).map(|cycle| cycle.velocity))
}
