//! Finds still lifes, oscillators and spaceships that fit a template.
//!
//! A large box is hard to search even if it holds a small answer. The complete search therefore
//! shares its time with *shortcuts*: searches of smaller boxes, and of symmetric patterns. Only the
//! complete search can show that there is no answer.

mod backtracker;
mod deductions;
mod template;

use std::collections::VecDeque;
use std::sync::Arc;

use hashbrown::HashSet;
use itertools::{Itertools, iproduct};

use super::{SearchError, Step};
use crate::analysis::QuickAnalysis;
use crate::grid::{Cells, Grid, Rect, Symmetry, Velocity, World};
use backtracker::Backtracker;
use deductions::DeductionTable;
pub use template::Template;
use template::middle_cell;

/// The most cells that a search may have over all its generations.
const MAX_VOLUME: u128 = 250_000;

/// The most cells that a shortcut may have over all its generations.
const MAX_SHORTCUT_VOLUME: u128 = 20_000;

/// The choices of one step, which take about a millisecond.
const CHOICES_PER_STEP: u32 = 3000;

/// The sides of the smaller boxes that the shortcuts search.
const SHORTCUT_SIDES: [u64; 7] = [4, 6, 8, 10, 13, 16, 20];

/// The distances from the prescribed live cells that the shortcuts search.
const SHORTCUT_MARGINS: [i64; 4] = [1, 2, 3, 5];

/// The symmetries that the shortcuts try, with the strongest first.
const SHORTCUT_SYMMETRIES: [&str; 10] = [
    "D8_1",
    "D8_4",
    "C4_1",
    "C4_4",
    "D4_+1",
    "D4_+4",
    "up-down",
    "up-down-even",
    "left-right",
    "left-right-even",
];

/// The work allowed for checking a solution, in milliseconds.
const CHECK_ALLOWANCE: u64 = 500;

/// A search for the patterns that fit a template and have a given least period and displacement.
pub struct PeriodicSearch {
    template: Template,
    velocity: Velocity,
    tables: [Arc<DeductionTable>; 2],
    /// The complete search, once it has begun.
    complete: Option<Backtracker>,
    /// The shortcuts that have not begun, with the most promising first.
    waiting: VecDeque<Template>,
    running: VecDeque<Backtracker>,
    steps: u64,
    /// What has been found: the apgcodes in a blank box, and otherwise the cells.
    found_codes: HashSet<String>,
    found_cells: Vec<Cells>,
}

impl PeriodicSearch {
    pub fn new(mut template: Template, velocity: Velocity) -> Result<Self, SearchError> {
        template.alive.grid = Grid::Endless;
        let rule = template.alive.rule.binary().ok_or(SearchError::Rule)?;
        let Velocity { period, dx, dy } = velocity;
        if dx.unsigned_abs().max(dy.unsigned_abs()) > period {
            return Err(SearchError::FasterThanLight);
        }
        let reached = template.bounds.hull(template.bounds.offset(dx.into(), dy.into()));
        if period == 0 || reached.area().saturating_mul(period.into()) > MAX_VOLUME {
            return Err(SearchError::LargeBox);
        }
        if rule.strobes() && period % 2 == 1 {
            return Err(SearchError::OddPeriod);
        }
        let mut rules = rule.rules_by_parity();
        rules.rotate_left((template.alive.generation % 2) as usize);
        let first: Arc<DeductionTable> = deductions::table(rules[0]).into();
        let second =
            if rule.strobes() { deductions::table(rules[1]).into() } else { first.clone() };
        let mut waiting = shortcuts(&template, velocity);
        waiting
            .retain(|shortcut| shortcut.bounds.area() * u128::from(period) <= MAX_SHORTCUT_VOLUME);
        Ok(Self {
            template,
            velocity,
            tables: [first, second],
            complete: None,
            waiting: waiting.into(),
            running: VecDeque::new(),
            steps: 0,
            found_codes: HashSet::new(),
            found_cells: Vec::new(),
        })
    }

    /// The number of cells whose state has been guessed so far, roughly.
    pub fn guesses(&self) -> u64 {
        self.steps * u64::from(CHOICES_PER_STEP)
    }

    /// Works for a few milliseconds. A pattern is given in generation 0, on the endless plane.
    pub fn step(&mut self) -> Step<World> {
        self.steps += 1;
        let start =
            |template: &Template| Backtracker::new(template, self.velocity, self.tables.clone());
        // Each shortcut gets a first step before the complete search begins, since a smaller answer
        // is a better one. After that, the complete search gets every other step.
        let shortcut = match self.waiting.pop_front() {
            Some(template) => Some(start(&template)),
            None if self.steps.is_multiple_of(2) => self.running.pop_front(),
            None => None,
        };
        let outcome = match shortcut {
            Some(mut shortcut) => match shortcut.step(CHOICES_PER_STEP) {
                Step::Exhausted => Step::Unfinished,
                outcome => {
                    self.running.push_back(shortcut);
                    outcome
                }
            },
            None => {
                self.complete.get_or_insert_with(|| start(&self.template)).step(CHOICES_PER_STEP)
            }
        };
        match outcome {
            Step::Found(cells) => self.checked(cells).map_or(Step::Unfinished, Step::Found),
            Step::Unfinished => Step::Unfinished,
            Step::Exhausted => Step::Exhausted,
        }
    }

    /// The world of these cells, if it has the right period and has not been found before.
    fn checked(&mut self, cells: Cells) -> Option<World> {
        let world = self.template.alive.with_live_cells(cells);
        let analysis = QuickAnalysis { milliseconds: CHECK_ALLOWANCE, should_continue: &|| true };
        let cycle = analysis.cycle(&world, self.velocity.period)?;
        let is_new = cycle.velocity == self.velocity
            && match cycle.apgcode {
                Some(code) if self.template.is_blank() => self.found_codes.insert(code),
                _ if self.found_cells.contains(&world.cells) => false,
                _ => {
                    self.found_cells.push(world.cells.clone());
                    true
                }
            };
        is_new.then_some(world)
    }
}

/// Stricter templates, whose patterns all fit `template` too.
fn shortcuts(template: &Template, velocity: Velocity) -> Vec<Template> {
    if let Some(drawn) = template.alive.bounds() {
        let near = |margin: i64| {
            let squares = template
                .alive
                .live_cells()
                .filter_map(|cell| Rect::spanning(cell, cell).grown(margin));
            let near =
                squares.fold(Cells::default(), |all, square| all.union(&Cells::solid(square)));
            let free = template.free.with_live_cells(template.free.cells.intersection(&near));
            let bounds =
                drawn.grown(margin + i64::from(velocity.period))?.intersection(template.bounds)?;
            (free != template.free).then(|| Template { free, ..template.within(bounds) })
        };
        let is_small = drawn.area() <= MAX_SHORTCUT_VOLUME / 10;
        return SHORTCUT_MARGINS.into_iter().filter(|_| is_small).filter_map(near).collect();
    }
    let whole = template.bounds;
    let centre = match template.symmetry {
        symmetry if symmetry.is_off() => middle_cell(whole),
        symmetry => symmetry.cell(),
    };
    let boxes = SHORTCUT_SIDES.into_iter().filter_map(|side| {
        Rect::centred(side, side).offset(centre.x, centre.y).intersection(whole)
    });
    let mut symmetries = vec![template.symmetry];
    if template.symmetry.is_off() {
        let named = SHORTCUT_SYMMETRIES.iter().filter_map(|name| name.parse::<Symmetry>().ok());
        symmetries.extend(named.map(|symmetry| symmetry.about(centre)));
    }
    let mut shortcuts = iproduct!(boxes.dedup().collect_vec(), symmetries)
        .map(|(bounds, symmetry)| Template { symmetry, ..template.within(bounds) })
        .collect_vec();
    shortcuts.retain(|shortcut| (shortcut.bounds, shortcut.symmetry) != (whole, template.symmetry));
    shortcuts
}
