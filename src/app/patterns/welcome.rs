//! The world that greets someone who starts lifelens with no arguments.

use itertools::{Itertools, iproduct};
use lifelens::{Fate, Grid, Limits, Pattern, Point, Rect, Rule, Size, World, library};

use crate::app::generations;

/// The longest period of any oscillator in the layouts.
const LONGEST_PERIOD: u32 = 15;

/// An arrangement of oscillators from the library.
struct WelcomeLayout {
    /// The fewest rows and columns in which no oscillator touches a wall.
    min_size: (u64, u64),
    /// Each oscillator's name, and the x and y of its centre.
    oscillators: &'static [(&'static str, i64, i64)],
}

/// The layouts from the largest to the smallest. The first that fits the screen is used.
#[rustfmt::skip]
const LAYOUTS: &[WelcomeLayout] = &[
    WelcomeLayout { min_size: (38, 68), oscillators: &[
        ("pulsar", 0, 0), ("pentadecathlon", -27, 0), ("pentadecathlon", 27, 0),
        ("koks-galaxy", -15, -11), ("figure-eight", 16, -11), ("figure-eight", -15, 12), ("octagon-2", 16, 12),
        ("blinker", -15, 0), ("blinker", 15, 0), ("beacon", 0, -14), ("toad", 0, 14),
    ] },
    WelcomeLayout { min_size: (18, 50), oscillators: &[
        ("pulsar", 0, 0), ("pentadecathlon", 17, 0),
        ("blinker", -20, -4), ("beacon", -13, -4), ("toad", -20, 4), ("blinker", -13, 4),
    ] },
    WelcomeLayout { min_size: (18, 37), oscillators: &[
        ("pulsar", 0, 0), ("pentadecathlon", 14, 0), ("blinker", -14, -6), ("beacon", -14, 0), ("toad", -14, 6),
    ] },
    WelcomeLayout { min_size: (20, 27), oscillators: &[
        ("pulsar", 0, 0), ("beacon", -10, -7), ("blinker", 11, -8), ("blinker", -11, 7), ("toad", 11, 7),
    ] },
    WelcomeLayout { min_size: (15, 27), oscillators: &[("pulsar", 0, 0), ("blinker", -11, 0), ("blinker", 11, 0)] },
    WelcomeLayout { min_size: (4, 18), oscillators: &[("toad", -6, 0), ("blinker", 0, 0), ("beacon", 6, 0)] },
    WelcomeLayout { min_size: (3, 3), oscillators: &[("blinker", 0, 0)] },
];

/// A walled world of this size, holding as many oscillators as have room to move.
pub fn pattern(size: Size, rule: Rule) -> Pattern {
    let walls = Grid::Walls(size);
    let mut world = World::new(walls.suited_to(rule).unwrap_or(walls));
    world.set_rule(rule);
    let fits = |layout: &&WelcomeLayout| {
        size.rows() >= layout.min_size.0 && size.cols() >= layout.min_size.1
    };
    for &(name, x, y) in LAYOUTS.iter().find(fits).map_or(&[][..], |layout| layout.oscillators) {
        let oscillator = library::find(name).unwrap_or_default().world;
        let centre = oscillator.bounds().map(|bounds| bounds.centre()).unwrap_or_default();
        if rule == oscillator.rule() || oscillates_under(rule, oscillator.clone()) {
            world.paste(&oscillator, Point::new(x - centre.x, y - centre.y));
        }
    }
    world.into()
}

/// The cell nearest to the middle at which a new live cell would disturb no oscillator.
pub fn free_cell(world: &World) -> Option<Point> {
    const MAX_DISTANCE: i64 = 16;

    let phases = generations::from(world).take(LONGEST_PERIOD as usize).collect_vec();
    let is_free = |cell: &Point| {
        // Cells that are further apart than this share no neighbour.
        let reach = Rect::spanning(cell.offset(-2, -2), cell.offset(2, 2));
        let bounds = world.grid().limits();
        bounds.encloses(reach) && phases.iter().all(|phase| phase.cropped(reach).live() == 0)
    };
    let offsets = -MAX_DISTANCE..=MAX_DISTANCE;
    iproduct!(offsets.clone().rev(), offsets)
        .map(|(x, y)| Point::new(x, y))
        .sorted_by_key(|cell| cell.x * cell.x + cell.y * cell.y)
        .find(is_free)
}

/// Whether a Life oscillator also repeats under another rule.
fn oscillates_under(rule: Rule, mut world: World) -> bool {
    world.set_rule(rule);
    let mut limits = Limits::default();
    limits.generations = Some(LONGEST_PERIOD);
    lifelens::identify_while(&world, limits, |_| true)
        .is_ok_and(|identity| matches!(identity.fate, Fate::Repeats { since: 0, .. }))
}

#[cfg(test)]
mod tests {
    use lifelens::Engine;

    use super::*;

    #[test]
    fn under_another_rule_only_the_patterns_that_still_oscillate_are_placed() {
        let live =
            |rule: &str| pattern(Size::new(20, 27).unwrap(), rule.parse().unwrap()).world.live();
        assert_eq!([live("Life"), live("HighLife"), live("Seeds")], [66, 18, 0]);
    }

    #[test]
    fn every_layout_is_whole_and_repeats_without_touching_a_wall() {
        /// The least common multiple of the oscillators' periods.
        const COMMON_PERIOD: u128 = 120;
        for layout in LAYOUTS {
            let world =
                pattern(Size::new(layout.min_size.0, layout.min_size.1).unwrap(), Rule::default())
                    .world;
            let cells = layout
                .oscillators
                .iter()
                .map(|(name, ..)| library::find(name).unwrap().world.live());
            assert_eq!(world.live(), cells.sum(), "{:?}", layout.min_size);

            let mut engine = Engine::new(&world);
            engine.advance(COMMON_PERIOD).unwrap();
            // If the later cells and their union with the first are as many, they are the same cells.
            let mut together = engine.world();
            together.paste(&world, Point::default());
            assert_eq!(
                (engine.world().live(), together.live()),
                (world.live(), world.live()),
                "{:?}",
                layout.min_size
            );
            assert_eq!(engine.wall_hit(), None, "{:?}", layout.min_size);
        }
    }
}
