//! Looks one generation ahead, for one cell or one area, without stepping the whole world.

use itertools::{Itertools, iproduct};

use crate::engine::SingleStepper;
use crate::grid::{Cells, Grid, Point, Rect, Seams, World};
use crate::rule::{
    BinaryRule, CENTRE, CountSet, Definition, FULL, Family, LargerRule, Neighbourhood, Rule,
};

/// What the rule will do to one cell in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellForecast {
    /// The number of live neighbours, among the eight, six or four that the rule counts. Under Larger
    /// than Life this is the cell's count, with its weights.
    pub neighbours: u32,
    /// What happens to the cell.
    pub transition: Transition,
    /// The cell's state in the next generation.
    pub next_state: u8,
}

/// What happens to a cell, and why. A dying cell of Generations or Larger than Life counts as dead
/// here, as it does for its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// The cell is dead, and comes to life.
    Born,
    /// The cell is dead, and stays dead.
    StaysDead,
    /// The cell is alive, and stays alive.
    Survives,
    /// The cell dies, and would need more neighbours to survive.
    Loneliness,
    /// The cell dies, and would need fewer neighbours to survive.
    Overcrowding,
    /// The cell dies, but not from too few or too many neighbours. This never happens in Life.
    Dies,
}

impl CellForecast {
    /// The forecast for one cell of the grid. Under a B0 rule, "alive" refers to the cells that
    /// the [`World`] stores, which are inverted while the background is alive.
    pub fn of(world: &World, cell: Point) -> Self {
        if let Definition::Larger(rule) = world.rule.definition() {
            return Self::under_larger(world, &rule, cell);
        }
        let rule = world.rule;
        let is_active = |state| is_active(rule, state);
        let neighbours = Self::neighbours_of(world, cell);
        let neighbours =
            neighbours.into_iter().filter(|&other| is_active(world.state(other))).count() as u32;
        let state = world.state(cell);
        let next_state = match rule.binary() {
            Some(rule) => at_parity(rule, world).lives(neighbourhood(world, cell)).into(),
            None => next_generation_in(world, Rect::spanning(cell, cell))
                .map_or(state, |next| next.state(cell)),
        };
        let surviving_counts = || {
            let base = at_parity(rule.base()?, world);
            let mask = rule.neighbour_mask();
            let surviving = (0..=FULL).filter(|&cells| cells & CENTRE != 0 && base.lives(cells));
            surviving.map(|cells| (cells & mask).count_ones()).minmax().into_option()
        };
        let transition = Transition::between(
            is_active(state),
            is_active(next_state),
            neighbours,
            surviving_counts,
        );
        Self { neighbours, transition, next_state }
    }

    fn under_larger(world: &World, rule: &LargerRule, cell: Point) -> Self {
        let origin = world.grid.size().map_or(Point::default(), |size| size.rect().top_left());
        let is_flipped =
            rule.is_triangular() && ((cell.x - origin.x) ^ (cell.y - origin.y)) & 1 == 1;
        let y_sign = if is_flipped { -1 } else { 1 };
        let state = world.state(cell);
        let mut count = if state == 1 { rule.own_count() } else { 0 };
        for (area, shift) in parts_in_reach(world, Rect::spanning(cell, cell)) {
            for (state, cells) in world.cropped(area).cells_by_state() {
                let state_weight = i32::from(rule.state_weights()[usize::from(state)]);
                let offsets =
                    cells.points().map(|other| other.offset(shift.x - cell.x, shift.y - cell.y));
                let others = offsets.filter(|&offset| offset != Point::default());
                let weights =
                    others.map(|Point { x, y }| rule.weights().at(x as i32, y as i32 * y_sign));
                count += state_weight * weights.sum::<i32>();
            }
        }
        let [birth, survival] = rule.counts_at(world.generation % 2 == 1);
        let is_in = |counts: &CountSet| count.try_into().is_ok_and(|count| counts.contains(count));
        let next_state = match state {
            0 => is_in(&birth).into(),
            1 if is_in(&survival) => 1,
            _ if state == world.rule.last_state() => 0,
            _ => state + 1,
        };
        let neighbours = count.max(0).cast_unsigned();
        let surviving_counts = || survival.least().zip(survival.greatest());
        let transition =
            Transition::between(state == 1, next_state == 1, neighbours, surviving_counts);
        Self { neighbours, transition, next_state }
    }

    /// The cells that count as the neighbours of `cell`. Across a joined edge they lie on the far
    /// side of the grid, and beyond a wall there are none. Under Larger than Life none are listed,
    /// because there can be a million.
    pub fn neighbours_of(world: &World, cell: Point) -> Vec<Point> {
        let mask = world.rule.neighbour_mask();
        let cells = cells_around(world.grid, cell).zip((0..9).rev());
        let neighbours = cells.filter(|(_, bit)| mask >> bit & 1 == 1).map(|(cell, _)| cell);
        neighbours.filter(|&neighbour| world.grid.limits().contains(neighbour)).collect()
    }
}

impl Transition {
    /// What happens to a cell with this many neighbours. `surviving_counts` gives the least and the
    /// greatest number at which a cell can survive, if the rule has such numbers.
    fn between(
        is_alive_now: bool,
        is_alive_next: bool,
        neighbours: u32,
        surviving_counts: impl FnOnce() -> Option<(u32, u32)>,
    ) -> Self {
        match (is_alive_now, is_alive_next) {
            (false, true) => Self::Born,
            (false, false) => Self::StaysDead,
            (true, true) => Self::Survives,
            (true, false) => match surviving_counts() {
                Some((least, _)) if neighbours < least => Self::Loneliness,
                Some((_, most)) if neighbours > most => Self::Overcrowding,
                _ => Self::Dies,
            },
        }
    }
}

/// Whether the neighbours of a cell in this state count it as alive. That is not so for a dying cell
/// of Generations.
fn is_active(rule: Rule, state: u8) -> bool {
    if rule.family() == Family::Generations { state == 1 } else { rule.is_live(state) }
}

/// The rule that the stored cells follow in this generation, which differs from `rule` under B0.
fn at_parity(rule: BinaryRule, world: &World) -> BinaryRule {
    rule.rules_by_parity()[(world.generation % 2) as usize]
}

/// The cells that are seen in the 3×3 square around `cell`, in reading order.
fn cells_around(grid: Grid, cell: Point) -> impl Iterator<Item = Point> {
    let seams = Seams::of(grid);
    let positions = iproduct!(-1..=1, -1..=1).map(move |(dy, dx)| cell.offset(dx, dy));
    positions.map(move |position| seams.as_ref().map_or(position, |seams| seams.cell_at(position)))
}

/// The live cells around `cell`, with the north-west one in the highest bit.
fn neighbourhood(world: &World, cell: Point) -> Neighbourhood {
    cells_around(world.grid, cell).fold(0, |bits, cell| bits * 2 + u16::from(world.get(cell)))
}

/// The rectangles of the grid that are within the rule's reach of `area`, as
/// [`Grid::wrapped_parts`] gives them.
fn parts_in_reach(world: &World, area: Rect) -> impl Iterator<Item = (Rect, Point)> {
    let grid = world.grid;
    area.grown(world.rule.reach().into()).into_iter().flat_map(move |area| grid.wrapped_parts(area))
}

/// The part of the next generation that lies in `area`. The cost depends only on that area. Returns
/// `None` if a cell would pass the coordinate limit.
pub fn next_generation_in(world: &World, area: Rect) -> Option<World> {
    let limits = world.grid.limits();
    let mut inputs = Cells::default();
    for (part, _) in parts_in_reach(world, area.intersection(limits).unwrap_or(area)) {
        inputs = inputs.union(&Cells::solid(part));
    }
    // The seams of Golly's other grids may be twisted, so the cells across them are found one by one.
    let with_ring = area.grown(1)?;
    if world.grid.edges().is_none()
        && !limits.encloses(with_ring)
        && let Some(seams) = Seams::of(world.grid)
    {
        let Rect { left, top, right, bottom } = with_ring.intersection(limits.grown(1)?)?;
        let border =
            iproduct!(left..=right, [top, bottom]).chain(iproduct!([left, right], top..=bottom));
        inputs = inputs.union(&border.map(|(x, y)| seams.cell_at(Point::new(x, y))).collect());
    }
    // Only the parity of the generation matters, for B0 rules.
    let surroundings = world.map_trees(|tree| tree.intersection(&inputs));
    let surroundings = World { generation: world.generation % 2, ..surroundings };
    let mut stepper = SingleStepper::new(&surroundings, u64::MAX).ok()?;
    stepper.step().ok()?;
    Some(World { generation: world.generation.checked_add(1)?, ..stepper.world().cropped(area) })
}
