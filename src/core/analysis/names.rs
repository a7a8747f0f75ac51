//! Recognises the library's patterns.

use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;

use super::answer::{Cycle, Growth};
use super::growth;
use super::lab::{Lab, Result};
use super::portrait::Portrait;
use super::recurrence::Periods;
use super::run::Run;
use super::shape::{self, Code};
use super::survey::Survey;
use crate::grid::{Rect, Velocity, World};
use crate::library::{self, Behaviour, Entry};
use crate::rule::Rule;

/// No pattern of the library has more cells.
const LARGEST: u128 = 10_000;

/// The cycle with its name, if it has one. A blinker is a blinker under any rule in which it blinks.
pub(super) fn named(cycle: &Cycle, rule: Rule) -> Cycle {
    static CODES: LazyLock<Vec<OnceLock<Option<String>>>> =
        LazyLock::new(|| library::entries().iter().map(|_| OnceLock::new()).collect());
    let entries = library::entries().iter().zip(&*CODES).filter(|(entry, _)| {
        let World { rule: own, .. } = entry.pattern().world;
        [rule, Rule::default()].contains(&own)
            && velocity_of(entry).is_some_and(|it| it.period == cycle.velocity.period)
            && (cycle.live_min.into()..=cycle.live_max.into())
                .contains(&entry.pattern().world.live())
    });
    let same =
        entries.filter(|(entry, code)| *code.get_or_init(|| apgcode(entry)) == cycle.apgcode);
    let found = same.min_by_key(|(entry, _)| entry.pattern().world.rule != rule);
    Cycle { entry: found.map(|(entry, _)| entry), ..cycle.clone() }
}

fn velocity_of(entry: &Entry) -> Option<Velocity> {
    let behaviour = Some(entry.behaviour()).filter(|behaviour| behaviour.repeats())?;
    behaviour.velocity().or(Some(Velocity { period: behaviour.period()?, dx: 0, dy: 0 }))
}

fn apgcode(entry: &Entry) -> Option<String> {
    let mut go_on = |_| true;
    let lab = &mut Lab::new(u64::MAX, &mut go_on);
    Portrait::of(lab, &entry.pattern().world, velocity_of(entry)?).ok()?.cycle.apgcode
}

/// The pattern whose cells these are, whatever the edges will make of them.
pub(super) fn of_start(lab: &mut Lab, world: &World) -> Result<Option<&'static Entry>> {
    let cells = (world.live() <= LARGEST).then(|| world.cells.points().collect());
    let Some(cells) = cells.and_then(|cells| world.grid.unrolled(cells)) else { return Ok(None) };
    let code = shape::code(&cells, world.rule);
    let is_same = |own: &World| own.live() == world.live() && code_of(own) == code;
    let same = under(world.rule).find(|entry| is_same(&entry.pattern().world));
    let (None, Some(bounds)) = (same, Rect::around(cells.iter().copied())) else { return Ok(same) };
    let longest = under(world.rule).filter_map(velocity_of).map(|it| it.period).max().unwrap_or(0);
    let find = Survey::new(world, Periods::UpTo(longest)).on_the_plane(lab, &cells, bounds)?;
    Ok(find.and_then(|find| named(&find.portrait.cycle, world.rule).entry))
}

/// The gun or puffer that `start` is a later phase of. `grown` is a world in its steady growth.
pub(super) fn of_growth(
    lab: &mut Lab,
    start: &World,
    grown: &World,
    growth: Growth,
) -> Result<Option<&'static Entry>> {
    let period = growth.period;
    for entry in under(start.rule).filter(|it| it.behaviour().period() == Some(period)) {
        let mut run = Run::start(lab, &entry.pattern().world)?;
        let is_it = match entry.behaviour() {
            // A gun is the same gun however many spaceships it has fired.
            Behaviour::Fires(_) => {
                run.skip(lab, 4 * period)?;
                has_phase(lab, &mut run, period, grown, |lab, world| {
                    growth::without(lab, world, |find| find.velocity().is_moving())
                })?
            }
            Behaviour::Puffs(_) | Behaviour::Grows(_) => {
                has_phase(lab, &mut run, period, start, |_, world| Ok(world.clone()))?
            }
            _ => false,
        };
        if is_it {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}

/// Whether one of the run's next generations is the same as `wanted` in its `essence`.
fn has_phase(
    lab: &mut Lab,
    run: &mut Run,
    generations: u32,
    wanted: &World,
    essence: fn(&mut Lab, &World) -> Result<World>,
) -> Result<bool> {
    let wanted = essence(lab, wanted)?;
    for _ in 0..generations {
        run.step(lab)?;
        let phase = run.world(lab)?;
        let phase = essence(lab, &phase)?;
        if phase.live() == wanted.live() && code_of(&phase) == code_of(&wanted) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn under(rule: Rule) -> impl Iterator<Item = &'static Entry> {
    library::entries().iter().filter(move |entry| entry.pattern().world.rule == rule)
}

fn code_of(world: &World) -> Option<Code> {
    shape::code(&world.cells.points().collect_vec(), world.rule)
}
