//! Runs every pattern of the library, and checks the claims in its file.

use std::fs;

use itertools::{Itertools, iproduct};
use lifelens::internal::normalise_name;
use lifelens::library::{self, Behaviour, LibraryEntry, PatternKind};
use lifelens::{Engine, Point, Rect, Rule, Velocity, World};

/// The generation by which every trail has become regular. Puffer 2 takes longest.
const WARM_UP: u32 = 6000;
/// A multiple of the period of everything that a methuselah leaves.
const ASH_PERIOD: usize = 12;
/// The signal that `f166` and `lx200` start with. Their first still life acts on the signal before
/// it has become a Herschel.
const UNFORMED_HERSCHEL: &[u8] = b"b2o$3ob2o$b2ob3o$3ob2o$2o!";
/// A generation at which a Herschel's first glider is clear of the rest, and is in the same phase
/// as the library's glider.
const FIRST_GLIDER_IS_CLEAR: u32 = 31;

type CellList = Vec<Point>;

/// The world's generations, from generation `first` on.
fn history(world: &World, first: u32) -> impl Iterator<Item = World> + use<> {
    let mut engine = Engine::new(world);
    let mut steps = first;
    std::iter::repeat_with(move || {
        engine.advance(std::mem::replace(&mut steps, 1).into()).unwrap();
        engine.world()
    })
}

fn after(world: &World, generations: u32) -> World {
    history(world, generations).next().unwrap()
}

fn populations(world: &World, first: u32, count: usize) -> Vec<i128> {
    history(world, first).take(count).map(|world| world.live() as i128).collect()
}

/// The difference between each value and the value `lag` places later.
fn differences(values: &[i128], lag: usize) -> Vec<i128> {
    values.iter().zip(&values[lag..]).map(|(earlier, later)| later - earlier).collect()
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    iproduct!(area.top..=area.bottom, area.left..=area.right).map(|(y, x)| Point::new(x, y))
}

/// The live cells in an area, counted from its top left.
fn cells_in(world: &World, area: Rect) -> CellList {
    let live = points(area).filter(|&point| world.get(point));
    live.map(|point| point.offset(-area.left, -area.top)).collect()
}

/// The live cells, counted from the top left of their bounds.
fn shape(world: &World) -> CellList {
    world.bounds().map(|bounds| cells_in(world, bounds)).unwrap_or_default()
}

fn world_of(cells: impl IntoIterator<Item = Point>) -> World {
    let mut world = World::default();
    for cell in cells {
        world.set(cell, true);
    }
    world
}

/// The cells of `world` that are not alive in `other`.
fn without(world: &World, other: &World) -> World {
    world_of(points(world.bounds().unwrap()).filter(|&cell| world.get(cell) && !other.get(cell)))
}

/// When and where the whole pattern first comes back, if it does within `limit` generations.
fn first_return(world: &World, limit: u32) -> Option<Velocity> {
    let states = |world: &World| {
        let area = world.bounds().into_iter().flat_map(points);
        (shape(world), area.map(|cell| world.state(cell)).collect_vec())
    };
    let cells = states(world);
    let (period, later) = (1..=limit)
        .zip(history(world, 1))
        .find(|(_, later)| later.live() == world.live() && states(later) == cells)?;
    let from = world.bounds()?;
    let to = later.bounds()?;
    Some(Velocity { period, dx: (to.left - from.left) as i32, dy: (to.top - from.top) as i32 })
}

fn in_place(period: u32) -> Velocity {
    Velocity { period, dx: 0, dy: 0 }
}

/// Whether the pattern first comes back with exactly this period and displacement.
fn returns(world: &World, velocity: Velocity) -> bool {
    first_return(world, velocity.period) == Some(velocity)
}

/// Whether `period` is the least for which `holds` is true.
fn is_least_period(period: u32, holds: impl Fn(u32) -> bool) -> bool {
    (1..=period).filter(|&part| period.is_multiple_of(part)).find(|&part| holds(part))
        == Some(period)
}

/// Whether the population's differences of this order, a period apart, are positive and repeat.
///
/// The differences may vary within a period, as the population of a beacon or a spaceship in the
/// trail does.
fn rises_steadily(populations: &[i128], period: u32, order: usize) -> bool {
    let period = period as usize;
    let rises = (0..order).fold(populations.to_vec(), |values, _| differences(&values, period));
    rises.iter().all(|&rise| rise > 0) && differences(&rises, period).iter().all(|&d| d == 0)
}

/// Whether the population grows linearly (`order` 1) or quadratically (2), with this least period.
fn grows(world: &World, period: u32, order: usize) -> bool {
    let populations = populations(world, WARM_UP, (order + 2) * period as usize);
    is_least_period(period, |period| rises_steadily(&populations, period, order))
}

/// Whether the population rises by at least half each time that the pattern's age doubles, and yet
/// its rises have no short period.
fn grows_irregularly(world: &World) -> bool {
    let populations = populations(world, 0, 401);
    [50, 100, 200].iter().all(|&age| 2 * populations[2 * age] >= 3 * populations[age])
        && !(1..=60).any(|period| rises_steadily(&populations[200..], period, 1))
}

/// Whether a pattern is a gun or a puffer: the population grows steadily, and the cells in the
/// starting area keep coming back as that area moves along.
fn emits(world: &World, Velocity { period, dx, dy }: Velocity) -> bool {
    // Pulsars in a trail are back in step only after a multiple of 3 generations.
    let in_step = |period: u32| if period.is_multiple_of(3) { period } else { 3 * period };
    let start = WARM_UP.next_multiple_of(period);
    let worlds = history(world, start).take(3 * in_step(period) as usize).collect_vec();
    let populations = worlds.iter().map(|world| world.live() as i128).collect_vec();
    let front = |age: u32| {
        let travelled = |cells| i64::from(cells) * i64::from(start + age) / i64::from(period);
        let area = world.bounds().unwrap().offset(travelled(dx), travelled(dy));
        cells_in(&worlds[age as usize], area)
    };
    !front(0).is_empty()
        && is_least_period(period, |period| {
            rises_steadily(&populations, in_step(period), 1) && front(period) == front(0)
        })
}

/// Whether the pattern first consists of two copies of itself after `period` generations.
fn replicates(world: &World, period: u32) -> bool {
    let cells = shape(world);
    let is_two_copies = |later: World| {
        let has_copy_at = |at: &Point| cells.iter().all(|cell| later.get(cell.offset(at.x, at.y)));
        later.live() == 2 * world.live()
            && points(later.bounds().unwrap()).filter(has_copy_at).count() == 2
    };
    (1..=period).zip(history(world, 1).map(is_two_copies)).all(|(age, two)| two == (age == period))
}

/// Whether a pattern turns a glider. The reflector is whatever stays in the starting area, and the
/// rest must be a glider both before and after.
fn reflects(world: &World, period: u32, degrees: u16) -> bool {
    let later = after(world, 600_u32.next_multiple_of(period));
    let reflector = world_of(cells_in(&later, world.bounds().unwrap()));
    let heading = |world: &World| {
        if world.live() != reflector.live() + 5 {
            return None;
        }
        first_return(&without(world, &reflector), 4)
    };
    let turn = heading(world).zip(heading(&later)).map(|(a, b)| match a.dx * b.dx + a.dy * b.dy {
        0 => 90,
        ..0 => 180,
        1.. => 0,
    });
    returns(&reflector, in_place(period)) && turn == Some(degrees)
}

/// Every copy of `part` among the world's live cells, however it is rotated or reflected.
fn copies(world: &World, part: &World) -> Vec<World> {
    let live = points(world.bounds().unwrap()).filter(|&cell| world.get(cell)).collect_vec();
    iproduct!(orientations(part), live)
        .map(|(image, at)| image.iter().map(|&(x, y)| at.offset(x, y)).collect_vec())
        .filter(|cells| cells.iter().all(|&cell| world.get(cell)))
        .map(world_of)
        .collect()
}

/// Whether a signal comes out of a conduit as a Herschel at this generation, and leaves the conduit
/// as it was. The conduit is the still life that remains when the signal is taken from `world`.
fn conducts(world: &World, generation: u32) -> bool {
    let herschel = pattern("herschel");
    let unformed = lifelens::read(UNFORMED_HERSCHEL, None).unwrap().pattern.world;
    let conduit = [&herschel, &pattern("glider"), &unformed]
        .into_iter()
        .flat_map(|signal| copies(world, signal))
        .map(|signal| without(world, &signal))
        .find(|rest| rest.live() > 0 && returns(rest, in_place(1)));
    let Some(conduit) = conduit else { return false };
    let later = after(world, generation);
    copies(&later, &herschel).iter().any(|output| {
        becomes(&without(&later, output), &conduit)
            // Some conduits leave a block or a blinker for the output's first glider to clear away.
            || with_only_first_glider(&later, output).is_some_and(|rest| becomes(&rest, &conduit))
    })
}

/// Runs the world until `herschel` has sent out its first glider, and then removes the rest of
/// that Herschel, as the next conduit of a circuit would.
fn with_only_first_glider(world: &World, herschel: &World) -> Option<World> {
    let grown = after(herschel, FIRST_GLIDER_IS_CLEAR);
    let glider = pattern("glider");
    let is_alone = |copy: &World| {
        cells_in(&grown, copy.bounds().unwrap().grown(1).unwrap()).len() as u128 == glider.live()
    };
    let first_glider = copies(&grown, &glider).into_iter().find(is_alone)?;
    Some(without(&after(world, FIRST_GLIDER_IS_CLEAR), &without(&grown, &first_glider)))
}

/// Whether nothing but `conduit` remains in or near its place, once any gliders have flown away.
fn becomes(world: &World, conduit: &World) -> bool {
    let area = conduit.bounds().unwrap().grown(50).unwrap();
    cells_in(&after(world, 1000), area) == cells_in(conduit, area)
}

/// Whether a pattern settles at exactly this generation. The cells decide if the whole pattern
/// repeats, and otherwise the population does.
fn settles(world: &World, generation: u32) -> bool {
    let before = &after(world, generation - 1);
    let is_back = |at| {
        let mut changes = after(before, at);
        changes.xor_with(&after(before, at + ASH_PERIOD as u32));
        changes.live() == 0
    };
    if is_back(10) {
        return is_back(1) && !is_back(0);
    }
    let changes = differences(&populations(before, 0, 300), ASH_PERIOD);
    changes[0] != 0 && changes[1..].iter().all(|&change| change == 0)
}

/// Whether running the world confirms the claim.
fn behaves(world: &World, claim: Behaviour) -> bool {
    match claim {
        Behaviour::Still => returns(world, in_place(1)),
        Behaviour::Oscillates(period) => returns(world, in_place(period)),
        Behaviour::Moves(velocity) => returns(world, velocity),
        Behaviour::Fires(period) => emits(world, in_place(period)),
        Behaviour::Puffs(velocity) => emits(world, velocity),
        Behaviour::Grows(period) => grows(world, period, 1),
        Behaviour::GrowsQuadratically(period) => grows(world, period, 2),
        Behaviour::GrowsIrregularly => grows_irregularly(world),
        Behaviour::Replicates(period) => replicates(world, period),
        Behaviour::Reflects { period, degrees } => reflects(world, period, degrees),
        Behaviour::Conducts(generation) => conducts(world, generation),
        Behaviour::Settles(generation) => settles(world, generation),
        Behaviour::Dies(generation) => {
            matches!(populations(world, generation - 1, 2)[..], [live, 0] if live > 0)
        }
        _ => panic!("nothing here confirms {claim:?}"),
    }
}

/// Whether a glider on some path from some corner vanishes and leaves the world as it was.
fn eats_a_glider(world: &World) -> bool {
    let glider = shape(&pattern("glider"));
    let centre = world.bounds().unwrap().centre();
    iproduct!([1, -1], [1, -1], -12..=12).any(|(dx, dy, lane)| {
        let mut with_glider = world.clone();
        for cell in &glider {
            with_glider.set(centre.offset(dx * (cell.x - 15 + lane), dy * (cell.y - 15)), true);
        }
        let later = after(&with_glider, 120);
        later.bounds() == world.bounds() && shape(&later) == shape(world)
    })
}

/// The pattern's eight rotations and reflections, each sorted and counted from its first cell.
fn orientations(world: &World) -> impl Iterator<Item = Vec<(i64, i64)>> + use<> {
    let cells = shape(world);
    iproduct!([1, -1], [1, -1], [false, true]).map(move |(sx, sy, swap)| {
        let image = cells.iter().map(|&Point { x, y }| if swap { (y, x) } else { (x, y) });
        let image = image.map(|(x, y)| (sx * x, sy * y)).sorted().collect_vec();
        image.iter().map(|(x, y)| (x - image[0].0, y - image[0].1)).collect()
    })
}

/// A form of the cells that is the same however the pattern is rotated or reflected.
fn canonical(world: &World) -> Vec<(i64, i64)> {
    orientations(world).min().unwrap()
}

fn pattern(name: &str) -> World {
    library::find(name).unwrap().world
}

/// Asserts that `holds` is true for every entry, and names those for which it is not.
#[track_caller]
fn assert_all_entries(holds: impl Fn(&LibraryEntry) -> bool) {
    let failing = library::entries().iter().filter(|entry| !holds(entry)).map(LibraryEntry::name);
    assert_eq!(failing.collect_vec(), [""; 0]);
}

#[test]
fn every_pattern_does_what_it_claims() {
    assert_all_entries(|entry| behaves(&entry.pattern().world, entry.behaviour()));
}

#[test]
fn a_false_claim_is_caught() {
    for (name, claim) in [
        ("blinker", Behaviour::Still),
        ("blinker", Behaviour::Oscillates(4)),
        ("glider", Behaviour::Moves(Velocity { period: 4, dx: 1, dy: -1 })),
        ("gosper-glider-gun", Behaviour::Fires(60)),
        ("queen-bee-shuttle", Behaviour::Fires(30)),
        ("pufferfish", Behaviour::Puffs(Velocity { period: 12, dx: 6, dy: 0 })),
        ("gosper-glider-gun", Behaviour::GrowsQuadratically(30)),
        ("gosper-glider-gun", Behaviour::GrowsIrregularly),
        ("wireworld-clock", Behaviour::Still),
        ("highlife-replicator", Behaviour::Replicates(24)),
        ("snark", Behaviour::Reflects { period: 1, degrees: 180 }),
        ("r64", Behaviour::Conducts(63)),
        ("r64", Behaviour::Conducts(65)),
        ("b-heptomino", Behaviour::Conducts(20)),
        ("r-pentomino", Behaviour::Settles(1102)),
        ("r-pentomino", Behaviour::Settles(1104)),
        ("diehard", Behaviour::Dies(131)),
    ] {
        assert!(!behaves(&pattern(name), claim), "{name}: {claim:?}");
    }
}

#[test]
fn a_conduit_that_is_not_restored_is_caught() {
    // The input's first glider flies into this block, long after the output has left.
    let mut world = pattern("r64");
    assert!(conducts(&world, 64));
    for cell in points(Rect { left: -30, top: 44, right: -29, bottom: 45 }) {
        world.set(cell, true);
    }
    assert_eq!(copies(&after(&world, 64), &pattern("herschel")).len(), 1);
    assert!(!conducts(&world, 64));
}

#[test]
fn life_has_an_oscillator_of_every_period_from_2_to_60() {
    let has_oscillator = |period| {
        library::entries().iter().any(|entry| {
            entry.behaviour() == Behaviour::Oscillates(period)
                && entry.pattern().world.rule() == Rule::default()
        })
    };
    assert_eq!((2..=60).filter(|&period| !has_oscillator(period)).collect_vec(), [0; 0]);
}

#[test]
fn every_eater_eats_a_glider() {
    assert_all_entries(|entry| {
        entry.kind() != PatternKind::Eater || eats_a_glider(&entry.pattern().world)
    });
    assert!(!eats_a_glider(&pattern("block")));
}

#[test]
fn the_wireworld_circuits_send_out_the_electrons_that_they_should() {
    // The gates' clocks fire every 12 and every 18 generations, so once in 36 they fire together.
    for (name, row, generations, electrons) in [
        ("wireworld-clock", 1, 30, 3),
        ("wireworld-diodes", 1, 30, 3),
        ("wireworld-diodes", 5, 30, 0),
        ("wireworld-or-gate", 3, 36, 4),
        ("wireworld-xor-gate", 4, 36, 3),
    ] {
        let world = pattern(name);
        let output = Point::new(world.bounds().unwrap().right, row);
        let heads = history(&world, 0).take(generations).filter(|world| world.state(output) == 1);
        assert!(world.get(output));
        assert_eq!(heads.count(), electrons, "{name}, row {row}");
    }
}

#[test]
fn every_kind_suits_its_behaviour() {
    assert_all_entries(|entry| match entry.behaviour() {
        Behaviour::Still => matches!(entry.kind(), PatternKind::StillLife | PatternKind::Eater),
        Behaviour::Oscillates(_) => entry.kind() == PatternKind::Oscillator,
        Behaviour::Moves(_) => entry.kind() == PatternKind::Spaceship,
        Behaviour::Fires(_) => entry.kind() == PatternKind::Gun,
        Behaviour::Puffs(_) => entry.kind() == PatternKind::Puffer,
        Behaviour::Replicates(_) => entry.kind() == PatternKind::Replicator,
        Behaviour::Reflects { .. } => entry.kind() == PatternKind::Reflector,
        Behaviour::Conducts(_) => entry.kind() == PatternKind::Conduit,
        Behaviour::Settles(_) | Behaviour::Dies(_) => entry.kind() == PatternKind::Methuselah,
        _ => entry.kind() == PatternKind::InfiniteGrowth,
    });
}

#[test]
fn every_file_is_an_entry_and_there_are_at_least_300() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/patterns")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let entries = library::entries().iter().map(|entry| format!("{}.rle", entry.name()));
    assert_eq!(files.sorted().collect_vec(), entries.sorted().collect_vec());
    assert!(library::entries().len() >= 300);
}

#[test]
fn every_pattern_has_its_top_left_at_the_origin() {
    assert_all_entries(|entry| {
        entry.pattern().world.occupied_bounds().unwrap().top_left() == Point::default()
    });
    let r_pentomino = lifelens::read(b"b2o$2o$bo!", None).unwrap().pattern.world;
    assert_eq!(pattern("r-pentomino"), r_pentomino);
}

#[test]
fn every_summary_is_one_short_sentence() {
    assert_all_entries(|entry| {
        entry.summary().ends_with('.') && entry.summary().chars().count() <= 70
    });
}

#[test]
fn every_name_alias_and_title_finds_its_own_pattern() {
    let names =
        library::entries().iter().flat_map(LibraryEntry::aliases).copied().chain(library::names());
    assert_eq!(names.map(normalise_name).duplicates().collect_vec(), [""; 0]);
    assert_all_entries(|entry| {
        let finds_it = |name: &&str| library::find(name).as_ref() == Some(entry.pattern());
        entry.aliases().iter().chain(&[entry.name(), entry.title()]).all(finds_it)
    });
}

#[test]
fn no_two_patterns_are_the_same_cells_under_the_same_rule() {
    let duplicates = library::entries().iter().duplicates_by(|entry| {
        let world = &entry.pattern().world;
        (world.rule(), canonical(world))
    });
    assert_eq!(duplicates.map(LibraryEntry::name).collect_vec(), [""; 0]);
}
