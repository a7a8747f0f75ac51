//! A stamp: a pattern that floats under the cursor until it is placed.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use lifelens::internal::{Edges, Regridded};
use lifelens::{
    Engine, Grid, LimitError, Limits, Notes, Pattern, Point, Rect, Rule, Size, Transform, Velocity,
    World,
};

use super::cell_sets::{isolate, solid, sparing_live_cells};
use super::patch::Patch;

/// The most generations that a stamp can be advanced, forwards or backwards.
const MAX_PHASE: u64 = 10_000;

/// Advancing a stamp cannot be cancelled, so it gets this many of the engine's slices of work,
/// which take about a second.
const MAX_SLICES: u32 = 250;

/// The longest period that is looked for when the phases before the first one are wanted.
const MAX_PERIOD: u32 = 1000;

/// A pattern that can be flipped, rotated, advanced and placed any number of times.
#[derive(Clone, Debug)]
pub struct Stamp {
    name: String,
    /// The notes that the pattern came with.
    notes: Arc<Notes>,
    /// The rule that the pattern came with, which may differ from the world's.
    rule: Rule,
    /// The grid of the world that the stamp is the whole of. A part of a world has the endless plane.
    grid: Grid,
    current: StampCells,
    /// The cells at phase 0. Every other phase is computed from these.
    original: StampCells,
    /// The generations from `original` to `current`.
    phase: i64,
}

/// One phase of a stamp. The cells keep their own coordinates, so that moving them costs nothing.
#[derive(Clone, Debug)]
struct StampCells {
    cells: World,
    /// The rectangle that [`PasteMode::Copy`] replaces.
    frame: Rect,
    /// The cell that lies under the cursor.
    anchor: Point,
}

/// What a stamp does to the cells under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PasteMode {
    #[default]
    Or,
    Copy,
    Xor,
}

impl PasteMode {
    pub fn next(self) -> Self {
        match self {
            Self::Or => Self::Copy,
            Self::Copy => Self::Xor,
            Self::Xor => Self::Or,
        }
    }

    /// The end of a sentence that starts with "the stamp".
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Or => "adds its cells",
            Self::Copy => "replaces all under it",
            Self::Xor => "toggles the cells it covers",
        }
    }

    /// What the stamp does, in one word.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Or => "adds",
            Self::Copy => "replaces",
            Self::Xor => "toggles",
        }
    }
}

/// Writes the mode's name in Golly.
impl fmt::Display for PasteMode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Or => "or",
            Self::Copy => "copy",
            Self::Xor => "xor",
        })
    }
}

impl Stamp {
    /// A stamp of the cells in `frame`, anchored at the frame's centre.
    pub fn from_area(name: &str, world: &World, frame: Rect) -> Self {
        let current = StampCells { cells: isolate(world, frame), frame, anchor: frame.centre() };
        let extent = world.grid().size().map(Size::rect).or_else(|| world.occupied_bounds());
        let is_whole = extent.is_some_and(|extent| frame.encloses(extent));
        Self {
            name: name.into(),
            notes: Arc::default(),
            rule: world.rule(),
            grid: if is_whole { world.grid() } else { Grid::Endless },
            original: current.clone(),
            current,
            phase: 0,
        }
    }

    /// A stamp of all the cells of a pattern.
    pub fn from_pattern(pattern: Pattern) -> Result<Self> {
        let bounds = pattern.world.occupied_bounds().context("it has no live cells")?;
        let name = pattern.notes.name().unwrap_or("pasted");
        let stamp = Self::from_area(name, &pattern.world, bounds);
        Ok(Self { notes: Arc::new(pattern.notes), grid: pattern.world.grid(), ..stamp })
    }

    /// The current phase as a world of its own, with the rule, the grid and the notes that it came
    /// with. Cells that have left their grid are centred on it, or else get the endless plane.
    pub fn to_pattern(&self) -> Pattern {
        let cells = self.cells();
        let mut regridded = cells.shifted_onto(self.grid, Point::default());
        if regridded.dropped > 0 {
            regridded = cells.on_grid(self.grid);
        }
        let mut world = if regridded.dropped == 0 { regridded.world } else { cells.clone() };
        world.set_rule(self.rule);
        Pattern::new(world, self.notes.as_ref().clone())
    }

    /// Whether the grid is too small for the stamp, wherever that is placed.
    pub fn is_too_large_for(&self, grid: Grid) -> bool {
        let limits = grid.limits();
        let exceeds =
            |cells: Rect| cells.width() > limits.width() || cells.height() > limits.height();
        self.cells().occupied_bounds().is_some_and(exceeds)
    }

    /// Whether the stamp is a whole world with edges, and `grid` has other edges or none.
    pub fn needs_other_grid_than(&self, grid: Grid) -> bool {
        self.grid != Grid::Endless && self.grid != grid
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The rule that a world under `rule` has once the stamp is placed. A stamp of the same rule
    /// with marks brings them along, since they would otherwise be lost.
    pub fn rule_when_placed(&self, rule: Rule) -> Rule {
        let adds_marks = self.rule.states() > rule.states() && !self.needs_other_rule_than(rule);
        if adds_marks { self.rule } else { rule }
    }

    /// Whether the stamp was made for a rule that differs from `rule` in more than its marks.
    pub fn needs_other_rule_than(&self, rule: Rule) -> bool {
        let [own, other] = [self.rule, rule].map(Rule::without_marks);
        // The same table can come from several files, such as the built-in WireWorld and Golly's.
        own != other && (own.states() != other.states() || own.to_string() != other.to_string())
    }

    pub fn phase(&self) -> i64 {
        self.phase
    }

    /// The cells of the current phase, in the stamp's own coordinates.
    pub fn cells(&self) -> &World {
        &self.current.cells
    }

    /// The rectangle that the stamp covers, in its own coordinates.
    pub fn frame(&self) -> Rect {
        self.current.frame
    }

    /// The cell that lies under the cursor, in the stamp's own coordinates.
    pub fn anchor(&self) -> Point {
        self.current.anchor
    }

    /// The stamp flipped or rotated. The current phase becomes phase 0.
    pub fn transformed(self, transform: Transform) -> Result<Self> {
        let new_frame = transform.apply_to_rect(self.frame());
        ensure!(Rect::PLANE.encloses(new_frame), LimitError::Coordinate);
        let new_cells = self.cells().transformed(transform, self.frame());
        let transformed = Self::from_area(&self.name, &new_cells, new_frame);
        let grid = transformed_grid(self.grid, transform);
        Ok(Self { notes: self.notes, rule: self.rule, grid, ..transformed })
    }

    /// The stamp some generations later under `rule`, or earlier if `generations` is negative.
    ///
    /// The anchor stays where it is, so a spaceship moves away from the cursor.
    pub fn advanced(self, generations: i64, rule: Rule, engine: &mut Engine) -> Result<Self> {
        let phase = self.phase.saturating_add(generations);
        ensure!(phase.unsigned_abs() <= MAX_PHASE, "A stamp goes 10,000 generations at most");
        let StampCells { mut cells, mut frame, mut anchor } = self.original.clone();
        // A stamp without marks must not grow an envelope of its own.
        let rule = self.rule_when_placed(rule);
        cells.set_rule(if self.rule.has_marks() { rule } else { rule.without_marks() });

        // Life cannot run backwards. An earlier phase is a later one, moved back by whole periods.
        let mut steps = phase;
        if phase < 0 {
            let velocity = velocity_if_periodic(&cells)?.context("This is its earliest phase")?;
            let period = i64::from(velocity.period);
            let shift = velocity.displacement(0, velocity.period.into());
            let periods = phase.div_euclid(period);
            steps = phase - periods * period;
            anchor = anchor.offset(-periods * shift.x, -periods * shift.y);
        }

        let cells = advance_briefly(&cells, steps.unsigned_abs().into(), engine)?;
        if steps > 0 {
            frame = cells.occupied_bounds().unwrap_or(frame);
        }
        Ok(Self { current: StampCells { cells, frame, anchor }, phase, ..self })
    }

    /// The stamp as it is, and then in every other orientation and phase that looks different. Only
    /// a stamp of short period has other phases.
    pub fn forms(
        &self,
        rule: Rule,
        engine: &mut Engine,
        should_continue: &dyn Fn() -> bool,
    ) -> Result<Vec<Self>> {
        use Transform::{Clockwise, FlipX};
        const MAX_PHASES: u32 = 32;
        let mut cells = self.cells().clone();
        cells.set_rule(rule);
        let mut limits = Limits::default();
        limits.generations = Some(MAX_PHASES);
        let fate = lifelens::identify_while(&cells, limits, |_| should_continue())?.fate;
        let cycle = fate.cycle().filter(|_| fate.since() == Some(0));
        // Under a rule with B0, a stamp keeps its meaning only in every other generation.
        let phases = (0..cycle.map_or(1, |cycle| cycle.velocity.period))
            .step_by(1 + usize::from(rule.has_b0()));
        let mut forms = Vec::new();
        for phase in phases.take_while(|_| should_continue()) {
            let mut form = self.clone();
            if phase > 0 {
                form = form.advanced(phase.into(), rule, engine)?;
            }
            for transform in [Clockwise, Clockwise, Clockwise, FlipX].repeat(2) {
                forms.push(form.clone());
                form = form.transformed(transform)?;
            }
        }
        let shape = |form: &Self| {
            let corner = form.cells().bounds().map(Rect::top_left).unwrap_or_default();
            let cells =
                form.cells().live_cells().map(|cell| (cell.x - corner.x, cell.y - corner.y));
            cells.sorted().collect_vec()
        };
        Ok(forms.into_iter().unique_by(shape).collect())
    }

    /// The rectangle of the world that the stamp covers when the cursor is at `cursor`.
    pub fn frame_at(&self, cursor: Point) -> Rect {
        translate(self.frame(), self.anchor(), cursor)
    }

    /// How many of the stamp's live cells would fall outside the grid.
    pub fn count_outside(&self, grid: Grid, cursor: Point) -> u128 {
        let on_grid = translate(grid.limits(), cursor, self.anchor()).intersection(Rect::PLANE);
        self.cells().live() - on_grid.map_or(0, |area| self.cells().cropped(area).live())
    }

    /// The stamp's cells on `grid` when the cursor is at `cursor`, and how many fall outside it.
    pub fn cells_at(&self, grid: Grid, cursor: Point) -> Result<Regridded, LimitError> {
        let dx = cursor.x.checked_sub(self.anchor().x).ok_or(LimitError::Coordinate)?;
        let dy = cursor.y.checked_sub(self.anchor().y).ok_or(LimitError::Coordinate)?;
        Ok(self.cells().shifted_onto(grid, Point::new(dx, dy)))
    }

    /// The patch that places the stamp on `world`.
    pub fn patch(&self, world: &World, cursor: Point, mode: PasteMode) -> Result<Patch> {
        let cells = self.cells_at(world.grid(), cursor)?.world;
        Ok(match mode {
            PasteMode::Or => Patch::drawing(sparing_live_cells(cells, world)),
            PasteMode::Copy => Patch::replacing(solid(self.frame_at(cursor)), cells),
            PasteMode::Xor => {
                let mut toggled = world.within(&cells);
                toggled.xor_with(&sparing_live_cells(cells.clone(), world));
                Patch::replacing(cells, toggled)
            }
        })
    }
}

/// The grid on which a whole world still lives after `transform`. A quarter turn exchanges the sides
/// of walls and of a plain torus. Any other grid is given up, since its joins would be wrong.
fn transformed_grid(grid: Grid, transform: Transform) -> Grid {
    let (Some(edges @ (Edges::Walls | Edges::Wrap)), Some(size)) = (grid.edges(), grid.size())
    else {
        return Grid::Endless;
    };
    match transform {
        Transform::FlipX | Transform::FlipY => grid,
        Transform::Clockwise | Transform::Anticlockwise => {
            Size::new(size.cols(), size.rows()).map_or(Grid::Endless, |size| edges.with_size(size))
        }
    }
}

/// Moves `area` by the distance from `from` to `to`, which may be too large for an `i64`.
fn translate(area: Rect, from: Point, to: Point) -> Rect {
    let along = |coordinate: i64, from: i64, to: i64| {
        let moved = i128::from(coordinate) - i128::from(from) + i128::from(to);
        moved.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    };
    let corner = |old: Point| Point::new(along(old.x, from.x, to.x), along(old.y, from.y, to.y));
    Rect::spanning(corner(area.top_left()), corner(area.bottom_right()))
}

/// Steps the cells, or fails if that would take more than [`MAX_SLICES`].
fn advance_briefly(cells: &World, steps: u128, engine: &mut Engine) -> Result<World> {
    let target = cells.generation().saturating_add(steps);
    let mut slices = 0..MAX_SLICES;
    engine.load(cells);
    engine.advance_while(steps, |_| slices.next().is_some())?;
    ensure!(engine.generation() == target, "That takes too long for a stamp: place it, and run it");
    Ok(engine.world())
}

/// The period and displacement of the cells, if this very phase of them comes back.
fn velocity_if_periodic(cells: &World) -> Result<Option<Velocity>> {
    let mut limits = Limits::default();
    limits.generations = Some(MAX_PERIOD);
    let mut slices = 0..MAX_SLICES;
    let fate = lifelens::identify_while(cells, limits, |_| slices.next().is_some())?.fate;
    if fate.since() != Some(0) {
        return Ok(None);
    }
    Ok(fate.cycle().map(|cycle| cycle.velocity))
}
