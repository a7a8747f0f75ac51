//! Splits a world into the parts that stand on their own, by running them apart and together.
//!
//! Every live cell carries the mark of its part. Cells that touch, and the parents of a birth, are
//! one part. Where a cell stays dead among several parts, each is tried there alone, and one that
//! would give birth needs the others. So each part alone goes through just the generations that it
//! has in the whole, and nothing depends on the order in which cells are met.

use std::{array, mem};

use disjoint::DisjointSet;
use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use crate::analysis::budget::{Result, WorkBudget};
use crate::grid::{Grid, Point, Rect, Seams, Velocity, World, ones};
use crate::rule::{CENTRE, Neighbourhood, Rule};

const WORK_PER_CHANGE: usize = 700;
const BYTES_PER_CELL: u128 = 160;

/// Stands for a part: the number of one of its first cells.
type PartLabel = u32;

/// The marks of a 3×3 block of cells, in reading order.
type LabelBlock = [Option<PartLabel>; 9];

/// The parts, as far as these generations show them.
pub(in crate::analysis) fn parts_within(
    budget: &mut WorkBudget,
    world: &World,
    generations: u32,
) -> Result<Vec<Vec<Point>>> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, generations)?;
    Ok(splitter.into_parts())
}

/// The parts of a world that comes back with this velocity.
pub(in crate::analysis) fn parts_of_cycle(
    budget: &mut WorkBudget,
    world: &World,
    velocity: Velocity,
) -> Result<Vec<Vec<Point>>> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, velocity.period)?;
    // One glider of a stream has taken the place of the next.
    for (label, successor) in
        splitter.successors(world.grid, Point::new(velocity.dx.into(), velocity.dy.into()))
    {
        splitter.parts.join(label, successor);
    }
    Ok(splitter.into_parts())
}

/// Whether any part itself makes the move by which the whole comes back. On a torus, two
/// oscillators half a period apart only seem to.
pub(in crate::analysis) fn any_part_travels(
    budget: &mut WorkBudget,
    world: &World,
    period: u32,
    shift: Point,
) -> Result<bool> {
    let mut splitter = Splitter::new(budget, world)?;
    splitter.run(budget, period)?;
    let is_own = |(label, successor)| splitter.parts.root(label) == splitter.parts.root(successor);
    Ok(splitter.parts.count == 1 || splitter.successors(world.grid, shift).into_iter().any(is_own))
}

struct Splitter {
    limits: Rect,
    seams: Option<Seams>,
    /// The rule from this generation, and from the next.
    rules: [Rule; 2],
    /// The cells of a block that matter.
    relevant_cells: Neighbourhood,
    initial_cells: Vec<Point>,
    labels: HashMap<Point, PartLabel>,
    parts: PartSets,
}

impl Splitter {
    fn new(budget: &mut WorkBudget, world: &World) -> Result<Self> {
        budget.spend(world.live().saturating_mul(WORK_PER_CHANGE as u128))?;
        budget.check_memory(world.live().saturating_mul(BYTES_PER_CELL))?;
        let (initial_cells, mut rules) = (world.cells.points().collect_vec(), world.rule.phases());
        rules.rotate_left((world.generation % 2) as usize);
        Ok(Self {
            limits: world.grid.limits(),
            seams: Seams::of(world.grid),
            rules,
            relevant_cells: world.rule.neighbours() | CENTRE,
            labels: initial_cells.iter().copied().zip(0..).collect(),
            parts: PartSets::new(initial_cells.len()),
            initial_cells,
        })
    }

    /// Only the cells beside a change are looked at again. It ends early once all is one part.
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

    /// The cells that see one of these, each once and near ones together, which is far faster.
    fn affected_cells(&self, changed: &[Point]) -> impl Iterator<Item = Point> + use<> {
        let mut squares: HashMap<Point, u64> = HashMap::new();
        for Point { x, y } in changed.iter().flat_map(|&cell| self.block_around(cell)).flatten() {
            *squares.entry(Point::new(x & !7, y & !7)).or_default() |= 1 << ((y & 7) * 8 + (x & 7));
        }
        squares.into_iter().flat_map(|(corner, bits)| {
            ones(bits).map(move |position| corner.offset(position as i64 % 8, position as i64 / 8))
        })
    }

    /// The cells of the block around `cell` that matter and are on the grid.
    #[inline(always)]
    fn block_around(&self, cell: Point) -> [Option<Point>; 9] {
        array::from_fn(|nth| {
            let position = Point::new(cell.x + nth as i64 % 3 - 1, cell.y + nth as i64 / 3 - 1);
            match self.limits.contains(position) {
                _ if self.relevant_cells >> nth & 1 == 0 => None,
                true => Some(position),
                false => self.seams.as_ref().map(|seams| seams.cell_at(position)),
            }
        })
    }

    /// Joins the parts that need each other here. Returns the cell's new mark, if it changes.
    fn examine_cell(&mut self, cell: Point) -> Option<(Point, Option<PartLabel>)> {
        let block: LabelBlock =
            self.block_around(cell).map(|cell| self.labels.get(&cell?).copied());
        let (lives, will_live) = (block[4].is_some(), self.rules[0].lives(bits(block, |_| true)));
        let label = block.into_iter().flatten().next();
        match block.iter().all(|&other| other.is_none() || other == label) {
            true => {}
            false if lives || will_live => self.parts.join_all(block),
            false => self.parts.examine_dead_centre(block, self.rules[0]),
        }
        (lives != will_live)
            .then(|| (cell, label.filter(|_| will_live).map(|it| self.parts.root(it))))
    }

    /// Makes the next generation, and returns the cells whose surroundings need a new look.
    fn apply(&mut self, changes: Vec<(Point, Option<PartLabel>)>) -> Vec<Point> {
        for &(cell, label) in &changes {
            match label {
                Some(label) => self.labels.insert(cell, label),
                None => self.labels.remove(&cell),
            };
        }
        self.rules.reverse();
        match self.rules[0] == self.rules[1] {
            true => changes.into_iter().map(|(cell, _)| cell).collect(),
            false => self.labels.keys().copied().collect(),
        }
    }

    /// The mark of each first cell, with that of the cell which is now this far from it.
    fn successors(&self, grid: Grid, shift: Point) -> Vec<(PartLabel, PartLabel)> {
        let successor = |(label, &cell)| Some((label, *self.labels.get(&grid.moved(cell, shift))?));
        (0..).zip(&self.initial_cells).filter_map(successor).collect()
    }

    fn into_parts(mut self) -> Vec<Vec<Point>> {
        self.parts.resolve_undecided();
        let cells =
            |labels: Vec<usize>| labels.into_iter().map(|it| self.initial_cells[it]).collect();
        self.parts.sets.sets().into_iter().map(cells).collect()
    }
}

/// Which marks are known to be of one part.
struct PartSets {
    sets: DisjointSet,
    count: usize,
    /// Dead cells among three parts or more, where it is not yet clear which needs which.
    undecided: HashSet<(LabelBlock, Rule)>,
}

impl PartSets {
    fn new(count: usize) -> Self {
        Self { sets: DisjointSet::with_len(count), count, undecided: HashSet::new() }
    }

    fn join(&mut self, a: PartLabel, b: PartLabel) {
        self.count -= usize::from(self.sets.join(a as usize, b as usize));
    }

    fn join_all(&mut self, block: LabelBlock) {
        block.into_iter().flatten().tuple_windows().for_each(|(a, b)| self.join(a, b));
    }

    fn root(&self, label: PartLabel) -> PartLabel {
        self.sets.root_of(label as usize) as PartLabel
    }

    /// The block with one mark for each part.
    fn by_part(&self, block: LabelBlock) -> LabelBlock {
        block.map(|label| label.map(|label| self.root(label)))
    }

    /// Deals with a block whose centre stays dead.
    fn examine_dead_centre(&mut self, block: LabelBlock, rule: Rule) {
        let block = self.by_part(block);
        let is_first = |&nth: &usize| block[nth].is_some() && !block[..nth].contains(&block[nth]);
        match (0..9).filter(is_first).count() {
            2 if any_part_gives_birth(block, rule) => self.join_all(block),
            3.. => drop(self.undecided.insert((block, rule))),
            _ => {}
        }
    }

    /// Joins what must be joined. Where a part could lean on either of two, all three are one.
    fn resolve_undecided(&mut self) {
        loop {
            let count = self.count;
            for (block, rule) in mem::take(&mut self.undecided) {
                self.examine_dead_centre(block, rule);
            }
            if self.count == count {
                let open = self
                    .undecided
                    .iter()
                    .filter(|&&(block, rule)| any_part_gives_birth(block, rule));
                let open = open.map(|&(block, _)| block).collect_vec();
                open.into_iter().for_each(|block| self.join_all(block));
            }
            if self.count == count {
                return;
            }
        }
    }
}

/// Whether one of the parts would give birth in the centre if it were alone.
fn any_part_gives_birth(block: LabelBlock, rule: Rule) -> bool {
    block.into_iter().flatten().any(|part| rule.lives(bits(block, |label| label == part)))
}

fn bits(block: LabelBlock, is_counted: impl Fn(PartLabel) -> bool) -> Neighbourhood {
    block.into_iter().fold(0, |bits, label| bits * 2 + u16::from(label.is_some_and(&is_counted)))
}
