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

use super::lab::{Lab, Result};
use crate::grid::{Grid, Point, Rect, Seams, Velocity, World, ones};
use crate::rule::{CENTRE, Neighbourhood, Rule};

const WORK_PER_CHANGE: usize = 700;
const BYTES_PER_CELL: u128 = 160;

/// Stands for a part: the number of one of its first cells.
type Mark = u32;

/// The marks of a 3×3 block of cells, in reading order.
type Block = [Option<Mark>; 9];

/// The parts, as far as these generations show them.
pub(super) fn over(lab: &mut Lab, world: &World, generations: u32) -> Result<Vec<Vec<Point>>> {
    let mut split = Split::new(lab, world)?;
    split.run(lab, generations)?;
    Ok(split.parts())
}

/// The parts of a world that comes back with this velocity.
pub(super) fn for_ever(
    lab: &mut Lab,
    world: &World,
    velocity: Velocity,
) -> Result<Vec<Vec<Point>>> {
    let mut split = Split::new(lab, world)?;
    split.run(lab, velocity.period)?;
    // One glider of a stream has taken the place of the next.
    for (mark, heir) in split.heirs(world.grid, Point::new(velocity.dx.into(), velocity.dy.into()))
    {
        split.parts.join(mark, heir);
    }
    Ok(split.parts())
}

/// Whether any part itself makes the move by which the whole comes back. On a torus, two
/// oscillators half a period apart only seem to.
pub(super) fn travels(lab: &mut Lab, world: &World, period: u32, way: Point) -> Result<bool> {
    let mut split = Split::new(lab, world)?;
    split.run(lab, period)?;
    let is_own = |(mark, heir)| split.parts.root(mark) == split.parts.root(heir);
    Ok(split.parts.count == 1 || split.heirs(world.grid, way).into_iter().any(is_own))
}

struct Split {
    limits: Rect,
    seams: Option<Seams>,
    /// The rule from this generation, and from the next.
    rules: [Rule; 2],
    /// The cells of a block that matter.
    sight: Neighbourhood,
    first: Vec<Point>,
    marks: HashMap<Point, Mark>,
    parts: Parts,
}

impl Split {
    fn new(lab: &mut Lab, world: &World) -> Result<Self> {
        lab.spend(world.live().saturating_mul(WORK_PER_CHANGE as u128))?;
        lab.check_room(world.live().saturating_mul(BYTES_PER_CELL))?;
        let (first, mut rules) = (world.cells.points().collect_vec(), world.rule.phases());
        rules.rotate_left((world.generation % 2) as usize);
        Ok(Self {
            limits: world.grid.limits(),
            seams: Seams::of(world.grid),
            rules,
            sight: world.rule.neighbours() | CENTRE,
            marks: first.iter().copied().zip(0..).collect(),
            parts: Parts::new(first.len()),
            first,
        })
    }

    /// Only the cells beside a change are looked at again. It ends early once all is one part.
    fn run(&mut self, lab: &mut Lab, generations: u32) -> Result<()> {
        let mut changed = self.first.clone();
        for _ in 0..generations {
            if self.parts.count == 1 || changed.is_empty() {
                break;
            }
            lab.spend(changed.len() * WORK_PER_CHANGE)?;
            let changes = self.stirred(&changed).filter_map(|cell| self.look(cell)).collect_vec();
            changed = self.apply(changes);
        }
        Ok(())
    }

    /// The cells that see one of these, each once and near ones together, which is far faster.
    fn stirred(&self, changed: &[Point]) -> impl Iterator<Item = Point> + use<> {
        let mut squares: HashMap<Point, u64> = HashMap::new();
        for Point { x, y } in changed.iter().flat_map(|&cell| self.around(cell)).flatten() {
            *squares.entry(Point::new(x & !7, y & !7)).or_default() |= 1 << ((y & 7) * 8 + (x & 7));
        }
        squares.into_iter().flat_map(|(corner, bits)| {
            ones(bits).map(move |place| corner.offset(place as i64 % 8, place as i64 / 8))
        })
    }

    /// The cells of the block around `cell` that matter and are on the grid.
    #[inline(always)]
    fn around(&self, cell: Point) -> [Option<Point>; 9] {
        array::from_fn(|nth| {
            let place = Point::new(cell.x + nth as i64 % 3 - 1, cell.y + nth as i64 / 3 - 1);
            match self.limits.contains(place) {
                _ if self.sight >> nth & 1 == 0 => None,
                true => Some(place),
                false => self.seams.as_ref().map(|seams| seams.cell_at(place)),
            }
        })
    }

    /// Joins the parts that need each other here. Returns the cell's new mark, if it changes.
    fn look(&mut self, cell: Point) -> Option<(Point, Option<Mark>)> {
        let block: Block = self.around(cell).map(|cell| self.marks.get(&cell?).copied());
        let (lives, will_live) = (block[4].is_some(), self.rules[0].lives(bits(block, |_| true)));
        let mark = block.into_iter().flatten().next();
        match block.iter().all(|&other| other.is_none() || other == mark) {
            true => {}
            false if lives || will_live => self.parts.join_all(block),
            false => self.parts.try_apart(block, self.rules[0]),
        }
        (lives != will_live)
            .then(|| (cell, mark.filter(|_| will_live).map(|it| self.parts.root(it))))
    }

    /// Makes the next generation, and returns the cells whose surroundings need a new look.
    fn apply(&mut self, changes: Vec<(Point, Option<Mark>)>) -> Vec<Point> {
        for &(cell, mark) in &changes {
            match mark {
                Some(mark) => self.marks.insert(cell, mark),
                None => self.marks.remove(&cell),
            };
        }
        self.rules.reverse();
        match self.rules[0] == self.rules[1] {
            true => changes.into_iter().map(|(cell, _)| cell).collect(),
            false => self.marks.keys().copied().collect(),
        }
    }

    /// The mark of each first cell, with that of the cell which is now this far from it.
    fn heirs(&self, grid: Grid, way: Point) -> Vec<(Mark, Mark)> {
        let heir = |(mark, &cell)| Some((mark, *self.marks.get(&grid.moved(cell, way))?));
        (0..).zip(&self.first).filter_map(heir).collect()
    }

    fn parts(mut self) -> Vec<Vec<Point>> {
        self.parts.settle_doubts();
        let cells = |marks: Vec<usize>| marks.into_iter().map(|it| self.first[it]).collect();
        self.parts.sets.sets().into_iter().map(cells).collect()
    }
}

/// Which marks are known to be of one part.
struct Parts {
    sets: DisjointSet,
    count: usize,
    /// Dead cells among three parts or more, where it is not yet clear which needs which.
    doubts: HashSet<(Block, Rule)>,
}

impl Parts {
    fn new(count: usize) -> Self {
        Self { sets: DisjointSet::with_len(count), count, doubts: HashSet::new() }
    }

    fn join(&mut self, a: Mark, b: Mark) {
        self.count -= usize::from(self.sets.join(a as usize, b as usize));
    }

    fn join_all(&mut self, block: Block) {
        block.into_iter().flatten().tuple_windows().for_each(|(a, b)| self.join(a, b));
    }

    fn root(&self, mark: Mark) -> Mark {
        self.sets.root_of(mark as usize) as Mark
    }

    /// The block with one mark for each part.
    fn by_part(&self, block: Block) -> Block {
        block.map(|mark| mark.map(|mark| self.root(mark)))
    }

    /// Deals with a block whose centre stays dead.
    fn try_apart(&mut self, block: Block, rule: Rule) {
        let block = self.by_part(block);
        let is_first = |&nth: &usize| block[nth].is_some() && !block[..nth].contains(&block[nth]);
        match (0..9).filter(is_first).count() {
            2 if breeds(block, rule) => self.join_all(block),
            3.. => drop(self.doubts.insert((block, rule))),
            _ => {}
        }
    }

    /// Joins what must be joined. Where a part could lean on either of two, all three are one.
    fn settle_doubts(&mut self) {
        loop {
            let count = self.count;
            for (block, rule) in mem::take(&mut self.doubts) {
                self.try_apart(block, rule);
            }
            if self.count == count {
                let open = self.doubts.iter().filter(|&&(block, rule)| breeds(block, rule));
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
fn breeds(block: Block, rule: Rule) -> bool {
    block.into_iter().flatten().any(|part| rule.lives(bits(block, |mark| mark == part)))
}

fn bits(block: Block, is_counted: impl Fn(Mark) -> bool) -> Neighbourhood {
    block.into_iter().fold(0, |bits, mark| bits * 2 + u16::from(mark.is_some_and(&is_counted)))
}
