//! Tries every way to fill a template, one cell at a time, and goes back at each conflict.
//!
//! A *variable* is a cell in one generation, together with its mirror images. A *constraint* ties a
//! neighbourhood to its centre's next state, and keeps their digits as one number, its *situation*.

use std::iter;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::deductions::{CONFLICT, DeductionTable};
use super::template::Template;
use crate::grid::{Cells, Point, Rect, Velocity};
use crate::search::Step;
use crate::search::outcomes::{self, ALIVE, DEAD, PLACES, UNKNOWN};

type Variable = u32;

/// The variable of every cell outside the box.
const OUTSIDE: Variable = 0;

/// A variable's part in one constraint.
#[derive(Clone, Copy)]
struct Use {
    constraint: u32,
    /// The sum of the values of the variable's places in the constraint.
    weight: u16,
    /// The parity of the constraint's generation, which matters under a rule with B0.
    parity: u8,
}

pub(super) struct Backtracker {
    layout: Layout,
    /// The deductions for even and for odd generations.
    tables: [Arc<DeductionTable>; 2],
    /// The digit of each variable.
    digits: Vec<u8>,
    uses: Vec<Vec<Use>>,
    situations: Vec<u16>,
    /// The variable in each place of each constraint.
    members: Vec<[Variable; 10]>,
    /// The variables that have been set, in order.
    trail: Vec<Variable>,
    /// How many variables of the trail have had their consequences drawn.
    propagated: usize,
    /// For each variable that was chosen dead, the length of the trail before it. Each is still to
    /// be tried alive.
    choices: Vec<usize>,
    /// The lowest variable that may be unknown. Variables are numbered in the order of choosing.
    next: usize,
    /// Some variables, in order, of which one must be alive.
    front: Vec<Variable>,
    /// Whether the digits are a dead end or a solution that has been given.
    must_go_back: bool,
}

/// Which variable each cell has in each generation.
struct Layout {
    bounds: Rect,
    velocity: Velocity,
    variables: Vec<Variable>,
    count: usize,
}

impl Layout {
    /// Numbers the variables along the box's narrow side, with all generations of a cell together.
    /// Mirror images share a variable in generation 0, and in all others if the rule `is_isotropic`.
    fn new(template: &Template, velocity: Velocity, is_isotropic: bool) -> Self {
        let bounds = template.bounds;
        let variables = vec![OUTSIDE; bounds.area() as usize * velocity.period as usize];
        let mut layout = Self { bounds, velocity, variables, count: 1 };
        for (cell, generation) in iproduct!(lines(bounds).concat(), 0..velocity.period) {
            let mut images = vec![cell];
            if generation == 0 || is_isotropic {
                images.extend(template.symmetry.images(cell));
            }
            let is_inside = images.iter().all(|&image| bounds.contains(image));
            if is_inside && layout.variable(cell, generation) == OUTSIDE {
                for image in images {
                    let index = layout.index(image, generation);
                    layout.variables[index] = layout.count as Variable;
                }
                layout.count += 1;
            }
        }
        layout
    }

    fn index(&self, cell: Point, generation: u32) -> usize {
        let (row, col) =
            ((cell.y - self.bounds.top) as usize, (cell.x - self.bounds.left) as usize);
        (generation as usize * self.bounds.height() as usize + row) * self.bounds.width() as usize
            + col
    }

    /// The variable of a cell. The generation after the last is generation 0, moved.
    fn variable(&self, cell: Point, generation: u32) -> Variable {
        let Velocity { period, dx, dy } = self.velocity;
        if generation == period {
            return self.variable(cell.offset((-dx).into(), (-dy).into()), 0);
        }
        if self.bounds.contains(cell) {
            self.variables[self.index(cell, generation)]
        } else {
            OUTSIDE
        }
    }
}

/// The cells of a box, in lines that run along its narrow side.
fn lines(bounds: Rect) -> Vec<Vec<Point>> {
    let (xs, ys) = (bounds.left..=bounds.right, bounds.top..=bounds.bottom);
    if bounds.width() >= bounds.height() {
        xs.map(|x| ys.clone().map(|y| Point::new(x, y)).collect()).collect()
    } else {
        ys.map(|y| xs.clone().map(|x| Point::new(x, y)).collect()).collect()
    }
}

impl Backtracker {
    /// `tables` are for the template's generation and for the one after it.
    pub fn new(template: &Template, velocity: Velocity, tables: [Arc<DeductionTable>; 2]) -> Self {
        let is_isotropic = template.alive.rule.binary().is_some_and(|rule| rule.is_isotropic());
        let layout = Layout::new(template, velocity, is_isotropic);
        let mut search = Self {
            digits: vec![UNKNOWN; layout.count],
            uses: vec![Vec::new(); layout.count],
            front: front(template, &layout, is_isotropic),
            layout,
            tables,
            situations: Vec::new(),
            members: Vec::new(),
            trail: Vec::new(),
            propagated: 0,
            choices: Vec::new(),
            next: 0,
            must_go_back: false,
        };
        search.add_constraints(template, is_isotropic);
        search.set(OUTSIDE, DEAD);
        for cell in lines(template.bounds).concat() {
            if let Some(is_alive) = template.state(cell) {
                let variable = search.layout.variable(cell, 0);
                search.must_go_back |= !search.require(variable, outcomes::digit_for(is_alive));
            }
        }
        search
    }

    fn add_constraints(&mut self, template: &Template, is_isotropic: bool) {
        let Layout { bounds, velocity: Velocity { period, dx, dy }, .. } = self.layout;
        let reached = bounds.hull(bounds.offset(dx.into(), dy.into()));
        let area = reached.grown(1).unwrap_or(reached);
        // A constraint's mirror image says nothing new, unless the pattern moves out of its symmetry.
        let has_equal_images = is_isotropic && (dx, dy) == (0, 0);
        for (cell, generation) in iproduct!(lines(area).concat(), 0..period) {
            if has_equal_images && !template.symmetry.is_first_image_in(area, cell) {
                continue;
            }
            let members: [Variable; 10] = std::array::from_fn(|place| match place {
                9 => self.layout.variable(cell, generation + 1),
                _ => self.layout.variable(outcomes::neighbour(cell, place), generation),
            });
            let constraint = self.members.len() as u32;
            for (variable, weight) in iter::zip(members, PLACES) {
                let uses = &mut self.uses[variable as usize];
                match uses.last_mut() {
                    Some(last) if last.constraint == constraint => last.weight += weight,
                    _ => uses.push(Use { constraint, weight, parity: generation as u8 % 2 }),
                }
            }
            self.members.push(members);
            self.situations.push(0);
        }
    }

    /// Makes up to `choices` choices. A solution is given as the live cells of generation 0.
    pub fn step(&mut self, choices: u32) -> Step<Cells> {
        for _ in 0..choices {
            if self.must_go_back || !self.propagate() {
                if !self.go_back() {
                    return Step::Exhausted;
                }
                continue;
            }
            let unknown = self.digits[self.next..].iter().position(|&digit| digit == UNKNOWN);
            self.next = unknown.map_or(self.digits.len(), |skipped| self.next + skipped);
            let has_passed_front = self.front.last().is_none_or(|&last| self.next > last as usize);
            if has_passed_front && self.front.iter().all(|&variable| !self.is_alive(variable)) {
                self.must_go_back = true;
            } else if unknown.is_some() {
                self.choices.push(self.trail.len());
                self.set(self.next as Variable, DEAD);
            } else {
                self.must_go_back = true;
                if !self.has_shorter_period() {
                    return Step::Found(self.live_cells());
                }
            }
        }
        Step::Unfinished
    }

    fn is_alive(&self, variable: Variable) -> bool {
        self.digits[variable as usize] == ALIVE
    }

    fn set(&mut self, variable: Variable, digit: u8) {
        self.digits[variable as usize] = digit;
        self.trail.push(variable);
        for used in &self.uses[variable as usize] {
            self.situations[used.constraint as usize] += used.weight * u16::from(digit);
        }
    }

    /// Sets a variable unless it is known. Returns whether it now has this digit.
    fn require(&mut self, variable: Variable, digit: u8) -> bool {
        if self.digits[variable as usize] == UNKNOWN {
            self.set(variable, digit);
        }
        self.digits[variable as usize] == digit
    }

    /// Sets every variable that follows from the latest ones. Returns false at a conflict.
    fn propagate(&mut self) -> bool {
        while let Some(&variable) = self.trail.get(self.propagated) {
            self.propagated += 1;
            for index in 0..self.uses[variable as usize].len() {
                let Use { constraint, parity, .. } = self.uses[variable as usize][index];
                let situation = self.situations[constraint as usize];
                let mut forced = self.tables[usize::from(parity % 2)][usize::from(situation)];
                if forced == CONFLICT {
                    return false;
                }
                while forced != 0 {
                    let bit = forced.trailing_zeros() as usize;
                    forced &= forced - 1;
                    let member = self.members[constraint as usize][bit % 16];
                    if !self.require(member, if bit < 16 { DEAD } else { ALIVE }) {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Undoes everything since the latest choice, and takes the other way. Returns false if no
    /// choice is left.
    fn go_back(&mut self) -> bool {
        let Some(length) = self.choices.pop() else {
            self.must_go_back = true;
            return false;
        };
        let chosen = self.trail[length];
        for variable in self.trail.drain(length..) {
            let digit = std::mem::replace(&mut self.digits[variable as usize], UNKNOWN);
            for used in &self.uses[variable as usize] {
                self.situations[used.constraint as usize] -= used.weight * u16::from(digit);
            }
        }
        self.propagated = length;
        self.next = chosen as usize;
        self.must_go_back = false;
        self.set(chosen, ALIVE);
        true
    }

    /// Whether an oscillator is back before its period is over. Such solutions are far more common
    /// than real ones, so they are refused without being run.
    fn has_shorter_period(&self) -> bool {
        let Layout { velocity, variables, .. } = &self.layout;
        let period = velocity.period as usize;
        let area = variables.len() / period;
        let alternates = !Arc::ptr_eq(&self.tables[0], &self.tables[1]);
        let is_back_after = |generations: usize| {
            let mut pairs = iter::zip(&variables[..area], &variables[generations * area..]);
            pairs.all(|(&first, &later)| self.is_alive(first) == self.is_alive(later))
        };
        let mut divisors = (1..period).filter(|&generations| period.is_multiple_of(generations));
        !velocity.is_moving()
            && divisors.any(|generations| {
                (!alternates || generations % 2 == 0) && is_back_after(generations)
            })
    }

    fn live_cells(&self) -> Cells {
        let cells = lines(self.layout.bounds).concat().into_iter();
        cells.filter(|&cell| self.is_alive(self.layout.variable(cell, 0))).collect()
    }
}

/// The variables of which one may be demanded alive without losing any pattern.
///
/// In a blank box, a pattern without symmetry can be moved until it touches the first line. An
/// oscillator can also be started in the phase that does so, and mirrored so that it touches the
/// line's first half.
fn front(template: &Template, layout: &Layout, is_isotropic: bool) -> Vec<Variable> {
    let mut lines = lines(template.bounds);
    let velocity = layout.velocity;
    let (cells, generations) = if !template.is_blank() || !template.symmetry.is_off() {
        (lines.concat(), 1)
    } else if velocity.is_moving() || template.alive.rule.strobes() {
        (lines.swap_remove(0), velocity.period)
    } else if is_isotropic {
        (lines[0][..lines[0].len().div_ceil(2)].to_vec(), 1)
    } else {
        (lines.swap_remove(0), 1)
    };
    let variables =
        iproduct!(cells, 0..generations).map(|(cell, time)| layout.variable(cell, time));
    variables.sorted().dedup().collect_vec()
}
