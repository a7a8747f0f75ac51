//! Looks one generation ahead, for one cell or one area, without stepping the whole world.

use itertools::iproduct;

use crate::engine::SingleStepper;
use crate::grid::{Cells, Point, Rect, Seams, World};
use crate::rule::{CENTRE, FULL, Neighbourhood};

/// What the rule will do to one cell in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellForecast {
    /// The number of live neighbours, among the eight, six or four that the rule counts.
    pub neighbours: u32,
    /// What happens to the cell.
    pub transition: Transition,
    /// The cell's state in the next generation.
    pub next_state: u8,
}

/// What happens to a cell, and why.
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
        let seams = Seams::of(world.grid);
        let is_alive =
            |position| world.get(seams.as_ref().map_or(position, |seams| seams.cell_at(position)));
        // The cells are taken in reading order, so the north-west one ends up in the highest bit.
        let positions = iproduct!(-1..=1, -1..=1).map(|(dy, dx)| cell.offset(dx, dy));
        let neighbourhood =
            positions.fold(0, |bits, position| bits * 2 + u16::from(is_alive(position)));

        // A B0 rule may treat the stored cells differently in odd and in even generations.
        let rule = world.rule.binary().unwrap_or_default().rules_by_parity()
            [(world.generation % 2) as usize];
        let mask = world.rule.binary().unwrap_or_default().lattice().neighbour_mask();
        let count_neighbours = |cells: Neighbourhood| (cells & mask).count_ones();
        let neighbours = count_neighbours(neighbourhood);
        let is_alive_now = neighbourhood & CENTRE != 0;
        let is_alive_next = rule.lives(neighbourhood);
        let transition = match (is_alive_now, is_alive_next) {
            (false, true) => Transition::Born,
            (false, false) => Transition::StaysDead,
            (true, true) => Transition::Survives,
            (true, false) => {
                let surviving_counts = (0..=FULL)
                    .filter(|&cells| cells & CENTRE != 0 && rule.lives(cells))
                    .map(count_neighbours);
                if surviving_counts.clone().min().is_some_and(|least| neighbours < least) {
                    Transition::Loneliness
                } else if surviving_counts.max().is_some_and(|most| neighbours > most) {
                    Transition::Overcrowding
                } else {
                    Transition::Dies
                }
            }
        };
        Self { neighbours, transition, next_state: is_alive_next.into() }
    }

    /// The cells that count as the neighbours of `cell`. Across a joined edge they lie on the far
    /// side of the grid, and beyond a wall there are none.
    pub fn neighbours_of(world: &World, cell: Point) -> Vec<Point> {
        let seams = Seams::of(world.grid);
        let mask = world.rule.binary().unwrap_or_default().lattice().neighbour_mask();
        let offsets = iproduct!(-1..=1, -1..=1).zip((0..9).rev());
        offsets
            .filter(|(_, bit)| mask >> bit & 1 == 1)
            .map(|((dy, dx), _)| cell.offset(dx, dy))
            .map(|position| seams.as_ref().map_or(position, |seams| seams.cell_at(position)))
            .filter(|&neighbour| world.grid.limits().contains(neighbour))
            .collect()
    }
}

/// The part of the next generation that lies in `area`. The cost depends only on that area. Returns
/// `None` if a cell would pass the coordinate limit.
pub fn next_generation_in(world: &World, area: Rect) -> Option<World> {
    let reach = area.grown(1)?;
    let limits = world.grid.limits();
    let mut cells = world.cells.inside(reach);
    // An area at a joined edge also depends on the cells across the seam.
    if !limits.encloses(reach)
        && let Some(seams) = Seams::of(world.grid)
    {
        let Rect { left, top, right, bottom } = reach.intersection(limits.grown(1)?)?;
        let border =
            iproduct!(left..=right, [top, bottom]).chain(iproduct!([left, right], top..=bottom));
        let beyond_seam = border.map(|(x, y)| seams.cell_at(Point::new(x, y)));
        cells = cells.union(&beyond_seam.filter(|&cell| world.get(cell)).collect::<Cells>());
    }
    // Only the parity of the generation matters, for B0 rules.
    let surroundings = World { cells, generation: world.generation % 2, ..world.cleared() };
    let mut stepper = SingleStepper::new(&surroundings, u64::MAX).ok()?;
    stepper.step().ok()?;
    Some(World { generation: world.generation.checked_add(1)?, ..stepper.world().cropped(area) })
}
