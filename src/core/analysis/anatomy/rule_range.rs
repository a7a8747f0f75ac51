//! Finds the isotropic rules in which a pattern behaves as it does in its own.
//!
//! A rule's outcome matters only for the neighbourhoods that occur in some phase. The least rule
//! lets a cell die in every other neighbourhood, and the greatest rule lets it live.

use std::iter;

use hashbrown::HashMap;
use itertools::iproduct;

use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Point, Rect, Seams, World};
use crate::rule::{BinaryRule, FULL, Neighbourhood, Rule};

/// The work of updating the nine neighbourhoods that one cell belongs to.
const WORK_PER_CHANGE: u64 = 300;
/// The work of reading one cell's neighbourhood.
const WORK_PER_READ: usize = 3;
/// The most memory that one live cell adds to the table of neighbourhoods.
const BYTES_PER_LIVE_CELL: u128 = 400;

/// A pattern works in every isotropic rule that has all the conditions of `min`, and no conditions
/// beyond those of `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleRange {
    /// The rule with the fewest births and survivals.
    pub min: Rule,
    /// The rule with the most births and survivals.
    pub max: Rule,
}

impl RuleRange {
    /// The range for a world that comes back after `period` generations. Returns `None` if the
    /// world's own rule is not isotropic.
    pub(super) fn measure(
        budget: &mut WorkBudget,
        world: &World,
        period: u32,
    ) -> Result<Option<Self>> {
        let Some(rule) = world.rule.binary().filter(BinaryRule::is_isotropic) else {
            return Ok(None);
        };
        let occurs = occurring_neighbourhoods(budget, world, rule, period)?;
        let with_outcome = |lives: bool| {
            BinaryRule::isotropic_from_fn(|neighbourhood| {
                occurs[usize::from(neighbourhood)] && rule.lives(neighbourhood) == lives
            })
        };
        let forbidden = with_outcome(false);
        let max = BinaryRule::from_fn(|neighbourhood| !forbidden.lives(neighbourhood));
        Ok(Some(Self { min: with_outcome(true).into(), max: max.into() }))
    }
}

/// For each neighbourhood, whether some cell has it in some phase.
fn occurring_neighbourhoods(
    budget: &mut WorkBudget,
    world: &World,
    rule: BinaryRule,
    period: u32,
) -> Result<[bool; FULL as usize + 1]> {
    let mut occurs = [false; FULL as usize + 1];
    // The outcomes that decide the background must stay, even on a grid that shows none of it.
    occurs[0] = true;
    occurs[usize::from(FULL)] = rule.lives(0);

    let mut run = MeteredRun::start(budget, world)?;
    budget.spend(run.stats.live * WORK_PER_CHANGE)?;
    let mut neighbourhoods = Neighbourhoods::of_empty(world);
    let mut changed = run.cells();
    for generation in (world.generation..).take(period as usize) {
        budget.check_memory(u128::from(run.stats.live) * BYTES_PER_LIVE_CELL)?;
        for cell in changed {
            neighbourhoods.toggle(cell);
        }
        // While the background is alive, the cells that are stored are the dead ones.
        let background_lives = rule.lives(0) && (!rule.strobes() || generation % 2 == 1);
        let background = if background_lives { FULL } else { 0 };
        budget.spend(neighbourhoods.by_cell.len() * WORK_PER_READ)?;
        // Empty neighbourhoods are dropped, so that a spaceship leaves no entries behind it.
        neighbourhoods.by_cell.retain(|_, &mut stored| {
            occurs[usize::from(stored ^ background)] = true;
            stored != 0
        });
        run.step(budget)?;
        changed = run.changed_cells(budget, WORK_PER_CHANGE)?;
    }
    Ok(occurs)
}

/// The neighbourhood of each cell that is on the grid and near a live cell.
struct Neighbourhoods {
    by_cell: HashMap<Point, Neighbourhood>,
    limits: Rect,
    seams: Option<Seams>,
}

impl Neighbourhoods {
    /// The neighbourhoods of the world's grid while nothing lives on it.
    fn of_empty(world: &World) -> Self {
        Self { by_cell: HashMap::new(), limits: world.grid.limits(), seams: Seams::of(world.grid) }
    }

    /// Records a birth or a death in every neighbourhood that sees `cell`, across seams too.
    fn toggle(&mut self, cell: Point) {
        let ghosts = self.seams.iter().flat_map(|seams| seams.ghosts(cell));
        for position in iter::once(cell).chain(ghosts) {
            // The first centre lies to the north-west, and so sees the position in its lowest bit.
            for (bit, (dy, dx)) in iproduct!(-1..=1, -1..=1).enumerate() {
                let centre = position.offset(dx, dy);
                if self.limits.contains(centre) {
                    *self.by_cell.entry(centre).or_default() ^= 1 << bit;
                }
            }
        }
    }
}
