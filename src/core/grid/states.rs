//! Reads and changes the states of a world's cells.

use super::geometry::{Point, Rect};
use super::planes::StatePlanes;
use super::tree::Cells;
use super::world::World;
use crate::rule::Rule;

impl World {
    /// The state of a cell. Under a two-state rule it is 1 for a live cell and 0 for a dead one.
    pub fn state(&self, cell: Point) -> u8 {
        self.states.get(cell, self.get(cell))
    }

    /// Gives a cell a state. A cell outside the grid is ignored, and so is a state that the rule
    /// does not have.
    pub fn set_state(&mut self, cell: Point, state: u8) {
        if self.grid.limits().contains(cell) && state <= self.rule.last_state() {
            let is_live = self.rule.is_live(state);
            self.cells.set(cell, is_live);
            self.states.set(cell, state, is_live);
        }
    }

    /// Each state but 0 that some cell has, from the lowest up, with its number of cells.
    pub fn state_counts(&self) -> Vec<(u8, u128)> {
        self.cells_by_state().iter().map(|(state, cells)| (*state, cells.population())).collect()
    }

    /// Whether every cell is in state 0. A world with no live cells may still hold marks.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.states.trees().is_empty()
    }

    /// The smallest rectangle that holds every cell that is not in state 0. This is larger than
    /// [`bounds`](Self::bounds) only if dead cells are marked, under History or Super.
    pub fn occupied_bounds(&self) -> Option<Rect> {
        let marks = if self.rule.has_marks() { self.states.trees() } else { &[] };
        marks.iter().chain([&self.cells]).filter_map(Cells::bounds).reduce(Rect::hull)
    }

    /// Changes the rule. A cell keeps its state if the new rule has that state.
    ///
    /// Otherwise a dead cell gets state 0. A live cell gets state 1 under History and Super, and the
    /// last state under any other rule.
    pub fn set_rule(&mut self, rule: Rule) {
        if self.states.trees().is_empty() || rule == self.rule {
            self.rule = rule;
            return;
        }
        let mut changed = Self { rule, ..self.cleared() };
        let substitute = if rule.has_marks() { 1 } else { rule.last_state() };
        for (state, cells) in self.cells_by_state() {
            if state <= rule.last_state() {
                changed.add_cells(&cells, state);
            } else if self.rule.is_live(state) {
                changed.add_cells(&cells, substitute);
            }
        }
        *self = changed;
    }

    /// The cells that are not in state 0.
    pub(crate) fn occupied_cells(&self) -> Cells {
        let marks = if self.rule.has_marks() { self.states.trees() } else { &[] };
        marks.iter().fold(self.cells.clone(), |all, tree| all.union(tree))
    }

    /// The cells in each state that occurs, apart from state 0.
    pub(crate) fn cells_by_state(&self) -> Vec<(u8, Cells)> {
        let mut groups = vec![(0, self.occupied_cells())];
        // Each plane splits every group in two. The highest goes first, to keep the states in order.
        for (bit, plane) in self.planes().iter().enumerate().rev() {
            let halves = groups.iter().flat_map(|(state, cells): &(u8, Cells)| {
                [(*state, cells.difference(plane)), (state | 1 << bit, cells.intersection(plane))]
            });
            groups = halves.filter(|(_, cells)| !cells.is_empty()).collect();
        }
        groups
    }

    /// One bit plane for each bit of the rule's last state, from the lowest up.
    pub(crate) fn planes(&self) -> Vec<Cells> {
        self.states.to_planes(&self.cells, self.rule.state_bits())
    }

    /// This world with the cells of these bit planes in place of its own. The cells must be on the
    /// grid, and in states that the rule has.
    pub(crate) fn with_planes(&self, planes: Vec<Cells>) -> Self {
        let live_planes = if self.rule.has_marks() { 1 } else { planes.len() };
        let live = planes.iter().take(live_planes).cloned().reduce(|all, plane| all.union(&plane));
        let cells = live.unwrap_or_default();
        Self { states: StatePlanes::from_planes(planes, &cells), cells, ..*self }
    }

    /// Gives `state` to cells that are in state 0.
    pub(crate) fn add_cells(&mut self, cells: &Cells, state: u8) {
        let bit_plane = |bit| if state >> bit & 1 == 1 { cells.clone() } else { Cells::default() };
        let added = self.with_planes((0..self.rule.state_bits()).map(bit_plane).collect());
        self.cells = self.cells.union(&added.cells);
        self.states = self.states.union(&added.states);
    }
}
