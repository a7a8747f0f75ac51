//! Recognises the library's patterns in a world.

use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;

use super::classifier::{self, ObjectClassifier};
use super::cycle_stats::CycleStats;
use super::recurrence::CandidatePeriods;
use super::shape::{self, ShapeCode};
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::identity::{Cycle, Growth};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::{Point, Rect, Velocity, World};
use crate::library::user::CodeDigest;
use crate::library::{self, Behaviour, LibraryEntry};
use crate::rule::Rule;

/// No library pattern has more cells than this, so a larger world is not compared with any.
pub(super) const MAX_LIBRARY_POPULATION: u128 = 10_000;

/// Returns the cycle with its library entry, if one matches.
///
/// A pattern of Life keeps its name under any rule in which it behaves alike, so a blinker is
/// always a blinker. An entry for `rule` itself is preferred.
pub(in crate::analysis) fn with_name(cycle: &Cycle, rule: Rule) -> Cycle {
    // The apgcode of each library entry, computed when first needed.
    static CODES: LazyLock<Vec<OnceLock<Option<String>>>> =
        LazyLock::new(|| library::entries().iter().map(|_| OnceLock::new()).collect());
    if cycle.apgcode.is_none() {
        return cycle.clone();
    }
    let rules = [rule, Rule::default()];
    // Cheap tests come first, so that few apgcodes need to be computed.
    let candidates = library::entries().iter().zip(&*CODES).filter(|(entry, _)| {
        rules.contains(&entry.rule())
            && velocity_of(entry).is_some_and(|velocity| velocity.period == cycle.velocity.period)
            && (cycle.live_min.into()..=cycle.live_max.into())
                .contains(&entry.pattern().world.live())
    });
    let matches =
        candidates.filter(|(entry, code)| *code.get_or_init(|| apgcode(entry)) == cycle.apgcode);
    // `false` sorts first, so an entry for `rule` itself wins.
    let found = matches.min_by_key(|(entry, _)| entry.rule() != rule);
    Cycle { entry: found.map(|(entry, _)| entry), ..cycle.clone() }
}

/// The period and displacement of an entry that repeats as a whole.
pub(super) fn velocity_of(entry: &LibraryEntry) -> Option<Velocity> {
    let behaviour = entry.behaviour();
    if !behaviour.repeats() {
        return None;
    }
    behaviour.velocity().or(Some(Velocity { period: behaviour.period()?, dx: 0, dy: 0 }))
}

/// Computes the canonical apgcode of an entry that repeats.
fn apgcode(entry: &LibraryEntry) -> Option<String> {
    let mut never_cancel = |_| true;
    let budget = &mut WorkBudget::new(u64::MAX, &mut never_cancel);
    CycleStats::measure(budget, &entry.pattern().world, velocity_of(entry)?).ok()?.cycle.apgcode
}

/// A world's cells in one piece, with their canonical code.
pub(in crate::analysis) struct StartingShape {
    cells: Vec<Point>,
    bounds: Rect,
    code: Option<ShapeCode>,
}

impl StartingShape {
    /// Returns `None` if the world is empty, is too large to be named, goes all the way round its grid,
    /// or has a rule that is not of the two-state family.
    pub fn of(world: &World) -> Option<Self> {
        if world.live() > MAX_LIBRARY_POPULATION || world.rule.binary().is_none() {
            return None;
        }
        let cells = world.grid.unrolled(world.cells.points().collect())?;
        let bounds = Rect::bounding(cells.iter().copied())?;
        Some(Self { code: shape::canonical_code(&cells, world.rule), cells, bounds })
    }

    pub fn digest(&self) -> Option<CodeDigest> {
        self.code.as_ref().map(|code| CodeDigest::of(&code.strips))
    }
}

/// The library pattern that has the world's cells in some phase, whatever the grid's edges will
/// later do to them.
pub(in crate::analysis) fn find_start(
    budget: &mut WorkBudget,
    world: &World,
    StartingShape { cells, bounds, code }: StartingShape,
) -> Result<Option<&'static LibraryEntry>> {
    let has_same_shape = |other: &World| other.live() == world.live() && code_of(other) == code;
    // Sizes are compared first, so that the cells of few entries need to be parsed.
    let mut same_size = entries_under(world.rule).filter(|entry| has_size_of(entry, bounds));
    if let Some(entry) = same_size.find(|entry| has_same_shape(&entry.pattern().world)) {
        return Ok(Some(entry));
    }
    // The cells may still be another phase of a pattern that repeats.
    let periods = entries_under(world.rule).filter_map(velocity_of).map(|velocity| velocity.period);
    let longest_period = periods.max().unwrap_or(0);
    let object = ObjectClassifier::new(world, CandidatePeriods::UpTo(longest_period))
        .classify_on_plane(budget, &cells, bounds)?;
    Ok(object.and_then(|object| with_name(&object.stats.cycle, world.rule).entry))
}

/// Whether an entry has the size of `bounds`, either as it is or after a quarter turn.
fn has_size_of(entry: &LibraryEntry, bounds: Rect) -> bool {
    let (cols, rows) = (entry.size().cols(), entry.size().rows());
    [(cols, rows), (rows, cols)].contains(&(bounds.width(), bounds.height()))
}

/// The library's gun or puffer that `start` is a later phase of. `grown` is the same world once its
/// growth is steady.
pub(in crate::analysis) fn find_gun_or_puffer(
    budget: &mut WorkBudget,
    start: &World,
    grown: &World,
    growth: Growth,
) -> Result<Option<&'static LibraryEntry>> {
    let period = growth.period;
    let may_match =
        |behaviour: Behaviour| behaviour.period() == Some(period) && !behaviour.repeats();
    let candidates = entries_under(start.rule).filter(|entry| may_match(entry.behaviour()));
    // Guns come last, because a comparison with a gun can use up the whole budget.
    for entry in candidates.sorted_by_key(|entry| matches!(entry.behaviour(), Behaviour::Fires(_)))
    {
        let mut run = MeteredRun::start(budget, &entry.pattern().world)?;
        let is_match = match entry.behaviour() {
            // A gun is the same gun however many spaceships it has fired. The library's gun
            // is first run for a few periods, as the one in `grown` has been.
            Behaviour::Fires(_) => {
                run.skip(budget, 4 * period)?;
                has_phase(budget, &mut run, period, grown, |budget, world| {
                    classifier::without_objects(budget, world, |object| {
                        object.velocity().is_moving()
                    })
                })?
            }
            Behaviour::Puffs(_) | Behaviour::Grows(_) => {
                has_phase(budget, &mut run, period, start, |_, world| Ok(world.clone()))?
            }
            _ => false,
        };
        if is_match {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}

/// Whether one of the run's next generations has the same shape as `wanted`, once `reduce` has been
/// applied to both.
fn has_phase(
    budget: &mut WorkBudget,
    run: &mut MeteredRun,
    generations: u32,
    wanted: &World,
    reduce: fn(&mut WorkBudget, &World) -> Result<World>,
) -> Result<bool> {
    let wanted = reduce(budget, wanted)?;
    for _ in 0..generations {
        run.step(budget)?;
        let phase = run.world(budget)?;
        let phase = reduce(budget, &phase)?;
        if phase.live() == wanted.live() && code_of(&phase) == code_of(&wanted) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The library's entries for one rule.
pub(super) fn entries_under(rule: Rule) -> impl Iterator<Item = &'static LibraryEntry> {
    library::entries().iter().filter(move |entry| entry.rule() == rule)
}

/// The canonical code of a world's cells.
fn code_of(world: &World) -> Option<ShapeCode> {
    shape::canonical_code(&world.cells.points().collect_vec(), world.rule)
}
