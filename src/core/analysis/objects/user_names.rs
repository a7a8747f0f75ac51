//! Names objects after the user's own patterns.
//!
//! Each pattern is measured once, when its file is indexed. Naming is then only a look-up, which
//! follows an identification and so cannot change its result or slow it.

use itertools::Itertools;

use super::cycle_stats::CycleStats;
use super::recognition;
use super::recurrence::{self, CandidatePeriods};
use crate::analysis::budget::{MILLISECOND, Result, WorkBudget, WorkUnits};
use crate::analysis::identity::{Cycle, Fate, Identity};
use crate::analysis::marks;
use crate::grid::{Grid, Rect, Velocity, World};
use crate::library::user::{CellFacts, CodeDigest, UserLibrary};
use crate::rule::Rule;

/// The periods that are tried. Few patterns that repeat at all take longer.
const PERIODS: CandidatePeriods = CandidatePeriods::UpTo(2048);

/// The work of looking for a period. Every pattern that has none takes all of it.
const SEARCH_ALLOWANCE: WorkUnits = 8 * MILLISECOND;

/// The work of computing the apgcode, once the period is known.
const APGCODE_ALLOWANCE: WorkUnits = 100 * MILLISECOND;

/// The bytes that measuring one pattern may hold.
const MEMORY: u64 = 64 << 20;

impl CellFacts {
    /// Measures a pattern, with a fixed amount of work that usually takes a few milliseconds.
    pub fn measure(world: &World) -> Self {
        let rule = world.rule;
        let world = &marks::live_cells_only(world);
        let bounds = world.bounds();
        let shape = recognition::StartingShape::of(world).and_then(|shape| shape.digest());
        // A pattern with too many cells to have a shape is too large to run, too.
        let repetition = shape.and_then(|_| find_repetition(world).ok().flatten());
        Self {
            rule,
            live: world.live(),
            width: bounds.map_or(0, Rect::width),
            height: bounds.map_or(0, Rect::height),
            velocity: repetition.map(|(velocity, _)| velocity),
            apgcode: repetition.and_then(|(_, apgcode)| apgcode),
            shape,
        }
    }
}

/// How the world repeats, and the digest of its apgcode if that can be afforded.
fn find_repetition(world: &World) -> Result<Option<(Velocity, Option<CodeDigest>)>> {
    let mut never_cancel = |_| true;
    let budget = &mut WorkBudget::new(MEMORY, &mut never_cancel);
    // The plane is tried first, so that a spaceship that was saved between walls is still one.
    for grid in [Grid::Endless, world.grid].into_iter().dedup() {
        let world = &World { grid, generation: world.generation % 2, ..world.clone() };
        let search = |budget: &mut WorkBudget| recurrence::find(budget, world, PERIODS);
        if let Some(velocity) = budget.with_allowance(SEARCH_ALLOWANCE, search)? {
            let apgcode = budget.with_allowance(APGCODE_ALLOWANCE, |budget| {
                Ok(CycleStats::measure(budget, world, velocity)?.cycle.apgcode)
            })?;
            return Ok(Some((velocity, apgcode.as_deref().map(CodeDigest::of))));
        }
    }
    Ok(None)
}

impl Cycle {
    /// Looks the cycle up in the user's library, unless it has a built-in name.
    #[doc(hidden)]
    pub fn name_from(&mut self, library: &UserLibrary, rule: Rule) {
        self.user_entry = match (self.entry, &self.apgcode) {
            (None, Some(apgcode)) => library.with_apgcode(apgcode, rule.without_marks()),
            _ => None,
        };
    }
}

impl Identity {
    /// Looks up in the user's library whatever has no built-in name: the starting world, the cycle
    /// that it ends in, and the objects of its census. `rule` is that of the world.
    #[doc(hidden)]
    pub fn name_from(&mut self, library: &UserLibrary, rule: Rule) {
        self.user_entry = match (self.entry, self.shape) {
            (None, Some(shape)) => library.with_shape(shape, rule),
            _ => None,
        };
        if let Fate::Repeats { cycle, .. } = &mut self.fate {
            cycle.name_from(library, rule);
        }
        let census = match &mut self.fate {
            Fate::Repeats { census, .. } | Fate::Settles { census, .. } => Some(census),
            _ => self.output.as_mut(),
        };
        if let Some(census) = census {
            for species in &mut census.species {
                species.cycle.name_from(library, rule);
            }
        }
    }
}
