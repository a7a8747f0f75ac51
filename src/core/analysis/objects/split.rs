//! Splits a world into parts that evolve independently.
//!
//! Every live cell carries the label of its part. Cells that touch are one part, and so are the
//! parents of a birth. Where a cell stays dead among several parts, each part is tried there alone;
//! a part that would cause a birth depends on the others, and is joined with them. As a result,
//! each part alone goes through exactly the generations that it has in the whole, and the order in
//! which cells are visited does not matter.

use std::mem;

use disjoint::DisjointSet;
use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use crate::analysis::budget::{Result, StopReason, WorkBudget};
use crate::grid::{Grid, Point, Rect, Seams, Velocity, World, set_bits};
use crate::rule::{BinaryRule, CENTRE, Neighbourhood};

/// The work of examining the cells around one changed cell.
const WORK_PER_CHANGE: usize = 700;
/// The memory that splitting takes for each live cell.
const BYTES_PER_CELL: u128 = 160;

/// Identifies a part by the index of one of its initial cells.
type PartLabel = u32;

/// The labels of the 3×3 cells of a neighbourhood, in reading order. A dead cell has none.
type NeighbourhoodLabels = [Option<PartLabel>; 9];

/// The index of the middle cell in [`NeighbourhoodLabels`].
const CENTRE_INDEX: usize = 4;

/// A cell that is born or dies.
#[derive(Clone, Copy)]
struct LabelChange {
    cell: Point,
    /// The label of a cell that is born, or `None` for a death.
    label: Option<PartLabel>,
}

/// The parts of a world that stay independent for this many generations.
pub(in crate::analysis) fn parts_within(
    budget: &mut WorkBudget,
    world: &World,
    generations: u32,
) -> Result<Vec<Vec<Point>>> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, generations)?;
    Ok(splitter.into_parts())
}

/// The parts that stay independent for ever, in a world that comes back with this velocity.
pub(in crate::analysis) fn parts_of_cycle(
    budget: &mut WorkBudget,
    world: &World,
    velocity: Velocity,
) -> Result<Vec<Vec<Point>>> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, velocity.period)?;
    // A part that takes the place of another belongs with it, like the gliders of a stream.
    let shift = Point::new(velocity.dx.into(), velocity.dy.into());
    for (label, successor) in splitter.successors(world.grid, shift) {
        splitter.parts.join(label, successor);
    }
    Ok(splitter.into_parts())
}

/// Whether any part itself makes the `shift` by which the whole world comes back. On a torus, two
/// oscillators half a period apart only seem to move.
pub(in crate::analysis) fn any_part_travels(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
    shift: Point,
) -> Result<bool> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, period)?;
    let stays_in_its_part =
        |(label, successor)| splitter.parts.root(label) == splitter.parts.root(successor);
    Ok(splitter.parts.count == 1
        || splitter.successors(world.grid, shift).into_iter().any(stays_in_its_part))
}

/// A simulation in which every live cell carries the label of its part.
struct Splitter {
    limits: Rect,
    seams: Option<Seams>,
    /// The rule for the current generation, and the rule for the next.
    rules: [BinaryRule; 2],
    /// The cells of a neighbourhood that the rule looks at.
    relevant_cells: Neighbourhood,
    /// The live cells at the start, indexed by label.
    initial_cells: Vec<Point>,
    /// The label of each cell that is alive now.
    labels: HashMap<Point, PartLabel>,
    parts: PartSets,
}

impl Splitter {
    fn new(budget: &mut WorkBudget, world: &World) -> Result<Self> {
        budget.spend(world.live().saturating_mul(WORK_PER_CHANGE as u128))?;
        budget.check_memory(world.live().saturating_mul(BYTES_PER_CELL))?;
        let initial_cells = world.cells.points().collect_vec();
        let rule = world.rule.binary().ok_or(StopReason::NoParts)?;
        let mut rules = rule.rules_by_parity();
        rules.rotate_left((world.generation % 2) as usize);
        Ok(Self {
            limits: world.grid.limits(),
            seams: Seams::of(world.grid),
            rules,
            relevant_cells: rule.lattice().neighbour_mask() | CENTRE,
            labels: initial_cells.iter().copied().zip(0..).collect(),
            parts: PartSets::new(initial_cells.len()),
            initial_cells,
        })
    }

    /// Advances by `generations`, examining only the cells beside a change. Stops early once
    /// everything is one part or nothing changes.
    fn run(&mut self, budget: &mut WorkBudget, generations: u32) -> Result<()> {
        let mut changed = self.initial_cells.clone();
        for _ in 0..generations {
            if self.parts.count == 1 || changed.is_empty() {
                break;
            }
            budget.spend(changed.len() * WORK_PER_CHANGE)?;
            let changes = self
                .affected_cells(&changed)
                .filter_map(|cell| self.examine_cell(cell))
                .collect_vec();
            changed = self.apply(changes);
        }
        Ok(())
    }

    /// The cells that have a changed cell in their neighbourhood. Each comes once, and in 8×8
    /// squares, because visiting near cells together is far faster.
    fn affected_cells(&self, changed: &[Point]) -> impl Iterator<Item = Point> + use<> {
        // Each square is keyed by its top left corner, and has one bit for each cell, row by row.
        let mut squares: HashMap<Point, u64> = HashMap::new();
        for Point { x, y } in changed.iter().flat_map(|&cell| self.positions_around(cell)).flatten()
        {
            *squares.entry(Point::new(x & !7, y & !7)).or_default() |= 1 << ((y & 7) * 8 + (x & 7));
        }
        squares.into_iter().flat_map(|(corner, bits)| {
            set_bits(bits).map(move |bit| corner.offset(bit as i64 % 8, bit as i64 / 8))
        })
    }

    /// The positions of the neighbourhood around `cell`, with `None` for those that the rule
    /// ignores or that lie beyond a wall.
    #[inline(always)]
    fn positions_around(&self, cell: Point) -> [Option<Point>; 9] {
        let mut positions = [None; 9];
        for (index, seen) in positions.iter_mut().enumerate() {
            let position = Point::new(cell.x + index as i64 % 3 - 1, cell.y + index as i64 / 3 - 1);
            // A mask's bits run in the reverse of reading order. That does not matter here, because
            // every lattice looks the same after a half turn.
            *seen = if self.relevant_cells >> index & 1 == 0 {
                None
            } else if self.limits.contains(position) {
                Some(position)
            } else {
                self.seams.as_ref().map(|seams| seams.cell_at(position))
            };
        }
        positions
    }

    /// Joins the parts that interact at this cell. Returns the change, if the cell is born or dies.
    fn examine_cell(&mut self, cell: Point) -> Option<LabelChange> {
        let mut neighbourhood: NeighbourhoodLabels = [None; 9];
        for (label, position) in neighbourhood.iter_mut().zip(self.positions_around(cell)) {
            *label = position.and_then(|position| self.labels.get(&position).copied());
        }
        let is_alive_now = neighbourhood[CENTRE_INDEX].is_some();
        let is_alive_next = self.rules[0].lives(to_bits(neighbourhood, |_| true));
        let first_label = neighbourhood.into_iter().flatten().next();
        let has_several_labels =
            neighbourhood.iter().any(|&other| other.is_some() && other != first_label);
        if has_several_labels {
            if is_alive_now || is_alive_next {
                self.parts.join_all(neighbourhood);
            } else {
                self.parts.examine_dead_centre(neighbourhood, self.rules[0]);
            }
        }
        match (is_alive_now, is_alive_next) {
            (false, true) => {
                Some(LabelChange { cell, label: first_label.map(|label| self.parts.root(label)) })
            }
            (true, false) => Some(LabelChange { cell, label: None }),
            (false, false) | (true, true) => None,
        }
    }

    /// Applies the births and deaths, and returns the cells whose surroundings must be examined
    /// next.
    fn apply(&mut self, changes: Vec<LabelChange>) -> Vec<Point> {
        for &LabelChange { cell, label } in &changes {
            match label {
                Some(label) => self.labels.insert(cell, label),
                None => self.labels.remove(&cell),
            };
        }
        self.rules.reverse();
        if self.rules[0] == self.rules[1] {
            changes.into_iter().map(|change| change.cell).collect()
        } else {
            // The rule alternates, so even an unchanged neighbourhood may have a new outcome.
            self.labels.keys().copied().collect()
        }
    }

    /// Pairs the label of each initial cell with the label of the cell that now lies `shift` away
    /// from it.
    fn successors(&self, grid: Grid, shift: Point) -> Vec<(PartLabel, PartLabel)> {
        let successor = |(label, &cell)| Some((label, *self.labels.get(&grid.moved(cell, shift))?));
        (0..).zip(&self.initial_cells).filter_map(successor).collect()
    }

    /// The initial cells, grouped by part.
    fn into_parts(mut self) -> Vec<Vec<Point>> {
        self.parts.resolve_undecided();
        let cells = |labels: Vec<usize>| {
            labels.into_iter().map(|label| self.initial_cells[label]).collect()
        };
        self.parts.sets.sets().into_iter().map(cells).collect()
    }
}

/// A union-find structure that records which labels belong to the same part.
struct PartSets {
    sets: DisjointSet,
    /// The number of distinct parts.
    count: usize,
    /// The neighbourhoods of dead cells among three or more parts, where it is not yet clear which
    /// parts depend on which.
    undecided: HashSet<(NeighbourhoodLabels, BinaryRule)>,
}

impl PartSets {
    fn new(count: usize) -> Self {
        Self { sets: DisjointSet::with_len(count), count, undecided: HashSet::new() }
    }

    fn join(&mut self, first: PartLabel, second: PartLabel) {
        self.count -= usize::from(self.sets.join(first as usize, second as usize));
    }

    /// Joins all the parts that have a cell in the neighbourhood.
    fn join_all(&mut self, neighbourhood: NeighbourhoodLabels) {
        for (first, second) in neighbourhood.into_iter().flatten().tuple_windows() {
            self.join(first, second);
        }
    }

    /// The label that represents the whole part.
    fn root(&self, label: PartLabel) -> PartLabel {
        self.sets.root_of(label as usize) as PartLabel
    }

    /// Relabels a neighbourhood so that cells of the same part have the same label.
    fn by_part(&self, neighbourhood: NeighbourhoodLabels) -> NeighbourhoodLabels {
        neighbourhood.map(|label| label.map(|label| self.root(label)))
    }

    /// Handles a neighbourhood whose centre stays dead. Two parts are joined if either alone would
    /// cause a birth. With more parts, the decision is put off.
    fn examine_dead_centre(&mut self, neighbourhood: NeighbourhoodLabels, rule: BinaryRule) {
        let neighbourhood = self.by_part(neighbourhood);
        // Counting the first cell of each part counts the parts.
        let is_first = |&index: &usize| {
            neighbourhood[index].is_some()
                && !neighbourhood[..index].contains(&neighbourhood[index])
        };
        match (0..9).filter(is_first).count() {
            2 if any_part_gives_birth(neighbourhood, rule) => self.join_all(neighbourhood),
            3.. => {
                self.undecided.insert((neighbourhood, rule));
            }
            // One part is already alone, and two that cause no birth alone are independent here.
            _ => {}
        }
    }

    /// Decides the neighbourhoods that were put off, until no more parts join. Where a part could
    /// depend on either of two others, all three become one.
    fn resolve_undecided(&mut self) {
        loop {
            let count_before = self.count;
            for (neighbourhood, rule) in mem::take(&mut self.undecided) {
                self.examine_dead_centre(neighbourhood, rule);
            }
            // Joining three parts at once may join too many, so that is the last resort.
            if self.count == count_before {
                let dependent = self
                    .undecided
                    .iter()
                    .filter(|&&(neighbourhood, rule)| any_part_gives_birth(neighbourhood, rule))
                    .map(|&(neighbourhood, _)| neighbourhood)
                    .collect_vec();
                for neighbourhood in dependent {
                    self.join_all(neighbourhood);
                }
            }
            if self.count == count_before {
                return;
            }
        }
    }
}

/// Whether one of the parts would give birth in the centre if it were alone.
fn any_part_gives_birth(neighbourhood: NeighbourhoodLabels, rule: BinaryRule) -> bool {
    neighbourhood
        .into_iter()
        .flatten()
        .any(|part| rule.lives(to_bits(neighbourhood, |label| label == part)))
}

/// The bits of the neighbourhood's live cells whose labels pass `is_counted`.
fn to_bits(
    neighbourhood: NeighbourhoodLabels,
    is_counted: impl Fn(PartLabel) -> bool,
) -> Neighbourhood {
    neighbourhood
        .into_iter()
        .fold(0, |bits, label| bits * 2 + u16::from(label.is_some_and(&is_counted)))
}
