//! What a file states besides its cells: the rule, the grid, the generation and the notes.

use std::str::FromStr;

use super::codec::PatternText;
use super::error::{ParseError, ReadErrorKind};
use super::rule_context::RuleContext;
use super::{Format, Notes, Pattern, Reading, Warning, text};
use crate::grid::{Cells, Grid, LimitError, RuleSpec, World};
use crate::rule::Rule;

/// Everything but the cells, as a reader collects it. [`Self::finish`] combines the two.
#[derive(Default)]
pub(super) struct Metadata<'a> {
    pub notes: Notes,
    pub grid: Grid,
    pub generation: u128,
    rule: Rule,
    rules: RuleContext<'a>,
    /// The highest state of the cells so far, which a rule that is stated after them must have.
    highest_state: u8,
}

impl<'a> Metadata<'a> {
    pub fn new(source: PatternText<'a>) -> Self {
        // Until a file states its rule, it may use the states of the rule that it will run under.
        let rule = source.rules.fallback.filter(|rule| rule.states() > 2).unwrap_or_default();
        Self { rule, rules: source.rules, ..Self::default() }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Sets the rule and the grid from a text such as `B3/S23:T80,60`.
    pub fn read_rule(&mut self, words: &str) -> Result<(), ParseError> {
        let words = words.trim();
        let RuleSpec { rule, grid } = self.rules.parse(words)?;
        if self.highest_state > rule.last_state() {
            return Err(ParseError::at(words, ReadErrorKind::State(self.highest_state.into())));
        }
        self.rule = rule;
        self.grid = grid.unwrap_or_default();
        Ok(())
    }

    /// Goes back to Conway's Life on the endless plane.
    pub fn reset_rule(&mut self) {
        self.rule = Rule::default();
        self.grid = Grid::default();
    }

    pub fn read_generation(&mut self, word: &str) -> Result<(), ParseError> {
        self.generation = parse_number(word.trim(), LimitError::Generation)?;
        Ok(())
    }

    /// The state of a cell that has this number. Fails if the rule has no such state.
    pub fn cell_state(&mut self, number: u32) -> Result<u8, ReadErrorKind> {
        let state = u8::try_from(number).ok().filter(|&state| state <= self.rule.last_state());
        let state = state.ok_or(ReadErrorKind::State(number))?;
        self.highest_state = self.highest_state.max(state);
        Ok(state)
    }

    /// Builds the reading from the bit planes of the states, and drops any cells outside the grid.
    /// `dropped` counts the live cells that the reader has already left out.
    pub fn finish(self, format: Format, planes: Vec<Cells>, dropped: u128) -> Reading {
        let Self { notes, grid, generation, rule, .. } = self;
        let whole = World { grid, rule, generation, ..World::default() }.with_planes(planes);
        let live_before_clipping = whole.live();
        let world = if grid == Grid::Endless { whole } else { whole.cropped(grid.limits()) };
        let warnings =
            Vec::from_iter(Warning::dropped(dropped + live_before_clipping - world.live()));
        Reading { pattern: Pattern { world, notes }, format, warnings }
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
