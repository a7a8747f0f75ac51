//! Parsers for the answers that have a syntax of their own in the simulator.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lifelens::internal::{Edges, Goal, RuleSpec, is_apgcode, split_words};
use lifelens::{Family, Grid, Size, library};

use crate::app::commands::invocation::{ColouringChoice, NewGrid, RuleChoice};
use crate::render::colouring::Colouring;
use crate::text::number;

/// Parses a number that counts from 1, as an index that counts from 0.
pub fn parse_index(text: &str) -> Result<usize> {
    Ok((number::parse_positive(text)? - 1).try_into().unwrap_or(usize::MAX))
}

pub fn parse_path(text: &str) -> Result<PathBuf> {
    ensure!(!text.is_empty(), "type a name first");
    Ok(text.into())
}

/// Parses a rule. A built-in table is left to a job, since a rule file of its name comes first.
pub fn parse_rule(text: &str) -> Result<RuleChoice> {
    let spec: RuleSpec = text.parse()?;
    Ok(match spec.rule.family() {
        Family::File => RuleChoice::InFile(text.into()),
        _ => RuleChoice::Parsed(spec),
    })
}

pub fn parse_goal(text: &str) -> Result<Goal> {
    Ok(match text.to_lowercase().as_str() {
        "dies" => Goal::Dies,
        "survives" => Goal::Survives,
        _ if let Some(pattern) = library::find(text) => Goal::Becomes(pattern.world),
        _ if is_apgcode(text) => {
            Goal::Becomes(lifelens::read(text.as_bytes(), None)?.pattern.world)
        }
        _ => bail!("a goal is dies, survives, a name from the library or an apgcode"),
    })
}

/// Parses a colouring's name, or a count of places in the cycle.
pub fn parse_colouring(text: &str) -> Result<ColouringChoice> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        Ok(ColouringChoice::Later(number::parse(text)?))
    } else {
        Ok(ColouringChoice::Named(Colouring::named(text)?))
    }
}

/// Parses `20 30`, `20 30 wrap` or `endless`.
pub fn parse_new_grid(text: &str) -> Result<NewGrid> {
    let (numbers, last_word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    if !last_word.starts_with(char::is_alphabetic) {
        return Ok(NewGrid::OfSize(parse_size(text)?));
    }
    Ok(NewGrid::Exactly(match last_word.parse()? {
        Edges::Endless => Grid::Endless,
        edges => edges.with_size(parse_size(numbers)?),
    }))
}

/// Parses `20 30` or `20x30`.
pub fn parse_size(text: &str) -> Result<Size> {
    let sides =
        split_words(text).flat_map(|word| word.split(['x', '×'])).filter(|side| !side.is_empty());
    let (rows, cols) = sides.collect_tuple().context("give rows and columns, such as 20 30")?;
    let parse_side = |text| number::parse(text).map(|side| side.try_into().unwrap_or(u64::MAX));
    Ok(Size::new(parse_side(rows)?, parse_side(cols)?)?)
}
