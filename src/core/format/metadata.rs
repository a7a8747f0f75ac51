//! What a file states besides its cells: the rule, the grid, the generation and the notes.

use std::str::FromStr;

use super::codec::PatternText;
use super::error::ParseError;
use super::{Format, Notes, Pattern, Reading, Warning, text};
use crate::grid::{Cells, Grid, LimitError, RuleSpec, RuleSpecError, World};
use crate::rule::{Marking, Rule};

/// The state of LifeHistory and LifeSuper that kills the live cells beside it.
const BOUNDARY_STATE: u32 = 6;

/// Everything but the cells, as a reader collects it. [`Self::finish`] combines the two.
#[derive(Default)]
pub(super) struct Metadata {
    pub notes: Notes,
    pub grid: Grid,
    pub generation: u128,
    rule: Rule,
    /// The rule to use if the file's own rule is not understood.
    fallback_rule: Option<Rule>,
    /// The History or Super variant that the file's rule names, if any.
    marking: Option<Marking>,
    /// Whether any cell had the [`BOUNDARY_STATE`].
    has_boundary: bool,
}

impl Metadata {
    pub fn new(source: PatternText) -> Self {
        Self { fallback_rule: source.fallback_rule, ..Self::default() }
    }

    /// Sets the rule and the grid from a text such as `B3/S23:T80,60`.
    pub fn read_rule(&mut self, words: &str) -> Result<(), ParseError> {
        let words = words.trim();
        let (name, suffix) = words.split_at(words.find(':').unwrap_or(words.len()));
        let spec = words.parse().or_else(|error: RuleSpecError| match self.fallback_rule {
            Some(rule) => format!("{rule}{suffix}").parse(),
            None => Err(error),
        });
        let RuleSpec { rule, grid } = spec.map_err(|error| ParseError::at(words, error))?;
        let marking = Marking::split(name.trim()).map(|(_, marking)| marking);
        self.rule = rule.without_marks();
        self.grid = grid.unwrap_or_default();
        self.marking = marking;
        Ok(())
    }

    /// Goes back to Conway's Life on the endless plane.
    pub fn reset_rule(&mut self) {
        self.rule = Rule::default();
        self.grid = Grid::default();
        self.marking = None;
    }

    pub fn read_generation(&mut self, word: &str) -> Result<(), ParseError> {
        self.generation = parse_number(word.trim(), LimitError::Generation)?;
        Ok(())
    }

    /// Whether the file's rule is a History or Super variant.
    pub fn has_markings(&self) -> bool {
        self.marking.is_some()
    }

    /// Whether a cell in this state is alive, or `None` if the rule has no such state. A boundary
    /// cell is remembered for a warning.
    pub fn is_alive(&mut self, state: u32) -> Option<bool> {
        let states = match self.marking {
            None => 2,
            Some(marking) => marking.states().into(),
        };
        self.has_boundary |= state == BOUNDARY_STATE && state < states;
        // In every variant, the odd states are the live ones.
        (state < states).then_some(state % 2 == 1)
    }

    /// Builds the reading, and drops any cells outside the grid. `dropped` counts those that the
    /// reader has already left out.
    pub fn finish(self, format: Format, cells: Cells, dropped: u128) -> Reading {
        let Self { notes, grid, generation, rule, marking, has_boundary, .. } = self;
        let live_before_clipping = cells.population();
        let cells = if grid == Grid::Endless { cells } else { cells.inside(grid.limits()) };
        let warnings = [
            Warning::dropped(dropped + live_before_clipping - cells.population()),
            marking.map(|_| Warning::MarkingsDropped(rule)),
            has_boundary.then_some(Warning::BoundaryDropped),
        ];
        let pattern =
            Pattern { world: World { cells, grid, rule, generation, ..World::default() }, notes };
        Reading { pattern, format, warnings: warnings.into_iter().flatten().collect() }
    }
}

/// Parses a whole number. A number too large for its type gives the error `limit`.
pub(super) fn parse_number<N: FromStr>(word: &str, limit: LimitError) -> Result<N, ParseError> {
    /// Digits this few cannot overflow, so such a word failed for another reason, such as its sign.
    const MAX_SAFE_LENGTH: usize = 9;
    word.parse().map_err(|_| {
        let is_too_large =
            text::is_digits(word.trim_start_matches(['-', '+'])) && word.len() > MAX_SAFE_LENGTH;
        if is_too_large {
            ParseError::at(word, limit)
        } else {
            ParseError::unexpected(word, "a whole number")
        }
    })
}
