//! What the head of a file says of its world: the rule, the grid and the generation.

use std::str::FromStr;

use super::codec::PatternText;
use super::error::ParseError;
use super::{Format, Notes, Pattern, Reading, Warning, text};
use crate::grid::{Cells, Grid, LimitError, RuleSpec, RuleSpecError, World};
use crate::rule::{Marking, Rule};

/// The state of LifeHistory and LifeSuper that kills the live cells beside it.
const BOUNDARY_STATE: u32 = 6;

/// Everything of a reading but its cells.
#[derive(Default)]
pub(super) struct Metadata {
    pub notes: Notes,
    pub grid: Grid,
    pub generation: u128,
    rule: Rule,
    fallback_rule: Option<Rule>,
    marking: Option<Marking>,
    has_boundary: bool,
}

impl Metadata {
    pub fn new(source: PatternText) -> Self {
        Self { fallback_rule: source.fallback_rule, ..Self::default() }
    }

    pub fn read_rule(&mut self, words: &str) -> Result<(), ParseError> {
        let words = words.trim();
        let (name, suffix) = words.split_at(words.find(':').unwrap_or(words.len()));
        let spec = words.parse().or_else(|error: RuleSpecError| match self.fallback_rule {
            Some(rule) => format!("{rule}{suffix}").parse(),
            None => Err(error),
        });
        let RuleSpec { rule, grid } = spec.map_err(|error| ParseError::at(words, error))?;
        let (_, marking) = Marking::split(name.trim());
        (self.rule, self.grid, self.marking) = (rule, grid.unwrap_or_default(), marking);
        Ok(())
    }

    pub fn reset_rule(&mut self) {
        (self.rule, self.grid, self.marking) = Default::default();
    }

    pub fn read_generation(&mut self, word: &str) -> Result<(), ParseError> {
        self.generation = parse_number(word.trim(), LimitError::Generation)?;
        Ok(())
    }

    pub fn has_markings(&self) -> bool {
        self.marking.is_some()
    }

    /// Whether a cell in this state lives, if the rule has that state.
    pub fn is_alive(&mut self, state: u32) -> Option<bool> {
        let states = match self.marking {
            None => 2,
            Some(Marking::History) => 7,
            Some(Marking::Super) => 26,
        };
        self.has_boundary |= state == BOUNDARY_STATE && state < states;
        (state < states).then_some(state % 2 == 1)
    }

    /// `dropped` cells were already left out for lying outside the grid. Any others go now.
    pub fn finish(self, format: Format, cells: Cells, dropped: u128) -> Reading {
        let Self { notes, grid, generation, rule, marking, has_boundary, .. } = self;
        let read = cells.population();
        let cells = if grid == Grid::Endless { cells } else { cells.inside(grid.limits()) };
        let warnings = [
            Warning::dropped(dropped + read - cells.population()),
            marking.map(|_| Warning::MarkingsDropped(rule)),
            has_boundary.then_some(Warning::BoundaryDropped),
        ];
        let pattern = Pattern { world: World { cells, grid, rule, generation }, notes };
        Reading { pattern, format, warnings: warnings.into_iter().flatten().collect() }
    }
}

/// A whole number. One that its type cannot hold passes `limit`.
pub(super) fn parse_number<N: FromStr>(word: &str, limit: LimitError) -> Result<N, ParseError> {
    let is_too_large = || text::is_digits(word.trim_start_matches(['-', '+'])) && word.len() > 9;
    word.parse().map_err(|_| match is_too_large() {
        true => ParseError::at(word, limit),
        false => ParseError::unexpected(word, "a whole number"),
    })
}
