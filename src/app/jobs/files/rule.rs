//! Finds a rule that may be in a file, and runs a sample of it for the rule picker.

use std::path::PathBuf;

use anyhow::Result;
use lifelens::internal::{RuleSpec, Soup};
use lifelens::{Family, Grid, Rect, Rule, Size, World, library};

use super::file_system::FileSystem;
use crate::app::generations;
use crate::app::patterns::animation::{Animation, MAX_REACH};
use crate::files::rules::RuleFolders;
use crate::render::states;
use crate::text::known_rules::{self, Sample};

/// The side of the torus that a soup runs on, which is enough to fill the picker.
const TORUS_SIDE: u64 = 96;

const FRAMES: usize = 120;

/// The sample of a rule that is not a well-known one.
const DEFAULT_SAMPLE: Sample = Sample::Soup { side: 24, percent: 40 };

/// The most states of a rule file that its soup has.
const MAX_STATES_IN_SOUP: usize = 8;

/// What a tab adds to the places in which a rule file is looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleContext {
    /// The file whose folder is searched first.
    pub open_file: Option<PathBuf>,
    /// The world's rule, which may have come inside a pattern and have no file of its own.
    pub rule: Rule,
}

/// A rule as the user typed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleQuery {
    pub text: String,
    pub context: RuleContext,
}

impl RuleContext {
    pub fn folders(&self, files: &dyn FileSystem) -> RuleFolders {
        let folders = files.rule_folders().with_rule(self.rule);
        match &self.open_file {
            Some(file) => folders.beside(file),
            None => folders,
        }
    }
}

impl RuleQuery {
    pub fn find(&self, files: &dyn FileSystem) -> Result<RuleSpec> {
        Ok(self.context.folders(files).parse(&self.text)?)
    }
}

/// The first generations of a sample of `rule`. `None` if the rule reaches too far to be quick.
pub fn animation(rule: Rule) -> Result<Option<Animation>> {
    if rule.reach() > MAX_REACH {
        return Ok(None);
    }
    let (world, bounds) = match known_rules::find(rule).map_or(DEFAULT_SAMPLE, |known| known.sample)
    {
        Sample::Soup { side, percent } => soup(rule, side, percent)?,
        Sample::Pattern(name) => {
            let mut world = library::find(name).unwrap_or_default().world;
            world.set_rule(rule);
            let cells = world.occupied_bounds().unwrap_or(Size::ONE_CELL.rect());
            let centre = cells.centre();
            (world, cells.hull(middle(rule)?.offset(centre.x, centre.y)))
        }
    };
    let frames = generations::from(&world).take(FRAMES).collect();
    Ok(Some(Animation { frames, bounds: Some(bounds) }))
}

/// A soup on a torus, and the part of it to keep in view.
fn soup(rule: Rule, side: u64, percent: u8) -> Result<(World, Rect)> {
    let mut world = World::new(Grid::Wrap(Size::new(TORUS_SIDE, TORUS_SIDE)?));
    world.set_rule(rule);
    let area = Size::new(side, side)?.rect();
    // Few tables do anything with state 1 alone.
    let state_count = if rule.family() == Family::File { MAX_STATES_IN_SOUP } else { 1 };
    for state in states::all(rule).take(state_count) {
        let density = format!("{}%", percent / state).parse()?;
        let mut cells = World::default();
        cells.fill(area, Soup { density, seed: state.into() })?;
        world.paint(&cells, state);
    }
    let mut shown = middle(rule)?;
    if side == 1 {
        // Wolfram's rules grow downwards from their one cell.
        shown = shown.offset(0, -shown.top);
    }
    Ok((world, shown))
}

/// The cells around the origin that must be in view. The further a rule reaches, the larger are
/// the things that it makes.
fn middle(rule: Rule) -> Result<Rect> {
    let scale = if rule.reach() > 1 { 2 } else { 1 };
    Ok(Size::new(26 * scale, 32 * scale)?.rect())
}
